//! Pairs the branches that test the same thing, so that no path takes one and not the other.
//!
//! Generated kernels skip a prefetch if a count is 0, and later skip its wait for the same reason.

use hashbrown::HashMap;

use super::instructions_in;
use crate::amdgpu::{Instruction, Module, OperandKind, Register, RegisterFile, SpecialRegister};
use crate::analysis::flow::{Block, Edge, EdgeKind, Flow};

/// The outcome of the first branch of a pair, which the second has too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Guard {
    pub(super) pair: u16,
    pub(super) holds: bool,
}

/// The pairs of a function. The default has none.
#[derive(Default)]
pub(super) struct Guards {
    /// By the index of the block that ends in the branch.
    branches: HashMap<usize, Branch>,
    /// What holds in each block that has any guard, by its index.
    within: HashMap<usize, Guard>,
}

#[derive(Clone, Copy, Default)]
struct Branch {
    is_taken_if: bool,
    opens: Option<u16>,
    closes: Option<u16>,
}

/// A comparison, with the same key as another only if its operands have the same values.
type Test = (usize, [Source; 2]);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Source {
    Integer(i64),
    /// An SGPR and the position of the last write to it.
    Register(u16, Option<usize>),
}

impl Guards {
    pub(super) fn of(module: &Module, flow: &Flow<'_>) -> Self {
        let mut guards = Self::default();
        let (mut writes, mut tested, mut pairs) = (HashMap::new(), HashMap::new(), 0..u16::MAX);
        for block in flow.blocks() {
            let Some((test, is_taken_if)) = final_test(module, flow, block, &mut writes) else {
                continue;
            };
            let closes = tested.insert(test, block.index()).and_then(|first| {
                guards.branches.get_mut(&first)?.opens = Some(pairs.next()?);
                guards.branches[&first].opens
            });
            guards.branches.insert(block.index(), Branch { is_taken_if, opens: None, closes });
        }
        for block in flow.order() {
            let Some(above) = block.immediate_dominator() else { continue };
            let only_way = above
                .successors()
                .find(|edge| edge.to.index() == block.index() && block.predecessors().len() == 1);
            let own = only_way.and_then(|edge| guards.along(edge).1);
            let guard = own.or_else(|| guards.within(above));
            guards.within.extend(guard.map(|guard| (block.index(), guard)));
        }
        guards
    }

    pub(super) fn is_empty(&self) -> bool {
        self.branches.values().all(|branch| branch.opens.is_none())
    }

    pub(super) fn within(&self, block: Block<'_>) -> Option<Guard> {
        self.within.get(&block.index()).copied()
    }

    /// The guard that an edge asks for, and the one that it gives.
    pub(super) fn along(&self, edge: Edge<'_>) -> (Option<Guard>, Option<Guard>) {
        // A branch to the next instruction has one edge for both outcomes.
        let branch =
            self.branches.get(&edge.from.index()).filter(|_| edge.from.successors().len() == 2);
        let Some(branch) = branch else { return (None, None) };
        let guard =
            |pair| Guard { pair, holds: (edge.kind == EdgeKind::Taken) == branch.is_taken_if };
        (branch.closes.map(guard), branch.opens.map(guard))
    }
}

/// The comparison that the block's branch goes by, and the outcome for which it is taken.
/// `writes` follows the last write to each SGPR in the order of the text.
fn final_test(
    module: &Module,
    flow: &Flow<'_>,
    block: Block<'_>,
    writes: &mut HashMap<u32, usize>,
) -> Option<(Test, bool)> {
    let (mut test, mut last) = (None, "");
    for (position, instruction) in instructions_in(module, flow, block) {
        for register in instruction.writes() {
            match register.file {
                RegisterFile::Scalar => writes.extend(register.numbers().map(|it| (it, position))),
                RegisterFile::Special(SpecialRegister::Scc) => {
                    test = comparison(instruction, writes)
                }
                _ => {}
            }
        }
        last = instruction.mnemonic();
    }
    Some((test?, last.strip_prefix("s_cbranch_scc")? == "1"))
}

fn comparison(instruction: Instruction<'_>, writes: &HashMap<u32, usize>) -> Option<Test> {
    let source = |place| match instruction.operands().get(place)?.kind() {
        OperandKind::Integer(value) => Some(Source::Integer(value)),
        OperandKind::Register(Register { file: RegisterFile::Scalar, first, count: 1, .. }) => {
            Some(Source::Register(first, writes.get(&u32::from(first)).copied()))
        }
        _ => None,
    };
    let is_comparison = instruction.mnemonic().starts_with("s_cmp");
    is_comparison.then_some((instruction.mnemonic_id().index(), [source(0)?, source(1)?]))
}
