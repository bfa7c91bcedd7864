//! Matches a [`Pattern`] against each distinct mnemonic, once.

use super::ast::opcode_of;
use super::{Instruction, Module, isa};
use crate::find::{Hit, Pattern, Term};

impl Module {
    /// The instructions that `pattern` matches, in source order.
    pub fn find(&self, pattern: &Pattern) -> Vec<Hit<'_>> {
        let is_wanted = |mnemonic| pattern.terms().iter().any(|term| matches(term, mnemonic));
        let is_wanted: Vec<_> = self.mnemonics().map(is_wanted).collect();
        let mut hits = Vec::new();
        for function in self.functions() {
            let name = function.name().as_str();
            let found = function.instructions().filter(|it| is_wanted[it.mnemonic_id().index()]);
            hits.extend(found.map(|instruction| hit(name, instruction)));
        }
        hits
    }
}

/// Names a word of `pattern` that PTX does not have.
pub(crate) fn hint(pattern: &Pattern) -> Option<String> {
    let names = || isa::opcodes().iter().map(|opcode| opcode.name());
    let slots = isa::opcodes().iter().flat_map(|it| it.forms()).flat_map(|form| form.slots());
    let in_names = names().flat_map(|name| name.split('.').skip(1));
    let mut modifiers: Vec<_> = slots.flat_map(|slot| slot.words()).chain(in_names).collect();
    modifiers.sort_unstable();
    modifiers.dedup();
    pattern.hint(&names().map(opcode_of).collect::<Vec<_>>(), &modifiers)
}

fn matches(term: &Term, mnemonic: &str) -> bool {
    let modifiers = || mnemonic.split('.').skip(1).map(str::trim_end).collect::<Vec<_>>();
    // The whole mnemonic is a name too, for a glob such as `*local*`.
    term.matches_opcode(&[opcode_of(mnemonic), mnemonic]) && term.matches_modifiers(&modifiers())
}

fn hit<'m>(function: &'m str, instruction: Instruction<'m>) -> Hit<'m> {
    Hit {
        function,
        index: instruction.statement().index(),
        span: instruction.span(),
        mnemonic: instruction.mnemonic(),
        text: instruction.text(),
    }
}
