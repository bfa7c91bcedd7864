use super::{Constant, List};
use crate::ptx::lexer::{Cursor, Parsed};
use crate::ptx::{Linkage, ScalarType, StateSpace, VectorSize};
use crate::text::{Diagnostic, closest};

/// The words before the names of a declaration or parameter.
#[derive(Clone, Copy)]
pub(crate) struct Specifiers {
    pub(crate) start: u32,
    pub(crate) linkage: Option<Linkage>,
    pub(crate) space: StateSpace,
    pub(crate) bank: Option<u32>,
    pub(crate) align: Option<u32>,
    /// Where its `.attribute` starts.
    pub(crate) attributes: Option<u32>,
    pub(crate) vector: Option<VectorSize>,
    pub(crate) ty: ScalarType,
    pub(crate) pointer: Option<Pointer>,
}

/// What a kernel parameter says of the memory that it points to: `.ptr .global .align 16`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pointer {
    /// The state space. A generic pointer has none.
    pub space: Option<StateSpace>,
    /// The opaque type, for a handle of a texture, sampler or surface.
    pub opaque: Option<ScalarType>,
    /// The alignment in bytes.
    pub align: Option<u32>,
}

/// An entry of `.attribute(…)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Attribute {
    /// `.managed`: the host can reach the variable too.
    Managed,
    /// `.unified(high, low)`: the symbol has one address on all devices, under this identifier.
    Unified(u64, u64),
}

impl Specifiers {
    /// Whether `word` may come first, after any linkage.
    pub(crate) fn may_start_with(word: &str) -> bool {
        declarable_space(word).is_some() || matches!(word, ".align" | ".attribute")
    }

    /// Reads all but the linkage, which the caller has read from `start` on.
    pub(crate) fn read(
        cursor: &mut Cursor,
        start: usize,
        linkage: Option<Linkage>,
    ) -> Parsed<Self> {
        let (mut align, mut attributes) = (None, None);
        read_qualifiers(cursor, &mut align, &mut attributes)?;
        let space = cursor.keyword(declarable_space).ok_or_else(|| {
            let spaces = StateSpace::ALL.iter().map(|space| space.name());
            misspelt(cursor, "a state space such as `.param` or `.global`", spaces)
        })?;
        let mut bank = None;
        if space == StateSpace::Const && cursor.eat(b'[') {
            bank = Some(Constant::read_u32(cursor, "a bank number")?);
            cursor.expect(b']', "`]`")?;
        }
        read_qualifiers(cursor, &mut align, &mut attributes)?;
        let vector =
            cursor.keyword(|word| VectorSize::from_name(word).filter(|size| size.lanes() <= 4));
        let ty = cursor.keyword(ScalarType::from_name).ok_or_else(|| {
            let types = ScalarType::ALL.iter().map(|ty| ty.name());
            misspelt(cursor, "the type of a variable, such as `.b32`", types)
        })?;
        Ok(Self {
            start: start as u32,
            linkage,
            space,
            bank,
            align,
            attributes,
            vector,
            ty,
            pointer: None,
        })
    }

    /// Reads those of a parameter, which may describe a pointer after its type.
    pub(crate) fn read_parameter(cursor: &mut Cursor) -> Parsed<Self> {
        let mut specifiers = Self::read(cursor, cursor.at(), None)?;
        if cursor.eat_word(".ptr") {
            let space = cursor.keyword(declarable_space);
            let opaque =
                cursor.keyword(|word| ScalarType::from_name(word).filter(|ty| ty.is_opaque()));
            specifiers.pointer = Some(Pointer { space, opaque, align: read_alignment(cursor)? });
        } else {
            // ptxas reads an alignment after the type, and lays the parameter out without it.
            read_alignment(cursor)?;
        }
        Ok(specifiers)
    }
}

fn declarable_space(word: &str) -> Option<StateSpace> {
    StateSpace::from_name(word).filter(|&space| space == space.unqualified())
}

fn read_alignment(cursor: &mut Cursor) -> Parsed<Option<u32>> {
    cursor
        .eat_word(".align")
        .then(|| Constant::read_u32(cursor, "an alignment in bytes"))
        .transpose()
}

#[inline]
fn read_qualifiers(
    cursor: &mut Cursor,
    align: &mut Option<u32>,
    attributes: &mut Option<u32>,
) -> Parsed<()> {
    while cursor.byte(cursor.at() + 1) == b'a' {
        if let Some(bytes) = read_alignment(cursor)? {
            *align = Some(bytes).max(*align);
        } else if let Some(at) = Attribute::skip_list(cursor)? {
            *attributes = Some(at);
        } else {
            break;
        }
    }
    Ok(())
}

#[cold]
fn misspelt(
    cursor: &Cursor,
    expected: &str,
    words: impl Iterator<Item = &'static str>,
) -> Box<Diagnostic> {
    Box::new(cursor.expected(expected).with_suggestion(closest(cursor.peek_word(), words)))
}

impl Attribute {
    /// Reads `.attribute(…)` if it is there, and gives where it starts.
    pub(crate) fn skip_list(cursor: &mut Cursor) -> Parsed<Option<u32>> {
        let at = cursor.at() as u32;
        (cursor.peek_word() == ".attribute")
            .then(|| Self::read_list(cursor).map(|_| at))
            .transpose()
    }

    /// The attributes that [`skip_list`](Self::skip_list) found.
    pub(super) fn list_at(source: &str, at: Option<u32>) -> List<'_, Self> {
        match at {
            Some(at) => super::reread(Self::read_list(&mut Cursor::new(source, at as usize))),
            None => List::new(source, 0, 0, Self::read),
        }
    }

    fn read_list<'m>(cursor: &mut Cursor<'m>) -> Parsed<List<'m, Self>> {
        cursor.word();
        cursor.expect(b'(', "`(`")?;
        let list = List::read(cursor, Self::read)?;
        cursor.expect(b')', "`,` or `)`")?;
        Ok(list)
    }

    fn read(cursor: &mut Cursor) -> Parsed<Self> {
        if cursor.eat_word(".managed") {
            return Ok(Self::Managed);
        }
        if !cursor.eat_word(".unified") {
            return Err(cursor.expected("`.managed` or `.unified`"));
        }
        cursor.expect(b'(', "`(`")?;
        let high = Constant::read_count(cursor, "the upper half of an identifier")?;
        cursor.expect(b',', "`,`")?;
        let low = Constant::read_count(cursor, "the lower half of an identifier")?;
        cursor.expect(b')', "`)`")?;
        Ok(Self::Unified(high, low))
    }
}

impl std::fmt::Display for Attribute {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Managed => f.write_str(".managed"),
            Self::Unified(high, low) => write!(f, ".unified({high},{low})"),
        }
    }
}
