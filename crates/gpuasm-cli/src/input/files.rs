//! Turns the paths on the command line into the bytes of files.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use gpuasm::ReadError;
use gpuasm::text::MAX_SOURCE_BYTES;
use walkdir::WalkDir;

const STANDARD_INPUT: &str = "-";

pub struct InputFile {
    pub path: PathBuf,
    /// Its size, or 0 where that isn't known beforehand.
    pub size: u64,
    /// Whether only a directory brought it in, so that it may well be some other kind of file.
    pub is_incidental: bool,
}

/// The files at `path`: itself, or those below it in the order of their names.
pub fn files_at(path: &Path) -> Vec<Result<InputFile>> {
    if path == STANDARD_INPUT || !path.is_dir() {
        return vec![Ok(InputFile::new(path.to_owned(), false))];
    }
    let is_hidden = |entry: &walkdir::DirEntry| {
        entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let entries =
        WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(|entry| !is_hidden(entry));
    entries
        .filter(|entry| entry.as_ref().map_or(true, |entry| entry.path().is_file()))
        .map(|entry| {
            let path = entry?.into_path();
            let is_incidental = path.extension().is_none_or(|extension| extension != "ptx");
            Ok(InputFile::new(path, is_incidental))
        })
        .collect()
}

impl InputFile {
    fn new(path: PathBuf, is_incidental: bool) -> Self {
        Self { size: fs::metadata(&path).map_or(0, |metadata| metadata.len()), path, is_incidental }
    }

    pub fn is_standard_input(&self) -> bool {
        self.path == Path::new(STANDARD_INPUT)
    }

    /// What results and messages call it.
    pub fn name(&self) -> String {
        if self.is_standard_input() {
            "<stdin>".to_owned()
        } else {
            self.path.display().to_string()
        }
    }

    pub fn read(&self) -> Result<Vec<u8>> {
        let limit = MAX_SOURCE_BYTES as u64;
        if self.size > limit {
            return Err(ReadError::TooLarge.into());
        }
        let mut bytes = Vec::with_capacity(self.size as usize + 1);
        if self.is_standard_input() {
            io::stdin().lock().take(limit + 1).read_to_end(&mut bytes)?;
        } else {
            fs::File::open(&self.path)
                .context("cannot open it")?
                .take(limit + 1)
                .read_to_end(&mut bytes)?;
        }
        Ok(bytes)
    }
}
