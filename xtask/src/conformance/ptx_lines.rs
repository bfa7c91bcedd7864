//! `check` against ptxas on single PTX instructions.

use anyhow::Result;
use gpuasm::ptx::Module;
use gpuasm::text::{Diagnostic, Source};

use super::corpus::Corpus;
use super::lines::{self, Case};
use super::score::Score;

/// The rest is nonsense that ptxas accepts by accident; `docs/conformance.md` lists its kinds.
const PASS_GOAL: f64 = 98.5;
const CATCH_GOAL: f64 = 99.0;

pub fn suite(corpus: &Corpus) -> Result<Vec<Score>> {
    Ok(scores("ptx lines", &lines::cases(corpus, "ptx", check)?))
}

pub fn check(source: &Source) -> Vec<Diagnostic> {
    Module::parse(source.clone()).check()
}

pub fn scores(name: &str, cases: &[Case]) -> Vec<Score> {
    lines::scores(name, cases, PASS_GOAL, CATCH_GOAL)
}
