use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Range;

use super::storage::{Record, Tag};
use super::{
    CallPrototype, Constant, Declaration, Directive, Function, FunctionDirective, Instruction,
    List, Name, Variable, reread, statement_view,
};
use crate::ptx::Module;
use crate::ptx::lexer::{Cursor, DWARF, Parsed, leading_name_end};
use crate::text::Span;

/// Anything that stands in a module, a signature or a block. It displays as its source text.
#[derive(Clone, Copy)]
pub struct Statement<'m> {
    pub(crate) module: &'m Module,
    pub(crate) index: u32,
}

/// What a [`Statement`] is.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum StatementKind<'m> {
    /// An instruction.
    Instruction(Instruction<'m>),
    /// A place to branch to.
    Label(Label<'m>),
    /// Statements in braces, with a scope of their own.
    Block(Block<'m>),
    /// A declaration of one or more variables.
    Declaration(Declaration<'m>),
    /// A parameter, or one variable of a declaration.
    Variable(Variable<'m>),
    /// A kernel or function, with or without a body.
    Function(Function<'m>),
    /// A directive between a function's parameters and its body.
    FunctionDirective(FunctionDirective<'m>),
    /// `name: .callprototype …`
    CallPrototype(CallPrototype<'m>),
    /// `name: .calltargets …`
    CallTargets(TargetList<'m>),
    /// `name: .branchtargets …`
    BranchTargets(TargetList<'m>),
    /// Any other directive.
    Directive(Directive<'m>),
    /// The lines that `cuobjdump` prints around a module.
    Banner,
    /// Text that has a syntax error.
    Error,
}

impl<'m> Statement<'m> {
    /// What it is, for matching.
    #[inline]
    pub fn kind(self) -> StatementKind<'m> {
        let statement = self;
        match self.record().tag {
            Tag::Instruction { .. } => StatementKind::Instruction(Instruction { statement }),
            Tag::Label => StatementKind::Label(Label { statement }),
            Tag::Block { .. } => StatementKind::Block(Block { statement }),
            Tag::Declaration { .. } => StatementKind::Declaration(Declaration { statement }),
            Tag::Variable { .. } => StatementKind::Variable(Variable { statement }),
            Tag::Function { id } => StatementKind::Function(self.module.function_at(id as usize)),
            Tag::FunctionDirective => StatementKind::FunctionDirective(reread(
                FunctionDirective::read(&mut self.cursor()),
            )),
            Tag::CallPrototype { .. } => StatementKind::CallPrototype(CallPrototype { statement }),
            Tag::CallTargets => StatementKind::CallTargets(TargetList { statement }),
            Tag::BranchTargets => StatementKind::BranchTargets(TargetList { statement }),
            Tag::Directive => StatementKind::Directive(Directive::decode(self.cursor())),
            Tag::Banner => StatementKind::Banner,
            Tag::Error => StatementKind::Error,
        }
    }

    /// Its place in the source.
    #[inline]
    pub fn span(self) -> Span {
        match self.as_variable() {
            Some(variable) => variable.whole_span(),
            None => self.record().span,
        }
    }

    /// Its source text.
    pub fn text(self) -> &'m str {
        &self.module.code()[self.span()]
    }

    /// The module that it belongs to.
    pub fn module(self) -> &'m Module {
        self.module
    }

    /// Its number in the module, in source order. [`Module::statement`] is the inverse.
    pub fn index(self) -> usize {
        self.index as usize
    }

    /// The statements directly inside it.
    pub fn children(self) -> Statements<'m> {
        Statements::new(self.module, self.inside())
    }

    /// The statements inside it at any depth, in source order.
    #[inline]
    pub fn descendants(
        self,
    ) -> impl DoubleEndedIterator<Item = Statement<'m>> + ExactSizeIterator + Clone {
        self.inside().map(move |index| Self { index, ..self })
    }

    /// It as an instruction, if it is one.
    #[inline]
    pub fn as_instruction(self) -> Option<Instruction<'m>> {
        matches!(self.record().tag, Tag::Instruction { .. })
            .then_some(Instruction { statement: self })
    }

    /// It as a variable, if it is one.
    #[inline]
    pub fn as_variable(self) -> Option<Variable<'m>> {
        matches!(self.record().tag, Tag::Variable { .. }).then_some(Variable { statement: self })
    }

    /// It as a directive, if it is one.
    #[inline]
    pub fn as_directive(self) -> Option<Directive<'m>> {
        (self.record().tag == Tag::Directive).then(|| Directive::decode(self.cursor()))
    }

    /// The word that a directive starts with. Unlike decoding it, this is quick for a section too.
    #[inline]
    pub(crate) fn directive_word(self) -> Option<&'m str> {
        let word = || Some(self.cursor().peek_word()).filter(|word| !word.is_empty());
        (self.record().tag == Tag::Directive).then(|| word().unwrap_or(DWARF))
    }

    /// It as a directive, if it is one that starts with `word`.
    #[inline]
    pub(crate) fn as_directive_named(self, word: &str) -> Option<Directive<'m>> {
        (self.directive_word()? == word).then(|| self.as_directive())?
    }

    #[inline]
    pub(crate) fn inside(self) -> Range<u32> {
        self.index + 1..self.module.storage.end_of(self.index)
    }

    #[inline]
    pub(crate) fn record(self) -> Record {
        self.module.storage.records[self.index as usize]
    }

    #[inline]
    pub(super) fn cursor(self) -> Cursor<'m> {
        Cursor::new(self.module.code(), self.record().span.start as usize)
    }

    /// The name that a label, a variable or a labelled directive starts with.
    #[inline]
    pub(crate) fn leading_name(self) -> Name<'m> {
        let (code, start) = (self.module.code(), self.record().span.start as usize);
        Name::new(code, Span::new(start, leading_name_end(code, start)))
    }
}

