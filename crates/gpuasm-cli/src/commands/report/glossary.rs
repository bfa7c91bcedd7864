//! The editor's explanations of the words in the code, asked for once for each spelling.

use std::collections::{BTreeMap, HashMap};

use gpuasm::editor::{self, Document};
use gpuasm::text::{Token, TokenClass};
use gpuasm::{Module, ReadOptions, amdgpu};
use serde::Serialize;

/// The furthest into its statement that a word is explained.
const MAX_CONTEXT_BYTES: usize = 1024;

pub type Explanation = Vec<Paragraph>;

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Paragraph {
    Prose(String),
    Code(String),
}

/// Words, with the modifiers that are joined to them. Each has a statement up to that word, which
/// is all that the editor needs to read.
#[derive(Default)]
pub struct Glossary<'m>(HashMap<&'m str, &'m str>);

impl<'m> Glossary<'m> {
    pub fn of(text: &'m str, tokens: &[Token]) -> Self {
        let is_joined = |token: &Token, next: &Token| {
            token.span.end == next.span.start
                && token.class != TokenClass::Punctuation
                && matches!(next.class, TokenClass::Modifier | TokenClass::Type)
        };
        let (mut words, mut start) = (HashMap::new(), None);
        for word in tokens.chunk_by(is_joined) {
            let span = word[0].span.to(word[word.len() - 1].span);
            match word[0].class {
                TokenClass::Opcode | TokenClass::Directive => start = Some(span),
                TokenClass::SpecialRegister | TokenClass::Modifier => {}
                _ => continue,
            }
            let context = start.unwrap_or(span).to(span);
            if context.len() <= MAX_CONTEXT_BYTES {
                words.entry(&text[span]).or_insert(&text[context]);
            }
        }
        Self(words)
    }

    pub fn merge(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    pub fn explain(self, module: &Module) -> BTreeMap<String, Explanation> {
        let mut options = ReadOptions::default();
        options.isa = Some(module.isa());
        if let Module::Amdgpu(module) = module
            && let Some(target) = module.target()
        {
            options.amdgpu = amdgpu::Options::default().target(target);
        }
        let explain = |(word, context): (&str, &str)| {
            let document = Document::new(context.to_owned(), &options).ok()?;
            let hover = document.hover((context.len() - word.len()) as u32)?;
            Some((word.to_owned(), hover.paragraphs.into_iter().map(Paragraph::from).collect()))
        };
        self.0.into_iter().filter_map(explain).collect()
    }
}

impl From<editor::Paragraph> for Paragraph {
    fn from(paragraph: editor::Paragraph) -> Self {
        match paragraph {
            editor::Paragraph::Prose(text) => Self::Prose(text),
            editor::Paragraph::Code(text) => Self::Code(text),
        }
    }
}
