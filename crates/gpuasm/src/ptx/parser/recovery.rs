//! Finds where to read on after a syntax error, so that one fault costs one statement.

use super::Parser;
use crate::ptx::Linkage;
use crate::ptx::ast::storage::Tag;
use crate::ptx::ast::{Directive, Specifiers};
use crate::ptx::lexer::{Cursor, Parsed};
use crate::text::{Diagnostic, Span, codes};

/// The most syntax errors that one module reports before the rest of it is given up.
const MAX_ERRORS: usize = 1_000_000;

impl<'m> Parser<'m> {
    pub(super) fn report(&mut self, error: Diagnostic) {
        self.is_astray |= self.open.is_empty();
        if self.diagnostics.len() < MAX_ERRORS {
            self.diagnostics.push(error);
        } else if self.diagnostics.len() == MAX_ERRORS {
            let message = format!("more than {MAX_ERRORS} syntax errors, which is the limit");
            self.diagnostics.push(Diagnostic::new(codes::LIMIT, error.span(), message));
        }
    }

    fn has_given_up(&self) -> bool {
        self.diagnostics.last().is_some_and(|error| error.code == codes::LIMIT)
    }

    /// Turns the statement at `start` into an error.
    #[cold]
    pub(super) fn recover(&mut self, start: Cursor<'m>, first_record: u32, error: Diagnostic) {
        self.storage.truncate(first_record);
        self.cursor = start;
        let fault = error.span().start as usize;
        self.report(error);
        if self.has_given_up() {
            self.cursor.advance_to(self.cursor.text().len());
        } else {
            skip_statement(&mut self.cursor, fault);
        }
        self.push(start.at(), Tag::Error);
    }

    /// Skips to the next parameter, or gives the error back if the list does not go on.
    #[cold]
    pub(super) fn recover_in_parameter(
        &mut self,
        start: Cursor<'m>,
        error: Box<Diagnostic>,
    ) -> Parsed<()> {
        self.cursor = start;
        while !matches!(self.cursor.peek(), b',' | b')') {
            let is_next = self.cursor.at() > start.at() && self.cursor.peek_word() == ".param";
            if is_next {
                break;
            }
            if ends_header(self.cursor) {
                self.cursor = start;
                return Err(error);
            }
            self.cursor.lexeme();
        }
        self.report(*error);
        self.push_skipped(start.at());
        Ok(())
    }

    /// Skips to the body, or to the end of the declaration.
    #[cold]
    pub(super) fn recover_in_header(&mut self, error: Diagnostic) {
        let start = self.cursor.at();
        let lacks_brace = error.span().start as usize == start && self.cursor.starts_line() && {
            let word = self.cursor.peek_word();
            starts_statement(self.cursor) && (word.is_empty() || starts_item(word))
        };
        while !lacks_brace && !ends_header(self.cursor) {
            self.cursor.lexeme();
        }
        self.report(error);
        self.push_skipped(start);
    }

    /// Records the text that was skipped from `start` on, which may be none.
    fn push_skipped(&mut self, start: usize) {
        let record = self.push(start.min(self.cursor.previous_end()), Tag::Error);
        self.storage.gaps.push(record);
    }

    /// Ends the blocks that are still open where `next` shows that they must have ended.
    pub(super) fn close_open_blocks(&mut self, next: Cursor) {
        if let Some(outermost) = self.open.first()
            && !self.has_given_up()
            // A statement that ran to the end of the file has been reported already.
            && !(next.is_at_end() && self.storage.records.last().is_some_and(|last| {
                last.tag == Tag::Error && self.open.last().is_some_and(|open| open.record + 1 != self.next_record())
            }))
        {
            let start = self.storage.records[outermost.record as usize].span.start as usize;
            let error = next
                .expected("`}`")
                .with_related(Span::new(start, start + 1), "this is still open");
            self.report(error);
        }
        while let Some(block) = self.open.pop() {
            self.complete_block(&block);
        }
    }
}

/// Whether the header at `cursor` has a body, which it cannot have inside another.
pub(super) fn defines_function(mut cursor: Cursor) -> bool {
    if cursor.peek_word() == ".entry" {
        return true;
    }
    cursor.word();
    while !ends_header(cursor) {
        cursor.lexeme();
    }
    cursor.peek() == b'{'
}

/// Whether `word` starts something that may stand outside a function.
pub(super) fn starts_item(word: &str) -> bool {
    starts_function(word) || Specifiers::may_start_with(word) || Directive::starts_with(word)
}

fn starts_function(word: &str) -> bool {
    matches!(word, ".entry" | ".func") || Linkage::from_name(word).is_some()
}

fn ends_header(cursor: Cursor) -> bool {
    cursor.is_at_end()
        || matches!(cursor.peek(), b'{' | b'}' | b';')
        || starts_function(cursor.peek_word())
}

/// Moves over one bad statement, which goes on at least to `fault`.
fn skip_statement(cursor: &mut Cursor, fault: usize) {
    let holds_lines = cursor.peek_word().ends_with("section");
    let (start, mut braces, mut parentheses) = (cursor.at(), 0_usize, 0_usize);
    while !cursor.is_at_end() {
        let (byte, is_past_fault) = (cursor.peek(), cursor.at() >= fault && cursor.at() > start);
        if is_past_fault && byte == b'{' && braces == 0 && !holds_lines && opens_block(*cursor) {
            return;
        }
        if is_past_fault && cursor.starts_line() {
            let ends_here = match byte {
                _ if starts_function(cursor.peek_word()) => true,
                _ if holds_lines => braces == 0 && byte != b'{',

                b'.' if parentheses > 0 => cursor.peek_word() != ".param",
                _ => starts_statement(*cursor),
            };
            if ends_here {
                return;
            }
        }
        let before = *cursor;
        cursor.lexeme();
        match byte {
            b';' if !holds_lines => return,
            b'(' => parentheses += 1,
            b')' => parentheses = parentheses.saturating_sub(1),
            b'{' => braces += 1,
            b'}' if braces > 0 => braces -= 1,
            // A brace that an operand never opened is followed by the rest of its instruction.
            b'}' if is_past_fault && !matches!(cursor.peek(), b',' | b';' | b']') => {
                *cursor = before;
                return;
            }
            _ => {}
        }
    }
}

/// Whether the brace at `cursor` holds statements, and not the values of a vector or initialiser.
fn opens_block(mut cursor: Cursor) -> bool {
    while !matches!(cursor.peek(), b';' | b'}') && cursor.lexeme().is_some() {}
    cursor.peek() == b';'
}

/// Whether a line starts like a statement, and not like the rest of one.
fn starts_statement(mut cursor: Cursor) -> bool {
    if matches!(cursor.peek(), b'@' | b'#') {
        return true;
    }
    if cursor.peek() == b'.' {
        return cursor.number_end().is_none();
    }
    let is_register = cursor.peek() == b'%';
    cursor.name().is_some()
        && match cursor.peek() {
            b':' => true,
            b',' | b')' | b']' | b'}' | b'+' => false,
            _ => !is_register,
        }
}
