//! Looks at 64 bytes at once, with a bit for each.

use wide::u8x16;

pub(crate) const BLOCK: usize = 64;

pub(crate) type Block = [u8x16; BLOCK / 16];

/// The block at `at`, unless the text ends before it does.
#[inline(always)]
pub(crate) fn load(bytes: &[u8], at: usize) -> Option<Block> {
    let (lanes, _) = bytes.get(at..)?.first_chunk::<BLOCK>()?.as_chunks();
    Some(std::array::from_fn(|lane| u8x16::from_array(lanes[lane])))
}

/// A bit for each byte that passes `test`, the first byte's lowest.
#[inline(always)]
pub(crate) fn bits(block: Block, test: impl Fn(u8x16) -> u8x16) -> u64 {
    let passed = |lane: usize| u64::from(test(block[lane]).to_bitmask()) << (16 * lane);
    passed(0) | passed(1) | passed(2) | passed(3)
}

#[inline(always)]
pub(crate) fn bits_of(block: Block, byte: u8) -> u64 {
    bits(block, |bytes| bytes.simd_eq(u8x16::splat(byte)))
}

/// A mask of the first `length` bytes.
#[inline(always)]
pub(crate) fn prefix(length: usize) -> Block {
    static MASKS: [[u8; BLOCK]; 2] = [[0xFF; BLOCK], [0; BLOCK]];
    load(MASKS.as_flattened(), BLOCK - length).unwrap_or_default()
}
