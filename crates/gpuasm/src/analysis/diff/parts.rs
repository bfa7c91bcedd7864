//! Compares two modules part by part.

use std::borrow::Cow;
use std::sync::Arc;

use hashbrown::DefaultHashBuilder;
use rayon::prelude::*;

use super::hunks::{self, Version};
use super::pairing::pair_by;
use super::renaming::{Pins, Renaming};
use super::{Aliases, Code, Diff, Item, ItemKind, Options, Partners, Status, stable_name};
use crate::summary::FunctionSummary;
use crate::text::{Source, Span};

/// Modules below this size start no threads, which would take longer than they do.
const SMALL_BYTES: usize = 256 << 10;

/// A module, divided into the parts that are compared on their own.
pub(crate) struct Parts<'m> {
    pub(crate) source: &'m Source,
    /// The first is [`ItemKind::Module`], and the functions are in the module's order.
    pub(crate) list: Vec<Part<'m>>,
    /// All outside a function and the first part that the function's summary may depend on.
    pub(crate) surroundings: Cow<'m, [u8]>,
    pub(crate) contents: Box<dyn Contents<'m> + 'm>,
}

/// What only the instruction set knows of the parts.
pub(crate) trait Contents<'m>: Send + Sync {
    /// Adds the lines of the part at `index` in `parts` to `code`.
    fn lower(&self, parts: &[Part<'m>], index: usize, aliases: &Aliases, code: &mut Code);

    /// The text that a line shows, and where it starts in the source.
    fn quote(&self, span: Span) -> (&'m str, u32);

    /// Gives the summary of a function, once, by its place among the module's functions.
    fn summariser(&self) -> Box<dyn FnMut(usize) -> FunctionSummary + '_>;
}

pub(crate) struct Part<'m> {
    pub(crate) kind: ItemKind,
    pub(crate) name: &'m str,
    /// Any measure that is equal for parts in which not even a name differs.
    pub(crate) size: u32,
    /// The value of a constant that the compiler named, and numbers anew in each build.
    pub(crate) anonymous_value: Option<&'m str>,
}

impl<'m> Part<'m> {
    pub(crate) fn new(kind: ItemKind, name: &'m str) -> Self {
        Self { kind, name, size: 0, anonymous_value: None }
    }

    /// Parts of different sorts are never paired. A function may become a kernel.
    fn sort(&self) -> ItemKind {
        if self.kind.is_function() { ItemKind::Function } else { self.kind }
    }
}

/// The places of a part in the old module and in the new.
type Places = (Option<usize>, Option<usize>);

pub(crate) fn compare<'m>(old: &Parts<'m>, new: &Parts<'m>, options: &Options) -> Diff {
    let pairs: Vec<_> = pair_parts(&old.list, &new.list).iter().collect();
    let names = pairs
        .iter()
        .map(|&(from, to)| (from.map(|from| old.list[from].name), to.map(|to| new.list[to].name)));
    let comparison = Comparison { old, new, aliases: Aliases::new(names), options };
    let hasher = DefaultHashBuilder::default();
    let codes = || [(); 2].map(|()| Code::new(hasher.clone()));
    let item = |codes: &mut _, &pair| comparison.item(pair, codes);
    let (mut items, is_verbatim): (Vec<_>, Vec<_>) = match comparison.is_serial() {
        true => pairs.iter().scan(codes(), |codes, pair| Some(item(codes, pair))).unzip(),
        false => pairs.par_iter().map_init(codes, item).unzip(),
    };
    comparison.add_facts(&mut items, &pairs, &is_verbatim);
    Diff { items }
}

fn pair_parts(old: &[Part], new: &[Part]) -> Partners {
    let mut partners = Partners::new(old.len(), new.len());
    pair_by(&mut partners, old, new, |part| part.anonymous_value);
    pair_by(&mut partners, old, new, |part| Some((part.sort(), part.name)));
    pair_by(&mut partners, old, new, |part| Some((part.sort(), stable_name(part.name))));
    partners
}

