//! Compiled files against cuobjdump, which must be on `PATH`. It finds only some of a library's
//! modules, so each case is something that it prints and gpuasm must have too.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use gpuasm::binary::{CompiledFile, EntryKind, Unpacker};
use gpuasm::summary::{FunctionKind, FunctionSummary};

use super::{Corpus, Score};

/// The offset and size of each parameter.
type Layout = Vec<(u64, u64)>;

/// What gpuasm finds in one file.
#[derive(Default)]
struct Found {
    ptx_hashes: HashSet<u64>,
    /// Lines such as `sm_80 scale REG:32 STACK:0 SHARED:0`.
    resources: HashSet<String>,
    cubin_layouts: HashSet<(String, Layout)>,
    ptx_layouts: Vec<(String, Layout)>,
}

pub fn suite(corpus: &Corpus) -> Result<Vec<Score>> {
    let mut scores = Vec::new();
    for file in corpus.compiled_files() {
        if !crate::tools::is_installed("cuobjdump") {
            break;
        }
        let found = read(&file.path).with_context(|| file.name.clone())?;
        if found.resources.is_empty() && found.ptx_hashes.is_empty() {
            continue;
        }
        let score = |what| Score::new(format!("{}: {what}", file.name), 100.0);
        scores.push(compare_ptx(&file.path, &found, score("PTX bytes"))?);
        scores.push(compare_resources(&file.path, &found, score("kernel resources"))?);
        let layouts = layouts(&file.path)?;
        scores.push(compare_cubin_layouts(&layouts, &found, score("cubin parameters")));
        scores.push(compare_ptx_layouts(&layouts, &found, score("PTX parameters")));
    }
    Ok(scores)
}

fn read(path: &Path) -> Result<Found> {
    let data = fs::read(path)?;
    let mut found = Found::default();
    let mut unpacker = Unpacker::default();
    for entry in CompiledFile::parse(&data)?.entries() {
        if entry.kind() == EntryKind::Ptx {
            found.ptx_hashes.insert(hash(unpacker.bytes(entry)?));
            let summary = gpuasm::ptx::Module::parse(unpacker.source(entry)?).summary();
            let kernels =
                summary.functions.into_iter().filter(|it| it.kind == FunctionKind::Kernel);
            found.ptx_layouts.extend(kernels.map(named_layout));
        } else if entry.kind() == EntryKind::Cubin {
            let code = unpacker.machine_code(entry)?;
            for mut function in code.summary(None)?.functions {
                if !code.is_linked() {
                    // cuobjdump prints 0 until the cubin is linked, whatever the frame.
                    function.resources.stack_bytes = Some(0);
                }
                found.resources.insert(resource_line(entry.target().unwrap_or("?"), &function));
                found.cubin_layouts.insert(named_layout(function));
            }
        }
    }
    Ok(found)
}

fn hash(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    hasher.finish()
}

fn resource_line(target: &str, function: &FunctionSummary) -> String {
    let FunctionSummary { name, resources, .. } = function;
    let [registers, stack, shared] =
        [resources.registers, resources.stack_bytes, resources.shared_bytes]
            .map(|figure| figure.map_or("UNKNOWN".to_owned(), |figure| figure.to_string()));
    format!("{target} {name} REG:{registers} STACK:{stack} SHARED:{shared}")
}

fn named_layout(function: FunctionSummary) -> (String, Layout) {
    let layout =
        function.parameters.iter().flatten().filter_map(|p| p.offset.zip(p.size)).collect();
    (function.name, layout)
}

fn verdict(is_right: bool, failure: impl FnOnce() -> String) -> Result<(), String> {
    if is_right { Ok(()) } else { Err(failure()) }
}

fn compare_ptx(path: &Path, found: &Found, mut score: Score) -> Result<Score> {
    let directory = tempfile::tempdir()?;
    cuobjdump(&["-xptx", "all"], path, directory.path(), |_| {})?;
    for file in fs::read_dir(&directory)? {
        let file = file?;
        let is_found = found.ptx_hashes.contains(&hash(&fs::read(file.path())?));
        score.record(verdict(is_found, || format!("{} is missing", file.file_name().display())));
    }
    Ok(score)
}

