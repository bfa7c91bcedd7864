//! Gives each token a class from the tokens around it, so that fragments and broken files are
//! coloured too.

mod precedents;

use hashbrown::{HashMap, HashSet};
use precedents::Precedents;

use super::ast::storage::Departure;
use super::isa::SpecialRegister;
use super::lexer::{Lexeme, Lexemes, WARP_SIZE, without_terminator};
use super::{Constant, ScalarType, VectorSize};
use crate::text::{Span, Token, TokenClass};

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

#[derive(Clone, Default)]
pub(crate) struct Highlighter<'t> {
    text: &'t str,
    precedents: Precedents,
    state: State,
    /// The last token that was not a comment.
    previous: Span,
    /// Declared registers whose names lack a `%`. Those of a range are here without their numbers.
    plain_registers: HashSet<&'t str>,
    /// Whether each longer name with a `%` is a special register.
    percent_names: HashMap<&'t str, bool>,
}

impl<'t> Highlighter<'t> {
    pub(crate) fn new(text: &'t str) -> Self {
        Self { text: without_terminator(text), ..Self::default() }
    }

    pub(crate) fn classify(&mut self, part: Span, mut emit: impl FnMut(Token)) {
        let (text, end) = (self.text, self.text.len().min(part.end as usize));
        (self.state, self.previous) = (State::Start, Span { end: part.start, ..part });
        self.precedents.abandon();
        let mut lexemes = Lexemes::new(&text[..end], end.min(part.start as usize));
        while let Some((lexeme, span)) = lexemes.next() {
            let class = match lexeme {
                Lexeme::Comment | Lexeme::Raw => TokenClass::Comment,
                _ => self.class_of(lexeme, span),
            };
            emit(Token { class, span });
            if class != TokenClass::Opcode {
                self.precedents.note(text, Token { class, span });
            } else if let Some(rest) = self.precedents.after_opcode(text, span.start, end) {
                for &Token { class, span: Span { start, end } } in rest {
                    self.previous = Span { start: span.start + start, end: span.start + end };
                    emit(Token { class, span: self.previous });
                }
                self.state = State::Start;
                lexemes.skip_to(self.previous.end);
            }
            if lexeme == Lexeme::Number && self.state == State::Line {
                lexemes.more_data(|lexeme, before, number| {
                    let is_type = lexeme == Lexeme::Word;
                    let class =
                        if is_type { TokenClass::Directive } else { TokenClass::Punctuation };
                    emit(Token { class, span: before });
                    emit(Token { class: TokenClass::Number, span: number });
                    self.previous = number;
                });
            }
        }
    }

    #[inline(always)]
    fn class_of(&mut self, lexeme: Lexeme, span: Span) -> TokenClass {
        if self.state != State::Start && self.starts_statement(lexeme, span) {
            self.state = State::Start;
        }
        let class = match lexeme {
            Lexeme::Name => self.name(&self.text[span], span),
            Lexeme::Word => self.word(&self.text[span], span),
            Lexeme::Punctuation => self.punctuation(self.byte(span.start)),
            Lexeme::Number if is_number(&self.text[span]) => TokenClass::Number,
            Lexeme::String => TokenClass::String,
            _ => TokenClass::Error,
        };
        self.previous = span;
        class
    }

    /// Whether a token opens a line in a way that ends a statement with no `;`.
    #[inline(always)]
    fn starts_statement(&self, lexeme: Lexeme, span: Span) -> bool {
        let gap = &self.text.as_bytes()[self.previous.end as usize..span.start as usize];
        if gap.iter().all(|&byte| byte != b'\n') {
            return false;
        }
        let last = self.byte(self.previous.end.wrapping_sub(1));
        let goes_on = matches!(last, b',' | b'(' | b'{' | b'[' | b'+' | b'-' | b'|');
        match (self.state, lexeme) {
            (State::Line, _) => !goes_on,
            (State::Operands { .. }, Lexeme::Word) => true,
            (State::Operands { .. }, Lexeme::Name) => !goes_on,
            (_, Lexeme::Name) => !goes_on && matches!(self.byte(span.end), b'.' | b':'),
            (_, Lexeme::Punctuation) => self.byte(span.start) == b'@',
            _ => false,
        }
    }

    #[inline]
    fn name(&mut self, name: &'t str, span: Span) -> TokenClass {
        match self.state {
            State::Start if self.text[span.end as usize..].trim_ascii_start().starts_with(':') => {
                TokenClass::Label
            }
            State::Start if !name.starts_with(['%', '$']) => {
                let takes_label = matches!(Departure::of(name), Some(Departure::Branch));
                self.state = State::Mnemonic { takes_label };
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
                    self.precedents.declare(name);
                }
                declares
            }
            _ => self.operand(name, false),
        }
    }

    #[inline]
    fn operand(&mut self, name: &'t str, takes_label: bool) -> TokenClass {
        if is_common_register(name) {
            TokenClass::Register
        } else {
            self.other_operand(name, takes_label)
        }
    }

    fn other_operand(&mut self, name: &'t str, takes_label: bool) -> TokenClass {
        if name.starts_with('%') {
            let is_special = || SpecialRegister::named(name).is_some();
            let may_be_special = name.len() > "%rd".len();
            return match may_be_special
                && *self.percent_names.entry(name).or_insert_with(is_special)
            {
                true => TokenClass::SpecialRegister,
                false => TokenClass::Register,
            };
        }
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        match name {
            WARP_SIZE => TokenClass::Number,
            _ if [name, stem].iter().any(|it| self.plain_registers.contains(it)) => {
                TokenClass::Register
            }
            _ if takes_label || name.starts_with("$L") => TokenClass::Label,
            _ => TokenClass::Symbol,
        }
    }

    #[inline]
    fn word(&mut self, word: &str, span: Span) -> TokenClass {
        // A section's name follows a directive or an operator. Any other word is the next directive.
        if self.state == State::Line
            && !matches!(self.byte(self.previous.start), b'.' | b',' | b'+' | b'-')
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

    #[inline]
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

    #[inline]
    fn byte(&self, at: u32) -> u8 {
        self.text.as_bytes().get(at as usize).copied().unwrap_or_default()
    }
}

/// Nearly every register is `%r` or `%rd` and a number, and no special one is.
#[inline]
fn is_common_register(name: &str) -> bool {
    matches!(name.as_bytes(), [b'%', _, b'0'..=b'9', ..] | [b'%', b'r' | b'f', _, b'0'..=b'9', ..])
}

#[inline]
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

#[inline]
fn is_number(text: &str) -> bool {
    let is_small_decimal = text.len() < 19
        && (text.len() == 1 || !text.starts_with('0'))
        && text.bytes().all(|byte| byte.is_ascii_digit());
    is_small_decimal || Constant::from_literal(text).is_ok()
}

fn is_attribute(word: &str) -> bool {
    matches!(word, ".align" | ".ptr") || VectorSize::from_name(word).is_some()
}

/// Whether a word has the form of a type, as `.u32`, `.bf16x2`, `.e4m3` and `.ue8m0` have.
#[inline]
fn is_type(word: &str) -> bool {
    match word.as_bytes()[1..] {
        [b'b' | b's' | b'u' | b'f' | b'e', b'0'..=b'9', ..] => !matches!(word, ".b4e" | ".f4e"),
        [b'b' | b't', b'f', b'0'..=b'9', ..] | [b'u', b'e', b'0'..=b'9', ..] => true,
        _ => ScalarType::from_name(word).is_some(),
    }
}
