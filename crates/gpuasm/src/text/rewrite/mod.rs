//! What editing, formatting and extracting share between the instruction sets.

mod error;
mod excerpt;
mod lines;
mod patches;
mod place;
mod printer;

pub use error::RewriteError;
pub(crate) use excerpt::{Excerpt, Needs, pick};
pub(crate) use lines::Lines;
pub use patches::Patches;
pub(crate) use patches::deref_to_patches;
pub use place::Place;
pub(crate) use place::Shape;
pub(crate) use printer::{Gap, Printer, WIDTH};
