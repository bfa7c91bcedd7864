//! The base class of all views.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use gpuasm::text::{Field, Place, Span};
use gpuasm::{amdgpu, highlight, ptx};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PySlice, PyTuple};

use crate::any_node::AnyNode;
use crate::function::Function;
use crate::instruction::Instruction;
use crate::parsed::{AnyInstruction, Parsed};
use crate::records;

/// The most bytes that a notebook is given to show.
const MAX_DISPLAYED: usize = 100_000;
/// The most bytes of a node's text in its `repr`.
const MAX_QUOTED: usize = 100;

/// A node of the syntax tree: a view that keeps its module alive. `str` gives its text.
#[pyclass(frozen, subclass, module = "gpuasm")]
#[derive(Clone)]
pub struct Node {
    pub parsed: Arc<Parsed>,
    pub anchor: Anchor,
}

/// How to find a node in its module again.
#[derive(Clone)]
pub enum Anchor {
    Module,
    Function(usize),
    Instruction(u32),
    Child(Arc<Children>, usize),
}

type AnyNodes<'m> = Vec<AnyNode<'m>>;

self_cell::self_cell! {
    /// A node and its children.
    pub struct Children {
        owner: Node,
        #[covariant]
        dependent: AnyNodes,
    }
}

impl Node {
    fn any(&self) -> AnyNode<'_> {
        match self.anchor {
            Anchor::Module => match self.parsed.module() {
                gpuasm::Module::Ptx(it) => Box::new(ptx::Node::from(it)),
                gpuasm::Module::Amdgpu(it) => Box::new(amdgpu::Node::from(it)),
            },
            Anchor::Function(index) => match self.parsed.functions()[index] {
                gpuasm::Function::Ptx(it) => Box::new(ptx::Node::from(it)),
                gpuasm::Function::Amdgpu(it) => Box::new(amdgpu::Node::from(it)),
            },
            Anchor::Instruction(index) => match self.parsed.instruction(index) {
                AnyInstruction::Ptx(it) => Box::new(ptx::Node::from(it.statement())),
                AnyInstruction::Amdgpu(it) => Box::new(amdgpu::Node::from(it)),
            },
            Anchor::Child(ref children, index) => children.borrow_dependent()[index].boxed(),
        }
    }

    pub fn place(&self) -> Place {
        self.any().place()
    }

    fn bytes(&self) -> Span {
        self.any().bytes()
    }

    /// The children whose kinds `is_wanted` picks, each in its own class.
    pub fn children_where<'py>(
        &self,
        py: Python<'py>,
        is_wanted: impl Fn(&str) -> bool,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let children = Arc::new(Children::new(self.clone(), |node| node.any().boxed_children()));
        let nodes = children.borrow_dependent().iter().enumerate();
        let views = nodes.filter(|(_, node)| is_wanted(node.kind_name())).map(|(index, node)| {
            let anchor = node.anchor(&self.parsed);
            self.view(py, anchor.unwrap_or_else(|| Anchor::Child(children.clone(), index)))
        });
        records::tuple(py, views)
    }

    /// Another node of the same module.
    fn view<'py>(&self, py: Python<'py>, anchor: Anchor) -> PyResult<Bound<'py, PyAny>> {
        Ok(match anchor {
            Anchor::Instruction(index) => Instruction::view(py, &self.parsed, index)?.into_any(),
            Anchor::Function(index) => Function::view(py, &self.parsed, index)?.into_any(),
            _ => Bound::new(py, Self { parsed: self.parsed.clone(), anchor })?.into_any(),
        })
    }

    fn field<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.fields(py)?.get_item(name)
    }

    /// What tells it from every other node. Those from one use of a macro share their span.
    fn identity(&self) -> (*const Parsed, &'static str, Span, Vec<usize>) {
        let (mut path, mut node) = (Vec::new(), self);
        while let Anchor::Child(children, index) = &node.anchor {
            path.push(*index);
            node = children.borrow_owner();
        }
        match node.anchor {
            Anchor::Function(index) => path.push(index),
            Anchor::Instruction(index) => path.push(index as usize),
            _ => {}
        }
        (Arc::as_ptr(&self.parsed), self.kind(), self.bytes(), path)
    }
}

