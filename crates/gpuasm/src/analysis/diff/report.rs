//! What a comparison finds.

use std::sync::Arc;

use serde::{Serialize, Serializer};

use crate::summary::{Counts, FunctionKind, FunctionSummary, Metric, ModuleSummary};

/// The outcome of comparing two modules.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Diff {
    /// The items of the new module in order, changed or not, and then those that were removed.
    pub items: Vec<Item>,
}

/// A function, a variable, or the rest of a module.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Item {
    /// What it is.
    pub kind: ItemKind,
    /// Its symbol in the new module, or else in the old. [`ItemKind::Module`] has an empty one.
    pub name: String,
    /// What became of it.
    pub status: Status,
    /// The facts about a function in the old module, subject to
    /// [`Options::describes_untouched`](super::Options::describes_untouched).
    #[serde(serialize_with = "facts")]
    pub old: Option<Arc<FunctionSummary>>,
    /// Those in the new module.
    #[serde(serialize_with = "facts")]
    pub new: Option<Arc<FunctionSummary>>,
    /// The changed lines of an item that both modules have as text.
    pub hunks: Vec<Hunk>,
    /// How many more lines differ only in the registers that hold their values.
    pub reallocated_lines: usize,
}

fn facts<S: Serializer>(facts: &Option<Arc<FunctionSummary>>, to: S) -> Result<S::Ok, S::Error> {
    facts.as_deref().serialize(to)
}

/// What an [`Item`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ItemKind {
    /// All that belongs to no other item, such as the target.
    Module,
    /// A variable outside any function, with its initial value.
    Variable,
    /// A function's header without a body.
    Declaration,
    /// A kernel, with its descriptor and metadata.
    Kernel,
    /// Any other function.
    Function,
}

/// What became of an [`Item`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// Its own code is the same. What it calls or refers to may have changed.
    Same,
    /// It is in both modules, and differs.
    Changed,
    /// Only the new module has it.
    Added,
    /// Only the old module has it.
    Removed,
}

/// Changed lines that lie close together, with their context.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Hunk {
    /// The lines, in order.
    pub lines: Vec<Line>,
}

/// One statement of a [`Hunk`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Line {
    /// Which modules have it.
    pub change: Change,
    /// Its line in the old source, from 1.
    pub old_line: Option<u32>,
    /// Its line in the new source, from 1.
    pub new_line: Option<u32>,
    /// Its text on one line, as the new module has it unless it was removed.
    pub text: String,
}

/// Which modules have a [`Line`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Change {
    /// Both, apart from names.
    Context,
    /// Only the old.
    Removed,
    /// Only the new.
    Added,
}

/// One figure of a function, in the old module and in the new.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Figure {
    /// What is measured.
    pub metric: Metric,
    /// The old value, if it is known.
    pub old: Option<u64>,
    /// The new value, if it is known.
    pub new: Option<u64>,
}

impl Diff {
    /// The outcome for a module that has no counterpart in the old build.
    pub fn added(module: ModuleSummary) -> Self {
        Self::one_sided(module, Status::Added)
    }

    /// The outcome for a module that has no counterpart in the new build.
    pub fn removed(module: ModuleSummary) -> Self {
        Self::one_sided(module, Status::Removed)
    }

    fn one_sided(module: ModuleSummary, status: Status) -> Self {
        let functions = module.functions.into_iter().map(|function| {
            let item = Item::new(function.kind.into(), &function.name, status);
            match status {
                Status::Removed => Item { old: Some(function.into()), ..item },
                _ => Item { new: Some(function.into()), ..item },
            }
        });
        Self {
            items: [Item::new(ItemKind::Module, "", status)].into_iter().chain(functions).collect(),
        }
    }

    /// Whether nothing changed.
    pub fn is_same(&self) -> bool {
        self.changes().next().is_none()
    }

    /// The items that were changed, added or removed.
    pub fn changes(&self) -> impl Iterator<Item = &Item> + Clone {
        self.items.iter().filter(|item| item.status != Status::Same)
    }
}

