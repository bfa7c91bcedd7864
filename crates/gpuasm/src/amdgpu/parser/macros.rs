//! Macros and repetitions, whose bodies are text in which arguments replace parameters.

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt::Write;
use std::rc::Rc;

use super::blocks::Body;
use super::directive_names::Repetition;
use super::expansion::{Exit, MAX_BYTES};
use super::{Head, Parsed, Parser};
use crate::amdgpu::DirectiveKind;
use crate::amdgpu::ast::expansions::Origin;
use crate::amdgpu::ast::storage::Tag;
use crate::amdgpu::lexer::{Lexer, is_word_byte};
use crate::text::codes::{DUPLICATE, LIMIT, OUT_OF_RANGE, SYNTAX, UNDECLARED};
use crate::text::{Diagnostic, Interner, Span, quoted};

const MAX_PARAMETERS: usize = 256;

pub(super) struct Macro {
    pub(super) name_span: Span,
    pub(super) names: Interner,
    pub(super) parameters: Vec<Parameter>,
    body: String,
    body_start: u32,
    /// Its uses so far, which `\+` stands for.
    uses: Cell<usize>,
}

#[derive(Default)]
pub(super) struct Parameter {
    pub(super) default: String,
    pub(super) is_required: bool,
    /// Whether it takes the rest of the line.
    pub(super) is_variadic: bool,
}

/// What the escapes of a body stand for in one pass over it.
struct Bindings<'a> {
    names: &'a Interner,
    arguments: &'a [Cow<'a, str>],
    /// `\@`, which `.rept` leaves as it is.
    all_uses: Option<usize>,
    /// `\+`.
    own_uses: usize,
    /// Whether a parameter needs no backslash, as under `.altmacro`.
    is_alternate: bool,
}

impl Parser {
    pub(super) fn define_macro(&mut self, lexer: &mut Lexer<'_>, start: usize) -> Parsed {
        let opener = lexer.span_from(start);
        lexer.skip_blanks();
        let name_start = lexer.at;
        let name = self.symbol_name(lexer);
        let name_span = lexer.span_from(name_start);
        let header = name.and_then(|name| Ok((name, self.parameters(lexer)?)));
        // The body is passed over even after a bad header, or its lines would be read as code.
        let body = self.body(lexer, opener, true)?;
        let (name, (names, parameters)) = header?;
        if let Head::Macro(first) = self.head(name) {
            let message = format!("the macro {} is already defined", quoted(name));
            let diagnostic = Diagnostic::new(DUPLICATE, name_span, message);
            let diagnostic = diagnostic.with_related(first.name_span, "first defined here");
            return Err(self.report(diagnostic));
        }
        let (body, body_start, uses) = (body.text.to_owned(), body.start, Cell::new(0));
        let definition = Macro { name_span, names, parameters, body, body_start, uses };
        *self.head(name) = Head::Macro(Rc::new(definition));
        self.push_control(Tag::MacroDefinition, lexer.span_from(start));
        Ok(())
    }

    fn parameters(&mut self, lexer: &mut Lexer<'_>) -> Parsed<(Interner, Vec<Parameter>)> {
        let (mut names, mut parameters) = (Interner::default(), Vec::new());
        loop {
            lexer.eat(b',');
            if lexer.at_statement_end() {
                return Ok((names, parameters));
            }
            let start = lexer.at;
            let name = self.symbol_name(lexer)?;
            if names.intern(name) as usize != parameters.len() {
                let message = format!("two parameters are named {}", quoted(name));
                return Err(self.fail(DUPLICATE, lexer.span_from(start), message));
            }
            if parameters.len() == MAX_PARAMETERS {
                let message = format!("the macro is past the limit of {MAX_PARAMETERS} parameters");
                return Err(self.fail(LIMIT, lexer.span_from(start), message));
            }
            let mut parameter = Parameter::default();
            if lexer.eat(b':') {
                let before = *lexer;
                match self.symbol_name(lexer)? {
                    "req" => parameter.is_required = true,
                    "vararg" => parameter.is_variadic = true,
                    _ => return Err(self.expected(before, "`req` or `vararg`")),
                }
            }
            if lexer.eat(b'=') {
                parameter.default = self.macro_argument(lexer)?.into_owned();
            }
            parameters.push(parameter);
        }
    }

    pub(super) fn purge_macro(&mut self, lexer: &mut Lexer<'_>) -> Parsed {
        lexer.skip_blanks();
        let start = lexer.at;
        let name = self.symbol_name(lexer)?;
        if !matches!(self.head(name), Head::Macro(_)) {
            let message = format!("no macro is named {}", quoted(name));
            return Err(self.fail(UNDECLARED, lexer.span_from(start), message));
        }
        *self.head(name) = self.builtin_head(name);
        Ok(())
    }

    pub(super) fn exit_macro(&mut self, span: Span) -> Parsed {
        if self.expansion.depth == 0 {
            return Err(self.fail(SYNTAX, span, "`.exitm` is outside any macro"));
        }
        self.expansion.exit = Some(Exit::Body);
        Ok(())
    }

