//! Every name in a text, with the declaration that it stands for.

use super::Kind;
use crate::text::Span;

/// A place where a name is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reference {
    /// The name.
    pub span: Span,
    /// Whether it is declared or set here.
    pub is_declaration: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Mention {
    pub(crate) span: Span,
    /// It is `None` if the text does not declare the name.
    pub(crate) target: Option<Target>,
    /// What is declared here.
    pub(crate) declares: Option<Kind>,
}

/// What a name stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Target {
    /// Where the name starts in the chief one of its declarations.
    pub(crate) declaration: u32,
    /// Which member of a range it is.
    pub(crate) number: Option<u32>,
}

/// In source order.
pub(crate) struct Mentions(Vec<Mention>);

impl Target {
    pub(crate) fn declared_at(name: Span) -> Self {
        Self { declaration: name.start, number: None }
    }
}

impl Mentions {
    pub(crate) fn new(mentions: Vec<Mention>) -> Self {
        Self(mentions)
    }

    pub(crate) fn all(&self) -> &[Mention] {
        &self.0
    }

    /// The name at a cursor, which may stand just after it.
    pub(crate) fn at(&self, offset: u32) -> Option<&Mention> {
        let started = self.0.partition_point(|mention| mention.span.start <= offset);
        self.0[..started].last().filter(|mention| offset <= mention.span.end)
    }

    pub(crate) fn declaration_of(&self, mention: &Mention) -> Option<&Mention> {
        self.at(mention.target?.declaration)
    }

    /// A range counts as a mention of each of its members, and they of it.
    pub(crate) fn of(&self, target: Target) -> impl Iterator<Item = &Mention> {
        let overlaps = move |other: Target| {
            other.declaration == target.declaration
                && target.number.zip(other.number).is_none_or(|(one, other)| one == other)
        };
        self.0.iter().filter(move |mention| mention.target.is_some_and(overlaps))
    }
}

impl From<&Mention> for Reference {
    fn from(mention: &Mention) -> Self {
        Self { span: mention.span, is_declaration: mention.declares.is_some() }
    }
}
