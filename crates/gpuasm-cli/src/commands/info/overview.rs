//! A module at a glance: a row for each function and for the largest variables.

use std::cmp::Reverse;

use gpuasm::put;
use gpuasm::summary::{FunctionSummary, Isa, Metric, ModuleSummary, Resources, VariableSummary};
use gpuasm::text::Put;

use crate::render::{Column, Markup, Table, counted, short_name};

const MAX_VARIABLES: usize = 10;
/// The metrics that always have a column.
const TABULATED: &[&str] = &[
    "instructions",
    "code_bytes",
    "registers",
    "shared_bytes",
    "stack_bytes",
    "spill_store_bytes",
    "spill_load_bytes",
    "occupancy",
    "agprs",
    "sgprs",
];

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

/// The columns of a table of functions, among them the one that it is sorted by.
pub fn columns(functions: &[&FunctionSummary], sorted_by: Option<Metric>) -> Vec<Column> {
    let mut columns = figure_columns(functions, sorted_by);
    columns.push(Column::text("name", functions.iter().map(|it| Some(short_name(&it.name)))));
    columns
}

/// The [`columns`] without the names.
pub fn figure_columns(functions: &[&FunctionSummary], sorted_by: Option<Metric>) -> Vec<Column> {
    let rows = || functions.iter();
    let virtual_registers = |function: &FunctionSummary| {
        (!function.virtual_registers.is_empty()).then(|| function.virtual_registers.total())
    };
    let is_virtual = rows().any(|function| virtual_registers(function).is_some());
    // Beside NVIDIA's kernels, a column for AMD's alone would be mostly unknown.
    let is_all_amd = rows().all(|function| function.resources.vgprs.is_some());
    let has_agprs = rows().any(|function| function.resources.agprs > Some(0));
    let has_spills = rows().any(|function| spilled(&function.resources) > Some(0));
    let mut columns = vec![
        Column::put("kind", rows().map(|function| Some(function.kind.name()))),
        Column::numbers("instructions", rows().map(|function| function.instructions)),
        Column::numbers("code bytes", rows().map(|function| function.code_bytes)),
        Column::numbers("params", rows().map(|function| parameter_count(function))),
        Column::numbers("registers", rows().map(|function| function.resources.registers)),
        Column::numbers("AGPRs", rows().map(|it| it.resources.agprs.filter(|_| has_agprs))),
        Column::numbers(
            "SGPRs",
            rows().map(|function| function.resources.sgprs.filter(|_| is_all_amd)),
        ),
        Column::numbers(
            "virtual regs",
            rows().map(|function| {
                let is_ptx = is_virtual && function.resources.vgprs.is_none();
                virtual_registers(function)
                    .or(function.instructions.filter(|_| is_ptx).and(Some(0)))
            }),
        ),
        Column::numbers("shared", rows().map(|function| shared(&function.resources))),
        Column::numbers("stack", rows().map(|function| function.resources.stack_bytes)),
        Column::numbers("spill stores", rows().map(|it| it.resources.spill_store_bytes)),
        Column::numbers("spill loads", rows().map(|it| it.resources.spill_load_bytes)),
        Column::numbers("spills", rows().map(|it| spilled(&it.resources).filter(|_| has_spills))),
        Column::numbers(
            "wave",
            rows().map(|function| function.resources.wave_size.filter(|_| is_all_amd)),
        ),
        Column::numbers("occupancy", rows().map(|function| function.resources.occupancy)),
        Column::put(
            "limited by",
            rows().map(|function| function.resources.occupancy_limit.filter(|_| is_all_amd)),
        ),
    ];
    if let Some(metric) = sorted_by.filter(|metric| !TABULATED.contains(&metric.key())) {
        columns.push(Column::numbers(metric.key(), rows().map(|function| metric.of(function))));
    }
    columns
}

/// The registers of either kind that an AMDGPU compiler spilled.
fn spilled(resources: &Resources) -> Option<u64> {
    Some(resources.spilled_vgprs?.saturating_add(resources.spilled_sgprs?))
}

/// An AMDGPU function that is not a kernel takes its arguments in registers, and doesn't list them.
fn parameter_count(function: &FunctionSummary) -> Option<usize> {
    let is_amdgpu = function.resources.vgprs.or(function.resources.sgprs).is_some();
    let is_listed = !is_amdgpu || function.kind == gpuasm::summary::FunctionKind::Kernel;
    function.parameters.as_ref().filter(|_| is_listed).map(Vec::len)
}

struct SharedBytes(u64, Option<bool>);

impl Put for SharedBytes {
    fn put(&self, text: &mut String) {
        put!(text, self.0, if self.1 == Some(true) { "+dyn" } else { "" });
    }
}

fn shared(resources: &Resources) -> Option<SharedBytes> {
    Some(SharedBytes(resources.shared_bytes?, resources.dynamic_shared))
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
