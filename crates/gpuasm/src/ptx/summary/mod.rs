//! Gathers the facts about a module that `info` shows.

pub(super) mod layout;
mod memory;

use memory::Memory;

use super::ast::opcode_of;
use super::call_graph::{Calls, call_graph};
use super::isa::mix_group;
use super::{Function, FunctionDirective, Module, ScalarType, StateSpace, Target, Variable};
use crate::summary::{
    Counts, FunctionSummary, Isa, LaunchBounds, ModuleSummary, VariableSummary, Vocabulary,
};

impl Module {
    /// Its variables, and the parameters, resources and instruction counts of its functions.
    ///
    /// ```
    /// let module = gpuasm::ptx::Module::parse(".entry k(.param .u8 a, .param .u64 b) { ret; }");
    /// assert_eq!(module.summary().functions[0].parameters.as_ref().unwrap()[1].offset, Some(8));
    /// ```
    pub fn summary(&self) -> ModuleSummary {
        let (summary, functions) = self.summary_in_parts();
        ModuleSummary { functions: functions.collect(), ..summary }
    }

    pub(crate) fn summary_in_parts(
        &self,
    ) -> (ModuleSummary, impl Iterator<Item = FunctionSummary>) {
        let mut summariser = Summariser::new(self);
        let summary = ModuleSummary {
            isa: Isa::Ptx,
            target: self.target().map(|target| target.to_string()),
            version: self.version().map(|version| version.to_string()),
            variables: self.variables().map(variable).collect(),
            functions: Vec::new(),
        };
        (summary, (0..summariser.functions.len()).map(move |it| summariser.function(it)))
    }
}

/// Summarises the functions of a module, each when it is asked for.
pub(super) struct Summariser<'m> {
    functions: Vec<Function<'m>>,
    calls: Calls<'m>,
    memory: Memory<'m>,
    tally: Tally,
    register_types: Vocabulary,
    target: Option<Target>,
}

impl<'m> Summariser<'m> {
    pub(super) fn new(module: &'m Module) -> Self {
        let (calls, tally) = (call_graph(module), Tally::new(module));
        let has_alloca = module.mnemonics().any(|it| opcode_of(it) == "alloca");
        let grows_stack = |function: Function| {
            has_alloca && function.instructions().any(|it| it.opcode() == "alloca")
        };
        let memory = Memory::of(&calls, grows_stack);
        let register_types = Vocabulary::new(ScalarType::ALL.iter().map(|ty| &ty.name()[1..]));
        let (functions, target) = (module.functions().collect(), module.target());
        Self { functions, calls, memory, tally, register_types, target }
    }

    /// The function at this place among those that the module defines.
    pub(super) fn function(&mut self, index: usize) -> FunctionSummary {
        let (function, calls) = (self.functions[index], &self.calls.nodes[index].calls);
        let (opcodes, mix) = self.tally.instructions(function);
        FunctionSummary {
            name: function.name().as_str().to_owned(),
            kind: function.kind(),
            instructions: Some(opcodes.total()),
            code_bytes: None,
            parameters: Some(layout::parameters(function, self.target)),
            resources: self.memory.resources(index),
            launch_bounds: launch_bounds(function),
            virtual_registers: self.register_types.count(virtual_registers(function)),
            calls: Counts::of_calls(calls),
            opcodes,
            mix,
        }
    }
}

/// Counts instructions by mnemonic, so that each spelling is looked at once.
struct Tally {
    opcodes: Vocabulary,
    groups: Vocabulary,
    counts: Vec<u64>,
    /// The mnemonics that have a count.
    seen: Vec<usize>,
}

impl Tally {
    fn new(module: &Module) -> Self {
        let groups: Vec<_> = module.mnemonics().map(mix_group).collect();
        Self {
            opcodes: Vocabulary::new(module.mnemonics().map(opcode_of)),
            groups: Vocabulary::new(groups.iter().map(String::as_str)),
            counts: vec![0; module.mnemonics().len()],
            seen: Vec::new(),
        }
    }

    /// Its instructions by opcode and by group.
    fn instructions(&mut self, function: Function) -> (Counts, Counts) {
        let Self { opcodes, groups, counts, seen } = self;
        for id in function.instructions().map(|instruction| instruction.mnemonic_id().index()) {
            if counts[id] == 0 {
                seen.push(id);
            }
            counts[id] += 1;
        }
        let by_opcode = opcodes.count(seen.iter().map(|&id| (id, counts[id])));
        (by_opcode, groups.count(seen.drain(..).map(|id| (id, std::mem::take(&mut counts[id])))))
    }
}

fn variable(variable: Variable) -> VariableSummary {
    let range = variable.count().map_or_default(|count| format!("<{count}>"));
    VariableSummary {
        name: variable.name().to_string() + &range,
        space: variable.space().name().trim_start_matches('.').to_owned(),
        size: layout::packed_size([variable]),
        align: variable.align().map(u64::from),
    }
}

/// Each declaration's type, by its number, and how many registers it declares.
fn virtual_registers(function: Function) -> impl Iterator<Item = (usize, u64)> {
    let registers = function.variables().filter(|variable| variable.space() == StateSpace::Reg);
    let count = |register: Variable| {
        u64::from(register.count().unwrap_or(1))
            * u64::from(register.vector().map_or(1, |size| size.lanes()))
    };
    registers.map(move |register| (register.ty() as usize, count(register)))
}

fn launch_bounds(function: Function) -> LaunchBounds {
    let mut bounds = LaunchBounds::default();
    for (directive, _) in function.signature().directives() {
        match directive {
            FunctionDirective::MaxThreads(extents) => {
                bounds.max_threads = extents.into_iter().try_fold(1, u64::checked_mul)
            }
            FunctionDirective::RequiredBlock(extents) => bounds.required_block = Some(extents),
            FunctionDirective::MinBlocks(count) => bounds.min_blocks = Some(count),
            FunctionDirective::MaxRegisters(count) => bounds.max_registers = Some(count),
            FunctionDirective::RequiredCluster(extents) => bounds.required_cluster = Some(extents),
            FunctionDirective::MaxClusterBlocks(count) => bounds.max_cluster_blocks = Some(count),
            _ => {}
        }
    }
    bounds
}
