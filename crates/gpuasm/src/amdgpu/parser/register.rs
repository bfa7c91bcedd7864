use super::{Parsed, Parser};
use crate::amdgpu::lexer::{Lexer, Window, is_word_byte, short_decimal};
use crate::amdgpu::{Half, Register, RegisterFile};
use crate::text::codes::{OUT_OF_RANGE, SYNTAX};

/// The register and its length, if it is written as `v12` or `s[4:5]`, as most operands are.
#[inline(always)]
pub(super) fn plain_register(window: &Window) -> Option<(Register, usize)> {
    /// A table, since no processor can predict the file.
    static FILES: [Option<RegisterFile>; 256] = {
        let mut files = [None; 256];
        files[b'v' as usize] = Some(RegisterFile::Vector);
        files[b's' as usize] = Some(RegisterFile::Scalar);
        files[b'a' as usize] = Some(RegisterFile::Accumulator);
        files
    };
    let file = FILES[usize::from(window[0])]?;
    let (first, count, end) = if window[1] == b'[' {
        let (first, colon) = short_decimal(window, 2)?;
        let (last, bracket) = short_decimal(window, colon + 1)?;
        if window[colon] != b':' || window[bracket] != b']' || last < first {
            return None;
        }
        (first, last - first + 1, bracket + 1)
    } else {
        let (first, end) = short_decimal(window, 1)?;
        (first, 1, end)
    };
    (!is_word_byte(window[end])).then_some((Register { file, first, count, half: None }, end))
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
        if let Some((register, length)) = lexer.with_window(plain_register) {
            lexer.at += length;
            return Ok(Some(register));
        }
        let (start, mut ahead) = (lexer.at, *lexer);
        let word = ahead.word();
        let register = match RegisterFile::from_prefix(word) {
            Some(file) if ahead.eat(b'[') => Some(self.register_range(&mut ahead, start, file)?),
            _ => Register::from_name(word),
        };
        if register.is_some() {
            lexer.at = ahead.at;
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
