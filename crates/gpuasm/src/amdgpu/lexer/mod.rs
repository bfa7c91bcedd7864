//! Reads the pieces of a line. The parser pulls the piece that it expects, and the highlighter
//! takes whichever comes next, so no token is stored.

pub(super) mod layout;

use memchr::{memchr, memmem};

use crate::text::{Span, scan};

/// What a token is, apart from its place in a statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lexeme {
    Word,
    Number,
    String,
    Comment,
    Punctuation,
    LineEnd,
    Invalid,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Number {
    Integer(i64),
    Float(f64),
    /// `1b` or `1f`: the nearest label `1:` before or after.
    LabelReference,
}

/// A place in a text. It is `Copy`, so looking ahead is reading from a copy.
#[derive(Clone, Copy)]
pub(crate) struct Lexer<'t> {
    text: &'t str,
    /// The offset of the next byte in `text`.
    pub(crate) at: usize,
    /// The offset that spans give to the first byte of `text`.
    base: usize,
}

#[inline]
pub(crate) fn is_word_byte(byte: u8) -> bool {
    scan::is_name_byte(byte) || byte == b'.'
}

impl<'t> Lexer<'t> {
    pub(crate) fn new(text: &'t str, base: usize) -> Self {
        Self { text, at: 0, base }
    }

    #[inline]
    pub(crate) fn is_done(&self) -> bool {
        self.at >= self.text.len()
    }

    /// The next byte. The end of the text reads as a line end.
    #[inline]
    pub(crate) fn peek(&self) -> u8 {
        self.ahead(0)
    }

    #[inline]
    pub(crate) fn ahead(&self, distance: usize) -> u8 {
        self.text.as_bytes().get(self.at + distance).copied().unwrap_or(b'\n')
    }

