//! Text and compiled files as input.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::PathBuf;

use gpuasm::binary::{self, CompiledFile, Entry, EntryKind, Format, Unpacker};
use gpuasm::summary::{Isa, ModuleSummary};
use gpuasm::text::Source;
use gpuasm::{ReadOptions, amdgpu, ptx};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};
use pyo3::types::PyString;

use crate::module::Module;
use crate::parsed::Parsed;
use crate::threads::detached;
use crate::{ReadError, records};

/// The bytes of a Python object, which are not copied.
pub enum Content {
    Text(PyBackedStr),
    Bytes(PyBackedBytes),
}

impl<'py> FromPyObject<'_, 'py> for Content {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if object.is_instance_of::<PyString>() {
            return object.extract().map(Self::Text);
        }
        let refusal = |_| PyTypeError::new_err("expected str or bytes; `load` reads a path");
        object.extract().map(Self::Bytes).map_err(refusal)
    }
}

impl AsRef<[u8]> for Content {
    fn as_ref(&self) -> &[u8] {
        match self {
            Self::Text(text) => text.as_bytes(),
            Self::Bytes(bytes) => bytes,
        }
    }
}

/// The modules of a text, or the PTX modules of a compiled file.
#[pyfunction]
#[pyo3(signature = (text, *, name = None, isa = None, target = None, defines = None, include_dirs = None))]
pub fn parse_all<'py>(
    py: Python<'py>,
    text: Content,
    name: Option<&str>,
    isa: Option<&str>,
    target: Option<&str>,
    defines: Option<BTreeMap<String, i64>>,
    include_dirs: Option<Vec<PathBuf>>,
) -> PyResult<Vec<Bound<'py, Module>>> {
    let mut options = ReadOptions::default();
    options.isa = isa.map(isa_named).transpose()?;
    for (symbol, value) in defines.into_iter().flatten() {
        options.amdgpu = options.amdgpu.define(symbol, value);
    }
    for directory in include_dirs.into_iter().flatten() {
        options.amdgpu = options.amdgpu.include_directory(directory);
    }
    let input = Input { name, target };
    let parsed = detached(py, || -> PyResult<Vec<_>> {
        let modules = match Format::of(text.as_ref()) {
            Some(_) => input.embedded_ptx(text.as_ref())?,
            None => input.modules(text, options)?,
        };
        Ok(modules.into_iter().map(Parsed::new).collect())
    })?;
    parsed.into_iter().map(|parsed| Module::view(py, parsed)).collect()
}

/// The facts about each module of a compiled file, machine code included, or of a text.
#[pyfunction]
#[pyo3(signature = (data, *, name = None, target = None, block_size = None))]
pub fn summarize<'py>(
    py: Python<'py>,
    data: Content,
    name: Option<&str>,
    target: Option<&str>,
    block_size: Option<u64>,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let input = Input { name, target };
    let summaries = detached(py, || match Format::of(data.as_ref()) {
        Some(_) => input.embedded_summaries(data.as_ref(), block_size),
        None => input
            .modules(data, ReadOptions::default())?
            .iter()
            .map(|it| input.summary(it))
            .collect(),
    })?;
    summaries.iter().map(|summary| records::module_summary(py, summary)).collect()
}

#[derive(Clone, Copy)]
struct Input<'a> {
    name: Option<&'a str>,
    target: Option<&'a str>,
}

impl Input<'_> {
    fn modules(self, text: Content, mut options: ReadOptions) -> PyResult<Vec<gpuasm::Module>> {
        if let Some(name) = self.target {
            if name.parse::<ptx::Target>().is_ok() {
                let advice =
                    "PTX text names its own target; `check(target=...)` asks about another";
                return Err(PyValueError::new_err(advice));
            }
            options.amdgpu = options.amdgpu.target(amdgpu_target(name)?);
        }
        let source = self.named(Source::decode(text));
        gpuasm::Module::read(source, &options).map_err(|error| self.error(error))
    }

    fn embedded_ptx(self, data: &[u8]) -> PyResult<Vec<gpuasm::Module>> {
        let modules = self.unpack(data, |entry, unpacker| match entry.kind() {
            EntryKind::Ptx => Ok(Some(ptx::Module::parse(self.named(unpacker.source(entry)?)))),
            _ => Ok(None),
        })?;
        if modules.is_empty() {
            return Err(self.error("found no PTX to read; `summarize` describes machine code"));
        }
        Ok(modules.into_iter().map(gpuasm::Module::Ptx).collect())
    }

    fn embedded_summaries(
        self,
        data: &[u8],
        block_size: Option<u64>,
    ) -> PyResult<Vec<ModuleSummary>> {
        let summaries = self.unpack(data, |entry, unpacker| match entry.kind() {
            EntryKind::Ptx => {
                let module = gpuasm::Module::Ptx(ptx::Module::parse(unpacker.source(entry)?));
                Ok(Some(self.summary(&module)))
            }
            kind if kind.is_machine_code() => {
                Ok(Some(Ok(unpacker.machine_code(entry)?.summary(block_size)?)))
            }
            _ => Ok(None),
        })?;
        summaries.into_iter().collect()
    }

    /// A summary has no diagnostics in which to say that part of the text was not read.
    fn summary(self, module: &gpuasm::Module) -> PyResult<ModuleSummary> {
        match module.limit_error() {
            Some(error) => Err(self.error(&error.message)),
            None => Ok(module.summary()),
        }
    }

    /// What `read` makes of each module that the target picks in a compiled file.
    fn unpack<'d, T>(
        self,
        data: &'d [u8],
        read: impl Fn(&Entry<'d>, &mut Unpacker<'d>) -> Result<Option<T>, binary::Error>,
    ) -> PyResult<Vec<T>> {
        let file = CompiledFile::parse(data).map_err(|error| self.error(error))?;
        let mut unpacker = Unpacker::default();
        let picked =
            file.entries().iter().filter(|it| self.target.is_none_or(|name| it.is_for(name)));
        let results = picked.filter_map(|entry| read(entry, &mut unpacker).transpose());
        results.collect::<Result<_, _>>().map_err(|error| self.error(error))
    }

    fn named(self, source: Source) -> Source {
        self.name.into_iter().fold(source, Source::named)
    }

    fn error(self, error: impl Display) -> PyErr {
        ReadError::new_err(self.name.map_or(error.to_string(), |name| format!("{name}: {error}")))
    }
}

pub fn isa_named(name: &str) -> PyResult<Isa> {
    match name {
        "ptx" => Ok(Isa::Ptx),
        "amdgpu" => Ok(Isa::Amdgpu),
        _ => Err(value_error(format!("the instruction set is `ptx` or `amdgpu`, not `{name}`"))),
    }
}

pub fn amdgpu_target(name: &str) -> PyResult<amdgpu::Target> {
    name.parse().map_err(value_error)
}

pub fn value_error(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}
