//! The native half of the `gpuasm` Python package: views of the library's modules.
//!
//! Results that are plain data become the dataclasses of `gpuasm._records`.

mod any_node;
mod edit;
mod flow;
mod function;
mod instruction;
mod instructions;
mod lexer;
mod module;
mod node;
mod parsed;
mod read;
mod records;
mod threads;

use std::ffi::OsString;

use pyo3::prelude::*;

pyo3::import_exception!(gpuasm._errors, Error);
pyo3::import_exception!(gpuasm._errors, ReadError);
pyo3::import_exception!(gpuasm._errors, RewriteError);

/// The readable form of a C++ or Rust symbol. Any other name comes back as it is.
#[pyfunction]
fn demangle(symbol: &str) -> String {
    gpuasm::text::demangle(symbol).unwrap_or_else(|| symbol.to_owned())
}

/// Runs the command line, whose first argument is the program's name, and gives its exit status.
#[pyfunction]
fn run(py: Python<'_>, args: Vec<OsString>) -> u8 {
    threads::detached(py, || gpuasm_cli::run(args))
}

#[pymodule]
mod _gpuasm {
    #[pymodule_export]
    use super::{
        demangle,
        edit::Edit,
        function::Function,
        instruction::Instruction,
        instructions::Instructions,
        lexer::split,
        module::Module,
        node::Node,
        read::{parse_all, summarize},
        run,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
