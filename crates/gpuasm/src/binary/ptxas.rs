//! True figures for PTX, from the user's own assembler.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fmt, fs, io};

use super::{Error, MachineCode};
use crate::ptx;
use crate::summary::{FunctionKind, ModuleSummary};
use crate::text::Span;

/// How many of the assembler's messages an error quotes.
const MAX_MESSAGES: usize = 5;

/// NVIDIA's assembler, as installed on this machine.
///
/// ```no_run
/// use gpuasm::{binary::Ptxas, ptx::Module};
///
/// let module = Module::parse(std::fs::read_to_string("kernel.ptx")?);
/// let ptxas = Ptxas::find().ok_or("no CUDA toolkit")?;
/// for kernel in ptxas.summary(&module, Some("sm_90"), None)?.kernels() {
///     println!("{} spills {:?} bytes", kernel.name, kernel.resources.spill_store_bytes);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Ptxas {
    program: PathBuf,
}

/// Why [`Ptxas`] gave no figures.
#[derive(Debug)]
#[non_exhaustive]
pub enum PtxasError {
    /// The program at this path could not be run, or wrote no cubin.
    Io(PathBuf, io::Error),
    /// It has no machine code for this architecture.
    Target(String),
    /// It refused the module, with these messages.
    Refused(String),
    /// The cubin that it wrote can't be read.
    Output(Error),
}

impl Ptxas {
    /// The assembler at `program`.
    pub fn at(program: impl Into<PathBuf>) -> Self {
        Self { program: program.into() }
    }

    /// The first `ptxas` on `PATH`, or else under `CUDA_HOME` or `CUDA_PATH`.
    pub fn find() -> Option<Self> {
        let path = env::var_os("PATH").unwrap_or_default();
        let toolkits = ["CUDA_HOME", "CUDA_PATH"].into_iter().filter_map(env::var_os);
        env::split_paths(&path)
            .chain(toolkits.map(|toolkit| Path::new(&toolkit).join("bin")))
            .filter(|directory| !directory.as_os_str().is_empty())
            .map(|directory| directory.join("ptxas").with_extension(env::consts::EXE_EXTENSION))
            .find(|program| program.is_file())
            .map(Self::at)
    }

    /// The summary of `module`, with the true registers, shared memory, stack, spills and
    /// occupancy from assembling it for `target`, or else for its own. `block_size` is as for
    /// [`MachineCode::summary`].
    ///
    /// # Errors
    ///
    /// If the assembler can't be run or refuses the module.
    pub fn summary(
        &self,
        module: &ptx::Module,
        target: Option<&str>,
        block_size: Option<u64>,
    ) -> Result<ModuleSummary, PtxasError> {
        let mut summary = module.summary();
        summary.target = target.map(|name| name.replace("compute_", "sm_")).or(summary.target);
        let (cubin, log) = self.run(&code_of(module), summary.target.as_deref())?;
        let code = MachineCode::parse(&cubin).map_err(PtxasError::Output)?;
        let assembled = code.summary(block_size).map_err(PtxasError::Output)?.functions;
        let assembled: HashMap<_, _> = assembled.iter().map(|f| (f.name.as_str(), f)).collect();
        let spills = spills(&log);
        for function in &mut summary.functions {
            let resources = &mut function.resources;
            if function.kind == FunctionKind::Kernel
                && let Some(kernel) = assembled.get(function.name.as_str())
            {
                let dynamic_shared = resources.dynamic_shared;
                *resources = kernel.resources.clone();
                resources.dynamic_shared = dynamic_shared;
                // The figure for PTX is what the kernel itself uses, as `ptxas -v` prints it.
                resources.shared_bytes = (resources.shared_bytes)
                    .map(|bytes| bytes.checked_sub(code.reserved_shared_bytes()).unwrap_or(bytes));
                function.code_bytes = kernel.code_bytes;
            }
            let spilled = spills.get(function.name.as_str()).copied();
            (resources.spill_store_bytes, resources.spill_load_bytes) = spilled.unzip();
        }
        Ok(summary)
    }

