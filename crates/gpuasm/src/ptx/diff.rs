//! Divides a module into parts for [`crate::diff`], and lowers them token by token.

use std::collections::BTreeMap;

use super::ast::storage::Tag;
use super::lexer::{Cursor, Lexeme, Lexemes};
use super::{
    Constant, Directive, Function, Instruction, Module, Name, Names, Role, StateSpace, Statement,
    StatementKind, Symbol, TargetList, Variable,
};
use crate::diff::{self, Aliases, Code, Diff, ItemKind, Options, Part, Parts};
use crate::summary::ModuleSummary;
use crate::text::{Source, Span};

/// How many values of an initialiser make one line, so that a change in a table shows alone.
const VALUES_PER_LINE: usize = 16;

/// How the names start that compilers give to string literals and other constants.
const ANONYMOUS: [&str; 4] = ["$str", "_$_str", "__unnamed_", "__const_$_"];

impl Module {
    /// What changed from this module to `new`, apart from names. See [`crate::diff`].
    pub fn diff(&self, new: &Self, options: &Options) -> Diff {
        diff::compare(&self.parts(), &new.parts(), options)
    }

    pub(crate) fn parts(&self) -> impl Parts<'_> {
        let mut division = Division {
            module: self,
            parts: vec![Part::new(ItemKind::Module, "")],
            members: vec![Member::Rest],
            rest: Vec::new(),
        };
        self.statements().for_each(|statement| division.add(statement));
        division
    }
}

struct Division<'m> {
    module: &'m Module,
    parts: Vec<Part<'m>>,
    members: Vec<Member<'m>>,
    rest: Vec<Statement<'m>>,
}

#[derive(Clone, Copy)]
enum Member<'m> {
    Rest,
    Function(Function<'m>),
    /// A variable, after its declaration.
    Variable(Statement<'m>, Variable<'m>),
}

impl<'m> Division<'m> {
    fn add(&mut self, statement: Statement<'m>) {
        match statement.kind() {
            StatementKind::Function(function) => {
                let kind =
                    function.body().map_or(ItemKind::Declaration, |_| function.kind().into());
                let part = Part::new(kind, function.name().as_str());
                self.parts.push(Part { text: Some(statement.text()), ..part });
                self.members.push(Member::Function(function));
            }
            StatementKind::Declaration(declaration) => {
                for variable in declaration.variables() {
                    self.parts.push(variable_part(statement, variable));
                    self.members.push(Member::Variable(statement, variable));
                }
            }
            _ if is_debug_information(statement) => {}
            _ => self.rest.push(statement),
        }
    }
}

fn variable_part<'m>(declaration: Statement<'m>, variable: Variable<'m>) -> Part<'m> {
    let name = variable.name().as_str();
    let is_anonymous =
        variable.linkage().is_none() && ANONYMOUS.iter().any(|prefix| name.starts_with(prefix));
    Part {
        text: (declaration.inside().len() == 1).then(|| declaration.text()),
        anonymous_value: is_anonymous.then(|| variable.text()[name.len()..].into()),
        ..Part::new(ItemKind::Variable, name)
    }
}

fn is_debug_information(statement: Statement<'_>) -> bool {
    if statement.record().tag != Tag::Directive {
        return statement.record().tag == Tag::Banner;
    }
    // The words tell without decoding, which for a section takes as long as parsing it did.
    let mut cursor = Cursor::new(statement.text(), 0);
    match cursor.peek_word() {
        ".loc" | ".loc_intermediate" | ".file" | ".nv_intermediate_source_section" => true,
        ".section" => {
            cursor.word();
            [".debug_", ".nv_debug_"].iter().any(|prefix| cursor.peek_word().starts_with(prefix))
        }
        _ => matches!(statement.as_directive(), Some(Directive::Dwarf)),
    }
}

impl<'m> Parts<'m> for Division<'m> {
    fn source(&self) -> &'m Source {
        self.module.source()
    }

    fn summary(&self) -> ModuleSummary {
        self.module.summary()
    }

    fn parts(&self) -> &[Part<'m>] {
        &self.parts
    }

    fn lower(&self, index: usize, aliases: &Aliases, code: &mut Code<'m>) {
        let mut lowering = Lowering { text: self.module.code(), scope: None, aliases, code };
        match self.members[index] {
            Member::Rest => self.rest.iter().for_each(|&it| lowering.wrapped(it.span(), it)),
            Member::Function(function) => lowering.function(function),
            Member::Variable(declaration, variable) => lowering.variable(declaration, variable),
        }
    }
}

