//! The files to time.

use std::fmt;
use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use gpuasm::ptx;

/// One instruction in so many is doubled in the copy that `diff` is given.
const EDIT_EVERY: usize = 200;

pub struct Input {
    pub path: PathBuf,
    /// A copy with scattered changes.
    pub edited: PathBuf,
    pub heading: String,
    pub bytes: u64,
    pub target: Target,
    /// The first kernel.
    pub function: String,
    pub has_errors: bool,
}

pub enum Target {
    Ptx(ptx::Target),
    Amdgpu(String),
}

impl Input {
    /// Writes the edited copy to `folder`. It goes by lines, so that this process stays small.
    pub fn open(path: &Path, folder: &Path) -> Result<Self> {
        let file = File::open(path).with_context(|| path.display().to_string())?;
        let (bytes, mut target, mut function) = (file.metadata()?.len(), None, None);
        for line in BufReader::new(file).lines() {
            let line = line?;
            let words: Vec<_> = line
                .split([' ', '\t', ',', '(', '"', ':'])
                .filter(|word| !word.is_empty())
                .collect();
            match words[..] {
                [".target", name, ..] => target = Some(Target::Ptx(name.parse()?)),
                [".amdgcn_target", triple, ..] => {
                    target = triple.rsplit('-').next().map(|name| Target::Amdgpu(name.into()))
                }
                [".entry", name, ..] | [_, ".entry", name, ..] | [".type", name, "@function"] => {
                    function = Some(name.to_owned())
                }
                _ => {}
            }
            if target.is_some() && function.is_some() {
                break;
            }
        }
        let (target, function) = target
            .zip(function)
            .with_context(|| format!("{} has no target or no kernel", path.display()))?;
        let (edited, heading) = (edited_copy(path, folder)?, Self::heading(path)?);
        Ok(Self {
            path: path.to_owned(),
            edited,
            heading,
            bytes,
            target,
            function,
            has_errors: false,
        })
    }

    pub fn heading(path: &Path) -> Result<String> {
        let megabytes = path.metadata()?.len() as f64 / 1e6;
        Ok(format!("{} ({megabytes:.3} MB)", path.file_name().unwrap_or_default().display()))
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.heading)
    }
}

fn edited_copy(path: &Path, folder: &Path) -> Result<PathBuf> {
    let (copy, edited) = tempfile::NamedTempFile::new_in(folder)?.keep()?;
    let (mut copy, mut instructions) = (BufWriter::new(copy), 0);
    let mut file = BufReader::new(File::open(path)?);
    let mut line = Vec::new();
    // A line of megabytes goes in pieces.
    while (&mut file).take(4096).read_until(b'\n', &mut line)? > 0 {
        copy.write_all(&line)?;
        if [&b"add."[..], b"ld.", b"v_"].iter().any(|it| line.trim_ascii_start().starts_with(it)) {
            if instructions % EDIT_EVERY == 0 {
                copy.write_all(&line)?;
            }
            instructions += 1;
        }
        line.clear();
    }
    copy.flush()?;
    Ok(edited)
}

pub fn is_compiled(path: &Path) -> Result<bool> {
    let file = File::open(path).with_context(|| path.display().to_string())?;
    Ok(BufReader::new(file).fill_buf()?.contains(&0))
}

/// Unpacks the PTX of a compiled file under `folder`, and gives the largest module.
pub fn largest_ptx(gpuasm: &Path, path: &Path, folder: &Path) -> Result<Option<PathBuf>> {
    let folder = tempfile::tempdir_in(folder)?.keep();
    Command::new(gpuasm)
        .args(["extract", "--kind", "ptx", "-o"])
        .arg(&folder)
        .arg(path)
        .output()?;
    let modules = std::fs::read_dir(folder)?.flatten();
    Ok(modules.max_by_key(|it| it.metadata().map_or(0, |it| it.len())).map(|it| it.path()))
}
