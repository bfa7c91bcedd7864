//! Which declaration a name stands for at each statement.

use std::cmp::Reverse;

use crate::ptx::ast::storage::Tag;
use crate::ptx::lexer::initial;
use crate::ptx::{Module, Statement, StatementKind, Variable};
use crate::text::Interner;

/// The declarations of one function, or of a module outside its functions.
#[derive(Clone, Default)]
pub(crate) struct Scopes {
    words: Interner,
    /// Sorted by key, then by where they become visible.
    bindings: Vec<Binding>,
    /// The first binding of each key, and after the last key the number of bindings.
    starts: Vec<u32>,
    /// A bit for the first byte of each range, modulo 128.
    range_initials: u128,
}

/// One declaration, with the records that can see it.
#[derive(Clone, Copy)]
pub(super) struct Binding {
    /// Twice the id of the word, plus one for a range, as `%r` and `%r<8>` are different names.
    key: u32,
    pub(super) from: u32,
    pub(super) end: u32,
    /// The record of the block that holds it.
    block: u32,
    pub(super) record: u32,
    /// The number of variables in a range.
    pub(super) count: u32,
    /// The binding that this one hides.
    outer: Option<u32>,
}

/// A block that the walk over the declarations is in.
#[derive(Clone, Copy)]
struct Scope {
    block: u32,
    end: u32,
}

impl Scopes {
    pub(super) fn of_module(module: &Module) -> Self {
        let mut scopes = Self::default();
        let scope = Scope { block: 0, end: u32::MAX };
        for statement in module.statements() {
            match statement.record().tag {
                Tag::Declaration { .. } => {
                    statement.descendants().for_each(|each| scopes.declare(each, scope))
                }
                Tag::Function { .. } => scopes.declare(statement, scope),
                _ => {}
            }
        }
        scopes.link();
        scopes
    }

    /// Turns into those of `function`. Parameters share the scope of the body, which starts at the record `body`.
    pub(super) fn enter(&mut self, function: Statement, body: u32) {
        self.words.clear();
        self.bindings.clear();
        self.starts.clear();
        self.range_initials = 0;
        let (mut index, end) = (function.index + 1, function.inside().end);
        self.bindings.reserve((end - index) as usize / 8);
        let (mut scope, mut outer) = (Scope { block: body, end }, Vec::new());
        while index < end {
            let statement = Statement { index, ..function };
            index += 1;
            let tag = statement.record().tag;
            if matches!(tag, Tag::Instruction { .. } | Tag::Directive) {
                continue;
            }
            while statement.index >= scope.end {
                scope = outer.pop().expect("the function's scope ends last");
            }
            match tag {
                Tag::Block { end } if statement.index != body => {
                    outer
                        .push(std::mem::replace(&mut scope, Scope { block: statement.index, end }));
                }
                // The parameters of these are no names of this function.
                Tag::Function { .. } | Tag::CallPrototype { .. } => index = statement.inside().end,
                _ => {}
            }
            self.declare(statement, scope);
        }
        self.link();
    }

    fn declare(&mut self, statement: Statement, scope: Scope) {
        let (mut from, mut count) = (statement.index, None);
        let name = match statement.record().tag {
            // Only labels may be used before they stand.
            Tag::Label => {
                from = scope.block;
                statement.leading_name()
            }
            Tag::Variable { .. } => {
                let variable = Variable { statement };
                count = variable.count();
                variable.name()
            }
            Tag::CallPrototype { .. } | Tag::CallTargets | Tag::BranchTargets => {
                statement.leading_name()
            }
            Tag::Function { .. } if let StatementKind::Function(function) = statement.kind() => {
                function.name()
            }
            _ => return,
        };
        let key = self.words.intern(name.as_str()) * 2 + u32::from(count.is_some());
        self.range_initials |= count.map_or(0, |_| initial(name.as_str()));
        let Scope { block, end } = scope;
        let count = count.unwrap_or(0);
        self.bindings.push(Binding {
            key,
            from,
            end,
            block,
            record: statement.index,
            count,
            outer: None,
        });
    }

    fn link(&mut self) {
        // Most names are declared once, and so come in order. This sort makes use of that.
        self.bindings.sort_by_key(|binding| binding.key);
        for same_name in self.bindings.chunk_by_mut(|a, b| a.key == b.key).filter(|it| it.len() > 1)
        {
            same_name.sort_unstable_by_key(|it| (it.from, Reverse(it.end), it.record));
        }
        self.starts.reserve_exact(self.words.len() * 2 + 1);
        for index in 0..self.bindings.len() {
            let Binding { key, from, block, .. } = self.bindings[index];
            if self.starts.len() <= key as usize {
                self.starts.resize(key as usize + 1, index as u32);
                continue;
            }
            // A duplicate replaces its twin, so that chains are no longer than blocks are deep.
            let hidden = self.enclosing(index - 1, from).next();
            self.bindings[index].outer = match hidden {
                Some(twin) if self.bindings[twin].block == block => self.bindings[twin].outer,
                outer => outer.map(|outer| outer as u32),
            };
        }
        self.starts.resize(self.words.len() * 2 + 1, self.bindings.len() as u32);
    }

