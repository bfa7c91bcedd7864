//! The AMDGPU checker against llvm-mc's verdicts on files and on single lines.

use anyhow::{Result, bail, ensure};
use gpuasm::amdgpu::{Module, Options};
use gpuasm::summary::Isa;
use gpuasm::text::Diagnostic;

use super::corpus::{Entry, Verdict};
use super::{Corpus, Score, lines};

pub fn files(corpus: &Corpus) -> Result<Vec<Score>> {
    let valid = || corpus.files(Isa::Amdgpu, &[Verdict::Accept, Verdict::Listing]);
    let invalid = corpus.files(Isa::Amdgpu, &[Verdict::Reject]);
    Ok(vec![
        Score::of_files("amdgpu: valid files check clean", valid(), |file| {
            is_clean(&Module::parse_with(file.source()?, &options(file)))
        }),
        Score::of_files("amdgpu: valid files check clean for their target", valid(), |file| {
            is_clean(&for_own_target(file)?)
        }),
        Score::of_files("amdgpu: `requires` includes the target", valid(), |file| {
            let module = for_own_target(file)?;
            let fitting = module.requires().processors;
            ensure!(module.processor().is_none_or(|it| fitting.contains(it)), "it says {fitting}");
            Ok(())
        }),
        Score::of_files("amdgpu: invalid files are caught", invalid, |file| {
            ensure!(is_clean(&for_own_target(file)?).is_err(), "missed: {}", file.first_error);
            Ok(())
        }),
    ])
}

pub fn lines(corpus: &Corpus) -> Result<Vec<Score>> {
    let cases = lines::cases(corpus, "s", |source| Module::parse(source.clone()).check())?;
    Ok(lines::scores("amdgpu", &cases, 99.5, 97.0))
}

fn for_own_target(file: &Entry) -> Result<Module> {
    let target = file.target.as_deref().and_then(|target| target.parse().ok());
    let options = target.into_iter().fold(options(file), Options::target);
    Ok(Module::parse_with(file.source()?, &options))
}

fn options(file: &Entry) -> Options {
    file.path.parent().into_iter().fold(Options::default(), Options::include_directory)
}

fn is_clean(module: &Module) -> Result<()> {
    let errors: Vec<_> = module.check().into_iter().filter(Diagnostic::is_error).collect();
    if let Some(first) = errors.first() {
        let position = module.source().position(first.span().start);
        bail!("{position}: {first} ({} in all)", errors.len());
    }
    Ok(())
}
