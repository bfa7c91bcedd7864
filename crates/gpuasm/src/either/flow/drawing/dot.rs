//! Writes graphs in Graphviz's language.

use std::io::{self, Write};

use super::captions::{Captions, Role, one_line};
use super::{Drawing, written};
use crate::flow::{CallGraph, EdgeKind};
use crate::put;
use crate::text::{Put, demangle, spill, without_signature};

const NODES: &str = "  node [shape=box fontname=monospace fontsize=10];\n";

impl Drawing<'_> {
    /// The graph in Graphviz's language, with a cluster for each loop.
    pub fn dot(&self) -> String {
        written(|out| self.write_dot(out))
    }

    /// Writes [`dot`](Self::dot) piece by piece.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_dot(&self, out: &mut dyn Write) -> io::Result<()> {
        let (dot, mut caption) = (&mut String::with_capacity(256), Captions::with_capacity(1));
        put!(dot, "digraph \"", Escaped(&one_line(self.function.name())), "\" {\n", NODES);
        let mut depth = 0;
        for block in self.flow.order() {
            let outer = block.loop_depth() - usize::from(block.headed_loop().is_some());
            (outer..depth).for_each(|_| put!(dot, "  }\n"));
            depth = block.loop_depth();
            if let Some(it) = block.headed_loop() {
                put!(
                    dot,
                    "  subgraph cluster_",
                    it,
                    " { label=\"loop ",
                    it,
                    "\"; color=darkorange;\n"
                );
            }
            caption.clear();
            caption.add(self, block);
            put!(dot, "  ", block, " [label=\"");
            caption.lines().for_each(|(role, line)| match role {
                Role::Facts => put!(dot, line, "\\l"),
                Role::Name | Role::Code => put!(dot, Escaped(line), "\\l"),
            });
            put!(dot, if block.is_reachable() { "\"];\n" } else { "\" style=dashed];\n" });
            spill(dot, out)?;
        }
        (0..depth).for_each(|_| put!(dot, "  }\n"));
        for edge in self.flow.edges() {
            let colour = match edge.kind {
                _ if edge.is_back() => " [color=darkorange]",
                EdgeKind::Taken => " [color=blue]",
                EdgeKind::Indirect => " [color=purple]",
                EdgeKind::Next | EdgeKind::Jump => "",
            };
            put!(dot, "  ", edge.from, " -> ", edge.to, colour, ";\n");
            spill(dot, out)?;
        }
        put!(dot, "}\n");
        out.write_all(dot.as_bytes())
    }
}

impl CallGraph<'_> {
    /// The calls that the chosen functions make, in Graphviz's language.
    pub fn dot(&self, callers: &[usize]) -> String {
        let (mut dot, mut names) =
            (format!("digraph calls {{\n  rankdir=LR;\n{NODES}"), Vec::new());
        let mut is_named = vec![false; self.functions().len()];
        for &caller in callers {
            let (callees, external) = (self.callees(caller), self.external_callees(caller));
            for callee in callees.iter().map(|&it| self.name(it)).chain(external.iter().copied()) {
                put!(
                    &mut dot,
                    "  \"",
                    Escaped(self.name(caller)),
                    "\" -> \"",
                    Escaped(callee),
                    "\";\n"
                );
            }
            callees.into_iter().chain([caller]).for_each(|it| is_named[it] = true);
            names.extend(external);
        }
        names.extend(self.functions().filter(|&it| is_named[it]).map(|it| self.name(it)));
        names.sort_unstable();
        names.dedup();
        for name in names {
            let readable = demangle(name);
            let label = one_line(readable.as_deref().map_or(name, without_signature));
            put!(&mut dot, "  \"", Escaped(name), "\" [label=\"", Escaped(&label), "\"];\n");
        }
        dot + "}\n"
    }
}

struct Escaped<'t>(&'t str);

impl Put for Escaped<'_> {
    fn put(&self, dot: &mut String) {
        self.0.chars().for_each(|c| match c {
            '"' | '\\' => put!(dot, '\\', c),
            '&' => put!(dot, "&amp;"),
            _ if c.is_control() => dot.push(' '),
            _ => dot.push(c),
        });
    }
}
