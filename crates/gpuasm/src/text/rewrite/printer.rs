//! Writes a text's tokens and comments again, with new white space between them.

use memchr::{memchr, memrchr};

use crate::text::Span;

/// The column at which lists are wrapped.
pub(crate) const WIDTH: usize = 100;
const INDENT: usize = 4;
/// Deeper blocks are indented no further, so that the output stays linear in the input.
const MAX_LEVEL: usize = 16;

/// The white space before a token. Unless said otherwise, a new line keeps one blank line above it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Gap {
    Tight,
    Space,
    /// A space, or a new line if the token would pass [`WIDTH`].
    Fill,
    /// The first line in a bracket or block: no blank line comes after the opener.
    Open,
    /// The line that ends a bracket or block: no blank line comes before it.
    Close,
    Line,
    /// A blank line comes before the token and the comments above it.
    Paragraph,
}

pub(crate) struct Printer<'t> {
    text: &'t str,
    /// Where the last token or comment that was written ends in `text`.
    at: usize,
    /// The comments since the last token. The next one decides their indentation.
    comments: Vec<Span>,
    comment_column: usize,
    output: String,
    line_start: usize,
    /// The end of the latest line of `text` that was looked at, and the bytes that end it.
    source_line: (usize, &'static str),
}

impl<'t> Printer<'t> {
    /// A printer of `text` from `at` on, which lines up the comments beside code at a column.
    pub(crate) fn new(text: &'t str, at: usize, comment_column: usize) -> Self {
        let has_returns = memchr(b'\r', &text.as_bytes()[at..]).is_some();
        Self {
            text,
            at,
            comments: Vec::new(),
            comment_column,
            output: String::with_capacity((text.len() - at) / 8 * 9),
            line_start: 0,
            source_line: (if has_returns { 0 } else { usize::MAX }, "\n"),
        }
    }

    pub(crate) fn comment(&mut self, span: Span) {
        self.comments.push(span);
    }

    /// Writes a token. If it starts a line, that is indented by `level`.
    #[inline]
    pub(crate) fn token(&mut self, span: Span, gap: Gap, level: usize) {
        match gap {
            _ if !self.comments.is_empty() => self.comments_and_gap(span, gap, level),
            Gap::Tight => {}
            Gap::Fill if self.column() + span.len() + ", ".len() > WIDTH => {
                self.new_line(false, level);
            }
            Gap::Space | Gap::Fill => self.output.push(' '),
            Gap::Open | Gap::Close => self.new_line(false, level),
            Gap::Line => self.new_line(self.line_ends_before(span) > 1, level),
            Gap::Paragraph => self.new_line(true, level),
        }
        self.output.push_str(&self.text[span]);
        self.at = span.end as usize;
    }

    /// Writes text that may have several lines as it is.
    pub(crate) fn verbatim(&mut self, span: Span, gap: Gap, level: usize) {
        self.token(span, gap, level);
        self.note_lines(span);
    }

    pub(crate) fn finish(mut self) -> String {
        let end = Span::new(self.text.len(), self.text.len());
        self.write_comments(end, Gap::Line, 0);
        self.new_line(false, 0);
        self.output
    }

    #[inline(never)]
    fn comments_and_gap(&mut self, token: Span, gap: Gap, level: usize) {
        let has_own_line = self.write_comments(token, gap, level);
        let line_ends = self.line_ends_before(token);
        let is_blank = match gap {
            Gap::Paragraph if !has_own_line => true,
            Gap::Open => has_own_line && line_ends > 1,
            _ => gap >= Gap::Line && line_ends > 1,
        };
        if line_ends > 0 || (gap >= Gap::Open && !has_own_line) {
            self.new_line(is_blank, level + usize::from(gap < Gap::Fill));
        } else if gap != Gap::Tight {
            self.output.push(' ');
        }
    }

    /// Writes the comments before `token`, and tells whether any of them starts a line.
    fn write_comments(&mut self, token: Span, gap: Gap, level: usize) -> bool {
        let level = level + usize::from(gap < Gap::Fill || gap == Gap::Close);
        let mut has_own_line = false;
        for index in 0..self.comments.len() {
            let (comment, next) = (self.comments[index], self.comments.get(index + 1).copied());
            let line_ends = self.line_ends_before(comment);
            if line_ends > 0 || self.output.is_empty() {
                let is_blank = match gap {
                    Gap::Open | Gap::Paragraph if !has_own_line => gap == Gap::Paragraph,
                    _ => gap >= Gap::Open && line_ends > 1,
                };
                // A preprocessor's marker counts only at the start of a line.
                let is_marker = self.text[comment].starts_with('#');
                self.new_line(is_blank, if is_marker { 0 } else { level });
                has_own_line = true;
            } else {
                let after = Span { start: comment.end, end: next.unwrap_or(token).start };
                let ends_line =
                    self.text[after].contains('\n') || (next.is_none() && gap >= Gap::Open);
                self.pad(ends_line && !has_own_line);
            }
            self.output.push_str(&self.text[comment]);
            self.at = comment.end as usize;
            self.note_lines(comment);
        }
        self.comments.clear();
        has_own_line
    }

    fn pad(&mut self, is_aligned: bool) {
        let is_aligned = is_aligned && !self.output.ends_with(['{', '}']);
        let room = if is_aligned { self.comment_column.saturating_sub(self.column()) } else { 0 };
        self.spaces(room.max(1));
    }

    fn new_line(&mut self, is_blank: bool, level: usize) {
        if !self.output.is_empty() {
            let line_end = self.line_end();
            self.output.push_str(line_end);
            if is_blank {
                self.output.push_str(line_end);
            }
        }
        self.line_start = self.output.len();
        self.spaces(level.min(MAX_LEVEL) * INDENT);
    }

    /// Each line ends as the line that its last token came from did.
    fn line_end(&mut self) -> &'static str {
        if self.at > self.source_line.0 {
            self.source_line = match memchr(b'\n', &self.text.as_bytes()[self.at..]) {
                Some(length) if self.text[..self.at + length].ends_with('\r') => {
                    (self.at + length, "\r\n")
                }
                Some(length) => (self.at + length, "\n"),
                None => (usize::MAX, self.source_line.1),
            };
        }
        self.source_line.1
    }

    fn spaces(&mut self, count: usize) {
        self.output.extend(std::iter::repeat_n(' ', count));
    }

    fn column(&self) -> usize {
        self.output.len() - self.line_start
    }

    fn line_ends_before(&self, next: Span) -> usize {
        let gap = &self.text.as_bytes()[self.at..next.start as usize];
        gap.iter().filter(|&&byte| byte == b'\n').count()
    }

    /// Keeps the column right after `written`, if that has several lines.
    fn note_lines(&mut self, written: Span) {
        if let Some(last) = memrchr(b'\n', self.text[written].as_bytes()) {
            self.line_start = self.output.len() - (written.len() - last - 1);
        }
    }
}