impl PartialEq for Statement<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.module, other.module) && self.index == other.index
    }
}

impl Eq for Statement<'_> {}

impl Hash for Statement<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.index.hash(state);
    }
}

impl fmt::Display for Statement<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text())
    }
}

impl fmt::Debug for Statement<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&crate::text::quoted(self.text()))
    }
}

/// Statements side by side, without those inside them.
#[derive(Clone)]
pub struct Statements<'m> {
    module: &'m Module,
    range: Range<u32>,
}

impl<'m> Statements<'m> {
    pub(crate) fn new(module: &'m Module, range: Range<u32>) -> Self {
        Self { module, range }
    }
}

impl<'m> Iterator for Statements<'m> {
    type Item = Statement<'m>;

    #[inline]
    fn next(&mut self) -> Option<Statement<'m>> {
        let index = self.range.next()?;
        self.range.start = self.module.storage.end_of(index);
        Some(Statement { module: self.module, index })
    }
}

/// Statements in braces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Block<'m> {
    pub(super) statement: Statement<'m>,
}

impl<'m> Block<'m> {
    /// The statements directly inside it.
    pub fn statements(self) -> Statements<'m> {
        self.statement.children()
    }
}

/// A name and a colon, which mark a place in the code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Label<'m> {
    statement: Statement<'m>,
}

impl<'m> Label<'m> {
    /// The name, without the colon.
    pub fn name(self) -> Name<'m> {
        self.statement.leading_name()
    }
}

/// A named list of what an indirect call or branch may reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TargetList<'m> {
    statement: Statement<'m>,
}

impl<'m> TargetList<'m> {
    /// The name of the list.
    pub fn name(self) -> Name<'m> {
        self.statement.leading_name()
    }

    /// The functions or labels.
    pub fn targets(self) -> List<'m, TargetName<'m>> {
        reread(List::read(&mut self.at_first(), TargetName::read))
    }

    /// The first target, without a pass over the rest.
    pub(crate) fn first(self) -> TargetName<'m> {
        reread(TargetName::read(&mut self.at_first()))
    }

    fn at_first(self) -> Cursor<'m> {
        let mut cursor = self.statement.cursor();
        cursor.name();
        cursor.eat(b':');
        cursor.word();
        cursor
    }
}

/// An entry of a [`TargetList`].
#[derive(Clone, Copy, Debug)]
pub struct TargetName<'m> {
    /// The function or label, or the prefix of a range of labels.
    pub name: Name<'m>,
    /// The number of labels in `name<count>`, which stands for `name0`, `name1` and so on.
    pub count: Option<u32>,
}

impl<'m> TargetName<'m> {
    pub(crate) fn read(cursor: &mut Cursor<'m>) -> Parsed<Self> {
        Ok(Self { name: Name::read(cursor, "a label or a function")?, count: read_range(cursor)? })
    }
}

impl fmt::Display for TargetName<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)?;
        self.count.map_or(Ok(()), |count| write!(f, "<{count}>"))
    }
}

/// Reads the `<count>` after a name, if there is one.
#[inline(always)]
pub(super) fn read_range(cursor: &mut Cursor) -> Parsed<Option<u32>> {
    if !cursor.eat(b'<') {
        return Ok(None);
    }
    let count = Constant::read_small(cursor, "a count")?;
    cursor.expect(b'>', "`>`")?;
    Ok(Some(count))
}

statement_view!(Block Label TargetList);
