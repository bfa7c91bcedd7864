use std::ffi::CString;
use std::str::FromStr;
use std::sync::Arc;

use gpuasm::text::NamePattern;
use gpuasm::{CheckOptions, Levels, amdgpu, diff, find, ptx};
use pyo3::exceptions::{PyKeyError, PyUserWarning};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyList, PyString, PyTuple};

use crate::edit::{Edit, rewrite_error};
use crate::function::Function;
use crate::instructions::Instructions;
use crate::node::{Anchor, Node};
use crate::parsed::Parsed;
use crate::read::{amdgpu_target, value_error};
use crate::records::{self, record, tuple};
use crate::threads::detached;

/// A PTX or AMDGPU module. It never changes, and threads may share it. `str` gives its text.
#[pyclass(frozen, extends = Node, module = "gpuasm")]
pub struct Module {
    parsed: Arc<Parsed>,
    functions: PyOnceLock<Py<PyTuple>>,
    kernels: PyOnceLock<Py<PyTuple>>,
    diagnostics: PyOnceLock<Py<PyTuple>>,
}

/// A function, or a name, demangled name or glob.
#[derive(FromPyObject)]
enum Pick<'py> {
    #[pyo3(annotation = "Function")]
    Function(Bound<'py, Function>),
    #[pyo3(annotation = "str")]
    Pattern(String),
}

impl Module {
    pub fn view(py: Python<'_>, parsed: Arc<Parsed>) -> PyResult<Bound<'_, Self>> {
        let node = Node { parsed: parsed.clone(), anchor: Anchor::Module };
        let [functions, kernels, diagnostics] = [(); 3].map(|()| PyOnceLock::new());
        let view = Self { parsed, functions, kernels, diagnostics };
        Bound::new(py, PyClassInitializer::from(node).add_subclass(view))
    }

    fn any(&self) -> &gpuasm::Module {
        self.parsed.module()
    }

    /// The indices of the functions that `pattern` picks, of which there is at least one.
    fn matching(&self, pattern: &str) -> PyResult<Vec<usize>> {
        if let Some(index) = self.parsed.function_named(pattern) {
            return Ok(vec![index]);
        }
        let (glob, functions) = (NamePattern::new(pattern), self.parsed.functions());
        let found: Vec<_> =
            (0..functions.len()).filter(|&index| glob.matches(functions[index].name())).collect();
        if found.is_empty() { Err(PyKeyError::new_err(pattern.to_owned())) } else { Ok(found) }
    }
}

#[pymethods]
impl Module {
    /// `ptx` or `amdgpu`.
    #[getter]
    fn isa<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        Ok(pythonize::pythonize(py, &self.any().isa())?)
    }

    /// The architecture or processor, such as `sm_90a` or `gfx942`.
    #[getter]
    fn target(&self) -> Option<String> {
        match self.any() {
            gpuasm::Module::Ptx(module) => module.target().map(|it| it.to_string()),
            gpuasm::Module::Amdgpu(module) => module.processor().map(|it| it.to_string()),
        }
    }

    /// The PTX version or the code object version.
    #[getter]
    fn version(&self, py: Python<'_>) -> Option<String> {
        match self.any() {
            gpuasm::Module::Ptx(module) => module.version().map(|it| it.to_string()),
            gpuasm::Module::Amdgpu(_) => self.parsed.summary(py).version.clone(),
        }
    }

    /// The path or name that it was read under.
    #[getter]
    fn name(&self) -> Option<&str> {
        self.parsed.source().name()
    }

    /// The whole text that it was read from, which every `start`, `end` and `span` indexes.
    #[getter]
    fn source(&self, py: Python<'_>) -> Py<PyString> {
        self.parsed.text(py).clone_ref(py)
    }

