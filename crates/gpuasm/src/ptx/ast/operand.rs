use std::fmt;

use super::list::count_items;
use super::{Constant, Name, Operands};
use crate::ptx::lexer::{Cursor, Parsed};
use crate::text::Span;

/// An operand of an instruction, or a part of one. It displays as its source text.
#[derive(Clone, Copy)]
pub struct Operand<'m> {
    text: Name<'m>,
    kind: OperandKind<'m>,
}

/// The forms that an [`Operand`] takes.
#[derive(Clone, Copy, Debug)]
pub enum OperandKind<'m> {
    /// A register, variable, label or function: `%r1`.
    Name(Name<'m>),
    /// A part of a register: `%tid.x`, `%r1.b0`.
    Component {
        /// The register.
        base: Name<'m>,
        /// The part, with its dot.
        selector: Name<'m>,
    },
    /// A register or the address of a variable, plus a constant: `table+8`.
    Offset {
        /// The register or variable.
        base: Name<'m>,
        /// What is added.
        offset: i64,
    },
    /// The opposite of a predicate: `!%p1`.
    Not(Name<'m>),
    /// A negated source of a video instruction: `-%r1.h0`.
    Negated {
        /// The register.
        base: Name<'m>,
        /// The part, with its dot.
        selector: Option<Name<'m>>,
    },
    /// A literal or an evaluated expression.
    Constant(Constant),
    /// `_`, which discards a result.
    Sink,
    /// A place in memory: `[%rd1+8]`.
    Address(Address<'m>),
    /// An element of an array: `table[%r1+2]`.
    Element {
        /// The array.
        array: Name<'m>,
        /// The register part of the index.
        index: Option<Name<'m>>,
        /// The constant part of the index, in elements.
        offset: i64,
    },
    /// A texture, surface or tensor map with what selects from it: `[map, {%r1, %r2}]`.
    Tuple(Operands<'m>),
    /// `{%r1, %r2}`.
    Vector(Operands<'m>),
    /// The two results of `%r1|%p1`.
    Pair(Operands<'m>),
    /// The arguments or results of a call: `(a, b)`.
    List(Operands<'m>),
}

/// An address in square brackets.
#[derive(Clone, Copy, Debug)]
pub struct Address<'m> {
    /// The register or variable. An absolute address has none.
    pub base: Option<Name<'m>>,
    /// The offset in bytes.
    pub offset: i64,
    /// Whether `.unified` follows it.
    pub unified: bool,
}

/// Where an operand stands, which decides what `(` and `|` mean.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Context {
    Instruction,
    Call,
    Part,
}

impl<'m> Operand<'m> {
    /// What it is, for matching.
    #[inline]
    pub fn kind(&self) -> OperandKind<'m> {
        self.kind
    }

    /// Its place in the source.
    #[inline]
    pub fn span(&self) -> Span {
        self.text.span()
    }

    /// Its source text.
    #[inline]
    pub fn text(&self) -> &'m str {
        self.text.as_str()
    }

    /// The operands inside a tuple, vector, pair or list. Other operands have none.
    #[inline]
    pub fn parts(&self) -> Operands<'m> {
        use OperandKind::{List, Pair, Tuple, Vector};
        match self.kind {
            Tuple(parts) | Vector(parts) | Pair(parts) | List(parts) => parts,
            _ => Operands::parts("", 0, 0),
        }
    }

    /// Calls `visit` with each register, variable, label and function that it mentions.
    pub fn for_each_name(&self, visit: &mut impl FnMut(Name<'m>)) {
        match self.kind {
            OperandKind::Name(base)
            | OperandKind::Not(base)
            | OperandKind::Component { base, .. }
            | OperandKind::Offset { base, .. }
            | OperandKind::Negated { base, .. }
            | OperandKind::Address(Address { base: Some(base), .. }) => visit(base),
            OperandKind::Element { array, index, .. } => {
                [array].into_iter().chain(index).for_each(visit);
            }
            _ => self.parts().for_each_name(visit),
        }
    }

    /// Reads the operand if it is a plain name, as most are.
    #[inline(always)]
    pub(super) fn read_name(cursor: &mut Cursor<'m>) -> Option<Name<'m>> {
        let mut after = *cursor;
        let name = Name::read_optional(&mut after)
            .filter(|_| matches!(after.peek(), b',' | b';' | b'}'))?;
        *cursor = after;
        Some(name)
    }

    /// Reads any operand, and tells whether it may name a variable, label or function that does
    /// not start with `%`.
    #[inline(never)]
    pub(super) fn skip(cursor: &mut Cursor<'m>, context: Context) -> Parsed<bool> {
        Ok(match Self::read(cursor, context)?.kind {
            OperandKind::Name(name) | OperandKind::Address(Address { base: Some(name), .. }) => {
                cursor.byte(name.span().start as usize) != b'%'
            }
            OperandKind::Offset { .. } | OperandKind::Element { .. } | OperandKind::Tuple(_) => {
                true
            }
            _ => false,
        })
    }

    #[inline(always)]
    pub(super) fn of_name(name: Name<'m>) -> Self {
        Self { text: name, kind: OperandKind::Name(name) }
    }

    #[inline(always)]
    pub(super) fn read(cursor: &mut Cursor<'m>, context: Context) -> Parsed<Self> {
        use OperandKind::{Component, Name as Plain, Sink, Vector};
        let start = cursor.at();
        let mut kind = match Name::read_optional(cursor) {
            Some(name) => after_name(cursor, name)?,
            None => without_name(cursor, context)?,
        };
        if context != Context::Part
            && matches!(kind, Plain(_) | Component { .. } | Sink | Vector(_))
            && cursor.eat(b'|')
        {
            if matches!(kind, Sink) {
                selector_or_name(Name::read(cursor, "a predicate register")?, cursor);
            } else if !cursor.eat_sink() {
                selector_or_name(Name::read(cursor, "a predicate register or `_`")?, cursor);
            }
            kind = OperandKind::Pair(Operands::parts(cursor.text(), start, 2));
        }
        Ok(Self { text: Name::new(cursor.text(), cursor.since(start)), kind })
    }
}

#[inline(always)]
fn after_name<'m>(cursor: &mut Cursor<'m>, base: Name<'m>) -> Parsed<OperandKind<'m>> {
    if cursor.eat(b'+') {
        return Ok(OperandKind::Offset {
            base,
            offset: Constant::read_offset(cursor, "a constant offset")?,
        });
    }
    if cursor.eat(b'[') {
        let (index, offset) = base_and_offset(cursor)?;
        close_address(cursor)?;
        return Ok(OperandKind::Element { array: base, index, offset });
    }
    Ok(selector_or_name(base, cursor))
}

fn selector_or_name<'m>(base: Name<'m>, cursor: &mut Cursor<'m>) -> OperandKind<'m> {
    Name::read_word(cursor)
        .map_or(OperandKind::Name(base), |selector| OperandKind::Component { base, selector })
}

#[inline(always)]
fn without_name<'m>(cursor: &mut Cursor<'m>, context: Context) -> Parsed<OperandKind<'m>> {
    let before = *cursor;
    match cursor.peek() {
        b'[' => return address(cursor),
        b'{' => return vector(cursor).map(OperandKind::Vector),
        b'_' if cursor.eat_sink() => return Ok(OperandKind::Sink),
        b'(' if context == Context::Call => return list(cursor),
        sign @ (b'!' | b'-') => {
            cursor.eat(sign);
            match Name::read_optional(cursor) {
                Some(base) if sign == b'!' => return Ok(OperandKind::Not(base)),
                Some(base) => {
                    return Ok(OperandKind::Negated { base, selector: Name::read_word(cursor) });
                }
                None => *cursor = before,
            }
        }
        _ => {}
    }
    Constant::read(cursor, "an operand").map(OperandKind::Constant)
}

#[inline(always)]
fn base_and_offset<'m>(cursor: &mut Cursor<'m>) -> Parsed<(Option<Name<'m>>, i64)> {
    let base = Name::read_optional(cursor);
    let offset = match base {
        None => Constant::read_offset(cursor, "a register, a variable or a constant")?,
        Some(_) if cursor.eat(b'+') => Constant::read_offset(cursor, "a constant offset")?,
        Some(_) => 0,
    };
    Ok((base, offset))
}

