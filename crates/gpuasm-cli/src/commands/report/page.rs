//! Puts the page together.
//!
//! The input's text is in it only as packed data, so none of it can be taken for markup. Each
//! function is packed by itself, for the browser to unpack when it is opened.

use std::path::PathBuf;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use gpuasm::flow::Drawing;
use gpuasm::highlight;
use gpuasm::text::TokenClass;
use serde::Serialize;

use super::module::{About, ModuleReport, Row};
use crate::commands::info;
use crate::render::{Column, name_within};

const SCRIPTS: &[&str] = &[
    include_str!("page/common.js"),
    include_str!("page/table.js"),
    include_str!("page/code.js"),
    include_str!("page/listing.js"),
    include_str!("page/plot.js"),
    include_str!("page/graph.js"),
    include_str!("page/panels.js"),
    include_str!("page/function.js"),
    include_str!("page/main.js"),
];

/// The fastest level. The usual one would save under a third of the size.
const COMPRESSION_LEVEL: u8 = 1;
/// Names wrap, so there is room for the template arguments that tell kernels apart.
const MAX_NAME_BYTES: usize = 400;

/// JSON, deflated, in Base64.
pub struct Packed(String);

impl Packed {
    pub fn new(data: &impl Serialize) -> Result<Self> {
        let json = serde_json::to_vec(data)?;
        let deflated = miniz_oxide::deflate::compress_to_vec_zlib(&json, COMPRESSION_LEVEL);
        Ok(Self(BASE64_STANDARD.encode(deflated)))
    }
}

pub struct Page {
    html: String,
    modules: Vec<About>,
    /// Each with the index of its module.
    rows: Vec<(usize, Row)>,
}

/// What the page needs before any function is opened.
#[derive(Serialize)]
struct Index<'p> {
    inputs: Vec<String>,
    classes: &'static [TokenClass],
    modules: &'p [About],
    functions: Vec<Entry<'p>>,
    columns: Vec<Column>,
}

#[derive(Serialize)]
struct Entry<'p> {
    module: usize,
    symbol: &'p str,
    name: String,
}

impl Page {
    pub fn new() -> Self {
        let parts = [
            include_str!("page/head.html"),
            "<style>\n",
            highlight::STYLE_SHEET,
            Drawing::STYLE_SHEET,
            include_str!("page/style.css"),
            "</style>\n",
            include_str!("page/body.html"),
        ];
        Self { html: parts.concat(), modules: Vec::new(), rows: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.modules.is_empty()
    }

    pub fn add(&mut self, module: ModuleReport) {
        for (row, data) in module.functions {
            self.embed(&format!("function-{}", self.rows.len()), &data);
            self.rows.push((self.modules.len(), row));
        }
        self.modules.push(module.about);
    }

    pub fn finish(mut self, inputs: &[PathBuf]) -> Result<String> {
        let functions = self.rows.iter().map(|(module, Row { summary, .. })| Entry {
            module: *module,
            symbol: &summary.name,
            name: name_within(
                &summary.name,
                gpuasm::text::demangle(&summary.name).as_deref(),
                MAX_NAME_BYTES,
            ),
        });
        let index = Packed::new(&Index {
            inputs: inputs.iter().map(|path| path.display().to_string()).collect(),
            classes: TokenClass::ALL,
            modules: &self.modules,
            functions: functions.collect(),
            columns: self.columns(),
        })?;
        self.embed("report", &index);
        self.html.extend(["<script type=\"module\">\n", &SCRIPTS.join("\n"), "</script>\n"]);
        Ok(self.html)
    }

    fn embed(&mut self, id: &str, Packed(data): &Packed) {
        self.html.extend([r#"<script type="text/plain" id=""#, id, r#"">"#, data, "</script>\n"]);
    }

    /// Those of `info`, and what only the analyses know.
    fn columns(&self) -> Vec<Column> {
        let rows = || self.rows.iter().map(|(_, row)| row);
        let summaries: Vec<_> = rows().map(|row| &row.summary).collect();
        let mut columns = info::figure_columns(&summaries, None);
        columns.extend([
            Column::numbers("peak live", rows().map(|row| row.peak_live)),
            Column::numbers("blocks", rows().map(|row| Some(row.blocks))),
            Column::numbers("loops", rows().map(|row| Some(row.loops))),
            Column::numbers("diagnostics", rows().map(|row| Some(row.diagnostics))),
        ]);
        columns.retain(Column::has_values);
        columns
    }
}
