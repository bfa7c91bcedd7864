//! One module for each command.

mod cfg;
mod check;
mod completions;
mod diff;
mod explain;
mod extract;
mod find;
mod fmt;
mod highlight;
mod info;
mod lsp;
mod report;
mod requires;
mod tree;

use anyhow::Result;

use crate::output::Output;

// Building the options of all commands would take a sixth of the time of a small file.
#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    Info(info::Args),
    Tree(tree::Args),
    Check(check::Args),
    Highlight(highlight::Args),
    Find(find::Args),
    Diff(diff::Args),
    Fmt(fmt::Args),
    Extract(extract::Args),
    Cfg(cfg::Args),
    Report(report::Args),
    Explain(explain::Args),
    Requires(requires::Args),
    Lsp(lsp::Args),
    Completions(completions::Args),
}

impl Command {
    pub fn run(self, out: &mut Output) -> Result<()> {
        match self {
            Self::Info(args) => args.run(out),
            Self::Tree(args) => args.run(out),
            Self::Check(args) => args.run(out),
            Self::Highlight(args) => args.run(out),
            Self::Find(args) => args.run(out),
            Self::Diff(args) => args.run(out),
            Self::Fmt(args) => args.run(out),
            Self::Extract(args) => args.run(out),
            Self::Cfg(args) => args.run(out),
            Self::Report(args) => args.run(out),
            Self::Explain(args) => args.run(out),
            Self::Requires(args) => args.run(out),
            Self::Lsp(args) => args.run(out),
            Self::Completions(args) => args.run(out),
        }
    }
}

/// The formats of a command that has no special ones.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Human,
    Json,
}
