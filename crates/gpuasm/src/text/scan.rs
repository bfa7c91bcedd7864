//! Finds where a name ends, in either instruction set.

use wide::u8x16;

#[inline]
pub(crate) const fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'$'
}

/// The end of the letters, digits, `_` and `$` from `at` on, and with `DOTS` of the dots too.
///
/// Names differ in length, so a loop over bytes would mispredict once a name. One vector holds
/// nearly all of them.
#[inline(always)]
pub(crate) fn name_end<const DOTS: bool>(bytes: &[u8], mut at: usize) -> usize {
    while let Some(chunk) = bytes.get(at..).and_then(<[u8]>::first_chunk) {
        let chunk = u8x16::from_array(*chunk);
        let is = |byte| chunk.simd_eq(u8x16::splat(byte));
        let letter = within(chunk | u8x16::splat(0x20), b'a', b'z');
        let mut inside = letter | within(chunk, b'0', b'9') | is(b'_') | is(b'$');
        if DOTS {
            inside |= is(b'.');
        }
        let length = inside.to_bitmask().trailing_ones() as usize;
        at += length;
        if length < 16 {
            return at;
        }
    }
    while bytes.get(at).is_some_and(|&byte| is_name_byte(byte) || (DOTS && byte == b'.')) {
        at += 1;
    }
    at
}

/// Which bytes lie in `low..=high`.
#[inline(always)]
pub(crate) fn within(chunk: u8x16, low: u8, high: u8) -> u8x16 {
    let offset = chunk - u8x16::splat(low);
    offset.min(u8x16::splat(high - low)).simd_eq(offset)
}
