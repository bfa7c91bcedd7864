//! Diagnostics with their source lines.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use gpuasm::text::{Diagnostic, Label, Source};

use super::{Palette, printable};

/// How many diagnostics a run shows in full.
const MAX_SHOWN: usize = 20;
/// How many bytes of a long line are shown on each side of a label's start.
const CONTEXT_BYTES: usize = 100;

/// Shows the first diagnostics of a run, and counts the rest.
pub struct DiagnosticPrinter {
    renderer: Renderer,
    shown: usize,
    pub hidden: usize,
}

impl DiagnosticPrinter {
    pub fn new(palette: Palette) -> Self {
        let renderer = if palette.is_colored() { Renderer::styled() } else { Renderer::plain() };
        Self { renderer, shown: 0, hidden: 0 }
    }

    pub fn render(&mut self, diagnostic: &Diagnostic, source: &Source, text: &mut String) {
        if self.shown == MAX_SHOWN {
            self.hidden += 1;
            return;
        }
        self.shown += 1;
        let level = if diagnostic.is_error() { Level::ERROR } else { Level::WARNING };
        let title = level.primary_title(printable(&diagnostic.message)).id(diagnostic.code.name);
        let mut group = Group::with_title(title);
        let mut shown_file = None;
        for excerpt in excerpts(diagnostic, source) {
            if shown_file.replace(excerpt.file.name()) != Some(excerpt.file.name()) {
                let is_primary = excerpt.file.name() == file_of(&diagnostic.primary, source).name();
                let first = if is_primary { &diagnostic.primary } else { excerpt.labels[0].1 };
                let position = excerpt.file.position(first.span.start);
                let origin = Origin::path(printable(excerpt.file.name().unwrap_or_default()));
                group = group.element(
                    origin.line(position.line as usize).char_column(position.column as usize),
                );
            }
            group = group.element(excerpt.snippet());
        }
        let help = diagnostic.help.iter().map(|help| Level::HELP.message(printable(help)));
        text.push_str(&self.renderer.render(&[group.elements(help)]));
        text.push_str("\n\n");
    }
}

fn file_of<'d>(label: &'d Label, source: &'d Source) -> &'d Source {
    label.file.as_ref().unwrap_or(source)
}

/// One line, or the part of a long one, with the labels that start in it.
struct Excerpt<'d> {
    file: &'d Source,
    line: u32,
    shown: Range<usize>,
    labels: Vec<(AnnotationKind, &'d Label)>,
}

/// The excerpts of the primary label's file come first, and each file's are in source order.
fn excerpts<'d>(diagnostic: &'d Diagnostic, source: &'d Source) -> Vec<Excerpt<'d>> {
    let related = diagnostic.related.iter().map(|label| (AnnotationKind::Context, label));
    let mut labels: Vec<_> =
        related.chain([(AnnotationKind::Primary, &diagnostic.primary)]).collect();
    let home = file_of(&diagnostic.primary, source).name();
    labels.sort_by_key(|(_, label)| {
        let name = file_of(label, source).name();
        (name != home, name, label.span.start)
    });
    let mut excerpts: Vec<Excerpt> = Vec::new();
    for (kind, label) in labels {
        let (file, start) = (file_of(label, source), label.span.start as usize);
        match excerpts.last_mut() {
            Some(last) if last.file.name() == file.name() && start <= last.shown.end => {
                last.labels.push((kind, label))
            }
            _ => {
                let line = file.position(label.span.start).line;
                let whole = file.line(line).unwrap_or_default().range();
                let from = file.text().ceil_char_boundary(start.saturating_sub(CONTEXT_BYTES));
                let to = file.text().floor_char_boundary(start + CONTEXT_BYTES);
                let shown = whole.start.max(from).min(whole.end)..whole.end.min(to);
                excerpts.push(Excerpt { file, line, shown, labels: vec![(kind, label)] });
            }
        }
    }
    excerpts
}

impl<'d> Excerpt<'d> {
    fn snippet(&self) -> Snippet<'d, annotate_snippets::Annotation<'d>> {
        let whole = self.file.line(self.line).unwrap_or_default().range();
        let ellipsis = |is_cut| if is_cut { "..." } else { "" };
        let (before, after) =
            (ellipsis(self.shown.start > whole.start), ellipsis(self.shown.end < whole.end));
        // The renderer makes the other control characters visible. These have the same length.
        let line =
            self.file.text()[self.shown.clone()].replace(|c| matches!(c, '\u{80}'..='\u{9F}'), "·");
        let place = |offset: u32| {
            (offset as usize).clamp(self.shown.start, self.shown.end) - self.shown.start
                + before.len()
        };
        let annotations = self.labels.iter().map(|(kind, label)| {
            let words = (!label.message.is_empty()).then(|| printable(&label.message));
            kind.span(place(label.span.start)..place(label.span.end)).label(words)
        });
        Snippet::source(format!("{before}{line}{after}"))
            .line_start(self.line as usize)
            .annotations(annotations)
    }
}
