//! Finds the form of an instruction on one machine.

use std::num::NonZero;

use super::attempt::{Attempt, Verdict};
use super::dual;
use crate::amdgpu::isa::form::FormId;
use crate::amdgpu::isa::table::traits;
use crate::amdgpu::isa::{Form, Machine, Mnemonic, Opcode};
use crate::amdgpu::{Instruction, Module};

/// A module's distinct mnemonics, each looked up once.
#[derive(Clone)]
pub(super) struct Matcher {
    mnemonics: Vec<Option<Mnemonic>>,
}

/// A form for an instruction, and one for its second half if it is a dual issue.
#[derive(Clone, Copy)]
pub(super) struct Candidate(pub FormId, pub Option<FormId>);

/// The forms that one spelling has on one machine.
#[derive(Clone, Copy)]
pub(super) struct Shortlist {
    pub machine: Machine,
    opcode: Opcode,
    /// A bit for each of the opcode's forms.
    forms: u64,
}

impl Shortlist {
    /// The first form that an instruction outside a dual issue is valid as.
    pub(super) fn accept(self, instruction: Instruction<'_>) -> Option<(Attempt<'_>, FormId)> {
        self.attempts(instruction).find(|(attempt, _)| attempt.check().is_ok())
    }

    /// The first forms that the dual issue is valid as, whose `first` half these are for.
    pub(super) fn accept_dual(self, seconds: Self, first: Instruction<'_>) -> Option<Candidate> {
        let mut pairs = self.pairs(seconds, first);
        pairs.find(|(halves, _)| dual::check(halves).is_ok()).map(|(_, forms)| forms)
    }

    pub(super) fn is_empty(self) -> bool {
        self.forms == 0
    }

    fn pairs(
        self,
        seconds: Self,
        first: Instruction<'_>,
    ) -> impl Iterator<Item = ([Attempt<'_>; 2], Candidate)> {
        let seconds = seconds.attempts(first.dual().unwrap_or(first));
        self.attempts(first).flat_map(move |(x, x_form)| {
            let alike =
                seconds.clone().filter(move |(y, _)| x.form.encoding() == y.form.encoding());
            alike.map(move |(y, y_form)| ([x, y], Candidate(x_form, Some(y_form))))
        })
    }

    #[inline]
    fn attempts(
        self,
        instruction: Instruction<'_>,
    ) -> impl Iterator<Item = (Attempt<'_>, FormId)> + Clone {
        let Self { machine, opcode, mut forms } = self;
        std::iter::from_fn(move || {
            let id = opcode.form_id(NonZero::new(forms)?.trailing_zeros() as u16);
            forms &= forms - 1;
            Some((Attempt { instruction, opcode, form: id.get(), machine, explains: false }, id))
        })
    }
}

impl Matcher {
    pub(super) fn new(module: &Module) -> Self {
        Self { mnemonics: module.mnemonics().map(Mnemonic::parse).collect() }
    }

    #[inline]
    pub(super) fn mnemonic(&self, instruction: Instruction<'_>) -> Option<Mnemonic> {
        self.mnemonics[instruction.mnemonic_id().index()]
    }

    /// The forms that an instruction, or the dual issue that it opens, is valid as.
    pub(super) fn accept(
        &self,
        instruction: Instruction<'_>,
        machine: Machine,
    ) -> Option<Candidate> {
        let shortlist = self.shortlist(instruction, machine)?;
        match instruction.dual() {
            Some(second) => shortlist.accept_dual(self.shortlist(second, machine)?, instruction),
            None => shortlist.accept(instruction).map(|(_, form)| Candidate(form, None)),
        }
    }

    /// The forms that an invalid instruction is nearest to, and why it is not valid as those.
    pub(super) fn nearest(
        &self,
        instruction: Instruction<'_>,
        machine: Machine,
        explains: bool,
    ) -> Option<(Candidate, Verdict)> {
        let explained = |attempt| Attempt { explains, ..attempt };
        let shortlist = self.shortlist(instruction, machine)?;
        if let Some(second) = instruction.dual() {
            let pairs = shortlist.pairs(self.shortlist(second, machine)?, instruction);
            let (halves, forms) = pairs.min_by_key(|([x, y], _)| x.distance() + y.distance())?;
            return Some((forms, dual::check(&halves.map(explained))));
        }
        let attempts = shortlist.attempts(instruction);
        let (attempt, form) = attempts.min_by_key(|(attempt, _)| attempt.distance())?;
        Some((Candidate(form, None), explained(attempt).check()))
    }

    /// The forms that the mnemonic has on `machine`, in its place in a dual issue or outside one.
    pub(super) fn shortlist(
        &self,
        instruction: Instruction<'_>,
        machine: Machine,
    ) -> Option<Shortlist> {
        let mnemonic = self.mnemonic(instruction)?;
        let opcode = mnemonic.opcode().resolved(machine.processor);
        let side = match (instruction.dual(), instruction.is_second_half()) {
            (Some(_), _) => Some(traits::DUAL_FIRST),
            (None, true) => Some(traits::DUAL_SECOND),
            (None, false) => None,
        };
        let is_candidate = |form: &Form| {
            mnemonic.suffix.is_none_or(|suffix| suffix == form.suffix)
                && form.is_on(machine)
                && side.map_or(!form.encoding().is_dual(), |side| form.has(side))
        };
        let forms =
            opcode.forms().iter().rfold(0, |set, form| set << 1 | u64::from(is_candidate(form)));
        Some(Shortlist { machine, opcode, forms })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shortlist_has_a_bit_for_every_form() {
        assert!(Opcode::all().all(|opcode| opcode.forms().len() <= u64::BITS as usize));
    }
}
