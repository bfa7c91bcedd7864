//! Compiler output must have no warning, and must get one when a wait or a write is taken out.

use std::collections::HashMap;

use anyhow::{Result, bail};
use gpuasm::amdgpu::{self, Category, Register};
use gpuasm::summary::Isa;
use gpuasm::text::{Code, Span};
use gpuasm::{CheckOptions, Module, ReadOptions, ptx};
use rayon::prelude::*;

use super::corpus::{Entry, Verdict};
use super::{Corpus, Score};

/// The parts of the corpus that no compiler wrote.
const WRITTEN_OTHERWISE: [&str; 6] =
    ["ptx/corners/", "ptx/public/", "ptx/zluda/", "reports/", "lines/", "amdgpu/rga/pygments"];

const DELETIONS_PER_FILE: usize = 12;
/// Each deletion checks the whole file again.
const MAX_BYTES_TO_DELETE_FROM: usize = 1 << 20;

pub fn suite(corpus: &Corpus) -> Result<Vec<Score>> {
    let output = |isa| {
        let files = corpus.files(isa, &[Verdict::Accept, Verdict::Listing]);
        files
            .filter(|file| !WRITTEN_OTHERWISE.iter().any(|it| file.name.starts_with(it)))
            .collect::<Vec<_>>()
    };
    let (ptx, amdgpu) = (output(Isa::Ptx), output(Isa::Amdgpu));
    Ok(vec![
        Score::of_files("ptx: compiler output has no warning", ptx.iter().copied(), has_no_warning),
        Score::of_files(
            "amdgpu: compiler output has no warning",
            amdgpu.iter().copied(),
            has_no_warning,
        ),
        deletions("ptx: a deleted write is caught", &ptx, ptx::codes::UNWRITTEN_REGISTER)?,
        deletions("amdgpu: a deleted wait is caught", &amdgpu, amdgpu::codes::MISSING_WAIT)?,
    ])
}

fn read(file: &Entry, text: &str) -> Result<Vec<Module>> {
    let mut options = ReadOptions::default();
    let target = file.target.as_deref().and_then(|target| target.parse().ok());
    options.amdgpu = target.into_iter().fold(options.amdgpu, amdgpu::Options::target);
    Ok(Module::read(text, &options)?)
}

fn has_no_warning(file: &Entry) -> Result<()> {
    for module in read(file, file.source()?.text())? {
        let mut warnings = module.check(&CheckOptions::default());
        warnings.retain(|it| !it.is_error());
        if let Some(first) = warnings.first() {
            let position = module.source().position(first.span().start);
            bail!("{position}: {first} ({} in all)", warnings.len());
        }
    }
    Ok(())
}

fn deletions(name: &str, files: &[&Entry], code: &Code) -> Result<Score> {
    let cases = files.par_iter().map(|file| delete_each(file, code)).collect::<Result<Vec<_>>>()?;
    let mut score = Score::new(name, 100.0);
    cases.into_iter().flatten().for_each(|case| score.record(case));
    Ok(score)
}

fn delete_each(file: &Entry, code: &Code) -> Result<Vec<Result<(), String>>> {
    let source = file.source()?;
    if source.text().len() > MAX_BYTES_TO_DELETE_FROM {
        return Ok(Vec::new());
    }
    let needed = |module: &Module| match module {
        Module::Ptx(module) => module.functions().flat_map(needed_writes).collect(),
        Module::Amdgpu(module) => needed_waits(module),
    };
    let spans: Vec<_> = read(file, source.text())?.iter().flat_map(needed).collect();
    let delete = |span: &Span| {
        let mut text = source.text().to_owned();
        // A listing keeps an instruction for each address.
        text.replace_range(
            span.range(),
            if file.verdict == Verdict::Listing { "s_nop 0 " } else { "" },
        );
        let modules = read(file, &text)?;
        let mut found = modules.iter().flat_map(|module| module.check(&CheckOptions::default()));
        let miss = || {
            format!("{}:{}: `{}`", file.name, source.position(span.start), &source.text()[*span])
        };
        Ok(found.any(|it| it.code == code).ok_or_else(miss))
    };
    spans.iter().step_by(spans.len().div_ceil(DELETIONS_PER_FILE).max(1)).map(delete).collect()
}

/// The instructions that the next one computes with, where nothing else mentions their result.
fn needed_writes(function: ptx::Function<'_>) -> Vec<Span> {
    let (names, flow) = (function.names(), function.flow());
    let key = |symbol| match symbol {
        ptx::Symbol::Variable { variable, number } => Some((variable.span(), number)),
        _ => None,
    };
    let mut mentions = HashMap::<_, usize>::new();
    for instruction in function.instructions() {
        instruction
            .reads(&names)
            .chain(instruction.writes(&names))
            .for_each(|it| *mentions.entry(key(it)).or_default() += 1);
    }
    let pairs = function.instructions().zip(function.instructions().skip(1)).enumerate();
    let needed = pairs.filter(|(position, (write, read))| {
        let is_passed = |it| mentions[&key(it)] == 2 && read.reads(&names).any(|other| other == it);
        matches!(read.opcode(), "add" | "mul" | "fma" | "setp" | "ld" | "shl")
            && write.opcode() != "call"
            && write.writes(&names).any(is_passed)
            && flow.block_of(position + 1).is_some_and(|block| block.is_reachable())
    });
    needed.map(|(_, (write, _))| write.span()).collect()
}

/// The waits that stand alone between a load and a use of its result in straight code. This goes
/// by mnemonics and operands only, so that it shares no mistake with the warning.
fn needed_waits(module: &amdgpu::Module) -> Vec<Span> {
    let overlap = |a: Register, b: Register| {
        a.file == b.file
            && a.numbers().start < b.numbers().end
            && b.numbers().start < a.numbers().end
    };
    let (mut needed, mut loaded, mut covered) = (Vec::new(), Vec::new(), Vec::new());
    let mut last_wait = None;
    for instruction in module.instructions() {
        let mnemonic = instruction.mnemonic();
        let mut registers = instruction.operands().filter_map(|it| it.register());
        let first = registers.next();
        if instruction.category() == Some(Category::Control) || mnemonic == "s_set_vgpr_msb" {
            (loaded, covered) = Default::default();
        } else if mnemonic.starts_with("s_wait")
            && !["alu", "depctr", "xcnt"].iter().any(|it| mnemonic.ends_with(it))
        {
            (covered, last_wait) = (std::mem::take(&mut loaded), Some(instruction.span()));
        } else if registers.any(|used| covered.iter().any(|&it| overlap(it, used))) {
            needed.extend(last_wait.take());
        }
        let is_load = mnemonic.contains("_load_") || mnemonic.starts_with("ds_read");
        let goes_to_lds = instruction.text().contains("lds");
        loaded.extend(first.filter(|_| is_load && !goes_to_lds));
    }
    needed
}
