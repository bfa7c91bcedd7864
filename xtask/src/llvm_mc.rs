//! LLVM's assembler as an oracle for whole AMDGPU files. It is found on `PATH`.

use std::fs;
use std::process::Command;

use anyhow::{Result, bail};

pub const PROGRAM: &str = "llvm-mc-22";

/// The code object, or the assembler's first message.
pub fn assemble(text: &str, processor: &str) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("input.s"), text)?;
    let output = Command::new(PROGRAM)
        .current_dir(&folder)
        .args(["-triple=amdgcn-amd-amdhsa", "-filetype=obj", &format!("-mcpu={processor}")])
        .arg("input.s")
        .output()?;
    if !output.status.success() {
        bail!("{}", String::from_utf8_lossy(&output.stderr).lines().next().unwrap_or(PROGRAM));
    }
    Ok(output.stdout)
}
