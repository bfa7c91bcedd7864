//! Development tasks, run as `cargo xtask TASK`.

mod amdgpu_lines;
mod amdgpu_table;
mod bench;
mod codegen;
mod conformance;
mod link_order;
mod llvm_mc;
mod ptx_lines;
mod ptxas;
mod tools;

use clap::Parser;

/// Development tasks for gpuasm.
#[derive(Parser)]
enum Task {
    /// Writes fresh AMDGPU lines, labelled by llvm-mc, for the conformance run.
    AmdgpuLines(amdgpu_lines::Args),
    /// Derives the AMDGPU instruction table from LLVM's records.
    AmdgpuTable(amdgpu_table::Args),
    /// Times gpuasm beside the vendors' tools and other parsers.
    Bench(bench::Args),
    /// Generates the PTX tables from the spec in `isa/ptx`.
    Codegen,
    /// Compares gpuasm with the vendors' verdicts on a corpus.
    Conformance(conformance::Args),
    /// Lists the functions that the main commands run, for the linker to put side by side.
    LinkOrder(link_order::Args),
    /// Compares gpuasm with ptxas on PTX instructions that are generated from the spec.
    PtxLines(ptx_lines::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::AmdgpuLines(args) => amdgpu_lines::run(&args),
        Task::AmdgpuTable(args) => amdgpu_table::run(&args),
        Task::Bench(args) => bench::run(&args),
        Task::Codegen => codegen::run(),
        Task::Conformance(args) => conformance::run(&args),
        Task::LinkOrder(args) => link_order::run(&args),
        Task::PtxLines(args) => ptx_lines::run(&args),
    }
}
