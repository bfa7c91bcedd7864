//! Recognises an instruction that differs from an earlier one only in the digits of its operands.
//!
//! Compiled code repeats a few hundred such templates, so the grammar runs once for each.

use std::hash::{BuildHasher, Hasher};

use hashbrown::{DefaultHashBuilder, HashTable};
use wide::u8x16;

use super::block::{BLOCK, Block, bits, bits_of, load, prefix};
use crate::text::scan::{name_end, within};

/// The longest instruction that is looked up, in blocks. A `wgmma` may be longer.
const MAX_BLOCKS: usize = 6;
/// The blocks that are kept. When they are full they are forgotten, so that they stay in the cache.
const CAPACITY: usize = 1 << 13;

#[derive(Clone, Default)]
pub(crate) struct Templates {
    /// The instruction last looked up, with 0xFF for each free digit and zeros after its `;`.
    key: [Block; MAX_BLOCKS],
    keys: Vec<Block>,
    known: HashTable<Known>,
    hasher: DefaultHashBuilder,
}

#[derive(Clone)]
struct Known {
    /// Where its key starts in [`Templates::keys`].
    key: u32,
    template: u32,
    hash: u64,
}

pub(crate) enum Lookup {
    /// The instruction ends at `end`.
    Found {
        template: u32,
        end: usize,
    },
    Missing(Option<Vacancy>),
}

/// The place for the instruction last looked up.
#[derive(Clone)]
pub(crate) struct Vacancy {
    pub(crate) hash: u64,
    blocks: usize,
    end: usize,
}

impl Templates {
    /// Looks up the instruction whose mnemonic starts at `at`.
    #[inline(always)]
    pub(crate) fn find(&mut self, bytes: &[u8], at: usize) -> Lookup {
        let Some(vacancy @ Vacancy { hash, blocks, end }) = self.read_key(bytes, at) else {
            return Lookup::Missing(None);
        };
        let is_same = |known: &Known| {
            let keys = &self.keys[known.key as usize..];
            let is_same_block = |index: usize| {
                let (known, key) = (&keys[index], &self.key[index]);
                let differences = (0..key.len()).map(|lane| known[lane] ^ key[lane]);
                differences.fold(u8x16::ZERO, |all, lane| all | lane) == u8x16::ZERO
            };
            // Only a last block has a `;`, so equal blocks end together.
            is_same_block(0) && (blocks == 1 || (1..blocks).all(is_same_block))
        };
        match self.known.find(hash, is_same) {
            Some(known) => Lookup::Found { template: known.template, end },
            None => Lookup::Missing(Some(vacancy)),
        }
    }

    /// Remembers the instruction last looked up, which the grammar has accepted. `text` ends
    /// where it does, and its operands start at `operands`.
    pub(crate) fn insert(&mut self, vacancy: Vacancy, template: u32, text: &str, operands: usize) {
        let Vacancy { hash, blocks, end } = vacancy;
        if end != text.len() || !takes_any_digits(&text.as_bytes()[operands..]) {
            return;
        }
        if self.keys.len() >= CAPACITY {
            self.keys.clear();
            self.known.clear();
        }
        let known = Known { key: self.keys.len() as u32, template, hash };
        self.known.insert_unique(hash, known, |known| known.hash);
        self.keys.extend(&self.key[..blocks]);
    }

    /// Reads up to the first `;`. The digits after the first white space are free, apart from a 0
    /// that starts a number and so gives its base.
    #[inline(always)]
    fn read_key(&mut self, bytes: &[u8], at: usize) -> Option<Vacancy> {
        let (mut hasher, mut in_mnemonic) = (self.hasher.build_hasher(), true);
        for (index, key) in self.key.iter_mut().enumerate() {
            let start = at + index * BLOCK;
            let (before, text) = (load(bytes, start.checked_sub(1)?)?, load(bytes, start)?);
            let semicolon = bits_of(text, b';').trailing_zeros() as usize;
            let spaces = if in_mnemonic { bits(text, |bytes| within(bytes, 0, b' ')) } else { 1 };
            let space = spaces.trailing_zeros() as usize;
            let (statement, mnemonic) = (prefix(BLOCK.min(semicolon + 1)), prefix(space));
            for lane in 0..key.len() {
                let is_zero = text[lane].simd_eq(u8x16::splat(b'0'));
                let is_fixed = mnemonic[lane] | is_zero & within(before[lane], 0, b'0' - 1);
                let is_free = within(text[lane], b'0', b'9') & !is_fixed;
                key[lane] = (text[lane] | is_free) & statement[lane];
                hasher.write_u128(u128::from_ne_bytes(key[lane].to_array()));
            }
            if semicolon < BLOCK {
                let end = start + semicolon + 1;
                return Some(Vacancy { hash: hasher.finish(), blocks: index + 1, end });
            }
            in_mnemonic = space == BLOCK;
        }
        None
    }
}

/// Whether valid operands stay valid, and of the same kinds, whatever their free digits are. That
/// rules out `1/10`, `017` and `1e100`.
fn takes_any_digits(operands: &[u8]) -> bool {
    let is_bracket = |byte: u8| matches!(byte, b'[' | b']' | b'{' | b'|' | b'}');
    let is_separator = |byte: u8| matches!(byte, b'\t'..=b'\r' | b' ' | b'!' | b'+'..=b'-' | b';');
    let (mut at, mut follows_bracket) = (0, false);
    while let Some(&byte) = operands.get(at) {
        if is_bracket(byte) || is_separator(byte) {
            (at, follows_bracket) = (at + 1, is_bracket(byte));
            continue;
        }
        let end = name_end::<true>(operands, at + usize::from(byte == b'%'));
        let stands_alone =
            operands.get(end).is_none_or(|&next| is_bracket(next) || is_separator(next));
        if !stands_alone || !is_general(&operands[at..end], follows_bracket) {
            return false;
        }
        at = end;
    }
    true
}

/// [`takes_any_digits`] for one name or number.
fn is_general(piece: &[u8], follows_bracket: bool) -> bool {
    match piece {
        // After a bracket, a leading 0 is free too.
        [b'0'..=b'9', ..] if follows_bracket => false,
        [b'0'] | [b'0', b'd' | b'f', ..] => true,
        [b'0', b'x', digits @ ..] => digits.len() < 16,
        [b'1'..=b'9', rest @ ..] => rest.len() < 18 && rest.iter().all(u8::is_ascii_digit),
        [b'%'] | [b'0' | b'.', ..] => false,
        _ => true,
    }
}
