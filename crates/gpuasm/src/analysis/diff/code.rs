//! The form in which code is compared: lines, each a shape and the names that fill its holes.

use std::hash::{Hash, Hasher};
use std::ops::Range;

use hashbrown::HashMap;

// UTF-8 has none of these bytes, so no two series of tokens give the same shape.
const WORD_END: u8 = 0xFF;
const HOLE: u8 = 0xFE;
const VALUE: u8 = 0xFD;
const VALUE_END: u8 = 0xFC;

/// The lines of one function or variable. It is filled token by token, and used again.
#[derive(Clone, Default)]
pub(crate) struct Code<'m> {
    shapes: Vec<u8>,
    mentions: Vec<Mention>,
    pub(super) lines: Vec<CodeLine<'m>>,
    pub(super) names: Vec<LocalName>,
    ids: HashMap<u64, u32>,
    /// Where the shape and the mentions of the unfinished line start.
    line_start: (usize, usize),
}

#[derive(Clone)]
pub(super) struct CodeLine<'m> {
    shape: Range<usize>,
    mentions: Range<usize>,
    pub(super) text: &'m str,
    /// Where it starts in the source.
    pub(super) offset: u32,
    is_label: bool,
}

/// A name in a hole.
#[derive(Clone, Copy)]
pub(super) struct Mention {
    /// Its place in [`Code::names`].
    pub(super) name: u32,
    /// Whether the line gives a reusable register a new value, without reading the old one.
    pub(super) overwrites: bool,
}

/// A register, label or variable that another version of the code may call something else.
#[derive(Clone, Copy)]
pub(super) struct LocalName {
    pub(super) key: u64,
    /// Whether it has a meaning outside the code, and so stands only for the name with its key.
    pub(super) is_pinned: bool,
    mentions: u32,
}

impl<'m> Code<'m> {
    pub(super) fn clear(&mut self) {
        self.shapes.clear();
        self.mentions.clear();
        self.lines.clear();
        self.names.clear();
        // Clearing takes time in the capacity, which one huge function would leave high.
        self.ids.clear();
        self.ids.shrink_to(1 << 12);
        self.line_start = (0, 0);
    }

    /// Adds text that must stay as it is.
    #[inline]
    pub(crate) fn word(&mut self, word: &str) {
        self.shapes.extend_from_slice(word.as_bytes());
        self.shapes.push(WORD_END);
    }

    /// Adds an ASCII separator, bracket or operator.
    #[inline]
    pub(crate) fn punctuation(&mut self, byte: u8) {
        self.shapes.push(byte);
    }

    /// Adds a value that must stay as it is, however it is spelled. Different values of one type
    /// give different shapes.
    #[inline]
    pub(crate) fn value(&mut self, value: impl Hash) {
        self.shapes.push(VALUE);
        value.hash(&mut Appender(&mut self.shapes));
        self.shapes.push(VALUE_END);
    }

    /// Adds a name that may change. Equal keys are the same name.
    #[inline]
    pub(crate) fn name(&mut self, key: u64) {
        self.register(key, false);
    }

    /// Like [`name`](Self::name), for a register that holds one value after another.
    #[inline]
    pub(crate) fn register(&mut self, key: u64, overwrites: bool) {
        let name = *self.ids.entry(key).or_insert_with(|| {
            self.names.push(LocalName { key, is_pinned: false, mentions: 0 });
            self.names.len() as u32 - 1
        });
        self.names[name as usize].mentions += 1;
        self.mentions.push(Mention { name, overwrites });
        self.shapes.push(HOLE);
    }

    /// Makes a line of what was added since the last, to be shown as `text`.
    #[inline]
    pub(crate) fn end_line(&mut self, text: &'m str, offset: u32) {
        let end = (self.shapes.len(), self.mentions.len());
        let (shape, mentions) = std::mem::replace(&mut self.line_start, end);
        let (shape, mentions) = (shape..end.0, mentions..end.1);
        self.lines.push(CodeLine { shape, mentions, text, offset, is_label: false });
    }

    /// Adds the line that defines a label. It counts only if another line mentions the label, so
    /// those that debug information needs drop out.
    pub(crate) fn label(&mut self, key: u64, text: &'m str, offset: u32) {
        self.name(key);
        self.end_line(text, offset);
        self.lines.last_mut().expect("the line was just added").is_label = true;
    }

    /// Forbids renaming the names whose keys `is_pinned` picks.
    pub(crate) fn pin(&mut self, is_pinned: impl Fn(u64) -> bool) {
        self.names.iter_mut().for_each(|name| name.is_pinned = is_pinned(name.key));
    }

    pub(crate) fn len(&self) -> usize {
        self.lines.len()
    }

    /// Moves the lines from `first` on to the place `to`.
    pub(crate) fn move_up(&mut self, first: usize, to: usize) {
        self.lines[to..].rotate_left(first - to);
    }

    pub(super) fn drop_unused_labels(&mut self) {
        let Self { lines, mentions, names, .. } = self;
        let uses = |line: &CodeLine| names[mentions[line.mentions.start].name as usize].mentions;
        lines.retain(|line| !line.is_label || uses(line) > 1);
    }

    #[inline]
    pub(super) fn shape(&self, line: usize) -> &[u8] {
        &self.shapes[self.lines[line].shape.clone()]
    }

    #[inline]
    pub(super) fn mentions(&self, line: usize) -> &[Mention] {
        &self.mentions[self.lines[line].mentions.clone()]
    }

    /// The same code with a new name for each value that a register is given, if any is reused.
    /// It follows the order of the text and not the branches, so it proves nothing.
    pub(super) fn with_values_named(&self) -> Option<Self> {
        self.mentions.iter().any(|mention| mention.overwrites).then_some(())?;
        let mut code = self.clone();
        let mut latest: Vec<_> = (0..self.names.len() as u32).collect();
        for line in &self.lines {
            let mentions = &mut code.mentions[line.mentions.clone()];
            for read in mentions.iter_mut().filter(|mention| !mention.overwrites) {
                read.name = latest[read.name as usize];
            }
            for write in mentions.iter_mut().filter(|mention| mention.overwrites) {
                let (register, value) = (write.name as usize, code.names.len() as u32);
                code.names.push(LocalName { is_pinned: false, ..self.names[register] });
                (latest[register], write.name) = (value, value);
            }
        }
        Some(code)
    }
}

/// Keeps the bytes that a value would be hashed by.
struct Appender<'s>(&'s mut Vec<u8>);

impl Hasher for Appender<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    fn finish(&self) -> u64 {
        unreachable!("only the bytes are wanted")
    }
}
