//! Writes a text's tokens and comments again, with new white space between them.

use memchr::{memchr, memrchr};

use crate::text::Span;

/// The column at which lists are wrapped.
pub(crate) const WIDTH: usize = 100;
const INDENT: &str = "    ";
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
    /// The text from here to `at` is written but not yet in `output`. Most gaps stay as they are,
    /// so that a line is copied in one piece.
    run_start: usize,
    /// The comments since the last token. The next one decides their indentation.
    comments: Vec<Span>,
    comment_column: usize,
    output: String,
    line_start: usize,
    /// The end of the latest line of `text` that was looked at, and whether it is a CRLF.
    source_line: (usize, bool),
}

impl<'t> Printer<'t> {
    /// A printer of `text` from `at` on, which lines up the comments beside code at a column.
    pub(crate) fn new(text: &'t str, at: usize, comment_column: usize) -> Self {
        let has_returns = memchr(b'\r', &text.as_bytes()[at..]).is_some();
        Self {
            text,
            at,
            run_start: at,
            comments: Vec::new(),
            comment_column,
            output: String::with_capacity((text.len() - at) / 8 * 9),
            line_start: 0,
            source_line: (if has_returns { 0 } else { usize::MAX }, false),
        }
    }

    pub(crate) fn comment(&mut self, span: Span) {
        self.comments.push(span);
    }

    /// Writes a token. If it starts a line, that is indented by `level`.
    #[inline(always)]
    pub(crate) fn token(&mut self, span: Span, gap: Gap, level: usize) {
        let start = span.start as usize;
        let has_space = start == self.at + 1 && self.text.as_bytes()[self.at] == b' ';
        let stays = match gap {
            Gap::Tight => start == self.at,
            Gap::Space => has_space,
            Gap::Fill => has_space && self.fits(span),
            _ => false,
        };
        if !stays {
            self.start_run(span, gap, level);
        }
        self.at = span.end as usize;
    }

    /// Writes the gap before `span` anew, with the comments in it.
    fn start_run(&mut self, span: Span, gap: Gap, level: usize) {
        self.end_run();
        match gap {
            _ if !self.comments.is_empty() => self.comments_and_gap(span, gap, level),
            Gap::Tight => {}
            Gap::Fill if !self.fits(span) => self.new_line(false, level),
            Gap::Space | Gap::Fill => self.output.push(' '),
            Gap::Open | Gap::Close => self.new_line(false, level),
            Gap::Line => self.new_line(self.line_ends_before(span) > 1, level),
            Gap::Paragraph => self.new_line(true, level),
        }
        self.run_start = span.start as usize;
    }

    #[inline]
    fn end_run(&mut self) {
        self.output.push_str(&self.text[self.run_start..self.at]);
        self.run_start = self.at;
    }

    fn fits(&self, span: Span) -> bool {
        self.column() + span.len() + ", ".len() <= WIDTH
    }

    /// Writes text that may have several lines as it is.
    pub(crate) fn verbatim(&mut self, span: Span, gap: Gap, level: usize) {
        self.token(span, gap, level);
        self.end_run();
        self.note_lines(span);
    }

    pub(crate) fn finish(mut self) -> String {
        let end = Span::new(self.text.len(), self.text.len());
        self.end_run();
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
            (self.run_start, self.at) = (comment.start as usize, comment.end as usize);
            self.end_run();
            self.note_lines(comment);
        }
        self.comments.clear();
        has_own_line
    }

    fn pad(&mut self, is_aligned: bool) {
        let is_aligned = is_aligned && !self.output.ends_with(['{', '}']);
        let room = if is_aligned { self.comment_column.saturating_sub(self.column()) } else { 0 };
        self.output.extend(std::iter::repeat_n(' ', room.max(1)));
    }

    fn new_line(&mut self, is_blank: bool, level: usize) {
        if !self.output.is_empty() {
            let has_return = self.has_return();
            for _ in 0..=usize::from(is_blank) {
                if has_return {
                    self.output.push('\r');
                }
                self.output.push('\n');
            }
        }
        self.line_start = self.output.len();
        (0..level.min(MAX_LEVEL)).for_each(|_| self.output.push_str(INDENT));
    }

    /// Each line ends as the line that its last token came from did.
    fn has_return(&mut self) -> bool {
        if self.at > self.source_line.0 {
            self.source_line = match memchr(b'\n', &self.text.as_bytes()[self.at..]) {
                Some(length) => (self.at + length, self.text[..self.at + length].ends_with('\r')),
                None => (usize::MAX, self.source_line.1),
            };
        }
        self.source_line.1
    }

    fn column(&self) -> usize {
        self.output.len() + (self.at - self.run_start) - self.line_start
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
