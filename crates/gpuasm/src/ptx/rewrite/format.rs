//! Lays out statements on lines.

use super::spacing::{Spacing, Words};
use crate::ptx::ast::storage::Tag;
use crate::ptx::lexer::{Lexeme, Lexemes};
use crate::ptx::{Directive, Function, Instruction, Module, Statement};
use crate::text::{Gap, Printer, RewriteError, Span, WIDTH};

const COMMENT_COLUMN: usize = 48;
/// The most bytes, without white space, of a declaration whose initial value stays on its line.
const MAX_INLINE: usize = WIDTH * 3 / 4;

impl Module {
    /// Its text in the canonical layout. Only white space changes.
    ///
    /// ```
    /// let module = gpuasm::ptx::Module::parse(".entry k(){@%p1 ld.u32 %r1 ,[ %rd1 + 4 ];}");
    /// assert_eq!(module.format()?, ".entry k()\n{\n    @%p1 ld.u32 %r1, [%rd1+4];\n}\n");
    /// # Ok::<(), gpuasm::text::RewriteError>(())
    /// ```
    ///
    /// # Errors
    /// If it has a syntax error.
    pub fn format(&self) -> Result<String, RewriteError> {
        RewriteError::require_intact(self.diagnostics(), self.source())?;
        let (code, at) = (self.code(), self.span().start as usize);
        let printer = Printer::new(code, at, COMMENT_COLUMN);
        let mut formatter =
            Formatter { code, at, printer, spacing: Spacing::default(), gap: None, level: 0 };
        formatter.statements(self);
        formatter.copy_to(code.len() as u32);
        let terminator = &self.source().text()[code.len()..self.span().end as usize];
        Ok(formatter.printer.finish() + terminator)
    }
}

struct Formatter<'m> {
    code: &'m str,
    /// How far `code` has been read.
    at: usize,
    printer: Printer<'m>,
    spacing: Spacing,
    /// The gap before the next token, where the spacing of tokens doesn't decide.
    gap: Option<Gap>,
    level: usize,
}

impl<'m> Formatter<'m> {
    fn statements(&mut self, module: &'m Module) {
        let mut blocks: Vec<Statement> = Vec::new();
        let mut next = 0;
        while let Some(statement) = module.statement(next as usize) {
            next = statement.inside().end;
            self.gap.get_or_insert(Gap::Line);
            match statement.record().tag {
                Tag::Function { id } => {
                    let function = module.function_at(id as usize);
                    self.header(function);
                    next = function.record.body;
                }
                Tag::Block { .. } => {
                    self.open(statement.span().start);
                    blocks.push(statement);
                    next = statement.index + 1;
                }
                _ => self.statement(statement),
            }
            while let Some(block) = blocks.pop_if(|block| block.inside().end == next) {
                self.close(block.span().end);
            }
        }
    }

    #[inline]
    fn statement(&mut self, statement: Statement<'m>) {
        let span = statement.record().span;
        if let Some(instruction) = statement.as_instruction() {
            return self.instruction(instruction);
        }
        match statement.record().tag {
            Tag::Label => self.label(span),
            Tag::Declaration { .. } => self.declaration(statement),
            Tag::Banner => self.verbatim(span),
            Tag::Directive if self.code[span].ends_with('}') => self.section(statement),
            _ => self.copy_to(span.end),
        }
    }

    fn instruction(&mut self, instruction: Instruction<'m>) {
        let (span, mnemonic) = (instruction.span(), instruction.mnemonic_span());
        self.copy_to(mnemonic.start);
        self.gap.get_or_insert(Gap::Space);
        if instruction.mnemonic().as_bytes().contains(&b' ') {
            self.spacing.words = Words::AsWritten;
            self.copy_to(mnemonic.end);
        } else {
            self.write(Lexeme::Name, mnemonic);
        }
        self.gap = (instruction.operands().len() > 0).then_some(Gap::Space);
        self.spacing.words = Words::Joined;
        self.copy_to(span.end);
        self.spacing.words = Words::Apart;
    }

    fn label(&mut self, span: Span) {
        self.level -= 1;
        self.copy_to(span.end);
        self.level += 1;
    }

    fn header(&mut self, function: Function<'m>) {
        let body = function.body();
        if body.is_some() {
            self.gap = Some(Gap::Paragraph);
        }
        let mut has_parameters = false;
        for parameter in function.parameters() {
            self.copy_to(parameter.span().start);
            self.level += 1;
            self.gap = Some(Gap::Open);
            self.copy_to(parameter.span().end);
            self.level -= 1;
            has_parameters = true;
        }
        if has_parameters {
            self.gap = Some(Gap::Close);
        }
        for (_, directive) in function.signature().directives() {
            self.copy_to(directive.start);
            self.gap = Some(Gap::Open);
        }
        self.copy_to(body.map_or(function.span().end, |body| body.span().start));
        self.gap = body.map(|_| Gap::Open);
    }

