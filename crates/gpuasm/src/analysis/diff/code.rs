//! The form in which code is compared: lines, each a shape and the names that fill its holes.
//!
//! A shape is a 64-bit hash. Its key is chosen at random for each comparison, so that no input can count
//! on two shapes colliding.

use std::hash::{BuildHasher, Hash};
use std::ops::Range;

use hashbrown::{DefaultHashBuilder, HashMap};

use crate::text::Span;

// No instruction set uses these tags, as they are not ASCII.
const WORD: u8 = 0xFF;
const HOLE: u8 = 0xFE;
const KEY: u8 = 0xFD;
const LINE_END: u8 = 0xFC;

const UNTYPED: u16 = u16::MAX;

/// In any code, names whose keys are below this are found without hashing.
const SMALL_KEYS: u64 = 1 << 21;
const UNSEEN: u32 = u32::MAX;

/// The lines of one function or variable. It is filled token by token, and used again.
pub(crate) struct Code {
    hasher: DefaultHashBuilder,
    is_verbatim: bool,
    /// The shape of the unfinished line, and where its mentions start.
    open: (u64, u32),
    pub(super) lines: Vec<CodeLine>,
    /// That of each line.
    pub(super) shapes: Vec<u64>,
    mentions: Vec<Mention>,
    pub(super) names: Vec<LocalName>,
    small_keys: u64,
    /// The place of each key in `names`.
    small_ids: Vec<u32>,
    ids: HashMap<u64, u32>,
}

pub(super) struct CodeLine {
    mentions: Range<u32>,
    /// What [`Contents::quote`](super::Contents::quote) makes its text of.
    pub(super) span: Span,
}

/// A name in a hole, and two flags.
#[derive(Clone, Copy)]
pub(super) struct Mention(u32);

impl Mention {
    /// The line gives a reusable register a new value, without reading the old one.
    const OVERWRITES: u32 = 1;
    /// The line is this label.
    const DEFINES: u32 = 2;

    fn new(name: u32, flags: u32) -> Self {
        Self(name << 2 | flags)
    }

    /// Its place in [`Code::names`].
    pub(super) fn name(self) -> u32 {
        self.0 >> 2
    }

    fn is(self, flag: u32) -> bool {
        self.0 & flag != 0
    }
}

/// A register, label or variable that another version of the code may call something else.
#[derive(Clone, Copy)]
pub(super) struct LocalName {
    pub(super) key: u64,
    /// Whether it has a meaning outside the code, and so stands only for the name with its key.
    pub(super) is_pinned: bool,
    is_repeated: bool,
}

impl Code {
    /// Only code with the same `hasher` can be compared.
    pub(super) fn new(hasher: DefaultHashBuilder) -> Self {
        Self {
            hasher,
            is_verbatim: false,
            open: (0, 0),
            lines: Vec::new(),
            shapes: Vec::new(),
            mentions: Vec::new(),
            names: Vec::new(),
            small_keys: SMALL_KEYS,
            small_ids: Vec::new(),
            ids: HashMap::new(),
        }
    }

    /// Starts over, and keeps the lines that `lower` adds.
    pub(super) fn fill(&mut self, lower: impl FnOnce(&mut Self)) {
        let small = self.names.drain(..).filter(|name| name.key < self.small_keys);
        small.for_each(|name| self.small_ids[name.key as usize] = UNSEEN);
        // Clearing takes time in the capacity, which one huge function would leave high.
        self.ids.clear();
        self.ids.shrink_to(1 << 12);
        self.lines.clear();
        self.shapes.clear();
        self.mentions.clear();
        (self.is_verbatim, self.open) = (false, (0, 0));
        lower(self);
        let mut kept = 0;
        for line in 0..self.len() {
            let is_idle_label = matches!(self.mentions(line), [it]
                if it.is(Mention::DEFINES) && !self.names[it.name() as usize].is_repeated);
            self.lines.swap(kept, line);
            self.shapes.swap(kept, line);
            kept += usize::from(!is_idle_label);
        }
        self.lines.truncate(kept);
        self.shapes.truncate(kept);
    }

    /// One hash of all that `lower` adds, with the keys of its names. It keeps nothing.
    pub(super) fn verbatim(&mut self, lower: impl FnOnce(&mut Self)) -> u64 {
        (self.is_verbatim, self.open) = (true, (0, 0));
        lower(self);
        self.open.0
    }

    /// Lets keys below `limit` be found without hashing too, unless a name was added already.
    pub(crate) fn expect_keys(&mut self, limit: u64) {
        if self.names.is_empty() {
            self.small_keys = self.small_keys.max(limit);
        }
    }

