//! What the commands share in how they show things.

mod code;
mod diagnostic;
mod json;
mod markup;
mod palette;
mod table;
mod text;

pub use code::{code_painter, push_printable};
pub use diagnostic::DiagnosticPrinter;
pub use json::{JsonArray, JsonList, OrNull, Quoted, close, push_json};
pub use markup::Markup;
pub use palette::{Ink, Palette, Pen};
pub use table::{Column, Table, push_spaces};
pub use text::{byte_size, counted, name_within, printable, shell_word, short_name, shortened};