    /// The binding at `index` and those that it hides, as far as the record `at` can see them.
    fn enclosing(&self, index: usize, at: u32) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(index), |&index| {
            self.bindings[index].outer.map(|outer| outer as usize)
        })
        .filter(move |&index| at < self.bindings[index].end)
    }

    #[inline]
    fn range_of(&self, word: &str, is_range: bool) -> std::ops::Range<usize> {
        self.words.find(word).map_or(0..0, |id| {
            let key = id as usize * 2 + usize::from(is_range);
            self.starts[key] as usize..self.starts[key + 1] as usize
        })
    }

    /// Every binding of a name, or of the ranges with this prefix, visible or not.
    pub(super) fn all(&self, word: &str, is_range: bool) -> &[Binding] {
        &self.bindings[self.range_of(word, is_range)]
    }

    /// The bindings that the record `at` can see, innermost first.
    fn visible(&self, word: &str, is_range: bool, at: u32) -> impl Iterator<Item = &Binding> {
        let range = self.range_of(word, is_range);
        let started = self.bindings[range.clone()].partition_point(|binding| binding.from <= at);
        let last = started.checked_sub(1).map(|last| range.start + last);
        last.into_iter()
            .flat_map(move |last| self.enclosing(last, at))
            .map(|index| &self.bindings[index])
    }

    /// The declaration that `name` means at the record `at`, and its number if that is a range.
    pub(super) fn find(&self, name: &str, at: u32) -> Option<(&Binding, u32)> {
        let plain = match self.all(name, false) {
            [] => None,
            [sole] => Some(sole).filter(|sole| (sole.from..sole.end).contains(&at)),
            _ => self.visible(name, false, at).next(),
        };
        match (plain, self.find_in_range(name, at)) {
            (Some(plain), Some((range, _))) if plain.from > range.from => Some((plain, 0)),
            (plain, ranged) => ranged.or(plain.map(|plain| (plain, 0))),
        }
    }

    #[inline]
    fn find_in_range(&self, name: &str, at: u32) -> Option<(&Binding, u32)> {
        let (prefix, number) = self.may_have_range(name).then(|| split_number(name))??;
        Some((self.visible(prefix, true, at).find(|range| number < range.count)?, number))
    }

    /// Whether any range, visible or not, has the prefix of `name`.
    pub(super) fn has_range_like(&self, name: &str) -> bool {
        self.may_have_range(name)
            && split_number(name).is_some_and(|(prefix, _)| !self.all(prefix, true).is_empty())
    }

    /// Spares most labels and parameters, whose names end in numbers too, a second lookup.
    #[inline]
    pub(super) fn may_have_range(&self, name: &str) -> bool {
        self.range_initials & initial(name) != 0
    }

    /// Each binding with its word, and whether it is a range.
    pub(super) fn iter(&self) -> impl Iterator<Item = (&str, bool, &Binding)> {
        self.bindings.iter().map(|binding| self.entry(binding))
    }

    /// As [`iter`](Self::iter), for the variables that are the only binding of their name.
    pub(super) fn sole_variables(
        &self,
        module: &Module,
    ) -> impl Iterator<Item = (&str, bool, &Binding)> {
        let is_variable =
            move |it: &Binding| Statement { module, index: it.record }.as_variable().is_some();
        self.bindings.chunk_by(|a, b| a.key == b.key).filter_map(move |same_name| match same_name {
            [binding] if is_variable(binding) => Some(self.entry(binding)),
            _ => None,
        })
    }

    fn entry<'s>(&'s self, binding: &'s Binding) -> (&'s str, bool, &'s Binding) {
        (self.words.get(binding.key / 2), binding.key % 2 == 1, binding)
    }

    /// The pairs of records that declare one name in one block, the earlier first.
    pub(super) fn duplicates(&self) -> Vec<(u32, u32)> {
        let mut by_block: Vec<_> = (self.bindings.chunk_by(|a, b| a.key == b.key))
            .filter(|same_name| same_name.len() > 1)
            .flatten()
            .map(|binding| (binding.key, binding.block, binding.record))
            .collect();
        by_block.sort_unstable();
        let twins =
            by_block.windows(2).filter(|pair| (pair[0].0, pair[0].1) == (pair[1].0, pair[1].1));
        let mut pairs: Vec<_> = twins.map(|pair| (pair[0].2, pair[1].2)).collect();
        for (word, _, plain) in
            self.iter().filter(|&(_, is_range, plain)| !is_range && plain.from == plain.record)
        {
            let last_record = plain.end - 1;
            if self.may_have_range(word)
                && let Some((prefix, number)) = split_number(word)
                && let Some(range) =
                    self.visible(prefix, true, last_record).find(|range| range.block == plain.block)
                && number < range.count
            {
                pairs.push((plain.record.min(range.record), plain.record.max(range.record)));
            }
        }
        pairs
    }
}

/// A name such as `%r12` as the prefix and number that a range would declare it by.
#[inline]
pub(crate) fn split_number(name: &str) -> Option<(&str, u32)> {
    let digits = name.bytes().rev().take_while(u8::is_ascii_digit).count();
    let (prefix, digits) = name.split_at(name.len() - digits);
    Some((prefix, digits.parse().ok()?))
}
