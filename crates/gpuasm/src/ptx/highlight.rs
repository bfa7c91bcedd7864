//! Gives each token a class from the tokens around it, so that fragments and broken files are
//! coloured too.

use hashbrown::{HashMap, HashSet};

use super::isa::SpecialRegister;
use super::lexer::{Lexeme, Lexemes, WARP_SIZE, without_terminator};
use super::{Constant, ScalarType, VectorSize};
use crate::text::{Span, Token, TokenClass};

pub(crate) fn classify(text: &str, mut emit: impl FnMut(Token)) {
    let text = without_terminator(text);
    let mut highlighter = Highlighter { text, ..Highlighter::default() };
    for (lexeme, span) in Lexemes::new(text, 0) {
        let class = match lexeme {
            Lexeme::Comment | Lexeme::Raw => TokenClass::Comment,
            _ => highlighter.class_of(lexeme, span),
        };
        emit(Token { class, span });
    }
}

/// What the tokens so far make of a statement.
#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Start,
    /// After `@`.
    Guard,
    /// Among an opcode's modifiers.
    Mnemonic {
        takes_label: bool,
    },
    Operands {
        takes_label: bool,
    },
    /// In a directive that has no `;`.
    Line,
    Declaration {
        declares: TokenClass,
    },
    Initializer,
}

#[derive(Default)]
struct Highlighter<'t> {
    text: &'t str,
    state: State,
    /// The last token that was not a comment.
    previous: Span,
    /// Declared registers whose names lack a `%`. Those of a range are here without their numbers.
    plain_registers: HashSet<&'t str>,
    /// Whether each longer name with a `%` is a special register.
    percent_names: HashMap<&'t str, bool>,
}

impl<'t> Highlighter<'t> {
    #[inline]
    fn class_of(&mut self, lexeme: Lexeme, span: Span) -> TokenClass {
        let token = &self.text[span];
        if self.state != State::Start && self.starts_statement(lexeme, span) {
            self.state = State::Start;
        }
        let class = match lexeme {
            Lexeme::Name => self.name(token, span),
            Lexeme::Word => self.word(token, span),
            Lexeme::Punctuation => self.punctuation(token.as_bytes()[0]),
            Lexeme::Number if is_number(token) => TokenClass::Number,
            Lexeme::String => TokenClass::String,
            _ => TokenClass::Error,
        };
        self.previous = span;
        class
    }

    /// Whether a token opens a line in a way that ends a statement with no `;`.
    #[inline]
    fn starts_statement(&self, lexeme: Lexeme, span: Span) -> bool {
        let gap = &self.text.as_bytes()[self.previous.end as usize..span.start as usize];
        if !gap.contains(&b'\n') {
            return false;
        }
        let goes_on = self.text[self.previous].ends_with([',', '(', '{', '[', '+', '-', '|']);
        match (self.state, lexeme) {
            (State::Line, _) => !goes_on,
            (State::Operands { .. }, Lexeme::Word) => true,
            (State::Operands { .. }, Lexeme::Name) => !goes_on,
            (_, Lexeme::Name) => !goes_on && matches!(self.byte_after(span), b'.' | b':'),
            (_, Lexeme::Punctuation) => &self.text[span] == "@",
            _ => false,
        }
    }

    fn name(&mut self, name: &'t str, span: Span) -> TokenClass {
        match self.state {
            State::Start if self.text[span.end as usize..].trim_ascii_start().starts_with(':') => {
                TokenClass::Label
            }
            State::Start if !name.starts_with(['%', '$']) => {
                self.state = State::Mnemonic { takes_label: matches!(name, "bra" | "brx") };
                TokenClass::Opcode
            }
            State::Guard => {
                self.state = State::Start;
                TokenClass::Register
            }
            State::Mnemonic { takes_label } | State::Operands { takes_label } => {
                self.state = State::Operands { takes_label };
                self.operand(name, takes_label)
            }
            State::Declaration { declares } => {
                if declares == TokenClass::Register && !name.starts_with('%') {
                    self.plain_registers.insert(name);
                }
                declares
            }
            _ => self.operand(name, false),
        }
    }

