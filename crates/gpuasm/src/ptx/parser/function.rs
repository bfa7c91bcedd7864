//! Function headers and call prototypes.

use super::Parser;
use crate::ptx::Linkage;
use crate::ptx::ast::storage::{FunctionRecord, Role, Tag};
use crate::ptx::ast::{Attribute, Declarator, FunctionDirective, Name, Specifiers};
use crate::ptx::lexer::{Cursor, Parsed};
use crate::summary::FunctionKind;
use crate::text::{Span, closest};

impl<'m> Parser<'m> {
    /// Reads a function from `.entry` or `.func` on, up to the brace that opens its body.
    pub(super) fn function(&mut self, start: Cursor<'m>, linkage: Option<Linkage>) -> Parsed<()> {
        if !self.open.is_empty() && super::recovery::defines_function(self.cursor) {
            let keyword = std::mem::replace(&mut self.cursor, start);
            self.close_open_blocks(start);
            self.cursor = keyword;
        }
        self.is_astray = false;
        let is_kernel = self.cursor.peek_word() == ".entry";
        self.cursor.word();
        let record = self.push(start.at(), Tag::Error);
        let name = Span::new(self.cursor.previous_end(), self.cursor.previous_end());
        let kind = if is_kernel { FunctionKind::Kernel } else { FunctionKind::Function };
        let id = self.storage.functions.len() as u32;
        let outermost = self.open.first().and_then(|block| block.function).unwrap_or(id);
        let mut function = FunctionRecord {
            record,
            body: 0,
            end: 0,
            outermost,
            variables: self.storage.variables.len() as u32,
            name,
            kind,
            linkage,
            attributes: None,
        };
        if let Err(error) = self.header(&mut function) {
            self.recover_in_header(*error);
        }

        let body = self.next_record();
        self.storage.functions.push(FunctionRecord { body, end: body, ..function });
        if self.cursor.peek() == b'{' && self.open.is_empty() {
            return self.open_block(Some(id));
        }
        self.cursor.eat(b';');
        self.complete(record, Tag::Function { id });
        Ok(())
    }

    fn header(&mut self, function: &mut FunctionRecord) -> Parsed<()> {
        let is_kernel = function.kind == FunctionKind::Kernel;
        if !is_kernel {
            function.attributes = Attribute::skip_list(&mut self.cursor)?;
            self.parameters(Role::Result, false)?;
        }
        function.name = Name::read(&mut self.cursor, "the function's name")?.span();
        self.parameters(if is_kernel { Role::KernelParameter } else { Role::Parameter }, false)?;
        let has_directives = self.function_directives(is_kernel)?;
        let word = self.cursor.peek_word();
        match self.cursor.peek() {
            b'{' => Ok(()),
            b';' if !(is_kernel && has_directives) => Ok(()),
            // The declaration of a function needs no semicolon.
            _ if !is_kernel && (self.cursor.is_at_end() || super::recovery::starts_item(word)) => {
                Ok(())
            }
            _ => {
                let error = self.cursor.expected("`{` to open the function's body");
                Err(Box::new(error.with_suggestion(closest(word, FunctionDirective::words()))))
            }
        }
    }

    /// Reads a prototype from `.callprototype` on.
    pub(super) fn call_prototype(&mut self, start: usize) -> Parsed<()> {
        self.cursor.word();
        let record = self.push(start, Tag::Error);
        self.parameters(Role::Result, true)?;
        if !self.cursor.eat_sink() {
            return Err(self.cursor.expected("`_` in place of a function's name"));
        }
        self.parameters(Role::Parameter, true)?;
        self.function_directives(false)?;
        self.cursor.finish("`;`")?;
        self.complete(record, Tag::CallPrototype { end: self.next_record() });
        Ok(())
    }

    /// Reads a list in parentheses, if there is one. A bad parameter costs that parameter alone.
    fn parameters(&mut self, role: Role, may_be_unnamed: bool) -> Parsed<()> {
        if !self.cursor.eat(b'(') || self.cursor.eat(b')') {
            return Ok(());
        }
        loop {
            let start = self.cursor;
            if let Err(error) = self.parameter(role, may_be_unnamed) {
                self.recover_in_parameter(start, error)?;
            }
            if self.cursor.eat(b')') {
                return Ok(());
            }
            self.cursor.eat(b',');
        }
    }

    fn parameter(&mut self, role: Role, may_be_unnamed: bool) -> Parsed<()> {
        let specifiers = Specifiers::read_parameter(&mut self.cursor)?;
        let start = self.cursor.at();
        let shape = Declarator::read_parameter(&mut self.cursor, may_be_unnamed)?;
        if !matches!(self.cursor.peek(), b',' | b')') {
            return Err(self.cursor.expected("`,` or `)`"));
        }
        let specifiers = self.add_specifiers(specifiers);
        self.push(start, Tag::Variable { specifiers, role, shape });
        Ok(())
    }

    /// Reads the directives after the parameters, and tells whether there were any.
    fn function_directives(&mut self, is_kernel: bool) -> Parsed<bool> {
        let first = self.next_record();
        loop {
            let (start, word) = (self.cursor.at(), self.cursor.peek_word());
            // After a `.func`, a pragma is the module's next statement.
            if !FunctionDirective::starts_with(word) || (word == ".pragma" && !is_kernel) {
                return Ok(self.next_record() > first);
            }
            FunctionDirective::read(&mut self.cursor)?;
            self.push(start, Tag::FunctionDirective);
        }
    }
}
