//! What both instruction sets share about text: sources, spans, diagnostics and tokens.

mod code;
mod diagnostic;
mod interner;
mod keywords;
mod line_table;
mod lines;
mod name;
mod node;
mod put;
mod rewrite;
pub(crate) mod scan;
mod source;
mod span;
mod token;

pub(crate) use code::codes;
pub use code::{Code, Severity};
pub use diagnostic::{Diagnostic, Label};
pub(crate) use diagnostic::{closest, quoted};
pub(crate) use interner::Interner;
pub(crate) use keywords::keywords;
pub(crate) use line_table::FrameId;
pub use line_table::{LineTable, Origin};
pub use lines::Locator;
pub use name::{NamePattern, demangle, without_signature};
pub(crate) use node::Tree;
pub use node::{Field, SyntaxNode};
pub(crate) use put::SPILL_BYTES;
#[doc(hidden)]
pub use put::{LastDigits, Padded, Piece, Put, spill};
pub(crate) use rewrite::{
    Excerpt, Gap, Lines, Needs, Printer, Shape, WIDTH, deref_to_patches, pick,
};
pub use rewrite::{Patches, Place, RewriteError};
pub use source::Source;
pub(crate) use source::on_one_line;
pub use span::{Position, Span};
pub use token::{Token, TokenClass};

/// The largest text that is read, in bytes.
pub const MAX_SOURCE_BYTES: usize = 1 << 31;

/// Why a text past [`MAX_SOURCE_BYTES`] is refused.
pub(crate) const TOO_LARGE: &str = "the text is larger than 2 GiB, which is the limit";

/// The deepest that blocks, parentheses or initialiser braces may nest.
pub const MAX_NESTING: usize = 1024;

pub mod codes {
    //! The diagnostic codes that mean the same in both instruction sets.

    super::codes! {
        error SYNTAX "syntax"
            "The text does not follow the grammar. The message says what was expected. Reading \
             goes on at the next statement, so the rest of the module is intact."
        error LIMIT "limit"
            "The input is past one of gpuasm's limits, which lie above real use. The message \
             names the limit."
        error RESOURCE_LIMIT "resource-limit"
            "A kernel needs more of a resource than `check --limit` allows, or its occupancy is \
             below the floor that it sets."
        error UNKNOWN_OPCODE "unknown-opcode"
            "No instruction has this name."
        error UNKNOWN_MODIFIER "unknown-modifier"
            "The instruction has no such modifier."
        error OPERAND_COUNT "operand-count"
            "The instruction has too few or too many operands."
        error OPERAND_KIND "operand-kind"
            "The operand is of a kind that this place does not take, such as a constant where a \
             register is written."
        error OUT_OF_RANGE "out-of-range"
            "The constant is not among the values that this place takes."
        error UNDECLARED "undeclared"
            "The name is not declared in any scope around its use."
        error DUPLICATE "duplicate"
            "The name is already declared in the same scope."
        error UNSUPPORTED_TARGET "unsupported-target"
            "The target lacks this feature. The message names the targets that have it, and \
             `--target` asks about another one."
    }
}
