//! Whether a register exists, and whether its place takes it.

use super::attempt::{Attempt, Verdict, ensure};
use crate::amdgpu::codes::{MISALIGNED, OPERAND_WIDTH, UNKNOWN_REGISTER};
use crate::amdgpu::isa::form::{Role, Slot};
use crate::amdgpu::isa::table::takes;
use crate::amdgpu::isa::{Encoding, Feature};
use crate::amdgpu::{Operand, Register, RegisterFile, SpecialRegister};
use crate::text::codes::{OPERAND_KIND, UNSUPPORTED_TARGET};

impl<'m> Attempt<'m> {
    #[inline]
    pub(super) fn check_register(
        &self,
        slot: &Slot,
        operand: Operand<'m>,
        register: Register,
    ) -> Verdict {
        let is_taken = match (register.file, register.half) {
            (RegisterFile::Vector, None) => slot.takes(takes::VGPR),
            (RegisterFile::Vector, Some(_)) => slot.takes(takes::HALF),
            (_, Some(_)) => false,
            (RegisterFile::Scalar | RegisterFile::Trap, None) => slot.takes(takes::SGPR),
            (RegisterFile::Accumulator, None) => self.form.takes_agpr(slot, self.machine.processor),
            (RegisterFile::Special(special), None) => {
                return self.check_named_register(slot, operand, special);
            }
        };
        if !is_taken {
            return Err(self.mismatch(OPERAND_KIND, slot, operand));
        }
        if !slot.takes_width(register.count) {
            return Err(self.mismatch(OPERAND_WIDTH, slot, operand));
        }
        self.check_number(slot, operand, register)?;
        self.check_alignment(slot, operand, register)
    }

    #[inline]
    fn check_number(&self, slot: &Slot, operand: Operand<'m>, register: Register) -> Verdict {
        let processor = self.machine.processor;
        let count = processor.addressable(register.file);
        // With `s_set_vgpr_msb`, a range may run on into the next 256 registers.
        let may_run_on =
            || register.file == RegisterFile::Vector && processor.has(Feature::Gfx1250Insts);
        let exists =
            register.numbers().end <= count.into() || may_run_on() && register.first < count;
        let single = |first| Register { first, count: 1, half: None, ..register };
        ensure!(
            self,
            exists,
            UNKNOWN_REGISTER,
            operand,
            "`{}` is past the last register that {processor} can name, `{}`",
            operand.text(),
            single(count - 1)
        );
        let is_out_of_reach = register.first >= 128
            && register.file == RegisterFile::Vector
            && slot.takes(takes::LOW_128);
        ensure!(
            self, !is_out_of_reach, UNKNOWN_REGISTER, operand,
            "in this encoding a 16-bit operand must lie below `v128`, and `{register}` does not";
            "the `_e64` encoding reaches every VGPR"
        );
        Ok(())
    }

    #[inline]
    fn check_alignment(&self, slot: &Slot, operand: Operand<'m>, register: Register) -> Verdict {
        let alignment = match register.file {
            _ if register.count == 1 && !slot.takes(takes::EVEN) => return Ok(()),
            RegisterFile::Scalar | RegisterFile::Trap if register.count > 2 => 4,
            RegisterFile::Scalar | RegisterFile::Trap => 2,
            _ if self.machine.has(Feature::AlignedVgprs) && !slot.takes(takes::UNALIGNED) => 2,
            _ => return Ok(()),
        };
        let aligned = || Register { first: register.first & !(alignment - 1), ..register };
        ensure!(
            self, register.first & (alignment - 1) == 0, MISALIGNED, operand,
            "`{register}` must start at a multiple of {alignment} on {}", self.machine.processor;
            "`{}` is aligned", aligned()
        );
        Ok(())
    }

    fn check_named_register(
        &self,
        slot: &Slot,
        operand: Operand<'m>,
        special: SpecialRegister,
    ) -> Verdict {
        use SpecialRegister::*;
        let processor = self.machine.processor;
        ensure!(
            self,
            processor.has_register(special),
            UNSUPPORTED_TARGET,
            operand,
            "{processor} has no register `{}`",
            operand.text()
        );
        let class = match special {
            // These are read as inline constants are, at any width.
            _ if special.is_read_like_a_constant() && slot.takes(takes::INLINE) => return Ok(()),
            Null if slot.takes(takes::NULL) => return Ok(()),
            Null | SharedBase | SharedLimit | PrivateBase | PrivateLimit | Pc => 0,
            M0 => takes::M0,
            Exec | ExecLo => takes::EXEC,
            ExecHi => takes::EXEC_HI,
            LdsDirect if self.reads_lds_directly(slot) => takes::LDS_DIRECT,
            LdsDirect => 0,
            _ => takes::SGPR,
        };
        let fits = slot.takes_width(Register::from(special).count);
        match (slot.takes(class), fits) {
            (true, true) => Ok(()),
            (_, false) if slot.takes(takes::SGPR) => {
                Err(self.mismatch(OPERAND_WIDTH, slot, operand))
            }
            _ => Err(self.mismatch(OPERAND_KIND, slot, operand)),
        }
    }

    /// Only the first source can come from LDS, and the `rev` instructions swap theirs.
    fn reads_lds_directly(&self, slot: &Slot) -> bool {
        let is_reversed =
            self.opcode.name().contains("rev_") && self.opcode.name() != "v_bfrev_b32";
        slot.role == Role::Src0 && self.form.encoding() != Encoding::Sdwa && !is_reversed
    }
}
