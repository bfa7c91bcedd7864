//! The installed Python package, beside the library and the lexers that come with Pygments.

use std::process::Command;

use anyhow::{Result, bail};

use super::inputs::{Input, Target};
use super::library;

/// How much of each input the lexers get, which keeps the built-in ones to seconds.
const LEXED_BYTES: u64 = 1_000_000;

pub fn time(inputs: &[Input]) -> Result<()> {
    if !python("import gpuasm.lexers").output().is_ok_and(|output| output.status.success()) {
        println!("\nPython is skipped: `pip install . pygments` gives python3 what it needs");
        return Ok(());
    }
    inputs.iter().try_for_each(time_one)
}

fn time_one(input: &Input) -> Result<()> {
    let isa = if matches!(input.target, Target::Ptx(_)) { "ptx" } else { "amdgpu" };
    let lexed = input.bytes.min(LEXED_BYTES);
    let mut script = python(include_str!("python.py"));
    let output = script.arg(&input.path).args([isa, &lexed.to_string()]).output()?;
    let seconds: Result<Vec<f64>, _> =
        String::from_utf8(output.stdout)?.split_whitespace().map(str::parse).collect();
    let [parse, built_in, plugin] = seconds?[..] else {
        bail!("python3 failed: {}", String::from_utf8_lossy(&output.stderr));
    };
    let library = library::seconds(input, |_| {})?;
    println!("\n{input}, in Python");
    for (name, bytes, seconds, reference) in [
        ("the library's parse", input.bytes, library, library),
        ("gpuasm.parse", input.bytes, parse, library),
        ("built-in lexer", lexed, built_in, built_in),
        ("gpuasm lexer", lexed, plugin, built_in),
    ] {
        let (rate, speed) = (bytes as f64 / 1e6 / seconds, reference / seconds);
        println!("{name:<28} {:>10.2} {rate:>8.1} {speed:>18.2}×", seconds * 1e3);
    }
    Ok(())
}

fn python(code: &str) -> Command {
    let mut command = Command::new("python3");
    command.args(["-c", code]);
    command
}
