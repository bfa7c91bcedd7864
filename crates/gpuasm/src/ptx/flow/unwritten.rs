//! Finds reads of registers that no path has written.
//!
//! The checker tells a [`Watch`] of each register that it resolves. A run is a stretch of code that
//! control can go straight through, and most reads follow a write in their own run. The others are
//! doubts, which the control-flow graph settles afterwards.

use std::cell::LazyCell;

use hashbrown::HashSet;

use super::branches;
use super::slots::Slots;
use crate::analysis::flow::{Block, Flow};
use crate::ptx::codes::UNWRITTEN_REGISTER;
use crate::ptx::isa::Access;
use crate::ptx::{
    Function, Instruction, Name, Names, OperandKind, Role, StateSpace, Symbol, Variable,
};
use crate::text::{Diagnostic, quoted};

/// How many of a register's writes are tried for a plain path before a search is made.
const QUICK_TRIES: usize = 8;
/// The most doubts of a function that are searched, 64 at a time.
const MAX_SEARCHED: usize = 4096;

/// What is known of a register. Statement 0 is never an instruction, so 0 means none.
#[derive(Clone, Default)]
struct Seen {
    /// The first write in the last run that has one.
    written_at: u32,
    /// Reads after this statement in the same run need no second look.
    settled_at: u32,
    /// One more than the index of that write in [`Watch::writes`].
    last_write: u32,
    is_rewritten: bool,
}

struct Doubt<'m> {
    instruction: Instruction<'m>,
    name: Name<'m>,
    variable: Variable<'m>,
    number: u32,
}

/// Follows the check of one function.
#[derive(Default)]
pub(crate) struct Watch<'m> {
    registers: Slots<Seen>,
    run_start: u32,
    /// The first write of a register in each run, with a link like [`Seen::last_write`].
    writes: Vec<(u32, u32)>,
    doubts: Vec<Doubt<'m>>,
}

impl<'m> Watch<'m> {
    pub(crate) fn enter(&mut self, function: Function<'m>) {
        self.registers.reset(function);
        self.run_start = function.statement().index() as u32 + 1;
        self.writes.clear();
        self.doubts.clear();
    }

    /// Notes that `instruction` uses a register. Its operands may come in any order.
    #[inline(always)]
    pub(crate) fn note(
        &mut self,
        instruction: Instruction<'m>,
        name: Name<'m>,
        (variable, number): (Variable<'m>, u32),
        access: Access,
    ) {
        let Some(seen) = self.registers.get(variable, number) else { return };
        let statement = instruction.statement().index() as u32;
        if access != Access::Write && !(self.run_start..statement).contains(&seen.settled_at) {
            self.doubts.push(Doubt { instruction, name, variable, number });
            seen.settled_at = statement;
        }
        if access == Access::Read {
            return;
        }
        // The checker may note an instruction twice.
        seen.is_rewritten |= seen.last_write != 0 && seen.written_at != statement;
        if seen.written_at < self.run_start {
            self.writes.push((statement, seen.last_write));
            (seen.written_at, seen.last_write) = (statement, self.writes.len() as u32);
            if seen.settled_at < self.run_start {
                seen.settled_at = statement;
            }
        }
    }

    /// Notes the registers in the lists of a call.
    pub(crate) fn note_call(&mut self, call: Instruction<'m>, names: &Names<'m>) {
        call.for_each_use(|it| {
            if let Some(Symbol::Variable { variable, number }) =
                names.resolve(it.name, call.statement())
                && variable.space() == StateSpace::Reg
            {
                self.note(call, it.name, (variable, number), it.access);
            }
        });
    }

    /// Moves past `instruction`.
    #[inline]
    pub(crate) fn pass(&mut self, instruction: Instruction<'m>) {
        if instruction.departure().is_some() && !instruction.is_guarded() {
            self.run_start = instruction.statement().index() as u32 + 1;
        }
    }

    /// One warning for each register of `function` that is read where no write leads.
    pub(crate) fn finish(&mut self, function: Function<'m>, names: &Names<'m>) -> Vec<Diagnostic> {
        let has_value =
            |it: Variable| it.is_array() || !matches!(it.role(), Role::Plain | Role::Result);
        self.doubts.retain(|doubt| !has_value(doubt.variable));
        if self.doubts.is_empty() {
            return Vec::new();
        }
        let flow = branches::flow(function, names);
        let search = Search::new(function, &flow, &self.writes);
        let mut open = Vec::new();
        for doubt in &self.doubts {
            let last_write =
                self.registers.get(doubt.variable, doubt.number).map_or(0, |it| it.last_write);
            if !search.is_plain(doubt.statement(), last_write)
                && open.len() < MAX_SEARCHED
                && doubt.matters(names, &mut self.registers)
            {
                open.push((doubt, last_write));
            }
        }
        let unwritten = open.chunks(u64::BITS as usize).flat_map(|chunk| search.unreached(chunk));
        let intended = LazyCell::new(|| noted_as_undefined(function));
        let mut reported = HashSet::new();
        let first = unwritten.filter(|(doubt, _)| {
            reported.insert((doubt.variable, doubt.number))
                && !intended.contains(doubt.name.as_str())
        });
        first.map(|(doubt, last)| doubt.diagnose(search.writes(last).last())).collect()
    }
}

/// LLVM leaves a comment such as `// implicit-def: %r5` where a register gets no value on purpose.
fn noted_as_undefined(function: Function<'_>) -> HashSet<&str> {
    let notes = function.text().split("// implicit-def: ").skip(1);
    notes.filter_map(|rest| rest.split_ascii_whitespace().next()).collect()
}

struct Search<'a> {
    flow: &'a Flow<'a>,
    writes: &'a [(u32, u32)],
    first_statement: usize,
    /// By statement, from the function's first.
    blocks: Vec<u32>,
}

