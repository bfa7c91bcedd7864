use crate::put;
use crate::text::{Span, demangle};

/// The most of a declaration that is shown.
const MAX_LINES: usize = 24;
const MAX_LINE_BYTES: usize = 400;

/// What there is to say about a word.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hover {
    /// The word.
    pub span: Span,
    /// The explanation, the most telling part first.
    pub paragraphs: Vec<Paragraph>,
}

/// A part of a [`Hover`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Paragraph {
    /// gpuasm's own words, with code in backticks. They never quote the file.
    Prose(String),
    /// Lines to show as they are. They may come from the file.
    Code(String),
}

impl Hover {
    pub(crate) fn new(span: Span) -> Self {
        Self { span, paragraphs: Vec::with_capacity(8) }
    }

    pub(crate) fn prose(mut self, text: impl Into<String>) -> Self {
        let mut text = text.into();
        if let Some(first) = text.get_mut(..1) {
            first.make_ascii_uppercase();
            let stop = if text.ends_with('.') { "" } else { "." };
            self.paragraphs.push(Paragraph::Prose(text + stop));
        }
        self
    }

    pub(crate) fn code(mut self, text: String) -> Self {
        self.paragraphs.push(Paragraph::Code(text));
        self
    }

    /// A heading and the facts under it.
    pub(crate) fn form(
        self,
        syntax: &str,
        facts: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Self {
        let mut text = String::with_capacity(256) + syntax;
        facts.into_iter().for_each(|fact| put!(&mut text, "\n    ", fact.as_ref()));
        self.code(text)
    }

    /// The start of a piece of the file.
    pub(crate) fn excerpt(self, text: &str) -> Self {
        let mut lines = text.trim_end().lines();
        let mut shown: Vec<_> = lines.by_ref().take(MAX_LINES).map(shown_line).collect();
        shown.extend(lines.next().map(|_| "…".to_owned()));
        self.code(shown.join("\n"))
    }

    pub(crate) fn demangled(self, symbol: &str) -> Self {
        demangle(symbol).into_iter().fold(self, |hover, name| hover.excerpt(&name))
    }
}

fn shown_line(line: &str) -> String {
    let kept = &line[..line.floor_char_boundary(MAX_LINE_BYTES)];
    let ellipsis = if kept.len() < line.len() { "…" } else { "" };
    kept.replace(|c: char| c.is_control() && c != '\t', "\u{FFFD}") + ellipsis
}
