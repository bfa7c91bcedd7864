mod limits;
mod report;
mod warnings;

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use gpuasm::binary::EntryKind;
use gpuasm::text::{Diagnostic, Source};
use gpuasm::{CheckOptions, Function, Module, ptx};
use limits::{Limits, Verdicts};
use report::Report;
use warnings::Warnings;

use crate::input::{Compiled, Found, Inputs, Selection};
use crate::output::Output;

/// Find errors and warnings
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gpuasm check kernel.ptx
  gpuasm check kernel.ptx --target sm_75      Would it assemble for an older GPU?
  gpuasm check build/ --format concise        Every diagnostic, one to a line
  gpuasm check kernel.s --deny missing-wait   Fail on this warning too
  gpuasm check libfoo.so --limit registers=128 --limit stack_bytes=0")]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    warnings: Warnings,
    /// Check PTX against this version, in place of its own
    #[arg(long, value_name = "VERSION")]
    ptx_version: Option<ptx::Version>,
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

/// What was found in one module.
struct Checked {
    /// A clean module's text is freed at once.
    diagnostics: Option<(Source, Vec<Diagnostic>)>,
    verdicts: Verdicts,
    /// For a module that names no processor, a sentence on which ones accept it.
    fit: Option<String>,
}

impl Args {
    pub fn run(mut self, out: &mut Output) -> Result<()> {
        self.inputs.reader.admits_past_limit = true;
        self.limits.measure.assembler()?;
        let mut report = Report::new(self.format, out);
        let target = self.inputs.reader.target.as_deref();
        self.inputs.visit(
            out,
            |kind| kind == EntryKind::Ptx || self.judges(kind),
            |module| self.text(&module, target, &HashSet::new()),
            |found, out| match found {
                Found::Text(mut checked) => {
                    report.add_module(&mut checked, out)?;
                    self.inputs.discard(checked);
                    Ok(())
                }
                Found::Compiled(file) => self.compiled(file, &mut report, out),
            },
        )?;
        self.selection.finish().unwrap_or_else(|error| out.fail(&error));
        self.limits.finish(&report.verdicts, &report.failed_limits, out);
        report.finish(out)
    }

    /// Whether there is anything to check in machine code of this kind.
    fn judges(&self, kind: EntryKind) -> bool {
        kind.is_machine_code() && !self.limits.is_empty()
    }

    fn text(
        &self,
        module: &Module,
        target: Option<&str>,
        compiled: &HashSet<String>,
    ) -> Result<Checked> {
        let mut diagnostics = module.check(&self.options(module, target)?);
        self.keep_picked(module, &mut diagnostics);
        let verdicts = match self.limits.judge_text(module, target, &self.selection, compiled) {
            // The errors say better than the assembler why it refused.
            Err(_) if diagnostics.iter().any(Diagnostic::is_error) => Verdicts::default(),
            verdicts => verdicts?,
        };
        let fit =
            if diagnostics.iter().any(Diagnostic::is_error) { None } else { self.fit(module) };
        let diagnostics = (!diagnostics.is_empty()).then(|| (module.source().clone(), diagnostics));
        Ok(Checked { diagnostics, verdicts, fit })
    }

    fn fit(&self, module: &Module) -> Option<String> {
        let Module::Amdgpu(module) = module else { return None };
        (self.format == Format::Human && module.processor().is_none()).then(|| {
            let (path, processors) =
                (module.source().name().unwrap_or_default(), module.requires().processors);
            match processors.is_empty() {
                true => format!("{path} names no processor, and no single one accepts all of it."),
                false => format!("{path} names no processor. It is valid on {processors}."),
            }
        })
    }

    fn options(&self, module: &Module, target: Option<&str>) -> Result<CheckOptions> {
        let mut options = CheckOptions::default();
        options.levels = self.warnings.levels();
        options.ptx.version = self.ptx_version;
        if let Some(version) = self.ptx_version {
            ensure!(ptx::Version::ALL.contains(&version), "PTX {version} is not a known version");
        }
        if let (Module::Ptx(_), Some(name)) = (module, target) {
            let target = name.parse().ok().filter(|target| ptx::Target::ALL.contains(target));
            options.ptx.target = Some(
                target
                    .with_context(|| format!("`{name}` is not a PTX target, such as `sm_90a`"))?,
            );
        }
        Ok(options)
    }

    /// Drops the diagnostics in functions that `--function` leaves out.
    fn keep_picked(&self, module: &Module, diagnostics: &mut Vec<Diagnostic>) {
        if self.selection.is_everything() {
            return;
        }
        let others =
            module.functions().into_iter().filter(|it| !self.selection.includes(it.name()));
        let others: Vec<_> = others.map(Function::span).collect();
        diagnostics.retain(|Diagnostic { primary, .. }| {
            let next = others.partition_point(|span| span.end <= primary.span.start);
            let is_inside = others.get(next).is_some_and(|span| span.start <= primary.span.start);
            primary.file.is_some() || !is_inside
        });
    }

    /// Machine code comes first, because its figures stand in for those of the same kernels' PTX.
    fn compiled(&self, file: &Compiled, report: &mut Report, out: &mut Output) -> Result<()> {
        let mut compiled = HashSet::new();
        file.for_each(
            out,
            |kind| self.judges(kind),
            |module, unpacker| {
                let summary = self.limits.measure.machine_code(module, unpacker)?;
                Ok((
                    self.limits.judge_machine_code(&module.name, &summary, &self.selection),
                    summary,
                ))
            },
            |(verdicts, summary), out| {
                if !self.limits.measure.assembles() {
                    compiled.extend(summary.functions.into_iter().map(|function| function.name));
                }
                report.add_module(&mut Checked { diagnostics: None, verdicts, fit: None }, out)
            },
        )?;
        file.for_each(
            out,
            |kind| kind == EntryKind::Ptx,
            |module, unpacker| self.text(&module.parse(unpacker)?, None, &compiled),
            |mut checked, out| report.add_module(&mut checked, out),
        )
    }
}
