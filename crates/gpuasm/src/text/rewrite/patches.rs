use memchr::memmem;

use super::{Lines, Place, RewriteError, Shape};
use crate::text::{Source, Span};

/// What fresh names have before their number.
const FRESH_STEM: &str = "new";

/// The changes to a module's text that an `Edit` has gathered. Each refers to the original text,
/// so no change moves another. Faults are kept for `apply` to report.
///
/// A statement gets lines of its own, indented like its neighbour. An operand, parameter or
/// variable gets or loses its comma. At a name or a [`Span`], text goes in exactly as given.
#[derive(Clone)]
pub struct Patches<'m> {
    source: &'m Source,
    /// The source up to the module's end.
    lines: Lines<'m>,
    start: usize,
    line_end: &'static str,
    patches: Vec<Patch>,
    /// These wait for their neighbours, which decide which commas go with them.
    deleted_items: Vec<Span>,
    next_fresh: Option<u64>,
    error: Option<RewriteError>,
}

/// Gives an edit the methods of its field `patches`.
macro_rules! deref_to_patches {
    ($edit:ident) => {
        impl<'m> std::ops::Deref for $edit<'m> {
            type Target = Patches<'m>;

            fn deref(&self) -> &Patches<'m> {
                &self.patches
            }
        }

        impl std::ops::DerefMut for $edit<'_> {
            fn deref_mut(&mut self) -> &mut Self::Target {
                &mut self.patches
            }
        }
    };
}
pub(crate) use deref_to_patches;

#[derive(Clone)]
struct Patch {
    span: Span,
    order: Order,
    text: String,
}

/// The order of the patches at one offset.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Order {
    AfterPrevious,
    BeforeNext,
    Replacement,
}

impl<'m> Patches<'m> {
    pub(crate) fn new(source: &'m Source, lines: Lines<'m>, start: usize) -> Self {
        Self {
            source,
            lines,
            start,
            line_end: lines.line_end(),
            patches: Vec::new(),
            deleted_items: Vec::new(),
            next_fresh: None,
            error: None,
        }
    }

    /// Puts `text` before a node, after what earlier calls put there.
    pub fn insert_before(&mut self, node: impl Into<Place>, text: impl AsRef<str>) {
        let Some((span, shape)) = self.locate(node.into()) else { return };
        let (text, at) = (text.as_ref(), span.start as usize);
        let (at, text) = match shape {
            Shape::Text => (at, text.to_owned()),
            Shape::Word => (at, format!("{text} ")),
            Shape::Item | Shape::SoleItem(_) => (at, text.to_owned() + &self.comma(span)),
            Shape::Half(whole) => return self.insert_before(statement(whole), text),
            Shape::Statement | Shape::Heading => {
                (self.lines.start(at).unwrap_or(at), self.own_lines(text, span, shape))
            }
        };
        self.push(Span::new(at, at), Order::BeforeNext, text);
    }

    /// Puts `text` after a node and the comment beside it, after what earlier calls put there.
    pub fn insert_after(&mut self, node: impl Into<Place>, text: impl AsRef<str>) {
        let Some((span, shape)) = self.locate(node.into()) else { return };
        let (text, at) = (text.as_ref(), span.end as usize);
        let (at, text) = match shape {
            Shape::Text => (at, text.to_owned()),
            Shape::Word => (at, format!(" {text}")),
            Shape::Item | Shape::SoleItem(_) => (at, self.comma(span) + text),
            Shape::Half(whole) => return self.insert_after(statement(whole), text),
            Shape::Statement | Shape::Heading => {
                let at = self.lines.extent(at);
                let lead = if self.lines.text[..at].ends_with('\n') { "" } else { self.line_end };
                (at, lead.to_owned() + &self.own_lines(text, span, shape))
            }
        };
        self.push(Span::new(at, at), Order::AfterPrevious, text);
    }

    /// Puts `text` in the place of a node.
    pub fn replace(&mut self, node: impl Into<Place>, text: impl AsRef<str>) {
        let Some((span, shape)) = self.locate(node.into()) else { return };
        let text = match shape {
            Shape::Statement => self.statements(text.as_ref(), span),
            _ => text.as_ref().to_owned(),
        };
        self.push(span, Order::Replacement, text);
    }

    /// Removes a node, and its line if nothing else is on it.
    pub fn delete(&mut self, node: impl Into<Place>) {
        let Some((span, shape)) = self.locate(node.into()) else { return };
        let (start, end) = (span.start as usize, span.end as usize);
        let without_comments = Lines { comment_marks: &[], ..self.lines };
        let span = match shape {
            Shape::Text | Shape::Half(_) => span,
            Shape::Word => Span::new(start, self.lines.after_blanks(end)),
            Shape::Item => return self.deleted_items.push(span),
            Shape::SoleItem(whole) => return self.delete(statement(whole)),
            Shape::Statement | Shape::Heading => {
                let line = self.lines.start(start).zip(without_comments.next(end));
                line.map_or(span, |(start, end)| Span::new(start, end))
            }
        };
        self.push(span, Order::Replacement, String::new());
    }

