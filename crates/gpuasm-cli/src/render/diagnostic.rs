//! Diagnostics with their source lines.

use std::ops::RangeInclusive;

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};
use gpuasm::text::{Diagnostic, Label, Source};

use super::{Palette, printable};

/// How many diagnostics a run shows in full.
const MAX_SHOWN: usize = 20;
/// How many lines apart two labels may be to share an excerpt.
const NEAR_LINES: u32 = 200;
/// How much of a line after the start of its last label goes to the renderer, which shows less but
/// reads it all.
const TAIL_BYTES: usize = 4096;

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
        let snippets = excerpts(diagnostic, source).into_iter().map(Excerpt::snippet);
        let help = diagnostic.help.iter().map(|help| Level::HELP.message(printable(help)));
        let group = Group::with_title(title).elements(snippets).elements(help);
        text.push_str(&self.renderer.render(&[group]));
        text.push_str("\n\n");
    }
}

/// Labels that lie close together in one file.
struct Excerpt<'d> {
    file: &'d Source,
    lines: RangeInclusive<u32>,
    labels: Vec<(AnnotationKind, &'d Label)>,
}

/// The excerpt with the primary label comes first.
fn excerpts<'d>(diagnostic: &'d Diagnostic, source: &'d Source) -> Vec<Excerpt<'d>> {
    let related = diagnostic.related.iter().map(|label| (AnnotationKind::Context, label));
    let mut excerpts: Vec<Excerpt> = Vec::new();
    for (kind, label) in [(AnnotationKind::Primary, &diagnostic.primary)].into_iter().chain(related)
    {
        let file = label.file.as_ref().unwrap_or(source);
        let line = file.position(label.span.start).line;
        let is_near = |excerpt: &&mut Excerpt| {
            excerpt.file.name() == file.name()
                && line + NEAR_LINES >= *excerpt.lines.start()
                && line <= excerpt.lines.end() + NEAR_LINES
        };
        match excerpts.iter_mut().find(is_near) {
            Some(excerpt) => {
                excerpt.lines = line.min(*excerpt.lines.start())..=line.max(*excerpt.lines.end());
                excerpt.labels.push((kind, label));
            }
            None => {
                excerpts.push(Excerpt { file, lines: line..=line, labels: vec![(kind, label)] })
            }
        }
    }
    excerpts
}

impl<'d> Excerpt<'d> {
    fn snippet(self) -> Snippet<'d, Annotation<'d>> {
        let Self { file, lines, labels } = self;
        let line = |number: u32| file.line(number).unwrap_or_default();
        let mut whole = line(*lines.start()).to(line(*lines.end()));
        let last = labels.iter().map(|(_, label)| label.span.start).max().unwrap_or(whole.end);
        whole.end =
            whole.end.min(file.text().floor_char_boundary(last as usize + TAIL_BYTES) as u32);
        // The renderer makes the other control characters visible. These have the same length.
        let text = file.text()[whole].replace(|c| matches!(c, '\u{80}'..='\u{9F}'), "·");
        let annotations = labels.into_iter().map(|(kind, Label { span, message, .. })| {
            let line_end = line(file.position(span.start).line).end.min(whole.end);
            let place = |offset: u32| (offset.min(line_end) - whole.start) as usize;
            let words = (!message.is_empty()).then(|| printable(message));
            kind.span(place(span.start)..place(span.end)).label(words)
        });
        let path = printable(file.name().unwrap_or_default());
        Snippet::source(text)
            .path(path)
            .line_start(*lines.start() as usize)
            .annotations(annotations)
    }
}
