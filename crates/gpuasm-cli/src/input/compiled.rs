//! Compiled files as input: their modules, named and picked by `--target`.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;

use anyhow::{Context, Result, anyhow};
use gpuasm::binary::{CompiledFile, Entry, EntryKind, Format, Unpacker};
use gpuasm::text::Source;
use gpuasm::{Module, ptx};

use super::files::Bytes;
use super::pipeline::in_order;
use crate::output::Output;
use crate::render::shell_word;

/// A compiled file whose modules are not listed yet.
pub struct Unlisted {
    pub(super) name: String,
    pub(super) bytes: Bytes,
    pub(super) target: Option<String>,
    pub(super) is_incidental: bool,
}

/// A compiled file and the modules that `--target` picks in it.
pub struct Compiled<'d> {
    pub name: &'d str,
    pub format: Format,
    pub size: u64,
    /// Whether only a directory brought it in, so that it need not hold what the command reads.
    pub is_incidental: bool,
    pub modules: Vec<Embedded<'d>>,
}

/// One module of a compiled file.
pub struct Embedded<'d> {
    /// What results call it: `libfoo.so(3.sm_90.ptx)`, or the path alone if it is the whole file.
    pub name: String,
    /// `3.sm_90.ptx`. The number counts the modules of its kind, whatever `--target` picks.
    pub label: String,
    pub entry: Entry<'d>,
}

impl Unlisted {
    /// Lists the modules. Having none is an error, unless the file is incidental.
    pub fn list(&self) -> Result<Compiled<'_>> {
        let file = CompiledFile::parse(&self.bytes).with_context(|| self.name.clone())?;
        let is_whole = matches!(file.format(), Format::Cubin | Format::CodeObject);
        let mut counts = BTreeMap::new();
        let mut modules = Vec::new();
        for entry in file.entries() {
            let number = counts.entry(entry.kind()).and_modify(|count| *count += 1).or_insert(1);
            if self.target.as_ref().is_none_or(|target| entry.is_for(target)) {
                let target = entry.target().unwrap_or("unknown").replace(':', "_");
                let label = format!("{number}.{target}.{}", entry.kind().extension());
                let name =
                    if is_whole { self.name.clone() } else { format!("{}({label})", self.name) };
                modules.push(Embedded { name, label, entry: entry.clone() });
            }
        }
        if modules.is_empty() && !self.is_incidental {
            return Err(self.nothing_found(&file).context(self.name.clone()));
        }
        let (format, size) = (file.format(), self.bytes.len() as u64);
        Ok(Compiled { name: &self.name, format, size, is_incidental: self.is_incidental, modules })
    }

    fn nothing_found(&self, file: &CompiledFile) -> anyhow::Error {
        match &self.target {
            Some(target) if !file.entries().is_empty() => {
                anyhow!("it holds no code for {target}, only for {}", targets(file.entries()))
            }
            _ => anyhow!("this {} holds no PTX, cubin or AMD code object", file.format()),
        }
    }
}

impl<'d> Compiled<'d> {
    /// Calls `work` on each module that `is_wanted` picks, in parallel, and `emit` on each result,
    /// in order. A module that can't be read is reported, and the others go on.
    pub fn for_each<'c, T: Send>(
        &'c self,
        out: &mut Output,
        is_wanted: impl Fn(EntryKind) -> bool,
        work: impl Fn(&'c Embedded<'d>, &mut Unpacker<'d>) -> Result<T> + Sync,
        mut emit: impl FnMut(T, &mut Output) -> Result<()>,
    ) -> Result<()> {
        let modules = self.modules.iter().filter(|module| is_wanted(module.entry.kind()));
        let idle = Mutex::new(Vec::new());
        let idle = || idle.lock().expect("nothing panics while it holds the lock");
        in_order(
            modules.map(|module| (module, module.entry.unpacked_size())).collect(),
            out,
            |module| {
                let mut unpacker = idle().pop().unwrap_or_default();
                let result = work(module, &mut unpacker).with_context(|| module.name.clone());
                idle().push(unpacker);
                result
            },
            |result, out| match result {
                Ok(result) => emit(result, out),
                Err(error) => {
                    out.fail(&error);
                    Ok(())
                }
            },
        )
    }

    pub fn holds(&self, is_wanted: impl Fn(EntryKind) -> bool) -> bool {
        self.modules.iter().any(|module| is_wanted(module.entry.kind()))
    }

    /// Says that there is no text to work on, and how to get a listing of the machine code.
    pub fn lacks_text(&self) -> anyhow::Error {
        let path = shell_word(self.name);
        let listing = match self.format {
            _ if self.holds(|kind| kind == EntryKind::Cubin) => {
                format!("`cuobjdump -sass {path}` makes a listing")
            }
            Format::CodeObject => format!("`llvm-objdump -d {path}` makes a listing that it reads"),
            _ if self.holds(EntryKind::is_machine_code) => format!(
                "`gpuasm extract {path} -o DIR && llvm-objdump -d DIR/*.hsaco` makes a listing that it reads"
            ),
            _ => return anyhow!("{}: it holds only intermediate code; link it first", self.name),
        };
        let targets = targets(self.modules.iter().map(|module| &module.entry));
        anyhow!("{}: gpuasm does not decode machine code ({targets}); {listing}", self.name)
    }
}

impl<'d> Embedded<'d> {
    /// Parses a PTX module.
    pub fn parse(&self, unpacker: &mut Unpacker<'d>) -> Result<Module> {
        let module = Module::Ptx(ptx::Module::parse(self.source(unpacker)?));
        super::require_within_limits(&module).map(|()| module)
    }

    /// The text of a PTX module.
    pub(super) fn source(&self, unpacker: &mut Unpacker<'d>) -> Result<Source> {
        Ok(unpacker.source(&self.entry)?.named(&self.name))
    }
}

/// Sorts `sm_100` after `sm_90`, and `gfx1100` after `gfx942`.
pub fn target_order(target: &str) -> (&str, usize, &str) {
    let (vendor, rest) = target.split_at(target.find(|c: char| c.is_ascii_digit()).unwrap_or(0));
    let is_digit =
        |c: &char| if vendor == "gfx" { c.is_ascii_hexdigit() } else { c.is_ascii_digit() };
    (vendor, rest.chars().take_while(is_digit).count(), rest)
}

fn targets<'e>(entries: impl IntoIterator<Item = &'e Entry<'e>>) -> String {
    let targets = entries.into_iter().map(|entry| entry.target().unwrap_or("an unknown target"));
    let targets: BTreeSet<_> = targets.map(|target| (target_order(target), target)).collect();
    targets.into_iter().map(|(_, target)| target).collect::<Vec<_>>().join(", ")
}
