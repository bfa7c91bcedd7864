//! Finds the form of an instruction on one machine.

use super::attempt::{Attempt, Verdict};
use super::dual;
use crate::amdgpu::isa::form::FormId;
use crate::amdgpu::isa::table::traits;
use crate::amdgpu::isa::{Machine, Mnemonic};
use crate::amdgpu::{Instruction, Module};

/// A module's distinct mnemonics, each looked up once.
#[derive(Clone)]
pub(super) struct Matcher {
    mnemonics: Vec<Option<Mnemonic>>,
}

/// A form for an instruction, and one for its second half if it is a dual issue.
#[derive(Clone, Copy)]
pub(super) struct Candidate(pub FormId, pub Option<FormId>);

impl Matcher {
    pub(super) fn new(module: &Module) -> Self {
        Self { mnemonics: module.mnemonics().map(Mnemonic::parse).collect() }
    }

    #[inline]
    pub(super) fn mnemonic(&self, instruction: Instruction<'_>) -> Option<Mnemonic> {
        self.mnemonics[instruction.mnemonic_id().index()]
    }

    /// The forms that an instruction, or the dual issue that it opens, is valid as.
    #[inline]
    pub(super) fn accept(
        &self,
        instruction: Instruction<'_>,
        machine: Machine,
    ) -> Option<Candidate> {
        if instruction.dual().is_some() {
            let mut pairs = self.pairs(instruction, machine);
            return pairs.find(|(halves, _)| dual::check(halves).is_ok()).map(|(_, forms)| forms);
        }
        let mut attempts = self.attempts(instruction, machine);
        attempts.find(|(attempt, _)| attempt.check().is_ok()).map(|(_, form)| Candidate(form, None))
    }

    /// The forms that an invalid instruction is nearest to, and why it is not valid as those.
    pub(super) fn nearest(
        &self,
        instruction: Instruction<'_>,
        machine: Machine,
        explains: bool,
    ) -> Option<(Candidate, Verdict)> {
        let explained = |attempt| Attempt { explains, ..attempt };
        if instruction.dual().is_some() {
            let pairs = self.pairs(instruction, machine);
            let (halves, forms) = pairs.min_by_key(|([x, y], _)| x.distance() + y.distance())?;
            return Some((forms, dual::check(&halves.map(explained))));
        }
        let attempts = self.attempts(instruction, machine);
        let (attempt, form) = attempts.min_by_key(|(attempt, _)| attempt.distance())?;
        Some((Candidate(form, None), explained(attempt).check()))
    }

    /// The forms that the mnemonic has on `machine`, in its place in a dual issue or outside one.
    #[inline]
    pub(super) fn attempts<'m>(
        &self,
        instruction: Instruction<'m>,
        machine: Machine,
    ) -> impl Iterator<Item = (Attempt<'m>, FormId)> + Clone {
        let mnemonic = self.mnemonic(instruction);
        let opcode = mnemonic.map(|mnemonic| mnemonic.opcode().resolved(machine.processor));
        let suffix = mnemonic.and_then(|mnemonic| mnemonic.suffix);
        let side = match (instruction.dual(), instruction.is_second_half()) {
            (Some(_), _) => Some(traits::DUAL_FIRST),
            (None, true) => Some(traits::DUAL_SECOND),
            (None, false) => None,
        };
        opcode.map_or(0..0, |opcode| opcode.form_numbers()).filter_map(move |number| {
            let form = FormId(number).get();
            let is_candidate = suffix.is_none_or(|suffix| suffix == form.suffix)
                && form.is_on(machine)
                && side.map_or(!form.encoding().is_dual(), |side| form.has(side));
            let opcode = opcode.filter(|_| is_candidate)?;
            Some((Attempt { instruction, opcode, form, machine, explains: false }, FormId(number)))
        })
    }

    fn pairs<'m>(
        &self,
        first: Instruction<'m>,
        machine: Machine,
    ) -> impl Iterator<Item = ([Attempt<'m>; 2], Candidate)> {
        let seconds = self.attempts(first.dual().unwrap_or(first), machine);
        self.attempts(first, machine).flat_map(move |(x, x_form)| {
            let alike =
                seconds.clone().filter(move |(y, _)| x.form.encoding() == y.form.encoding());
            alike.map(move |(y, y_form)| ([x, y], Candidate(x_form, Some(y_form))))
        })
    }
}
