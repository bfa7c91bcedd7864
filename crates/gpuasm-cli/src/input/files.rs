//! Turns the paths on the command line into the bytes of files.

use std::fs;
use std::io::{self, Read};
use std::ops::Deref;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use gpuasm::ReadError;
use gpuasm::binary::Format;
use gpuasm::text::MAX_SOURCE_BYTES;
use memmap2::Mmap;
use walkdir::WalkDir;

const STANDARD_INPUT: &str = "-";

/// Enough of a file's start to tell its format.
const SIGNATURE_BYTES: u64 = 64;

pub type Bytes = Box<dyn Deref<Target = [u8]> + Send + Sync>;

pub enum Content {
    Text(Vec<u8>),
    Compiled(Bytes),
}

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
    pub fn new(path: PathBuf, is_incidental: bool) -> Self {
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

    pub fn read(&self) -> Result<Content> {
        if self.is_standard_input() {
            return self.read_rest(io::stdin().lock(), Vec::new());
        }
        let file = fs::File::open(&self.path).context("cannot open it")?;
        let mut start = Vec::with_capacity(SIGNATURE_BYTES as usize);
        (&file).take(SIGNATURE_BYTES).read_to_end(&mut start)?;
        // A pipe can't be mapped.
        match Format::of(&start).and_then(|_| map(&file).ok()) {
            Some(bytes) => Ok(Content::Compiled(Box::new(bytes))),
            None => self.read_rest(file, start),
        }
    }

    fn read_rest(&self, reader: impl Read, mut bytes: Vec<u8>) -> Result<Content> {
        let limit = MAX_SOURCE_BYTES as u64;
        if self.size > limit {
            return Err(ReadError::TooLarge.into());
        }
        bytes.reserve_exact(self.size as usize + 1);
        reader.take(limit + 1).read_to_end(&mut bytes)?;
        Ok(match Format::of(&bytes) {
            _ if bytes.len() as u64 > limit => return Err(ReadError::TooLarge.into()),
            Some(_) => Content::Compiled(Box::new(bytes)),
            None => Content::Text(bytes),
        })
    }
}

/// A library can be gigabytes, of which only one module at a time should take memory.
#[allow(unsafe_code)]
fn map(file: &fs::File) -> io::Result<Mmap> {
    // SAFETY: the mapping is only read. As with linkers, the file must not change during the run.
    unsafe { Mmap::map(file) }
}
