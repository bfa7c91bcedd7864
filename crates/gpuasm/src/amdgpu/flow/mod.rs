//! Tells [`crate::flow`] where AMDGPU code branches and what it does with its registers.

mod branches;
mod in_flight;
mod masks;
mod registers;
mod waits;

use hashbrown::HashMap;
use petgraph::graph::DiGraph;
pub(super) use waits::missing_waits;

use super::{Function, Instruction, Module, summary};
use crate::flow::{Block, CallGraph, Flow, Liveness};

impl<'m> Function<'m> {
    /// Its basic blocks and loops. Each half of a dual issue has a position of its own.
    pub fn flow(self) -> Flow<'m> {
        branches::flow(self)
    }

    /// The liveness of its VGPRs, AGPRs and SGPRs, given its own `flow`. It is `None` past the
    /// limit on the work.
    pub fn liveness(self, flow: &Flow<'_>) -> Option<Liveness<'m>> {
        let mut usage = registers::usage(self);
        usage.mask_depths = masks::depths(self.module(), flow);
        Liveness::new(flow, usage)
    }
}

impl Module {
    /// Which of its functions call which. A call through registers is followed back to the symbol
    /// that they were loaded from.
    pub fn call_graph(&self) -> CallGraph<'_> {
        let mut edges = DiGraph::new();
        let nodes: Vec<_> = self.functions().map(|it| (it.name(), edges.add_node(()))).collect();
        let defined: HashMap<_, _> = nodes.iter().copied().collect();
        let calls: Vec<_> = self.functions().map(|it| (it.into(), summary::callees(it))).collect();
        for (&(_, caller), (_, callees)) in nodes.iter().zip(&calls) {
            for &callee in callees.iter().filter_map(|&name| defined.get(name?)) {
                edges.add_edge(caller, callee, ());
            }
        }
        CallGraph::new(calls.into_iter(), edges, |name| defined.contains_key(name))
    }
}

/// The instructions of `block` with their positions.
fn instructions_in<'m>(
    module: &'m Module,
    flow: &Flow<'_>,
    block: Block<'_>,
) -> impl Iterator<Item = (usize, Instruction<'m>)> {
    block
        .instructions()
        .map(move |at| (at, Instruction::new(module, flow.statement_index(at) as u32)))
}
