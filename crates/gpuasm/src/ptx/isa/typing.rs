//! What the instruction set says of a module's instructions, worked out once for each spelling and
//! once for each template.

use std::sync::OnceLock;

use super::uses::{PlacedUse, PlacedUses, placed_uses};
use super::{Compound, Kinds, Mismatch, Parameter, Signature, Spelling};
use crate::ptx::{Instruction, Module, Operand, OperandKind, Operands};

/// A table whose entries are filled in when they are first asked for.
struct Lazy<T>(OnceLock<Box<[OnceLock<T>]>>);

impl<T> Lazy<T> {
    #[inline]
    fn get(&self, index: usize, len: usize, make: impl FnOnce() -> T) -> &T {
        self.0.get_or_init(|| (0..len).map(|_| OnceLock::new()).collect())[index].get_or_init(make)
    }
}

impl<T> Default for Lazy<T> {
    fn default() -> Self {
        Self(OnceLock::new())
    }
}

#[derive(Default)]
pub(crate) struct Typing {
    spellings: Lazy<Result<Spelling, Box<Mismatch>>>,
    /// The place among the spelling's signatures.
    signatures: Lazy<Option<u32>>,
    uses: Lazy<PlacedUses>,
}

/// A clone starts afresh.
impl Clone for Typing {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Module {
    /// The spelling of `mnemonic`, if that is valid and the module has it.
    pub(crate) fn spelling_of(&self, mnemonic: &str) -> Option<&Spelling> {
        self.spelling_at(self.storage.mnemonics.find(mnemonic)?).ok()
    }

    #[inline]
    fn spelling_at(&self, id: u32) -> Result<&Spelling, &Mismatch> {
        let mnemonics = &self.storage.mnemonics;
        let parse = || Spelling::parse(mnemonics.get(id)).map_err(Box::new);
        self.typing.spellings.get(id as usize, mnemonics.len(), parse).as_ref().map_err(Box::as_ref)
    }
}

impl<'m> Instruction<'m> {
    /// Its mnemonic, matched against the instruction set once for the whole module.
    ///
    /// # Errors
    ///
    /// Says why, if no instruction is written so.
    #[inline]
    pub fn spelling(self) -> Result<&'m Spelling, &'m Mismatch> {
        self.statement().module().spelling_at(self.mnemonic_id().0)
    }

    /// The list of operands that it is written with. It is told from their shapes, not their types.
    #[inline]
    pub fn signature(self) -> Option<&'m Signature> {
        let signatures = self.spelling().ok()?.signatures();
        let index = self.by_template(|typing| &typing.signatures, || self.first_fit(signatures));
        signatures.get((*index)? as usize)
    }

    #[inline]
    pub(super) fn placed_uses(self) -> &'m [PlacedUse] {
        self.by_template(|typing| &typing.uses, || placed_uses(self)).as_ref()
    }

    #[inline]
    fn by_template<T>(self, table: fn(&Typing) -> &Lazy<T>, make: impl FnOnce() -> T) -> &'m T {
        let module = self.statement().module();
        table(&module.typing).get(self.template_id(), module.storage.templates.len(), make)
    }

    fn first_fit(self, signatures: &[Signature]) -> Option<u32> {
        let find = |names| {
            signatures.iter().position(|it| have_shapes(self.operands(), it.parameters(), names))
        };
        find(Names::AreScalars).or_else(|| find(Names::MayBeVectors)).map(|index| index as u32)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Names {
    AreScalars,
    MayBeVectors,
}

fn have_shapes(operands: Operands, parameters: &[Parameter], names: Names) -> bool {
    operands.len() == parameters.len()
        && operands
            .zip(parameters)
            .all(|(operand, parameter)| has_shape(&operand, parameter, names))
}

#[inline]
fn has_shape(operand: &Operand, parameter: &Parameter, names: Names) -> bool {
    use {Kinds as K, OperandKind as O};
    const NAMED: Kinds =
        K::union(&[K::REGISTER, K::LABEL, K::TEXREF, K::SAMPLERREF, K::SURFREF, K::ANY]);
    let kinds = parameter.scalar.kinds();
    match (operand.kind(), &parameter.compound) {
        (O::Vector(elements), Some(Compound::Vector { length, .. })) => {
            elements.len() == usize::from(*length)
        }
        (O::Tuple(operands), Some(Compound::Tuple(parts)))
        | (O::Pair(operands), Some(Compound::Pair(parts))) => have_shapes(operands, parts, names),
        (O::Address(_), Some(Compound::Tuple(parts))) => parts.len() == 1,
        (
            O::Address(_) | O::Element { .. },
            Some(Compound::Address(_) | Compound::TensorAddress),
        ) => true,
        (O::Name(_), Some(Compound::Vector { .. })) if names == Names::MayBeVectors => true,
        (O::Vector(_) | O::Tuple(_) | O::Pair(_) | O::Address(_), _) => false,
        (O::List(_), _) => kinds.contains(K::LIST),
        (O::Sink, _) => kinds.contains(K::SINK),
        (O::Constant(_), _) => kinds.contains(K::CONSTANT),
        _ => kinds.contains(NAMED),
    }
}