    fn operand(&mut self, name: &'t str, takes_label: bool) -> TokenClass {
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        if name.starts_with('%') {
            // Nearly every register is `%r` or `%rd` and a number, and no special one is.
            let may_be_special = stem.len() > "%rd".len() || stem == "%pm";
            let is_special = || SpecialRegister::named(name).is_some();
            return match may_be_special
                && *self.percent_names.entry(name).or_insert_with(is_special)
            {
                true => TokenClass::SpecialRegister,
                false => TokenClass::Register,
            };
        }
        match name {
            WARP_SIZE => TokenClass::Number,
            _ if [name, stem].iter().any(|it| self.plain_registers.contains(it)) => {
                TokenClass::Register
            }
            _ if takes_label || name.starts_with("$L") => TokenClass::Label,
            _ => TokenClass::Symbol,
        }
    }

    fn word(&mut self, word: &str, span: Span) -> TokenClass {
        // A section's name follows a directive or an operator. Any other word is the next directive.
        if self.state == State::Line && !self.text[self.previous].starts_with(['.', ',', '+', '-'])
        {
            self.state = State::Start;
        }
        match self.state {
            State::Mnemonic { .. } | State::Declaration { .. } if is_type(word) => TokenClass::Type,
            State::Mnemonic { .. } | State::Operands { .. } => TokenClass::Modifier,
            State::Line | State::Initializer => TokenClass::Symbol,
            State::Declaration { .. } if is_attribute(word) => TokenClass::Modifier,
            State::Start
                if span.start == self.previous.end && self.text[self.previous].starts_with('%') =>
            {
                TokenClass::Modifier
            }
            _ => {
                self.state = state_after_directive(word, self.state);
                TokenClass::Directive
            }
        }
    }

    fn punctuation(&mut self, byte: u8) -> TokenClass {
        self.state = match (byte, self.state) {
            (b';', _) => State::Start,
            (b'{' | b'}', State::Line | State::Declaration { .. }) => State::Start,
            (b'@', State::Start) => State::Guard,
            (b'=', State::Declaration { .. }) => State::Initializer,
            // A function's name follows its return value.
            (b')', State::Declaration { .. }) => {
                State::Declaration { declares: TokenClass::Symbol }
            }
            (_, State::Mnemonic { takes_label }) => State::Operands { takes_label },
            (_, state) => state,
        };
        TokenClass::Punctuation
    }

    fn byte_after(&self, span: Span) -> u8 {
        self.text.as_bytes().get(span.end as usize).copied().unwrap_or_default()
    }
}

fn state_after_directive(word: &str, state: State) -> State {
    let declares = match word {
        ".version" | ".target" | ".address_size" | ".file" | ".loc" | ".loc_intermediate"
        | ".section" => return State::Line,
        ".b8" | ".b16" | ".b32" | ".b64" if state == State::Start => return State::Line,
        ".reg" => TokenClass::Register,
        ".branchtargets" => TokenClass::Label,
        _ => TokenClass::Symbol,
    };
    State::Declaration { declares }
}

fn is_number(text: &str) -> bool {
    (text.len() < 8 && text.bytes().all(|digit| matches!(digit, b'0'..=b'7')))
        || Constant::from_literal(text).is_ok()
}

fn is_attribute(word: &str) -> bool {
    matches!(word, ".align" | ".ptr") || VectorSize::from_name(word).is_some()
}

/// Whether a word has the form of a type, as `.u32`, `.bf16x2`, `.e4m3` and `.ue8m0` have.
fn is_type(word: &str) -> bool {
    match word.as_bytes()[1..] {
        [b'b' | b's' | b'u' | b'f' | b'e', b'0'..=b'9', ..] => !matches!(word, ".b4e" | ".f4e"),
        [b'b' | b't', b'f', b'0'..=b'9', ..] | [b'u', b'e', b'0'..=b'9', ..] => true,
        _ => ScalarType::from_name(word).is_some(),
    }
}
