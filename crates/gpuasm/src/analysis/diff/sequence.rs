//! A long common subsequence of two series of hashes, in nearly linear time.
//!
//! Myers's algorithm finds the longest, but is quadratic where much differs. So it only sees what
//! lies between elements that both series have once, and no more than a window of that at a time.

use std::ops::Range;

use hashbrown::HashMap;
use imara_diff::{Algorithm, Diff, Token};

/// A place in the old series and one in the new.
pub(super) type Pair = (usize, usize);

/// A stretch of the old series and one of the new.
pub(super) type Gap = (Range<usize>, Range<usize>);

/// The most elements of each series that Myers's algorithm sees at once.
const WINDOW: usize = 512;
/// Up to this length, a gap is not split at unique elements.
const SHORT: usize = 48;

/// The `known` pairs, with those that match in the gaps between them.
pub(super) fn extended(known: &[Pair], old: &[u64], new: &[u64]) -> Vec<Pair> {
    let mut matcher = Matcher { old, new, pairs: Vec::with_capacity(old.len().min(new.len())) };
    matcher.around(known, (0..old.len(), 0..new.len()), Matcher::by_anchors);
    matcher.pairs
}

/// The gap before each of `pairs`, and the one after the last. Most are empty.
pub(super) fn gaps(pairs: &[Pair], (old, new): Gap) -> impl Iterator<Item = Gap> {
    let starts = pairs.iter().map(|&(old, new)| (old + 1, new + 1));
    let starts = [(old.start, new.start)].into_iter().chain(starts);
    let ends = pairs.iter().copied().chain([(old.end, new.end)]);
    starts.zip(ends).map(|(start, end)| (start.0..end.0, start.1..end.1))
}

struct Matcher<'s> {
    old: &'s [u64],
    new: &'s [u64],
    pairs: Vec<Pair>,
}

impl Matcher<'_> {
    /// Takes `known` and the equal ends of its gaps, and leaves their middles to `match_middle`.
    fn around(&mut self, known: &[Pair], whole: Gap, match_middle: fn(&mut Self, Gap)) {
        for (index, gap) in gaps(known, whole).enumerate() {
            let (old, new) = self.after_equal_start(gap);
            let from_end = old.clone().rev().zip(new.clone().rev());
            let equal = from_end.take_while(|&(old, new)| self.old[old] == self.new[new]).count();
            let (old_end, new_end) = (old.end - equal, new.end - equal);
            if old.start < old_end && new.start < new_end {
                match_middle(self, (old.start..old_end, new.start..new_end));
            }
            self.pairs.extend((old_end..old.end).zip(new_end..new.end));
            self.pairs.extend(known.get(index));
        }
    }

    #[inline]
    fn after_equal_start(&mut self, (mut old, mut new): Gap) -> Gap {
        while !old.is_empty() && !new.is_empty() && self.old[old.start] == self.new[new.start] {
            self.pairs.extend(old.next().zip(new.next()));
        }
        (old, new)
    }

    fn by_anchors(&mut self, gap: Gap) {
        if gap.0.len().max(gap.1.len()) <= SHORT {
            return self.by_windows(gap);
        }
        self.around(&longest_rising(&self.anchors(&gap)), gap, Self::by_windows);
    }

    /// The elements that each side has once, in the order of the new. One that was moved away
    /// from both its neighbours is left out, as it would pull all else out of line.
    fn anchors(&self, (old, new): &Gap) -> Vec<Pair> {
        let mut places = HashMap::with_capacity(old.len());
        for place in old.clone() {
            places.entry(self.old[place]).or_insert((place, 0, 0)).1 += 1;
        }
        for element in &self.new[new.clone()] {
            places.get_mut(element).into_iter().for_each(|(.., in_new)| *in_new += 1);
        }
        let unique = new.clone().filter_map(|place| match places.get(&self.new[place]) {
            Some(&(old_place, 1u32, 1u32)) => Some((old_place, place)),
            _ => None,
        });
        let agree = |old: usize, new: usize| self.old.get(old) == self.new.get(new);
        let has_neighbour = |&(old, new): &Pair| {
            agree(old + 1, new + 1) || agree(old.wrapping_sub(1), new.wrapping_sub(1))
        };
        unique.filter(has_neighbour).collect()
    }

    /// Only the first half of a window is trusted, since what follows it is unseen.
    fn by_windows(&mut self, mut gap: Gap) {
        while !gap.0.is_empty() && !gap.1.is_empty() {
            let (old, new) = gap;
            let window = |rest: &Range<usize>| rest.start..rest.end.min(rest.start + WINDOW);
            let found = self.myers(window(&old), window(&new));
            if old.len().max(new.len()) <= WINDOW {
                return self.pairs.extend(found);
            }
            let (old_half, new_half) = (old.start + WINDOW / 2, new.start + WINDOW / 2);
            let trusted = found.partition_point(|&(old, new)| old < old_half && new < new_half);
            self.pairs.extend(found.iter().take(trusted + 1));
            let (old_next, new_next) = match (found.get(trusted), found.last()) {
                (Some(&(old, new)), _) => (old + 1, new + 1),
                (None, last) => {
                    let next = last.map_or((old.start, new.start), |last| (last.0 + 1, last.1 + 1));
                    if old.len() > new.len() { (old_half, next.1) } else { (next.0, new_half) }
                }
            };
            gap = self.after_equal_start((old_next..old.end, new_next..new.end));
        }
    }

    fn myers(&self, old: Range<usize>, new: Range<usize>) -> Vec<Pair> {
        if old.len() == 1 && new.len() == 1 && self.old[old.start] != self.new[new.start] {
            return Vec::new();
        }
        let mut tokens = HashMap::with_capacity(old.len() + new.len());
        let mut tokenise = |elements: &[u64]| -> Vec<_> {
            let token = |element: &u64| {
                let next = Token(tokens.len() as u32);
                *tokens.entry(*element).or_insert(next)
            };
            elements.iter().map(token).collect()
        };
        let (before, after) = (tokenise(&self.old[old.clone()]), tokenise(&self.new[new.clone()]));
        let mut diff = Diff::default();
        diff.compute_with(Algorithm::Myers, &before, &after, tokens.len() as u32);
        let kept_old = old.zip(0..).filter(|&(_, at)| !diff.is_removed(at));
        let kept_new = new.zip(0..).filter(|&(_, at)| !diff.is_added(at));
        kept_old.zip(kept_new).map(|((old, _), (new, _))| (old, new)).collect()
    }
}

