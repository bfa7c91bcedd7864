//! Reads text line by line into records, expanding macros and evaluating expressions as it goes.

mod arguments;
mod blocks;
mod conditional;
mod directive;
mod directive_names;
mod expansion;
mod expression;
mod functions;
mod heads;
mod instruction;
mod labels;
mod macros;
mod operand;
mod predefined;
mod register;

use std::sync::OnceLock;

use hashbrown::HashSet;

use self::conditional::Condition;
use self::heads::{Head, Heads};
use super::ast::expansions::{Expansions, Region};
use super::ast::storage::{StatementRecord, Storage, Tag};
use super::lexer::{Lexeme, Lexer};
use super::names::SymbolId;
use super::{Layout, Module, Options, Target, codes};
use crate::text::codes::{LIMIT, SYNTAX, UNKNOWN_OPCODE};
use crate::text::{Code, Diagnostic, MAX_SOURCE_BYTES, Source, Span, quoted};

pub(super) use self::directive_names::{
    Action, Nesting, Repetition, Test, all as directive_names, declared_kind, raw_block_end,
};
pub(super) use self::instruction::Syntax;
pub(super) use self::register::at_register;

/// The statement cannot be read, and its diagnostic has been recorded.
struct Failed;

type Parsed<T = ()> = Result<T, Failed>;

#[derive(Default)]
struct Parser {
    options: Options,
    layout: Layout,
    target: Option<Target>,
    code_object_version: Option<i64>,
    storage: Storage,
    diagnostics: Vec<Diagnostic>,
    /// Where faults are reported, so that a repetition reports each once.
    reported: HashSet<Span>,

    heads: Heads,
    /// The open conditions of the text being read.
    conditions: Vec<Condition>,
    expansion: expansion::State,
    /// The offset of the first region.
    base: u32,
    regions: Vec<Region>,
    expanded: String,

    /// Symbols that must be labels, and were not yet defined at these uses.
    awaited_labels: Vec<(SymbolId, Span)>,
    /// The statements of labels and of listings' headings, which may start functions.
    entries: Vec<functions::Entry>,
    section_stack: Vec<Box<str>>,
    /// How many operands the symbols for the next free registers account for.
    counted_operands: usize,
}

pub(super) fn parse(source: Source, options: &Options) -> Module {
    let text = source.text();
    let mut parser = Parser::new(text, options);
    if text.len() > MAX_SOURCE_BYTES {
        parser.fail(LIMIT, Span::default(), "the text is larger than the limit of 2 GiB");
    } else {
        parser.read(Lexer::new(text, 0));
    }
    parser.finish(source)
}

/// The value of a constant expression, by the assembler's rules.
///
/// ```
/// assert_eq!(gpuasm::amdgpu::evaluate("1|2+010"), Some(11));
/// assert_eq!(gpuasm::amdgpu::evaluate("ROWS*4"), None);
/// ```
#[doc(hidden)]
pub fn evaluate(expression: &str) -> Option<i64> {
    let (mut parser, mut lexer) = (Parser::default(), Lexer::new(expression, 0));
    parser.constant(&mut lexer).ok().filter(|_| lexer.at_statement_end())
}

impl Parser {
    fn new(text: &str, options: &Options) -> Self {
        let length = text.len().min(MAX_SOURCE_BYTES);
        let mut parser = Self {
            options: options.clone(),
            layout: Layout::detect(text),
            base: length as u32 + 1,
            heads: Heads::with_cache(),
            ..Self::default()
        };
        // Compiler output has about these densities, and untouched capacity costs nothing.
        parser.storage.statements.reserve(length / 24);
        parser.storage.operands.reserve(length / 10);
        parser.storage.modifiers.reserve(length / 64);
        parser.storage.items.reserve(length / 128);
        parser.storage.fields.reserve(length / 128);
        parser.predefine();
        parser
    }

    fn finish(mut self, source: Source) -> Module {
        for id in self.storage.symbols.ids() {
            self.storage.symbols.resolve(id);
        }
        self.report_undefined_labels();
        functions::find(&mut self.storage, &self.entries);

        let Self { base, regions, storage, options, layout, target, code_object_version, .. } =
            self;
        let expansions = Expansions { source, base, text: self.expanded.into(), regions };
        self.diagnostics.sort_by_key(|fault| expansions.in_source(fault.span()).start);
        let locate = |fault: Diagnostic| {
            let span = fault.span();
            expansions.locate(fault, span)
        };
        let diagnostics = self.diagnostics.into_iter().map(locate).collect();
        Module {
            expansions,
            storage,
            diagnostics,
            options,
            layout,
            target,
            code_object_version,
            matches: OnceLock::new(),
            addresses: OnceLock::new(),
            metadata: OnceLock::new(),
        }
    }

    /// Reads one text to its end: the source, an included file or the body of a macro.
    fn read(&mut self, mut lexer: Lexer<'_>) {
        let outer_conditions = std::mem::take(&mut self.conditions);
        while !lexer.is_done() && self.expansion.exit.is_none() {
            self.line(&mut lexer);
        }
        self.close_conditions(outer_conditions);
    }

    #[inline]
    fn line(&mut self, lexer: &mut Lexer<'_>) {
        // Where the blanks before the next statement start.
        let mut gap = lexer.at;
        let mut is_word = lexer.skip_blanks().is_ascii_lowercase();
        if self.layout.may_have_listing_line(lexer)
            && let Some(line) = self.layout.listing_line(lexer.moved_to(gap))
        {
            lexer.at = gap;
            return self.listing_line(lexer, line);
        }
        // A label can share its line, and a block can end in the middle of one.
        while is_word || !(lexer.at_statement_end() || lexer.peek() == b'#') {
            let start = lexer.at;
            if self.statement(lexer).is_err() {
                self.recover(lexer, start);
            }
            if lexer.peek() == b'\n' {
                return lexer.next_line();
            }
            (gap, is_word) = (lexer.at, false);
        }
        if lexer.is_done() {
            self.check_comments_close(lexer.moved_to(gap));
        }
        lexer.next_line();
    }

