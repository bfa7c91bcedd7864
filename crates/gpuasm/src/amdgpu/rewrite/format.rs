//! Lays out each line as it is written, so that macro bodies and lines that a condition leaves out
//! are formatted too. White space separates macro arguments and some operands, so it is added or
//! removed only beside commas, colons and brackets.

use hashbrown::HashMap;

use crate::amdgpu::ast::storage::Tag;
use crate::amdgpu::lexer::{Lexeme, Lexer};
use crate::amdgpu::parser::{Action, Nesting, Repetition, Test};
use crate::amdgpu::{Category, Layout, Module, StatementKind};
use crate::text::{Gap, Printer, RewriteError, Span};

const COMMENT_COLUMN: usize = 48;
/// Every line of a listing has a comment, and the encodings are easier to read in a column.
const LISTING_COMMENT_COLUMN: usize = 64;

/// Another gap after it could make a character constant of it.
const LONE_QUOTE: &str = "'";

impl Module {
    /// Its text in the canonical layout. Only white space changes.
    ///
    /// ```
    /// let module = gpuasm::amdgpu::Module::parse("k: s_mov_b64  s[ 0:1 ] ,exec");
    /// assert_eq!(module.format()?, "k:\n    s_mov_b64 s[0:1], exec\n");
    /// # Ok::<(), gpuasm::text::RewriteError>(())
    /// ```
    ///
    /// # Errors
    /// If it could not be read without error.
    pub fn format(&self) -> Result<String, RewriteError> {
        RewriteError::require_intact(self.diagnostics(), self.source())?;
        let text = self.source().text();
        let column = if self.layout.is_listing() { LISTING_COMMENT_COLUMN } else { COMMENT_COLUMN };
        let mut formatter = Formatter {
            text,
            lexer: Lexer::new(text, 0),
            printer: Printer::new(text, 0, column),
            heads: self.macros_called().map(|name| (name, Head::Other)).collect(),
            level: 1,
            gap: Gap::Line,
            is_handwritten: false,
        };
        let mut at = 0;
        for prose in self.prose() {
            formatter.code(Span::new(at, prose.start as usize));
            let start = self.lines().start(prose.start as usize).unwrap_or(prose.start as usize);
            formatter.printer.verbatim(Span::new(start, prose.end as usize), Gap::Line, 0);
            at = prose.end as usize;
        }
        formatter.code(Span::new(at, text.len()));
        let formatted = formatter.printer.finish();
        // In a listing, such code could be taken for a heading once it has moved.
        let may_mislead = self.layout.is_listing() && formatter.is_handwritten;
        // Only the start of a text tells its layout, and the telling line may have moved past it.
        let is_safe = !may_mislead && Layout::detect(&formatted) == self.layout;
        Ok(if is_safe { formatted } else { text.to_owned() })
    }

    /// An included file may define a macro that looks like an instruction.
    fn macros_called(&self) -> impl Iterator<Item = &str> {
        self.statements().filter_map(|statement| match statement.kind() {
            StatementKind::MacroCall(name) => Some(name),
            _ => None,
        })
    }

    /// The parts that are not assembly: a listing's headings, and what follows `.end`.
    fn prose(&self) -> impl Iterator<Item = Span> {
        let statements = &self.storage.statements;
        let prose = statements.iter().enumerate().filter(|(index, record)| match record.tag {
            _ if self.expansions.is_expanded(record.span) => false,
            Tag::Listing => true,
            Tag::Label(_) => self.source().text()[record.span].ends_with(">:"),
            Tag::Inactive => index + 1 == statements.len(),
            _ => false,
        });
        prose.map(|(_, record)| record.span)
    }
}

/// What the first word of a statement is.
#[derive(Clone, Copy, PartialEq)]
enum Head {
    Instruction,
    Directive(Action),
    /// A field of a kernel descriptor.
    Field,
    /// A macro, or a word that is complete only once a macro is expanded.
    Other,
}

struct Formatter<'m> {
    text: &'m str,
    lexer: Lexer<'m>,
    printer: Printer<'m>,
    heads: HashMap<&'m str, Head>,
    level: usize,
    /// The gap before the next statement.
    gap: Gap,
    /// Whether it has met what no disassembler writes: a macro, a repetition, a condition, or
    /// other code than an instruction beside a label.
    is_handwritten: bool,
}

