use std::fmt;

use serde::ser::{Serialize, SerializeMap, Serializer};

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
    fn fields(&self, visit: impl FnMut(&'static str, Field<'_>));

    /// Calls `visit` with each child, in source order.
    fn children(&self, visit: impl FnMut(Self));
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

/// Serialises a node and those below it.
///
/// A node is a map of `kind`, its fields, `start`, `end`, `line`, `column` and, unless it is a
/// leaf, `children`.
pub(crate) struct Tree<N>(pub(crate) N);

impl<N: SyntaxNode> Serialize for Tree<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        serialize_head(self.0, &mut map)?;
        let mut children = Vec::new();
        self.0.children(|child| children.push(Tree(child)));
        if !children.is_empty() {
            map.serialize_entry("children", &children)?;
        }
        map.end()
    }
}

fn serialize_head<M: SerializeMap>(node: impl SyntaxNode, map: &mut M) -> Result<(), M::Error> {
    let mut result = map.serialize_entry("kind", node.kind());
    node.fields(|name, value| {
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
