//! Integers, floats and characters.

use super::{Lexer, Window, is_word_byte};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Number {
    Integer(i64),
    Float(f64),
    /// `1b` or `1f`: the nearest label `1:` before or after.
    LabelReference,
}

/// The value and the end of one to four decimal digits with no leading zero at `at`, as nearly
/// every register's number is.
///
/// No processor can predict how many there are, so all four bytes are read as one word.
#[inline(always)]
pub(crate) fn short_decimal(window: &Window, at: usize) -> Option<(u16, usize)> {
    let digits = u32::from_le_bytes(*window[at..].first_chunk()?) ^ 0x3030_3030;
    let others = (digits | digits.wrapping_add(0x7676_7676)) & 0x8080_8080;
    let length = others.trailing_zeros() / 8;
    // The second test is for a zero with another digit after it.
    if length == 0 || (digits & 0xFF) | (others & 0x8000) == 0 {
        return None;
    }
    let pairs = (digits << (32 - 8 * length)).wrapping_mul(10 << 8 | 1) >> 8 & 0x00FF_00FF;
    Some(((pairs.wrapping_mul(100 << 16 | 1) >> 16) as u16, at + length as usize))
}

impl Lexer<'_> {
    #[inline]
    pub(crate) fn at_number(&self) -> bool {
        is_word_byte(self.peek()) && !self.at_word()
    }

    /// Reads a number. One that is malformed or too large is skipped.
    pub(crate) fn number(&mut self) -> Option<Number> {
        let short = |window: &Window| {
            short_decimal(window, 0).filter(|&(_, end)| !is_word_byte(window[end]))
        };
        if let Some((value, length)) = self.with_window(short) {
            self.at += length;
            return Some(Number::Integer(value.into()));
        }
        let start = self.at;
        let word = self.word();
        let is_hex = word.starts_with("0x") || word.starts_with("0X");
        let exponent = if is_hex { ['p', 'P'] } else { ['e', 'E'] };
        if matches!(self.peek(), b'+' | b'-') && word.ends_with(exponent) {
            self.at += 1;
            self.word();
        }
        let text = self.text_from(start);
        if let Some(value) = integer(text) {
            Some(Number::Integer(value))
        } else if is_hex {
            hex_float(&text[2..]).map(Number::Float)
        } else if text.strip_suffix(['b', 'f']).is_some_and(|label| label.parse::<u32>().is_ok()) {
            Some(Number::LabelReference)
        } else {
            text.contains(['.', 'e', 'E']).then(|| text.parse().ok().map(Number::Float))?
        }
    }

    /// Reads a character constant such as `'a'`, if one comes next.
    pub(crate) fn character(&mut self) -> Option<i64> {
        let (length, value) = match *self.rest().as_bytes() {
            [b'\'', b'\\', b'n', b'\'', ..] => (4, b'\n'),
            [b'\'', b'\\', b't', b'\'', ..] => (4, b'\t'),
            [b'\'', b'\\', b'r', b'\'', ..] => (4, b'\r'),
            [b'\'', b'\\', byte @ b' '..=b'~', b'\'', ..] => (4, byte),
            [b'\'', byte @ b' '..=b'~', b'\'', ..] => (3, byte),
            _ => return None,
        };
        self.at += length;
        Some(value.into())
    }
}

/// The value of an integer in any of the assembler's bases.
pub(crate) fn integer(text: &str) -> Option<i64> {
    let suffix = text.bytes().rev().take_while(|byte| matches!(byte | 0x20, b'u' | b'l')).count();
    let (digits, radix) = match &text.as_bytes()[..text.len() - suffix] {
        [b'0', b'x' | b'X', digits @ ..] => (digits, 16),
        [digits @ .., b'h' | b'H'] => (digits, 16),
        [b'0', b'b' | b'B', digits @ ..] => (digits, 2),
        digits @ [b'0', ..] => (digits, 8),
        digits => (digits, 10),
    };
    let value = digits.iter().try_fold(0u64, |value, &digit| {
        value.checked_mul(radix.into())?.checked_add(char::from(digit).to_digit(radix)?.into())
    })?;
    (!digits.is_empty()).then_some(value as i64)
}

/// The value of `1.8p3`, after its `0x`.
fn hex_float(text: &str) -> Option<f64> {
    let (digits, exponent) = text.split_once(['p', 'P'])?;
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let significand = u128::from_str_radix(&format!("{whole}{fraction}"), 16).ok()?;
    let exponent = i64::from(exponent.parse::<i32>().ok()?) - 4 * fraction.len() as i64;
    // `exp2` would load libm. The power comes in halves, since it may be out of range by itself.
    let exponent = exponent.clamp(-2044, 2046);
    let power = |exponent: i64| f64::from_bits(((exponent + 1023) as u64) << 52);
    Some(significand as f64 * power(exponent / 2) * power(exponent - exponent / 2))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hexadecimal_floats_reach_both_ends_of_the_range() {
        let read = |text| hex_float(text).unwrap();
        assert_eq!(["1.8p3", ".8p-1", "0p99999"].map(read), [12.0, 0.25, 0.0]);
        assert_eq!(["1.fffffffffffffp1023", "1p1024"].map(read), [f64::MAX, f64::INFINITY]);
        assert_eq!(["1.0p-1074", "1p-99999"].map(read), [f64::from_bits(1), 0.0]);
    }

    #[test]
    fn every_short_decimal_is_read_before_any_byte() {
        let read = |text: &str| Lexer::new(text, 0).with_window(|window| short_decimal(window, 0));
        for (value, after) in (0..10_000).zip([",", "", "]x", "é", ":1", "/"].iter().cycle()) {
            assert_eq!(read(&format!("{value}{after}")), Some((value, value.to_string().len())));
        }
        assert_eq!(["", "x1", "01"].map(read), [None; 3]);
    }
}
