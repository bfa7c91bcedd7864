//! Gives each block a row and a horizontal place.
//!
//! Blocks form chains, which run straight down. All the long edges to one block share one vertical
//! trunk. Chains and trunks are then stacked from the left, short ones first, so that nested
//! branches don't cross. No edge is cut into a piece per row, which keeps the work near linear.

use std::cmp::Reverse;
use std::ops::Range;

use super::skyline::Skyline;
use crate::flow::{Block, Edge, Flow, Loop};

/// The distance between two trunks. Blocks and trunks stand at multiples of it.
pub(super) const GRID: i32 = 12;
/// What a loop takes on the left of its blocks, for its back edges and its frame.
pub(super) const LOOP_MARGIN: i32 = 2 * GRID;

pub(super) struct Columns {
    pub(super) row: Vec<i32>,
    pub(super) left: Vec<i32>,
    /// The block above each block in its chain.
    pub(super) above: Vec<Option<u32>>,
    /// Where the trunk to each block runs, if it has one.
    pub(super) trunk: Vec<Option<i32>>,
    /// The depth of the deepest loop, which the whole spine leaves room for to stay in line.
    spine_depth: usize,
}

/// A chain or a trunk.
struct Item {
    /// Row `r` is at `2r + 1`, between the channels that edges turn in.
    extent: Range<i32>,
    /// The blocks of a chain in [`Chains::blocks`]. A trunk has none.
    blocks: Range<usize>,
    /// The head of a chain, or the target of a trunk.
    block: u32,
    /// What branches off a chain is stacked after it.
    priority: usize,
}

#[derive(Default)]
struct Chains {
    items: Vec<Item>,
    blocks: Vec<u32>,
    item_of: Vec<Option<usize>>,
}

impl Columns {
    pub(super) fn new(flow: &Flow<'_>, width: i32) -> Self {
        let count = flow.blocks().len();
        let (left, above, trunk) = (vec![0; count], vec![None; count], vec![None; count]);
        let spine_depth = flow.loops().map(Loop::depth).max().unwrap_or(0);
        let mut columns = Self { row: rows(flow), left, above, trunk, spine_depth };
        let mut chains = columns.chains(flow);
        columns.add_trunks(flow, &mut chains);
        chains.items.sort_by_key(|it| {
            (it.priority, it.blocks.is_empty(), it.blocks.start, it.extent.len())
        });
        let mut skyline = Skyline::default();
        for item in &chains.items {
            columns.stack(flow, item, &chains.blocks[item.blocks.clone()], width, &mut skyline);
        }
        columns
    }

    /// Whether an edge goes to the next row, and so needs no trunk.
    pub(super) fn is_direct(&self, edge: Edge<'_>) -> bool {
        self.row[edge.from.index()] + 1 == self.row[edge.to.index()]
    }

    fn chains(&mut self, flow: &Flow<'_>) -> Chains {
        let heights = heights(flow);
        let mut chains = Chains { item_of: vec![None; heights.len()], ..Chains::default() };
        for head in flow.order() {
            let start = chains.blocks.len();
            let mut next = Some(head).filter(|it| chains.item_of[it.index()].is_none());
            while let Some(block) = next {
                chains.item_of[block.index()] = Some(chains.items.len());
                chains.blocks.push(block.id);
                let below = block.successors().filter(|&edge| self.is_direct(edge)).map(|it| it.to);
                let free = below.filter(|it| chains.item_of[it.index()].is_none());
                next = free.min_by_key(|it| Reverse(heights[it.index()]));
                next.inspect(|next| self.above[next.index()] = Some(block.id));
            }
            let Some(&tail) = chains.blocks[start..].last() else { continue };
            let extent = 2 * self.row[head.index()] + 1..2 * self.row[tail as usize] + 2;
            let blocks = start..chains.blocks.len();
            chains.items.push(Item { extent, blocks, block: head.id, priority: usize::MAX });
        }
        self.rank_chains(flow, &mut chains);
        chains
    }

    /// The longest chains that fit under each other form the spine, at the far left.
    fn rank_chains(&self, flow: &Flow<'_>, chains: &mut Chains) {
        let mut longest_first: Vec<_> = chains.items.iter_mut().collect();
        longest_first.sort_by_key(|it| Reverse(it.extent.len()));
        let mut spine = Skyline::default();
        for item in longest_first {
            if spine.highest(item.extent.clone()) == 0 {
                spine.set(item.extent.clone(), 1);
                item.priority = 0;
            }
        }
        for index in 0..chains.items.len() {
            let Item { ref extent, block, priority, .. } = chains.items[index];
            chains.items[index].priority =
                priority.min(self.priority(chains, flow.at(block), extent));
        }
    }

