//! Where expanded text came from.
//!
//! The text of each macro use, repetition and included file is a region. Regions are laid end to
//! end after the source, so that one offset names a byte of any of them.

use crate::text::{Diagnostic, Label, Source, Span, quoted};

/// How many of the uses around a fault a diagnostic shows. The outermost is always among them.
const MAX_SHOWN_USES: usize = 8;

#[derive(Clone)]
pub(crate) enum Origin {
    File(Source),
    /// The body of a macro or repetition, which starts at this offset and has the same lines.
    Macro(u32),
    Repetition(u32),
}

#[derive(Clone)]
pub(crate) struct Region {
    pub(crate) start: u32,
    pub(crate) origin: Origin,
    /// The statement that asked for it.
    pub(crate) use_span: Span,
    /// The outermost use, which lies in the source.
    pub(crate) anchor: Span,
}

#[derive(Clone)]
pub(crate) struct Expansions {
    pub(crate) source: Source,
    /// The offset of the first region.
    pub(crate) base: u32,
    pub(crate) text: Source,
    pub(crate) regions: Vec<Region>,
}

impl Expansions {
    #[inline]
    pub(crate) fn is_expanded(&self, span: Span) -> bool {
        span.start >= self.base
    }

    #[inline]
    pub(crate) fn text(&self, span: Span) -> &str {
        let (source, offset) = self.holder(span.start);
        &source.text()[offset as usize..][..span.len()]
    }

    /// The text from the end of `span` to the end of its region.
    pub(crate) fn text_after(&self, span: Span) -> &str {
        let (source, offset) = self.holder(span.start);
        &source.text()[offset as usize + span.len()..]
    }

    /// `span` if it lies in the source, or else the statement there that expands to it.
    #[inline]
    pub(crate) fn in_source(&self, span: Span) -> Span {
        if self.is_expanded(span) {
            self.region(span.start).map_or(span, |it| it.anchor)
        } else {
            span
        }
    }

    /// Points a diagnostic about expanded text at the line as written, and at the uses around it.
    pub(crate) fn locate(&self, mut diagnostic: Diagnostic, span: Span) -> Diagnostic {
        for label in &mut diagnostic.related {
            (label.span, label.file) = self.as_written(label.span);
        }
        let Some(innermost) = self.region(span.start) else { return diagnostic };
        let (written, file) = self.as_written(span);
        let expanded = self.line_around(span.start).trim_ascii();
        let holder = file.as_ref().unwrap_or(&self.source);
        if !holder.text()[line_span(holder, written.start)].ends_with(expanded) {
            diagnostic.help.push(format!("the line expands to {}", quoted(expanded)));
        }
        (diagnostic.primary.span, diagnostic.primary.file) = (written, file);

        let outward = |region: &&Region| self.region(region.use_span.start);
        let mut uses: Vec<_> = std::iter::successors(Some(innermost), outward).collect();
        if uses.len() > MAX_SHOWN_USES {
            uses.drain(MAX_SHOWN_USES - 1..uses.len() - 1);
        }
        diagnostic.related.extend(uses.into_iter().map(|region| self.label_of_use(region)));
        diagnostic
    }

    fn label_of_use(&self, region: &Region) -> Label {
        let (span, file) = self.as_written(region.use_span);
        let message = match region.origin {
            Origin::File(_) => "included here",
            Origin::Macro(_) => "in this use of the macro",
            Origin::Repetition(_) => "in this repetition",
        };
        Label { span, message: message.into(), file }
    }

    /// The place in the source, or in an included file, that expanded to `span`.
    pub(crate) fn as_written(&self, mut span: Span) -> (Span, Option<Source>) {
        while let Some(region) = self.region(span.start) {
            match &region.origin {
                Origin::File(file) => {
                    let start = (span.start - region.start) as usize;
                    return (Span::new(start, start + span.len()), Some(file.clone()));
                }
                &(Origin::Macro(body) | Origin::Repetition(body)) => {
                    span = self.in_body(span, region.start, body);
                }
            }
        }
        (span, None)
    }

    /// The same columns of the body's line, or all of it if arguments have moved them.
    fn in_body(&self, span: Span, region_start: u32, body: u32) -> Span {
        let line_number = |offset: u32| self.text.position(offset - self.base).line;
        let (holder, body_offset) = self.holder(body);
        let line = holder.position(body_offset).line + line_number(span.start);
        let Some(line) = holder.line(line - line_number(region_start)) else {
            return Span { start: body, end: body };
        };
        let written = &holder.text()[line];
        let start = (line.start + body - body_offset) as usize;

        let expanded_line = line_span(&self.text, span.start - self.base);
        let column = (span.start - self.base - expanded_line.start) as usize;
        let expanded = &self.text.text()[expanded_line];
        match expanded.get(..column + span.len()) {
            Some(prefix) if written.starts_with(prefix) => {
                Span::new(start + column, start + prefix.len())
            }
            _ => {
                let indent = written.len() - written.trim_ascii_start().len();
                Span::new(start + indent, start + indent + written.trim_ascii().len())
            }
        }
    }

    fn line_around(&self, offset: u32) -> &str {
        let (holder, offset) = self.holder(offset);
        &holder.text()[line_span(holder, offset)]
    }

    #[inline]
    fn holder(&self, offset: u32) -> (&Source, u32) {
        offset.checked_sub(self.base).map_or((&self.source, offset), |rest| (&self.text, rest))
    }

    fn region(&self, offset: u32) -> Option<&Region> {
        self.regions[..self.regions.partition_point(|region| region.start <= offset)].last()
    }
}

fn line_span(source: &Source, offset: u32) -> Span {
    source.line(source.position(offset).line).unwrap_or_default()
}
