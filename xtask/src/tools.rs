//! The programs that tasks run. The vendors' tools are looked for on `PATH`.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

/// Whether `tool` can be run. If not, a line says that the checks which need it are skipped.
pub fn is_installed(tool: &str) -> bool {
    let is_installed = Command::new(tool).arg("--version").output().is_ok();
    if !is_installed {
        println!("skipped: the checks that need `{tool}`, which is not on PATH");
    }
    is_installed
}

/// Makes a release build of the command, and gives its path.
pub fn build_gpuasm(root: &Path) -> Result<PathBuf> {
    cargo(root, "build --release --package gpuasm-cli")?;
    Ok(std::env::current_exe()?.with_file_name("gpuasm"))
}

pub fn cargo(root: &Path, args: &str) -> Result<()> {
    let status = Command::new(env!("CARGO"))
        .current_dir(root)
        .args(args.split(' '))
        .arg("--quiet")
        .status()?;
    ensure!(status.success(), "`cargo {args}` failed");
    Ok(())
}
