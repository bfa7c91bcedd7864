use super::Kind;
use crate::text::{Span, Token, TokenClass};

/// The most candidates that are offered. Every opcode of a processor fits.
const MAX_CANDIDATES: usize = 4096;

/// What may be written at a cursor. The editor filters it by what is typed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Completions {
    /// The text that a candidate replaces. It ends at the cursor.
    pub span: Span,
    /// The words that are legal there.
    pub candidates: Vec<Candidate>,
    /// Whether further typing brings other candidates, as it does in a long range of registers.
    pub is_partial: bool,
}

/// A word that may be written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Candidate {
    /// The word.
    pub text: String,
    /// What it stands for.
    pub kind: Kind,
    /// What it means, in one line that may be empty.
    pub detail: String,
}

impl Completions {
    pub(crate) fn empty(span: Span) -> Self {
        Self { span, candidates: Vec::new(), is_partial: false }
    }

    pub(crate) fn add(&mut self, kind: Kind, text: impl Into<String>, detail: impl Into<String>) {
        self.candidates.push(Candidate { text: text.into(), kind, detail: detail.into() });
    }

    /// Of too many candidates, keeps the first that contain `word`.
    pub(crate) fn narrow(&mut self, word: &str) {
        if self.candidates.len() > MAX_CANDIDATES {
            self.candidates.retain(|candidate| candidate.text.contains(word));
            self.candidates.truncate(MAX_CANDIDATES);
            self.is_partial = true;
        }
    }
}

/// The text before a cursor. The highlighter tells what belongs there, from the class that it
/// gives the word once one more letter is typed.
pub(crate) struct Typed<'t> {
    pub(crate) text: &'t str,
    pub(crate) class: TokenClass,
    /// The tokens before the word.
    pub(crate) before: Vec<Token>,
    start: usize,
}

impl<'t> Typed<'t> {
    pub(crate) fn new(text: &'t str, offset: u32, tokens: impl Fn(&str) -> Vec<Token>) -> Self {
        let text = &text[..text.floor_char_boundary(offset as usize)];
        let mut before = tokens(&format!("{text}x"));
        let word = before.pop().filter(|word| word.span.end as usize > text.len());
        let (class, start) =
            word.map_or((TokenClass::Error, text.len()), |it| (it.class, it.span.start as usize));
        Self { text, class, before, start }
    }

    pub(crate) fn span(&self) -> Span {
        Span::new(self.start, self.text.len())
    }

    /// The part of the word that is there so far.
    pub(crate) fn word(&self) -> &'t str {
        &self.text[self.start..]
    }

    /// The tokens before the word on its own line.
    pub(crate) fn line(&self) -> &[Token] {
        let start = self.text[..self.start].rfind('\n').map_or(0, |end| end + 1);
        &self.before[self.before.partition_point(|token| (token.span.start as usize) < start)..]
    }
}
