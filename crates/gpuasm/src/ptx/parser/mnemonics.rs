//! Interns mnemonics with a cache in front, whose look-up has no branch on their length.

use crate::text::{Interner, Span};

const SLOTS: usize = 512;

/// A mnemonic of up to 32 bytes, padded with zeros.
type Key = [u64; 4];

pub(super) struct MnemonicCache(Vec<(Key, u32)>);

impl MnemonicCache {
    pub(super) fn new() -> Self {
        Self(vec![([0; 4], 0); SLOTS])
    }

    #[inline(always)]
    pub(super) fn intern(&mut self, text: &str, span: Span, mnemonics: &mut Interner) -> u32 {
        let Some(key) = key(text.as_bytes(), span) else { return mnemonics.intern(&text[span]) };
        let mixed =
            key[0] ^ key[1].rotate_left(17) ^ key[2].rotate_left(34) ^ key[3].rotate_left(51);
        let slot = &mut self.0
            [(mixed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - SLOTS.ilog2())) as usize];
        if slot.0 != key {
            *slot = (key, mnemonics.intern(&text[span]));
        }
        slot.1
    }
}

#[inline(always)]
fn key(bytes: &[u8], span: Span) -> Option<Key> {
    /// Any 32 bytes of this keep a prefix and clear the rest.
    const MASKS: [[u8; 32]; 2] = [[0xFF; 32], [0; 32]];
    let words = |bytes: &[u8]| {
        let (words, _) = bytes.first_chunk::<32>()?.as_chunks();
        Some(std::array::from_fn::<_, 4, _>(|index| u64::from_le_bytes(words[index])))
    };
    let mask = words(&MASKS.as_flattened()[32_usize.checked_sub(span.len())?..])?;
    let text = words(&bytes[span.start as usize..])?;
    Some(std::array::from_fn(|index| text[index] & mask[index]))
}
