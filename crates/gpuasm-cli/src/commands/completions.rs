use std::io::Write;

use anyhow::Result;
use clap::CommandFactory;

use crate::Cli;
use crate::output::Output;

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gpuasm completions bash > ~/.local/share/bash-completion/completions/gpuasm
  gpuasm completions fish > ~/.config/fish/completions/gpuasm.fish")]
pub struct Args {
    shell: clap_complete::Shell,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        // The generator panics when a write fails, so it gets a buffer.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "gpuasm", &mut script);
        Ok(out.write_all(&script)?)
    }
}
