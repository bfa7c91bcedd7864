//! Rules for the operands of texture instructions.

use super::{Checked, Fitted};
use crate::ptx::codes::OPERAND_TYPE;
use crate::ptx::isa::modifier::{Geometry, Mipmap};
use crate::ptx::{OperandKind, Symbol, TargetOption};
use crate::text::Diagnostic;
use crate::text::codes::OPERAND_COUNT;

/// The coordinates start with a layer or a sample, which is an integer.
pub(super) fn texture_index(it: &Fitted) -> Checked {
    let Some(index) = it.operand("coordinates").and_then(|all| all.parts().next()) else {
        return Ok(());
    };
    let is_float = match index.kind() {
        OperandKind::Constant(constant) => constant.integer().is_none(),
        OperandKind::Name(name) => {
            matches!(it.site.resolve(name), Some(Symbol::Variable { variable, .. }) if variable.ty().is_float())
        }
        _ => false,
    };
    let message = "the first coordinate picks a layer or a sample, and must be an integer";
    if is_float {
        Err(Box::new(Diagnostic::new(OPERAND_TYPE, index.span(), message)))
    } else {
        Ok(())
    }
}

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

/// LLVM emits samplers whatever the mode. ptxas then takes each later operand for the one after
/// it, and lets the instruction pass where that happens to fit.
fn tolerates_sampler(it: &Fitted) -> bool {
    use Geometry::*;
    let modifiers = it.signature.modifiers();
    match (modifiers.mipmap(), modifiers.geometry()) {
        (Some(Mipmap::Level), geometry) => geometry != Some(D3),
        (Some(Mipmap::Grad), geometry) => matches!(geometry, Some(D1 | D2 | D3)),
        (_, geometry) => !matches!(geometry, Some(Cube | CubeArray)),
    }
}
