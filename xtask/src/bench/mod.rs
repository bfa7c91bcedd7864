//! Times gpuasm beside the vendors' tools and other parsers, as whole processes on one core.

mod editor;
mod inputs;
mod library;
mod measure;
mod programs;
mod python;
mod shapes;

use std::path::{Path, PathBuf};

use anyhow::Result;
use inputs::Input;
use measure::Measurement;
use programs::{Program, Programs};

/// How many of the rows that gain least are listed again at the end.
const WORST_ROWS: usize = 8;

#[derive(clap::Args)]
pub struct Args {
    /// PTX, AMDGPU or compiled NVIDIA files. The largest PTX module of a compiled file is timed too.
    /// Without any, the examples and generated inputs of awkward shapes.
    files: Vec<PathBuf>,
    /// Also times Pygments, and builds and times ptx-syntax, singe-ptx and ptxlint. It takes minutes.
    #[arg(long)]
    peers: bool,
    /// Times only the programs whose names contain one of these, beside the vendor's assembler.
    #[arg(long, value_delimiter = ',')]
    only: Vec<String>,
    /// The size of the generated inputs, in megabytes.
    #[arg(long, default_value_t = 10)]
    megabytes: usize,
    /// Shows how time and memory grow when the generated inputs are ten times as large.
    #[arg(long, conflicts_with_all = ["files", "peers"])]
    scaling: bool,
    /// Lets every program use all cores.
    #[arg(long)]
    all_cores: bool,
}

impl Args {
    fn picks(&self, name: &str) -> bool {
        self.only.is_empty() || self.only.iter().any(|part| name.contains(part))
    }

    fn picked(&self, mut programs: Vec<Program>) -> Vec<Program> {
        programs.retain(|program| self.picks(&program.name));
        programs
    }
}

pub fn run(args: &Args) -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let programs = Programs::build(&root, args.peers)?;
    let folder = tempfile::tempdir()?;
    let (folder, bytes) = (folder.path(), args.megabytes * 1_000_000);
    if !args.all_cores {
        measure::keep_to_one_core()?;
    }
    if args.scaling {
        return scaling(args, &programs, folder, bytes);
    }
    let mut inputs = Vec::new();
    for path in &args.files {
        let mut text = Some(path.clone());
        if inputs::is_compiled(path)? {
            let (reference, own) = programs.for_compiled(path);
            table(&Input::heading(path)?, reference, &args.picked(own))?;
            text = inputs::largest_ptx(&programs.gpuasm, path, folder)?;
        }
        inputs.extend(text.map(|path| Input::open(&path, folder)).transpose()?);
    }
    if args.files.is_empty() {
        for example in ["examples/kernels.ptx", "examples/kernels.s"] {
            inputs.push(Input::open(&root.join(example), folder)?);
        }
        inputs.extend(shapes::generate(folder, bytes)?);
    }

    let mut speeds = Vec::new();
    for input in &inputs {
        let rows = args.picked(programs.for_text(input));
        speeds.extend(table(&input.to_string(), programs.reference(input), &rows)?);
    }
    speeds.sort_by(|a, b| a.0.total_cmp(&b.0));
    println!("\nThe commands that gain least");
    speeds.iter().take(WORST_ROWS).for_each(|(speed, row)| println!("{speed:>8.1}×  {row}"));

    if args.picks("lsp") {
        editor::time(&programs, (!args.files.is_empty()).then_some(&inputs))?;
    }
    // These come last, because a child's peak memory counts from that of its parent.
    if args.picks("python") {
        python::time(&inputs)?;
    }
    inputs.iter().filter(|_| args.picks("library")).try_for_each(library::time)
}

/// Prints a row for each program, and gives the speed of each that is a command of gpuasm.
fn table(
    heading: &str,
    reference: Option<Program>,
    rows: &[Program],
) -> Result<Vec<(f64, String)>> {
    let mut speeds = Vec::new();
    if rows.is_empty() {
        return Ok(speeds);
    }
    println!("\n{heading}\n{:<32} {:>10} {:>9} {:>9}", "", "ms", "peak MB", "speed");
    let all: Vec<_> = reference.iter().chain(rows).collect();
    let mut measured = all.iter().zip(measure::side_by_side(&all)?);
    let first = reference.as_ref().and_then(|_| measured.next());
    let reference = first.and_then(|(program, measurement)| row(program, measurement, None));
    for (program, measurement) in measured {
        if let Some((seconds, reference)) = row(program, measurement, reference).zip(reference)
            && program.path.ends_with("gpuasm")
        {
            speeds.push((reference / seconds, format!("{}, on {heading}", program.name)));
        }
    }
    Ok(speeds)
}

/// Prints a row, and gives the seconds unless the program failed.
fn row(program: &Program, measurement: Measurement, reference: Option<f64>) -> Option<f64> {
    let Measurement { seconds, peak_bytes, failure } = measurement;
    let speed = match (failure, reference) {
        (Some(status), _) => format!("failed ({status})"),
        (None, Some(reference)) => format!("{:.1}×", reference / seconds),
        (None, None) => String::new(),
    };
    let (name, megabytes) = (&program.name, peak_bytes as f64 / 1e6);
    println!("{name:<32} {:>10.2} {megabytes:>9.1} {speed:>9}", seconds * 1e3);
    failure.is_none().then_some(seconds)
}

fn scaling(args: &Args, programs: &Programs, folder: &Path, bytes: usize) -> Result<()> {
    let generate = |bytes: usize| {
        let folder = folder.join(bytes.to_string());
        std::fs::create_dir(&folder)?;
        shapes::generate(&folder, bytes)
    };
    for (small, large) in generate(bytes)?.iter().zip(&generate(10 * bytes)?) {
        println!(
            "\n{large}\n{:<32} {:>10} {:>9} {:>9} {:>9}",
            "", "ms", "peak MB", "time", "memory"
        );
        let [small, large] = [small, large].map(|input| args.picked(programs.for_text(input)));
        for (small, large) in small.iter().zip(&large) {
            let (before, after) = (measure::fastest(small)?, measure::fastest(large)?);
            println!(
                "{:<32} {:>10.2} {:>9.1} {:>8.1}× {:>8.1}× {}",
                large.name,
                after.seconds * 1e3,
                after.peak_bytes as f64 / 1e6,
                after.seconds / before.seconds,
                after.peak_bytes as f64 / before.peak_bytes as f64,
                after.failure.map_or_default(|status| format!("failed ({status})")),
            );
        }
    }
    Ok(())
}
