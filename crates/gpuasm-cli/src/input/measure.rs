//! Where a command's resource figures come from.

use std::path::PathBuf;
use std::sync::OnceLock;

use anyhow::{Context, Result};
use gpuasm::Module;
use gpuasm::binary::{Ptxas, Unpacker};
use gpuasm::summary::ModuleSummary;

use super::Embedded;

/// How to get a module's figures.
#[derive(clap::Args)]
pub struct Measure {
    /// Run ptxas on PTX for its true registers, stack, spills and occupancy
    #[arg(long)]
    assemble: bool,
    /// The ptxas to run, instead of the one on PATH or under CUDA_HOME. Implies --assemble
    #[arg(long, value_name = "PATH")]
    ptxas: Option<PathBuf>,
    /// Threads in a block, for the occupancy of NVIDIA kernels that have no launch bounds
    #[arg(long, value_name = "THREADS", value_parser = clap::value_parser!(u64).range(1..=1024))]
    block_size: Option<u64>,
    #[arg(skip)]
    assembler: OnceLock<Option<Ptxas>>,
}

impl Measure {
    pub fn assembles(&self) -> bool {
        self.assemble || self.ptxas.is_some()
    }

    /// The summary of a text. PTX is assembled for `target`, or else for its own.
    pub fn text(&self, module: &Module, target: Option<&str>) -> Result<ModuleSummary> {
        match module {
            Module::Ptx(ptx) if self.assembles() => {
                let find = || self.ptxas.clone().map(Ptxas::at).or_else(Ptxas::find);
                let ptxas = self.assembler.get_or_init(find).as_ref().context(
                    "--assemble needs ptxas, which is not on PATH or under CUDA_HOME; name it with --ptxas",
                )?;
                Ok(ptxas.summary(ptx, target, self.block_size)?)
            }
            _ => Ok(module.summary()),
        }
    }

    pub fn machine_code<'d>(
        &self,
        module: &Embedded<'d>,
        unpacker: &mut Unpacker<'d>,
    ) -> Result<ModuleSummary> {
        Ok(unpacker.machine_code(&module.entry)?.summary(self.block_size)?)
    }
}
