//! Blocks, loops, liveness and calls, over the dense ids that an instruction set hands in.

mod builder;
mod calls;
mod dataflow;
mod digraph;
mod dominators;
mod graph;
mod lists;
mod liveness;
mod loops;
mod ranges;
mod search;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use builder::{Builder, TableId, Target, Transfer};
pub use calls::CallGraph;
pub(crate) use calls::Caller;
pub(crate) use dataflow::Facts;
pub(crate) use digraph::Digraph;
pub use graph::{Block, Edge, EdgeKind, Flow, Loop};
pub(crate) use lists::Lists;
pub(crate) use liveness::Usage;
pub use liveness::{Liveness, Register, RegisterClass};
pub(crate) use ranges::Effect;
