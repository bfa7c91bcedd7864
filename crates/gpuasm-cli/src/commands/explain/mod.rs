mod amdgpu;
mod ptx;

use std::borrow::Cow;
use std::io::Write;

use anyhow::Result;
use gpuasm::amdgpu::{Processor, Target};
use gpuasm::text::Code;
use serde::Serialize;

use super::Format;
use crate::output::Output;
use crate::render::{Markup, Palette};

/// Text is wrapped to this many columns.
const WIDTH: usize = 100;

/// Explain an instruction, a special register, a directive or a diagnostic code
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gpuasm explain                            List everything
  gpuasm explain ld.global.nc               The forms that start so, and what each needs
  gpuasm explain cvt.rn.f16x2.f32           The operands of one instruction
  gpuasm explain mbarrier                   List a family
  gpuasm explain v_fma_f32 --target gfx942  An AMDGPU instruction on one processor
  gpuasm explain %laneid .maxntid operand-type")]
pub struct Args {
    /// What to explain
    topics: Vec<String>,
    /// The AMD processor to explain AMDGPU instructions for
    #[arg(long)]
    target: Option<Target>,
    /// How to print the explanations
    #[arg(long, default_value = "human")]
    format: Format,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Topic {
    Instruction(gpuasm::ptx::isa::Explanation),
    AmdgpuInstruction(gpuasm::amdgpu::isa::Explanation),
    Register(Entry),
    Directive(Entry),
    Code(&'static Code),
    List { title: String, entries: Vec<Entry> },
}

/// Something that one line explains.
#[derive(Default, Serialize)]
struct Entry {
    name: &'static str,
    summary: Cow<'static, str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    syntax: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
}

#[derive(Serialize)]
struct Document {
    topics: Vec<Topic>,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let processor = self.target.map(|target| target.processor);
        let mut topics = if self.topics.is_empty() { everything(processor) } else { Vec::new() };
        for name in &self.topics {
            match find(name, processor) {
                Ok(found) => topics.extend(found),
                Err(error) => out.fail(&error),
            }
        }
        let text = match self.format {
            Format::Json => serde_json::to_string(&Document { topics })? + "\n",
            Format::Human => {
                topics.iter().map(|topic| topic.render(out.palette)).collect::<Vec<_>>().join("\n")
            }
        };
        Ok(out.write_all(text.as_bytes())?)
    }
}

fn everything(processor: Option<Processor>) -> Vec<Topic> {
    if processor.is_some() {
        return vec![amdgpu::list(processor)];
    }
    let codes = gpuasm::codes().map(|code| Entry::new(code.name, first_sentence(code.explanation)));
    ptx::lists()
        .into_iter()
        .chain([amdgpu::list(None), Topic::list("Diagnostic codes", codes)])
        .collect()
}

fn find(name: &str, processor: Option<Processor>) -> Result<Vec<Topic>> {
    match gpuasm::codes().find(|code| code.name == name) {
        Some(code) => Ok(vec![Topic::Code(code)]),
        None if amdgpu::owns(name) => Ok(vec![amdgpu::find(name, processor)?]),
        None => ptx::find(name),
    }
}

fn first_sentence(text: &'static str) -> &'static str {
    text.find(". ").map_or(text, |end| &text[..=end])
}

impl Entry {
    fn new(name: &'static str, summary: impl Into<Cow<'static, str>>) -> Self {
        Self { name, summary: summary.into(), ..Self::default() }
    }
}

impl Topic {
    fn list(title: impl Into<String>, entries: impl IntoIterator<Item = Entry>) -> Self {
        Self::List { title: title.into(), entries: entries.into_iter().collect() }
    }

    fn render(&self, palette: Palette) -> String {
        let markup = Markup::Terminal(palette);
        match self {
            Self::Instruction(explanation) => ptx::render(explanation, palette),
            Self::AmdgpuInstruction(explanation) => amdgpu::render(explanation, palette),
            Self::Register(entry) | Self::Directive(entry) => {
                let lines = entry.syntax.iter().chain(&entry.notes).map(|line| wrapped(line, 2));
                markup.heading(1, entry.name, &format!(": {}", entry.summary))
                    + &lines.collect::<String>()
            }
            Self::Code(code) => {
                let lines =
                    wrap(code.explanation, WIDTH - 2).into_iter().map(|line| format!("  {line}\n"));
                markup.heading(1, code.name, &format!(": {}", code.severity))
                    + &lines.collect::<String>()
            }
            Self::List { title, entries } => {
                let facts: Vec<_> =
                    entries.iter().map(|entry| (entry.name, &entry.summary)).collect();
                markup.heading(1, title, "") + &markup.facts(&facts)
            }
        }
    }
}

/// An instruction of either set: what it does, some facts, and its forms.
fn instruction(
    [name, summary]: [&str; 2],
    facts: &[(&str, impl AsRef<str>)],
    forms: impl Iterator<Item = String>,
    palette: Palette,
) -> String {
    let markup = Markup::Terminal(palette);
    markup.heading(1, name, &format!(": {summary}"))
        + &markup.facts(facts)
        + &String::from_iter(forms)
}

/// One form of an instruction, with a line for each of its parts and notes.
fn form<'f>(
    syntax: &str,
    parts: impl IntoIterator<Item = &'f String>,
    notes: &[String],
    palette: Palette,
) -> String {
    let mut text = format!("\n  {}\n", palette.name.paint(syntax));
    text.extend(parts.into_iter().map(|part| wrapped(part, 4)));
    let note = |note: &String| format!("{}\n", palette.faint.paint(wrapped(note, 4).trim_end()));
    text + &String::from_iter(notes.iter().map(note))
}

/// `text` as indented lines, those after the first indented further.
fn wrapped(text: &str, indent: usize) -> String {
    let lines = wrap(text, WIDTH - indent - 4).join(&format!("\n{:indent$}    ", ""));
    format!("{:indent$}{lines}\n", "")
}

fn wrap(text: &str, width: usize) -> Vec<String> {
    let options = textwrap::Options::new(width)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}
