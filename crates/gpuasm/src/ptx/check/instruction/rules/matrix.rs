//! Rules for the operands of matrix instructions.

use super::{Checked, Fitted};
use crate::ptx::OperandKind;
use crate::ptx::isa::Values;
use crate::ptx::isa::modifier::{MatrixKind, ScaleVector};
use crate::text::Diagnostic;
use crate::text::codes::OUT_OF_RANGE;

/// A selector `{byte, thread}` picks a whole vector of scale factors from a register, and the
/// threads of each quad that hold it: a pair for matrix A, and one for B.
pub(super) fn scale_selectors(it: &Fitted) -> Checked {
    let modifiers = it.signature.modifiers();
    let bytes: &[i64] = match (modifiers.scale_vec(), modifiers.kind()) {
        (Some(ScaleVector::X4), _) => &[0],
        (_, Some(MatrixKind::Mxf8f6f4)) => &[0, 1, 2, 3],
        _ => &[0, 2],
    };
    let threads: [(_, &[i64]); 2] =
        [("scale_a_selector", &[0, 1]), ("scale_b_selector", &[0, 1, 2, 3])];
    for (selector, threads) in threads {
        let parts = it.operand(selector).into_iter().flat_map(|selector| selector.parts());
        for (part, (what, allowed)) in parts.zip([("byte", bytes), ("thread", threads)]) {
            if let OperandKind::Constant(constant) = part.kind()
                && !constant.integer().is_some_and(|value| allowed.contains(&value))
            {
                let message = format!("the {what} must be {}", Values::OneOf(allowed));
                return Err(Box::new(Diagnostic::new(OUT_OF_RANGE, part.span(), message)));
            }
        }
    }
    Ok(())
}
