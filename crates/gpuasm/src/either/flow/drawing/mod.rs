//! Draws a control-flow graph.

mod columns;
mod dot;
mod layout;
mod skyline;
mod svg;
#[cfg(test)]
mod tests;

use super::{Block, Flow, Liveness};
use crate::Function;
use crate::text::Span;

/// The most characters in a line of a block.
const MAX_LINE: usize = 72;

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
    instructions: Vec<(&'a str, Span)>,
    liveness: Option<&'a Liveness<'a>>,
    shows_code: bool,
    id_prefix: &'a str,
    link: Option<&'a dyn Fn(Block<'_>) -> String>,
}

/// The words in a block.
struct Caption {
    title: String,
    lines: Vec<String>,
    code: Vec<String>,
}

impl<'a> Drawing<'a> {
    /// The style sheet for [`inline_svg`](Self::inline_svg), light and dark. Its rules apply only
    /// inside `.gpuasm-cfg`.
    pub const STYLE_SHEET: &'static str = include_str!("style.css");

    /// Each block shows its name, line and size. `flow` is the function's own.
    pub fn new(function: Function<'a>, flow: &'a Flow<'a>) -> Self {
        let instructions = function.instructions();
        Self {
            function,
            flow,
            instructions,
            liveness: None,
            shows_code: false,
            id_prefix: "",
            link: None,
        }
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

    fn caption(&self, block: Block<'_>) -> Caption {
        let instructions = &self.instructions[block.instructions()];
        let title = one_line(&format!("{block} {}", block.label().unwrap_or_default()));
        let mut lines = Vec::new();
        if let Some((_, span)) = instructions.first() {
            let (line, count) =
                (self.function.source().position(span.start).line, instructions.len());
            lines.push(format!(
                "line {line}, {count} instruction{}",
                if count == 1 { "" } else { "s" }
            ));
            lines.extend(self.liveness.filter(|it| it.pressure().next().is_some()).map(
                |liveness| {
                    let peaks = liveness.peaks(block.instructions());
                    let peaks: Vec<_> =
                        peaks.map(|(class, peak)| format!("{peak} {class}")).collect();
                    format!("live: {}", peaks.join(", "))
                },
            ));
        }
        let shown = if self.shows_code { instructions } else { &[] };
        Caption { title, lines, code: shown.iter().map(|(text, _)| one_line(text)).collect() }
    }
}

/// `text` with single spaces, without what XML forbids, and cut if it is long.
fn one_line(text: &str) -> String {
    let is_gap = |c: char| c == ' ' || c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}');
    let words = text.split(is_gap).filter(|word| !word.is_empty());
    let mut characters = words.flat_map(|word| [' '].into_iter().chain(word.chars())).skip(1);
    let mut line: String = characters.by_ref().take(MAX_LINE).collect();
    if characters.next().is_some() {
        line.pop();
        line.push('…');
    }
    line
}
