//! Operands as the tables state them, and how the modifiers make them concrete.

use smallvec::SmallVec;

use super::clause::{Test, all_hold};
use super::generated::words::{Field, Word};
use super::modifier::DataType;
use super::modifiers::Class;
use super::pool::{List, One, list};
use super::{Access, Compound, Kinds, Modifiers, Parameter, Scalar, Values, distinct};
use crate::ptx::StateSpace;

pub(super) type Rows = List<Row>;
type Lists = SmallVec<Vec<Parameter>, 2>;
type Choices = SmallVec<Parameter, 2>;

pub(super) struct Row {
    pub name: One<&'static str>,
    pub access: Access,
    pub optional: bool,
    pub when: List<Test>,
    pub scalar: One<ScalarRow>,
    pub compound: Option<One<CompoundRow>>,
}

pub(super) struct ScalarRow {
    pub kinds: Kinds,
    pub types: &'static [Scaled<Word, DataType>],
    pub values: Values,
}

pub(super) enum CompoundRow {
    Vector(One<ScalarRow>, &'static [Scaled<u16, u16>]),
    Address(Option<Source<Word, StateSpace>>),
    TensorAddress,
    Tuple(Rows),
    Pair(Rows),
}

/// Where a type, a length or a state space comes from.
pub(super) enum Source<Stated, T> {
    Fixed(Stated),
    InSlot(Field),
    Computed(fn(&Modifiers) -> T),
}

/// A type's width or a vector's length, times a fraction.
pub(super) struct Scaled<Stated, T> {
    pub source: Source<Stated, T>,
    pub times: u16,
    pub over: u16,
}

/// Every list of operands that `rows` allow with these modifiers, those with fewer first.
pub(super) fn expand(rows: Rows, modifiers: &Modifiers, outer: Access) -> Lists {
    let mut lists: Lists = SmallVec::from([Vec::with_capacity(rows.len())]);
    let mut choices = Choices::new();
    for row in rows.iter().filter(|row| all_hold(&row.when, modifiers, &[])) {
        choices.clear();
        row.add_choices(modifiers, outer, &mut choices);
        // The lists so far go on with the first choice, or without an operand that is optional.
        let (own, others) = match choices.split_first() {
            _ if row.optional => (None, &choices[..]),
            Some((first, others)) => (Some(first), others),
            None => return Lists::new(),
        };
        let shorter = lists.len();
        for choice in others {
            for index in 0..shorter {
                let mut list = Vec::with_capacity(rows.len());
                list.extend(lists[index].iter().chain([choice]).cloned());
                lists.push(list);
            }
        }
        lists[..shorter].iter_mut().for_each(|list| list.extend(own.cloned()));
    }
    lists
}

impl Row {
    /// The operand, once for each choice of its optional parts.
    fn add_choices(&self, modifiers: &Modifiers, outer: Access, choices: &mut Choices) {
        let access = if self.access == Access::Read { outer } else { self.access };
        let own = self.scalar.resolve(modifiers, access);
        let parameter = |scalar, compound| Parameter { name: *self.name, access, scalar, compound };
        let with = |compound| parameter(own, Some(compound));
        match self.compound.as_deref() {
            None => choices.push(parameter(own, None)),
            Some(CompoundRow::Vector(element, lengths)) => {
                let element = element.resolve(modifiers, access);
                let lengths = distinct(lengths.iter().map(|length| length.length(modifiers)));
                let vector = |length| match length {
                    Some(length) => with(Compound::Vector { element, length }),
                    None => {
                        let scalar = element.with_sink(own.kinds().contains(Kinds::SINK));
                        parameter(scalar, Some(Compound::Vector { element, length: 1 }))
                    }
                };
                choices.extend(lengths.into_iter().map(vector));
            }
            Some(CompoundRow::Address(space)) => {
                let space = space.as_ref().and_then(|space| space.get(modifiers));
                choices.push(with(Compound::Address(space)));
            }
            Some(CompoundRow::TensorAddress) => choices.push(with(Compound::TensorAddress)),
            Some(CompoundRow::Tuple(parts)) => {
                let tuples = expand(*parts, modifiers, access).into_iter();
                choices.extend(tuples.map(|parts| with(Compound::Tuple(parts.into()))));
            }
            Some(CompoundRow::Pair(parts)) => {
                let pair_or_half = |mut parts: Vec<_>| match parts.len() {
                    1 => parts.remove(0),
                    _ => with(Compound::Pair(parts.into())),
                };
                choices.extend(expand(*parts, modifiers, access).into_iter().map(pair_or_half));
            }
        }
    }

    pub(super) const fn access(self, access: Access) -> Self {
        Self { access, ..self }
    }

    pub(super) const fn or(self, compound: One<CompoundRow>) -> Self {
        Self { compound: Some(compound), ..self }
    }

    pub(super) const fn optional(self) -> Self {
        Self { optional: true, ..self }
    }

    pub(super) const fn when(self, when: List<Test>) -> Self {
        Self { when, ..self }
    }
}

impl ScalarRow {
    fn resolve(&self, modifiers: &Modifiers, access: Access) -> Scalar {
        let ty = |index: usize| self.types.get(index).and_then(|ty| ty.data_type(modifiers));
        let scalar = Scalar::new(self.kinds, [ty(0), ty(1)], self.values, access);
        let is_from_slot = self.types.iter().any(|ty| matches!(ty.source, Source::InSlot(_)));
        if is_from_slot { scalar.with_halves_as_integer() } else { scalar }
    }

    pub(super) const fn values(self, values: Values) -> Self {
        Self { values, ..self }
    }
}

impl<T: Class> Source<Word, T> {
    fn get(&self, modifiers: &Modifiers) -> Option<T> {
        match *self {
            Self::Fixed(word) => T::from_word(word),
            Self::InSlot(field) => modifiers.get(field),
            Self::Computed(function) => Some(function(modifiers)),
        }
    }
}

impl Scaled<Word, DataType> {
    pub(super) fn data_type(&self, modifiers: &Modifiers) -> Option<DataType> {
        let ty = self.source.get(modifiers)?;
        if self.times == self.over {
            return Some(ty);
        }
        let (letter, bits) = ty.name().split_at(1);
        let bits = bits.parse::<u16>().ok()? * self.times / self.over;
        DataType::from_word(Word::named(&format!("{letter}{bits}"))?)
    }
}

impl Scaled<u16, u16> {
    pub(super) fn length(&self, modifiers: &Modifiers) -> Option<u16> {
        let length = match self.source {
            Source::Fixed(length) => length,
            Source::InSlot(field) => modifiers.word(field)?.number()?,
            Source::Computed(function) => function(modifiers),
        };
        Some(length * self.times / self.over)
    }
}

pub(super) const fn row(name: One<&'static str>, scalar: One<ScalarRow>) -> Row {
    Row { name, access: Access::Read, optional: false, when: list(0, 0), scalar, compound: None }
}

pub(super) const fn scalar(kinds: &[Kinds], types: &'static [Scaled<Word, DataType>]) -> ScalarRow {
    ScalarRow { kinds: Kinds::union(kinds), types, values: Values::Any }
}

pub(super) const fn scaled<Stated, T>(
    source: Source<Stated, T>,
    times: u16,
    over: u16,
) -> Scaled<Stated, T> {
    Scaled { source, times, over }
}

pub(super) const fn just<Stated, T>(source: Source<Stated, T>) -> Scaled<Stated, T> {
    scaled(source, 1, 1)
}
