//! Tells [`crate::flow`] where PTX branches and what it does with its registers.

mod branches;
mod registers;
mod slots;
mod unwritten;

use std::cell::LazyCell;

pub(super) use unwritten::Watch;

use super::call_graph::{Calls, call_graph, defined};
use super::{Function, Module, Statement};
use crate::analysis::flow::{CallGraph, Caller, Flow, Liveness};

impl<'m> Function<'m> {
    /// Its basic blocks and loops.
    pub fn flow(self) -> Flow<'m> {
        branches::flow(self, &self.names())
    }

    /// The liveness of the registers that it declares, given its own `flow`. It is `None` past the
    /// limit on the work.
    pub fn liveness(self, flow: &Flow<'_>) -> Option<Liveness<'m>> {
        Liveness::new(flow, registers::usage(self, &self.names()))
    }

    /// Its [`flow`](Self::flow) and [`liveness`](Self::liveness), in less time than the two calls.
    pub fn flow_and_liveness(self) -> (Flow<'m>, Option<Liveness<'m>>) {
        let names = self.names();
        let flow = branches::flow(self, &names);
        let liveness = Liveness::new(&flow, registers::usage(self, &names));
        (flow, liveness)
    }

    #[inline]
    pub(crate) fn instruction(self, flow: &Flow<'_>, position: usize) -> Statement<'m> {
        Statement { index: flow.statement_index(position) as u32, ..self.statement() }
    }
}

impl Module {
    /// Which of its functions call which.
    pub fn call_graph(&self) -> CallGraph<'_> {
        let (Calls { nodes, graph }, defined) = (call_graph(self), LazyCell::new(|| defined(self)));
        let callers = self.functions().zip(nodes).map(|(it, node)| {
            Caller::new(it.name().as_str(), it.kind(), &node.calls, |it| defined.contains_key(it))
        });
        CallGraph::new(callers.collect(), graph)
    }
}