    #[inline]
    fn statement(&mut self, lexer: &mut Lexer<'_>) -> Parsed {
        let start = lexer.at;
        if !lexer.at_word() {
            return self.unusual_label(lexer);
        }
        lexer.skip_word();
        let mut ahead = *lexer;
        let mark = ahead.skip_blanks();
        if matches!(mark, b':' | b'=') && ahead.ahead(1) != mark {
            return self.definition(lexer, start, mark);
        }
        match *self.head_from(lexer, start) {
            Head::Instruction(mnemonic, syntax) => self.instruction(lexer, start, mnemonic, syntax),
            _ => self.directive_or_macro(lexer, start),
        }
    }

    /// Reads the `mark` after a name, which makes it a label or an assignment.
    #[inline(never)]
    fn definition(&mut self, lexer: &mut Lexer<'_>, start: usize, mark: u8) -> Parsed {
        let name = lexer.text_from(start);
        lexer.eat(mark);
        if mark == b'=' {
            return self.assignment(lexer, start, name);
        }
        self.named_label(name, lexer.span_from(start));
        Ok(())
    }

    #[inline(never)]
    fn directive_or_macro(&mut self, lexer: &mut Lexer<'_>, start: usize) -> Parsed {
        match self.head_from(lexer, start).clone() {
            Head::Directive(action) => self.directive(lexer, start, action),
            Head::Macro(definition) => self.call_macro(lexer, start, &definition),
            _ => self.unknown_head(lexer, start),
        }
    }

    #[cold]
    fn unknown_head(&mut self, lexer: &mut Lexer<'_>, start: usize) -> Parsed {
        let (word, span) = (lexer.text_from(start), lexer.span_from(start));
        if self.expansion.is_incomplete {
            self.skip_macro_call(lexer, start);
            return Ok(());
        }
        let suggestion = self.closest_head(word);
        let diagnostic = if word.starts_with('.') {
            let message = format!("unknown directive or macro {}", quoted(word));
            Diagnostic::new(codes::UNKNOWN_DIRECTIVE, span, message)
        } else {
            let message = format!("unknown instruction or macro {}", quoted(word));
            Diagnostic::new(UNKNOWN_OPCODE, span, message)
        };
        Err(self.report(diagnostic.with_suggestion(suggestion)))
    }

    /// Ends a statement, which owns the operands and modifiers stored since the one before.
    #[inline]
    fn push(&mut self, tag: Tag, span: Span) -> u32 {
        let Storage { statements, operands, modifiers, .. } = &mut self.storage;
        let (operands_end, modifiers_end) = (operands.len() as u32, modifiers.len() as u32);
        statements.push(StatementRecord { span, tag, operands_end, modifiers_end });
        statements.len() as u32 - 1
    }

    /// Records a statement that steers expansion. Inside an expansion they are only noise.
    fn push_control(&mut self, tag: Tag, span: Span) {
        if self.expansion.depth == 0 {
            self.push(tag, span);
        }
    }

    #[cold]
    fn recover(&mut self, lexer: &mut Lexer<'_>, start: usize) {
        lexer.skip_statement();
        let length = lexer.text_from(start).trim_ascii_end().len();
        self.push(Tag::Invalid, lexer.span(start, start + length));
    }

    /// A block comment that is never closed has swallowed the rest of the text.
    #[cold]
    fn check_comments_close(&mut self, mut lexer: Lexer<'_>) {
        while !lexer.is_done() {
            lexer.skip_spaces();
            let start = lexer.at;
            if lexer.token() == Lexeme::Invalid {
                self.fail(SYNTAX, lexer.span(start, start + 2), "this comment has no closing `*/`");
            }
        }
    }

    #[inline]
    fn expect(&mut self, lexer: &mut Lexer<'_>, byte: u8, what: &str) -> Parsed {
        if lexer.eat(byte) { Ok(()) } else { Err(self.expected(*lexer, what)) }
    }

    /// Checks that the statement is over, and leaves its comment unread.
    #[inline]
    fn expect_end(&mut self, lexer: &Lexer<'_>) -> Parsed {
        let mut ahead = *lexer;
        match ahead.at_statement_end() {
            true => Ok(()),
            false => Err(self.expected(ahead, "the end of the line")),
        }
    }

    #[cold]
    fn expected(&mut self, mut lexer: Lexer<'_>, what: &str) -> Failed {
        let here = lexer.span_from(lexer.at);
        if lexer.at_statement_end() {
            return self.fail(SYNTAX, here, format!("expected {what}, found the end of the line"));
        }
        let start = lexer.at;
        lexer.token();
        let message = format!("expected {what}, found {}", quoted(lexer.text_from(start)));
        self.fail(SYNTAX, lexer.span_from(start), message)
    }

    #[cold]
    fn fail(&mut self, code: &'static Code, span: Span, message: impl Into<String>) -> Failed {
        self.report(Diagnostic::new(code, span, message))
    }

    #[cold]
    fn report(&mut self, diagnostic: Diagnostic) -> Failed {
        let span = diagnostic.span();
        if span.start < self.base || (self.reported.insert(span) && self.has_room_for_fault(span)) {
            self.diagnostics.push(diagnostic);
        }
        Failed
    }

    /// How many names to search for a suggestion. Only the first faults get one, so that the
    /// work stays linear.
    fn suggestion_reach(&self) -> usize {
        if self.diagnostics.len() < 100 { 10_000 } else { 0 }
    }
}
