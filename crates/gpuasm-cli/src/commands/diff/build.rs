//! The modules of the two builds: listed, paired, and compared two at a time.

use std::borrow::Cow;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use gpuasm::Module;
use gpuasm::binary::{EntryKind, Unpacker};
use gpuasm::diff::{self, Diff, Item, pair_modules};
use gpuasm::summary::{FunctionSummary, Isa, ModuleSummary};

use crate::input::{Embedded, Measure, Opened, in_order};
use crate::output::Output;

/// All the modules at one path. Those of compiled files stay packed until they are compared.
#[derive(Default)]
pub struct Build<'d> {
    units: Vec<Unit<'d>>,
    unread: Vec<Embedded<'d>>,
}

pub enum Unit<'d> {
    Text(&'d Module),
    Embedded(Embedded<'d>),
}

pub type Pair<'b, 'd> = (Option<&'b Unit<'d>>, Option<&'b Unit<'d>>);

/// The outcome for one pair of modules.
pub struct Compared {
    pub old: Option<String>,
    pub new: Option<String>,
    pub isa: Isa,
    pub target: Option<String>,
    pub is_machine_code: bool,
    pub diff: Diff,
}

impl<'d> Build<'d> {
    /// Lists the modules of `files`, and reports the syntax errors of those that are texts.
    pub fn list(files: &'d [Opened], out: &mut Output) -> Result<Self> {
        let mut build = Self::default();
        for file in files {
            match file {
                Opened::Text(modules) => {
                    modules.iter().for_each(|module| out.report_syntax_errors(module));
                    build.units.extend(modules.iter().map(Unit::Text));
                }
                Opened::Compiled(file) => {
                    for module in file.list()?.modules {
                        match module.entry.kind() {
                            kind if kind == EntryKind::Ptx || kind.is_machine_code() => {
                                build.units.push(Unit::Embedded(module));
                            }
                            _ => build.unread.push(module),
                        }
                    }
                }
            }
        }
        Ok(build)
    }

    pub fn holds_machine_code(&self) -> bool {
        self.units.iter().any(|unit| unit.machine_code().is_some())
    }

    /// A hash of each module that is of a kind that can't be read.
    pub fn unread(&self) -> Result<Vec<u64>> {
        let mut unpacker = Unpacker::default();
        let hash = |module: &Embedded<'d>| {
            let mut hasher = DefaultHasher::new();
            unpacker.bytes(&module.entry).with_context(|| module.name.clone())?.hash(&mut hasher);
            Ok(hasher.finish())
        };
        self.unread.iter().map(hash).collect()
    }
}

impl<'d> Unit<'d> {
    fn name(&self) -> String {
        match self {
            Self::Text(module) => module.source().name().unwrap_or_default().to_owned(),
            Self::Embedded(module) => module.name.clone(),
        }
    }

    fn size(&self) -> u64 {
        match self {
            Self::Text(module) => module.span().len() as u64,
            Self::Embedded(module) => module.entry.unpacked_size(),
        }
    }

    fn isa(&self) -> Isa {
        match self {
            Self::Text(module) => module.isa(),
            Self::Embedded(module) => match module.entry.kind() {
                EntryKind::Cubin => Isa::Sass,
                EntryKind::CodeObject => Isa::Amdgpu,
                _ => Isa::Ptx,
            },
        }
    }

    fn target(&self) -> Option<String> {
        match self {
            Self::Text(Module::Ptx(module)) => module.target().map(|it| it.to_string()),
            Self::Text(Module::Amdgpu(module)) => module.processor().map(|it| it.name().to_owned()),
            Self::Embedded(module) => module.entry.target().map(str::to_owned),
        }
    }

    fn machine_code(&self) -> Option<&Embedded<'d>> {
        match self {
            Self::Embedded(module) if module.entry.kind().is_machine_code() => Some(module),
            _ => None,
        }
    }

    fn sort(&self) -> String {
        let form = if self.machine_code().is_some() { "machine code" } else { "text" };
        format!("{} {form}", self.isa())
    }

    fn text(&self) -> Result<Cow<'d, Module>> {
        match self {
            Self::Text(module) => Ok(Cow::Borrowed(module)),
            Self::Embedded(module) => {
                let parsed = module.parse(&mut Unpacker::default());
                parsed.map(Cow::Owned).with_context(|| self.name())
            }
        }
    }
}

pub struct Comparer<'a> {
    pub options: diff::Options,
    pub measure: &'a Measure,
    pub target: Option<&'a str>,
}

