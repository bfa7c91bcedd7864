//! Whole PTX files against ptxas's verdicts.

use std::fmt::Write;

use anyhow::{Context, Result, anyhow, bail, ensure};
use gpuasm::ptx::{Directive, Module, Target, Version};
use gpuasm::summary::Isa;
use gpuasm::text::Diagnostic;

use super::corpus::{Corpus, Entry, Verdict};
use super::score::Score;
use crate::ptxas;

pub fn files(corpus: &Corpus) -> Result<Vec<Score>> {
    let accepted = || corpus.files(Isa::Ptx, &[Verdict::Accept]);
    let rejected = corpus.files(Isa::Ptx, &[Verdict::Reject]);
    Ok(vec![
        Score::of_files("ptx files: parse and print back", accepted(), parses),
        Score::of_files("ptx files: accepted ones have no error", accepted(), |file| {
            let module = Module::parse(file.source()?);
            no_errors(&module, &module.check())
        }),
        Score::of_files(
            "ptx files: rejected ones fail on ptxas's line",
            rejected,
            fails_on_the_same_line,
        ),
    ])
}

pub fn requires(corpus: &Corpus) -> Result<Vec<Score>> {
    if !crate::tools::is_installed("ptxas") {
        return Ok(Vec::new());
    }
    let accepted = corpus.files(Isa::Ptx, &[Verdict::Accept]);
    Ok(vec![Score::of_files(
        "ptx requires: ptxas takes that header and no older",
        accepted,
        is_oldest_header,
    )])
}

fn parses(file: &Entry) -> Result<()> {
    let module = Module::parse(file.source()?);
    // Printed from the statements and the gaps between them, so that their spans count too.
    let (mut printed, mut end) = (String::new(), 0);
    for statement in module.statements() {
        write!(printed, "{}{statement}", &module.text()[end..statement.span().start as usize])?;
        end = statement.span().end as usize;
    }
    ensure!(
        (printed + &module.text()[end..]).as_bytes() == std::fs::read(&file.path)?,
        "it prints back changed"
    );
    no_errors(&module, module.diagnostics())
}

fn no_errors(module: &Module, diagnostics: &[Diagnostic]) -> Result<()> {
    match diagnostics.iter().find(|diagnostic| diagnostic.is_error()) {
        Some(error) => bail!("{}: {error}", module.source().position(error.span().start)),
        None => Ok(()),
    }
}

fn fails_on_the_same_line(file: &Entry) -> Result<()> {
    let module = Module::parse(file.source()?);
    let line = file
        .first_error
        .strip_prefix("line ")
        .and_then(|rest| rest.split(';').next()?.parse::<u32>().ok());
    let is_there = |error: &Diagnostic| {
        line.is_none_or(|line| module.source().position(error.span().start).line == line)
    };
    ensure!(
        module.check().iter().any(|error| error.is_error() && is_there(error)),
        "missed {}",
        file.first_error
    );
    Ok(())
}

fn is_oldest_header(file: &Entry) -> Result<()> {
    let module = Module::parse(file.source()?);
    let oldest = module.requires().map_err(|errors| anyhow!("{}", errors[0]))?;
    let (version, target) = (oldest.version, oldest.target);
    let assemble =
        |version, target| ptxas::assemble(&with_header(&module, version, target), target);
    let outcome = assemble(version, target)?;
    ensure!(
        outcome.is_accepted,
        "{version} {target} is too old: {:?}",
        outcome.errors.first_key_value()
    );
    if let Some(&earlier) = Version::ALL.iter().rfind(|&&earlier| earlier < version) {
        ensure!(
            !assemble(earlier, target)?.is_accepted,
            "{target} needs {version} for {:?}, but {earlier} does",
            oldest.version_need
        );
    }
    if let Some(&earlier) = Target::ALL
        .iter()
        .rfind(|&&earlier| earlier < target && earlier == Target::baseline(earlier.number))
    {
        let version =
            module.version().max(earlier.oldest_version()).context("it has no version")?;
        ensure!(
            !assemble(version, earlier)?.is_accepted,
            "it needs {target} for {:?}, but {earlier} does",
            oldest.target_need
        );
    }
    Ok(())
}

fn with_header(module: &Module, version: Version, target: Target) -> String {
    let mut replacements = Vec::new();
    for statement in module.statements() {
        match statement.as_directive() {
            Some(Directive::Version(_)) => {
                replacements.push((statement.span(), format!(".version {version}")))
            }
            Some(Directive::Target(items)) => {
                let architectures = items.filter(|item| item.architecture().is_some());
                replacements
                    .extend(architectures.map(|item| (item.name.span(), target.to_string())));
            }
            _ => {}
        }
    }
    replacements.iter().rfold(module.to_string(), |mut text, (span, new)| {
        text.replace_range(span.range(), new);
        text
    })
}
