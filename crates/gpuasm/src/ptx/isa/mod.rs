//! The PTX instruction set: opcodes, their forms and modifiers, and what each needs.
//!
//! Everything here reads static tables that are generated from the spec in `isa/ptx`.
//!
//! ```
//! use gpuasm::ptx::isa::Spelling;
//! use gpuasm::ptx::modifier::DataType;
//!
//! let load = Spelling::parse("ld.global.nc.v4.f32")?;
//! assert_eq!(load.opcode().name(), "ld");
//! assert_eq!(load.modifiers().ty(), Some(DataType::F32));
//! assert_eq!(load.signatures()[0].to_string(), "dst: {.f32 or wider | `_` × 4}, address: [.global]");
//!
//! let error = Spelling::parse("add.sat.u64").unwrap_err();
//! assert_eq!(error.to_string(), "`.u64` cannot be combined with `.sat`");
//! # Ok::<(), gpuasm::ptx::isa::Mismatch>(())
//! ```

mod clause;
mod directive;
mod explain;
mod gate;
mod generated;
mod matcher;
mod mismatch;
mod mix;
mod modifiers;
mod opcode;
mod open_form;
mod parameter;
mod pool;
mod register;
mod row;
mod rules;
mod signature;
mod target;
#[cfg(test)]
mod tests;
mod typing;
mod uses;
mod view;

pub use directive::{DirectiveInfo, directives};
pub use explain::{Explanation, FormExplanation, ModifierExplanation, completions};
pub use gate::Gate;
pub(crate) use gate::{Availability, TargetSet};
pub use generated::classes as modifier;
pub(crate) use generated::forms::OperandRule;
pub use generated::views as op;
pub(crate) use generated::words::Field;
pub use mismatch::Mismatch;
pub use mix::Group;
pub(crate) use mix::mix_group;
pub use modifiers::Modifiers;
pub use opcode::{Form, Opcode, Slot, opcodes};
pub use parameter::{Access, Compound, Kinds, Parameter, Scalar, Values};
pub use register::{SpecialRegister, special_registers};
pub use signature::{Requirement, Signature, Spelling};
pub(crate) use typing::Typing;
pub use uses::Use;

/// `a`, `a or b`, `a, b or c`; a long list is cut.
pub(crate) fn alternatives(items: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    const SHOWN: usize = 16;
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    if items.len() > SHOWN + 1 {
        let more = items.split_off(SHOWN).len();
        items.push(format!("{more} more"));
    }
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { items.join(", ") + " or " + &last }
}

/// Compares short words in line, where `str::cmp` would call `memcmp`.
#[inline]
fn order(a: &str, b: &str) -> std::cmp::Ordering {
    a.bytes().cmp(b.bytes())
}

/// The first eight bytes before any dot, as a number that sorts as they do. Tables of these are
/// searched without following a pointer.
const fn sort_key(word: &str) -> u64 {
    let (bytes, mut key, mut index) = (word.as_bytes(), 0, 0);
    while index < 8 && index < bytes.len() && bytes[index] != b'.' {
        key |= (bytes[index] as u64) << (56 - 8 * index);
        index += 1;
    }
    key
}

/// The places in the sorted `keys` of the words that may be `word`.
fn places_like(keys: &[u64], word: &str) -> std::ops::Range<usize> {
    let key = sort_key(word);
    let start = keys.partition_point(|&other| other < key);
    start..start + keys[start..].iter().take_while(|&&other| other == key).count()
}

/// The items in their order, each once. For short lists.
fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}

/// A mnemonic without the spaces that stand for white space or comments inside it.
fn without_gaps(mnemonic: &str) -> std::borrow::Cow<'_, str> {
    if mnemonic.contains(' ') { mnemonic.replace(' ', "").into() } else { mnemonic.into() }
}

fn joined(items: impl IntoIterator<Item = impl std::fmt::Display>, separator: &str) -> String {
    use std::fmt::Write;
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        text.push_str(if index == 0 { "" } else { separator });
        write!(text, "{item}").expect("a string takes any text");
    }
    text
}
