//! Turns the lines that two versions don't share into hunks.

use super::align::shared_lines;
use super::renaming::Renaming;
use super::sequence::{Pair, gaps};
use super::{Change, Code, Hunk, Line, Options};
use crate::text::{Source, on_one_line};

/// So few changed lines bury nothing.
const FEW_LINES: usize = 8;

/// One version of some code, with the source that numbers its lines.
#[derive(Clone, Copy)]
pub(super) struct Version<'c> {
    pub(super) code: &'c Code<'c>,
    pub(super) source: &'c Source,
}

/// The hunks between two versions that differ, and the number of changed lines left out of them.
pub(super) fn between(old: Version, new: Version, options: &Options) -> (Vec<Hunk>, usize) {
    let mut shared = shared_lines(old.code, new.code);
    let mut left_out = 0;
    if !options.shows_reallocation
        && let Some(by_value) = apart_from_allocation(old.code, new.code, shared.len())
    {
        left_out = by_value.len() - shared.len();
        shared = by_value;
    }
    (hunks(old, new, &shared, options.context), left_out)
}

/// One added instruction can make a register allocator place every later value elsewhere. These
/// are the lines that pass on the same values, if seeing it so explains most of the changes.
fn apart_from_allocation(old: &Code, new: &Code, shared: usize) -> Option<Vec<Pair>> {
    let changed = |shared: usize| old.len() + new.len() - 2 * shared;
    if changed(shared) <= FEW_LINES {
        return None;
    }
    let (old, new) = (old.with_values_named()?, new.with_values_named()?);
    if Renaming::exists(&old, &new) {
        return None;
    }
    let by_value = shared_lines(&old, &new);
    (changed(by_value.len()) * 3 <= changed(shared) * 2).then_some(by_value)
}

fn hunks(old: Version, new: Version, shared: &[Pair], context: usize) -> Vec<Hunk> {
    let unchanged = |&(from, to): &Pair| Line {
        old_line: old.number(from),
        new_line: new.number(to),
        ..new.line(to, Change::Context)
    };
    let all_gaps = gaps(shared, (0..old.code.len(), 0..new.code.len())).enumerate();
    let changes: Vec<_> = all_gaps.filter(|(_, gap)| gap.0.len() + gap.1.len() > 0).collect();
    let groups = changes.chunk_by(|(one, _), (next, _)| next - one <= context.saturating_mul(2));
    let hunk = |group: &[(usize, super::sequence::Gap)]| {
        let mut shown = group[0].0.saturating_sub(context);
        let mut lines = Vec::new();
        for (place, (removed, added)) in group.iter().cloned() {
            lines.extend(shared[shown..place].iter().map(unchanged));
            let remove = |at| Line { old_line: old.number(at), ..old.line(at, Change::Removed) };
            let add = |at| Line { new_line: new.number(at), ..new.line(at, Change::Added) };
            lines.extend(removed.map(remove).chain(added.map(add)));
            shown = place;
        }
        lines.extend(shared[shown..].iter().take(context).map(unchanged));
        Hunk { lines }
    };
    groups.map(hunk).collect()
}

impl Version<'_> {
    fn line(self, index: usize, change: Change) -> Line {
        let text = on_one_line(self.code.lines[index].text).into_owned();
        Line { change, old_line: None, new_line: None, text }
    }

    fn number(self, index: usize) -> Option<u32> {
        Some(self.source.position(self.code.lines[index].offset).line)
    }
}
