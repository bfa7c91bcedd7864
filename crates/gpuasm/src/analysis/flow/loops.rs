//! The nest of loops, irreducible ones included, by Ramalingam's variant of Tarjan's algorithm.

use std::ops::Range;

use super::lists::Lists;
use super::search::{NONE, Search};

#[derive(Clone, Debug)]
pub(super) struct LoopRecord {
    pub(super) parent: u32,
    /// Where the outermost loop around it starts in [`Nest::order`].
    outermost_start: u32,
    pub(super) depth: u32,
    /// Its blocks in [`Nest::order`], the header first.
    pub(super) blocks: Range<u32>,
}

#[derive(Clone, Debug)]
pub(super) struct Nest {
    /// Each loop comes before those inside it.
    pub(super) loops: Vec<LoopRecord>,
    /// The blocks in an order in which only back edges go back, and each loop is in one piece.
    pub(super) order: Vec<u32>,
    pub(super) nodes: Vec<Node>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    /// Its place in [`Nest::order`].
    pub(super) place: u32,
    pub(super) innermost: u32,
}

impl Nest {
    pub(super) fn new(search: &Search, predecessors: &Lists<u32>) -> Self {
        let count = search.preorder.len();
        let nodes = vec![Node { place: 0, innermost: NONE }; count];
        let mut nest = Self { loops: Vec::new(), order: Vec::with_capacity(count), nodes };
        if !search.has_cycle {
            search.postorder.iter().rev().for_each(|&block| nest.add(block, NONE));
            return nest;
        }
        let (enclosing, is_header) = find_headers(search, predecessors);
        // The key after the last block's holds what is in no loop.
        let key = |block: u32| enclosing[block as usize].min(count as u32);
        let members = search.postorder.iter().rev().map(|&block| (key(block), block));
        let members = Lists::group(count + 1, members);
        let mut open = vec![(NONE, members.of(count as u32).iter())];
        while let Some((current, rest)) = open.last_mut() {
            let current = *current;
            match rest.next() {
                Some(&header) if is_header[header as usize] => {
                    let inner = nest.open_loop(current);
                    nest.add(header, inner);
                    open.push((inner, members.of(header).iter()));
                }
                Some(&block) => nest.add(block, current),
                None => {
                    if let Some(record) = nest.loops.get_mut(current as usize) {
                        record.blocks.end = nest.order.len() as u32;
                    }
                    open.pop();
                }
            }
        }
        nest
    }

    #[inline]
    pub(super) fn loop_around(&self, block: u32) -> Option<&LoopRecord> {
        self.loops.get(self.nodes[block as usize].innermost as usize)
    }

    /// The first place in the order that a path from `block` may lead to.
    #[inline]
    pub(super) fn earliest_reach(&self, block: u32) -> u32 {
        self.loop_around(block).map_or(self.nodes[block as usize].place, |it| it.outermost_start)
    }

    fn open_loop(&mut self, parent: u32) -> u32 {
        let (id, start) = (self.loops.len() as u32, self.order.len() as u32);
        let outer = self.loops.get(parent as usize);
        let (outermost_start, depth) =
            outer.map_or((start, 1), |it| (it.outermost_start, it.depth + 1));
        self.loops.push(LoopRecord { parent, outermost_start, depth, blocks: start..start });
        id
    }

    fn add(&mut self, block: u32, innermost: u32) {
        self.nodes[block as usize] = Node { place: self.order.len() as u32, innermost };
        self.order.push(block);
    }
}

/// Gives each block the header of the loop around it, and tells which blocks are headers.
fn find_headers(search: &Search, predecessors: &Lists<u32>) -> (Vec<u32>, Vec<bool>) {
    let count = search.preorder.len();
    let (mut enclosing, mut is_header) = (vec![NONE; count], vec![false; count]);
    let forward_edges = Lists::group(count, search.forward_edges.iter().copied());
    let mut collapsed = Collapsed((0..count as u32).collect());
    // For each block or collapsed loop, a linked list of where it is entered from.
    let (mut first_entry, mut entries) = (vec![NONE; count], Vec::new());
    let mut pending = Vec::new();
    for &header in search.preorder.iter().rev() {
        // An edge counts only for loops that may hold both of its ends.
        for &(from, to) in forward_edges.of(header) {
            let first = &mut first_entry[collapsed.find(to) as usize];
            entries.push((from, std::mem::replace(first, entries.len() as u32)));
        }
        let latches = predecessors.of(header).iter().filter(|&&it| search.is_below(it, header));
        pending.extend(latches.copied());
        is_header[header as usize] = !pending.is_empty();
        while let Some(block) = pending.pop() {
            let member = collapsed.find(block) as usize;
            if member != header as usize {
                (enclosing[member], collapsed.0[member]) = (header, header);
                let mut entry = first_entry[member];
                while let Some(&(from, next)) = entries.get(entry as usize) {
                    pending.push(from);
                    entry = next;
                }
            }
        }
    }
    (enclosing, is_header)
}

/// Maps each block to the header of the outermost loop found so far around it.
struct Collapsed(Vec<u32>);

impl Collapsed {
    fn find(&mut self, mut block: u32) -> u32 {
        while self.0[block as usize] != block {
            let above = self.0[self.0[block as usize] as usize];
            self.0[block as usize] = above;
            block = above;
        }
        block
    }
}
