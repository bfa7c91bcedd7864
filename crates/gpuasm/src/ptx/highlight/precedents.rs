//! Remembers the tokens of instructions, to give them again for others of the same template.

use std::ops::Range;

use crate::ptx::lexer::initial;
use crate::ptx::lexer::templates::{Lookup, Templates, Vacancy};
use crate::text::{Span, Token, TokenClass};

/// The tokens that are kept. When they are full they are forgotten, to bound their memory.
const CAPACITY: usize = 1 << 16;

#[derive(Clone, Default)]
pub(super) struct Precedents {
    templates: Templates,
    by_template: Vec<Range<u32>>,
    /// Those after each opcode, placed from its start. The instruction being read comes last.
    tokens: Vec<Token>,
    /// The instruction being read, and where it starts.
    open: Option<(Vacancy, u32)>,
    /// A bit for the hash of each template that was seen, since half of them never come again.
    sighted: [[u64; 32]; 4],
    /// A bit for the first byte, modulo 128, of each register so far whose name lacks a `%`.
    register_initials: u128,
}

impl Precedents {
    /// The tokens that follow the opcode at `start`, if they are known and end by `limit`. It takes
    /// down those that are not known.
    #[inline(always)]
    pub(super) fn after_opcode(
        &mut self,
        text: &str,
        start: u32,
        limit: usize,
    ) -> Option<&[Token]> {
        self.abandon();
        match self.templates.find(text.as_bytes(), start as usize) {
            Lookup::Found { end, .. } if end > limit => None,
            Lookup::Found { template, .. } => {
                let Range { start, end } = self.by_template[template as usize];
                Some(&self.tokens[start as usize..end as usize])
            }
            Lookup::Missing(vacancy) => {
                self.open = vacancy.filter(|it| self.is_repeated(it)).map(|it| (it, start));
                None
            }
        }
    }

    /// Notes a token that is no opcode.
    #[inline(always)]
    pub(super) fn note(&mut self, text: &str, token: Token) {
        if let Some((_, start)) = self.open {
            self.take_down(text, start, token);
        }
    }

    /// Notes the declaration of a register whose name lacks a `%`.
    pub(super) fn declare(&mut self, name: &str) {
        if self.register_initials & initial(name) == 0 {
            self.register_initials |= initial(name);
            self.forget();
        }
    }

    #[inline]
    pub(super) fn abandon(&mut self) {
        if self.open.take().is_some() {
            self.tokens.truncate(self.kept() as usize);
        }
    }

    /// Whether it may have been seen before. It has from now on.
    fn is_repeated(&mut self, vacancy: &Vacancy) -> bool {
        let words = self.sighted.as_flattened_mut();
        let (word, bit) = (vacancy.hash as usize / 64 % words.len(), 1 << (vacancy.hash % 64));
        let before = words[word];
        words[word] |= bit;
        before & bit != 0
    }

    #[inline(never)]
    fn take_down(&mut self, text: &str, start: u32, Token { class, span }: Token) {
        if !self.is_general(&text[span], class) {
            return self.abandon();
        }
        let placed = Span { start: span.start - start, end: span.end - start };
        self.tokens.push(Token { class, span: placed });
        if &text[span] == ";"
            && let Some((vacancy, _)) = self.open.take()
        {
            self.keep(vacancy, &text[..span.end as usize], start as usize);
        }
    }

    /// Whether a token has its class whatever its digits are, and whatever else is declared.
    fn is_general(&self, token: &str, class: TokenClass) -> bool {
        use TokenClass::{
            Label, Modifier, Number, Punctuation, Register, SpecialRegister, Symbol, Type,
        };
        match class {
            Register | SpecialRegister if token.starts_with('%') => {
                super::is_common_register(token) || !token.bytes().any(|it| it.is_ascii_digit())
            }
            Label | Symbol => self.register_initials & initial(token) == 0,
            _ => matches!(class, Modifier | Number | Punctuation | Type),
        }
    }

    /// Keeps the instruction at `start`, with which `text` ends.
    fn keep(&mut self, vacancy: Vacancy, text: &str, start: usize) {
        let mnemonic = text.as_bytes()[start..].iter().take_while(|&&byte| byte > b' ').count();
        let template = self.by_template.len() as u32;
        self.by_template.push(self.kept()..self.tokens.len() as u32);
        self.templates.insert(vacancy, template, text, start + mnemonic);
        if self.tokens.len() > CAPACITY {
            self.forget();
        }
    }

    fn kept(&self) -> u32 {
        self.by_template.last().map_or(0, |tokens| tokens.end)
    }

    fn forget(&mut self) {
        *self = Self { register_initials: self.register_initials, ..Self::default() };
    }
}
