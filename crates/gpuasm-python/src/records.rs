//! The library's plain results as the dataclasses of `gpuasm._records`.

use gpuasm::diff::{Diff, Item};
use gpuasm::summary::{Counts, FunctionSummary, ModuleSummary};
use gpuasm::text::{Diagnostic, Field, Label, Source};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{IntoPyDict, PyDict, PyList, PyTuple};
use pythonize::pythonize;
use serde::Serialize;

type Record<'py> = PyResult<Bound<'py, PyAny>>;

/// Calls a dataclass with the given fields. It passes errors on with `?`.
macro_rules! record {
    ($py:expr, $class:literal { $($name:ident: $value:expr,)* }) => {{
        let fields = pyo3::types::PyDict::new($py);
        $(fields.set_item(pyo3::intern!($py, stringify!($name)), $value)?;)*
        $crate::records::construct($class, &fields)
    }};
}
pub(crate) use record;

pub fn construct<'py>(class: &str, fields: &Bound<'py, PyDict>) -> Record<'py> {
    static RECORDS: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    let py = fields.py();
    let records =
        RECORDS.get_or_try_init(py, || py.import("gpuasm._records").map(Bound::unbind))?;
    records.bind(py).call_method(class, (), Some(fields))
}

/// A dataclass whose fields are those that `value` serialises.
pub fn flat<'py>(py: Python<'py>, class: &str, value: &impl Serialize) -> Record<'py> {
    construct(class, pythonize(py, value)?.cast()?)
}

pub fn tuple<'py, T: IntoPyObject<'py>>(
    py: Python<'py>,
    items: impl Iterator<Item = PyResult<T>>,
) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, items.collect::<PyResult<Vec<_>>>()?)
}

/// `1 kernel` or `2 kernels`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn field<'py>(py: Python<'py>, field: Field<'_>) -> Record<'py> {
    match field {
        // Unlike JSON, Python has infinities.
        Field::Float(value) => value.into_bound_py_any(py),
        _ => Ok(pythonize(py, &field)?),
    }
}

pub fn module_summary<'py>(py: Python<'py>, module: &ModuleSummary) -> Record<'py> {
    record!(py, "ModuleSummary" {
        isa: pythonize(py, &module.isa)?,
        target: module.target.as_deref(),
        version: module.version.as_deref(),
        variables: tuple(py, module.variables.iter().map(|it| flat(py, "Variable", it)))?,
        functions: tuple(py, module.functions.iter().map(|it| function_summary(py, it)))?,
    })
}

pub fn function_summary<'py>(py: Python<'py>, function: &FunctionSummary) -> Record<'py> {
    let counts = |counts: &Counts| counts.iter().into_py_dict(py);
    record!(py, "FunctionSummary" {
        name: &function.name,
        kind: function.kind.to_string(),
        instructions: function.instructions,
        code_bytes: function.code_bytes,
        parameters: parameters(py, function)?,
        resources: flat(py, "Resources", &function.resources)?,
        launch_bounds: flat(py, "LaunchBounds", &function.launch_bounds)?,
        virtual_registers: counts(&function.virtual_registers)?,
        calls: counts(&function.calls)?,
        opcodes: counts(&function.opcodes)?,
        mix: counts(&function.mix)?,
    })
}

pub fn parameters<'py>(
    py: Python<'py>,
    function: &FunctionSummary,
) -> PyResult<Option<Bound<'py, PyTuple>>> {
    let known = function.parameters.as_ref();
    known.map(|all| tuple(py, all.iter().map(|it| flat(py, "Parameter", it)))).transpose()
}

pub fn diagnostics<'py>(
    py: Python<'py>,
    diagnostics: &[Diagnostic],
    source: &Source,
) -> PyResult<Bound<'py, PyList>> {
    let records = diagnostics.iter().map(|it| {
        let related = it.related.iter().map(|label| construct("Label", &place(py, label, source)?));
        let fields = place(py, &it.primary, source)?;
        fields.set_item("code", it.code.name)?;
        fields.set_item("severity", it.severity.to_string())?;
        fields.set_item("message", &it.message)?;
        fields.set_item("label", &it.primary.message)?;
        fields.set_item("related", tuple(py, related)?)?;
        fields.set_item("help", PyTuple::new(py, &it.help)?)?;
        construct("Diagnostic", &fields)
    });
    PyList::new(py, records.collect::<PyResult<Vec<_>>>()?)
}

/// The fields of a `Label`, which a `Diagnostic` has too.
fn place<'py>(py: Python<'py>, label: &Label, source: &Source) -> PyResult<Bound<'py, PyDict>> {
    let file = label.file.as_ref().unwrap_or(source);
    let fields = pythonize(py, &file.position(label.span.start))?.cast_into::<PyDict>()?;
    fields.set_item("message", &label.message)?;
    fields.set_item("path", file.name())?;
    fields.set_item("start", file.characters_before(label.span.start))?;
    fields.set_item("end", file.characters_before(label.span.end))?;
    Ok(fields)
}

pub fn diff<'py>(py: Python<'py>, diff: &Diff) -> Record<'py> {
    record!(py, "Diff" {
        items: tuple(py, diff.items.iter().map(|item| diff_item(py, item)))?,
    })
}

fn diff_item<'py>(py: Python<'py>, item: &Item) -> Record<'py> {
    let summary = |it: Option<_>| it.map(|it| function_summary(py, it)).transpose();
    let hunks = (item.hunks.iter())
        .map(|hunk| tuple(py, hunk.lines.iter().map(|line| flat(py, "DiffLine", line))));
    let figures = item.changed_figures().map(|it| (it.metric.key(), (it.old, it.new)));
    record!(py, "DiffItem" {
        kind: item.kind.name(),
        name: &item.name,
        status: item.status.name(),
        figures: figures.into_py_dict(py)?,
        opcodes: item.opcode_changes().into_py_dict(py)?,
        old: summary(item.old.as_deref())?,
        new: summary(item.new.as_deref())?,
        hunks: tuple(py, hunks)?,
        reallocated_lines: item.reallocated_lines,
    })
}