struct Lowering<'l, 'm> {
    text: &'m str,
    scope: Option<Scope<'m>>,
    aliases: &'l Aliases<'l>,
    code: &'l mut Code<'m>,
}

/// The function that is being lowered.
struct Scope<'m> {
    first_record: u32,
    names: Names<'m>,
    /// For each declaration of registers, by its record, whether one of them is used.
    is_used: Vec<bool>,
}

impl<'m> Lowering<'_, 'm> {
    fn function(&mut self, function: Function<'m>) {
        let whole = function.statement();
        let header = Span { end: function.name().span().end, ..whole.span() };
        let results = function.signature().results().next();
        let before_name = results.map_or(function.name().span(), Variable::span).start;
        self.tokens(Span { end: before_name, ..header }, whole);
        self.aliases.add(function.name().as_str(), self.code);
        self.end_line(header);

        let is_used = vec![false; whole.inside().len() + 1];
        self.scope = Some(Scope { first_record: whole.index, names: function.names(), is_used });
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
        self.code.end_line(if brace == b'{' { "{" } else { "}" }, offset);
    }

    #[inline]
    fn statement(&mut self, statement: Statement<'m>) {
        if is_debug_information(statement) {
            return;
        }
        match statement.kind() {
            StatementKind::Instruction(instruction) => self.instruction(instruction),
            StatementKind::Label(label) => {
                self.code.label(self.key(statement, 0), label.text(), label.span().start);
            }
            StatementKind::Declaration(declaration) => {
                let variables = declaration.variables().filter(|&it| !is_plain_register(it));
                variables.for_each(|variable| self.variable(statement, variable));
            }
            StatementKind::Variable(parameter) => {
                self.code.value(parameter.role());
                self.wrapped(parameter.span(), statement);
            }
            StatementKind::BranchTargets(list) => self.branch_targets(list),
            _ => self.wrapped(statement.span(), statement),
        }
    }

    #[inline]
    fn instruction(&mut self, instruction: Instruction<'m>) {
        let (span, statement) = (instruction.span(), instruction.statement());
        if let Some(guard) = instruction.guard() {
            self.code.punctuation(if guard.negated { b'!' } else { b'@' });
            self.name(guard.predicate, statement);
        }
        self.code.word(instruction.mnemonic());
        self.tokens(Span { start: instruction.mnemonic_span().end, ..span }, statement);
        self.end_line(span);
    }

    fn variable(&mut self, declaration: Statement<'m>, variable: Variable<'m>) {
        let first = declaration.descendants().next().unwrap_or(declaration);
        let specifiers = Span { end: first.span().start, ..declaration.span() };
        self.tokens(specifiers, declaration);
        let at = variable.statement();
        let name = variable.name();
        match self.scope {
            Some(_) if variable.linkage().is_none() => self.code.name(self.key(at, 0)),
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
                let symbol = self.own(|names| names.lookup(&label, at));
                self.symbol(&label, symbol);
                if !matches!(symbol, Some(Symbol::Label(_))) {
                    self.code.value(count);
                    break;
                }
            }
        }
        self.end_line(list.span());
    }

    /// How many registers are declared, and under which names, is no part of the code. A line
    /// for each type that is in use shows why the instructions change when a type does.
    fn register_types(&mut self, function: Statement<'m>) {
        let Some(Scope { is_used, .. }) = self.scope.take() else { return };
        let (mut types, mut declaration) = (BTreeMap::new(), function);
        for (statement, is_used) in function.descendants().zip(&is_used[1..]) {
            match statement.as_variable() {
                Some(register) if *is_used => {
                    _ = types.entry(type_of(register)).or_insert(declaration)
                }
                Some(_) => {}
                None => declaration = statement,
            }
        }
        for (ty, declaration) in types {
            self.code.word(".reg");
            self.code.value(ty);
            self.end_line(declaration.span());
        }
    }

    fn wrapped(&mut self, span: Span, at: Statement<'m>) {
        self.wrapped_as(span, span, at);
    }

    /// Adds the tokens of `span` as lines of a few values each, which together show `shown`.
    fn wrapped_as(&mut self, mut shown: Span, mut span: Span, at: Statement<'m>) {
        let lexemes = Lexemes::new(&self.text[..span.end as usize], span.start as usize);
        let commas = lexemes.filter(|&(_, token)| &self.text[token] == ",");
        let breaks: Vec<_> = commas.skip(VALUES_PER_LINE - 1).step_by(VALUES_PER_LINE).collect();
        for (_, Span { end, .. }) in breaks {
            self.tokens(Span { end, ..span }, at);
            self.end_line(Span { end, ..shown });
            span.start = end;
            shown.start = Cursor::new(self.text, end as usize).at().min(shown.end as usize) as u32;
        }
        self.tokens(span, at);
        self.end_line(shown);
    }

    #[inline]
    fn tokens(&mut self, span: Span, at: Statement<'m>) {
        let text = &self.text[..span.end as usize];
        let mut lexemes = Lexemes::new(text, span.start as usize);
        while let Some((lexeme, token)) = lexemes.next() {
            match lexeme {
                Lexeme::Name => self.name(Name::new(self.text, token), at),
                Lexeme::Punctuation => match text.as_bytes()[token.start as usize..] {
                    // Compilers differ on whether they write an offset of zero.
                    [b'+', b'0', b']', ..] => _ = lexemes.next(),
                    _ => self.code.punctuation(text.as_bytes()[token.start as usize]),
                },
                Lexeme::Number => self.number(&text[token]),
                Lexeme::Comment => {}
                _ => self.code.word(&text[token]),
            }
        }
    }

    #[inline]
    fn number(&mut self, text: &str) {
        match Constant::from_literal(text) {
            Ok(Constant::Signed(value)) => self.code.value((b's', value)),
            Ok(Constant::Unsigned(value)) => self.code.value((b'u', value)),
            Ok(Constant::F32(value)) => self.code.value((b'f', value.to_bits())),
            // Versions are written like decimal fractions, and 8.10 is not 8.1.
            Ok(Constant::F64(value)) if !text.contains('.') => {
                self.code.value((b'd', value.to_bits()));
            }
            _ => self.code.word(text),
        }
    }

    #[inline]
    fn name(&mut self, name: Name<'m>, at: Statement<'m>) {
        self.symbol(name.as_str(), self.own(|names| names.resolve(name, at)));
    }

    #[inline]
    fn symbol(&mut self, name: &str, own: Option<Symbol<'m>>) {
        match own {
            Some(Symbol::Variable { variable, number }) if is_plain_register(variable) => {
                self.code.value(type_of(variable));
                self.code.name(self.key(variable.statement(), number));
                if let Some(Scope { is_used, first_record, .. }) = &mut self.scope {
                    is_used[(variable.statement().index - *first_record) as usize] = true;
                }
            }
            Some(Symbol::Variable { variable, number }) if variable.linkage().is_none() => {
                self.code.value(number);
                self.code.name(self.key(variable.statement(), 0));
            }
            None | Some(Symbol::Variable { .. } | Symbol::Function(_)) => {
                self.aliases.add(name, self.code);
            }
            Some(symbol) => self.code.name(self.key(symbol.declaration(), 0)),
        }
    }

    /// What `resolve` finds, if the function itself declares it.
    #[inline]
    fn own(&self, resolve: impl Fn(&Names<'m>) -> Option<Symbol<'m>>) -> Option<Symbol<'m>> {
        let Scope { first_record, names, is_used } = self.scope.as_ref()?;
        let is_own = |symbol: &Symbol| {
            (symbol.declaration().index.wrapping_sub(*first_record) as usize) < is_used.len()
        };
        resolve(names).filter(is_own)
    }

    #[inline]
    fn key(&self, declaration: Statement<'m>, number: u32) -> u64 {
        let first_record = self.scope.as_ref().map_or(0, |scope| scope.first_record);
        u64::from(declaration.index - first_record) << 32 | u64::from(number)
    }

    #[inline]
    fn end_line(&mut self, span: Span) {
        self.code.end_line(&self.text[span], span.start);
    }
}

/// Whether its type is all that its declaration says.
#[inline]
fn is_plain_register(variable: Variable<'_>) -> bool {
    variable.space() == StateSpace::Reg
        && variable.role() == Role::Plain
        && !variable.is_array()
        && variable.linkage().is_none()
}

#[inline]
fn type_of(register: Variable<'_>) -> (u8, u8) {
    (register.ty() as u8, register.vector().map_or(1, |size| size.lanes() as u8))
}
