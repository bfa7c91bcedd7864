//! Gives a YAML parser's events to the derived readers that MessagePack goes through too.
//!
//! It is as lenient as assemblers have been: tags are passed over, and the first of two equal keys
//! counts.

use std::borrow::Cow;
use std::fmt;

use granit_parser::{Event, Parser, ScalarStyle};
use hashbrown::HashMap;
use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, Deserialize, Deserializer, IntoDeserializer, Visitor};

use super::Metadata;
use crate::amdgpu::lexer::integer;

/// How many times as long as its text aliases may make a document.
const MAX_GROWTH: usize = 16;

const NO_ANCHOR: usize = 0;

#[derive(Debug)]
pub(super) struct Fault {
    /// From 1.
    pub(super) line: Option<usize>,
    reason: String,
}

/// The nodes of a document lie in one row, each before its children.
struct Record<'t> {
    kind: Kind<'t>,
    line: u32,
    /// The index after its last child.
    end: u32,
}

enum Kind<'t> {
    Null,
    Scalar(Cow<'t, str>),
    Sequence,
    Mapping,
    Alias(usize),
}

/// Reads the first document. `length` is that of the text as it was written.
pub(super) fn read(yaml: &str, length: usize) -> Result<Metadata, Fault> {
    let records = records(yaml, MAX_GROWTH * length)?;
    match records.is_empty() {
        true => Ok(Metadata::default()),
        false => Metadata::deserialize(Node::new(&records, 0)),
    }
}

fn records(yaml: &str, max_size: usize) -> Result<Vec<Record<'_>>, Fault> {
    let mut builder = Builder::default();
    // Compiler output has a node for about every 12 bytes, and untouched capacity costs nothing.
    builder.records.reserve(yaml.len() / 10);
    for event in Parser::new_from_str(yaml) {
        let (event, span) = event.map_err(|it| Fault::at(it.marker().line(), it.info()))?;
        let line = span.start.line();
        match event {
            Event::SequenceStart { anchor_id, .. } => builder.open(Kind::Sequence, anchor_id, line),
            Event::MappingStart { anchor_id, .. } => builder.open(Kind::Mapping, anchor_id, line),
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => builder.close(0),
            Event::Scalar { value, style, anchor_id, .. } => {
                let is_null = matches!(style, ScalarStyle::Plain { .. })
                    && matches!(&*value, "" | "~" | "null");
                let size = value.len();
                builder.open(
                    if is_null { Kind::Null } else { Kind::Scalar(value) },
                    anchor_id,
                    line,
                );
                builder.close(size);
            }
            Event::Alias { anchor_id, .. } => {
                let anchor = builder.anchors.get(&anchor_id).copied();
                let (target, size) =
                    (anchor.filter(|(_, size)| builder.size + size <= max_size))
                        .ok_or_else(|| Fault::at(line, "aliases make it too long".into()))?;
                builder.open(Kind::Alias(target), NO_ANCHOR, line);
                builder.close(size);
            }
            _ => {}
        }
    }
    Ok(builder.records)
}

#[derive(Default)]
struct Builder<'t> {
    records: Vec<Record<'t>>,
    /// The nodes and the bytes of scalars so far, with aliases written out.
    size: usize,
    /// Each unfinished node's index and anchor, and the size before it.
    unfinished: Vec<(usize, usize, usize)>,
    /// The index and the size of the node that each anchor names.
    anchors: HashMap<usize, (usize, usize)>,
}

impl<'t> Builder<'t> {
    fn open(&mut self, kind: Kind<'t>, anchor: usize, line: usize) {
        self.unfinished.push((self.records.len(), anchor, self.size));
        self.records.push(Record { kind, line: line as u32, end: 0 });
    }

