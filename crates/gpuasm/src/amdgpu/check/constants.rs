//! Constants as sources, and the modifiers around a source.

use super::attempt::{Attempt, Verdict, ensure, fault};
use crate::amdgpu::Operand;
use crate::amdgpu::codes::LITERAL_LIMIT;
use crate::amdgpu::isa::constants::Constant;
use crate::amdgpu::isa::form::{Slot, ValueType};
use crate::amdgpu::isa::table::takes;
use crate::amdgpu::isa::{Encoding, Feature, Generation};
use crate::text::codes::{OPERAND_KIND, OUT_OF_RANGE, UNKNOWN_MODIFIER, UNSUPPORTED_TARGET};
use crate::text::quoted;

impl<'m> Attempt<'m> {
    pub(super) fn check_constant(&self, slot: &Slot, operand: Operand<'m>) -> Verdict {
        let constant = Constant::of(operand, slot.value_type);
        let Some(constant) = constant.filter(|_| slot.takes(takes::INLINE | takes::LITERAL)) else {
            return Err(self.mismatch(OPERAND_KIND, slot, operand));
        };
        let (processor, bits) = (self.machine.processor, slot.value_type.bits());
        let has_wide_literals = || bits == 64 && processor.has(Feature::Literals64);
        let fits = match constant {
            Constant::Inline => return Ok(()),
            Constant::Literal(_) => true,
            Constant::WideLiteral(_) => has_wide_literals() && self.form.is_one_word(),
            Constant::Unfit => false,
            Constant::Relocation => {
                let is_word = matches!(slot.value_type, ValueType::I32 | ValueType::F32);
                let is_plain = slot.takes(takes::LITERAL) && !slot.takes(takes::NEG_ABS);
                if !(is_plain && (is_word || has_wide_literals())) {
                    return Err(self.mismatch(OPERAND_KIND, slot, operand));
                }
                true
            }
        };
        ensure!(
            self, self.form.takes_literal(slot, processor), LITERAL_LIMIT, operand,
            "{} needs a literal, and `{}` has no room for one here on {processor}",
            quoted(operand.text()), self.instruction.mnemonic();
            "move the value to a register first"
        );
        let is_signed = || operand.modifiers().neg() || operand.modifiers().abs();
        ensure!(
            self,
            !(slot.value_type == ValueType::F64 && is_signed() && operand.integer().is_some()),
            UNKNOWN_MODIFIER,
            operand,
            "`neg` and `abs` do not apply to an integer that stands for an f64"
        );
        ensure!(
            self,
            fits,
            OUT_OF_RANGE,
            operand,
            "{} does not fit in the {}-bit literal of this operand",
            quoted(operand.text()),
            bits.min(32)
        );
        Ok(())
    }

    pub(super) fn check_source_modifiers(&self, slot: &Slot, operand: Operand<'m>) -> Verdict {
        let (written, processor) = (operand.modifiers(), self.machine.processor);
        ensure!(
            self,
            !written.lit64() || processor.has(Feature::Literals64),
            UNSUPPORTED_TARGET,
            operand,
            "{processor} has no 64-bit literals"
        );
        let is_constant = operand.register().is_none();
        // The assembler folds a sign into a constant itself.
        let is_folded = is_constant
            && self.form.encoding().is_vector_alu()
            && slot.value_type.is_float()
            && slot.takes(takes::LITERAL);
        let takes_neg = slot.takes(takes::NEG_ABS) || is_folded;
        let refused = match () {
            () if written.neg() && !takes_neg => "neg",
            () if written.abs() && !(takes_neg && self.has_abs_bits()) => "abs",
            () if written.sext() && !slot.takes(takes::SEXT) => "sext",
            () if (written.lit() || written.lit64()) && !is_constant => "lit",
            () => return Ok(()),
        };
        let name = self.instruction.mnemonic();
        Err(fault!(
            self,
            UNKNOWN_MODIFIER,
            operand,
            "`{name}` does not take `{refused}` on this operand"
        ))
    }

    /// Some encodings use the bits of `abs` for something else.
    fn has_abs_bits(&self) -> bool {
        let writes_flags = || {
            self.machine.generation() < Generation::Gfx11
                && self.opcode.name().starts_with("v_div_scale")
        };
        self.form.encoding() != Encoding::Vopd3 && !writes_flags()
    }
}
