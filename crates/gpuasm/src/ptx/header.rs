use std::fmt;
use std::str::FromStr;

/// A version of PTX, such as 8.5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Version {
    /// The number before the dot.
    pub major: u8,
    /// The number after the dot.
    pub minor: u8,
}

impl Version {
    /// The version `major.minor`.
    pub const fn new(major: u8, minor: u8) -> Self {
        Self { major, minor }
    }
}

impl FromStr for Version {
    type Err = HeaderError;

    fn from_str(text: &str) -> Result<Self, HeaderError> {
        let numbers = text.split_once('.');
        numbers
            .and_then(|(major, minor)| Some(Self::new(major.parse().ok()?, minor.parse().ok()?)))
            .ok_or(HeaderError("a PTX version such as `8.5`"))
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.major, self.minor)
    }
}

/// An architecture that PTX is written for, such as `sm_90a`.
///
/// Targets sort by age, but a later target need not have all that an earlier one has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Target {
    /// The compute capability, times ten.
    pub number: u16,
    /// Which features beyond the baseline it has.
    pub features: FeatureSet,
}

/// What the suffix of a [`Target`] adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum FeatureSet {
    /// No suffix: only what all later architectures have too.
    Baseline,
    /// `f`: also what later architectures of the same family have.
    Family,
    /// `a`: also what this architecture alone has.
    Architecture,
}

impl Target {
    /// The target `sm_{number}`, with no suffix.
    pub const fn baseline(number: u16) -> Self {
        Self { number, features: FeatureSet::Baseline }
    }
}

impl FromStr for Target {
    type Err = HeaderError;

    fn from_str(text: &str) -> Result<Self, HeaderError> {
        let error = HeaderError("a target such as `sm_90a`");
        let rest = text.strip_prefix("sm_").or(text.strip_prefix("compute_")).ok_or(error)?;
        let (digits, features) = match rest.as_bytes().last() {
            Some(b'a') => (&rest[..rest.len() - 1], FeatureSet::Architecture),
            Some(b'f') => (&rest[..rest.len() - 1], FeatureSet::Family),
            _ => (rest, FeatureSet::Baseline),
        };
        Ok(Self { number: digits.parse().map_err(|_| error)?, features })
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suffix = match self.features {
            FeatureSet::Baseline => "",
            FeatureSet::Family => "f",
            FeatureSet::Architecture => "a",
        };
        write!(f, "sm_{}{suffix}", self.number)
    }
}

/// Text that is not a [`Version`] or not a [`Target`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeaderError(&'static str);

impl fmt::Display for HeaderError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "expected {}", self.0)
    }
}

impl std::error::Error for HeaderError {}
