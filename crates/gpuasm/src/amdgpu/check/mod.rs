//! Checks instructions against the instruction set.
//!
//! An [`Attempt`](attempt::Attempt) tries one instruction against one form, and has the rules as
//! its methods. The [`Matcher`](matcher::Matcher) picks among a mnemonic's forms, and [`Matches`]
//! picks among processors and keeps the result. [`Precedents`](precedents::Precedents) spare most
//! instructions all of that.

mod attempt;
mod constants;
mod descriptor;
mod dual;
mod fields;
mod matcher;
mod matches;
mod memory;
mod modifiers;
mod precedents;
mod registers;
mod report;
mod requires;
mod scalar_sources;
mod special_operands;
mod vector_alu;

pub(super) use matches::{Match, Matches};
pub use requires::{Obstacle, Requirements};

use hashbrown::HashSet;

use super::{Function, Instruction, Module, StatementKind, flow};
use crate::text::Diagnostic;
use report::Reporter;

impl Module {
    /// Every fault in the module, in the order of the text: those of reading, and one for each
    /// instruction that the processor does not accept.
    ///
    /// Where no processor is named, an instruction is valid if any processor accepts it, and
    /// [`requires`](Self::requires) says which ones fit.
    ///
    /// ```
    /// use gpuasm::amdgpu::{Module, Options};
    ///
    /// let options = Options::default().target("gfx1100".parse()?);
    /// let faults = Module::parse_with("v_add_co_ci_u32 v0, v1", &options).check();
    /// assert_eq!(faults[0].code.name, "operand-count");
    /// # Ok::<(), gpuasm::amdgpu::UnknownTarget>(())
    /// ```
    pub fn check(&self) -> Vec<Diagnostic> {
        let mut diagnostics = self.diagnostics().to_vec();
        diagnostics.extend(self.metadata().err().cloned());
        diagnostics.extend(self.descriptors().flat_map(fields::check));
        diagnostics.extend(self.instruction_faults());
        // A repetition has the same warning on each of its passes.
        let mut reported = HashSet::new();
        let is_clean = diagnostics.is_empty();
        for function in self.functions() {
            if is_clean || is_intact(function) {
                let waits = flow::missing_waits(function).into_iter();
                diagnostics
                    .extend(waits.filter(|it| reported.insert((it.span(), it.related[0].span))));
            }
            diagnostics.extend(descriptor::check(function));
        }
        diagnostics.sort_by_key(|diagnostic| diagnostic.span().start);
        diagnostics
    }

    fn instruction_faults(&self) -> Vec<Diagnostic> {
        let matches = self.matches();
        if matches.is_faultless {
            return Vec::new();
        }
        // A line of a repetition is explained on the first pass that it fails in.
        let (mut reporter, mut reported) = (Reporter::new(&matches.matcher), HashSet::new());
        let mut is_new = |instruction: Instruction<'_>| {
            let raw = self.storage.statements[instruction.index()].span;
            !self.expansions.is_expanded(raw)
                || reported.insert((
                    self.expansions.as_written(raw).0,
                    instruction.span(),
                    instruction.mnemonic_id(),
                ))
        };
        let explain = |instruction| {
            let found =
                matches.get(instruction).filter(|found| !found.is_valid && is_new(instruction))?;
            Some(reporter.explain(instruction, found.machine))
        };
        matches::whole(self, 0..self.statement_count() as u32).filter_map(explain).collect()
    }
}

/// Whether all of it was understood. What was not may have been a wait or a branch.
fn is_intact(function: Function<'_>) -> bool {
    let matches = function.module().matches();
    function.instructions().all(|it| matches.get(it).is_some_and(|found| found.is_valid))
        && function.statements().all(|it| !matches!(it.kind(), StatementKind::Invalid))
}
