//! Reads the inputs of a command in parallel, and hands the results over in a fixed order.

mod files;
mod selection;

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use files::{InputFile, files_at};
use gpuasm::summary::Isa;
use gpuasm::text::Source;
use gpuasm::{Module, ReadError, ReadOptions};
use rayon::prelude::*;
pub use selection::Selection;

use crate::output::Output;

/// How much input is in memory at once, unless one file is larger.
const BATCH_BYTES: u64 = 64 << 20;

/// The files that a command works on.
#[derive(clap::Args)]
pub struct Inputs {
    /// Files, directories, or `-` for standard input
    #[arg(required = true, value_name = "FILE")]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub reader: Reader,
}

/// How to read a file.
#[derive(clap::Args)]
pub struct Reader {
    /// The instruction set, where the content doesn't tell
    #[arg(long)]
    isa: Option<IsaName>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum IsaName {
    Ptx,
    Amdgpu,
}

impl Inputs {
    /// Calls `work` on each module, in parallel, and `emit` on each result, in order. A file that
    /// can't be read is reported, and the others go on.
    pub fn for_each<T: Send>(
        &self,
        out: &mut Output,
        work: impl Fn(Module) -> Result<T> + Sync,
        mut emit: impl FnMut(T, &mut Output) -> Result<()>,
    ) -> Result<()> {
        let mut files = self.paths.iter().flat_map(|path| files_at(path)).peekable();
        let mut has_results = false;
        while files.peek().is_some() {
            let mut bytes = 0;
            let batch = std::iter::from_fn(|| {
                let file = files.next_if(|_| bytes < BATCH_BYTES)?;
                bytes += file.as_ref().map_or(0, |file| file.size);
                Some(file)
            });
            for result in in_parallel(batch.collect(), |file| self.reader.process(file, &work))
                .into_iter()
                .flatten()
            {
                has_results = true;
                match result {
                    Ok(result) => emit(result, out)?,
                    Err(error) => out.fail(&error),
                }
            }
        }
        out.finish_syntax_errors();
        if !has_results {
            out.fail(&anyhow!("found no GPU assembly in {}", self.paths[0].display()));
        }
        Ok(())
    }
}

impl Reader {
    fn process<T: Send>(
        &self,
        file: Result<InputFile>,
        work: &(impl Fn(Module) -> Result<T> + Sync),
    ) -> Vec<Result<T>> {
        let modules = file.and_then(|file| match self.modules(&file) {
            Err(error) if file.is_incidental && error.is::<ReadError>() => Ok(Vec::new()),
            modules => modules.with_context(|| file.name()),
        });
        let work = |module: Module| {
            let name = module.source().name().unwrap_or_default().to_owned();
            work(module).context(name)
        };
        modules.map_or_else(|error| vec![Err(error)], |modules| in_parallel(modules, work))
    }

    fn modules(&self, file: &InputFile) -> Result<Vec<Module>> {
        let source = Source::decode(file.read()?).named(&file.name());
        Ok(Module::read(source, &self.options())?)
    }

    fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.isa = self.isa.map(|isa| match isa {
            IsaName::Ptx => Isa::Ptx,
            IsaName::Amdgpu => Isa::Amdgpu,
        });
        options
    }
}

/// Starts no threads for a single item, which would take longer than a small file does.
pub fn in_parallel<T: Send, R: Send>(items: Vec<T>, work: impl Fn(T) -> R + Sync + Send) -> Vec<R> {
    match items.len() {
        0 | 1 => items.into_iter().map(work).collect(),
        _ => items.into_par_iter().map(work).collect(),
    }
}
