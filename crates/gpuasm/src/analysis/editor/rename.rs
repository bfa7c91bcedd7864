use std::fmt;

use crate::text::{Position, quoted};

/// Why a name was not renamed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum RenameError {
    /// No name that the file declares is at the cursor.
    NoName,
    /// The name is defined outside the file, and is found there by this name.
    External,
    /// It is one of a range of variables in memory, which keep their order.
    InRange,
    /// The syntax error at this place may hide a use or a declaration.
    Broken(Position),
    /// The new name is not one.
    Invalid(String),
    /// The new name is reserved, or would hide another name or be hidden by it.
    Conflict(String),
    /// The name also occurs where it can't be changed.
    OutOfReach,
}

impl fmt::Display for RenameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoName => f.write_str("no name that this file declares is here"),
            Self::External => f.write_str("another module defines this name"),
            Self::InRange => f.write_str("this variable is one of a range; rename its declaration"),
            Self::Broken(at) => write!(f, "the error at {at} may hide a use of the name"),
            Self::Invalid(name) => write!(f, "{} is not a valid name", quoted(name)),
            Self::Conflict(name) => {
                write!(f, "{} is reserved or would clash with another name", quoted(name))
            }
            Self::OutOfReach => f.write_str(
                "the name also comes from an included file, metadata or text that a macro joins",
            ),
        }
    }
}

impl std::error::Error for RenameError {}
