use std::ops::Range;
use std::sync::Arc;

use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PySlice;

use crate::instruction::Instruction;
use crate::node::{self, Anchor, Node};
use crate::parsed::{Indices, Parsed};

/// A sequence of instructions, each of which is made when it is asked for.
#[pyclass(frozen, sequence, module = "gpuasm")]
#[derive(Clone)]
pub struct Instructions {
    pub parsed: Arc<Parsed>,
    pub indices: Indices,
}

#[pyclass(module = "gpuasm")]
struct InstructionIterator {
    instructions: Instructions,
    positions: Range<usize>,
}

impl Instructions {
    pub fn of(parsed: &Arc<Parsed>, function: Option<usize>) -> Self {
        Self { parsed: parsed.clone(), indices: parsed.instructions(function).clone() }
    }

    pub fn part(&self, positions: Range<usize>) -> Self {
        Self { parsed: self.parsed.clone(), indices: self.indices[positions].into() }
    }

    fn get<'py>(&self, py: Python<'py>, position: usize) -> PyResult<Bound<'py, Instruction>> {
        Instruction::view(py, &self.parsed, self.indices[position])
    }

    fn position(&self, value: &Bound<'_, PyAny>) -> Option<usize> {
        let instruction = value.cast::<Instruction>().ok()?;
        Arc::ptr_eq(&instruction.as_super().get().parsed, &self.parsed).then_some(())?;
        // A slice with a negative step is the only way to another order than the source's.
        let (wanted, is_reversed) =
            (instruction.get().index, self.indices.first() > self.indices.last());
        let compare =
            |index: &u32| if is_reversed { wanted.cmp(index) } else { index.cmp(&wanted) };
        self.indices.binary_search_by(compare).ok()
    }
}

#[pymethods]
impl Instructions {
    fn __len__(&self) -> usize {
        self.indices.len()
    }

    fn __getitem__<'py>(&self, key: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let (py, len) = (key.py(), self.indices.len() as isize);
        if let Ok(slice) = key.cast::<PySlice>() {
            let slice = slice.indices(len)?;
            let indices = (0..slice.slicelength as isize)
                .map(|count| self.indices[(slice.start + count * slice.step) as usize]);
            let part = Self { parsed: self.parsed.clone(), indices: indices.collect() };
            return Ok(Bound::new(py, part)?.into_any());
        }
        let position: isize = key.extract()?;
        if !(-len..len).contains(&position) {
            return Err(PyIndexError::new_err("instruction index out of range"));
        }
        Ok(self.get(py, position.rem_euclid(len) as usize)?.into_any())
    }

    fn __iter__(&self) -> InstructionIterator {
        InstructionIterator { instructions: self.clone(), positions: 0..self.indices.len() }
    }

    fn __contains__(&self, value: &Bound<'_, PyAny>) -> bool {
        self.position(value).is_some()
    }

    fn __eq__(&self, other: &Bound<'_, Self>) -> bool {
        Arc::ptr_eq(&self.parsed, &other.get().parsed) && self.indices == other.get().indices
    }

    /// The position of an instruction. It raises `ValueError` if that is not in `start:stop`.
    #[pyo3(signature = (value, start = 0, stop = isize::MAX))]
    fn index(&self, value: &Bound<'_, PyAny>, start: isize, stop: isize) -> PyResult<usize> {
        let range = PySlice::new(value.py(), start, stop, 1).indices(self.indices.len() as isize)?;
        let is_in_range =
            |position: &usize| (range.start..range.stop).contains(&(*position as isize));
        (self.position(value).filter(is_in_range))
            .ok_or_else(|| PyValueError::new_err("the instruction is not in the sequence"))
    }

    /// 1 if it holds the instruction, and otherwise 0.
    fn count(&self, value: &Bound<'_, PyAny>) -> usize {
        self.__contains__(value).into()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        const SHOWN: usize = 3;
        let len = self.indices.len();
        let first =
            (0..len.min(SHOWN)).map(|position| Ok(self.get(py, position)?.repr()?.to_string()));
        let mut items = first.collect::<PyResult<Vec<_>>>()?;
        items.extend((len > SHOWN).then(|| format!("… and {} more", len - SHOWN)));
        Ok(format!("<Instructions [{}]>", items.join(", ")))
    }

    fn _repr_html_(&self) -> String {
        let mut text = String::new();
        for &index in self.indices.iter() {
            let node = Node { parsed: self.parsed.clone(), anchor: Anchor::Instruction(index) };
            text.extend([node.text(), "\n"]);
        }
        node::html(&text, &self.parsed)
    }
}

#[pymethods]
impl InstructionIterator {
    fn __iter__(iterator: PyRef<'_, Self>) -> PyRef<'_, Self> {
        iterator
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Bound<'py, Instruction>>> {
        self.positions.next().map(|position| self.instructions.get(py, position)).transpose()
    }
}
