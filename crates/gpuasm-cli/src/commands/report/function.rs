//! The data of one function, which `page/code.js` reads.

use anyhow::Result;

use gpuasm::highlight::Tokenizer;
use gpuasm::put;
use gpuasm::summary::FunctionSummary;
use gpuasm::text::{Locator, Span, Token, TokenClass};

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

pub struct FunctionData<'a, 'm> {
    pub analysis: &'a Analysis<'m>,

    pub summary: &'a FunctionSummary,
    pub signature: Option<&'a str>,
    pub origins: Option<Origins<'a>>,
    pub diagnostics: Option<Diagnostics>,
}

/// A bundle in the making, with what serves one function after another.
pub struct Writer<'m> {
    pub bundle: Bundle,
    pub glossary: Glossary<'m>,
    tokenizer: Tokenizer<'m>,
    facts: Facts,
    head: String,
}

impl<'m> Writer<'m> {
    pub fn new(tokenizer: Tokenizer<'m>) -> Self {
        let (bundle, glossary, facts, head) = Default::default();
        Self { bundle, glossary, tokenizer, facts, head }
    }
}

impl<'m> FunctionData<'_, 'm> {
    /// Adds its five parts: head, text, paint, numbers and drawing.
    pub fn add_to(self, writer: &mut Writer<'m>) -> Result<()> {
        let Writer { bundle, glossary, tokenizer, facts, head } = writer;
        let Analysis { function, flow, .. } = self.analysis;
        let (source, span) = (function.source(), function.span());
        let (text, mut locator) = (&source.text()[span], source.locator());
        facts.describe(self.summary, self.signature.is_some());
        if let Some(signature) = self.signature {
            facts.add("signature", |text| text.push_str(signature));
        }
        head.clear();
        self.push_head(head, locator.position(span.start).line, facts);
        bundle.part(|bytes| bytes.extend_from_slice(head.as_bytes()));
        bundle.part(|bytes| bytes.extend_from_slice(text.as_bytes()));
        bundle.part(|bytes| paint(bytes, span, tokenizer, glossary.reader(source.text())));
        bundle.part(|bytes| self.push_numbers(bytes, locator));
        let is_straight = flow.blocks().len() < 2 && flow.loops().len() == 0;
        let is_drawn = !is_straight && flow.blocks().len() <= MAX_DRAWN_BLOCKS;
        let draw = |bytes: &mut Vec<u8>| self.analysis.drawing(false).write_inline_svg(bytes);
        Ok(bundle.part(|bytes| if is_drawn { draw(bytes) } else { Ok(()) })?)
    }

    /// All but what there is much of, as JSON. Keys would take longer to write than the values do.
    fn push_head(&self, head: &mut String, first_line: u32, facts: &Facts) {
        let (flow, summary) = (&self.analysis.flow, self.summary);
        let classes = self.analysis.pressure().map(|(class, _)| Quoted(class.name()));
        put!(head, '[', first_line, ',', flow.instruction_count(), ',', JsonArray(classes), ',');
        put!(head, JsonArray(flow.blocks().map(|block| OrNull(block.label().map(Quoted)))), ",[");
        facts.iter().for_each(|(label, fact)| put!(head, "[\"", label, "\",", Quoted(fact), "],"));
        close(head, ']');
        for counts in [&summary.mix, &summary.opcodes] {
            put!(head, ",{");
            counts.iter().for_each(|(name, count)| put!(head, Quoted(name), ':', count, ','));
            close(head, '}');
        }
        put!(head, ",[");
        for it in summary.parameters.iter().flatten() {
            let [name, ty] = [&it.name, &it.ty].map(|it| OrNull(it.as_deref().map(Quoted)));
            put!(head, '[', name, ',', ty, ',', OrNull(it.offset), ',', OrNull(it.size), "],");
        }
        close(head, ']');
        put!(head, ',', OrNull(self.origins.as_ref()));
        if let Some(diagnostics) = &self.diagnostics {
            head.push(',');
            push_json(head, diagnostics);
        }
        head.push(']');
    }

    /// Steps pack better than totals do, and 0 stands for none where a number may be missing.
    fn push_numbers(&self, bytes: &mut Vec<u8>, mut locator: Locator) {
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
            push_runs(bytes, GAP, span.start - at);
            push_runs(bytes, class as u8, span.end - span.start);
            words.read(token);
            at = span.end;
        },
    );
    words.end_word();
    push_runs(bytes, GAP, part.end - at);
}

/// A run is a byte: a colour in its high half, and a length less one in its low half.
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
