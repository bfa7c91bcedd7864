//! Finds where runs of like bytes end.

pub(super) use crate::text::scan::{is_name_byte, name_end};

#[inline]
pub(super) const fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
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
    let rest = rest.strip_prefix(b"line").unwrap_or(rest).trim_ascii_start();
    let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    digits > 0 && rest[digits..].trim_ascii_start().starts_with(b"\"")
}

/// The end of the number at `at`, with whatever letters and digits are stuck to it.
pub(super) fn number_end(bytes: &[u8], at: usize) -> usize {
    let mut end = name_end::<false>(bytes, at);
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
