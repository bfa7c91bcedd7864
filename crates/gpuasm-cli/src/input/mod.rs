//! Reads the inputs of a command in parallel, and hands the results over in a fixed order.

pub mod assembler;
mod compiled;
mod files;
mod heap;
mod measure;
mod pipeline;
mod selection;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use assembler::AssemblerFlags;
pub use compiled::{Compiled, Embedded, Unlisted, target_order};
use files::{Content, InputFile, files_at};
use gpuasm::binary::EntryKind;
use gpuasm::summary::Isa;
use gpuasm::text::Source;
use gpuasm::{Module, ReadError, ReadOptions};
pub use measure::Measure;
pub use pipeline::{in_order, in_parallel};
use same_file::Handle;
pub use selection::Selection;

use crate::output::Output;

/// In `--help`, what the options that all commands share stand under.
const HEADING: &str = "Input";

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
    #[arg(long, help_heading = HEADING)]
    isa: Option<IsaName>,
    /// The architecture or processor, such as sm_90 or gfx942. In a compiled file, only its code
    #[arg(long, value_name = "NAME", value_parser = assembler::target, help_heading = HEADING)]
    pub target: Option<String>,
    #[command(flatten)]
    assembler: AssemblerFlags,
    /// Whether a text past a limit is handed over, for its diagnostics, and not refused.
    #[arg(skip)]
    pub admits_past_limit: bool,
    /// Whether the command goes on to fill many times the memory that a tree takes.
    #[arg(skip)]
    pub analyses_all: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum IsaName {
    Ptx,
    Amdgpu,
}

/// What a file turns out to be.
pub enum Opened<T = Module> {
    /// Its modules, or what was made of each.
    Text(Vec<T>),
    Compiled(Unlisted),
}

/// What [`Inputs::visit`] hands over.
pub enum Found<'f, T> {
    /// What was made of a module in a text file.
    Text(T),
    Compiled(&'f Compiled<'f>),
}

impl Inputs {
    /// Whether the file at `path` is one of them, by whatever name. A page that only a directory
    /// brings in is not.
    pub fn reads(&self, path: &Path) -> bool {
        let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
        let Some(handle) = open(path) else { return false };
        self.paths.iter().flat_map(|path| files_at(path)).flatten().any(|file| {
            let is_page =
                file.is_incidental && file.path.extension().is_some_and(|it| it == "html");
            let other =
                if file.is_standard_input() { Handle::stdin().ok() } else { open(&file.path) };
            !is_page && other.as_ref() == Some(&handle)
        })
    }

    /// Drops what was made of a text file, unless that is the only input. The run then ends soon,
    /// which frees many small blocks far faster.
    pub fn discard<T>(&self, value: T) {
        if matches!(&self.paths[..], [path] if !path.is_dir()) {
            std::mem::forget(value);
        }
    }

    /// Calls `work` on each module, in parallel, and `emit` on each result, in order. The modules
    /// of a compiled file are its PTX. A file that can't be read is reported, and the others go on.
    /// What `emit` gives back is [discarded](Self::discard).
    pub fn for_each<T: Send, Rest>(
        &self,
        out: &mut Output,
        work: impl Fn(Module) -> Result<T> + Sync,
        mut emit: impl FnMut(T, &mut Output) -> Result<Rest>,
    ) -> Result<()> {
        self.visit(out, is_ptx, &work, |found, out| match found {
            Found::Text(result) => emit(result, out).map(|rest| self.discard(rest)),
            Found::Compiled(file) => file.for_each(
                out,
                is_ptx,
                |module, unpacker| work(module.parse(unpacker)?),
                |result, out| emit(result, out).map(drop),
            ),
        })
    }

    /// Like [`for_each`](Self::for_each), but a compiled file goes to `emit` whole, if it holds
    /// a kind of module that `is_wanted` picks.
    pub fn visit<T: Send>(
        &self,
        out: &mut Output,
        is_wanted: impl Fn(EntryKind) -> bool,
        work: impl Fn(Module) -> Result<T> + Sync,
        emit: impl FnMut(Found<T>, &mut Output) -> Result<()>,
    ) -> Result<()> {
        let work = |module: Module| {
            let name = module.source().name().unwrap_or_default().to_owned();
            work(module).context(name)
        };
        self.visit_files(out, is_wanted, |_, modules| in_parallel(modules, work), emit)
    }

    /// Like [`visit`](Self::visit), but `work` gets the path and all the modules of a text file.
    pub fn visit_files<T: Send>(
        &self,
        out: &mut Output,
        is_wanted: impl Fn(EntryKind) -> bool,
        work: impl Fn(&Path, Vec<Module>) -> Vec<Result<T>> + Sync,
        emit: impl FnMut(Found<T>, &mut Output) -> Result<()>,
    ) -> Result<()> {
        let work = |path: &Path, source| Ok(work(path, self.reader.modules(path, source)?));
        self.visit_sources(out, is_wanted, work, emit)
    }

