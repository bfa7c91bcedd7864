//! Tells [`crate::flow`] where PTX branches and what it does with its registers.

mod branches;
mod registers;
mod slots;
mod unwritten;

use std::cell::LazyCell;

use slots::Slots;
pub(super) use unwritten::Watch;

use super::call_graph::{Calls, call_graph, defined};
use super::{Function, Module, Names, Statement};
use crate::analysis::flow::{CallGraph, Caller, Flow, Liveness, Usage};

/// Keeps its tables from one function to the next.
#[derive(Default)]
pub(crate) struct Analyser<'m> {
    names: Option<Names<'m>>,
    ids: Slots<u32>,
    usage: Usage<'m>,
}

impl<'m> Analyser<'m> {
    pub(crate) fn flow_and_liveness(
        &mut self,
        function: Function<'m>,
    ) -> (Flow<'m>, Option<Liveness<'m>>) {
        let module = function.statement().module();
        let names = self.names.get_or_insert_with(|| Names::outside_functions(module));
        names.enter(function);
        let flow = branches::flow(function, names);
        registers::list(function, names, &mut self.ids, &mut self.usage);
        let liveness = Liveness::new(&flow, &mut self.usage);
        (flow, liveness)
    }
}

impl<'m> Function<'m> {
    /// Its basic blocks and loops.
    pub fn flow(self) -> Flow<'m> {
        branches::flow(self, &self.names())
    }

    /// The liveness of the registers that it declares, given its own `flow`. It is `None` past the
    /// limit on the work.
    pub fn liveness(self, flow: &Flow<'_>) -> Option<Liveness<'m>> {
        let usage = &mut Usage::default();
        registers::list(self, &self.names(), &mut Slots::default(), usage);
        Liveness::new(flow, usage)
    }

    /// Its [`flow`](Self::flow) and [`liveness`](Self::liveness), in less time than the two calls.
    pub fn flow_and_liveness(self) -> (Flow<'m>, Option<Liveness<'m>>) {
        Analyser::default().flow_and_liveness(self)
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
