//! Expressions are stored as terms in postfix order, and folded as they are read, so one that is
//! constant ends as a single term.

use super::operand::lone_decimal;
use super::register::at_register;
use super::{Failed, Parsed, Parser};
use crate::amdgpu::ast::storage::Value;
use crate::amdgpu::codes::NOT_CONSTANT;
use crate::amdgpu::lexer::{Lexer, Number};
use crate::amdgpu::names::operators::Operator;
use crate::amdgpu::names::{Definition, Formula, Term};
use crate::text::codes::{LIMIT, SYNTAX};
use crate::text::{Diagnostic, MAX_NESTING, Span, closest, quoted};

const RELOCATIONS: [&str; 13] = [
    "rel32",
    "rel32@lo",
    "rel32@hi",
    "rel64",
    "abs32@lo",
    "abs32@hi",
    "abs64",
    "gotpcrel",
    "gotpcrel32@lo",
    "gotpcrel32@hi",
    "abs32",
    "abs32_lo",
    "abs32_hi",
];

impl Parser {
    /// An expression as an integer, a symbol or a formula.
    #[inline]
    pub(super) fn value(&mut self, lexer: &mut Lexer<'_>) -> Parsed<Value> {
        if let Some(value) = lone_decimal(lexer) {
            return Ok(Value::Integer(value));
        }
        let formula = self.formula(lexer)?;
        Ok(self.store(formula))
    }

    /// A value with no binary operator outside parentheses.
    pub(super) fn primary_value(&mut self, lexer: &mut Lexer<'_>) -> Parsed<Value> {
        let first = self.term_count();
        self.unary(lexer, 0)?;
        Ok(self.store(first..self.term_count()))
    }

    /// An expression that must have a value where it stands.
    pub(super) fn constant(&mut self, lexer: &mut Lexer<'_>) -> Parsed<i64> {
        if let Some(value) = lone_decimal(lexer) {
            return Ok(value.into());
        }
        lexer.skip_blanks();
        let start = lexer.at;
        let formula = self.formula(lexer)?;
        let result = match *self.storage.symbols.terms_of(&formula) {
            [Term::Constant(value)] => Ok(value),
            _ => Err(self.not_constant(&formula, lexer.span_from(start))),
        };
        self.storage.symbols.terms.truncate(formula.start as usize);
        result
    }

    pub(super) fn formula(&mut self, lexer: &mut Lexer<'_>) -> Parsed<Formula> {
        let first = self.term_count();
        self.binary(lexer, 0, 0)?;
        Ok(first..self.term_count())
    }

    /// Keeps the newest formula, unless it is a single term.
    pub(super) fn store(&mut self, formula: Formula) -> Value {
        let value = match *self.storage.symbols.terms_of(&formula) {
            [Term::Constant(value)] => self.storage.integer(value),
            [Term::Symbol(id)] => Value::Symbol(id),
            _ => {
                self.storage.formulas.push(formula);
                return Value::Formula(self.storage.formulas.len() as u32 - 1);
            }
        };
        self.storage.symbols.terms.pop();
        value
    }

    fn binary(&mut self, lexer: &mut Lexer<'_>, weakest: u8, depth: usize) -> Parsed {
        self.unary(lexer, depth)?;
        while !matches!(lexer.peek(), b',' | b'\n' | b')' | b']' | b':') {
            let mut ahead = *lexer;
            match Operator::binary(ahead.skip_blanks(), ahead.ahead(1)) {
                Some((operator, length, precedence)) if precedence > weakest => {
                    lexer.at = ahead.at + usize::from(length);
                    self.binary(lexer, precedence, depth + 1)?;
                    self.apply(operator, 2);
                }
                _ => break,
            }
        }
        Ok(())
    }

    fn unary(&mut self, lexer: &mut Lexer<'_>, depth: usize) -> Parsed {
        if depth > MAX_NESTING {
            return Err(self.too_deep(lexer));
        }
        let mut ahead = *lexer;
        let opener = ahead.skip_blanks();
        let operator = match opener {
            b'-' => Some(Operator::Negate),
            b'~' => Some(Operator::Complement),
            b'!' => Some(Operator::Not),
            b'+' | b'(' => None,
            _ if ahead.at_word() => return self.name(lexer, depth),
            _ => return self.literal(lexer),
        };
        lexer.at = ahead.at + 1;
        if opener == b'(' {
            self.binary(lexer, 0, depth + 1)?;
            self.expect(lexer, b')', "`)`")?;
            return self.relocation(lexer);
        }
        self.unary(lexer, depth + 1)?;
        operator.into_iter().for_each(|operator| self.apply(operator, 1));
        Ok(())
    }

    fn name(&mut self, lexer: &mut Lexer<'_>, depth: usize) -> Parsed {
        lexer.skip_blanks();
        let before = *lexer;
        let name = lexer.word();
        if lexer.peek() == b'('
            && let Some(function) = Operator::function(name, self.target.map(|it| it.processor))
        {
            let mut count = 0;
            while lexer.eat(if count == 0 { b'(' } else { b',' }) {
                self.binary(lexer, 0, depth + 1)?;
                count += 1;
            }
            self.apply(function, count);
            return self.expect(lexer, b')', "`,` or `)`");
        }
        if lexer.peek() == b'[' && at_register(before) {
            return Err(self.expected(before, "a number or a symbol, not a register"));
        }
        self.symbol(name);
        self.relocation(lexer)
    }

