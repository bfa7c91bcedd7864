use std::io::Write;

use anyhow::Result;
use gpuasm::text::{Diagnostic, Label, Severity, Source};
use serde::Serialize;

use crate::input::Inputs;
use crate::output::{Output, Status};
use crate::render::{DiagnosticPrinter, JsonList, counted, printable};

/// Find errors and warnings
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gpuasm check kernel.ptx
  gpuasm check kernel.ptx --target sm_75      Would it assemble for an older GPU?
  gpuasm check build/ --format concise        Every diagnostic, one to a line")]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// How to print the diagnostics
    #[arg(long, default_value = "human")]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Human,
    Concise,
    Json,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let mut report = Report::new(self.format, out);
        self.inputs.for_each(
            out,
            |module| {
                let diagnostics = module.diagnostics().to_vec();
                // A clean module's text is freed at once.
                Ok((!diagnostics.is_empty()).then(|| (module.source().clone(), diagnostics)))
            },
            |found, out| {
                report.modules += 1;
                found.map_or(Ok(()), |(source, diagnostics)| report.add(&source, &diagnostics, out))
            },
        )?;
        report.finish(out)
    }
}

struct Report {
    format: Format,
    printer: DiagnosticPrinter,
    json: JsonList,
    modules: usize,
    errors: usize,
    warnings: usize,
}

impl Report {
    fn new(format: Format, out: &Output) -> Self {
        let (printer, json) = (DiagnosticPrinter::new(out.palette), JsonList::new("diagnostics"));
        Self { format, printer, json, modules: 0, errors: 0, warnings: 0 }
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

    fn finish(self, out: &mut Output) -> Result<()> {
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
