//! Derives the AMDGPU instruction table from LLVM's TableGen records.
//!
//! `isa/amdgpu/README.md` says how to dump the records, and gives LLVM's credit and licence.

mod emit;
mod forms;
mod operands;
mod processors;
mod records;
mod table;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use records::Records;

#[derive(clap::Args)]
pub struct Args {
    /// What `llvm-tblgen --dump-json` wrote for `AMDGPU.td`.
    records: PathBuf,
}

pub fn run(args: &Args) -> Result<()> {
    let records = Records::read(&args.records)?;
    let processors = processors::read(&records)?;
    let table = table::build(&records, &processors)?;
    let folder =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates/gpuasm/src/amdgpu/isa/generated");
    fs::write(folder.join("processors.rs"), emit::processors(&processors))?;
    fs::write(folder.join("instructions.rs"), emit::instructions(&table))?;
    println!("{} processors, {} mnemonics", processors.len(), table.len());
    Ok(())
}
