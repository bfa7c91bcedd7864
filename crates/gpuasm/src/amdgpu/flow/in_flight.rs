//! The loads that may not have finished at a point in the code.

use super::guards::Guard;
use crate::amdgpu::isa::Counter;
use crate::amdgpu::{Half, Register, SpecialRegister};
use crate::analysis::flow::Facts;

/// A run of 16-bit halves of registers, with all the files in one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Units {
    start: u32,
    end: u32,
}

/// More registers than a number can name, and such that the files differ in a [`Sieve`].
const FILE: u32 = (1 << 17) + 256;
const VCC: u32 = 4 * FILE;

impl Units {
    /// `None` for a register that nothing loads.
    #[inline]
    pub(super) fn of(register: Register) -> Option<Self> {
        let file = match register.file.index() {
            Ok(file) => file as u32 * FILE,
            Err(SpecialRegister::Vcc | SpecialRegister::VccLo) => VCC,
            Err(SpecialRegister::VccHi) => VCC + 1,
            Err(_) => return None,
        };
        let (start, end) =
            (2 * (file + register.numbers().start), 2 * (file + register.numbers().end));
        Some(match register.half {
            None => Self { start, end },
            Some(Half::Low) => Self { start, end: start + 1 },
            Some(Half::High) => Self { start: start + 1, end },
        })
    }

    #[inline]
    fn overlaps(self, other: Self) -> bool {
        self.start < other.end && other.start < self.end
    }
}

/// A load that one counter still counts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pending {
    pub(super) units: Units,
    pub(super) counter: Counter,
    /// Whether it finishes before the later instructions that the counter counts in order.
    pub(super) is_ordered: bool,
    /// The fewest of those on any path since.
    pub(super) later: u8,
    pub(super) statement: u32,
    /// What holds on those paths, as far as a later branch tests it again.
    pub(super) guard: Option<Guard>,
}

impl Pending {
    /// The highest count at which it is sure to have finished.
    pub(super) fn needed(&self) -> u32 {
        if self.is_ordered { self.later.into() } else { 0 }
    }

    /// Of two loads with the same key, only the one that needs the longer wait matters.
    fn key(&self) -> (Units, Counter, bool, Option<Guard>) {
        (self.units, self.counter, self.is_ordered, self.guard)
    }
}

/// The loads in the order of their keys.
#[derive(Debug, Default)]
pub(super) struct InFlight(Vec<Pending>);

impl InFlight {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    /// Whether a load goes to a register that instructions use without naming it.
    pub(super) fn has_special(&self) -> bool {
        self.0.last().is_some_and(|load| load.units.start >= 2 * VCC)
    }

    pub(super) fn loads_into(&self, register: Register) -> impl Iterator<Item = Pending> {
        let units = Units::of(register);
        self.0.iter().copied().filter(move |load| units.is_some_and(|it| it.overlaps(load.units)))
    }

    /// Drops what has finished once `counter` is down to `count`.
    pub(super) fn wait(&mut self, counter: Counter, count: u32) {
        self.0.retain(|load| load.counter != counter || load.needed() < count);
    }

    /// Notes one more instruction that `counter` counts in order.
    pub(super) fn count_later(&mut self, counter: Counter, capacity: u8) {
        self.0.retain_mut(|load| {
            load.later += u8::from(load.counter == counter && load.is_ordered);
            load.counter != counter || load.later < capacity
        });
    }

    /// The loads that can go along an edge which asks for one guard and gives another.
    pub(super) fn through(&self, asked: Option<Guard>, given: Option<Guard>) -> Self {
        let mut passed = Self::default();
        for &load in &self.0 {
            let is_tested =
                load.guard.zip(asked).is_some_and(|(own, asked)| own.pair == asked.pair);
            if !is_tested || load.guard == asked {
                passed.add(Pending { guard: given.or(load.guard.filter(|_| !is_tested)), ..load });
            }
        }
        passed
    }

    pub(super) fn add(&mut self, load: Pending) {
        match self.0.binary_search_by_key(&load.key(), Pending::key) {
            Ok(place) if self.0[place].later <= load.later => {}
            Ok(place) => self.0[place] = load,
            Err(place) => self.0.insert(place, load),
        }
    }
}

impl Clone for InFlight {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    fn clone_from(&mut self, source: &Self) {
        self.0.clone_from(&source.0);
    }
}

impl Facts for InFlight {
    fn join(&mut self, other: &Self) -> bool {
        if self.is_empty() {
            self.clone_from(other);
            return !other.is_empty();
        }
        let (known, mut place, mut has_grown) = (self.len(), 0, false);
        for &load in &other.0 {
            place += self.0[place..known].iter().take_while(|own| own.key() < load.key()).count();
            match self.0[..known].get_mut(place).filter(|own| own.key() == load.key()) {
                Some(own) if own.later <= load.later => continue,
                Some(own) => *own = load,
                None => self.0.push(load),
            }
            has_grown = true;
        }
        if self.len() > known {
            // This merges the two sorted runs.
            self.0.sort_by_key(Pending::key);
        }
        has_grown
    }
}

/// Tells in one step of most registers that no load is filling them. It may hold too many.
///
/// Each word has the bits of 64 registers, and starts 32 after the one before it, so that any range
/// lies within one.
#[derive(Default)]
pub(super) struct Sieve([u64; 32]);

impl Sieve {
    pub(super) fn of(in_flight: &InFlight) -> Self {
        let mut sieve = Self::default();
        in_flight.0.iter().for_each(|load| sieve.insert(load.units));
        sieve
    }

    pub(super) fn insert(&mut self, units: Units) {
        let (word, bits) = Self::place(units);
        self.0[(word + 31) % 32] |= bits << 32;
        self.0[word] |= bits;
        self.0[(word + 1) % 32] |= bits >> 32;
    }

    #[inline]
    pub(super) fn may_hold(&self, register: Register) -> bool {
        Units::of(register).map(Self::place).is_some_and(|(word, bits)| self.0[word] & bits != 0)
    }

    #[inline]
    fn place(Units { start, end }: Units) -> (usize, u64) {
        let (first, count) = (start / 2, (end - start).div_ceil(2).min(32));
        (first as usize / 32 % 32, ((1 << count) - 1) << (first % 32))
    }
}
