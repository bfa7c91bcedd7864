use std::borrow::Cow;

use gpuasm::text::{demangle, without_signature};
use unit_prefix::NumberPrefix;

/// `text` with nothing in it that a terminal would obey.
#[inline]
pub fn printable(text: &str) -> Cow<'_, str> {
    if is_all(text, |byte| matches!(byte, b' '..=b'~')) {
        text.into()
    } else {
        escaped(text).into()
    }
}

/// Whether every byte passes `test`.
#[inline]
pub(super) fn is_all(text: &str, test: impl Fn(u8) -> bool) -> bool {
    match text.len() {
        ..16 => text.bytes().all(test),
        // Not stopping at the first that fails lets the compiler test many at once.
        _ => text.bytes().fold(true, |all, byte| all & test(byte)),
    }
}

fn escaped(text: &str) -> String {
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if is_unsafe(c) { safe.extend(c.escape_default()) } else { safe.push(c) }
    }
    safe
}

/// `text` in about `width` bytes, cut in the middle, since long names differ at both ends.
#[inline]
pub fn shortened(text: &str, width: usize) -> Cow<'_, str> {
    if text.len() <= width {
        return text.into();
    }
    let head = text.floor_char_boundary(width * 2 / 3);
    let tail = text.ceil_char_boundary(text.len() - width / 3);
    format!("{}…{}", &text[..head], &text[tail..]).into()
}

/// A function's name for a row of a table: demangled, without its signature, and not too long.
pub fn short_name(symbol: &str) -> String {
    name_within(symbol, demangle(symbol).as_deref(), 120)
}

/// A [`short_name`] of about `width` bytes at most.
pub fn name_within(symbol: &str, demangled: Option<&str>, width: usize) -> String {
    let name = demangled.map(|full| without_signature(full).replace("(anonymous namespace)::", ""));
    shortened(name.as_deref().unwrap_or(symbol), width).into_owned()
}

/// `text` as one word of a command that the user may paste into a shell.
pub fn shell_word(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-+./".contains(&byte)) {
        return text.into();
    }
    format!("'{}'", text.replace('\'', r"'\''")).into()
}

/// `950 B`, `19.70 MB`.
pub fn byte_size(bytes: u64) -> String {
    match NumberPrefix::decimal(bytes as f64) {
        NumberPrefix::Standalone(_) => format!("{bytes} B"),
        NumberPrefix::Prefixed(prefix, number) => format!("{number:.2} {prefix}B"),
    }
}

/// `1 kernel`, `2 kernels`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
