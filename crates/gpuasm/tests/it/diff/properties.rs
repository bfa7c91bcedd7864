//! Random kernels, numbered as a compiler would: in the order of their definitions.

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

use super::{changed_lines, compare};

/// An instruction that defines the value `id` from two earlier ones.
#[derive(Clone, Copy, Debug)]
struct Step {
    id: usize,
    opcode: usize,
    sources: [usize; 2],
}

/// Few opcodes and near sources make many lines alike, as in unrolled code.
fn programs() -> impl Strategy<Value = Vec<Step>> {
    prop::collection::vec((0..3usize, 1..6usize, 1..6usize), 1..120).prop_map(|steps| {
        let step = |((opcode, one, other), id): ((usize, usize, usize), usize)| Step {
            id,
            opcode,
            sources: [id.saturating_sub(one), id.saturating_sub(other)],
        };
        steps.into_iter().zip(1..).map(step).collect()
    })
}

/// The kernel in both instruction sets, with registers numbered from `first`.
fn texts(steps: &[Step], first: usize) -> [String; 2] {
    let ids = [0].into_iter().chain(steps.iter().map(|step| step.id));
    let numbers: HashMap<_, _> = ids.zip(first..).collect();
    let lines = |opcodes: [&str; 3], prefix: &str, end: &str| -> String {
        let line = |step: &Step| {
            let [to, one, other] =
                [step.id, step.sources[0], step.sources[1]].map(|id| numbers[&id]);
            format!("{} {prefix}{to}, {prefix}{one}, {prefix}{other}{end}\n", opcodes[step.opcode])
        };
        steps.iter().map(line).collect()
    };
    let ptx = lines(["sub.s32", "shl.b32", "min.s32"], "%r", ";");
    let amdgpu = lines(["v_sub_u32", "v_lshlrev_b32", "v_min_i32"], "v", "");
    [
        format!(
            ".version 8.0 .target sm_80 .entry k() {{ .reg .b32 %r<256>; mov.u32 %r{first}, %tid.x;\n{ptx}}}"
        ),
        format!("v_mov_b32 v{first}, v0\n{amdgpu}s_endpgm"),
    ]
}

/// The number of changed lines in each instruction set, if they are not the same.
fn changes(old: &[Step], new: &[Step], first: usize) -> Vec<Option<usize>> {
    let diffs = texts(old, 3).into_iter().zip(texts(new, first)).map(|(a, b)| compare(&a, &b));
    diffs.map(|diff| (!diff.is_same()).then(|| changed_lines(&diff).len())).collect()
}

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn renumbering_is_no_change(steps in programs(), first in 4..100usize) {
        prop_assert_eq!(changes(&steps, &steps, first), [None, None]);
    }

    #[test]
    fn an_added_instruction_gives_a_few_lines(steps in programs(), at: Index, opcode in 0..3usize) {
        let (mut new, at) = (steps.clone(), at.index(steps.len()));
        new.insert(at, Step { id: 1000, opcode, sources: [at, at / 2] });
        for lines in changes(&steps, &new, 9) {
            prop_assert!(matches!(lines, Some(1..=5)), "{lines:?}");
        }
    }

    #[test]
    fn swapped_operands_are_a_small_change(steps in programs(), at: Index) {
        let (mut new, at) = (steps.clone(), at.index(steps.len()));
        new[at].sources.reverse();
        let is_change = new[at].sources != steps[at].sources;
        for lines in changes(&steps, &new, 9) {
            prop_assert!(if is_change { matches!(lines, Some(1..=6)) } else { lines.is_none() }, "{lines:?}");
        }
    }

    #[test]
    fn any_two_kernels_give_lines_that_account_for_their_lengths(old in programs(), new in programs()) {
        let diff = compare(&texts(&old, 3)[0], &texts(&new, 3)[0]);
        let gain = |line: &String| if line.starts_with('+') { 1 } else { -1 };
        let gain: i64 = changed_lines(&diff).iter().map(gain).sum();
        prop_assert_eq!(gain, new.len() as i64 - old.len() as i64);
    }
}
