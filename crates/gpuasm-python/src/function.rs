use std::sync::Arc;

use gpuasm::flow::Drawing;
use gpuasm::summary::{FunctionKind, FunctionSummary};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::instructions::Instructions;
use crate::node::{Anchor, Node};
use crate::parsed::Parsed;
use crate::threads::detached;
use crate::{RewriteError, flow, records};

/// A kernel or function that a module defines.
#[pyclass(frozen, extends = Node, module = "gpuasm")]
pub struct Function {
    parsed: Arc<Parsed>,
    index: usize,
}

impl Function {
    pub fn view<'py>(
        py: Python<'py>,
        parsed: &Arc<Parsed>,
        index: usize,
    ) -> PyResult<Bound<'py, Self>> {
        let node = Node { parsed: parsed.clone(), anchor: Anchor::Function(index) };
        let view = Self { parsed: parsed.clone(), index };
        Bound::new(py, PyClassInitializer::from(node).add_subclass(view))
    }

    /// Its index among the functions of `parsed`, which must be its own module.
    pub fn index_in(&self, parsed: &Arc<Parsed>) -> PyResult<usize> {
        match Arc::ptr_eq(&self.parsed, parsed) {
            true => Ok(self.index),
            false => Err(RewriteError::new_err("the function is in another module")),
        }
    }

    fn any(&self) -> gpuasm::Function<'_> {
        self.parsed.functions()[self.index]
    }

    fn facts(&self, py: Python<'_>) -> &FunctionSummary {
        &self.parsed.summary(py).functions[self.index]
    }

    fn draw(&self, py: Python<'_>, code: bool, render: fn(&Drawing<'_>) -> String) -> String {
        detached(py, || {
            let flow = self.any().flow();
            let liveness = self.any().liveness(&flow);
            let drawing = Drawing::new(self.any(), &flow).with_liveness(liveness.as_ref());
            render(&if code { drawing.with_code() } else { drawing })
        })
    }
}

#[pymethods]
impl Function {
    /// Its symbol.
    #[getter]
    fn name(&self) -> &str {
        self.any().name()
    }

    /// Its name as the source language has it.
    #[getter]
    fn demangled_name(&self) -> String {
        crate::demangle(self.name())
    }

    /// Whether the host can launch it.
    #[getter]
    pub fn is_kernel(&self) -> bool {
        self.any().kind() == FunctionKind::Kernel
    }

    /// Its instructions, in order.
    #[getter]
    fn instructions(&self) -> Instructions {
        Instructions::of(&self.parsed, Some(self.index))
    }

    /// Its parameters, as the driver lays them out, or None for a kernel that doesn't state them.
    #[getter]
    fn parameters<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyTuple>>> {
        records::parameters(py, self.facts(py))
    }

    /// What it needs from the hardware.
    #[getter]
    fn resources<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        records::flat(py, "Resources", &self.facts(py).resources)
    }

    /// Its parameters, resources, launch bounds and instruction counts.
    fn summary<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        records::function_summary(py, self.facts(py))
    }

    /// Its basic blocks and loops.
    fn flow<'py>(view: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        let function = view.get();
        let graph = detached(view.py(), || function.any().flow());
        flow::flow(view, &graph, &function.instructions())
    }

    /// Its live registers. It is `None` for a function past the limit on the work.
    fn liveness<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let liveness = detached(py, || self.any().liveness(&self.any().flow()));
        liveness.map(|liveness| flow::liveness(py, &liveness)).transpose()
    }

    /// Its control-flow graph as SVG. With `code`, the blocks show their instructions.
    #[pyo3(signature = (*, code = false))]
    fn svg(&self, py: Python<'_>, code: bool) -> String {
        self.draw(py, code, |drawing| drawing.svg())
    }

    /// Its control-flow graph for Graphviz. With `code`, the blocks show their instructions.
    #[pyo3(signature = (*, code = false))]
    fn dot(&self, py: Python<'_>, code: bool) -> String {
        self.draw(py, code, |drawing| drawing.dot())
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let name = self.name().into_pyobject(py)?.repr()?;
        let count = records::counted(self.instructions().indices.len(), "instruction");
        Ok(format!("<Function {} {name}, {count}>", self.any().kind()))
    }
}
