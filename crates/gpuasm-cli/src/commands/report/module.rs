//! What the page shows of one module.

use anyhow::Result;
use gpuasm::flow::Analyser;
use gpuasm::highlight::Tokenizer;
use gpuasm::summary::{FunctionSummary, Isa, ModuleSummary};
use gpuasm::text::{Diagnostic, LineTable, Source, demangle};
use gpuasm::{Function, Module};
use serde::Serialize;

use super::bundle::{Bundle, Packed};
use super::diagnostics::{self, Diagnostics};
use super::function::{FlowData, push_summary, push_text};
use super::glossary::Glossary;
use super::origins::{Origins, SourceTree};
use crate::commands::cfg::Analysis;
use crate::commands::info::{Facts, Figures};
use crate::input::{Selection, in_parallel};
use crate::render::name_within;

/// The functions that start within one such stretch of text are packed together, since small ones
/// would pack slowly and badly by themselves.
const BUNDLE_BYTES: u32 = 128 << 10;
/// About so many functions are in progress at once, since a summary can outweigh its function.
const BATCH_FUNCTIONS: usize = 2048;
/// Names wrap, so there is room for the template arguments that tell kernels apart.
const MAX_NAME_BYTES: usize = 400;

pub struct ModuleReport {
    pub about: About,
    /// Each with the rows of its functions.
    pub bundles: Vec<(Packed, Vec<Row>)>,
    pub figures: Figures,
    pub glossary: String,
}

#[derive(Serialize)]
pub struct About {
    path: String,
    isa: Isa,
    target: Option<String>,
    version: Option<String>,
    /// Those outside any function.
    diagnostics: Diagnostics,
}

/// What the table shows of a function, beside its figures.
pub struct Row {
    pub symbol: String,
    /// Its short name, where that is not its symbol.
    pub name: Option<String>,
    /// The most registers that are live at once, of the first class that it uses.
    pub peak_live: Option<u32>,
    pub blocks: usize,
    pub loops: usize,
    pub diagnostics: usize,
}

type Chosen<'a, 'm> = (Function<'m>, FunctionSummary, &'a Vec<&'a Diagnostic>);

/// What the functions of a module share.
struct Packer<'a, 'm> {
    source: &'m Source,
    tokenizer: Tokenizer<'m>,
    line_table: LineTable,
    sources: Option<&'a SourceTree>,
}

impl ModuleReport {
    pub fn new(
        module: &Module,
        (summary, summaries): (ModuleSummary, impl Iterator<Item = FunctionSummary>),
        found: &[Diagnostic],
        selection: &Selection,
        sources: Option<&SourceTree>,
    ) -> Result<Self> {
        let (functions, source) = (module.functions(), module.source());
        let (inside, outside) = diagnostics::by_function(found, &functions);
        let tokenizer = Tokenizer::new(source.text(), summary.isa);
        let packer = Packer { source, tokenizer, line_table: module.line_table(), sources };
        let mut bundles = Vec::new();
        let (mut figures, mut glossary) = (Figures::default(), Glossary::default());
        let mut pack = |batch: &mut Vec<_>| {
            let groups = batch.chunk_by(|(one, ..): &Chosen, (next, ..)| share_bundle(one, next));
            for result in in_parallel(groups.collect(), |group| packer.pack(group)) {
                let group = result?;
                bundles.push((group.packed, group.rows));
                figures.append(group.figures);
                glossary.merge(group.glossary);
            }
            batch.clear();
            anyhow::Ok(())
        };
        let mut batch = Vec::<Chosen>::new();
        for (index, summary) in summaries.enumerate() {
            let function = functions[index];
            if batch.len() >= BATCH_FUNCTIONS && !share_bundle(&functions[index - 1], &function) {
                pack(&mut batch)?;
            }
            if selection.includes(&summary.name) {
                batch.push((function, summary, &inside[index]));
            }
        }
        pack(&mut batch)?;
        let about = About {
            path: source.name().unwrap_or_default().to_owned(),
            diagnostics: Diagnostics::new(&outside, source),
            isa: summary.isa,
            target: summary.target,
            version: summary.version,
        };
        Ok(Self { about, bundles, figures, glossary: glossary.explain(module) })
    }
}

fn share_bundle(one: &Function, other: &Function) -> bool {
    one.span().start / BUNDLE_BYTES == other.span().start / BUNDLE_BYTES
}

/// What is made of the functions of one bundle.
struct Group<'m> {
    packed: Packed,
    rows: Vec<Row>,
    figures: Figures,
    glossary: Glossary<'m>,
}

impl<'m> Packer<'_, 'm> {
    fn pack(&self, group: &[Chosen<'_, 'm>]) -> Result<Group<'m>> {
        let figures = Figures::of(&Vec::from_iter(group.iter().map(|(_, it, _)| it)), None);
        let bytes = group.iter().map(|(function, ..)| function.span().len()).sum();
        let (mut bundle, mut glossary) = (Bundle::for_text(bytes), Glossary::default());
        let (mut tokenizer, mut facts) = (self.tokenizer.clone(), Facts::default());
        for &(function, ..) in group {
            push_text(&mut bundle, function, &mut tokenizer, &mut glossary);
        }
        let names = group.iter().map(|(_, summary, _)| {
            let signature = demangle(&summary.name);
            facts.describe(summary, signature.is_some());
            if let Some(signature) = &signature {
                facts.add("signature", |text| text.push_str(signature));
            }
            push_summary(&mut bundle, summary, &facts);
            let symbol = summary.name.clone();
            let name = (signature.is_some() || symbol.len() > MAX_NAME_BYTES)
                .then(|| name_within(&symbol, signature.as_deref(), MAX_NAME_BYTES));
            (symbol, name)
        });
        let names: Vec<_> = names.collect();
        let (mut rows, mut locator) = (Vec::with_capacity(group.len()), self.source.locator());
        let mut analyser = Analyser::default();
        for ((function, _, diagnostics), names) in group.iter().zip(names) {
            let analysis = &Analysis::of(*function, &mut analyser);
            rows.push(Row::new(names, analysis, diagnostics.len()));
            let origins = Origins::new(&analysis.flow, &self.line_table, self.sources);
            let diagnostics =
                (!diagnostics.is_empty()).then(|| Diagnostics::new(diagnostics, self.source));
            FlowData { analysis, origins, diagnostics }.push(&mut bundle, &mut locator)?;
        }
        Ok(Group { packed: bundle.pack(), rows, figures, glossary })
    }
}

impl Row {
    fn new(
        (symbol, name): (String, Option<String>),
        analysis: &Analysis,
        diagnostics: usize,
    ) -> Self {
        let peak_live = analysis.pressure().next().and_then(|(_, live)| live.iter().copied().max());
        let (blocks, loops) = (analysis.flow.blocks().len(), analysis.flow.loops().len());
        Self { symbol, name, peak_live, blocks, loops, diagnostics }
    }
}
