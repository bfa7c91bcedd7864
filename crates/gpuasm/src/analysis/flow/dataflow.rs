//! Carries facts along the edges until nothing changes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Block, Flow};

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
    pub(crate) fn forward<F: Facts>(&self, mut transfer: impl FnMut(Block<'_>, &mut F)) -> Vec<F> {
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
            for to in block.successors().map(|edge| edge.to) {
                if at_start[to.index()].join(&facts) && !is_queued[to.index()] {
                    is_queued[to.index()] = true;
                    again.push(Reverse(to.place()));
                }
            }
        }
        at_start
    }
}
