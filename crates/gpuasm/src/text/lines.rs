use super::{Position, Span};

/// Bytes between two stored counts. It bounds the work for one position.
const BLOCK: usize = 128;

/// Turns offsets into lines and columns in constant time.
pub(super) struct LineIndex {
    starts: Vec<u32>,
    /// The number of lines that start before each block.
    lines: Vec<u32>,
    /// The number of characters before each block. Empty for ASCII, where bytes are characters.
    characters: Vec<u32>,
}

impl LineIndex {
    pub(super) fn new(text: &str) -> Self {
        let bytes = text.as_bytes();
        let mut starts = vec![0];
        starts.extend(memchr::memchr_iter(b'\n', bytes).map(|at| at as u32 + 1));
        let mut lines = Vec::with_capacity(bytes.len() / BLOCK + 1);
        for (line, &start) in starts.iter().enumerate() {
            lines.resize(start as usize / BLOCK + 1, line as u32);
        }
        lines.resize(bytes.len() / BLOCK + 1, starts.len() as u32);
        let mut characters = Vec::new();
        if !text.is_ascii() {
            let mut total = 0;
            characters.push(0);
            characters.extend(bytes.chunks(BLOCK).map(|block| {
                total += count_characters(block);
                total
            }));
        }
        Self { starts, lines, characters }
    }

    pub(super) fn position(&self, text: &str, offset: u32) -> Position {
        let before = self.lines[(offset as usize).min(text.len()) / BLOCK] as usize;
        let line =
            before + self.starts[before..].iter().take_while(|&&start| start <= offset).count();
        let line_start = self.characters_before(text, self.starts[line - 1]);
        Position {
            line: line as u32,
            column: self.characters_before(text, offset) - line_start + 1,
        }
    }

    /// The offsets of a line, with its line end, if each of its bytes is a character.
    #[inline]
    pub(super) fn plain_line(&self, line: u32) -> Option<Span> {
        let start = *self.starts.get(line as usize - 1).filter(|_| self.characters.is_empty())?;
        Some(Span { start, end: *self.starts.get(line as usize)? })
    }

    pub(super) fn line(&self, text: &str, line: u32) -> Option<Span> {
        let start = *self.starts.get((line as usize).checked_sub(1)?)? as usize;
        let end = self.starts.get(line as usize).map_or(text.len(), |&next| next as usize - 1);
        Some(Span::new(start, start + text[start..end].trim_end_matches('\r').len()))
    }

    pub(super) fn characters_before(&self, text: &str, offset: u32) -> u32 {
        let offset = (offset as usize).min(text.len());
        let block = offset / BLOCK;
        match self.characters.get(block) {
            Some(before) => before + count_characters(&text.as_bytes()[block * BLOCK..offset]),
            None => offset as u32,
        }
    }
}

/// Finds positions faster than [`Source::position`] where each lies near the one before.
///
/// [`Source::position`]: super::Source::position
pub struct Locator<'s> {
    text: &'s str,
    index: &'s LineIndex,
    line: u32,
    /// The offsets of `line`, or none if its columns have to be counted.
    span: Span,
}

impl<'s> Locator<'s> {
    pub(super) fn new(text: &'s str, index: &'s LineIndex) -> Self {
        Self { text, index, line: 0, span: Span::default() }
    }

    /// The line and column of a byte offset.
    #[inline]
    pub fn position(&mut self, offset: u32) -> Position {
        if !self.span.contains(offset) {
            match self.index.plain_line(self.line + 1) {
                Some(next) if next.contains(offset) => {
                    (self.line, self.span) = (self.line + 1, next)
                }
                _ => return self.jump(offset),
            }
        }
        Position { line: self.line, column: offset - self.span.start + 1 }
    }

    fn jump(&mut self, offset: u32) -> Position {
        let position = self.index.position(self.text, offset);
        self.line = position.line;
        self.span = self.index.plain_line(position.line).unwrap_or_default();
        position
    }
}

fn count_characters(bytes: &[u8]) -> u32 {
    bytes.iter().filter(|&&byte| byte & 0xC0 != 0x80).count() as u32
}
