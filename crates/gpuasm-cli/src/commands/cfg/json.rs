//! The blocks and loops of a function, for programs.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::Result;
use gpuasm::Module;
use gpuasm::flow::{Block, EdgeKind, Loop, RegisterClass};
use gpuasm::summary::FunctionKind;
use serde::Serialize;

use super::analysis::Analysis;

#[derive(Serialize)]
struct JsonFunction<'a> {
    name: &'a str,
    kind: FunctionKind,
    instructions: usize,
    blocks: Vec<JsonBlock<'a>>,
    edges: Vec<JsonEdge>,
    loops: Vec<JsonLoop>,
    peak_pressure: Option<BTreeMap<RegisterClass, u32>>,
    pressure: Option<BTreeMap<RegisterClass, &'a [u32]>>,
}

#[derive(Serialize)]
struct JsonBlock<'a> {
    id: usize,
    label: Option<&'a str>,
    line: Option<u32>,
    start: Option<u32>,
    end: Option<u32>,
    first_instruction: usize,
    instructions: usize,
    successors: Vec<usize>,
    exit: bool,
    reachable: bool,
    dominator: Option<usize>,
    r#loop: Option<usize>,
    peak_pressure: Option<BTreeMap<RegisterClass, u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<Vec<&'a str>>,
}

#[derive(Serialize)]
struct JsonEdge {
    from: usize,
    to: usize,
    kind: EdgeKind,
    back: bool,
}

#[derive(Serialize)]
struct JsonLoop {
    id: usize,
    header: usize,
    parent: Option<usize>,
    depth: usize,
    reducible: bool,
    /// Without those of inner loops, so that a deep nest stays linear.
    blocks: Vec<usize>,
    instructions: usize,
}

/// A module with its `functions`, which are JSON already.
pub fn module(module: &Module, functions: &[String]) -> Result<String> {
    let path = serde_json::to_string(module.source().name().unwrap_or_default())?;
    let isa = serde_json::to_string(&module.isa())?;
    Ok(format!(r#"{{"path":{path},"isa":{isa},"functions":[{}]}}"#, functions.join(",")))
}

pub fn function(analysis: &Analysis, shows_code: bool) -> Result<String> {
    let Analysis { function, flow, liveness, instructions, .. } = analysis;
    let mut loops: Vec<_> = flow.loops().map(|it| describe_loop(analysis, it)).collect();
    for (block, it) in flow.blocks().filter_map(|block| Some((block, block.innermost_loop()?))) {
        loops[it.index()].blocks.push(block.index());
    }
    let edges = flow.edges().map(|edge| JsonEdge {
        from: edge.from.index(),
        to: edge.to.index(),
        kind: edge.kind,
        back: edge.is_back(),
    });
    Ok(serde_json::to_string(&JsonFunction {
        name: function.name(),
        kind: function.kind(),
        instructions: instructions.len(),
        blocks: flow.blocks().map(|it| describe_block(analysis, it, shows_code)).collect(),
        edges: edges.collect(),
        loops,
        peak_pressure: peaks(analysis, 0..instructions.len()),
        pressure: liveness.as_ref().map(|it| it.pressure().collect()),
    })?)
}

fn describe_block<'a>(analysis: &'a Analysis, block: Block<'a>, shows_code: bool) -> JsonBlock<'a> {
    let (span, positions) = (analysis.span_of(block), block.instructions());
    let code = analysis.instructions[positions.clone()].iter().map(|&(text, _)| text);
    JsonBlock {
        id: block.index(),
        label: block.label(),
        line: span.map(|span| analysis.line_of(span)),
        start: span.map(|span| span.start),
        end: span.map(|span| span.end),
        first_instruction: positions.start,
        instructions: positions.len(),
        successors: block.successors().map(|edge| edge.to.index()).collect(),
        exit: block.is_exit(),
        reachable: block.is_reachable(),
        dominator: block.immediate_dominator().map(Block::index),
        r#loop: block.innermost_loop().map(Loop::index),
        peak_pressure: peaks(analysis, positions),
        code: shows_code.then(|| code.collect()),
    }
}

fn describe_loop(analysis: &Analysis, it: Loop<'_>) -> JsonLoop {
    JsonLoop {
        id: it.index(),
        header: it.header().index(),
        parent: it.parent().map(Loop::index),
        depth: it.depth(),
        reducible: it.is_reducible(),
        blocks: Vec::new(),
        instructions: analysis.size_of(it),
    }
}

fn peaks(analysis: &Analysis, positions: Range<usize>) -> Option<BTreeMap<RegisterClass, u32>> {
    Some(analysis.liveness.as_ref()?.peaks(positions).collect())
}