    pub(super) fn call_macro(
        &mut self,
        lexer: &mut Lexer<'_>,
        start: usize,
        called: &Macro,
    ) -> Parsed {
        if self.is_expansion_over() {
            self.skip_macro_call(lexer, start);
            return Ok(());
        }
        let arguments = self.macro_arguments(lexer, start, called)?;
        let span = lexer.span_from(start);
        self.push_control(Tag::MacroCall, span);
        let bindings = Bindings {
            names: &called.names,
            arguments: &arguments,
            all_uses: Some(self.expansion.macro_uses),
            own_uses: called.uses.replace(called.uses.get() + 1),
            is_alternate: self.expansion.is_alternate,
        };
        self.expansion.macro_uses += 1;
        self.expand_body(&called.body, &bindings, Origin::Macro(called.body_start), span);
        self.leave_body();
        Ok(())
    }

    pub(super) fn skip_macro_call(&mut self, lexer: &mut Lexer<'_>, start: usize) {
        lexer.skip_statement();
        self.push_control(Tag::MacroCall, lexer.span_from(start));
    }

    pub(super) fn repeat(
        &mut self,
        lexer: &mut Lexer<'_>,
        start: usize,
        kind: Repetition,
    ) -> Parsed {
        let (opener, mut names) = (lexer.span_from(start), Interner::default());
        let header = match kind {
            Repetition::Count => self.repeat_count(lexer).map(|count| (count, Vec::new())),
            _ => self.repeat_values(lexer, kind, &mut names).map(|it| (it.len() as u64, it)),
        };
        let Body { text, start: body_start } = self.body(lexer, opener, false)?;
        let (count, values) = header?;
        let span = lexer.span_from(start);
        self.push_control(Tag::Directive(DirectiveKind::Repetition), span);

        if kind == Repetition::Count && !text.contains('\\') {
            self.expand(text, count, Origin::Repetition(body_start), span);
        } else {
            for pass in 0..count as usize {
                if self.is_expansion_over() {
                    break;
                }
                let bindings = Bindings {
                    names: &names,
                    arguments: values.get(pass..).unwrap_or_default(),
                    all_uses: (kind != Repetition::Count).then_some(self.expansion.macro_uses),
                    own_uses: pass,
                    is_alternate: self.expansion.is_alternate,
                };
                self.expand_body(text, &bindings, Origin::Repetition(body_start), span);
            }
        }
        self.leave_body();
        Ok(())
    }

    fn expand_body(&mut self, body: &str, bindings: &Bindings<'_>, origin: Origin, span: Span) {
        let text = bindings.substitute(body);
        // Empty arguments can shrink a long body, which still has to be scanned.
        self.expansion.bytes += body.len().saturating_sub(text.len());
        self.expand(&text, 1, origin, span);
    }

    fn repeat_count(&mut self, lexer: &mut Lexer<'_>) -> Parsed<u64> {
        lexer.skip_blanks();
        let start = lexer.at;
        let count = self.constant(lexer)?;
        self.expect_end(lexer)?;
        u64::try_from(count).map_err(|_| {
            self.fail(
                OUT_OF_RANGE,
                lexer.span_from(start),
                format!("the count is {count}, below 0"),
            )
        })
    }

    fn repeat_values<'t>(
        &mut self,
        lexer: &mut Lexer<'t>,
        kind: Repetition,
        names: &mut Interner,
    ) -> Parsed<Vec<Cow<'t, str>>> {
        names.intern(self.symbol_name(lexer)?);
        self.expect(lexer, b',', "`,` after the parameter")?;
        let mut values = Vec::new();
        while !{ *lexer }.at_statement_end() {
            values.push(self.macro_argument(lexer)?);
            lexer.eat(b',');
        }
        Ok(match kind {
            Repetition::Characters => {
                values.concat().chars().map(|it| it.to_string().into()).collect()
            }
            _ => values,
        })
    }
}

impl Bindings<'_> {
    /// The body with its escapes replaced. It stops once it is too long to be read.
    fn substitute(&self, mut body: &str) -> String {
        let mut text = String::with_capacity(body.len() + body.len() / 4);
        while text.len() <= MAX_BYTES {
            let escape = match self.is_alternate {
                true => body.bytes().position(|byte| byte == b'\\' || is_word_byte(byte)),
                false => memchr::memchr(b'\\', body.as_bytes()),
            };
            let (plain, rest) = body.split_at(escape.unwrap_or(body.len()));
            text.push_str(plain);
            if rest.is_empty() {
                break;
            }
            body = self.replace_escape(rest, &mut text);
        }
        text
    }

    /// Adds what the start of `body` stands for to `text`, and gives the rest of the body.
    fn replace_escape<'b>(&self, body: &'b str, text: &mut String) -> &'b str {
        let count = match body.as_bytes() {
            [b'\\', b'(', b')', ..] => return &body[3..],
            [b'\\', b'@', ..] => self.all_uses,
            [b'\\', b'+', ..] => Some(self.own_uses),
            _ => None,
        };
        if let Some(count) = count {
            _ = write!(text, "{count}");
            return &body[2..];
        }
        let mut lexer = Lexer::new(body.trim_prefix('\\'), 0);
        let parameter = self.names.find(lexer.word());
        let rest = lexer.rest();
        match parameter {
            Some(index) => {
                text.push_str(&self.arguments[index as usize]);
                rest.strip_prefix('&').filter(|_| self.is_alternate).unwrap_or(rest)
            }
            None => {
                text.push_str(&body[..body.len() - rest.len()]);
                rest
            }
        }
    }
}
