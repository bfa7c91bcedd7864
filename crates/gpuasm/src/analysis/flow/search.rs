//! The depth-first search that dominators and loops are both read from.

use super::lists::Lists;

/// Stands for no block or no loop in a dense table.
pub(super) const NONE: u32 = u32::MAX;

/// A depth-first forest. The first tree is the entry's, and the others hold dead code.
#[derive(Clone, Debug, Default)]
pub(super) struct Search {
    pub(super) nodes: Vec<Node>,
    pub(super) preorder: Vec<u32>,
    pub(super) postorder: Vec<u32>,
    pub(super) has_cycle: bool,
    /// The edges that close no cycle, each under the deepest ancestor that its ends share.
    pub(super) forward_edges: Vec<(u32, (u32, u32))>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    /// Its place in [`Search::preorder`].
    pub(super) number: u32,
    /// The place there after its descendants.
    end: u32,
    pub(super) parent: u32,
}

/// The blocks from a root down, each with the edges that it has left to try.
type Path<'s> = Vec<(u32, std::slice::Iter<'s, u32>)>;

impl Search {
    pub(super) fn new(blocks: usize, successors: &Lists<u32>) -> Self {
        let mut search = Self {
            nodes: vec![Node { number: NONE, end: NONE, parent: NONE }; blocks],
            preorder: Vec::with_capacity(blocks),
            postorder: Vec::with_capacity(blocks),
            ..Self::default()
        };
        let mut path = Path::new();
        for root in 0..blocks as u32 {
            if search.nodes[root as usize].number == NONE {
                path.push((search.enter(root), successors.of(root).iter()));
                search.explore(&mut path, successors);
            }
        }
        search
    }

    /// Whether `block` is `ancestor` or lies below it, which means that there is a path to it.
    #[inline]
    pub(super) fn is_below(&self, block: u32, ancestor: u32) -> bool {
        let Node { number, end, .. } = self.nodes[ancestor as usize];
        (number..end).contains(&self.number(block))
    }

    #[inline]
    pub(super) fn number(&self, block: u32) -> u32 {
        self.nodes[block as usize].number
    }

    /// How many blocks the entry reaches. They come first in both orders.
    pub(super) fn reachable(&self) -> usize {
        self.nodes.first().map_or(0, |entry| entry.end as usize)
    }

    #[inline]
    pub(super) fn is_reachable(&self, block: u32) -> bool {
        self.is_below(block, 0)
    }

    fn explore<'s>(&mut self, path: &mut Path<'s>, successors: &'s Lists<u32>) {
        while let Some((from, rest)) = path.last_mut() {
            let from = *from;
            // Taking the branch before the next block keeps reverse postorder near source order.
            let Some(&to) = rest.next_back() else {
                self.nodes[from as usize].end = self.preorder.len() as u32;
                self.postorder.push(from);
                path.pop();
                continue;
            };
            match self.nodes[to as usize] {
                Node { number: NONE, .. } => {
                    self.nodes[to as usize].parent = from;
                    self.forward_edges.push((from, (from, to)));
                    path.push((self.enter(to), successors.of(to).iter()));
                }
                Node { end: NONE, .. } => self.has_cycle = true,
                Node { number, .. } if number > self.number(from) => {
                    self.forward_edges.push((from, (from, to)));
                }
                Node { number, .. } => {
                    let shared = &path[..path.partition_point(|it| self.number(it.0) <= number)];
                    self.forward_edges.extend(shared.last().map(|(on, _)| (*on, (from, to))));
                }
            }
        }
    }

    fn enter(&mut self, block: u32) -> u32 {
        self.nodes[block as usize].number = self.preorder.len() as u32;
        self.preorder.push(block);
        block
    }
}
