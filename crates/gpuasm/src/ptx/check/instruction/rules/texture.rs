//! Rules for the operands of texture instructions.

use super::{Checked, Fitted};
use crate::ptx::TargetOption;
use crate::ptx::isa::modifier::{Geometry, Mipmap};
use crate::text::Diagnostic;
use crate::text::codes::OPERAND_COUNT;

/// A texture is its own sampler, unless the module's textures are independent.
pub(super) fn texture_mode(it: &Fitted) -> Checked {
    let mut options = it.site.instruction.statement().module().target_options();
    let is_independent = options.any(|option| option == TargetOption::TexmodeIndependent);
    let (culprit, message) = match (is_independent, it.operand("sampler")) {
        (true, None) => {
            (it.operand("point"), "with `texmode_independent`, a sampler follows the texture")
        }
        (false, sampler) if !tolerates_sampler(it) => {
            (sampler, "a sampler needs `texmode_independent` in `.target`")
        }
        _ => return Ok(()),
    };
    culprit.map_or(Ok(()), |at| Err(Box::new(Diagnostic::new(OPERAND_COUNT, at.span(), message))))
}

/// LLVM emits samplers whatever the mode. ptxas then takes the coordinates for an offset or a
/// gradient, and lets the instruction pass if there is room for one of that length.
fn tolerates_sampler(it: &Fitted) -> bool {
    let modifiers = it.signature.modifiers();
    let has_room = match modifiers.geometry() {
        Some(Geometry::Cube | Geometry::CubeArray) => false,
        Some(Geometry::Array1D | Geometry::Array2D) => modifiers.mipmap() != Some(Mipmap::Grad),
        _ => true,
    };
    has_room && it.operand("offset").is_none()
}
