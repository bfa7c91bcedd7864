use crate::summary::Isa;
use crate::text::{Span, Token, TokenClass};

/// Light and dark colours for what [`html`] and [`push_html`] write, inside an element of the
/// class `gpuasm`. They follow the page's `color-scheme`.
pub const STYLE_SHEET: &str = include_str!("style.css");

/// The text as a `<pre class="gpuasm">` element.
///
/// ```
/// let html = gpuasm::highlight::html("ret; // a < b", gpuasm::summary::Isa::Ptx);
/// assert!(html.contains(r#"<span class="opcode">ret</span>; "#));
/// assert!(html.contains("// a &lt; b"));
/// ```
pub fn html(text: &str, isa: Isa) -> String {
    // A parser drops a line end that opens a `<pre>`, but not one inside `<code>`.
    let mut html = String::from(r#"<pre class="gpuasm"><code>"#);
    push_html(&mut html, text, Span::new(0, text.len()), &super::tokens(text, isa));
    html + "</code></pre>"
}

/// Adds a part of `text` to `html`, with a `<span>` for each of `tokens` that has a colour. The
/// span's class is the name of the token's. A token that runs out of the part is cut to it.
pub fn push_html(html: &mut String, text: &str, part: Span, tokens: &[Token]) {
    let mut at = part.start;
    for token in tokens.iter().filter(|token| token.class != TokenClass::Punctuation) {
        let (start, end) = (token.span.start.max(at), token.span.end.min(part.end));
        if start < end {
            push_escaped(html, &text[Span { start: at, end: start }]);
            html.push_str("<span class=\"");
            html.push_str(token.class.name());
            html.push_str("\">");
            push_escaped(html, &text[Span { start, end }]);
            html.push_str("</span>");
            at = end;
        }
    }
    push_escaped(html, &text[Span { start: at, end: part.end }]);
}

/// Adds `text` to `html` so that it stays text, in an element or in a quoted attribute.
#[inline]
pub fn push_escaped(html: &mut String, mut text: &str) {
    while let Some(at) = text.bytes().position(|byte| matches!(byte, b'<' | b'>' | b'&' | b'"' | 0))
    {
        html.push_str(&text[..at]);
        html.push_str(match text.as_bytes()[at] {
            b'<' => "&lt;",
            b'>' => "&gt;",
            b'&' => "&amp;",
            b'"' => "&quot;",
            _ => "",
        });
        text = &text[at + 1..];
    }
    html.push_str(text);
}
