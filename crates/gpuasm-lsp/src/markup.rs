//! Hover text as Markdown or plain text. What comes from the file stays inside a code block.

use gen_lsp_types::{MarkupContent, MarkupKind};
use gpuasm::editor::Paragraph;

pub fn render(paragraphs: &[Paragraph], is_markdown: bool) -> MarkupContent {
    let render = |paragraph: &Paragraph| match paragraph {
        Paragraph::Prose(text) if is_markdown => prose(text),
        Paragraph::Code(text) if is_markdown => fenced(text),
        Paragraph::Prose(text) | Paragraph::Code(text) => text.clone(),
    };
    let kind = if is_markdown { MarkupKind::Markdown } else { MarkupKind::PlainText };
    MarkupContent { kind, value: paragraphs.iter().map(render).collect::<Vec<_>>().join("\n\n") }
}

/// Keeps a formula such as `a*b<c` from being read as emphasis or a tag.
fn prose(text: &str) -> String {
    let (mut escaped, mut is_code) = (String::new(), false);
    for c in text.chars() {
        is_code ^= c == '`';
        escaped.extend((!is_code && matches!(c, '*' | '<')).then_some('\\').into_iter().chain([c]));
    }
    escaped
}

/// The fence is longer than any run of backticks inside, so nothing there can close it.
fn fenced(text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or_default();
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}text\n{text}\n{fence}")
}
