use std::hash::{Hash, Hasher};

use super::storage::{FunctionRecord, Role, Tag};
use super::{
    Attribute, Block, FunctionDirective, Instruction, List, Name, Statement, StatementKind,
    Statements, Variable, statement_view,
};
use crate::ptx::Linkage;
use crate::summary::FunctionKind;
use crate::text::Span;

/// A kernel (`.entry`) or a function (`.func`), defined or only declared.
#[derive(Clone, Copy)]
pub struct Function<'m> {
    pub(crate) statement: Statement<'m>,
    pub(crate) record: &'m FunctionRecord,
}

impl<'m> Function<'m> {
    /// The symbol. It is empty if a syntax error hides it.
    pub fn name(self) -> Name<'m> {
        Name::new(self.statement.module.code(), self.record.name)
    }

    /// Whether it is a kernel or a function.
    pub fn kind(self) -> FunctionKind {
        self.record.kind
    }

    /// Whether the host can launch it.
    pub fn is_kernel(self) -> bool {
        self.kind() == FunctionKind::Kernel
    }

    /// How other modules see it.
    pub fn linkage(self) -> Option<Linkage> {
        self.record.linkage
    }

    /// The entries of its `.attribute`.
    pub fn attributes(self) -> List<'m, Attribute> {
        Attribute::list_at(self.statement.module.code(), self.record.attributes)
    }

    /// Its results, parameters and directives.
    pub fn signature(self) -> Signature<'m> {
        Signature { owner: self.statement, end: self.record.body }
    }

    /// Its input parameters.
    pub fn parameters(self) -> impl Iterator<Item = Variable<'m>> + Clone {
        self.signature().parameters()
    }

    /// The body, unless it is only declared.
    pub fn body(self) -> Option<Block<'m>> {
        let statement = Statement { index: self.record.body, ..self.statement };
        (self.record.body < self.record.end).then_some(Block { statement })
    }

    /// The statements directly inside its body.
    pub fn statements(self) -> Statements<'m> {
        Statements::new(self.statement.module, self.record.body + 1..self.record.end)
    }

    /// Its instructions in source order, those of nested blocks included.
    #[inline]
    pub fn instructions(self) -> impl DoubleEndedIterator<Item = Instruction<'m>> + Clone {
        let (module, inside) = (self.statement.module, self.statement.inside());
        let records = &module.storage.records[inside.start as usize..inside.end as usize];
        (records.iter().zip(inside))
            .filter(|(record, _)| matches!(record.tag, Tag::Instruction { .. }))
            .map(move |(_, index)| Instruction { statement: Statement { module, index } })
    }

    /// The variables that its body declares, those of nested blocks included.
    pub fn variables(self) -> impl Iterator<Item = Variable<'m>> + Clone {
        let all = &self.statement.module.storage.variables;
        let from_own = all.get(self.record.variables as usize..).unwrap_or_default();
        (from_own.iter().take_while(move |&&index| index < self.record.end))
            .map(move |&index| Variable { statement: Statement { index, ..self.statement } })
    }
}

impl PartialEq for Function<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.statement == other.statement
    }
}

impl Eq for Function<'_> {}

impl Hash for Function<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.statement.hash(state);
    }
}

impl std::fmt::Debug for Function<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Function").field(&self.name()).finish()
    }
}

/// A named signature for indirect calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CallPrototype<'m> {
    pub(super) statement: Statement<'m>,
}

impl<'m> CallPrototype<'m> {
    /// The name that calls refer to it by.
    pub fn name(self) -> Name<'m> {
        self.statement.leading_name()
    }

    /// Its results, parameters and directives.
    pub fn signature(self) -> Signature<'m> {
        Signature { owner: self.statement, end: self.statement.inside().end }
    }
}

statement_view!(Function CallPrototype);

/// What a function or a prototype takes and gives.
#[derive(Clone, Copy, Debug)]
pub struct Signature<'m> {
    owner: Statement<'m>,
    end: u32,
}

impl<'m> Signature<'m> {
    /// The input parameters.
    pub fn parameters(self) -> impl Iterator<Item = Variable<'m>> + Clone {
        self.variables().filter(|variable| variable.role() != Role::Result)
    }

    /// The results.
    pub fn results(self) -> impl Iterator<Item = Variable<'m>> + Clone {
        self.variables().take_while(|variable| variable.role() == Role::Result)
    }

    /// The directives after the parameters, each with its place.
    pub fn directives(self) -> impl Iterator<Item = (FunctionDirective<'m>, Span)> + Clone {
        // They come last, so they are found without a pass over the parameters.
        let module = self.owner.module;
        let is_variable = |&index: &u32| Statement { module, index }.as_variable().is_some();
        let last = (self.owner.index + 1..self.end).rfind(is_variable).unwrap_or(self.owner.index);
        Statements::new(module, last + 1..self.end).filter_map(|statement| match statement.kind() {
            StatementKind::FunctionDirective(directive) => Some((directive, statement.span())),
            _ => None,
        })
    }

    /// Whether it has no syntax error, which may hide a parameter.
    pub(crate) fn is_intact(self) -> bool {
        let gaps = &self.owner.module.storage.gaps;
        let next = gaps.get(gaps.partition_point(|&gap| gap < self.owner.index));
        next.is_none_or(|&gap| gap >= self.end)
    }

    /// The results, then the parameters.
    pub(crate) fn variables(self) -> impl Iterator<Item = Variable<'m>> + Clone {
        self.statements().filter_map(Statement::as_variable)
    }

    fn statements(self) -> Statements<'m> {
        Statements::new(self.owner.module, self.owner.index + 1..self.end)
    }
}
