//! Which functions of a module call which.

use petgraph::Direction::{self, Incoming, Outgoing};
use petgraph::graph::{DiGraph, NodeIndex};

use crate::Function;

/// The calls among the functions that a module defines, which it refers to by their places in
/// [`functions`](Self::functions).
///
/// ```
/// let module = gpuasm::ptx::Module::parse(
///     ".extern .func report();
///      .func walk() { call walk; call report; }
///      .entry start() { call walk; }",
/// );
/// let graph = module.call_graph();
/// assert_eq!(graph.callers(0), [0, 1]);
/// assert!(graph.is_recursive(0) && !graph.is_recursive(1));
/// assert_eq!(graph.external_callees(0), ["report"]);
/// ```
#[derive(Clone, Debug)]
pub struct CallGraph<'m> {
    functions: Vec<Function<'m>>,
    /// The nodes after the functions each join indirect calls to all that they may reach.
    edges: DiGraph<(), ()>,
    facts: Vec<Calls<'m>>,
}

#[derive(Clone, Debug, Default)]
struct Calls<'m> {
    external: Vec<&'m str>,
    has_indirect: bool,
    is_recursive: bool,
}

impl<'m> CallGraph<'m> {
    /// Each function comes with its callees as written, where `None` is an indirect call.
    pub(crate) fn new(
        functions: impl Iterator<Item = (Function<'m>, Vec<Option<&'m str>>)>,
        edges: DiGraph<(), ()>,
        is_defined: impl Fn(&str) -> bool,
    ) -> Self {
        let describe = |(function, callees): (_, Vec<Option<&'m str>>)| {
            let mut external: Vec<_> = callees.iter().flatten().copied().collect();
            external.sort_unstable();
            external.dedup();
            external.retain(|name| !is_defined(name));
            (
                function,
                Calls { external, has_indirect: callees.contains(&None), is_recursive: false },
            )
        };
        let (functions, mut facts): (Vec<_>, Vec<_>) = functions.map(describe).unzip();
        for cycle in petgraph::algo::kosaraju_scc(&edges) {
            let is_recursive = cycle.len() > 1 || edges.contains_edge(cycle[0], cycle[0]);
            for node in cycle.iter().filter(|node| node.index() < functions.len()) {
                facts[node.index()].is_recursive = is_recursive;
            }
        }
        Self { functions, edges, facts }
    }

    /// The functions, in source order.
    pub fn functions(&self) -> &[Function<'m>] {
        &self.functions
    }

    /// The functions that `caller` may call, in source order. In PTX, an indirect call may reach
    /// the functions in its list or table, or any of its prototype's shape whose address is taken.
    pub fn callees(&self, caller: usize) -> Vec<usize> {
        self.neighbours(caller, Outgoing)
    }

    /// The functions that may call `callee`, in source order.
    pub fn callers(&self, callee: usize) -> Vec<usize> {
        self.neighbours(callee, Incoming)
    }

    /// The names that `caller` calls and the module does not define, sorted.
    pub fn external_callees(&self, caller: usize) -> &[&'m str] {
        &self.facts[caller].external
    }

    /// Whether `caller` calls through a pointer, and so may reach more than its known callees.
    pub fn has_indirect_calls(&self, caller: usize) -> bool {
        self.facts[caller].has_indirect
    }

    /// Whether a chain of calls may lead from `function` back to it.
    pub fn is_recursive(&self, function: usize) -> bool {
        self.facts[function].is_recursive
    }

    fn neighbours(&self, function: usize, direction: Direction) -> Vec<usize> {
        let distinct = |nodes: &[usize]| {
            let beside = |&node| self.edges.neighbors_directed(NodeIndex::new(node), direction);
            let mut found: Vec<_> = nodes.iter().flat_map(beside).map(NodeIndex::index).collect();
            found.sort_unstable();
            found.dedup();
            found
        };
        let mut found = distinct(&[function]);
        let joints = found.split_off(found.partition_point(|&node| node < self.functions.len()));
        found.extend(distinct(&joints));
        found.sort_unstable();
        found.dedup();
        found
    }
}
