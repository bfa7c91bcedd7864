use std::io::Write;

use anyhow::Result;
use gpuasm::Module;
use gpuasm::highlight::{self, STYLE_SHEET, push_escaped, push_html};
use gpuasm::text::{Span, Token, TokenClass};
use serde::Serialize;

use crate::input::Inputs;
use crate::output::Output;
use crate::render::{CodePainter, JsonList, printable};

/// How many tokens are rendered between writes, so that the output is never held whole.
const BATCH_TOKENS: usize = 4096;

/// Colour the source
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gpuasm highlight kernel.ptx --color always | less -R
  gpuasm highlight kernel.s --strip                      Only what a reader wants
  gpuasm highlight kernel.s --format html > kernel.html")]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// Leave out debug information, comments and unused labels, and demangle names
    #[arg(long)]
    strip: bool,
    /// How to print the source
    #[arg(long, default_value = "human")]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Human,
    Html,
    Json,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let names_files = self.inputs.paths.len() > 1 || self.inputs.paths[0].is_dir();
        let mut printer = Printer {
            format: self.format,
            strips: self.strip,
            names_files,
            painter: CodePainter::new(out.palette),
            json: JsonList::new("tokens"),
            buffer: String::new(),
            modules: 0,
        };
        self.inputs.for_each(out, Ok, |module, out| printer.module(&module, out))?;
        printer.finish(out)
    }
}

struct Printer {
    format: Format,
    strips: bool,
    names_files: bool,
    painter: CodePainter,
    json: JsonList,
    buffer: String,
    modules: usize,
}

/// A text to print, with where it lies in its file.
#[derive(Clone, Copy)]
struct Code<'m> {
    path: &'m str,
    text: &'m str,
    offset: u32,
}

impl Printer {
    fn module(&mut self, module: &Module, out: &mut Output) -> Result<()> {
        let (source, span) = (module.source(), module.span());
        let path = source.name().unwrap_or_default();
        self.open(path, span.start == 0, out);
        if self.strips {
            let stripped = highlight::strip(module);
            let code = Code { path, text: &stripped.text, offset: 0 };
            self.part(code, Span::new(0, code.text.len()), &stripped.tokens, out)?;
        } else {
            let code = Code { path, text: &source.text()[span], offset: span.start };
            let (mut batch, mut start, mut result) = (Vec::new(), 0, Ok(()));
            highlight::for_each_token(code.text, module.isa(), |token| {
                if batch.len() == BATCH_TOKENS && result.is_ok() {
                    let end = token.span.start;
                    result = self.part(code, Span { start, end }, &batch, out);
                    start = end;
                    batch.clear();
                }
                batch.push(token);
            });
            result?;
            self.part(code, Span::new(start as usize, code.text.len()), &batch, out)?;
        }
        if self.format == Format::Html {
            writeln!(out, "</code></pre>")?;
        }
        Ok(())
    }

    fn open(&mut self, path: &str, starts_file: bool, out: &Output) {
        let (buffer, is_first) = (&mut self.buffer, self.modules == 0);
        let has_heading = self.names_files && starts_file;
        self.modules += 1;
        match self.format {
            Format::Human if has_heading => {
                let heading = out.palette.heading.paint(printable(path));
                *buffer += &format!("{}{heading}\n", if is_first { "" } else { "\n" });
            }
            Format::Html => {
                let mut title = String::new();
                push_escaped(&mut title, path);
                if is_first {
                    *buffer += &page_start(&title);
                }
                if has_heading {
                    *buffer += &format!("<h2>{title}</h2>\n");
                }
                *buffer += "<pre><code>";
            }
            _ => {}
        }
    }

    fn part(
        &mut self,
        code: Code<'_>,
        part: Span,
        tokens: &[Token],
        out: &mut Output,
    ) -> Result<()> {
        match self.format {
            Format::Human => self.painter.paint(&mut self.buffer, code.text, part, tokens),
            Format::Html => push_html(&mut self.buffer, code.text, part, tokens),
            Format::Json => {
                let path = self.names_files.then_some(code.path);
                let text = |token: &Token| self.strips.then(|| &code.text[token.span]);
                for token in tokens {
                    let (start, end) =
                        (code.offset + token.span.start, code.offset + token.span.end);
                    self.json.push(
                        out,
                        &JsonToken { class: token.class, start, end, path, text: text(token) },
                    )?;
                }
            }
        }
        out.write_all(self.buffer.as_bytes())?;
        self.buffer.clear();
        Ok(())
    }

    fn finish(self, out: &mut Output) -> Result<()> {
        match self.format {
            Format::Json => self.json.finish(out),
            Format::Html if self.modules > 0 => Ok(writeln!(out, "</body>\n</html>")?),
            _ => Ok(()),
        }
    }
}

#[derive(Serialize)]
struct JsonToken<'m> {
    class: TokenClass,
    start: u32,
    end: u32,
    /// Only where a run has several files.
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<&'m str>,
    /// Only for stripped text, which the caller doesn't have.
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<&'m str>,
}

fn page_start(title: &str) -> String {
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <title>{title}</title>\n<style>\n\
         :root {{ color-scheme: light; }}\n\
         @media (prefers-color-scheme: dark) {{ :root {{ color-scheme: dark; }} }}\n\
         {STYLE_SHEET}</style>\n</head>\n<body class=\"gpuasm\">\n"
    )
}
