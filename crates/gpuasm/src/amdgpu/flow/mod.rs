//! Tells [`crate::flow`] where AMDGPU code branches and what it does with its registers.

mod branches;
mod guards;
mod in_flight;
mod masks;
mod registers;
mod waits;

use hashbrown::HashMap;
use registers::Lister;
pub(super) use waits::missing_waits;

use super::{Function, Instruction, Module, summary};
use crate::analysis::flow::{Block, CallGraph, Caller, Digraph, Flow, Liveness};

/// Keeps its tables from one function to the next.
#[derive(Default)]
pub(crate) struct Analyser<'m>(Lister<'m>);

impl<'m> Analyser<'m> {
    pub(crate) fn flow_and_liveness(
        &mut self,
        function: Function<'m>,
    ) -> (Flow<'m>, Option<Liveness<'m>>) {
        let flow = function.flow();
        let liveness = registers::liveness(function, &flow, &mut self.0);
        (flow, liveness)
    }
}

impl<'m> Function<'m> {
    /// Its basic blocks and loops. Each half of a dual issue has a position of its own.
    pub fn flow(self) -> Flow<'m> {
        branches::flow(self)
    }

    /// The liveness of its VGPRs, AGPRs and SGPRs, given its own `flow`. It is `None` past the
    /// limit on the work.
    pub fn liveness(self, flow: &Flow<'_>) -> Option<Liveness<'m>> {
        registers::liveness(self, flow, &mut Lister::default())
    }

    /// Its [`flow`](Self::flow) and [`liveness`](Self::liveness).
    pub fn flow_and_liveness(self) -> (Flow<'m>, Option<Liveness<'m>>) {
        Analyser::default().flow_and_liveness(self)
    }

    #[inline]
    pub(crate) fn instruction(self, flow: &Flow<'_>, position: usize) -> Instruction<'m> {
        Instruction::new(self.module(), flow.statement_index(position) as u32)
    }
}

impl Module {
    /// Which of its functions call which. A call through registers is followed back to the symbol
    /// that they were loaded from.
    pub fn call_graph(&self) -> CallGraph<'_> {
        let defined: HashMap<_, _> = self.functions().map(Function::name).zip(0..).collect();
        let mut edges = Vec::new();
        let callers = (0..).zip(self.functions()).map(|(caller, it)| {
            let callees = summary::callees(it);
            edges.extend(callees.iter().filter_map(|&name| Some((caller, *defined.get(name?)?))));
            Caller::new(it.name(), it.kind(), &callees, |name| defined.contains_key(name))
        });
        CallGraph::new(callers.collect(), Digraph::new(self.functions().len(), &edges))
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
