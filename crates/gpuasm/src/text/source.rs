use std::borrow::Cow;
use std::fmt;
use std::sync::{Arc, OnceLock};

use super::lines::{LineIndex, Locator};
use super::{Position, Span};

/// The text of one file. Clones share it, and its line index is built on first use.
///
/// ```
/// use gpuasm::text::Source;
///
/// let source = Source::from("// é\nret;");
/// assert_eq!(source.position(6).to_string(), "2:1");
/// ```
#[derive(Clone)]
pub struct Source {
    shared: Arc<Shared>,
    name: Option<Arc<str>>,
}

struct Shared {
    text: Text,
    lines: OnceLock<LineIndex>,
}

enum Buffer {
    Text(String),
    Bytes(Box<dyn AsRef<[u8]> + Send + Sync>),
}

type Decoded<'b> = Cow<'b, str>;

self_cell::self_cell! {
    struct Text {
        owner: Buffer,
        #[covariant]
        dependent: Decoded,
    }
}

impl Source {
    /// Reads bytes as UTF-8, or as their byte-order mark says. Bytes that are not valid become
    /// U+FFFD, which is harmless in comments and strings. Valid UTF-8 is not copied.
    pub fn decode(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Self {
        Self::new(Buffer::Bytes(Box::new(bytes)))
    }

    fn new(buffer: Buffer) -> Self {
        let text = Text::new(buffer, |buffer| match buffer {
            Buffer::Text(text) => Cow::Borrowed(text.as_str()),
            Buffer::Bytes(bytes) => encoding_rs::UTF_8.decode((**bytes).as_ref()).0,
        });
        Self { shared: Arc::new(Shared { text, lines: OnceLock::new() }), name: None }
    }

    /// Gives the source the name that messages show for it, usually its path.
    #[must_use]
    pub fn named(self, name: &str) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// Another text under the same name.
    pub(crate) fn rewritten(&self, text: String) -> Self {
        Self { name: self.name.clone(), ..text.into() }
    }

    /// The name from [`named`](Self::named).
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The whole text.
    #[inline]
    pub fn text(&self) -> &str {
        self.shared.text.borrow_dependent()
    }

    /// The line and column of a byte offset, in constant time.
    pub fn position(&self, offset: u32) -> Position {
        self.lines().position(self.text(), offset)
    }

    /// A quicker way to the positions of many offsets that come mostly in order.
    pub fn locator(&self) -> Locator<'_> {
        Locator::new(self.text(), self.lines())
    }

    /// The span of a line, counted from 1, without its line end.
    pub fn line(&self, line: u32) -> Option<Span> {
        self.lines().line(self.text(), line)
    }

    /// The number of characters before a byte offset, in constant time.
    pub fn characters_before(&self, offset: u32) -> u32 {
        self.lines().characters_before(self.text(), offset)
    }

    fn lines(&self) -> &LineIndex {
        self.shared.lines.get_or_init(|| LineIndex::new(self.text()))
    }
}

/// A statement's text with one space for each stretch of white space that has a tab or a line end.
pub(crate) fn on_one_line(text: &str) -> Cow<'_, str> {
    let (mut line, mut rest) = (String::new(), text);
    while let Some(at) = memchr::memchr3(b'\t', b'\n', b'\r', rest.as_bytes()) {
        line.reserve(rest.len());
        line.push_str(rest[..at].trim_ascii_end());
        rest = rest[at..].trim_ascii();
        line.extend((!rest.is_empty()).then_some(' '));
    }
    if rest.len() == text.len() { text.into() } else { (line + rest).into() }
}

impl From<String> for Source {
    fn from(text: String) -> Self {
        Self::new(Buffer::Text(text))
    }
}

impl From<&String> for Source {
    fn from(text: &String) -> Self {
        text.clone().into()
    }
}

impl From<&str> for Source {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Source")
            .field("name", &self.name)
            .field("bytes", &self.text().len())
            .finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_count_characters_on_long_lines() {
        let source = Source::from(format!("a\r\n{}x", "é".repeat(1000)));
        assert_eq!(source.position(2003), Position { line: 2, column: 1001 });
        assert_eq!(source.line(1), Some(Span::new(0, 1)));
        assert_eq!(source.line(3), None);
    }

    #[test]
    fn a_locator_agrees_with_the_index_in_any_order() {
        for source in ["ab\n\ncd\r\ne", "é\nab\n"].map(Source::from) {
            let (mut locator, end) = (source.locator(), source.text().len() as u32);
            for offset in (0..=end).chain((0..=end).rev()).chain((0..=end).step_by(4)) {
                assert_eq!(locator.position(offset), source.position(offset));
            }
        }
    }

    #[test]
    fn byte_order_marks_pick_the_encoding() {
        assert_eq!(Source::decode(b"\xEF\xBB\xBFret;".to_vec()).text(), "ret;");
        assert_eq!(Source::decode(b"\xFF\xFEr\0e\0t\0".to_vec()).text(), "ret");
        assert_eq!(Source::decode(b"// \xE9".to_vec()).text(), "// \u{FFFD}");
    }
}
