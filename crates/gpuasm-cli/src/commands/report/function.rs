//! The data of functions, which `page/code.js` reads.
//!
//! A bundle holds the [`texts`](push_text) of all its functions, then their
//! [`summaries`](push_summary), and then their [`flows`](FlowData): one kind of work at a time runs
//! and packs faster. Lists stand in for objects, whose keys would take longer to write than the
//! values do.

use std::io;

use gpuasm::highlight::Tokenizer;
use gpuasm::summary::FunctionSummary;
use gpuasm::text::{Locator, Span, Token, TokenClass};
use gpuasm::{Function, put};

use super::bundle::{Bundle, push_number};
use super::diagnostics::Diagnostics;
use super::glossary::{Glossary, WordReader};
use super::origins::Origins;
use crate::commands::cfg::Analysis;
use crate::commands::info::Facts;
use crate::render::{JsonArray, OrNull, Quoted, close, push_json};

/// A larger drawing would stall the browser.
const MAX_DRAWN_BLOCKS: usize = 5000;
/// The most bytes that one byte of paint covers.
const MAX_RUN: u32 = 16;
/// The colour of white space, after those of the classes.
const GAP: u8 = TokenClass::ALL.len() as u8;

/// Adds two parts: its text and its paint.
pub fn push_text<'m>(
    bundle: &mut Bundle,
    function: Function<'m>,
    tokenizer: &mut Tokenizer,
    glossary: &mut Glossary<'m>,
) {
    let (code, span) = (function.source().text(), function.span());
    bundle.part(|bytes| bytes.extend_from_slice(code[span].as_bytes()));
    bundle.part(|bytes| paint(bytes, span, tokenizer, glossary.reader(code)));
}

/// Adds one part: its facts, mix, opcodes and parameters.
pub fn push_summary(bundle: &mut Bundle, summary: &FunctionSummary, facts: &Facts) {
    bundle.text(|json| {
        put!(json, "[[");
        facts.iter().for_each(|(label, fact)| put!(json, "[\"", label, "\",", Quoted(fact), "],"));
        close(json, ']');
        for counts in [&summary.mix, &summary.opcodes] {
            put!(json, ",{");
            counts.iter().for_each(|(name, count)| put!(json, Quoted(name), ':', count, ','));
            close(json, '}');
        }
        put!(json, ",[");
        for it in summary.parameters.iter().flatten() {
            let [name, ty] = [&it.name, &it.ty].map(|it| OrNull(it.as_deref().map(Quoted)));
            put!(json, '[', name, ',', ty, ',', OrNull(it.offset), ',', OrNull(it.size), "],");
        }
        close(json, ']');
        json.push(']');
    });
}

pub struct FlowData<'a, 'm> {
    pub analysis: &'a Analysis<'m>,
    pub origins: Option<Origins<'a>>,
    pub diagnostics: Option<Diagnostics>,
}

impl FlowData<'_, '_> {
    /// Adds three parts: head, numbers and drawing.
    pub fn push(&self, bundle: &mut Bundle, locator: &mut Locator) -> io::Result<()> {
        let Analysis { function, flow, .. } = self.analysis;
        bundle.text(|head| self.push_head(head, locator.position(function.span().start).line));
        bundle.part(|bytes| self.push_numbers(bytes, locator));
        let is_straight = flow.blocks().len() < 2 && flow.loops().len() == 0;
        let is_drawn = !is_straight && flow.blocks().len() <= MAX_DRAWN_BLOCKS;
        let draw = |bytes: &mut Vec<u8>| self.analysis.drawing(false).write_inline_svg(bytes);
        bundle.part(|bytes| if is_drawn { draw(bytes) } else { Ok(()) })
    }

    /// All but what there is much of.
    fn push_head(&self, head: &mut String, first_line: u32) {
        let flow = &self.analysis.flow;
        let classes = self.analysis.pressure().map(|(class, _)| Quoted(class.name()));
        let labels = flow.blocks().map(|block| OrNull(block.label().map(Quoted)));
        put!(head, '[', first_line, ',', flow.instruction_count(), ',', JsonArray(classes), ',');
        put!(head, JsonArray(labels), ',', OrNull(self.origins.as_ref()));
        if let Some(diagnostics) = &self.diagnostics {
            head.push(',');
            push_json(head, diagnostics);
        }
        head.push(']');
    }

    /// Steps pack better than totals do, and 0 stands for none where a number may be missing.
    fn push_numbers(&self, bytes: &mut Vec<u8>, locator: &mut Locator) {
        let (analysis, whole) = (self.analysis, self.analysis.function.span());
        let mut line = |at: u32| locator.position(at.clamp(whole.start, whole.end)).line;
        let mut previous = line(whole.start);
        for (_, span) in analysis.instructions() {
            let (first, last) = (line(span.start), line(span.end));
            push_number(bytes, first.wrapping_sub(std::mem::replace(&mut previous, first)));
            push_number(bytes, last - first + 1);
        }
        for (_, live) in analysis.pressure() {
            live.iter().for_each(|&count| push_number(bytes, count));
        }
        for block in analysis.flow.blocks() {
            let heads = block.headed_loop().map_or(0, |it| it.index() + 1);
            for number in [block.instructions().len(), block.loop_depth(), heads] {
                push_number(bytes, number as u32);
            }
        }
        self.origins.iter().for_each(|origins| origins.push_numbers(bytes));
    }
}

/// Adds the colours of `part`, and notes its words on the way.
fn paint(bytes: &mut Vec<u8>, part: Span, tokenizer: &mut Tokenizer, mut words: WordReader) {
    let mut at = part.start;
    tokenizer.for_each_token(
        part,
        #[inline(always)]
        |token @ Token { class, span }| {
            push_runs(bytes, class as u8, span.end - at);
            words.read(token);
            at = span.end;
        },
    );
    words.end_word();
    push_runs(bytes, GAP, part.end - at);
}

/// A run is a byte: a colour in its high half, and a length less one in its low half. White
/// space at its start has no colour, so a token and the gap before it take one.
#[inline(always)]
fn push_runs(bytes: &mut Vec<u8>, colour: u8, mut length: u32) {
    while length > MAX_RUN {
        bytes.push(colour << 4 | (MAX_RUN - 1) as u8);
        length -= MAX_RUN;
    }
    if length > 0 {
        bytes.push(colour << 4 | (length - 1) as u8);
    }
}
