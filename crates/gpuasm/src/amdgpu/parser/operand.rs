use super::instruction::Syntax;
use super::register::at_register;
use super::{Parsed, Parser};
use crate::amdgpu::ast::storage::{OperandRecord, Value};
use crate::amdgpu::ast::{
    Builtin, Channel, ExportTarget, InterpolationSlot, Register, SourceModifiers,
};
use crate::amdgpu::lexer::{Lexer, Number, Window, short_decimal};
use crate::text::codes::SYNTAX;

/// Where an operand stands.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) syntax: Syntax,
    pub(super) is_first: bool,
    pub(super) follows_comma: bool,
}

/// The fields of `{id: 1, offset: 0, size: 32}`, in the order of `hwreg`'s arguments.
const HWREG_FIELDS: [(&str, i32); 3] = [("id", -1), ("offset", 0), ("size", 32)];

impl Syntax {
    /// The operand that a bare word is, where it is not a symbol.
    pub(in crate::amdgpu) fn keyword(self, word: &str, is_first: bool) -> Option<Value> {
        match self {
            Self::Export if is_first => ExportTarget::from_name(word).map(Value::ExportTarget),
            Self::Interpolation => match word.strip_prefix("attr") {
                Some(attribute) => {
                    let (index, channel) = attribute.split_once('.')?;
                    Some(Value::Attribute(index.parse().ok()?, Channel::from_name(channel)?))
                }
                None => InterpolationSlot::from_name(word).map(Value::Slot),
            },
            _ => (word == "off" && self.addresses_memory()).then_some(Value::Off),
        }
    }
}

impl Parser {
    /// Reads an operand that is not a [`keyword`](Syntax::keyword).
    pub(super) fn operand(
        &mut self,
        lexer: &mut Lexer<'_>,
        place: Place,
    ) -> Parsed<(Value, SourceModifiers)> {
        let mut ahead = *lexer;
        let value = match lexer.peek() {
            b'0'..=b'9' => self.immediate(lexer, false)?,
            b'-' if lexer.ahead(1).is_ascii_digit() => self.immediate(lexer, false)?,
            b'[' => self.register_list(lexer, place.syntax)?,
            b'{' => self.hwreg_fields(lexer)?,
            _ if !lexer.at_word() => return self.source(lexer),
            _ if !ahead.word().is_empty() && ahead.skip_blanks() != b'(' => {
                self.bare(lexer, false)?
            }
            _ => match self.call(lexer)? {
                Some(call) => call,
                None => return self.source(lexer),
            },
        };
        Ok((value, SourceModifiers::default()))
    }

    /// A register or constant inside any source modifiers, which nest in one order only.
    fn source(&mut self, lexer: &mut Lexer<'_>) -> Parsed<(Value, SourceModifiers)> {
        let mut modifiers = SourceModifiers::default();
        let mut closers = [None; 3];
        if eat_minus(lexer) {
            modifiers = SourceModifiers::NEG;
        } else if let Some(outer) =
            eat_wrapper(lexer, &[("neg", SourceModifiers::NEG), ("sext", SourceModifiers::SEXT)])
        {
            (modifiers, closers[2]) = (outer, Some(b')'));
        }
        if eat_wrapper(lexer, &[("abs", SourceModifiers::ABS)]).is_some() {
            closers[1] = Some(b')');
        } else if lexer.eat(b'|') {
            closers[1] = Some(b'|');
        }
        if closers[1].is_some() {
            modifiers = modifiers.with(SourceModifiers::ABS);
        }
        let literals = [("lit", SourceModifiers::LIT), ("lit64", SourceModifiers::LIT64)];
        if let Some(literal) = eat_wrapper(lexer, &literals) {
            (modifiers, closers[0]) = (modifiers.with(literal), Some(b')'));
        }

        lexer.skip_blanks();
        if closers[0].is_some() && at_register(*lexer) {
            return Err(self.expected(*lexer, "a constant"));
        }
        let value = self.bare(lexer, closers[..2] == [None, Some(b'|')])?;
        for closer in closers.into_iter().flatten() {
            self.expect(lexer, closer, if closer == b'|' { "a closing `|`" } else { "`)`" })?;
        }
        Ok((value, modifiers))
    }

    /// A register or constant with no source modifier.
    fn bare(&mut self, lexer: &mut Lexer<'_>, is_between_bars: bool) -> Parsed<Value> {
        match self.register(lexer)? {
            Some(register) => Ok(Value::Register(register)),
            None if lexer.peek() == b'[' => self.register_list(lexer, Syntax::Alu),
            None => self.immediate(lexer, is_between_bars),
        }
    }

    /// A float or an expression. Between bars, an operator needs parentheses.
    fn immediate(&mut self, lexer: &mut Lexer<'_>, is_between_bars: bool) -> Parsed<Value> {
        if let Some(value) = lone_decimal(lexer) {
            return Ok(Value::Integer(value));
        }
        let mut ahead = *lexer;
        let sign = if ahead.eat(b'-') { -1.0 } else { 1.0 };
        ahead.skip_blanks();
        if ahead.at_number() {
            match ahead.number() {
                Some(Number::Float(value)) => {
                    lexer.at = ahead.at;
                    return Ok(self.storage.float(sign * value));
                }
                Some(Number::Integer(value)) if matches!(ahead.peek(), b',' | b'\n') => {
                    lexer.at = ahead.at;
                    return Ok(self.storage.integer(value.wrapping_mul(sign as i64)));
                }
                _ => {}
            }
        }
        if is_between_bars { self.primary_value(lexer) } else { self.value(lexer) }
    }

