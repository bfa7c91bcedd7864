//! What each directive is for, and what it needs.

use super::Gate;
use super::clause::{Clause, gates};
use super::generated::forms::DIRECTIVES;
use super::pool::List;

/// Every directive, in the order of their names.
pub fn directives() -> &'static [DirectiveInfo] {
    DIRECTIVES
}

/// A directive, such as `.maxntid`.
pub struct DirectiveInfo {
    name: &'static str,
    arguments: &'static str,
    summary: &'static str,
    clauses: List<Clause>,
}

impl DirectiveInfo {
    /// The directive with this name, which has its dot.
    pub fn named(name: &str) -> Option<&'static Self> {
        DIRECTIVES.iter().find(|directive| directive.name == name)
    }

    /// The name, with its dot.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// A sketch of what follows the name.
    pub fn arguments(&self) -> &'static str {
        self.arguments
    }

    /// The name and a sketch of what follows it.
    pub fn syntax(&self) -> String {
        format!("{} {}", self.name, self.arguments).trim_end().to_owned()
    }

    /// What it does, in one line.
    pub fn summary(&self) -> &'static str {
        self.summary
    }

    /// The gates, which must all allow a module's version and target.
    pub fn gates(&self) -> impl Iterator<Item = &'static Gate> + use<> {
        gates(self.clauses)
    }
}

pub(super) const fn directive(
    name: &'static str,
    arguments: &'static str,
    summary: &'static str,
    clauses: List<Clause>,
) -> DirectiveInfo {
    DirectiveInfo { name, arguments, summary, clauses }
}
