//! The source line of each instruction.

use std::fs;
use std::hash::Hash;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gpuasm::flow::Flow;
use gpuasm::text::{LineTable, Origin, Source};
use hashbrown::HashMap;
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
    places: Numbered<(u32, u32), Place>,
    /// A place, and the chain of the call that it was inlined through.
    chains: Numbered<Origin<'t>, (u32, Option<u32>)>,
    #[serde(skip)]
    of_instructions: Vec<Option<u32>>,
}

#[derive(Serialize)]
struct Place {
    file: u32,
    line: u32,
    text: Option<String>,
}

impl<'t> Origins<'t> {
    /// It is `None` if the module has no line information.
    pub fn new(flow: &Flow, table: &'t LineTable, sources: Option<&SourceTree>) -> Option<Self> {
        let mut all = (!table.is_empty()).then(Self::default)?;
        for position in 0..flow.instruction_count() {
            let chain =
                table.at(flow.statement_index(position)).and_then(|it| all.chain(it, sources));
            all.of_instructions.push(chain);
        }
        Some(all)
    }

    /// The chain of each instruction.
    pub fn of_instructions(&self) -> &[Option<u32>] {
        &self.of_instructions
    }

    fn chain(&mut self, origin: Origin<'t>, sources: Option<&SourceTree>) -> Option<u32> {
        let mut known = None;
        let new = origin.chain().take_while(|it| {
            known = self.chains.indices.get(it).copied();
            known.is_none()
        });
        Vec::from_iter(new).into_iter().rfold(known, |outer, origin| {
            let place = self.place(origin, sources);
            Some(self.chains.index(origin, |_| (place, outer)))
        })
    }

    fn place(&mut self, origin: Origin<'t>, sources: Option<&SourceTree>) -> u32 {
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
    indices: HashMap<K, u32>,
    values: Vec<V>,
}

impl<K: Eq + Hash, V> Numbered<K, V> {
    fn index(&mut self, key: K, value: impl FnOnce(&K) -> V) -> u32 {
        *self.indices.entry(key).or_insert_with_key(|key| {
            self.values.push(value(key));
            self.values.len() as u32 - 1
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
