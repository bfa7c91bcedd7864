mod build;
mod gate;
mod json;
mod text;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use build::{Build, Compared, Comparer};
use gate::Gate;
use gpuasm::diff::{self, Item};
use gpuasm::summary::Metric;

use crate::input::{Measure, Reader, Selection, in_order};
use crate::output::{Output, Status};
use crate::render::{JsonList, Markup};

/// Files below this size start no threads, which would take longer than they do.
const SMALL_BYTES: u64 = 128 << 10;

/// Show what changed in the code, apart from names, comments and line information
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gpuasm diff old.ptx new.ptx                      A table of the changes, and then their lines
  gpuasm diff old.s new.s --function 'gemm*'
  gpuasm diff old/ new/ --format markdown          For a pull request
  gpuasm diff old.so new.so --fail-on registers    Fail only if a kernel needs more

Exit status: 0 the same code, 1 a difference, 2 the command could not do its job.
With --fail-on: 0 no regression, 1 a regression, 2 a figure that is not known.")]
pub struct Args {
    /// The old build: a text, a compiled file, a directory, or `-` for standard input
    old: PathBuf,
    /// The new build
    new: PathBuf,
    #[command(flatten)]
    selection: Selection,
    /// Print only the table of changes
    #[arg(long)]
    stat: bool,
    /// How many unchanged lines to show around a change
    #[arg(short = 'U', long, value_name = "LINES", default_value_t = diff::Options::default().context)]
    context: usize,
    /// Also show the AMDGPU lines that only keep their values in other registers
    #[arg(long)]
    reallocation: bool,
    /// Exit with 1 only if this figure of a kernel gets worse, such as registers or stack_bytes
    #[arg(long, value_name = "KEY", value_delimiter = ',')]
    fail_on: Vec<Metric>,
    /// How to print the result
    #[arg(long, default_value = "human")]
    format: Format,
    #[command(flatten)]
    measure: Measure,
    #[command(flatten)]
    reader: Reader,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Human,
    Json,
    Markdown,
}

/// How many items came to each end, over all modules.
#[derive(Default)]
struct Tally {
    same_functions: usize,
    changed: usize,
    added: usize,
    removed: usize,
    /// Whether the modules that gpuasm lists but does not read are different.
    unread_differ: bool,
}

impl Args {
    pub fn run(mut self, out: &mut Output) -> Result<()> {
        self.reader.analyses_all = true;
        ensure!(self.old.as_os_str() != "-" || self.new != self.old, "only one build can be `-`");
        self.measure.assembler()?;
        let [old, new] = [&self.old, &self.new].map(|path| || self.reader.open_all(path));
        let is_small =
            |path: &PathBuf| path.metadata().is_ok_and(|it| it.is_file() && it.len() < SMALL_BYTES);
        let (old, new) =
            match is_small(&self.old) && is_small(&self.new) || rayon::current_num_threads() == 1 {
                true => (old(), new()),
                false => rayon::join(old, new),
            };
        // The run ends when they are done with, which frees them faster.
        let (old, new) = (old?.leak(), new?.leak());
        let (old, new) = (Build::list(old, out)?, Build::list(new, out)?);
        out.finish_syntax_errors();

        let target = self.reader.target.as_deref();
        let comparer = Comparer { options: self.options(), measure: &self.measure, target };
        let judges_ptx = self.measure.assembles() || !new.holds_machine_code();
        let mut gate = Gate::new(&self.fail_on, judges_ptx);
        let mut tally = Tally { unread_differ: old.unread()? != new.unread()?, ..Tally::default() };
        let (markup, mut json) = (self.markup(out), JsonList::new("modules"));
        let work = |pair| comparer.compare(pair).map(|compared| self.selected(compared));
        let pairs = comparer.pairs(&old, &new, out)?;
        let is_alone = pairs.len() == 1;
        in_order(pairs, out, work, |compared, out| {
            let (compared, mut text) = (compared?, String::new());
            if self.format == Format::Json {
                json.push_text(out, "")?;
                json::modules(&compared, &mut text, out)?;
            } else {
                text::modules(&compared, markup, &mut text, out)?;
            }
            compared.diff.items.iter().for_each(|item| tally.add(item));
            gate.judge(&compared);
            if is_alone {
                std::mem::forget(compared);
            }
            Ok(out.write_all(text.as_bytes())?)
        })?;
        self.conclude(&tally, gate, json, out)
    }

    fn options(&self) -> diff::Options {
        let mut options = diff::Options::default();
        (options.context, options.shows_reallocation) = (self.context, self.reallocation);
        options.describes_untouched =
            self.format == Format::Json || !self.fail_on.is_empty() || self.measure.assembles();
        options
    }

    fn conclude(
        &self,
        tally: &Tally,
        mut gate: Gate,
        json: JsonList,
        out: &mut Output,
    ) -> Result<()> {
        let (markup, regressions) = (self.markup(out), gate.regressions());
        let selection = self.selection.finish();
        match self.format {
            Format::Json => json.finish_with(out, &json::Verdict::new(tally, &regressions))?,
            _ if selection.is_err() => {}
            _ => out.write_all(text::verdict(tally, &regressions, markup).as_bytes())?,
        }
        if !regressions.is_empty() || self.fail_on.is_empty() && !tally.is_same() {
            out.raise(Status::Found);
        }
        selection.and(gate.finish())
    }

    fn markup(&self, out: &Output) -> Markup {
        match self.format {
            Format::Markdown => Markup::Markdown,
            _ => Markup::Terminal(out.palette),
        }
    }

    fn selected(&self, mut compared: Compared) -> Compared {
        let items = &mut compared.diff.items;
        if !self.selection.is_everything() {
            items.retain(|item| item.kind.is_function() && self.selection.includes(&item.name));
        }
        if self.stat {
            items
                .iter_mut()
                .for_each(|item| (item.hunks, item.reallocated_lines) = (Vec::new(), 0));
        }
        compared
    }
}

impl Tally {
    fn add(&mut self, item: &Item) {
        match item.status {
            diff::Status::Same => self.same_functions += usize::from(item.kind.is_function()),
            diff::Status::Changed => self.changed += 1,
            diff::Status::Added => self.added += 1,
            diff::Status::Removed => self.removed += 1,
        }
    }

    fn is_same(&self) -> bool {
        self.changed + self.added + self.removed == 0 && !self.unread_differ
    }
}
