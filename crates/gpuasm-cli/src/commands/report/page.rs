//! Puts the page together. The browser unpacks a function's bundle when the function is opened.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use gpuasm::flow::Drawing;
use gpuasm::highlight;
use gpuasm::text::TokenClass;
use serde::Serialize;

use super::bundle::Bundle;
use super::module::{About, ModuleReport, Row};
use crate::commands::info::Figures;
use crate::render::Column;

const START: &[&str] = &[
    include_str!("page/head.html"),
    "<style>\n",
    highlight::STYLE_SHEET,
    Drawing::STYLE_SHEET,
    include_str!("page/style.css"),
    "</style>\n",
    include_str!("page/body.html"),
];

const END: &[&str] = &[
    "<script type=\"module\">\n",
    include_str!("page/common.js"),
    include_str!("page/bundle.js"),
    include_str!("page/table.js"),
    include_str!("page/code.js"),
    include_str!("page/listing.js"),
    include_str!("page/plot.js"),
    include_str!("page/graph.js"),
    include_str!("page/panels.js"),
    include_str!("page/function.js"),
    include_str!("page/main.js"),
    "</script>\n",
];

/// What the page needs before any function is opened.
#[derive(Serialize)]
struct Index<'p> {
    inputs: Vec<String>,
    classes: &'static [TokenClass],
    modules: Vec<&'p About>,
    /// For each bundle, its module and its number of functions.
    bundles: Vec<(usize, usize)>,
    symbols: Vec<&'p str>,
    names: Vec<Option<&'p str>>,
    columns: Vec<Column>,
}

pub fn write(modules: &mut [ModuleReport], inputs: &[PathBuf], out: &mut dyn Write) -> Result<()> {
    START.iter().try_for_each(|piece| out.write_all(piece.as_bytes()))?;
    let mut html = String::new();
    for (number, (packed, _)) in modules.iter().flat_map(|it| &it.bundles).enumerate() {
        packed.embed(&format!("bundle-{number}"), &mut html, out)?;
    }
    let (mut index, mut figures) = (Bundle::default(), Figures::default());
    modules.iter_mut().for_each(|module| figures.append(std::mem::take(&mut module.figures)));
    index.json(&Index::new(modules, figures, inputs))?;
    for module in modules {
        index.part(|bytes| bytes.extend_from_slice(module.glossary.as_bytes()));
    }
    index.pack().embed("report", &mut html, out)?;
    out.write_all(html.as_bytes())?;
    Ok(END.iter().try_for_each(|piece| out.write_all(piece.as_bytes()))?)
}

impl<'p> Index<'p> {
    fn new(modules: &'p [ModuleReport], figures: Figures, inputs: &[PathBuf]) -> Self {
        let rows: Vec<_> = modules.iter().flat_map(|it| &it.bundles).flat_map(|it| &it.1).collect();
        let bundles = modules.iter().enumerate().flat_map(|(number, module)| {
            module.bundles.iter().map(move |(_, rows)| (number, rows.len()))
        });
        let mut columns: Vec<_> = figures.columns().collect();
        columns.extend(analysis_columns(&rows));
        columns.retain(Column::has_values);
        Self {
            inputs: inputs.iter().map(|path| path.display().to_string()).collect(),
            classes: TokenClass::ALL,
            modules: modules.iter().map(|module| &module.about).collect(),
            bundles: bundles.collect(),
            symbols: rows.iter().map(|row| row.symbol.as_str()).collect(),
            names: rows.iter().map(|row| row.name.as_deref()).collect(),
            columns,
        }
    }
}

/// The columns that `info` lacks.
fn analysis_columns(rows: &[&Row]) -> [Column; 4] {
    [
        Column::numbers("peak live", rows.iter().map(|row| row.peak_live)),
        Column::numbers("blocks", rows.iter().map(|row| Some(row.blocks))),
        Column::numbers("loops", rows.iter().map(|row| Some(row.loops))),
        Column::numbers("diagnostics", rows.iter().map(|row| Some(row.diagnostics))),
    ]
}
