//! Turns the members of a part into lines.

use std::mem::discriminant;

use hashbrown::HashSet;

use super::division::{Division, Member, is_renamable, is_temporary};
use super::registers::{self, Usage};
use super::rows;
use crate::amdgpu::isa::Control;
use crate::amdgpu::lexer::{Lexeme, Lexer};
use crate::amdgpu::names::Term;
use crate::amdgpu::{
    Descriptor, Directive, DirectiveKind, Function, Instruction, Module, Operand, OperandKind,
    Register, RegisterFile, Statement, StatementKind, Symbol,
};
use crate::diff::{Aliases, Code, Part, stable_name};
use crate::text::Span;

/// Keys from here on are of labels, and those below of registers.
const FIRST_LABEL: u64 = registers::KEYS as u64;

pub(super) struct Lowering<'l, 'm> {
    module: &'m Module,
    division: &'l Division<'m>,
    parts: &'l [Part<'m>],
    part: usize,
    function: Option<Function<'m>>,
    /// The statement that labels are numbered from.
    first_statement: u32,
    aliases: &'l Aliases<'l>,
    code: &'l mut Code,
    usage: Usage,
    /// The instructions that branches reach by a number, and not by a label.
    numeric_targets: HashSet<usize>,
}

impl<'l, 'm> Lowering<'l, 'm> {
    pub(super) fn new(
        division: &'l Division<'m>,
        parts: &'l [Part<'m>],
        part: usize,
        function: Option<Function<'m>>,
        aliases: &'l Aliases<'l>,
        code: &'l mut Code,
    ) -> Self {
        let (module, usage, numeric_targets) = (division.module, Usage::default(), HashSet::new());
        let first_statement =
            function.map_or(0, |it| module.storage.functions[it.index()].statements.start);
        Self {
            module,
            division,
            parts,
            part,
            function,
            first_statement,
            aliases,
            code,
            usage,
            numeric_targets,
        }
    }

    /// Lowers the rows, and the statements before `end`.
    pub(super) fn members(mut self, members: &[Member], end: u32) {
        if let Some(function) = self.function.filter(|_| !self.code.is_verbatim()) {
            let targets = function.instructions().filter_map(|it| self.numeric_target(it));
            self.numeric_targets = targets.collect();
            self.code
                .expect_lines(self.module.storage.functions[function.index()].statements.len());
        }
        let expansions = &self.module.expansions;
        for &member in members {
            match member {
                Member::Statements(start, last) => {
                    Statement::all_in(self.module, start..last.min(end))
                        .for_each(|it| self.statement(it));
                }
                Member::Row(span) => {
                    rows::lower(expansions.text(span), self.code);
                    self.code.end_line(span);
                }
            }
        }
        if !self.code.is_verbatim() {
            let is_pinned = self.function.map(|function| self.usage.pins(function));
            let is_pinned =
                |key| is_pinned.as_ref().is_none_or(|is_pinned| is_pinned(key as usize));
            self.code.pin(|key| key < FIRST_LABEL && is_pinned(key));
        }
    }

    #[inline]
    fn statement(&mut self, statement: Statement<'m>) {
        let span = statement.raw_span();
        match statement.kind() {
            StatementKind::Instruction(first) | StatementKind::DualIssue(first, _) => {
                if self.numeric_targets.contains(&statement.index()) {
                    self.usage.enter_block();
                    self.code
                        .label(self.label_key(statement.index()), Span { end: span.start, ..span });
                }
                if !self.code.is_verbatim() {
                    self.usage.step(first);
                }
                self.instruction(first);
                first.dual().into_iter().for_each(|second| self.instruction(second));
            }
            StatementKind::Label(symbol) => {
                if self.module.storage.symbols[symbol.id].is_branch_target {
                    self.usage.enter_block();
                }
                if self.is_local(symbol, self.part) {
                    return self.code.label(self.label_key(statement.index()), span);
                }
                self.code.punctuation(b':');
                self.aliases.add(symbol.name(), self.code);
            }
            StatementKind::Assignment(symbol, value) => {
                self.code.punctuation(b'=');
                self.code.word(&stable_name(symbol.name()));
                self.operand(value);
            }
            StatementKind::Descriptor(descriptor) => return self.descriptor(descriptor),
            StatementKind::Directive(directive) => self.directive(statement, directive),
            _ => {
                self.usage.pin_all();
                self.tokens(statement.text());
            }
        }
        self.code.end_line(span);
    }

    #[inline]
    fn instruction(&mut self, instruction: Instruction<'m>) {
        self.code.word(instruction.mnemonic());
        let mut operands = instruction.operands();
        let is_blind = !self.code.is_verbatim() && self.is_blind_branch(instruction);
        let target = is_blind.then(|| self.numeric_target(instruction)).flatten();
        if target.is_some() {
            operands.next_back();
        }
        if self.division.hides_registers[instruction.mnemonic_id().index()]
            || is_blind && target.is_none()
        {
            self.usage.pin_all();
        }
        operands.for_each(|operand| self.operand(operand));
        if let Some(target) = target {
            self.code.name(self.label_key(target));
        }
        for modifier in instruction.modifiers() {
            self.code.value(b'm', (modifier.kind() as u16, modifier.is_negated()));
            modifier.value().into_iter().for_each(|value| self.value(value, modifier.text()));
        }
    }

    #[inline]
    fn operand(&mut self, operand: Operand<'m>) {
        if !operand.modifiers().is_empty() {
            self.code.value(b'o', operand.modifiers());
        }
        match operand.register() {
            Some(register) => self.register(register),
            None => self.value(operand.kind(), operand.text()),
        }
    }

    /// A run is a hole for each of its registers, so that it is renamed as they are.
    #[inline]
    fn register(&mut self, register: Register) {
        let Some(keys) = registers::keys(register) else {
            return self.code.value(b'r', register);
        };
        let file = match register.file {
            RegisterFile::Vector => b'v',
            RegisterFile::Accumulator => b'a',
            _ => b's',
        };
        self.code.value(file, register.half.map_or(0, |half| half as u8 + 1));
        let overwrites = self.usage.take_overwrite(register);
        keys.for_each(|key| self.code.register(key as u64, overwrites));
    }

    fn value(&mut self, value: OperandKind<'m>, text: &str) {
        if let Some(integer) = value.final_value() {
            return self.code.value(b'i', integer);
        }
        match value {
            OperandKind::Register(register) => self.register(register),
            OperandKind::Symbol(symbol) => self.symbol(symbol),
            OperandKind::Expression(expression) => {
                expression.terms().iter().for_each(|&term| self.term(term));
                // The terms say where a relocation is, and only the text says which.
                for relocation in text.split('@').skip(1) {
                    self.code.word(Lexer::new(relocation, 0).word());
                }
            }
            OperandKind::List(items) => {
                self.code.value(b'l', items.len());
                items.for_each(|item| self.operand(item));
            }
            OperandKind::Call(call) => {
                self.code.value(b'c', (call.builtin(), call.arguments().len()));
                call.arguments().for_each(|argument| self.operand(argument));
            }
            OperandKind::Float(value) => self.code.value(b'f', value.to_bits()),
            _ => self.code.word(text),
        }
    }

    fn term(&mut self, term: Term) {
        match term {
            Term::Constant(value) => self.code.value(b'i', value),
            Term::Symbol(id) => self.symbol(Symbol::new(self.module, id)),
            Term::Apply(operator, count) => self.code.value(b'x', (discriminant(&operator), count)),
            Term::Relocate => self.code.punctuation(b'@'),
        }
    }

    /// A label of another part is known by its place there, which no renaming changes.
    fn symbol(&mut self, symbol: Symbol<'m>) {
        if let Some(value) = symbol.value() {
            return self.code.value(b'i', value);
        }
        match symbol.label().map(Statement::index).zip(self.division.place_of(symbol)) {
            Some((label, (part, ordinal))) if self.is_local(symbol, part) => {
                if part == self.part {
                    return self.code.name(self.label_key(label));
                }
                self.code.value(b'p', ordinal);
                self.aliases.add(self.parts[part].name, self.code);
            }
            _ => self.aliases.add(symbol.name(), self.code),
        }
    }

    /// Whether a label of `part` may be renamed.
    fn is_local(&self, label: Symbol<'m>, part: usize) -> bool {
        let part = &self.parts[part];
        if label.name() == part.name {
            return is_renamable(self.module, label);
        }
        let record = &self.module.storage.symbols[label.id];
        !record.is_global && record.ty.is_none() && (part.kind.is_function() || is_temporary(label))
    }

    fn directive(&mut self, statement: Statement<'m>, directive: Directive<'m>) {
        match directive.kind() {
            // Only `.size` has a value, and what the others name is compared where it stands.
            DirectiveKind::Symbol if self.code.is_verbatim() => {
                self.code.word(directive.text());
                return directive.values().for_each(|value| self.operand(value));
            }
            DirectiveKind::Section => self.code.word(&stable_name(statement.section())),
            // Data among the code may be instructions.
            DirectiveKind::Data => self.usage.pin_all(),
            _ => {}
        }
        let values = directive.values();
        if values.is_empty() {
            return self.tokens(directive.text());
        }
        self.code.word(directive.name());
        if directive.kind() == DirectiveKind::Symbol {
            self.tokens(directive.arguments().next().unwrap_or_default());
        }
        values.for_each(|value| self.operand(value));
    }

    fn descriptor(&mut self, descriptor: Descriptor<'m>) {
        self.code.word(".amdhsa_kernel");
        self.aliases.add(descriptor.kernel().name(), self.code);
        let heading = descriptor.text().lines().next().unwrap_or_default();
        let start = descriptor.statement().raw_span().start as usize;
        self.code.end_line(Span::new(start, start + heading.len()));
        for field in descriptor.fields() {
            self.code.word(field.name());
            self.value(field.expression(), field.text());
            self.code.end_line(field.raw_span());
        }
    }

    fn tokens(&mut self, text: &str) {
        let mut lexer = Lexer::new(text, 0);
        while lexer.skip_blanks() != b'\n' || !lexer.is_done() {
            let start = lexer.at;
            match (lexer.token(), lexer.text_from(start)) {
                (Lexeme::Comment | Lexeme::LineEnd, _) => {}
                (Lexeme::Word, word) if let Some(it) = self.module.symbol(word) => self.symbol(it),
                (_, token) => self.code.word(&stable_name(token)),
            }
        }
    }

    fn label_key(&self, statement: usize) -> u64 {
        FIRST_LABEL + u64::from((statement as u32).wrapping_sub(self.first_statement))
    }

    /// The instruction of the function that a listing's branch reaches by a number.
    #[inline]
    fn numeric_target(&self, branch: Instruction<'m>) -> Option<usize> {
        let target = self.is_blind_branch(branch).then(|| branch.branch_target())??.index();
        let statements = &self.module.storage.functions[self.function?.index()].statements;
        statements.contains(&(target as u32)).then_some(target)
    }

    /// Whether it branches by a number.
    #[inline]
    fn is_blind_branch(&self, instruction: Instruction<'m>) -> bool {
        self.division.takes_label[instruction.mnemonic_id().index()]
            && matches!(instruction.control(), Control::Branch | Control::ConditionalBranch)
            && instruction.operands().next_back().is_some_and(|last| last.integer().is_some())
    }
}
