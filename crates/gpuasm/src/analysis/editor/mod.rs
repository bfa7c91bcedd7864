//! The terms in which each instruction set answers an editor.

mod completion;
mod hover;
mod mentions;
mod rename;

pub(crate) use completion::Typed;
pub use completion::{Candidate, Completions};
pub use hover::{Hover, Paragraph};
pub use mentions::Reference;
pub(crate) use mentions::{Mention, Mentions, Target};
pub use rename::RenameError;

use crate::text::Span;

/// What a name or a word stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// An opcode.
    Instruction,
    /// A word that changes an instruction or a declaration.
    Modifier,
    /// A word for the assembler.
    Directive,
    /// A kernel or a function.
    Function,
    /// A place in the code.
    Label,
    /// A register.
    Register,
    /// A variable in memory.
    Variable,
    /// A parameter of a function or a macro.
    Parameter,
    /// A symbol that is set to a value.
    Constant,
    /// A macro.
    Macro,
}

impl Kind {
    /// Whether an assembler keeps such a name in its symbol table.
    pub(crate) fn is_symbol(self) -> bool {
        !matches!(self, Self::Macro | Self::Parameter)
    }
}

/// An entry of a file's outline.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Item {
    /// Its name, which is not empty.
    pub name: Span,
    /// What it is.
    pub kind: Kind,
    /// All of it, with its name.
    pub span: Span,
    /// A function's parameters and labels.
    pub children: Vec<Item>,
}

impl Item {
    pub(crate) fn new(kind: Kind, name: Span, span: Span) -> Self {
        let span = Span { start: span.start.min(name.start), end: span.end.max(name.end) };
        Self { name, kind, span, children: Vec::new() }
    }
}
