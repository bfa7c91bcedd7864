use std::fmt;

use super::{Constant, List, Name, reread, too_deep};
use crate::ptx::lexer::{Cursor, Parsed};
use crate::text::{MAX_NESTING, Span};

/// The initial value of a variable, or a part of it. It displays as its source text.
#[derive(Clone, Copy)]
pub struct Initializer<'m> {
    source: &'m str,
    span: Span,
}

/// The forms that an [`Initializer`] takes.
#[derive(Clone, Copy, Debug)]
pub enum InitializerKind<'m> {
    /// A literal or an evaluated expression.
    Constant(Constant),
    /// The address of a variable or function, or a named setting such as `nearest`.
    Symbol(SymbolAddress<'m>),
    /// One byte of an address or constant: `0xFF00(generic(table))`.
    Masked {
        /// The bits to take.
        mask: u64,
        /// What they are taken from.
        value: Initializer<'m>,
    },
    /// A field of an opaque type: `filter_mode = nearest`.
    Field {
        /// The field.
        name: Name<'m>,
        /// Its value.
        value: Initializer<'m>,
    },
    /// Values in braces.
    List(List<'m, Initializer<'m>>),
}

/// The address of a symbol in an [`Initializer`]: `generic(table)+8`.
#[derive(Clone, Copy, Debug)]
pub struct SymbolAddress<'m> {
    /// The variable or function.
    pub name: Name<'m>,
    /// Whether it is the generic address, and not the one in the symbol's state space.
    pub generic: bool,
    /// The offset in bytes.
    pub offset: i64,
}

/// What a walk over an initialiser meets next.
pub(crate) enum Step<'m> {
    Open,
    Close,
    /// This many plain integers side by side.
    Integers(u32),
    /// Anything but a list.
    Value(InitializerKind<'m>),
}

impl<'m> Initializer<'m> {
    pub(super) fn new(source: &'m str, span: Span) -> Self {
        Self { source, span }
    }

    /// What it is, for matching.
    pub fn kind(self) -> InitializerKind<'m> {
        let mut cursor = self.cursor();
        if !cursor.eat(b'{') {
            reread(read_value(&mut cursor))
        } else if cursor.peek() == b'}' {
            InitializerKind::List(List::new(self.source, 0, 0, Self::read))
        } else {
            InitializerKind::List(reread(List::read(&mut cursor, Self::read)))
        }
    }

    /// The values directly inside its braces, if it has braces.
    pub fn items(self) -> Option<List<'m, Self>> {
        match self.kind() {
            InitializerKind::List(items) => Some(items),
            _ => None,
        }
    }

    /// Its place in the source.
    pub fn span(self) -> Span {
        self.span
    }

    /// Its source text.
    pub fn text(self) -> &'m str {
        &self.source[self.span]
    }

    /// Calls `visit` with each symbol whose address it holds, at any depth.
    pub fn for_each_symbol(self, mut visit: impl FnMut(Name<'m>)) {
        self.walk(|step, _| match step {
            Step::Value(InitializerKind::Symbol(symbol)) => visit(symbol.name),
            Step::Value(InitializerKind::Masked { value, .. }) => {
                if let InitializerKind::Symbol(symbol) = value.kind() {
                    visit(symbol.name);
                }
            }
            _ => {}
        });
    }

    /// The symbol that it starts with, without a pass over the rest.
    pub(crate) fn first_symbol(self) -> Option<Name<'m>> {
        let mut cursor = self.cursor();
        while cursor.eat(b'{') {}
        Name::read_optional(&mut cursor)
    }

    /// Whether it holds nothing but constants.
    pub(crate) fn is_numeric(self) -> bool {
        let mut is_numeric = true;
        self.walk(|step, _| {
            is_numeric &=
                !matches!(step, Step::Value(value) if !matches!(value, InitializerKind::Constant(_)))
        });
        is_numeric
    }

    /// Calls `visit` with each brace and value, in one pass.
    pub(crate) fn walk(self, visit: impl FnMut(Step<'m>, Span)) {
        reread(walk(&mut self.cursor(), visit));
    }

    pub(super) fn read(cursor: &mut Cursor<'m>) -> Parsed<Self> {
        let start = cursor.at();
        walk(cursor, |_, _| {})?;
        Ok(Self::new(cursor.text(), cursor.since(start)))
    }

    /// Reads one, and gives the number of values directly inside its braces, if it has braces.
    pub(super) fn count_items(cursor: &mut Cursor) -> Parsed<Option<u32>> {
        let (has_braces, mut depth, mut items) = (cursor.peek() == b'{', 0, 0);
        walk(cursor, |step, _| {
            let (values, deeper) = match step {
                Step::Open => (1, 1),
                Step::Close => (0, -1),
                Step::Integers(count) => (count, 0),
                Step::Value(_) => (1, 0),
            };
            items += if depth == 1 { values } else { 0 };
            depth += deeper;
        })?;
        Ok(has_braces.then_some(items))
    }

    fn cursor(self) -> Cursor<'m> {
        Cursor::new(self.source, self.span.start as usize)
    }
}