    fn add_trunks(&self, flow: &Flow<'_>, chains: &mut Chains) {
        let mut first_row: Vec<_> = self.row.clone();
        for edge in flow.edges().filter(|&edge| !edge.is_back() && !self.is_direct(edge)) {
            let first = &mut first_row[edge.to.index()];
            *first = self.row[edge.from.index()].min(*first);
        }
        for block in flow.blocks().filter(|it| first_row[it.index()] < self.row[it.index()]) {
            let extent = 2 * first_row[block.index()] + 2..2 * self.row[block.index()] + 1;
            let priority = self.priority(chains, block, &extent);
            chains.items.push(Item { extent, blocks: 0..0, block: block.id, priority });
        }
    }

    /// An item is stacked by its length, but not before the chain that it branches off.
    fn priority(&self, chains: &Chains, target: Block<'_>, extent: &Range<i32>) -> usize {
        let sources = target.predecessors().filter(|it| it.place() < target.place());
        let mut beside = sources.filter(|it| self.row[it.index()] + 1 == extent.start / 2);
        let owner = beside.next().and_then(|it| chains.items.get(chains.item_of[it.index()]?));
        extent.len().max(owner.map_or(0, |owner| owner.priority))
    }

    fn stack(
        &mut self,
        flow: &Flow<'_>,
        item: &Item,
        blocks: &[u32],
        width: i32,
        skyline: &mut Skyline,
    ) {
        let free = skyline.highest(item.extent.clone());
        if blocks.is_empty() {
            self.trunk[item.block as usize] = Some(free + GRID);
            return skyline.set(item.extent.clone(), free + GRID);
        }
        // The loops around the head have their margin already, unless the chain is the leftmost.
        let head = flow.at(item.block);
        let outer = head.loop_depth() - usize::from(head.headed_loop().is_some());
        let depths = blocks.iter().map(|&id| flow.at(id).loop_depth());
        let deepest =
            depths.fold(if item.priority == 0 { self.spine_depth } else { 0 }, usize::max);
        let left =
            (free - LOOP_MARGIN * outer as i32).max(0) + LOOP_MARGIN * deepest as i32 + 2 * GRID;
        skyline.set(item.extent.clone(), left + width);
        blocks.iter().for_each(|&block| self.left[block as usize] = left);
    }
}

fn forward_successors(block: Block<'_>) -> impl Iterator<Item = Block<'_>> {
    block.successors().filter(|edge| !edge.is_back()).map(|edge| edge.to)
}

/// Each block lies below all that lead to it, and a loop shares its rows with nothing else.
fn rows(flow: &Flow<'_>) -> Vec<i32> {
    let (mut rows, mut used) = (vec![0; flow.blocks().len()], 0);
    // The rows of the loops that are done, ascending and with gaps between them.
    let mut taken: Vec<Range<i32>> = Vec::new();
    for block in flow.order() {
        let mut row = match block.innermost_loop().map(Loop::header) {
            Some(header) if header == block => used,
            header => rows[block.index()].max(header.map_or(0, |it| rows[it.index()] + 1)),
        };
        let next_taken = taken.get(taken.partition_point(|it| it.end <= row));
        row = next_taken.filter(|it| it.contains(&row)).map_or(row, |it| it.end);
        (rows[block.index()], used) = (row, used.max(row + 1));
        forward_successors(block).for_each(|to| rows[to.index()] = rows[to.index()].max(row + 1));

        let around = std::iter::successors(block.innermost_loop(), |it| it.parent());
        if let Some(done) = around.take_while(|it| it.blocks().next_back() == Some(block)).last() {
            let mut start = rows[done.header().index()];
            while let Some(touching) = taken.pop_if(|it| it.end >= start) {
                start = start.min(touching.start);
            }
            taken.push(start..used);
        }
    }
    rows
}

/// The length of the longest path down from each block.
fn heights(flow: &Flow<'_>) -> Vec<u32> {
    let mut heights = vec![0; flow.blocks().len()];
    for block in flow.order().rev() {
        let below = forward_successors(block).map(|to| heights[to.index()] + 1);
        heights[block.index()] = below.max().unwrap_or(0);
    }
    heights
}
