//! All that is known of one function.

use gpuasm::summary::{Counts, FunctionSummary, LaunchBounds, ParameterSummary, Resources};
use gpuasm::text::demangle;

use crate::render::{Column, Markup, Table, short_name, shortened};

pub fn push_function(text: &mut String, function: &FunctionSummary, markup: Markup) {
    let demangled = demangle(&function.name);
    let title = format!("{} {}", function.kind, demangled.as_deref().unwrap_or(&function.name));
    let facts = facts(function, demangled.is_some());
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

/// Its figures in words, each with a label.
pub fn facts(function: &FunctionSummary, with_symbol: bool) -> Vec<(&'static str, String)> {
    let mut facts = vec![("symbol", with_symbol.then(|| function.name.clone()))];
    facts.extend(resources(&function.resources));
    facts.extend([
        ("launch bounds", launch_bounds(&function.launch_bounds)),
        (
            "virtual registers",
            listed(&function.virtual_registers, |ty, count| format!("{count} {ty}")),
        ),
        (
            "calls",
            listed(&function.calls, |callee, count| format!("{} ×{count}", short_name(callee))),
        ),
        ("machine code", function.code_bytes.map(|bytes| format!("{bytes} bytes"))),
        ("instructions", function.instructions.map(|count| count.to_string())),
    ]);
    facts.into_iter().filter_map(|(label, value)| Some((label, value?))).collect()
}

fn resources(resources: &Resources) -> [(&'static str, Option<String>); 11] {
    let bytes =
        |bytes: Option<u64>| bytes.map_or("unknown".to_owned(), |bytes| format!("{bytes} bytes"));
    let dynamic =
        if resources.dynamic_shared == Some(true) { ", and more set at launch" } else { "" };
    let frame = resources.frame_bytes.filter(|_| resources.frame_bytes != resources.stack_bytes);
    let frame =
        frame.map(|bytes| format!(" with its calls, {bytes} bytes of its own")).unwrap_or_default();
    let limit =
        resources.occupancy_limit.map(|limit| format!(", limited by {limit}")).unwrap_or_default();
    let warps = resources
        .occupancy_block_size
        .map(|size| format!(" warps in blocks of {size} threads"))
        .or(resources.wave_size.map(|_| " waves per SIMD".to_owned()))
        .unwrap_or_default();
    let recursion =
        if resources.dynamic_stack == Some(true) { ", and more for its calls" } else { "" };
    let spilled = resources.spilled_vgprs.zip(resources.spilled_sgprs);
    let spills = resources.spill_store_bytes.zip(resources.spill_load_bytes);
    [
        ("registers", resources.registers.map(|count| count.to_string())),
        ("VGPRs", resources.vgprs.map(|count| count.to_string())),
        ("AGPRs", resources.agprs.map(|count| count.to_string())),
        ("SGPRs", resources.sgprs.map(|count| count.to_string())),
        ("shared memory", Some(bytes(resources.shared_bytes) + dynamic)),
        ("local memory", Some(bytes(resources.stack_bytes) + &frame + recursion)),
        ("spills", spills.map(|(stores, loads)| format!("{stores} bytes stored, {loads} loaded"))),
        ("spills", spilled.map(|(vgprs, sgprs)| format!("{vgprs} VGPRs, {sgprs} SGPRs"))),
        ("wave size", resources.wave_size.map(|lanes| lanes.to_string())),
        ("barriers", resources.barriers.map(|count| count.to_string())),
        ("occupancy", resources.occupancy.map(|count| format!("{count}{warps}{limit}"))),
    ]
}

fn launch_bounds(bounds: &LaunchBounds) -> Option<String> {
    let parts = [
        bounds.max_threads.map(|count| format!("at most {count} threads")),
        bounds.required_block.map(|[x, y, z]| format!("blocks of {x}×{y}×{z} threads")),
        bounds.min_blocks.map(|count| format!("at least {count} blocks per multiprocessor")),
        bounds.max_registers.map(|count| format!("at most {count} registers")),
        bounds.required_cluster.map(|[x, y, z]| format!("clusters of {x}×{y}×{z} blocks")),
        bounds.max_cluster_blocks.map(|count| format!("at most {count} blocks per cluster")),
    ];
    joined(parts.into_iter().flatten())
}

fn listed(counts: &Counts, describe: impl Fn(&str, u64) -> String) -> Option<String> {
    joined(counts.iter().map(|(name, count)| describe(name, count)))
}

fn joined(parts: impl Iterator<Item = String>) -> Option<String> {
    parts.reduce(|list, part| list + ", " + &part)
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
