//! A one-to-one map between the names of two versions of some code.

use super::Code;

/// Stands for the partner of a name that has none.
pub(super) const UNBOUND: u32 = u32::MAX;

/// Which names can't be renamed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pins {
    /// Those that either version pins. This alone decides what is the same.
    OfEither,
    /// Those that both do. One changed line may pin a register that many others use.
    OfBoth,
}

pub(super) struct Renaming<'c> {
    old: &'c Code,
    new: &'c Code,
    pins: Pins,
    /// The new name of each old one.
    pub(super) forward: Vec<u32>,
    /// The old name of each new one.
    pub(super) backward: Vec<u32>,
    /// The old names that the latest line has bound.
    fresh: Vec<u32>,
}

impl<'c> Renaming<'c> {
    pub(super) fn new(old: &'c Code, new: &'c Code, pins: Pins) -> Self {
        let unbound = |code: &Code| vec![UNBOUND; code.names.len()];
        Self { old, new, pins, forward: unbound(old), backward: unbound(new), fresh: Vec::new() }
    }

    /// Whether one renaming turns all of `old` into `new`.
    pub(super) fn exists(old: &'c Code, new: &'c Code, pins: Pins) -> bool {
        old.len() == new.len() && {
            let mut renaming = Self::new(old, new, pins);
            (0..old.len()).all(|line| renaming.unify(line, line))
        }
    }

    /// Extends it so that two lines are equal, or leaves it as it is if it can't.
    #[inline(always)]
    pub(super) fn unify(&mut self, old_line: usize, new_line: usize) -> bool {
        if self.old.shapes[old_line] != self.new.shapes[new_line] {
            return false;
        }
        self.fresh.clear();
        let mut pairs = self.old.mentions(old_line).iter().zip(self.new.mentions(new_line));
        let is_equal = pairs.all(|(old, new)| self.bind(old.name(), new.name()));
        if !is_equal {
            for &old in &self.fresh {
                let new = std::mem::replace(&mut self.forward[old as usize], UNBOUND);
                self.backward[new as usize] = UNBOUND;
            }
        }
        is_equal
    }

    /// Makes `new` the new name of `old`, unless they are pinned or either has another partner.
    #[inline(always)]
    pub(super) fn bind(&mut self, old: u32, new: u32) -> bool {
        let (from, to) = (old as usize, new as usize);
        if self.forward[from] != UNBOUND {
            return self.forward[from] == new;
        }
        let (old_name, new_name) = (self.old.names[from], self.new.names[to]);
        let is_pinned = match self.pins {
            Pins::OfEither => old_name.is_pinned || new_name.is_pinned,
            Pins::OfBoth => old_name.is_pinned && new_name.is_pinned,
        };
        let is_free = self.backward[to] == UNBOUND && (!is_pinned || old_name.key == new_name.key);
        if is_free {
            (self.forward[from], self.backward[to]) = (new, old);
            self.fresh.push(old);
        }
        is_free
    }
}
