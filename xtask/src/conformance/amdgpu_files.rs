//! Whole AMDGPU files: they read without error, and their figures are the compiler's.

use anyhow::{Context, Result, bail, ensure};
use gpuasm::amdgpu::{self, Module, Options};
use gpuasm::summary::{Isa, Resources};

use super::corpus::{Corpus, Entry, Verdict};
use super::score::Score;

type Figure = fn(&Resources) -> Option<u64>;

/// The comments in which LLVM gives a function's figures.
const COMMENTS: &[(&str, Figure)] = &[
    ("Occupancy", |it| it.occupancy),
    ("NumVgprs", |it| it.vgprs),
    ("NumAgprs", |it| it.agprs),
    ("TotalNumVgprs", |it| it.registers),
    ("TotalNumSgprs", |it| it.sgprs),
    ("ScratchSize", |it| it.stack_bytes),
    ("LDSByteSize", |it| it.shared_bytes),
];

pub fn suite(corpus: &Corpus) -> Result<Vec<Score>> {
    let valid = || corpus.files(Isa::Amdgpu, &[Verdict::Accept, Verdict::Listing]);
    let mut occupancy = Score::new("AMDGPU occupancy equals the compiler's comment", 100.0);
    let mut others = Score::new("AMDGPU registers, LDS and scratch equal the comments", 100.0);
    for entry in corpus.files(Isa::Amdgpu, &[Verdict::Accept]) {
        compare_figures(entry, &mut occupancy, &mut others)?;
    }
    Ok(vec![
        Score::of_files("AMDGPU files are told by content and read losslessly", valid(), reads),
        Score::of_files("AMDGPU branches all have their targets", valid(), has_targets),
        occupancy,
        others,
    ])
}

fn parse(entry: &Entry) -> Result<Module> {
    let directory = entry.path.parent().context("a file has a folder")?;
    Ok(Module::parse_with(entry.source()?, &Options::default().include_directory(directory)))
}

fn reads(entry: &Entry) -> Result<()> {
    let module = parse(entry)?;
    let source = module.source();
    ensure!(amdgpu::is_amdgpu(source.text()), "not recognised");
    ensure!(module.to_string() == entry.source()?.text(), "prints back differently");
    ensure!(module.functions().len() > 0, "has no function");
    let faults = module.diagnostics().iter().chain(module.metadata().err());
    match { faults }.find(|fault| fault.is_error()) {
        Some(fault) => {
            let file = fault.primary.file.as_ref().unwrap_or(source);
            bail!("{}: {fault}", file.position(fault.span().start))
        }
        None => Ok(()),
    }
}

fn has_targets(entry: &Entry) -> Result<()> {
    let module = parse(entry)?;
    for branch in module.instructions() {
        let is_branch =
            ["s_branch", "s_cbranch"].iter().any(|it| branch.mnemonic().starts_with(it));
        if !is_branch {
            continue;
        }
        let target = branch.branch_target().with_context(|| format!("`{branch}` has none"))?;
        // llvm-objdump gives the target after the encoding, as `<name+0x68>`.
        let after = &module.source().text()[branch.span().end as usize..];
        let stated =
            after.lines().next().and_then(|line| line.rsplit_once('<')?.1.split_once("+0x"));
        if let Some((name, offset)) = stated {
            let address = |from: usize| (from..).find_map(|index| address_at(&module, index));
            let start = module.symbol(name).and_then(|it| address(it.label()?.index()));
            let offset = u64::from_str_radix(offset.trim_end_matches('>'), 16)?;
            ensure!(address(target.index()) == start.map(|it| it + offset), "`{branch}` is off");
        }
    }
    Ok(())
}

fn address_at(module: &Module, index: usize) -> Option<u64> {
    match module.statement(index).expect("an instruction follows each label").kind() {
        amdgpu::StatementKind::Instruction(it) | amdgpu::StatementKind::DualIssue(it, _) => {
            it.address()
        }
        _ => None,
    }
}

fn compare_figures(entry: &Entry, occupancy: &mut Score, others: &mut Score) -> Result<()> {
    let source = entry.source()?;
    let mut function = "";
    let mut cases = Vec::new();
    for line in source.text().lines() {
        if let Some((_, name)) = line.split_once("; -- Begin function ") {
            function = name;
        } else if let Some((key, value)) =
            line.strip_prefix("; ").and_then(|it| it.split_once(": "))
            && let Some(&(key, figure)) = COMMENTS.iter().find(|(known, _)| *known == key)
        {
            cases.push((function, key, figure, value.split(" bytes").next().unwrap_or(value)));
        }
    }
    // Where a function calls another module, the comment is an expression over the file's symbols.
    let sets = cases
        .iter()
        .enumerate()
        .map(|(index, (.., value))| format!("\n.set .Lcase{index}, {value}"));
    let module = Module::parse(source.text().to_owned() + &sets.collect::<String>());
    for (index, (name, key, figure, _)) in cases.into_iter().enumerate() {
        let expected = module.symbol(&format!(".Lcase{index}")).and_then(|it| it.value());
        let found = module.function(name).and_then(|it| figure(&it.summary().resources));
        let score = if key == "Occupancy" { &mut *occupancy } else { &mut *others };
        score.record(match found.is_some() && found.map(|it| it as i64) == expected {
            true => Ok(()),
            false => Err(format!("{}: {name}: {key} is {found:?}, not {expected:?}", entry.name)),
        });
    }
    Ok(())
}
