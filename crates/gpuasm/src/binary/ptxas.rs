//! True figures for PTX, from the user's own assembler.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fmt, fs, io};

use super::{Error, MachineCode};
use crate::summary::{FunctionKind, ModuleSummary};

/// NVIDIA's assembler, as installed on this machine.
///
/// ```no_run
/// # let (text, mut summary) = ("", todo!());
/// let ptxas = gpuasm::binary::Ptxas::find().expect("a CUDA toolkit");
/// ptxas.measure(text, "sm_90", None, &mut summary)?;
/// # Ok::<(), gpuasm::binary::PtxasError>(())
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

    /// Assembles `text` for `target`, and puts the true registers, shared memory, stack, spills
    /// and occupancy in `summary`, which is that of the same text. `block_size` is as for
    /// [`MachineCode::summary`].
    ///
    /// # Errors
    ///
    /// If the assembler can't be run or refuses the module. `summary` is then unchanged.
    pub fn measure(
        &self,
        text: &str,
        target: &str,
        block_size: Option<u64>,
        summary: &mut ModuleSummary,
    ) -> Result<(), PtxasError> {
        let (cubin, log) = self.run(text, target)?;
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
        summary.target = Some(target.to_owned());
        Ok(())
    }

    /// The cubin, and what the assembler printed.
    fn run(&self, text: &str, target: &str) -> Result<(Vec<u8>, String), PtxasError> {
        let failed = |error| PtxasError::Io(self.program.clone(), error);
        let directory = tempfile::tempdir().map_err(failed)?;
        let [input, output] = ["input.ptx", "output.cubin"].map(|name| directory.path().join(name));
        fs::write(&input, text.trim_end_matches('\0')).map_err(failed)?;
        let mut command = Command::new(&self.program);
        command.arg("-v").arg(format!("-arch={target}")).arg(&input).arg("-o").arg(&output);
        let ran = command.stdin(Stdio::null()).output().map_err(failed)?;
        let log = String::from_utf8_lossy(&[ran.stderr, ran.stdout].concat()).into_owned();
        if !ran.status.success() {
            let log = log.replace(&format!("{}, ", input.display()), "");
            let lines: Vec<_> = log.lines().filter(|line| !is_statistic(line)).collect();
            let messages = if lines.is_empty() { ran.status.to_string() } else { lines.join("\n") };
            return Err(PtxasError::Refused(messages));
        }
        Ok((fs::read(&output).map_err(failed)?, log))
    }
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
            Self::Io(program, error) => write!(f, "can't run {}: {error}", program.display()),
            Self::Refused(messages) => write!(f, "ptxas refused it: {messages}"),
            Self::Output(error) => write!(f, "can't read what ptxas wrote: {error}"),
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
