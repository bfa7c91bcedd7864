use std::hash::{BuildHasher, Hasher};

use hashbrown::{DefaultHashBuilder, HashTable};

use super::Span;

/// Numbers distinct strings densely from 0, so that work on them can be done once each.
#[derive(Clone, Default)]
pub(crate) struct Interner {
    text: String,
    spans: Vec<Span>,
    ids: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

impl Interner {
    /// The id of `word`. A new word gets the id [`len`](Self::len).
    #[inline]
    pub(crate) fn intern(&mut self, word: &str) -> u32 {
        self.find(word).unwrap_or_else(|| self.insert(word))
    }

    #[inline]
    pub(crate) fn find(&self, word: &str) -> Option<u32> {
        let is_word =
            |&id: &u32| &self.text.as_bytes()[self.spans[id as usize].range()] == word.as_bytes();
        self.ids.find(hash(&self.hasher, word), is_word).copied()
    }

    #[inline]
    pub(crate) fn get(&self, id: u32) -> &str {
        &self.text[self.spans[id as usize].range()]
    }

    pub(crate) fn len(&self) -> usize {
        self.spans.len()
    }

    /// The words in the order of their ids.
    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        self.spans.iter().map(|span| &self.text[span.range()])
    }

    #[cold]
    fn insert(&mut self, word: &str) -> u32 {
        let Self { text, spans, ids, hasher } = self;
        let id = spans.len() as u32;
        spans.push(Span::new(text.len(), text.len() + word.len()));
        text.push_str(word);
        ids.insert_unique(hash(hasher, word), id, |&id| {
            hash(hasher, &text[spans[id as usize].range()])
        });
        id
    }
}

#[inline]
fn hash(hasher: &DefaultHashBuilder, word: &str) -> u64 {
    let mut hasher = hasher.build_hasher();
    hasher.write(word.as_bytes());
    hasher.finish()
}
