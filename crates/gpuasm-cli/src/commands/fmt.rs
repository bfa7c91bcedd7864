use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use gpuasm::Module;
use gpuasm::text::Source;

use crate::input::{Found, Inputs};
use crate::output::{Output, Status};
use crate::render::printable;
use crate::save;

/// Lay out the source in one canonical way. Only white space changes
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gpuasm fmt kernel.ptx                Print it formatted
  gpuasm fmt --write kernels/          Format the files in place
  gpuasm fmt --check kernels/          Exit with 1 if any file would change")]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// Replace each file that changes, and print its name
    #[arg(short, long)]
    write: bool,
    /// Change nothing, and name the first line of each file that would change
    #[arg(long, conflicts_with = "write")]
    check: bool,
}

enum Outcome {
    Formatted {
        source: Source,
        text: String,
    },
    /// The modules of a file that has syntax errors.
    Faulty(Vec<Module>),
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let reads_stdin = self.inputs.paths.iter().any(|path| path == Path::new("-"));
        ensure!(!(self.write && reads_stdin), "`--write` needs files, not standard input");
        if !self.write && !self.check {
            return self.inputs.for_each(out, |module| Ok(format(vec![module])), print);
        }
        let work = |path: &Path, modules| vec![Ok((path.to_owned(), format(modules)))];
        // These change in place, so they wait until no thread reads them by another name.
        let mut linked = Vec::new();
        self.inputs.visit_files(
            out,
            |_| true,
            work,
            |found, out| {
                match found {
                    Found::Text((path, outcome)) if self.write && has_other_names(&path) => {
                        linked.push((path, outcome));
                    }
                    Found::Text((path, outcome)) => return self.settle(&path, outcome, out),
                    Found::Compiled(file) if file.is_incidental => {}
                    Found::Compiled(file) => {
                        out.fail(&anyhow!(
                            "{}: a compiled file can't be formatted in place",
                            file.name
                        ));
                    }
                }
                Ok(())
            },
        )?;
        linked.into_iter().try_for_each(|(path, outcome)| self.settle(&path, outcome, out))?;
        out.finish_syntax_errors();
        Ok(())
    }

    fn settle(&self, path: &Path, outcome: Outcome, out: &mut Output) -> Result<()> {
        let Outcome::Formatted { source, text } = outcome else { return print(outcome, out) };
        if text == source.text() {
            return Ok(());
        }
        let name = printable(source.name().unwrap_or_default());
        if self.check {
            let same = source.text().bytes().zip(text.bytes()).take_while(|(old, new)| old == new);
            out.raise(Status::Found);
            writeln!(out, "{name}:{}: not formatted", source.position(same.count() as u32).line)?;
        } else if let Err(error) = write(path, source.text(), &text) {
            out.fail(&error.context(name.into_owned()));
        } else {
            writeln!(out, "{name}")?;
        }
        Ok(())
    }
}

fn has_other_names(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| save::has_other_names(&file))
}

/// Formats the modules of one file.
fn format(modules: Vec<Module>) -> Outcome {
    let texts: Result<Vec<_>, _> = modules.iter().map(Module::format).collect();
    match texts.ok().and_then(|texts| texts.into_iter().reduce(|all, next| all + &next)) {
        Some(text) => Outcome::Formatted { source: modules[0].source().clone(), text },
        None => Outcome::Faulty(modules),
    }
}

fn print(outcome: Outcome, out: &mut Output) -> Result<()> {
    match outcome {
        Outcome::Formatted { source, text } => out.write_source(&text, source.name())?,
        Outcome::Faulty(modules) => modules.iter().for_each(|it| out.report_syntax_errors(it)),
    }
    Ok(())
}

/// Replaces the file at `path`, which was read as `old`.
fn write(path: &Path, old: &str, new: &str) -> Result<()> {
    ensure!(path.is_file(), "it is not a regular file");
    let bytes = fs::read(path)?;
    let formatted = encoded_like(&bytes, new);
    // Another name of the file may have had its turn already.
    if formatted == bytes {
        return Ok(());
    }
    if encoded_like(&bytes, old) != bytes {
        ensure!(Source::decode(bytes).text() == old, "it has changed since it was read");
        bail!("it has bytes that are not valid text, which writing it would lose");
    }
    save::replace(path, &formatted).context("cannot write it")
}

/// `text` with the byte-order mark of `model`, in the encoding that the mark stands for.
fn encoded_like(model: &[u8], text: &str) -> Vec<u8> {
    let units = || "\u{FEFF}".encode_utf16().chain(text.encode_utf16());
    match model {
        [0xFF, 0xFE, ..] => units().flat_map(u16::to_le_bytes).collect(),
        [0xFE, 0xFF, ..] => units().flat_map(u16::to_be_bytes).collect(),
        [0xEF, 0xBB, 0xBF, ..] => [&model[..3], text.as_bytes()].concat(),
        _ => text.into(),
    }
}
