//! NVIDIA's assembler as an oracle. It is found on `PATH`.

use std::collections::BTreeMap;
use std::fs;
use std::process::{Command, Output};

use anyhow::{Context, Result, ensure};
use gpuasm::ptx::Target;
use tempfile::TempDir;

const FILE: &str = "input.ptx";
const OUTPUT: &str = "output";

/// What ptxas says of a module.
pub struct Outcome {
    pub is_accepted: bool,
    /// The first error on each line. A crash has none, and nor has an error that ptxas finds in
    /// its own expansion of an instruction.
    pub errors: BTreeMap<usize, String>,
}

/// Has the front end check a module whose `.target` is `target`.
pub fn assemble(module: &str, target: Target) -> Result<Outcome> {
    let (output, _) = run(module, &["-arch", &architecture(target)])?;
    let mut errors = BTreeMap::new();
    for (line, message) in String::from_utf8_lossy(&output.stderr).lines().filter_map(error) {
        errors.entry(line).or_insert_with(|| message.to_owned());
    }
    Ok(Outcome { is_accepted: output.status.success(), errors })
}

/// The `-arch` under which only the front end runs.
pub fn architecture(target: Target) -> String {
    known(target).to_string().replace("sm_", "compute_")
}

/// ptxas no longer knows some targets by name, but takes their code for a later one.
fn known(target: Target) -> Target {
    let number = match target.number {
        ..75 => 75,
        82 => 86,
        101 => 110,
        number => number,
    };
    Target { number, ..target }
}

/// Compiles a module to a cubin that is not linked. Unlike the rest, this runs all of ptxas.
pub fn compile(module: &str, target: Target) -> Result<Vec<u8>> {
    let (output, folder) = run(module, &["-c", "-arch", &known(target).to_string()])?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(fs::read(folder.path().join(OUTPUT))?)
}

fn run(module: &str, options: &[&str]) -> Result<(Output, TempDir)> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join(FILE), module)?;
    let mut command = Command::new("ptxas");
    command.current_dir(&folder).args([FILE, "-o", OUTPUT]).args(options);
    Ok((command.output().context("cannot run `ptxas`; is it on PATH?")?, folder))
}

/// The line and message of `ptxas input.ptx, line 7; error   : Unknown symbol`.
fn error(report: &str) -> Option<(usize, &str)> {
    let place = report.strip_prefix("ptxas ")?.strip_prefix(FILE)?;
    let (line, rest) = place.strip_prefix(", line ")?.split_once("; ")?;
    let (severity, message) = rest.split_once(':')?;
    matches!(severity.trim(), "error" | "fatal").then_some((line.parse().ok()?, message.trim()))
}

/// A kernel that is open for instructions, one to a line.
pub struct Frame {
    pub target: Target,
    /// The module up to the first instruction, in whole lines.
    pub opening: String,
}

impl Frame {
    pub fn around<'l>(&self, lines: impl IntoIterator<Item = &'l str>) -> String {
        let body: String = lines.into_iter().flat_map(|line| ["\t", line, "\n"]).collect();
        format!("{}{body}}}\n", self.opening)
    }

    /// ptxas's error for each line that it rejects.
    ///
    /// An error can hide later ones, so the lines without any are sent again until they pass.
    /// Where ptxas names no line, halving the batch finds it.
    pub fn label(&self, lines: &[String]) -> Result<Vec<Option<String>>> {
        let first_line = self.opening.lines().count() + 1;
        let mut labels = vec![None; lines.len()];
        let mut batches = vec![(0..lines.len()).collect::<Vec<_>>()];
        while let Some(mut batch) = batches.pop() {
            let module = self.around(batch.iter().map(|&index| &*lines[index]));
            let Outcome { is_accepted, mut errors } = assemble(&module, self.target)?;
            if is_accepted {
                continue;
            }
            ensure!(
                !batch.is_empty() && errors.range(..first_line).next().is_none(),
                "ptxas rejects the frame {errors:?}:\n{}",
                self.opening
            );
            let size = batch.len();
            for (line, &index) in (first_line..).zip(&batch) {
                labels[index] = errors.remove(&line);
            }
            batch.retain(|&index| labels[index].is_none());
            match batch[..] {
                _ if batch.len() < size => batches.push(batch),
                [only] => {
                    labels[only] = Some("fails without naming a line".into());
                    // The frame must pass alone, or the fault is not the line's.
                    batches.push(Vec::new());
                }
                _ => batches.extend([batch.split_off(size / 2), batch]),
            }
        }
        Ok(labels)
    }
}

#[cfg(test)]
mod tests {
    use super::error;

    #[test]
    fn reads_only_errors_in_the_input() {
        let own = "ptxas input.ptx, line 7; error   : Unknown symbol 'a: b'";
        assert_eq!(error(own), Some((7, "Unknown symbol 'a: b'")));
        assert_eq!(error("ptxas input.ptx, line 7; warning : Deprecated"), None);
        assert_eq!(error("ptxas macro, line 7; error   : Unknown symbol"), None);
    }
}
