//! Compares two modules part by part.

use std::borrow::Cow;

use rayon::prelude::*;

use super::hunks::{self, Version};
use super::pairing::pair_by;
use super::renaming::Renaming;
use super::{Aliases, Code, Diff, Item, ItemKind, Options, Partners, Status, stable_name};
use crate::summary::{FunctionSummary, ModuleSummary};
use crate::text::Source;

/// A module, divided into the parts that are compared on their own.
pub(crate) trait Parts<'m>: Sync {
    fn source(&self) -> &'m Source;

    fn summary(&self) -> ModuleSummary;

    /// The parts, with the functions in the order of the [`summary`](Self::summary).
    fn parts(&self) -> &[Part<'m>];

    /// Adds the lines of the part at `index` to `code`.
    fn lower(&self, index: usize, aliases: &Aliases, code: &mut Code<'m>);
}

pub(crate) struct Part<'m> {
    pub(crate) kind: ItemKind,
    pub(crate) name: &'m str,
    /// Its whole text, if equal texts are sure to be the same code.
    pub(crate) text: Option<&'m str>,
    /// The value of a constant that the compiler named, and numbers anew in each build.
    pub(crate) anonymous_value: Option<Cow<'m, str>>,
}

impl<'m> Part<'m> {
    pub(crate) fn new(kind: ItemKind, name: &'m str) -> Self {
        Self { kind, name, text: None, anonymous_value: None }
    }

    /// Parts of different sorts are never paired. A function may become a kernel.
    fn sort(&self) -> ItemKind {
        if self.kind.is_function() { ItemKind::Function } else { self.kind }
    }
}

pub(crate) fn compare<'m>(old: &dyn Parts<'m>, new: &dyn Parts<'m>, options: &Options) -> Diff {
    let partners = pair_parts(old.parts(), new.parts());
    let names = partners.iter().map(|(from, to)| {
        (from.map(|from| old.parts()[from].name), to.map(|to| new.parts()[to].name))
    });
    let comparison = Comparison { old, new, aliases: Aliases::new(names), options };
    let pairs: Vec<_> = partners.iter().collect();
    let (mut items, (mut old_facts, mut new_facts)): (Vec<_>, _) = rayon::join(
        || {
            let item = |codes: &mut _, &pair| comparison.item(pair, codes);
            pairs.par_iter().map_init(Default::default, item).collect()
        },
        || rayon::join(|| facts(old), || facts(new)),
    );
    for (item, (from, to)) in items.iter_mut().zip(pairs) {
        item.old = from.and_then(|from| old_facts[from].take());
        item.new = to.and_then(|to| new_facts[to].take());
    }
    Diff { items }
}

fn pair_parts(old: &[Part], new: &[Part]) -> Partners {
    let mut partners = Partners::new(old.len(), new.len());
    pair_by(&mut partners, old, new, |part| part.anonymous_value.as_deref());
    pair_by(&mut partners, old, new, |part| Some((part.sort(), part.name)));
    pair_by(&mut partners, old, new, |part| Some((part.sort(), stable_name(part.name))));
    partners
}

/// The summary of each part that is a function.
fn facts(module: &dyn Parts) -> Vec<Option<FunctionSummary>> {
    let mut functions = module.summary().functions.into_iter();
    let parts = module.parts().iter();
    parts.map(|part| part.kind.is_function().then(|| functions.next()).flatten()).collect()
}

struct Comparison<'c, 'm> {
    old: &'c dyn Parts<'m>,
    new: &'c dyn Parts<'m>,
    aliases: Aliases<'m>,
    options: &'c Options,
}

impl<'m> Comparison<'_, 'm> {
    fn item(&self, pair: (Option<usize>, Option<usize>), codes: &mut [Code<'m>; 2]) -> Item {
        let item = |part: &Part, status| Item::new(part.kind, part.name, status);
        let (old_parts, new_parts) = (self.old.parts(), self.new.parts());
        let (from, to) = match pair {
            (Some(from), Some(to)) => (from, to),
            (_, Some(to)) => return item(&new_parts[to], Status::Added),
            (from, _) => {
                return item(&old_parts[from.expect("a pair has a side")], Status::Removed);
            }
        };
        let part = &new_parts[to];
        if self.aliases.is_empty() && part.text.is_some() && part.text == old_parts[from].text {
            return item(part, Status::Same);
        }
        let [old, new] = codes;
        let old = lowered(self.old, from, &Aliases::default(), old);
        let new = lowered(self.new, to, &self.aliases, new);
        if Renaming::exists(old.code, new.code) {
            return item(part, Status::Same);
        }
        let (hunks, reallocated_lines) = hunks::between(old, new, self.options);
        Item { hunks, reallocated_lines, ..item(part, Status::Changed) }
    }
}

fn lowered<'c, 'm>(
    module: &dyn Parts<'m>,
    index: usize,
    aliases: &Aliases,
    code: &'c mut Code<'m>,
) -> Version<'c> {
    code.clear();
    module.lower(index, aliases, code);
    code.drop_unused_labels();
    Version { code, source: module.source() }
}
