//! Which function calls which.

use anyhow::Result;
use gpuasm::Module;
use gpuasm::flow::CallGraph;
use gpuasm::summary::FunctionKind;
use serde::Serialize;

use super::Format;
use crate::input::Selection;
use crate::render::{Markup, Palette, printable, short_name};

#[derive(Serialize)]
struct Caller<'g> {
    name: &'g str,
    kind: FunctionKind,
    callees: Vec<&'g str>,
    external_callees: &'g [&'g str],
    indirect_calls: bool,
    recursive: bool,
}

/// The pieces of output for the chosen functions and all that they may come to call.
pub fn describe(
    module: &Module,
    selection: &Selection,
    format: Format,
    palette: Palette,
) -> Result<Vec<String>> {
    let graph = module.call_graph();
    let shown = reached(&graph, selection);
    let callers = shown.iter().map(|&index| Caller::new(&graph, index));
    Ok(match format {
        Format::Json => callers.map(|it| serde_json::to_string(&it)).collect::<Result<_, _>>()?,
        Format::Human => callers.map(|it| it.lines(palette)).collect(),
        _ if shown.is_empty() => Vec::new(),
        _ => vec![graph.dot(&shown)],
    })
}

fn reached(graph: &CallGraph, selection: &Selection) -> Vec<usize> {
    let mut is_shown: Vec<_> =
        graph.functions().iter().map(|it| selection.includes(it.name())).collect();
    let mut shown: Vec<_> = (0..is_shown.len()).filter(|&index| is_shown[index]).collect();
    let mut next = 0;
    while let Some(&caller) = shown.get(next) {
        let callees = graph.callees(caller).into_iter();
        shown.extend(callees.filter(|&callee| !std::mem::replace(&mut is_shown[callee], true)));
        next += 1;
    }
    shown
}

impl<'g> Caller<'g> {
    fn new(graph: &'g CallGraph, index: usize) -> Self {
        let functions = graph.functions();
        Self {
            name: functions[index].name(),
            kind: functions[index].kind(),
            callees: graph.callees(index).into_iter().map(|it| functions[it].name()).collect(),
            external_callees: graph.external_callees(index),
            indirect_calls: graph.has_indirect_calls(index),
            recursive: graph.is_recursive(index),
        }
    }

    fn lines(&self, palette: Palette) -> String {
        let facts = format!(": {}{}", self.kind, if self.recursive { ", recursive" } else { "" });
        let mut text = Markup::Terminal(palette).heading(2, &short_name(self.name), &facts);
        let defined = self.callees.iter().map(|name| (name, ""));
        for (name, note) in
            defined.chain(self.external_callees.iter().map(|it| (it, " (external)")))
        {
            text.extend(["  calls ", &printable(&short_name(name)), note, "\n"]);
        }
        text + if self.indirect_calls { "  calls through a pointer\n" } else { "" }
    }
}
