//! The blocks and loops of a function, for programs.

use std::io::{self, Write};
use std::ops::Range;

use gpuasm::flow::{Block, Loop};
use gpuasm::put;
use gpuasm::text::spill;

use super::analysis::Analysis;
use crate::render::{JsonArray, OrNull, Quoted, close};

/// Adds the function to `text`, from which long output moves on to `out`.
pub fn function(
    analysis: &Analysis,
    shows_code: bool,
    text: &mut String,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Analysis { function, flow, liveness, .. } = analysis;
    put!(text, r#"{"name":"#, Quoted(function.name()), r#","kind":""#, function.kind().name());
    put!(text, r#"","instructions":"#, flow.instruction_count(), r#","blocks":["#);
    for block in flow.blocks() {
        spill(text, out)?;
        push_block(analysis, block, shows_code, text);
    }
    close(text, ']');
    put!(text, r#","edges":["#);
    for edge in flow.edges() {
        spill(text, out)?;
        put!(text, r#"{"from":"#, edge.from.index(), r#","to":"#, edge.to.index());
        put!(text, r#","kind":""#, edge.kind.name(), r#"","back":"#, edge.is_back(), "},");
    }
    close(text, ']');
    put!(text, r#","loops":["#);
    // Each lists its blocks without those of inner loops, so that a deep nest stays linear.
    let own = flow.blocks().filter_map(|it| Some((it.innermost_loop()?.index(), it.index())));
    let mut own: Vec<_> = own.collect();
    own.sort();
    for (it, own) in flow.loops().zip(own.chunk_by(|one, next| one.0 == next.0)) {
        spill(text, out)?;
        push_loop(analysis, it, own, text);
    }
    close(text, ']');
    push_peaks(analysis, 0..flow.instruction_count(), text);
    if liveness.is_none() {
        put!(text, r#","pressure":null}"#);
        return Ok(());
    }
    put!(text, r#","pressure":{"#);
    for (class, words) in analysis.pressure() {
        put!(text, '"', class.name(), "\":", JsonArray(words.iter()), ',');
    }
    close(text, '}');
    text.push('}');
    Ok(())
}

fn push_block(analysis: &Analysis, block: Block<'_>, shows_code: bool, text: &mut String) {
    let (span, positions) = (analysis.span_of(block), block.instructions());
    put!(text, r#"{"id":"#, block.index(), r#","label":"#, OrNull(block.label().map(Quoted)));
    put!(text, r#","line":"#, OrNull(span.map(|span| analysis.line_of(span))));
    put!(text, r#","start":"#, OrNull(span.map(|span| span.start)));
    put!(text, r#","end":"#, OrNull(span.map(|span| span.end)));
    put!(text, r#","first_instruction":"#, positions.start, r#","instructions":"#, positions.len());
    put!(text, r#","successors":"#, JsonArray(block.successors().map(|edge| edge.to.index())));
    put!(text, r#","exit":"#, block.is_exit(), r#","reachable":"#, block.is_reachable());
    put!(text, r#","dominator":"#, OrNull(block.immediate_dominator().map(Block::index)));
    put!(text, r#","loop":"#, OrNull(block.innermost_loop().map(Loop::index)));
    push_peaks(analysis, positions.clone(), text);
    if shows_code {
        put!(
            text,
            r#","code":"#,
            JsonArray(positions.map(|at| Quoted(analysis.instruction(at).0)))
        );
    }
    put!(text, "},");
}

fn push_loop(analysis: &Analysis, it: Loop<'_>, own: &[(usize, usize)], text: &mut String) {
    put!(text, r#"{"id":"#, it.index(), r#","header":"#, it.header().index());
    put!(text, r#","parent":"#, OrNull(it.parent().map(Loop::index)), r#","depth":"#, it.depth());
    put!(text, r#","reducible":"#, it.is_reducible());
    put!(text, r#","blocks":"#, JsonArray(own.iter().map(|(_, block)| block)));
    put!(text, r#","instructions":"#, analysis.size_of(it), "},");
}

fn push_peaks(analysis: &Analysis, positions: Range<usize>, text: &mut String) {
    let Some(liveness) = &analysis.liveness else { return put!(text, r#","peak_pressure":null"#) };
    put!(text, r#","peak_pressure":{"#);
    liveness
        .peaks(positions)
        .for_each(|(class, peak)| put!(text, '"', class.name(), "\":", peak, ','));
    close(text, '}');
}
