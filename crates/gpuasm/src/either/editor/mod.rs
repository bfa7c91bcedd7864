//! What an editor asks of a file: hover, completion, references, rename, outline and folds.
//!
//! Places are byte offsets, and every answer holds up in a broken or half-typed file.
//!
//! ```
//! use gpuasm::ReadOptions;
//! use gpuasm::editor::Document;
//!
//! let text = ".entry k() { .reg .b32 %r<2>; mov.b32 %r1, 0; }";
//! let document = Document::new(text, &ReadOptions::default())?;
//! let cursor = text.find("%r1").unwrap() as u32;
//! assert_eq!(&text[document.definition(cursor).unwrap()], "%r");
//!
//! let renamed = document.with_replacements(&document.rename(cursor, "%zero")?);
//! assert_eq!(renamed, ".entry k() { .reg .b32 %r<2>, %zero; mov.b32 %zero, 0; }");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod outline;
mod rename;

use std::borrow::Cow;
use std::sync::OnceLock;

pub use outline::Fold;
pub use rename::Replacement;

pub use crate::analysis::editor::*;
use crate::summary::Isa;
use crate::text::{Diagnostic, RewriteError, Source, Span, Token};
use crate::{CheckOptions, Module, ReadError, ReadOptions, amdgpu, highlight, ptx};

/// What the instruction set says of the word at `offset` in `statement`, which need not be whole.
/// The instruction set and the processor are those of `module`.
///
/// ```
/// let module = gpuasm::Module::Ptx(gpuasm::ptx::Module::parse(""));
/// let hover = gpuasm::editor::explain(&module, "mov.u32 %r1, %laneid", 13).unwrap();
/// assert_eq!(hover.span, gpuasm::text::Span::new(13, 20));
/// ```
pub fn explain(module: &Module, statement: &str, offset: u32) -> Option<Hover> {
    if let (Module::Ptx(module), 0) = (module, offset)
        && let Some(hover) = ptx::editor::explain_mnemonic(module, statement)
    {
        return Some(hover);
    }
    let tokens = highlight::tokens(statement, module.isa());
    let index = token_at(&tokens, offset)?;
    match module {
        Module::Ptx(module) => ptx::editor::explain(module, statement, &tokens, index),
        Module::Amdgpu(module) => amdgpu::editor::explain(module, statement, tokens[index]),
    }
}

fn token_at(tokens: &[Token], offset: u32) -> Option<usize> {
    let index = tokens.partition_point(|token| token.span.start <= offset).checked_sub(1)?;
    tokens[index].span.contains(offset).then_some(index)
}

/// One state of an open file. Making it only parses: the rest is worked out on first use.
pub struct Document {
    source: Source,
    isa: Isa,
    options: ReadOptions,
    modules: Vec<Module>,
    tokens: OnceLock<Vec<Token>>,
    mentions: OnceLock<Mentions>,
}

impl Document {
    /// Parses a text. It may be empty if `options` name the instruction set.
    ///
    /// # Errors
    /// If the text is not GPU assembly, or is too large.
    pub fn new(source: impl Into<Source>, options: &ReadOptions) -> Result<Self, ReadError> {
        let source = source.into();
        let modules = match Module::read(source.clone(), options) {
            Err(ReadError::Empty) => Vec::new(),
            read => read?,
        };
        let isa = modules.first().map(Module::isa).or(options.isa).ok_or(ReadError::Empty)?;
        let options = ReadOptions { isa: Some(isa), ..options.clone() };
        let (tokens, mentions) = Default::default();
        Ok(Self { source, isa, options, modules, tokens, mentions })
    }

    /// Its text.
    pub fn text(&self) -> &str {
        self.source.text()
    }

    /// Its instruction set.
    pub fn isa(&self) -> Isa {
        self.isa
    }

    /// All that is wrong with it.
    pub fn check(&self, options: &CheckOptions) -> Vec<Diagnostic> {
        self.modules.iter().flat_map(|module| module.check(options)).collect()
    }

    /// Its text in the canonical layout.
    ///
    /// # Errors
    /// If it has a syntax error.
    pub fn format(&self) -> Result<String, RewriteError> {
        self.modules.iter().map(Module::format).collect()
    }

    /// Its tokens in order.
    pub fn tokens(&self) -> &[Token] {
        self.tokens.get_or_init(|| highlight::tokens(self.text(), self.isa))
    }

    /// What there is to say about the word at `offset`.
    pub fn hover(&self, offset: u32) -> Option<Hover> {
        let index = token_at(self.tokens(), offset)?;
        let (tokens, mentions) = (self.tokens(), self.mentions());
        match self.module_at(offset)? {
            Module::Ptx(module) => ptx::editor::hover(module, mentions, tokens, index),
            Module::Amdgpu(module) => {
                amdgpu::editor::hover(module, mentions, tokens[index], offset)
            }
        }
    }

    /// What may be written at `offset`, in place of the part of a word before it.
    pub fn completions(&self, offset: u32) -> Completions {
        let typed = Typed::new(self.text(), offset, |text| highlight::tokens(text, self.isa));
        let mut completions = Completions::empty(typed.span());
        let blank = || match self.isa {
            Isa::Ptx => Module::Ptx(ptx::Module::parse("")),
            _ => Module::Amdgpu(amdgpu::Module::parse_with("", &self.options.amdgpu)),
        };
        match &*self.module_at(offset).map_or_else(|| Cow::Owned(blank()), Cow::Borrowed) {
            Module::Ptx(module) => ptx::editor::complete(module, &typed, &mut completions),
            Module::Amdgpu(module) => amdgpu::editor::complete(module, &typed, &mut completions),
        }
        completions.narrow(typed.word());
        completions
    }

    fn mentions(&self) -> &Mentions {
        self.mentions.get_or_init(|| {
            let of_module = |module: &Module| match module {
                Module::Ptx(module) => ptx::editor::mentions(module),
                Module::Amdgpu(module) => amdgpu::editor::mentions(module, self.tokens()),
            };
            Mentions::new(self.modules.iter().flat_map(of_module).collect())
        })
    }

    /// The name in the declaration of the name at `offset`.
    pub fn definition(&self, offset: u32) -> Option<Span> {
        let mentions = self.mentions();
        Some(mentions.declaration_of(mentions.at(offset)?)?.span)
    }

    /// Every place that stands for the same thing as the name at `offset`, in order. Those of the
    /// declaration `%r<9>` are the uses of all its registers.
    pub fn references(&self, offset: u32) -> Vec<Reference> {
        let mentions = self.mentions();
        let target = mentions.at(offset).and_then(|mention| mention.target);
        target.into_iter().flat_map(|target| mentions.of(target)).map(Reference::from).collect()
    }

    fn module_at(&self, offset: u32) -> Option<&Module> {
        self.modules.iter().rfind(|module| module.span().start <= offset)
    }
}
