mod analysis;
mod calls;
mod json;
mod tables;

use std::io::{self, Write};

pub use analysis::Analysis;
use anyhow::{Result, bail, ensure};
use gpuasm::flow::Analyser;
use gpuasm::summary::FunctionKind;
use gpuasm::text::spill;
use gpuasm::{Function, Module};

use crate::input::{Inputs, Selection, in_parallel};
use crate::output::Output;
use crate::render::{JsonList, Markup, Palette};

/// How much of the source one thread describes at a time.
const BATCH_BYTES: u32 = 64 << 10;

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
        let (mut json, mut separator) = (JsonList::new("modules"), "");
        self.inputs.for_each(out, Ok, |module, out| {
            out.report_syntax_errors(&module);
            let (path, functions) =
                (module.source().name().unwrap_or_default(), self.chosen(&module));
            match self.format {
                _ if functions.is_empty() && !self.selection.is_everything() => return Ok(()),
                Format::Json => {
                    let (path, isa) =
                        (serde_json::to_string(path)?, serde_json::to_string(&module.isa())?);
                    json.push_text(out, &format!(r#"{{"path":{path},"isa":{isa},"functions":["#))?;
                }
                Format::Human => {
                    let heading = Markup::Terminal(out.palette).heading(1, path, "");
                    write!(out, "{}{heading}", std::mem::replace(&mut separator, "\n"))?;
                }
                Format::Svg | Format::Dot => {}
            }
            match self.calls {
                true => calls::print(&module, &self.selection, self.format, out)?,
                false => self.print_functions(&functions, out)?,
            }
            Ok(out.write_all(if self.format == Format::Json { b"]}" } else { b"" })?)
        })?;
        if self.format == Format::Json {
            json.finish(out)?;
        }
        self.selection.finish()
    }

    /// Threads describe a few batches at a time. With one of either, nothing waits in memory.
    fn print_functions(&self, functions: &[Function], out: &mut Output) -> io::Result<()> {
        let (palette, batch_of) = (out.palette, |it: &Function| it.span().start / BATCH_BYTES);
        let is_alone = functions.first().map(batch_of) == functions.last().map(batch_of);
        if is_alone || rayon::current_num_threads() == 1 {
            return self.write_batch(functions, true, palette, out);
        }
        let mut batches =
            functions.chunk_by(|one, next| batch_of(one) == batch_of(next)).enumerate().peekable();
        while batches.peek().is_some() {
            let wave = batches.by_ref().take(8 * rayon::current_num_threads()).collect();
            let describe = |(index, batch)| {
                let mut bytes = Vec::new();
                self.write_batch(batch, index == 0, palette, &mut bytes).map(|()| bytes)
            };
            in_parallel(wave, describe).into_iter().try_for_each(|bytes| out.write_all(&bytes?))?;
        }
        Ok(())
    }

    fn write_batch(
        &self,
        functions: &[Function],
        is_first: bool,
        palette: Palette,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let (text, mut analyser) = (&mut String::new(), Analyser::default());
        for (index, &function) in functions.iter().enumerate() {
            let analysis = Analysis::of(function, &mut analyser);
            match self.format {
                Format::Human => tables::function(&analysis, self.code, palette, text, out)?,
                Format::Json => {
                    text.extend((index > 0 || !is_first).then_some(','));
                    json::function(&analysis, self.code, text, out)?;
                }
                Format::Svg => analysis.drawing(self.code).write_svg(out)?,
                Format::Dot => analysis.drawing(self.code).write_dot(out)?,
            }
            spill(text, out)?;
        }
        out.write_all(text.as_bytes())
    }

    fn draw_one(&self, out: &mut Output) -> Result<()> {
        let (mut found, mut holder) = (0, None);
        self.inputs.for_each(out, Ok, |module, out| {
            out.report_syntax_errors(&module);
            let count = self.chosen(&module).len();
            (found, holder) = (found + count, holder.take().or((count > 0).then_some(module)));
            Ok(())
        })?;
        self.selection.finish()?;
        ensure!(
            found <= 1,
            "an SVG holds one function, and there are {found}; pick one with `--function`, and in \
             a compiled file also with `--target`"
        );
        let Some(module) = holder else { bail!("there is no function to draw") };
        Ok(self.print_functions(&self.chosen(&module), out)?)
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
