use std::collections::HashSet;
use std::fmt::Write as _;
use std::io::Write;

use anyhow::{Result, anyhow};
use gpuasm::find::{Hit, Pattern};
use gpuasm::text::{Origin, Position, spill};
use gpuasm::{Module, put};

use super::Format;
use crate::input::{Inputs, Selection};
use crate::output::{Output, Status};
use crate::render::{JsonList, Pen, Quoted, printable, push_json, short_name};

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

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let (mut total, mut hint, mut json) = (0, None, JsonList::new("matches"));
        self.inputs.for_each(out, Ok, |module, out| {
            if module.diagnostics().iter().any(|it| it.is_error()) {
                // What could not be read may be just what is looked for.
                out.report_syntax_errors(&module);
                out.raise(Status::Failed);
            }
            let hits = self.search(&module);
            total += hits.len();
            if total == 0 {
                hint.get_or_insert_with(|| module.find_hint(&self.pattern));
            }
            match self.format {
                _ if self.count || self.quiet || hits.is_empty() => Ok(()),
                Format::Human => print_lines(&module, &hits, out),
                Format::Json => print_objects(&module, &hits, &mut json, out),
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
            hint.flatten().into_iter().for_each(|hint| out.note(&anyhow!(hint)));
        }
        self.selection.finish()
    }

    fn search<'m>(&self, module: &'m Module) -> Vec<Hit<'m>> {
        let mut hits = module.find(&self.pattern);
        if !self.selection.is_everything() {
            let names = module.functions().into_iter().map(|function| function.name());
            let picked: HashSet<_> = names.filter(|name| self.selection.includes(name)).collect();
            hits.retain(|hit| picked.contains(hit.function));
        }
        hits
    }
}

fn by_function<'h, 'm>(hits: &'h [Hit<'m>]) -> impl Iterator<Item = &'h [Hit<'m>]> {
    hits.chunk_by(|one, next| std::ptr::eq(one.function, next.function))
}

fn print_lines(module: &Module, hits: &[Hit], out: &mut Output) -> Result<()> {
    let (source, table) = (module.source(), module.line_table());
    let (path, mut locator) = (printable(source.name().unwrap_or_default()), source.locator());
    let (name_pen, faint_pen) = (Pen::new(out.palette.name), Pen::new(out.palette.faint));
    let (text, function, place) = &mut <(String, String, String)>::default();
    for hits in by_function(hits) {
        function.clear();
        name_pen.paint(function, |it| it.push_str(&printable(&short_name(hits[0].function))));
        for hit in hits {
            let line = locator.position(hit.span.start).line;
            put!(
                text,
                &*path,
                ':',
                line,
                ": ",
                function.as_str(),
                ": ",
                &*printable(&hit.one_line())
            );
            for (depth, origin) in
                table.at(hit.index).into_iter().flat_map(Origin::chain).enumerate()
            {
                let lead = if depth == 0 { "  // " } else { ", inlined at " };
                place.clear();
                write!(place, "{origin}")?;
                faint_pen.paint(text, |text| put!(text, lead, &*printable(place)));
            }
            text.push('\n');
            spill(text, out)?;
        }
    }
    Ok(out.drain(text)?)
}

fn print_objects(
    module: &Module,
    hits: &[Hit],
    json: &mut JsonList,
    out: &mut Output,
) -> Result<()> {
    let (source, table) = (module.source(), module.line_table());
    let mut locator = source.locator();
    let (text, path, function) = &mut <(String, String, String)>::default();
    put!(path, Quoted(source.name().unwrap_or_default()));
    for hits in by_function(hits) {
        function.clear();
        put!(function, Quoted(hits[0].function));
        for hit in hits {
            let Position { line, column } = locator.position(hit.span.start);
            json.start_item(text);
            put!(text, r#"{"path":"#, path.as_str(), r#","line":"#, line, r#","column":"#, column);
            put!(
                text,
                r#","function":"#,
                function.as_str(),
                r#","mnemonic":"#,
                Quoted(hit.mnemonic)
            );
            put!(text, r#","text":"#, Quoted(&hit.one_line()), r#","source":"#);
            push_origin(text, table.at(hit.index));
            spill(text, out)?;
        }
    }
    Ok(out.drain(text)?)
}

/// Ends a hit's object with the value of `source`, and `inlined_at`.
fn push_origin(text: &mut String, origin: Option<Origin>) {
    let Some(origin) = origin else { return text.push_str(r#"null,"inlined_at":[]}"#) };
    push_json(text, &origin);
    text.push_str(r#","inlined_at":"#);
    push_json(text, &Vec::from_iter(origin.chain().skip(1)));
    text.push('}');
}
