mod bundle;
mod diagnostics;
mod function;
mod glossary;
mod module;
mod origins;
mod page;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use gpuasm::{CheckOptions, Module};
use module::ModuleReport;
use origins::SourceTree;

use crate::input::{Inputs, Measure, Selection};
use crate::output::Output;
use crate::save;

/// Write one HTML page to explore the code in a browser
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gpuasm report kernel.ptx -o report.html
  gpuasm report kernel.s --source-dir src/ -o report.html     With the lines of the source
  gpuasm report libfoo.so --target sm_90 -f 'gemm*' --assemble -o report.html")]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    measure: Measure,
    /// The file for the page, instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Quote the lines that the code was compiled from, out of the files below this directory
    #[arg(long, value_name = "DIR")]
    source_dir: Option<PathBuf>,
}

impl Args {
    pub fn run(mut self, out: &mut Output) -> Result<()> {
        self.inputs.reader.analyses_all = true;
        match &self.output {
            Some(path) => ensure!(
                !self.inputs.reads(path),
                "{} is an input; name another file for the page",
                path.display()
            ),
            None => ensure!(!io::stdout().is_terminal(), "name a file for the page with `-o`"),
        }
        let mut modules = self.modules(out)?;
        if out.has_failed() && modules.is_empty() {
            return Ok(());
        }
        self.selection.finish()?;
        if let Some(path) = &self.output {
            let mut html = Vec::new();
            page::write(&mut modules, &self.inputs.paths, &mut html)?;
            save::replace(path, &html)
                .with_context(|| format!("cannot write {}", path.display()))?;
        } else {
            page::write(&mut modules, &self.inputs.paths, out)?;
        }
        // The run is over, and freeing 100,000 rows takes a while.
        std::mem::forget(modules);
        Ok(())
    }

    fn modules(&self, out: &mut Output) -> Result<Vec<ModuleReport>> {
        self.measure.assembler()?;
        let sources = self.source_dir.as_deref().map(SourceTree::new).transpose()?;
        let work = |module: Module| {
            let summary =
                self.measure.text_in_parts(&module, self.inputs.reader.target.as_deref())?;
            let found = module.check(&CheckOptions::default());
            let report =
                ModuleReport::new(&module, summary, &found, &self.selection, sources.as_ref())?;
            Ok((report, module, found))
        };
        let mut reports = Vec::new();
        self.inputs.for_each(out, work, |(report, module, found), out| {
            out.report_syntax_errors(&module);
            if self.selection.is_everything() || !report.bundles.is_empty() {
                reports.push(report);
            }
            Ok((module, found))
        })?;
        Ok(reports)
    }
}
