//! Validates a module's text and records its statements. It never fails and never recurses.

mod function;
mod instruction;
mod recovery;

use super::ast::storage::{Record, Role, Storage, Tag};
use super::ast::{Declarator, Directive, FunctionDirective, Specifiers, count_items, too_deep};
use super::lexer::templates::{Templates, Vacancy};
use super::lexer::{Cursor, Parsed, banner_end};
use super::{Linkage, StateSpace};
use crate::text::{Diagnostic, MAX_NESTING, Span, closest, codes, quoted};

/// Parses `code` from `start` on.
pub(super) fn parse(code: &str, start: usize) -> (Storage, Vec<Diagnostic>) {
    let mut parser = Parser {
        cursor: Cursor::new(code, start),
        storage: Storage::default(),
        templates: Templates::default(),
        diagnostics: Vec::new(),
        open: Vec::new(),
        is_astray: false,
    };
    // Compiler output has about this density, and untouched capacity costs nothing.
    parser.storage.records.reserve((code.len() - start) / 32);
    loop {
        let vacancy = if parser.open.is_empty() { None } else { parser.familiar_instructions() };
        if parser.cursor.is_at_end() {
            break;
        }
        let (start, first_record) = (parser.cursor, parser.next_record());
        if let Err(error) = parser.statement(vacancy) {
            parser.recover(start, first_record, *error);
        }
    }
    parser.close_open_blocks(parser.cursor);
    (parser.storage, parser.diagnostics)
}

struct Parser<'m> {
    cursor: Cursor<'m>,
    storage: Storage,
    templates: Templates,
    diagnostics: Vec<Diagnostic>,
    open: Vec<OpenBlock>,
    /// Whether an error outside any function has left it unclear where we are. Statements that
    /// belong in a body then pass in silence, so that one lost brace gives one error.
    is_astray: bool,
}

struct OpenBlock {
    record: u32,
    /// The function that the block is the body of.
    function: Option<u32>,
}

impl<'m> Parser<'m> {
    #[inline(always)]
    fn statement(&mut self, vacancy: Option<Vacancy>) -> Parsed<()> {
        match self.cursor.peek() {
            b'.' => self.directive_or_declaration(),
            b'{' => self.open_block(None),
            b'}' => self.close_block(),
            b'@' if self.cursor.byte(self.cursor.at() + 1) == b'@' => self.directive(),
            _ if self.open.is_empty() => self.outside_function(),
            _ => self.instruction_or_label(vacancy),
        }
    }

    #[inline(never)]
    fn outside_function(&mut self) -> Parsed<()> {
        let before = self.cursor;
        if let Some(end) = banner_end(before.text(), before.at()) {
            self.cursor.advance_to(end);
            self.push(before.at(), Tag::Banner);
            return Ok(());
        }
        if self.is_astray {
            return self.instruction_or_label(None);
        }
        let error = before.expected("a directive, a variable or a function");
        if before.peek() == b'#' {
            return Err(Box::new(error.with_help("run the file through a C preprocessor first")));
        }
        if self.instruction_or_label(None).is_err() {
            return Err(error);
        }
        self.report(error.with_help("instructions and labels belong in the body of a function"));
        Ok(())
    }

    #[inline(never)]
    fn directive_or_declaration(&mut self) -> Parsed<()> {
        let start = self.cursor;
        if start.peek_word() == ".loc" {
            return self.directive();
        }
        let linkage = self.cursor.keyword(Linkage::from_name);
        match self.cursor.peek_word() {
            ".entry" | ".func" if linkage != Some(Linkage::Common) => self.function(start, linkage),
            word if Specifiers::may_start_with(word) => self.declaration(start.at(), linkage),
            word if linkage.is_none() && Directive::starts_with(word) => self.directive(),
            _ => Err(self.unknown_directive(linkage)),
        }
    }

    fn directive(&mut self) -> Parsed<()> {
        let start = self.cursor;
        let directive = Directive::read(&mut self.cursor)?;
        self.push(start.at(), Tag::Directive);
        if let Directive::Location(location) = directive {
            self.storage.marks += 1;
            self.storage.has_inlining |= location.inlined_at.is_some();
        }
        let (belongs_in_body, is_in_body) = match directive {
            Directive::Pragma(_)
            | Directive::Target(_)
            | Directive::Alias { .. }
            | Directive::Dwarf => return Ok(()),
            Directive::Location(_) | Directive::IntermediateLocation(_) => {
                (true, !self.open.is_empty() || self.is_astray)
            }
            _ => (false, !self.open.is_empty()),
        };
        if belongs_in_body != is_in_body {
            let (word, place) =
                (start.peek_word(), if belongs_in_body { "inside" } else { "outside" });
            let message = format!("{} belongs {place} the body of a function", quoted(word));
            self.report(Diagnostic::new(
                codes::SYNTAX,
                Span::new(start.at(), start.at() + word.len()),
                message,
            ));
        }
        Ok(())
    }