impl Item {
    pub(crate) fn new(kind: ItemKind, name: &str, status: Status) -> Self {
        let name = name.to_owned();
        Self { kind, name, status, old: None, new: None, hunks: Vec::new(), reallocated_lines: 0 }
    }

    /// One of a function's figures, before and after.
    pub fn figure(&self, metric: Metric) -> Figure {
        Figure::new(metric, self.old.as_deref(), self.new.as_deref())
    }

    /// The figures that differ. A callee can change those of a function that is the same.
    pub fn changed_figures(&self) -> impl Iterator<Item = Figure> + Clone {
        let metrics = Metric::all().take(if self.shares_facts() { 0 } else { usize::MAX });
        metrics.map(|metric| self.figure(metric)).filter(|figure| figure.old != figure.new)
    }

    /// How many instructions of each kind of work were gained or lost, the most first.
    pub fn mix_changes(&self) -> Vec<(&str, i64)> {
        self.count_changes(|function| &function.mix)
    }

    /// How many instructions of each opcode were gained or lost, the most first.
    pub fn opcode_changes(&self) -> Vec<(&str, i64)> {
        self.count_changes(|function| &function.opcodes)
    }

    fn shares_facts(&self) -> bool {
        self.old.as_ref().map(Arc::as_ptr) == self.new.as_ref().map(Arc::as_ptr)
    }

    fn count_changes(&self, counts: fn(&FunctionSummary) -> &Counts) -> Vec<(&str, i64)> {
        let (old, new) = (self.old.as_deref().map(counts), self.new.as_deref().map(counts));
        if self.shares_facts() || old == new {
            return Vec::new();
        }
        let mut gains = Vec::new();
        for (counts, sign) in [(old, -1), (new, 1)] {
            let counts = counts.into_iter().flat_map(Counts::iter);
            gains.extend(counts.map(|(name, count)| (name, sign * count as i64)));
        }
        gains.sort_unstable();
        let sum =
            |both: &[_]| both.iter().copied().reduce(|(name, a), (_, b): (_, i64)| (name, a + b));
        let sums = gains.chunk_by(|one, next| one.0 == next.0).filter_map(sum);
        let mut gains: Vec<_> = sums.filter(|&(_, gain)| gain != 0).collect();
        gains.sort_by_key(|&(_, gain): &(_, i64)| std::cmp::Reverse(gain.abs()));
        gains
    }
}

impl Figure {
    /// What `metric` measures in two versions of a function.
    pub fn new(
        metric: Metric,
        old: Option<&FunctionSummary>,
        new: Option<&FunctionSummary>,
    ) -> Self {
        let of = |function: Option<&FunctionSummary>| metric.of(function?);
        Self { metric, old: of(old), new: of(new) }
    }

    /// Whether it got worse, if both values are known.
    pub fn is_worse(self) -> Option<bool> {
        Some(self.metric.is_worse(self.new?, self.old?))
    }
}

impl ItemKind {
    /// Whether it is a kernel or a function with a body.
    pub fn is_function(self) -> bool {
        matches!(self, Self::Kernel | Self::Function)
    }

    /// The word for it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Module => "module",
            Self::Variable => "variable",
            Self::Declaration => "declaration",
            Self::Kernel => "kernel",
            Self::Function => "function",
        }
    }
}

impl From<FunctionKind> for ItemKind {
    fn from(kind: FunctionKind) -> Self {
        match kind {
            FunctionKind::Kernel => Self::Kernel,
            FunctionKind::Function => Self::Function,
        }
    }
}

impl Status {
    /// The word for it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Same => "same",
            Self::Changed => "changed",
            Self::Added => "added",
            Self::Removed => "removed",
        }
    }

    #[cfg(feature = "binary")]
    pub(crate) fn of(is_same: bool) -> Self {
        if is_same { Self::Same } else { Self::Changed }
    }
}