    pub(crate) fn rest(&self) -> &'t str {
        &self.text[self.at..]
    }

    /// What is left of the line, with its comment.
    pub(crate) fn rest_of_line(&self) -> &'t str {
        let rest = self.rest();
        &rest[..memchr(b'\n', rest.as_bytes()).unwrap_or(rest.len())]
    }

    #[inline]
    pub(crate) fn text_from(&self, start: usize) -> &'t str {
        &self.text[start..self.at]
    }

    #[inline]
    pub(crate) fn span(&self, start: usize, end: usize) -> Span {
        Span::new(self.base + start, self.base + end)
    }

    #[inline]
    pub(crate) fn span_from(&self, start: usize) -> Span {
        self.span(start, self.at)
    }

    /// Skips white space and block comments, and gives the next byte.
    #[inline]
    pub(crate) fn skip_blanks(&mut self) -> u8 {
        loop {
            match self.peek() {
                b' ' | b'\t' | b'\r' | 0 => self.at += 1,
                b'/' if self.ahead(1) == b'*' => self.at += self.block_comment_length(),
                byte => return byte,
            }
        }
    }

    #[cold]
    fn block_comment_length(self) -> usize {
        let rest = self.rest().as_bytes();
        memmem::find(&rest[2..], b"*/").map_or(rest.len(), |inside| inside + 4)
    }

    /// The next byte after any blanks, which stay unread.
    #[inline]
    pub(crate) fn peek_past_blanks(mut self) -> u8 {
        self.skip_blanks()
    }

    /// Reads `byte` if it comes next after any blanks.
    #[inline]
    pub(crate) fn eat(&mut self, byte: u8) -> bool {
        let mut ahead = *self;
        let found = ahead.skip_blanks() == byte;
        if found {
            self.at = ahead.at + 1;
        }
        found
    }

    /// Skips blanks, and says whether only a comment is left on the line.
    #[inline]
    pub(crate) fn at_statement_end(&mut self) -> bool {
        match self.skip_blanks() {
            b'\n' | b';' => true,
            byte => byte == b'/' && self.ahead(1) == b'/',
        }
    }

    /// Moves to the start of the next line.
    #[inline]
    pub(crate) fn next_line(&mut self) {
        let length = if self.peek() == b'\n' { 0 } else { self.rest_of_line().len() };
        self.at = self.text.len().min(self.at + length + 1);
    }

    /// Moves to the end of the statement's last token.
    pub(crate) fn skip_statement(&mut self) {
        let mut ahead = *self;
        while !ahead.at_statement_end() {
            match ahead.peek() {
                b'"' | b'\'' => _ = ahead.token(),
                byte if is_word_byte(byte) => _ = ahead.word(),
                _ => ahead.skip_character(),
            }
            self.at = ahead.at;
        }
    }

    /// Moves past the rest of the statement and its line.
    pub(crate) fn next_statement(&mut self) {
        self.skip_statement();
        self.skip_blanks();
        self.next_line();
    }

    #[inline]
    pub(crate) fn at_word(&self) -> bool {
        match self.peek() {
            b'.' => !self.ahead(1).is_ascii_digit(),
            byte => is_word_byte(byte) && !byte.is_ascii_digit(),
        }
    }

    /// Reads letters, digits and `_.$`, of which there may be none.
    #[inline]
    pub(crate) fn word(&mut self) -> &'t str {
        let start = self.at;
        self.at = scan::name_end::<true>(self.text.as_bytes(), start);
        self.text_from(start)
    }

    /// Reads a word with a macro's parameters in it, such as `loop_\name\()_end`.
    pub(crate) fn macro_word(&mut self) {
        self.word();
        while self.peek() == b'\\' {
            self.at += match (self.ahead(1), self.ahead(2)) {
                (b'(', b')') => 3,
                (b'@' | b'+', _) => 2,
                _ => 1,
            };
            self.word();
        }
    }

    /// Reads one to four decimal digits with no leading zero, as in nearly every register number.
    #[inline]
    pub(crate) fn short_decimal(&mut self) -> Option<u16> {
        let first = self.peek().wrapping_sub(b'0');
        if first > 9 {
            return None;
        }
        let (mut value, mut length) = (u16::from(first), 1);
        while first != 0 && length < 4 && self.ahead(length).is_ascii_digit() {
            value = value * 10 + u16::from(self.ahead(length) - b'0');
            length += 1;
        }
        self.at += length;
        Some(value)
    }

    #[inline]
    pub(crate) fn at_number(&self) -> bool {
        is_word_byte(self.peek()) && !self.at_word()
    }

    /// Reads a number. One that is malformed or too large is skipped.
    pub(crate) fn number(&mut self) -> Option<Number> {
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

    /// Reads a string, and gives what stands between its quotes. One left open takes its line.
    pub(crate) fn string(&mut self) -> Option<&'t str> {
        self.at += 1;
        let start = self.at;
        loop {
            match self.peek() {
                b'\n' => return None,
                b'"' => break,
                b'\\' if self.ahead(1) != b'\n' => self.at += 2,
                _ => self.at += 1,
            }
        }
        self.at += 1;
        Some(&self.text[start..self.at - 1])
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

    pub(crate) fn skip_character(&mut self) {
        self.at = self.text.ceil_char_boundary(self.at + 1);
    }

    /// Skips white space alone, so that a block comment can be read as a token.
    #[inline]
    pub(crate) fn skip_spaces(&mut self) {
        while matches!(self.peek(), b' ' | b'\t' | b'\r' | 0) {
            self.at += 1;
        }
    }

    /// Reads the token that starts here.
    #[inline]
    pub(crate) fn token(&mut self) -> Lexeme {
        let valid = |is_valid, lexeme| if is_valid { lexeme } else { Lexeme::Invalid };
        match self.peek() {
            b'\n' => {
                self.next_line();
                Lexeme::LineEnd
            }
            _ if self.at_word() => valid(!self.word().is_empty(), Lexeme::Word),
            _ if self.at_number() => valid(self.number().is_some(), Lexeme::Number),
            b'"' => valid(self.string().is_some(), Lexeme::String),
            b'\'' if self.character().is_some() => Lexeme::Number,
            b'/' if self.ahead(1) == b'*' => {
                let start = self.at;
                self.at += self.block_comment_length();
                valid(self.text_from(start)[2..].ends_with("*/"), Lexeme::Comment)
            }
            byte if byte == b';' || (byte == b'/' && self.ahead(1) == b'/') => {
                self.at += self.rest_of_line().trim_ascii_end().len();
                Lexeme::Comment
            }
            byte => {
                self.skip_character();
                valid(byte.is_ascii_punctuation() && byte != b'`', Lexeme::Punctuation)
            }
        }
    }
}

/// The value of an integer in any of the assembler's bases.
pub(crate) fn integer(text: &str) -> Option<i64> {
    let (digits, radix) = match text.trim_end_matches(['u', 'U', 'l', 'L']).as_bytes() {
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
    let exponent = f64::from(exponent.parse::<i32>().ok()?) - 4.0 * fraction.len() as f64;
    Some(significand as f64 * exponent.exp2())
}
