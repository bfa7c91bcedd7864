//! Directives that hold data in braces.

use std::fmt;

use super::{Constant, List, Name, reread};
use crate::ptx::ScalarType;
use crate::ptx::lexer::{Cursor, Parsed, SOURCE_BEGIN, SOURCE_END, data_type_length};
use crate::text::Span;

/// The entries between a pair of braces, each decoded with its place as the iterator reaches it.
pub struct Entries<'m, T> {
    cursor: Cursor<'m>,
    read: fn(&mut Cursor<'m>) -> Parsed<T>,
}

impl<'m, T> Entries<'m, T> {
    pub(super) fn read(
        cursor: &mut Cursor<'m>,
        read: fn(&mut Cursor<'m>) -> Parsed<T>,
    ) -> Parsed<Self> {
        let entries = Self::open(cursor, read)?;
        while !cursor.eat(b'}') {
            read(cursor)?;
        }
        Ok(entries)
    }

    fn open(cursor: &mut Cursor<'m>, read: fn(&mut Cursor<'m>) -> Parsed<T>) -> Parsed<Self> {
        cursor.expect(b'{', "`{`")?;
        Ok(Self { cursor: *cursor, read })
    }
}

impl<T> Iterator for Entries<'_, T> {
    type Item = (T, Span);

    fn next(&mut self) -> Option<(T, Span)> {
        let start = self.cursor.at();
        (self.cursor.peek() != b'}')
            .then(|| (reread((self.read)(&mut self.cursor)), self.cursor.since(start)))
    }
}

impl<T> Clone for Entries<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Entries<'_, T> {}

impl<T: fmt::Debug> fmt::Debug for Entries<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(*self).finish()
    }
}

/// A section of debug information.
#[derive(Clone, Copy, Debug)]
pub struct Section<'m> {
    /// The name, with its dot.
    pub name: Name<'m>,
    /// What it holds.
    pub items: Entries<'m, SectionItem<'m>>,
}

/// A line of a [`Section`].
#[derive(Clone, Copy, Debug)]
pub enum SectionItem<'m> {
    /// A label.
    Label(Name<'m>),
    /// Values of one type.
    Data(ScalarType, List<'m, DataValue<'m>>),
}

/// A value in a [`Section`].
#[derive(Clone, Copy, Debug)]
pub enum DataValue<'m> {
    /// A number.
    Integer(i64),
    /// The address of a label, variable or section, plus an offset.
    Symbol(Name<'m>, u64),
    /// The distance to the first label from the second.
    Difference(Name<'m>, Name<'m>),
}

impl<'m> Section<'m> {
    pub(super) fn read(cursor: &mut Cursor<'m>) -> Parsed<Self> {
        let section = Self::open(cursor)?;
        loop {
            skip_plain_items(cursor);
            if cursor.eat(b'}') {
                return Ok(section);
            }
            SectionItem::read(cursor)?;
        }
    }

    /// Its items, without those that hold only numbers from 0 up to what their type can hold.
    pub(crate) fn unusual_items(mut self) -> impl Iterator<Item = (SectionItem<'m>, Span)> {
        std::iter::from_fn(move || {
            skip_plain_items(&mut self.items.cursor);
            self.items.next()
        })
    }

    /// Reads up to the first item.
    pub(super) fn open(cursor: &mut Cursor<'m>) -> Parsed<Self> {
        let name = Name::read_word(cursor)
            .ok_or_else(|| cursor.expected("a name such as `.debug_info`"))?;
        Ok(Self { name, items: Entries::open(cursor, SectionItem::read)? })
    }
}

impl<'m> SectionItem<'m> {
    fn read(cursor: &mut Cursor<'m>) -> Parsed<Self> {
        if let Some(ty) = read_data_type(cursor) {
            return Ok(Self::Data(ty, List::read(cursor, DataValue::read)?));
        }
        let label = Name::read(cursor, "`.b8`, `.b16`, `.b32`, `.b64`, a label or `}`")?;
        cursor.expect(b':', "`:`")?;
        Ok(Self::Label(label))
    }
}

/// Moves over the items that hold only small decimals which fit their type, as nearly all do.
fn skip_plain_items(cursor: &mut Cursor) {
    let mut next = *cursor;
    'items: while let mut item = next
        && let Some(size) = read_data_type(&mut item).and_then(ScalarType::size)
    {
        loop {
            if item.small_decimal().is_none_or(|value| value >> (8 * size - 1) > 1) {
                break 'items;
            }
            if !item.eat(b',') {
                break;
            }
        }
        next = item;
    }
    *cursor = next;
}

#[inline(always)]
fn read_data_type(cursor: &mut Cursor) -> Option<ScalarType> {
    let rest = cursor.text().as_bytes().get(cursor.at()..)?;
    cursor.advance_to(cursor.at() + data_type_length(rest)?);
    Some(match rest[2] {
        b'8' => ScalarType::B8,
        b'1' => ScalarType::B16,
        b'3' => ScalarType::B32,
        _ => ScalarType::B64,
    })
}

