use std::fmt;

use serde::{Serialize, Serializer};

use crate::text::Span;

/// How often each name occurs, the most frequent first. It serialises as a map.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Counts {
    names: Box<str>,
    entries: Box<[(Span, u64)]>,
}

impl Counts {
    /// The count of `name`, which is 0 if it does not occur.
    pub fn get(&self, name: &str) -> u64 {
        self.iter().find(|&(other, _)| other == name).map_or(0, |(_, count)| count)
    }

    /// The names with their counts.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, u64)> {
        self.entries.iter().map(|&(name, count)| (&self.names[name], count))
    }

    /// The sum of all counts.
    pub fn total(&self) -> u64 {
        self.iter().fold(0, |total, (_, count)| total.saturating_add(count))
    }

    /// Whether no name occurs.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }
}

/// Adds up the counts of equal names.
impl<N: Ord + AsRef<str>> FromIterator<(N, u64)> for Counts {
    fn from_iter<I: IntoIterator<Item = (N, u64)>>(entries: I) -> Self {
        let mut entries: Vec<_> = entries.into_iter().filter(|&(_, count)| count > 0).collect();
        entries.sort_unstable();
        entries.dedup_by(|next, kept| {
            let same = next.0 == kept.0;
            if same {
                kept.1 = kept.1.saturating_add(next.1);
            }
            same
        });
        entries.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        let mut names = String::with_capacity(entries.iter().map(|it| it.0.as_ref().len()).sum());
        let entries = entries.iter().map(|(name, count)| {
            let start = names.len();
            names.push_str(name.as_ref());
            (Span::new(start, names.len()), *count)
        });
        Self { entries: entries.collect(), names: names.into() }
    }
}

impl fmt::Debug for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

impl Serialize for Counts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}
