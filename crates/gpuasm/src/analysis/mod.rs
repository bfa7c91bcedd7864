//! What both instruction sets work out in the same terms. Each feeds these modules from its own
//! tree, and none of them knows either.

pub mod diff;
pub(crate) mod editor;
pub mod find;
pub(crate) mod flow;
pub mod summary;
