//! Builds text without `core::fmt`, which takes several times as long for short pieces.

use std::io;

use super::Span;

/// How much text [`spill`] lets gather.
pub(crate) const SPILL_BYTES: usize = 64 << 10;

/// Adds each piece to a `String`: `put!(text, "<rect x=\"", left, '"')`.
#[doc(hidden)]
#[macro_export]
macro_rules! put {
    ($text:expr $(, $piece:expr)+ $(,)?) => {{
        let text: &mut String = $text;
        $($crate::text::Put::put(&$piece, text);)+
    }};
}

/// A piece for `put!`.
#[doc(hidden)]
pub trait Put {
    /// Adds it to `text`.
    fn put(&self, text: &mut String);
}

/// Moves `text` to `out` once there is a fair amount, so that long output takes little memory.
#[doc(hidden)]
#[inline]
pub fn spill(text: &mut String, out: &mut dyn io::Write) -> io::Result<()> {
    if text.len() >= SPILL_BYTES {
        out.write_all(text.as_bytes())?;
        text.clear();
    }
    Ok(())
}

impl Put for str {
    #[inline(always)]
    fn put(&self, text: &mut String) {
        text.push_str(self);
    }
}

impl Put for String {
    #[inline(always)]
    fn put(&self, text: &mut String) {
        text.push_str(self);
    }
}

impl Put for char {
    #[inline(always)]
    fn put(&self, text: &mut String) {
        text.push(*self);
    }
}

impl Put for bool {
    #[inline]
    fn put(&self, text: &mut String) {
        if *self { text.push_str("true") } else { text.push_str("false") }
    }
}

impl<T: Put + ?Sized> Put for &T {
    #[inline(always)]
    fn put(&self, text: &mut String) {
        (**self).put(text);
    }
}

/// A part of a text, which is most often short.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct Piece<'t>(pub &'t str, pub Span);

impl Put for Piece<'_> {
    #[inline(always)]
    fn put(&self, text: &mut String) {
        put_part::<16>(text, self.0, self.1.start as usize, self.1.len());
    }
}

/// A text that is added many times, and has at most `N` bytes as a rule.
#[doc(hidden)]
pub struct Padded<const N: usize> {
    text: String,
    length: usize,
}

impl<const N: usize> Padded<N> {
    /// Prepares `text`.
    pub fn new(text: String) -> Self {
        Self { length: text.len(), text: text + &" ".repeat(N) }
    }
}

impl<const N: usize> Put for Padded<N> {
    #[inline(always)]
    fn put(&self, text: &mut String) {
        put_part::<N>(text, &self.text, 0, self.length);
    }
}

/// Copies `N` bytes and takes back those too many, since a copy of a fixed size needs no call.
#[inline(always)]
fn put_part<const N: usize>(text: &mut String, whole: &str, start: usize, length: usize) {
    match whole.get(start..start + N) {
        Some(chunk) if length <= N => {
            let end = text.len() + length;
            text.push_str(chunk);
            text.truncate(end);
        }
        _ => put_slowly(text, whole, start, length),
    }
}

#[inline(never)]
fn put_slowly(text: &mut String, whole: &str, start: usize, length: usize) {
    text.push_str(&whole[start..start + length]);
}

/// The numbers from `0000` to `9999`.
static DIGITS: &str = {
    static BYTES: [u8; 40_000] = {
        let (mut bytes, mut at) = ([0; 40_000], 0);
        while at < bytes.len() {
            bytes[at] = b'0' + (at / 4 / [1000, 100, 10, 1][at % 4] % 10) as u8;
            at += 1;
        }
        bytes
    };
    let Ok(digits) = str::from_utf8(&BYTES) else { unreachable!() };
    digits
};

impl Put for u64 {
    #[inline(always)]
    fn put(&self, text: &mut String) {
        let (high, low) = (self / 10_000, (self % 10_000) as usize);
        match high {
            0 => return put_leading(text, low),
            1..10_000 => put_leading(text, high as usize),
            _ => put_large(text, high),
        }
        LastDigits(low as u32).put(text);
    }
}

/// The last four digits of a number.
#[doc(hidden)]
pub struct LastDigits(pub u32);

impl Put for LastDigits {
    #[inline(always)]
    fn put(&self, text: &mut String) {
        let at = (self.0 % 10_000) as usize * 4;
        text.push_str(&DIGITS[at..at + 4]);
    }
}

/// Adds a number below 10,000.
#[inline(always)]
fn put_leading(text: &mut String, number: usize) {
    let zeros = usize::from(number < 10) + usize::from(number < 100) + usize::from(number < 1000);
    put_part::<4>(text, DIGITS, number * 4 + zeros, 4 - zeros);
}

#[inline(never)]
fn put_large(text: &mut String, number: u64) {
    number.put(text);
}

impl Put for u32 {
    #[inline]
    fn put(&self, text: &mut String) {
        u64::from(*self).put(text);
    }
}

impl Put for usize {
    #[inline]
    fn put(&self, text: &mut String) {
        (*self as u64).put(text);
    }
}

impl Put for i32 {
    #[inline]
    fn put(&self, text: &mut String) {
        if self.is_negative() {
            text.push('-');
        }
        self.unsigned_abs().put(text);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_written_as_they_display() {
        let powers = (0..20).map(|exponent| 10_u64.pow(exponent));
        for number in powers.flat_map(|it| [it - 1, it, it + 7]).chain([u64::MAX]) {
            let mut text = String::new();
            put!(&mut text, number);
            assert_eq!(text, number.to_string());
        }
    }

    #[test]
    fn a_piece_may_be_long_or_lie_near_the_end_or_a_wide_character() {
        let whole = "0123456789abcdeé0123456789abcdef";
        for span in [(0, 3), (1, 1), (1, 20), (30, 33)].map(|(start, end)| Span::new(start, end)) {
            let mut text = String::new();
            put!(&mut text, Piece(whole, span), Padded::<4>::new(whole[span].to_owned()));
            assert_eq!(text, whole[span].repeat(2));
        }
    }
}
