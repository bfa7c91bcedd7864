//! The source line of each instruction.

use std::collections::HashMap;
use std::fs;
use std::hash::Hash;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gpuasm::flow::Flow;
use gpuasm::text::{LineTable, Origin, Source};
use serde::{Serialize, Serializer};

use crate::memo::Memo;
use crate::render::shortened;

const MAX_PATH_BYTES: usize = 4096;
const MAX_QUOTE_BYTES: usize = 200;
const MAX_FILE_BYTES: u64 = 64 << 20;

/// Each list refers to the one before it by index.
#[derive(Default, Serialize)]
pub struct Origins<'t> {
    files: Numbered<Option<&'t str>, Option<&'t str>>,
    places: Numbered<(usize, u32), Place>,
    /// A place, and then those of the calls that it was inlined through.
    chains: Numbered<Vec<usize>, Vec<usize>>,
    /// The chain of each instruction. It is empty if the module has no line information.
    origins: Vec<Option<usize>>,
}

#[derive(Serialize)]
struct Place {
    file: usize,
    line: u32,
    text: Option<String>,
}

impl<'t> Origins<'t> {
    pub fn new(flow: &Flow, table: &'t LineTable, sources: Option<&SourceTree>) -> Self {
        let mut all = Self::default();
        if table.is_empty() {
            return all;
        }
        for position in 0..flow.instruction_count() {
            let chain = table.at(flow.statement_index(position)).map(|origin| {
                let places: Vec<_> = origin.chain().map(|it| all.place(it, sources)).collect();
                all.chains.index(places, Vec::clone)
            });
            all.origins.push(chain);
        }
        all
    }

    fn place(&mut self, origin: Origin<'t>, sources: Option<&SourceTree>) -> usize {
        let path = origin.path().filter(|path| path.len() <= MAX_PATH_BYTES);
        let file = self.files.index(path, |&path| path);
        self.places.index((file, origin.line()), |&(file, line)| {
            let text = sources.zip(path).and_then(|(sources, path)| sources.quote(path, line));
            Place { file, line, text }
        })
    }
}

/// A value for each distinct key, in the order of first use. It serialises as their list.
struct Numbered<K, V> {
    indices: HashMap<K, usize>,
    values: Vec<V>,
}

impl<K: Eq + Hash, V> Numbered<K, V> {
    fn index(&mut self, key: K, value: impl FnOnce(&K) -> V) -> usize {
        *self.indices.entry(key).or_insert_with_key(|key| {
            self.values.push(value(key));
            self.values.len() - 1
        })
    }
}

impl<K, V> Default for Numbered<K, V> {
    fn default() -> Self {
        Self { indices: HashMap::new(), values: Vec::new() }
    }
}

impl<K, V: Serialize> Serialize for Numbered<K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.values.serialize(serializer)
    }
}

/// The files that the user allows the page to quote. A page is made to be passed on, so a path in
/// the input never leads to any other.
pub struct SourceTree {
    root: PathBuf,
    files: Memo<Option<Source>>,
}

impl SourceTree {
    pub fn new(root: &Path) -> Result<Self> {
        ensure!(root.is_dir(), "{} is not a directory", root.display());
        let root =
            root.canonicalize().with_context(|| format!("cannot open {}", root.display()))?;
        Ok(Self { root, files: Memo::default() })
    }

    fn quote(&self, path: &str, line: u32) -> Option<String> {
        let source = self.files.get(path, || self.read(path))?;
        Some(shortened(source.text()[source.line(line)?].trim(), MAX_QUOTE_BYTES).into_owned())
    }

    /// The code may have been compiled elsewhere, so the longest end of `path` that exists is taken.
    fn read(&self, path: &str) -> Option<Source> {
        let parts: Vec<_> = path.split(['/', '\\']).collect();
        let found = (0..parts.len())
            .filter_map(|start| {
                self.root.join(PathBuf::from_iter(&parts[start..])).canonicalize().ok()
            })
            .find(|path| path.starts_with(&self.root) && path.is_file())?;
        let is_small = found.metadata().ok()?.len() <= MAX_FILE_BYTES;
        is_small.then(|| fs::read(found).ok()).flatten().map(Source::decode)
    }
}
