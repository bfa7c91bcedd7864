//! Formatted, extracted and edited modules against the vendors' assemblers.

use anyhow::{Context, Result, bail, ensure};
use gpuasm::amdgpu::{self, ParameterKind, RegisterFile};
use gpuasm::binary::MachineCode;
use gpuasm::summary::Isa;
use gpuasm::{CheckOptions, Module, highlight, ptx};
use rayon::prelude::*;

use super::corpus::{Corpus, Entry, Verdict, parse};
use super::score::Score;
use crate::tools::is_installed;
use crate::{llvm_mc, ptxas};

#[allow(dead_code)]
#[path = "../../../crates/gpuasm/examples/count_loads.rs"]
mod example;

/// Larger PTX files go through ptxas's front end alone.
const MAX_COMPILED_BYTES: usize = 32 << 10;
/// How many of a file's functions are extracted and assembled, spread over the file.
const MAX_ASSEMBLED_FUNCTIONS: usize = 2;

/// The limit that keeps a run short, unless `GPUASM_THOROUGH` is set.
fn unless_thorough(limit: usize) -> usize {
    if std::env::var_os("GPUASM_THOROUGH").is_some() { usize::MAX } else { limit }
}

pub fn format(corpus: &Corpus) -> Result<Vec<Score>> {
    let mut scores = Vec::new();
    for isa in [Isa::Ptx, Isa::Amdgpu] {
        let readable = corpus.files(isa, &[Verdict::Accept, Verdict::Listing]);
        let name = format!("format {isa}: idempotent, and no token changes");
        scores.push(Score::of_files(&name, readable, |file| keeps_tokens(&read(file, isa)?)));
        let name = format!("format {isa}: assembles to the same code");
        scores.push(Score::of_files(&name, assembled(corpus, isa), |file| {
            keeps_code(&read(file, isa)?, file)
        }));
    }
    Ok(scores)
}

pub fn extract(corpus: &Corpus) -> Result<Vec<Score>> {
    let mut scores = Vec::new();
    for isa in [Isa::Ptx, Isa::Amdgpu] {
        let readable = corpus.files(isa, &[Verdict::Accept, Verdict::Listing]);
        let name = format!("extract {isa}: each function is whole and checks");
        scores.push(each_function(&name, readable, isa, usize::MAX, is_whole)?);
        let name = format!("extract {isa}: the functions assemble");
        let limit = unless_thorough(MAX_ASSEMBLED_FUNCTIONS);
        scores.push(each_function(&name, assembled(corpus, isa), isa, limit, assembles)?);
    }
    Ok(scores)
}

pub fn edit(corpus: &Corpus) -> Result<Vec<Score>> {
    let counts_loads = |file: &Entry| {
        let module = ptx::Module::parse(file.source()?);
        // The counters need 64-bit atomics.
        match module.target().is_some_and(|target| target.number >= 12) {
            true => front_end(&example::count_loads(&module)?),
            false => Ok(()),
        }
    };
    Ok(vec![
        Score::of_files(
            "edit ptx: with its loads counted, it assembles",
            assembled(corpus, Isa::Ptx),
            counts_loads,
        ),
        Score::of_files(
            "edit amdgpu: kernels grow as their code objects show",
            assembled(corpus, Isa::Amdgpu),
            grows,
        ),
    ])
}

/// The files that the vendor's assembler accepts, or none if it isn't installed.
fn assembled(corpus: &Corpus, isa: Isa) -> impl Iterator<Item = &Entry> {
    let has_tool = is_installed(if isa == Isa::Ptx { "ptxas" } else { llvm_mc::PROGRAM });
    let is_known_to_tool = move |file: &&Entry| {
        // Some compilers are newer than llvm-mc.
        isa == Isa::Ptx || read(file, isa).is_ok_and(|module| compile(&module, file).is_ok())
    };
    corpus.files(isa, &[Verdict::Accept]).filter(move |file| has_tool && is_known_to_tool(file))
}