    /// The cubin, and what the assembler printed.
    fn run(&self, text: &str, target: Option<&str>) -> Result<(Vec<u8>, String), PtxasError> {
        let failed = |error| PtxasError::Io(self.program.clone(), error);
        let directory = tempfile::tempdir().map_err(failed)?;
        let [input, output] = ["input.ptx", "output.cubin"].map(|name| directory.path().join(name));
        fs::write(&input, text).map_err(failed)?;
        let mut command = Command::new(&self.program);
        command
            .arg("-v")
            .args(target.map(|name| format!("-arch={name}")))
            .arg(&input)
            .arg("-o")
            .arg(&output);
        let ran = command.stdin(Stdio::null()).output().map_err(failed)?;
        let log = String::from_utf8_lossy_owned([ran.stderr, ran.stdout].concat());
        if let Some(target) = target.filter(|_| log.contains("for option 'gpu-name'")) {
            return Err(PtxasError::Target(target.to_owned()));
        }
        if !ran.status.success() {
            let log = log.replace(&format!("{}, ", input.display()), "");
            let lines = log.lines().filter(|line| !is_statistic(line)).take(MAX_MESSAGES);
            let lines: Vec<_> = lines.map(|line| line.trim_start_matches("ptxas ")).collect();
            let messages = if lines.is_empty() { ran.status.to_string() } else { lines.join("; ") };
            return Err(PtxasError::Refused(messages));
        }
        Ok((fs::read(&output).map_err(failed)?, log))
    }
}

/// The module without the banners or the NUL around it, on the lines where it was.
fn code_of(module: &ptx::Module) -> String {
    let is_code =
        |statement: &ptx::Statement| !matches!(statement.kind(), ptx::StatementKind::Banner);
    let spans = module.statements().filter(is_code).map(|statement| statement.span());
    let span = spans.reduce(Span::to).unwrap_or_default();
    let lines_before = module.source().position(span.start).line as usize - 1;
    "\n".repeat(lines_before) + &module.source().text()[span] + "\n"
}

fn is_statistic(line: &str) -> bool {
    line.starts_with("ptxas info") || line.contains("bytes spill stores")
}

/// The bytes of spill stores and loads by function, which only the log has. A function that is
/// compiled for several kernels gets its worst figures.
fn spills(log: &str) -> HashMap<&str, (u64, u64)> {
    let mut spills = HashMap::new();
    for (heading, figures) in log.lines().zip(log.lines().skip(1)) {
        let figure =
            |unit| figures.split(',').find_map(|part| part.trim().strip_suffix(unit)?.parse().ok());
        if let Some((_, name)) = heading.split_once("Function properties for ")
            && let (Some(stores), Some(loads)) =
                (figure(" bytes spill stores"), figure(" bytes spill loads"))
        {
            let worst: &mut (u64, u64) = spills.entry(name.trim()).or_default();
            *worst = (worst.0.max(stores), worst.1.max(loads));
        }
    }
    spills
}

impl fmt::Display for PtxasError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Io(program, error) => write!(f, "cannot run {}: {error}", program.display()),
            Self::Target(target) => write!(f, "this ptxas does not assemble for {target}"),
            Self::Refused(messages) => write!(f, "ptxas refused it: {messages}"),
            Self::Output(error) => write!(f, "cannot read what ptxas wrote: {error}"),
        }
    }
}

impl std::error::Error for PtxasError {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_function_compiled_twice_gets_its_worst_spills() {
        let log = "ptxas info    : Function properties for f\r\n\
                   \x20   32 bytes stack frame, 28 bytes spill stores, 4 bytes spill loads\r\n\
                   ptxas info    : Used 24 registers, used 0 barriers\r\n\
                   ptxas info    : Function properties for f\r\n\
                   \x20   16 bytes stack frame, 8 bytes spill stores, 12 bytes spill loads\r\n";
        assert_eq!(spills(log), HashMap::from([("f", (28, 12))]));
    }
}
