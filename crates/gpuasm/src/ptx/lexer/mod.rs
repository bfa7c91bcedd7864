//! Splits PTX into tokens: on demand for the grammar, or all of them for tools.

mod block;
mod cursor;
mod scan;
pub(super) mod templates;

pub(crate) use cursor::{Cursor, Parsed, WARP_SIZE};
pub(crate) use scan::{banner_end, data_type_length, decimal, initial, leading_name_end};

use crate::text::Span;

/// A kind of token, as far as its own text tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lexeme {
    /// An opcode, register, label or any other name.
    Name,
    /// A dot and a word: a directive, modifier, type or selector.
    Word,
    /// A number, valid or not.
    Number,
    String,
    /// One separator or bracket, or one character of an operator.
    Punctuation,
    /// A comment, a `#line` marker or a banner of `cuobjdump`.
    Comment,
    /// Text that is not PTX: a `@@DWARF` line, or what follows `.source_begin`.
    Raw,
    Unknown,
}

pub(crate) const SOURCE_BEGIN: &str = ".source_begin";
pub(crate) const SOURCE_END: &str = ".source_end";
pub(crate) const DWARF: &str = "@@DWARF";

/// `text` without the NULs that end a C string, such as NVRTC's output.
pub(crate) fn without_terminator(text: &str) -> &str {
    let kept = text.trim_end_matches(|c: char| c == '\0' || c.is_ascii_whitespace()).len();
    text[kept..].find('\0').map_or(text, |nul| &text[..kept + nul])
}

/// Every token of a text, comments included. Only white space lies between them.
#[derive(Clone)]
pub(crate) struct Lexemes<'m> {
    text: &'m str,
    at: usize,
    in_raw_source: bool,
}

impl<'m> Lexemes<'m> {
    pub(crate) fn new(text: &'m str, at: usize) -> Self {
        Self { text, at, in_raw_source: false }
    }

    /// Goes on at `at`, where a token ends.
    #[inline(always)]
    pub(crate) fn skip_to(&mut self, at: u32) {
        self.at = at as usize;
    }

    /// After a number, reads more of what debug sections hold by the million: plain decimals, each
    /// after a comma or a type.
    #[inline(always)]
    pub(crate) fn more_data(&mut self, mut visit: impl FnMut(Lexeme, Span, Span)) {
        let bytes = self.text.as_bytes();
        let after_spaces =
            |at: usize| at + bytes[at..].iter().take_while(|&&it| scan::is_space(it)).count();
        loop {
            let start = after_spaces(self.at);
            let (lexeme, end) = match data_type_length(&bytes[start..]) {
                Some(length) => (Lexeme::Word, start + length),
                None if bytes.get(start) == Some(&b',') => (Lexeme::Punctuation, start + 1),
                None => return,
            };
            let number = after_spaces(end);
            let Some((length, _)) = scan::small_decimal(bytes, number) else { return };
            self.at = number + length;
            visit(lexeme, Span::new(start, end), Span::new(number, self.at));
        }
    }

    #[inline(always)]
    fn classify(&mut self) -> (Lexeme, usize) {
        let (bytes, at) = (self.text.as_bytes(), self.at);
        match bytes[at] {
            _ if self.in_raw_source => self.classify_other(),
            b',' | b';' | b'(' | b')' | b'[' | b']' | b'{' | b'}' | b'+' | b'-' | b'<' | b'>'
            | b':' | b'=' => (Lexeme::Punctuation, at + 1),
            b'0'..=b'9' => (Lexeme::Number, scan::number_end(bytes, at)),
            b'F' | b'm' if at == 0 || bytes[at - 1] == b'\n' => self.classify_other(),
            b'a'..=b'z' => (Lexeme::Name, leading_name_end(self.text, at)),
            first @ (b'%' | b'$' | b'_' | b'.') => match leading_name_end(self.text, at) {
                end if end == at + 1 => self.classify_other(),
                end if first != b'.' => (Lexeme::Name, end),
                // Unless it may be a fraction, have qualifiers or start raw source.
                end if bytes[at + 1] > b'9'
                    && bytes.get(end) != Some(&b':')
                    && end - at != SOURCE_BEGIN.len() =>
                {
                    (Lexeme::Word, end)
                }
                _ => self.classify_other(),
            },
            _ => self.classify_other(),
        }
    }

    #[inline(never)]
    fn classify_other(&mut self) -> (Lexeme, usize) {
        let (bytes, at) = (self.text.as_bytes(), self.at);
        let rest = &self.text[at..];
        if std::mem::take(&mut self.in_raw_source) && !rest.starts_with(SOURCE_END) {
            let raw = &rest[..rest.find(SOURCE_END).unwrap_or(rest.len())];
            return (Lexeme::Raw, at + raw.trim_end().len().max(raw.ceil_char_boundary(1)));
        }
        let rest_of_line = || at + self.text[at..scan::line_end(bytes, at)].trim_ascii_end().len();
        match bytes[at] {
            b'/' | b'#' if let Some(end) = scan::comment_end(bytes, at) => {
                return (Lexeme::Comment, at + self.text[at..end].trim_ascii_end().len());
            }
            b'/' if rest.starts_with("/*") => return (Lexeme::Unknown, bytes.len()),
            b'@' if rest.starts_with(DWARF) => return (Lexeme::Raw, rest_of_line()),
            b'F' | b'm' if at == 0 || bytes[at - 1] == b'\n' => {
                if let Some(end) = banner_end(self.text, at) {
                    return (Lexeme::Comment, end);
                }
            }
            b'"' => {
                let string = Cursor::new(self.text, at).string();
                return string.map_or_else(
                    || (Lexeme::Unknown, rest_of_line()),
                    |span| (Lexeme::String, span.end as usize),
                );
            }
            _ => {}
        }
        self.classify_code()
    }

    #[inline(always)]
    fn classify_code(&mut self) -> (Lexeme, usize) {
        let (cursor, at) = (Cursor::new(self.text, self.at), self.at);
        if let Some(end) = cursor.name_end::<false>() {
            return (Lexeme::Name, end);
        }
        let word = cursor.peek_word();
        if !word.is_empty() && !is_fraction(word) {
            self.in_raw_source = word == SOURCE_BEGIN;
            return (Lexeme::Word, at + word.len());
        }
        match cursor.number_end() {
            Some(end) => (Lexeme::Number, end),
            None if b",;:()[]{}<>+-*/%&|^~!?=@_#.".contains(&cursor.peek()) => {
                (Lexeme::Punctuation, at + 1)
            }
            None => (Lexeme::Unknown, self.text.ceil_char_boundary(at + 1)),
        }
    }
}

/// Whether `word` is a number such as `.5e3`, and not a modifier such as `.2d`.
#[inline]
pub(crate) fn is_fraction(word: &str) -> bool {
    matches!(word.as_bytes(), [b'.', b'0'..=b'9', rest @ ..]
        if rest.iter().all(|byte| matches!(byte, b'0'..=b'9' | b'e' | b'E')))
}

impl Iterator for Lexemes<'_> {
    type Item = (Lexeme, Span);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        self.at +=
            self.text.as_bytes()[self.at..].iter().position(|&byte| !scan::is_space(byte))?;
        let (lexeme, end) = self.classify();
        let span = Span::new(self.at, end);
        self.at = end;
        Some((lexeme, span))
    }
}
