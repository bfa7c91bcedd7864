//! Turns the lines that two versions don't share into hunks.

use super::align::shared_lines;
use super::matches::{Gap, Matches, Pair, Run};
use super::renaming::{Pins, Renaming};
use super::sequence::extended;
use super::{Change, Code, Hunk, Line, Options, Parts};
use crate::text::on_one_line;

/// So few changed lines bury nothing.
const FEW_LINES: usize = 8;

/// One version of some code, with the module that it is from.
pub(super) struct Version<'c, 'm> {
    pub(super) code: &'c mut Code,
    pub(super) parts: &'c Parts<'m>,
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
fn apart_from_allocation(old: &mut Code, new: &mut Code) -> (Matches, usize) {
    let pins = if Renaming::exists(old, new, Pins::OfBoth) { Pins::OfEither } else { Pins::OfBoth };
    let by_name = shared_lines(old, new, pins);
    let mut strict = Renaming::new(old, new, Pins::OfEither);
    let truly_shared = by_name.pairs().filter(|&(from, to)| strict.unify(from, to)).count();
    let shared = by_value(old, new, &by_name).unwrap_or(by_name);
    let left_out = shared.len() - truly_shared;
    (shared, left_out)
}

/// One added instruction can make a register allocator place every later value elsewhere. These
/// are the lines that pass on the same values, if seeing it so explains most of the changes.
fn by_value(old: &mut Code, new: &mut Code, by_name: &Matches) -> Option<Matches> {
    let (lines, shared) = (old.len() + new.len(), by_name.len());
    let changed = |shared: usize| lines - 2 * shared;
    let explains = |by_value: usize| changed(by_value) * 3 <= changed(shared) * 2;
    let by_shape = || extended(by_name, &old.shapes, &new.shapes).len();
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

fn hunks(old: &Version, new: &Version, shared: &Matches, context: usize) -> Vec<Hunk> {
    let unchanged = |(from, to): Pair| Line {
        old_line: old.number(from),
        new_line: new.number(to),
        ..new.line(to, Change::Context)
    };
    let remove = |at| Line { old_line: old.number(at), ..old.line(at, Change::Removed) };
    let add = |at| Line { new_line: new.number(at), ..new.line(at, Change::Added) };
    let (mut hunks, mut before) = (Vec::<Hunk>::new(), Run { start: (0, 0), len: 0 });
    let is_change = |(removed, added): &Gap| removed.len() + added.len() > 0;
    for (gap, after) in shared.divide((0..old.code.len(), 0..new.code.len())) {
        let before = std::mem::replace(&mut before, after);
        if !is_change(&gap) {
            continue;
        }
        // The hunk so far has shown the start of the run between the two changes.
        let lead = match before.len.saturating_sub(context) {
            unshown if !hunks.is_empty() && unshown <= context => unshown,
            _ => {
                hunks.push(Hunk { lines: Vec::new() });
                before.len.min(context)
            }
        };
        let lines = &mut hunks.last_mut().expect("a hunk is open").lines;
        lines.extend(before.last(lead).pairs().map(unchanged));
        lines.extend(gap.0.map(remove).chain(gap.1.map(add)));
        lines.extend(after.pairs().take(context).map(unchanged));
    }
    hunks
}

impl Version<'_, '_> {
    fn line(&self, index: usize, change: Change) -> Line {
        let text = on_one_line(self.quote(index).0).into_owned();
        Line { change, old_line: None, new_line: None, text }
    }

    fn number(&self, index: usize) -> Option<u32> {
        Some(self.parts.source.position(self.quote(index).1).line)
    }

    fn quote(&self, index: usize) -> (&str, u32) {
        self.parts.contents.quote(self.code.lines[index].span)
    }
}
