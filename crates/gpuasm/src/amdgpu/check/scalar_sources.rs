//! The limits on literals, and on the scalar values that a vector instruction reads.

use super::attempt::{Attempt, Verdict, ensure};
use crate::amdgpu::codes::{CONSTANT_BUS, LITERAL_LIMIT};
use crate::amdgpu::isa::constants::Constant;
use crate::amdgpu::isa::form::{Role, Slot};
use crate::amdgpu::isa::table::{implicit, traits};
use crate::amdgpu::isa::{Access, Feature, Generation};
use crate::amdgpu::{Operand, Register, RegisterFile, SpecialRegister};
use crate::text::quoted;

/// The scalar values that an instruction has read so far.
#[derive(Default)]
struct Sources<'m> {
    /// No bus is wider, so a third register is never stored.
    registers: [Option<Register>; 2],
    literal: Option<(Constant, Operand<'m>)>,
    count: usize,
}

/// Checks one instruction, or the two halves of a dual issue, which share these limits.
#[inline]
pub(super) fn check(halves: &[Attempt<'_>]) -> Verdict {
    let mut sources = Sources::default();
    for half in halves.iter().filter(|half| half.form.encoding().is_vector_alu()) {
        if half.form.implicit_reads & implicit::VCC != 0 {
            sources.add_register(SpecialRegister::Vcc.into());
        } else if half.form.implicit_reads & implicit::M0 != 0 {
            sources.add_register(SpecialRegister::M0.into());
        }
    }
    for half in halves {
        for (slot, operand) in half.form.slots().zip(half.instruction.operands()) {
            match operand.register().map(|register| (register, register.file)) {
                Some((_, RegisterFile::Vector | RegisterFile::Accumulator)) => continue,
                _ if slot.access != Access::Read => continue,
                Some((register, _)) if uses_bus(half, slot, register) => {
                    sources.add_register(register);
                }
                Some(_) => continue,
                None => sources.add_constant(half, slot, operand)?,
            }
            if sources.count > 1 && half.form.encoding().is_vector_alu() {
                sources.check_bus(half, operand)?;
            }
        }
    }
    Ok(())
}

#[inline]
fn uses_bus(attempt: &Attempt<'_>, slot: &Slot, register: Register) -> bool {
    match register.file {
        RegisterFile::Special(SpecialRegister::Null | SpecialRegister::LdsDirect) => false,
        // `v_writelane_b32` has a path of its own for a lane number in `m0`.
        RegisterFile::Special(SpecialRegister::M0) if slot.role == Role::Src1 => {
            attempt.opcode.name() != "v_writelane_b32"
        }
        _ => true,
    }
}

impl<'m> Sources<'m> {
    #[inline]
    fn add_register(&mut self, register: Register) {
        if !self.registers.contains(&Some(register)) {
            self.registers = [Some(register), self.registers[0]];
            self.count += 1;
        }
    }

    #[inline]
    fn add_constant(
        &mut self,
        attempt: &Attempt<'m>,
        slot: &Slot,
        operand: Operand<'m>,
    ) -> Verdict {
        let Some(constant) = slot.literal(operand) else { return Ok(()) };
        let Some((first, first_operand)) = self.literal else {
            self.literal = Some((constant, operand));
            self.count += 1;
            return Ok(());
        };
        let is_shared = first == constant && constant != Constant::Relocation;
        ensure!(
            attempt, is_shared, LITERAL_LIMIT, operand,
            "an instruction has room for one literal, but {} and {} each need their own",
            quoted(first_operand.text()), quoted(operand.text());
            "move one of them to a register first"
        );
        Ok(())
    }

    fn check_bus(&self, attempt: &Attempt<'m>, operand: Operand<'m>) -> Verdict {
        let is_narrow = attempt.machine.generation() < Generation::Gfx10
            || attempt.form.has(traits::NARROW_BUS) && !attempt.machine.has(Feature::Gfx1250Insts);
        let (limit, values) =
            if is_narrow { (1, "one scalar value") } else { (2, "two scalar values") };
        ensure!(
            attempt, self.count <= limit, CONSTANT_BUS, operand,
            "`{}` can read only {values} on {}, and {} is one more",
            attempt.instruction.mnemonic(), attempt.machine.processor, quoted(operand.text());
            "SGPRs, literals and an implicit `vcc` or `m0` all count: move one to a VGPR first"
        );
        Ok(())
    }
}
