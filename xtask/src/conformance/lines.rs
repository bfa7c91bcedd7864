//! Scores a checker on files of single instructions, each labelled with the vendor's verdict.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::fs;

use anyhow::Result;
use gpuasm::text::{Diagnostic, Source};

use super::corpus::Corpus;
use super::score::Score;

/// The comment that ends a line which the vendor rejects.
pub const INVALID: &str = "invalid";

/// A line on which gpuasm and the vendor's assembler are compared.
pub struct Case {
    pub file: String,
    pub text: String,
    pub is_valid: bool,
    /// gpuasm's first error on the line.
    pub error: Option<String>,
}

impl Case {
    pub fn agrees(&self) -> bool {
        self.is_valid == self.error.is_none()
    }

    /// The mnemonic's first word.
    fn opcode(&self) -> &str {
        let mnemonic = self.text.split_whitespace().find(|word| !word.starts_with('@'));
        mnemonic.and_then(|mnemonic| mnemonic.split(['.', ';']).next()).unwrap_or_default()
    }

    fn describe(&self) -> String {
        let error = self.error.as_ref().map_or_default(|error| format!("  <- {error}"));
        format!("{}: {}{error}", self.file, self.text)
    }
}

/// The instructions of the corpus's `lines/*.EXTENSION` files, with what `check` says of each.
pub fn cases(
    corpus: &Corpus,
    extension: &str,
    check: impl Fn(&Source) -> Vec<Diagnostic>,
) -> Result<Vec<Case>> {
    let folder = corpus.root.join("lines");
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let mut paths =
        fs::read_dir(folder)?.map(|file| Ok(file?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|other| other == extension));
    paths.sort();
    let mut cases = Vec::new();
    for path in paths {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let source = Source::decode(fs::read(&path)?).named(&name);
        cases.extend(cases_in(&source, &check(&source)));
    }
    Ok(cases)
}

/// Pairs each instruction of a labelled file with its first error among `diagnostics`.
pub fn cases_in(source: &Source, diagnostics: &[Diagnostic]) -> Vec<Case> {
    let mut errors = HashMap::new();
    for error in diagnostics.iter().filter(|diagnostic| diagnostic.is_error()) {
        errors.entry(source.position(error.span().start).line).or_insert(&error.message);
    }
    let lines = (1..).zip(source.text().lines().map(str::trim));
    lines
        .filter(|(_, text)| !text.is_empty() && !text.starts_with(['.', '{', '}', '/', ';']))
        .map(|(line, text)| Case {
            file: source.name().unwrap_or_default().to_owned(),
            text: text.to_owned(),
            is_valid: !text.ends_with(INVALID),
            error: errors.get(&line).map(ToString::to_string),
        })
        .collect()
}

/// The share of valid lines that pass, and that of invalid lines that are caught.
pub fn scores(name: &str, cases: &[Case], pass_goal: f64, catch_goal: f64) -> Vec<Score> {
    let (valid, invalid): (Vec<_>, Vec<_>) = cases.iter().partition(|case| case.is_valid);
    vec![
        score(Score::new(format!("{name}: valid lines pass"), pass_goal), &valid),
        score(Score::new(format!("{name}: invalid lines are caught"), catch_goal), &invalid),
    ]
}

/// Lists one failure of each opcode before a second of any, the opcodes with the most first.
fn score(mut score: Score, cases: &[&Case]) -> Score {
    let mut by_opcode: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for case in cases {
        if case.agrees() {
            score.record(Ok(()));
        } else {
            by_opcode.entry(case.opcode()).or_default().push(case);
        }
    }
    let mut failures = Vec::new();
    for (opcode, cases) in &by_opcode {
        for (rank, case) in cases.iter().enumerate() {
            let text = format!("[{opcode}: {}] {}", cases.len(), case.describe());
            failures.push((rank, Reverse(cases.len()), text));
        }
    }
    failures.sort();
    for (.., text) in failures {
        score.record(Err(text));
    }
    score
}

#[cfg(test)]
mod tests {
    use gpuasm::text::{Span, codes};

    use super::*;

    #[test]
    fn pairs_labels_with_errors() {
        let source = Source::from(".target sm_80\n{\n\tret;\n\t@%p1 rett.uni; // invalid\n}\n");
        let error = Diagnostic::new(codes::UNKNOWN_OPCODE, Span::new(28, 32), "unknown");
        let cases = cases_in(&source, &[error]);
        let facts: Vec<_> =
            cases.iter().map(|case| (case.opcode(), case.is_valid, case.agrees())).collect();
        assert_eq!(facts, [("ret", true, true), ("rett", false, true)]);
    }
}
