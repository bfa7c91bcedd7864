//! Rules that join the operands and modifiers of a vector instruction.

use super::attempt::{Attempt, Verdict, ensure, fault};
use super::scalar_sources;
use crate::amdgpu::codes::{MODIFIER_CONFLICT, OPERAND_CONFLICT, OPERAND_WIDTH};
use crate::amdgpu::isa::form::{Role, Slot, Suffix, ValueType};
use crate::amdgpu::isa::table::{takes, traits};
use crate::amdgpu::isa::{Encoding, Feature, Generation, modifiers};
use crate::amdgpu::{Half, Modifier, ModifierKind, Operand, RegisterFile};
use crate::text::codes::OPERAND_KIND;
use crate::text::quoted;

const SOURCES: [Role; 3] = [Role::Src0, Role::Src1, Role::Src2];

impl<'m> Attempt<'m> {
    pub(super) fn check_vector_alu(&self) -> Verdict {
        if !self.form.encoding().is_dual() {
            scalar_sources::check(&[*self])?;
        }
        for modifier in self.instruction.modifiers() {
            match modifier.kind() {
                ModifierKind::OpSel | ModifierKind::OpSelHi => self.check_op_sel(modifier)?,
                ModifierKind::NegLo | ModifierKind::NegHi => self.check_packed_neg(modifier)?,
                _ => {}
            }
        }
        match self.form.suffix {
            Suffix::Dpp | Suffix::E64Dpp => self.check_dpp(),
            Suffix::Sdwa => self.check_sdwa(),
            _ if self.form.encoding() == Encoding::Vop3p
                || self.form.has(traits::MFMA | traits::WMMA) =>
            {
                self.check_packed_scalars().and_then(|()| self.check_matrix())
            }
            _ => Ok(()),
        }
    }

    fn check_op_sel(&self, modifier: Modifier<'m>) -> Verdict {
        let (kind, bits) = (modifier.kind(), modifiers::number(modifier).unwrap_or(0));
        let is_dot = self.form.has(traits::DOT);
        let is_allowed = match kind {
            _ if is_dot && self.machine.has(Feature::Gfx940Insts) => {
                kind == ModifierKind::OpSel && bits == 0
            }
            ModifierKind::OpSelHi => return Ok(()),
            _ if is_dot && self.form.encoding() == Encoding::Vop3 => bits & 0b11 == 0,
            _ => bits <= 0b11 || !self.opcode.name().starts_with("v_permlane"),
        };
        ensure!(
            self,
            is_allowed,
            MODIFIER_CONFLICT,
            modifier,
            "`{}` cannot select these halves on {}",
            self.opcode,
            self.machine.processor
        );
        let operands =
            SOURCES.into_iter().chain([Role::Vdst]).filter_map(|role| self.operand(role));
        for (index, operand) in operands.enumerate().filter(|_| bits != 0) {
            let half = operand.register().and_then(|register| register.half);
            ensure!(
                self, half.is_none_or(|half| (half == Half::High) == (bits >> index & 1 == 1)),
                MODIFIER_CONFLICT, modifier,
                "`{kind}` selects the other half than `{operand}` does";
                "leave it out: `.l` and `.h` already select the halves"
            );
        }
        Ok(())
    }

    /// Dot and matrix products can negate only some of their sources.
    fn check_packed_neg(&self, modifier: Modifier<'m>) -> Verdict {
        let bits =
            modifiers::number(modifier).filter(|_| self.form.has(traits::DOT | traits::WMMA));
        for (index, role) in SOURCES.into_iter().enumerate() {
            let negates = |slot: &Slot| slot.takes(takes::PACKED_NEG | takes::NEG_ABS);
            let is_set = bits.is_some_and(|bits| bits >> index & 1 == 1);
            ensure!(
                self,
                !is_set || self.form.slots().any(|slot| slot.role == role && negates(slot)),
                MODIFIER_CONFLICT,
                modifier,
                "`{}` cannot negate its source {index}",
                self.opcode
            );
        }
        Ok(())
    }

    /// On gfx12.5, packed 32-bit arithmetic reads only the first register of a scalar pair.
    fn check_packed_scalars(&self) -> Verdict {
        if self.machine.generation() < Generation::Gfx12 {
            return Ok(());
        }
        let selected = || {
            self.number(ModifierKind::OpSel).unwrap_or(0)
                | self.number(ModifierKind::OpSelHi).unwrap_or(!0)
        };
        for (slot, operand) in self.placed().filter(|(slot, _)| slot.value_type == ValueType::F32x2)
        {
            ensure!(
                self, !is_scalar(operand) || selected() >> slot.role as u32 & 1 == 0,
                OPERAND_CONFLICT, operand,
                "`{}` cannot read the high half of `{operand}`", self.opcode;
                "give it a 0 in both `op_sel` and `op_sel_hi`"
            );
        }
        Ok(())
    }

