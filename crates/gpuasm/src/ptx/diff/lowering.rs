//! Turns functions and variables into lines.

use std::collections::BTreeMap;
use std::ops::Range;

use super::division::is_debug_information;
use crate::diff::{Aliases, Code};
use crate::ptx::ast::storage::Tag;
use crate::ptx::lexer::{Cursor, Lexeme, Lexemes};
use crate::ptx::{
    Address, Constant, Function, Instruction, Name, Names, Operand, OperandKind, Operands, Role,
    StateSpace, Statement, StatementKind, Symbol, TargetList, Variable,
};
use crate::text::Span;

/// How many values of an initialiser make one line, so that a change in a table shows alone.
const VALUES_PER_LINE: usize = 16;

/// How many series of small keys there are, which are quicker to look up. The first is for
/// declarations, and each other for the members of a range of registers.
const SERIES: u8 = 8;

/// A declaration of plain registers that is in use.
#[derive(Clone, Copy)]
struct Used {
    /// The scalar type and the lanes.
    ty: u16,
    /// Which of the [`SERIES`] its members have.
    range: Option<u8>,
}

pub(super) struct Lowering<'l, 'm> {
    text: &'m str,
    scope: Option<Scope<'m>>,
    aliases: &'l Aliases<'l>,
    code: &'l mut Code,
}

/// The function that is being lowered.
struct Scope<'m> {
    first_record: u32,
    names: Names<'m>,
    /// By record.
    used: Vec<Option<Used>>,
    free_ranges: Range<u8>,
    /// By record, the place of a declaration in the order of first mention, from 1.
    ordinals: Vec<u32>,
    mentioned: u32,
}

impl<'l, 'm> Lowering<'l, 'm> {
    pub(super) fn new(text: &'m str, aliases: &'l Aliases<'l>, code: &'l mut Code) -> Self {
        Self { text, scope: None, aliases, code }
    }

    pub(super) fn function(&mut self, function: Function<'m>) {
        let whole = function.statement();
        let header = Span { end: function.name().span().end, ..whole.span() };
        let results = function.signature().results().next();
        let before_name = results.map_or(function.name().span(), Variable::span).start;
        self.tokens(Span { end: before_name, ..header }, whole);
        self.aliases.add(function.name().as_str(), self.code);
        self.code.end_line(header);

        self.code.expect_lines(whole.inside().len());
        self.code.expect_keys(whole.inside().len() as u64 * u64::from(SERIES));
        let used = vec![None; whole.inside().len() + 1];
        self.scope = Some(Scope {
            first_record: whole.index,
            names: function.names(),
            used,
            free_ranges: 1..SERIES,
            ordinals: vec![0; whole.inside().len() + 1],
            mentioned: 0,
        });
        let signature = whole.children().take_while(|it| it.index < function.record.body);
        signature.for_each(|statement| self.statement(statement));
        let body_start = self.code.len();
        self.body(function);
        let types_start = self.code.len();
        self.register_types(whole);
        self.code.move_up(types_start, body_start);
    }

    fn body(&mut self, function: Function<'m>) {
        let mut open = Vec::new();
        let mut statements = function.statements();
        loop {
            match statements.next() {
                Some(block) if matches!(block.record().tag, Tag::Block { .. }) => {
                    let Span { start, end } = block.span();
                    self.brace(b'{', start);
                    open.push((std::mem::replace(&mut statements, block.children()), end));
                }
                Some(statement) => self.statement(statement),
                None => {
                    let Some((outer, end)) = open.pop() else { return };
                    self.brace(b'}', end - 1);
                    statements = outer;
                }
            }
        }
    }

    fn brace(&mut self, brace: u8, offset: u32) {
        self.code.punctuation(brace);
        // A block that is never closed has no brace to show.
        let is_written = self.text.as_bytes()[offset as usize] == brace;
        self.code.end_line(Span { start: offset, end: offset + u32::from(is_written) });
    }

    #[inline]
    fn statement(&mut self, statement: Statement<'m>) {
        if is_debug_information(statement) {
            return;
        }
        match statement.kind() {
            StatementKind::Instruction(instruction) => self.instruction(instruction),
            StatementKind::Label(label) => {
                let key = self.key(statement, 0);
                self.code.label(key, label.span());
            }
            StatementKind::Declaration(declaration) => {
                let variables = declaration.variables().filter(|&it| !is_plain_register(it));
                variables.for_each(|variable| self.variable(statement, variable));
            }
            StatementKind::Variable(parameter) => {
                self.code.value(b'p', parameter.role());
                self.wrapped(parameter.span(), statement);
            }
            StatementKind::BranchTargets(list) => self.branch_targets(list),
            _ => self.wrapped(statement.span(), statement),
        }
    }

