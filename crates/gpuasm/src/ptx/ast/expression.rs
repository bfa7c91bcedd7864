//! Evaluates constant expressions, on explicit stacks so that no nesting can overflow the real one.

use super::Constant::{self, F32, F64, Signed, Unsigned};
use super::too_deep;
use crate::ptx::lexer::{Cursor, Parsed};
use crate::text::{Diagnostic, MAX_NESTING, Span, codes};

impl Constant {
    /// Reads and evaluates an expression. `expected` names what may stand in its place.
    #[inline(always)]
    pub(crate) fn read(cursor: &mut Cursor, expected: &str) -> Parsed<Self> {
        // Nearly every expression is a lone literal, perhaps with a minus.
        let before = *cursor;
        let negative = cursor.eat(b'-');
        if let Some(value) = Self::read_literal(cursor)?
            && matches!(cursor.peek(), b',' | b';' | b']' | b'}')
        {
            match value {
                _ if !negative => return Ok(value),
                Signed(value) => return Ok(Signed(value.wrapping_neg())),
                _ => {}
            }
        }
        *cursor = before;
        cursor.aside(|cursor| evaluate_any(cursor, expected))
    }

    /// Reads an expression that must give an integer.
    #[inline]
    pub(crate) fn read_offset(cursor: &mut Cursor, expected: &str) -> Parsed<i64> {
        let start = cursor.at();
        let value = Self::read(cursor, expected)?.integer();
        value.ok_or_else(|| invalid(cursor.since(start), "an offset must be an integer"))
    }
}

#[inline(never)]
fn evaluate_any(cursor: &mut Cursor, expected: &str) -> Parsed<Constant> {
    Evaluator::default().run(cursor, expected)
}

/// An operator that waits for its last operand.
#[derive(Clone, Copy, PartialEq)]
enum Pending {
    Parenthesis,
    Prefix(u8),
    Cast { signed: bool },
    Infix(&'static str, u8),
    Question,
    Colon,
}

/// The infix operators with their precedence. Longer ones come first, so that they match first.
const INFIX: [(&str, u8); 18] = [
    ("||", 2),
    ("&&", 3),
    ("==", 7),
    ("!=", 7),
    ("<=", 8),
    (">=", 8),
    ("<<", 9),
    (">>", 9),
    ("|", 4),
    ("^", 5),
    ("&", 6),
    ("<", 8),
    (">", 8),
    ("+", 10),
    ("-", 10),
    ("*", 11),
    ("/", 11),
    ("%", 11),
];
const CONDITIONAL: u8 = 1;

impl Pending {
    fn precedence(self) -> u8 {
        match self {
            Self::Parenthesis | Self::Question => 0,
            Self::Colon => CONDITIONAL,
            Self::Infix(_, precedence) => precedence,
            Self::Prefix(_) | Self::Cast { .. } => u8::MAX,
        }
    }
}

#[derive(Default)]
struct Evaluator {
    values: Vec<Constant>,
    pending: Vec<(Pending, Span)>,
    parentheses: usize,
}

impl Evaluator {
    fn run(mut self, cursor: &mut Cursor, mut expected: &str) -> Parsed<Constant> {
        loop {
            self.operand(cursor, expected)?;
            if !self.operator(cursor)? {
                break;
            }
            expected = "a constant";
        }
        match self.pending.last() {
            None => Ok(self.pop()),
            Some((Pending::Question, _)) => Err(cursor.expected("`:`")),
            Some(_) => Err(cursor.expected("`)`")),
        }
    }

    /// Reads a literal with the prefixes and parentheses before it.
    fn operand(&mut self, cursor: &mut Cursor, mut expected: &str) -> Parsed<()> {
        loop {
            let (start, first) = (cursor.at(), cursor.peek());
            if let Some(value) = Constant::read_literal(cursor)? {
                if let (F32(_), Some((Pending::Prefix(_) | Pending::Infix(..), _))) =
                    (value, self.pending.last())
                {
                    let why = "a `0f` literal takes no operator; put its sign in its first digit";
                    return Err(invalid(cursor.since(start), why));
                }
                self.values.push(value);
                return Ok(());
            }
            if !matches!(first, b'+' | b'-' | b'!' | b'~' | b'(') {
                return Err(cursor.expected(expected));
            }
            cursor.eat(first);
            let pending =
                if first == b'(' { self.open(cursor, start)? } else { Pending::Prefix(first) };
            self.pending.push((pending, cursor.since(start)));
            expected = "a constant";
        }
    }

