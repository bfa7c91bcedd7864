use std::fmt::Write as _;
use std::io::Write;
use std::sync::OnceLock;

use anyhow::{Result, anyhow};
use gpuasm::Module;
use gpuasm::find::{Hit, Pattern};
use gpuasm::text::{LineTable, Origin, Position};
use serde::Serialize;

use super::Format;
use crate::input::{Inputs, Selection};
use crate::output::{Output, Status};
use crate::render::{JsonList, Palette, printable, short_name};

/// Find instructions by opcode and modifiers
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gpuasm find ld.global.v4 kernel.ptx           Also finds ld.global.nc.v4.f32
  gpuasm find 'v_mfma_*' kernel.s --count
  gpuasm find 'buffer_load_* glc' kernel.s
  gpuasm find 'ld.local|st.local' libfoo.so -f 'gemm*'

Exit status, as for grep: 0 something matches, 1 nothing does, 2 an error, in the input too.")]
pub struct Args {
    /// An opcode and modifiers in any order, with `*` and `?`. `|` parts alternatives
    pattern: Pattern,
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    selection: Selection,
    /// Print only the number of matches in all inputs
    #[arg(short, long)]
    count: bool,
    /// Print nothing, and only set the exit status
    #[arg(short, long, conflicts_with_all = ["count", "format"])]
    quiet: bool,
    /// How to print the matches
    #[arg(long, default_value = "human")]
    format: Format,
}

/// What is kept of a module once it is searched.
struct Searched {
    count: usize,
    text: String,
    /// The module, if it has errors to show.
    broken: Option<Module>,
}

#[derive(Serialize)]
struct JsonHit<'h> {
    path: &'h str,
    #[serde(flatten)]
    position: Position,
    function: &'h str,
    mnemonic: &'h str,
    text: &'h str,
    source: Option<Origin<'h>>,
    inlined_at: Vec<Origin<'h>>,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let (palette, hint) = (out.palette, OnceLock::new());
        let (mut total, mut json) = (0, JsonList::new("matches"));
        let search = |module: Module| {
            let searched = self.search(&module, palette)?;
            if searched.0 == 0 {
                hint.get_or_init(|| module.find_hint(&self.pattern));
            }
            let has_errors = module.diagnostics().iter().any(|it| it.is_error());
            Ok(Searched {
                count: searched.0,
                text: searched.1,
                broken: has_errors.then_some(module),
            })
        };
        self.inputs.for_each(out, search, |Searched { count, text, broken }, out| {
            if let Some(module) = broken {
                // What could not be read may be just what is looked for.
                out.report_syntax_errors(&module);
                out.raise(Status::Failed);
            }
            total += count;
            match self.format {
                Format::Json if !text.is_empty() => json.push_text(out, &text),
                _ => Ok(out.write_all(text.as_bytes())?),
            }
        })?;
        match (self.format, self.count) {
            (Format::Json, true) => writeln!(out, "{{\"count\":{total}}}")?,
            (Format::Json, false) => json.finish(out)?,
            (Format::Human, true) => writeln!(out, "{total}")?,
            (Format::Human, false) => {}
        }
        if total == 0 {
            out.raise(Status::Found);
            hint.into_inner().flatten().into_iter().for_each(|hint| out.note(&anyhow!(hint)));
        }
        self.selection.finish()
    }

    /// The number of hits, and what to print for them.
    fn search(&self, module: &Module, palette: Palette) -> Result<(usize, String)> {
        let mut hits = module.find(&self.pattern);
        if !self.selection.is_everything() {
            let names = module.functions().into_iter().map(|function| function.name());
            let picked: std::collections::HashSet<_> =
                names.filter(|name| self.selection.includes(name)).collect();
            hits.retain(|hit| picked.contains(hit.function));
        }
        if self.count || self.quiet || hits.is_empty() {
            return Ok((hits.len(), String::new()));
        }
        let text = match self.format {
            Format::Human => lines(module, &hits, &module.line_table(), palette)?,
            Format::Json => objects(module, &hits, &module.line_table())?,
        };
        Ok((hits.len(), text))
    }
}

fn lines(module: &Module, hits: &[Hit], table: &LineTable, palette: Palette) -> Result<String> {
    let source = module.source();
    let path = printable(source.name().unwrap_or_default());
    let mut text = String::new();
    for hits in hits.chunk_by(|one, next| std::ptr::eq(one.function, next.function)) {
        let function = palette.name.paint(printable(&short_name(hits[0].function))).to_string();
        for hit in hits {
            let line = source.position(hit.span.start).line;
            write!(text, "{path}:{line}: {function}: {}", printable(&hit.one_line()))?;
            let origins = table.at(hit.index).into_iter().flat_map(Origin::chain);
            for (depth, origin) in origins.enumerate() {
                let lead = if depth == 0 { "  // " } else { ", inlined at " };
                write!(text, "{}", palette.faint.paint(printable(&format!("{lead}{origin}"))))?;
            }
            text.push('\n');
        }
    }
    Ok(text)
}

fn objects(module: &Module, hits: &[Hit], table: &LineTable) -> Result<String> {
    let source = module.source();
    let mut bytes = Vec::new();
    for hit in hits {
        let origin = table.at(hit.index);
        let object = JsonHit {
            path: source.name().unwrap_or_default(),
            position: source.position(hit.span.start),
            function: hit.function,
            mnemonic: hit.mnemonic,
            text: &hit.one_line(),
            source: origin,
            inlined_at: origin.into_iter().flat_map(Origin::chain).skip(1).collect(),
        };
        if !bytes.is_empty() {
            bytes.extend(b",\n");
        }
        serde_json::to_writer(&mut bytes, &object)?;
    }
    Ok(String::from_utf8(bytes)?)
}
