//! No valid file has an error token, and tokens cover all but white space.

use anyhow::{Result, ensure};
use gpuasm::highlight;
use gpuasm::summary::Isa;
use gpuasm::text::{Span, TokenClass};

use super::corpus::{Corpus, Entry, Verdict};
use super::score::Score;

pub fn suite(corpus: &Corpus) -> Result<Vec<Score>> {
    let score = |isa: Isa| {
        let files = corpus.files(isa, &[Verdict::Accept, Verdict::Listing]);
        Score::of_files(&format!("{isa} files highlight with no error token"), files, |entry| {
            test(entry, isa)
        })
    };
    Ok(vec![score(Isa::Ptx), score(Isa::Amdgpu)])
}

fn test(entry: &Entry, isa: Isa) -> Result<()> {
    let source = entry.source()?;
    let text = source.text();
    let mut at = 0;
    for token in highlight::tokens(text, isa) {
        let gap = &text[Span { start: at, end: token.span.start }];
        ensure!(gap.trim().is_empty(), "{}: `{gap}` has no token", source.position(at));
        ensure!(
            token.class != TokenClass::Error,
            "{}: `{}` is an error",
            source.position(token.span.start),
            &text[token.span]
        );
        at = token.span.end;
    }
    ensure!(text[at as usize..].trim_end_matches('\0').trim().is_empty(), "the end has no token");
    Ok(())
}
