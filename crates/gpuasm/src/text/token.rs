use serde::Serialize;

use super::Span;

/// What a piece of text is, for highlighting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum TokenClass {
    /// The name of an instruction.
    Opcode,
    /// A word that changes an instruction or a declaration.
    Modifier,
    /// A data type.
    Type,
    /// A general register.
    Register,
    /// A register with a fixed meaning.
    SpecialRegister,
    /// A place in the code.
    Label,
    /// Any other name.
    Symbol,
    /// A word for the assembler.
    Directive,
    /// A number.
    Number,
    /// A string.
    String,
    /// A comment.
    Comment,
    /// A separator, bracket or operator.
    Punctuation,
    /// Text that cannot be read.
    Error,
}

/// A piece of text with its class. White space lies between tokens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Token {
    /// What it is.
    pub class: TokenClass,
    /// Where it is.
    #[serde(flatten)]
    pub span: Span,
}
