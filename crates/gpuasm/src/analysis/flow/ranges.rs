//! Finds one register's live ranges by walking back from its reads to its writes.
//!
//! The walk costs only the blocks where the register is live, where sets of all registers for all
//! blocks would be quadratic. It carries the shallowest mask depth that it has passed. A write
//! that lies deeper than that misses some of the lanes that are read, so the walk goes on.

use super::{Block, Flow};

/// The work allowed on a function, in blocks visited: this many for each instruction…
const MAX_VISITS_PER_INSTRUCTION: usize = 256;
/// …and this many more.
const MAX_EXTRA_VISITS: usize = 1 << 24;

/// The mask depth of a register that nothing will read.
const DEAD: u8 = u8::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Read,
    /// It replaces the value in every active lane.
    Write,
    /// It may leave some or all of the old value.
    PartialWrite,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Access {
    pub(super) position: u32,
    pub(super) effect: Effect,
}

/// What the walk knows of a block.
#[derive(Clone, Copy)]
struct Visit {
    is_seen: bool,
    /// The depth at which the value is needed at its end.
    needed: u8,
    /// Which of the register's accesses lie in it.
    accesses: (u32, u32),
}

const UNSEEN: Visit = Visit { is_seen: false, needed: DEAD, accesses: (0, 0) };

pub(super) struct RangeFinder<'f> {
    flow: &'f Flow<'f>,
    block_of: Vec<u32>,
    visits: Vec<Visit>,
    seen: Vec<u32>,
    pending: Vec<u32>,
    ranges: Vec<(u32, u32)>,
    budget: usize,
}

impl<'f> RangeFinder<'f> {
    pub(super) fn new(flow: &'f Flow<'f>) -> Self {
        let mut block_of = Vec::with_capacity(flow.instruction_count());
        flow.blocks().for_each(|block| block_of.resize(block.instructions().end, block.id));
        Self {
            flow,
            budget: MAX_VISITS_PER_INSTRUCTION * block_of.len() + MAX_EXTRA_VISITS,
            block_of,
            visits: vec![UNSEEN; flow.blocks().len()],
            seen: Vec::new(),
            pending: Vec::new(),
            ranges: Vec::new(),
        }
    }

    /// The ascending, disjoint ranges of a register with these accesses.
    pub(super) fn find(
        &mut self,
        accesses: &[Access],
        is_input: bool,
        depths: &[u8],
    ) -> Option<&[(u32, u32)]> {
        // No path from a write leads to an earlier place, so there it has no value to keep.
        let floor = self.seed(accesses).min(if is_input { 0 } else { u32::MAX });
        self.ranges.clear();
        while let Some(id) = self.pending.pop() {
            self.budget = self.budget.checked_sub(1)?;
            let block = self.flow.at(id);
            if block.place() < floor {
                continue;
            }
            let is_first = !is_input && block.place() == floor && block.loop_depth() == 0;
            let needed = self.walk(block, accesses, depths, is_first);
            for &from in self.flow.predecessors.of(id) {
                if needed < self.visits[from as usize].needed {
                    self.reach(from).needed = needed;
                }
            }
        }
        self.seen.drain(..).for_each(|id| self.visits[id as usize] = UNSEEN);
        self.ranges.sort_unstable();
        self.ranges.dedup_by(|next, kept| {
            let touches = next.0 <= kept.1;
            if touches {
                kept.1 = kept.1.max(next.1);
            }
            touches
        });
        Some(&self.ranges)
    }

    /// Queues the blocks that have accesses, and gives the earliest place that a write reaches.
    fn seed(&mut self, accesses: &[Access]) -> u32 {
        let mut floor = u32::MAX;
        for (index, access) in (0..).zip(accesses) {
            let id = self.block_of[access.position as usize];
            if !self.visits[id as usize].is_seen {
                self.reach(id).accesses.0 = index;
            }
            self.visits[id as usize].accesses.1 = index + 1;
            if access.effect != Effect::Read {
                floor = floor.min(self.flow.at(id).earliest_reach());
            }
        }
        floor
    }

    fn reach(&mut self, id: u32) -> &mut Visit {
        let visit = &mut self.visits[id as usize];
        if !std::mem::replace(&mut visit.is_seen, true) {
            self.seen.push(id);
        }
        self.pending.push(id);
        visit
    }

    /// Adds the ranges in `block`, and gives the depth at which the value is needed at its start.
    /// With `is_first`, the register has no value before its first write in the block.
    fn walk(&mut self, block: Block<'_>, all: &[Access], depths: &[u8], is_first: bool) -> u8 {
        let Visit { mut needed, accesses: (first, last), .. } = self.visits[block.index()];
        let mut accesses = &all[first as usize..last as usize];
        let (mut start, mut end) = (block.instructions().start, block.instructions().end);
        if is_first && let Some(write) = accesses.iter().find(|it| it.effect != Effect::Read) {
            start = write.position as usize + 1;
            accesses = &accesses[accesses.partition_point(|it| it.position <= write.position)..];
        }
        for together in accesses.chunk_by(|a, b| a.position == b.position).rev() {
            let position = together[0].position as usize;
            let has = |effect| together.iter().any(|access| access.effect == effect);
            let depth = depths.get(position).copied().unwrap_or(0);
            needed = self.cover(position + 1, end, needed, depths);
            if has(Effect::Write) && depth <= needed {
                needed = DEAD;
            }
            if has(Effect::Read) {
                needed = needed.min(depth);
            }
            end = position + 1;
        }
        needed = self.cover(start, end, needed, depths);
        if is_first { DEAD } else { needed }
    }

    /// Carries the need for a value back from `end` to `start`.
    #[inline]
    fn cover(&mut self, start: usize, end: usize, needed: u8, depths: &[u8]) -> u8 {
        if needed == DEAD || start == end {
            return needed;
        }
        match self.ranges.last_mut() {
            Some((later, _)) if *later == end as u32 => *later = start as u32,
            _ => self.ranges.push((start as u32, end as u32)),
        }
        depths.get(start..end).unwrap_or_default().iter().copied().fold(needed, u8::min)
    }
}