    /// A long initial value is wrapped between its outer braces.
    fn declaration(&mut self, declaration: Statement<'m>) {
        let text = declaration.text();
        let mut visible = text.bytes().filter(|byte| !byte.is_ascii_whitespace());
        if text.len() > MAX_INLINE && visible.nth(MAX_INLINE).is_some() {
            let values = declaration.descendants().filter_map(|it| it.as_variable()?.initializer());
            for list in values.filter(|value| value.text().starts_with('{')) {
                self.open(list.span().start);
                self.fill_to(list.span().end - 1);
                self.close(list.span().end);
                self.gap = None;
            }
        }
        self.copy_to(declaration.span().end);
    }

    /// Each entry of a directive with braces gets a line.
    fn section(&mut self, section: Statement<'m>) {
        let span = section.span();
        let mut tokens = Lexemes::new(self.code, span.start as usize).map(|(_, token)| token);
        let brace = tokens.find(|&token| &self.code[token] == "{");
        let Some((brace, directive)) =
            brace.filter(|it| it.end < span.end).zip(section.as_directive())
        else {
            return self.copy_to(span.end);
        };
        self.gap = Some(Gap::Paragraph);
        self.copy_to(brace.start);
        self.gap = Some(Gap::Open);
        self.open(brace.start);
        match directive {
            Directive::Section(_) => self.section_items(span.end - 1),
            Directive::Metadata(nodes) => {
                nodes.for_each(|(_, span)| self.entry().copy_to(span.end))
            }
            Directive::IntermediateSource(blocks) => {
                blocks.for_each(|(_, span)| self.entry().verbatim(span));
            }
            _ => {}
        }
        self.close(span.end);
    }

    /// An item starts where a word or name follows a whole value or label. Sections are long, and
    /// this spares decoding them.
    fn section_items(&mut self, end: u32) {
        let mut is_complete = true;
        let mut lexemes = Lexemes::new(&self.code[..end as usize], self.at);
        while let Some((lexeme, span)) = lexemes.next() {
            let starts_item = is_complete && matches!(lexeme, Lexeme::Word | Lexeme::Name);
            if starts_item {
                self.entry();
            }
            is_complete = match lexeme {
                Lexeme::Comment => is_complete,
                Lexeme::Punctuation => self.code.as_bytes()[span.start as usize] == b':',
                _ => !starts_item,
            };
            let is_label = starts_item && lexeme == Lexeme::Name;
            self.level -= usize::from(is_label);
            self.write(lexeme, span);
            self.level += usize::from(is_label);
            if lexeme == Lexeme::Number {
                lexemes.more_data(|lexeme, before, number| {
                    let gap = if lexeme == Lexeme::Word { Gap::Line } else { Gap::Tight };
                    self.printer.token(before, gap, self.level);
                    self.printer.token(number, Gap::Space, self.level);
                    self.at = number.end as usize;
                });
            }
        }
    }

    fn entry(&mut self) -> &mut Self {
        self.gap.get_or_insert(Gap::Line);
        self
    }

    /// Writes all up to the `{` at `brace`, and indents what follows.
    fn open(&mut self, brace: u32) {
        self.copy_to(brace + 1);
        self.level += 1;
        self.gap = Some(Gap::Open);
    }

    /// Writes the `}` that ends at `end`.
    fn close(&mut self, end: u32) {
        self.level -= 1;
        self.gap = Some(Gap::Close);
        self.copy_to(end);
        self.gap = (self.level == 0).then_some(Gap::Paragraph);
    }

    fn verbatim(&mut self, span: Span) {
        self.copy_to(span.start);
        self.printer.verbatim(span, self.gap.take().unwrap_or(Gap::Line), self.level);
        self.at = span.end as usize;
    }

    /// Like [`copy_to`](Self::copy_to), but wraps the line after a comma when it is full.
    fn fill_to(&mut self, end: u32) {
        for (lexeme, span) in Lexemes::new(&self.code[..end as usize], self.at) {
            self.write(lexeme, span);
            if self.code.as_bytes()[span.start as usize] == b',' {
                self.gap = Some(Gap::Fill);
            }
        }
    }

    /// Writes the tokens and comments before `end`.
    fn copy_to(&mut self, end: u32) {
        for (lexeme, span) in Lexemes::new(&self.code[..end as usize], self.at) {
            self.write(lexeme, span);
        }
    }

    #[inline(always)]
    fn write(&mut self, lexeme: Lexeme, span: Span) {
        self.at = span.end as usize;
        if lexeme == Lexeme::Comment {
            return self.printer.comment(span);
        }
        let usual = self.spacing.before(self.code, lexeme, span);
        self.printer.token(span, self.gap.take().unwrap_or(usual), self.level);
    }
}
