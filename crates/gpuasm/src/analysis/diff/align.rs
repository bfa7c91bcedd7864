//! Finds the lines that two different versions of some code share.
//!
//! Which lines match depends on the renaming, and the renaming on which lines match. So lines are
//! first matched with no regard to names, those matches vote on a renaming, and the lines are
//! matched again under it.

use hashbrown::HashMap;

use super::Code;
use super::matches::Matches;
use super::renaming::{Pins, Renaming, UNBOUND};
use super::sequence::extended;

/// Up to this many changed lines, a second try may save a good share of them.
const WORTH_RETRYING: usize = 64;
/// How far apart two lines may stand and still be taken for each other.
const TWIN_REACH: usize = 4;

/// The pairs of lines, in order, that are all equal under one renaming.
pub(super) fn shared_lines(old: &Code, new: &Code, pins: Pins) -> Matches {
    if let Some(shared) = around_one_change(old, new, pins) {
        return shared;
    }
    let ((old, old_near), (new, new_near)) = (Prints::new(old), Prints::new(new));
    let none = Matches::default();
    let rough = extended(&extended(&none, &old.far, &new.far), &old_near, &new_near);
    drop((old_near, new_near));
    let by_origins =
        made_exact(&extended(&rough, &old.code.shapes, &new.code.shapes), &old, &new, pins);
    let changed = old.code.len() + new.code.len() - 2 * by_origins.len();
    if !(3..=WORTH_RETRYING).contains(&changed) {
        return by_origins;
    }
    // A changed line alters the prints of its users, which can mislead where shapes don't.
    let by_shapes =
        made_exact(&extended(&none, &old.code.shapes, &new.code.shapes), &old, &new, pins);
    if by_shapes.len() > by_origins.len() { by_shapes } else { by_origins }
}

/// The lines before and after one that was added, removed or replaced, if that is all.
fn around_one_change(old: &Code, new: &Code, pins: Pins) -> Option<Matches> {
    let shared =
        old.len().max(new.len()).checked_sub(1).filter(|&it| it <= old.len().min(new.len()))?;
    let mut renaming = Renaming::new(old, new, pins);
    let before = (0..shared).take_while(|&line| renaming.unify(line, line)).count();
    let after = (before + old.len() - shared..old.len()).zip(before + new.len() - shared..);
    let is_all = after.clone().all(|(from, to)| renaming.unify(from, to));
    is_all.then(|| (0..before).zip(0..).chain(after).collect())
}

/// The lines that match under the renaming that the `rough` matches suggest.
fn made_exact(rough: &Matches, old: &Prints, new: &Prints, pins: Pins) -> Matches {
    let mut renaming = Renaming::new(old.code, new.code, pins);
    for (old_name, new_name) in by_votes(rough, old, new) {
        renaming.bind(old_name, new_name);
    }
    let Renaming { forward, backward, .. } = &renaming;
    let own = |name: usize| if backward[name] == UNBOUND { UNBOUND } else { name as u32 };
    let old_exact = mixed_shapes(old.code, |name| forward[name].into());
    let new_exact = mixed_shapes(new.code, |name| own(name).into());
    let shared = extended(&Matches::default(), &old_exact, &new_exact);
    shared.pairs().filter(|&(old_line, new_line)| renaming.unify(old_line, new_line)).collect()
}

/// Hashes of each line that no renaming changes. Unrolled code has many lines of one shape, which
/// only the origins of their operands tell apart.
struct Prints<'c> {
    code: &'c Code,
    /// The line that first mentions each name, which nearly always defines it.
    origins: Vec<u32>,
    /// The shape, with the shapes of its names' origins over three steps.
    far: Vec<u64>,
}

impl<'c> Prints<'c> {
    /// It also gives the prints over one step.
    fn new(code: &'c Code) -> (Self, Vec<u64>) {
        let mut origins = vec![0; code.names.len()];
        for line in (0..code.len()).rev() {
            code.mentions(line).iter().for_each(|it| origins[it.name() as usize] = line as u32);
        }
        // No origin comes after its line, so from the end each step can overwrite the last.
        let deepened = |mut prints: Vec<u64>| {
            for line in (0..code.len()).rev() {
                prints[line] =
                    mixed(code, line, prints[line], |name| prints[origins[name] as usize]);
            }
            prints
        };
        let near = deepened(code.shapes.clone());
        let far = deepened(deepened(near.clone()));
        (Self { code, origins, far }, near)
    }

    /// Whether a line nearby could as well have been matched in this one's place.
    fn has_twin(&self, line: usize) -> bool {
        let nearby = line.saturating_sub(TWIN_REACH)..self.far.len().min(line + TWIN_REACH + 1);
        self.far[nearby].iter().filter(|&&print| print == self.far[line]).count() > 1
    }
}

/// A line's `print`, mixed with a fact about each of its names. Shapes are random already, and a
/// collision can only cost a match, so little stirring will do.
#[inline]
fn mixed(code: &Code, line: usize, print: u64, fact: impl Fn(usize) -> u64) -> u64 {
    let facts = code.mentions(line).iter().map(|mention| fact(mention.name() as usize));
    facts.fold(print, |print, fact| {
        (print.rotate_left(29) ^ fact).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    })
}

/// Each line's shape, [`mixed`].
fn mixed_shapes(code: &Code, fact: impl Fn(usize) -> u64) -> Vec<u64> {
    code.shapes.iter().enumerate().map(|(line, &shape)| mixed(code, line, shape, &fact)).collect()
}

/// The pairs of names that stand in the same holes of matched lines, the likeliest first.
fn by_votes(matches: &Matches, old: &Prints, new: &Prints) -> impl Iterator<Item = (u32, u32)> {
    // Most names have one candidate, which needs no hashing.
    let mut first = vec![(UNBOUND, 0_u32); old.code.names.len()];
    let mut others = HashMap::<_, u32>::new();
    for (old_line, new_line) in matches.pairs() {
        let is_doubtful = old.has_twin(old_line) || new.has_twin(new_line);
        for (from, to) in old.code.mentions(old_line).iter().zip(new.code.mentions(new_line)) {
            // A definition says the most, so that a changed operand is blamed on its own line.
            let defines = old.origins[from.name() as usize] as usize == old_line
                && new.origins[to.name() as usize] as usize == new_line;
            let total = match &mut first[from.name() as usize] {
                (candidate, total) if [UNBOUND, to.name()].contains(candidate) => {
                    *candidate = to.name();
                    total
                }
                _ => others.entry((from.name(), to.name())).or_default(),
            };
            *total = total.saturating_add(if is_doubtful { 1 } else { 2 + u32::from(defines) });
        }
    }
    let rank = |((from, to), votes): ((u32, u32), u32)| {
        let is_renamed = old.code.names[from as usize].key != new.code.names[to as usize].key;
        // One number sorts faster than a tuple.
        let order = [!votes, is_renamed.into(), from, to];
        order.into_iter().fold(0, |rank, part| rank << 32 | u128::from(part))
    };
    let first = (0..).zip(first).map(|(from, (to, votes))| ((from, to), votes));
    let mut ranked: Vec<_> =
        first.filter(|&(_, votes)| votes > 0).chain(others).map(rank).collect();
    ranked.sort_unstable();
    ranked.into_iter().map(|rank| ((rank >> 32) as u32, rank as u32))
}