fn read(file: &Entry, isa: Isa) -> Result<Module> {
    parse(file.source()?, isa)
}

fn keeps_tokens(module: &Module) -> Result<()> {
    let (old, new) = (module.to_string(), module.format()?);
    let tokens = |text| {
        let tokens = highlight::tokens(text, module.isa()).into_iter();
        tokens.map(move |token| text[token.span].trim_ascii_end())
    };
    if let Some((before, after)) = tokens(&old).zip(tokens(&new)).find(|(a, b)| a != b) {
        bail!("{before:?} becomes {after:?}");
    }
    ensure!(tokens(&old).count() == tokens(&new).count(), "tokens are lost or gained");
    ensure!(parse(&new, module.isa())?.format()? == new, "a second pass changes it");
    Ok(())
}

fn keeps_code(module: &Module, file: &Entry) -> Result<()> {
    let formatted = parse(module.format()?, module.isa())?;
    let is_same = match (&formatted, compile_if_quick(module, file)) {
        (Module::Ptx(formatted), None) => return front_end(formatted),
        // With debug information, a cubin holds the text itself.
        (Module::Ptx(_), Some(old)) => {
            let code = |object: &[u8]| MachineCode::parse(object)?.fingerprints();
            let is_kept = |new: &Module| anyhow::Ok(code(&compile(new, file)?)? == code(&old)?);
            // ptxas names a function's shared variables after their lines, so any move may show.
            is_kept(&formatted)? || !is_kept(&parse(format!("\n{module}"), Isa::Ptx)?)?
        }
        (Module::Amdgpu(_), old) => Some(compile(&formatted, file)?) == old,
    };
    ensure!(is_same, "the code differs");
    Ok(())
}

fn front_end(module: &ptx::Module) -> Result<()> {
    let outcome = ptxas::assemble(module.text(), module.target().context("no target")?)?;
    ensure!(outcome.is_accepted, "ptxas rejects it: {:?}", outcome.errors.first_key_value());
    Ok(())
}

fn compile(module: &Module, file: &Entry) -> Result<Vec<u8>> {
    match module {
        Module::Ptx(module) => ptxas::compile(module.text(), module.target().context("no target")?),
        Module::Amdgpu(_) => {
            llvm_mc::assemble(&module.to_string(), file.target.as_deref().context("no target")?)
        }
    }
}

/// Old PTX passes the front end, but can't be compiled for any GPU of today.
fn compile_if_quick(module: &Module, file: &Entry) -> Option<Vec<u8>> {
    let is_slow =
        module.isa() == Isa::Ptx && module.span().len() > unless_thorough(MAX_COMPILED_BYTES);
    if is_slow { None } else { compile(module, file).ok() }
}

/// One function of a file, extracted.
struct Extraction<'a> {
    file: &'a Entry,
    whole: &'a Module,
    name: &'a str,
    part: &'a Module,
}

/// Runs `test` on up to `limit` functions of each file.
fn each_function<'c>(
    title: &str,
    files: impl Iterator<Item = &'c Entry>,
    isa: Isa,
    limit: usize,
    test: fn(Extraction) -> Result<()>,
) -> Result<Score> {
    let of_file = |file: &Entry| -> Result<Vec<_>> {
        let whole = &read(file, isa)?;
        let case =
            |name| test(Extraction { file, whole, name, part: &whole.extract(|it| it == name)? });
        let failure = |name, error| format!("{}: {name}: {error:#}", file.name);
        let functions = whole.functions();
        let picked = functions.iter().rev().step_by(functions.len().div_ceil(limit).max(1));
        Ok(picked
            .map(|it| it.name())
            .map(|name| case(name).map_err(|error| failure(name, error)))
            .collect())
    };
    let files: Vec<_> = files.collect();
    let cases: Result<Vec<_>> = files.into_par_iter().map(of_file).collect();
    let mut score = Score::new(title, 100.0);
    cases?.into_iter().flatten().for_each(|case| score.record(case));
    Ok(score)
}