fn compare_resources(path: &Path, found: &Found, mut score: Score) -> Result<Score> {
    let (mut target, mut name) = (None, String::new());
    cuobjdump(&["-res-usage"], path, Path::new("."), |line| {
        if let Some(architecture) = line.strip_prefix("arch = ") {
            target = Some(architecture.to_owned());
        } else if let Some(function) = line.strip_prefix("Function ") {
            name = function.trim_end_matches(':').to_owned();
        } else if let (Some((figures, _)), Some(target)) = (line.split_once(" LOCAL:"), &target) {
            let expected = format!("{target} {name} {figures}");
            score.record(verdict(found.resources.contains(&expected), || expected.clone()));
        }
    })?;
    Ok(score)
}

/// The parameters of each function in each cubin, from the dump of its `.nv.info` section.
fn layouts(path: &Path) -> Result<Vec<(String, Layout)>> {
    let mut layouts: Vec<(String, Layout)> = Vec::new();
    let mut is_inside = false;
    cuobjdump(&["-elf"], path, Path::new("."), |line| {
        if line.starts_with('.') {
            let name = line.strip_prefix(".nv.info.");
            is_inside = name.is_some();
            layouts.extend(name.map(|name| (name.to_owned(), Layout::new())));
        } else if is_inside
            && let Some(parameter) = hex_field(line, "Offset").zip(hex_field(line, "Size"))
            && let Some((_, layout)) = layouts.last_mut()
        {
            layout.insert(layout.partition_point(|other| *other < parameter), parameter);
        }
    })?;
    Ok(layouts)
}

/// The number in `name : 0x10`.
fn hex_field(line: &str, name: &str) -> Option<u64> {
    let value = line.split_once(name)?.1.trim_start().strip_prefix(": 0x")?;
    u64::from_str_radix(value.split_whitespace().next()?, 16).ok()
}

fn compare_cubin_layouts(expected: &[(String, Layout)], found: &Found, mut score: Score) -> Score {
    for layout in expected {
        score.record(verdict(found.cubin_layouts.contains(layout), || format!("{layout:?}")));
    }
    score
}

/// A PTX kernel's layout must be that of a cubin's kernel with its name, where there is one.
fn compare_ptx_layouts(expected: &[(String, Layout)], found: &Found, mut score: Score) -> Score {
    let mut by_name: HashMap<&str, Vec<&Layout>> = HashMap::new();
    for (name, layout) in expected {
        by_name.entry(name).or_default().push(layout);
    }
    for (name, layout) in &found.ptx_layouts {
        if let Some(expected) = by_name.get(name.as_str()) {
            let failure = || format!("{name} has {layout:?}, not {:?}", expected[0]);
            score.record(verdict(expected.contains(&layout), failure));
        }
    }
    score
}

/// Passes on the trimmed lines of cuobjdump's output, which can be gigabytes.
fn cuobjdump(
    options: &[&str],
    file: &Path,
    directory: &Path,
    mut each_line: impl FnMut(&str),
) -> Result<()> {
    let mut command = Command::new("cuobjdump");
    command.args(options).arg(fs::canonicalize(file)?).current_dir(directory);
    let child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
    let mut child = child.context("can't run cuobjdump")?;
    let mut output = BufReader::new(child.stdout.take().context("cuobjdump has no output")?);
    let mut line = Vec::new();
    while output.read_until(b'\n', &mut line)? > 0 {
        each_line(String::from_utf8_lossy(&line).trim());
        line.clear();
    }
    // It exits with 255 where it finds no device code, which leaves nothing to compare.
    let status = child.wait()?;
    ensure!(matches!(status.code(), Some(0 | 255)), "cuobjdump ended with {status}");
    Ok(())
}
