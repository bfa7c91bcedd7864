//! A syntax tree with box-drawing lines.

use std::fmt::Write as _;
use std::io::{self, Write};

use gpuasm::text::{Field, SyntaxNode, Tree};

use super::{Ink, Palette, printable, shortened};

const EXCERPT_BYTES: usize = 60;
const FIELD_BYTES: usize = 120;

/// The nodes whose children the compact form leaves out, since its excerpt shows them.
const STATEMENTS: [&str; 4] = ["instruction", "declaration", "call_prototype", "directive"];

pub struct TreePrinter<'o, W> {
    out: &'o mut W,
    palette: Palette,
    is_compact: bool,
    /// The lines that run down from the current node's ancestors.
    indent: String,
    line: String,
}

impl<'o, W: Write> TreePrinter<'o, W> {
    pub fn new(out: &'o mut W, palette: Palette, is_compact: bool) -> Self {
        Self { out, palette, is_compact, indent: String::new(), line: String::new() }
    }

    pub fn print<N: SyntaxNode>(&mut self, tree: Tree<N>) -> io::Result<()> {
        self.node(tree.root, tree.depth, ["", ""])
    }

    /// Prints `node` after `branch`, and its children after `trunk`.
    fn node<N: SyntaxNode>(
        &mut self,
        node: N,
        depth: usize,
        [branch, trunk]: [&str; 2],
    ) -> io::Result<()> {
        let kind = node.kind();
        self.describe(node, kind, branch);
        self.out.write_all(self.line.as_bytes())?;
        if depth == 0 || (self.is_compact && STATEMENTS.contains(&kind)) {
            return Ok(());
        }
        let outer = self.indent.len();
        self.indent.push_str(trunk);
        // Each child waits for the next, which shows that it isn't the last.
        let (mut waiting, mut result) = (None, Ok(()));
        node.children(&mut |child| {
            if let (Some(child), Ok(())) = (waiting.replace(child), &result) {
                result = self.node(child, depth - 1, ["├─ ", "│  "]);
            }
        });
        result?;
        if let Some(last) = waiting {
            self.node(last, depth - 1, ["└─ ", "   "])?;
        }
        self.indent.truncate(outer);
        Ok(())
    }

    fn describe(&mut self, node: impl SyntaxNode, kind: &str, branch: &str) {
        let (palette, line) = (self.palette, &mut self.line);
        line.clear();
        paint(line, palette.faint, |line| line.extend([&self.indent, branch]));
        paint(line, if kind == "error" { palette.error } else { palette.kind }, |line| {
            line.push_str(kind)
        });
        if !self.is_compact {
            node.fields(&mut |name, value| {
                line.push(' ');
                line.push_str(name);
                if !matches!(value, Field::Flag) {
                    line.push('=');
                    paint(
                        line,
                        if name == "name" { palette.name } else { palette.value },
                        |line| push_field(line, value),
                    );
                }
            });
        }
        let (source, span) = (node.source(), node.span());
        paint(line, palette.faint, |line| {
            let (position, mut digits) = (source.position(span.start), itoa::Buffer::new());
            line.extend([" @", digits.format(position.line), ":"]);
            line.push_str(digits.format(position.column));
        });
        if kind != "module" {
            line.push_str("  ");
            let ink = if self.is_compact { Ink::default() } else { palette.faint };
            paint(line, ink, |line| push_excerpt(line, &source.text()[span]));
        }
        line.push('\n');
    }
}

#[inline]
fn paint(line: &mut String, Ink(style): Ink, write: impl FnOnce(&mut String)) {
    if style.is_plain() {
        return write(line);
    }
    let _ = write!(line, "{style}");
    write(line);
    let _ = write!(line, "{style:#}");
}

fn push_field(line: &mut String, value: Field) {
    let start = line.len();
    match value {
        Field::Word(word) => line.push_str(word),
        Field::Integer(number) => line.push_str(itoa::Buffer::new().format(number)),
        _ => _ = write!(line, "{value}"),
    }
    if line.len() - start > FIELD_BYTES
        || !line.as_bytes()[start..].iter().all(u8::is_ascii_graphic)
    {
        let written = line.split_off(start);
        line.push_str(&printable(&shortened(&written, FIELD_BYTES)));
    }
}

/// The start of `text`, on one line and with single spaces.
fn push_excerpt(line: &mut String, text: &str) {
    if text.len() <= EXCERPT_BYTES && text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return line.push_str(text);
    }
    // The bound keeps a node that starts with one huge word from being read whole.
    let start = &text[..text.floor_char_boundary(EXCERPT_BYTES * 16)];
    let mut room = EXCERPT_BYTES;
    for word in start.split_ascii_whitespace() {
        if room < EXCERPT_BYTES {
            line.push(' ');
        }
        line.push_str(&printable(&word[..word.floor_char_boundary(room)]));
        if word.len() > room {
            return line.push('…');
        }
        room = (room - word.len()).saturating_sub(1);
    }
    if start.len() < text.len() {
        line.push('…');
    }
}
