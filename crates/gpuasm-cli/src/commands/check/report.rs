//! Prints what `check` finds.

use std::io::Write;

use anyhow::Result;
use gpuasm::summary::{Limit, Metric};
use gpuasm::text::codes::RESOURCE_LIMIT;
use gpuasm::text::{Diagnostic, Label, Severity, Source};
use serde::Serialize;

use super::limits::{Verdicts, Violation};
use super::{Checked, Format};
use crate::output::{Output, Status};
use crate::render::{DiagnosticPrinter, JsonList, counted, printable, short_name};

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

    pub fn add_module(&mut self, checked: Checked, out: &mut Output) -> Result<()> {
        self.modules += 1;
        if let Some((source, diagnostics)) = checked.diagnostics {
            self.add(&source, &diagnostics, out)?;
        }
        if let Some(fit) = checked.fit {
            writeln!(out, "{}", printable(&fit))?;
        }
        let violations = self.verdicts.absorb(checked.verdicts);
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
                let place = position.map(|position| format!(":{position}")).unwrap_or_default();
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
        let mut text = String::new();
        for diagnostic in diagnostics {
            match self.format {
                Format::Human => self.printer.render(diagnostic, source, &mut text),
                Format::Concise => {
                    let Place { path, line, column, .. } = Place::new(&diagnostic.primary, source);
                    writeln!(
                        out,
                        "{}:{line}:{column}: {}",
                        printable(path),
                        printable(&diagnostic.to_string())
                    )?;
                }
                Format::Json => self.json.push(out, &JsonDiagnostic::new(diagnostic, source))?,
            }
        }
        Ok(out.write_all(text.as_bytes())?)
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

#[derive(Serialize)]
struct JsonDiagnostic<'d> {
    severity: Severity,
    code: &'static str,
    message: &'d str,
    #[serde(flatten)]
    place: Place<'d>,
    related: Vec<Place<'d>>,
    help: &'d [String],
}

impl<'d> JsonDiagnostic<'d> {
    fn new(diagnostic: &'d Diagnostic, source: &'d Source) -> Self {
        Self {
            severity: diagnostic.severity,
            code: diagnostic.code.name,
            message: &diagnostic.message,
            place: Place::new(&diagnostic.primary, source),
            related: diagnostic.related.iter().map(|label| Place::new(label, source)).collect(),
            help: &diagnostic.help,
        }
    }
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

#[derive(Serialize)]
struct Place<'d> {
    path: &'d str,
    line: u32,
    column: u32,
    start: u32,
    end: u32,
    label: &'d str,
}

impl<'d> Place<'d> {
    fn new(label: &'d Label, source: &'d Source) -> Self {
        let file = label.file.as_ref().unwrap_or(source);
        let (position, span) = (file.position(label.span.start), label.span);
        let path = file.name().unwrap_or_default();
        Self {
            path,
            line: position.line,
            column: position.column,
            start: span.start,
            end: span.end,
            label: &label.message,
        }
    }
}
