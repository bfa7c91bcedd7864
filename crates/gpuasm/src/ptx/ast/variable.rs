use super::statement::read_range;
use super::storage::{Role, Shape, Tag};
use super::{
    Attribute, Constant, Initializer, List, Name, Pointer, Specifiers, Statement, reread,
    statement_view,
};
use crate::ptx::lexer::{Cursor, Parsed, leading_name_end};
use crate::ptx::names::split_number;
use crate::ptx::{Linkage, ScalarType, StateSpace, VectorSize};
use crate::text::Span;

/// A statement that declares variables: `.reg .b32 a, b;`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Declaration<'m> {
    pub(super) statement: Statement<'m>,
}

impl<'m> Declaration<'m> {
    /// The variables, of which there is at least one.
    pub fn variables(self) -> impl Iterator<Item = Variable<'m>> + Clone {
        self.statement.descendants().filter_map(Statement::as_variable)
    }
}

/// A register, a variable in memory or a parameter, or a range of them such as `%r<8>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variable<'m> {
    pub(crate) statement: Statement<'m>,
}

impl<'m> Variable<'m> {
    /// The name, or the prefix of a range.
    #[inline]
    pub fn name(self) -> Name<'m> {
        match self.parts().2 {
            Shape::Bare => Name::new(self.statement.module.code(), self.statement.record().span),
            _ => self.statement.leading_name(),
        }
    }

    /// Whether it is a parameter, a result or neither.
    #[inline]
    pub fn role(self) -> Role {
        self.parts().1
    }

    /// How other modules see it.
    pub fn linkage(self) -> Option<Linkage> {
        self.specifiers().linkage
    }

    /// Where it lives.
    #[inline]
    pub fn space(self) -> StateSpace {
        self.specifiers().space
    }

    /// The bank in `.const[bank]`, which PTX had before 2.2.
    pub fn bank(self) -> Option<u32> {
        self.specifiers().bank
    }

    /// Its type, or that of its elements.
    #[inline]
    pub fn ty(self) -> ScalarType {
        self.specifiers().ty
    }

    /// The size of the vector, if it is one or holds some.
    #[inline]
    pub fn vector(self) -> Option<VectorSize> {
        self.specifiers().vector
    }

    /// Its type, if it is a scalar register.
    #[inline]
    pub(crate) fn register_type(self) -> Option<ScalarType> {
        let &Specifiers { space, vector, ty, .. } = self.specifiers();
        (space == StateSpace::Reg && vector.is_none()).then_some(ty)
    }

    /// The alignment that `.align` asks for.
    pub fn declared_align(self) -> Option<u32> {
        self.specifiers().align
    }

    /// The alignment in bytes: that of its type, or more if it asks for more.
    pub fn align(self) -> Option<u32> {
        self.declared_align().max(self.element_size())
    }

    /// What a kernel parameter says of the memory that it points to.
    pub fn pointer(self) -> Option<Pointer> {
        self.specifiers().pointer
    }

    /// The entries of its `.attribute`.
    pub fn attributes(self) -> List<'m, Attribute> {
        Attribute::list_at(self.statement.module.code(), self.specifiers().attributes)
    }

    /// The number of variables in `name<count>`, which declares `name0`, `name1` and so on.
    #[inline]
    pub fn count(self) -> Option<u32> {
        self.is_range().then(|| self.read_count())?
    }

    fn read_count(self) -> Option<u32> {
        let inside = &self.statement.module.code()[self.statement.record().span];
        let inside = &inside[..inside.len() - ">".len()];
        let is_plain = |(before, _): &(&str, u32)| {
            before.ends_with('<') && inside.as_bytes()[before.len()] != b'0'
        };
        match split_number(inside).filter(is_plain) {
            Some((_, count)) => Some(count),
            None => reread(read_range(&mut self.after_name())),
        }
    }

    #[inline]
    pub(crate) fn is_range(self) -> bool {
        self.parts().2 == Shape::Range
    }

    /// Whether it has dimensions.
    #[inline]
    pub fn is_array(self) -> bool {
        self.parts().2 == Shape::Array
    }

    /// The dimensions of an array, outermost first. The first is `None` if it is left open.
    #[inline]
    pub fn dimensions(self) -> impl Iterator<Item = Option<u64>> + Clone {
        let mut cursor = self.is_array().then(|| self.after_name());
        std::iter::from_fn(move || {
            let cursor = cursor.as_mut()?;
            cursor.eat(b'[').then(|| reread(read_dimension(cursor, true)))
        })
    }

    /// The initial value.
    pub fn initializer(self) -> Option<Initializer<'m>> {
        let mut cursor =
            matches!(self.parts().2, Shape::Single | Shape::Array).then(|| self.after_name())?;
        reread(Declarator::read_shape(&mut cursor));
        let end = self.statement.record().span.end as usize;
        cursor.eat(b'=').then(|| Initializer::new(cursor.text(), Span::new(cursor.at(), end)))
    }

    /// The size of one scalar or vector of it, in bytes.
    #[inline]
    pub fn element_size(self) -> Option<u32> {
        Some(self.ty().size()? * self.vector().map_or(1, VectorSize::lanes))
    }

    /// The size in bytes; for a range, of each of its variables. It is unknown for a predicate, an
    /// opaque type, and an open array without an initial value.
    #[inline]
    pub fn size(self) -> Option<u64> {
        let element = u64::from(self.element_size()?);
        if self.is_array() { self.array_size(element) } else { Some(element) }
    }

    fn array_size(self, element: u64) -> Option<u64> {
        self.dimensions().try_fold(element, |size, dimension| {
            let listed = || self.listed_values().map(u64::from);
            size.checked_mul(dimension.or_else(listed).filter(|&length| length > 0)?)
        })
    }

    /// The number of values directly inside the braces of its initial value.
    pub(crate) fn listed_values(self) -> Option<u32> {
        let listed = &self.statement.module.storage.listed;
        let found = listed.binary_search_by_key(&self.statement.index, |&(record, _)| record);
        found.ok().map(|index| listed[index].1)
    }

    /// Its type as a declaration writes it, such as `.v2 .b8[16]`.
    pub(crate) fn type_name(self) -> String {
        let ty = self.ty().name();
        let name = self.vector().map_or_else(|| ty.to_owned(), |size| [size.name(), ty].join(" "));
        self.dimensions().fold(name, |name, dimension| match dimension {
            Some(length) => name + &format!("[{length}]"),
            None => name + "[]",
        })
    }

    /// A parameter has its specifiers to itself, so they count as part of it.
    pub(super) fn whole_span(self) -> Span {
        let span = self.statement.record().span;
        match self.role() {
            Role::Plain => span,
            _ => Span { start: self.specifiers().start, ..span },
        }
    }

    #[inline(always)]
    fn after_name(self) -> Cursor<'m> {
        let (code, start) = (self.statement.module.code(), self.statement.record().span.start);
        Cursor::new(code, leading_name_end(code, start as usize))
    }

    #[inline]
    fn specifiers(self) -> &'m Specifiers {
        &self.statement.module.storage.specifiers[self.parts().0 as usize]
    }

    #[inline]
    fn parts(self) -> (u32, Role, Shape) {
        match self.statement.record().tag {
            Tag::Variable { specifiers, role, shape } => (specifiers, role, shape),
            _ => unreachable!("a variable has a variable's record"),
        }
    }
}

