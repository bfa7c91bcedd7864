//! What the page shows of one module.

use std::collections::BTreeMap;

use anyhow::Result;
use gpuasm::summary::{FunctionSummary, Isa, ModuleSummary};
use gpuasm::{CheckOptions, Function, Module, highlight};
use serde::Serialize;

use super::diagnostics::{self, Diagnostics};
use super::function::FunctionData;
use super::glossary::{Explanation, Glossary};
use super::origins::{Origins, SourceTree};
use super::page::Packed;
use crate::commands::cfg::Analysis;
use crate::input::{Selection, in_parallel};

pub struct ModuleReport {
    pub about: About,
    pub functions: Vec<(Row, Packed)>,
}

#[derive(Serialize)]
pub struct About {
    path: String,
    isa: Isa,
    target: Option<String>,
    version: Option<String>,
    /// Those outside any function.
    diagnostics: Diagnostics,
    words: BTreeMap<String, Explanation>,
}

/// A function's figures in the table.
pub struct Row {
    pub summary: FunctionSummary,
    /// The most registers that are live at once, of the first class that it uses.
    pub peak_live: Option<u32>,
    pub blocks: usize,
    pub loops: usize,
    pub diagnostics: usize,
}

impl ModuleReport {
    pub fn new(
        module: &Module,
        summary: ModuleSummary,
        selection: &Selection,
        sources: Option<&SourceTree>,
    ) -> Result<Self> {
        let ModuleSummary { isa, target, version, functions: summaries, .. } = summary;
        let (functions, line_table) = (module.functions(), module.line_table());
        let (inside, outside) =
            diagnostics::by_function(module.check(&CheckOptions::default()), &functions);
        let chosen = functions.into_iter().zip(summaries).zip(inside);
        let chosen = chosen.filter(|((function, _), _)| selection.includes(function.name()));

        let described = in_parallel(chosen.collect(), |((function, summary), diagnostics)| {
            let analysis = Analysis::of(function);
            let text = text_of(function);
            let tokens = highlight::tokens(text, isa);
            let origins = Origins::new(&analysis.flow, &line_table, sources);
            let listed = Diagnostics::new(&diagnostics, module.source());
            let data = Packed::new(&FunctionData::new(
                &analysis,
                &summary,
                (text, &tokens),
                origins,
                listed,
            ))?;
            let row = Row::new(&analysis, summary, diagnostics.len());
            anyhow::Ok((row, data, Glossary::of(text, &tokens)))
        });

        let (mut functions, mut glossary) = (Vec::new(), Glossary::default());
        for result in described {
            let (row, data, words) = result?;
            functions.push((row, data));
            glossary.merge(words);
        }
        let about = About {
            path: module.source().name().unwrap_or_default().to_owned(),
            diagnostics: Diagnostics::new(&outside, module.source()),
            words: glossary.explain(module),
            isa,
            target,
            version,
        };
        Ok(Self { about, functions })
    }
}

fn text_of(function: Function<'_>) -> &str {
    &function.source().text()[function.span()]
}

impl Row {
    fn new(analysis: &Analysis, summary: FunctionSummary, diagnostics: usize) -> Self {
        let peak_live = analysis.pressure().next().and_then(|(_, live)| live.iter().copied().max());
        let (blocks, loops) = (analysis.flow.blocks().len(), analysis.flow.loops().len());
        Self { summary, peak_live, blocks, loops, diagnostics }
    }
}
