use std::collections::BTreeMap;

use gpuasm::diff::{self, Hunk, ItemKind, Status};
use gpuasm::summary::{Isa, Metric};
use serde::Serialize;

use super::Tally;
use super::build::Compared;
use super::gate::Regression;

#[derive(Serialize)]
pub struct Modules<'c> {
    old: &'c Option<String>,
    new: &'c Option<String>,
    isa: Isa,
    target: &'c Option<String>,
    same: bool,
    items: Vec<Item<'c>>,
}

#[derive(Serialize)]
struct Item<'c> {
    kind: ItemKind,
    name: &'c str,
    status: Status,
    figures: BTreeMap<&'static str, Figure>,
    mix: BTreeMap<&'c str, i64>,
    opcodes: BTreeMap<&'c str, i64>,
    hunks: &'c [Hunk],
    reallocated_lines: usize,
}

#[derive(Serialize)]
struct Figure {
    old: Option<u64>,
    new: Option<u64>,
}

#[derive(Serialize)]
pub struct Verdict<'r> {
    same: bool,
    unread_modules_differ: bool,
    regressions: &'r [Regression],
}

impl<'c> Modules<'c> {
    pub fn new(Compared { old, new, isa, target, diff, .. }: &'c Compared) -> Self {
        let items =
            diff.items.iter().filter(|it| it.kind.is_function() || it.status != Status::Same);
        let items = items.map(Item::new).collect();
        Self { old, new, isa: *isa, target, same: diff.is_same(), items }
    }
}

impl<'c> Item<'c> {
    fn new(item: &'c diff::Item) -> Self {
        let figures = Metric::all().map(|metric| item.figure(metric));
        let known = figures.filter(|figure| figure.old.or(figure.new).is_some());
        Self {
            kind: item.kind,
            name: &item.name,
            status: item.status,
            figures: known
                .map(|it| (it.metric.key(), Figure { old: it.old, new: it.new }))
                .collect(),
            mix: item.mix_changes().into_iter().collect(),
            opcodes: item.opcode_changes().into_iter().collect(),
            hunks: &item.hunks,
            reallocated_lines: item.reallocated_lines,
        }
    }
}

impl<'r> Verdict<'r> {
    pub fn new(tally: &Tally, regressions: &'r [Regression]) -> Self {
        Self { same: tally.is_same(), unread_modules_differ: tally.unread_differ, regressions }
    }
}
