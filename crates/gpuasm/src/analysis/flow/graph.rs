//! The control-flow graph and the views into it.

use std::fmt;
use std::ops::Range;
use std::sync::OnceLock;

use serde::Serialize;

use super::dominators::Dominators;
use super::lists::Lists;
use super::loops::{LoopRecord, Nest};
use super::search::Search;

pub(super) type Successors = Lists<(u32, EdgeKind)>;

/// The basic blocks and loops of one function.
///
/// It refers to an instruction by its position among the function's instructions, from 0.
#[derive(Clone)]
pub struct Flow<'m> {
    /// The statement index of each instruction.
    statements: Vec<u32>,
    blocks: Vec<BlockRecord<'m>>,
    successors: Successors,
    pub(super) predecessors: Lists<u32>,
    pub(super) search: Search,
    pub(super) nest: Nest,
    dominators: OnceLock<Dominators>,
}

#[derive(Clone)]
pub(super) struct BlockRecord<'m> {
    pub(super) instructions: Range<u32>,
    pub(super) label: Option<&'m str>,
    pub(super) is_exit: bool,
}

impl<'m> Flow<'m> {
    pub(super) fn new(
        statements: Vec<u32>,
        blocks: Vec<BlockRecord<'m>>,
        edges: &[(u32, u32, EdgeKind)],
    ) -> Self {
        let count = blocks.len();
        let successors = Lists::group(count, edges.iter().map(|&(from, to, by)| (from, (to, by))));
        let predecessors = Lists::group(count, edges.iter().map(|&(from, to, _)| (to, from)));
        let search = Search::new(count, &successors);
        let nest = Nest::new(&search, &predecessors);
        let dominators = OnceLock::new();
        Self { statements, blocks, successors, predecessors, search, nest, dominators }
    }

    /// The blocks in source order. The first is the entry.
    pub fn blocks(&self) -> impl DoubleEndedIterator<Item = Block<'_>> + ExactSizeIterator + Clone {
        (0..self.blocks.len() as u32).map(|id| self.at(id))
    }

    /// The block with this [`index`](Block::index).
    pub fn block(&self, index: usize) -> Option<Block<'_>> {
        (index < self.blocks.len()).then(|| self.at(index as u32))
    }

    /// The block that holds the instruction at `position`.
    pub fn block_of(&self, position: usize) -> Option<Block<'_>> {
        self.block(self.blocks.partition_point(|it| it.instructions.end as usize <= position))
    }

    /// The blocks in an order in which only back edges go back, and each loop is in one piece.
    pub fn order(&self) -> impl DoubleEndedIterator<Item = Block<'_>> + ExactSizeIterator + Clone {
        self.nest.order.iter().map(|&id| self.at(id))
    }

    /// The loops, each before those inside it.
    pub fn loops(&self) -> impl DoubleEndedIterator<Item = Loop<'_>> + ExactSizeIterator + Clone {
        (0..self.nest.loops.len() as u32).map(|id| Loop { flow: self, id })
    }

    /// Every edge, by the order of the blocks that they leave.
    pub fn edges(&self) -> impl Iterator<Item = Edge<'_>> + Clone {
        self.blocks().flat_map(Block::successors)
    }

    /// How many instructions the function has.
    pub fn instruction_count(&self) -> usize {
        self.statements.len()
    }

    /// The index in its module of the instruction at `position`, as the tree's views give it.
    ///
    /// # Panics
    /// If the function has fewer instructions.
    #[inline]
    pub fn statement_index(&self, position: usize) -> usize {
        self.statements[position] as usize
    }

    /// The position of the instruction with this index in its module.
    pub fn position_of(&self, statement_index: usize) -> Option<usize> {
        self.statements.binary_search(&u32::try_from(statement_index).ok()?).ok()
    }

    #[inline]
    pub(crate) fn at(&self, id: u32) -> Block<'_> {
        Block { flow: self, id }
    }

    fn loop_at(&self, id: u32) -> Option<Loop<'_>> {
        ((id as usize) < self.nest.loops.len()).then_some(Loop { flow: self, id })
    }

    fn dominators(&self) -> &Dominators {
        self.dominators.get_or_init(|| Dominators::new(&self.search, &self.predecessors))
    }
}

impl fmt::Debug for Flow<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.edges()).finish()
    }
}

/// Instructions that run one after another. It displays as `B` and its index.
#[derive(Clone, Copy)]
pub struct Block<'f> {
    flow: &'f Flow<'f>,
    pub(crate) id: u32,
}

impl<'f> Block<'f> {
    /// Its place in [`Flow::blocks`].
    #[inline]
    pub fn index(self) -> usize {
        self.id as usize
    }