    #[inline(always)]
    fn instruction(&mut self, instruction: Instruction<'m>) {
        let (span, statement) = (instruction.span(), instruction.statement());
        if let Some(guard) = instruction.guard() {
            self.code.punctuation(if guard.negated { b'!' } else { b'@' });
            self.name(guard.predicate, statement);
        }
        self.code.word(instruction.mnemonic());
        self.operands(instruction.operands(), statement);
        self.code.end_line(span);
    }

    fn operands(&mut self, operands: Operands<'m>, at: Statement<'m>) {
        self.code.value(b'n', operands.len());
        operands.for_each(
            #[inline(always)]
            |operand| match operand.kind() {
                OperandKind::Name(name) => self.name(name, at),
                _ => self.other_operand(&operand, at),
            },
        );
    }

    /// Rare kinds are taken token by token.
    fn other_operand(&mut self, operand: &Operand<'m>, at: Statement<'m>) {
        match operand.kind() {
            OperandKind::Constant(constant) if is_literal(operand.text()) => {
                self.constant(constant)
            }
            OperandKind::Address(Address { base: Some(base), offset, unified: false }) => {
                self.code.value(b'[', offset);
                self.name(base, at);
            }
            OperandKind::Vector(parts) => self.operands(parts, at),
            _ => {
                self.code.punctuation(b'(');
                self.tokens(operand.span(), at);
                self.code.punctuation(b')');
            }
        }
    }

    pub(super) fn variable(&mut self, declaration: Statement<'m>, variable: Variable<'m>) {
        let first = declaration.descendants().next().unwrap_or(declaration);
        let specifiers = Span { end: first.span().start, ..declaration.span() };
        self.tokens(specifiers, declaration);
        let at = variable.statement();
        let name = variable.name();
        match self.scope {
            Some(_) if variable.linkage().is_none() => self.declared(at),
            _ => self.aliases.add(name.as_str(), self.code),
        }
        let shown = match declaration.inside().len() {
            1 => declaration.span(),
            _ if at == first => specifiers.to(variable.span()),
            _ => variable.span(),
        };
        self.wrapped_as(shown, Span { start: name.span().end, ..variable.span() }, at);
    }

    /// `L<3>` stands for three labels, each of which may be renamed.
    fn branch_targets(&mut self, list: TargetList<'m>) {
        let at = list.statement();
        self.code.word(".branchtargets");
        self.name(list.name(), at);
        for target in list.targets() {
            let Some(count) = target.count else {
                self.name(target.name, at);
                continue;
            };
            let labels = (0..count).map(|number| format!("{}{number}", target.name));
            for label in labels {
                let symbol = self.lookup_own(&label, at);
                self.symbol(&label, symbol);
                if !matches!(symbol, Some(Symbol::Label(_))) {
                    self.code.value(b'<', count);
                    break;
                }
            }
        }
        self.code.end_line(list.span());
    }

    /// How many registers are declared, and under which names, is no part of the code. A line
    /// for each type that is in use shows why the instructions change when a type does.
    fn register_types(&mut self, function: Statement<'m>) {
        let Some(Scope { used, .. }) = self.scope.take() else { return };
        let (mut types, mut declaration) = (BTreeMap::new(), function);
        for (statement, &used) in function.descendants().zip(&used[1..]) {
            match used {
                Some(Used { ty, .. }) => _ = types.entry(ty).or_insert(declaration),
                None if statement.as_variable().is_none() => declaration = statement,
                None => {}
            }
        }
        for (ty, declaration) in types {
            self.code.word(".reg");
            self.code.value(b't', ty);
            self.code.end_line(declaration.span());
        }
    }

    pub(super) fn wrapped(&mut self, span: Span, at: Statement<'m>) {
        self.wrapped_as(span, span, at);
    }

    /// Adds the tokens of `span` as lines of a few values each, which together show `shown`.
    fn wrapped_as(&mut self, mut shown: Span, span: Span, at: Statement<'m>) {
        let lexemes = Lexemes::new(&self.text[..span.end as usize], span.start as usize);
        let mut values = 0;
        for (lexeme, token @ Span { end, .. }) in lexemes {
            self.token(lexeme, token, at);
            values += usize::from(self.text.as_bytes()[token.start as usize] == b',');
            if values == VALUES_PER_LINE {
                self.code.end_line(Span { end, ..shown });
                let next = Cursor::new(self.text, end as usize).at() as u32;
                (shown.start, values) = (next.min(shown.end), 0);
            }
        }
        self.code.end_line(shown);
    }

    fn tokens(&mut self, span: Span, at: Statement<'m>) {
        let lexemes = Lexemes::new(&self.text[..span.end as usize], span.start as usize);
        lexemes.for_each(|(lexeme, token)| self.token(lexeme, token, at));
    }

