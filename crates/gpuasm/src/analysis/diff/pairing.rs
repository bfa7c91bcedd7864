//! Decides which function or module of one build to compare with which of the other.

use std::cmp::Reverse;
use std::hash::Hash;

use hashbrown::HashMap;

use super::stable_name;
use crate::summary::{Isa, ModuleSummary};

/// A symbol that more modules than this define says nothing about which is which.
const MAX_HOLDERS: usize = 16;

/// A one-to-one matching between the places in two lists.
pub(crate) struct Partners {
    is_old_taken: Vec<bool>,
    of_new: Vec<Option<usize>>,
}

impl Partners {
    pub(super) fn new(old: usize, new: usize) -> Self {
        Self { is_old_taken: vec![false; old], of_new: vec![None; new] }
    }

    /// Each new place with its partner, and then the old places that have none.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Option<usize>, Option<usize>)> + Clone {
        let new = self.of_new.iter().enumerate().map(|(to, &from)| (from, Some(to)));
        new.chain(self.free_old().map(|from| (Some(from), None)))
    }

    fn free_old(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.is_old_taken.len()).filter(|&from| !self.is_old_taken[from])
    }

    fn free_new(&self) -> Vec<usize> {
        (0..self.of_new.len()).filter(|&to| self.of_new[to].is_none()).collect()
    }

    fn join(&mut self, from: usize, to: usize) {
        if !self.is_old_taken[from] && self.of_new[to].is_none() {
            (self.is_old_taken[from], self.of_new[to]) = (true, Some(from));
        }
    }
}

/// Pairs what is still free and has equal keys. Those that share a key are paired in order.
pub(super) fn pair_by<'l, T, K: Hash + Eq>(
    partners: &mut Partners,
    old: &'l [T],
    new: &'l [T],
    key: impl Fn(&'l T) -> Option<K>,
) {
    let (mut from, mut to) = (partners.free_old().collect::<Vec<_>>(), partners.free_new());
    from.retain(|&from| key(&old[from]).is_some());
    to.retain(|&to| !from.is_empty() && key(&new[to]).is_some());
    // Two builds mostly have the same order, and then nothing needs to be hashed.
    let in_step = from.iter().zip(&to).take_while(|&(&from, &to)| key(&old[from]) == key(&new[to]));
    let in_step = in_step.map(|(&from, &to)| partners.join(from, to)).count();
    // For each key its first place, and for each place the next one with its key.
    let (mut first, mut next) = (HashMap::new(), vec![None; old.len()]);
    for &from in from[in_step..].iter().rev() {
        next[from] = first.insert(key(&old[from]), Some(from)).flatten();
    }
    for &to in &to[in_step..] {
        if let Some(waiting) = first.get_mut(&key(&new[to]))
            && let Some(from) = *waiting
        {
            *waiting = next[from];
            partners.join(from, to);
        }
    }
}

/// Pairs by symbol, and what is left by [`stable_name`].
#[cfg(feature = "binary")]
pub(crate) fn pair_symbols<T>(old: &[T], new: &[T], symbol: fn(&T) -> &str) -> Partners {
    let mut partners = Partners::new(old.len(), new.len());
    pair_by(&mut partners, old, new, |element| Some(symbol(element)));
    pair_by(&mut partners, old, new, |element| Some(stable_name(symbol(element))));
    partners
}

/// Pairs the modules of two builds, as places in `old` and `new`: each new module with its
/// partner, and then the old ones that have none.
///
/// Partners have the same instruction set. Those for the same target are paired first, by the
/// symbols that they share and then in order. Then come those that share symbols across targets.
///
/// ```
/// let module = |name| gpuasm::ptx::Module::parse(format!(".entry {name}() {{ ret; }}")).summary();
/// let pairs = gpuasm::diff::pair_modules(&[module("a"), module("b")], &[module("b")]);
/// assert_eq!(pairs, [(Some(1), Some(0)), (Some(0), None)]);
/// ```
pub fn pair_modules(
    old: &[ModuleSummary],
    new: &[ModuleSummary],
) -> Vec<(Option<usize>, Option<usize>)> {
    let mut partners = Partners::new(old.len(), new.len());
    pair_by_shared_symbols(&mut partners, old, new, platform);
    pair_by(&mut partners, old, new, |module| Some(platform(module)));
    pair_by_shared_symbols(&mut partners, old, new, |module| (module.isa, None));
    partners.iter().collect()
}

fn platform(module: &ModuleSummary) -> (Isa, Option<&str>) {
    (module.isa, module.target.as_deref())
}

fn pair_by_shared_symbols(
    partners: &mut Partners,
    old: &[ModuleSummary],
    new: &[ModuleSummary],
    group: fn(&ModuleSummary) -> (Isa, Option<&str>),
) {
    let mut holders = HashMap::<_, Vec<usize>>::new();
    for from in partners.free_old() {
        for symbol in symbols(&old[from]) {
            holders.entry((group(&old[from]), stable_name(symbol))).or_default().push(from);
        }
    }
    holders.retain(|_, holders| holders.len() <= MAX_HOLDERS);
    let mut shared = HashMap::<_, usize>::new();
    for to in partners.free_new() {
        let keys = symbols(&new[to]).map(|symbol| (group(&new[to]), stable_name(symbol)));
        for &from in keys.filter_map(|key| holders.get(&key)).flatten() {
            *shared.entry((from, to)).or_default() += 1;
        }
    }
    let size = |module: &ModuleSummary| module.functions.len() + module.variables.len();
    let rank = |((from, to), count)| (Reverse(count), size(&old[from]) + size(&new[to]), from, to);
    let mut ranked: Vec<(_, _, usize, usize)> = shared.into_iter().map(rank).collect();
    ranked.sort_unstable();
    ranked.into_iter().for_each(|(.., from, to)| partners.join(from, to));
}

fn symbols(module: &ModuleSummary) -> impl Iterator<Item = &str> {
    let functions = module.functions.iter().map(|function| function.name.as_str());
    functions.chain(module.variables.iter().map(|variable| variable.name.as_str()))
}
