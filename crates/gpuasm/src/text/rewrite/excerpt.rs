//! Finds the parts of a module that some functions need, and copies them out.

use super::{Lines, RewriteError};
use crate::text::{Diagnostic, Source};

/// The `functions` that `picks` picks, in a module that has these `diagnostics`. It is asked about
/// each of them first, whatever fails.
pub(crate) fn pick<F: Copy>(
    functions: impl Iterator<Item = F>,
    mut picks: impl FnMut(F) -> bool,
    diagnostics: &[Diagnostic],
    source: &Source,
) -> Result<Vec<F>, RewriteError> {
    let picked: Vec<_> = functions.filter(|&function| picks(function)).collect();
    RewriteError::require_intact(diagnostics, source)?;
    if picked.is_empty() { Err(RewriteError::NoFunction) } else { Ok(picked) }
}

/// A set of numbered parts that grows while it is worked through.
pub(crate) struct Needs {
    is_needed: Vec<bool>,
    pending: Vec<usize>,
}

impl Needs {
    pub(crate) fn new(parts: usize) -> Self {
        Self { is_needed: vec![false; parts], pending: Vec::new() }
    }

    pub(crate) fn add(&mut self, parts: impl IntoIterator<Item = usize>) {
        let is_new = |&part: &usize| !std::mem::replace(&mut self.is_needed[part], true);
        self.pending.extend(parts.into_iter().filter(is_new));
    }

    /// A part whose own needs are still to be added.
    pub(crate) fn pop(&mut self) -> Option<usize> {
        self.pending.pop()
    }

    pub(crate) fn contains(&self, part: usize) -> bool {
        self.is_needed[part]
    }
}

/// Goes through a text once, and copies or skips each stretch.
pub(crate) struct Excerpt<'t> {
    lines: Lines<'t>,
    line_end: &'static str,
    at: usize,
    copied: String,
}

impl<'t> Excerpt<'t> {
    pub(crate) fn new(lines: Lines<'t>, at: usize) -> Self {
        Self { lines, line_end: lines.line_end(), at, copied: String::new() }
    }

    /// Moves on to `end`, and copies what it passes if that `is_kept`.
    pub(crate) fn advance(&mut self, end: usize, is_kept: bool) {
        let end = end.max(self.at);
        if is_kept {
            self.copied.push_str(&self.lines.text[self.at..end]);
        }
        self.at = end;
    }

    /// Moves over the statement that ends at `end`, the comments above it and the one beside it.
    pub(crate) fn statement(&mut self, end: usize, is_kept: bool) {
        self.advance(self.lines.extent(end), is_kept);
        if !is_kept {
            self.end_line();
        }
    }

    pub(crate) fn insert(&mut self, text: &str) {
        self.copied.push_str(text);
    }

    pub(crate) fn end_line(&mut self) {
        if !self.copied.is_empty() && !self.copied.ends_with('\n') {
            self.copied.push_str(self.line_end);
        }
    }

    pub(crate) fn finish(mut self) -> String {
        self.end_line();
        self.copied
    }
}
