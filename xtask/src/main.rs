//! Development tasks, run as `cargo xtask TASK`.

mod conformance;

use clap::Parser;

/// Development tasks for gpuasm.
#[derive(Parser)]
enum Task {
    /// Compares gpuasm with the vendors' verdicts on a corpus.
    Conformance(conformance::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Conformance(args) => conformance::run(&args),
    }
}