impl<'m> Formatter<'m> {
    fn code(&mut self, span: Span) {
        self.lexer = Lexer::new(&self.text[..span.end as usize], 0);
        self.lexer.at = span.start as usize;
        self.skip_line_tail();
        loop {
            self.skip_comments();
            match self.lexer.peek() {
                _ if self.lexer.is_done() => return,
                b'\n' => self.lexer.next_line(),
                b'#' => {
                    let comment = self.rest_of_line();
                    self.printer.comment(comment);
                    self.skip_line_tail();
                }
                _ => self.statement(),
            }
        }
    }

    fn statement(&mut self) {
        let (gap, first) = (std::mem::replace(&mut self.gap, Gap::Line), self.first_word());
        let mut ahead = self.lexer;
        match (ahead.skip_blanks(), ahead.ahead(1)) {
            (b':', next) if next != b':' => return self.label(first, gap),
            (b'=', next) if next != b'=' => {
                self.printer.token(first, gap, self.level);
                self.mark(Gap::Space);
                return self.operands(Some(Gap::Space), false);
            }
            _ => {}
        }
        match self.head(&self.text[first]) {
            Head::Directive(action) => self.directive(first, action, gap),
            head => {
                self.printer.token(first, gap, self.level);
                match head {
                    _ if &self.text[first] == LONE_QUOTE => self.rest_as_written(),
                    Head::Other => self.arguments(),
                    _ => self.operands(None, head == Head::Instruction),
                }
            }
        }
    }

    /// A directive stays on the line: in a block that is passed over, it would count if it started one.
    fn label(&mut self, name: Span, gap: Gap) {
        self.printer.token(name, gap, 0);
        self.mark(Gap::Tight);
        let mut ahead = self.lexer;
        self.is_handwritten = self.is_handwritten
            || !ahead.at_statement_end() && Category::of(ahead.word()).is_none();
        if matches!(self.lexer.peek_past_blanks(), b'.' | b'\\') {
            self.gap = Gap::Space;
        }
    }

    fn directive(&mut self, name: Span, action: Action, gap: Gap) {
        use Action::{If, Macro, Raw, Repeat};
        let nesting = Nesting::of_action(action);
        self.is_handwritten |= matches!(action, Macro | Repeat(_) | If(_));
        let closes =
            matches!(nesting, Some(Nesting::Continues | Nesting::Closes)) && self.level > 1;
        self.level -= usize::from(closes);
        self.printer.token(
            name,
            if closes && gap >= Gap::Open { Gap::Close } else { gap },
            self.level,
        );
        if action == Macro {
            let mut ahead = self.lexer;
            ahead.skip_blanks();
            self.heads.insert(ahead.word(), Head::Other);
        }
        match action {
            Raw(end) => return self.raw_block(end),
            Macro
            | Repeat(Repetition::Arguments | Repetition::Characters)
            | If(Test::Blank(_) | Test::SameText(_)) => self.arguments(),
            _ => self.operands(None, false),
        }
        if nesting.is_some_and(|nesting| nesting != Nesting::Closes) {
            (self.level, self.gap) = (self.level + 1, Gap::Open);
        }
    }

    /// A block of YAML or another language stays as it is.
    fn raw_block(&mut self, end: &str) {
        // Only a block that is passed over can lack its end.
        let rest = self.lexer.rest();
        let (body, end) =
            rest.split_once(end).map_or((rest.trim_ascii_end(), ""), |(it, _)| (it, end));
        let (start, kept) = (self.lexer.at, body.trim_ascii_end().len());
        self.lexer.at += body.len() + end.len();
        if body[kept..].contains('\n') {
            self.printer.verbatim(Span::new(start, start + kept), Gap::Tight, 0);
            self.printer.token(self.lexer.span_from(start + body.len()), Gap::Line, self.level);
        } else {
            self.printer.verbatim(self.lexer.span_from(start), Gap::Tight, 0);
        }
    }

    /// Text that a macro may paste anywhere stays as it is.
    fn arguments(&mut self) {
        if { self.lexer }.at_statement_end() {
            return;
        }
        let gap = self.skip_spaces();
        let mut ahead = self.lexer;
        ahead.skip_statement();
        let arguments = ahead.text_from(self.lexer.at).trim_ascii_end();
        if arguments.is_empty() {
            return self.skip_line_tail();
        }
        let start = self.lexer.at;
        self.lexer.at += arguments.len();
        // Under `.altmacro`, a `<string>` may hold what would else start a comment.
        if arguments.replace("<<", "").rsplit('>').next().is_some_and(|tail| tail.contains('<')) {
            self.rest_of_line();
        }
        self.printer.verbatim(self.lexer.span_from(start), gap, self.level);
        self.skip_line_tail();
    }

