mod embedded;
mod function;

use std::path::PathBuf;

use anyhow::Result;

use crate::input::{Inputs, Selection};
use crate::output::Output;

/// Write out a function with all that it needs, or the modules of a compiled file
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gpuasm extract kernels.ptx -f saxpy > saxpy.ptx       A module with one kernel
  gpuasm extract libfoo.so -f 'gemm*' --target sm_90 -o gemm.ptx
  gpuasm extract libfoo.so -o modules/                  Every module, as a file of its own
  gpuasm extract libfoo.so -o modules/ --kind ptx --target sm_90")]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    selection: Selection,
    /// With `--function`, the file to write. Without, the directory for the modules, which is
    /// created if need be
    #[arg(short, long, value_name = "PATH", required_unless_present = "functions")]
    output: Option<PathBuf>,
    /// Only the modules of this kind
    #[arg(long, conflicts_with = "functions")]
    kind: Option<embedded::Kind>,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        match self.output.as_deref() {
            Some(directory) if self.selection.is_everything() => {
                embedded::write_all(&self.inputs, self.kind, directory, self.force, out)
            }
            file => function::write(&self.inputs, &self.selection, file, self.force, out),
        }
    }
}
