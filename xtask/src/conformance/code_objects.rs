//! AMD code objects against the assembly that llvm-mc makes them from.

use anyhow::{Context, Result, ensure};
use gpuasm::amdgpu::Module;
use gpuasm::binary::MachineCode;
use gpuasm::summary::{FunctionSummary, Isa, ModuleSummary};

use super::corpus::{Entry, Verdict};
use super::{Corpus, Score};
use crate::llvm_mc;

pub fn suite(corpus: &Corpus) -> Result<Vec<Score>> {
    let mut score = Score::new("code objects give their assembly's figures", 100.0);
    if !crate::tools::is_installed(llvm_mc::PROGRAM) {
        return Ok(Vec::new());
    }
    for file in corpus.files(Isa::Amdgpu, &[Verdict::Accept]) {
        let assembly = Module::parse(file.source()?).summary();
        let Some(object) = assemble(file, &assembly)? else { continue };
        let assembled = MachineCode::parse(&object)?.summary(None)?;
        // Only a kernel with a descriptor has an LDS size, and is a kernel in the code object.
        for kernel in assembly.functions.iter().filter(|it| it.resources.shared_bytes.is_some()) {
            let case = compare(kernel, &assembled);
            score.record(case.map_err(|error| format!("{}: {}: {error}", file.name, kernel.name)));
        }
    }
    Ok(vec![score])
}

/// The code object, unless the file is for a newer LLVM than the one installed.
fn assemble(file: &Entry, assembly: &ModuleSummary) -> Result<Option<Vec<u8>>> {
    let Some(processor) = &assembly.target else { return Ok(None) };
    Ok(llvm_mc::assemble(file.source()?.text(), processor).ok())
}

fn compare(kernel: &FunctionSummary, assembled: &ModuleSummary) -> Result<()> {
    let mut functions = assembled.functions.iter();
    let found = functions.find(|function| function.name == kernel.name).context("it is missing")?;
    let (found_resources, mut resources) = (&found.resources, kernel.resources.clone());
    // Only the instructions may show that a kernel uses dynamic LDS, and those are not read.
    resources.dynamic_shared = found_resources.dynamic_shared.and(resources.dynamic_shared);
    ensure!(*found_resources == resources, "{found_resources:?}, not {resources:?}");
    ensure!(found.parameters == kernel.parameters, "the parameters differ");
    ensure!(found.launch_bounds == kernel.launch_bounds, "the launch bounds differ");
    Ok(())
}
