//! The special registers, such as `%tid` and `%clock`.

use super::Gate;
use super::clause::{Clause, gates};
use super::generated::forms::SPECIAL_REGISTERS;
use super::pool::List;
use crate::ptx::ScalarType;

/// Every special register, in the order of their names.
pub fn special_registers() -> &'static [SpecialRegister] {
    SPECIAL_REGISTERS
}

/// A read-only register that every module has.
pub struct SpecialRegister {
    name: &'static str,
    ty: ScalarType,
    is_vector: bool,
    narrows: bool,
    summary: &'static str,
    clauses: List<Clause>,
}

impl SpecialRegister {
    /// The register with this name, which has its `%` and no component.
    pub fn named(name: &str) -> Option<&'static Self> {
        let found = SPECIAL_REGISTERS.binary_search_by(|it| super::order(it.name, name));
        found.ok().map(|index| &SPECIAL_REGISTERS[index])
    }

    /// The name, with its `%`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The type of the register, or of each component if it is a vector.
    pub fn ty(&self) -> ScalarType {
        self.ty
    }

    /// Whether it has the components `.x`, `.y`, `.z` and `.w`.
    pub fn is_vector(&self) -> bool {
        self.is_vector
    }

    /// How it would be declared, such as `.sreg .v4 .u32 %tid`.
    pub fn syntax(&self) -> String {
        let vector = if self.is_vector { ".v4 " } else { "" };
        format!(".sreg {vector}{} {}", self.ty, self.name)
    }

    /// Whether it may be read at a smaller width, as it had in old versions.
    pub(crate) fn narrows(&self) -> bool {
        self.narrows
    }

    /// What it holds, in one line.
    pub fn summary(&self) -> &'static str {
        self.summary
    }

    /// The gates, which must all allow a module's version and target.
    pub fn gates(&self) -> impl Iterator<Item = &'static Gate> + use<> {
        gates(self.clauses)
    }
}

impl std::fmt::Debug for SpecialRegister {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name)
    }
}

pub(super) const fn register(
    name: &'static str,
    ty: ScalarType,
    is_vector: bool,
    narrows: bool,
    summary: &'static str,
    clauses: List<Clause>,
) -> SpecialRegister {
    SpecialRegister { name, ty, is_vector, narrows, summary, clauses }
}
