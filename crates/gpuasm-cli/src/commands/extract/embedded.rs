//! Writes the modules of compiled files to a directory.

use std::collections::HashSet;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use gpuasm::binary::EntryKind;

use crate::input::{Compiled, Embedded, Found, Inputs};
use crate::output::Output;
use crate::render::printable;
use crate::save;

/// The most characters of a file's name that go into its modules' names.
const MAX_PREFIX: usize = 120;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Kind {
    Ptx,
    /// Cubins and AMD code objects
    MachineCode,
}

/// Writes the modules of `kind`, or all of them, and prints their paths.
pub fn write_all(
    inputs: &Inputs,
    kind: Option<Kind>,
    directory: &Path,
    replaces: bool,
    out: &mut Output,
) -> Result<()> {
    let mut writer = Writer { directory, kind, replaces, taken: HashSet::new() };
    inputs.visit(
        out,
        |_| true,
        |module| Ok(module.source().name().unwrap_or_default().to_owned()),
        |found, out| match found {
            Found::Compiled(file) => writer.write(file, out),
            Found::Text(_) if inputs.paths.iter().any(|path| path.is_dir()) => Ok(()),
            Found::Text(name) => bail!("{name}: this is text; `--function` extracts from it"),
        },
    )?;
    ensure!(
        !writer.taken.is_empty() || out.has_failed(),
        "found no module of that kind to extract"
    );
    Ok(())
}

struct Writer<'a> {
    directory: &'a Path,
    kind: Option<Kind>,
    replaces: bool,
    /// The paths of this run, since two inputs may have one name.
    taken: HashSet<PathBuf>,
}

impl Writer<'_> {
    fn write(&mut self, file: &Compiled, out: &mut Output) -> Result<()> {
        let Self { directory, kind, replaces, .. } = *self;
        let is_wanted = |found: EntryKind| match kind {
            None => true,
            Some(Kind::Ptx) => found == EntryKind::Ptx,
            Some(Kind::MachineCode) => found.is_machine_code(),
        };
        let prefix = safe_prefix(file.name);
        let path = |module: &Embedded| directory.join(format!("{prefix}.{}", module.label));
        for module in file.modules.iter().filter(|module| is_wanted(module.entry.kind())) {
            self.claim(path(module)).with_context(|| file.name.to_owned())?;
        }
        file.for_each(
            out,
            is_wanted,
            |module, unpacker| {
                let (path, bytes) = (path(module), unpacker.bytes(&module.entry)?);
                save::create(&path, bytes, replaces)
                    .with_context(|| format!("cannot write {}", path.display()))?;
                Ok(path)
            },
            |path, out| Ok(writeln!(out, "{}", printable(&path.to_string_lossy()))?),
        )
    }

    /// Fails before any of a file's modules is written, if one would replace something unasked.
    fn claim(&mut self, path: PathBuf) -> Result<()> {
        let shown = path.display();
        ensure!(!self.taken.contains(&path), "another input's module is {shown} too");
        let is_free = self.replaces || path.symlink_metadata().is_err();
        ensure!(is_free, "{shown} exists; `--force` replaces it");
        if self.taken.is_empty() {
            fs::create_dir_all(self.directory)
                .with_context(|| format!("cannot create {}", self.directory.display()))?;
        }
        self.taken.insert(path);
        Ok(())
    }
}

/// The last part of `path`, with only characters that mean nothing to a file system or a shell.
fn safe_prefix(path: &str) -> String {
    let name = Path::new(path).file_name().unwrap_or_default().to_string_lossy();
    let name = name.trim_matches(['.', '-', '<', '>']).chars().take(MAX_PREFIX);
    let is_safe = |c: char| c.is_ascii_alphanumeric() || "._-+".contains(c);
    name.map(|c| if is_safe(c) { c } else { '_' }).collect()
}
