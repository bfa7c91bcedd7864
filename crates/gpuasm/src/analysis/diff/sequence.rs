//! A long common subsequence of two series of hashes, in nearly linear time.
//!
//! Finding the longest takes quadratic time. So that is done only for what lies between elements
//! that both series have once, and for no more than a window of it at a time.

use std::ops::Range;

use hashbrown::HashMap;

use super::matches::{Gap, Matches, Pair, Run};
use super::window::{WINDOW, Window};

/// Up to this length, a gap is not split at unique elements.
const SHORT: usize = 48;
/// From this length, a gap is first split at a sample of them, whose table stays in the cache.
const LONG: usize = 4096;
/// That sample has one in so many. It goes by place, as the hashes differ from run to run.
const SAMPLE: usize = 29;
/// The window that is tried first. It will do if no more than an eighth of it differs.
const GLANCE: usize = 64;

/// The `known` pairs, with those that match in the gaps between them.
pub(super) fn extended(known: &Matches, old: &[u64], new: &[u64]) -> Matches {
    let (matches, window) = Default::default();
    let mut matcher = Matcher { old, new, matches, window, in_window: Vec::new() };
    matcher.around(known, (0..old.len(), 0..new.len()), Matcher::by_sample);
    matcher.matches
}

struct Matcher<'s> {
    old: &'s [u64],
    new: &'s [u64],
    matches: Matches,
    window: Window,
    /// The pairs that the latest window has.
    in_window: Vec<Pair>,
}

impl Matcher<'_> {
    /// Takes `known` and the equal ends of its gaps, and leaves their middles to `match_middle`.
    fn around(&mut self, known: &Matches, whole: Gap, match_middle: fn(&mut Self, Gap)) {
        for (gap, run) in known.divide(whole) {
            if !gap.0.is_empty() && !gap.1.is_empty() {
                self.between_equal_ends(gap, match_middle);
            }
            self.matches.push(run);
        }
    }

    #[inline(never)]
    fn between_equal_ends(&mut self, gap: Gap, match_middle: fn(&mut Self, Gap)) {
        let (old, new) = self.after_equal_start(gap);
        let from_end = old.clone().rev().zip(new.clone().rev());
        let equal = from_end.take_while(|&(old, new)| self.old[old] == self.new[new]).count();
        let (old_end, new_end) = (old.end - equal, new.end - equal);
        if old.start < old_end && new.start < new_end {
            match_middle(self, (old.start..old_end, new.start..new_end));
        }
        self.matches.push(Run { start: (old_end, new_end), len: equal });
    }

    #[inline]
    fn after_equal_start(&mut self, (old, new): Gap) -> Gap {
        let both = self.old[old.clone()].iter().zip(&self.new[new.clone()]);
        let equal = both.take_while(|(old, new)| old == new).count();
        self.matches.push(Run { start: (old.start, new.start), len: equal });
        (old.start + equal..old.end, new.start + equal..new.end)
    }

    fn by_sample(&mut self, gap: Gap) {
        let known = if gap.0.len() < LONG { Vec::new() } else { self.anchors(&gap, SAMPLE) };
        self.around(&longest_rising(known), gap, Self::by_anchors);
    }

    fn by_anchors(&mut self, gap: Gap) {
        if gap.0.len().max(gap.1.len()) <= SHORT {
            return self.by_windows(gap);
        }
        self.around(&longest_rising(self.anchors(&gap, 1)), gap, Self::by_windows);
    }

    /// The elements that each side has once, in the order of the old. One that was moved away
    /// from both its neighbours is left out, as it would pull all else out of line.
    fn anchors(&self, (old, new): &Gap, step: usize) -> Vec<Pair> {
        const NOWHERE: u32 = u32::MAX;
        const REPEATED: u32 = u32::MAX - 1;
        let (elements, mut partners) = (&self.old[old.clone()], Vec::new());
        let mut sampled = HashMap::with_capacity(old.len() / step + 1);
        for (index, &element) in (0..).zip(elements.iter().step_by(step)) {
            let first: u32 = *sampled.entry(element).or_insert(index);
            partners.push(REPEATED);
            partners[first as usize] = if first == index { NOWHERE } else { REPEATED };
        }
        for between in elements.chunks(step).flat_map(|chunk| &chunk[1..]) {
            if let Some(&index) = sampled.get(between) {
                partners[index as usize] = REPEATED;
            }
        }
        for place in new.clone() {
            if let Some(&index) = sampled.get(&self.new[place]) {
                let partner = &mut partners[index as usize];
                *partner = if *partner == NOWHERE { place as u32 } else { REPEATED };
            }
        }
        let unique = old.clone().step_by(step).zip(partners).filter(|&(_, it)| it < REPEATED);
        let unique = unique.map(|(place, partner)| (place, partner as usize));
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
            if old.len().max(new.len()) <= WINDOW {
                self.match_window(&old, &new, WINDOW);
                return self.matches.extend(self.in_window.drain(..));
            }
            self.match_window(&old, &new, GLANCE);
            let size = if self.in_window.len() >= GLANCE - GLANCE / 8 { GLANCE } else { WINDOW };
            if size == WINDOW {
                self.match_window(&old, &new, WINDOW);
            }
            let (old_half, new_half) = (old.start + size / 2, new.start + size / 2);
            let found = &self.in_window;
            let trusted = found.partition_point(|&(old, new)| old < old_half && new < new_half);
            let (old_next, new_next) = match (found.get(trusted), found.last()) {
                (Some(&(old, new)), _) => (old + 1, new + 1),
                (None, last) => {
                    let next = last.map_or((old.start, new.start), |last| (last.0 + 1, last.1 + 1));
                    if old.len() > new.len() { (old_half, next.1) } else { (next.0, new_half) }
                }
            };
            self.matches.extend(found.iter().copied().take(trusted + 1));
            gap = self.after_equal_start((old_next..old.end, new_next..new.end));
        }
    }

    /// With a choice, the side that has more to lose gives way.
    fn match_window(&mut self, old: &Range<usize>, new: &Range<usize>, size: usize) {
        let window = |rest: &Range<usize>| rest.start..rest.end.min(rest.start + size);
        let (before, after) = (&self.old[window(old)], &self.new[window(new)]);
        let is_swapped = old.len() < new.len();
        let (wide, other) = if is_swapped { (after, before) } else { (before, after) };
        self.in_window.clear();
        self.in_window.extend(self.window.pairs(wide, other).map(|(one, two)| {
            let (from, to) = if is_swapped { (two, one) } else { (one, two) };
            (old.start + from, new.start + to)
        }));
    }
}

