use super::operand::{Place, plain_integer};
use super::register::plain_register;
use super::{Head, Parsed, Parser};
use crate::amdgpu::ast::storage::{Issue, ModifierRecord, OperandRecord, Tag, Value};
use crate::amdgpu::ast::{ModifierKind, Register, SourceModifiers, takes_label};
use crate::amdgpu::lexer::{Lexer, Window, is_word_byte};
use crate::amdgpu::names::operators::Operator;
use crate::amdgpu::names::{Definition, SymbolId};
use crate::text::codes::{SYNTAX, UNKNOWN_MODIFIER};
use crate::text::{Diagnostic, Span, closest, quoted};

/// Which bare words have a meaning among an instruction's operands. Any other is a symbol.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::amdgpu) enum Syntax {
    Alu,
    Branch,
    Interpolation,
    Export,
    Image,
    Memory,
}

impl Syntax {
    pub(in crate::amdgpu) fn of(mnemonic: &str) -> Self {
        let starts = |prefix| mnemonic.starts_with(prefix);
        match mnemonic {
            _ if starts("v_interp") || starts("lds_param") || starts("ds_param") => {
                Self::Interpolation
            }
            _ if takes_label(mnemonic) => Self::Branch,
            _ if starts("v_") || starts("s_") => Self::Alu,
            _ if starts("image_") => Self::Image,
            "exp" | "export" => Self::Export,
            _ => Self::Memory,
        }
    }

    /// Reads a register in its usual form, unless it is an image instruction's flag `a16`.
    #[inline]
    pub(in crate::amdgpu) fn plain_register(
        self,
        lexer: &mut Lexer<'_>,
        is_first: bool,
    ) -> Option<Register> {
        let is_flag = self == Self::Image && !is_first && { *lexer }.word() == "a16";
        let (register, length) = lexer.with_window(plain_register).filter(|_| !is_flag)?;
        lexer.at += length;
        Some(register)
    }

    /// Whether `off` is an operand, and `scc` a cache policy and not a register.
    pub(in crate::amdgpu) fn addresses_memory(self) -> bool {
        matches!(self, Self::Export | Self::Image | Self::Memory)
    }
}

impl Parser {
    #[inline]
    pub(super) fn instruction(
        &mut self,
        lexer: &mut Lexer<'_>,
        start: usize,
        mnemonic: u32,
        syntax: Syntax,
    ) -> Parsed {
        let span = self.operands(lexer, start, syntax)?;
        if lexer.peek() == b':' {
            return self.dual_issue(lexer, mnemonic, span);
        }
        self.push(Tag::Instruction(Issue::Single, mnemonic), span);
        Ok(())
    }

    #[inline(never)]
    fn dual_issue(&mut self, lexer: &mut Lexer<'_>, first: u32, first_span: Span) -> Parsed {
        lexer.at += "::".len();
        lexer.skip_blanks();
        let (start, before) = (lexer.at, *lexer);
        let Head::Instruction(second, syntax) = *self.next_head(lexer) else {
            return Err(self.expected(before, "an instruction after `::`"));
        };
        self.push(Tag::Instruction(Issue::First, first), first_span);
        let span = self.operands(lexer, start, syntax);
        match span.and_then(|span| self.expect_end(lexer).map(|()| span)) {
            Ok(span) => _ = self.push(Tag::Instruction(Issue::Second, second), span),
            Err(failed) => {
                self.storage.statements.pop();
                return Err(failed);
            }
        }
        Ok(())
    }

