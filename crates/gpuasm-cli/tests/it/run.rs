use std::ffi::OsStr;
use std::path::Path;

use snapbox::cmd::Command;

pub struct Outcome {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

/// Runs `gpuasm` in `folder`, with `input` on its standard input.
pub fn gpuasm(folder: &Path, args: &[impl AsRef<OsStr>], input: &[u8]) -> Outcome {
    let command =
        Command::new(env!("CARGO_BIN_EXE_gpuasm")).current_dir(folder).env_remove("CLICOLOR_FORCE");
    let output = command.args(args).stdin(input).output().expect("gpuasm starts");
    Outcome {
        status: output.status.code().expect("gpuasm ends by itself"),
        stdout: String::from_utf8(output.stdout).expect("the output is UTF-8"),
        stderr: String::from_utf8(output.stderr).expect("the messages are UTF-8"),
    }
}
