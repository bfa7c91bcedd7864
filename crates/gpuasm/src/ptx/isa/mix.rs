//! The kinds of work that an instruction mix counts.

use std::fmt;

use super::matcher::Fit;
use super::{Modifiers, Opcode, without_gaps};
use crate::ptx::VectorSize;

/// The kind of work that an instruction does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Group {
    /// Sums, products and functions of numbers.
    Arithmetic,
    /// Bitwise operations and shifts.
    Logic,
    /// Comparisons and selections.
    Compare,
    /// Conversions of values and addresses.
    Convert,
    /// Copies between registers.
    Move,
    /// Loads, stores, copies and cache control.
    Memory,
    /// Updates of memory in one step.
    Atomic,
    /// Textures and surfaces.
    Texture,
    /// Matrix operations.
    Tensor,
    /// Barriers and fences.
    Barrier,
    /// Exchanges between the threads of a warp.
    Warp,
    /// Jumps, calls and returns.
    Branch,
    /// The rest.
    Other,
}

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        serde::Serialize::serialize(self, f)
    }
}

/// The line of an instruction mix that a mnemonic counts under: its [`Group`], with the type for
/// arithmetic, and the state space and width for loads and stores.
pub(crate) fn mix_group(mnemonic: &str) -> String {
    let mnemonic = without_gaps(mnemonic);
    let Some(opcode) = Opcode::of(&mnemonic) else { return "unknown".into() };
    let modifiers = || Some(opcode.fits(&opcode.words_in(&mnemonic)?, Fit::Complete).next()?.1);
    let detailed = match (opcode.name(), opcode.group()) {
        ("ld" | "ldu", _) => modifiers().and_then(|modifiers| access("load", &modifiers)),
        ("st", _) => modifiers().and_then(|modifiers| access("store", &modifiers)),
        (_, group @ Group::Arithmetic) => modifiers()
            .and_then(|modifiers| modifiers.ty())
            .map(|ty| format!("{group} {}", ty.name())),
        _ => None,
    };
    detailed.unwrap_or_else(|| opcode.group().to_string())
}

fn access(verb: &str, modifiers: &Modifiers) -> Option<String> {
    let space = modifiers.space().map_or("generic", |space| &space.unqualified().name()[1..]);
    let bytes = modifiers.ty()?.storage().size()? * modifiers.vec().map_or(1, VectorSize::lanes);
    Some(format!("{verb} {space} {}-bit", bytes * 8))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_name_the_type_or_the_access() {
        assert_eq!(mix_group("fma.rn.f32"), "arithmetic f32");
        assert_eq!(mix_group("ld.global.nc.v4.f32"), "load global 128-bit");
        assert_eq!(mix_group("teleport.b32"), "unknown");
    }
}
