//! Prints what `check` finds.

use std::io::Write;

use anyhow::Result;
use gpuasm::put;
use gpuasm::summary::{Limit, Metric};
use gpuasm::text::codes::RESOURCE_LIMIT;
use gpuasm::text::{Diagnostic, Label, Locator, Position, Severity, Source, spill};
use serde::Serialize;

use super::limits::{Verdicts, Violation};
use super::{Checked, Format};
use crate::output::{Output, Status};
use crate::render::{DiagnosticPrinter, JsonList, Quoted, counted, printable, short_name};

pub(super) struct Report {
    format: Format,
    printer: DiagnosticPrinter,
    json: JsonList,
    modules: usize,
    errors: usize,
    warnings: usize,
    pub verdicts: Verdicts,
    pub failed_limits: Vec<Limit>,
}

impl Report {
    pub fn new(format: Format, out: &Output) -> Self {
        let (printer, json) = (DiagnosticPrinter::new(out.palette), JsonList::new("diagnostics"));
        let (verdicts, failed_limits) = Default::default();
        Self { format, printer, json, modules: 0, errors: 0, warnings: 0, verdicts, failed_limits }
    }

    pub fn add_module(&mut self, checked: &mut Checked, out: &mut Output) -> Result<()> {
        self.modules += 1;
        if let Some((source, diagnostics)) = &checked.diagnostics {
            self.add(source, diagnostics, out)?;
        }
        if let Some(fit) = &checked.fit {
            writeln!(out, "{}", printable(fit))?;
        }
        let violations = self.verdicts.absorb(std::mem::take(&mut checked.verdicts));
        violations.iter().try_for_each(|violation| self.add_violation(violation, out))
    }

    /// Every violation is shown, however many there are.
    fn add_violation(&mut self, violation: &Violation, out: &mut Output) -> Result<()> {
        self.errors += 1;
        out.raise(Status::Found);
        if !self.failed_limits.contains(&violation.limit) {
            self.failed_limits.push(violation.limit);
        }
        let Violation { path, position, function, .. } = violation;
        let (path, label) = (printable(path), format!("error[{}]", RESOURCE_LIMIT.name));
        match self.format {
            Format::Human => {
                let (label, message) =
                    (out.palette.error.paint(label), violation.message(&short_name(function)));
                let place = position.map_or_default(|position| format!(":{position}"));
                writeln!(out, "{label}: {}\n  --> {path}{place}\n", printable(&message))?;
            }
            Format::Concise => {
                // Machine code has no lines, but tools that read this format need one.
                let place = position.map_or("1:1".to_owned(), |position| position.to_string());
                writeln!(
                    out,
                    "{path}:{place}: {label}: {}",
                    printable(&violation.message(function))
                )?;
            }
            Format::Json => self.json.push(out, &JsonViolation::new(violation))?,
        }
        Ok(())
    }

    fn add(&mut self, source: &Source, diagnostics: &[Diagnostic], out: &mut Output) -> Result<()> {
        let errors = diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).count();
        self.errors += errors;
        self.warnings += diagnostics.len() - errors;
        if errors > 0 {
            out.raise(Status::Found);
        }
        let (text, mut locator) = (&mut String::new(), source.locator());
        for diagnostic in diagnostics {
            match self.format {
                Format::Human => self.printer.render(diagnostic, source, text),
                Format::Concise => {
                    let (path, Position { line, column }) =
                        place(&diagnostic.primary, source, &mut locator);
                    put!(
                        text,
                        &*printable(path),
                        ':',
                        line,
                        ':',
                        column,
                        ": ",
                        diagnostic.severity.name()
                    );
                    put!(
                        text,
                        '[',
                        diagnostic.code.name,
                        "]: ",
                        &*printable(&diagnostic.message),
                        '\n'
                    );
                }
                Format::Json => {
                    self.json.start_item(text);
                    push_diagnostic(text, diagnostic, source, &mut locator);
                }
            }
            spill(text, out)?;
        }
        Ok(out.drain(text)?)
    }

    pub fn finish(self, out: &mut Output) -> Result<()> {
        match self.format {
            Format::Json => return self.json.finish(out),
            Format::Human if self.modules > 0 => {}
            _ => return Ok(()),
        }
        let errors =
            if self.errors == 0 { "no errors".to_owned() } else { counted(self.errors, "error") };
        let warnings = if self.warnings == 0 {
            String::new()
        } else {
            format!(" and {}", counted(self.warnings, "warning"))
        };
        if out.has_failed() && self.errors + self.warnings == 0 {
            return Ok(());
        }
        write!(out, "Found {errors}{warnings} in {}.", counted(self.modules, "module"))?;
        if let hidden @ 1.. = self.printer.hidden {
            write!(out, " {hidden} more are not shown; `--format concise` lists them all.")?;
        }
        Ok(writeln!(out)?)
    }
}

fn push_diagnostic(
    text: &mut String,
    diagnostic: &Diagnostic,
    source: &Source,
    locator: &mut Locator,
) {
    let Diagnostic { severity, code, message, primary, related, help, .. } = diagnostic;
    put!(text, r#"{"severity":""#, severity.name(), r#"","code":""#, code.name);
    put!(text, r#"","message":"#, Quoted(message), ',');
    push_label(text, primary, source, locator);
    text.push_str(r#","related":["#);
    for (index, label) in related.iter().enumerate() {
        text.push_str(if index == 0 { "{" } else { ",{" });
        push_label(text, label, source, locator);
        text.push('}');
    }
    text.push_str(r#"],"help":["#);
    for (index, help) in help.iter().enumerate() {
        put!(text, if index == 0 { "" } else { "," }, Quoted(help));
    }
    text.push_str("]}");
}

fn push_label(text: &mut String, label: &Label, source: &Source, locator: &mut Locator) {
    let (path, Position { line, column }) = place(label, source, locator);
    put!(text, r#""path":"#, Quoted(path), r#","line":"#, line, r#","column":"#, column);
    put!(text, r#","start":"#, label.span.start, r#","end":"#, label.span.end);
    put!(text, r#","label":"#, Quoted(&label.message));
}

/// The path and position of a label. The `locator` is that of `source`.
fn place<'d>(label: &'d Label, source: &'d Source, locator: &mut Locator) -> (&'d str, Position) {
    let (file, position) = match &label.file {
        Some(file) => (file, file.position(label.span.start)),
        None => (source, locator.position(label.span.start)),
    };
    (file.name().unwrap_or_default(), position)
}

#[derive(Serialize)]
struct JsonViolation<'v> {
    severity: Severity,
    code: &'static str,
    message: String,
    path: &'v str,
    line: Option<u32>,
    column: Option<u32>,
    function: &'v str,
    target: Option<&'v str>,
    resource: Metric,
    value: u64,
    limit: u64,
}

impl<'v> JsonViolation<'v> {
    fn new(violation: &'v Violation) -> Self {
        Self {
            severity: RESOURCE_LIMIT.severity,
            code: RESOURCE_LIMIT.name,
            message: violation.message(&violation.function),
            path: &violation.path,
            line: violation.position.map(|position| position.line),
            column: violation.position.map(|position| position.column),
            function: &violation.function,
            target: violation.target.as_deref(),
            resource: violation.limit.metric,
            value: violation.figure,
            limit: violation.limit.bound,
        }
    }
}
