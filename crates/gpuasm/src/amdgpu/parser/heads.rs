//! What the first word of a statement means, found once for each spelling.

use std::rc::Rc;

use super::macros::Macro;
use super::{Action, Parser, Syntax, directive_names};
use crate::amdgpu::Category;
use crate::amdgpu::isa::descriptor::FIELDS;
use crate::amdgpu::lexer::Lexer;
use crate::text::{Interner, closest};

const RECENT_SLOTS: usize = 1024;

#[derive(Clone)]
pub(super) enum Head {
    Instruction(u32, Syntax),
    Directive(Action),
    Macro(Rc<Macro>),
    /// A field of a kernel descriptor, by its place among them.
    Field(usize),
    Unknown,
}

/// A word of up to 32 bytes, padded with zeros.
type Key = [u64; 4];

#[derive(Default)]
pub(super) struct Heads {
    words: Interner,
    meanings: Vec<Head>,
    /// A cache before `words`, whose look-up has no branch on a word's length.
    recent: Vec<(Key, u32)>,
}

impl Heads {
    pub(super) fn with_cache() -> Self {
        Self { recent: vec![([u64::MAX; 4], 0); RECENT_SLOTS], ..Self::default() }
    }
}

impl Parser {
    /// The meaning of the word that lies between `start` and `lexer`.
    #[inline]
    pub(super) fn head_from(&mut self, lexer: &Lexer<'_>, start: usize) -> &Head {
        let key = key(lexer.bytes_from(start), lexer.at - start);
        let index = match key
            .and_then(|key| self.heads.recent.get(slot(key)).filter(|it| is_same(it.0, key)))
        {
            Some(&(_, index)) => index as usize,
            None => self.remember_head(lexer, start),
        };
        &self.heads.meanings[index]
    }

    /// Reads a word, and gives its meaning.
    pub(super) fn next_head(&mut self, lexer: &mut Lexer<'_>) -> &Head {
        let start = lexer.at;
        lexer.skip_word();
        self.head_from(lexer, start)
    }

    pub(super) fn head(&mut self, word: &str) -> &mut Head {
        let index = self.head_index(word);
        &mut self.heads.meanings[index]
    }

    #[inline(never)]
    fn remember_head(&mut self, lexer: &Lexer<'_>, start: usize) -> usize {
        let index = self.head_index(lexer.text_from(start));
        if let Some(key) = key(lexer.bytes_from(start), lexer.at - start)
            && let Some(slot) = self.heads.recent.get_mut(slot(key))
        {
            *slot = (key, index as u32);
        }
        index
    }

    fn head_index(&mut self, word: &str) -> usize {
        let index = self.heads.words.intern(word) as usize;
        if index == self.heads.meanings.len() {
            let head = self.builtin_head(word);
            self.heads.meanings.push(head);
        }
        index
    }

    #[cold]
    pub(super) fn builtin_head(&mut self, word: &str) -> Head {
        let name = word.to_ascii_lowercase();
        if name.starts_with('.') {
            let is_named = |name| FIELDS.iter().position(|rule| rule.name == name);
            let field = word.strip_prefix(".amdhsa_").and_then(is_named).map(Head::Field);
            return field
                .or_else(|| Action::of(&name).map(Head::Directive))
                .unwrap_or(Head::Unknown);
        }
        let Some(category) = Category::of(&name) else { return Head::Unknown };
        let mnemonic = self.storage.mnemonics.intern(&name);
        self.storage.categories.resize(self.storage.mnemonics.len(), category);
        Head::Instruction(mnemonic, Syntax::of(&name))
    }

    pub(super) fn closest_head(&self, word: &str) -> Option<String> {
        let heads = self.heads.words.iter().zip(&self.heads.meanings);
        let known = heads.filter(|(_, head)| !matches!(head, Head::Unknown | Head::Field(_)));
        let names = directive_names::all().chain(known.map(|(name, _)| name));
        closest(word, names.take(self.suggestion_reach())).map(str::to_owned)
    }
}

/// The key for the first `length` of `bytes`, if enough follow them.
#[inline]
fn key(bytes: &[u8], length: usize) -> Option<Key> {
    /// Any 32 bytes of this keep a prefix and clear the rest.
    static MASKS: [[u8; 32]; 2] = [[0xFF; 32], [0; 32]];
    let mask = MASKS.as_flattened()[32_usize.checked_sub(length)?..].first_chunk::<32>()?;
    let (text, mask) = (bytes.first_chunk::<32>()?.as_chunks().0, mask.as_chunks().0);
    let word = |index: usize| u64::from_le_bytes(text[index]) & u64::from_le_bytes(mask[index]);
    Some([word(0), word(1), word(2), word(3)])
}

#[inline]
fn is_same(one: Key, other: Key) -> bool {
    (0..one.len()).fold(0, |differ, index| differ | one[index] ^ other[index]) == 0
}

#[inline]
fn slot([a, b, c, d]: Key) -> usize {
    let mixed = a ^ b.rotate_left(17) ^ c.rotate_left(34) ^ d.rotate_left(51);
    (mixed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - RECENT_SLOTS.ilog2())) as usize
}
