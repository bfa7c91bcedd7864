//! Resolves names through scopes to their declarations.

mod ranges;
mod scopes;

pub(crate) use ranges::Numbered;
use ranges::PlainRanges;
pub(crate) use scopes::{Scopes, split_number};

use super::{
    CallPrototype, Function, Label, Module, Name, ScalarType, Statement, StatementKind, TargetList,
    Variable,
};

/// What a name stands for. Two uses of the same register give equal symbols.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol<'m> {
    /// A register, a variable in memory or a parameter.
    Variable {
        /// Its declaration.
        variable: Variable<'m>,
        /// Which of a range it is: 3 for `%r3` of `%r<8>`. It is 0 outside a range.
        number: u32,
    },
    /// The latest declaration of a kernel or function.
    Function(Function<'m>),
    /// A place to branch to.
    Label(Label<'m>),
    /// A signature for indirect calls.
    CallPrototype(CallPrototype<'m>),
    /// The functions that an indirect call may reach.
    CallTargets(TargetList<'m>),
    /// The labels that an indirect branch may reach.
    BranchTargets(TargetList<'m>),
}

impl<'m> Symbol<'m> {
    #[inline]
    fn new(module: &'m Module, record: u32, number: u32) -> Self {
        let statement = Statement { module, index: record };
        match statement.as_variable() {
            Some(variable) => Self::Variable { variable, number },
            None => match statement.kind() {
                StatementKind::Function(function) => Self::Function(function),
                StatementKind::Label(label) => Self::Label(label),
                StatementKind::CallPrototype(prototype) => Self::CallPrototype(prototype),
                StatementKind::CallTargets(targets) => Self::CallTargets(targets),
                StatementKind::BranchTargets(targets) => Self::BranchTargets(targets),
                _ => unreachable!("only these statements declare a name"),
            },
        }
    }

    /// The statement that declares it.
    pub fn declaration(self) -> Statement<'m> {
        match self {
            Self::Variable { variable, .. } => variable.statement(),
            Self::Function(function) => function.statement(),
            Self::Label(label) => label.statement(),
            Self::CallPrototype(prototype) => prototype.statement(),
            Self::CallTargets(targets) | Self::BranchTargets(targets) => targets.statement(),
        }
    }

    /// The name in its declaration, which for a range is the prefix.
    pub fn declared_name(self) -> Name<'m> {
        match self {
            Self::Function(function) => function.name(),
            _ => self.declaration().leading_name(),
        }
    }

    /// What kind of thing it is, in words for a message.
    pub(crate) fn describe(self) -> String {
        match self {
            Self::Variable { variable, .. } => match variable.space() {
                super::StateSpace::Reg => format!("a `{}` register", variable.type_name()),
                space => format!("a `{space}` variable"),
            },
            Self::Function(function) => format!("a {}", function.kind()),
            Self::Label(_) => "a label".to_owned(),
            Self::CallPrototype(_) => "a call prototype".to_owned(),
            Self::CallTargets(_) => "a list of call targets".to_owned(),
            Self::BranchTargets(_) => "a list of branch targets".to_owned(),
        }
    }
}

/// The names that the statements of one function can see. [`Function::names`] makes it.
///
/// ```
/// use gpuasm::ptx::{Module, ScalarType, Symbol};
///
/// let module = Module::parse(".func f() { .reg .b32 %r<4>; { .reg .f64 %r1; mov.f64 %r1, 0.0; } }");
/// let function = module.functions().next().unwrap();
/// let mov = function.instructions().next().unwrap();
/// let Some(Symbol::Variable { variable, .. }) = function.names().lookup("%r1", mov.statement()) else {
///     panic!("%r1 is declared");
/// };
/// assert_eq!(variable.ty(), ScalarType::F64);
/// ```
#[derive(Clone)]
pub struct Names<'m> {
    module: &'m Module,
    scopes: Scopes,
    ranges: PlainRanges,
}

impl<'m> Function<'m> {
    /// Builds the table of its names, in time linear in its length.
    pub fn names(self) -> Names<'m> {
        let mut names = Names::outside_functions(self.statement.module);
        names.enter(self);
        names
    }
}

impl Module {
    /// What `name` means in the statement `at`, going by the declarations outside any function.
    pub fn resolve(&self, name: &str, at: Statement<'_>) -> Option<Symbol<'_>> {
        let (binding, number) = self.globals().find(name, at.index)?;
        Some(Symbol::new(self, binding.record, number))
    }

    /// The kernel or function with this symbol: its definition, or else its last declaration.
    pub fn function(&self, name: &str) -> Option<Function<'_>> {
        let declared = self.declarations_of(name).rev();
        // Nothing may follow a definition, so in a valid module it is the last.
        declared
            .take(2)
            .reduce(|last, earlier| if earlier.body().is_some() { earlier } else { last })
    }

