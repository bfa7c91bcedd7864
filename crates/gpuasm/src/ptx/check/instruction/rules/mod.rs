//! The spec's `check` rules: what an instruction's operands must obey beyond their kinds and types.

mod matrix;
mod memory;
mod texture;
mod video;

use super::Site;
use crate::ptx::Operand;
use crate::ptx::isa::{OperandRule, Signature};
use crate::text::Diagnostic;

type Checked = Result<(), Box<Diagnostic>>;

/// An instruction whose operands fit `signature`.
struct Fitted<'s, 'a, 'm> {
    site: &'s Site<'a, 'm>,
    signature: &'s Signature,
}

pub(super) fn check(rule: OperandRule, site: &Site, signature: &Signature) -> Checked {
    let it = &Fitted { site, signature };
    match rule {
        OperandRule::Alignment => memory::alignment(it),
        OperandRule::BranchTargets => memory::branch_targets(it),
        OperandRule::Fraction => memory::fraction(it),
        OperandRule::ParameterLoad => memory::parameter_load(it),
        OperandRule::ParameterStore => memory::parameter_store(it),
        OperandRule::PolicyRange => memory::policy_range(it),
        OperandRule::SymbolInSpace => memory::symbol_in_space(it),
        OperandRule::ScaleSelectors => matrix::scale_selectors(it),
        OperandRule::SourceSize => memory::source_size(it),
        OperandRule::TextureIndex => texture::texture_index(it),
        OperandRule::TextureMode => texture::texture_mode(it),
        OperandRule::ByteSelectors => video::byte_selectors(it),
        OperandRule::HalfSelectors => video::half_selectors(it),
        OperandRule::OneNegation => video::one_negation(it),
        OperandRule::ScalarSelectors => video::scalar_selectors(it),
    }
}

impl<'m> Fitted<'_, '_, 'm> {
    /// The operand with this name in the spec, or the part of one.
    fn operand(&self, name: &str) -> Option<Operand<'m>> {
        self.signature.operand(self.site.instruction, name)
    }
}
