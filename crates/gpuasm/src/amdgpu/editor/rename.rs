//! What the tokens can't tell about a rename: how it comes out of macros and included files.

use crate::amdgpu::lexer::{Lexer, is_word_byte};
use crate::amdgpu::{Function, Module, Statement};
use crate::analysis::editor::{Kind, RenameError};

pub(crate) fn is_name(text: &str) -> bool {
    text != "." && Lexer::new(text, 0).at_word() && text.bytes().all(is_word_byte)
}

/// Takes each module with the name that it has for a thing of this kind.
pub(crate) fn verify_rename(
    (before, old): (&Module, &str),
    (after, new): (&Module, &str),
    kind: Option<Kind>,
) -> Result<(), RenameError> {
    let is_symbol = kind.is_some_and(Kind::is_symbol);
    if is_symbol && before.symbol(new).is_some() {
        return Err(RenameError::Conflict(new.to_owned()));
    }
    let corresponds = |(one, other): (&str, &str)| match one == other {
        true => kind == Some(Kind::Parameter) || (one != old && one != new),
        false => one.strip_prefix(old).is_some_and(|rest| {
            matches!(rest, "" | ".kd") && other.strip_prefix(new) == Some(rest)
        }),
    };
    let expands_alike = |(one, other): (Statement, Statement)| {
        !one.is_expanded() || words(one).zip(words(other)).all(corresponds)
    };
    let shape = |function: Function| (function.is_kernel(), function.metadata().is_some());
    let is_alike = before.statement_count() == after.statement_count()
        && before.statements().zip(after.statements()).all(expands_alike)
        && before.functions().map(shape).eq(after.functions().map(shape))
        && !(is_symbol && after.symbol(old).is_some());
    if is_alike { Ok(()) } else { Err(RenameError::OutOfReach) }
}

fn words(statement: Statement<'_>) -> impl Iterator<Item = &str> {
    statement.text().split(|c: char| !u8::try_from(c).is_ok_and(is_word_byte))
}
