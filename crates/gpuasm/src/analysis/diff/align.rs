//! Finds the lines that two different versions of some code share.
//!
//! Which lines match depends on the renaming, and the renaming on which lines match. So lines are
//! first matched with no regard to names, those matches vote on a renaming, and the lines are
//! matched again under it.

use std::cmp::Reverse;
use std::hash::{BuildHasher, Hash, Hasher};

use hashbrown::DefaultHashBuilder;

use super::Code;
use super::renaming::Renaming;
use super::sequence::{Pair, extended};

/// Up to this many changed lines, a second try may save a good share of them.
const WORTH_RETRYING: usize = 64;
/// How far apart two lines may stand and still be taken for each other.
const TWIN_REACH: usize = 4;

/// The pairs of lines, in order, that are all equal under one renaming.
pub(super) fn shared_lines(old: &Code, new: &Code) -> Vec<Pair> {
    let hasher = DefaultHashBuilder::default();
    let (old, new) = (Prints::new(old, &hasher), Prints::new(new, &hasher));
    let rough = extended(&[], &old.far, &new.far);
    let rough = extended(&rough, &old.near, &new.near);
    let by_origins = made_exact(&extended(&rough, &old.shape, &new.shape), &old, &new);
    let changed = old.code.len() + new.code.len() - 2 * by_origins.len();
    if !(3..=WORTH_RETRYING).contains(&changed) {
        return by_origins;
    }
    // A changed line alters the prints of its users, which can mislead where shapes don't.
    let by_shapes = made_exact(&extended(&[], &old.shape, &new.shape), &old, &new);
    if by_shapes.len() > by_origins.len() { by_shapes } else { by_origins }
}

/// The lines that match under the renaming that the `rough` matches suggest.
fn made_exact(rough: &[Pair], old: &Prints, new: &Prints) -> Vec<Pair> {
    let mut renaming = Renaming::new(old.code, new.code);
    for (old_name, new_name) in by_votes(rough, old, new) {
        renaming.bind(old_name, new_name);
    }
    let Renaming { forward, backward, .. } = &renaming;
    let old_exact = old.mixed(&old.shape, |name| forward[name]);
    let new_exact = new.mixed(&new.shape, |name| backward[name].and(Some(name as u32)));
    let mut shared = extended(&[], &old_exact, &new_exact);
    shared.retain(|&(old_line, new_line)| renaming.unify(old_line, new_line));
    shared
}

/// Hashes of each line that no renaming changes. Unrolled code has many lines of one shape, which
/// only the origins of their operands tell apart.
struct Prints<'c> {
    code: &'c Code<'c>,
    hasher: &'c DefaultHashBuilder,
    /// The line that first mentions each name, which nearly always defines it.
    origins: Vec<usize>,
    shape: Vec<u64>,
    /// The shape, with the shapes of its names' origins.
    near: Vec<u64>,
    /// The same over three steps.
    far: Vec<u64>,
}

impl<'c> Prints<'c> {
    fn new(code: &'c Code<'c>, hasher: &'c DefaultHashBuilder) -> Self {
        let mut origins = vec![0; code.names.len()];
        for line in (0..code.len()).rev() {
            code.mentions(line).iter().for_each(|mention| origins[mention.name as usize] = line);
        }
        let shape = (0..code.len()).map(|line| hasher.hash_one(code.shape(line))).collect();
        let mut prints = Self { code, hasher, origins, shape, near: Vec::new(), far: Vec::new() };
        prints.near = prints.deepened(&prints.shape);
        prints.far = prints.deepened(&prints.deepened(&prints.near));
        prints
    }

    fn deepened(&self, prints: &[u64]) -> Vec<u64> {
        self.mixed(prints, |name| prints[self.origins[name]])
    }

    /// Each line's print, mixed with a fact about each of its names.
    fn mixed<T: Hash>(&self, prints: &[u64], fact: impl Fn(usize) -> T) -> Vec<u64> {
        let mix = |(line, print): (usize, &u64)| {
            let mut hasher = self.hasher.build_hasher();
            print.hash(&mut hasher);
            let mentions = self.code.mentions(line).iter();
            mentions.for_each(|mention| fact(mention.name as usize).hash(&mut hasher));
            hasher.finish()
        };
        prints.iter().enumerate().map(mix).collect()
    }

    /// Whether a line nearby could as well have been matched in this one's place.
    fn has_twin(&self, line: usize) -> bool {
        let nearby = line.saturating_sub(TWIN_REACH)..self.far.len().min(line + TWIN_REACH + 1);
        self.far[nearby].iter().filter(|&&print| print == self.far[line]).count() > 1
    }
}

/// The pairs of names that stand in the same holes of matched lines, the likeliest first.
fn by_votes(matches: &[Pair], old: &Prints, new: &Prints) -> impl Iterator<Item = (u32, u32)> {
    let mut votes = hashbrown::HashMap::<_, u32>::with_capacity(old.code.names.len());
    for &(old_line, new_line) in matches {
        let is_doubtful = old.has_twin(old_line) || new.has_twin(new_line);
        for (from, to) in old.code.mentions(old_line).iter().zip(new.code.mentions(new_line)) {
            // A definition says the most, so that a changed operand is blamed on its own line.
            let defines = old.origins[from.name as usize] == old_line
                && new.origins[to.name as usize] == new_line;
            let weight = if is_doubtful { 1 } else { 2 + u32::from(defines) };
            let total = votes.entry((from.name, to.name)).or_default();
            *total = total.saturating_add(weight);
        }
    }
    let rank = |((from, to), votes): ((u32, u32), u32)| {
        let is_renamed = old.code.names[from as usize].key != new.code.names[to as usize].key;
        (Reverse(votes), is_renamed, from, to)
    };
    let mut ranked: Vec<_> = votes.into_iter().map(rank).collect();
    ranked.sort_unstable();
    ranked.into_iter().map(|(.., from, to)| (from, to))
}
