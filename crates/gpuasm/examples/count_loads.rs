//! Makes a PTX module count how often each of its global loads runs.
//!
//! ```sh
//! cargo run --example count_loads examples/kernels.ptx > counted.ptx
//! ```
//!
//! The counts are in a new global array, which the host reads with `cuModuleGetGlobal`. A comment
//! beside each counter gives the line of its load.

use std::error::Error;

use gpuasm::ptx::{Instruction, Module, Op, StateSpace};
use gpuasm::text::{RewriteError, Source};

fn is_global_load(instruction: &Instruction) -> bool {
    match instruction.op() {
        Op::Ld(load) => load.space() == Some(StateSpace::Global),
        Op::Ldu(load) => load.space() == Some(StateSpace::Global),
        _ => false,
    }
}

/// The module with a counter before each global load.
pub fn count_loads(module: &Module) -> Result<Module, RewriteError> {
    let loads: Vec<_> = module.instructions().filter(is_global_load).collect();
    let mut edit = module.edit();
    let counts = edit.fresh_symbol();
    if !loads.is_empty() {
        edit.add_variable(format!(".visible .global .u64 {counts}[{}];", loads.len()));
    }
    for (index, load) in loads.into_iter().enumerate() {
        // A load that its guard skips is not counted.
        let guard = load.guard().map_or_default(|guard| format!("{guard} "));
        let (offset, line) = (8 * index, module.source().position(load.span().start).line);
        edit.insert_before(
            load,
            format!("{guard}red.global.add.u64 [{counts}+{offset}], 1; // line {line}"),
        );
    }
    edit.apply()
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: count_loads FILE.ptx")?;
    let module = Module::parse(Source::decode(std::fs::read(path)?));
    print!("{}", count_loads(&module)?);
    Ok(())
}
