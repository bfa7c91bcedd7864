//! Colours for both instruction sets, from the lexers that the parsers use.
//!
//! No tree is needed, so fragments and broken files work.
//!
//! ```
//! use gpuasm::highlight;
//! use gpuasm::summary::Isa;
//! use gpuasm::text::TokenClass::{Modifier, Opcode, Punctuation, Register};
//!
//! let tokens = highlight::tokens("v_mov_b32 v0, v[2:3] clamp", Isa::Amdgpu);
//! let classes: Vec<_> = tokens.iter().map(|token| token.class).collect();
//! assert_eq!(classes, [Opcode, Register, Punctuation, Register, Modifier]);
//! ```

mod html;
mod painter;
mod strip;

pub use html::{STYLE_SHEET, html, push_escaped};
pub use painter::Painter;
pub use strip::{Stripped, strip};

use crate::summary::Isa;
use crate::text::{MAX_SOURCE_BYTES, Span, Token};
use crate::{amdgpu, ptx};

/// The tokens of a text in order. Only white space lies between them.
pub fn tokens(text: &str, isa: Isa) -> Vec<Token> {
    let mut tokens = Vec::new();
    for_each_token(text, isa, |token| tokens.push(token));
    tokens
}

/// Calls `visit` with each of the [`tokens`], and stores none.
///
/// SASS has no tokens, and nor has text past [`MAX_SOURCE_BYTES`].
pub fn for_each_token(text: &str, isa: Isa, visit: impl FnMut(Token)) {
    let text = &text[..text.floor_char_boundary(MAX_SOURCE_BYTES)];
    Tokenizer::new(text, isa).for_each_token(Span::new(0, text.len()), visit);
}

/// Finds the tokens in parts of one text, and gets faster as its instructions become familiar.
///
/// ```
/// use gpuasm::highlight::Tokenizer;
/// use gpuasm::text::Span;
///
/// let (text, mut words) = ("ret; exit;", Vec::new());
/// let mut tokenizer = Tokenizer::new(text, gpuasm::summary::Isa::Ptx);
/// tokenizer.for_each_token(Span::new(5, 10), |token| words.push(&text[token.span]));
/// assert_eq!(words, ["exit", ";"]);
/// ```
#[derive(Clone)]
pub struct Tokenizer<'t>(Kind<'t>);

#[derive(Clone)]
enum Kind<'t> {
    Ptx(Box<ptx::highlight::Highlighter<'t>>),
    Amdgpu(&'t str, amdgpu::Layout),
    Sass,
}

impl<'t> Tokenizer<'t> {
    /// One for `text`, which it may search once. A clone doesn't search again.
    pub fn new(text: &'t str, isa: Isa) -> Self {
        Self(match isa {
            Isa::Ptx => Kind::Ptx(Box::new(ptx::highlight::Highlighter::new(text))),
            Isa::Amdgpu => Kind::Amdgpu(text, amdgpu::Layout::detect(text)),
            Isa::Sass => Kind::Sass,
        })
    }

    /// Calls `visit` with each token in `part`, which starts a statement.
    ///
    /// # Panics
    /// If `part` is not a part of the text.
    pub fn for_each_token(&mut self, part: Span, visit: impl FnMut(Token)) {
        match &mut self.0 {
            Kind::Ptx(highlighter) => highlighter.classify(part, visit),
            Kind::Amdgpu(text, layout) => amdgpu::highlight::classify(text, part, *layout, visit),
            Kind::Sass => {}
        }
    }
}
