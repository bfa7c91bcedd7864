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

impl TokenClass {
    /// Every class, in order.
    pub const ALL: &[Self] = &[
        Self::Opcode,
        Self::Modifier,
        Self::Type,
        Self::Register,
        Self::SpecialRegister,
        Self::Label,
        Self::Symbol,
        Self::Directive,
        Self::Number,
        Self::String,
        Self::Comment,
        Self::Punctuation,
        Self::Error,
    ];

    /// Its name in JSON and CSS, such as `special-register`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Opcode => "opcode",
            Self::Modifier => "modifier",
            Self::Type => "type",
            Self::Register => "register",
            Self::SpecialRegister => "special-register",
            Self::Label => "label",
            Self::Symbol => "symbol",
            Self::Directive => "directive",
            Self::Number => "number",
            Self::String => "string",
            Self::Comment => "comment",
            Self::Punctuation => "punctuation",
            Self::Error => "error",
        }
    }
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
