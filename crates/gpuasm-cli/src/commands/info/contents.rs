//! A compiled file at a glance: what it holds for each target, and then its foremost kernels.

use std::collections::{BTreeMap, HashMap, HashSet};

use gpuasm::binary::{Entry, EntryKind};
use gpuasm::summary::{FunctionKind, FunctionSummary};

use super::order::Order;
use super::{detail, figures};
use crate::input::{Compiled, Embedded, target_order};
use crate::render::{Column, Markup, Table, byte_size, counted};

/// A file with more functions than this lists only the foremost.
const MAX_FULL_LIST: usize = 200;
/// How many those are, and how many that `--function` picks are shown in detail.
const FOREMOST: usize = 20;

type Group<'c> = (EntryKind, Option<&'c str>);

/// Gathers a file's functions module by module, keeping only those that may be shown.
pub struct Contents<'c> {
    file: &'c Compiled<'c>,
    order: &'c Order,
    reads_ptx: bool,
    /// The kernels of each group whose modules were read.
    kernels: HashMap<Group<'c>, usize>,
    rows: Vec<Row<'c>>,
    /// How many functions were picked, whether or not they are still among the rows.
    picked: usize,
}

struct Row<'c> {
    module: &'c Embedded<'c>,
    function: FunctionSummary,
}

impl<'c> Contents<'c> {
    pub fn new(file: &'c Compiled<'c>, order: &'c Order, reads_ptx: bool) -> Self {
        Self { file, order, reads_ptx, kernels: HashMap::new(), rows: Vec::new(), picked: 0 }
    }

    /// Adds the picked `functions` of a module, which has `kernels` kernels in all.
    pub fn add(
        &mut self,
        module: &'c Embedded<'c>,
        kernels: usize,
        functions: Vec<FunctionSummary>,
    ) {
        *self.kernels.entry(group(&module.entry)).or_default() += kernels;
        self.picked += functions.len();
        let rows = functions.into_iter().map(|function| Row { module, function });
        self.rows.extend(rows);
        if self.limit().is_some_and(|limit| self.rows.len() / 2 > limit) {
            self.rank();
        }
    }

    pub fn is_empty(&self) -> bool {
        self.picked == 0
    }

    pub fn render(mut self, markup: Markup, is_detailed: bool) -> String {
        self.rank();
        let Compiled { name, format, size, modules, .. } = self.file;
        let rest =
            format!(": {format} of {}, {}", byte_size(*size), counted(modules.len(), "module"));
        let mut parts = vec![markup.heading(1, name, &rest), self.groups().render(markup)];
        if !self.rows.is_empty() {
            parts.push(self.functions().render(markup));
        }
        parts.extend(self.notes().map(|note| format!("  {note}\n")));
        let mut text = parts.join("\n");
        if is_detailed && self.limit().is_none() && (self.order.all || self.picked <= FOREMOST) {
            for Row { module, function } in &self.rows {
                text.extend(["\n", &markup.heading(1, &module.name, "")]);
                detail::push_function(&mut text, function, markup);
            }
        }
        text
    }

    /// How many rows are shown, unless all are.
    fn limit(&self) -> Option<usize> {
        let default = (!self.order.all && self.picked > MAX_FULL_LIST).then_some(FOREMOST);
        self.order.top.or(default).filter(|&limit| limit < self.picked)
    }

    /// Sorts the rows. In a shortened list a function appears once, and not for each target.
    fn rank(&mut self) {
        self.rows.sort_by(|one, other| self.order.compare(&one.function, &other.function));
        if let Some(limit) = self.limit() {
            let mut seen = HashSet::new();
            self.rows.retain(|row| seen.len() < limit && seen.insert(row.function.name.clone()));
        }
    }

    fn groups(&self) -> Table {
        let mut groups: BTreeMap<_, Vec<&Entry>> = BTreeMap::new();
        for Embedded { entry, .. } in &self.file.modules {
            groups.entry((entry.kind(), entry.target().map(target_order))).or_default().push(entry);
        }
        let rows = || groups.values();
        let total = |size: fn(&Entry<'c>) -> u64| {
            rows().map(move |entries| Some(byte_size(entries.iter().copied().map(size).sum())))
        };
        let kernels = |entry| self.kernels.get(&group(entry)).map(usize::to_string);
        Table::new([
            Column::text("target", rows().map(|entries| entries[0].target())),
            Column::text("code", rows().map(|entries| Some(entries[0].kind()))),
            Column::numbers("modules", rows().map(|entries| Some(entries.len()))),
            Column::numbers("packed", total(Entry::packed_size)),
            Column::numbers("unpacked", total(Entry::unpacked_size)),
            Column::numbers(
                "kernels",
                rows().map(|entries| Some(kernels(entries[0]).unwrap_or_default())),
            ),
        ])
    }

    fn functions(&self) -> Table {
        let target = |row: &Row| {
            let is_ptx = row.module.entry.kind() == EntryKind::Ptx;
            Some(format!("{}{}", row.module.entry.target()?, if is_ptx { " PTX" } else { "" }))
        };
        let functions: Vec<_> = self.rows.iter().map(|row| &row.function).collect();
        let targets = Column::text("target", self.rows.iter().map(target));
        Table::new([targets].into_iter().chain(figures::columns(&functions, self.order.metric())))
    }

    /// What was left out, and how to see it.
    fn notes(&self) -> Option<String> {
        let shortened = self.limit().map(|_| {
            format!(
                "{} of {} are shown, {} and each name once.\n  \
                 `--sort`, `--function`, `--target`, `--top` and `--all` show others.",
                self.rows.len(),
                counted(self.picked, "function"),
                self.order.describe(),
            )
        });
        let mut entries = self.file.modules.iter().map(|module| &module.entry);
        let ptx = entries
            .rfind(|entry| entry.kind() == EntryKind::Ptx && !self.reads_ptx)
            .and_then(Entry::target);
        let ptx = ptx.map(|target| {
            format!(
                "`--target {}` lists the kernels of that PTX.",
                target.replace("sm_", "compute_")
            )
        });
        let lacks_block_size = |Row { module, function }: &Row| {
            module.entry.kind() != EntryKind::CodeObject
                && function.kind == FunctionKind::Kernel
                && function.resources.registers.is_some()
                && function.resources.occupancy_block_size.is_none()
        };
        let block_size = (self.rows.iter().any(lacks_block_size)).then(|| {
            "`--block-size` gives the occupancy of kernels without launch bounds.".to_owned()
        });
        [shortened, block_size, ptx]
            .into_iter()
            .flatten()
            .reduce(|notes, note| notes + "\n  " + &note)
    }
}

fn group<'c>(entry: &'c Entry) -> Group<'c> {
    (entry.kind(), entry.target())
}
