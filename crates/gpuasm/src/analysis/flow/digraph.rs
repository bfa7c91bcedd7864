//! A directed graph with its cycles, which serves blocks and calls alike.

use super::lists::Lists;
use super::loops::Nest;
use super::search::Search;

#[derive(Clone, Debug)]
pub(crate) struct Digraph {
    pub(crate) successors: Lists<u32>,
    pub(super) predecessors: Lists<u32>,
    pub(super) search: Search,
    pub(super) nest: Nest,
}

impl Digraph {
    /// Each node's neighbours keep the order of `edges`.
    pub(crate) fn new(nodes: usize, edges: &[(u32, u32)]) -> Self {
        let successors = Lists::group(nodes, edges.iter().copied());
        let predecessors = Lists::group(nodes, edges.iter().map(|&(from, to)| (to, from)));
        let search = Search::new(nodes, &successors);
        let nest = Nest::new(&search, &predecessors);
        Self { successors, predecessors, search, nest }
    }

    /// The sets of nodes that all have paths to each other, each after those that it leads to.
    pub(crate) fn components(&self) -> impl Iterator<Item = &[u32]> {
        let start = |node: &u32| self.nest.earliest_reach(*node);
        self.nest.order.chunk_by(move |one, next| start(one) == start(next)).rev()
    }

    pub(super) fn is_on_cycle(&self, node: u32) -> bool {
        self.nest.loop_around(node).is_some()
    }
}
