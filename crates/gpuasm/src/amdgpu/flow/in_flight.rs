//! The loads that may not have finished at a point in the code.

use crate::amdgpu::isa::Counter;
use crate::amdgpu::{Half, Register, RegisterFile, SpecialRegister};
use crate::analysis::flow::Facts;

/// A run of 16-bit halves of registers, with all the files in one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Units {
    start: u32,
    end: u32,
}

/// More registers than a number can name.
const FILE: u32 = 1 << 17;
const VCC: u32 = 4 * FILE;

impl Units {
    /// `None` for a register that nothing loads.
    #[inline]
    pub(super) fn of(register: Register) -> Option<Self> {
        let file = match register.file {
            RegisterFile::Vector => 0,
            RegisterFile::Accumulator => FILE,
            RegisterFile::Scalar => 2 * FILE,
            RegisterFile::Trap => 3 * FILE,
            RegisterFile::Special(SpecialRegister::Vcc | SpecialRegister::VccLo) => VCC,
            RegisterFile::Special(SpecialRegister::VccHi) => VCC + 1,
            RegisterFile::Special(_) => return None,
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
}

impl Pending {
    /// The highest count at which it is sure to have finished.
    pub(super) fn needed(&self) -> u32 {
        if self.is_ordered { self.later.into() } else { 0 }
    }
}

#[derive(Debug, Default)]
pub(super) struct InFlight(Vec<Pending>);

impl InFlight {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    /// Whether a load goes to a register that instructions use without naming it.
    pub(super) fn has_special(&self) -> bool {
        self.0.iter().any(|load| load.units.start >= 2 * VCC)
    }

    #[inline]
    pub(super) fn holds(&self, register: Register) -> bool {
        Units::of(register).is_some_and(|units| self.0.iter().any(|it| it.units.overlaps(units)))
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

    /// Tells whether `load` needs a longer wait than what was known of its registers.
    pub(super) fn add(&mut self, load: Pending) -> bool {
        let key = |it: &Pending| (it.units, it.counter, it.is_ordered);
        match self.0.iter_mut().find(|known| key(known) == key(&load)) {
            Some(known) if known.later <= load.later => return false,
            Some(known) => *known = load,
            None => self.0.push(load),
        }
        true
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
        other.0.iter().fold(false, |has_grown, &load| self.add(load) | has_grown)
    }
}