struct Comparison<'c, 'm> {
    old: &'c Parts<'m>,
    new: &'c Parts<'m>,
    aliases: Aliases<'m>,
    options: &'c Options,
}

impl<'m> Comparison<'_, 'm> {
    fn is_serial(&self) -> bool {
        self.old.source.text().len() + self.new.source.text().len() < SMALL_BYTES
            || rayon::current_num_threads() == 1
    }

    /// The outcome for one part, and whether not even a name in it has changed.
    fn item(&self, pair: Places, [old, new]: &mut [Code; 2]) -> (Item, bool) {
        let item = |part: &Part, status| Item::new(part.kind, part.name, status);
        let (from, to) = match pair {
            (Some(from), Some(to)) => (from, to),
            (_, Some(to)) => return (item(&self.new.list[to], Status::Added), false),
            (from, _) => {
                let part = &self.old.list[from.expect("a pair has a side")];
                return (item(part, Status::Removed), false);
            }
        };
        let (part, unchanged) = (&self.new.list[to], Aliases::default());
        let lower_old =
            |code: &mut _| self.old.contents.lower(&self.old.list, from, &unchanged, code);
        let lower_new =
            |code: &mut _| self.new.contents.lower(&self.new.list, to, &self.aliases, code);
        let may_be_verbatim = self.aliases.is_empty() && part.size == self.old.list[from].size;
        if may_be_verbatim && old.verbatim(lower_old) == new.verbatim(lower_new) {
            return (item(part, Status::Same), true);
        }
        old.fill(lower_old);
        new.fill(lower_new);
        if Renaming::exists(old, new, Pins::OfEither) {
            return (item(part, Status::Same), false);
        }
        let old = Version { code: old, parts: self.old };
        let new = Version { code: new, parts: self.new };
        let (hunks, reallocated_lines) = hunks::between(old, new, self.options);
        (Item { hunks, reallocated_lines, ..item(part, Status::Changed) }, false)
    }

    /// A function in which and around which nothing changed needs one summary at most.
    fn add_facts(&self, items: &mut [Item], pairs: &[Places], is_verbatim: &[bool]) {
        let is_calm =
            items[0].status == Status::Same && self.old.surroundings == self.new.surroundings;
        let is_untouched = |item: usize| is_calm && is_verbatim[item];
        let touched = || pairs.iter().enumerate().filter(|&(item, _)| !is_untouched(item));
        let of_old = || facts(self.old, &mut touched().filter_map(|(_, pair)| pair.0));
        let of_new = || match self.options.describes_untouched {
            true => facts(self.new, &mut (0..self.new.list.len())),
            false => facts(self.new, &mut touched().filter_map(|(_, pair)| pair.1)),
        };
        let (mut old, mut new) =
            if self.is_serial() { (of_old(), of_new()) } else { rayon::join(of_old, of_new) };
        for (index, (item, &(from, to))) in items.iter_mut().zip(pairs).enumerate() {
            item.new = to.and_then(|to| new[to].take());
            item.old = match is_untouched(index) {
                true => item.new.clone(),
                false => from.and_then(|from| old[from].take()),
            };
        }
    }
}

/// For each part, its summary if it is a function and is `wanted`.
fn facts(
    parts: &Parts,
    wanted: &mut dyn Iterator<Item = usize>,
) -> Vec<Option<Arc<FunctionSummary>>> {
    let mut is_wanted = vec![false; parts.list.len()];
    wanted.for_each(|part| is_wanted[part] = true);
    let (mut summarise, mut functions) = (parts.contents.summariser(), 0..);
    let facts = parts.list.iter().zip(is_wanted).map(|(part, is_wanted)| {
        let function = part.kind.is_function().then(|| functions.next())??;
        is_wanted.then(|| Arc::new(summarise(function)))
    });
    facts.collect()
}
