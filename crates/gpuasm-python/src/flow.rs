//! Control flow and liveness as records.

use std::ops::Range;

use gpuasm::flow::{Block, Flow, Liveness};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyRange, PyTuple};

use crate::function::Function;
use crate::instructions::Instructions;
use crate::records::{record, tuple};

pub fn flow<'py>(
    function: &Bound<'py, Function>,
    flow: &Flow<'_>,
    instructions: &Instructions,
) -> PyResult<Bound<'py, PyAny>> {
    let py = function.py();
    let blocks = flow.blocks().map(|block| {
        record!(py, "Block" {
            index: block.index(),
            label: block.label(),
            positions: range(py, block.instructions())?,
            instructions: instructions.part(block.instructions()),
            successors: indices(py, block.successors().map(|edge| edge.to))?,
            predecessors: indices(py, block.predecessors())?,
            immediate_dominator: block.immediate_dominator().map(Block::index),
            loop: block.innermost_loop().map(|it| it.index()),
            is_exit: block.is_exit(),
            is_reachable: block.is_reachable(),
        })
    });
    let edges = flow.edges().map(|edge| {
        record!(py, "Edge" {
            source: edge.from.index(),
            target: edge.to.index(),
            kind: edge.kind.to_string(),
            is_back: edge.is_back(),
        })
    });
    let loops = flow.loops().map(|it| {
        record!(py, "Loop" {
            index: it.index(),
            header: it.header().index(),
            blocks: indices(py, it.blocks())?,
            latches: indices(py, it.latches())?,
            parent: it.parent().map(|parent| parent.index()),
            depth: it.depth(),
            is_reducible: it.is_reducible(),
        })
    });
    record!(py, "Flow" {
        function: function,
        blocks: tuple(py, blocks)?,
        edges: tuple(py, edges)?,
        loops: tuple(py, loops)?,
    })
}

pub fn liveness<'py>(py: Python<'py>, liveness: &Liveness<'_>) -> PyResult<Bound<'py, PyAny>> {
    let registers = liveness.ranges().map(|(register, ranges)| {
        record!(py, "LiveRegister" {
            name: register.to_string(),
            kind: register.class.name(),
            words: register.words,
            ranges: tuple(py, ranges.map(|positions| range(py, positions)))?,
        })
    });
    let pressure = (liveness.pressure())
        .map(|(class, words)| Ok((class.name(), PyTuple::new(py, words)?)))
        .collect::<PyResult<Vec<_>>>()?;
    record!(py, "Liveness" {
        registers: tuple(py, registers)?,
        pressure: pressure.into_py_dict(py)?,
    })
}

fn indices<'py, 'f>(
    py: Python<'py>,
    blocks: impl Iterator<Item = Block<'f>>,
) -> PyResult<Bound<'py, PyTuple>> {
    tuple(py, blocks.map(|block| Ok(block.index())))
}

fn range(py: Python<'_>, positions: Range<usize>) -> PyResult<Bound<'_, PyRange>> {
    PyRange::new(py, positions.start as isize, positions.end as isize)
}
