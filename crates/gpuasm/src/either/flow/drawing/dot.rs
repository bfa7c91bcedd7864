//! Writes graphs in Graphviz's language.

use std::fmt::{self, Write};

use super::{Drawing, one_line};
use crate::flow::{CallGraph, EdgeKind};
use crate::text::{demangle, without_signature};

const NODES: &str = "  node [shape=box fontname=monospace fontsize=10];";

impl Drawing<'_> {
    /// The graph in Graphviz's language, with a cluster for each loop.
    pub fn dot(&self) -> String {
        fmt::from_fn(|f| self.write_dot(f)).to_string()
    }

    fn write_dot(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "digraph \"{}\" {{\n{NODES}", escaped(&one_line(self.function.name())))?;
        let mut depth = 0;
        for block in self.flow.order() {
            let outer = block.loop_depth() - usize::from(block.headed_loop().is_some());
            (outer..depth).try_for_each(|_| f.write_str("  }\n"))?;
            depth = block.loop_depth();
            if let Some(it) = block.headed_loop() {
                writeln!(f, "  subgraph cluster_{it} {{ label=\"loop {it}\"; color=darkorange;")?;
            }
            let caption = self.caption(block);
            write!(f, "  {block} [label=\"")?;
            for line in [&caption.title].into_iter().chain(&caption.lines).chain(&caption.code) {
                write!(f, "{}\\l", escaped(line))?;
            }
            writeln!(f, "\"{}];", if block.is_reachable() { "" } else { " style=dashed" })?;
        }
        (0..depth).try_for_each(|_| f.write_str("  }\n"))?;
        for edge in self.flow.edges() {
            let colour = match edge.kind {
                _ if edge.is_back() => " [color=darkorange]",
                EdgeKind::Taken => " [color=blue]",
                EdgeKind::Indirect => " [color=purple]",
                EdgeKind::Next | EdgeKind::Jump => "",
            };
            writeln!(f, "  {} -> {}{colour};", edge.from, edge.to)?;
        }
        f.write_str("}\n")
    }
}

impl CallGraph<'_> {
    /// The calls that the chosen functions make, in Graphviz's language.
    pub fn dot(&self, callers: &[usize]) -> String {
        fmt::from_fn(|f| self.write_dot(f, callers)).to_string()
    }

    fn write_dot(&self, f: &mut fmt::Formatter<'_>, callers: &[usize]) -> fmt::Result {
        writeln!(f, "digraph calls {{\n  rankdir=LR;\n{NODES}")?;
        let mut names = Vec::new();
        for &caller in callers {
            let name = self.functions()[caller].name();
            let defined = self.callees(caller).into_iter().map(|it| self.functions()[it].name());
            names.push(name);
            for callee in defined.chain(self.external_callees(caller).iter().copied()) {
                names.push(callee);
                writeln!(f, "  \"{}\" -> \"{}\";", escaped(name), escaped(callee))?;
            }
        }
        names.sort_unstable();
        names.dedup();
        for name in names {
            let readable = demangle(name);
            let label = one_line(readable.as_deref().map_or(name, without_signature));
            writeln!(f, "  \"{}\" [label=\"{}\"];", escaped(name), escaped(&label))?;
        }
        f.write_str("}\n")
    }
}

fn escaped(text: &str) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        text.chars().try_for_each(|c| match c {
            '"' | '\\' => write!(f, "\\{c}"),
            '&' => f.write_str("&amp;"),
            _ if c.is_control() => f.write_char(' '),
            _ => f.write_char(c),
        })
    })
}
