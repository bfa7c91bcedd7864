mod json;
mod outline;

use std::io::Write;

use anyhow::Result;
use gpuasm::text::SyntaxNode;
use gpuasm::{Module, amdgpu, ptx};
use json::JsonPrinter;
use outline::OutlinePrinter;

use super::Format;
use crate::input::{Inputs, Selection};
use crate::output::Output;
use crate::render::{JsonList, printable};

/// Show the syntax tree
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gpuasm tree kernel.ptx --depth 1             What the module holds
  gpuasm tree kernel.ptx -f saxpy --compact    One function, a line a statement
  gpuasm tree kernel.ptx --format json")]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    selection: Selection,
    /// How many levels to show below the module, or below each chosen function
    #[arg(short, long, value_name = "LEVELS")]
    depth: Option<usize>,
    /// One line for each statement, without fields and operands
    #[arg(short, long)]
    compact: bool,
    /// How to print the tree
    #[arg(long, default_value = "human")]
    format: Format,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let mut json = JsonList::new("modules");
        self.inputs.for_each(out, Ok, |module, out| {
            out.report_syntax_errors(&module);
            match &module {
                Module::Ptx(ptx) => {
                    let functions = ptx
                        .declared_functions()
                        .map(|function| (function.name().as_str(), function.into()));
                    self.print(&module, ptx::Node::from(ptx), functions, &mut json, out)
                }
                Module::Amdgpu(amdgpu) => {
                    let functions = amdgpu.functions().map(|it| (it.name(), it.into()));
                    self.print(&module, amdgpu::Node::from(amdgpu), functions, &mut json, out)
                }
            }
        })?;
        if self.format == Format::Json {
            json.finish(out)?;
        }
        self.selection.finish()
    }

    fn print<'m, N: SyntaxNode>(
        &self,
        module: &Module,
        whole: N,
        functions: impl Iterator<Item = (&'m str, N)>,
        json: &mut JsonList,
        out: &mut Output,
    ) -> Result<()> {
        let nodes: Vec<_> = if self.selection.is_everything() {
            vec![whole]
        } else {
            functions.filter(|(name, _)| self.selection.includes(name)).map(|it| it.1).collect()
        };
        let (source, depth) = (module.source(), self.depth.unwrap_or(usize::MAX));
        match self.format {
            _ if nodes.is_empty() => {}
            Format::Json => {
                JsonPrinter::new(out, source).print(json, module.isa(), &nodes, depth)?
            }
            Format::Human => {
                let path = printable(source.name().unwrap_or_default());
                writeln!(out, "{}", out.palette.heading.paint(path))?;
                OutlinePrinter::new(out, source, self.compact).print(&nodes, depth)?;
            }
        }
        Ok(())
    }
}
