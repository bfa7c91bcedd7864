//! Which function calls which.

use std::io::Write;

use anyhow::{Result, ensure};
use gpuasm::flow::CallGraph;
use gpuasm::text::spill;
use gpuasm::{Module, put};

use super::Format;
use crate::input::Selection;
use crate::output::Output;
use crate::render::{JsonArray, Markup, Palette, Quoted, printable, short_name};

/// How much the names in the calls shown may take beyond the module's own size. Calls through
/// pointers may lead from every function to every other.
const MAX_EXTRA_BYTES: usize = 128 << 20;

/// Prints the chosen functions and all that they may come to call.
pub fn print(
    module: &Module,
    selection: &Selection,
    format: Format,
    out: &mut Output,
) -> Result<()> {
    let graph = module.call_graph();
    let shown = reached(&graph, selection, module.span().len() + MAX_EXTRA_BYTES)?;
    let (mut text, mut names) = (String::new(), vec![None; graph.functions().len()]);
    for (index, &caller) in shown.iter().enumerate() {
        match format {
            Format::Human => push_lines(&graph, caller, &mut names, out.palette, &mut text),
            Format::Json => {
                text.extend((index > 0).then_some(','));
                push_json(&graph, caller, &mut text);
            }
            Format::Dot | Format::Svg => return Ok(out.write_all(graph.dot(&shown).as_bytes())?),
        }
        spill(&mut text, out)?;
    }
    Ok(out.write_all(text.as_bytes())?)
}

fn reached(graph: &CallGraph, selection: &Selection, limit: usize) -> Result<Vec<usize>> {
    /// What a call takes besides its names.
    const LINE_BYTES: usize = 16;
    let mut is_shown: Vec<_> =
        graph.functions().map(|it| selection.includes(graph.name(it))).collect();
    let mut shown: Vec<_> = graph.functions().filter(|&index| is_shown[index]).collect();
    let (mut next, mut bytes) = (0, 0);
    while let Some(&caller) = shown.get(next) {
        for callee in graph.callees(caller) {
            bytes += LINE_BYTES + graph.name(caller).len() + graph.name(callee).len();
            shown.extend((!std::mem::replace(&mut is_shown[callee], true)).then_some(callee));
        }
        ensure!(
            bytes <= limit,
            "the calls would take over {} MiB to list, which is the limit; pick fewer functions with `--function`",
            limit >> 20
        );
        next += 1;
    }
    Ok(shown)
}

fn push_json(graph: &CallGraph, caller: usize, text: &mut String) {
    let (callees, external) = (graph.callees(caller), graph.external_callees(caller));
    put!(
        text,
        r#"{"name":"#,
        Quoted(graph.name(caller)),
        r#","kind":""#,
        graph.kind(caller).name()
    );
    put!(text, r#"","callees":"#, JsonArray(callees.iter().map(|&it| Quoted(graph.name(it)))));
    put!(text, r#","external_callees":"#, JsonArray(external.iter().map(|it| Quoted(it))));
    put!(text, r#","indirect_calls":"#, graph.has_indirect_calls(caller));
    put!(text, r#","recursive":"#, graph.is_recursive(caller), '}');
}

/// `names` keeps the short name of each function, once it is known.
fn push_lines(
    graph: &CallGraph,
    caller: usize,
    names: &mut [Option<String>],
    palette: Palette,
    text: &mut String,
) {
    let recursion = if graph.is_recursive(caller) { ", recursive" } else { "" };
    let facts = [": ", graph.kind(caller).name(), recursion].concat();
    let name = names[caller].get_or_insert_with(|| short_name(graph.name(caller)));
    *text += &Markup::Terminal(palette).heading(2, name, &facts);
    for callee in graph.callees(caller) {
        let name = names[callee].get_or_insert_with(|| short_name(graph.name(callee)));
        put!(text, "  calls ", *printable(name), '\n');
    }
    for name in graph.external_callees(caller) {
        put!(text, "  calls ", *printable(&short_name(name)), " (external)\n");
    }
    if graph.has_indirect_calls(caller) {
        put!(text, "  calls through a pointer\n");
    }
}
