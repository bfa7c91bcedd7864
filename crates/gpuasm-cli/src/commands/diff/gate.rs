//! `--fail-on`: the kernels whose figures got worse.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use gpuasm::diff::{Figure, Item, ItemKind, stable_name};
use gpuasm::summary::{FunctionSummary, Isa, Metric};
use serde::Serialize;

use super::build::Compared;
use crate::render::short_name;

#[derive(Serialize)]
pub struct Regression {
    pub path: String,
    pub function: String,
    #[serde(flatten)]
    pub figure: Figure,
}

/// An instruction set, a target and a kernel's stable name.
type Key = (Isa, Option<String>, String);

#[derive(Default)]
pub struct Gate<'a> {
    metrics: &'a [Metric],
    /// Beside machine code, PTX has no figures worth judging unless it is assembled.
    judges_ptx: bool,
    regressions: Vec<Regression>,
    judged: usize,
    first_unknown: Option<(Metric, Isa, String)>,
    /// The kernels with no partner in their module, which may have moved to another.
    removed: HashMap<Key, Arc<FunctionSummary>>,
    added: Vec<(Key, String, Arc<FunctionSummary>)>,
}

impl<'a> Gate<'a> {
    pub fn new(metrics: &'a [Metric], judges_ptx: bool) -> Self {
        Self { metrics, judges_ptx, ..Self::default() }
    }

    pub fn judge(&mut self, &Compared { new: ref path, isa, ref target, ref diff, .. }: &Compared) {
        if self.metrics.is_empty() || isa == Isa::Ptx && !self.judges_ptx {
            return;
        }
        let path = path.as_deref().unwrap_or_default();
        let kernels = diff.items.iter().filter(|item| item.kind == ItemKind::Kernel);
        for Item { name, old, new, .. } in kernels {
            let key = || (isa, target.clone(), stable_name(name).into_owned());
            match (old, new) {
                (Some(old), Some(new)) => self.judge_kernel(isa, path, old, new),
                (Some(old), None) => _ = self.removed.insert(key(), old.clone()),
                (None, new) => {
                    self.added.extend(new.clone().map(|new| (key(), path.to_owned(), new)))
                }
            }
        }
    }

    fn judge_kernel(&mut self, isa: Isa, path: &str, old: &FunctionSummary, new: &FunctionSummary) {
        self.judged += 1;
        for &metric in self.metrics {
            let figure = Figure::new(metric, Some(old), Some(new));
            match figure.is_worse() {
                Some(true) => {
                    let (path, function) = (path.to_owned(), new.name.clone());
                    self.regressions.push(Regression { path, function, figure });
                }
                Some(false) => {}
                None => {
                    _ = self.first_unknown.get_or_insert_with(|| (metric, isa, new.name.clone()))
                }
            }
        }
    }

    /// The regressions, once every module is judged.
    pub fn regressions(&mut self) -> Vec<Regression> {
        let removed = std::mem::take(&mut self.removed);
        for (key, path, new) in std::mem::take(&mut self.added) {
            removed
                .get(&key)
                .into_iter()
                .for_each(|old| self.judge_kernel(key.0, &path, old, &new));
        }
        std::mem::take(&mut self.regressions)
    }

    /// Fails if a regression may have gone unseen.
    pub fn finish(self) -> Result<()> {
        if let Some((metric, isa, kernel)) = self.first_unknown {
            let remedy = match (isa, metric.key()) {
                (Isa::Sass, "occupancy") => "; `--block-size` stands in for launch bounds",
                (Isa::Ptx, _) => "; `--assemble` asks ptxas",
                _ => "",
            };
            bail!("`{metric}` is not known for {} in both builds{remedy}", short_name(&kernel));
        }
        ensure!(
            self.metrics.is_empty() || self.judged > 0,
            "no kernel is in both builds, so `--fail-on` has nothing to compare"
        );
        Ok(())
    }
}
