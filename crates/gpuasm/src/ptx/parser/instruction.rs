//! Instructions and labels.

use super::Parser;
use crate::ptx::ast::storage::{Departure, Record, Tag, Template, UNCOUNTED};
use crate::ptx::ast::{Guard, Head, List, TargetName, opcode_of};
use crate::ptx::lexer::templates::{Lookup, Vacancy};
use crate::ptx::lexer::{Lexeme, Lexemes, Parsed};
use crate::text::Span;

impl Parser<'_> {
    /// Reads instructions of known templates. It gives the place for the one that stops it, if any.
    #[inline(always)]
    pub(super) fn familiar_instructions(&mut self) -> Option<Vacancy> {
        // A local cursor stays in registers.
        let mut next = self.cursor;
        let vacancy = loop {
            let mut cursor = next;
            if Guard::read(&mut cursor).is_err() || !cursor.peek().is_ascii_alphabetic() {
                break None;
            }
            match self.templates.find(cursor.text().as_bytes(), cursor.at()) {
                Lookup::Found { template, end } => {
                    let tag =
                        Tag::Instruction { template, guard: shortcut(cursor.at() - next.at()) };
                    self.storage.records.push(Record { span: Span::new(next.at(), end), tag });
                    next.advance_to_statement(end);
                }
                Lookup::Missing(vacancy) => break vacancy,
            }
        };
        self.cursor = next;
        vacancy
    }

    #[inline(never)]
    pub(super) fn instruction_or_label(&mut self, vacancy: Option<Vacancy>) -> Parsed<()> {
        let mut cursor = self.cursor;
        let (text, start) = (cursor.text(), cursor.at());
        let head = Head::read(&mut cursor)?;
        let span = head.mnemonic;
        if cursor.peek() == b':' && self.cursor.name_end::<false>() == Some(span.end as usize) {
            self.cursor = cursor;
            return self.labelled(start);
        }
        let (operands, mentions) = head.read_operands(&mut cursor)?;
        let template = self.storage.templates.len() as u32;
        let mnemonic = match head.has_gaps {
            true => self.storage.mnemonics.intern(&with_single_spaces(&text[span])),
            false => self.storage.mnemonics.intern(&text[span]),
        };
        let opcode = opcode_of(self.storage.mnemonics.get(mnemonic));
        self.storage.templates.push(Template {
            mnemonic,
            head: shortcut(span.len()),
            operands: shortcut(operands as usize),
            mentions,
            departure: Departure::of(opcode),
        });
        if let Some(vacancy) = vacancy.filter(|_| !head.has_gaps) {
            let text = &text[..cursor.previous_end()];
            self.templates.insert(vacancy, template, text, span.end as usize);
        }
        self.cursor = cursor;
        self.push(
            start,
            Tag::Instruction { template, guard: shortcut(span.start as usize - start) },
        );
        Ok(())
    }

    /// Reads what follows a name and stands before a colon.
    fn labelled(&mut self, start: usize) -> Parsed<()> {
        self.cursor.eat(b':');
        let tag = match self.cursor.peek_word() {
            ".callprototype" => return self.call_prototype(start),
            ".calltargets" => Tag::CallTargets,
            ".branchtargets" => Tag::BranchTargets,
            _ => Tag::Label,
        };
        if tag != Tag::Label {
            self.cursor.word();
            List::read(&mut self.cursor, TargetName::read)?;
            self.cursor.finish("`,` or `;`")?;
        }
        self.push(start, tag);
        Ok(())
    }
}

#[inline(always)]
fn shortcut(count: usize) -> u8 {
    u8::try_from(count).unwrap_or(UNCOUNTED)
}

/// A mnemonic with one space for each stretch of white space and comments in it.
#[cold]
fn with_single_spaces(spaced: &str) -> String {
    let (mut mnemonic, mut end) = (String::new(), 0);
    for (_, span) in Lexemes::new(spaced, 0).filter(|&(lexeme, _)| lexeme != Lexeme::Comment) {
        if span.start > end {
            mnemonic.push(' ');
        }
        mnemonic.push_str(&spaced[span]);
        end = span.end;
    }
    mnemonic
}
