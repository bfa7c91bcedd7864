use std::sync::Arc;

use gpuasm::{amdgpu, ptx};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::function::Function;
use crate::node::{Anchor, Node};
use crate::parsed::{AnyInstruction, Parsed};
use crate::records;

/// One instruction. Each half of an AMDGPU dual issue is one.
#[pyclass(frozen, extends = Node, module = "gpuasm")]
pub struct Instruction {
    parsed: Arc<Parsed>,
    pub index: u32,
}

impl Instruction {
    pub fn view<'py>(
        py: Python<'py>,
        parsed: &Arc<Parsed>,
        index: u32,
    ) -> PyResult<Bound<'py, Self>> {
        let node = Node { parsed: parsed.clone(), anchor: Anchor::Instruction(index) };
        let view = Self { parsed: parsed.clone(), index };
        Bound::new(py, PyClassInitializer::from(node).add_subclass(view))
    }

    fn any(&self) -> AnyInstruction<'_> {
        self.parsed.instruction(self.index)
    }

    /// The distinct names that it writes, or else reads, in source order.
    fn names<'py>(&self, py: Python<'py>, is_write: bool) -> PyResult<Bound<'py, PyTuple>> {
        let mut names = Vec::new();
        match self.any() {
            AnyInstruction::Ptx(instruction) => {
                let unwanted =
                    if is_write { ptx::isa::Access::Read } else { ptx::isa::Access::Write };
                instruction.for_each_use(|it| {
                    names.extend((it.access != unwanted).then(|| it.name.to_string()));
                });
            }
            AnyInstruction::Amdgpu(it) if is_write => {
                names.extend(it.writes().map(|it| it.to_string()))
            }
            AnyInstruction::Amdgpu(it) => names.extend(it.reads().map(|it| it.to_string())),
        }
        let mut seen = hashbrown::HashSet::new();
        PyTuple::new(py, names.iter().filter(|name| seen.insert(*name)).collect::<Vec<_>>())
    }
}

#[pymethods]
impl Instruction {
    /// `ld` for PTX. For AMDGPU it is the mnemonic without an encoding suffix such as `_e32`.
    #[getter]
    fn opcode(&self) -> &str {
        match self.any() {
            AnyInstruction::Ptx(it) => it.opcode(),
            AnyInstruction::Amdgpu(it) => amdgpu::isa::Mnemonic::parse(it.mnemonic())
                .map_or(it.mnemonic(), |mnemonic| mnemonic.opcode().name()),
        }
    }

    /// The whole first word, such as `ld.global.f32` or `v_add_f32_e32`.
    #[getter]
    fn mnemonic(&self) -> &str {
        match self.any() {
            AnyInstruction::Ptx(it) => it.mnemonic(),
            AnyInstruction::Amdgpu(it) => it.mnemonic(),
        }
    }

    /// `("global", "f32")` for PTX, without the dots, and `("offset:16", "glc")` for AMDGPU.
    #[getter]
    fn modifiers<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let words: Vec<_> = match self.any() {
            AnyInstruction::Ptx(it) => {
                it.modifiers().map(|word| word.as_str().trim_start_matches('.')).collect()
            }
            AnyInstruction::Amdgpu(it) => it.modifiers().map(|word| word.text()).collect(),
        };
        PyTuple::new(py, words)
    }

    /// Its operands, in source order.
    #[getter]
    fn operands<'py>(view: &Bound<'py, Self>) -> PyResult<Bound<'py, PyTuple>> {
        let is_operand = |kind: &str| !matches!(kind, "guard" | "modifier");
        view.as_super().get().children_where(view.py(), is_operand)
    }

    /// The guard of a PTX instruction. Its fields are `predicate` and, for `@!`, `negated`.
    #[getter]
    fn guard<'py>(view: &Bound<'py, Self>) -> PyResult<Option<Bound<'py, PyAny>>> {
        Ok(view.as_super().get().children_where(view.py(), |kind| kind == "guard")?.iter().next())
    }

    /// The names that it reads, with its guard and implicit registers such as `exec`.
    #[getter]
    fn reads<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        self.names(py, false)
    }

    /// The registers that it writes, with implicit ones such as `src_scc`.
    #[getter]
    fn writes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        self.names(py, true)
    }

    /// The function that holds it.
    #[getter]
    fn function<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, Function>>> {
        let holds_it = |&index: &usize| {
            self.parsed.instructions(Some(index)).binary_search(&self.index).is_ok()
        };
        let index = self.parsed.function_before(self.index as usize).filter(holds_it);
        index.map(|index| Function::view(py, &self.parsed, index)).transpose()
    }

    /// The source line that it was compiled from, where the module has line information.
    #[getter]
    fn origin<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let origin = self.parsed.line_table(py).at(self.index as usize);
        origin.map(|origin| records::flat(py, "Origin", &origin)).transpose()
    }
}
