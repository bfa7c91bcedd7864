//! Finds registers that are used while a load may still be filling them.

use std::collections::BTreeMap;

use super::guards::{Guard, Guards};
use super::in_flight::{InFlight, Pending, Sieve, Units};
use super::instructions_in;
use super::masks::is_exec;
use crate::amdgpu::codes::MISSING_WAIT;
use crate::amdgpu::isa::{Control, Counter, Encoding, Form, Generation, RegisterUse};
use crate::amdgpu::{Function, Instruction, Layout, Module, Processor, Register};
use crate::analysis::flow::{Edge, EdgeKind, Facts, Flow};
use crate::text::{Diagnostic, Span, quoted};

/// How much work each instruction may take on average. Past it, loads no longer cross blocks.
///
/// A visit to a block takes one for each of its instructions, and for each load that it hands on.
const MAX_WORK: usize = 32;

/// The work that any function may take besides.
const FREE_WORK: usize = 1 << 16;

/// A use that no wait protects.
struct Hazard<'m> {
    user: Instruction<'m>,
    register: Register,
    span: Span,
    is_read: bool,
    load: Pending,
}

/// One warning for each wait that is missing in `function`, whose instructions are all valid.
pub(in crate::amdgpu) fn missing_waits(function: Function<'_>) -> Vec<Diagnostic> {
    let module = function.module();
    let mut tracker = Tracker {
        generation: module.processor().map(Processor::generation),
        is_mesa: matches!(module.layout(), Layout::Mesa | Layout::MesaDump),
        sieve: Sieve::default(),
        guard: None,
        hazards: Vec::new(),
    };
    let hazards = tracker.follow_text(function).unwrap_or_else(|| tracker.follow_edges(function));
    let mut reported = hashbrown::HashSet::new();
    let hazards = hazards.into_iter().filter(|it| reported.insert(it.load.statement));
    hazards.map(|hazard| hazard.diagnose(module)).collect()
}

struct Tracker<'m> {
    /// Without one, every rule takes its most lenient form.
    generation: Option<Generation>,
    is_mesa: bool,
    /// It has at least the registers that are being loaded.
    sieve: Sieve,
    /// What holds in the block at hand.
    guard: Option<Guard>,
    hazards: Vec<Hazard<'m>>,
}

impl<'m> Tracker<'m> {
    /// The hazards, unless a load is in flight at a branch. Only then do the edges matter.
    fn follow_text(&mut self, function: Function<'m>) -> Option<Vec<Hazard<'m>>> {
        let mut in_flight = InFlight::default();
        for instruction in function.instructions() {
            match self.step(instruction, &mut in_flight) {
                Control::Next => {}
                Control::End => in_flight.clear(),
                _ if in_flight.is_empty() => {}
                _ => return None,
            }
        }
        Some(std::mem::take(&mut self.hazards))
    }

    fn follow_edges(&mut self, function: Function<'m>) -> Vec<Hazard<'m>> {
        let (module, flow) = (function.module(), function.flow());
        let hazards = self.follow_paths(module, &flow, &Guards::default());
        // Few functions have a hazard, so only those are searched for paths that none can take.
        let guards = if hazards.is_empty() { Guards::default() } else { Guards::of(module, &flow) };
        if guards.is_empty() { hazards } else { self.follow_paths(module, &flow, &guards) }
    }

    fn follow_paths(
        &mut self,
        module: &'m Module,
        flow: &Flow<'_>,
        guards: &Guards,
    ) -> Vec<Hazard<'m>> {
        let mut work_left = MAX_WORK * flow.instruction_count() + FREE_WORK;
        // Facts only grow, so a hazard that an early visit sees is real. The last sees the most.
        let mut hazards = BTreeMap::new();
        self.hazards.clear();
        let carry = |edge: Edge<'_>, from: &InFlight, to: &mut InFlight| match guards.along(edge) {
            (None, None) => to.join(from),
            (asked, given) => to.join(&from.through(asked, given)),
        };
        flow.forward_along(carry, |block, in_flight| {
            (self.sieve, self.guard) = (Sieve::of(in_flight), guards.within(block));
            instructions_in(module, flow, block).for_each(|(_, it)| _ = self.step(it, in_flight));
            if !self.hazards.is_empty() {
                hazards.insert(block.index(), std::mem::take(&mut self.hazards));
            }
            work_left = work_left.saturating_sub(block.instructions().len() + in_flight.len());
            // The targets of an indirect branch are a guess.
            if work_left == 0 || block.successors().any(|edge| edge.kind == EdgeKind::Indirect) {
                in_flight.clear();
            }
        });
        hazards.into_values().flatten().collect()
    }

    /// Moves past `instruction`, and tells where control goes.
    #[inline]
    fn step(&mut self, instruction: Instruction<'m>, in_flight: &mut InFlight) -> Control {
        use Encoding::{Sop2, Sopc, Sopk, Sopp, Vinterp};
        let Some(form) = instruction.form() else { return Control::Next };
        let encoding = form.encoding();
        if !in_flight.is_empty() {
            if matches!(encoding, Sopp | Sopk | Vinterp) {
                self.wait(instruction, in_flight);
            }
            let mut may_clash = in_flight.has_special() && form.implicit_reads != 0;
            instruction.for_each_named_register(|_, it| may_clash |= self.sieve.may_hold(it));
            if may_clash {
                self.find_hazards(instruction, form, in_flight);
            }
            if self.ends_tracking(instruction, form) {
                in_flight.clear();
            }
        }
        if !encoding.is_vector_alu() && !matches!(encoding, Sop2 | Sopc | Sopk | Sopp) {
            instruction.counters().for_each(|it| self.issue(instruction, form, it, in_flight));
        }
        form.control()
    }

