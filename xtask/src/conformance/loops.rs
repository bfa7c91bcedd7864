//! The loops that gpuasm finds against those that LLVM notes in its comments.

use anyhow::{Result, ensure};
use gpuasm::summary::Isa;
use gpuasm::{Function, Module, ReadOptions};

use super::corpus::{Entry, Verdict};
use super::{Corpus, Score};

const NOTE: &str = "Loop Header: Depth=";

pub fn suite(corpus: &Corpus) -> Result<Vec<Score>> {
    let files =
        [Isa::Ptx, Isa::Amdgpu].into_iter().flat_map(|isa| corpus.files(isa, &[Verdict::Accept]));
    let noted = files.filter(|file| file.source().is_ok_and(|it| it.text().contains(NOTE)));
    Ok(vec![Score::of_files("loops are those that LLVM notes", noted, has_noted_loops)])
}

fn has_noted_loops(file: &Entry) -> Result<()> {
    let source = file.source()?;
    for module in Module::read(source.clone(), &ReadOptions::default())? {
        // LLVM doesn't see the loops in inline assembly, which is how Triton waits on a barrier.
        let is_all_noted = |it: &Function| !source.text()[it.span()].contains("mbarrier.try_wait");
        for function in module.functions().into_iter().filter(is_all_noted) {
            let notes = source.text()[function.span()].split(NOTE).skip(1);
            let mut noted: Vec<usize> =
                notes.filter_map(|it| it.split_whitespace().next()?.parse().ok()).collect();
            let flow = function.flow();
            let mut found: Vec<_> =
                flow.loops().filter(|it| it.is_reducible()).map(|it| it.depth()).collect();
            noted.sort_unstable();
            found.sort_unstable();
            ensure!(
                found == noted,
                "{} has loops of depths {found:?}, not {noted:?}",
                function.name()
            );
        }
    }
    Ok(())
}
