use std::hash::{BuildHasher, Hasher};

use hashbrown::{DefaultHashBuilder, HashTable};

use super::Span;

/// Numbers distinct strings densely from 0, so that work on them can be done once each.
#[derive(Clone, Default)]
pub(crate) struct Interner {
    text: String,
    spans: Vec<Span>,
    /// Each id with its hash, so that growing reads no word again.
    ids: HashTable<(u32, u32)>,
    hasher: DefaultHashBuilder,
}

impl Interner {
    /// Forgets every word, and keeps room for a few. Clearing a large table again and again would
    /// take quadratic time.
    pub(crate) fn clear(&mut self) {
        const WORDS: usize = 28;
        self.text.clear();
        self.spans.clear();
        if (WORDS..4 * WORDS).contains(&self.ids.capacity()) {
            self.ids.clear();
        } else {
            self.text.reserve(16 * WORDS);
            self.spans.reserve(WORDS);
            self.ids = HashTable::with_capacity(WORDS);
        }
    }

    /// The id of `word`. A new word gets the id [`len`](Self::len).
    #[inline]
    pub(crate) fn intern(&mut self, word: &str) -> u32 {
        let hash = self.hash(word);
        self.find_hashed(word, hash).unwrap_or_else(|| self.insert(word, hash))
    }

    #[inline]
    pub(crate) fn find(&self, word: &str) -> Option<u32> {
        self.find_hashed(word, self.hash(word))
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

    #[inline]
    fn find_hashed(&self, word: &str, hash: u32) -> Option<u32> {
        let is_word = |&(id, own): &(u32, u32)| {
            own == hash && &self.text.as_bytes()[self.spans[id as usize].range()] == word.as_bytes()
        };
        self.ids.find(widen(hash), is_word).map(|&(id, _)| id)
    }

    #[inline(never)]
    fn insert(&mut self, word: &str, hash: u32) -> u32 {
        let id = self.spans.len() as u32;
        self.spans.push(Span::new(self.text.len(), self.text.len() + word.len()));
        self.text.push_str(word);
        self.ids.insert_unique(widen(hash), (id, hash), |&(_, hash)| widen(hash));
        id
    }

    /// Words that differ only in their last byte, as labels that follow one another do, get places
    /// side by side. In a large table, each would otherwise miss the cache.
    #[inline]
    fn hash(&self, word: &str) -> u32 {
        // The table takes the place from the low bits, and a tag from the high ones.
        const STEP: u32 = 1 << 25 | 1;
        let (&last, stem) = word.as_bytes().split_last().unwrap_or((&0, &[]));
        let mut hasher = self.hasher.build_hasher();
        hasher.write(stem);
        (hasher.finish() as u32).wrapping_add(STEP.wrapping_mul(last.into()))
    }
}

/// The table reads both ends of a hash.
#[inline]
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}
