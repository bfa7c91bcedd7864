mod detail;
mod overview;

use std::io::Write;

use anyhow::Result;
use gpuasm::Module;
use gpuasm::summary::{FunctionSummary, Isa, ModuleSummary, VariableSummary};
use gpuasm::text::demangle;
use serde::Serialize;

use crate::input::{Inputs, Selection};
use crate::output::Output;
use crate::render::{JsonList, Markup};

/// List kernels with their parameters, resources and instructions
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gpuasm info kernel.ptx                       A row for each function
  gpuasm info kernel.ptx --function 'gemm*'    Parameters, calls and instruction mix
  gpuasm info build/ --format json")]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    selection: Selection,
    /// How to print the result
    #[arg(long, default_value = "human")]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Human,
    Json,
    Markdown,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let markup = match self.format {
            Format::Markdown => Markup::Markdown,
            _ => Markup::Terminal(out.palette),
        };
        let (mut json, mut separator) = (JsonList::new("modules"), "");
        self.inputs.for_each(
            out,
            |module| {
                Ok((
                    self.render(&module, markup)?,
                    Some(module).filter(|module| !module.diagnostics().is_empty()),
                ))
            },
            |(text, broken), out| {
                broken.iter().for_each(|module| out.report_syntax_errors(module));
                match (text, self.format) {
                    (None, _) => Ok(()),
                    (Some(text), Format::Json) => json.push_text(out, &text),
                    (Some(text), _) => {
                        Ok(write!(out, "{}{text}", std::mem::replace(&mut separator, "\n"))?)
                    }
                }
            },
        )?;
        if self.format == Format::Json {
            json.finish(out)?;
        }
        self.selection.finish()
    }

    /// The result for one module, unless `--function` picks nothing in it.
    fn render(&self, module: &Module, markup: Markup) -> Result<Option<String>> {
        let (path, mut summary) = (module.source().name().unwrap_or_default(), module.summary());
        let heading = overview::heading(path, &summary, markup);
        summary.functions.retain(|function| self.selection.includes(&function.name));
        Ok(Some(match (self.format, self.selection.is_everything()) {
            (_, false) if summary.functions.is_empty() => return Ok(None),
            (Format::Json, _) => serde_json::to_string(&JsonModule::new(path, &summary))?,
            (_, true) => heading + &overview::tables(&summary, markup),
            (_, false) => summary
                .functions
                .iter()
                .fold(heading, |text, function| text + &detail::function(function, markup)),
        }))
    }
}

#[derive(Serialize)]
struct JsonModule<'s> {
    path: &'s str,
    isa: Isa,
    target: &'s Option<String>,
    version: &'s Option<String>,
    variables: &'s [VariableSummary],
    functions: Vec<JsonFunction<'s>>,
}

#[derive(Serialize)]
struct JsonFunction<'s> {
    #[serde(flatten)]
    summary: &'s FunctionSummary,
    demangled: Option<String>,
}

impl<'s> JsonModule<'s> {
    fn new(path: &'s str, module: &'s ModuleSummary) -> Self {
        let ModuleSummary { isa, target, version, variables, functions, .. } = module;
        let function = |summary: &'s FunctionSummary| JsonFunction {
            summary,
            demangled: demangle(&summary.name),
        };
        Self {
            path,
            isa: *isa,
            target,
            version,
            variables,
            functions: functions.iter().map(function).collect(),
        }
    }
}