    /// Makes room for about this many lines. Growing would leave as much again in freed blocks.
    pub(crate) fn expect_lines(&mut self, lines: usize) {
        if !self.is_verbatim {
            self.lines.reserve(lines + lines / 8);
            self.shapes.reserve(lines + lines / 8);
            self.mentions.reserve(3 * lines);
        }
    }

    /// Whether the code only has to equal other code that is spelled the same way.
    #[inline]
    pub(crate) fn is_verbatim(&self) -> bool {
        self.is_verbatim
    }

    /// Adds a value that must stay as it is, however it is spelled. Each ASCII `tag` goes with one
    /// type, which holds only numbers.
    #[inline]
    pub(crate) fn value(&mut self, tag: u8, value: impl Hash) {
        self.open.0 = self.hasher.hash_one((self.open.0.wrapping_add(tag.into()), value));
    }

    /// Adds text that must stay as it is.
    #[inline]
    pub(crate) fn word(&mut self, word: &str) {
        self.value(WORD, self.hasher.hash_one(word));
    }

    /// Adds a separator, bracket or operator.
    #[inline]
    pub(crate) fn punctuation(&mut self, byte: u8) {
        self.value(b'.', byte);
    }

    /// Adds a name that may change. Equal keys are the same name.
    #[inline]
    pub(crate) fn name(&mut self, key: u64) {
        self.register(key, false);
    }

    /// Like [`name`](Self::name), for one whose type must stay as it is.
    #[inline(always)]
    pub(crate) fn typed_name(&mut self, key: u64, ty: u16) {
        self.hole(key, ty, 0);
    }

    /// Like [`name`](Self::name), for a register that holds one value after another.
    #[inline]
    pub(crate) fn register(&mut self, key: u64, overwrites: bool) {
        self.hole(key, UNTYPED, if overwrites { Mention::OVERWRITES } else { 0 });
    }

    #[inline(always)]
    fn hole(&mut self, key: u64, ty: u16, flags: u32) {
        self.value(HOLE, ty);
        if self.is_verbatim {
            return self.value(KEY, key);
        }
        let id = match key < self.small_keys {
            true => {
                if key as usize >= self.small_ids.len() {
                    self.small_ids.resize((key as usize + 1).next_power_of_two(), UNSEEN);
                }
                &mut self.small_ids[key as usize]
            }
            false => self.ids.entry(key).or_insert(UNSEEN),
        };
        match self.names.get_mut(*id as usize) {
            Some(name) => name.is_repeated = true,
            None => {
                *id = self.names.len() as u32;
                self.names.push(LocalName { key, is_pinned: false, is_repeated: false });
            }
        }
        self.mentions.push(Mention::new(*id, flags));
    }

    /// Makes a line of what was added since the last, to be shown as the text at `span`.
    #[inline]
    pub(crate) fn end_line(&mut self, span: Span) {
        if self.is_verbatim {
            return self.value(LINE_END, ());
        }
        let end = self.mentions.len() as u32;
        let (shape, start) = std::mem::replace(&mut self.open, (0, end));
        self.shapes.push(shape);
        self.lines.push(CodeLine { mentions: start..end, span });
    }

    /// Adds the line that defines a label. It counts only if another line mentions the label, so
    /// those that debug information needs drop out.
    pub(crate) fn label(&mut self, key: u64, span: Span) {
        self.hole(key, UNTYPED, Mention::DEFINES);
        self.end_line(span);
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
        self.shapes[to..].rotate_left(first - to);
    }

    #[inline]
    pub(super) fn mentions(&self, line: usize) -> &[Mention] {
        let Range { start, end } = self.lines[line].mentions;
        &self.mentions[start as usize..end as usize]
    }

    pub(super) fn reuses_registers(&self) -> bool {
        self.mentions.iter().any(|mention| mention.is(Mention::OVERWRITES))
    }

    /// Gives a new name to each value that a register is given. It follows the order of the text
    /// and not the branches, so it proves nothing.
    pub(super) fn name_values(&mut self) {
        let mut latest: Vec<_> = (0..self.names.len() as u32).collect();
        for line in &self.lines {
            let mentions =
                &mut self.mentions[line.mentions.start as usize..line.mentions.end as usize];
            for read in mentions.iter_mut().filter(|mention| !mention.is(Mention::OVERWRITES)) {
                *read = Mention::new(latest[read.name() as usize], 0);
            }
            for write in mentions.iter_mut().filter(|mention| mention.is(Mention::OVERWRITES)) {
                let (register, value) = (write.name() as usize, self.names.len() as u32);
                self.names.push(LocalName { is_pinned: false, ..self.names[register] });
                (latest[register], *write) = (value, Mention::new(value, Mention::OVERWRITES));
            }
        }
    }
}
