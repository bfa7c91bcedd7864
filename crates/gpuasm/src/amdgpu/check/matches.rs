//! The form of every instruction of a module, found once for the checker and the accessors.
//!
//! A text may leave open its processor, its wave size and how it writes 16-bit registers. These
//! are taken to be whatever makes it valid.

use super::matcher::{Candidate, Matcher, Shortlist};
use crate::amdgpu::isa::form::FormId;
use crate::amdgpu::isa::{Machine, Opcode, Processor};
use crate::amdgpu::{Function, Instruction, Module};

#[derive(Clone)]
pub(in crate::amdgpu) struct Matches {
    pub(super) matcher: Matcher,
    /// By the index of the statement's record.
    entries: Vec<Option<Match>>,
    /// By mnemonic, for the machine that it was last tried on.
    shortlists: Vec<Option<Shortlist>>,
}

/// What an instruction was taken for.
#[derive(Clone, Copy)]
pub(in crate::amdgpu) struct Match {
    /// The nearest form, if the instruction is not valid.
    pub form: Option<FormId>,
    pub machine: Machine,
    pub is_valid: bool,
    /// What the last `s_set_vgpr_msb` set.
    pub high_bits: u8,
}

impl Module {
    #[inline]
    pub(in crate::amdgpu) fn matches(&self) -> &Matches {
        self.matches.get_or_init(|| Matches::new(self))
    }
}

impl Matches {
    fn new(module: &Module) -> Self {
        let entries = vec![None; module.statement_count()];
        let shortlists = vec![None; module.mnemonics().len()];
        let mut matches = Self { matcher: Matcher::new(module), entries, shortlists };
        if let Some(processor) = module.processor() {
            for function in module.functions() {
                matches.match_function(function, processor);
            }
        } else {
            let machines: Vec<_> = Processor::all().flat_map(Machine::all_of).collect();
            let instructions = whole(module.instructions());
            if !matches.match_on_one_of(&machines, instructions.clone()) {
                matches.match_each_on_any_of(machines, instructions);
            }
        }
        if module.mnemonics().any(|mnemonic| mnemonic == SET_HIGH_BITS) {
            module.functions().for_each(|function| matches.follow_high_bits(function));
        }
        matches
    }

    #[inline]
    pub(in crate::amdgpu) fn get(&self, instruction: Instruction<'_>) -> Option<Match> {
        self.entries[instruction.index()]
    }

    /// The opcode that the mnemonic names, or is an alias of on the instruction's processor.
    #[inline]
    pub(in crate::amdgpu) fn opcode(&self, instruction: Instruction<'_>) -> Option<Opcode> {
        let opcode = self.matcher.mnemonic(instruction)?.opcode();
        Some(opcode.resolved(self.get(instruction)?.machine.processor))
    }

    fn match_function(&mut self, function: Function<'_>, processor: Processor) {
        let machines = machines_for(function, processor);
        let instructions = whole(function.instructions());
        if self.match_on_one_of(&machines, instructions.clone()) {
            return;
        }
        let faults = |machine: &&Machine| {
            instructions.clone().filter(|&it| self.matcher.accept(it, **machine).is_none()).count()
        };
        if let Some(&best) = machines.iter().min_by_key(faults) {
            self.match_on_one_of(&[best], instructions);
        }
    }

