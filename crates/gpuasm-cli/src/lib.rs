//! The `gpuasm` command line, as a function so that other front ends can run it too.

mod commands;
mod input;
mod memo;
mod output;
mod progress;
mod render;
mod save;

use std::ffi::OsString;
use std::io::{self, Write};

use clap::{ColorChoice, CommandFactory, Parser};
use commands::Command;
use output::Output;

/// See, check and compare GPU assembly: NVIDIA PTX and AMDGPU ISA.
#[derive(Parser)]
#[command(name = "gpuasm", bin_name = "gpuasm", version, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// When to use colour. `auto` follows the terminal and NO_COLOR
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,
}

const AFTER_HELP: &str = "\
Examples:
  gpuasm info kernel.ptx                      List the kernels and what they need
  gpuasm info build/ --function 'gemm*'       Show some kernels in detail
  gpuasm check kernel.ptx                     Find errors without a vendor's toolkit
  cuobjdump -ptx app | gpuasm tree - -d 1     Read standard input

Exit status: 0 nothing found, 1 errors in the input, 2 the command could not do its job.";

/// Runs the command line, whose first argument is the program's name, and gives its exit status.
pub fn run(args: impl IntoIterator<Item = OsString>) -> u8 {
    let cli = match parse(&Vec::from_iter(args)) {
        Ok(cli) => cli,
        Err(error) => {
            // Nothing is left to do if even the usage can't be printed.
            let _ = error.print();
            return error.exit_code() as u8;
        }
    };
    let mut out = Output::new(cli.color);
    if let Err(error) = cli.command.run(&mut out).and_then(|()| Ok(out.flush()?))
        && !is_closed_pipe(&error)
    {
        out.fail(&error);
    }
    out.status() as u8
}

fn parse(args: &[OsString]) -> Result<Cli, clap::Error> {
    Cli::try_parse_from(args).map_err(|error| {
        // Only the chosen command was built, but help lists what each one does.
        let mut all = Cli::command();
        all.build();
        all.try_get_matches_from(args).err().unwrap_or(error)
    })
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let kind = error.downcast_ref().map(io::Error::kind);
    kind.or_else(|| error.downcast_ref::<serde_json::Error>()?.io_error_kind())
        == Some(io::ErrorKind::BrokenPipe)
}
