//! Divides a module into parts for [`crate::diff`], and lowers them with macros expanded and
//! expressions evaluated.

mod division;
mod lowering;
mod registers;
mod rows;

use super::Module;
use crate::diff::{self, Diff, Options, Parts};

impl Module {
    /// What changed from this module to `new`, apart from names. See [`crate::diff`].
    ///
    /// Only registers that hold a kernel's own values may be renamed: not those that the hardware
    /// fills at launch, nor any in a function that calls, returns or indexes registers.
    pub fn diff(&self, new: &Self, options: &Options) -> Diff {
        diff::compare(&self.parts(), &new.parts(), options)
    }

    pub(crate) fn parts(&self) -> Parts<'_> {
        division::parts(self)
    }
}
