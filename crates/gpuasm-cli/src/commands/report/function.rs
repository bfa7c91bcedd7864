//! The data of one function, which `page/code.js` reads.

use anyhow::Result;

use gpuasm::highlight;
use gpuasm::summary::{FunctionSummary, Isa};
use gpuasm::text::{Locator, Token, TokenClass};
use serde::{Serialize, Serializer};

use super::bundle::{Bundle, push_number};
use super::diagnostics::Diagnostics;
use super::glossary::Glossary;
use super::origins::Origins;
use crate::commands::cfg::Analysis;
use crate::commands::info::Facts;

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
    pub signature: Option<&'a str>,
    pub origins: Option<Origins<'a>>,
    pub diagnostics: Option<Diagnostics>,
}

impl<'m> FunctionData<'_, 'm> {
    /// Adds its five parts: head, text, paint, numbers and drawing.
    pub fn add_to(self, bundle: &mut Bundle, glossary: &mut Glossary<'m>) -> Result<()> {
        let Analysis { function, flow, .. } = self.analysis;
        let (source, span) = (function.source(), function.span());
        let (text, mut locator) = (&source.text()[span], source.locator());
        let mut facts = Facts::of(self.summary, self.signature.is_some());
        if let Some(signature) = self.signature {
            facts.add("signature", |text| text.push_str(signature));
        }
        let parameters = self.summary.parameters.iter().flatten();
        // All but what there is much of. Keys would take longer to write than the values do.
        bundle.json(&(
            locator.position(span.start).line,
            flow.instruction_count(),
            List(self.analysis.pressure().map(|(class, _)| class)),
            List(flow.blocks().map(|block| block.label())),
            facts,
            &self.summary.mix,
            &self.summary.opcodes,
            List(parameters.map(|it| (&it.name, &it.ty, it.offset, it.size))),
            &self.origins,
            &self.diagnostics,
        ))?;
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

struct List<I>(I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for List<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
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
