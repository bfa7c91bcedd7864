//! Which reductions the bulk and multimem instructions have for which types.

use super::{Violation, numbers};
use crate::ptx::isa::alternatives;
use crate::ptx::isa::modifier::DataType::{self, *};
use crate::ptx::isa::modifier::Reduction;
use crate::ptx::isa::{Field, Modifiers};

/// The types that a bulk reduction takes.
pub(crate) fn bulk_reduction(modifiers: &Modifiers) -> Result<(), Violation> {
    let is_exact = modifiers.has(Field::Noftz);
    let types: &[DataType] = match modifiers.reduction() {
        Some(Reduction::Add) if is_exact => &[F16, Bf16, F32],
        _ if is_exact => return Err(Violation::new(Field::Noftz, "`.noftz` needs `.add`")),
        Some(Reduction::Add) if matches!(modifiers.ty(), Some(F16 | Bf16)) => {
            return Err(Violation::new(Field::Ty, "a sum of this type needs `.noftz`"));
        }
        Some(Reduction::Add) => &[U32, S32, U64, F32, F64],
        Some(Reduction::Min | Reduction::Max) => &[U32, S32, U64, S64, F16, Bf16],
        Some(Reduction::Inc | Reduction::Dec) => &[U32],
        _ => &[B32, B64],
    };
    takes(modifiers, types)
}

pub(crate) fn multimem_integer_reduction(modifiers: &Modifiers) -> Result<(), Violation> {
    let types: &[DataType] = match modifiers.reduction() {
        Some(Reduction::Add) => &[U32, S32, U64],
        Some(Reduction::Min | Reduction::Max) => &[U32, S32, U64, S64],
        _ => &[B32, B64],
    };
    takes(modifiers, types)
}

fn takes(modifiers: &Modifiers, types: &[DataType]) -> Result<(), Violation> {
    Violation::unless(modifiers.ty().is_some_and(|ty| types.contains(&ty)), Field::Ty, || {
        let types = alternatives(types.iter().map(|ty| format!("`{ty}`")));
        format!("this reduction takes {types}")
    })
}

/// A floating-point access moves 32, 64 or 128 bits, and an `.f64` one no vector.
pub(crate) fn multimem_width(modifiers: &Modifiers) -> Result<(), Violation> {
    let element_bits = match modifiers.ty() {
        Some(F64) => {
            let is_scalar = !modifiers.has(Field::Vec);
            return Violation::unless(is_scalar, Field::Vec, || "`.f64` takes no vector".into());
        }
        Some(E4m3 | E5m2) => 8,
        Some(F16 | Bf16 | E4m3x2 | E5m2x2) => 16,
        _ => 32,
    };
    let [length] = numbers(modifiers, Field::Vec);
    let bits = element_bits * length.max(1);
    Violation::unless((32..=128).contains(&bits), Field::Vec, || {
        format!("this moves {bits} bits, but a multimem access moves 32, 64 or 128")
    })
}
