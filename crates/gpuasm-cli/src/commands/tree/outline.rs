//! A syntax tree with box-drawing lines.

use std::fmt::Write as _;
use std::io;

use gpuasm::put;
use gpuasm::text::{Field, Locator, Piece, Position, Source, Span, SyntaxNode, spill};
use wide::u8x16;

use crate::output::Output;
use crate::render::{Ink, Pen, printable, shortened};

const EXCERPT_BYTES: usize = 60;
const FIELD_BYTES: usize = 120;

/// The nodes whose children the compact form leaves out, since its excerpt shows them.
const STATEMENTS: [&str; 4] = ["instruction", "declaration", "call_prototype", "directive"];

#[derive(Clone, Copy)]
enum Rank {
    Root,
    Inner,
    Last,
}

struct Pens {
    faint: Pen,
    kind: Pen,
    error: Pen,
    name: Pen,
    value: Pen,
    excerpt: Pen,
}

pub struct OutlinePrinter<'p> {
    out: &'p mut Output,
    code: &'p str,
    locator: Locator<'p>,
    pens: Pens,
    is_compact: bool,
    /// The lines that run down from the current node's ancestors.
    indent: String,
    text: String,
    /// The first failure to write, after which nothing more is visited.
    result: io::Result<()>,
}

impl<'p> OutlinePrinter<'p> {
    pub fn new(out: &'p mut Output, source: &'p Source, is_compact: bool) -> Self {
        let palette = out.palette;
        let pens = Pens {
            faint: Pen::new(palette.faint),
            kind: Pen::new(palette.kind),
            error: Pen::new(palette.error),
            name: Pen::new(palette.name),
            value: Pen::new(palette.value),
            excerpt: Pen::new(if is_compact { Ink::default() } else { palette.faint }),
        };
        let (code, locator, (indent, text)) = (source.text(), source.locator(), Default::default());
        Self { out, code, locator, pens, is_compact, indent, text, result: Ok(()) }
    }

    pub fn print(mut self, nodes: &[impl SyntaxNode], depth: usize) -> io::Result<()> {
        nodes.iter().for_each(|node| self.node(node, depth, Rank::Root));
        self.result?;
        self.out.drain(&mut self.text)
    }

    fn node(&mut self, node: &impl SyntaxNode, depth: usize, rank: Rank) {
        if self.result.is_err() {
            return;
        }
        let kind = node.kind();
        self.describe(node, kind, rank);
        if let Err(error) = spill(&mut self.text, self.out) {
            self.result = Err(error);
        }
        if depth == 0 || (self.is_compact && STATEMENTS.contains(&kind)) {
            return;
        }
        // Each child waits for the next, which shows that it isn't the last.
        let (outer, mut waiting) = (self.indent.len(), None);
        node.children(|child| {
            match (&waiting, rank) {
                (Some(previous), _) => self.node(previous, depth - 1, Rank::Inner),
                (None, Rank::Root) => {}
                (None, Rank::Inner) => self.indent.push_str("│  "),
                (None, Rank::Last) => self.indent.push_str("   "),
            }
            waiting = Some(child);
        });
        if let Some(last) = &waiting {
            self.node(last, depth - 1, Rank::Last);
            self.indent.truncate(outer);
        }
    }

    #[inline]
    fn describe(&mut self, node: &impl SyntaxNode, kind: &str, rank: Rank) {
        let (pens, text) = (&self.pens, &mut self.text);
        pens.faint.paint(text, |text| match rank {
            Rank::Root => {}
            Rank::Inner => put!(text, self.indent.as_str(), "├─ "),
            Rank::Last => put!(text, self.indent.as_str(), "└─ "),
        });
        let pen = if kind == "error" { &pens.error } else { &pens.kind };
        pen.paint(text, |text| text.push_str(kind));
        if !self.is_compact {
            node.fields(
                #[inline(always)]
                |name, value| {
                    put!(text, ' ', name);
                    if !matches!(value, Field::Flag) {
                        push_field(
                            text,
                            if name == "name" { &pens.name } else { &pens.value },
                            &value,
                        );
                    }
                },
            );
        }
        let span = node.span();
        let Position { line, column } = self.locator.position(span.start);
        pens.faint.paint(text, |text| put!(text, " @", line, ':', column));
        if kind != "module" {
            text.push_str("  ");
            pens.excerpt.paint(text, |text| push_excerpt(text, self.code, span));
        }
        text.push('\n');
    }
}

fn push_field(text: &mut String, pen: &Pen, value: &Field) {
    text.push('=');
    pen.paint(text, |text| match *value {
        Field::Word(word) => text.push_str(&printable(&shortened(word, FIELD_BYTES))),
        Field::Integer(number) if let Ok(number) = u32::try_from(number) => put!(text, number),
        _ => push_displayed(text, value),
    });
}

#[inline(never)]
fn push_displayed(text: &mut String, value: &Field) {
    let start = text.len();
    write!(text, "{value}").expect("a string takes any text");
    if text.len() - start > FIELD_BYTES || !text[start..].bytes().all(|it| it.is_ascii_graphic()) {
        let written = text.split_off(start);
        text.push_str(&printable(&shortened(&written, FIELD_BYTES)));
    }
}

/// The start of the code at `span`, on one line and with single spaces.
#[inline]
fn push_excerpt(text: &mut String, code: &str, span: Span) {
    let (bytes, mut at, limit) = (code.as_bytes(), span.start as usize, text.len() + EXCERPT_BYTES);
    // The bound keeps the white space in nested nodes from being read over and over.
    let end = (span.end as usize).min(at + EXCERPT_BYTES * 16);
    while at < end && text.len() < limit {
        let length = tidy_length(&bytes[at..]).min(end - at).min(limit - text.len());
        if length > 0 {
            put!(text, Piece(code, Span::new(at, at + length)));
            at += length;
        } else if bytes[at].is_ascii_whitespace() {
            at += bytes[at..end].iter().take_while(|byte| byte.is_ascii_whitespace()).count();
            text.extend((at < end).then_some(' '));
        } else {
            let next = code.ceil_char_boundary(at + 1);
            text.push_str(&printable(&code[at..next]));
            at = next;
        }
    }
    if at < span.end as usize {
        text.push('…');
    }
}

/// How many of the first 16 bytes are visible ASCII, or single spaces before it.
#[inline]
fn tidy_length(bytes: &[u8]) -> usize {
    let Some(&chunk) = bytes.first_chunk() else { return 0 };
    let chunk = u8x16::from_array(chunk);
    let visible = chunk.max(u8x16::splat(b'!')).min(u8x16::splat(b'~')).simd_eq(chunk).to_bitmask();
    let spaces = chunk.simd_eq(u8x16::splat(b' ')).to_bitmask();
    (visible | (spaces & (visible >> 1))).trailing_ones() as usize
}
