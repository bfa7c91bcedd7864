//! Carries facts along the edges until nothing changes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Block, Edge, Flow};

/// What may hold at a point. The default is that nothing does, and it can grow only so often.
pub(crate) trait Facts: Clone + Default {
    /// Adds what holds on another path, and tells whether that is anything new.
    fn join(&mut self, other: &Self) -> bool;
}

impl Facts for u64 {
    fn join(&mut self, other: &Self) -> bool {
        let before = *self;
        *self |= other;
        *self != before
    }
}

impl Flow<'_> {
    /// The facts at the start of each block. `transfer` turns them into those at its end, and
    /// sees every block at least once. Inner loops settle before what follows them is visited.
    pub(crate) fn forward<F: Facts>(&self, transfer: impl FnMut(Block<'_>, &mut F)) -> Vec<F> {
        self.forward_along(|_, from, to: &mut F| to.join(from), transfer)
    }

    /// As [`forward`](Self::forward), with `carry` in place of [`Facts::join`] on each edge.
    pub(crate) fn forward_along<F: Facts>(
        &self,
        carry: impl Fn(Edge<'_>, &F, &mut F) -> bool,
        mut transfer: impl FnMut(Block<'_>, &mut F),
    ) -> Vec<F> {
        let count = self.blocks().len();
        let mut at_start = vec![F::default(); count];
        let mut facts = F::default();
        let (mut again, mut is_queued) = (BinaryHeap::new(), vec![true; count]);
        let mut unseen = 0..count as u32;
        while let Some(place) = again.pop().map(|Reverse(place)| place).or_else(|| unseen.next()) {
            let block = self.at(self.graph.nest.order[place as usize]);
            is_queued[block.index()] = false;
            facts.clone_from(&at_start[block.index()]);
            transfer(block, &mut facts);
            for edge @ Edge { to, .. } in block.successors() {
                if carry(edge, &facts, &mut at_start[to.index()]) && !is_queued[to.index()] {
                    is_queued[to.index()] = true;
                    again.push(Reverse(to.place()));
                }
            }
        }
        at_start
    }
}
