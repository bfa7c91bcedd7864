use crate::text::Span;

/// Where an edit applies. Every node of either tree converts into one, and so does a [`Span`].
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub(super) span: Span,
    pub(super) shape: Shape,
    /// The address of the text that `span` counts from, which tells a foreign node.
    pub(super) origin: Option<usize>,
}

/// What parts a node from its neighbours.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Shape {
    /// Nothing.
    Text,
    /// A space.
    Word,
    /// A comma.
    Item,
    /// An item that this statement cannot do without.
    SoleItem(Span),
    /// A line end.
    Statement,
    /// A line end, and the code around it is indented further than it is.
    Heading,
    /// It is one half of this statement, which nothing may come between.
    Half(Span),
}

impl Place {
    /// The place of a node whose text, as its tree gives it, is `text`.
    pub(crate) fn new(span: Span, text: &str, shape: Shape) -> Self {
        Self { span, shape, origin: Some(text.as_ptr().addr().wrapping_sub(span.start as usize)) }
    }

    /// Another stretch of the same text.
    pub(crate) fn with(self, span: Span, shape: Shape) -> Self {
        Self { span, shape, ..self }
    }
}

impl From<Span> for Place {
    fn from(span: Span) -> Self {
        Self { span, shape: Shape::Text, origin: None }
    }
}