/// The most of `pairs` that are in order in the new series too.
fn longest_rising(pairs: Vec<Pair>) -> Matches {
    if pairs.is_sorted_by_key(|&(_, new)| new) {
        return pairs.into_iter().collect();
    }
    // For each length, the chain of that length that ends lowest.
    let mut ends: Vec<usize> = Vec::new();
    let mut previous = Vec::with_capacity(pairs.len());
    for (index, &(_, new)) in pairs.iter().enumerate() {
        let length = match ends.last() {
            Some(&last) if pairs[last].1 < new => ends.len(),
            _ => ends.partition_point(|&end| pairs[end].1 < new),
        };
        previous.push(length.checked_sub(1).map(|shorter| ends[shorter]));
        match ends.get_mut(length) {
            Some(end) => *end = index,
            None => ends.push(index),
        }
    }
    let chain = std::iter::successors(ends.last().copied(), |&index| previous[index]);
    Vec::from_iter(chain).into_iter().rev().map(|index| pairs[index]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The number of pairs, which must be equal elements in rising order.
    fn matched(old: &[u64], new: &[u64]) -> usize {
        let pairs: Vec<_> = extended(&Matches::default(), old, new).pairs().collect();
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
    fn a_long_series_is_split_at_a_sample() {
        let old: Vec<_> =
            (0..4 * LONG as u64).map(|it| it.wrapping_mul(0x9E37_79B9_7F4A_7C15)).collect();
        let mut new = old.clone();
        new.rotate_left(3 * WINDOW);
        new.retain(|element| element % 50 != 0);
        let kept = old[3 * WINDOW..].iter().filter(|&element| element % 50 != 0);
        assert_eq!(matched(&old, &new), kept.count());
    }

    #[test]
    fn the_pairs_do_not_depend_on_the_hashes() {
        let pairs = |key: u64| {
            let hash = |element: u64| (element + 1).wrapping_mul(key);
            let old: Vec<_> = (0..2 * LONG as u64).map(hash).collect();
            let mut pieces: Vec<_> = old.chunks(8).enumerate().collect();
            pieces.sort_by_key(|&(place, _)| place * place % 101);
            let new: Vec<_> = pieces.iter().flat_map(|(_, piece)| *piece).copied().collect();
            Vec::from_iter(extended(&Matches::default(), &old, &new).pairs())
        };
        assert_eq!(pairs(0x9E37_79B9_7F4A_7C15), pairs(0xD6E8_FEB8_6659_FD93));
    }

    #[test]
    fn scattered_changes_in_repetitive_series_stay_small() {
        let old: Vec<_> = (0..20_000u64).map(|place| place * place % 7).collect();
        let kept = old.iter().enumerate().filter(|(place, _)| place % 100 != 50);
        let new: Vec<_> = kept.map(|(_, &element)| element).collect();
        assert!(matched(&old, &new) >= new.len() - 20);
    }
}
