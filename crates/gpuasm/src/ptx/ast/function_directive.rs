use std::fmt;

use super::directive::read_pragma;
use super::{Constant, List, Name};
use crate::ptx::lexer::{Cursor, Parsed};

/// A directive between a function's parameters and its body. Extents that are left out are 1.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum FunctionDirective<'m> {
    /// `.maxnreg`: the most registers per thread.
    MaxRegisters(u64),
    /// `.local_maxnreg`: the most registers for this function alone.
    LocalMaxRegisters(u64),
    /// `.maxntid`: a block has at most the product of these extents.
    MaxThreads([u64; 3]),
    /// `.reqntid`: the only block shape allowed.
    RequiredBlock([u64; 3]),
    /// `.minnctapersm`: the fewest blocks that should fit on a multiprocessor.
    MinBlocks(u64),
    /// `.maxnctapersm`: the most blocks on a multiprocessor, before PTX 2.1.
    MaxBlocks(u64),
    /// `.minperctamemory`: the least per-block memory, in bytes.
    MinBlockMemory(u64),
    /// `.reqnctapercluster`: the only cluster shape allowed.
    RequiredCluster([u64; 3]),
    /// `.maxclusterrank`: the most blocks in a cluster.
    MaxClusterBlocks(u64),
    /// `.explicitcluster`: the launch must give a cluster shape.
    ExplicitCluster,
    /// `.blocksareclusters`: the launch counts clusters, not blocks.
    BlocksAreClusters,
    /// `.noreturn`: the function never returns.
    NoReturn,
    /// `.abi_preserve`: how many general registers the function keeps.
    AbiPreserve(u64),
    /// `.abi_preserve_control`: how many control registers the function keeps.
    AbiPreserveControl(u64),
    /// `.language`: what the function was written in.
    Language(List<'m, Language<'m>>),
    /// `.pragma`: hints for the whole kernel.
    Pragma(List<'m, Name<'m>>),
}

/// An entry of `.language`.
#[derive(Clone, Copy, Debug)]
pub enum Language<'m> {
    /// A language by name, without the quotes.
    Named(Name<'m>),
    /// A language by number.
    Numbered(u64),
}

type Reader = for<'m> fn(&mut Cursor<'m>) -> Parsed<FunctionDirective<'m>>;

const READERS: [(&str, Reader); 16] = {
    use FunctionDirective as D;
    [
        (".maxnreg", |cursor| count(cursor).map(D::MaxRegisters)),
        (".local_maxnreg", |cursor| count(cursor).map(D::LocalMaxRegisters)),
        (".maxntid", |cursor| extents(cursor).map(D::MaxThreads)),
        (".reqntid", |cursor| extents(cursor).map(D::RequiredBlock)),
        (".minnctapersm", |cursor| count(cursor).map(D::MinBlocks)),
        (".maxnctapersm", |cursor| count(cursor).map(D::MaxBlocks)),
        (".minperctamemory", |cursor| count(cursor).map(D::MinBlockMemory)),
        (".reqnctapercluster", |cursor| extents(cursor).map(D::RequiredCluster)),
        (".maxclusterrank", |cursor| count(cursor).map(D::MaxClusterBlocks)),
        (".explicitcluster", |_| Ok(D::ExplicitCluster)),
        (".blocksareclusters", |_| Ok(D::BlocksAreClusters)),
        (".noreturn", |_| Ok(D::NoReturn)),
        (".abi_preserve", |cursor| count(cursor).map(D::AbiPreserve)),
        (".abi_preserve_control", |cursor| count(cursor).map(D::AbiPreserveControl)),
        (".language", |cursor| List::read(cursor, Language::read).map(D::Language)),
        (".pragma", |cursor| read_pragma(cursor).map(D::Pragma)),
    ]
};

impl<'m> FunctionDirective<'m> {
    /// The word that it starts with.
    pub fn word(&self) -> &'static str {
        match self {
            Self::MaxRegisters(_) => ".maxnreg",
            Self::LocalMaxRegisters(_) => ".local_maxnreg",
            Self::MaxThreads(_) => ".maxntid",
            Self::RequiredBlock(_) => ".reqntid",
            Self::MinBlocks(_) => ".minnctapersm",
            Self::MaxBlocks(_) => ".maxnctapersm",
            Self::MinBlockMemory(_) => ".minperctamemory",
            Self::RequiredCluster(_) => ".reqnctapercluster",
            Self::MaxClusterBlocks(_) => ".maxclusterrank",
            Self::ExplicitCluster => ".explicitcluster",
            Self::BlocksAreClusters => ".blocksareclusters",
            Self::NoReturn => ".noreturn",
            Self::AbiPreserve(_) => ".abi_preserve",
            Self::AbiPreserveControl(_) => ".abi_preserve_control",
            Self::Language(_) => ".language",
            Self::Pragma(_) => ".pragma",
        }
    }

    /// The counts or extents that it sets.
    pub fn numbers(&self) -> &[u64] {
        match self {
            Self::MaxThreads(extents)
            | Self::RequiredBlock(extents)
            | Self::RequiredCluster(extents) => extents,
            Self::MaxRegisters(count)
            | Self::LocalMaxRegisters(count)
            | Self::MinBlocks(count)
            | Self::MaxBlocks(count)
            | Self::MinBlockMemory(count)
            | Self::MaxClusterBlocks(count)
            | Self::AbiPreserve(count)
            | Self::AbiPreserveControl(count) => std::slice::from_ref(count),
            _ => &[],
        }
    }

    /// The words that start one.
    pub(crate) fn words() -> impl Iterator<Item = &'static str> {
        READERS.iter().map(|&(word, _)| word)
    }

    pub(crate) fn starts_with(word: &str) -> bool {
        Self::words().any(|known| known == word)
    }

    pub(crate) fn read(cursor: &mut Cursor<'m>) -> Parsed<Self> {
        match cursor.keyword(|found| READERS.iter().find(|(word, _)| *word == found)) {
            Some((_, read)) => read(cursor),
            None => Err(cursor.expected("a directive such as `.maxntid`")),
        }
    }
}

fn count(cursor: &mut Cursor) -> Parsed<u64> {
    Constant::read_count(cursor, "a whole number")
}

fn extents(cursor: &mut Cursor) -> Parsed<[u64; 3]> {
    let mut extents = [count(cursor)?, 1, 1];
    for extent in &mut extents[1..] {
        if cursor.eat(b',') {
            *extent = count(cursor)?;
        }
    }
    Ok(extents)
}

impl<'m> Language<'m> {
    fn read(cursor: &mut Cursor<'m>) -> Parsed<Self> {
        const EXPECTED: &str = "the name or number of a language";
        match cursor.peek() {
            b'"' => Name::read_string(cursor, EXPECTED).map(Self::Named),
            _ => Constant::read_count(cursor, EXPECTED).map(Self::Numbered),
        }
    }
}

impl fmt::Display for Language<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Named(name) => name.fmt(f),
            Self::Numbered(number) => number.fmt(f),
        }
    }
}
