//! A syntax tree as JSON. It has the form that the library's nodes serialise to, and serde would
//! take three times as long to write it.

use std::io;

use gpuasm::put;
use gpuasm::summary::Isa;
use gpuasm::text::{Field, Locator, Position, Source, Span, SyntaxNode, spill};

use crate::output::Output;
use crate::render::{JsonList, Quoted, push_json};

pub struct JsonPrinter<'p> {
    out: &'p mut Output,
    path: &'p str,
    locator: Locator<'p>,
    text: String,
    /// The first failure to write, after which nothing more is visited.
    result: io::Result<()>,
}

impl<'p> JsonPrinter<'p> {
    pub fn new(out: &'p mut Output, source: &'p Source) -> Self {
        let (path, locator) = (source.name().unwrap_or_default(), source.locator());
        Self { out, path, locator, text: String::new(), result: Ok(()) }
    }

    /// Adds a module with these `nodes` to the `list`.
    pub fn print(
        mut self,
        list: &mut JsonList,
        isa: Isa,
        nodes: &[impl SyntaxNode],
        depth: usize,
    ) -> io::Result<()> {
        list.start_item(&mut self.text);
        put!(&mut self.text, r#"{"path":"#, Quoted(self.path), r#","isa":"#);
        push_json(&mut self.text, &isa);
        for (index, node) in nodes.iter().enumerate() {
            self.text.push_str(if index == 0 { r#","nodes":["# } else { "," });
            self.node(node, depth);
        }
        self.text.push_str("]}");
        self.result?;
        self.out.drain(&mut self.text)
    }

    fn node(&mut self, node: &impl SyntaxNode, depth: usize) {
        if self.result.is_err() {
            return;
        }
        let text = &mut self.text;
        put!(text, r#"{"kind":""#, node.kind(), '"');
        node.fields(
            #[inline(always)]
            |name, value| {
                put!(text, ",\"", name, "\":");
                match value {
                    Field::Flag => put!(text, "true"),
                    Field::Word(word) => put!(text, Quoted(word)),
                    _ => push_field(text, &value),
                }
            },
        );
        let Span { start, end } = node.span();
        let Position { line, column } = self.locator.position(start);
        put!(text, r#","start":"#, start, r#","end":"#, end);
        put!(text, r#","line":"#, line, r#","column":"#, column);
        if let Err(error) = spill(text, self.out) {
            self.result = Err(error);
        }
        let mut has_children = false;
        if depth > 0 {
            node.children(|child| {
                match std::mem::replace(&mut has_children, true) {
                    true => self.text.push(','),
                    false => self.text.push_str(r#","children":["#),
                }
                self.node(&child, depth - 1);
            });
        }
        if has_children { self.text.push_str("]}") } else { self.text.push('}') }
    }
}

#[inline(never)]
fn push_field(text: &mut String, value: &Field) {
    match *value {
        Field::Integer(number) if let Ok(number) = u32::try_from(number) => put!(text, number),
        _ => push_json(text, value),
    }
}
