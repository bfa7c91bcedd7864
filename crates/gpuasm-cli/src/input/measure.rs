//! Where a command's resource figures come from.

use std::path::PathBuf;
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow};
use gpuasm::Module;
use gpuasm::binary::{Ptxas, PtxasError, Unpacker};
use gpuasm::summary::{FunctionSummary, ModuleSummary};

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
    pub fn block_size(&self) -> Option<u64> {
        self.block_size
    }

    pub fn assembles(&self) -> bool {
        self.assemble || self.ptxas.is_some()
    }

    /// The ptxas to run, if one was asked for. Calling it first spares an error for each module.
    pub fn assembler(&self) -> Result<Option<&Ptxas>> {
        const MISSING: &str = "ptxas is not on PATH or under CUDA_HOME; name it with `--ptxas`";
        let find = || self.ptxas.clone().map(Ptxas::at).or_else(Ptxas::find);
        self.assembles()
            .then(|| self.assembler.get_or_init(find).as_ref().context(MISSING))
            .transpose()
    }

    /// The summary of a text. PTX is assembled for `target`, or else for its own.
    pub fn text(&self, module: &Module, target: Option<&str>) -> Result<ModuleSummary> {
        let (Module::Ptx(ptx), Some(ptxas)) = (module, self.assembler()?) else {
            return Ok(module.summary());
        };
        ptxas.summary(ptx, target, self.block_size).map_err(|error| match error {
            PtxasError::Target(_) => anyhow!("{error}; `--target` names another"),
            error => error.into(),
        })
    }

    /// As [`text`](Self::text), with the functions apart and one at a time.
    pub fn text_in_parts<'m>(
        &self,
        module: &'m Module,
        target: Option<&str>,
    ) -> Result<(ModuleSummary, Box<dyn Iterator<Item = FunctionSummary> + 'm>)> {
        if !self.assembles() {
            return Ok(module.summary_in_parts());
        }
        let mut summary = self.text(module, target)?;
        let functions = std::mem::take(&mut summary.functions);
        Ok((summary, Box::new(functions.into_iter())))
    }

    pub fn machine_code<'d>(
        &self,
        module: &Embedded<'d>,
        unpacker: &mut Unpacker<'d>,
    ) -> Result<ModuleSummary> {
        Ok(unpacker.machine_code(&module.entry)?.summary(self.block_size)?)
    }
}