    fn operands(&mut self, mut forced: Option<Gap>, is_instruction: bool) {
        // Lists such as `op_sel:[0,1]` are one word.
        let (mut previous, mut in_modifier) = (b' ', false);
        loop {
            let written = self.skip_comments();
            let (start, next) = (self.lexer.at, self.lexer.peek());
            if next == b'\n' {
                return;
            }
            let is_dual = is_instruction && next == b':' && self.lexer.ahead(1) == b':';
            let gap = forced.take().unwrap_or(match (previous, next) {
                _ if is_dual => Gap::Space,
                (b',', _) if !in_modifier => Gap::Space,
                (b',' | b'(' | b'[', _) | (_, b',' | b')' | b']') if previous != b' ' => Gap::Tight,
                (b':', _) | (_, b':') if is_instruction => Gap::Tight,
                _ => written,
            });
            if is_dual {
                (self.lexer.at, forced) = (start + 2, Some(Gap::Space));
            } else if self.lexer.token() == Lexeme::Invalid {
                self.lexer.at = start + self.lexer.text_from(start).trim_ascii_end().len().max(1);
            }
            self.printer.token(self.lexer.span_from(start), gap, self.level);
            in_modifier = next != b']' && (in_modifier || (previous, next) == (b':', b'['));
            previous = next;
            if self.lexer.text_from(start) == LONE_QUOTE {
                return self.rest_as_written();
            }
        }
    }

    fn rest_as_written(&mut self) {
        let start = self.lexer.at;
        self.lexer.skip_statement();
        self.lexer.at = start + self.lexer.text_from(start).trim_ascii_end().len();
        self.printer.verbatim(self.lexer.span_from(start), Gap::Tight, self.level);
        self.skip_line_tail();
    }

    /// Reads a word with the escapes of macros in it, or else any token.
    fn first_word(&mut self) -> Span {
        let start = self.lexer.at;
        self.lexer.macro_word();
        if self.lexer.at == start {
            self.lexer.token();
            self.lexer.at = start + self.lexer.text_from(start).trim_ascii_end().len().max(1);
        }
        self.lexer.span_from(start)
    }

    fn head(&mut self, word: &'m str) -> Head {
        *self.heads.entry(word).or_insert_with(|| {
            let name = word.to_ascii_lowercase();
            match name.starts_with('.').then(|| Action::of(&name)) {
                Some(Some(action)) => Head::Directive(action),
                Some(None) if name.starts_with(".amdhsa_") => Head::Field,
                None if Category::of(&name).is_some() => Head::Instruction,
                _ => Head::Other,
            }
        })
    }

    /// Writes the one-byte token that comes next.
    fn mark(&mut self, gap: Gap) {
        self.skip_comments();
        self.lexer.at += 1;
        self.printer.token(self.lexer.span_from(self.lexer.at - 1), gap, self.level);
    }

    fn rest_of_line(&mut self) -> Span {
        let start = self.lexer.at;
        self.lexer.at += self.lexer.rest_of_line().trim_ascii_end().len();
        self.lexer.span_from(start)
    }

    /// Moves to the line's end if only white space is left. A form feed there was trimmed from a
    /// comment or other prose, and would be an error on a line of its own.
    fn skip_line_tail(&mut self) {
        let rest = self.lexer.rest().trim_start_matches([' ', '\t', '\r', '\x0C', '\0']);
        if rest.is_empty() || rest.starts_with('\n') {
            self.lexer.at += self.lexer.rest().len() - rest.len();
        }
    }

    /// Moves to the next token or line end, and gives the gap that was written before it.
    #[inline]
    fn skip_comments(&mut self) -> Gap {
        let mut gap = self.skip_spaces();
        while matches!((self.lexer.peek(), self.lexer.ahead(1)), (b';', _) | (b'/', b'/' | b'*')) {
            let start = self.lexer.at;
            self.lexer.token();
            self.printer.comment(self.lexer.span_from(start));
            self.skip_line_tail();
            self.skip_spaces();
            gap = Gap::Space;
        }
        gap
    }

    #[inline]
    fn skip_spaces(&mut self) -> Gap {
        let start = self.lexer.at;
        self.lexer.skip_spaces();
        if self.lexer.at > start { Gap::Space } else { Gap::Tight }
    }
}
