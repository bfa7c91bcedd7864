use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use gpuasm::binary::Format;
use gpuasm::summary::Isa;
use gpuasm::text::Source;
use gpuasm::{Module, ReadOptions};
use walkdir::WalkDir;

/// Files with the vendors' verdicts on them.
pub struct Corpus {
    pub root: PathBuf,
    entries: Vec<Entry>,
}

pub struct Entry {
    /// The path below the corpus.
    pub name: String,
    pub path: PathBuf,
    /// The target that the verdict is for, where the manifest gives it.
    pub target: Option<String>,
    pub verdict: Verdict,
    /// The vendor's first message about a rejected file.
    pub first_error: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Accept,
    Reject,
    /// A disassembly, which must read without error.
    Listing,
}

impl Corpus {
    /// Reads the manifest. Without one, every file below `root` counts as accepted.
    pub fn open(root: &Path) -> Result<Self> {
        let manifest = root.join("MANIFEST.tsv");
        let entries = if manifest.exists() {
            let rows = fs::read_to_string(manifest)?;
            rows.lines().skip(1).map(|row| Entry::from_row(root, row)).collect::<Result<_>>()?
        } else {
            let mut entries = Vec::new();
            for file in WalkDir::new(root).sort_by_file_name() {
                let file = file?;
                if file.file_type().is_file() {
                    let name = file.path().strip_prefix(root)?.display();
                    entries.push(Entry::from_row(root, &format!("{name}\t\taccept\t"))?);
                }
            }
            entries
        };
        Ok(Self { root: root.to_owned(), entries })
    }

    /// The files of one instruction set that have one of `verdicts`.
    pub fn files<'c>(
        &'c self,
        isa: Isa,
        verdicts: &'c [Verdict],
    ) -> impl Iterator<Item = &'c Entry> {
        self.entries
            .iter()
            .filter(move |entry| entry.isa() == isa && verdicts.contains(&entry.verdict))
            .filter(|entry| !entry.is_compiled())
    }

    /// The libraries, object files and other compiled files.
    pub fn compiled_files(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.is_compiled())
    }
}

/// The first module of a text.
pub fn parse(source: impl Into<Source>, isa: Isa) -> Result<Module> {
    let mut options = ReadOptions::default();
    options.isa = Some(isa);
    Ok(Module::read(source, &options)?.swap_remove(0))
}

impl Entry {
    pub fn source(&self) -> Result<Source> {
        let bytes = fs::read(&self.path).with_context(|| self.name.clone())?;
        Ok(Source::decode(bytes).named(&self.name))
    }

    fn is_compiled(&self) -> bool {
        let mut start = Vec::new();
        let read =
            fs::File::open(&self.path).and_then(|file| file.take(64).read_to_end(&mut start));
        read.is_ok() && Format::of(&start).is_some()
    }

    fn isa(&self) -> Isa {
        if self.name.ends_with(".ptx") { Isa::Ptx } else { Isa::Amdgpu }
    }

    fn from_row(root: &Path, row: &str) -> Result<Self> {
        let [name, target, verdict, first_error, ..] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            bail!("a manifest row has too few columns: {row}");
        };
        let verdict = match verdict {
            "accept" => Verdict::Accept,
            "reject" => Verdict::Reject,
            "listing" => Verdict::Listing,
            _ => bail!("{name} has the unknown verdict `{verdict}`"),
        };
        Ok(Self {
            name: name.to_owned(),
            path: root.join(name),
            target: target.split(',').next().filter(|target| !target.is_empty()).map(str::to_owned),
            verdict,
            first_error: first_error.to_owned(),
        })
    }
}
