//! Gathers the facts about a module that `info` shows.

pub(super) mod layout;
mod memory;

use memory::Memory;

use super::ast::opcode_of;
use super::call_graph::{Calls, call_graph};
use super::isa::mix_group;
use super::{Function, FunctionDirective, Module, StateSpace, Variable};
use crate::summary::{Counts, FunctionSummary, Isa, LaunchBounds, ModuleSummary, VariableSummary};

/// The callee that indirect calls are counted under.
const INDIRECT: &str = "(indirect)";

impl Module {
    /// Its variables, and the parameters, resources and instruction counts of its functions.
    ///
    /// ```
    /// let module = gpuasm::ptx::Module::parse(".entry k(.param .u8 a, .param .u64 b) { ret; }");
    /// assert_eq!(module.summary().functions[0].parameters.as_ref().unwrap()[1].offset, Some(8));
    /// ```
    pub fn summary(&self) -> ModuleSummary {
        let mut summariser = Summariser::new(self);
        ModuleSummary {
            isa: Isa::Ptx,
            target: self.target().map(|target| target.to_string()),
            version: self.version().map(|version| version.to_string()),
            variables: self.variables().map(variable).collect(),
            functions: (0..summariser.functions.len()).map(|it| summariser.function(it)).collect(),
        }
    }
}

/// Summarises the functions of a module, each when it is asked for.
pub(super) struct Summariser<'m> {
    functions: Vec<Function<'m>>,
    calls: Calls<'m>,
    memory: Memory<'m>,
    tally: Tally<'m>,
}

impl<'m> Summariser<'m> {
    pub(super) fn new(module: &'m Module) -> Self {
        let (calls, tally) = (call_graph(module), Tally::new(module));
        let has_alloca = tally.opcodes.contains(&"alloca");
        let grows_stack = |function: Function| {
            has_alloca && function.instructions().any(|it| it.opcode() == "alloca")
        };
        let memory = Memory::of(&calls, grows_stack);
        Self { functions: module.functions().collect(), calls, memory, tally }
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
            parameters: Some(layout::parameters(function, function.statement().module().target())),
            resources: self.memory.resources(index),
            launch_bounds: launch_bounds(function),
            virtual_registers: virtual_registers(function),
            calls: calls.iter().map(|callee| (callee.unwrap_or(INDIRECT), 1)).collect(),
            opcodes,
            mix,
        }
    }
}

/// Counts instructions by mnemonic, so that each spelling is looked at once.
struct Tally<'m> {
    opcodes: Vec<&'m str>,
    groups: Vec<String>,
    counts: Vec<u64>,
    /// The mnemonics that have a count.
    seen: Vec<usize>,
}

impl<'m> Tally<'m> {
    fn new(module: &'m Module) -> Self {
        Self {
            opcodes: module.mnemonics().map(opcode_of).collect(),
            groups: module.mnemonics().map(mix_group).collect(),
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
        let by_opcode = seen.iter().map(|&id| (opcodes[id], counts[id])).collect();
        let mix = seen.drain(..).map(|id| (groups[id].as_str(), std::mem::take(&mut counts[id])));
        (by_opcode, mix.collect())
    }
}

fn variable(variable: Variable) -> VariableSummary {
    let range = variable.count().map(|count| format!("<{count}>")).unwrap_or_default();
    VariableSummary {
        name: variable.name().to_string() + &range,
        space: variable.space().name().trim_start_matches('.').to_owned(),
        size: layout::packed_size([variable]),
        align: variable.align().map(u64::from),
    }
}

fn virtual_registers(function: Function) -> Counts {
    let registers = function.variables().filter(|variable| variable.space() == StateSpace::Reg);
    let count = |register: Variable| {
        u64::from(register.count().unwrap_or(1))
            * u64::from(register.vector().map_or(1, |size| size.lanes()))
    };
    registers.map(|register| (&register.ty().name()[1..], count(register))).collect()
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