    #[inline]
    fn token(&mut self, lexeme: Lexeme, token: Span, at: Statement<'m>) {
        let text = &self.text[token];
        match lexeme {
            Lexeme::Name => self.name(Name::new(self.text, token), at),
            Lexeme::Punctuation => self.code.punctuation(text.as_bytes()[0]),
            Lexeme::Number => match Constant::from_literal(text) {
                // Versions are written like decimal fractions, and 8.10 is not 8.1.
                Ok(Constant::F64(_)) if text.contains('.') => self.code.word(text),
                Ok(constant) => self.constant(constant),
                Err(_) => self.code.word(text),
            },
            Lexeme::Comment => {}
            _ => self.code.word(text),
        }
    }

    #[inline]
    fn constant(&mut self, constant: Constant) {
        match constant {
            Constant::Signed(value) => self.code.value(b's', value),
            Constant::Unsigned(value) => self.code.value(b'u', value),
            Constant::F32(value) => self.code.value(b'f', value.to_bits()),
            Constant::F64(value) => self.code.value(b'd', value.to_bits()),
        }
    }

    #[inline(always)]
    fn name(&mut self, name: Name<'m>, at: Statement<'m>) {
        let found = self.scope.as_ref().and_then(
            #[inline(always)]
            |scope| scope.names.resolve_quickly(name, at),
        );
        if !found.is_some_and(|(variable, number)| self.register(variable, number)) {
            self.other_name(name, at);
        }
    }

    #[inline(never)]
    fn other_name(&mut self, name: Name<'m>, at: Statement<'m>) {
        match self.lookup_own(name.as_str(), at) {
            Some(Symbol::Variable { variable, number }) if self.register(variable, number) => {}
            own => self.symbol(name.as_str(), own),
        }
    }

    /// Adds a member of a variable of the function, if that is a plain register.
    #[inline(always)]
    fn register(&mut self, variable: Variable<'m>, number: u32) -> bool {
        let Some(Used { ty, range }) = self.use_register(variable) else { return false };
        let key = match (range, number.checked_mul(SERIES.into())) {
            (Some(range), Some(first)) => u64::from(first + u32::from(range)),
            _ => self.key(variable.statement(), number),
        };
        self.code.typed_name(key, ty);
        true
    }

    /// Adds anything but a plain register.
    fn symbol(&mut self, name: &str, own: Option<Symbol<'m>>) {
        match own {
            Some(Symbol::Variable { variable, number }) if variable.linkage().is_none() => {
                self.code.value(b'#', number);
                self.declared(variable.statement());
            }
            None | Some(Symbol::Variable { .. } | Symbol::Function(_)) => {
                self.aliases.add(name, self.code);
            }
            Some(symbol) => self.declared(symbol.declaration()),
        }
    }

    /// Notes the use of a variable of the function, if it is a plain register.
    #[inline(always)]
    fn use_register(&mut self, variable: Variable<'m>) -> Option<Used> {
        let Scope { first_record, used, free_ranges, .. } = self.scope.as_mut()?;
        let used = &mut used[(variable.statement().index - *first_record) as usize];
        if used.is_none() && is_plain_register(variable) {
            let ty =
                (variable.ty() as u16) << 8 | variable.vector().map_or(1, |it| it.lanes() as u16);
            *used =
                Some(Used { ty, range: variable.is_range().then(|| free_ranges.next()).flatten() });
        }
        *used
    }

    /// What `name` means, if the function itself declares it.
    #[inline]
    fn lookup_own(&self, name: &str, at: Statement<'m>) -> Option<Symbol<'m>> {
        let Scope { first_record, names, used, .. } = self.scope.as_ref()?;
        let is_own = |symbol: &Symbol| {
            (symbol.declaration().index.wrapping_sub(*first_record) as usize) < used.len()
        };
        names.lookup(name, at).filter(is_own)
    }

    #[inline]
    fn key(&mut self, declaration: Statement<'m>, number: u32) -> u64 {
        let Some(Scope { first_record, ordinals, mentioned, .. }) = &mut self.scope else {
            return 0;
        };
        let ordinal = &mut ordinals[(declaration.index - *first_record) as usize];
        if *ordinal == 0 {
            *mentioned += 1;
            *ordinal = *mentioned;
        }
        match number {
            0 => u64::from(*ordinal) * u64::from(SERIES),
            _ => 1 << 63 | u64::from(*ordinal) << 32 | u64::from(number),
        }
    }

    /// Adds the name that `declaration` declares.
    #[inline]
    fn declared(&mut self, declaration: Statement<'m>) {
        let key = self.key(declaration, 0);
        self.code.name(key);
    }
}

/// Whether a constant is one number, and no expression.
#[inline]
fn is_literal(text: &str) -> bool {
    text.trim_prefix('-').bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// Whether its type is all that its declaration says.
#[inline]
fn is_plain_register(variable: Variable<'_>) -> bool {
    variable.space() == StateSpace::Reg
        && variable.role() == Role::Plain
        && !variable.is_array()
        && variable.linkage().is_none()
}