    fn close(&mut self, own_size: usize) {
        let Some((index, anchor, before)) = self.unfinished.pop() else { return };
        self.size += 1 + own_size;
        self.records[index].end = self.records.len() as u32;
        if anchor != NO_ANCHOR {
            self.anchors.insert(anchor, (index, self.size - before));
        }
    }
}

#[derive(Clone, Copy)]
struct Node<'a> {
    records: &'a [Record<'a>],
    index: usize,
}

impl<'a> Node<'a> {
    fn new(records: &'a [Record<'a>], index: usize) -> Self {
        match records[index].kind {
            Kind::Alias(index) => Self { records, index },
            _ => Self { records, index },
        }
    }

    fn kind(self) -> &'a Kind<'a> {
        &self.records[self.index].kind
    }

    fn text(self) -> &'a str {
        if let Kind::Scalar(text) = self.kind() { text } else { "" }
    }

    fn children(self) -> impl Iterator<Item = Self> {
        let end = move |index: usize| self.records[index].end as usize;
        let inside = move |index: usize| (index < end(self.index)).then_some(index);
        std::iter::successors(inside(self.index + 1), move |&index| inside(end(index)))
            .map(move |index| Self::new(self.records, index))
    }

    /// Gives a fault this line, unless it has one from further in.
    fn place<T>(self, result: Result<T, Fault>) -> Result<T, Fault> {
        let line = Some(self.records[self.index].line as usize);
        result.map_err(|fault| Fault { line: fault.line.or(line), ..fault })
    }

    fn mismatch(self, expected: &str) -> Fault {
        let found = match self.kind() {
            Kind::Scalar(text) => crate::text::quoted(text),
            Kind::Sequence => "a list".into(),
            Kind::Mapping => "a map".into(),
            _ => "nothing".into(),
        };
        let line = self.records[self.index].line as usize;
        Fault::at(line, format!("expected {expected}, found {found}"))
    }
}

/// A scalar has no type of its own, so it is read as the one that its key has.
impl<'de> Deserializer<'de> for Node<'_> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.kind() {
            Kind::Null | Kind::Scalar(_) => visitor.visit_str(self.text()),
            _ => Err(self.mismatch("a word")),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let is_among =
            |words: [&str; 4]| words.iter().any(|it| it.eq_ignore_ascii_case(self.text()));
        match is_among(["true", "yes", "y", "on"]) {
            false if !is_among(["false", "no", "n", "off"]) => {
                Err(self.mismatch("`true` or `false`"))
            }
            value => visitor.visit_bool(value),
        }
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.deserialize_u64(visitor)
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let value = integer(self.text()).ok_or_else(|| self.mismatch("a whole number"))?;
        self.place(visitor.visit_u64(value as u64))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.kind() {
            Kind::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.kind() {
            Kind::Null | Kind::Sequence => {
                self.place(SeqDeserializer::new(self.children()).deserialize_any(visitor))
            }
            _ => Err(self.mismatch("a list")),
        }
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Fault> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        keys: &[&str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        if !matches!(self.kind(), Kind::Null | Kind::Mapping) {
            return Err(self.mismatch("a map"));
        }
        let (mut children, mut seen) = (self.children(), 0_u64);
        let entries = std::iter::from_fn(|| children.next().zip(children.next()));
        let known = entries.filter_map(|(key, value)| {
            let place = keys.iter().position(|&known| known == key.text())? as u64;
            let is_first = seen >> place & 1 == 0;
            seen |= 1 << place;
            is_first.then_some((place, value))
        });
        visitor.visit_map(MapDeserializer::new(known))
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct tuple_struct map enum identifier ignored_any
    }
}

impl IntoDeserializer<'_, Fault> for Node<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl Fault {
    fn at(line: usize, reason: String) -> Self {
        Self { line: Some(line), reason }
    }
}

impl de::Error for Fault {
    fn custom<T: fmt::Display>(reason: T) -> Self {
        Self { line: None, reason: reason.to_string() }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason)
    }
}

impl std::error::Error for Fault {}