    /// The definition and each declaration of a kernel or function, in source order.
    pub(crate) fn declarations_of(
        &self,
        name: &str,
    ) -> impl DoubleEndedIterator<Item = Function<'_>> {
        self.globals().all(name, false).iter().filter_map(|binding| {
            match Symbol::new(self, binding.record, 0) {
                Symbol::Function(function) => Some(function),
                _ => None,
            }
        })
    }

    pub(crate) fn globals(&self) -> &Scopes {
        self.globals.get_or_init(|| Scopes::of_module(self))
    }

    /// The pairs of statements outside any function that declare the same name.
    pub(crate) fn redeclarations(&self) -> impl Iterator<Item = (Symbol<'_>, Symbol<'_>)> {
        redeclarations(self, self.globals())
    }
}

impl<'m> Names<'m> {
    pub(crate) fn outside_functions(module: &'m Module) -> Self {
        Self { module, scopes: Scopes::default(), ranges: PlainRanges::default() }
    }

    /// Turns into the table of `function`.
    pub(crate) fn enter(&mut self, function: Function<'m>) {
        self.module = function.statement.module;
        self.scopes.enter(function.statement, function.record.body);
        self.ranges.reset(self.module, &self.scopes);
    }

    /// What `name` means in the statement `at`. Special registers are not declared, and give `None`.
    #[inline(always)]
    pub fn resolve(&self, name: Name<'_>, at: Statement<'_>) -> Option<Symbol<'m>> {
        match self.resolve_quickly(name, at) {
            Some((variable, number)) => Some(Symbol::Variable { variable, number }),
            None => self.lookup(name.as_str(), at),
        }
    }

    /// The part of [`resolve`](Self::resolve) that finds most of the function's registers. Unlike a
    /// symbol, its result need not pass through memory.
    #[inline(always)]
    pub(crate) fn resolve_quickly(
        &self,
        name: Name<'_>,
        at: Statement<'_>,
    ) -> Option<(Variable<'m>, u32)> {
        let numbered = Numbered::of(name.source().as_bytes(), name.span())?;
        self.plain_register(name, numbered, at).map(|(variable, number, _)| (variable, number))
    }

    /// The scalar register that `name` means, with its number and type, if that is quick to tell.
    #[inline(always)]
    pub(crate) fn plain_register(
        &self,
        name: Name<'_>,
        numbered: Numbered,
        at: Statement<'_>,
    ) -> Option<(Variable<'m>, u32, ScalarType)> {
        let number = numbered.number(name.source().as_bytes(), name.span().end)?;
        let (range, number) = match self.ranges.find(numbered, number, at.index) {
            Some(range) => (range, number),
            None => (self.ranges.find_single(name.source().as_bytes(), name.span(), at.index)?, 0),
        };
        let statement = Statement { module: self.module, index: range.record };
        Some((Variable { statement }, number, range.ty))
    }

    /// As [`resolve`](Self::resolve), for a name that need not be in the source.
    #[inline(never)]
    pub fn lookup(&self, name: &str, at: Statement<'_>) -> Option<Symbol<'m>> {
        self.search(name, at.index).map(|(record, number)| Symbol::new(self.module, record, number))
    }

    fn search(&self, name: &str, at: u32) -> Option<(u32, u32)> {
        let found = self.scopes.find(name, at).or_else(|| self.module.globals().find(name, at));
        found.map(|(binding, number)| (binding.record, number))
    }

    /// Everything that the statement `at` can see, a range as its first member.
    pub fn visible(&self, at: Statement<'_>) -> impl Iterator<Item = Symbol<'m>> {
        let bindings = self.scopes.iter().chain(self.module.globals().iter());
        bindings
            .filter(move |(.., binding)| (binding.from..binding.end).contains(&at.index))
            .map(|(.., binding)| Symbol::new(self.module, binding.record, 0))
    }

    /// A declaration that `name` may have been meant to reach: one out of its scope, or a range
    /// with its prefix.
    pub(crate) fn out_of_reach(&self, name: &str) -> Option<Symbol<'m>> {
        let prefix = split_number(name).map(|(prefix, _)| prefix);
        [&self.scopes, self.module.globals()].into_iter().find_map(|scopes| {
            let binding =
                scopes.all(name, false).first().or_else(|| scopes.all(prefix?, true).first())?;
            Some(Symbol::new(self.module, binding.record, 0))
        })
    }

    /// The pairs of statements that declare the same name in the same block.
    pub(crate) fn redeclarations(
        &self,
    ) -> impl Iterator<Item = (Symbol<'m>, Symbol<'m>)> + use<'m> {
        redeclarations(self.module, &self.scopes)
    }
}

fn redeclarations<'m>(
    module: &'m Module,
    scopes: &Scopes,
) -> impl Iterator<Item = (Symbol<'m>, Symbol<'m>)> + use<'m> {
    let symbol = move |record| Symbol::new(module, record, 0);
    scopes.duplicates().into_iter().map(move |(first, second)| (symbol(first), symbol(second)))
}
