//! The rules that join the two halves of a dual issue.

use super::attempt::{Attempt, Verdict, ensure};
use super::scalar_sources;
use crate::amdgpu::codes::DUAL_ISSUE;
use crate::amdgpu::isa::{Access, Encoding, Generation};
use crate::amdgpu::{Operand, Register, RegisterFile};

pub(super) fn check(halves: &[Attempt<'_>; 2]) -> Verdict {
    let [first, second] = halves;
    first.check()?;
    second.check()?;
    scalar_sources::check(halves)?;
    check_results(first, second)?;
    // From gfx12 on, the second of two moves reads through another port.
    let is_two_moves = || halves.iter().all(|half| half.opcode.name() == "v_dual_mov_b32");
    if first.machine.generation() >= Generation::Gfx12 && is_two_moves() {
        return Ok(());
    }
    (1..=3).try_for_each(|port| check_port(first, second, port))
}

fn check_results(first: &Attempt<'_>, second: &Attempt<'_>) -> Verdict {
    let (Some((_, x)), Some((operand, y))) = (vgpr_at(first, 0), vgpr_at(second, 0)) else {
        return Ok(());
    };
    if first.form.encoding() == Encoding::Vopd3 {
        ensure!(
            first,
            !x.overlaps(y),
            DUAL_ISSUE,
            operand,
            "both halves of the dual issue write `{y}`"
        );
    } else {
        ensure!(
            first,
            x.first % 2 != y.first % 2,
            DUAL_ISSUE,
            operand,
            "a dual issue writes one even and one odd VGPR, not `{x}` and `{y}`"
        );
    }
    Ok(())
}

fn check_port(first: &Attempt<'_>, second: &Attempt<'_>, port: usize) -> Verdict {
    let (Some((_, x)), Some((operand, y))) = (vgpr_at(first, port), vgpr_at(second, port)) else {
        return Ok(());
    };
    let banks = if port == 3 && first.form.encoding() == Encoding::Vopd { 2 } else { 4 };
    let banks_of =
        |register: Register| register.numbers().fold(0, |all, it| all | 1 << (it % banks));
    let is_shared = x == y && first.machine.generation() >= Generation::Gfx12;
    ensure!(
        first, is_shared || banks_of(x) & banks_of(y) == 0, DUAL_ISSUE, operand,
        "both halves read their source {} from the same bank of VGPRs: `{x}` and `{y}`", port - 1;
        "the bank of this source is its register's number modulo {banks}"
    );
    Ok(())
}

/// The VGPR in an operand's place. An accumulator is the third source as well as the result.
fn vgpr_at<'m>(half: &Attempt<'m>, index: usize) -> Option<(Operand<'m>, Register)> {
    let accumulates = || half.form.slots().any(|slot| slot.access == Access::ReadWrite);
    let operand =
        half.instruction.operands().get(if index == 3 && accumulates() { 0 } else { index })?;
    Some((operand, operand.register().filter(|register| register.file == RegisterFile::Vector)?))
}
