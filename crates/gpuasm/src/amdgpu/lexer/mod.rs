//! Reads the pieces of a line. The parser pulls the piece that it expects, and the highlighter
//! takes whichever comes next, so no token is stored.

pub(super) mod layout;
mod numbers;

use memchr::{memchr, memmem};
use wide::u8x16;

pub(crate) use self::numbers::{Number, integer, short_decimal};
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

/// A place in a text. It is `Copy`, so looking ahead is reading from a copy.
///
/// A copy moves 16 bytes at a time, and would stall if it took the `at` that was just stored along
/// with anything else. So `at` lies alone, after 32 bytes that never change.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Lexer<'t> {
    text: &'t str,
    /// The offset that spans give to the first byte of `text`.
    base: usize,
    padding: usize,
    /// The offset of the next byte in `text`.
    pub(crate) at: usize,
}

/// The bytes from some place on, with line ends after the end of the text.
pub(crate) type Window = [u8; 16];

/// What a byte may start.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Class {
    Blank,
    Slash,
    Other,
    Digit,
    Dot,
    Letter,
}

#[inline]
fn class(byte: u8) -> Class {
    static CLASSES: [Class; 256] = {
        let (mut classes, mut byte) = ([Class::Other; 256], 0);
        while byte < 128 {
            classes[byte as usize] = match byte {
                b' ' | b'\t' | b'\r' | 0 => Class::Blank,
                b'/' => Class::Slash,
                b'0'..=b'9' => Class::Digit,
                b'.' => Class::Dot,
                _ if scan::is_name_byte(byte) => Class::Letter,
                _ => Class::Other,
            };
            byte += 1;
        }
        classes
    };
    CLASSES[usize::from(byte)]
}

#[inline]
pub(crate) fn is_word_byte(byte: u8) -> bool {
    class(byte) >= Class::Digit
}

impl<'t> Lexer<'t> {
    pub(crate) fn new(text: &'t str, base: usize) -> Self {
        Self { text, base, padding: 0, at: 0 }
    }

    /// A lexer at another place of the same text.
    #[inline]
    pub(crate) fn moved_to(&self, at: usize) -> Self {
        Self { at, ..*self }
    }

    /// Shows `read` the next bytes, so that it need not look out for the end of the text.
    #[inline(always)]
    pub(crate) fn with_window<T>(&self, read: impl FnOnce(&Window) -> T) -> T {
        #[cold]
        fn padded(rest: &[u8]) -> Window {
            std::array::from_fn(|at| rest.get(at).copied().unwrap_or(b'\n'))
        }
        let last;
        let rest = self.bytes_from(self.at);
        read(match rest.first_chunk() {
            Some(window) => window,
            None => {
                last = padded(rest);
                &last
            }
        })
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

    #[inline]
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

    /// All the text from `start` on.
    #[inline]
    pub(crate) fn bytes_from(&self, start: usize) -> &'t [u8] {
        &self.text.as_bytes()[start..]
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
        let mut byte = self.peek();
        if class(byte) == Class::Blank {
            self.at += 1;
            byte = self.peek();
        }
        if class(byte) > Class::Slash {
            return byte;
        }
        self.at = blanks_end(self.text.as_bytes(), self.at);
        self.peek()
    }

    /// The next byte after any blanks, which stay unread.
    #[inline]
    pub(crate) fn peek_past_blanks(mut self) -> u8 {
        self.skip_blanks()
    }

    /// Reads `byte` if it comes next after any blanks.
    #[inline]
    pub(crate) fn eat(&mut self, byte: u8) -> bool {
        let before = self.at;
        let found = self.skip_blanks() == byte;
        self.at = if found { self.at + 1 } else { before };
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
                _ => {
                    let plain =
                        &self.text.as_bytes()[..next_mark(self.text.as_bytes(), ahead.at + 1)];
                    ahead.at =
                        plain.iter().rposition(|&byte| !is_blank(byte)).map_or(0, |at| at + 1);
                }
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
        let first = class(self.peek());
        first == Class::Letter || (first == Class::Dot && !self.ahead(1).is_ascii_digit())
    }

    /// Reads letters, digits and `_.$`, of which there may be none.
    #[inline]
    pub(crate) fn word(&mut self) -> &'t str {
        let start = self.at;
        self.skip_word();
        self.text_from(start)
    }

    #[inline]
    pub(crate) fn skip_word(&mut self) {
        self.at = scan::name_end::<true>(self.text.as_bytes(), self.at);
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

    pub(crate) fn skip_character(&mut self) {
        self.at = self.text.ceil_char_boundary(self.at + 1);
    }

    /// Skips white space alone, so that a block comment can be read as a token.
    #[inline]
    pub(crate) fn skip_spaces(&mut self) {
        while is_blank(self.peek()) {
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
                self.at += block_comment_length(self.rest().as_bytes());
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

/// The end of the white space and block comments from `at` on.
#[inline(never)]
fn blanks_end(bytes: &[u8], mut at: usize) -> usize {
    loop {
        match bytes.get(at..).unwrap_or_default() {
            // Compilers pad a line to the column of its comment.
            rest if rest.starts_with(b"        ") => at += 8,
            [byte, ..] if is_blank(*byte) => at += 1,
            rest @ [b'/', b'*', ..] => at += block_comment_length(rest),
            _ => return at,
        }
    }
}

#[inline]
fn is_blank(byte: u8) -> bool {
    class(byte) == Class::Blank
}

#[cold]
fn block_comment_length(comment: &[u8]) -> usize {
    memmem::find(&comment[2..], b"*/").map_or(comment.len(), |inside| inside + 4)
}

/// The first place from `at` on where a line may end, or a comment or a quotation start.
fn next_mark(bytes: &[u8], mut at: usize) -> usize {
    const MARKS: [u8; 5] = *b"\n;/\"'";
    while let Some(&chunk) = bytes[at..].first_chunk() {
        let is = |mark| u8x16::from_array(chunk).simd_eq(u8x16::splat(mark));
        match MARKS.into_iter().fold(u8x16::ZERO, |found, mark| found | is(mark)).to_bitmask() {
            0 => at += chunk.len(),
            found => return at + found.trailing_zeros() as usize,
        }
    }
    at + bytes[at..].iter().take_while(|byte| !MARKS.contains(byte)).count()
}
