//! The arguments of a macro, which commas or spaces separate.

use std::borrow::Cow;

use super::conditional::rest_of_statement;
use super::macros::{Macro, Parameter};
use super::{Failed, Parsed, Parser};
use crate::amdgpu::codes::MACRO_ARGUMENT;
use crate::amdgpu::lexer::{Lexeme, Lexer};
use crate::text::{Diagnostic, Span, quoted};

impl Parser {
    /// The text for each parameter of a macro whose name starts at `start`.
    pub(super) fn macro_arguments<'a, 't: 'a>(
        &mut self,
        lexer: &mut Lexer<'t>,
        start: usize,
        called: &'a Macro,
    ) -> Parsed<Vec<Cow<'a, str>>> {
        let (name, name_span) = (lexer.text_from(start), lexer.span_from(start));
        let mut arguments = vec![Cow::Borrowed(""); called.parameters.len()];
        for place in 0.. {
            let mut ahead = *lexer;
            if ahead.at_statement_end() {
                break;
            }
            lexer.at = ahead.at;
            let index = self.argument_index(lexer, called)?.unwrap_or(place);
            let Some(parameter) = called.parameters.get(index) else {
                let (extra, count) = (lexer.at, arguments.len());
                lexer.skip_statement();
                let message = format!("too many arguments: {} takes {count}", quoted(name));
                return Err(self.misfit(called, lexer.span_from(extra), message));
            };
            arguments[index] = match parameter.is_variadic {
                true => rest_of_statement(lexer).into(),
                false => self.macro_argument(lexer)?,
            };
            lexer.eat(b',');
        }
        let is_missing = |(text, parameter): (&Cow<'_, str>, &Parameter)| {
            text.is_empty() && parameter.is_required
        };
        if let Some(index) = arguments.iter().zip(&called.parameters).position(is_missing) {
            let missing = quoted(called.names.get(index as u32));
            let message = format!("{} needs an argument for {missing}", quoted(name));
            return Err(self.misfit(called, name_span, message));
        }
        for (text, parameter) in arguments.iter_mut().zip(&called.parameters) {
            if text.is_empty() {
                *text = Cow::Borrowed(&parameter.default);
                self.expansion.bytes += 1 + text.len();
            }
        }
        Ok(arguments)
    }

    /// Reads the `name=` of a keyword argument.
    fn argument_index(&mut self, lexer: &mut Lexer<'_>, called: &Macro) -> Parsed<Option<usize>> {
        let (start, mut ahead) = (lexer.at, *lexer);
        let name = ahead.word();
        let span = ahead.span_from(start);
        if !lexer.at_word() || !ahead.eat(b'=') || ahead.peek() == b'=' {
            return Ok(None);
        }
        lexer.at = ahead.at;
        match called.names.find(name) {
            Some(index) => Ok(Some(index as usize)),
            None => {
                let message = format!("the macro has no parameter {}", quoted(name));
                Err(self.misfit(called, span, message))
            }
        }
    }

    /// One argument, without its quotes or the spaces around its operators.
    pub(super) fn macro_argument<'t>(&mut self, lexer: &mut Lexer<'t>) -> Parsed<Cow<'t, str>> {
        if self.expansion.is_alternate {
            if lexer.eat(b'%') {
                return self.constant(lexer).map(|value| value.to_string().into());
            } else if let Some(text) = angle_string(lexer) {
                return Ok(text.into());
            }
        }
        let (mut text, mut depth, mut may_go_on) = (Cow::Borrowed(""), 0usize, true);
        loop {
            let mut ahead = *lexer;
            let is_over = ahead.at_statement_end();
            let (start, byte) = (ahead.at, ahead.peek());
            let is_operator = matches!(
                byte,
                b'+' | b'-' | b'~' | b'/' | b'*' | b'=' | b'|' | b'^' | b'&' | b'!' | b'<' | b'>'
            );
            let is_separate = start > lexer.at && !may_go_on && !is_operator;
            if is_over || (depth == 0 && (byte == b',' || is_separate)) {
                return if depth == 0 { Ok(text) } else { Err(self.expected(*lexer, "`)`")) };
            }
            if depth > 0 && start > lexer.at {
                text.to_mut().push(' ');
            }
            depth = (depth + usize::from(byte == b'(')).saturating_sub(usize::from(byte == b')'));
            let is_string = ahead.token() == Lexeme::String;
            let token = ahead.text_from(start);
            match text {
                _ if is_string => text.to_mut().push_str(&token[1..token.len() - 1]),
                // Most arguments are one piece of the text.
                Cow::Borrowed(piece) if piece.is_empty() || start == lexer.at => {
                    text = ahead.text_from(start - piece.len()).into()
                }
                _ => text.to_mut().push_str(token),
            }
            (lexer.at, may_go_on) = (ahead.at, is_operator);
        }
    }

    fn misfit(&mut self, called: &Macro, span: Span, message: String) -> Failed {
        let diagnostic = Diagnostic::new(MACRO_ARGUMENT, span, message);
        self.report(diagnostic.with_related(called.name_span, "the macro is defined here"))
    }
}

/// Reads `<text>`, in which `!` escapes the next character.
fn angle_string(lexer: &mut Lexer<'_>) -> Option<String> {
    let mut ahead = *lexer;
    let mut characters = ahead.eat(b'<').then(|| ahead.rest().char_indices())?;
    let mut text = String::new();
    loop {
        match characters.next()? {
            (_, '\n' | '<') => return None,
            (at, '>') => {
                lexer.at = ahead.at + at + 1;
                return Some(text);
            }
            (_, '!') => text.push(characters.next().filter(|&(_, next)| next != '\n')?.1),
            (_, character) => text.push(character),
        }
    }
}
