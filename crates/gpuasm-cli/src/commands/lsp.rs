use std::io::{self, BufReader};

use anyhow::Result;
use gpuasm::CheckOptions;
use gpuasm_lsp::{Ending, Settings};

use crate::input::assembler::{self, AssemblerFlags};
use crate::output::{Output, Status};

/// Serve an editor over standard input and output
#[derive(clap::Args)]
#[command(after_help = "\
An editor starts this command. docs/editors.md has the set-up for Neovim, Helix and VS Code.

Examples:
  gpuasm lsp
  gpuasm lsp --target gfx942 -I include       For AMDGPU sources that name no processor")]
pub struct Args {
    /// Check against this target in place of each file's own
    #[arg(long, value_name = "NAME", value_parser = assembler::target)]
    target: Option<String>,
    #[command(flatten)]
    assembler: AssemblerFlags,
    /// Some editors pass this to every server.
    #[arg(long, hide = true)]
    stdio: bool,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let target = self.target.as_deref();
        let mut check = CheckOptions::default();
        if let Some(name) = target.filter(|name| name.parse::<gpuasm::amdgpu::Target>().is_err()) {
            check.ptx.target = Some(name.parse()?);
        }
        let settings = Settings { check, assembler: &|path| self.assembler.options(path, target) };
        if gpuasm_lsp::serve(BufReader::new(io::stdin()), out, &settings)? == Ending::Abrupt {
            out.raise(Status::Found);
        }
        Ok(())
    }
}
