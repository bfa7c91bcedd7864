//! Conditions on modifiers and operands, and what follows when they hold.

use super::generated::words::{Field, Word};
use super::pool::{List, One};
use super::rules::Violation;
use super::{Form, Gate, Kinds, Modifiers, OperandRule, Parameter};

pub(super) struct Clause {
    pub when: List<Test>,
    pub effect: One<Effect>,
}

pub(super) const fn clause(when: List<Test>, effect: One<Effect>) -> Clause {
    Clause { when, effect }
}

pub(super) enum Effect {
    Gated(Gate),
    /// All the tests of one of these must hold.
    Needs(List<List<Test>>),
    Rule(fn(&Modifiers) -> Result<(), Violation>),
    Check(OperandRule),
}

#[derive(Debug)]
pub(super) enum Test {
    Filled(Field),
    Empty(Field),
    In(Field, List<Word>),
    NotIn(Field, List<Word>),
    With(One<&'static str>),
    /// The operand is of this kind, which only an instruction can tell.
    Is(One<&'static str>, Kinds),
}

impl Test {
    pub(super) fn field(&self) -> Option<Field> {
        match *self {
            Self::Filled(field)
            | Self::Empty(field)
            | Self::In(field, _)
            | Self::NotIn(field, _) => Some(field),
            Self::With(_) | Self::Is(..) => None,
        }
    }

    /// Whether the test holds. [`Test::Is`] does whenever its operand is there.
    pub(super) fn holds(&self, modifiers: &Modifiers, parameters: &[Parameter]) -> bool {
        match *self {
            Self::With(name) | Self::Is(name, _) => Parameter::locate(parameters, &name).is_some(),
            _ => self.holds_for(self.field().and_then(|field| modifiers.word(field))),
        }
    }

    /// Whether a test of a slot holds when `word` is in it.
    #[inline]
    pub(super) fn holds_for(&self, word: Option<Word>) -> bool {
        let is_in = |words: &[Word]| word.is_some_and(|word| words.contains(&word));
        match *self {
            Self::Filled(_) => word.is_some(),
            Self::Empty(_) => word.is_none(),
            Self::In(_, words) => is_in(&words),
            Self::NotIn(_, words) => !is_in(&words),
            Self::With(_) | Self::Is(..) => false,
        }
    }

    /// The words of `form` that would make the test hold where its slot is empty.
    pub(super) fn wanted_words(&self, form: &Form) -> &'static [Word] {
        match *self {
            Self::In(_, words) => words.items(),
            Self::Filled(field) => form.slot(field).map_or(&[], |slot| slot.words.items()),
            _ => &[],
        }
    }

    /// Whether the test holds, if no further modifier or operand can change that.
    pub(super) fn settled(&self, modifiers: &Modifiers) -> Option<bool> {
        modifiers.word(self.field()?).map(|word| self.holds_for(Some(word)))
    }
}

impl Clause {
    pub(super) fn applies(&self, modifiers: &Modifiers, parameters: &[Parameter]) -> bool {
        all_hold(&self.when, modifiers, parameters)
    }

    pub(super) fn needs(&self) -> Option<List<List<Test>>> {
        match *self.effect {
            Effect::Needs(choices) => Some(choices),
            _ => None,
        }
    }

    /// Whether it is a `needs` clause that fails.
    pub(super) fn is_unmet(&self, modifiers: &Modifiers, parameters: &[Parameter]) -> bool {
        self.needs().is_some_and(|choices| {
            self.applies(modifiers, parameters)
                && !choices.iter().any(|tests| all_hold(tests, modifiers, parameters))
        })
    }

    /// Whether it is a `needs` clause that fails whatever is added to `modifiers`.
    pub(super) fn rules_out(&self, modifiers: &Modifiers) -> bool {
        let fails =
            |tests: &List<Test>| tests.iter().any(|test| test.settled(modifiers) == Some(false));
        self.needs().is_some_and(|choices| choices.iter().all(fails))
            && self.when.iter().all(|test| test.settled(modifiers) == Some(true))
    }

    pub(super) fn tests(&self) -> impl Iterator<Item = &'static Test> + use<> {
        self.when.into_iter().chain(self.needs().into_iter().flatten().copied().flatten())
    }

    pub(super) fn tests_operands(&self) -> bool {
        self.tests().any(|test| test.field().is_none())
    }
}

pub(super) fn all_hold(tests: &[Test], modifiers: &Modifiers, parameters: &[Parameter]) -> bool {
    tests.iter().all(|test| test.holds(modifiers, parameters))
}

pub(super) fn gates<'c>(
    clauses: impl IntoIterator<Item = &'c Clause>,
) -> impl Iterator<Item = &'c Gate> {
    clauses.into_iter().filter_map(|clause| match &*clause.effect {
        Effect::Gated(gate) => Some(gate),
        _ => None,
    })
}