statement_view!(Declaration Variable);

/// The grammar of what follows the specifiers.
pub(crate) struct Declarator;

impl Declarator {
    /// It also gives the number of values directly inside the braces of an initial value.
    pub(crate) fn read_variable(cursor: &mut Cursor) -> Parsed<(Shape, Option<u32>)> {
        Name::read(cursor, "a name")?;
        let shape = Self::read_shape(cursor)?;
        if shape == Shape::Range || !cursor.eat(b'=') {
            return Ok((shape, None));
        }
        let items = Initializer::count_items(cursor)?;
        Ok((if shape == Shape::Bare { Shape::Single } else { shape }, items))
    }

    pub(crate) fn read_parameter(cursor: &mut Cursor, may_be_unnamed: bool) -> Parsed<Shape> {
        if !(may_be_unnamed && cursor.eat_sink()) {
            Name::read(cursor, "the parameter's name")?;
        }
        if !cursor.eat(b'[') {
            return Ok(Shape::Bare);
        }
        read_dimension(cursor, true).map(|_| Shape::Array)
    }

    fn read_shape(cursor: &mut Cursor) -> Parsed<Shape> {
        if read_range(cursor)?.is_some() {
            return Ok(Shape::Range);
        }
        let mut shape = Shape::Bare;
        while cursor.eat(b'[') {
            read_dimension(cursor, shape == Shape::Bare)?;
            shape = Shape::Array;
        }
        Ok(shape)
    }
}

/// Reads a dimension after its `[`.
fn read_dimension(cursor: &mut Cursor, may_be_open: bool) -> Parsed<Option<u64>> {
    if may_be_open && cursor.eat(b']') {
        return Ok(None);
    }
    let length = Constant::read_count(cursor, "the length of the array")?;
    cursor.expect(b']', "`]`")?;
    Ok(Some(length))
}
