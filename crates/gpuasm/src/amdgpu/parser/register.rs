use super::{Parsed, Parser};
use crate::amdgpu::lexer::{Lexer, is_word_byte};
use crate::amdgpu::{Half, Register, RegisterFile};
use crate::text::codes::{OUT_OF_RANGE, SYNTAX};

/// Reads `v12` or `s[4:5]`, as most operands are written, and leaves any other form unread.
#[inline(always)]
pub(super) fn plain_register(lexer: &mut Lexer<'_>) -> Option<Register> {
    let file = match lexer.peek() {
        b'v' => RegisterFile::Vector,
        b's' => RegisterFile::Scalar,
        b'a' => RegisterFile::Accumulator,
        _ => return None,
    };
    let mut ahead = *lexer;
    ahead.at += 1;
    let (first, count) = if ahead.peek() == b'[' {
        let mut bound = |closing: u8| {
            ahead.at += 1;
            ahead.short_decimal().filter(|_| ahead.peek() == closing)
        };
        let (first, last) = (bound(b':')?, bound(b']')?);
        ahead.at += 1;
        (first, last.checked_sub(first)? + 1)
    } else {
        (ahead.short_decimal()?, 1)
    };
    if is_word_byte(ahead.peek()) {
        return None;
    }
    *lexer = ahead;
    Some(Register { file, first, count, half: None })
}

/// Whether a register comes next.
pub(in crate::amdgpu) fn at_register(mut lexer: Lexer<'_>) -> bool {
    let word = lexer.word();
    Register::from_name(word).is_some()
        || (RegisterFile::from_prefix(word).is_some() && lexer.eat(b'['))
}

impl Parser {
    /// Reads the register that comes next, if one does.
    pub(super) fn register(&mut self, lexer: &mut Lexer<'_>) -> Parsed<Option<Register>> {
        if let Some(register) = plain_register(lexer) {
            return Ok(Some(register));
        }
        let (start, mut ahead) = (lexer.at, *lexer);
        let word = ahead.word();
        let register = match RegisterFile::from_prefix(word) {
            Some(file) if ahead.eat(b'[') => Some(self.register_range(&mut ahead, start, file)?),
            _ => Register::from_name(word),
        };
        if register.is_some() {
            *lexer = ahead;
        }
        Ok(register)
    }

    fn register_range(
        &mut self,
        lexer: &mut Lexer<'_>,
        start: usize,
        file: RegisterFile,
    ) -> Parsed<Register> {
        let first = self.constant(lexer)?;
        let last = if lexer.eat(b':') { self.constant(lexer)? } else { first };
        self.expect(lexer, b']', "`]` after the register's number")?;
        let span = lexer.span_from(start);
        let half = match lexer.word() {
            "" => None,
            ".l" => Some(Half::Low),
            ".h" => Some(Half::High),
            _ => return Err(self.fail(SYNTAX, lexer.span_from(start), "expected `.l` or `.h`")),
        };
        if last < first {
            let message = format!("the range of registers runs backwards, from {first} to {last}");
            return Err(self.fail(OUT_OF_RANGE, span, message));
        }
        match (u16::try_from(first), i16::try_from(last)) {
            (Ok(first), Ok(last)) => {
                Ok(Register { file, first, count: last as u16 - first + 1, half })
            }
            (Ok(_), _) => {
                Err(self.fail(OUT_OF_RANGE, span, format!("there is no register {last}")))
            }
            _ => Err(self.fail(OUT_OF_RANGE, span, format!("there is no register {first}"))),
        }
    }
}