fn walk<'m>(cursor: &mut Cursor<'m>, mut visit: impl FnMut(Step<'m>, Span)) -> Parsed<()> {
    let mut depth = 0;
    loop {
        let start = cursor.at();
        if cursor.eat(b'{') {
            depth += 1;
            if depth > MAX_NESTING {
                return Err(too_deep(cursor.since(start), "braces"));
            }
            visit(Step::Open, cursor.since(start));
            if cursor.peek() != b'}' {
                continue;
            }
        } else if let Some(count) = (depth > 0).then(|| cursor.table_entries()).flatten() {
            visit(Step::Integers(count), cursor.since(start));
        } else {
            let value = read_value(cursor)?;
            visit(Step::Value(value), cursor.since(start));
        }
        while depth > 0 && !cursor.eat(b',') {
            let start = cursor.at();
            cursor.expect(b'}', "`,` or `}`")?;
            visit(Step::Close, cursor.since(start));
            depth -= 1;
        }
        if depth == 0 {
            return Ok(());
        }
    }
}

#[inline(never)]
fn read_value<'m>(cursor: &mut Cursor<'m>) -> Parsed<InitializerKind<'m>> {
    match read_plain_value(cursor)? {
        InitializerKind::Constant(mask)
            if let Some(mask) = mask.integer()
                && cursor.eat(b'(') =>
        {
            let value = read_inner_value(cursor)?;
            cursor.expect(b')', "`)`")?;
            Ok(InitializerKind::Masked { mask: mask as u64, value })
        }
        InitializerKind::Symbol(SymbolAddress { name, generic: false, offset: 0 })
            if cursor.eat(b'=') =>
        {
            Ok(InitializerKind::Field { name, value: read_inner_value(cursor)? })
        }
        value => Ok(value),
    }
}

fn read_inner_value<'m>(cursor: &mut Cursor<'m>) -> Parsed<Initializer<'m>> {
    let start = cursor.at();
    read_plain_value(cursor)?;
    // The value is decoded again on its own, so it must not see what follows it.
    Ok(Initializer::new(&cursor.text()[..cursor.previous_end()], cursor.since(start)))
}

#[inline]
fn read_plain_value<'m>(cursor: &mut Cursor<'m>) -> Parsed<InitializerKind<'m>> {
    let Some(mut name) = Name::read_optional(cursor) else {
        return Constant::read(cursor, "a constant or an address").map(InitializerKind::Constant);
    };
    let generic = name == "generic" && cursor.eat(b'(');
    if generic {
        name = Name::read(cursor, "a variable")?;
        cursor.expect(b')', "`)`")?;
    }
    let offset =
        if cursor.eat(b'+') { Constant::read_offset(cursor, "a constant offset")? } else { 0 };
    Ok(InitializerKind::Symbol(SymbolAddress { name, generic, offset }))
}

impl fmt::Display for Initializer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text())
    }
}

impl fmt::Debug for Initializer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&crate::text::quoted(self.text()))
    }
}
