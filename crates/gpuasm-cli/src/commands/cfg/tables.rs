//! The blocks and loops of a function, for reading.

use std::io::{self, Write};

use gpuasm::flow::{Block, EdgeKind};
use gpuasm::put;
use gpuasm::text::{Put, spill};

use super::analysis::Analysis;
use crate::render::{
    Column, Markup, Palette, Pen, Table, printable, push_spaces, short_name, shortened,
};

const MAX_LABEL: usize = 40;
/// The most edges listed for one block.
const MAX_EDGES: usize = 16;
/// The width of the column of line numbers beside the code.
const LINE_WIDTH: usize = 9;

/// Adds the function to `text`, from which long output moves on to `out`.
pub fn function(
    analysis: &Analysis,
    shows_code: bool,
    palette: Palette,
    text: &mut String,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (markup, name) = (Markup::Terminal(palette), short_name(analysis.function.name()));
    put!(text, '\n', *markup.heading(2, &name, &facts(analysis)));
    match shows_code {
        true => push_code(analysis, palette, text, out)?,
        false => blocks(analysis).push_to(text, markup),
    }
    if analysis.flow.loops().len() > 0 {
        spill(text, out)?;
        text.push('\n');
        loops(analysis).push_to(text, markup);
    }
    Ok(())
}

fn facts(Analysis { flow, liveness, .. }: &Analysis) -> String {
    let (mut facts, plural) =
        (String::with_capacity(80), |count| if count == 1 { "" } else { "s" });
    let (blocks, loops) = (flow.blocks().len(), flow.loops().len());
    put!(&mut facts, ": ", blocks, " block", plural(blocks), ", ", loops, " loop", plural(loops));
    let Some(liveness) = liveness else { return facts + "; liveness is past its limit" };
    for (index, (class, peak)) in liveness.peaks(0..flow.instruction_count()).enumerate() {
        let start = if index == 0 { "; most live registers: " } else { ", " };
        put!(&mut facts, start, peak, ' ', class.name());
    }
    facts
}

fn blocks(analysis: &Analysis) -> Table {
    let blocks = || analysis.flow.blocks();
    let start = [
        Column::put("block", blocks().map(Some)),
        Column::put("label", blocks().map(|it| it.label().map(Label))).sparse(),
        Column::numbers("line", blocks().map(|it| analysis.first_line(it))),
        Column::numbers("instructions", blocks().map(|it| Some(it.instructions().len()))),
    ];
    let peaks = analysis.pressure().map(|(class, words)| {
        Column::numbers(class.name(), blocks().map(|it| words[it.instructions()].iter().max()))
    });
    let end = [
        Column::put("loop", blocks().map(Block::innermost_loop)).sparse(),
        Column::put("dominator", blocks().map(Block::immediate_dominator)).sparse(),
        Column::put("goes to", blocks().map(|it| Some(WaysOut(it)))),
    ];
    Table::new(start.into_iter().chain(peaks).chain(end))
}

fn loops(analysis: &Analysis) -> Table {
    let loops = || analysis.flow.loops();
    Table::new([
        Column::put("loop", loops().map(Some)),
        Column::put("header", loops().map(|it| Some(it.header()))),
        Column::numbers("line", loops().map(|it| analysis.first_line(it.header()))),
        Column::numbers("blocks", loops().map(|it| Some(it.blocks().len()))),
        Column::numbers("instructions", loops().map(|it| Some(analysis.size_of(it)))),
        Column::numbers("depth", loops().map(|it| Some(it.depth()))),
        Column::put("inside", loops().map(|it| it.parent())).sparse(),
        Column::put("note", loops().map(|it| (!it.is_reducible()).then_some("irreducible")))
            .sparse(),
    ])
}

struct Label<'m>(&'m str);

impl Put for Label<'_> {
    fn put(&self, text: &mut String) {
        text.push_str(&shortened(self.0, MAX_LABEL));
    }
}

struct WaysOut<'f>(Block<'f>);

impl Put for WaysOut<'_> {
    fn put(&self, text: &mut String) {
        let (block, mut separator) = (self.0, "");
        let mut next = || std::mem::replace(&mut separator, ", ");
        for edge in block.successors().take(MAX_EDGES) {
            put!(text, next(), edge.to);
            match edge.kind {
                _ if edge.is_back() => text.push_str(" (back)"),
                EdgeKind::Taken => text.push_str(" (taken)"),
                _ => {}
            }
        }
        if let hidden @ 1.. = block.successors().len().saturating_sub(MAX_EDGES) {
            put!(text, next(), hidden, " more");
        }
        if block.is_exit() {
            put!(text, next(), "exit");
        }
        if !block.is_reachable() {
            text.push_str("; never reached");
        }
    }
}

/// Each instruction after its line and the registers that are live at it.
fn push_code(
    analysis: &Analysis,
    palette: Palette,
    text: &mut String,
    out: &mut dyn Write,
) -> io::Result<()> {
    Pen::new(palette.faint).paint(text, |text| {
        push_spaces(text, LINE_WIDTH - "line".len());
        text.push_str("line");
        analysis.pressure().for_each(|(class, _)| put!(text, "  ", class.name()));
    });
    text.push('\n');
    let pen = Pen::new(palette.kind);
    for block in analysis.flow.blocks() {
        text.push_str("  ");
        pen.paint(text, |text| block.put(text));
        block.label().into_iter().for_each(|label| put!(text, ' ', *printable(label)));
        block.innermost_loop().into_iter().for_each(|it| put!(text, " in ", it));
        put!(text, " -> ", WaysOut(block), '\n');
        for position in block.instructions() {
            let (code, span) = analysis.instruction(position);
            push_padded(text, analysis.line_of(span), LINE_WIDTH);
            for (class, words) in analysis.pressure() {
                push_padded(text, words[position], class.name().len() + 2);
            }
            text.push(' ');
            code.split_ascii_whitespace().for_each(|word| put!(text, ' ', *printable(word)));
            text.push('\n');
            spill(text, out)?;
        }
    }
    Ok(())
}

fn push_padded(text: &mut String, number: u32, width: usize) {
    push_spaces(text, width.saturating_sub(number.max(1).ilog10() as usize + 1));
    number.put(text);
}
