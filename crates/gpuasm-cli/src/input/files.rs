//! Turns the paths on the command line into the bytes of files.

use std::fs;
use std::io::{self, Read};
use std::ops::Deref;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gpuasm::ReadError;
use gpuasm::binary::Format;
use gpuasm::text::MAX_SOURCE_BYTES;
use memmap2::Mmap;
use walkdir::WalkDir;

const STANDARD_INPUT: &str = "-";

/// From this size on, mapping a file is faster than reading it.
pub const MAPPED_BYTES: u64 = 1 << 20;

pub enum Bytes {
    Read(Vec<u8>),
    Mapped(Mmap),
}

impl Deref for Bytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match self {
            Self::Read(bytes) => bytes,
            Self::Mapped(bytes) => bytes,
        }
    }
}

impl AsRef<[u8]> for Bytes {
    fn as_ref(&self) -> &[u8] {
        self
    }
}

pub enum Content {
    Text(Bytes),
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
        let bytes = if self.is_standard_input() {
            self.read_all(io::stdin().lock())?
        } else {
            let file = fs::File::open(&self.path).context("cannot open it")?;
            match (self.size >= MAPPED_BYTES).then(|| map(&file)) {
                Some(Ok(bytes)) => Bytes::Mapped(bytes),
                _ => self.read_all(file)?,
            }
        };
        match Format::of(&bytes) {
            Some(_) => Ok(Content::Compiled(bytes)),
            None if bytes.len() > MAX_SOURCE_BYTES => Err(ReadError::TooLarge.into()),
            None => Ok(Content::Text(bytes)),
        }
    }

    fn read_all(&self, reader: impl Read) -> Result<Bytes> {
        let limit = MAX_SOURCE_BYTES as u64;
        let mut bytes = Vec::with_capacity(self.size.min(limit) as usize + 1);
        reader.take(limit + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() <= MAX_SOURCE_BYTES, ReadError::TooLarge);
        Ok(Bytes::Read(bytes))
    }
}

/// A library can be gigabytes, of which only one module at a time should take memory. On a large
/// text, not copying it saves a fifth of the time of `info`.
#[allow(unsafe_code)]
fn map(file: &fs::File) -> io::Result<Mmap> {
    // SAFETY: the mapping is only read. As with linkers, the file must not change during the run.
    unsafe { Mmap::map(file) }
}