    /// Reads operands and modifiers up to the end of the statement or a `::`, and gives the span
    /// of the instruction.
    #[inline(always)]
    fn operands(&mut self, lexer: &mut Lexer<'_>, start: usize, syntax: Syntax) -> Parsed<Span> {
        let first_modifier = self.storage.modifiers.len();
        let mut end = lexer.at;
        let mut place = Place { syntax, is_first: true, follows_comma: false };
        while !lexer.at_statement_end() {
            let is_plain = self.storage.modifiers.len() == first_modifier
                && syntax != Syntax::Image
                && plain_operands(lexer, &mut self.storage.operands);
            if is_plain && lexer.peek() == b'\n' {
                return Ok(lexer.span_from(start));
            } else if !is_plain && lexer.peek() == b':' && lexer.ahead(1) == b':' {
                break;
            }
            let is_call = !is_plain && self.item(lexer, place, first_modifier)?;
            end = lexer.at;
            place = Place { syntax, is_first: false, follows_comma: lexer.skip_blanks() == b',' };
            if place.follows_comma {
                lexer.at += 1;
                end = lexer.at;
            } else if is_call && matches!(lexer.peek(), b'&' | b'|') {
                lexer.at += 1;
                if lexer.at_statement_end() {
                    return Err(self.expected(*lexer, "another field, such as `lgkmcnt(0)`"));
                }
            }
        }
        // An unclosed block comment is left for the caller to report.
        if lexer.is_done() {
            lexer.at = end;
        }
        Ok(lexer.span(start, end))
    }

    /// Stores any operand or modifier, and tells whether it is a call.
    #[inline(never)]
    fn item(&mut self, lexer: &mut Lexer<'_>, place: Place, first_modifier: usize) -> Parsed<bool> {
        let (start, mut ahead) = (lexer.at, *lexer);
        let mut value = None;
        if lexer.at_word() {
            let word = ahead.word();
            value = match ahead.peek() {
                b'[' => self.register(lexer)?.map(Value::Register),
                b'(' => self.call(lexer)?,
                _ if self.modifier(lexer, word, place)? => return Ok(false),
                _ => (place.syntax.keyword(word, place.is_first))
                    .or_else(|| Register::from_name(word).map(Value::Register))
                    .inspect(|_| lexer.at = ahead.at),
            };
        }
        let (value, modifiers) = match value {
            Some(value) => (value, SourceModifiers::default()),
            None => self.noted_operand(lexer, place)?,
        };
        let span = lexer.span_from(start);
        if self.storage.modifiers.len() > first_modifier {
            self.check_order(first_modifier, span)?;
        }
        self.storage.operands.push(OperandRecord { span, value, modifiers });
        Ok(matches!(value, Value::Call(..)))
    }

    /// Reads an operand, and notes the symbols that it names.
    #[inline(never)]
    fn noted_operand(
        &mut self,
        lexer: &mut Lexer<'_>,
        place: Place,
    ) -> Parsed<(Value, SourceModifiers)> {
        let start = lexer.at;
        let (value, modifiers) = self.operand(lexer, place)?;
        match value {
            Value::Symbol(id) => self.note_reference(id, lexer.span_from(start), place),
            Value::Formula(index) => {
                let formula = &self.storage.formulas[index as usize];
                for id in self.storage.symbols.symbols_in(formula).collect::<Vec<_>>() {
                    self.note_reference(id, lexer.span_from(start), place);
                }
            }
            _ => {}
        }
        Ok((value, modifiers))
    }

    fn note_reference(&mut self, id: SymbolId, span: Span, place: Place) {
        let symbols = &mut self.storage.symbols;
        let name = symbols.name(id);
        let is_local = name.starts_with(".L") || name.starts_with(|c: char| c.is_ascii_digit());
        let must_be_label = (place.syntax == Syntax::Branch && name != ".") || is_local;
        symbols[id].is_branch_target |= place.syntax == Syntax::Branch;
        if must_be_label && symbols[id].definition == Definition::Undefined {
            self.awaited_labels.push((id, span));
        }
    }

    /// Stores the modifier that `word`, which comes next, starts, if it starts one.
    fn modifier(&mut self, lexer: &mut Lexer<'_>, word: &str, place: Place) -> Parsed<bool> {
        let (start, mut ahead) = (lexer.at, *lexer);
        let name_end = start + word.len();
        ahead.at = name_end;
        let (kind, is_negated, value) = if ahead.skip_blanks() == b':' && ahead.ahead(1) != b':' {
            let kind = self.valued_modifier(word, lexer.span(start, name_end))?;
            lexer.at = ahead.at + 1;
            (kind, false, Some(self.modifier_value(lexer, kind)?))
        } else {
            let Some((kind, is_negated)) = self.flag(word, ahead, place) else { return Ok(false) };
            lexer.at = name_end;
            (kind, is_negated, None)
        };
        let span = lexer.span_from(start);
        self.storage.modifiers.push(ModifierRecord { span, value, kind, is_negated });
        Ok(true)
    }

