//! A text that takes edits, and turns offsets into the protocol's positions and back.
//!
//! The protocol's lines also end at a lone `\r`, and its columns count code units, so the
//! library's line index won't do.

use std::cell::OnceCell;

use gen_lsp_types::{Position, Range};
use gpuasm::text::Span;

/// What a column counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf16,
}

impl Encoding {
    pub fn width(self, c: char) -> usize {
        match self {
            Self::Utf8 => c.len_utf8(),
            Self::Utf16 => c.len_utf16(),
        }
    }
}

pub struct Buffer {
    text: String,
    encoding: Encoding,
    line_starts: Vec<u32>,
    /// The end of each character with more bytes than code units, and the surplus up to there.
    surplus: OnceCell<Vec<(u32, u32)>>,
}

impl Buffer {
    pub fn new(text: String, encoding: Encoding) -> Self {
        let line_starts = [0].into_iter().chain(line_starts(&text, 0..text.len())).collect();
        Self { text, encoding, line_starts, surplus: OnceCell::new() }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn encoding(&self) -> Encoding {
        self.encoding
    }

    /// Only the new text is scanned, so that thousands of changes in one message are quick.
    pub fn replace(&mut self, range: Range, new: &str) {
        let Span { start, end } = self.span(range);
        self.text.replace_range(start as usize..end as usize, new);
        let new_end = start + new.len() as u32;
        let first = self.line_starts.partition_point(|&line| line < start).max(1);
        let kept = self.line_starts.partition_point(|&line| line <= end);
        self.line_starts[kept..].iter_mut().for_each(|line| *line = *line - end + new_end);
        // The byte before may be a `\r` that gains or loses its `\n`.
        let changed = start.saturating_sub(1) as usize..new_end as usize;
        self.line_starts.splice(first..kept, line_starts(&self.text, changed));
        self.surplus.take();
    }

    /// A position past the end of its line or of the text means that end.
    pub fn offset(&self, position: Position) -> u32 {
        let Some(line) = self.line(position.line) else { return self.text.len() as u32 };
        let mut column = 0;
        let found = self.text[line.range()].char_indices().find(|&(_, c)| {
            column += self.encoding.width(c);
            column > position.character as usize
        });
        found.map_or(line.end, |(index, _)| line.start + index as u32)
    }

    pub fn span(&self, range: Range) -> Span {
        let (start, end) = (self.offset(range.start), self.offset(range.end));
        Span { start: start.min(end), end: start.max(end) }
    }

    pub fn position(&self, offset: u32) -> Position {
        let line = self.line_starts.partition_point(|&start| start <= offset) - 1;
        self.position_from(line as u32, offset)
    }

    /// The position of an offset on `line` or after it. A walk through the text needs no search.
    pub fn position_from(&self, line: u32, offset: u32) -> Position {
        let later = &self.line_starts[line as usize + 1..];
        let line = line + later.iter().take_while(|&&start| start <= offset).count() as u32;
        let start = self.line_starts[line as usize];
        Position { line, character: self.units_before(offset) - self.units_before(start) }
    }

    /// Takes from `span` the part on `line`, where it starts, and gives that part's columns.
    pub fn take_line(&self, line: u32, span: &mut Span) -> u32 {
        let end = self.line(line).map_or(span.end, |line| line.end.clamp(span.start, span.end));
        let columns = self.units_before(end) - self.units_before(span.start);
        let next = self.line_starts.get(line as usize + 1);
        span.start = next.map_or(span.end, |&next| next.min(span.end));
        columns
    }

    pub fn range(&self, span: Span) -> Range {
        Range { start: self.position(span.start), end: self.position(span.end) }
    }

    /// A line without its end.
    fn line(&self, line: u32) -> Option<Span> {
        let start = *self.line_starts.get(line as usize)? as usize;
        let next =
            self.line_starts.get(line as usize + 1).map_or(self.text.len(), |&it| it as usize);
        Some(Span::new(start, start + self.text[start..next].trim_end_matches(['\r', '\n']).len()))
    }

    fn units_before(&self, offset: u32) -> u32 {
        let surplus = self.surplus.get_or_init(|| self.find_surplus());
        let before = &surplus[..surplus.partition_point(|&(end, _)| end <= offset)];
        offset - before.last().map_or(0, |&(_, total)| total)
    }

    fn find_surplus(&self) -> Vec<(u32, u32)> {
        const CHUNK: usize = 1024;
        let (mut found, mut total, mut start) = (Vec::new(), 0, 0);
        while self.encoding == Encoding::Utf16 && start < self.text.len() {
            let chunk = &self.text[start..self.text.ceil_char_boundary(start + CHUNK)];
            // Nearly every chunk is ASCII, which is far quicker to tell than to decode.
            if !chunk.is_ascii() {
                for (index, c) in chunk.char_indices().filter(|(_, c)| !c.is_ascii()) {
                    total += (c.len_utf8() - c.len_utf16()) as u32;
                    found.push(((start + index + c.len_utf8()) as u32, total));
                }
            }
            start += chunk.len();
        }
        found
    }
}

/// The starts of the lines after the line ends in `within`.
fn line_starts(text: &str, within: std::ops::Range<usize>) -> impl Iterator<Item = u32> {
    let (bytes, base) = (text.as_bytes(), within.start);
    let ends = memchr::memchr2_iter(b'\n', b'\r', &bytes[within]).map(move |at| base + at);
    ends.filter(|&at| !bytes[at..].starts_with(b"\r\n")).map(|at| at as u32 + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_small_edit_keeps_the_index_true() {
        let text = "a\r\né😀\r\rb\n\nc\r";
        let places =
            || (0..8).flat_map(|line| (0..5).map(move |character| Position { line, character }));
        for (start, end) in places().flat_map(|start| places().map(move |end| (start, end))) {
            for new in ["", "\n", "\r", "\nß\r"] {
                let mut buffer = Buffer::new(text.to_owned(), Encoding::Utf16);
                buffer.replace(Range { start, end }, new);
                let fresh = Buffer::new(buffer.text.clone(), Encoding::Utf16);
                assert_eq!(buffer.line_starts, fresh.line_starts, "{:?}", buffer.text);
            }
        }
    }

    #[test]
    fn columns_count_code_units() {
        for (encoding, character) in [(Encoding::Utf16, 2100), (Encoding::Utf8, 4200)] {
            let buffer = Buffer::new(format!("ü\n{}x", "é😀".repeat(700)), encoding);
            let position = Position { line: 1, character };
            assert_eq!((buffer.position(4203), buffer.offset(position)), (position, 4203));
        }
    }
}