    #[cold]
    fn unknown_directive(&self, linkage: Option<Linkage>) -> Box<Diagnostic> {
        let word = self.cursor.peek_word();
        let error = self.cursor.expected(match linkage {
            Some(Linkage::Common) => "`.global`",
            Some(_) => "`.entry`, `.func` or a state space",
            None => "a directive or a declaration",
        });
        Box::new(match word {
            ".callprototype" | ".calltargets" | ".branchtargets" => {
                error.with_help(format!("it needs a name, as in `name: {word}`"))
            }
            _ if FunctionDirective::starts_with(word) => {
                error.with_help("it belongs between a function's parameters and its body")
            }
            _ => {
                let spaces = StateSpace::ALL.iter().map(|space| space.name());
                let linkages = Linkage::ALL.iter().map(|linkage| linkage.name());
                let known =
                    Directive::words().chain(spaces).chain(linkages).chain([".entry", ".func"]);
                error.with_suggestion(closest(word, known))
            }
        })
    }

    fn declaration(&mut self, start: usize, linkage: Option<Linkage>) -> Parsed<()> {
        let specifiers = Specifiers::read(&mut self.cursor, start, linkage)?;
        let specifiers = self.add_specifiers(specifiers);
        let record = self.push(start, Tag::Error);
        let Storage { records, variables, listed, .. } = &mut self.storage;
        count_items(&mut self.cursor, |cursor| {
            let start = cursor.at();
            let (shape, items) = Declarator::read_variable(cursor)?;
            listed.extend(items.map(|items| (records.len() as u32, items)));
            let tag = Tag::Variable { specifiers, role: Role::Plain, shape };
            variables.push(records.len() as u32);
            records.push(Record { span: cursor.since(start), tag });
            Ok(())
        })?;
        self.cursor.finish("`,` or `;`")?;
        self.complete(record, Tag::Declaration { end: self.next_record() });
        Ok(())
    }

    #[inline(always)]
    fn open_block(&mut self, function: Option<u32>) -> Parsed<()> {
        let before = self.cursor;
        if self.open.len() > MAX_NESTING {
            return Err(too_deep(Span::new(before.at(), before.at() + 1), "blocks"));
        }
        if self.open.is_empty() && function.is_none() && !self.is_astray {
            self.report(*before.expected("the header of a function before its body"));
        }
        self.cursor.eat(b'{');
        let record = self.push(before.at(), Tag::Error);
        self.open.push(OpenBlock { record, function });
        Ok(())
    }

    #[inline(always)]
    fn close_block(&mut self) -> Parsed<()> {
        let before = self.cursor;
        self.cursor.advance_to_statement(before.at() + 1);
        match self.open.pop() {
            Some(block) => self.complete_block(&block),
            None => {
                self.push(before.at(), Tag::Error);
                if !self.is_astray {
                    let span = self.cursor.since(before.at());
                    self.report(Diagnostic::new(codes::SYNTAX, span, "this `}` closes no block"));
                }
            }
        }
        Ok(())
    }

    fn complete_block(&mut self, block: &OpenBlock) {
        let end = self.next_record();
        self.complete(block.record, Tag::Block { end });
        if let Some(id) = block.function {
            self.storage.functions[id as usize].end = end;
            self.complete(self.storage.functions[id as usize].record, Tag::Function { id });
        }
    }

    fn add_specifiers(&mut self, specifiers: Specifiers) -> u32 {
        self.storage.specifiers.push(specifiers);
        self.storage.specifiers.len() as u32 - 1
    }

    #[inline(always)]
    fn next_record(&self) -> u32 {
        self.storage.records.len() as u32
    }

    /// Records what was read from `start` on.
    #[inline(always)]
    fn push(&mut self, start: usize, tag: Tag) -> u32 {
        self.storage.records.push(Record { span: self.cursor.since(start), tag });
        self.next_record() - 1
    }

    /// Ends a record that was pushed before those inside it.
    fn complete(&mut self, record: u32, tag: Tag) {
        let record = &mut self.storage.records[record as usize];
        *record = Record { span: self.cursor.since(record.span.start as usize), tag };
    }
}
