use std::fmt;

use serde::ser::{Serialize, SerializeMap, SerializeSeq, Serializer};

use super::{Source, Span};

/// A node of either syntax tree, for code that treats all nodes alike, such as printers.
pub trait SyntaxNode: Copy {
    /// The kind of node, in snake case.
    fn kind(&self) -> &'static str;

    /// Where the node lies in [`source`](Self::source).
    fn span(&self) -> Span;

    /// The text that the node was read from.
    fn source(&self) -> &Source;

    /// Calls `visit` with the name and value of each field that the node has.
    fn fields(&self, visit: &mut dyn FnMut(&'static str, Field<'_>));

    /// Calls `visit` with each child, in source order.
    fn children(&self, visit: &mut dyn FnMut(Self));

    /// Whether it has no children.
    fn is_leaf(&self) -> bool {
        has_no_children(self)
    }
}

pub(crate) fn has_no_children(node: &impl SyntaxNode) -> bool {
    let mut has_none = true;
    node.children(&mut |_| has_none = false);
    has_none
}

/// The value of a field of a [`SyntaxNode`].
#[derive(Clone, Copy)]
pub enum Field<'a> {
    /// A property that holds. Those that don't are left out.
    Flag,
    /// A whole number.
    Integer(i128),
    /// A floating-point number.
    Float(f64),
    /// A name or a keyword.
    Word(&'a str),
    /// Any other text.
    Text(&'a dyn fmt::Display),
    /// Several values.
    List(&'a [Field<'a>]),
}

impl fmt::Display for Field<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag => f.write_str("true"),
            Self::Integer(value) => value.fmt(f),
            Self::Float(value) => write!(f, "{value:?}"),
            Self::Word(word) => word.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::List(items) => items.iter().enumerate().try_for_each(|(index, item)| {
                write!(f, "{}{item}", if index == 0 { "" } else { "," })
            }),
        }
    }
}

impl Serialize for Field<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Flag => serializer.serialize_bool(true),
            Self::Integer(value) => match i64::try_from(value) {
                Ok(value) => serializer.serialize_i64(value),
                Err(_) => serializer.serialize_u64(value as u64),
            },
            Self::Float(value) if value.is_finite() => serializer.serialize_f64(value),
            // JSON has no number for an infinity or a NaN.
            Self::Float(value) => serializer.collect_str(&value),
            Self::Word(word) => serializer.serialize_str(word),
            Self::Text(text) => serializer.collect_str(text),
            Self::List(items) => serializer.collect_seq(items),
        }
    }
}

/// Serialises a node and those below it as they are visited, with no copy of the tree.
///
/// A node is a map of `kind`, its fields, `start`, `end`, `line`, `column` and, unless it is a
/// leaf, `children`.
#[derive(Clone, Copy)]
pub struct Tree<N> {
    /// The top node.
    pub root: N,
    /// How many levels below `root` to include.
    pub depth: usize,
}

impl<N> Tree<N> {
    /// The whole tree below `root`.
    pub fn new(root: N) -> Self {
        Self { root, depth: usize::MAX }
    }
}

impl<N: SyntaxNode> Serialize for Tree<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { root, depth } = *self;
        let mut map = serializer.serialize_map(None)?;
        serialize_head(root, &mut map)?;
        if depth > 0 && !root.is_leaf() {
            map.serialize_entry("children", &Children(*self))?;
        }
        map.end()
    }
}

fn serialize_head<M: SerializeMap>(node: impl SyntaxNode, map: &mut M) -> Result<(), M::Error> {
    let mut result = map.serialize_entry("kind", node.kind());
    node.fields(&mut |name, value| {
        if result.is_ok() {
            result = map.serialize_entry(name, &value);
        }
    });
    result?;
    let span = node.span();
    let position = node.source().position(span.start);
    map.serialize_entry("start", &span.start)?;
    map.serialize_entry("end", &span.end)?;
    map.serialize_entry("line", &position.line)?;
    map.serialize_entry("column", &position.column)
}

struct Children<N>(Tree<N>);

impl<N: SyntaxNode> Serialize for Children<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut sequence = serializer.serialize_seq(None)?;
        let mut result = Ok(());
        self.0.root.children(&mut |root| {
            if result.is_ok() {
                result = sequence.serialize_element(&Tree { root, depth: self.0.depth - 1 });
            }
        });
        result.and_then(|()| sequence.end())
    }
}