    #[inline]
    fn ends_tracking(&self, instruction: Instruction<'m>, form: &Form) -> bool {
        match form.encoding() {
            // A function waits for everything before it starts.
            _ if form.control() == Control::Call => true,
            // What follows a trap is often another path's code.
            Encoding::Sopp => instruction.mnemonic() == "s_trap",
            // Mesa lets an `else` use registers that the `then` is still loading in its own lanes.
            Encoding::Sop1 | Encoding::Sop2 if self.is_mesa => {
                let inverts = ["s_andn2", "s_and_not1", "s_xor"]
                    .map(|it| instruction.mnemonic().starts_with(it));
                inverts.contains(&true) && instruction.writes().any(is_exec)
            }
            _ => false,
        }
    }

    fn wait(&mut self, instruction: Instruction<'m>, in_flight: &mut InFlight) {
        // The fields of a plain number lie elsewhere on each generation.
        let is_unreadable = self.generation.is_none()
            && instruction.mnemonic() == "s_waitcnt"
            && instruction.operands().any(|it| it.integer().is_some());
        if is_unreadable {
            in_flight.clear();
        }
        let before = in_flight.len();
        instruction.waits().for_each(|(counter, count)| in_flight.wait(counter, count));
        if in_flight.len() < before {
            self.sieve = Sieve::of(in_flight);
        }
    }

    fn issue(
        &mut self,
        instruction: Instruction<'m>,
        form: &Form,
        counter: Counter,
        in_flight: &mut InFlight,
    ) {
        let is_ordered = self.is_ordered(form);
        if is_ordered {
            in_flight.count_later(counter, self.capacity(counter));
        }
        // gfx8 has no other way to global memory, and a flat load from there is done with `vmcnt`.
        let may_be_gfx8 = self.generation.is_none_or(|it| it == Generation::Gfx8);
        if may_be_gfx8 && (form.encoding(), counter) == (Encoding::Flat, Counter::Lgkm) {
            return;
        }
        let statement = instruction.index() as u32;
        instruction.writes().filter_map(Units::of).for_each(|units| {
            in_flight.add(Pending {
                units,
                counter,
                is_ordered,
                later: 0,
                statement,
                guard: self.guard,
            });
            self.sieve.insert(units);
        });
    }

    /// Whether instructions of this form finish in the order of their issue.
    fn is_ordered(&self, form: &Form) -> bool {
        match form.encoding() {
            Encoding::Smem | Encoding::Sop1 => false,
            Encoding::Flat => self.generation != Some(Generation::Gfx9),
            _ => true,
        }
    }

    /// The most that a counter holds. An instruction that would pass it waits for the oldest.
    fn capacity(&self, counter: Counter) -> u8 {
        match (counter, self.generation) {
            (Counter::Exp | Counter::Bvh, _) => 7,
            (Counter::Vm, None | Some(Generation::Gfx8)) => 15,
            (Counter::Lgkm, None | Some(Generation::Gfx8 | Generation::Gfx9)) => 15,
            _ => 63,
        }
    }

    #[inline(never)]
    fn find_hazards(&mut self, user: Instruction<'m>, form: &Form, in_flight: &mut InFlight) {
        let raises = |counter| user.counters().any(|it| it == counter);
        for RegisterUse { register, access, operand } in user.register_uses() {
            // A load of 16 bits keeps the other half, but it does not look at it.
            let is_merge = access.writes() && !form.stores() && user.counters().next().is_some();
            let is_read = access.reads() && !is_merge;
            let queues_behind =
                |load: &Pending| load.is_ordered && self.is_ordered(form) && raises(load.counter);
            let clashes =
                in_flight.loads_into(register).filter(|load| is_read || !queues_behind(load));
            let clashes: Vec<_> = clashes.collect();
            // Going on as if the wait were there keeps one fault to one warning.
            clashes.iter().for_each(|load| in_flight.wait(load.counter, load.needed()));
            if let Some(load) = clashes.into_iter().min_by_key(|it| (it.needed(), it.statement)) {
                let span = operand.map_or(user.span(), |it| it.span());
                self.add(Hazard { user, register, span, is_read, load });
            }
        }
        self.sieve = Sieve::of(in_flight);
    }

    fn add(&mut self, hazard: Hazard<'m>) {
        match self.hazards.last_mut() {
            Some(last)
                if last.user.index() == hazard.user.index()
                    && last.load.counter == hazard.load.counter =>
            {
                *last = hazard
            }
            _ => self.hazards.push(hazard),
        }
    }
}

impl Hazard<'_> {
    fn diagnose(self, module: &Module) -> Diagnostic {
        let Self { user, register, span, is_read, load } = self;
        let loader = Instruction::new(module, load.statement);
        let (verb, mnemonic) =
            (if is_read { "read" } else { "overwritten" }, quoted(loader.mnemonic()));
        let message = format!("`{register}` is {verb} before a wait covers its {mnemonic}");
        let (counter, count) = (load.counter, load.needed());
        let wait = match counter {
            Counter::Vm | Counter::Lgkm | Counter::Exp => format!("s_waitcnt {counter}({count})"),
            _ => format!("s_wait_{counter} {count}"),
        };
        let why = if load.is_ordered {
            ""
        } else {
            "; such loads finish in any order, so only 0 will do"
        };
        let warning =
            Diagnostic::new(MISSING_WAIT, span, message).with_label(format!("{verb} here"));
        user.locate(warning.with_help(format!("add `{wait}` before it{why}")))
            .with_related(loader.span(), "this may not have finished")
    }
}
