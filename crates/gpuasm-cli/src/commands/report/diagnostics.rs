//! Diagnostics, as the page lists them.

use gpuasm::Function;
use gpuasm::text::{Diagnostic, Severity, Source};
use serde::Serialize;

use crate::render::shortened;

/// The most that are listed for one function, or outside all functions. The rest are counted.
const MAX_SHOWN: usize = 500;
const EXCERPT_BYTES: usize = 160;

#[derive(Serialize)]
pub struct Diagnostics {
    shown: Vec<Shown>,
    total: usize,
}

#[derive(Serialize)]
struct Shown {
    severity: Severity,
    code: &'static str,
    message: String,
    path: String,
    line: u32,
    is_included: bool,
    excerpt: Option<String>,
    help: Vec<String>,
}

impl Diagnostics {
    pub fn new(diagnostics: &[&Diagnostic], source: &Source) -> Self {
        let shown = diagnostics.iter().take(MAX_SHOWN).map(|it| Shown::new(it, source));
        Self { shown: shown.collect(), total: diagnostics.len() }
    }
}

impl Shown {
    fn new(diagnostic: &Diagnostic, source: &Source) -> Self {
        let source = diagnostic.primary.file.as_ref().unwrap_or(source);
        let line = source.position(diagnostic.span().start).line;
        let excerpt = |span| shortened(&source.text()[span], EXCERPT_BYTES).trim().to_owned();
        Self {
            severity: diagnostic.severity,
            code: diagnostic.code.name,
            message: diagnostic.message.clone(),
            path: source.name().unwrap_or_default().to_owned(),
            line,
            is_included: diagnostic.primary.file.is_some(),
            excerpt: source.line(line).map(excerpt),
            help: diagnostic.help.clone(),
        }
    }
}

/// The diagnostics in each of `functions`, and those in none.
pub fn by_function<'d>(
    diagnostics: &'d [Diagnostic],
    functions: &[Function],
) -> (Vec<Vec<&'d Diagnostic>>, Vec<&'d Diagnostic>) {
    let (mut inside, mut outside) = (vec![Vec::new(); functions.len()], Vec::new());
    for diagnostic in diagnostics {
        let at = diagnostic.span().start;
        let index = functions.partition_point(|function| function.span().end <= at);
        let is_inside = functions.get(index).is_some_and(|function| function.span().contains(at));
        match is_inside && diagnostic.primary.file.is_none() {
            true => inside[index].push(diagnostic),
            false => outside.push(diagnostic),
        }
    }
    (inside, outside)
}
