//! The spec's named functions: rules, lengths and types that are too irregular for its tables.

mod convert;

pub(super) use convert::*;

use super::Field;

/// A combination of modifiers that a rule forbids.
pub(crate) struct Violation {
    /// The slot whose word is underlined. The whole mnemonic is, if the slot is empty.
    pub(super) field: Field,
    pub(super) message: String,
}

impl Violation {
    fn new(field: Field, message: impl Into<String>) -> Self {
        Self { field, message: message.into() }
    }
}
