use std::fmt;

pub(super) type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a compiled file, or one module in it, can't be read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The file is truncated, or one of its fields can't be true.
    Damaged(String),
    /// Unpacking would pass a limit.
    TooLarge {
        /// The unpacked size that the file states, in bytes.
        size: u64,
        /// The most that is allowed, in bytes.
        limit: u64,
    },
    /// The file is intact, but of a kind that is not read.
    Unsupported(&'static str),
}

impl Error {
    pub(super) fn damaged(what: impl fmt::Display) -> Self {
        Self::Damaged(what.to_string())
    }

    /// Fails if an unpacked `size` is past `limit`.
    pub(super) fn require_at_most(size: u64, limit: u64) -> Result<()> {
        if size > limit { Err(Self::TooLarge { size, limit }) } else { Ok(()) }
    }

    /// Says which part of the file the damage is in.
    pub(super) fn within(self, part: impl fmt::Display) -> Self {
        match self {
            Self::Damaged(what) => Self::Damaged(format!("{part}: {what}")),
            other => other,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Damaged(what) => write!(f, "truncated or damaged: {what}"),
            Self::TooLarge { size, limit } => {
                write!(f, "it claims to unpack to {size} bytes, past the limit of {limit}")
            }
            Self::Unsupported(why) => f.write_str(why),
        }
    }
}

impl std::error::Error for Error {}

impl From<object::Error> for Error {
    fn from(error: object::Error) -> Self {
        Self::damaged(error)
    }
}
