//! Scores `diff` on random renamings and changes of every valid file, and `find` on its mnemonics.

mod changes;
mod renamings;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use gpuasm::Module;
use gpuasm::diff::{Change, Diff, Options};
use gpuasm::summary::Isa;
use gpuasm::text::Span;
use rayon::prelude::*;

use super::corpus::{Corpus, Entry, Verdict, parse};
use super::score::Score;

/// One replacement in a text.
type Patch = (Span, String);

const VALID: &[Verdict] = &[Verdict::Accept, Verdict::Listing];
const RENAMINGS_PER_FILE: usize = 2;
const CHANGES_PER_FILE: usize = 12;
/// The most changed lines that one change may give.
const FEW_LINES: usize = 4;

/// What came of one case: an error message, or none.
type Case = Result<(), String>;

pub fn diff(corpus: &Corpus) -> Result<Vec<Score>> {
    let mut scores = Vec::new();
    for isa in [Isa::Ptx, Isa::Amdgpu] {
        let mut own = [
            Score::new(format!("{isa} renamings diff as the same"), 100.0),
            Score::new(format!("{isa} single changes diff as different"), 100.0),
            Score::new(format!("{isa} change after a renaming gives few lines"), 99.0),
        ];
        let files: Vec<_> = corpus.files(isa, VALID).collect();
        let results: Vec<_> = files.par_iter().map(|file| cases(file, isa)).collect();
        for cases in results {
            for (score, cases) in own.iter_mut().zip(cases?) {
                cases.into_iter().for_each(|case| score.record(case));
            }
        }
        scores.extend(own);
    }
    Ok(scores)
}

fn cases(file: &Entry, isa: Isa) -> Result<[Vec<Case>; 3]> {
    let mut rng = Rng::with_seed(
        file.name.bytes().fold(0, |seed, byte| seed * 31 % (1 << 50) + u64::from(byte)),
    );
    let original = parse(file.source()?, isa).with_context(|| file.name.clone())?;
    let compare = |other: &Module| original.diff(other, &Options::default());
    let verdict = |holds: bool, what: &str| holds.ok_or_else(|| format!("{}: {what}", file.name));
    let [mut same, mut different, mut small] = [(); 3].map(|()| Vec::new());
    let mut renamed = original.clone();
    for _ in 0..RENAMINGS_PER_FILE {
        let patches = renamings::random(&original, &mut rng);
        if !patches.is_empty() {
            renamed = patched(&original, patches)?;
            let diff = compare(&renamed);
            same.push(verdict(diff.is_same(), changed_lines(&diff).next().unwrap_or_default()));
        }
    }
    for _ in 0..CHANGES_PER_FILE {
        let Some((span, text)) = changes::random(&renamed, &mut rng) else { continue };
        let line = renamed.source().position(span.start).line;
        let what = format!("line {line}: {:?} became {text:?}", &renamed.source().text()[span]);
        let changed = patched(&renamed, vec![(span, text)])?;
        if changed.diagnostics().len() == original.diagnostics().len() {
            let diff = compare(&changed);
            let lines = changed_lines(&diff).count();
            different.push(verdict(!diff.is_same(), &what));
            small.push(verdict(lines <= FEW_LINES, &format!("{what}: {lines} lines")));
        }
    }
    Ok([same, different, small])
}

fn changed_lines(diff: &Diff) -> impl Iterator<Item = &str> {
    let lines = diff.changes().flat_map(|item| &item.hunks).flat_map(|hunk| &hunk.lines);
    lines.filter(|line| line.change != Change::Context).map(|line| line.text.as_str())
}

/// Each mnemonic, with its modifiers shuffled, must find all the instructions that have it.
pub fn find(corpus: &Corpus) -> Result<Vec<Score>> {
    let score = |isa| {
        let name = format!("{isa} mnemonics find their instructions");
        Score::of_files(&name, corpus.files(isa, VALID), |file| {
            let (module, mut rng) = (parse(file.source()?, isa)?, Rng::with_seed(1));
            let mut all = module.find(&"*".parse()?);
            all.sort_by_key(|hit| hit.mnemonic);
            for expected in all.chunk_by(|one, next| one.mnemonic == next.mnemonic) {
                let mut words: Vec<_> = expected[0].mnemonic.split('.').collect();
                rng.shuffle(&mut words[1..]);
                let mut found = module.find(&words.join(".").parse()?);
                found.retain(|hit| hit.mnemonic == expected[0].mnemonic);
                ensure!(found == expected, "{} misses some", words.join("."));
            }
            Ok(())
        })
    };
    Ok(vec![score(Isa::Ptx), score(Isa::Amdgpu)])
}

fn patched(module: &Module, mut patches: Vec<Patch>) -> Result<Module> {
    patches.sort_by_key(|&(span, _)| span);
    let (old, mut new, mut copied) = (module.source().text(), String::new(), 0);
    for (span, text) in patches {
        new.extend([&old[copied..span.start as usize], &text]);
        copied = span.end as usize;
    }
    parse(new + &old[copied..], module.isa())
}
