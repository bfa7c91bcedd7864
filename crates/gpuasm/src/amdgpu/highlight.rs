//! Gives each token a class from its line alone, so that fragments, broken files and the bodies
//! of macros are coloured too.

use super::ast::storage::Value;
use super::ast::{Builtin, Category, ModifierKind, Register, RegisterFile};
use super::lexer::layout::{Layout, ListingLine};
use super::lexer::{Lexeme, Lexer, is_word_byte};
use super::parser::{Syntax, raw_block_end};
use crate::text::{Span, Token, TokenClass};

pub(crate) fn classify(text: &str, part: Span, layout: Layout, emit: impl FnMut(Token)) {
    let lexer = Lexer::new(&text[..part.end as usize], 0).moved_to(part.start as usize);
    let mut highlighter = Highlighter { lexer, emit, raw_until: None };
    while !highlighter.lexer.is_done() {
        match layout.listing_line(highlighter.lexer).filter(|_| highlighter.raw_until.is_none()) {
            Some(line) => highlighter.listing_line(line),
            None => highlighter.line(),
        }
    }
}

struct Highlighter<'t, F> {
    lexer: Lexer<'t>,
    emit: F,
    /// The directive that ends the block of metadata being read.
    raw_until: Option<&'static str>,
}

/// What the tokens so far make of a line.
#[derive(Clone, Copy, PartialEq)]
enum State {
    Start,
    Instruction {
        syntax: Syntax,
        is_first: bool,
    },
    /// After a modifier's colon.
    Value(Syntax),
    /// The arguments of a directive or a macro.
    Arguments,
}

impl<'t, F: FnMut(Token)> Highlighter<'t, F> {
    fn line(&mut self) {
        let (mut state, mut has_code) = (State::Start, false);
        let mut has_label = false;
        loop {
            self.lexer.skip_spaces();
            let start = self.lexer.at;
            let class = match self.lexer.peek() {
                b'\n' => return self.lexer.next_line(),
                b',' => {
                    self.lexer.at += 1;
                    TokenClass::Punctuation
                }
                b'#' if !has_code || self.raw_until.is_some() => self.rest_of_line(),
                _ if self.raw_until.is_some() => self.metadata(),
                _ => self.code(&mut state),
            };
            let ends_label = has_label && self.lexer.text_from(start) == ":";
            has_code |= !(ends_label || matches!(class, TokenClass::Label | TokenClass::Comment));
            has_label = class == TokenClass::Label;
            self.emit_from(start, class);
        }
    }

    #[inline]
    fn code(&mut self, state: &mut State) -> TokenClass {
        if let State::Instruction { syntax, is_first } = state
            && syntax.plain_register(&mut self.lexer, *is_first).is_some()
        {
            *is_first = false;
            return TokenClass::Register;
        }
        let (start, first) = (self.lexer.at, self.lexer.peek());
        let lexeme = self.lexer.token();
        let is_wordy = is_word_byte(first);
        if first == b'\\' || (is_wordy && self.lexer.peek() == b'\\') {
            self.lexer.at = start;
            self.lexer.macro_word();
            return if *state == State::Start { self.head("", state) } else { TokenClass::Symbol };
        }
        match (lexeme, *state) {
            (Lexeme::Comment, _) => TokenClass::Comment,
            (Lexeme::Word, State::Start) => self.head(self.lexer.text_from(start), state),
            (Lexeme::Number | Lexeme::String, State::Start) if self.at_colon() => TokenClass::Label,
            (Lexeme::Word, _) => self.word(self.lexer.text_from(start), state),
            (Lexeme::Invalid, State::Value(_)) if is_wordy => TokenClass::Symbol,
            (Lexeme::Invalid, State::Arguments) if is_wordy => TokenClass::Number,
            (Lexeme::Number, _) => TokenClass::Number,
            (Lexeme::String, _) => TokenClass::String,
            (Lexeme::Punctuation, _) => self.punctuation(first, state),
            _ => TokenClass::Error,
        }
    }

    fn punctuation(&mut self, byte: u8, state: &mut State) -> TokenClass {
        match byte {
            b':' if self.lexer.peek() == b':' => {
                self.lexer.at += 1;
                *state = State::Start;
            }
            b'@' if !self.lexer.word().is_empty() => return TokenClass::Type,
            _ => {}
        }
        TokenClass::Punctuation
    }

