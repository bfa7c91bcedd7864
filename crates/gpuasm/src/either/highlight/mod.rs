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
use crate::text::{MAX_SOURCE_BYTES, Token};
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
    match isa {
        Isa::Ptx => ptx::highlight::classify(text, visit),
        Isa::Amdgpu => amdgpu::highlight::classify(text, visit),
        Isa::Sass => {}
    }
}
