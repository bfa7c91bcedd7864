//! Turns the lines that two versions don't share into hunks.

use super::align::shared_lines;
use super::renaming::{Pins, Renaming};
use super::sequence::{Gap, Pair, extended, gaps};
use super::{Change, Code, Hunk, Line, Options};
use crate::text::{Source, on_one_line};

/// So few changed lines bury nothing.
const FEW_LINES: usize = 8;

/// One version of some code, with the source that numbers its lines.
pub(super) struct Version<'c, 'm> {
    pub(super) code: &'c mut Code<'m>,
    pub(super) source: &'c Source,
}

/// The hunks between two versions that differ, and the number of changed lines left out of them.
pub(super) fn between(old: Version, new: Version, options: &Options) -> (Vec<Hunk>, usize) {
    let (shared, left_out) = match options.shows_reallocation {
        false if old.code.reuses_registers() => apart_from_allocation(old.code, new.code),
        _ => (shared_lines(old.code, new.code, Pins::OfEither), 0),
    };
    (hunks(&old, &new, &shared, options.context), left_out)
}

/// The shared lines, and how many of them are shared only if registers may be allocated anew.
fn apart_from_allocation(old: &mut Code, new: &mut Code) -> (Vec<Pair>, usize) {
    let pins = if Renaming::exists(old, new, Pins::OfBoth) { Pins::OfEither } else { Pins::OfBoth };
    let by_name = shared_lines(old, new, pins);
    let mut strict = Renaming::new(old, new, Pins::OfEither);
    let truly_shared = by_name.iter().filter(|&&(from, to)| strict.unify(from, to)).count();
    let shared = by_value(old, new, &by_name).unwrap_or(by_name);
    let left_out = shared.len() - truly_shared;
    (shared, left_out)
}

/// One added instruction can make a register allocator place every later value elsewhere. These
/// are the lines that pass on the same values, if seeing it so explains most of the changes.
fn by_value(old: &mut Code, new: &mut Code, by_name: &[Pair]) -> Option<Vec<Pair>> {
    let (lines, shared) = (old.len() + new.len(), by_name.len());
    let changed = |shared: usize| lines - 2 * shared;
    let explains = |by_value: usize| changed(by_value) * 3 <= changed(shared) * 2;
    let by_shape = || extended(by_name, &old.shapes(), &new.shapes()).len();
    if changed(shared) <= FEW_LINES || !explains(by_shape()) {
        return None;
    }
    old.name_values();
    new.name_values();
    if Renaming::exists(old, new, Pins::OfEither) {
        return None;
    }
    Some(shared_lines(old, new, Pins::OfEither)).filter(|by_value| explains(by_value.len()))
}

fn hunks(old: &Version, new: &Version, shared: &[Pair], context: usize) -> Vec<Hunk> {
    let unchanged = |&(from, to): &Pair| Line {
        old_line: old.number(from),
        new_line: new.number(to),
        ..new.line(to, Change::Context)
    };
    let all_gaps = gaps(shared, (0..old.code.len(), 0..new.code.len())).enumerate();
    let changes: Vec<_> = all_gaps.filter(|(_, gap)| gap.0.len() + gap.1.len() > 0).collect();
    let groups = changes.chunk_by(|(one, _), (next, _)| next - one <= context.saturating_mul(2));
    let hunk = |group: &[(usize, Gap)]| {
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

impl Version<'_, '_> {
    fn line(&self, index: usize, change: Change) -> Line {
        let text = on_one_line(self.code.lines[index].text).into_owned();
        Line { change, old_line: None, new_line: None, text }
    }

    fn number(&self, index: usize) -> Option<u32> {
        Some(self.source.position(self.code.lines[index].offset).line)
    }
}