impl Comparer<'_> {
    /// Each module with its partner if it has one, and the size of the two.
    pub fn pairs<'b, 'd>(
        &self,
        old: &'b Build<'d>,
        new: &'b Build<'d>,
        out: &mut Output,
    ) -> Result<Vec<(Pair<'b, 'd>, u64)>> {
        let places = match (old.units.len(), new.units.len()) {
            (1, 1) => vec![(Some(0), Some(0))],
            _ => pair_modules(&self.summaries(old, out)?, &self.summaries(new, out)?),
        };
        let mut pairs: Vec<Pair> = Vec::new();
        for (from, to) in places {
            match (from.map(|from| &old.units[from]), to.map(|to| &new.units[to])) {
                (Some(from), Some(to)) if from.sort() != to.sort() => {
                    pairs.extend([(None, Some(to)), (Some(from), None)]);
                }
                pair => pairs.push(pair),
            }
        }
        let has_partners = pairs.iter().any(|(from, to)| from.is_some() && to.is_some());
        match (old.units.first(), new.units.first()) {
            (Some(from), Some(to)) => ensure!(
                has_partners || from.sort() == to.sort(),
                "{} is {} and {} is {}, which can't be compared",
                from.name(),
                from.sort(),
                to.name(),
                to.sort()
            ),
            (None, None) if old.unread.is_empty() => bail!("neither build holds GPU code"),
            _ => {}
        }
        let size = |pair: Pair| pair.0.into_iter().chain(pair.1).map(Unit::size).sum();
        Ok(pairs.into_iter().map(|pair| (pair, size(pair))).collect())
    }

    pub fn compare(&self, (old, new): Pair) -> Result<Compared> {
        let unit = new.or(old).context("a pair has a module")?;
        let diff = match (old, new) {
            (Some(old), Some(new)) => self.diff(old, new)?,
            (None, _) => Diff::added(self.summary(unit)?),
            (_, None) => Diff::removed(self.summary(unit)?),
        };
        Ok(Compared {
            old: old.map(Unit::name),
            new: new.map(Unit::name),
            isa: unit.isa(),
            target: unit.target(),
            is_machine_code: unit.machine_code().is_some(),
            diff,
        })
    }

    fn diff(&self, old: &Unit, new: &Unit) -> Result<Diff> {
        if let (Some(from), Some(to)) = (old.machine_code(), new.machine_code()) {
            let (mut one, mut other) = (Unpacker::default(), Unpacker::default());
            let from = one.machine_code(&from.entry).with_context(|| old.name())?;
            let to = other.machine_code(&to.entry).with_context(|| new.name())?;
            let names = || format!("{} and {}", old.name(), new.name());
            return from.diff(&to, self.measure.block_size()).with_context(names);
        }
        let (from, to) = (old.text()?, new.text()?);
        let mut diff = from.diff(&to, &self.options);
        if self.measure.assembles() && from.isa() == Isa::Ptx {
            let (before, after) = rayon::join(
                || self.measure.text(&from, self.target).with_context(|| old.name()),
                || self.measure.text(&to, self.target).with_context(|| new.name()),
            );
            replace_figures(&mut diff, before?, |item| &mut item.old);
            replace_figures(&mut diff, after?, |item| &mut item.new);
        }
        Ok(diff)
    }

    fn summaries(&self, build: &Build, out: &mut Output) -> Result<Vec<ModuleSummary>> {
        let mut summaries = Vec::new();
        let units = build.units.iter().map(|unit| (unit, unit.size())).collect();
        in_order(
            units,
            out,
            |unit| self.summary(unit),
            |summary, _| {
                summaries.push(summary?);
                Ok(())
            },
        )?;
        Ok(summaries)
    }

    fn summary(&self, unit: &Unit) -> Result<ModuleSummary> {
        match unit.machine_code() {
            Some(module) => {
                let summary = self.measure.machine_code(module, &mut Unpacker::default());
                summary.with_context(|| unit.name())
            }
            None => Ok(unit.text()?.summary()),
        }
    }
}

/// Gives the functions on one side the figures that ptxas found.
fn replace_figures(
    diff: &mut Diff,
    assembled: ModuleSummary,
    side: fn(&mut Item) -> &mut Option<Arc<FunctionSummary>>,
) {
    let mut functions: HashMap<_, _> =
        assembled.functions.into_iter().map(|it| (it.name.clone(), it)).collect();
    for function in diff.items.iter_mut().filter_map(|item| side(item).as_mut()) {
        if let Some(assembled) = functions.remove(&function.name) {
            *function = assembled.into();
        }
    }
}
