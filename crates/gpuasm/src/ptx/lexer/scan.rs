//! Finds where runs of like bytes end.

use wide::u8x16;

use super::block::{bits, bits_of, load};
use crate::text::scan::within;
pub(super) use crate::text::scan::{is_name_byte, name_end};

#[inline]
pub(super) const fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

/// A table with an entry for each byte, worked out at compile time.
macro_rules! by_byte {
    (|$byte:ident| $entry:expr) => {{
        let mut table = [{
            let $byte = 0_u8;
            $entry
        }; 256];
        let mut $byte = 0_u8;
        while $byte < u8::MAX {
            $byte += 1;
            table[$byte as usize] = $entry;
        }
        table
    }};
}

/// What a byte between two tokens may start.
#[derive(Clone, Copy)]
pub(super) enum Gap {
    None,
    Space,
    PerhapsComment,
}

#[inline(always)]
pub(super) fn gap(byte: u8) -> Gap {
    static GAPS: [Gap; 256] = by_byte!(|byte| match byte {
        b'/' | b'#' => Gap::PerhapsComment,
        _ if is_space(byte) => Gap::Space,
        _ => Gap::None,
    });
    GAPS[usize::from(byte)]
}

/// The length of the shortest name that starts with `first`, if any does.
#[inline(always)]
pub(super) fn shortest_name(first: u8) -> Option<usize> {
    static LENGTHS: [u8; 256] = by_byte!(|byte| match byte {
        b'%' | b'_' | b'$' => 2,
        _ => byte.is_ascii_alphabetic() as u8,
    });
    Some(usize::from(LENGTHS[usize::from(first)])).filter(|&length| length > 0)
}

/// [`is_space`] for each byte of a vector.
#[inline(always)]
fn are_spaces(bytes: u8x16) -> u8x16 {
    bytes.simd_eq(u8x16::splat(b' ')) | within(bytes, b'\t', b'\r')
}

/// Moves over as much white space as one vector holds.
#[inline(always)]
pub(super) fn spaces_end(bytes: &[u8], at: usize) -> usize {
    bytes.get(at..).and_then(<[u8]>::first_chunk).map_or(at, |&chunk| {
        let spaces = are_spaces(u8x16::from_array(chunk));
        at + spaces.to_bitmask().trailing_ones() as usize
    })
}

/// The length and the value of a plain decimal of up to 7 digits at `at`. They are read as one
/// word, since a loop over them would mispredict.
#[inline(always)]
pub(super) fn small_decimal(bytes: &[u8], at: usize) -> Option<(usize, u32)> {
    const ONES: u64 = u64::MAX / 0xFF;
    let word: &[u8; 8] = bytes.get(at..)?.first_chunk()?;
    let values = u64::from_le_bytes(*word) ^ (ONES * 0x30);
    let above_nine = (values | values.wrapping_add(ONES * 0x76)) & (ONES * 0x80);
    let length = above_nine.trailing_zeros() as usize / 8;
    let next = *word.get(length).filter(|_| length > 0)?;
    let is_octal = (word[0] == b'0') & (length > 1);
    (!is_octal && !is_name_byte(next) && next != b'.')
        .then(|| (length, decimal(values << (64 - 8 * length))))
}

/// The length of the `.b8`, `.b16`, `.b32` or `.b64` that `rest` starts with.
#[inline(always)]
pub(crate) fn data_type_length(rest: &[u8]) -> Option<usize> {
    let length = match rest {
        [b'.', b'b', b'8', ..] => 3,
        [b'.', b'b', b'1', b'6', ..]
        | [b'.', b'b', b'3', b'2', ..]
        | [b'.', b'b', b'6', b'4', ..] => 4,
        _ => return None,
    };
    rest.get(length).is_none_or(|&next| !is_name_byte(next)).then_some(length)
}

/// The end of the name, or the lone `_`, that is known to start at `at`.
#[inline(always)]
pub(crate) fn leading_name_end(text: &str, at: usize) -> usize {
    name_end::<false>(text.as_bytes(), at + 1)
}

/// A bit for the first byte of `name`, modulo 128.
#[inline]
pub(crate) fn initial(name: &str) -> u128 {
    name.bytes().next().map_or(0, |first| 1 << (first % 128))
}

