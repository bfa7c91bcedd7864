use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::FunctionSummary;
use crate::text::{closest, quoted};

/// One figure of a function, named by its JSON key, to sort by, limit or compare.
///
/// ```
/// use gpuasm::summary::Metric;
///
/// let occupancy: Metric = "occupancy".parse()?;
/// assert!(occupancy.is_worse(32, 64));
/// # Ok::<(), gpuasm::summary::ParseError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Metric {
    key: &'static str,
    read: fn(&FunctionSummary) -> Option<u64>,
}

macro_rules! metrics {
    (resources: $($resource:ident)*; sizes: $($size:ident)*;) => {
        /// The keys of [`Resources`](super::Resources) that are amounts.
        pub const RESOURCES: &[Self] =
            &[$(Self { key: stringify!($resource), read: |f| f.resources.$resource }),*];
        /// The measures of how much code there is.
        pub const SIZES: &[Self] = &[$(Self { key: stringify!($size), read: |f| f.$size }),*];
    };
}

impl Metric {
    metrics! {
        resources: registers shared_bytes stack_bytes frame_bytes occupancy barriers
            spill_store_bytes spill_load_bytes vgprs agprs sgprs spilled_vgprs spilled_sgprs wave_size;
        sizes: instructions code_bytes;
    }

    /// Every metric.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::RESOURCES.iter().chain(Self::SIZES).copied()
    }

    /// The JSON key.
    pub fn key(self) -> &'static str {
        self.key
    }

    /// The figure for `function`, if it is known.
    pub fn of(self, function: &FunctionSummary) -> Option<u64> {
        (self.read)(function)
    }

    /// Whether a higher figure is the better one, as it is for occupancy alone.
    pub fn prefers_more(self) -> bool {
        self.key == "occupancy"
    }

    /// Whether `figure` is worse than `other`.
    pub fn is_worse(self, figure: u64, other: u64) -> bool {
        if self.prefers_more() { figure < other } else { figure > other }
    }
}

impl FromStr for Metric {
    type Err = ParseError;

    fn from_str(key: &str) -> Result<Self, ParseError> {
        Self::all().find(|metric| metric.key == key).ok_or_else(|| {
            let keys = Self::all().map(Self::key);
            let hint = match closest(key, keys.clone()) {
                Some(near) => format!("did you mean `{near}`?"),
                None => format!("the keys are {}", keys.collect::<Vec<_>>().join(", ")),
            };
            ParseError(format!("{} is not a resource key; {hint}", quoted(key)))
        })
    }
}

impl PartialEq for Metric {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Metric {}

impl fmt::Display for Metric {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.key)
    }
}

impl fmt::Debug for Metric {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.key)
    }
}

impl Serialize for Metric {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.key)
    }
}

/// Why text is not a [`Metric`] or a [`Limit`](super::Limit).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError(pub(super) String);

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for ParseError {}
