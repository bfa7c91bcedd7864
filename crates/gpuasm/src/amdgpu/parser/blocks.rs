//! Statements of several lines: kernel descriptors, metadata, and the bodies of macros.

use memchr::memmem;

use super::directive_names::{Action, METADATA_END};
use super::{Failed, Head, Parsed, Parser};
use crate::amdgpu::ast::storage::{DescriptorRecord, FieldRecord, Tag};
use crate::amdgpu::codes::UNKNOWN_DIRECTIVE;
use crate::amdgpu::isa::descriptor::FIELDS;
use crate::amdgpu::lexer::Lexer;
use crate::text::codes::{DUPLICATE, SYNTAX};
use crate::text::{Diagnostic, Span, closest, quoted};

const DESCRIPTOR_END: &str = ".end_amdhsa_kernel";

/// The lines between a block's first and last.
pub(super) struct Body<'t> {
    pub(super) text: &'t str,
    pub(super) start: u32,
}

impl Parser {
    pub(super) fn descriptor(&mut self, lexer: &mut Lexer<'_>, start: usize) -> Parsed {
        let kernel = self.named_symbol(lexer)?;
        let (opener, first) = (lexer.span_from(start), self.storage.fields.len());
        let is_intact = self.fields(lexer, opener).is_ok();
        let fields = first..self.storage.fields.len();
        for required in ["next_free_vgpr", "next_free_sgpr"] {
            if is_intact && !self.storage.fields[first..].iter().any(|it| it.rule.name == required)
            {
                self.fail(SYNTAX, opener, format!("the descriptor needs `.amdhsa_{required}`"));
            }
        }
        let index = self.storage.descriptors.len() as u32;
        let statement = self.push(Tag::Descriptor(index), lexer.span_from(start));
        self.storage.descriptors.push(DescriptorRecord { kernel, statement, fields });
        Ok(())
    }

    /// Stores the fields up to the end of a descriptor. It goes on after a bad one.
    fn fields(&mut self, lexer: &mut Lexer<'_>, opener: Span) -> Parsed {
        let (mut given, mut outcome) = ([None; FIELDS.len()], Ok(()));
        loop {
            let mut ahead = *lexer;
            while (ahead.at_statement_end() || ahead.peek() == b'#') && !ahead.is_done() {
                ahead.next_line();
            }
            let (start, is_directive) = (ahead.at, ahead.peek() == b'.');
            let field = match *self.next_head(&mut ahead) {
                Head::Field(place) => self.field(&mut ahead, start, place, &mut given[place]),
                Head::Unknown if is_directive => Err(self.unknown_field(&ahead, start)),
                _ if ahead.text_from(start) == DESCRIPTOR_END => {
                    lexer.at = ahead.at;
                    return outcome;
                }
                _ => return Err(self.unclosed(opener, DESCRIPTOR_END)),
            };
            lexer.at = ahead.at;
            if field.is_err() {
                outcome = field;
                lexer.skip_statement();
            }
        }
    }

    /// Reads the value of the field at `place` among [`FIELDS`], and notes where it is `given`.
    fn field(
        &mut self,
        lexer: &mut Lexer<'_>,
        start: usize,
        place: usize,
        given: &mut Option<Span>,
    ) -> Parsed {
        if let Some(first) = *given {
            let message = format!("`{}` is given twice", lexer.text_from(start));
            let diagnostic = Diagnostic::new(DUPLICATE, lexer.span_from(start), message);
            return Err(self.report(diagnostic.with_related(first, "first given here")));
        }
        lexer.skip_blanks();
        let value = self.value(lexer)?;
        self.expect_end(lexer)?;
        let span = *given.insert(lexer.span_from(start));
        self.storage.fields.push(FieldRecord { rule: &FIELDS[place], span, value });
        Ok(())
    }

    #[cold]
    fn unknown_field(&mut self, lexer: &Lexer<'_>, start: usize) -> Failed {
        let word = lexer.text_from(start);
        let message = format!("a kernel descriptor has no field {}", quoted(word));
        let names = FIELDS.iter().map(|rule| rule.name).take(self.suggestion_reach());
        let suggestion = closest(word.trim_prefix(".amdhsa_"), names);
        let diagnostic = Diagnostic::new(UNKNOWN_DIRECTIVE, lexer.span_from(start), message);
        self.report(diagnostic.with_suggestion(suggestion.map(|it| format!(".amdhsa_{it}"))))
    }

    pub(super) fn raw_block(&mut self, lexer: &mut Lexer<'_>, start: usize, end: &str) -> Parsed {
        let opener = lexer.span_from(start);
        let length = memmem::find(lexer.rest().as_bytes(), end.as_bytes());
        let Some(length) = length else {
            lexer.at += lexer.rest().len();
            return Err(self.unclosed(opener, end));
        };
        if end == METADATA_END {
            self.storage.metadata.push(lexer.span(lexer.at, lexer.at + length));
        }
        lexer.at += length + end.len();
        self.push(Tag::Metadata, lexer.span_from(start));
        Ok(())
    }

    /// Reads from the end of a block's first line to the end of the directive that closes it.
    pub(super) fn body<'t>(
        &mut self,
        lexer: &mut Lexer<'t>,
        opener: Span,
        is_macro: bool,
    ) -> Parsed<Body<'t>> {
        let (name, end) = if is_macro { (".macro", ".endm") } else { (".rept", ".endr") };
        lexer.next_statement();
        let (first, mut depth) = (*lexer, 0usize);
        while !lexer.is_done() {
            let body_end = lexer.at;
            match self.leading_directive(lexer) {
                Some(Action::Macro) if is_macro => depth += 1,
                Some(Action::Repeat(_)) if !is_macro => depth += 1,
                Some(Action::Closes(opened)) if opened == name && depth > 0 => depth -= 1,
                Some(Action::Closes(opened)) if opened == name => {
                    let text = &first.rest()[..body_end - first.at];
                    return Ok(Body { text, start: first.span_from(first.at).start });
                }
                _ => {}
            }
            lexer.next_statement();
        }
        Err(self.unclosed(opener, end))
    }

    /// Reads the first word of a line that is being passed over, if it is a directive.
    pub(super) fn leading_directive(&mut self, lexer: &mut Lexer<'_>) -> Option<Action> {
        match lexer.skip_blanks() {
            b'.' => match *self.next_head(lexer) {
                Head::Directive(action) => Some(action),
                _ => None,
            },
            b'#' => {
                lexer.at += lexer.rest_of_line().len();
                None
            }
            _ => None,
        }
    }

    pub(super) fn unclosed(&mut self, opener: Span, end: &str) -> Failed {
        self.fail(SYNTAX, opener, format!("this block has no closing `{end}`"))
    }
}
