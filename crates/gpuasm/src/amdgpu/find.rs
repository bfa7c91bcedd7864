//! Matches a [`Pattern`]'s opcodes against each distinct mnemonic, and its modifiers against the
//! instructions that are left.

use std::borrow::Cow;

use super::isa::Opcode;
use super::summary::without_encoding;
use super::{Builtin, Instruction, Modifier, ModifierKind, Module, OperandKind};
use crate::find::{Hit, Pattern, Term};

impl Module {
    /// The instructions that `pattern` matches, in order, with macros expanded. Each half of a
    /// dual issue is matched on its own.
    pub fn find(&self, pattern: &Pattern) -> Vec<Hit<'_>> {
        let terms_for = |mnemonic| -> Vec<_> {
            let names = [mnemonic, without_encoding(mnemonic)];
            pattern.terms().iter().filter(|term| term.matches_opcode(&names)).collect()
        };
        let terms: Vec<_> = self.mnemonics().map(terms_for).collect();
        let is_wanted = |instruction: &Instruction| {
            terms[instruction.mnemonic_id().index()].iter().any(|term| matches(term, *instruction))
        };
        let mut hits = Vec::new();
        for function in self.functions() {
            hits.extend(function.instructions().filter(is_wanted).map(|instruction| Hit {
                function: function.name(),
                index: instruction.index(),
                span: instruction.span(),
                mnemonic: instruction.mnemonic(),
                text: instruction.text(),
            }));
        }
        hits
    }
}

/// Names a word of `pattern` that no processor has.
pub(crate) fn hint(pattern: &Pattern) -> Option<String> {
    let spellings = |opcode: Opcode| {
        ["", "_e32", "_e64", "_dpp", "_e64_dpp", "_sdwa"].map(|it| format!("{}{it}", opcode.name()))
    };
    let opcodes: Vec<_> = Opcode::all().flat_map(spellings).collect();
    let fields = Builtin::ALL.iter().map(|field| field.name());
    let modifiers: Vec<_> = ModifierKind::ALL.iter().map(|it| it.name()).chain(fields).collect();
    pattern.hint(&opcodes.iter().map(String::as_str).collect::<Vec<_>>(), &modifiers)
}

/// Fields such as `vmcnt(0)` count as modifiers.
fn matches(term: &Term, instruction: Instruction<'_>) -> bool {
    if !term.has_modifiers() {
        return true;
    }
    let fields = instruction.operands().filter(|it| matches!(it.kind(), OperandKind::Call(_)));
    let fields = fields.map(|field| unspaced(field.text()));
    let words: Vec<_> = instruction.modifiers().map(word).chain(fields).collect();
    term.matches_modifiers(&words.iter().map(AsRef::as_ref).collect::<Vec<_>>())
}

/// A number is given in decimal, however it is written.
fn word(modifier: Modifier<'_>) -> Cow<'_, str> {
    match modifier.value().and_then(|value| value.final_value()) {
        Some(value) => format!("{}:{value}", modifier.kind()).into(),
        None => unspaced(modifier.text()),
    }
}

fn unspaced(text: &str) -> Cow<'_, str> {
    if text.contains([' ', '\t']) { text.replace([' ', '\t'], "").into() } else { text.into() }
}
