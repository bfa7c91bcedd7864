//! Times gpuasm beside the vendors' tools and other parsers, as whole processes on one core.

mod editor;
mod inputs;
mod library;
mod measure;
mod programs;
mod python;

use std::path::{Path, PathBuf};

use anyhow::Result;
use inputs::Input;
use measure::Measurement;
use programs::{Program, Programs};

#[derive(clap::Args)]
pub struct Args {
    /// PTX (`.ptx`) or AMDGPU files. Without any, the examples and generated inputs of awkward shapes.
    files: Vec<PathBuf>,
    /// Also builds and times ptx-syntax, singe-ptx and ptxlint, which takes minutes.
    #[arg(long)]
    peers: bool,
    /// Times only the programs whose names contain one of these, beside the vendor's assembler.
    #[arg(long, value_delimiter = ',')]
    only: Vec<String>,
    /// The size of the generated inputs, in megabytes.
    #[arg(long, default_value_t = 10)]
    megabytes: usize,
    /// Lets every program use all cores.
    #[arg(long)]
    all_cores: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let programs = Programs::build(&root, args.peers)?;
    let folder = tempfile::tempdir()?;
    let inputs = match args.files.as_slice() {
        [] => inputs::generate(&root, folder.path(), args.megabytes * 1_000_000)?,
        files => files.iter().map(|path| Input::open(path)).collect::<Result<_>>()?,
    };
    if !args.all_cores {
        measure::keep_to_one_core()?;
    }
    let is_picked =
        |name: &str| args.only.is_empty() || args.only.iter().any(|part| name.contains(part));
    let has_rows = |input: &&Input| programs.others(input).iter().any(|it| is_picked(&it.name));
    for input in inputs.iter().filter(has_rows) {
        println!(
            "\n{input}\n{:<28} {:>10} {:>8} {:>9} {:>9}",
            "", "ms", "MB/s", "peak MB", "speed"
        );
        let reference = programs
            .reference(input)
            .map(|program| time(&program, input, None))
            .transpose()?
            .flatten();
        for program in programs.others(input).iter().filter(|program| is_picked(&program.name)) {
            time(program, input, reference)?;
        }
    }
    if is_picked("lsp") {
        editor::time(&root, &programs, (!args.files.is_empty()).then_some(&inputs))?;
    }
    // These come last, because a child's peak memory counts from that of its parent.
    if is_picked("python") {
        python::time(&inputs)?;
    }
    inputs.iter().filter(|_| is_picked("library")).try_for_each(library::time)
}

/// Prints a row, and gives the seconds unless the program failed.
fn time(program: &Program, input: &Input, reference: Option<f64>) -> Result<Option<f64>> {
    let Measurement { seconds, peak_bytes, status } = measure::fastest(program)?;
    let has_failed = status.code().is_none_or(|code| code != 0 && !input.has_errors);
    let speed = match reference {
        _ if has_failed => format!("failed ({status})"),
        Some(reference) => format!("{:.1}×", reference / seconds),
        None => String::new(),
    };
    let (name, rate) = (&program.name, input.bytes as f64 / 1e6 / seconds);
    println!(
        "{name:<28} {:>10.2} {rate:>8.1} {:>9.1} {speed:>9}",
        seconds * 1e3,
        peak_bytes as f64 / 1e6
    );
    Ok((!has_failed).then_some(seconds))
}
