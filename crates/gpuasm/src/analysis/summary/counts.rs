use std::cmp::Reverse;
use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use crate::text::Span;

/// How often each name occurs, the most frequent first. It serialises as a map.
#[derive(Clone, Default)]
pub struct Counts {
    /// Those of a [`Vocabulary`], unless there are no entries.
    names: Option<Arc<str>>,
    entries: Box<[(Span, u64)]>,
}

impl Counts {
    /// The count of `name`, which is 0 if it does not occur.
    pub fn get(&self, name: &str) -> u64 {
        self.iter().find(|&(other, _)| other == name).map_or(0, |(_, count)| count)
    }

    /// The names with their counts.
    #[inline]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, u64)> {
        let names = self.names.as_deref().unwrap_or_default();
        self.entries.iter().map(|&(name, count)| (&names[name], count))
    }

    /// The sum of all counts.
    pub fn total(&self) -> u64 {
        self.entries.iter().fold(0, |total, &(_, count)| total.saturating_add(count))
    }

    /// Whether no name occurs.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Counts call sites by callee, which an indirect call lacks.
    pub(crate) fn of_calls(callees: &[Option<&str>]) -> Self {
        callees.iter().map(|callee| (callee.unwrap_or("(indirect)"), 1)).collect()
    }
}

/// Adds up the counts of equal names.
impl<'n> FromIterator<(&'n str, u64)> for Counts {
    fn from_iter<I: IntoIterator<Item = (&'n str, u64)>>(entries: I) -> Self {
        let entries = Vec::from_iter(entries);
        if entries.is_empty() {
            return Self::default();
        }
        let mut vocabulary = Vocabulary::new(entries.iter().map(|&(name, _)| name));
        vocabulary.count(entries.iter().map(|&(_, count)| count).enumerate())
    }
}

impl PartialEq for Counts {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for Counts {}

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

/// Names that many [`Counts`] share, so that making one neither copies nor compares any.
pub(crate) struct Vocabulary {
    /// The distinct names in order, each with a space after it.
    names: Arc<str>,
    /// Where each name that was given lies there.
    spans: Vec<Span>,
    scratch: Vec<(Span, u64)>,
}

impl Vocabulary {
    /// The names may repeat.
    pub(crate) fn new<'n>(names: impl IntoIterator<Item = &'n str>) -> Self {
        let mut sorted: Vec<(&str, usize)> = names.into_iter().zip(0..).collect();
        sorted.sort_unstable();
        let (mut names, mut spans) = (String::new(), vec![Span::default(); sorted.len()]);
        for same in sorted.chunk_by(|one, next| one.0 == next.0) {
            let span = Span::new(names.len(), names.len() + same[0].0.len());
            names.extend([same[0].0, " "]);
            same.iter().for_each(|&(_, place)| spans[place] = span);
        }
        Self { names: names.into(), spans, scratch: Vec::new() }
    }

    /// Adds up counts, each with the place of its name among those that were given.
    pub(crate) fn count(&mut self, counts: impl IntoIterator<Item = (usize, u64)>) -> Counts {
        let counts = counts.into_iter().filter(|&(_, count)| count > 0);
        self.scratch.clear();
        counts.for_each(|(place, count)| self.scratch.push((self.spans[place], count)));
        self.add_up()
    }

    fn add_up(&mut self) -> Counts {
        let entries = &mut self.scratch;
        entries.sort_unstable_by_key(|(name, _)| name.start);
        entries.dedup_by(|next, kept| {
            let same = next.0 == kept.0;
            if same {
                kept.1 = kept.1.saturating_add(next.1);
            }
            same
        });
        entries.sort_unstable_by_key(|&(name, count)| (Reverse(count), name.start));
        let names = (!entries.is_empty()).then(|| self.names.clone());
        Counts { names, entries: entries[..].into() }
    }
}
