//! Compares gpuasm with the vendors' verdicts. Each suite is a function from a corpus to scores.

mod amdgpu_check;
mod amdgpu_files;
mod code_objects;
mod comparison;
mod compiled;
mod corpus;
mod highlighting;
pub mod lines;
mod loops;
mod ptx_files;
pub mod ptx_lines;
mod rewriting;
mod score;
mod warnings;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use corpus::Corpus;
use score::Score;

type Suite = fn(&Corpus) -> Result<Vec<Score>>;

const SUITES: &[(&str, Suite)] = &[
    ("amdgpu-check", amdgpu_check::files),
    ("amdgpu-lines", amdgpu_check::lines),
    ("amdgpu-files", amdgpu_files::suite),
    ("highlight", highlighting::suite),
    ("diff", comparison::diff),
    ("find", comparison::find),
    ("compiled", compiled::suite),
    ("code-objects", code_objects::suite),
    ("ptx-files", ptx_files::files),
    ("ptx-requires", ptx_files::requires),
    ("rewrite-format", rewriting::format),
    ("rewrite-extract", rewriting::extract),
    ("rewrite-edit", rewriting::edit),
    ("ptx-lines", ptx_lines::suite),
    ("loops", loops::suite),
    ("warnings", warnings::suite),
];

#[derive(clap::Args)]
pub struct Args {
    /// A corpus with a `MANIFEST.tsv`, or any folder of valid files.
    directory: PathBuf,
    /// Runs only the suites whose names start with this.
    #[arg(long, default_value = "")]
    only: String,
    /// How many failures to list for each score.
    #[arg(long, default_value_t = 5)]
    show: usize,
}

pub fn run(args: &Args) -> Result<()> {
    let corpus = Corpus::open(&args.directory)?;
    let suites: Vec<_> = SUITES.iter().filter(|(name, _)| name.starts_with(&args.only)).collect();
    let names: Vec<_> = SUITES.iter().map(|(name, _)| *name).collect();
    ensure!(!suites.is_empty(), "the suites are {}", names.join(", "));
    let mut missed = 0;
    for (_, suite) in suites {
        missed += print(&suite(&corpus)?, args.show);
    }
    conclude(missed)
}

/// Prints the scores, and counts those below their goals.
pub fn print(scores: &[Score], shown_failures: usize) -> usize {
    scores.iter().for_each(|score| score.print(shown_failures));
    scores.iter().filter(|score| !score.meets_goal()).count()
}

pub fn conclude(missed: usize) -> Result<()> {
    ensure!(missed == 0, "{missed} of the scores are below their goals");
    Ok(())
}
