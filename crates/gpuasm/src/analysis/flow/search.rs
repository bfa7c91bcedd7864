//! The depth-first search that dominators and loops are both read from.

use super::graph::Successors;

/// Stands for no block or no loop in a dense table.
pub(super) const NONE: u32 = u32::MAX;

/// A depth-first forest. The first tree is the entry's, and the others hold dead code.
#[derive(Clone, Debug, Default)]
pub(super) struct Search {
    pub(super) preorder: Vec<u32>,
    pub(super) postorder: Vec<u32>,
    /// Each block's place in `preorder`.
    pub(super) number: Vec<u32>,
    /// The place in `preorder` after each block's descendants.
    end: Vec<u32>,
    pub(super) parent: Vec<u32>,
    /// How many blocks the entry reaches. They come first in both orders.
    pub(super) reachable: usize,
    /// The edges that close no cycle, each under the deepest ancestor that its ends share.
    pub(super) forward_edges: Vec<(u32, (u32, u32))>,
}

impl Search {
    pub(super) fn new(blocks: usize, successors: &Successors) -> Self {
        let mut search = Self {
            preorder: Vec::with_capacity(blocks),
            postorder: Vec::with_capacity(blocks),
            number: vec![NONE; blocks],
            end: vec![NONE; blocks],
            parent: vec![NONE; blocks],
            reachable: 0,
            forward_edges: Vec::with_capacity(2 * blocks),
        };
        for root in 0..blocks as u32 {
            if search.number[root as usize] == NONE {
                search.explore(root, successors);
            }
        }
        search.reachable = search.end.first().map_or(0, |&end| end as usize);
        search
    }

    /// Whether `block` is `ancestor` or lies below it, which means that there is a path to it.
    #[inline]
    pub(super) fn is_below(&self, block: u32, ancestor: u32) -> bool {
        let subtree = self.number[ancestor as usize]..self.end[ancestor as usize];
        subtree.contains(&self.number[block as usize])
    }

    #[inline]
    pub(super) fn is_reachable(&self, block: u32) -> bool {
        (self.number[block as usize] as usize) < self.reachable
    }

    fn explore(&mut self, root: u32, successors: &Successors) {
        let mut path = vec![(self.enter(root), successors.of(root).iter())];
        while let Some((from, rest)) = path.last_mut() {
            let from = *from;
            // Taking the branch before the next block keeps reverse postorder near source order.
            let Some(&(to, _)) = rest.next_back() else {
                self.end[from as usize] = self.preorder.len() as u32;
                self.postorder.push(from);
                path.pop();
                continue;
            };
            let number = self.number[to as usize];
            if number == NONE {
                self.parent[to as usize] = from;
                self.forward_edges.push((from, (from, to)));
                path.push((self.enter(to), successors.of(to).iter()));
            } else if self.end[to as usize] != NONE {
                let shared = path.partition_point(|(on, _)| self.number[*on as usize] <= number);
                self.forward_edges.extend(path[..shared].last().map(|(on, _)| (*on, (from, to))));
            }
        }
    }

    fn enter(&mut self, block: u32) -> u32 {
        self.number[block as usize] = self.preorder.len() as u32;
        self.preorder.push(block);
        block
    }
}
