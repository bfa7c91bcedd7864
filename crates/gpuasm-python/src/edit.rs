use std::sync::Arc;

use gpuasm::amdgpu::{ParameterKind, RegisterFile};
use gpuasm::ptx::ScalarType;
use gpuasm::text::{Place, Source, Span};
use gpuasm::{Edit as AnyEdit, Function as AnyFunction};
use pyo3::prelude::*;
use pyo3::types::PySlice;

use crate::RewriteError;
use crate::function::Function;
use crate::module::Module;
use crate::node::Node;
use crate::parsed::Parsed;
use crate::read::value_error;
use crate::threads::detached;

self_cell::self_cell! {
    struct Changes {
        owner: Arc<Parsed>,
        #[covariant]
        dependent: AnyEdit,
    }
}

/// Changes to a module. Each refers to the original text, so none moves another.
///
/// A place is a node, or a slice of `Module.source`. A statement gets lines of its own, and an
/// operand gets or loses its comma. At a slice, text goes in exactly as given.
#[pyclass(module = "gpuasm")]
pub struct Edit(Changes);

#[derive(FromPyObject)]
enum Target<'py> {
    #[pyo3(annotation = "Node")]
    Node(Bound<'py, Node>),
    #[pyo3(annotation = "slice")]
    Slice(Bound<'py, PySlice>),
}

pub fn rewrite_error(error: gpuasm::text::RewriteError) -> PyErr {
    RewriteError::new_err(error.to_string())
}

impl Edit {
    pub fn new(parsed: Arc<Parsed>) -> Self {
        Self(Changes::new(parsed, |parsed| parsed.module().edit()))
    }

    fn place(&self, target: Target<'_>) -> PyResult<Place> {
        let source = self.0.borrow_owner().source();
        match target {
            Target::Node(node) => Ok(node.get().place()),
            Target::Slice(slice) => {
                let range = slice.indices(source.characters_before(u32::MAX) as isize)?;
                if range.step != 1 || range.stop < range.start {
                    return Err(value_error("a place is a slice that runs forwards, with no step"));
                }
                let [start, end] =
                    [range.start, range.stop].map(|at| byte_offset(source, at as u32));
                Ok(Span { start, end }.into())
            }
        }
    }

    /// Calls `change` with the edit and the library's view of `function`.
    fn within<T>(
        &mut self,
        function: &Function,
        change: impl for<'m> FnOnce(&mut AnyEdit<'m>, AnyFunction<'m>) -> PyResult<T>,
    ) -> PyResult<T> {
        let index = function.index_in(self.0.borrow_owner())?;
        self.0.with_dependent_mut(|parsed, edit| change(edit, parsed.functions()[index]))
    }
}

#[pymethods]
impl Edit {
    /// Puts `text` before a place, after what earlier calls put there.
    fn insert_before(&mut self, place: Target<'_>, text: &str) -> PyResult<()> {
        let place = self.place(place)?;
        self.0.with_dependent_mut(|_, edit| edit.insert_before(place, text));
        Ok(())
    }

    /// Puts `text` after a place, after what earlier calls put there.
    fn insert_after(&mut self, place: Target<'_>, text: &str) -> PyResult<()> {
        let place = self.place(place)?;
        self.0.with_dependent_mut(|_, edit| edit.insert_after(place, text));
        Ok(())
    }

    /// Puts `text` where a place is.
    fn replace(&mut self, place: Target<'_>, text: &str) -> PyResult<()> {
        let place = self.place(place)?;
        self.0.with_dependent_mut(|_, edit| edit.replace(place, text));
        Ok(())
    }

    /// Takes a place out.
    fn delete(&mut self, place: Target<'_>) -> PyResult<()> {
        let place = self.place(place)?;
        self.0.with_dependent_mut(|_, edit| edit.delete(place));
        Ok(())
    }

    /// A name for a label that nothing else has.
    fn fresh_label(&mut self) -> String {
        self.0.with_dependent_mut(|_, edit| edit.fresh_label())
    }

    /// A name for a variable or parameter that nothing else has.
    fn fresh_symbol(&mut self) -> String {
        self.0.with_dependent_mut(|_, edit| edit.fresh_symbol())
    }

    /// Gives a function a register that it does not use, and returns its name.
    ///
    /// For PTX, `kind` is a type such as `u32`. For AMDGPU it is `v` or `s`, `count` registers make
    /// one operand, and the kernel's descriptor and metadata grow to cover them.
    #[pyo3(signature = (function, kind, count = 1))]
    fn fresh_register(&mut self, function: &Function, kind: &str, count: u16) -> PyResult<String> {
        self.within(function, |edit, function| match (edit, function) {
            (AnyEdit::Ptx(edit), AnyFunction::Ptx(function)) if count == 1 => {
                let ty = ScalarType::from_name(&format!(".{}", kind.trim_start_matches('.')));
                let ty = ty.ok_or_else(|| value_error(format!("`{kind}` is not a PTX type")))?;
                Ok(edit.fresh_register(function, ty))
            }
            (AnyEdit::Amdgpu(edit), AnyFunction::Amdgpu(kernel)) => {
                let file = match kind {
                    "v" => RegisterFile::Vector,
                    "s" => RegisterFile::Scalar,
                    _ => return Err(value_error(format!("the kind is `v` or `s`, not `{kind}`"))),
                };
                Ok(edit.fresh_register(kernel, file, count).map_err(rewrite_error)?.to_string())
            }
            _ => Err(value_error("a PTX register has no count")),
        })
    }

    /// Adds a variable that every function can see.
    ///
    /// PTX takes a declaration such as `.global .u64 hits;`. AMDGPU takes a name and a `size`.
    #[pyo3(signature = (declaration, *, size = None, align = 8))]
    fn add_variable(&mut self, declaration: &str, size: Option<u64>, align: u64) -> PyResult<()> {
        self.0.with_dependent_mut(|_, edit| {
            match (edit, size) {
                (AnyEdit::Ptx(edit), None) => edit.add_variable(declaration),
                (AnyEdit::Amdgpu(edit), Some(size)) => edit.add_variable(declaration, size, align),
                _ => {
                    return Err(value_error(
                        "PTX takes a declaration, and AMDGPU a name and a size",
                    ));
                }
            }
            Ok(())
        })
    }

    /// Adds a declaration such as `.shared .b32 sum;` at the start of a PTX function.
    fn add_local(&mut self, function: &Function, declaration: &str) -> PyResult<()> {
        self.within(function, |edit, function| {
            let (AnyEdit::Ptx(edit), AnyFunction::Ptx(function)) = (edit, function) else {
                return Err(value_error("only PTX functions have declarations"));
            };
            edit.add_local(function, declaration);
            Ok(())
        })
    }

    /// Adds a parameter after the others.
    ///
    /// PTX takes a declaration such as `.param .u64 log`. AMDGPU takes a name, with a `size` for a
    /// value or without for a global pointer, and gives its offset among the kernel's arguments.
    #[pyo3(signature = (function, declaration, *, size = None))]
    fn add_parameter(
        &mut self,
        function: &Function,
        declaration: &str,
        size: Option<u32>,
    ) -> PyResult<Option<u64>> {
        self.within(function, |edit, function| match (edit, function) {
            (AnyEdit::Ptx(edit), AnyFunction::Ptx(function)) if size.is_none() => {
                edit.add_parameter(function, declaration);
                Ok(None)
            }
            (AnyEdit::Amdgpu(edit), AnyFunction::Amdgpu(kernel)) => {
                let kind = size.map_or(ParameterKind::GlobalPointer, ParameterKind::Value);
                edit.add_parameter(kernel, declaration, kind).map(Some).map_err(rewrite_error)
            }
            _ => Err(value_error("a PTX parameter takes its size from its declaration")),
        })
    }

    /// The module with all the changes. Text that no change touches stays as it is.
    ///
    /// It raises `RewriteError` if two changes overlap, a node comes from a macro or another
    /// module, or the result would have a new syntax error.
    fn apply<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, Module>> {
        let result = detached(py, || self.0.borrow_dependent().clone().apply().map(Parsed::new));
        Module::view(py, result.map_err(rewrite_error)?)
    }
}

/// Where the character with this index starts: the last offset with no more than that before it.
fn byte_offset(source: &Source, index: u32) -> u32 {
    let (mut low, mut high) = (index, source.text().len() as u32);
    while low < high {
        let middle = high - (high - low) / 2;
        if source.characters_before(middle) <= index { low = middle } else { high = middle - 1 }
    }
    low
}
