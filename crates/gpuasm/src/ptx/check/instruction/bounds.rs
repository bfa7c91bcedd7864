//! Warns of a constant offset that reaches outside its variable.

use crate::ptx::codes::OUT_OF_BOUNDS;
use crate::ptx::isa::Signature;
use crate::ptx::{Instruction, Linkage, Variable};
use crate::text::{Diagnostic, Span, quoted};

/// An operand that names a variable in memory and a constant offset in bytes.
#[derive(Clone, Copy)]
pub(super) struct Place<'m> {
    pub(super) variable: Variable<'m>,
    pub(super) offset: i64,
    pub(super) span: Span,
}

impl Place<'_> {
    pub(super) fn check(
        self,
        instruction: Instruction<'_>,
        signature: &Signature,
    ) -> Option<Diagnostic> {
        let Self { variable, offset, span } = self;
        let (size, width) = (variable.size()?, width(instruction, signature));
        let end = i128::from(offset) + i128::from(width.unwrap_or(1));
        // The definition in another module may be larger.
        if offset >= 0 && end <= i128::from(size) || variable.linkage() == Some(Linkage::Extern) {
            return None;
        }
        let name = quoted(variable.name().as_str());
        let bytes = |count| format!("{count} byte{}", if count == 1 { "" } else { "s" });
        let access =
            width.map_or("an access".to_owned(), |it| format!("an access of {}", bytes(it.into())));
        let message = format!(
            "{access} at offset {offset} reaches outside {name}, which has {}",
            bytes(size)
        );
        let label = if offset < 0 { "before the start" } else { "past the end" };
        let warning = Diagnostic::new(OUT_OF_BOUNDS, span, message).with_label(label);
        Some(warning.with_related(variable.span(), "declared here"))
    }
}

/// The bytes that the instruction accesses, where its type tells.
fn width(instruction: Instruction<'_>, signature: &Signature) -> Option<u32> {
    let modifiers = signature.modifiers();
    let opcode = instruction.spelling().ok()?.opcode().name();
    if !matches!(opcode, "ld" | "ldu" | "st" | "atom" | "red") {
        return None;
    }
    Some(modifiers.ty()?.storage().size()? * modifiers.vec().map_or(1, |it| it.lanes()))
}
