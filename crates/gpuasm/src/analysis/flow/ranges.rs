//! Finds live ranges by walking back from reads to writes, for 64 registers at a time.
//!
//! A walk costs only the blocks where one of them is live, where sets of all registers for all
//! blocks would be quadratic. It carries the shallowest mask depth that it has passed. A write
//! that lies deeper than that misses some of the lanes that are read, so the walk goes on.

use std::collections::BinaryHeap;
use std::ops::Range;

use super::search::NONE;
use super::{Block, Flow};

/// How many registers are followed together.
pub(super) const GROUP: usize = 64;

/// The work allowed on a function, in steps: this many for each instruction and access…
const MAX_STEPS_PER_ITEM: usize = 16;
/// …and this many more. A step is a visit to a block, an edge or an access.
const MAX_EXTRA_STEPS: usize = 1 << 23;
/// A range is kept, so it counts for more.
const STEPS_PER_RANGE: usize = 8;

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
    /// The register's place in its group.
    pub(super) member: u8,
    pub(super) effect: Effect,
}

/// Up to [`GROUP`] registers. Sets of them are bits.
#[derive(Default)]
pub(super) struct Group {
    /// In the order of their instructions.
    pub(super) accesses: Vec<Access>,
    /// Those that have a value when the function starts.
    pub(super) inputs: u64,
    /// Those that a mask applies to.
    pub(super) masked: u64,
}

/// A register, and instructions at which it is live.
pub(super) type LiveRange = (u32, (u32, u32));

/// The values that are needed at some point. `N` is [`GROUP`], or 0 in code without masks, where
/// every depth is 0.
#[derive(Clone, Copy)]
struct Needs<const N: usize> {
    /// The shallowest mask depth between here and a read.
    depths: [u8; N],
    live: u64,
}

impl<const N: usize> Needs<N> {
    const NONE: Self = Self { depths: [DEAD; N], live: 0 };

    fn add(&mut self, member: usize, depth: u8) {
        if let Some(own) = self.depths.get_mut(member) {
            *own = depth.min(*own);
        }
        self.live |= 1 << member;
    }

    fn remove(&mut self, set: u64) {
        if N > 0 {
            members(self.live & set).for_each(|member| self.depths[member] = DEAD);
        }
        self.live &= !set;
    }

    fn pass(&mut self, depth: u8) {
        self.depths = self.depths.map(|it| if it == DEAD { DEAD } else { it.min(depth) });
    }

    /// Adds the needs of another path, and tells whether that is anything new.
    fn join(&mut self, other: &Self) -> bool {
        let mut changes = 0;
        for (own, &other) in self.depths.iter_mut().zip(&other.depths) {
            changes |= own.saturating_sub(other);
            *own = other.min(*own);
        }
        let joined = self.live | other.live;
        std::mem::replace(&mut self.live, joined) != joined || changes != 0
    }
}

/// What the walk knows of a block.
struct Visit<const N: usize> {
    block: u32,
    is_queued: bool,
    /// Which of the group's accesses lie in it.
    accesses: Range<u32>,
    at_end: Needs<N>,
}

/// The tables of a walk, which the next function can use again.
#[derive(Default)]
pub(super) struct Tables<const N: usize> {
    block_of: Vec<u32>,
    /// Each block's place in `visits`.
    visit_of: Vec<u32>,
    visits: Vec<Visit<N>>,
    /// The blocks of `visits`, sorted.
    visited: Vec<u32>,
    /// The registers by the places of their births, each with all those before it.
    born: Vec<(u32, u64)>,
}

struct RangeFinder<'f, const N: usize> {
    flow: &'f Flow<'f>,
    /// For each instruction, how many masks narrow the lanes that run it. Empty if none ever does.
    depths: &'f [u8],
    tables: &'f mut Tables<N>,
    /// For each register, the first [`moment`] at which it may have a value.
    births: [u64; GROUP],
    budget: usize,
}

/// Orders the instructions so that only back edges lead to earlier ones.
fn moment(place: u32, position: u32) -> u64 {
    u64::from(place) << 32 | u64::from(position)
}

fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        member
    })
}

