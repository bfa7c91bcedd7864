//! A module at a glance: a row for each function and for the largest variables.

use std::cmp::Reverse;

use gpuasm::summary::{Isa, Metric, ModuleSummary, VariableSummary};

use super::figures::columns;
use crate::render::{Column, Markup, Table, counted, short_name};

const MAX_VARIABLES: usize = 10;

pub fn heading(path: &str, module: &ModuleSummary, markup: Markup) -> String {
    let version = match (&module.version, module.isa) {
        (Some(version), Isa::Amdgpu) => format!(" (code object v{version})"),
        (Some(version), _) => format!(" {version}"),
        (None, _) => String::new(),
    };
    let target = module.target.as_deref().unwrap_or("an unknown target");
    let kernels = module.kernels().count();
    let others =
        [(module.functions.len() - kernels, "function"), (module.variables.len(), "variable")];
    let others = others
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|&(count, noun)| format!(", {}", counted(count, noun)));
    let rest = format!(
        ": {}{version} for {target}, {}{}",
        module.isa,
        counted(kernels, "kernel"),
        others.collect::<String>()
    );
    markup.heading(1, path, &rest)
}

pub fn push_tables(
    text: &mut String,
    module: &ModuleSummary,
    sorted_by: Option<Metric>,
    markup: Markup,
) {
    if !module.functions.is_empty() {
        let functions: Vec<_> = module.functions.iter().collect();
        text.push('\n');
        Table::new(columns(&functions, sorted_by)).push_to(text, markup);
    }
    if !module.variables.is_empty() {
        text.push('\n');
        variables(&module.variables).push_to(text, markup);
    }
    if module.variables.len() > MAX_VARIABLES {
        let rest = counted(module.variables.len() - MAX_VARIABLES, "smaller variable");
        text.extend(["\n  … and ", &rest, "; `--format json` lists them all\n"]);
    }
}

fn variables(variables: &[VariableSummary]) -> Table {
    let mut shown: Vec<_> = variables.iter().collect();
    if shown.len() > MAX_VARIABLES {
        shown.sort_by_key(|variable| Reverse(variable.size));
        shown.truncate(MAX_VARIABLES);
    }
    Table::new([
        Column::text("space", shown.iter().map(|variable| Some(&variable.space))),
        Column::numbers("bytes", shown.iter().map(|variable| variable.size)),
        Column::numbers("align", shown.iter().map(|variable| variable.align)),
        Column::text("variable", shown.iter().map(|variable| Some(short_name(&variable.name)))),
    ])
}