    /// Looks for one machine that accepts every instruction that any of them accepts.
    fn match_on_one_of<'m>(
        &mut self,
        machines: &[Machine],
        instructions: impl Iterator<Item = Instruction<'m>> + Clone,
    ) -> bool {
        // What ruled out one machine mostly rules out the next, so it is tried first.
        let mut witnesses = Vec::new();
        machines.iter().any(|&machine| {
            if witnesses.iter().any(|&witness| self.matcher.accept(witness, machine).is_none()) {
                return false;
            }
            for instruction in instructions.clone() {
                let forms = self.accept(instruction, machine);
                let accepts = |&other: &Machine| self.matcher.accept(instruction, other).is_some();
                if forms.is_none() && machines.iter().any(accepts) {
                    witnesses.push(instruction);
                    return false;
                }
                self.record(instruction, machine, forms, machines);
            }
            true
        })
    }

    /// [`Matcher::accept`], with each spelling's forms listed once.
    #[inline]
    fn accept(&mut self, instruction: Instruction<'_>, machine: Machine) -> Option<Candidate> {
        if instruction.dual().is_some() {
            return self.matcher.accept(instruction, machine);
        }
        let shortlist = &mut self.shortlists[instruction.mnemonic_id().index()];
        if shortlist.is_none_or(|shortlist| shortlist.machine != machine) {
            *shortlist = self.matcher.shortlist(instruction, machine);
        }
        (*shortlist)?.accept(instruction)
    }

    /// For a snippet that mixes processors. The machine that last succeeded is tried first.
    fn match_each_on_any_of<'m>(
        &mut self,
        mut machines: Vec<Machine>,
        instructions: impl Iterator<Item = Instruction<'m>>,
    ) {
        for instruction in instructions {
            let found = machines.iter().enumerate().find_map(|(place, &machine)| {
                Some((place, self.matcher.accept(instruction, machine)?))
            });
            machines[..=found.map_or(0, |(place, _)| place)].rotate_right(1);
            self.record(instruction, machines[0], found.map(|(_, forms)| forms), &machines);
        }
    }

    #[inline]
    fn record(
        &mut self,
        instruction: Instruction<'_>,
        machine: Machine,
        forms: Option<Candidate>,
        machines: &[Machine],
    ) {
        let is_valid = forms.is_some();
        let (machine, forms) = match forms {
            Some(_) => (machine, forms),
            None => self.nearest(instruction, machine, machines),
        };
        let entry = |form| Some(Match { form, machine, is_valid, high_bits: 0 });
        self.entries[instruction.index()] = entry(forms.map(|forms| forms.0));
        if let Some(second) = instruction.dual() {
            self.entries[second.index()] = entry(forms.and_then(|forms| forms.1));
        }
    }

    /// The nearest forms on `machine`, or on another processor if that one lacks the mnemonic.
    #[cold]
    fn nearest(
        &self,
        instruction: Instruction<'_>,
        machine: Machine,
        machines: &[Machine],
    ) -> (Machine, Option<Candidate>) {
        let others = machines.iter().copied().filter(|other| other.processor != machine.processor);
        let nearest = |on| Some((on, Some(self.matcher.nearest(instruction, on, false)?.0)));
        [machine].into_iter().chain(others).find_map(nearest).unwrap_or((machine, None))
    }

    /// Compilers restore the bits before each branch, so the order of the text is enough.
    fn follow_high_bits(&mut self, function: Function<'_>) {
        let mut high_bits = 0;
        for instruction in function.instructions() {
            if instruction.mnemonic() == SET_HIGH_BITS {
                high_bits = instruction.operands().find_map(|it| it.integer()).unwrap_or(0) as u8;
            }
            if let Some(entry) = &mut self.entries[instruction.index()] {
                entry.high_bits = high_bits;
            }
        }
    }
}

const SET_HIGH_BITS: &str = "s_set_vgpr_msb";

/// The ways to assemble a function for `processor` that agree with the wave size that it states.
pub(super) fn machines_for(function: Function<'_>, processor: Processor) -> Vec<Machine> {
    // A disassembler may print lane masks for another wave size than the code's own.
    let stated = function.wave_size().filter(|_| !function.module().layout().is_listing());
    let stated = stated.filter(|_| processor.wave_sizes().len() > 1);
    Machine::all_of(processor).filter(|it| stated.is_none_or(|wave| it.wave == wave)).collect()
}

/// Each dual issue once, as its first half.
pub(super) fn whole<'m>(
    instructions: impl Iterator<Item = Instruction<'m>> + Clone,
) -> impl Iterator<Item = Instruction<'m>> + Clone {
    instructions.filter(|instruction| !instruction.is_second_half())
}
