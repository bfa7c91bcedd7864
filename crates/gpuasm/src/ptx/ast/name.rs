use std::fmt;

use crate::ptx::lexer::{Cursor, Parsed};
use crate::text::Span;

/// A name or a word with its place in the source. It compares with a `&str`.
#[derive(Clone, Copy)]
pub struct Name<'m> {
    source: &'m str,
    span: Span,
}

impl<'m> Name<'m> {
    #[inline(always)]
    pub(crate) fn new(source: &'m str, span: Span) -> Self {
        Self { source, span }
    }

    /// The text.
    #[inline]
    pub fn as_str(self) -> &'m str {
        &self.source[self.span]
    }

    /// The text that its span counts in.
    #[inline]
    pub(crate) fn source(self) -> &'m str {
        self.source
    }

    /// The place.
    #[inline]
    pub fn span(self) -> Span {
        self.span
    }

    #[inline(always)]
    pub(crate) fn read(cursor: &mut Cursor<'m>, expected: &str) -> Parsed<Self> {
        Self::read_optional(cursor).ok_or_else(|| cursor.expected(expected))
    }

    #[inline(always)]
    pub(crate) fn read_optional(cursor: &mut Cursor<'m>) -> Option<Self> {
        cursor.name().map(|span| Self::new(cursor.text(), span))
    }

    /// Reads a dot and a word.
    #[inline]
    pub(crate) fn read_word(cursor: &mut Cursor<'m>) -> Option<Self> {
        cursor.word().map(|span| Self::new(cursor.text(), span))
    }

    /// Reads a string, and gives what is between its quotes.
    pub(crate) fn read_string(cursor: &mut Cursor<'m>, expected: &str) -> Parsed<Self> {
        let Span { start, end } = cursor.string().ok_or_else(|| cursor.expected(expected))?;
        Ok(Self::new(cursor.text(), Span { start: start + 1, end: end - 1 }))
    }
}

impl PartialEq<&str> for Name<'_> {
    fn eq(&self, other: &&str) -> bool {
        self.as_str() == *other
    }
}

impl fmt::Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}
