//! All that is known of one function.

use gpuasm::summary::{Counts, FunctionSummary, ParameterSummary};
use gpuasm::text::demangle;

use super::Facts;
use crate::render::{Column, Markup, Table, shortened};

pub fn push_function(text: &mut String, function: &FunctionSummary, markup: Markup) {
    let demangled = demangle(&function.name);
    let title = format!("{} {}", function.kind, demangled.as_deref().unwrap_or(&function.name));
    let facts = Facts::of(function, demangled.is_some());
    let facts: Vec<_> = facts.iter().collect();
    text.extend(["\n", &markup.heading(2, &title, ""), "\n", &markup.facts(&facts)]);
    let tables = [
        parameters(function.parameters.as_deref().unwrap_or_default()),
        counts("work", &function.mix),
        counts("opcode", &function.opcodes),
    ];
    for table in tables.into_iter().filter(|table| !table.is_empty()) {
        text.push('\n');
        table.push_to(text, markup);
    }
}

fn parameters(parameters: &[ParameterSummary]) -> Table {
    let rows = || parameters.iter();
    Table::new([
        Column::numbers("offset", rows().map(|parameter| parameter.offset)),
        Column::numbers("size", rows().map(|parameter| parameter.size)),
        Column::numbers("align", rows().map(|parameter| parameter.align)),
        Column::text("type", rows().map(|parameter| parameter.ty.as_ref())),
        Column::text(
            "parameter",
            rows().map(|parameter| parameter.name.as_deref().map(|name| shortened(name, 60))),
        ),
    ])
}

fn counts(title: &'static str, counts: &Counts) -> Table {
    let total = counts.total() as f64;
    Table::new([
        Column::numbers("count", counts.iter().map(|(_, count)| Some(count))),
        Column::numbers(
            "share",
            counts.iter().map(|(_, count)| Some(format!("{:.1}%", 100.0 * count as f64 / total))),
        ),
        Column::text(title, counts.iter().map(|(name, _)| Some(name))),
    ])
}
