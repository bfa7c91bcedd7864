//! Finds what ptxas's front end finds.

mod instruction;

use super::isa::{Gate, SpecialRegister, special_registers};
use super::{Module, Name, Names, Statement, Target, Version};
use crate::text::{Diagnostic, Span, closest, codes, quoted};

impl Module {
    /// Its syntax errors and the errors in its instructions.
    pub fn check(&self) -> Vec<Diagnostic> {
        let mut diagnostics = self.diagnostics().to_vec();
        let Some((version, target)) = self.version().zip(self.target()) else { return diagnostics };
        for function in self.functions() {
            let names = function.names();
            let mut cx = Context { names: &names, version, target, diagnostics: &mut diagnostics };
            function.instructions().for_each(|each| instruction::check(&mut cx, each));
        }
        diagnostics
    }
}

/// What the checks of one function share.
struct Context<'m> {
    names: &'m Names<'m>,
    version: Version,
    target: Target,
    diagnostics: &'m mut Vec<Diagnostic>,
}

impl<'m> Context<'m> {
    fn names(&self) -> &Names<'m> {
        self.names
    }

    fn target(&self) -> Target {
        self.target
    }

    fn report(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }

    #[inline]
    fn meets(&mut self, gate: &'static Gate, _span: Span) -> bool {
        gate.allows(self.version, self.target)
    }

    fn report_unmet(&mut self, gate: &Gate, span: Span, subject: &str) {
        self.report(gate.diagnose(subject, span, self.version, self.target));
    }
}

fn undeclared(_names: &Names, name: Name, _at: Statement) -> Diagnostic {
    let suggestion = closest(name.as_str(), special_registers().iter().map(SpecialRegister::name));
    let message = format!("{} is not declared", quoted(name.as_str()));
    Diagnostic::new(codes::UNDECLARED, name.span(), message).with_suggestion(suggestion)
}
