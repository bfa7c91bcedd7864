mod analysis;
mod calls;
mod json;
mod tables;

use std::io::Write;

pub use analysis::Analysis;
use anyhow::{Result, bail, ensure};
use gpuasm::summary::FunctionKind;
use gpuasm::{Function, Module};

use crate::input::{Inputs, Selection, in_parallel};
use crate::output::Output;
use crate::render::{JsonList, Markup, Palette};

/// Show the blocks, loops and register pressure of functions, or draw them
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gpuasm cfg kernel.ptx -f saxpy                       Its blocks and loops
  gpuasm cfg kernel.s -f saxpy --code                  The live registers at each instruction
  gpuasm cfg kernel.ptx -f saxpy --format svg > saxpy.svg
  gpuasm cfg kernel.ptx --calls                        Which function calls which")]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    selection: Selection,
    /// Show the instructions of each block
    #[arg(long)]
    code: bool,
    /// Show the calls between functions instead
    #[arg(long, conflicts_with = "code")]
    calls: bool,
    /// How to print the graph. An SVG holds one function
    #[arg(long, default_value = "human")]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Human,
    Svg,
    Dot,
    Json,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        match self.format {
            Format::Svg if self.calls => bail!("`--calls` is drawn with `--format dot`, not `svg`"),
            Format::Svg => self.draw_one(out),
            _ => self.print_all(out),
        }
    }

    fn print_all(&self, out: &mut Output) -> Result<()> {
        let (palette, mut json, mut separator) = (out.palette, JsonList::new("modules"), "");
        let work = |module: Module| Ok((self.describe(&module, palette)?, module));
        self.inputs.for_each(out, work, |(parts, module), out| {
            out.report_syntax_errors(&module);
            let path = module.source().name().unwrap_or_default();
            match self.format {
                _ if parts.is_empty() && !self.selection.is_everything() => return Ok(()),
                Format::Json => return json.push_text(out, &json::module(&module, &parts)?),
                Format::Human => {
                    let heading = Markup::Terminal(palette).heading(1, path, "");
                    write!(out, "{}{heading}", std::mem::replace(&mut separator, "\n"))?;
                }
                Format::Svg | Format::Dot => {}
            }
            Ok(parts.iter().try_for_each(|part| out.write_all(part.as_bytes()))?)
        })?;
        if self.format == Format::Json {
            json.finish(out)?;
        }
        self.selection.finish()
    }

    /// The pieces of output for the chosen functions of `module`.
    fn describe(&self, module: &Module, palette: Palette) -> Result<Vec<String>> {
        if self.calls {
            return calls::describe(module, &self.selection, self.format, palette);
        }
        let describe = |function| {
            let analysis = Analysis::of(function);
            Ok(match self.format {
                Format::Human => tables::function(&analysis, self.code, palette),
                Format::Json => json::function(&analysis, self.code)?,
                Format::Svg => analysis.drawing(self.code).svg(),
                Format::Dot => analysis.drawing(self.code).dot(),
            })
        };
        in_parallel(self.chosen(module), describe).into_iter().collect()
    }

    fn draw_one(&self, out: &mut Output) -> Result<()> {
        let (mut found, mut svg) = (0, None);
        let work = |module: Module| {
            let count = self.chosen(&module).len();
            let parts =
                if count == 1 { self.describe(&module, Palette::default())? } else { Vec::new() };
            Ok((count, parts, module))
        };
        self.inputs.for_each(out, work, |(count, mut parts, module), out| {
            out.report_syntax_errors(&module);
            (found, svg) = (found + count, svg.take().or(parts.pop()));
            Ok(())
        })?;
        self.selection.finish()?;
        ensure!(
            found <= 1,
            "an SVG holds one function, and there are {found}; pick one with `--function`, and in \
             a compiled file also with `--target`"
        );
        let Some(svg) = svg else { bail!("there is no function to draw") };
        Ok(out.write_all(svg.as_bytes())?)
    }

    /// Left to itself, an SVG shows a module's only kernel.
    fn chosen<'m>(&self, module: &'m Module) -> Vec<Function<'m>> {
        let mut functions = module.functions();
        functions.retain(|function| self.selection.includes(function.name()));
        let is_kernel = |function: &Function| function.kind() == FunctionKind::Kernel;
        if self.format == Format::Svg
            && self.selection.is_everything()
            && functions.iter().filter(|it| is_kernel(it)).count() == 1
        {
            functions.retain(is_kernel);
        }
        functions
    }
}
