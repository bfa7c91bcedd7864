mod contents;
mod detail;
mod facts;
mod figures;
mod json;
mod order;
mod overview;

use std::io::Write;

use anyhow::Result;
use contents::Contents;
pub use facts::Facts;
pub use figures::Figures;
use gpuasm::Module;
use gpuasm::binary::{EntryKind, Unpacker};
use gpuasm::summary::ModuleSummary;
use order::Order;

use crate::input::{Compiled, Embedded, Found, Inputs, Measure, Selection};
use crate::output::Output;
use crate::render::{JsonList, Markup};

/// List kernels with their parameters, resources and instructions
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gpuasm info kernel.ptx                       A row for each function
  gpuasm info kernel.ptx --function 'gemm*'    Parameters, calls and instruction mix
  gpuasm info kernel.ptx --assemble            True registers and spills, from ptxas
  gpuasm info libfoo.so                        Its architectures and largest kernels
  gpuasm info libfoo.so --target sm_90 --sort registers --block-size 256
  gpuasm info build/ --format json")]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    order: Order,
    #[command(flatten)]
    measure: Measure,
    /// How to print the result
    #[arg(long, default_value = "human")]
    format: Format,
    #[arg(skip)]
    json: json::Writer,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Human,
    Json,
    Markdown,
}

/// What was made of a module, and the module too if it has syntax errors to report.
struct Made<T>(T, Option<Module>);

impl<T> Made<T> {
    fn of(result: T, module: Module) -> Self {
        Self(result, Some(module).filter(|module| !module.diagnostics().is_empty()))
    }

    fn report(self, out: &mut Output) -> T {
        self.1.iter().for_each(|module| out.report_syntax_errors(module));
        self.0
    }
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        self.measure.assembler()?;
        let markup = match self.format {
            Format::Markdown => Markup::Markdown,
            _ => Markup::Terminal(out.palette),
        };
        let (mut json, mut separator) = (JsonList::new("modules"), "");
        let mut print = |text: Option<String>, out: &mut Output| match (text, self.format) {
            (None, _) => Ok(()),
            (Some(text), Format::Json) => json.push_text(out, &text),
            (Some(text), _) => {
                Ok(write!(out, "{}{text}", std::mem::replace(&mut separator, "\n"))?)
            }
        };
        self.inputs.visit(
            out,
            |_| true,
            |module| Ok(Made::of(self.text(&module, markup)?, module)),
            |found, out| match found {
                Found::Text(made) => print(made.report(out), out),
                Found::Compiled(file) if self.format == Format::Json => {
                    self.compiled_json(file, out, &mut print)
                }
                Found::Compiled(file) => print(self.compiled(file, markup, out)?, out),
            },
        )?;
        if self.format == Format::Json {
            json.finish(out)?;
        }
        self.selection.finish()
    }

    /// The result for a module in a text file, unless `--function` picks nothing in it.
    fn text(&self, module: &Module, markup: Markup) -> Result<Option<String>> {
        let path = module.source().name().unwrap_or_default();
        let mut summary = self.summary(module, self.inputs.reader.target.as_deref())?;
        let mut text = overview::heading(path, &summary, markup);
        if !self.pick(&mut summary) {
            return Ok(None);
        }
        self.order.apply(&mut summary.functions);
        match self.format {
            Format::Json => text = self.json.module(path, None, &summary)?,
            _ if self.selection.is_everything() => {
                overview::push_tables(&mut text, &summary, self.order.metric(), markup);
            }
            _ => {
                summary.functions.iter().for_each(|it| detail::push_function(&mut text, it, markup))
            }
        }
        self.inputs.discard(summary);
        Ok(Some(text))
    }

    /// The result for a whole compiled file, unless `--function` picks nothing in it.
    fn compiled(
        &self,
        file: &Compiled,
        markup: Markup,
        out: &mut Output,
    ) -> Result<Option<String>> {
        // Beside machine code, whose figures are the true ones, PTX is read only on request.
        let reads_ptx = !file.holds(EntryKind::is_machine_code)
            || !self.selection.is_everything()
            || self.measure.assembles()
            || self.order.metric().is_some_and(|metric| metric.key() == "instructions");
        let mut contents = Contents::new(file, &self.order, reads_ptx);
        file.for_each(
            out,
            |kind| kind.is_machine_code() || kind == EntryKind::Ptx && reads_ptx,
            |module, unpacker| {
                let Made(mut summary, broken) = self.embedded(module, unpacker)?;
                let kernels = summary.kernels().count();
                self.pick(&mut summary);
                Ok(Made((module, kernels, summary.functions), broken))
            },
            |made, out| {
                let (module, kernels, functions) = made.report(out);
                contents.add(module, kernels, functions);
                Ok(())
            },
        )?;
        let is_everything = self.selection.is_everything();
        Ok((is_everything || !contents.is_empty()).then(|| contents.render(markup, !is_everything)))
    }

    fn compiled_json(
        &self,
        file: &Compiled,
        out: &mut Output,
        mut print: impl FnMut(Option<String>, &mut Output) -> Result<()>,
    ) -> Result<()> {
        file.for_each(
            out,
            |kind| kind.is_machine_code() || kind == EntryKind::Ptx,
            |module, unpacker| {
                let Made(mut summary, broken) = self.embedded(module, unpacker)?;
                let is_picked = self.pick(&mut summary);
                self.order.apply(&mut summary.functions);
                let origin = json::Origin::new(file.name, module);
                let text =
                    is_picked.then(|| self.json.module(&module.name, Some(origin), &summary));
                Ok(Made(text.transpose()?, broken))
            },
            |made, out| print(made.report(out), out),
        )
    }

    fn embedded<'d>(
        &self,
        module: &Embedded<'d>,
        unpacker: &mut Unpacker<'d>,
    ) -> Result<Made<ModuleSummary>> {
        if module.entry.kind().is_machine_code() {
            return Ok(Made(self.measure.machine_code(module, unpacker)?, None));
        }
        let module = module.parse(unpacker)?;
        Ok(Made::of(self.summary(&module, None)?, module))
    }

    /// A module of which nothing is picked is not worth assembling.
    fn summary(&self, module: &Module, target: Option<&str>) -> Result<ModuleSummary> {
        let is_picked = |function: &gpuasm::Function| self.selection.includes(function.name());
        if self.measure.assembles() && module.functions().iter().any(is_picked) {
            return self.measure.text(module, target);
        }
        Ok(module.summary())
    }

    /// Keeps the functions that `--function` picks, and tells whether the module is to be shown.
    fn pick(&self, summary: &mut ModuleSummary) -> bool {
        summary.functions.retain(|function| self.selection.includes(&function.name));
        self.selection.is_everything() || !summary.functions.is_empty()
    }
}
