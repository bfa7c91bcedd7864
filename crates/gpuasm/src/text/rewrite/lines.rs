use memchr::memchr;

/// Tells what shares a line with a statement. It looks no further than the nearest code, so that
/// work on a very long line stays linear.
#[derive(Clone, Copy)]
pub(crate) struct Lines<'t> {
    pub(crate) text: &'t str,
    /// What starts a comment that takes the rest of its line.
    pub(crate) comment_marks: &'static [&'static str],
}

const BLANKS: [char; 3] = [' ', '\t', '\r'];

impl<'t> Lines<'t> {
    /// The start of the line, if only blanks lie between it and `at`.
    pub(crate) fn start(self, at: usize) -> Option<usize> {
        let before = self.text[..at].trim_end_matches(BLANKS);
        (before.is_empty() || before.ends_with('\n')).then_some(before.len())
    }

    /// The blanks before `at`, if it is first on its line.
    pub(crate) fn indentation(self, at: usize) -> &'t str {
        &self.text[self.start(at).unwrap_or(at)..at]
    }

    /// The start of the next line, if only blanks and a comment lie between `at` and it.
    pub(crate) fn next(self, at: usize) -> Option<usize> {
        let at = self.after_blanks(at);
        let rest = &self.text[at..];
        let is_last = rest.is_empty()
            || rest.starts_with('\n')
            || self.comment_marks.iter().any(|mark| rest.starts_with(mark));
        is_last.then(|| at + memchr(b'\n', rest.as_bytes()).map_or(rest.len(), |end| end + 1))
    }

    /// The end of a statement that ends at `at`, with the rest of its line if it is the last there.
    pub(crate) fn extent(self, at: usize) -> usize {
        self.next(at).unwrap_or(at)
    }

    pub(crate) fn after_blanks(self, at: usize) -> usize {
        self.text.len() - self.text[at..].trim_start_matches(BLANKS).len()
    }

    /// The start of the next token or comment, on any line.
    pub(crate) fn after_space(self, at: usize) -> usize {
        self.text.len() - self.text[at..].trim_ascii_start().len()
    }

    /// What ends the first line.
    pub(crate) fn line_end(self) -> &'static str {
        let first = memchr(b'\n', self.text.as_bytes()).unwrap_or(0);
        if self.text[..first].ends_with('\r') { "\r\n" } else { "\n" }
    }
}
