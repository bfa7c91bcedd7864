//! Divides a module into parts for [`crate::diff`], and lowers them with their names resolved.

mod division;
mod lowering;

use super::Module;
use crate::diff::{self, Diff, Options, Parts};

impl Module {
    /// What changed from this module to `new`, apart from names. See [`crate::diff`].
    pub fn diff(&self, new: &Self, options: &Options) -> Diff {
        diff::compare(&self.parts(), &new.parts(), options)
    }

    pub(crate) fn parts(&self) -> Parts<'_> {
        division::parts(self)
    }
}