/// The number whose digits are the bytes of `digits`, the highest digit in the lowest byte.
#[inline(always)]
pub(crate) fn decimal(digits: u64) -> u32 {
    let pairs = (digits.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_FFFF_0000_FFFF;
    (fours.wrapping_mul(1 + (10_000 << 32)) >> 32) as u32
}

/// The length and the number of the plain decimals, each with a comma, that the block at `at`
/// starts with.
#[inline]
pub(super) fn table_entries(bytes: &[u8], at: usize) -> Option<(usize, u32)> {
    let block = load(bytes, at)?;
    let (digits, commas) = (bits(block, |it| within(it, b'0', b'9')), bits_of(block, b','));
    let spaces = bits(block, are_spaces);
    let after_number = digits << 1 & !digits;
    let is_octal = bits_of(block, b'0') & !(digits << 1) & digits >> 1;
    let has_16_digits = [1, 2, 4, 8].iter().fold(digits, |runs, length| runs & runs >> length);
    let unusual = !(digits | commas | spaces) | after_number ^ commas | is_octal | has_16_digits;
    let entries = commas & !unusual & unusual.wrapping_sub(1);
    Some((entries.checked_ilog2()? as usize + 1, entries.count_ones()))
}

pub(super) fn line_end(bytes: &[u8], at: usize) -> usize {
    memchr::memchr(b'\n', &bytes[at..]).map_or(bytes.len(), |length| at + length)
}

/// The end of the comment or `#line` marker at `at`, if a whole one starts there.
pub(super) fn comment_end(bytes: &[u8], at: usize) -> Option<usize> {
    match &bytes[at..] {
        [b'/', b'/', ..] => Some(line_end(bytes, at)),
        [b'/', b'*', rest @ ..] => Some(at + 4 + memchr::memmem::find(rest, b"*/")?),
        [b'#', rest @ ..] if is_line_marker(rest) => Some(line_end(bytes, at)),
        _ => None,
    }
}

fn is_line_marker(after_hash: &[u8]) -> bool {
    let rest = after_hash.trim_ascii_start();
    let rest = rest.trim_prefix(b"line").trim_ascii_start();
    let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    digits > 0 && rest[digits..].trim_ascii_start().starts_with(b"\"")
}

/// The end of the number at `at`, with whatever letters and digits are stuck to it.
#[inline(always)]
pub(super) fn number_end(bytes: &[u8], at: usize) -> usize {
    match name_end::<false>(bytes, at) {
        end if matches!(bytes.get(end), Some(b'.' | b'+' | b'-')) => float_end(bytes, at, end),
        end => end,
    }
}

/// Takes in the fraction and the exponent's sign that may follow `at..end`.
fn float_end(bytes: &[u8], at: usize, mut end: usize) -> usize {
    if bytes.get(end) == Some(&b'.') && bytes[at..end].iter().all(u8::is_ascii_digit) {
        end = name_end::<false>(bytes, end + 1);
    }
    if let Some([b'+' | b'-', b'0'..=b'9', ..]) = bytes.get(end..)
        && let [mantissa @ .., b'e' | b'E'] = &bytes[at..end]
        && mantissa.iter().all(|&byte| byte.is_ascii_digit() || byte == b'.')
    {
        end = name_end::<false>(bytes, end + 1);
    }
    end
}

/// The end of the lines that `cuobjdump` prints around a module, if they start at `at`.
pub(crate) fn banner_end(text: &str, at: usize) -> Option<usize> {
    let rest = &text[at..];
    if !rest.starts_with("Fatbin ") && !rest.starts_with("member ") {
        return None;
    }
    let heading = rest.as_bytes().iter().take(4096).position(|&byte| byte == b'\n')?;
    if !rest[..heading].trim_end().ends_with(':') {
        return None;
    }
    let is_banner = |line: &&str| {
        line.starts_with(|c: char| c.is_ascii_alphabetic() || c == '=') || line.trim().is_empty()
    };
    let length: usize = rest.split_inclusive('\n').take_while(is_banner).map(str::len).sum();
    Some(at + rest[..length].trim_end().len())
}