fn is_whole(Extraction { whole, name, part, .. }: Extraction) -> Result<()> {
    let texts = |module: &Module| -> Vec<String> {
        let named = module.functions().into_iter().filter(|it| it.name() == name);
        named.map(|it| module.source().text()[it.span()].to_owned()).collect()
    };
    ensure!(texts(part) == texts(whole), "its text has changed");
    let error = |module: &Module| {
        module.check(&CheckOptions::default()).into_iter().find(|it| it.is_error())
    };
    if let Some(error) = error(part).filter(|_| error(whole).is_none()) {
        bail!("{error}");
    }
    // An assembler takes a lost definition for a symbol of another module.
    if let (Module::Amdgpu(whole), Module::Amdgpu(part)) = (whole, part) {
        let text = part.source().text();
        let tokens = highlight::tokens(text, Isa::Amdgpu);
        let defines = |module: &amdgpu::Module, word| module.symbol(word).map(|it| it.is_defined());
        let is_lost =
            |word| defines(part, word) == Some(false) && defines(whole, word) == Some(true);
        let lost = tokens.iter().map(|token| &text[token.span]).find(|&word| is_lost(word));
        ensure!(lost.is_none(), "the definition of {lost:?} is lost");
    }
    Ok(())
}

/// The code itself may differ: ptxas optimises across functions, and padding follows addresses.
fn assembles(Extraction { file, whole, name, part }: Extraction) -> Result<()> {
    if let Module::Ptx(ptx) = part {
        let compiles = compile_if_quick(part, file).is_some();
        // Code that is too large or too old to compile is left to the front end.
        ensure!(compiles || compile_if_quick(whole, file).is_none(), "ptxas can't compile it");
        return if compiles { Ok(()) } else { front_end(ptx) };
    }
    let figures = |module| -> Result<_> {
        let functions = MachineCode::parse(&compile(module, file)?)?.summary(None)?.functions;
        let own = functions.into_iter().find(|function| function.name == name);
        Ok(own.map(|function| (function.resources, function.parameters)))
    };
    ensure!(figures(part)? == figures(whole)?, "its code object gives it other figures");
    Ok(())
}

/// Gives each kernel registers and an argument, and reads them back from the code object.
fn grows(file: &Entry) -> Result<()> {
    let module = amdgpu::Module::parse(file.source()?);
    let mut edit = module.edit();
    let mut expected = Vec::new();
    edit.add_variable("gpuasm_probe", 8, 8);
    for kernel in module.kernels().filter(|kernel| kernel.metadata().is_some()) {
        let offset = edit.add_parameter(kernel, "probe", ParameterKind::GlobalPointer)?;
        let first = kernel.instructions().next().context("a kernel has code")?;
        let mut vgprs = 0;
        if let Ok(register) = edit.fresh_register(kernel, RegisterFile::Vector, 1) {
            edit.insert_before(first, format!("v_mov_b32 {register}, 0"));
            vgprs = u64::from(register.numbers().end);
        }
        if let Ok(pair) = edit.fresh_register(kernel, RegisterFile::Scalar, 2) {
            edit.insert_before(first, format!("s_mov_b64 {pair}, 0"));
        }
        expected.push((kernel.name(), offset, vgprs));
    }
    let object = compile(&Module::Amdgpu(edit.apply()?), file)?;
    let functions = MachineCode::parse(&object)?.summary(None)?.functions;
    for (name, offset, vgprs) in expected {
        let kernel = functions.iter().find(|it| it.name == name).context("a kernel is lost")?;
        let last = kernel.parameters.iter().flatten().last().and_then(|parameter| parameter.offset);
        ensure!(last == Some(offset), "{name}: the argument is at {last:?}, not {offset}");
        ensure!(kernel.resources.registers >= Some(vgprs), "{name} has too few registers");
    }
    Ok(())
}