#[inline(always)]
fn close_address(cursor: &mut Cursor) -> Parsed<()> {
    cursor.expect(b']', "`]`").map_err(|error| match cursor.peek() {
        b'-' => Box::new(error.with_help("a negative offset is written `+-`, as in `[%rd1+-4]`")),
        _ => error,
    })
}

#[inline(always)]
fn address<'m>(cursor: &mut Cursor<'m>) -> Parsed<OperandKind<'m>> {
    cursor.eat(b'[');
    let start = cursor.at();
    let (base, offset) = base_and_offset(cursor)?;
    if base.is_some_and(|base| base.span().end as usize == cursor.previous_end())
        && cursor.eat(b',')
    {
        let rest = count_items(cursor, |cursor| match cursor.peek() {
            b'{' => vector(cursor).map(drop),
            _ => Name::read(cursor, "a register or a vector").map(drop),
        })?;
        cursor.expect(b']', "`,` or `]`")?;
        return Ok(OperandKind::Tuple(Operands::parts(cursor.text(), start, rest + 1)));
    }
    close_address(cursor)?;
    let unified = cursor.peek() == b'.' && cursor.eat_word(".unified");
    Ok(OperandKind::Address(Address { base, offset, unified }))
}

fn vector<'m>(cursor: &mut Cursor<'m>) -> Parsed<Operands<'m>> {
    cursor.eat(b'{');
    let start = cursor.at();
    // A local cursor stays in registers.
    let mut inside = *cursor;
    let len = count_items(
        &mut inside,
        #[inline(always)]
        |cursor| element(cursor, true),
    )?;
    *cursor = inside;
    cursor.expect(b'}', "`,` or `}`")?;
    Ok(Operands::parts(cursor.text(), start, len))
}

fn list<'m>(cursor: &mut Cursor<'m>) -> Parsed<OperandKind<'m>> {
    cursor.eat(b'(');
    let start = cursor.at();
    let len = if cursor.peek() == b')' {
        0
    } else {
        count_items(cursor, |cursor| element(cursor, false))?
    };
    cursor.expect(b')', "`,` or `)`")?;
    Ok(OperandKind::List(Operands::parts(cursor.text(), start, len)))
}

#[inline(always)]
fn element(cursor: &mut Cursor, may_select: bool) -> Parsed<()> {
    if cursor.name().is_some() {
        if may_select && cursor.peek() == b'.' {
            cursor.word();
        }
    } else if !cursor.eat_sink() {
        cursor.aside(|cursor| Constant::read(cursor, "a register, a constant or `_`"))?;
    }
    Ok(())
}

impl fmt::Display for Operand<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)
    }
}

impl fmt::Debug for Operand<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.kind.fmt(f)
    }
}
