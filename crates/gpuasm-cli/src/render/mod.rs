//! What the commands share in how they show things.

mod code;
mod diagnostic;
mod json;
mod palette;
mod pieces;
mod table;
mod text;
mod tree;

pub use code::{CodePainter, push_printable};
pub use diagnostic::DiagnosticPrinter;
pub use json::JsonList;
pub use palette::{Ink, Palette};
pub use pieces::{JsonArray, JsonString, OrNull, close};
pub use table::{Column, Markup, Table};
pub use text::{byte_size, counted, name_within, printable, shell_word, short_name, shortened};
pub use tree::TreePrinter;