    /// `[s0,s1]` is one register, but an image instruction's addresses may lie anywhere.
    fn register_list(&mut self, lexer: &mut Lexer<'_>, syntax: Syntax) -> Parsed<Value> {
        lexer.at += 1;
        let (count, first) = self.items(lexer, b']', |parser, lexer| {
            let register = parser.register(lexer)?;
            register.map(Value::Register).ok_or_else(|| parser.expected(*lexer, "a register"))
        })?;
        let items = &self.storage.items[first as usize..];
        let mut registers = items.iter().filter_map(|item| item.value.register());
        let run =
            registers.next().and_then(|first| registers.try_fold(first, Register::followed_by));
        Ok(run
            .filter(|_| syntax != Syntax::Image)
            .map_or(Value::List(count, first), Value::Register))
    }

    /// Reads `vmcnt(0)` or its like, if one comes next.
    pub(super) fn call(&mut self, lexer: &mut Lexer<'_>) -> Parsed<Option<Value>> {
        let mut ahead = *lexer;
        let Some(builtin) = Builtin::from_name(ahead.word()).filter(|_| ahead.eat(b'(')) else {
            return Ok(None);
        };
        lexer.at = ahead.at;
        let (count, first) = self.items(lexer, b')', Self::argument)?;
        Ok(Some(Value::Call(builtin, count, first)))
    }

    pub(super) fn argument(&mut self, lexer: &mut Lexer<'_>) -> Parsed<Value> {
        let before = *lexer;
        if lexer.peek() != b'"' {
            return self.value(lexer);
        }
        let text = lexer.string().ok_or_else(|| self.expected(before, "a closed string"))?;
        Ok(Value::String(self.storage.symbols.named(text)))
    }

    /// Reads items up to `closer`, and gives their count and the index of the first.
    pub(super) fn items(
        &mut self,
        lexer: &mut Lexer<'_>,
        closer: u8,
        mut item: impl FnMut(&mut Self, &mut Lexer<'_>) -> Parsed<Value>,
    ) -> Parsed<(u8, u32)> {
        let first = self.storage.items.len() as u32;
        if lexer.eat(closer) {
            return Ok((0, first));
        }
        for count in 1..=u8::MAX {
            lexer.skip_blanks();
            let start = lexer.at;
            let value = item(self, lexer)?;
            let (span, modifiers) = (lexer.span_from(start), SourceModifiers::default());
            self.storage.items.push(OperandRecord { span, value, modifiers });
            if lexer.eat(closer) {
                return Ok((count, first));
            }
            self.expect(lexer, b',', if closer == b']' { "`,` or `]`" } else { "`,` or `)`" })?;
        }
        Err(self.fail(SYNTAX, lexer.span_from(lexer.at), "no instruction takes so long a list"))
    }

    /// `{id: 1, size: 4}` is another way to write `hwreg(1, 0, 4)`.
    fn hwreg_fields(&mut self, lexer: &mut Lexer<'_>) -> Parsed<Value> {
        let (start, mut values) = (lexer.at, HWREG_FIELDS.map(|(_, value)| Value::Integer(value)));
        lexer.at += 1;
        loop {
            lexer.skip_blanks();
            let (before, name) = (*lexer, lexer.word());
            let field = HWREG_FIELDS.iter().position(|&(field, _)| field == name);
            let field = field.ok_or_else(|| self.expected(before, "`id`, `offset` or `size`"))?;
            self.expect(lexer, b':', "`:`")?;
            values[field] = self.value(lexer)?;
            if !lexer.eat(b',') {
                break;
            }
        }
        self.expect(lexer, b'}', "`,` or `}`")?;
        let (span, modifiers) = (lexer.span_from(start), SourceModifiers::default());
        let first = self.storage.items.len() as u32;
        self.storage.items.extend(values.map(|value| OperandRecord { span, value, modifiers }));
        Ok(Value::Call(Builtin::Hwreg, values.len() as u8, first))
    }
}

/// The value and the length of a small number that no operator can follow.
#[inline(always)]
pub(super) fn plain_integer(window: &Window) -> Option<(i32, usize)> {
    let (value, end) = short_decimal(window, 0)?;
    let is_lone = match window[end] {
        b',' | b'\n' | b')' | b']' | b':' => true,
        byte => byte == b' ' && (window[end + 1].is_ascii_alphabetic() || window[end + 1] == b';'),
    };
    is_lone.then_some((value.into(), end))
}

/// Reads a [`plain_integer`].
pub(super) fn lone_decimal(lexer: &mut Lexer<'_>) -> Option<i32> {
    let (value, length) = lexer.with_window(plain_integer)?;
    lexer.at += length;
    Some(value)
}

/// Reads a minus that is a source modifier, and not part of a number or an expression.
fn eat_minus(lexer: &mut Lexer<'_>) -> bool {
    let mut ahead = *lexer;
    if !ahead.eat(b'-') {
        return false;
    }
    let is_modifier = matches!(ahead.skip_blanks(), b'|' | b'[')
        || at_register(ahead)
        || eat_wrapper(&mut { ahead }, &[("abs", SourceModifiers::ABS)]).is_some();
    if is_modifier {
        lexer.at = ahead.at;
    }
    is_modifier
}

/// Reads one of the names and its opening parenthesis.
fn eat_wrapper(
    lexer: &mut Lexer<'_>,
    wrappers: &[(&str, SourceModifiers)],
) -> Option<SourceModifiers> {
    let mut ahead = *lexer;
    ahead.skip_blanks();
    let word = ahead.word();
    let &(_, modifier) = wrappers.iter().find(|&&(name, _)| name == word)?;
    ahead.eat(b'(').then(|| {
        lexer.at = ahead.at;
        modifier
    })
}
