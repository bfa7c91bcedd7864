//! The typed tree: small `Copy` views of a [`Module`](super::Module)'s records.
//!
//! A view's `span` always lies in the module's source. For what a macro, repetition or include
//! expands to, it is the span of the outermost use, and `text` gives the expanded text.

pub(super) mod addresses;
mod category;
mod descriptor;
mod directive;
pub(super) mod expansions;
mod function;
mod instruction;
mod modifier;
mod operand;
mod register;
mod statement;
pub(super) mod storage;
mod symbol;

pub use category::Category;
pub use descriptor::{Descriptor, DescriptorField};
pub use directive::{Directive, DirectiveKind, SourceLocation};
pub use function::Function;
pub use instruction::Instruction;
pub(super) use instruction::takes_label;
pub use modifier::{Modifier, ModifierKind, Modifiers};
pub use operand::{
    Builtin, Call, Channel, ExportTarget, InterpolationSlot, Operand, OperandKind, Operands,
    SourceModifiers,
};
pub use register::{Half, Register, RegisterFile, SpecialRegister};
pub use statement::{Statement, StatementKind};
pub use symbol::{Expression, Symbol};

/// Gives a view with `module` and `raw_span` its `span` and `text`, and shows it as that text.
macro_rules! spanned {
    ($view:ident) => {
        impl<'m> $view<'m> {
            /// Where it lies in the source, or where the statement that expands to it does.
            #[inline]
            pub fn span(self) -> $crate::text::Span {
                self.module.expansions.in_source(self.raw_span())
            }

            /// Its text, after any macro expansion.
            pub fn text(self) -> &'m str {
                self.module.expansions.text(self.raw_span())
            }
        }

        impl std::fmt::Display for $view<'_> {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.text())
            }
        }

        impl std::fmt::Debug for $view<'_> {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_tuple(stringify!($view)).field(&self.text()).finish()
            }
        }
    };
}
use spanned;

/// Defines the iterator of a view over a slice of its records.
macro_rules! view_list {
    ($(#[$meta:meta])* $list:ident of $view:ident from $record:ty) => {
        $(#[$meta])*
        #[derive(Clone)]
        pub struct $list<'m> {
            module: &'m Module,
            records: &'m [$record],
        }

        impl<'m> $list<'m> {
            #[inline]
            pub(super) fn new(module: &'m Module, records: &'m [$record]) -> Self {
                Self { module, records }
            }

            /// The one at `index` among those not yet taken.
            #[inline]
            pub fn get(&self, index: usize) -> Option<$view<'m>> {
                self.records.get(index).map(|record| $view { module: self.module, record })
            }

            /// Whether none is left.
            #[inline]
            pub fn is_empty(&self) -> bool {
                self.records.is_empty()
            }
        }

        impl<'m> Iterator for $list<'m> {
            type Item = $view<'m>;

            #[inline]
            fn next(&mut self) -> Option<Self::Item> {
                self.records.split_off_first().map(|record| $view { module: self.module, record })
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.records.len(), Some(self.records.len()))
            }
        }

        impl DoubleEndedIterator for $list<'_> {
            #[inline]
            fn next_back(&mut self) -> Option<Self::Item> {
                self.records.split_off_last().map(|record| $view { module: self.module, record })
            }
        }

        impl ExactSizeIterator for $list<'_> {}

        impl std::fmt::Debug for $list<'_> {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_list().entries(self.clone()).finish()
            }
        }
    };
}
use view_list;
