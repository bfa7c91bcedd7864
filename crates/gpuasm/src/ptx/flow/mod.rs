//! Tells [`crate::flow`] where PTX branches and what it does with its registers.

mod branches;
mod registers;
mod slots;
mod unwritten;

use hashbrown::HashSet;
pub(super) use unwritten::Watch;

use super::call_graph::call_graph;
use super::{Directive, Function, Module};
use crate::flow::{CallGraph, Flow, Liveness};

impl<'m> Function<'m> {
    /// Its basic blocks and loops.
    pub fn flow(self) -> Flow<'m> {
        branches::flow(self, &self.names())
    }

    /// The liveness of the registers that it declares, given its own `flow`. It is `None` past the
    /// limit on the work.
    pub fn liveness(self, flow: &Flow<'_>) -> Option<Liveness<'m>> {
        Liveness::new(flow, registers::usage(self))
    }
}

impl Module {
    /// Which of its functions call which.
    pub fn call_graph(&self) -> CallGraph<'_> {
        let graph = call_graph(self);
        let aliases = self.statements().filter_map(|statement| {
            match statement.as_directive_named(".alias")? {
                Directive::Alias { alias, .. } => Some(alias),
                _ => None,
            }
        });
        let names = self.functions().map(Function::name).chain(aliases);
        let defined: HashSet<_> = names.map(|name| name.as_str()).collect();
        let nodes = graph.node_weights();
        let functions = nodes.filter_map(|node| Some((node.function?.into(), node.calls.clone())));
        CallGraph::new(functions, graph.map(|_, _| (), |_, _| ()), |name| defined.contains(name))
    }
}
