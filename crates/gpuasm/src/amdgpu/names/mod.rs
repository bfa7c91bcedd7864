//! The symbol table, and expressions that wait for symbols defined later.

pub(super) mod operators;

use std::ops::Range;

use self::operators::Operator;
use crate::text::Interner;

/// The longest chain of symbols, each defined by a later one, that is followed.
const MAX_FORWARD_CHAIN: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct SymbolId(pub(crate) u32);

/// One step of an expression in postfix order.
#[derive(Clone, Copy)]
pub(crate) enum Term {
    Constant(i64),
    Symbol(SymbolId),
    /// Applies an operator to this many values.
    Apply(Operator, u32),
    /// Makes the value before it one that only the linker knows, as `@rel32@lo` does.
    Relocate,
}

/// A range of terms.
pub(crate) type Formula = Range<u32>;

#[derive(Clone, Default, PartialEq)]
pub(crate) enum Definition {
    #[default]
    Undefined,
    Constant(i64),
    Deferred(Formula),
    /// The index of the label's statement.
    Label(u32),
}

/// What `.type` says of a symbol.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SymbolType {
    Function,
    Object,
}

#[derive(Clone, Default)]
pub(crate) struct SymbolRecord {
    name: u32,
    pub(crate) definition: Definition,
    pub(crate) ty: Option<SymbolType>,
    pub(crate) is_global: bool,
    pub(crate) is_branch_target: bool,
    /// The statement that gives its `.size`.
    pub(crate) sized_at: Option<u32>,
    /// The count of definitions when it last had no value, so that a failure is not repeated.
    failed_at: u32,
}

#[derive(Clone, Default)]
pub(crate) struct Symbols {
    names: Interner,
    /// The symbol that each name stands for now. Listings and `1:` give a name to several.
    bindings: Vec<SymbolId>,
    records: Vec<SymbolRecord>,
    /// Symbols before this one belong to an earlier shader or section of a listing.
    scope_start: u32,
    definitions: u32,
    pub(crate) terms: Vec<Term>,
}

impl Symbols {
    /// The symbol of this name, which is made if there is none.
    pub(crate) fn named(&mut self, name: &str) -> SymbolId {
        let name = self.names.intern(name);
        self.bound_to(name).unwrap_or_else(|| self.add(name))
    }

    pub(crate) fn find(&self, name: &str) -> Option<SymbolId> {
        self.bound_to(self.names.find(name)?)
    }

    fn bound_to(&self, name: u32) -> Option<SymbolId> {
        let id = *self.bindings.get(name as usize)?;
        (id.0 >= self.scope_start).then_some(id)
    }

    /// A new symbol, which takes over the name.
    pub(crate) fn fresh(&mut self, name: &str) -> SymbolId {
        let name = self.names.intern(name);
        self.add(name)
    }

    fn add(&mut self, name: u32) -> SymbolId {
        let id = SymbolId(self.records.len() as u32);
        self.bind(name, id);
        self.records.push(SymbolRecord { name, ..SymbolRecord::default() });
        id
    }

    fn bind(&mut self, name: u32, id: SymbolId) {
        match self.bindings.get_mut(name as usize) {
            Some(bound) => *bound = id,
            None => self.bindings.push(id),
        }
    }

    /// The symbol for a label such as `1:`, which earlier `1f` and later `1b` refer to.
    pub(crate) fn numbered_label(&mut self, number: &str) -> SymbolId {
        let forward = format!("{number}f");
        let id = self.named(&forward);
        self.fresh(&forward);
        for name in [&format!("{number}b"), number] {
            self[id].name = self.names.intern(name);
            self.bind(self[id].name, id);
        }
        id
    }

    pub(crate) fn begin_scope(&mut self) {
        self.scope_start = self.records.len() as u32;
    }

    pub(crate) fn name(&self, id: SymbolId) -> &str {
        self.names.get(self[id].name)
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = SymbolId> + use<> {
        (0..self.records.len() as u32).map(SymbolId)
    }

    pub(crate) fn is_defined(&self, name: &str) -> bool {
        self.find(name).is_some_and(|id| self[id].definition != Definition::Undefined)
    }

    pub(crate) fn define(&mut self, id: SymbolId, definition: Definition) {
        self.definitions += 1;
        self[id].definition = definition;
    }

    pub(crate) fn set(&mut self, name: &str, value: i64) {
        let id = self.named(name);
        self.define(id, Definition::Constant(value));
    }

    pub(crate) fn constant(&self, id: SymbolId) -> Option<i64> {
        match self[id].definition {
            Definition::Constant(value) => Some(value),
            _ => None,
        }
    }

    pub(crate) fn terms_of(&self, formula: &Formula) -> &[Term] {
        &self.terms[formula.start as usize..formula.end as usize]
    }

    pub(crate) fn symbols_in(&self, formula: &Formula) -> impl Iterator<Item = SymbolId> + use<'_> {
        self.terms_of(formula).iter().filter_map(|term| match *term {
            Term::Symbol(id) => Some(id),
            _ => None,
        })
    }

    /// The symbol that keeps a formula from having a value, through those that wait for others.
    pub(crate) fn root_cause(&self, formula: &Formula) -> Option<SymbolId> {
        let first_unknown =
            |formula| self.symbols_in(formula).find(|&id| self.constant(id).is_none());
        let waits_for = |&id: &SymbolId| match &self[id].definition {
            Definition::Deferred(formula) => first_unknown(formula),
            _ => None,
        };
        std::iter::successors(first_unknown(formula), waits_for).take(MAX_FORWARD_CHAIN).last()
    }

    /// The value of a formula from the symbols that are constant by now.
    pub(crate) fn evaluate(&self, formula: &Formula) -> Option<i64> {
        let mut stack = Vec::new();
        for term in self.terms_of(formula) {
            let value = match *term {
                Term::Constant(value) => value,
                Term::Symbol(id) => self.constant(id)?,
                Term::Relocate => return None,
                Term::Apply(operator, count) => {
                    let first = stack.len() - count as usize;
                    let value = operator.apply(&stack[first..])?;
                    stack.truncate(first);
                    value
                }
            };
            stack.push(value);
        }
        stack.pop()
    }

    /// The value of a symbol, if all that its definition waited for is defined by now.
    #[inline]
    pub(crate) fn resolve(&mut self, id: SymbolId) -> Option<i64> {
        self.constant(id).or_else(|| self.resolve_within(id, MAX_FORWARD_CHAIN))
    }

    fn resolve_within(&mut self, id: SymbolId, depth: usize) -> Option<i64> {
        let Definition::Deferred(formula) = self[id].definition.clone() else {
            return self.constant(id);
        };
        // The mark also ends a cycle.
        let now = self.definitions;
        if std::mem::replace(&mut self[id].failed_at, now) == now {
            return None;
        }
        for index in formula.clone() {
            if let Term::Symbol(other) = self.terms[index as usize] {
                self.resolve_within(other, depth.checked_sub(1)?)?;
            }
        }
        let value = self.evaluate(&formula)?;
        self[id].definition = Definition::Constant(value);
        Some(value)
    }
}

impl std::ops::Index<SymbolId> for Symbols {
    type Output = SymbolRecord;

    fn index(&self, id: SymbolId) -> &SymbolRecord {
        &self.records[id.0 as usize]
    }
}

impl std::ops::IndexMut<SymbolId> for Symbols {
    fn index_mut(&mut self, id: SymbolId) -> &mut SymbolRecord {
        &mut self.records[id.0 as usize]
    }
}
