//! The coordinates of a point in a texture or surface.

use crate::ptx::isa::Modifiers;
use crate::ptx::isa::modifier::Geometry;

/// The length of a vector that holds a layer, a sample and a position, as far as there are any.
/// Three are padded to four.
pub(crate) fn coordinates(modifiers: &Modifiers) -> u16 {
    match modifiers.geometry() {
        Some(Geometry::D1) => 1,
        Some(Geometry::D2 | Geometry::Array1D) => 2,
        _ => 4,
    }
}

/// The length of a vector with one value for each axis: an offset or a gradient.
pub(crate) fn spatial_coordinates(modifiers: &Modifiers) -> u16 {
    match modifiers.geometry() {
        Some(Geometry::D1 | Geometry::Array1D) => 1,
        Some(Geometry::D3 | Geometry::Cube | Geometry::CubeArray) => 4,
        _ => 2,
    }
}
