use std::fmt;

use crate::ptx::lexer::{Cursor, Parsed, WARP_SIZE};
use crate::text::{Diagnostic, Span, codes, quoted};

/// The value of a literal or of a constant expression.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Constant {
    /// An integer of type `.s64`.
    Signed(i64),
    /// An integer of type `.u64`: one with the suffix `U`, or too large for `.s64`.
    Unsigned(u64),
    /// An exact single-precision number, as in `0f3F800000`.
    F32(f32),
    /// Any other floating-point number.
    F64(f64),
}

impl Constant {
    /// The 64 bits of an integer, signed or not.
    #[inline]
    pub const fn integer(self) -> Option<i64> {
        match self {
            Self::Signed(value) => Some(value),
            Self::Unsigned(value) => Some(value as i64),
            Self::F32(_) | Self::F64(_) => None,
        }
    }

    /// The value of a floating-point number.
    #[inline]
    pub const fn float(self) -> Option<f64> {
        match self {
            Self::F32(value) => Some(value as f64),
            Self::F64(value) => Some(value),
            Self::Signed(_) | Self::Unsigned(_) => None,
        }
    }

    /// Reads one literal, if one starts here.
    #[inline(always)]
    pub(crate) fn read_literal(cursor: &mut Cursor) -> Parsed<Option<Self>> {
        match cursor.small_decimal() {
            Some(value) => Ok(Some(Self::Signed(value))),
            None => cursor.aside(Self::read_any_literal),
        }
    }

    #[inline(never)]
    fn read_any_literal(cursor: &mut Cursor) -> Parsed<Option<Self>> {
        let Some(end) = cursor.number_end() else {
            return Ok(cursor.eat_name(WARP_SIZE).then_some(Self::Signed(32)));
        };
        let span = Span::new(cursor.at(), end);
        match Self::from_literal(&cursor.text()[span]) {
            Ok(value) => {
                cursor.advance_to(end);
                Ok(Some(value))
            }
            Err(why) => Err(invalid_number(&cursor.text()[span], span, why)),
        }
    }

    /// Reads an integer literal, where the grammar allows no expression.
    #[inline]
    pub(crate) fn read_count(cursor: &mut Cursor, expected: &str) -> Parsed<u64> {
        let before = *cursor;
        match Self::read_literal(cursor)?.and_then(Self::integer) {
            Some(value) => Ok(value as u64),
            None => Err(before.expected(expected)),
        }
    }

    /// Reads an integer literal of at most 32 bits.
    #[inline]
    pub(crate) fn read_u32(cursor: &mut Cursor, expected: &str) -> Parsed<u32> {
        let start = cursor.at();
        u32::try_from(Self::read_count(cursor, expected)?).map_err(|_| {
            let span = cursor.since(start);
            invalid_number(&cursor.text()[span], span, "it does not fit in 32 bits")
        })
    }

    /// As [`read_u32`](Self::read_u32), for hot paths: the cursor stays in registers.
    #[inline(always)]
    pub(crate) fn read_small(cursor: &mut Cursor, expected: &str) -> Parsed<u32> {
        match cursor.small_decimal() {
            Some(small) => Ok(small as u32),
            None => cursor.aside(|cursor| Self::read_u32(cursor, expected)),
        }
    }

    /// The value of a number's text, or why it has none.
    #[inline]
    pub(crate) fn from_literal(text: &str) -> Result<Self, &'static str> {
        match text.as_bytes() {
            [b'0', b'f' | b'F', digits @ ..] => match (digits.len(), whole_number(digits, 16)) {
                (8, Ok(bits)) => Ok(Self::F32(f32::from_bits(bits as u32))),
                _ => Err("`0f` takes exactly 8 hexadecimal digits"),
            },
            [b'0', b'd' | b'D', digits @ ..] => match (digits.len(), whole_number(digits, 16)) {
                (16, Ok(bits)) => Ok(Self::F64(f64::from_bits(bits))),
                _ => Err("`0d` takes exactly 16 hexadecimal digits"),
            },
            [b'0', b'x' | b'X', digits @ ..] => integer(digits, 16),
            [b'0', b'b' | b'B', digits @ ..] => integer(digits, 2),
            digits => integer(digits, if digits.starts_with(b"0") { 8 } else { 10 })
                .or_else(|why| if text.contains(['.', 'e', 'E']) { float(text) } else { Err(why) }),
        }
    }
}

#[inline]
fn integer(digits: &[u8], radix: u32) -> Result<Constant, &'static str> {
    let unsuffixed = digits.strip_suffix(b"U");
    let value = whole_number(unsuffixed.unwrap_or(digits), radix)?;
    Ok(match (unsuffixed, i64::try_from(value)) {
        (None, Ok(value)) => Constant::Signed(value),
        _ => Constant::Unsigned(value),
    })
}

#[inline]
fn whole_number(digits: &[u8], radix: u32) -> Result<u64, &'static str> {
    if digits.is_empty() {
        return Err("it has no digits");
    }
    digits.iter().try_fold(0_u64, |value, &byte| {
        let digit = char::from(byte).to_digit(radix).ok_or(match byte {
            b'8' | b'9' if radix == 8 => "a leading 0 makes it octal",
            _ => "the only suffix that a number takes is `U`",
        })?;
        // ptxas lets the last digit wrap around, and so do we.
        if value.leading_zeros() == 0 {
            return Err("it does not fit in 64 bits");
        }
        Ok(value.wrapping_mul(radix.into()).wrapping_add(digit.into()))
    })
}

fn float(text: &str) -> Result<Constant, &'static str> {
    match text.parse::<f64>() {
        Ok(value) if value.is_finite() => Ok(Constant::F64(value)),
        Ok(_) => Err("it does not fit in 64 bits"),
        Err(_) => Err("a floating-point number takes no suffix"),
    }
}

#[cold]
fn invalid_number(text: &str, span: Span, why: &str) -> Box<Diagnostic> {
    let message = format!("{} is not a valid number: {why}", quoted(text));
    Box::new(Diagnostic::new(codes::SYNTAX, span, message))
}

impl fmt::Display for Constant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Signed(value) => value.fmt(f),
            Self::Unsigned(value) => value.fmt(f),
            Self::F32(value) => write!(f, "{value:?}"),
            Self::F64(value) => write!(f, "{value:?}"),
        }
    }
}
