//! The vendors' tools, which are looked for on `PATH`.

use std::process::Command;

/// Whether `tool` can be run. If not, a line says that the checks which need it are skipped.
pub fn is_installed(tool: &str) -> bool {
    let is_installed = Command::new(tool).arg("--version").output().is_ok();
    if !is_installed {
        println!("skipped: the checks that need `{tool}`, which is not on PATH");
    }
    is_installed
}