impl<'a> Search<'a> {
    fn new(function: Function<'_>, flow: &'a Flow<'a>, writes: &'a [(u32, u32)]) -> Self {
        let first_statement = function.statement().index();
        let mut blocks = Vec::with_capacity(function.statement().descendants().len() + 1);
        for (block, last) in
            flow.blocks().filter_map(|it| Some((it, it.instructions().next_back()?)))
        {
            blocks.resize(flow.statement_index(last) + 1 - first_statement, block.index() as u32);
        }
        Self { flow, writes, first_statement, blocks }
    }

    #[inline]
    fn block(&self, statement: u32) -> Block<'a> {
        self.flow.at(self.blocks[statement as usize - self.first_statement])
    }

    /// The statements in the chain of writes from `link`, last first.
    fn writes(&self, mut link: u32) -> impl Iterator<Item = u32> {
        std::iter::from_fn(move || {
            let &(statement, earlier) = self.writes.get((link as usize).checked_sub(1)?)?;
            link = earlier;
            Some(statement)
        })
    }

    /// Whether it takes no search to see that the read is written or never runs.
    fn is_plain(&self, read: u32, last_write: u32) -> bool {
        let block = self.block(read);
        let leads_here = |write| {
            let from = self.block(write);
            from == block && write < read || from.plainly_reaches(block)
        };
        self.writes(last_write).take(QUICK_TRIES).any(leads_here) || !block.is_reachable()
    }

    /// Those of up to 64 doubts that no write leads to.
    fn unreached<'d, 'm>(&self, doubts: &[(&'d Doubt<'m>, u32)]) -> Vec<(&'d Doubt<'m>, u32)> {
        let (mut written, mut reached) = (vec![0_u64; self.flow.blocks().len()], 0);
        for (bit, &(doubt, last_write)) in doubts.iter().enumerate() {
            for write in self.writes(last_write) {
                written[self.block(write).index()] |= 1 << bit;
                let is_just_before =
                    write < doubt.statement() && self.block(write) == self.block(doubt.statement());
                reached |= u64::from(is_just_before) << bit;
            }
        }
        let at_start = self.flow.forward(|block, facts: &mut u64| *facts |= written[block.index()]);
        let is_unreached = |(bit, (doubt, _)): &(usize, (&Doubt, u32))| {
            (reached | at_start[self.block(doubt.statement()).index()]) >> bit & 1 == 0
        };
        doubts.iter().copied().enumerate().filter(is_unreached).map(|(_, it)| it).collect()
    }
}

impl<'m> Doubt<'m> {
    fn statement(&self) -> u32 {
        self.instruction.statement().index() as u32
    }

    /// Whether the read is real, and is not one of the ways in which a compiler passes on a value
    /// that it knows to be undefined, such as the padding of a structure.
    fn matters(&self, names: &Names<'m>, registers: &mut Slots<Seen>) -> bool {
        let (instruction, span) = (self.instruction, self.name.span());
        // The checker may have tried the operand in a form that reads it, before the one that fits.
        let mut is_read = false;
        instruction
            .for_each_use(|it| is_read |= it.name.span() == span && it.access == Access::Read);
        let operand = instruction.operands().find(|it| it.span().contains(span.start));
        let merges = |result| match result {
            Symbol::Variable { variable, number } => {
                registers.get(variable, number).is_some_and(|it| it.is_rewritten)
            }
            _ => false,
        };
        let is_passed_on = match (instruction.opcode(), operand.map(|it| it.kind())) {
            (_, Some(OperandKind::List(_))) | ("mov" | "st", Some(OperandKind::Vector(_))) => true,
            ("mov", Some(OperandKind::Name(_))) => instruction.writes(names).any(merges),
            ("prmt" | "bfi" | "shfl", Some(_)) => true,
            ("st", Some(OperandKind::Name(_))) => instruction.mnemonic().contains(".param"),
            _ => false,
        };
        is_read && !is_passed_on
    }

    fn diagnose(&self, first_write: Option<u32>) -> Diagnostic {
        let name = quoted(self.name.as_str());
        let warning = |message| {
            Diagnostic::new(UNWRITTEN_REGISTER, self.name.span(), message).with_label("read here")
        };
        let write =
            first_write.and_then(|it| self.instruction.statement().module().statement(it as usize));
        let warning = match write {
            Some(_) => warning(format!("{name} is read before any path has written it")),
            None => warning(format!("{name} is read but never written")),
        };
        match write.filter(|&it| it != self.instruction.statement()) {
            Some(write) => {
                warning.with_related(write.span(), "no path leads from this write to the read")
            }
            None => warning.with_related(self.variable.name().span(), "declared here"),
        }
    }
}
