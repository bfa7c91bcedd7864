//! The source line of each instruction.

use std::fs;
use std::hash::Hash;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gpuasm::flow::Flow;
use gpuasm::put;
use gpuasm::text::{LineTable, Origin, Put, Source};
use hashbrown::HashMap;

use super::bundle::push_number;
use crate::memo::Memo;
use crate::render::{JsonArray, OrNull, Quoted, close, shortened};

const MAX_PATH_BYTES: usize = 4096;
const MAX_QUOTE_BYTES: usize = 200;
const MAX_FILE_BYTES: u64 = 64 << 20;

/// Each list refers to the one before it by index.
#[derive(Default)]
pub struct Origins<'t> {
    /// By the address of the table's path, which is quicker to look up than the path.
    files: Numbered<usize, Option<&'t str>>,
    places: Numbered<(u32, u32), Place>,
    /// The calls that code was inlined through.
    calls: Numbered<Origin<'t>, Chain>,
    of_instructions: Vec<Option<Chain>>,
    /// Room for the calls that are not numbered yet.
    pending: Vec<Origin<'t>>,
}

/// A place, and the call that it was inlined through.
type Chain = (u32, Option<u32>);

struct Place {
    file: u32,
    line: u32,
    text: Option<String>,
}

impl<'t> Origins<'t> {
    /// It is `None` if the module has no line information.
    pub fn new(flow: &Flow, table: &'t LineTable, sources: Option<&SourceTree>) -> Option<Self> {
        let mut all = (!table.is_empty()).then(Self::default)?;
        let (mut previous, mut chain) = (None, None);
        for origin in
            table.at_each((0..flow.instruction_count()).map(|it| flow.statement_index(it)))
        {
            if std::mem::replace(&mut previous, origin) != origin {
                chain = origin.map(|it| (all.place(it, sources), all.call(it, sources)));
            }
            all.of_instructions.push(chain);
        }
        Some(all)
    }

    /// Adds its lists, each after its length, and then the chain of each instruction. A number that
    /// may be missing is one more, or 0.
    pub fn push_numbers(&self, bytes: &mut Vec<u8>) {
        let mut push = |numbers: [u32; 2]| numbers.iter().for_each(|&it| push_number(bytes, it));
        let numbers = |(place, call): Chain| [place + 1, call.map_or(0, |call| call + 1)];
        push([self.places.values.len(), self.calls.values.len()].map(|length| length as u32));
        self.places.values.iter().for_each(|place| push([place.file, place.line]));
        self.calls.values.iter().for_each(|&chain| push(numbers(chain)));
        self.of_instructions.iter().for_each(|chain| push(chain.map_or([0; 2], numbers)));
    }

    /// The call that `origin` was inlined through.
    fn call(&mut self, origin: Origin<'t>, sources: Option<&SourceTree>) -> Option<u32> {
        let (mut known, mut new) = (None, std::mem::take(&mut self.pending));
        new.extend(origin.chain().skip(1).take_while(|it| {
            known = self.calls.indices.get(it).copied();
            known.is_none()
        }));
        let innermost = new.drain(..).rfold(known, |outer, call| {
            let place = self.place(call, sources);
            Some(self.calls.index(call, |_| (place, outer)))
        });
        self.pending = new;
        innermost
    }

    fn place(&mut self, origin: Origin<'t>, sources: Option<&SourceTree>) -> u32 {
        let path = origin.path().filter(|path| path.len() <= MAX_PATH_BYTES);
        let file = self.files.index(path.map_or(0, |path| path.as_ptr().addr()), |_| path);
        self.places.index((file, origin.line()), |&(file, line)| {
            let text = sources.zip(path).and_then(|(sources, path)| sources.quote(path, line));
            Place { file, line, text }
        })
    }
}

/// Its texts as JSON: the paths, and the quotes by their places.
impl Put for Origins<'_> {
    fn put(&self, text: &mut String) {
        let paths = self.files.values.iter().map(|path| OrNull(path.map(Quoted)));
        put!(text, '[', JsonArray(paths), ",{");
        for (index, place) in self.places.values.iter().enumerate() {
            if let Some(quote) = &place.text {
                put!(text, '"', index, "\":", Quoted(quote), ',');
            }
        }
        close(text, '}');
        text.push(']');
    }
}

/// A value for each distinct key, in the order of first use.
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
