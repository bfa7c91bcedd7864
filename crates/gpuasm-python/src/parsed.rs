//! What all the views of one module share. Each part is worked out on first use.

use std::sync::{Arc, OnceLock};

use gpuasm::summary::ModuleSummary;
use gpuasm::text::{LineTable, Source};
use gpuasm::{Function, Module, amdgpu, ptx};
use hashbrown::HashMap;
use pyo3::prelude::*;
use pyo3::sync::{OnceLockExt, PyOnceLock};
use pyo3::types::PyString;

use crate::threads::detached;

type Functions<'m> = Vec<Function<'m>>;

self_cell::self_cell! {
    struct Tree {
        owner: Module,
        #[covariant]
        dependent: Functions,
    }
}

/// The statement indices of some instructions.
pub type Indices = Arc<[u32]>;

pub struct Parsed {
    tree: Tree,
    /// Those of each function, and then those of the whole module.
    instructions: Vec<OnceLock<Indices>>,
    by_name: OnceLock<HashMap<String, usize>>,
    summary: OnceLock<ModuleSummary>,
    line_table: OnceLock<LineTable>,
    text: PyOnceLock<Py<PyString>>,
}

/// An instruction of either instruction set.
#[derive(Clone, Copy)]
pub enum AnyInstruction<'m> {
    Ptx(ptx::Instruction<'m>),
    Amdgpu(amdgpu::Instruction<'m>),
}

impl Parsed {
    pub fn new(module: Module) -> Arc<Self> {
        let tree = Tree::new(module, |module| module.functions());
        Arc::new(Self {
            instructions: vec![OnceLock::new(); tree.borrow_dependent().len() + 1],
            tree,
            by_name: OnceLock::new(),
            summary: OnceLock::new(),
            line_table: OnceLock::new(),
            text: PyOnceLock::new(),
        })
    }

    pub fn module(&self) -> &Module {
        self.tree.borrow_owner()
    }

    pub fn source(&self) -> &Source {
        self.module().source()
    }

    pub fn functions(&self) -> &[Function<'_>] {
        self.tree.borrow_dependent()
    }

    /// The index of the first function with this symbol.
    pub fn function_named(&self, symbol: &str) -> Option<usize> {
        let functions = self.functions().iter().enumerate().rev();
        let index = || functions.map(|(index, it)| (it.name().to_owned(), index)).collect();
        self.by_name.get_or_init(index).get(symbol).copied()
    }

    pub fn text(&self, py: Python<'_>) -> &Py<PyString> {
        self.text.get_or_init(py, || PyString::new(py, self.source().text()).unbind())
    }

    pub fn summary(&self, py: Python<'_>) -> &ModuleSummary {
        self.summary.get_or_init_py_attached(py, || detached(py, || self.module().summary()))
    }

    pub fn line_table(&self, py: Python<'_>) -> &LineTable {
        self.line_table.get_or_init_py_attached(py, || detached(py, || self.module().line_table()))
    }

    /// The instruction whose statement index is one of [`instructions`](Self::instructions).
    pub fn instruction(&self, index: u32) -> AnyInstruction<'_> {
        let found = match self.module() {
            Module::Ptx(module) => (module.statement(index as usize))
                .and_then(ptx::Statement::as_instruction)
                .map(AnyInstruction::Ptx),
            Module::Amdgpu(module) => match module.statement(index as usize).map(|it| it.kind()) {
                Some(amdgpu::StatementKind::Instruction(only)) => Some(only),
                Some(amdgpu::StatementKind::DualIssue(first, second)) => {
                    [first, second].into_iter().find(|half| half.index() == index as usize)
                }
                _ => None,
            }
            .map(AnyInstruction::Amdgpu),
        };
        found.expect("the index is that of an instruction")
    }

    /// The instructions of one function, or of the whole module.
    pub fn instructions(&self, function: Option<usize>) -> &Indices {
        let of_ptx = |it: ptx::Instruction| it.statement().index() as u32;
        let of_amdgpu = |it: amdgpu::Instruction| it.index() as u32;
        let slot = function.unwrap_or(self.functions().len());
        self.instructions[slot].get_or_init(|| match (self.functions().get(slot), self.module()) {
            (Some(Function::Ptx(it)), _) => it.instructions().map(of_ptx).collect(),
            (Some(Function::Amdgpu(it)), _) => it.instructions().map(of_amdgpu).collect(),
            (None, Module::Ptx(it)) => it.instructions().map(of_ptx).collect(),
            (None, Module::Amdgpu(it)) => it.instructions().map(of_amdgpu).collect(),
        })
    }

    /// The index of the last function that starts at or before a statement.
    pub fn function_before(&self, statement: usize) -> Option<usize> {
        let starts_before = |function: &Function| match function {
            Function::Ptx(it) => it.statement().index() <= statement,
            Function::Amdgpu(it) => it.statements().next().is_none_or(|it| it.index() <= statement),
        };
        self.functions().partition_point(starts_before).checked_sub(1)
    }
}
