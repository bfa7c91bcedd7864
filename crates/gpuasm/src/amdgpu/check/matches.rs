//! The form of every instruction of a module, found once for the checker and the accessors.
//!
//! A text may leave open its processor, its wave size and how it writes 16-bit registers. These
//! are taken to be whatever makes it valid.

use std::ops::Range;

use hashbrown::HashMap;

use super::matcher::{Candidate, Matcher};
use super::precedents::Precedents;
use crate::amdgpu::isa::form::FormId;
use crate::amdgpu::isa::{Machine, Opcode, Processor};
use crate::amdgpu::{Function, Instruction, Module};

#[derive(Clone)]
pub(in crate::amdgpu) struct Matches {
    pub(super) matcher: Matcher,
    /// By the index of the statement's record.
    entries: Vec<Option<Match>>,
    /// Whether every instruction is valid. It may be false even so.
    pub(super) is_faultless: bool,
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
        let matcher = Matcher::new(module);
        let mut search = Search {
            module,
            precedents: Precedents::new(module, &matcher),
            entries: vec![None; module.statement_count()],
            hopeless: HashMap::new(),
            is_faultless: true,
        };
        match module.processor() {
            Some(processor) => search.match_functions(processor),
            None => search.match_on_any_processor(),
        }
        let Search { entries, is_faultless, .. } = search;
        let mut matches = Self { matcher, entries, is_faultless };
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

struct Search<'m, 'a> {
    module: &'m Module,
    precedents: Precedents<'a>,
    entries: Vec<Option<Match>>,
    /// What each text that no machine accepts is nearest to, since a repetition has many of it.
    hopeless: HashMap<&'m str, (Machine, Option<Candidate>)>,
    is_faultless: bool,
}

impl<'m> Search<'m, '_> {
    fn match_functions(&mut self, processor: Processor) {
        let all: Vec<_> = Machine::all_of(processor).collect();
        for function in self.module.functions() {
            let (machines, statements) = (machines_for(function, &all), function.indices());
            if self.match_on_one_of(machines, statements.clone()) {
                continue;
            }
            let faults = |machine: &&Machine| {
                let instructions = whole(self.module, statements.clone());
                instructions.filter(|&it| self.precedents.accept(it, **machine).is_none()).count()
            };
            if let Some(&best) = machines.iter().min_by_key(faults) {
                self.match_on_one_of(&[best], statements);
            }
        }
    }

    fn match_on_any_processor(&mut self) {
        let kinds = Processor::kinds().into_iter();
        let mut machines: Vec<_> = kinds.flat_map(|(oldest, _)| Machine::all_of(oldest)).collect();
        let statements = 0..self.module.statement_count() as u32;
        if self.match_on_one_of(&machines, statements.clone()) {
            return;
        }
        // The snippet mixes processors. The machine that last succeeded is tried first.
        for instruction in whole(self.module, statements) {
            if !self.match_on(instruction, machines[0]) {
                let place = self.find_machine(instruction, machines[0], &machines).unwrap_or(0);
                machines[..=place].rotate_right(1);
                self.match_on(instruction, machines[0]);
            }
        }
    }

    /// Looks for one machine that accepts every instruction that any of them accepts.
    fn match_on_one_of(&mut self, machines: &[Machine], statements: Range<u32>) -> bool {
        // What ruled out one machine mostly rules out the next, so it is tried first.
        let mut witnesses = Vec::new();
        machines.iter().any(|&machine| {
            if witnesses.iter().any(|&it| self.precedents.matcher.accept(it, machine).is_none()) {
                return false;
            }
            self.hopeless = HashMap::new();
            let witness = whole(self.module, statements.clone()).find(|&instruction| {
                !self.match_on(instruction, machine)
                    && self.find_machine(instruction, machine, machines).is_some()
            });
            witnesses.extend(witness);
            witness.is_none()
        })
    }

    /// Records the instruction if `machine` accepts it, and tells whether it does.
    #[inline]
    fn match_on(&mut self, instruction: Instruction<'_>, machine: Machine) -> bool {
        let forms = self.precedents.accept(instruction, machine);
        if forms.is_some() {
            self.record(instruction, machine, forms, true);
        }
        forms.is_some()
    }

    /// The place among `machines` of one that accepts what `refusing` does not. If there is none,
    /// it records the nearest forms, from another processor if that one lacks the mnemonic.
    #[cold]
    fn find_machine(
        &mut self,
        instruction: Instruction<'m>,
        refusing: Machine,
        machines: &[Machine],
    ) -> Option<usize> {
        let (matcher, text) = (self.precedents.matcher, instruction.statement().text());
        let accepts =
            |&other: &Machine| other != refusing && matcher.accept(instruction, other).is_some();
        if !self.hopeless.contains_key(text)
            && let Some(place) = machines.iter().position(accepts)
        {
            return Some(place);
        }
        let (machine, forms) = *self.hopeless.entry(text).or_insert_with(|| {
            let others =
                machines.iter().copied().filter(|other| other.processor != refusing.processor);
            let nearest = |on| Some((on, Some(matcher.nearest(instruction, on, false)?.0)));
            [refusing].into_iter().chain(others).find_map(nearest).unwrap_or((refusing, None))
        });
        self.record(instruction, machine, forms, false);
        self.is_faultless = false;
        None
    }

    #[inline]
    fn record(
        &mut self,
        instruction: Instruction<'_>,
        machine: Machine,
        forms: Option<Candidate>,
        is_valid: bool,
    ) {
        let entry = |form| Some(Match { form, machine, is_valid, high_bits: 0 });
        self.entries[instruction.index()] = entry(forms.map(|forms| forms.0));
        if let Some(second) = instruction.dual() {
            self.entries[second.index()] = entry(forms.and_then(|forms| forms.1));
        }
    }
}

const SET_HIGH_BITS: &str = "s_set_vgpr_msb";

/// Those of [`Machine::all_of`] a processor that agree with the wave size that a function states.
pub(super) fn machines_for<'a>(function: Function<'_>, all: &'a [Machine]) -> &'a [Machine] {
    // A disassembler may print lane masks for another wave size than the code's own.
    let may_choose = all.len() > 1 && !function.module().layout().is_listing();
    let stated = may_choose.then(|| function.wave_size()).flatten();
    let own =
        stated.and_then(|wave| all.chunk_by(|a, b| a.wave == b.wave).find(|it| it[0].wave == wave));
    own.unwrap_or(all)
}

/// The instructions among `statements`, with each dual issue once, as its first half.
#[inline]
pub(super) fn whole(
    module: &Module,
    statements: Range<u32>,
) -> impl Iterator<Item = Instruction<'_>> {
    Instruction::all_in(module, statements).filter(|instruction| !instruction.is_second_half())
}
