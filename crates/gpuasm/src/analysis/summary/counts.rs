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

    fn add_up(mut entries: Vec<(&str, u64)>) -> Self {
        entries.sort_unstable();
        entries.dedup_by(|next, kept| {
            let same = next.0 == kept.0;
            if same {
                kept.1 = kept.1.saturating_add(next.1);
            }
            same
        });
        entries.sort_unstable_by_key(|&(name, count)| (std::cmp::Reverse(count), name));
        let mut names = String::with_capacity(entries.iter().map(|it| it.0.len()).sum());
        let entries = entries.iter().map(|&(name, count)| {
            let start = names.len();
            names.push_str(name);
            (Span::new(start, names.len()), count)
        });
        Self { entries: entries.collect(), names: names.into() }
    }
}

/// Adds up the counts of equal names.
impl<'n> FromIterator<(&'n str, u64)> for Counts {
    fn from_iter<I: IntoIterator<Item = (&'n str, u64)>>(entries: I) -> Self {
        let entries = entries.into_iter();
        let mut counted = Vec::with_capacity(entries.size_hint().1.unwrap_or(0).min(64));
        counted.extend(entries.filter(|&(_, count)| count > 0));
        Self::add_up(counted)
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
