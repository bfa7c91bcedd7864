//! The control-flow graph and the views into it.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;
use std::sync::{LazyLock, OnceLock};

use serde::Serialize;

use super::digraph::Digraph;
use super::dominators::Dominators;
use super::loops::LoopRecord;
use crate::text::Put;

/// The basic blocks and loops of one function.
///
/// It refers to an instruction by its position among the function's instructions, from 0.
#[derive(Clone)]
pub struct Flow<'m> {
    /// The statement index of each instruction.
    statements: Vec<u32>,
    blocks: Vec<BlockRecord<'m>>,
    pub(super) graph: Cow<'static, Digraph>,
    dominators: OnceLock<Dominators>,
}

#[derive(Clone)]
pub(super) struct BlockRecord<'m> {
    pub(super) instructions: Range<u32>,
    pub(super) label: Option<&'m str>,
    pub(super) is_exit: bool,
    /// Whether its first edge goes on to the next instruction.
    pub(super) goes_on: bool,
    /// The kind of its other edges.
    pub(super) branch: EdgeKind,
}

impl<'m> Flow<'m> {
    pub(super) fn new(
        statements: Vec<u32>,
        blocks: Vec<BlockRecord<'m>>,
        edges: &[(u32, u32)],
    ) -> Self {
        static STRAIGHT: LazyLock<Digraph> = LazyLock::new(|| Digraph::new(1, &[]));
        let graph = match (blocks.len(), edges) {
            (1, []) => Cow::Borrowed(&*STRAIGHT),
            (count, _) => Cow::Owned(Digraph::new(count, edges)),
        };
        Self { statements, blocks, graph, dominators: OnceLock::new() }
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
        self.graph.nest.order.iter().map(|&id| self.at(id))
    }

    /// The loops, each before those inside it.
    pub fn loops(&self) -> impl DoubleEndedIterator<Item = Loop<'_>> + ExactSizeIterator + Clone {
        (0..self.graph.nest.loops.len() as u32).map(|id| Loop { flow: self, id })
    }

    /// Every edge, by the order of the blocks that they leave.
    pub fn edges(&self) -> impl Iterator<Item = Edge<'_>> + Clone {
        self.blocks().flat_map(Block::successors)
    }

    /// How many instructions the function has.
    #[inline]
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
        ((id as usize) < self.graph.nest.loops.len()).then_some(Loop { flow: self, id })
    }

    fn dominators(&self) -> &Dominators {
        self.dominators
            .get_or_init(|| Dominators::new(&self.graph.search, &self.graph.predecessors))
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
    #[inline]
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
    #[inline]
    pub fn successors(self) -> impl ExactSizeIterator<Item = Edge<'f>> + Clone {
        let edge = move |(index, &to)| {
            let BlockRecord { goes_on, branch, .. } = *self.record();
            let kind = if goes_on && index == 0 { EdgeKind::Next } else { branch };
            Edge { from: self, to: self.flow.at(to), kind }
        };
        self.flow.graph.successors.of(self.id).iter().enumerate().map(edge)
    }

    /// The blocks with an edge to it.
    #[inline]
    pub fn predecessors(self) -> impl ExactSizeIterator<Item = Self> + Clone {
        self.flow.graph.predecessors.of(self.id).iter().map(move |&id| self.flow.at(id))
    }

    /// Whether control may leave the function at its end.
    #[inline]
    pub fn is_exit(self) -> bool {
        self.record().is_exit
    }

    /// Whether a path leads to it from the entry.
    #[inline]
    pub fn is_reachable(self) -> bool {
        self.flow.graph.search.is_reachable(self.id)
    }

    /// The last block that every path to it goes through. The entry and dead code have none.
    pub fn immediate_dominator(self) -> Option<Self> {
        if self.predecessors().len() < 2 && self.is_reachable() {
            return self.predecessors().next().filter(|_| self.id != 0);
        }
        let number = self.flow.dominators().immediate(self.number())?;
        Some(self.flow.at(self.flow.graph.search.preorder[number as usize]))
    }

    /// Whether `other` is reachable, and only through this block. It takes constant time.
    pub fn dominates(self, other: Self) -> bool {
        self.flow.dominators().dominates(self.number(), other.number())
    }

    /// The smallest loop that holds it.
    #[inline]
    pub fn innermost_loop(self) -> Option<Loop<'f>> {
        self.flow.loop_at(self.flow.graph.nest.nodes[self.index()].innermost)
    }

    /// How many loops hold it.
    #[inline]
    pub fn loop_depth(self) -> usize {
        self.innermost_loop().map_or(0, Loop::depth)
    }

    /// The loop that it is the header of.
    #[inline]
    pub fn headed_loop(self) -> Option<Loop<'f>> {
        self.innermost_loop().filter(|it| it.header() == self)
    }

    /// Its place in [`Flow::order`].
    #[inline]
    pub(crate) fn place(self) -> u32 {
        self.flow.graph.nest.nodes[self.index()].place
    }

    /// The first place in [`Flow::order`] that a path from it may lead to.
    #[inline]
    pub(crate) fn earliest_reach(self) -> u32 {
        self.flow.graph.nest.earliest_reach(self.id)
    }

    /// A test in constant time that finds most paths from its end to `other`, and all those to
    /// what it dominates.
    pub(crate) fn plainly_reaches(self, other: Self) -> bool {
        self != other && self.flow.graph.search.is_below(other.id, self.id)
            || self.innermost_loop().is_some() && self.earliest_reach() == other.earliest_reach()
    }

    fn number(self) -> u32 {
        self.flow.graph.search.number(self.id)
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
    #[inline]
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

impl EdgeKind {
    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        ["next", "taken", "jump", "indirect"][self as usize]
    }
}

impl fmt::Display for EdgeKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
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
    #[inline]
    pub fn header(self) -> Block<'f> {
        self.flow.at(self.flow.graph.nest.order[self.record().blocks.start as usize])
    }

    /// Its blocks, the header first, with those of the loops inside it.
    pub fn blocks(self) -> impl DoubleEndedIterator<Item = Block<'f>> + ExactSizeIterator + Clone {
        let places = self.record().blocks.clone();
        places.map(move |place| self.flow.at(self.flow.graph.nest.order[place as usize]))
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
    #[inline]
    pub fn parent(self) -> Option<Self> {
        self.flow.loop_at(self.record().parent)
    }

    /// 1 for an outermost loop, and one more for each loop around it.
    #[inline]
    pub fn depth(self) -> usize {
        self.record().depth as usize
    }

    /// Whether control can enter it at its header only.
    pub fn is_reducible(self) -> bool {
        let header = self.header();
        !header.is_reachable() || self.latches().all(|it| it == header || header.dominates(it))
    }

    fn record(self) -> &'f LoopRecord {
        &self.flow.graph.nest.loops[self.index()]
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

        impl Put for $view<'_> {
            #[inline]
            fn put(&self, text: &mut String) {
                crate::put!(text, $prefix, self.id);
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
