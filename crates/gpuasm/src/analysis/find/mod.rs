//! Finds instructions by opcode and modifiers.
//!
//! ```
//! let module = gpuasm::ptx::Module::parse(
//!     ".entry k() { ld.global.nc.v4.f32 {a, b, c, d}, [p]; ld.global.f32 a, [p]; }",
//! );
//! let hits = module.find(&"ld.v4.global".parse()?);
//! assert_eq!((hits.len(), hits[0].function, hits[0].mnemonic), (1, "k", "ld.global.nc.v4.f32"));
//! # Ok::<(), gpuasm::find::PatternError>(())
//! ```

mod pattern;

use std::borrow::Cow;

pub(crate) use pattern::Term;
pub use pattern::{Pattern, PatternError};

use crate::text::{Span, on_one_line};

/// An instruction that a [`Pattern`] matches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hit<'m> {
    /// The symbol of the function that holds it.
    pub function: &'m str,
    /// Its index among the module's statements, which
    /// [`LineTable::at`](crate::text::LineTable::at) turns into a source line.
    pub index: usize,
    /// Where it lies in the source, or where the macro that expands to it is used.
    pub span: Span,
    /// Its mnemonic.
    pub mnemonic: &'m str,
    /// Its text, after any macro expansion.
    pub text: &'m str,
}

impl<'m> Hit<'m> {
    /// Its text with a space for each tab or line break.
    #[doc(hidden)]
    pub fn one_line(&self) -> Cow<'m, str> {
        on_one_line(self.text)
    }
}
