use super::section::read_symbol;
use super::{CodeBlock, Constant, Entries, List, Metadata, Name, Section, reread};
use crate::ptx::lexer::{Cursor, DWARF, Parsed};
use crate::ptx::{Target, TargetOption, Version};

/// A directive that declares nothing.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Directive<'m> {
    /// `.version 8.5`
    Version(Version),
    /// `.target sm_90, debug`
    Target(List<'m, TargetItem<'m>>),
    /// `.address_size 64`
    AddressSize(u64),
    /// `.file 1 "kernel.cu"`
    File(File<'m>),
    /// `.loc 1 20 5`
    Location(Location<'m>),
    /// `.loc_intermediate 2 7 1`: a place in an intermediate language.
    IntermediateLocation(SourceLine),
    /// `.pragma "nounroll";`, with the strings' contents.
    Pragma(List<'m, Name<'m>>),
    /// `.alias alias, aliasee;`
    Alias {
        /// The declared function that becomes another name.
        alias: Name<'m>,
        /// The function that it stands for.
        aliasee: Name<'m>,
    },
    /// `.section .debug_info { … }`
    Section(Section<'m>),
    /// `.nv_intermediate_source_section { … }`
    IntermediateSource(Entries<'m, CodeBlock<'m>>),
    /// `.metadata_section { … }`
    Metadata(Entries<'m, Metadata<'m>>),
    /// A `@@DWARF` line, which PTX had before 2.0.
    Dwarf,
}

/// A word of a `.target` directive.
#[derive(Clone, Copy, Debug)]
pub struct TargetItem<'m> {
    /// The word.
    pub name: Name<'m>,
}

impl TargetItem<'_> {
    /// The architecture, if the word has the form of one.
    pub fn architecture(self) -> Option<Target> {
        self.name.as_str().parse().ok()
    }

    /// The option, if the word is one.
    pub fn option(self) -> Option<TargetOption> {
        TargetOption::from_name(self.name.as_str())
    }
}

/// A source file that line information refers to.
#[derive(Clone, Copy, Debug)]
pub struct File<'m> {
    /// The number that `.loc` knows it by.
    pub index: u32,
    /// The path, without the quotes.
    pub path: Name<'m>,
    /// When it was last changed.
    pub timestamp: Option<u64>,
    /// Its size in bytes.
    pub size: Option<u64>,
}

/// A place in a source file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SourceLine {
    /// The [`File::index`].
    pub file: u32,
    /// The line, from 1.
    pub line: u32,
    /// The column.
    pub column: u32,
}

/// The source of the instructions that follow.
#[derive(Clone, Copy, Debug)]
pub struct Location<'m> {
    /// Where they were written.
    pub place: SourceLine,
    /// The call that brought them here, if they were inlined.
    pub inlined_at: Option<InlinedAt<'m>>,
}

/// The call of an inlined function.
#[derive(Clone, Copy, Debug)]
pub struct InlinedAt<'m> {
    /// The label or section that holds the inlined function's name.
    pub function_name: Name<'m>,
    /// The offset of the name from there.
    pub name_offset: u64,
    /// The place of the call.
    pub place: SourceLine,
}

type Reader = for<'m> fn(&mut Cursor<'m>) -> Parsed<Directive<'m>>;

/// The commonest come first.
const READERS: [(&str, Reader); 11] = [
    (".loc", |cursor| Location::read(cursor).map(Directive::Location)),
    (".pragma", |cursor| read_pragma(cursor).map(Directive::Pragma)),
    (".loc_intermediate", |cursor| SourceLine::read(cursor).map(Directive::IntermediateLocation)),
    (".file", |cursor| File::read(cursor).map(Directive::File)),
    (".version", |cursor| read_version(cursor).map(Directive::Version)),
    (".target", |cursor| List::read(cursor, read_target_item).map(Directive::Target)),
    (".address_size", |cursor| {
        Constant::read_count(cursor, "32 or 64").map(Directive::AddressSize)
    }),
    (".alias", read_alias),
    (".section", |cursor| Section::read(cursor).map(Directive::Section)),
    (".nv_intermediate_source_section", |cursor| {
        Entries::read(cursor, CodeBlock::read).map(Directive::IntermediateSource)
    }),
    (".metadata_section", |cursor| Entries::read(cursor, Metadata::read).map(Directive::Metadata)),
];

