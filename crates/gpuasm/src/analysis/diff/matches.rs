//! Pairs of places in two series, rising in both.

use std::ops::Range;

/// A place in the old series and one in the new.
pub(super) type Pair = (usize, usize);

/// A stretch of the old series and one of the new.
pub(super) type Gap = (Range<usize>, Range<usize>);

/// They are kept as runs, since two versions of some code mostly go in step.
#[derive(Default)]
pub(super) struct Matches {
    runs: Vec<Run>,
    len: usize,
}

/// Pairs that follow one another in both series.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub(super) start: Pair,
    pub(super) len: usize,
}

impl Run {
    pub(super) fn end(self) -> Pair {
        (self.start.0 + self.len, self.start.1 + self.len)
    }

    /// Its last `len` pairs.
    pub(super) fn last(self, len: usize) -> Self {
        Self { start: (self.end().0 - len, self.end().1 - len), len }
    }

    pub(super) fn pairs(self) -> impl ExactSizeIterator<Item = Pair> {
        (0..self.len).map(move |offset| (self.start.0 + offset, self.start.1 + offset))
    }
}

impl Matches {
    /// The number of pairs.
    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn pairs(&self) -> impl Iterator<Item = Pair> {
        self.runs.iter().flat_map(|run| run.pairs())
    }

    #[inline]
    pub(super) fn push(&mut self, run: Run) {
        self.len += run.len;
        match self.runs.last_mut() {
            Some(last) if last.end() == run.start => last.len += run.len,
            _ if run.len > 0 => self.runs.push(run),
            _ => {}
        }
    }

    /// All of `whole`, as gaps that are each followed by a run. The last run is empty.
    pub(super) fn divide(&self, (old, new): Gap) -> impl Iterator<Item = (Gap, Run)> {
        let runs = self.runs.iter().copied().chain([Run { start: (old.end, new.end), len: 0 }]);
        runs.scan((old.start, new.start), |end, run| {
            let (old, new) = std::mem::replace(end, run.end());
            Some(((old..run.start.0, new..run.start.1), run))
        })
    }
}

impl Extend<Pair> for Matches {
    fn extend<I: IntoIterator<Item = Pair>>(&mut self, pairs: I) {
        pairs.into_iter().for_each(|start| self.push(Run { start, len: 1 }));
    }
}

impl FromIterator<Pair> for Matches {
    fn from_iter<I: IntoIterator<Item = Pair>>(pairs: I) -> Self {
        let mut matches = Self::default();
        matches.extend(pairs);
        matches
    }
}