    /// Like [`for_each`](Self::for_each), for a command that needs each text but not its tree.
    pub fn for_each_text(
        &self,
        out: &mut Output,
        mut emit: impl FnMut((Source, Isa), &mut Output) -> Result<()>,
    ) -> Result<()> {
        let work = |path: &Path, source: Source| {
            let isa = self.reader.options(path).isa_of(source.text())?;
            Ok(vec![Ok((source, isa))])
        };
        self.visit_sources(out, is_ptx, work, |found, out| match found {
            Found::Text(text) => emit(text, out),
            Found::Compiled(file) => file.for_each(
                out,
                is_ptx,
                |module, unpacker| Ok((module.source(unpacker)?, Isa::Ptx)),
                &mut emit,
            ),
        })
    }

    fn visit_sources<T: Send>(
        &self,
        out: &mut Output,
        is_wanted: impl Fn(EntryKind) -> bool,
        work: impl Fn(&Path, Source) -> Result<Vec<Result<T>>> + Sync,
        mut emit: impl FnMut(Found<T>, &mut Output) -> Result<()>,
    ) -> Result<()> {
        let files = self.paths.iter().flat_map(|path| files_at(path)).map(|file| {
            let size = file.as_ref().map_or(0, |file| file.size);
            (file, size)
        });
        let mut has_results = false;
        let mut pass_on = |found: Result<Found<T>>, out: &mut Output| {
            has_results = true;
            match found {
                Ok(found) => emit(found, out),
                Err(error) => {
                    out.fail(&error);
                    Ok(())
                }
            }
        };
        let process = |file: Result<InputFile>| self.reader.open(&file?, &work);
        pipeline::in_order(files.collect(), out, process, |opened, out| match opened {
            Ok(Opened::Text(results)) => {
                results.into_iter().try_for_each(|result| pass_on(result.map(Found::Text), out))
            }
            Ok(Opened::Compiled(file)) => match file.list() {
                Ok(file) if file.holds(&is_wanted) => pass_on(Ok(Found::Compiled(&file)), out),
                Ok(file) if file.is_incidental => Ok(()),
                Ok(file) => pass_on(Err(file.lacks_text()), out),
                Err(error) => pass_on(Err(error), out),
            },
            Err(error) => pass_on(Err(error), out),
        })?;
        out.finish_syntax_errors();
        if !has_results {
            out.fail(&anyhow!("found no GPU assembly in {}", self.paths[0].display()));
        }
        Ok(())
    }
}

impl Reader {
    /// Opens a file, `-`, or all the files below a directory.
    pub fn open_all(&self, path: &Path) -> Result<Vec<Opened>> {
        let open = |file: Result<InputFile>| self.open(&file?, |path, it| self.modules(path, it));
        in_parallel(files_at(path), open).into_iter().collect()
    }

    /// Reads a file, and gives it to `work` if it is a text.
    fn open<T>(
        &self,
        file: &InputFile,
        work: impl Fn(&Path, Source) -> Result<Vec<T>>,
    ) -> Result<Opened<T>> {
        let (name, is_incidental) = (file.name(), file.is_incidental);
        if file.size < files::MAPPED_BYTES {
            heap::expect_text(file.size as usize, self.analyses_all);
        }
        let opened = file.read().and_then(|content| match content {
            Content::Text(bytes) => {
                heap::expect_text(bytes.len(), self.analyses_all);
                work(&file.path, Source::decode(bytes).named(&name)).map(Opened::Text)
            }
            Content::Compiled(bytes) => {
                let target = self.target.clone();
                Ok(Opened::Compiled(Unlisted { name, bytes, target, is_incidental }))
            }
        });
        match opened {
            Err(error) if is_incidental && error.is::<ReadError>() => Ok(Opened::Text(Vec::new())),
            opened => opened.with_context(|| file.name()),
        }
    }

    fn modules(&self, path: &Path, source: Source) -> Result<Vec<Module>> {
        let modules = Module::read(source, &self.options(path))?;
        if !self.admits_past_limit {
            modules.iter().try_for_each(require_within_limits)?;
        }
        Ok(modules)
    }

    fn options(&self, path: &Path) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.amdgpu = self.assembler.options(path, self.target.as_deref());
        options.isa = self.isa.map(|isa| match isa {
            IsaName::Ptx => Isa::Ptx,
            IsaName::Amdgpu => Isa::Amdgpu,
        });
        options
    }
}

fn is_ptx(kind: EntryKind) -> bool {
    kind == EntryKind::Ptx
}

/// What was read of a module past a limit is incomplete, and may be huge.
fn require_within_limits(module: &Module) -> Result<()> {
    let Some(error) = module.limit_error() else { return Ok(()) };
    let line = module.source().position(error.span_in_module().start).line;
    Err(anyhow!("line {line}: {}", error.message))
}