    /// A name for a variable, parameter or function that nothing else has.
    pub fn fresh_symbol(&mut self) -> String {
        self.fresh_name("__")
    }

    /// A name that starts with `prefix`, and is neither in the module nor given out before.
    pub(crate) fn fresh_name(&mut self, prefix: &str) -> String {
        let text = &self.lines.text[self.start..];
        let number = self.next_fresh.unwrap_or_else(|| first_free_number(text));
        self.next_fresh = Some(number + 1);
        format!("{prefix}{FRESH_STEM}{number}")
    }

    /// Adds statements at the end of the module.
    pub(crate) fn append(&mut self, text: &str) {
        let end = self.lines.text.len();
        self.insert_after(statement(Span::new(end, end)), text);
    }

    pub(crate) fn fail(&mut self, error: RewriteError) {
        self.error.get_or_insert(error);
    }

    /// The module's text with all the changes made.
    pub(crate) fn finish(mut self) -> Result<Source, RewriteError> {
        if let Some(error) = self.error {
            return Err(error);
        }
        self.delete_items();
        self.patches.sort_by_key(|patch| (patch.span.start, patch.order));
        let text = self.lines.text;
        let added: usize = self.patches.iter().map(|patch| patch.text.len()).sum();
        let mut result = String::with_capacity(text.len() - self.start + added);
        let mut last = Span::new(self.start, self.start);
        for Patch { span, text: new, .. } in &self.patches {
            if span.start < last.end {
                let position = |span: &Span| self.source.position(span.start);
                return Err(RewriteError::Overlap(position(&last), position(span)));
            }
            result.push_str(&text[last.end as usize..span.start as usize]);
            result.push_str(new);
            last = *span;
        }
        result.push_str(&text[last.end as usize..]);
        Ok(self.source.rewritten(result))
    }

    /// Each run of items takes the comma after it, or at the end of a list the one before.
    fn delete_items(&mut self) {
        let (mut items, text) = (std::mem::take(&mut self.deleted_items), self.lines.text);
        items.sort_unstable();
        let between = |a: &Span, b: &Span| text.get(a.end as usize..b.start as usize);
        for run in items.chunk_by(|a, b| between(a, b).is_some_and(|it| it.trim_ascii() == ",")) {
            let (start, end) = (run[0].start as usize, run[run.len() - 1].end as usize);
            let next = self.lines.after_space(end);
            let span = match text[..start].trim_ascii_end().strip_suffix(',') {
                _ if text[next..].starts_with(',') => {
                    Span::new(start, self.lines.after_space(next + 1))
                }
                Some(before) => Span::new(before.len(), end),
                None => Span::new(start, end),
            };
            self.push(span, Order::Replacement, String::new());
        }
    }

    fn locate(&mut self, place: Place) -> Option<(Span, Shape)> {
        let Place { span, shape, origin } = place;
        let is_ours = origin.is_none_or(|origin| origin == self.lines.text.as_ptr().addr())
            && span.start as usize >= self.start
            && self.lines.text.get(span.range()).is_some();
        if !is_ours {
            self.fail(RewriteError::NotInSource(span));
        }
        is_ours.then_some((span, shape))
    }

    fn push(&mut self, span: Span, order: Order, text: String) {
        self.patches.push(Patch { span, order, text });
    }

    /// What parts `item` from a new neighbour.
    fn comma(&self, item: Span) -> String {
        match self.lines.start(item.start as usize) {
            Some(_) => format!(",{}{}", self.line_end, self.lines.indentation(item.start as usize)),
            None => ", ".to_owned(),
        }
    }

    /// `text` as whole lines beside `neighbour`.
    fn own_lines(&self, text: &str, neighbour: Span, shape: Shape) -> String {
        let model = match shape {
            Shape::Heading => self.lines.after_space(self.lines.extent(neighbour.end as usize)),
            _ => neighbour.start as usize,
        };
        let indentation = self.lines.indentation(model);
        let line = |line: &'_ str| if line.is_empty() { "" } else { indentation };
        text.lines().flat_map(|text| [line(text), text, self.line_end]).collect()
    }

    /// `text` where the statement `old` stood. It may end in a comment, so no code may follow it.
    fn statements(&self, text: &str, old: Span) -> String {
        let lines = self.own_lines(text, old, Shape::Statement);
        let shares_line = self.lines.next(old.end as usize).is_none();
        if shares_line { lines.trim_ascii_start() } else { lines.trim_ascii() }.to_owned()
    }
}

fn statement(span: Span) -> Place {
    Place::from(span).with(span, Shape::Statement)
}

/// A number above all that follow the stem in `text`, those of a range such as `new<8>` included.
fn first_free_number(text: &str) -> u64 {
    let number = |at: usize| {
        let rest = text[at + FRESH_STEM.len()..].trim_ascii_start();
        let rest = rest.trim_prefix('<').trim_ascii_start();
        rest[..rest.bytes().take_while(u8::is_ascii_digit).count()].parse::<u32>().ok()
    };
    let taken = memmem::find_iter(text.as_bytes(), FRESH_STEM).filter_map(number);
    taken.max().map_or(0, |highest| u64::from(highest) + 1)
}
