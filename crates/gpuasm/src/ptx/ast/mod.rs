//! The typed tree: small `Copy` views of a [`Module`](super::Module) that decode on demand.
//!
//! Each construct has its grammar beside its type, in a function named `read`. The parser calls it
//! to validate, and the view calls it again to decode.

mod call;
mod constant;
mod directive;
mod expression;
mod function;
mod function_directive;
mod initializer;
mod instruction;
mod list;
mod name;
mod operand;
mod operands;
mod section;
mod specifiers;
mod statement;
pub(crate) mod storage;
mod variable;

pub use call::Call;
pub use constant::Constant;
pub use directive::{Directive, File, InlinedAt, Location, SourceLine, TargetItem};
pub use function::{CallPrototype, Function, Signature};
pub use function_directive::{FunctionDirective, Language};
pub(crate) use initializer::Step;
pub use initializer::{Initializer, InitializerKind, SymbolAddress};
pub use instruction::{Guard, Instruction};
pub(crate) use instruction::{Head, opcode_of};
pub use list::List;
pub(crate) use list::count_items;
pub use name::Name;
pub(crate) use operand::Context;
pub use operand::{Address, Operand, OperandKind};
pub use operands::Operands;
pub use section::{CodeBlock, DataValue, Entries, Metadata, MetadataValue, Section, SectionItem};
pub(crate) use specifiers::Specifiers;
pub use specifiers::{Attribute, Pointer};
pub use statement::{Block, Label, Statement, StatementKind, Statements, TargetList, TargetName};
pub use storage::Role;
pub(crate) use variable::Declarator;
pub use variable::{Declaration, Variable};

use super::lexer::Parsed;
use crate::text::{Diagnostic, MAX_NESTING, Span, codes};

/// The value of a construct that the parser has already accepted.
#[inline(always)]
#[track_caller]
fn reread<T>(parsed: Parsed<T>) -> T {
    parsed.expect("the parser accepted this text")
}

#[cold]
pub(crate) fn too_deep(span: Span, what: &str) -> Box<Diagnostic> {
    let message = format!("{what} nest more than {MAX_NESTING} deep, which is the limit");
    Box::new(Diagnostic::new(codes::LIMIT, span, message))
}

/// Gives a view of one statement what all such views have.
macro_rules! statement_view {
    ($($view:ident)*) => {$(
        impl<'m> $view<'m> {
            /// Its place in the source.
            #[inline]
            pub fn span(self) -> $crate::text::Span {
                self.statement.span()
            }

            /// Its source text.
            pub fn text(self) -> &'m str {
                self.statement.text()
            }

            /// It as a statement, which knows its place in the module.
            #[inline]
            pub fn statement(self) -> $crate::ptx::Statement<'m> {
                self.statement
            }
        }

        impl std::fmt::Display for $view<'_> {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.text())
            }
        }
    )*};
}
use statement_view;
