//! The spec's named functions: rules, lengths and types that are too irregular for its tables.

mod convert;
mod matrix;
mod reduction;
mod sparse;
mod tensor;
mod texture;

pub(super) use convert::*;
pub(super) use matrix::*;
pub(super) use reduction::*;
pub(super) use sparse::*;
pub(super) use tensor::*;
pub(super) use texture::*;

use super::{Field, Modifiers};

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

    fn unless(holds: bool, field: Field, message: impl FnOnce() -> String) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self::new(field, message())) }
    }
}

/// The numbers in a slot's word, such as 16, 8 and 4 for `.m16n8k4`. Missing ones are 0.
fn numbers<const N: usize>(modifiers: &Modifiers, field: Field) -> [u16; N] {
    let pieces = modifiers.text(field).unwrap_or_default().split(|c: char| !c.is_ascii_digit());
    let mut numbers = pieces.filter_map(|digits| digits.parse().ok());
    std::array::from_fn(|_| numbers.next().unwrap_or(0))
}