/// The most of `pairs` that are in order in the old series too.
fn longest_rising(pairs: &[Pair]) -> Vec<Pair> {
    // For each length, the chain of that length that ends lowest.
    let mut ends: Vec<usize> = Vec::new();
    let mut previous = Vec::with_capacity(pairs.len());
    for (index, &(old, _)) in pairs.iter().enumerate() {
        let length = match ends.last() {
            Some(&last) if pairs[last].0 < old => ends.len(),
            _ => ends.partition_point(|&end| pairs[end].0 < old),
        };
        previous.push(length.checked_sub(1).map(|shorter| ends[shorter]));
        match ends.get_mut(length) {
            Some(end) => *end = index,
            None => ends.push(index),
        }
    }
    let chain = std::iter::successors(ends.last().copied(), |&index| previous[index]);
    let mut chain: Vec<_> = chain.map(|index| pairs[index]).collect();
    chain.reverse();
    chain
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The number of pairs, which must be equal elements in rising order.
    fn matched(old: &[u64], new: &[u64]) -> usize {
        let pairs = extended(&[], old, new);
        assert!(pairs.iter().all(|&(from, to)| old[from] == new[to]));
        assert!(pairs.is_sorted_by(|a, b| a.0 < b.0 && a.1 < b.1));
        pairs.len()
    }

    #[test]
    fn a_moved_element_costs_itself_alone() {
        let body = || (0..2000).map(|place| place % 3);
        let old: Vec<_> = [7].into_iter().chain(body()).collect();
        let new: Vec<_> = body().chain([7]).collect();
        assert_eq!(matched(&old, &new), 2000);
    }

    #[test]
    fn an_insertion_longer_than_a_window_is_passed() {
        let body = || (0..3000).map(|place| place % 5);
        let old: Vec<_> = body().chain([8]).collect();
        let new: Vec<_> = std::iter::repeat_n(6, 4 * WINDOW).chain(body()).chain([9]).collect();
        assert_eq!(matched(&old, &new), 3000);
        assert_eq!(matched(&new, &old), 3000);
    }

    #[test]
    fn scattered_changes_in_repetitive_series_stay_small() {
        let old: Vec<_> = (0..20_000u64).map(|place| place * place % 7).collect();
        let kept = old.iter().enumerate().filter(|(place, _)| place % 100 != 50);
        let new: Vec<_> = kept.map(|(_, &element)| element).collect();
        assert!(matched(&old, &new) >= new.len() - 20);
    }
}
