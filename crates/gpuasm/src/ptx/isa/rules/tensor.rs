//! The box of a tensor that a bulk operation works on.

use super::{Violation, numbers};
use crate::ptx::isa::modifier::{ExtentOverride, TensorMode};
use crate::ptx::isa::{Field, Modifiers};

fn dimensions(modifiers: &Modifiers) -> u16 {
    let [dimensions] = numbers(modifiers, Field::Dims);
    dimensions
}

pub(crate) fn tensor_coordinates(modifiers: &Modifiers) -> u16 {
    match modifiers.tensor_mode() {
        // One column and four rows.
        Some(TensorMode::Gather4 | TensorMode::Scatter4) => 5,
        _ => dimensions(modifiers),
    }
}

/// The innermost dimension is contiguous, and has no stride.
pub(crate) fn tensor_strides(modifiers: &Modifiers) -> u16 {
    dimensions(modifiers) - 1
}

pub(crate) fn im2col_offsets(modifiers: &Modifiers) -> u16 {
    match modifiers.tensor_mode() {
        // One for each dimension but the batch and the channel.
        Some(TensorMode::Im2col) => dimensions(modifiers) - 2,
        // The halo and the offset along the width.
        _ => 2,
    }
}

pub(crate) fn tensor_box(modifiers: &Modifiers) -> Result<(), Violation> {
    let mode = modifiers.tensor_mode().unwrap_or(TensorMode::Tile);
    let (allowed, wanted) = match mode {
        TensorMode::Tile => (1..=5, ""),
        TensorMode::Gather4 | TensorMode::Scatter4 => (2..=2, "`.2d`"),
        _ => (3..=5, "`.3d`, `.4d` or `.5d`"),
    };
    Violation::unless(allowed.contains(&dimensions(modifiers)), Field::Dims, || {
        format!("`{mode}` needs {wanted}")
    })?;
    let Some(extents) = modifiers.extents() else { return Ok(()) };
    Violation::unless(modifiers.has(Field::OverrideGlobalAddress), Field::Extents, || {
        format!("`{extents}` needs `.override::global_address`")
    })?;
    Violation::unless(mode == TensorMode::Tile, Field::Extents, || {
        format!("`{extents}` cannot be combined with `{mode}`")
    })?;
    let fitting = match dimensions(modifiers) {
        1 => ExtentOverride::Size,
        _ => ExtentOverride::SizesAndStrides,
    };
    Violation::unless(extents == fitting, Field::Extents, || {
        format!("a tensor of this many dimensions takes `{fitting}`")
    })
}
