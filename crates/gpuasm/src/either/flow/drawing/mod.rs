//! Draws a control-flow graph.

mod captions;
mod columns;
mod dot;
mod layout;
mod skyline;
mod svg;
#[cfg(test)]
mod tests;

use std::io;

use super::{Block, Flow, Liveness};
use crate::Function;

/// A picture of one function's control-flow graph.
///
/// ```
/// use gpuasm::flow::Drawing;
///
/// let module = gpuasm::ptx::Module::parse(".func spin() { again: bra again; }");
/// let function = module.functions().next().unwrap();
/// let flow = function.flow();
/// let svg = Drawing::new(function.into(), &flow).with_code().with_id_prefix("spin-").svg();
/// assert!(svg.contains(r#"id="spin-B0""#) && svg.contains("bra again;"));
/// ```
pub struct Drawing<'a> {
    function: Function<'a>,
    flow: &'a Flow<'a>,
    liveness: Option<&'a Liveness<'a>>,
    shows_code: bool,
    id_prefix: &'a str,
    link: Option<&'a dyn Fn(Block<'_>) -> String>,
}

impl<'a> Drawing<'a> {
    /// The style sheet for [`inline_svg`](Self::inline_svg), light and dark. Its rules apply only
    /// inside `.gpuasm-cfg`.
    pub const STYLE_SHEET: &'static str = include_str!("style.css");

    /// Each block shows its name, line and size. `flow` is the function's own.
    pub fn new(function: Function<'a>, flow: &'a Flow<'a>) -> Self {
        Self { function, flow, liveness: None, shows_code: false, id_prefix: "", link: None }
    }

    /// Shows each block's peak register pressure too.
    #[must_use]
    pub fn with_liveness(self, liveness: Option<&'a Liveness<'a>>) -> Self {
        Self { liveness, ..self }
    }

    /// Shows each block's instructions too.
    #[must_use]
    pub fn with_code(self) -> Self {
        Self { shows_code: true, ..self }
    }

    /// Puts `id_prefix` before the ids `B0`, `L0` and so on, for a page with several drawings.
    #[must_use]
    pub fn with_id_prefix(self, id_prefix: &'a str) -> Self {
        Self { id_prefix, ..self }
    }

    /// Makes each block in the SVG a link to the address that `link` gives.
    #[must_use]
    pub fn with_links(self, link: &'a dyn Fn(Block<'_>) -> String) -> Self {
        Self { link: Some(link), ..self }
    }
}

fn written(write: impl FnOnce(&mut dyn io::Write) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).expect("memory takes any text");
    String::from_utf8(bytes).expect("a drawing is text")
}
