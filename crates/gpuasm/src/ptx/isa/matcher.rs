//! Fits the words of a mnemonic into the slots of a form.

use super::clause::{Clause, Effect, Test};
use super::generated::words::Word;
use super::modifiers::Words;
use super::rules::Violation;
use super::{Form, Modifiers, Opcode, Slot};

/// How much is asked of a fit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    /// Each word has a slot.
    AnyOrder,
    /// The words are also in an order that is allowed.
    Partial,
    /// Every slot that must be filled also is.
    Complete,
}

/// Why modifiers that fill a form's slots are still not valid.
pub(super) enum Refusal {
    Unmet(&'static Clause),
    Broken(Violation),
}

impl Form {
    pub(super) fn fit(&self, words: &[Word], fit: Fit) -> Option<Modifiers> {
        let mut filled = Modifiers::default();
        (words.len() <= self.slots().len() && self.place(words, fit, 0, &mut filled)).then(|| {
            filled.0.reverse();
            filled
        })
    }

    /// Finds a free slot for each word, backtracking where one fits several. `taken` has a bit for
    /// each slot. On success `filled` gets the words, the last one first.
    fn place(&self, words: &[Word], fit: Fit, taken: u32, filled: &mut Modifiers) -> bool {
        let is_taken = |index: usize| taken >> index & 1 == 1;
        let mut slots = self.slots().iter().enumerate();
        let Some((&word, rest)) = words.split_first() else {
            return fit < Fit::Complete
                || slots.all(|(index, slot)| is_taken(index) || slot.is_optional());
        };
        slots.any(|(index, slot)| {
            let placed = slot.word_bits & word.bit() != 0
                && !is_taken(index)
                && slot.words.contains(&word)
                && (fit == Fit::AnyOrder || self.is_in_order(index, slot, taken))
                && self.place(rest, fit, taken | 1 << index, filled);
            if placed {
                filled.0.push((slot.field, word));
            }
            placed
        })
    }

    /// Whether `slot`, which is at `index`, may be filled after those that are `taken`.
    fn is_in_order(&self, index: usize, slot: &Slot, taken: u32) -> bool {
        if !slot.leading && taken >> index == 0 {
            return true;
        }
        let mut earlier =
            self.slots().iter().enumerate().filter(|(other, _)| taken >> other & 1 == 1);
        earlier.all(|(other_index, other)| match slot.leading {
            true => other.leading && other_index < index,
            false => other_index < index || !other.field.shares_class(slot.field),
        })
    }
}

impl Opcode {
    /// The words of `mnemonic` after the name, if all are modifiers of some instruction.
    pub(super) fn words_in(&self, mnemonic: &str) -> Option<Words> {
        self.modifiers_in(mnemonic).map(Word::named).collect()
    }

    /// The forms that `words` fit, each with the slots that they fill.
    pub(super) fn fits<'w>(
        &self,
        words: &'w [Word],
        fit: Fit,
    ) -> impl Iterator<Item = (&'static Form, Modifiers)> + use<'w> {
        let bits = words.iter().fold(0, |bits, word| bits | word.bit());
        let likely = self.forms().iter().filter(move |form| bits & !form.word_bits == 0);
        likely.filter_map(move |form| Some((form, form.fit(words, fit)?)))
    }

    /// The forms that `words` fit, or could with more words after them.
    pub(super) fn open_fits(
        &self,
        words: &[Word],
    ) -> impl Iterator<Item = (&'static Form, Modifiers)> {
        self.fits(words, Fit::Partial).filter(|(form, modifiers)| self.is_viable(form, modifiers))
    }

    /// Whether more modifiers could still meet each `needs` clause of `form` that these bring in.
    pub(super) fn is_viable(&self, form: &Form, modifiers: &Modifiers) -> bool {
        let can_hold = |test: &Test| {
            test.settled(modifiers).unwrap_or_else(|| match test.field() {
                Some(field) if !test.holds(modifiers, &[]) => test
                    .wanted_words(form)
                    .iter()
                    .any(|&word| self.is_viable(form, &modifiers.with(field, word))),
                _ => true,
            })
        };
        // A clause with no condition is left to the complete mnemonic, or every search would branch on it.
        let is_brought_in = |clause: &&Clause| {
            !clause.when.is_empty()
                && clause.when.iter().all(|test| test.settled(modifiers) == Some(true))
        };
        let mut needs = self.clauses_of(form).filter(is_brought_in).filter_map(Clause::needs);
        !self.clauses_of(form).any(|clause| clause.rules_out(modifiers))
            && needs.all(|choices| choices.iter().any(|tests| tests.iter().all(can_hold)))
    }

    /// Why `form` refuses `modifiers`, if it does. Rules see only what every `needs` lets through.
    pub(super) fn refusal(&self, form: &Form, modifiers: &Modifiers) -> Option<Refusal> {
        let mut clauses = self.clauses_of(form);
        let unmet = clauses
            .clone()
            .find(|clause| clause.is_unmet(modifiers, &[]) && !clause.tests_operands());
        unmet.map(Refusal::Unmet).or_else(|| {
            clauses.find_map(|clause| match *clause.effect {
                Effect::Rule(rule) if clause.applies(modifiers, &[]) => {
                    rule(modifiers).err().map(Refusal::Broken)
                }
                _ => None,
            })
        })
    }

    /// The forms that take exactly these words.
    pub(super) fn matches(
        &self,
        words: &[Word],
    ) -> impl Iterator<Item = (&'static Form, Modifiers)> {
        self.fits(words, Fit::Complete)
            .filter(|(form, modifiers)| self.refusal(form, modifiers).is_none())
    }
}

/// The modifiers that ptxas takes twice: each only sets a flag there.
const REPEATABLE: [&str; 9] =
    ["NaN", "approx", "cc", "relu", "sat", "satfinite", "shiftamt", "sync", "uni"];

/// `mnemonic` with each repeatable word once, and the place of the first that was dropped.
pub(super) fn without_harmless_repeats(mnemonic: &str) -> (String, Option<usize>) {
    let (mut seen, mut first_repeat, mut kept) = ([false; REPEATABLE.len()], None, Vec::new());
    for (place, word) in mnemonic.split('.').enumerate() {
        let index = REPEATABLE.iter().position(|&other| other == word);
        match index.is_some_and(|index| std::mem::replace(&mut seen[index], true)) {
            true => first_repeat = first_repeat.or(Some(place)),
            false => kept.push(word),
        }
    }
    (kept.join("."), first_repeat)
}