    /// The label that branches reach it by.
    pub fn label(self) -> Option<&'f str> {
        self.record().label
    }

    /// The positions of its instructions. Only a block that joins many indirect branches to one
    /// large table has none.
    #[inline]
    pub fn instructions(self) -> Range<usize> {
        let Range { start, end } = self.record().instructions;
        start as usize..end as usize
    }

    /// The edges that leave it.
    pub fn successors(self) -> impl ExactSizeIterator<Item = Edge<'f>> + Clone {
        let edge = move |&(to, kind)| Edge { from: self, to: self.flow.at(to), kind };
        self.flow.successors.of(self.id).iter().map(edge)
    }

    /// The blocks with an edge to it.
    pub fn predecessors(self) -> impl ExactSizeIterator<Item = Self> + Clone {
        self.flow.predecessors.of(self.id).iter().map(move |&id| self.flow.at(id))
    }

    /// Whether control may leave the function at its end.
    pub fn is_exit(self) -> bool {
        self.record().is_exit
    }

    /// Whether a path leads to it from the entry.
    pub fn is_reachable(self) -> bool {
        self.flow.search.is_reachable(self.id)
    }

    /// The last block that every path to it goes through. The entry and dead code have none.
    pub fn immediate_dominator(self) -> Option<Self> {
        let number = self.flow.dominators().immediate(self.number())?;
        Some(self.flow.at(self.flow.search.preorder[number as usize]))
    }

    /// Whether `other` is reachable, and only through this block. It takes constant time.
    pub fn dominates(self, other: Self) -> bool {
        self.flow.dominators().dominates(self.number(), other.number())
    }

    /// The smallest loop that holds it.
    pub fn innermost_loop(self) -> Option<Loop<'f>> {
        self.flow.loop_at(self.flow.nest.innermost[self.index()])
    }

    /// How many loops hold it.
    pub fn loop_depth(self) -> usize {
        self.innermost_loop().map_or(0, Loop::depth)
    }

    /// The loop that it is the header of.
    pub fn headed_loop(self) -> Option<Loop<'f>> {
        self.innermost_loop().filter(|it| it.header() == self)
    }

    /// Its place in [`Flow::order`].
    #[inline]
    pub(crate) fn place(self) -> u32 {
        self.flow.nest.place[self.index()]
    }

    /// The first place in [`Flow::order`] that a path from it may lead to.
    pub(crate) fn earliest_reach(self) -> u32 {
        let outermost =
            self.innermost_loop().and_then(|it| self.flow.loop_at(it.record().outermost));
        outermost.map_or(self.place(), |it| it.record().blocks.start)
    }

    /// A test in constant time that finds most paths from its end to `other`, and all those to
    /// what it dominates.
    pub(crate) fn plainly_reaches(self, other: Self) -> bool {
        self != other && self.flow.search.is_below(other.id, self.id)
            || self.innermost_loop().is_some() && self.earliest_reach() == other.earliest_reach()
    }

    fn number(self) -> u32 {
        self.flow.search.number[self.index()]
    }

    #[inline]
    fn record(self) -> &'f BlockRecord<'f> {
        &self.flow.blocks[self.index()]
    }
}

/// A way from the end of one block to the start of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge<'f> {
    /// The block that it leaves.
    pub from: Block<'f>,
    /// The block that it enters.
    pub to: Block<'f>,
    /// How control takes it.
    pub kind: EdgeKind,
}

impl Edge<'_> {
    /// Whether it goes to the header of a loop from inside that loop.
    pub fn is_back(self) -> bool {
        self.to.place() <= self.from.place()
    }
}

/// How control takes an [`Edge`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum EdgeKind {
    /// By going on to the next instruction.
    Next,
    /// By a conditional branch.
    Taken,
    /// By an unconditional branch.
    Jump,
    /// By a branch that chooses among several targets.
    Indirect,
}

impl fmt::Display for EdgeKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["next", "taken", "jump", "indirect"][*self as usize])
    }
}

/// Blocks that all have paths to each other. It displays as `L` and its index.
#[derive(Clone, Copy)]
pub struct Loop<'f> {
    flow: &'f Flow<'f>,
    id: u32,
}

impl<'f> Loop<'f> {
    /// Its place in [`Flow::loops`].
    pub fn index(self) -> usize {
        self.id as usize
    }

    /// The block that its back edges go to.
    pub fn header(self) -> Block<'f> {
        self.flow.at(self.flow.nest.order[self.record().blocks.start as usize])
    }

    /// Its blocks, the header first, with those of the loops inside it.
    pub fn blocks(self) -> impl DoubleEndedIterator<Item = Block<'f>> + ExactSizeIterator + Clone {
        let places = self.record().blocks.clone();
        places.map(move |place| self.flow.at(self.flow.nest.order[place as usize]))
    }

    /// The blocks that its back edges leave.
    pub fn latches(self) -> impl Iterator<Item = Block<'f>> + Clone {
        self.header().predecessors().filter(move |&block| self.contains(block))
    }

    /// Whether `block` is one of its [`blocks`](Self::blocks).
    pub fn contains(self, block: Block<'_>) -> bool {
        self.record().blocks.contains(&block.place())
    }

    /// The smallest loop around it.
    pub fn parent(self) -> Option<Self> {
        self.flow.loop_at(self.record().parent)
    }

    /// 1 for an outermost loop, and one more for each loop around it.
    pub fn depth(self) -> usize {
        self.record().depth as usize
    }

    /// Whether control can enter it at its header only.
    pub fn is_reducible(self) -> bool {
        let header = self.header();
        !header.is_reachable() || self.latches().all(|latch| header.dominates(latch))
    }

    fn record(self) -> &'f LoopRecord {
        &self.flow.nest.loops[self.index()]
    }
}

macro_rules! numbered_view {
    ($($view:ident $prefix:literal)*) => {$(
        impl PartialEq for $view<'_> {
            fn eq(&self, other: &Self) -> bool {
                std::ptr::eq(self.flow, other.flow) && self.id == other.id
            }
        }

        impl Eq for $view<'_> {}

        impl fmt::Display for $view<'_> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, concat!($prefix, "{}"), self.id)
            }
        }

        impl fmt::Debug for $view<'_> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }
    )*};
}

numbered_view!(Block "B" Loop "L");