    fn check_dpp(&self) -> Verdict {
        let processor = self.machine.processor;
        if let Some(second) =
            self.operand(Role::Src1).filter(|_| !processor.has(Feature::DppScalarSource))
        {
            ensure!(
                self,
                is_vector(second),
                OPERAND_KIND,
                second,
                "the second source of a DPP instruction must be a VGPR on {processor}"
            );
        }
        let is_pair = |operand: Operand<'_>| {
            is_vector(operand) && operand.register().is_some_and(|it| it.count == 2)
        };
        let wide_source = self.operand(Role::Src0).filter(|&source| is_pair(source));
        if let Some(pair) = wide_source.filter(|_| !processor.has(Feature::WideDpp)) {
            return Err(fault!(
                self,
                OPERAND_WIDTH,
                pair,
                "{processor} has no DPP on a 64-bit source"
            ));
        }
        let is_slow = || {
            matches!(
                self.opcode.name(),
                "v_mul_lo_u32" | "v_mul_hi_u32" | "v_mul_hi_i32" | "v_mad_u32"
            )
        };
        if processor.has(Feature::WideDpp)
            && (self.instruction.operands().any(is_pair) || is_slow())
        {
            let only = match processor.generation() {
                Generation::Gfx12 => ModifierKind::RowShare,
                _ => ModifierKind::RowNewbcast,
            };
            ensure!(
                self,
                self.modifier(only).or(self.modifier(ModifierKind::Dpp8)).is_some(),
                MODIFIER_CONFLICT,
                self.instruction,
                "`{}` moves data between lanes only by `{only}`",
                self.opcode
            );
        }
        Ok(())
    }

    fn check_sdwa(&self) -> Verdict {
        let name = self.opcode.name();
        if let Some(selector) =
            self.modifier(ModifierKind::DstSel).filter(|_| name.starts_with("v_mac_"))
        {
            ensure!(
                self,
                modifiers::number(selector) == Some(modifiers::WHOLE_REGISTER),
                MODIFIER_CONFLICT,
                selector,
                "`{name}` accumulates into a whole register, so `dst_sel` must be `DWORD`"
            );
        }
        if let Some(source) = self.operand(Role::Src0).filter(|_| name.starts_with("v_movrels")) {
            ensure!(
                self,
                is_vector(source),
                OPERAND_KIND,
                source,
                "the source of `{name}` must be a VGPR"
            );
        }
        Ok(())
    }

    fn check_matrix(&self) -> Verdict {
        let processor = self.machine.processor;
        if !self.form.has(traits::MFMA | traits::WMMA) {
            return Ok(());
        }
        if self.opcode.name().ends_with("f8f6f4") {
            return self.check_matrix_formats();
        }
        if let Some(scalar) = self.operand(Role::Src0).filter(|&it| is_scalar(it)) {
            ensure!(
                self,
                processor.has(Feature::Gfx90aInsts) || !self.form.has(traits::MFMA),
                OPERAND_KIND,
                scalar,
                "`{}` cannot read a scalar register on {processor}",
                self.opcode
            );
        }
        let (Some(result), Some(addend)) = (self.operand(Role::Vdst), self.operand(Role::Src2))
        else {
            return Ok(());
        };
        match (result.register(), addend.register()) {
            (_, None) if processor.has(Feature::MfmaInlineBug) => Err(fault!(
                self,
                OPERAND_KIND,
                addend,
                "the addend of an MFMA cannot be a constant on {processor}"
            )),
            (Some(written), Some(read)) if self.form.has(traits::MFMA) && written.count > 4 => {
                ensure!(
                    self, written == read || !written.overlaps(read), OPERAND_CONFLICT, addend,
                    "the addend `{read}` overlaps a part of the result `{written}`";
                    "make them the same range, or keep them apart"
                );
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// A matrix of 8-, 6- or 4-bit floats takes as many registers as its format says.
    fn check_matrix_formats(&self) -> Verdict {
        let (formats, registers_per_bit) = match self.form.has(traits::MFMA) {
            true => ([ModifierKind::Cbsz, ModifierKind::Blgp], 1),
            false => ([ModifierKind::MatrixAFmt, ModifierKind::MatrixBFmt], 2),
        };
        for (format, role) in formats.into_iter().zip(SOURCES) {
            let bits = match self.number(format) {
                Some(2 | 3) => 6,
                Some(4) => 4,
                _ => 8,
            };
            let (Some(matrix), expected) = (self.operand(role), bits * registers_per_bit) else {
                continue;
            };
            ensure!(
                self, matrix.register().is_some_and(|it| it.count == expected),
                OPERAND_WIDTH, matrix,
                "a matrix of {bits}-bit values takes {expected} registers, not {}",
                quoted(matrix.text());
                "`{format}` sets its format"
            );
        }
        Ok(())
    }
}

fn is_vector(operand: Operand<'_>) -> bool {
    operand
        .register()
        .is_some_and(|it| matches!(it.file, RegisterFile::Vector | RegisterFile::Accumulator))
}

fn is_scalar(operand: Operand<'_>) -> bool {
    operand.register().is_some() && !is_vector(operand)
}
