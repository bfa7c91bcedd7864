//! Which functions of a module call which.

use std::ops::Range;

use super::{Digraph, Lists};
use crate::summary::FunctionKind;

/// The calls among the functions that a module defines, which it numbers in source order.
///
/// ```
/// let module = gpuasm::ptx::Module::parse(
///     ".extern .func report();
///      .func walk() { call walk; call report; }
///      .entry start() { call walk; }",
/// );
/// let graph = module.call_graph();
/// assert_eq!((graph.name(0), graph.callers(0)), ("walk", vec![0, 1]));
/// assert!(graph.is_recursive(0) && !graph.is_recursive(1));
/// assert_eq!(graph.external_callees(0), ["report"]);
/// ```
#[derive(Clone, Debug)]
pub struct CallGraph<'m> {
    callers: Vec<Caller<'m>>,
    /// The nodes after the functions each join indirect calls to all that they may reach.
    graph: Digraph,
}

#[derive(Clone, Debug)]
pub(crate) struct Caller<'m> {
    name: &'m str,
    kind: FunctionKind,
    external: Vec<&'m str>,
    has_indirect: bool,
}

impl<'m> Caller<'m> {
    /// `callees` are as written, where `None` is an indirect call.
    pub(crate) fn new(
        name: &'m str,
        kind: FunctionKind,
        callees: &[Option<&'m str>],
        is_defined: impl Fn(&str) -> bool,
    ) -> Self {
        let mut external: Vec<_> =
            callees.iter().flatten().copied().filter(|name| !is_defined(name)).collect();
        external.sort_unstable();
        external.dedup();
        Self { name, kind, external, has_indirect: callees.contains(&None) }
    }
}

impl<'m> CallGraph<'m> {
    pub(crate) fn new(callers: Vec<Caller<'m>>, graph: Digraph) -> Self {
        Self { callers, graph }
    }

    /// The numbers of the functions.
    pub fn functions(&self) -> Range<usize> {
        0..self.callers.len()
    }

    /// The symbol of `function`.
    pub fn name(&self, function: usize) -> &'m str {
        self.callers[function].name
    }

    /// Whether `function` is a kernel.
    pub fn kind(&self, function: usize) -> FunctionKind {
        self.callers[function].kind
    }

    /// The functions that `caller` may call, in source order. In PTX, an indirect call may reach
    /// the functions in its list or table, or any of its prototype's shape whose address is taken.
    pub fn callees(&self, caller: usize) -> Vec<usize> {
        self.neighbours(caller, &self.graph.successors)
    }

    /// The functions that may call `callee`, in source order.
    pub fn callers(&self, callee: usize) -> Vec<usize> {
        self.neighbours(callee, &self.graph.predecessors)
    }

    /// The names that `caller` calls and the module does not define, sorted.
    pub fn external_callees(&self, caller: usize) -> &[&'m str] {
        &self.callers[caller].external
    }

    /// Whether `caller` calls through a pointer, and so may reach more than its known callees.
    pub fn has_indirect_calls(&self, caller: usize) -> bool {
        self.callers[caller].has_indirect
    }

    /// Whether a chain of calls may lead from `function` back to it.
    pub fn is_recursive(&self, function: usize) -> bool {
        self.graph.is_on_cycle(function as u32)
    }

    fn neighbours(&self, function: usize, edges: &Lists<u32>) -> Vec<usize> {
        let distinct = |mut nodes: Vec<usize>| {
            nodes.sort_unstable();
            nodes.dedup();
            nodes
        };
        let beside = |node: usize| edges.of(node as u32).iter().map(|&it| it as usize);
        let mut found = distinct(beside(function).collect());
        let joints = found.split_off(found.partition_point(|&node| node < self.callers.len()));
        found.extend(joints.into_iter().flat_map(beside));
        distinct(found)
    }
}
