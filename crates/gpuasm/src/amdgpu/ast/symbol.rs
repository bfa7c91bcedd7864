use std::fmt;

use super::Statement;
use crate::amdgpu::Module;
use crate::amdgpu::names::{Definition, Formula, SymbolId, Term};

/// A label or another name. Two are equal if they are the same symbol, which a name that a
/// listing uses in two shaders is not.
#[derive(Clone, Copy)]
pub struct Symbol<'m> {
    module: &'m Module,
    pub(in crate::amdgpu) id: SymbolId,
}

impl<'m> Symbol<'m> {
    pub(in crate::amdgpu) fn new(module: &'m Module, id: SymbolId) -> Self {
        Self { module, id }
    }

    /// The name.
    pub fn name(self) -> &'m str {
        self.module.storage.symbols.name(self.id)
    }

    /// A number for it, dense from 0 within the module.
    pub fn index(self) -> usize {
        self.id.0 as usize
    }

    /// The label that defines it.
    pub fn label(self) -> Option<Statement<'m>> {
        match *self.definition() {
            Definition::Label(index) => Some(Statement::new(self.module, index)),
            _ => None,
        }
    }

    /// The constant that it is last set to.
    pub fn value(self) -> Option<i64> {
        self.module.storage.symbols.constant(self.id)
    }

    /// Whether the module gives it a label or a value.
    pub fn is_defined(self) -> bool {
        *self.definition() != Definition::Undefined
    }

    /// Whether `.globl` or `.weak` shows it to other modules.
    pub fn is_global(self) -> bool {
        self.module.storage.symbols[self.id].is_global
    }

    /// Whether a branch or a direct call names it.
    pub fn is_branch_target(self) -> bool {
        self.module.storage.symbols[self.id].is_branch_target
    }

    fn definition(self) -> &'m Definition {
        &self.module.storage.symbols[self.id].definition
    }
}

impl PartialEq for Symbol<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.module, other.module) && self.id == other.id
    }
}

impl Eq for Symbol<'_> {}

impl fmt::Display for Symbol<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for Symbol<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Symbol").field(&self.name()).finish()
    }
}

/// An expression over labels, relocations or symbols that are set later.
#[derive(Clone, Copy)]
pub struct Expression<'m> {
    module: &'m Module,
    formula: &'m Formula,
}

impl<'m> Expression<'m> {
    pub(super) fn new(module: &'m Module, index: u32) -> Self {
        Self { module, formula: &module.storage.formulas[index as usize] }
    }

    /// Its value once the whole module is read, unless it depends on addresses.
    pub fn value(self) -> Option<i64> {
        self.module.storage.symbols.evaluate(self.formula)
    }

    pub(in crate::amdgpu) fn terms(self) -> &'m [Term] {
        self.module.storage.symbols.terms_of(self.formula)
    }

    /// The symbols that had no value where it stands, from left to right.
    pub fn symbols(self) -> impl Iterator<Item = Symbol<'m>> {
        let ids = self.module.storage.symbols.symbols_in(self.formula);
        ids.map(move |id| Symbol::new(self.module, id))
    }
}

impl fmt::Debug for Expression<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Expression").field(&self.symbols().collect::<Vec<_>>()).finish()
    }
}
