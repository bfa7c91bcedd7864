//! The data of one function, which `page/code.js` reads.

use anyhow::Result;
use gpuasm::flow::RegisterClass;
use gpuasm::highlight;
use gpuasm::summary::{Counts, FunctionSummary, Isa, ParameterSummary};
use gpuasm::text::{Locator, Token, TokenClass};
use serde::Serialize;

use super::bundle::{Bundle, push_number};
use super::diagnostics::Diagnostics;
use super::glossary::Glossary;
use super::origins::Origins;
use crate::commands::cfg::Analysis;
use crate::commands::info;

/// A larger drawing would stall the browser.
const MAX_DRAWN_BLOCKS: usize = 5000;
/// The most bytes that one byte of paint covers.
const MAX_RUN: u32 = 16;
/// The colour of white space, after those of the classes.
const GAP: u8 = TokenClass::ALL.len() as u8;

pub struct FunctionData<'a, 'm> {
    pub analysis: &'a Analysis<'m>,
    pub isa: Isa,
    pub summary: &'a FunctionSummary,
    pub signature: Option<String>,
    pub origins: Option<Origins<'a>>,
    pub diagnostics: Option<Diagnostics>,
}

/// All but what there is much of.
#[derive(Serialize)]
struct Head<'a> {
    first_line: u32,
    count: usize,
    series: Vec<RegisterClass>,
    labels: Vec<Option<&'a str>>,
    facts: Vec<(&'static str, String)>,
    mix: &'a Counts,
    opcodes: &'a Counts,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    parameters: &'a [ParameterSummary],
    #[serde(skip_serializing_if = "Option::is_none")]
    sources: Option<&'a Origins<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    diagnostics: Option<&'a Diagnostics>,
}

impl<'m> FunctionData<'_, 'm> {
    /// Adds its five parts: head, text, paint, numbers and drawing.
    pub fn add_to(mut self, bundle: &mut Bundle, glossary: &mut Glossary<'m>) -> Result<()> {
        let Analysis { function, flow, .. } = self.analysis;
        let (source, span) = (function.source(), function.span());
        let (text, mut locator) = (&source.text()[span], source.locator());
        let mut facts = info::facts(self.summary, self.signature.is_some());
        facts.extend(self.signature.take().map(|name| ("signature", name)));
        bundle.json(&Head {
            first_line: locator.position(span.start).line,
            count: flow.instruction_count(),
            series: self.analysis.pressure().map(|(class, _)| class).collect(),
            labels: flow.blocks().map(|block| block.label()).collect(),
            facts,
            mix: &self.summary.mix,
            opcodes: &self.summary.opcodes,
            parameters: self.summary.parameters.as_deref().unwrap_or_default(),
            sources: self.origins.as_ref(),
            diagnostics: self.diagnostics.as_ref(),
        })?;
        bundle.part(|bytes| bytes.extend(text.as_bytes()));
        bundle.part(|bytes| paint(bytes, text, self.isa, glossary));
        bundle.part(|bytes| self.push_numbers(bytes, locator));
        let is_straight = flow.blocks().len() < 2 && flow.loops().len() == 0;
        let is_drawn = !is_straight && flow.blocks().len() <= MAX_DRAWN_BLOCKS;
        let draw = |bytes: &mut Vec<u8>| self.analysis.drawing(false).write_inline_svg(bytes);
        Ok(bundle.part(|bytes| if is_drawn { draw(bytes) } else { Ok(()) })?)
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
        for chain in self.origins.iter().flat_map(Origins::of_instructions) {
            push_number(bytes, chain.map_or(0, |chain| chain + 1));
        }
    }
}

/// Adds the colours of `text`, and notes its words on the way.
fn paint<'m>(bytes: &mut Vec<u8>, text: &'m str, isa: Isa, glossary: &mut Glossary<'m>) {
    let (mut at, mut words) = (0, glossary.reader(text));
    highlight::for_each_token(text, isa, |token @ Token { class, span }| {
        push_runs(bytes, GAP, span.start - at);
        push_runs(bytes, class as u8, span.end - span.start);
        words.read(token);
        at = span.end;
    });
    words.end_word();
    push_runs(bytes, GAP, text.len() as u32 - at);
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
