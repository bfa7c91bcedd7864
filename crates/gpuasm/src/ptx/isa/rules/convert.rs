//! The conversions that need rounding or may saturate.

use std::cmp::Ordering;

use super::Violation;
use crate::ptx::isa::modifier::DataType;
use crate::ptx::isa::{Field, Modifiers};

fn types(modifiers: &Modifiers) -> (DataType, DataType) {
    modifiers.dtype().zip(modifiers.atype()).expect("a conversion has two types")
}

/// `.sat` between integers is allowed only where some value does not fit.
pub(crate) fn can_overflow(modifiers: &Modifiers) -> Result<(), Violation> {
    let (to, from) = types(modifiers);
    let is_signed = |ty: DataType| ty.name().starts_with('s');
    let (to_size, from_size) = (to.storage().size(), from.storage().size());
    let always_fits = match (is_signed(to), is_signed(from)) {
        (false, true) => false,
        (true, false) => to_size > from_size,
        _ => to_size >= from_size,
    };
    match always_fits {
        true => Err(Violation::new(
            Field::Sat,
            format!("`.sat` has no use, as every `{from}` fits in `{to}`"),
        )),
        false => Ok(()),
    }
}

/// Between floats, narrowing must round, and only a value that keeps its type may be made whole.
pub(crate) fn float_rounding(modifiers: &Modifiers) -> Result<(), Violation> {
    let (to, from) = types(modifiers);
    let change = to.storage().size().cmp(&from.storage().size());
    let (field, fault) = match (change, modifiers.has(Field::Rounding)) {
        (Ordering::Less | Ordering::Greater, _) if modifiers.has(Field::IntegerRounding) => {
            (Field::IntegerRounding, "cannot round to a whole number")
        }
        (Ordering::Less, false) => (Field::Rounding, "needs `.rn`, `.rz`, `.rm` or `.rp`"),
        (Ordering::Equal | Ordering::Greater, true) => {
            (Field::Rounding, "is exact, and takes no rounding")
        }
        _ => return Ok(()),
    };
    Err(Violation::new(field, format!("a conversion from `{from}` to `{to}` {fault}")))
}
