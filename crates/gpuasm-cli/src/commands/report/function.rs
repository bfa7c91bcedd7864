//! The data of one function, which `page/code.js` reads.

use std::iter::repeat_n;

use gpuasm::flow::{Block, RegisterClass};
use gpuasm::summary::{Counts, FunctionSummary, ParameterSummary};
use gpuasm::text::{Span, Token, demangle};
use serde::Serialize;

use super::diagnostics::Diagnostics;
use super::origins::Origins;
use crate::commands::cfg::Analysis;
use crate::commands::info;

/// A larger drawing would stall the browser.
const MAX_DRAWN_BLOCKS: usize = 5000;

#[derive(Serialize)]
pub struct FunctionData<'a> {
    first_line: u32,
    text: &'a str,
    paint: String,
    /// For each instruction, how many lines it starts after the one before. Steps pack well.
    starts: Vec<i64>,
    /// For each instruction, how many lines it takes.
    heights: Vec<u32>,
    pressure: Vec<Series<'a>>,
    blocks: Vec<BlockData<'a>>,
    drawing: Option<String>,
    #[serde(flatten)]
    origins: Origins<'a>,
    diagnostics: Diagnostics,
    facts: Vec<(&'static str, String)>,
    parameters: &'a [ParameterSummary],
    mix: &'a Counts,
    opcodes: &'a Counts,
}

#[derive(Serialize)]
struct Series<'a> {
    name: RegisterClass,
    live: &'a [u32],
}

#[derive(Serialize)]
struct BlockData<'a> {
    label: Option<&'a str>,
    start: usize,
    end: usize,
    depth: usize,
    /// The loop that it is the header of.
    heads: Option<usize>,
}

impl<'a> FunctionData<'a> {
    pub fn new(
        analysis: &'a Analysis<'a>,
        summary: &'a FunctionSummary,
        (text, tokens): (&'a str, &[Token]),
        origins: Origins<'a>,
        diagnostics: Diagnostics,
    ) -> Self {
        let (starts, heights) = instruction_lines(analysis);
        let is_drawn = (1..=MAX_DRAWN_BLOCKS).contains(&analysis.flow.blocks().len());
        let signature = demangle(&summary.name).map(|name| ("signature", name));
        Self {
            first_line: analysis.line_of(analysis.function.span()),
            text,
            paint: paint(text, tokens),
            starts,
            heights,
            pressure: analysis.pressure().map(|(name, live)| Series { name, live }).collect(),
            blocks: analysis.flow.blocks().map(BlockData::new).collect(),
            drawing: is_drawn.then(|| analysis.drawing(false).inline_svg()),
            origins,
            diagnostics,
            facts: info::facts(summary, signature.is_some()).into_iter().chain(signature).collect(),
            parameters: summary.parameters.as_deref().unwrap_or_default(),
            mix: &summary.mix,
            opcodes: &summary.opcodes,
        }
    }
}

impl<'a> BlockData<'a> {
    fn new(block: Block<'a>) -> Self {
        Self {
            label: block.label(),
            start: block.instructions().start,
            end: block.instructions().end,
            depth: block.loop_depth(),
            heads: block.headed_loop().map(|it| it.index()),
        }
    }
}

fn instruction_lines(analysis: &Analysis) -> (Vec<i64>, Vec<u32>) {
    let whole = analysis.function.span();
    let line = |at: u32| analysis.function.source().position(at.clamp(whole.start, whole.end)).line;
    let mut previous = line(whole.start);
    let lines = analysis.instructions().map(|(_, span)| {
        let (first, last) = (line(span.start), line(span.end));
        let step = i64::from(first) - i64::from(std::mem::replace(&mut previous, first));
        (step, last - first + 1)
    });
    lines.unzip()
}

/// `text` with a letter for each UTF-16 unit of a token, from `a` in the order of the classes.
/// Line ends stay, and the other gaps are spaces.
fn paint(text: &str, tokens: &[Token]) -> String {
    let mut paint = String::with_capacity(text.len());
    let mut cover = |span: Span, letter: char| {
        for c in text[span].chars() {
            paint.extend(repeat_n(if c == '\n' { c } else { letter }, c.len_utf16()));
        }
    };
    let mut at = 0;
    for &Token { class, span } in tokens {
        cover(Span { start: at, end: span.start }, ' ');
        cover(span, char::from(b'a' + class as u8));
        at = span.end;
    }
    cover(Span::new(at as usize, text.len()), ' ');
    paint
}