    /// Flags are not reserved words: `done` is a common label, and `lds` a common symbol.
    fn flag(&self, word: &str, after: Lexer<'_>, place: Place) -> Option<(ModifierKind, bool)> {
        let flag = ModifierKind::flag(word)?;
        let is_operand = match place.syntax {
            Syntax::Branch => true,
            syntax if flag.0 == ModifierKind::Scc => !syntax.addresses_memory(),
            syntax if flag.0 == ModifierKind::A16 => syntax != Syntax::Image || place.is_first,
            Syntax::Alu if place.is_first => true,
            _ => place.follows_comma && self.storage.symbols.is_defined(word),
        };
        let continues =
            after.peek() == b'@' || Operator::binary(after.peek(), after.ahead(1)).is_some();
        (!is_operand && !continues).then_some(flag)
    }

    fn valued_modifier(&mut self, name: &str, span: Span) -> Parsed<ModifierKind> {
        match ModifierKind::from_name(name) {
            Some(kind) if !kind.is_flag() => Ok(kind),
            Some(kind) => Err(self.fail(SYNTAX, span, format!("`{kind}` takes no value"))),
            None => {
                let names = ModifierKind::ALL.iter().map(|kind| kind.name());
                let message = format!("unknown modifier {}", quoted(name));
                let diagnostic = Diagnostic::new(UNKNOWN_MODIFIER, span, message);
                Err(self.report(diagnostic.with_suggestion(closest(name, names))))
            }
        }
    }

    fn modifier_value(&mut self, lexer: &mut Lexer<'_>, kind: ModifierKind) -> Parsed<Value> {
        if lexer.eat(b'[') {
            let (count, first) = self.items(lexer, b']', Self::argument)?;
            return Ok(Value::List(count, first));
        }
        lexer.skip_blanks();
        // The names of `dim:2D` and `dim:1D_ARRAY` start with a digit.
        let is_name = lexer.at_word() || (kind == ModifierKind::Dim && is_word_byte(lexer.peek()));
        if kind.takes_name() && is_name {
            return Ok(Value::Symbol(self.storage.symbols.named(lexer.word())));
        }
        let call = if is_name { self.call(lexer)? } else { None };
        call.map_or_else(|| self.value(lexer), Ok)
    }

    /// Only a buffer's format may stand before an operand.
    fn check_order(&mut self, first_modifier: usize, operand: Span) -> Parsed {
        use ModifierKind::{Dfmt, Format, Nfmt};
        let mut modifiers = self.storage.modifiers[first_modifier..].iter().rev().take(3);
        let Some(&early) = modifiers.find(|it| !matches!(it.kind, Format | Dfmt | Nfmt)) else {
            return Ok(());
        };
        let message =
            format!("expected a modifier, since operands must come before `{}`", early.kind);
        Err(self.fail(SYNTAX, operand, message))
    }
}

/// Stores a row of numbered registers and small numbers, and tells whether there was any. Most
/// instructions have nothing else.
#[inline(never)]
fn plain_operands(lexer: &mut Lexer<'_>, operands: &mut Vec<OperandRecord>) -> bool {
    let (mut start, mut end) = (lexer.at, lexer.at);
    let read = |window: &Window| {
        let (value, length) = match plain_register(window) {
            Some((register, length)) => (Value::Register(register), length),
            None => plain_integer(window).map(|(value, length)| (Value::Integer(value), length))?,
        };
        Some((value, length, window[length..].starts_with(b", ")))
    };
    while let Some((value, length, goes_on)) = lexer.moved_to(start).with_window(read) {
        end = start + length;
        let (span, modifiers) = (lexer.span(start, end), SourceModifiers::default());
        operands.push(OperandRecord { span, value, modifiers });
        if !goes_on {
            break;
        }
        start = end + ", ".len();
    }
    std::mem::replace(&mut lexer.at, end) < end
}
