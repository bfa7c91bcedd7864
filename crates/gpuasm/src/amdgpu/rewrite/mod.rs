//! Edits, formatting and extraction.

mod edit;
mod extract;
mod format;
mod kernel_entry;
mod owners;
mod resources;

pub use edit::Edit;
pub use resources::ParameterKind;

use super::Module;
use crate::text::{Lines, RewriteError, Source};

impl Module {
    fn lines(&self) -> Lines<'_> {
        Lines { text: self.source().text(), comment_marks: &[";", "//"] }
    }

    /// Reads a text that was made from this module's.
    fn parse_rewritten(&self, source: Source) -> Result<Self, RewriteError> {
        if source.text() == self.source().text() {
            return Ok(self.clone());
        }
        let module = Self::parse_with(source, self.options());
        RewriteError::require_no_worse(self.diagnostics(), module.diagnostics(), module.source())?;
        Ok(module)
    }
}