    fn open(&mut self, cursor: &mut Cursor, start: usize) -> Parsed<Pending> {
        if cursor.peek() == b'.' && cursor.number_end().is_none() {
            let signed = cursor.eat_word(".s64");
            if !signed && !cursor.eat_word(".u64") {
                return Err(cursor.expected("a cast to `.s64` or `.u64`"));
            }
            cursor.expect(b')', "`)`")?;
            return Ok(Pending::Cast { signed });
        }
        self.parentheses += 1;
        if self.parentheses > MAX_NESTING {
            return Err(too_deep(cursor.since(start), "parentheses"));
        }
        Ok(Pending::Parenthesis)
    }

    /// Reads what follows an operand, and tells whether another operand must come.
    fn operator(&mut self, cursor: &mut Cursor) -> Parsed<bool> {
        while self.parentheses > 0 && cursor.peek() == b')' {
            self.reduce(CONDITIONAL)?;
            if self.pending.pop_if(|(pending, _)| *pending == Pending::Parenthesis).is_none() {
                return Ok(false);
            }
            self.parentheses -= 1;
            cursor.eat(b')');
        }
        let (start, rest) = (cursor.at(), &cursor.text()[cursor.at()..]);
        let infix = INFIX.iter().find(|(symbol, _)| rest.starts_with(symbol));
        let (pending, length) = match infix {
            // `%3` is a name.
            Some(&(symbol, precedence)) if cursor.name_end::<false>().is_none() => {
                self.reduce(precedence)?;
                (Pending::Infix(symbol, precedence), symbol.len())
            }
            _ if rest.starts_with('?') => {
                self.reduce(CONDITIONAL + 1)?;
                (Pending::Question, 1)
            }
            _ => {
                self.reduce(CONDITIONAL)?;
                let answers =
                    |(pending, _): &mut _| *pending == Pending::Question && rest.starts_with(':');
                if self.pending.pop_if(answers).is_none() {
                    return Ok(false);
                }
                (Pending::Colon, 1)
            }
        };
        cursor.advance_to(start + length);
        self.pending.push((pending, cursor.since(start)));
        Ok(true)
    }

    /// Applies the waiting operators that bind at least as tightly as `precedence`.
    fn reduce(&mut self, precedence: u8) -> Parsed<()> {
        while let Some((pending, span)) =
            self.pending.pop_if(|(top, _)| top.precedence() >= precedence)
        {
            let last = self.pop();
            let value = match pending {
                Pending::Prefix(operator) => prefix(operator, last),
                Pending::Cast { signed } => bits(last).map(|bits| typed(bits, signed)),
                Pending::Infix(operator, _) => infix(operator, self.pop(), last),
                _ => {
                    let chosen = self.pop();
                    conditional(self.pop(), chosen, last)
                }
            };
            self.values.push(value.map_err(|why| invalid(span, why))?);
        }
        Ok(())
    }

