//! A mnemonic matched against the instruction set: the work that is done once per spelling.

use std::fmt;

use smallvec::SmallVec;

use super::clause::{Effect, Test};
use super::matcher::without_harmless_repeats;
use super::{
    Access, Field, Form, Gate, Kinds, Mismatch, Modifiers, Opcode, OperandRule, Parameter, row,
    without_gaps,
};

/// A valid mnemonic, with the lists of operands that it takes.
#[derive(Debug)]
pub struct Spelling {
    opcode: &'static Opcode,
    /// Never empty.
    signatures: Vec<Signature>,
    /// The place of the first word that is written twice to no effect.
    pub(crate) repeated: Option<usize>,
}

impl Spelling {
    /// Matches a mnemonic such as `ld.global.nc.v4.f32`.
    ///
    /// # Errors
    ///
    /// Says why, if no instruction is written so.
    pub fn parse(mnemonic: &str) -> Result<Self, Mismatch> {
        let joined = without_gaps(mnemonic);
        // The `.sync` of a barrier is part of its name here, and to ptxas a modifier like any other.
        let reordered = || Self::find(&joined.replacen(".aligned.sync", ".sync.aligned", 1));
        let spelling = match Self::find(&joined).or_else(reordered) {
            Some(spelling) => spelling,
            None => {
                let (shorter, repeated) = without_harmless_repeats(&joined);
                let spelling = repeated.and_then(|_| Self::find(&shorter));
                Self { repeated, ..spelling.ok_or_else(|| Mismatch::of(&joined))? }
            }
        };
        match mnemonic.split_once(' ') {
            Some((head, _)) if head.len() < spelling.name_length() => Err(Mismatch::gap(head)),
            _ => Ok(spelling),
        }
    }

    pub(super) fn find(mnemonic: &str) -> Option<Self> {
        Opcode::candidates(mnemonic).find_map(|opcode| {
            let words = opcode.words_in(mnemonic)?;
            let mut signatures = Vec::new();
            for (form, modifiers) in opcode.matches(&words) {
                let lists = row::expand(form.rows, &modifiers, Access::Read).into_iter();
                signatures.reserve_exact(lists.len());
                signatures.extend(
                    lists.filter_map(|list| Signature::new(opcode, form, &modifiers, list)),
                );
            }
            (!signatures.is_empty()).then_some(Self { opcode, signatures, repeated: None })
        })
    }

    /// The length of the name with its leading modifiers, which ptxas reads as one token.
    fn name_length(&self) -> usize {
        let is_leading =
            |field| self.opcode.slots().any(|slot| slot.field == field && slot.leading);
        let leading = self.modifiers().0.iter().filter(|&&(field, _)| is_leading(field));
        leading.fold(self.opcode.name().trim_end_matches(".sync").len(), |length, (_, word)| {
            length + 1 + word.text().len()
        })
    }

    /// A list of `count` operands, if all such lists read and write the same places.
    #[inline]
    pub(super) fn accesses(&self, count: usize) -> Option<&[Parameter]> {
        let mut lists =
            self.signatures.iter().map(Signature::parameters).filter(|list| list.len() == count);
        let first = lists.next()?;
        lists.all(|list| list.iter().zip(first).all(|(a, b)| a.access == b.access)).then_some(first)
    }

    /// The forms that it fits, each with the slots that its words fill.
    pub(super) fn forms(&self) -> impl Iterator<Item = (&'static Form, &Modifiers)> {
        let by_form = self.signatures.chunk_by(|one, next| std::ptr::eq(one.form, next.form));
        by_form.map(|signatures| (signatures[0].form, &signatures[0].modifiers))
    }

    /// The instruction.
    pub fn opcode(&self) -> &'static Opcode {
        self.opcode
    }

    /// The modifiers, by slot.
    pub fn modifiers(&self) -> &Modifiers {
        &self.signatures[0].modifiers
    }

    /// Each list of operands that it takes. Optional operands give a list with and without them.
    pub fn signatures(&self) -> &[Signature] {
        &self.signatures
    }
}

/// One list of operands of a [`Spelling`], with the versions and targets that it needs.
#[derive(Debug)]
pub struct Signature {
    form: &'static Form,
    modifiers: Modifiers,
    parameters: Vec<Parameter>,
    requirements: Vec<Requirement>,
    pub(crate) rules: SmallVec<OperandRule, 8>,
}

impl Signature {
    /// `None` if a clause of the form forbids this choice of operands.
    fn new(
        opcode: &Opcode,
        form: &'static Form,
        modifiers: &Modifiers,
        parameters: Vec<Parameter>,
    ) -> Option<Self> {
        let (mut requirements, mut rules) = (Vec::new(), SmallVec::new());
        for clause in
            opcode.clauses_of(form).filter(|clause| clause.applies(modifiers, &parameters))
        {
            match &*clause.effect {
                Effect::Gated(gate) => {
                    requirements.push(Requirement::new(gate, clause.when.items()))
                }
                Effect::Check(rule) => rules.push(*rule),
                Effect::Needs(_) if clause.is_unmet(modifiers, &parameters) => return None,
                Effect::Needs(_) | Effect::Rule(_) => {}
            }
        }
        Some(Self { form, modifiers: modifiers.clone(), parameters, requirements, rules })
    }

    /// The modifiers, by slot.
    pub fn modifiers(&self) -> &Modifiers {
        &self.modifiers
    }

    /// What each operand must be.
    #[inline]
    pub fn parameters(&self) -> &[Parameter] {
        &self.parameters
    }

    /// The gates, which must all allow a module's version and target.
    pub fn requirements(&self) -> &[Requirement] {
        &self.requirements
    }
}

/// The operands with what each takes: `dst: .u32, a: .u32`.
impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&super::joined(&self.parameters, ", "))
    }
}

/// A gate of a [`Signature`], with what brings it in.
#[derive(Debug)]
pub struct Requirement {
    gate: &'static Gate,
    when: &'static [Test],
    operand_kind: Option<(&'static str, Kinds)>,
}

impl Requirement {
    fn new(gate: &'static Gate, when: &'static [Test]) -> Self {
        let operand_kind = when.iter().find_map(|test| match *test {
            Test::Is(name, kind) => Some((*name, kind)),
            _ => None,
        });
        Self { gate, when, operand_kind }
    }

    /// The versions and targets that meet it.
    pub fn gate(&self) -> &'static Gate {
        self.gate
    }

    /// If it holds only when an operand is of some kind, that operand's name and kind.
    pub(crate) fn operand_kind(&self) -> Option<(&'static str, Kinds)> {
        self.operand_kind
    }

    /// The slots whose words, or lack of one, bring it in.
    pub(crate) fn fields(&self) -> impl Iterator<Item = Field> {
        self.when.iter().filter_map(Test::field)
    }

    /// The operand that brings it in.
    pub(crate) fn operand(&self) -> Option<&'static str> {
        self.when.iter().find_map(|test| match *test {
            Test::With(name) | Test::Is(name, _) => Some(*name),
            _ => None,
        })
    }
}
