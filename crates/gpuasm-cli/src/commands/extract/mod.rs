mod embedded;

use std::path::PathBuf;

use anyhow::Result;

use crate::input::Inputs;
use crate::output::Output;

/// Write out the modules of a compiled file
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gpuasm extract libfoo.so -o modules/                  Every module, as a file of its own
  gpuasm extract libfoo.so -o modules/ --kind ptx --target sm_90")]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// The directory for the modules, which is created if need be
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// Only the modules of this kind
    #[arg(long)]
    kind: Option<embedded::Kind>,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        embedded::write_all(&self.inputs, self.kind, &self.output, self.force, out)
    }
}
