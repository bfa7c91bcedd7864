//! Random graphs against the definitions, worked out the slow way.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{
    Block, Builder, Effect, Flow, Liveness, Register, RegisterClass, Target, Transfer, Usage,
};

pub(crate) fn seeded() -> Config {
    Config {
        cases: 400,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Functions of a few instructions, most of which branch somewhere.
pub(crate) fn flows() -> impl Strategy<Value = Flow<'static>> {
    prop::collection::vec((0..8, 0..1000_usize, 0..1000_usize), 1..24).prop_map(|steps| {
        let to = |at: usize| Target { statement: at % (steps.len() + 1), label: None };
        let mut builder = Builder::new(0);
        for (statement, &(kind, first, second)) in steps.iter().enumerate() {
            builder.instruction(statement);
            match kind {
                0..3 => builder.branch(Transfer::To(to(first)), true),
                3 => builder.branch(Transfer::To(to(first)), false),
                4 => builder.branch(Transfer::Out, first % 4 > 0),
                5 => {
                    let table = builder.table(vec![to(first), to(second), to(statement + 1)]);
                    builder.branch(Transfer::OneOf(table), false);
                }
                _ => {}
            }
        }
        builder.finish()
    })
}

/// The blocks that paths from `start` lead to, where they pass only blocks that are `allowed`.
fn reached<'f>(start: Vec<Block<'f>>, allowed: impl Fn(Block<'f>) -> bool) -> Vec<Block<'f>> {
    let (mut found, mut pending) = (Vec::new(), start);
    while let Some(block) = pending.pop() {
        if allowed(block) && !found.contains(&block) {
            found.push(block);
            pending.extend(block.successors().map(|edge| edge.to));
        }
    }
    found
}

fn after(block: Block<'_>) -> Vec<Block<'_>> {
    block.successors().map(|edge| edge.to).collect()
}

/// Whether some path from `start` reads the register before a write that covers its lanes.
fn is_read_later(flow: &Flow, effects: &[Option<Effect>], depths: &[u8], start: usize) -> bool {
    // The last part is the shallowest write so far that the depth has not dropped below since.
    let (mut seen, mut pending) = (Vec::new(), vec![(start, u8::MAX)]);
    while let Some(state @ (at, mut covered)) = pending.pop() {
        if seen.contains(&state) {
            continue;
        }
        seen.push(state);
        if depths[at] < covered {
            covered = u8::MAX;
        }
        match effects[at] {
            Some(Effect::Read) if covered == u8::MAX => return true,
            Some(Effect::Write) => covered = covered.min(depths[at]),
            _ => {}
        }
        let block = flow.block_of(at).unwrap();
        match at + 1 < block.instructions().end {
            true => pending.push((at + 1, covered)),
            false => {
                pending.extend(after(block).iter().map(|it| (it.instructions().start, covered)))
            }
        }
    }
    false
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_dominator_is_on_every_path(flow in flows()) {
        let entry = || vec![flow.block(0).unwrap()];
        let live = reached(entry(), |_| true);
        for above in flow.blocks() {
            prop_assert_eq!(above.is_reachable(), live.contains(&above));
            let around = reached(entry(), |it| it != above);
            for below in flow.blocks() {
                let dominates = live.contains(&below) && !around.contains(&below);
                prop_assert_eq!(above.dominates(below), dominates);
                if dominates && above != below {
                    prop_assert!(above.dominates(below.immediate_dominator().unwrap()));
                }
            }
        }
    }

    #[test]
    fn loops_are_the_cycles_that_remain_without_outer_headers(flow in flows()) {
        for it in flow.loops() {
            let allowed = |block| it.parent().is_none_or(|outer| outer.contains(block) && block != outer.header());
            let from_header = reached(after(it.header()), allowed);
            for block in flow.blocks() {
                let is_on_cycle = from_header.contains(&block) && reached(vec![block], allowed).contains(&it.header());
                prop_assert_eq!(it.contains(block), is_on_cycle);
            }
            let entries = flow.edges().filter(|edge| edge.from.is_reachable() && !it.contains(edge.from));
            let has_side_entry = entries.into_iter().any(|edge| it.contains(edge.to) && edge.to != it.header());
            prop_assert_eq!(it.is_reducible(), !has_side_entry);
        }
        for edge in flow.edges().filter(|edge| edge.is_back()) {
            prop_assert!(edge.to.headed_loop().is_some_and(|it| it.contains(edge.from)));
        }
    }

    #[test]
    fn a_plain_path_is_a_path(flow in flows()) {
        for from in flow.blocks() {
            let later = reached(after(from), |_| true);
            prop_assert!(flow.blocks().all(|to| !from.plainly_reaches(to) || later.contains(&to)));
            prop_assert!(later.iter().all(|to| to.place() >= from.earliest_reach()));
        }
    }

    #[test]
    fn a_register_is_live_where_a_path_reads_it(
        flow in flows(),
        steps in prop::collection::vec((0..7_usize, 0..3_u8), 24),
        unused in 0..100_usize,
        has_masks: bool,
    ) {
        let kinds = [Effect::Read, Effect::Write, Effect::Write, Effect::PartialWrite];
        let steps = steps[..flow.instruction_count()].iter();
        let (effects, depths): (Vec<_>, Vec<_>) = steps.map(|&(kind, depth)| (kinds.get(kind).copied(), depth * u8::from(has_masks))).unzip();
        let mut usage = Usage::default();
        usage.mask_depths = if has_masks { depths.clone() } else { Vec::new() };
        // Only the first and the last are used, which lie in different groups or in one.
        let mut classes = vec![RegisterClass::Vgpr; 1 + unused];
        classes.push(RegisterClass::Sgpr);
        let register = |&class| Register { stem: "r", number: None, is_input: true, class, words: 2 };
        let ids: Vec<_> = classes.iter().map(|class| usage.declare(register(class))).collect();
        for (at, effect) in effects.iter().enumerate().filter_map(|(at, it)| Some((at, (*it)?))) {
            [ids[0], ids[ids.len() - 1]].into_iter().for_each(|id| usage.add(id, at, effect));
        }
        let liveness = Liveness::new(&flow, &mut usage).unwrap();
        for ((class, words), depths) in liveness.pressure().zip([depths, vec![0; effects.len()]]) {
            for (at, &words) in words.iter().enumerate() {
                let is_live = is_read_later(&flow, &effects, &depths, at);
                prop_assert_eq!(words, 2 * u32::from(is_live));
                prop_assert_eq!(liveness.live_at(at).any(|it| it.class == class), is_live);
            }
        }
    }
}

#[test]
fn many_branches_through_one_table_share_their_edges() {
    let mut builder = Builder::new(0);
    let table =
        builder.table((0..100).map(|statement| Target { statement, label: None }).collect());
    for statement in 0..100 {
        builder.instruction(statement);
        builder.branch(Transfer::OneOf(table), false);
    }
    let flow = builder.finish();
    assert_eq!((flow.blocks().len(), flow.edges().count()), (101, 200));
    assert!(flow.block(100).unwrap().instructions().is_empty());
}

#[test]
fn a_deep_nest_needs_no_deep_stack() {
    const DEPTH: usize = 30_000;
    let mut builder = Builder::new(0);
    for statement in 0..2 * DEPTH {
        builder.instruction(statement);
        if statement >= DEPTH {
            let header = Target { statement: 2 * DEPTH - 1 - statement, label: None };
            builder.branch(Transfer::To(header), true);
        }
    }
    let flow = builder.finish();
    let innermost = flow.loops().next_back().unwrap();
    assert_eq!((innermost.depth(), innermost.is_reducible()), (DEPTH, true));
}