impl<'m> Directive<'m> {
    /// The words that start one.
    pub(crate) fn words() -> impl Iterator<Item = &'static str> {
        READERS.iter().map(|&(word, _)| word)
    }

    pub(crate) fn starts_with(word: &str) -> bool {
        Self::words().any(|known| known == word)
    }

    /// One that the parser has accepted. A section, which can be megabytes, is not read to its end.
    pub(super) fn decode(mut cursor: Cursor<'m>) -> Self {
        if cursor.byte(cursor.at() + 1) == b's' && cursor.eat_word(".section") {
            return Self::Section(reread(Section::open(&mut cursor)));
        }
        reread(Self::read(&mut cursor))
    }

    pub(crate) fn read(cursor: &mut Cursor<'m>) -> Parsed<Self> {
        if let Some((_, read)) =
            cursor.keyword(|found| READERS.iter().find(|(word, _)| *word == found))
        {
            read(cursor)
        } else if cursor.text()[cursor.at()..].starts_with(DWARF) {
            cursor.line();
            Ok(Self::Dwarf)
        } else {
            Err(cursor.expected("a directive"))
        }
    }
}

fn read_version(cursor: &mut Cursor) -> Parsed<Version> {
    let end = cursor.number_end().unwrap_or(cursor.at());
    let version = cursor.text()[cursor.at()..end].parse();
    let version = version.map_err(|_| cursor.expected("a version such as `8.5`"))?;
    cursor.advance_to(end);
    Ok(version)
}

fn read_target_item<'m>(cursor: &mut Cursor<'m>) -> Parsed<TargetItem<'m>> {
    Ok(TargetItem { name: Name::read(cursor, "a target such as `sm_90`")? })
}

pub(super) fn read_pragma<'m>(cursor: &mut Cursor<'m>) -> Parsed<List<'m, Name<'m>>> {
    let strings = List::read(cursor, |cursor| Name::read_string(cursor, "a string"))?;
    cursor.finish("`,` or `;`")?;
    Ok(strings)
}

fn read_alias<'m>(cursor: &mut Cursor<'m>) -> Parsed<Directive<'m>> {
    let alias = Name::read(cursor, "the name of the alias")?;
    cursor.expect(b',', "`,`")?;
    let aliasee = Name::read(cursor, "the function that it stands for")?;
    cursor.finish("`;`")?;
    Ok(Directive::Alias { alias, aliasee })
}

impl<'m> File<'m> {
    fn read(cursor: &mut Cursor<'m>) -> Parsed<Self> {
        let index = Constant::read_u32(cursor, "a file number")?;
        let path = Name::read_string(cursor, "a path in quotes")?;
        let mut detail =
            |expected| cursor.eat(b',').then(|| Constant::read_count(cursor, expected)).transpose();
        Ok(Self { index, path, timestamp: detail("a timestamp")?, size: detail("a file size")? })
    }
}

impl SourceLine {
    fn read(cursor: &mut Cursor) -> Parsed<Self> {
        let mut next = *cursor;
        let file = Constant::read_small(&mut next, "a file number")?;
        let line = Constant::read_small(&mut next, "a line number")?;
        let column = Constant::read_small(&mut next, "a column number")?;
        *cursor = next;
        Ok(Self { file, line, column })
    }
}

impl<'m> Location<'m> {
    fn read(cursor: &mut Cursor<'m>) -> Parsed<Self> {
        let place = SourceLine::read(cursor)?;
        let inlined_at = cursor.eat(b',').then(|| InlinedAt::read(cursor)).transpose()?;
        Ok(Self { place, inlined_at })
    }
}

impl<'m> InlinedAt<'m> {
    fn read(cursor: &mut Cursor<'m>) -> Parsed<Self> {
        if !cursor.eat_name("function_name") {
            return Err(cursor.expected("`function_name`"));
        }
        let (function_name, name_offset) = read_symbol(cursor, "a label")?;
        if !(cursor.eat(b',') && cursor.eat_name("inlined_at")) {
            return Err(cursor.expected("`, inlined_at`"));
        }
        Ok(Self { function_name, name_offset, place: SourceLine::read(cursor)? })
    }
}
