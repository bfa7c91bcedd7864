//! A one-to-one map between the names of two versions of some code.

use super::Code;

pub(super) struct Renaming<'c> {
    old: &'c Code<'c>,
    new: &'c Code<'c>,
    /// The new name of each old one.
    pub(super) forward: Vec<Option<u32>>,
    /// The old name of each new one.
    pub(super) backward: Vec<Option<u32>>,
}

impl<'c> Renaming<'c> {
    pub(super) fn new(old: &'c Code<'c>, new: &'c Code<'c>) -> Self {
        let unbound = |code: &Code| vec![None; code.names.len()];
        Self { old, new, forward: unbound(old), backward: unbound(new) }
    }

    /// Whether one renaming turns all of `old` into `new`. This alone decides what is the same.
    pub(super) fn exists(old: &'c Code<'c>, new: &'c Code<'c>) -> bool {
        let mut renaming = Self::new(old, new);
        old.len() == new.len() && (0..old.len()).all(|line| renaming.unify(line, line))
    }

    /// Extends it so that two lines are equal, if it can. If not, it may have grown all the same.
    #[inline]
    pub(super) fn unify(&mut self, old_line: usize, new_line: usize) -> bool {
        let (old, new) = (self.old.mentions(old_line), self.new.mentions(new_line));
        self.old.shape(old_line) == self.new.shape(new_line)
            && old.len() == new.len()
            && old.iter().zip(new).all(|(old, new)| self.bind(old.name, new.name))
    }

    /// Makes `new` the new name of `old`, unless either is pinned or has another partner.
    #[inline]
    pub(super) fn bind(&mut self, old: u32, new: u32) -> bool {
        let (from, to) = (old as usize, new as usize);
        if let Some(partner) = self.forward[from] {
            return partner == new;
        }
        let (old_name, new_name) = (self.old.names[from], self.new.names[to]);
        let is_pinned = old_name.is_pinned || new_name.is_pinned;
        let is_free = self.backward[to].is_none() && (!is_pinned || old_name.key == new_name.key);
        if is_free {
            (self.forward[from], self.backward[to]) = (Some(new), Some(old));
        }
        is_free
    }
}