impl<const N: usize> Tables<N> {
    /// Adds the ranges of each group in turn. It is `None` past the limit on the work.
    pub(super) fn find_ranges(
        &mut self,
        flow: &Flow<'_>,
        depths: &[u8],
        groups: &[Group],
        to: &mut Vec<LiveRange>,
    ) -> Option<()> {
        let Self { block_of, visit_of, visits, visited, .. } = self;
        [&mut *block_of, visit_of, visited].into_iter().for_each(Vec::clear);
        visits.clear();
        block_of.reserve(flow.instruction_count());
        flow.blocks().for_each(|block| block_of.resize(block.instructions().end, block.id));
        visit_of.resize(flow.blocks().len(), NONE);
        let budget = MAX_STEPS_PER_ITEM * block_of.len() + MAX_EXTRA_STEPS;
        let mut finder = RangeFinder { flow, depths, tables: self, births: [0; GROUP], budget };
        (0..).step_by(GROUP).zip(groups).try_for_each(|(first, it)| finder.find(it, first, to))
    }
}

impl<const N: usize> RangeFinder<'_, N> {
    /// Adds the ranges of a group whose first register is `first`. Those of one register are
    /// disjoint and descending. It is `None` past the limit on the work.
    fn find(&mut self, group: &Group, first: u32, to: &mut Vec<LiveRange>) -> Option<()> {
        self.budget += MAX_STEPS_PER_ITEM * group.accesses.len();
        self.seed(group);
        self.settle(group)?;
        self.tables.visited.extend(self.tables.visits.iter().map(|visit| visit.block));
        self.tables.visited.sort_unstable();
        let mut tracer = Tracer { first, live: 0, start: 0, ends: [0; GROUP], ranges: to };
        while let Some(block) = self.tables.visited.pop() {
            let visit = std::mem::replace(&mut self.tables.visit_of[block as usize], NONE);
            let before = tracer.ranges.len();
            self.walk(&self.tables.visits[visit as usize], group, |span, live| {
                tracer.cover(span, live)
            });
            self.spend(STEPS_PER_RANGE * (tracer.ranges.len() - before))?;
        }
        tracer.change(0);
        self.tables.visits.clear();
        Some(())
    }

    fn spend(&mut self, steps: usize) -> Option<()> {
        self.budget = self.budget.checked_sub(steps)?;
        Some(())
    }

    /// Notes the blocks that have accesses, and the births. No path from a write leads to an
    /// earlier moment, so there a register has no value to keep.
    fn seed(&mut self, group: &Group) {
        self.births = [u64::MAX; GROUP];
        let (mut rest, mut start, mut written) = (&group.accesses[..], 0, 0);
        while let Some(first) = rest.first() {
            let block = self.flow.at(self.tables.block_of[first.position as usize]);
            let (end, reach) = (block.instructions().end as u32, block.earliest_reach());
            let (inside, after) =
                rest.split_at(rest.iter().take_while(|it| it.position < end).count());
            let is_in_loop = block.innermost_loop().is_some();
            for write in inside.iter().filter(|it| it.effect != Effect::Read) {
                let birth = &mut self.births[usize::from(write.member)];
                *birth = moment(reach, if is_in_loop { 0 } else { write.position + 1 }).min(*birth);
                written |= 1 << write.member;
            }
            let accesses = start..start + inside.len() as u32;
            (rest, start) = (after, accesses.end);
            self.visit(block.id).accesses = accesses;
        }
        members(group.inputs).for_each(|member| self.births[member] = 0);
        let birth = |member: usize| ((self.births[member] >> 32) as u32, 1 << member);
        self.tables.born.clear();
        self.tables.born.extend(members(written & !group.inputs).map(birth));
        self.tables.born.sort_unstable();
        self.tables.born.iter_mut().fold(group.inputs, |earlier, (_, born)| {
            *born |= earlier;
            *born
        });
    }

    /// Carries the needs back until nothing changes. Each sweep goes against the order of the
    /// blocks, and leaves what a back edge brings to the next.
    fn settle(&mut self, group: &Group) -> Option<()> {
        let (flow, mut queue) = (self.flow, BinaryHeap::new());
        for visit in
            self.tables.visits.iter_mut().filter(|it| flow.at(it.block).predecessors().len() > 0)
        {
            visit.is_queued = true;
            queue.push((u32::MAX, flow.at(visit.block).place(), visit.block));
        }
        while let Some((sweep, place, id)) = queue.pop() {
            let index = self.tables.visit_of[id as usize] as usize;
            self.tables.visits[index].is_queued = false;
            let (visit, predecessors) = (&self.tables.visits[index], flow.at(id).predecessors());
            let needs = self.walk(visit, group, |_, _| {});
            self.spend(1 + visit.accesses.len() + predecessors.len())?;
            for from in predecessors.filter(|_| needs.live != 0) {
                let visit = self.visit(from.id);
                if visit.at_end.join(&needs) && !std::mem::replace(&mut visit.is_queued, true) {
                    queue.push((sweep - u32::from(from.place() >= place), from.place(), from.id));
                }
            }
        }
        Some(())
    }

    fn visit(&mut self, block: u32) -> &mut Visit<N> {
        let Tables { visit_of, visits, .. } = self.tables;
        let index = &mut visit_of[block as usize];
        if *index == NONE {
            *index = visits.len() as u32;
            visits.push(Visit { block, is_queued: false, accesses: 0..0, at_end: Needs::NONE });
        }
        &mut visits[*index as usize]
    }

    /// Gives the needs at the start of a block. On the way, `cover` sees each stretch of
    /// instructions with the registers that are live in it.
    #[inline]
    fn walk(
        &self,
        visit: &Visit<N>,
        group: &Group,
        mut cover: impl FnMut(Range<u32>, u64),
    ) -> Needs<N> {
        let block = self.flow.at(visit.block);
        let (place, mut needs) = (block.place(), visit.at_end);
        if needs.live != 0 {
            needs.remove(!self.born_by(block, group));
        }
        let (mut end, mut deepest) = (block.instructions().end as u32, DEAD);
        let depths = if N == 0 { &[] } else { self.depths };
        let mut pass = |span: Range<u32>, needs: &mut Needs<N>, deepest: &mut u8| {
            let depths = depths.get(span.start as usize..span.end as usize).unwrap_or_default();
            let least = depths.iter().copied().fold(DEAD, u8::min);
            if least < *deepest {
                needs.pass(least);
                *deepest = least;
            }
            cover(span, needs.live);
        };
        let accesses = &group.accesses[visit.accesses.start as usize..visit.accesses.end as usize];
        for together in accesses.chunk_by(|a, b| a.position == b.position).rev() {
            let position = together[0].position;
            pass(position + 1..end, &mut needs, &mut deepest);
            let depth = depths.get(position as usize).copied().unwrap_or(0);
            (end, deepest) = (position + 1, deepest.max(depth));
            let depth_of = |member: usize| if group.masked >> member & 1 == 1 { depth } else { 0 };
            for write in together.iter().filter(|it| it.effect == Effect::Write) {
                let member = usize::from(write.member) % GROUP;
                if needs.depths.get(member).is_none_or(|&needed| depth_of(member) <= needed) {
                    needs.remove(1 << member);
                }
            }
            for access in together {
                let member = usize::from(access.member) % GROUP;
                if moment(place, position) < self.births[member] {
                    needs.remove(1 << member);
                } else if access.effect == Effect::Read {
                    needs.add(member, depth_of(member));
                }
            }
        }
        pass(block.instructions().start as u32..end, &mut needs, &mut deepest);
        needs
    }

    /// The registers that may have a value at the end of `block`.
    fn born_by(&self, block: Block<'_>, group: &Group) -> u64 {
        let is_earlier = |&(birth, _): &(u32, u64)| birth <= block.place();
        // Most blocks come after all the births.
        let earlier = match self.tables.born.last().is_some_and(is_earlier) {
            true => &self.tables.born,
            false => &self.tables.born[..self.tables.born.partition_point(is_earlier)],
        };
        earlier.last().map_or(group.inputs, |&(_, born)| born)
    }
}

/// Turns what is live in each stretch, from the last to the first, into ranges.
struct Tracer<'r> {
    first: u32,
    /// What is live at `start`, where the latest stretch starts.
    live: u64,
    start: u32,
    /// Where the range of each of those ends.
    ends: [u32; GROUP],
    ranges: &'r mut Vec<LiveRange>,
}

impl Tracer<'_> {
    #[inline]
    fn cover(&mut self, span: Range<u32>, live: u64) {
        if span.is_empty() {
            return;
        }
        if span.end != self.start {
            self.change(0);
        }
        members(live & !self.live).for_each(|member| self.ends[member] = span.end);
        self.change(live);
        self.start = span.start;
    }

    #[inline]
    fn change(&mut self, live: u64) {
        for member in members(std::mem::replace(&mut self.live, live) & !live) {
            self.ranges.push((self.first + member as u32, (self.start, self.ends[member])));
        }
    }
}
