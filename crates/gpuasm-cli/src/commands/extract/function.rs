//! Writes a module with some functions and all that they need.

use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result, bail};
use gpuasm::Module;
use gpuasm::text::RewriteError;

use crate::input::{Inputs, Selection};
use crate::output::{Output, Status};
use crate::save;

/// How many modules a message lists.
const MAX_LISTED: usize = 4;

enum Outcome {
    Extracted(Module),
    Faulty(Module),
    NoMatch,
}

/// Writes to the file at `path`, or else to standard output.
pub fn write(
    inputs: &Inputs,
    selection: &Selection,
    path: Option<&Path>,
    replaces: bool,
    out: &mut Output,
) -> Result<()> {
    let Some(module) = only_match(inputs, selection, out)? else { return Ok(()) };
    let text = module.source().text();
    let Some(path) = path else { return Ok(out.write_source(text, module.source().name())?) };
    let saved = match replaces {
        true => save::replace(path, text.as_bytes()),
        false => save::create(path, text.as_bytes(), false),
    };
    match saved {
        Err(error) if error.kind() == ErrorKind::AlreadyExists && !replaces => {
            bail!("{} exists; `--force` replaces it", path.display())
        }
        saved => saved.with_context(|| format!("cannot write {}", path.display())),
    }
}

/// Modules can't be joined, so the functions must all be in one.
fn only_match(inputs: &Inputs, selection: &Selection, out: &mut Output) -> Result<Option<Module>> {
    let work = |module: Module| match module.extract(|name| selection.includes(name)) {
        Ok(extracted) => Ok(Outcome::Extracted(extracted)),
        Err(RewriteError::Syntax(..)) => Ok(Outcome::Faulty(module)),
        Err(RewriteError::NoFunction) => Ok(Outcome::NoMatch),
        Err(error) => Err(error.into()),
    };
    let (mut found, mut names) = (None, Vec::new());
    inputs.for_each(out, work, |outcome, out| {
        match outcome {
            Outcome::Extracted(module) => {
                names.push(module.source().name().unwrap_or_default().to_owned());
                found = Some(module);
            }
            Outcome::Faulty(module) => out.report_syntax_errors(&module),
            Outcome::NoMatch => {}
        }
        Ok(())
    })?;
    if let count @ 2.. = names.len() {
        names.truncate(MAX_LISTED);
        bail!(
            "{count} modules have such a function ({}{}); pick one by its file, by `--target` or \
             by a narrower `--function`",
            names.join(", "),
            if count > MAX_LISTED { ", …" } else { "" }
        );
    }
    if out.status() == Status::Clean {
        selection.finish()?;
    }
    Ok(found)
}
