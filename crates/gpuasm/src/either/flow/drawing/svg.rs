//! Writes a laid-out graph as SVG. All looks come from the classes in `style.css`.

use std::fmt::{self, Write};

use super::layout::{Layout, Rect, Route};
use super::{Caption, Drawing, one_line};
use crate::flow::{Block, Edge, Loop};
use crate::highlight::push_escaped;

const LINE_HEIGHT: i32 = 14;
/// The width of ten characters of the style sheet's font, with a little to spare.
const TEN_CHARACTERS: i32 = 68;
const PADDING: i32 = 7;
/// It leaves room for the ports.
const MIN_WIDTH: i32 = 120;

impl Drawing<'_> {
    /// A whole SVG file.
    pub fn svg(&self) -> String {
        self.svg_with(&format!("<style>\n{}</style>\n", Self::STYLE_SHEET))
    }

    /// An `<svg>` element for a page that holds [`STYLE_SHEET`](Self::STYLE_SHEET).
    ///
    /// A block is a group with the class `block`, the id `B` and its index, and the same index in
    /// `data-block`. An edge has the class `edge`, and `data-from` and `data-to`.
    pub fn inline_svg(&self) -> String {
        self.svg_with("")
    }

    fn svg_with(&self, style: &str) -> String {
        let mut svg = String::new();
        self.write_svg(&mut svg, style).expect("a string takes any text");
        svg
    }

    fn write_svg(&self, svg: &mut String, style: &str) -> fmt::Result {
        let captions: Vec<_> = self.flow.blocks().map(|block| self.caption(block)).collect();
        let longest = captions.iter().flat_map(lines).map(|(_, line)| line.chars().count()).max();
        let width = longest.unwrap_or(0) as i32 * TEN_CHARACTERS / 10 + 2 * PADDING;
        let height = |caption| lines(caption).count() as i32 * LINE_HEIGHT + PADDING;
        let heights: Vec<_> = captions.iter().map(height).collect();
        let layout = Layout::new(self.flow, width.max(MIN_WIDTH), &heights);

        let (width, height) = layout.size;
        let size = format!(r#"width="{width}" height="{height}""#);
        write!(svg, r#"<svg xmlns="http://www.w3.org/2000/svg" class="gpuasm-cfg" {size}"#)?;
        write!(svg, r#" viewBox="0 0 {width} {height}" aria-label="Control flow of "#)?;
        push_escaped(svg, &one_line(self.function.name()));
        writeln!(svg, "\">\n{style}<rect class=\"page\" {size}/>")?;
        for (it, &rect) in self.flow.loops().zip(&layout.loops) {
            self.write_loop(svg, it, rect)?;
        }
        for (edge, route) in self.flow.edges().zip(&layout.routes) {
            write_edge(svg, edge, route)?;
        }
        for ((block, caption), &rect) in self.flow.blocks().zip(&captions).zip(&layout.blocks) {
            self.write_block(svg, block, caption, rect)?;
        }
        svg.write_str("</svg>\n")
    }

    fn write_loop(&self, svg: &mut String, it: Loop<'_>, rect: Rect) -> fmt::Result {
        svg.push_str(r#"<g class="loop" id=""#);
        push_escaped(svg, self.id_prefix);
        let kind = if it.is_reducible() { "loop" } else { "irreducible" };
        let (x, y) = (rect.left + PADDING, rect.top + 11);
        writeln!(svg, r#"{it}">{rect}<text x="{x}" y="{y}">{kind} {it}</text></g>"#)
    }

    fn write_block(
        &self,
        svg: &mut String,
        block: Block<'_>,
        caption: &Caption,
        rect: Rect,
    ) -> fmt::Result {
        if let Some(link) = self.link {
            svg.push_str(r#"<a href=""#);
            push_escaped(svg, &link(block));
            svg.push_str(r#"">"#);
        }
        svg.push_str(r#"<g class="block"#);
        let classes = [
            (block.index() == 0, " entry"),
            (block.is_exit(), " exit"),
            (!block.is_reachable(), " dead"),
        ];
        svg.extend(classes.iter().filter(|(applies, _)| *applies).map(|(_, class)| *class));
        svg.push_str(r#"" id=""#);
        push_escaped(svg, self.id_prefix);
        write!(svg, r#"{block}" data-block="{}">{rect}"#, block.index())?;
        for (number, (class, line)) in (1..).zip(lines(caption)) {
            let (x, y) = (rect.left + PADDING, rect.top + number * LINE_HEIGHT);
            write!(svg, r#"<text class="{class}" x="{x}" y="{y}">"#)?;
            push_escaped(svg, line);
            svg.push_str("</text>");
        }
        svg.write_str(if self.link.is_some() { "</g></a>\n" } else { "</g>\n" })
    }
}

/// The lines of a block, each with its class.
fn lines(caption: &Caption) -> impl Iterator<Item = (&'static str, &String)> {
    let facts = caption.lines.iter().map(|line| ("facts", line));
    let code = caption.code.iter().map(|line| ("code", line));
    [("name", &caption.title)].into_iter().chain(facts).chain(code)
}

/// The arrowhead is part of the path, so that it needs no id and takes the edge's colour.
fn write_edge(svg: &mut String, edge: Edge<'_>, route: &Route) -> fmt::Result {
    let (kind, back) = (edge.kind, if edge.is_back() { " back" } else { "" });
    let (from, to, (x, y)) = (edge.from.index(), edge.to.index(), route.start);
    write!(
        svg,
        r#"<path class="edge {kind}{back}" data-from="{from}" data-to="{to}" d="M{x} {y}"#
    )?;
    route.turns.iter().flatten().try_for_each(|(y, x)| write!(svg, "V{y}H{x}"))?;
    writeln!(svg, r#"V{}m-3.5 -6l3.5 6l3.5 -6"/>"#, route.end_y - 1)
}

impl fmt::Display for Rect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { left, top, right, bottom } = *self;
        let (width, height) = (right - left, bottom - top);
        write!(f, r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="4"/>"#)
    }
}
