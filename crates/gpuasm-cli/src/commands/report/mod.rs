mod diagnostics;
mod function;
mod glossary;
mod module;
mod origins;
mod page;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use gpuasm::Module;
use module::ModuleReport;
use origins::SourceTree;
use page::Page;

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
    pub fn run(self, out: &mut Output) -> Result<()> {
        match &self.output {
            Some(path) => ensure!(
                !self.inputs.reads(path),
                "{} is an input; name another file for the page",
                path.display()
            ),
            None => ensure!(!io::stdout().is_terminal(), "name a file for the page with `-o`"),
        }
        let page = self.page(out)?;
        if out.has_failed() && page.is_empty() {
            return Ok(());
        }
        self.selection.finish()?;
        let html = page.finish(&self.inputs.paths)?;
        match &self.output {
            Some(path) => save::replace(path, html.as_bytes())
                .with_context(|| format!("cannot write {}", path.display())),
            None => Ok(out.write_all(html.as_bytes())?),
        }
    }

    fn page(&self, out: &mut Output) -> Result<Page> {
        self.measure.assembler()?;
        let sources = self.source_dir.as_deref().map(SourceTree::new).transpose()?;
        let work = |module: Module| {
            let summary = self.measure.text(&module, self.inputs.reader.target.as_deref())?;
            Ok((ModuleReport::new(&module, summary, &self.selection, sources.as_ref())?, module))
        };
        let mut page = Page::new();
        self.inputs.for_each(out, work, |(report, module), out| {
            out.report_syntax_errors(&module);
            if self.selection.is_everything() || !report.functions.is_empty() {
                page.add(report);
            }
            Ok(())
        })?;
        Ok(page)
    }
}