    fn symbol(&mut self, mut name: &str) {
        if name.starts_with('.') {
            name = self.current_name(name);
            self.refresh_counter(name);
        }
        let symbols = &mut self.storage.symbols;
        let id = symbols.named(name);
        let term = symbols.resolve(id).map_or(Term::Symbol(id), Term::Constant);
        symbols.terms.push(term);
    }

    #[inline(never)]
    fn literal(&mut self, lexer: &mut Lexer<'_>) -> Parsed {
        let before = *lexer;
        lexer.skip_blanks();
        let start = lexer.at;
        let value = if lexer.at_number() {
            match lexer.number() {
                Some(Number::Integer(value)) => value,
                Some(Number::Float(value)) => value.to_bits() as i64,
                Some(Number::LabelReference) => {
                    self.symbol(lexer.text_from(start));
                    return Ok(());
                }
                None => {
                    let text = quoted(lexer.text_from(start));
                    let message = format!("{text} is not a number that fits in 64 bits");
                    return Err(self.fail(SYNTAX, lexer.span_from(start), message));
                }
            }
        } else if lexer.peek() == b'"' {
            let name = lexer.string().ok_or_else(|| self.expected(before, "a closed string"))?;
            self.symbol(name);
            return self.relocation(lexer);
        } else {
            lexer.character().ok_or_else(|| self.expected(before, "a value"))?
        };
        self.storage.symbols.terms.push(Term::Constant(value));
        Ok(())
    }

    /// Reads any `@rel32@lo`.
    #[inline]
    fn relocation(&mut self, lexer: &mut Lexer<'_>) -> Parsed {
        if lexer.peek() == b'@' { self.relocate(lexer) } else { Ok(()) }
    }

    #[inline(never)]
    fn relocate(&mut self, lexer: &mut Lexer<'_>) -> Parsed {
        let start = lexer.at;
        while lexer.peek() == b'@' {
            lexer.at += 1;
            lexer.word();
        }
        let name = lexer.text_from(start + 1);
        if !RELOCATIONS.iter().any(|known| known.eq_ignore_ascii_case(name)) {
            let message = format!("unknown relocation {}", quoted(name));
            let diagnostic = Diagnostic::new(SYNTAX, lexer.span_from(start), message);
            return Err(self.report(diagnostic.with_suggestion(closest(name, RELOCATIONS))));
        }
        self.storage.symbols.terms.push(Term::Relocate);
        Ok(())
    }

    #[inline(never)]
    fn apply(&mut self, operator: Operator, count: u32) {
        let terms = &mut self.storage.symbols.terms;
        let first = terms.len() - count as usize;
        let constant = |term: &Term| match *term {
            Term::Constant(value) => Some(value),
            _ => None,
        };
        let folded = match terms[first..] {
            [Term::Constant(a)] => operator.apply(&[a]),
            [Term::Constant(a), Term::Constant(b)] => operator.apply(&[a, b]),
            [_] | [_, _] => None,
            ref many => many
                .iter()
                .map(constant)
                .collect::<Option<Vec<_>>>()
                .and_then(|values| operator.apply(&values)),
        };
        if folded.is_some() {
            terms.truncate(first);
        }
        terms.push(folded.map_or(Term::Apply(operator, count), Term::Constant));
    }

    fn term_count(&self) -> u32 {
        self.storage.symbols.terms.len() as u32
    }

    #[cold]
    fn too_deep(&mut self, lexer: &Lexer<'_>) -> Failed {
        let message = format!("the expression nests deeper than the limit of {MAX_NESTING}");
        self.fail(LIMIT, lexer.span_from(lexer.at), message)
    }

    #[cold]
    fn not_constant(&mut self, formula: &Formula, span: Span) -> Failed {
        let symbols = &self.storage.symbols;
        let Some(id) = symbols.root_cause(formula) else {
            return self.fail(NOT_CONSTANT, span, "the expression has no value: is a divisor 0?");
        };
        let name = symbols.name(id);
        let diagnostic = match symbols[id].definition {
            Definition::Undefined if self.expansion.is_incomplete => return Failed,
            Definition::Undefined if name != "." => {
                let message = format!("{} has no value here", quoted(name));
                let others = symbols.ids().take(self.suggestion_reach());
                let others = others.filter(|&id| symbols.constant(id).is_some());
                let diagnostic = Diagnostic::new(NOT_CONSTANT, span, message);
                match closest(name, others.map(|id| symbols.name(id))) {
                    _ if name.starts_with(".amdgcn.") => {
                        diagnostic.with_help("name the processor with `--target`")
                    }
                    None => diagnostic.with_help("set it earlier, or with `--defsym NAME=VALUE`"),
                    suggestion => diagnostic.with_suggestion(suggestion),
                }
            }
            _ => {
                let message = format!("{} is not a constant here", quoted(name));
                Diagnostic::new(NOT_CONSTANT, span, message)
            }
        };
        self.report(diagnostic)
    }
}
