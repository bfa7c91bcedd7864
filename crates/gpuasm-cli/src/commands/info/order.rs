use std::cmp::Ordering;

use gpuasm::summary::{FunctionSummary, Metric, ParseError};

/// Which functions to list, and in what order.
#[derive(clap::Args)]
pub struct Order {
    /// List the worst first, by a key such as registers, shared_bytes, stack_bytes or occupancy;
    /// or list by `name`
    #[arg(long, value_name = "KEY", value_parser = SortKey::parse)]
    sort: Option<SortKey>,
    /// List only the first N functions of each text module or compiled file
    #[arg(long, value_name = "N")]
    pub top: Option<usize>,
    /// List every function of a compiled file, however many there are
    #[arg(long, conflicts_with = "top")]
    pub all: bool,
}

#[derive(Clone, Copy)]
enum SortKey {
    Name,
    Metric(Metric),
}

impl SortKey {
    fn parse(key: &str) -> Result<Self, ParseError> {
        if key == "name" { Ok(Self::Name) } else { key.parse().map(Self::Metric) }
    }
}

impl Order {
    pub fn metric(&self) -> Option<Metric> {
        match self.sort? {
            SortKey::Metric(metric) => Some(metric),
            SortKey::Name => None,
        }
    }

    /// Sorts and shortens a module's functions, where that was asked for.
    pub fn apply(&self, functions: &mut Vec<FunctionSummary>) {
        if self.sort.is_some() {
            functions.sort_by(|one, other| self.compare(one, other));
        }
        functions.truncate(self.top.unwrap_or(usize::MAX));
    }

    /// The order of `--sort`, or else the largest first. Unknown figures come last.
    pub fn compare(&self, one: &FunctionSummary, other: &FunctionSummary) -> Ordering {
        match self.sort {
            None => (other.code_bytes, other.instructions).cmp(&(one.code_bytes, one.instructions)),
            Some(SortKey::Name) => one.name.cmp(&other.name),
            Some(SortKey::Metric(metric)) => match (metric.of(one), metric.of(other)) {
                (Some(one), Some(other)) if metric.prefers_more() => one.cmp(&other),
                (one, other) => other.cmp(&one),
            },
        }
    }

    /// The order in words.
    pub fn describe(&self) -> String {
        match self.sort {
            None => "the largest first".to_owned(),
            Some(SortKey::Name) => "by name".to_owned(),
            Some(SortKey::Metric(metric)) => format!("the worst by {metric} first"),
        }
    }
}
