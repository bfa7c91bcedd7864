//! Writes a laid-out graph as SVG. All looks come from the classes in `style.css`.

use std::io::{self, Write};

use super::captions::{Captions, Role, one_line};
use super::layout::{Layout, Rect, Route};
use super::{Drawing, written};
use crate::flow::{Block, Edge, Loop};
use crate::highlight::push_escaped;
use crate::put;
use crate::text::{Put, SPILL_BYTES, spill};

const LINE_HEIGHT: i32 = 14;
/// The width of ten characters of the style sheet's font, with a little to spare.
const TEN_CHARACTERS: i32 = 68;
const PADDING: i32 = 7;
/// It leaves room for the ports.
const MIN_WIDTH: i32 = 120;

impl Drawing<'_> {
    /// A whole SVG file.
    pub fn svg(&self) -> String {
        written(|out| self.write_svg(out))
    }

    /// An `<svg>` element for a page that holds [`STYLE_SHEET`](Self::STYLE_SHEET).
    ///
    /// A block is a group with the class `block`, the id `B` and its index, and the same index in
    /// `data-block`. An edge has the class `edge`, and `data-from` and `data-to`.
    pub fn inline_svg(&self) -> String {
        written(|out| self.write_inline_svg(out))
    }

    /// Writes [`svg`](Self::svg) piece by piece.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_svg(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write_with_style(&format!("<style>\n{}</style>\n", Self::STYLE_SHEET), out)
    }

    /// Writes [`inline_svg`](Self::inline_svg) piece by piece.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_inline_svg(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write_with_style("", out)
    }

    fn write_with_style(&self, style: &str, out: &mut dyn Write) -> io::Result<()> {
        let mut captions = Captions::with_capacity(self.flow.blocks().len());
        let height = |block| captions.add(self, block) as i32 * LINE_HEIGHT + PADDING;
        let heights: Vec<_> = self.flow.blocks().map(height).collect();
        let width = captions.width() as i32 * TEN_CHARACTERS / 10 + 2 * PADDING;
        let layout = Layout::new(self.flow, width.max(MIN_WIDTH), &heights);

        let room = (1024 + 512 * heights.len()).min(2 * SPILL_BYTES);
        let (svg, (width, height)) = (&mut String::with_capacity(room), layout.size);
        put!(svg, r#"<svg xmlns="http://www.w3.org/2000/svg" class="gpuasm-cfg" width=""#, width);
        put!(svg, r#"" height=""#, height, r#"" viewBox="0 0 "#, width, ' ', height);
        put!(svg, r#"" aria-label="Control flow of "#, Escaped(&one_line(self.function.name())));
        put!(svg, "\">\n", style, r#"<rect class="page" width=""#, width);
        put!(svg, r#"" height=""#, height, "\"/>\n");
        for (it, &rect) in self.flow.loops().zip(&layout.loops) {
            self.push_loop(svg, it, rect);
            spill(svg, out)?;
        }
        for (edge, route) in layout.routes(self.flow) {
            push_edge(svg, edge, &route);
            spill(svg, out)?;
        }
        let mut lines = captions.lines();
        for (block, &rect) in self.flow.blocks().zip(&layout.blocks) {
            self.open_block(svg, block, rect);
            let baselines = (rect.top + LINE_HEIGHT..rect.bottom).step_by(LINE_HEIGHT as usize);
            for (y, (role, line)) in baselines.zip(&mut lines) {
                push_line(svg, (rect.left + PADDING, y), role, line);
                spill(svg, out)?;
            }
            put!(svg, if self.link.is_some() { "</g></a>\n" } else { "</g>\n" });
        }
        put!(svg, "</svg>\n");
        out.write_all(svg.as_bytes())
    }

    fn push_loop(&self, svg: &mut String, it: Loop<'_>, rect: Rect) {
        let kind = if it.is_reducible() { "loop " } else { "irreducible " };
        let (x, y) = (rect.left + PADDING, rect.top + 11);
        put!(svg, r#"<g class="loop" id=""#, Escaped(self.id_prefix), it, "\">", rect);
        put!(svg, r#"<text x=""#, x, r#"" y=""#, y, "\">", kind, it, "</text></g>\n");
    }

    fn open_block(&self, svg: &mut String, block: Block<'_>, rect: Rect) {
        if let Some(link) = self.link {
            put!(svg, r#"<a href=""#, Escaped(&link(block)), "\">");
        }
        put!(svg, r#"<g class="block"#);
        let classes = [
            (block.index() == 0, " entry"),
            (block.is_exit(), " exit"),
            (!block.is_reachable(), " dead"),
        ];
        svg.extend(classes.iter().filter(|(applies, _)| *applies).map(|(_, class)| *class));
        put!(svg, r#"" id=""#, Escaped(self.id_prefix), block);
        put!(svg, r#"" data-block=""#, block.index(), "\">", rect);
    }
}

fn push_line(svg: &mut String, (x, y): (i32, i32), role: Role, line: &str) {
    let class = ["name", "facts", "code"][role as usize];
    put!(svg, r#"<text class=""#, class, r#"" x=""#, x, r#"" y=""#, y, "\">");
    match role {
        Role::Facts => put!(svg, line, "</text>"),
        Role::Name | Role::Code => put!(svg, Escaped(line), "</text>"),
    }
}

/// The arrowhead is part of the path, so that it needs no id and takes the edge's colour.
fn push_edge(svg: &mut String, edge: Edge<'_>, route: &Route) {
    put!(svg, r#"<path class="edge "#, edge.kind.name());
    if edge.is_back() {
        put!(svg, " back");
    }
    put!(svg, r#"" data-from=""#, edge.from.index(), r#"" data-to=""#, edge.to.index());
    put!(svg, r#"" d="M"#, route.start.0, ' ', route.start.1);
    route.turns.iter().flatten().for_each(|(y, x)| put!(svg, 'V', y, 'H', x));
    put!(svg, 'V', route.end_y - 1, "m-3.5 -6l3.5 6l3.5 -6\"/>\n");
}

struct Escaped<'t>(&'t str);

impl Put for Escaped<'_> {
    fn put(&self, svg: &mut String) {
        push_escaped(svg, self.0);
    }
}

impl Put for Rect {
    fn put(&self, svg: &mut String) {
        let Self { left, top, right, bottom } = *self;
        put!(svg, r#"<rect x=""#, left, r#"" y=""#, top, r#"" width=""#, right - left);
        put!(svg, r#"" height=""#, bottom - top, r#"" rx="4"/>"#);
    }
}
