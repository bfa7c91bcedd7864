//! The columns of a table of functions.

use gpuasm::put;
use gpuasm::summary::{FunctionSummary, Metric, Resources};
use gpuasm::text::Put;

use crate::render::{Column, short_name};

/// So many summaries stay in the cache while one column after another is made of them.
const ROWS_AT_ONCE: usize = 256;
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

/// The figures of some functions, to which those of more can be added.
#[derive(Default)]
pub struct Figures(Vec<(Shown, Column)>);

/// Whether a column is worth showing, by a test of the functions so far.
#[derive(Clone, Copy)]
enum Shown {
    IfAny(bool),
    IfAll(bool),
}

/// The figures and the names, among them the figure that the table is sorted by.
pub fn columns(functions: &[&FunctionSummary], sorted_by: Option<Metric>) -> Vec<Column> {
    let mut figures = Figures::default();
    functions.chunks(ROWS_AT_ONCE).for_each(|rows| figures.append(Figures::of(rows, sorted_by)));
    let names = Column::text("name", functions.iter().map(|it| Some(short_name(&it.name))));
    figures.columns().chain([names]).collect()
}

impl Figures {
    pub fn of(functions: &[&FunctionSummary], sorted_by: Option<Metric>) -> Self {
        let rows = || functions.iter();
        let resources = || rows().map(|function| &function.resources);
        let always = Shown::IfAll(true);
        let is_virtual = Shown::IfAny(rows().any(|it| !it.virtual_registers.is_empty()));
        // Beside NVIDIA's kernels, a column for AMD's alone would be mostly unknown.
        let is_amd = Shown::IfAll(resources().all(|it| it.vgprs.is_some()));
        let has_agprs = Shown::IfAny(resources().any(|it| it.agprs > Some(0)));
        let has_spills = Shown::IfAny(resources().any(|it| spilled(it) > Some(0)));
        let mut columns = vec![
            (always, Column::put("kind", rows().map(|it| Some(it.kind.name())))),
            (always, Column::numbers("instructions", rows().map(|it| it.instructions))),
            (always, Column::numbers("code bytes", rows().map(|it| it.code_bytes))),
            (always, Column::numbers("params", rows().map(|it| parameter_count(it)))),
            (always, Column::numbers("registers", resources().map(|it| it.registers))),
            (has_agprs, Column::numbers("AGPRs", resources().map(|it| it.agprs))),
            (is_amd, Column::numbers("SGPRs", resources().map(|it| it.sgprs))),
            (is_virtual, Column::numbers("virtual regs", rows().map(|it| virtual_registers(it)))),
            (always, Column::numbers("shared", resources().map(shared))),
            (always, Column::numbers("stack", resources().map(|it| it.stack_bytes))),
            (always, Column::numbers("spill stores", resources().map(|it| it.spill_store_bytes))),
            (always, Column::numbers("spill loads", resources().map(|it| it.spill_load_bytes))),
            (has_spills, Column::numbers("spills", resources().map(spilled))),
            (is_amd, Column::numbers("wave", resources().map(|it| it.wave_size))),
            (always, Column::numbers("occupancy", resources().map(|it| it.occupancy))),
            (is_amd, Column::put("limited by", resources().map(|it| it.occupancy_limit))),
        ];
        if let Some(metric) = sorted_by.filter(|metric| !TABULATED.contains(&metric.key())) {
            columns.push((always, Column::numbers(metric.key(), rows().map(|it| metric.of(it)))));
        }
        Self(columns)
    }

    /// Adds rows that are sorted by the same metric.
    pub fn append(&mut self, below: Self) {
        if self.0.is_empty() {
            return *self = below;
        }
        for ((shown, column), (other, rest)) in self.0.iter_mut().zip(&below.0) {
            match shown {
                Shown::IfAny(holds) => *holds |= other.holds(),
                Shown::IfAll(holds) => *holds &= other.holds(),
            }
            column.append(rest);
        }
    }

    pub fn columns(self) -> impl Iterator<Item = Column> {
        self.0.into_iter().filter_map(|(shown, column)| shown.holds().then_some(column))
    }
}

impl Shown {
    fn holds(self) -> bool {
        let (Self::IfAny(holds) | Self::IfAll(holds)) = self;
        holds
    }
}

fn virtual_registers(function: &FunctionSummary) -> Option<u64> {
    let is_ptx = function.instructions.is_some() && function.resources.vgprs.is_none();
    (is_ptx || !function.virtual_registers.is_empty()).then(|| function.virtual_registers.total())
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
