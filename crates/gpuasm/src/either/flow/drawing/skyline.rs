use std::collections::BTreeMap;
use std::ops::Range;

/// The outline of things that are stacked against a wall. Each step starts at its key.
#[derive(Default)]
pub(super) struct Skyline(BTreeMap<i32, i32>);

impl Skyline {
    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    /// The highest point over `range`. Its cost is repaid if the range is [`set`](Self::set) next.
    pub(super) fn highest(&self, range: Range<i32>) -> i32 {
        let first = self.at(range.start);
        self.0.range(range).map(|(_, &height)| height).fold(first, i32::max)
    }

    pub(super) fn set(&mut self, range: Range<i32>, height: i32) {
        let after = self.at(range.end);
        self.0.extract_if(range.clone(), |_, _| true).for_each(drop);
        self.0.extend([(range.start, height), (range.end, after)]);
    }

    fn at(&self, point: i32) -> i32 {
        self.0.range(..=point).next_back().map_or(0, |(_, &height)| height)
    }
}
