//! The space between two tokens of one statement.

use crate::ptx::lexer::Lexeme;
use crate::text::{Gap, Span};

/// What a word with a dot does to the token before it.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Words {
    /// It stands apart, as in `.reg .b32`.
    #[default]
    Apart,
    /// It selects a part, as in `%tid.x`.
    Joined,
    /// It is in a mnemonic, where a space can matter to ptxas.
    AsWritten,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Piece {
    /// A name, number or string.
    #[default]
    Atom,
    Word,
    /// A word that takes arguments in parentheses.
    Attribute,
    /// An operator with a space on both sides.
    Spaced,
    Mark(u8),
}

#[derive(Default)]
pub(super) struct Spacing {
    pub(super) words: Words,
    previous: Piece,
    previous_end: u32,
    /// How many `?` wait for their `:`.
    questions: usize,
}

impl Spacing {
    /// The gap before the next token.
    #[inline(always)]
    pub(super) fn before(&mut self, code: &str, lexeme: Lexeme, span: Span) -> Gap {
        use Piece::{Atom, Attribute, Mark, Spaced, Word};
        let next = self.piece(code, lexeme, span);
        let touches = std::mem::replace(&mut self.previous_end, span.end) == span.start;
        let is_spaced = match (std::mem::replace(&mut self.previous, next), next) {
            (_, Mark(b',' | b';' | b':' | b')' | b']' | b'}')) => false,
            (Mark(b'(' | b'[' | b'{'), _) => false,
            (Mark(b',' | b':') | Spaced, _) | (_, Mark(b'{') | Spaced) => true,
            (_, Word | Attribute) if self.words == Words::Joined => false,
            _ if self.words == Words::AsWritten => !touches,
            (Word | Mark(b'_' | b')'), Mark(b'(')) | (Word, Mark(b'-' | b'~' | b'!')) => true,
            (previous, Atom | Word | Attribute | Mark(b'_')) => {
                matches!(previous, Atom | Word | Attribute | Mark(b'_' | b')' | b']'))
            }
            _ => false,
        };
        if is_spaced { Gap::Space } else { Gap::Tight }
    }

    #[inline(always)]
    fn piece(&mut self, code: &str, lexeme: Lexeme, span: Span) -> Piece {
        let (bytes, at) = (code.as_bytes(), span.start as usize);
        match (lexeme, bytes[at]) {
            (Lexeme::Word, _) if matches!(&code[span], ".attribute" | ".unified") => {
                Piece::Attribute
            }
            (Lexeme::Word, _) => Piece::Word,
            // Without a space after it, `%` would start a name.
            (Lexeme::Punctuation, b'%') => Piece::Spaced,
            (Lexeme::Punctuation, b'?') => {
                self.questions += 1;
                Piece::Spaced
            }
            (Lexeme::Punctuation, b':') if self.questions > 0 => {
                self.questions -= 1;
                Piece::Spaced
            }
            (Lexeme::Punctuation, b'=')
                if bytes[at + 1] != b'=' && !b"=!<>".contains(&bytes[at - 1]) =>
            {
                Piece::Spaced
            }
            (Lexeme::Punctuation, mark) => Piece::Mark(mark),
            _ => Piece::Atom,
        }
    }
}
