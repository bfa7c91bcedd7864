use super::Painter;
use crate::summary::Isa;
use crate::text::{Span, TokenClass};

/// Light and dark colours for what [`html`] and [`Painter::html`] write, inside an element of the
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
    Painter::html().paint(&mut html, text, Span::new(0, text.len()), &super::tokens(text, isa));
    html + "</code></pre>"
}

impl Painter {
    /// Puts each token that has a colour in a `<span>`, whose class is the name of the token's.
    pub fn html() -> Self {
        let tags = |class: TokenClass| {
            let start = format!(r#"<span class="{}">"#, class.name());
            (class != TokenClass::Punctuation).then(|| [start, "</span>".to_owned()])
        };
        Self::new(tags, push_escaped)
    }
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
