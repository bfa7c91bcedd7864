//! Instructions, their forms and the slots of those.

use super::clause::Clause;
use super::generated::forms::{ALWAYS, OPCODES};
use super::generated::views::View;
use super::generated::words::{Field, Word};
use super::pool::List;
use super::row::Rows;
use super::{Group, distinct, places_like, sort_key};
use crate::ptx::ast::opcode_of;

/// Every instruction, in the order of their names.
pub fn opcodes() -> &'static [Opcode] {
    OPCODES
}

/// An instruction. Its name may have several words, as `cp.async.bulk` has.
pub struct Opcode {
    name: &'static str,
    pub(super) view: View,
    group: Group,
    summary: &'static str,
    pub(super) clauses: List<Clause>,
    forms: List<Form>,
}

impl Opcode {
    /// The instruction with the longest name that starts `mnemonic`.
    pub fn of(mnemonic: &str) -> Option<&'static Self> {
        Self::candidates(mnemonic).next()
    }

    /// The instructions whose names start `mnemonic`, the longest name first.
    pub(super) fn candidates(mnemonic: &str) -> impl Iterator<Item = &'static Self> {
        Self::family(mnemonic).iter().rev().filter(move |opcode| {
            mnemonic
                .strip_prefix(opcode.name)
                .is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        })
    }

    /// The instructions whose names have the same first word as `mnemonic`.
    pub fn family(mnemonic: &str) -> &'static [Self] {
        const SORT_KEYS: &[u64] = &{
            let (mut keys, mut index) = ([0; OPCODES.len()], 0);
            while index < keys.len() {
                keys[index] = sort_key(OPCODES[index].name);
                index += 1;
            }
            keys
        };
        let (first, alike) = (opcode_of(mnemonic), &OPCODES[places_like(SORT_KEYS, mnemonic)]);
        let is_kin = |opcode: &Self| opcode_of(opcode.name) == first;
        let start = alike.iter().position(is_kin).unwrap_or(0);
        &alike[start..alike.iter().rposition(is_kin).map_or(0, |last| last + 1)]
    }

    /// The name, such as `ld` or `mbarrier.arrive`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The kind of work that it does.
    pub fn group(&self) -> Group {
        self.group
    }

    /// What it does, in one line.
    pub fn summary(&self) -> &'static str {
        self.summary
    }

    /// The ways to write it.
    pub fn forms(&self) -> &'static [Form] {
        self.forms.items()
    }

    /// The modifiers of a mnemonic that starts with this instruction's name.
    pub(super) fn modifiers_in<'m>(
        &self,
        mnemonic: &'m str,
    ) -> impl Iterator<Item = &'m str> + use<'m> {
        // On short words, a set of characters is faster than one alone.
        mnemonic[self.name.len()..].split(['.']).skip(1)
    }

    pub(super) fn slots(&self) -> impl Iterator<Item = &'static Slot> + use<> {
        self.forms.into_iter().flat_map(|form| form.slots)
    }

    /// The words that any form takes in the slots that `wanted` picks.
    pub(super) fn words(&self, wanted: impl Fn(&Slot) -> bool) -> Vec<Word> {
        distinct(self.slots().filter(|slot| wanted(slot)).flat_map(|slot| slot.words).copied())
    }

    /// All the clauses that bear on `form`, the most general first.
    pub(super) fn clauses_of(
        &self,
        form: &Form,
    ) -> impl Iterator<Item = &'static Clause> + Clone + use<> {
        ALWAYS.into_iter().chain(self.clauses).chain(form.clauses)
    }
}

impl std::fmt::Debug for Opcode {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Opcode").field(&self.name).finish()
    }
}

/// One way to write an instruction: a list of modifier slots, and operands.
pub struct Form {
    slots: List<Slot>,
    /// The [`bits`](Word::bit) of the words in its slots.
    pub(super) word_bits: u64,
    pub(super) rows: Rows,
    pub(super) clauses: List<Clause>,
}

impl Form {
    /// The slots, in their usual order.
    pub fn slots(&self) -> &'static [Slot] {
        self.slots.items()
    }

    pub(super) fn slot(&self, field: Field) -> Option<&'static Slot> {
        self.slots.into_iter().find(|slot| slot.field == field)
    }
}

impl std::fmt::Debug for Form {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.slots().iter().map(Slot::name)).finish()
    }
}

/// A place for one modifier.
pub struct Slot {
    pub(super) field: Field,
    pub(super) words: List<Word>,
    /// Their [`bits`](Word::bit).
    pub(super) word_bits: u64,
    optional: bool,
    /// Whether its word must come straight after the instruction's name.
    pub(super) leading: bool,
}

impl Slot {
    /// The name, which is also that of its accessor in the typed view.
    pub fn name(&self) -> &'static str {
        self.field.name()
    }

    /// The words that it takes, without their dots.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &'static str> + Clone + use<> {
        self.words.into_iter().map(|word| word.text())
    }

    /// Whether it may stay empty.
    pub fn is_optional(&self) -> bool {
        self.optional
    }

    pub(super) const fn optional(self) -> Self {
        Self { optional: true, ..self }
    }

    pub(super) const fn leading(self) -> Self {
        Self { leading: true, ..self }
    }
}

pub(super) const fn opcode(
    name: &'static str,
    view: View,
    group: Group,
    summary: &'static str,
    clauses: List<Clause>,
    forms: List<Form>,
) -> Opcode {
    Opcode { name, view, group, summary, clauses, forms }
}

pub(super) const fn form(slots: List<Slot>, rows: Rows, clauses: List<Clause>) -> Form {
    let (mut word_bits, mut unread) = (0, slots.items());
    while let [slot, others @ ..] = unread {
        (word_bits, unread) = (word_bits | slot.word_bits, others);
    }
    Form { slots, word_bits, rows, clauses }
}

pub(super) const fn slot(field: Field, words: List<Word>) -> Slot {
    let (mut word_bits, mut unread) = (0, words.items());
    while let [word, others @ ..] = unread {
        (word_bits, unread) = (word_bits | word.bit(), others);
    }
    Slot { field, words, word_bits, optional: false, leading: false }
}
