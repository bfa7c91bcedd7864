use std::io::{self, Write};

use anyhow::Result;
use gpuasm::highlight::{self, Painter, STYLE_SHEET, Stripped, push_escaped};
use gpuasm::summary::Isa;
use gpuasm::text::{LastDigits, Padded, Source, Span, Token, TokenClass, spill};
use gpuasm::{Module, put};

use crate::input::Inputs;
use crate::output::Output;
use crate::render::{JsonList, Quoted, code_painter, printable};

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
        let mut printer = Printer::new(&self, out);
        if self.strip {
            let strip = |module: Module| {
                Ok((highlight::strip(&module), module.source().clone(), module.span().start == 0))
            };
            self.inputs.for_each(out, strip, |(stripped, source, starts_file), out| {
                Ok(printer.stripped(&stripped, &source, starts_file, out)?)
            })?;
        } else {
            self.inputs
                .for_each_text(out, |(source, isa), out| Ok(printer.whole(&source, isa, out)?))?;
        }
        printer.finish(out)
    }
}

struct Printer {
    format: Format,
    /// Whether JSON tokens have their text, which the caller lacks once it is stripped.
    quotes_tokens: bool,
    names_files: bool,
    painter: Painter,
    json: JsonList,
    /// What a JSON token starts with, by the number of its class.
    json_starts: Vec<Padded<48>>,
    /// The field that names the current file in a JSON token, where a run has several.
    json_path: String,
    text: String,
    has_started: bool,
}

impl Printer {
    fn new(args: &Args, out: &Output) -> Self {
        Self {
            format: args.format,
            quotes_tokens: args.strip,
            names_files: args.inputs.paths.len() > 1 || args.inputs.paths[0].is_dir(),
            painter: match args.format {
                Format::Html => Painter::html(),
                _ => code_painter(out.palette),
            },
            json: JsonList::new("tokens"),
            json_starts: TokenClass::ALL.iter().map(|&it| Padded::new(json_start(it))).collect(),
            json_path: String::new(),
            text: String::new(),
            has_started: false,
        }
    }

    fn whole(&mut self, source: &Source, isa: Isa, out: &mut Output) -> io::Result<()> {
        self.open(source, true, out);
        let (code, mut batch, mut at, mut result) = (source.text(), Vec::new(), 0, Ok(()));
        highlight::for_each_token(code, isa, |token| {
            batch.push(token);
            if batch.len() == BATCH_TOKENS {
                if result.is_ok() {
                    result = self.batch(code, &mut at, &batch, out);
                }
                batch.clear();
            }
        });
        result?;
        self.batch(code, &mut at, &batch, out)?;
        self.close(code, at, out)
    }

    fn stripped(
        &mut self,
        Stripped { text, tokens, .. }: &Stripped,
        source: &Source,
        starts_file: bool,
        out: &mut Output,
    ) -> io::Result<()> {
        self.open(source, starts_file, out);
        let mut at = 0;
        tokens.chunks(BATCH_TOKENS).try_for_each(|batch| self.batch(text, &mut at, batch, out))?;
        self.close(text, at, out)
    }

    fn open(&mut self, source: &Source, starts_file: bool, out: &Output) {
        let (text, path) = (&mut self.text, source.name().unwrap_or_default());
        let is_first = !std::mem::replace(&mut self.has_started, true);
        let has_heading = self.names_files && starts_file;
        match self.format {
            Format::Human if has_heading => {
                let heading = out.palette.heading.paint(printable(path));
                *text += &format!("{}{heading}\n", if is_first { "" } else { "\n" });
            }
            Format::Html => {
                let mut title = String::new();
                push_escaped(&mut title, path);
                if is_first {
                    *text += &page_start(&title);
                }
                if has_heading {
                    *text += &format!("<h2>{title}</h2>\n");
                }
                *text += "<pre><code>";
            }
            Format::Json if has_heading => {
                self.json_path.clear();
                put!(&mut self.json_path, r#","path":"#, Quoted(path));
            }
            _ => {}
        }
    }

    /// Prints `code` from `at` to the end of `tokens`, and moves `at` there.
    #[inline(never)]
    fn batch(
        &mut self,
        code: &str,
        at: &mut u32,
        tokens: &[Token],
        out: &mut Output,
    ) -> io::Result<()> {
        let part = Span { start: *at, end: tokens.last().map_or(*at, |last| last.span.end) };
        *at = part.end;
        match self.format {
            Format::Json => self.push_json(code, tokens),
            _ => self.painter.paint(&mut self.text, code, part, tokens),
        }
        spill(&mut self.text, out)
    }

    fn push_json(&mut self, code: &str, tokens: &[Token]) {
        const MYRIAD: u32 = 10_000;
        if self.names_files || self.quotes_tokens {
            return self.push_each(code, tokens);
        }
        // Thousands of tokens in a row differ only in their classes and their last four digits.
        for run in tokens.chunk_by(|one, next| one.span.start / MYRIAD == next.span.end / MYRIAD) {
            let high = run[0].span.start / MYRIAD;
            let (first, rest) =
                run.split_at(if high == 0 || run.len() < 64 { run.len() } else { 1 });
            self.push_each(code, first);
            if !rest.is_empty() {
                push_run(&mut self.text, high, rest);
            }
        }
    }

    fn push_each(&mut self, code: &str, tokens: &[Token]) {
        let text = &mut self.text;
        for &Token { class, span } in tokens {
            self.json.start_item(text);
            put!(text, &self.json_starts[class as usize], span.start, r#","end":"#, span.end);
            if self.names_files {
                text.push_str(&self.json_path);
            }
            if self.quotes_tokens {
                put!(text, r#","text":"#, Quoted(&code[span]));
            }
            text.push('}');
        }
    }

    /// Prints what follows the last token, which ends at `at`.
    fn close(&mut self, code: &str, at: u32, out: &mut Output) -> io::Result<()> {
        if self.format != Format::Json {
            self.painter.paint(&mut self.text, code, Span::new(at as usize, code.len()), &[]);
        }
        if self.format == Format::Html {
            self.text.push_str("</code></pre>\n");
        }
        out.drain(&mut self.text)
    }

    fn finish(self, out: &mut Output) -> Result<()> {
        match self.format {
            Format::Json => self.json.finish(out),
            Format::Html if self.has_started => Ok(writeln!(out, "</body>\n</html>")?),
            _ => Ok(()),
        }
    }
}

/// Adds tokens after the first, whose offsets all start with the digits of `high`.
fn push_run(text: &mut String, high: u32, tokens: &[Token]) {
    let start = |&class| Padded::<48>::new(format!("}},\n{}{high}", json_start(class)));
    let starts: Vec<_> = TokenClass::ALL.iter().map(start).collect();
    let middle = Padded::<16>::new(format!(r#","end":{high}"#));
    text.pop();
    for Token { class, span } in tokens {
        put!(text, &starts[*class as usize], LastDigits(span.start), &middle, LastDigits(span.end));
    }
    text.push('}');
}

fn json_start(class: TokenClass) -> String {
    format!(r#"{{"class":"{}","start":"#, class.name())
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