    fn pop(&mut self) -> Constant {
        self.values.pop().expect("each operator has its operands")
    }
}

type Evaluated<T = Constant> = Result<T, &'static str>;

const NOT_INTEGERS: &str = "this operator takes integers only";
const DIVISION_BY_ZERO: &str = "division by zero";

fn bits(value: Constant) -> Evaluated<u64> {
    value.integer().map(|value| value as u64).ok_or(NOT_INTEGERS)
}

fn typed(bits: u64, signed: bool) -> Constant {
    if signed { Signed(bits as i64) } else { Unsigned(bits) }
}

fn both_signed(left: Constant, right: Constant) -> bool {
    matches!((left, right), (Signed(_), Signed(_)))
}

fn prefix(operator: u8, value: Constant) -> Evaluated {
    Ok(match (operator, value) {
        (b'+', _) => value,
        (b'-', Signed(value)) => Signed(value.wrapping_neg()),
        (b'-', Unsigned(value)) => Unsigned(value.wrapping_neg()),
        (b'-', F32(value)) => F32(-value),
        (b'-', F64(value)) => F64(-value),
        (b'!', _) => Signed((bits(value)? == 0).into()),
        _ => Unsigned(!bits(value)?),
    })
}

fn conditional(condition: Constant, chosen: Constant, other: Constant) -> Evaluated {
    let values = [bits(other)?, bits(chosen)?];
    Ok(typed(values[usize::from(bits(condition)? != 0)], both_signed(chosen, other)))
}

fn infix(operator: &str, left: Constant, right: Constant) -> Evaluated {
    match (left.float(), right.float()) {
        (None, None) => integer_infix(operator, left, right),
        (Some(left), Some(right)) => Ok(F64(match operator {
            "+" => left + right,
            "-" => left - right,
            "*" => left * right,
            "/" if right == 0.0 => return Err(DIVISION_BY_ZERO),
            "/" => left / right,
            _ => return compare(operator, left, right),
        })),
        _ => Err("integers and floating-point numbers don't mix in an expression"),
    }
}

fn integer_infix(operator: &str, left: Constant, right: Constant) -> Evaluated {
    let (a, b, signed) = (bits(left)?, bits(right)?, both_signed(left, right));
    let bits = match operator {
        "+" => a.wrapping_add(b),
        "-" => a.wrapping_sub(b),
        "*" => a.wrapping_mul(b),
        "/" | "%" if b == 0 => return Err(DIVISION_BY_ZERO),
        "/" if signed => (a as i64).wrapping_div(b as i64) as u64,
        "/" => a / b,
        "&" => a & b,
        "|" => a | b,
        "^" => a ^ b,
        "%" => return Ok(Signed((a % b) as i64)),
        "<<" => return Ok(typed(a.wrapping_shl(b as u32), matches!(left, Signed(_)))),
        ">>" if let Signed(a) = left => return Ok(Signed(a.wrapping_shr(b as u32))),
        ">>" => return Ok(Unsigned(a.wrapping_shr(b as u32))),
        "&&" => return Ok(Signed((a != 0 && b != 0).into())),
        "||" => return Ok(Signed((a != 0 || b != 0).into())),
        _ if signed => return compare(operator, a as i64, b as i64),
        _ => return compare(operator, a, b),
    };
    Ok(typed(bits, signed))
}

fn compare<T: PartialOrd>(operator: &str, left: T, right: T) -> Evaluated {
    let holds = match operator {
        "==" => left == right,
        "!=" => left != right,
        "<" => left < right,
        "<=" => left <= right,
        ">" => left > right,
        ">=" => left >= right,
        _ => return Err(NOT_INTEGERS),
    };
    Ok(Signed(holds.into()))
}

#[cold]
fn invalid(span: Span, why: &str) -> Box<Diagnostic> {
    Box::new(Diagnostic::new(codes::SYNTAX, span, format!("invalid constant: {why}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn evaluate(text: &str) -> Result<Constant, String> {
        Constant::read(&mut Cursor::new(text, 0), "a constant").map_err(|error| error.message)
    }

    #[test]
    fn follows_the_precedence_and_types_of_ptx() {
        for (text, value) in [
            ("1 + 2 * 3 - 4", Signed(3)),
            ("(1 << 4 | 3) > 2 ? (.s64)~0 % 7 : WARP_SZ", Signed(1)),
            ("0 ? 1 : 0 ? 2 : 3", Signed(3)),
            ("1 ? 0 ? 4 : 5 : 6", Signed(5)),
            ("-1 < 0U", Signed(0)),
            ("-8 >> 1", Signed(-4)),
            ("-1U / 2", Unsigned(u64::MAX / 2)),
            ("017 + 0b101U", Unsigned(20)),
            ("-.5e+1 * 0d4000000000000000", F64(-10.0)),
            ("0f3F800000", F32(1.0)),
        ] {
            assert_eq!(evaluate(text), Ok(value), "{text}");
        }
    }

    #[test]
    fn says_why_an_expression_has_no_value() {
        for (text, reason) in [
            ("1 / 0", "division by zero"),
            ("1.0 + 1", "don't mix"),
            ("(1 + 2", "expected `)`"),
            ("(1 ? 2)", "expected `:`"),
            ("08", "octal"),
            (&"(".repeat(2000), "nest"),
        ] {
            assert!(evaluate(text).unwrap_err().contains(reason), "{text}");
        }
    }
}