impl<'m> DataValue<'m> {
    #[inline(always)]
    fn read(cursor: &mut Cursor<'m>) -> Parsed<Self> {
        const EXPECTED: &str = "a number or a label";
        if let Some(value) = cursor.small_decimal() {
            return Ok(Self::Integer(value));
        }
        let negative = cursor.eat(b'-');
        if negative || cursor.peek().is_ascii_digit() {
            let value = Constant::read_count(cursor, EXPECTED)? as i64;
            return Ok(Self::Integer(if negative { value.wrapping_neg() } else { value }));
        }
        Ok(match read_symbol(cursor, EXPECTED)? {
            (symbol, 0) if cursor.eat(b'-') => {
                Self::Difference(symbol, Name::read(cursor, "a label")?)
            }
            (symbol, offset) => Self::Symbol(symbol, offset),
        })
    }
}

/// Reads a label or a section's name, and any offset from it.
pub(super) fn read_symbol<'m>(cursor: &mut Cursor<'m>, expected: &str) -> Parsed<(Name<'m>, u64)> {
    let is_section = cursor.peek() == b'.' && read_data_type(&mut { *cursor }).is_none();
    let symbol = if is_section { Name::read_word(cursor) } else { Name::read_optional(cursor) };
    let symbol = symbol.ok_or_else(|| cursor.expected(expected))?;
    let offset = if cursor.eat(b'+') { Constant::read_count(cursor, "an offset")? } else { 0 };
    Ok((symbol, offset))
}

/// The text of one unit of an intermediate language.
#[derive(Clone, Copy, Debug)]
pub struct CodeBlock<'m> {
    /// The language, without the quotes.
    pub language: Name<'m>,
    /// The [`File::index`](super::File::index) of its file.
    pub file: u32,
    /// All that lies between `.source_begin` and `.source_end`.
    pub source: &'m str,
}

impl<'m> CodeBlock<'m> {
    pub(super) fn read(cursor: &mut Cursor<'m>) -> Parsed<Self> {
        expect_word(cursor, ".code_block", b'{')?;
        expect_word(cursor, ".ir_name", b':')?;
        let language = Name::read_string(cursor, "the name of a language")?;
        expect_word(cursor, ".sourceFileName", b':')?;
        let file = Constant::read_u32(cursor, "a file number")?;
        if cursor.peek_word() != SOURCE_BEGIN {
            return Err(cursor.expected("`.source_begin`"));
        }
        let start = cursor.at() + SOURCE_BEGIN.len();
        let Some((source, _)) = cursor.text()[start..].split_once(SOURCE_END) else {
            cursor.advance_to(cursor.text().len());
            return Err(cursor.expected("`.source_end`"));
        };
        cursor.advance_to(start + source.len() + SOURCE_END.len());
        cursor.expect(b'}', "`}`")?;
        Ok(Self { language, file, source })
    }
}

fn expect_word(cursor: &mut Cursor, word: &str, then: u8) -> Parsed<()> {
    if cursor.eat_word(word) && cursor.eat(then) {
        return Ok(());
    }
    Err(cursor.expected(&format!("`{word}` and `{}`", char::from(then))))
}

/// An entry of a `.metadata_section`.
#[derive(Clone, Copy, Debug)]
pub enum Metadata<'m> {
    /// `.metadata_domain 1`
    Domain(u64),
    /// `.metadata 0 { "name", .b32 1 }`
    Node {
        /// The number that others know it by.
        index: u64,
        /// Its name, then its values.
        values: List<'m, MetadataValue<'m>>,
    },
}

/// A value of a [`Metadata`] node.
#[derive(Clone, Copy, Debug)]
pub enum MetadataValue<'m> {
    /// A string, without the quotes.
    String(Name<'m>),
    /// A number with its type.
    Integer(ScalarType, u64),
    /// Another node, by its index.
    Node(u64),
}

impl<'m> Metadata<'m> {
    pub(super) fn read(cursor: &mut Cursor<'m>) -> Parsed<Self> {
        if cursor.eat_word(".metadata_domain") {
            return Constant::read_count(cursor, "a domain number").map(Self::Domain);
        }
        if !cursor.eat_word(".metadata") {
            return Err(cursor.expected("`.metadata`, `.metadata_domain` or `}`"));
        }
        let index = Constant::read_count(cursor, "an index")?;
        cursor.expect(b'{', "`{`")?;
        if cursor.peek() != b'"' {
            return Err(cursor.expected("the node's name, in quotes"));
        }
        let values = List::read(cursor, MetadataValue::read)?;
        cursor.expect(b'}', "`,` or `}`")?;
        Ok(Self::Node { index, values })
    }
}

impl<'m> MetadataValue<'m> {
    fn read(cursor: &mut Cursor<'m>) -> Parsed<Self> {
        if let Some(ty) = read_data_type(cursor) {
            Ok(Self::Integer(ty, Constant::read_count(cursor, "a number")?))
        } else if cursor.eat_word(".metadata_index") {
            Constant::read_count(cursor, "an index").map(Self::Node)
        } else {
            Name::read_string(cursor, "a string or a typed number").map(Self::String)
        }
    }
}