    /// Its syntax errors. `check` finds the other faults as well.
    #[getter]
    fn diagnostics<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let records = || records::diagnostics(py, self.any().diagnostics(), self.parsed.source());
        Ok(kept(py, &self.diagnostics, || Ok(records()?.to_tuple()))?.to_list())
    }

    /// The kernels and functions that it defines, in order.
    #[getter]
    fn functions<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let views =
            (0..self.parsed.functions().len()).map(|it| Function::view(py, &self.parsed, it));
        kept(py, &self.functions, || tuple(py, views))
    }

    /// The functions that the host can launch.
    #[getter]
    fn kernels<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let is_kernel =
            |it: &Bound<PyAny>| it.cast::<Function>().is_ok_and(|it| it.get().is_kernel());
        kept(py, &self.kernels, || tuple(py, self.functions(py)?.iter().filter(is_kernel).map(Ok)))
    }

    /// The instructions of all its functions, in order.
    #[getter]
    fn instructions(&self) -> Instructions {
        Instructions::of(&self.parsed, None)
    }

    /// The one function that a name, demangled name or glob picks.
    ///
    /// It raises `KeyError` if there is none, and `ValueError` if there are several.
    fn function<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Bound<'py, Function>> {
        match self.matching(name)?[..] {
            [index] => Function::view(py, &self.parsed, index),
            ref several => Err(value_error(format!("`{name}` picks {} functions", several.len()))),
        }
    }

    /// Its variables, and the facts about each function, as `gpuasm info` gives them.
    fn summary<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        records::module_summary(py, self.parsed.summary(py))
    }

    /// Its errors and warnings, in source order.
    ///
    /// `target` and, for PTX, `version` stand in for its own. The warnings whose codes are in
    /// `allow` are left out, and those in `deny` become errors. `all` stands for every code.
    #[pyo3(signature = (*, target = None, version = None, allow = None, deny = None))]
    fn check<'py>(
        &self,
        py: Python<'py>,
        target: Option<&str>,
        version: Option<&str>,
        allow: Option<Vec<String>>,
        deny: Option<Vec<String>>,
    ) -> PyResult<Bound<'py, PyList>> {
        let mut options = CheckOptions::default();
        options.ptx.version = known(version, ptx::Version::ALL, "PTX version, such as `8.5`")?;
        options.levels = Levels::from_names(&allow.unwrap_or_default(), &deny.unwrap_or_default())
            .map_err(|name| value_error(format!("`{name}` is not the code of a warning")))?;
        let diagnostics = detached(py, || match (self.any(), target) {
            (gpuasm::Module::Amdgpu(module), Some(name)) => {
                let reading = module.options().clone().target(amdgpu_target(name)?);
                let retargeted = amdgpu::Module::parse_with(module.source().clone(), &reading);
                Ok(gpuasm::Module::Amdgpu(retargeted).check(&options))
            }
            (module, _) => {
                options.ptx.target =
                    known(target, ptx::Target::ALL, "PTX target, such as `sm_90a`")?;
                PyResult::Ok(module.check(&options))
            }
        })?;
        records::diagnostics(py, &diagnostics, self.parsed.source())
    }

    /// The oldest target that it is valid for. It raises `Error` if it is valid for none.
    fn requires<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let (target, version) = detached(py, || match self.any() {
            gpuasm::Module::Ptx(module) => module
                .requires()
                .ok()
                .map(|it| (it.target.to_string(), Some(it.version.to_string()))),
            gpuasm::Module::Amdgpu(module) => {
                module.requires().oldest().map(|it| (it.to_string(), None))
            }
        })
        .ok_or_else(|| crate::Error::new_err("no target takes the module; `check` says why"))?;
        record!(py, "Requirements" { target: target, version: version, })
    }

    /// The instructions that a pattern such as `ld.global` or `v_mfma*` matches.
    ///
    /// It warns if a word of the pattern is not in the instruction set.
    fn find(&self, py: Python<'_>, pattern: &str) -> PyResult<Instructions> {
        let pattern: find::Pattern = pattern.parse().map_err(value_error)?;
        let hits = detached(py, || self.any().find(&pattern));
        if hits.is_empty()
            && let Some(hint) = self.any().find_hint(&pattern)
        {
            PyErr::warn(py, &py.get_type::<PyUserWarning>(), &CString::new(hint)?, 1)?;
        }
        let indices = hits.iter().map(|hit| hit.index as u32).collect();
        Ok(Instructions { parsed: self.parsed.clone(), indices })
    }

    /// What changed from this module to `new`, apart from names, comments and layout.
    #[pyo3(signature = (new, *, context = 3, show_reallocation = false))]
    fn diff<'py>(
        &self,
        new: &Bound<'py, Self>,
        context: usize,
        show_reallocation: bool,
    ) -> PyResult<Bound<'py, PyAny>> {
        let mut options = diff::Options::default();
        (options.context, options.shows_reallocation) = (context, show_reallocation);
        let (py, new) = (new.py(), new.get().any());
        records::diff(py, &detached(py, || self.any().diff(new, &options)))
    }

    /// The names that each function calls directly, by its name.
    fn call_graph<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (graph, calls) = (detached(py, || self.any().call_graph()), PyDict::new(py));
        for index in graph.functions() {
            let defined = graph.callees(index).into_iter().map(|it| graph.name(it));
            let callees = defined.chain(graph.external_callees(index).iter().copied());
            calls.set_item(graph.name(index), tuple(py, callees.map(Ok))?)?;
        }
        Ok(calls)
    }

    /// Its text in the canonical layout. It raises `RewriteError` if there is a syntax error.
    fn format(&self, py: Python<'_>) -> PyResult<String> {
        detached(py, || self.any().format()).map_err(rewrite_error)
    }

    /// A module with these functions and all that they need. A string is a name or a glob.
    #[pyo3(signature = (*functions))]
    fn extract<'py>(
        &self,
        py: Python<'py>,
        functions: Vec<Pick<'py>>,
    ) -> PyResult<Bound<'py, Self>> {
        let mut names = hashbrown::HashSet::new();
        for pick in functions {
            let indices = match pick {
                Pick::Function(function) => vec![function.get().index_in(&self.parsed)?],
                Pick::Pattern(pattern) => self.matching(&pattern)?,
            };
            names.extend(indices.into_iter().map(|index| self.parsed.functions()[index].name()));
        }
        let extracted =
            detached(py, || self.any().extract(|name| names.contains(name)).map(Parsed::new));
        Self::view(py, extracted.map_err(rewrite_error)?)
    }

    /// Starts a set of changes, which `Edit.apply` turns into a new module.
    fn edit(&self) -> Edit {
        Edit::new(self.parsed.clone())
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let mut parts = vec![self.any().isa().to_string()];
        parts.extend(self.target());
        if let Some(name) = self.name() {
            parts.push(name.into_pyobject(py)?.repr()?.to_string());
        }
        let functions = records::counted(self.parsed.functions().len(), "function");
        let errors = match self.any().diagnostics().iter().filter(|it| it.is_error()).count() {
            0 => String::new(),
            count => format!(", {}", records::counted(count, "syntax error")),
        };
        Ok(format!("<Module {}, {functions}{errors}>", parts.join(" ")))
    }
}

/// What `make` gave at the first call, so that an index into a property costs no more than that.
fn kept<'py>(
    py: Python<'py>,
    cell: &PyOnceLock<Py<PyTuple>>,
    make: impl FnOnce() -> PyResult<Bound<'py, PyTuple>>,
) -> PyResult<Bound<'py, PyTuple>> {
    Ok(cell.get_or_try_init(py, || make().map(Bound::unbind))?.bind(py).clone())
}

/// The one of `all` that `name` names.
fn known<T: FromStr + PartialEq>(name: Option<&str>, all: &[T], what: &str) -> PyResult<Option<T>> {
    let find = |name: &str| {
        let found = name.parse().ok().filter(|it| all.contains(it));
        found.ok_or_else(|| value_error(format!("`{name}` is not a {what}")))
    };
    name.map(find).transpose()
}