    fn head(&mut self, word: &str, state: &mut State) -> TokenClass {
        if self.at_colon() {
            return TokenClass::Label;
        }
        *state = State::Arguments;
        if self.lexer.peek_past_blanks() == b'=' {
            return TokenClass::Symbol;
        }
        if word.starts_with('.') {
            self.raw_until = raw_block_end(word);
            return TokenClass::Directive;
        }
        let lowered =
            word.bytes().any(|it| it.is_ascii_uppercase()).then(|| word.to_ascii_lowercase());
        let mnemonic = lowered.as_deref().unwrap_or(word);
        if Category::of(mnemonic).is_some() {
            *state = State::Instruction { syntax: Syntax::of(mnemonic), is_first: true };
        }
        TokenClass::Opcode
    }

    fn word(&mut self, word: &str, state: &mut State) -> TokenClass {
        let (syntax, is_first) = match *state {
            State::Instruction { syntax, is_first } => (Some(syntax), is_first),
            State::Value(syntax) => (Some(syntax), false),
            _ => (None, false),
        };
        let next = self.lexer.peek();
        let takes_value = next == b':' && ModifierKind::from_name(word).is_some();
        if let Some(syntax) = syntax {
            *state = match takes_value {
                true => State::Value(syntax),
                false => State::Instruction { syntax, is_first: false },
            };
        }
        let is_flag = || {
            let is_operand =
                |syntax| syntax == Syntax::Branch || (syntax == Syntax::Alu && is_first);
            let is_register = word == "scc" && !syntax.is_some_and(Syntax::addresses_memory);
            !syntax.is_none_or(is_operand) && !is_register && ModifierKind::flag(word).is_some()
        };
        match syntax.and_then(|syntax| syntax.keyword(word, is_first)) {
            Some(Value::Off) => return TokenClass::Modifier,
            Some(_) => return TokenClass::SpecialRegister,
            None => {}
        }
        if takes_value || (next == b'(' && is_operand_function(word)) || is_flag() {
            return TokenClass::Modifier;
        }
        match Register::from_name(word).map(|register| register.file) {
            Some(RegisterFile::Special(_)) => TokenClass::SpecialRegister,
            Some(_) => TokenClass::Register,
            None if next == b'[' && RegisterFile::from_prefix(word).is_some() => {
                TokenClass::Register
            }
            None if syntax == Some(Syntax::Branch) || word.starts_with(".L") => TokenClass::Label,
            None => TokenClass::Symbol,
        }
    }

    fn metadata(&mut self) -> TokenClass {
        let start = self.lexer.at;
        match self.lexer.token() {
            Lexeme::Word
                if self.raw_until.take_if(|end| *end == self.lexer.text_from(start)).is_some() =>
            {
                TokenClass::Directive
            }
            Lexeme::Word if matches!(self.lexer.peek_past_blanks(), b':' | b'=') => {
                TokenClass::Modifier
            }
            Lexeme::Number => TokenClass::Number,
            Lexeme::Comment => TokenClass::Comment,
            Lexeme::Punctuation => TokenClass::Punctuation,
            // A comment that is never closed must not hide the end of the block.
            _ if self.lexer.text_from(start).starts_with("/*") => {
                self.lexer.at = start + "/*".len();
                TokenClass::String
            }
            _ => TokenClass::String,
        }
    }

    fn listing_line(&mut self, line: ListingLine<'t>) {
        self.lexer.skip_spaces();
        let mut class = TokenClass::Comment;
        if let ListingLine::Symbol(_) = line {
            let start = self.lexer.at;
            self.lexer.word();
            self.emit_from(start, TokenClass::Number);
            self.lexer.skip_spaces();
            class = TokenClass::Label;
        }
        let start = self.lexer.at;
        self.rest_of_line();
        self.emit_from(start, class);
        self.lexer.next_line();
    }

    fn rest_of_line(&mut self) -> TokenClass {
        self.lexer.at += self.lexer.rest_of_line().trim_ascii_end().len();
        TokenClass::Comment
    }

    fn at_colon(&self) -> bool {
        let mut ahead = self.lexer;
        ahead.eat(b':') && ahead.peek() != b':'
    }

    #[inline]
    fn emit_from(&mut self, start: usize, class: TokenClass) {
        if start < self.lexer.at {
            (self.emit)(Token { class, span: self.lexer.span_from(start) });
        }
    }
}

fn is_operand_function(word: &str) -> bool {
    matches!(word, "neg" | "abs" | "sext" | "lit" | "lit64") || Builtin::from_name(word).is_some()
}
