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
        let mut highest = 0;
        for (&start, &height) in self.0.range(..range.end).rev() {
            highest = height.max(highest);
            if start <= range.start {
                break;
            }
        }
        highest
    }

    pub(super) fn set(&mut self, range: Range<i32>, height: i32) {
        let last = self.0.range(..=range.end).next_back();
        let (start, after) = last.map_or((i32::MIN, 0), |(&start, &height)| (start, height));
        if start > range.start {
            self.0.extract_if(range.start + 1..range.end, |_, _| true).for_each(drop);
        }
        if start < range.end {
            self.0.insert(range.end, after);
        }
        self.0.insert(range.start, height);
    }
}