#[pymethods]
impl Node {
    /// The kind of node, such as `kernel`, `instruction`, `label` or `address`.
    #[getter]
    fn kind(&self) -> &'static str {
        self.any().kind_name()
    }

    /// What is known of it, as `gpuasm tree` shows: an address has `base` and `offset`.
    #[getter]
    fn fields<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let mut fields = Vec::new();
        let mut add = |name, value: Field<'_>| fields.push((name, records::field(py, value)));
        self.any().for_each_field(&mut add);
        let dict = PyDict::new(py);
        fields.into_iter().try_for_each(|(name, value)| dict.set_item(name, value?))?;
        Ok(dict)
    }

    /// The register, symbol or label that it names or declares.
    #[getter]
    fn name<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.field(py, "name")
    }

    /// The value of a constant.
    #[getter]
    fn value<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.field(py, "value")
    }

    /// The nodes directly below it, in source order.
    #[getter]
    fn children<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        self.children_where(py, |_| true)
    }

    /// Its text, after any macro expansion.
    #[getter]
    pub fn text(&self) -> &str {
        self.any().expanded().unwrap_or_else(|| &self.parsed.source().text()[self.bytes()])
    }

    /// The index of its first character in `Module.source`.
    #[getter]
    fn start(&self) -> u32 {
        self.parsed.source().characters_before(self.bytes().start)
    }

    /// The index after its last character.
    #[getter]
    fn end(&self) -> u32 {
        self.parsed.source().characters_before(self.bytes().end)
    }

    /// `slice(start, end)`. A node from a macro has the place of the macro's use.
    #[getter]
    fn span<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        py.get_type::<PySlice>().call1((self.start(), self.end()))
    }

    /// The line that it starts on, from 1.
    #[getter]
    pub fn line(&self) -> u32 {
        self.parsed.source().position(self.bytes().start).line
    }

    /// The column that it starts at, from 1.
    #[getter]
    fn column(&self) -> u32 {
        self.parsed.source().position(self.bytes().start).column
    }

    fn __str__(&self) -> &str {
        self.text()
    }

    fn __repr__(view: &Bound<'_, Self>) -> PyResult<String> {
        let (node, text) = (view.get(), view.get().text());
        let kept = &text[..text.floor_char_boundary(MAX_QUOTED)];
        let ellipsis = if kept.len() < text.len() { "…" } else { "" };
        let words = kept.split_whitespace().collect::<Vec<_>>().join(" ");
        let quoted = (words + ellipsis).into_pyobject(view.py())?.repr()?;
        Ok(match node.anchor {
            Anchor::Instruction(_) => format!("<Instruction {quoted} at line {}>", node.line()),
            _ => format!("<Node {} {quoted} at line {}>", node.kind(), node.line()),
        })
    }

    fn __eq__(&self, other: &Bound<'_, Self>) -> bool {
        self.identity() == other.get().identity()
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.identity().hash(&mut hasher);
        hasher.finish()
    }

    fn _repr_html_(&self) -> String {
        html(self.text(), &self.parsed)
    }
}

/// The start of `text` in colour, for a notebook.
pub fn html(text: &str, parsed: &Parsed) -> String {
    let shown = &text[..text.floor_char_boundary(MAX_DISPLAYED)];
    let code = highlight::html(shown, parsed.module().isa());
    let rest = match text[shown.len()..].lines().count() {
        0 => String::new(),
        lines => format!("<p>… and {lines} more lines</p>"),
    };
    format!("<style>{}</style>{code}{rest}", highlight::STYLE_SHEET)
}
