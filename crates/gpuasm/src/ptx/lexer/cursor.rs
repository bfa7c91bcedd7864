use super::scan::{self, Gap};
use super::{Lexeme, Lexemes};
use crate::text::{Diagnostic, Span, codes, quoted};

/// The outcome of reading one construct.
pub(crate) type Parsed<T> = Result<T, Box<Diagnostic>>;

/// A place in the text, always at the start of a token or at the end.
///
/// The parser validates through a cursor, and the tree's views decode through another, so no
/// tokens are stored and the grammar is written once.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'m> {
    text: &'m str,
    at: usize,
    previous_end: usize,
}

impl<'m> Cursor<'m> {
    /// A cursor at the first token from `at` on.
    #[inline(always)]
    pub(crate) fn new(text: &'m str, at: usize) -> Self {
        let mut cursor = Self { text, at, previous_end: at };
        cursor.advance_to(at);
        cursor
    }

    #[inline(always)]
    pub(crate) fn text(&self) -> &'m str {
        self.text
    }

    /// Where the next token starts.
    #[inline(always)]
    pub(crate) fn at(&self) -> usize {
        self.at
    }

    /// Where the last token that was read ends.
    #[inline(always)]
    pub(crate) fn previous_end(&self) -> usize {
        self.previous_end
    }

    /// All that was read from `start` on.
    #[inline(always)]
    pub(crate) fn since(&self, start: usize) -> Span {
        Span::new(start, self.previous_end)
    }

    #[inline(always)]
    pub(crate) fn is_at_end(&self) -> bool {
        self.at >= self.text.len()
    }

    /// Whether the next token is the first on its line.
    pub(crate) fn starts_line(&self) -> bool {
        self.text[self.previous_end..self.at].contains('\n')
    }

    /// The first byte of the next token, or 0 at the end.
    #[inline(always)]
    pub(crate) fn peek(&self) -> u8 {
        self.byte(self.at)
    }

    #[inline(always)]
    pub(crate) fn byte(&self, at: usize) -> u8 {
        self.text.as_bytes().get(at).copied().unwrap_or(0)
    }

    /// Ends a token at `end`, and moves over the white space and comments after it.
    #[inline(always)]
    pub(crate) fn advance_to(&mut self, end: usize) {
        self.previous_end = end;
        let mut at = end;
        loop {
            match scan::gap(self.byte(at)) {
                Gap::None => break,
                Gap::Space => at += 1,
                Gap::PerhapsComment => {
                    at = after_comments(self.text.as_bytes(), at);
                    break;
                }
            }
        }
        self.at = at;
    }

    /// As [`advance_to`](Self::advance_to), for the gaps between statements, whose lengths vary.
    #[inline(always)]
    pub(crate) fn advance_to_statement(&mut self, end: usize) {
        self.advance_to(scan::spaces_end(self.text.as_bytes(), end));
        self.previous_end = end;
    }

    /// Runs `read`, which is not inlined, on a copy, so that this cursor can stay in registers.
    #[inline(always)]
    pub(crate) fn aside<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let mut copy = *self;
        let value = read(&mut copy);
        (self.at, self.previous_end) = (copy.at, copy.previous_end);
        value
    }

    #[inline(always)]
    fn take(&mut self, end: usize) -> Span {
        let span = Span::new(self.at, end);
        self.advance_to(end);
        span
    }

    #[inline(always)]
    pub(crate) fn eat(&mut self, byte: u8) -> bool {
        let found = self.peek() == byte;
        if found {
            self.advance_to(self.at + 1);
        }
        found
    }

    #[inline(always)]
    pub(crate) fn expect(&mut self, byte: u8, expected: &str) -> Parsed<()> {
        if self.eat(byte) { Ok(()) } else { Err(self.expected(expected)) }
    }

    /// Reads the `;` that ends a statement.
    #[inline(always)]
    pub(crate) fn finish(&mut self, expected: &str) -> Parsed<()> {
        if self.eat(b';') { Ok(()) } else { Err(self.unfinished(expected)) }
    }

    /// The end of the name that starts here, and with `DOTS` of the words stuck to it.
    #[inline(always)]
    pub(crate) fn name_end<const DOTS: bool>(&self) -> Option<usize> {
        let least = scan::shortest_name(self.peek())?;
        let end = scan::name_end::<DOTS>(self.text.as_bytes(), self.at + 1);
        (end >= self.at + least && !(DOTS && least > 1 && self.byte(self.at + 1) == b'.'))
            .then_some(end)
    }

    /// Reads a name. `WARP_SZ` is none: it is a number.
    #[inline(always)]
    pub(crate) fn name(&mut self) -> Option<Span> {
        let end = self.name_end::<false>()?;
        let is_number = self.peek() == b'W' && &self.text[self.at..end] == WARP_SIZE;
        (!is_number).then(|| self.take(end))
    }

    /// Reads a lone `_`.
    #[inline]
    pub(crate) fn eat_sink(&mut self) -> bool {
        !scan::is_name_byte(self.byte(self.at + 1)) && self.eat(b'_')
    }

    pub(crate) fn eat_name(&mut self, name: &str) -> bool {
        let end = self.name_end::<false>().filter(|&end| &self.text[self.at..end] == name);
        end.map(|end| self.advance_to(end)).is_some()
    }

    /// The word that starts here, such as `.shared::cta`, or nothing.
    #[inline(always)]
    pub(crate) fn peek_word(&self) -> &'m str {
        if self.peek() != b'.' || !scan::is_name_byte(self.byte(self.at + 1)) {
            return "";
        }
        let end = scan::name_end::<false>(self.text.as_bytes(), self.at + 1);
        &self.text[self.at..self.qualifiers_end::<false>(end)]
    }

    /// The end of the qualifiers that follow a word at `end`, as in `.sp::2:4`.
    #[inline(always)]
    pub(crate) fn qualifiers_end<const DOTS: bool>(&self, mut end: usize) -> usize {
        while self.byte(end) == b':' {
            end = match (self.byte(end + 1), self.byte(end + 2)) {
                (b':', next) if scan::is_name_byte(next) => end + 2,
                (b'0'..=b'9', _) if self.byte(end - 1).is_ascii_digit() => end + 1,
                _ => break,
            };
            end = scan::name_end::<DOTS>(self.text.as_bytes(), end);
        }
        end
    }

    #[inline]
    pub(crate) fn word(&mut self) -> Option<Span> {
        let length = self.peek_word().len();
        (length > 0).then(|| self.take(self.at + length))
    }

    /// Reads the next word if `meaning` knows it.
    #[inline]
    pub(crate) fn keyword<T>(&mut self, meaning: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let word = self.peek_word();
        let value = meaning(word)?;
        self.advance_to(self.at + word.len());
        Some(value)
    }

    pub(crate) fn eat_word(&mut self, word: &str) -> bool {
        self.keyword(|found| (found == word).then_some(())).is_some()
    }

    /// The end of the number that starts here, valid or not.
    #[inline]
    pub(crate) fn number_end(&self) -> Option<usize> {
        let first_digit = self.at + usize::from(self.peek() == b'.');
        let starts_number = self.byte(first_digit).is_ascii_digit();
        starts_number.then(|| scan::number_end(self.text.as_bytes(), self.at))
    }

    /// Reads a plain decimal number of up to 7 digits, as most numbers are.
    #[inline(always)]
    pub(crate) fn small_decimal(&mut self) -> Option<i64> {
        let (length, value) = scan::small_decimal(self.text.as_bytes(), self.at)?;
        self.advance_to(self.at + length);
        Some(value.into())
    }

    /// Reads plain decimals with commas between them, of which a table may
    /// have millions, up to the last that has a comma after it. It gives their number.
    pub(crate) fn table_entries(&mut self) -> Option<u32> {
        let (mut end, mut count) = (self.at, 0);
        while let Some((length, numbers)) = scan::table_entries(self.text.as_bytes(), end) {
            (end, count) = (end + length, count + numbers);
        }
        (count > 0).then(|| {
            self.advance_to(end - 1);
            count
        })
    }

    /// Reads a string, with its quotes. PTX has no escapes.
    pub(crate) fn string(&mut self) -> Option<Span> {
        let rest = self.text[self.at..].strip_prefix('"')?;
        Some(self.take(self.at + rest.find('"')? + 2))
    }

    /// Reads the rest of the line.
    pub(crate) fn line(&mut self) -> Span {
        let line = &self.text[self.at..scan::line_end(self.text.as_bytes(), self.at)];
        self.take(self.at + line.trim_end().len())
    }

    /// Reads any token.
    pub(crate) fn lexeme(&mut self) -> Option<(Lexeme, Span)> {
        let (lexeme, span) = Lexemes::new(self.text, self.at).next()?;
        self.advance_to(span.end as usize);
        Some((lexeme, span))
    }

    /// The error that the next token is not what the grammar wants.
    #[cold]
    pub(crate) fn expected(mut self, expected: &str) -> Box<Diagnostic> {
        let end = Span::new(self.previous_end, self.previous_end);
        let (found, span) = match self.lexeme() {
            None => ("the end of the file".to_owned(), end),
            Some((_, span)) if self.text[span].starts_with("/*") => {
                ("a comment that is never closed".to_owned(), Span { end: span.start + 2, ..span })
            }
            Some((Lexeme::Unknown, span)) if self.text[span].starts_with('"') => {
                ("a string that is never closed".to_owned(), span)
            }
            Some((Lexeme::Unknown, span)) => {
                let character = self.text[span].chars().next().unwrap_or_default();
                (format!("the character U+{:04X}", u32::from(character)), span)
            }
            Some((_, span)) => (quoted(&self.text[span]), span),
        };
        let error =
            Diagnostic::new(codes::SYNTAX, span, format!("expected {expected}, found {found}"));
        Box::new(error.with_label(format!("expected {expected}")))
    }

    #[cold]
    fn unfinished(self, expected: &str) -> Box<Diagnostic> {
        if !self.starts_line() || self.is_at_end() {
            return self.expected(expected);
        }
        let end = Span::new(self.previous_end, self.previous_end);
        let error = self.expected("`;` after the statement before").with_label("");
        Box::new(error.with_related(end, "add `;` here"))
    }
}

/// The one named constant.
pub(crate) const WARP_SIZE: &str = "WARP_SZ";

#[inline(never)]
fn after_comments(bytes: &[u8], mut at: usize) -> usize {
    while let Some(end) = scan::comment_end(bytes, at) {
        at = end + bytes[end..].iter().take_while(|&&byte| scan::is_space(byte)).count();
    }
    at
}
