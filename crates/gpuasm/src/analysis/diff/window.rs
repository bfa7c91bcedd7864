//! The longest common subsequence of two short series, by Hyyrö's bit-parallel algorithm. Unlike
//! Myers's, it takes no longer where much differs.

use hashbrown::HashTable;

use super::matches::Pair;

/// The most elements of each series.
pub(super) const WINDOW: usize = 512;

/// A bit for each element of the wide series, from its last.
type Bits = [u64; WINDOW / 64];

/// The tables, which serve one window after another.
#[derive(Default)]
pub(super) struct Window {
    /// Each distinct element of the wide series, with its place in `masks`.
    elements: HashTable<(u64, u32)>,
    masks: Vec<Bits>,
    /// For each element of the other series that has a match, from the last: its place, and the
    /// elements of the wide series that can be left out there at no loss.
    rows: Vec<(usize, Bits)>,
}

impl Window {
    /// The pairs of places. With a choice, it leaves out elements of `wide` sooner than of `other`.
    pub(super) fn pairs(&mut self, wide: &[u64], other: &[u64]) -> impl Iterator<Item = Pair> {
        self.index(wide);
        self.rows.clear();
        let (mut spare, words) = ([u64::MAX; _], wide.len().div_ceil(64));
        for (place, &element) in other.iter().enumerate().rev() {
            if let Some(&(_, mask)) = self.elements.find(element, |it| it.0 == element) {
                advance(&mut spare, &self.masks[mask as usize][..words]);
                self.rows.push((place, spare));
            }
        }
        let mut at = 0;
        self.rows.iter().rev().filter_map(move |&(place, ref spare)| {
            while *wide.get(at)? != other[place] {
                let bit = wide.len() - 1 - at;
                (spare[bit / 64] >> (bit % 64) & 1 == 1).then(|| at += 1)?;
            }
            at += 1;
            Some((at - 1, place))
        })
    }

    fn index(&mut self, wide: &[u64]) {
        self.elements.clear();
        self.masks.clear();
        for (bit, &element) in wide.iter().rev().enumerate() {
            let entry = self.elements.entry(element, |it| it.0 == element, |it| it.0);
            let entry = entry.or_insert_with(|| {
                self.masks.push(Bits::default());
                (element, self.masks.len() as u32 - 1)
            });
            self.masks[entry.get().1 as usize][bit / 64] |= 1 << (bit % 64);
        }
    }
}

#[inline]
fn advance(spare: &mut Bits, matches: &[u64]) {
    let mut carry = false;
    for (word, &mask) in spare.iter_mut().zip(matches) {
        let sum;
        (sum, carry) = word.carrying_add(*word & mask, carry);
        *word = sum | *word & !mask;
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::analysis::flow::tests::seeded;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 40, ..seeded() })]

        #[test]
        fn it_finds_as_many_pairs_as_the_plain_table(
            wide in prop::collection::vec(0..6_u64, 0..200),
            other in prop::collection::vec(0..7_u64, 0..200),
        ) {
            let pairs: Vec<_> = Window::default().pairs(&wide, &other).collect();
            prop_assert!(pairs.iter().all(|&(one, two)| wide[one] == other[two]));
            prop_assert!(pairs.is_sorted_by(|a, b| a.0 < b.0 && a.1 < b.1));
            let mut lengths = vec![0; other.len() + 1];
            for element in &wide {
                let above = lengths.clone();
                for (at, it) in other.iter().enumerate() {
                    lengths[at + 1] = (above[at] + usize::from(it == element)).max(above[at + 1]).max(lengths[at]);
                }
            }
            prop_assert_eq!(pairs.len(), lengths[other.len()]);
        }
    }
}
