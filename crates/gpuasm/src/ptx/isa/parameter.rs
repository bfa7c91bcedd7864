//! What an operand must be, once the modifiers are known.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use super::modifier::DataType;
use super::{alternatives, joined};
use crate::ptx::{Constant, ScalarType, StateSpace};

/// One operand of a [`Signature`](super::Signature).
#[derive(Clone, Debug)]
pub struct Parameter {
    /// Its name. A pair or a tuple may have none but those of its parts.
    pub name: &'static str,
    /// What the instruction does with it.
    pub access: Access,
    /// The single values that it takes, which may be none.
    #[doc(hidden)]
    pub scalar: Scalar,
    /// The vector, address, tuple or pair that it takes.
    #[doc(hidden)]
    pub compound: Option<Compound>,
}

/// What an instruction does with an operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Access {
    /// It is only read. So is the register of an address, whatever happens to the memory.
    Read,
    /// It is only written.
    Write,
    /// It is read and then written, as an accumulator is.
    ReadWrite,
}

/// An operand with brackets or parts.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub enum Compound {
    /// `{a, b}`, or a vector register.
    Vector {
        /// What each element must be.
        element: Scalar,
        /// How many there are.
        length: u16,
    },
    /// `[a+8]` in this state space, or a generic address.
    Address(Option<StateSpace>),
    /// `[a+8]` in tensor memory.
    TensorAddress,
    /// `[a, {x, y}]`.
    Tuple(Arc<[Parameter]>),
    /// `a|p`.
    Pair(Arc<[Parameter]>),
}

/// The single values that an operand or an element may be.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct Scalar {
    kinds: Kinds,
    types: [Option<DataType>; 2],
    values: Values,
    /// A bit for each [`ScalarType`] that a register may have.
    registers: u32,
    /// A bit for each of the constants below.
    constants: u8,
}

const INTEGER: u8 = 1;
const SINGLE: u8 = 2;
const DOUBLE: u8 = 4;

/// The integers that a constant may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Values {
    /// Any.
    Any,
    /// Every `step`-th from `min` to `max`.
    Range {
        /// The least.
        min: i64,
        /// The greatest.
        max: i64,
        /// The distance between two.
        step: i64,
    },
    /// These.
    OneOf(&'static [i64]),
}

/// A set of kinds of operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Kinds(u16);

macro_rules! kinds {
    ($($name:ident $bit:literal $doc:literal)*) => {
        impl Kinds {
            $(#[doc = $doc] pub const $name: Self = Self(1 << $bit);)*
        }
    };
}

kinds! {
    REGISTER 0 "A register."
    CONSTANT 1 "A constant."
    WIDER 2 "A register that is wider than the type."
    SINK 3 "`_`."
    LABEL 4 "A label."
    TEXREF 5 "A `.texref` variable."
    SAMPLERREF 6 "A `.samplerref` variable."
    SURFREF 7 "A `.surfref` variable."
    SPECIAL 8 "A special register."
    SYMBOL 9 "The address of a variable or a function."
    SELECTOR 10 "A register with a video selector."
    NEGATED 11 "A register with a minus sign."
    MIXED 12 "Integer and floating-point registers in one vector."
    LIST 13 "A list in parentheses."
    UNIFIED 15 "An address with `.unified`."
    ANY 14 "Something that a rule of the instruction checks."
}

impl Kinds {
    /// Whether it has any of the kinds in `other`.
    #[inline]
    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(crate) const fn union(all: &[Self]) -> Self {
        match all {
            [] => Self(0),
            [first, rest @ ..] => Self(first.0 | Self::union(rest).0),
        }
    }

    /// The kinds other than registers and constants, in words.
    pub(crate) fn unusual(self) -> impl Iterator<Item = &'static str> {
        let all = [
            (Self::SPECIAL, "a special register"),
            (Self::SYMBOL, "a variable's address"),
            (Self::LABEL, "a label"),
            (Self::TEXREF, "a texture reference"),
            (Self::SAMPLERREF, "a sampler reference"),
            (Self::SURFREF, "a surface reference"),
            (Self::LIST, "a list in parentheses"),
            (Self::ANY, "a name"),
            (Self::SINK, "`_`"),
        ];
        all.into_iter().filter(move |&(kind, _)| self.contains(kind)).map(|(_, words)| words)
    }

    /// A single kind, in words.
    pub(crate) fn describe(self) -> &'static str {
        self.unusual().next().unwrap_or(if self == Self::CONSTANT {
            "a constant"
        } else {
            "a register"
        })
    }

    const fn with(self, other: Self, wanted: bool) -> Self {
        Self(if wanted { self.0 | other.0 } else { self.0 & !other.0 })
    }
}

impl Parameter {
    /// The parts of a tuple or a pair.
    #[inline]
    pub fn parts(&self) -> &[Parameter] {
        match &self.compound {
            Some(Compound::Tuple(parts) | Compound::Pair(parts)) => parts,
            _ => &[],
        }
    }

    /// The place of the operand with this name, and of the part if it is one.
    pub(crate) fn locate(parameters: &[Self], name: &str) -> Option<(usize, Option<usize>)> {
        parameters.iter().enumerate().find_map(|(index, whole)| match whole.name == name {
            true => Some((index, None)),
            false => Some((index, Some(whole.parts().iter().position(|part| part.name == name)?))),
        })
    }
}

impl Scalar {
    pub(super) fn new(
        kinds: Kinds,
        types: [Option<DataType>; 2],
        values: Values,
        access: Access,
    ) -> Self {
        let (mut registers, mut constants) = (0, if types[0].is_none() { INTEGER } else { 0 });
        for ty in types.into_iter().flatten() {
            registers |= registers_for(ty, kinds.contains(Kinds::WIDER));
            constants |= constants_for(ty);
        }
        if access != Access::Read || !kinds.contains(Kinds::CONSTANT) {
            constants = 0;
        }
        Self {
            kinds: kinds.with(Kinds::CONSTANT, constants != 0),
            types,
            values,
            registers,
            constants,
        }
    }

    /// ptxas takes an `.f16x2` register for the instruction's own 32-bit integer type.
    pub(super) fn with_halves_as_integer(self) -> Self {
        let halves = u32::from(self.takes_register(ScalarType::U32)) << ScalarType::F16x2 as u32;
        Self { registers: self.registers | halves, ..self }
    }

    pub(super) fn with_sink(self, wanted: bool) -> Self {
        Self { kinds: self.kinds.with(Kinds::SINK, wanted), ..self }
    }

    /// The kinds of operand that it may be.
    #[inline]
    pub fn kinds(&self) -> Kinds {
        self.kinds
    }

    /// The types that it may have.
    pub fn types(&self) -> impl Iterator<Item = DataType> + use<> {
        self.types.into_iter().flatten()
    }

    /// The integers that it may be.
    #[inline]
    pub fn values(&self) -> Values {
        self.values
    }

    /// Whether it may be a register of this type.
    #[inline]
    pub fn takes_register(&self, ty: ScalarType) -> bool {
        self.registers >> ty as u32 & 1 == 1
    }

    /// Whether it may be a constant of this one's type, whatever its value.
    #[inline]
    pub fn takes_constant(&self, constant: Constant) -> bool {
        let bit = match constant {
            Constant::Signed(_) | Constant::Unsigned(_) => INTEGER,
            Constant::F32(_) => SINGLE,
            Constant::F64(_) => DOUBLE,
        };
        self.constants & bit != 0
    }

    /// Each thing that it may be, in short.
    fn choices(&self) -> Vec<Cow<'static, str>> {
        choices(self.kinds, self.types().map(|ty| ty.with_dot().into()), self.values).collect()
    }
}

/// Each thing that an operand of these kinds and types may be, in short.
pub(super) fn choices(
    kinds: Kinds,
    types: impl Iterator<Item = Cow<'static, str>>,
    values: Values,
) -> impl Iterator<Item = Cow<'static, str>> {
    let wider = if kinds.contains(Kinds::WIDER) { " or wider" } else { "" };
    let mut types = types.map(move |ty| ty + wider).peekable();
    let constant = match values {
        Values::Any => {
            (types.peek().is_none() && kinds.contains(Kinds::CONSTANT)).then(|| "constant".into())
        }
        values => Some(format!("constant {values}").into()),
    };
    types.chain(constant).chain(kinds.unusual().map(Cow::Borrowed))
}

/// A bit for each [`ScalarType`] that passes a test, worked out at compile time.
macro_rules! types {
    (|$ty:ident| $test:expr) => {
        const {
            let (mut bits, mut index) = (0, 0);
            while index < ScalarType::ALL.len() {
                let $ty = ScalarType::ALL[index];
                bits |= ($test as u32) << $ty as u32;
                index += 1;
            }
            bits
        }
    };
}

/// The register types that hold a value of type `ty`, as bits.
fn registers_for(ty: DataType, may_be_wider: bool) -> u32 {
    let storage = ty.storage();
    let Some(size) = storage.size() else { return 1 << storage as u32 };
    let related = match storage.name()[1..] == *ty.name() {
        true if storage.is_bits() => u32::MAX,
        true if storage.is_integer() => types!(|it| it.is_bits() || it.is_integer()),
        _ => types!(|it| it.is_bits()),
    };
    // By the logarithm of the size.
    const AT_LEAST: [u32; 6] = [
        types!(|it| it.size().is_some()),
        types!(|it| matches!(it.size(), Some(2..))),
        types!(|it| matches!(it.size(), Some(4..))),
        types!(|it| matches!(it.size(), Some(8..))),
        types!(|it| matches!(it.size(), Some(16..))),
        0,
    ];
    let index = size.ilog2() as usize;
    let too_wide = if may_be_wider { 0 } else { AT_LEAST[index + 1] };
    1 << storage as u32 | related & AT_LEAST[index] & !too_wide
}

fn constants_for(ty: DataType) -> u8 {
    use DataType::*;
    match ty {
        B32 => INTEGER | SINGLE,
        B64 => INTEGER | DOUBLE,
        F32 | F64 => SINGLE | DOUBLE,
        Pred | B8 | B16 | B128 | U8 | U16 | U32 | U64 | S8 | S16 | S32 | S64 => INTEGER,
        _ => 0,
    }
}

impl Values {
    /// Whether `value` is one of them.
    #[inline]
    pub fn contains(self, value: i64) -> bool {
        match self {
            Self::Any => true,
            Self::Range { min, max, step } => {
                (min..=max).contains(&value) && (value - min) % step == 0
            }
            Self::OneOf(values) => values.contains(&value),
        }
    }
}

impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Any => f.write_str("any integer"),
            Self::Range { min, max, step: 1 } => write!(f, "{min} to {max}"),
            Self::Range { min, max, step } => write!(f, "{min} to {max} in steps of {step}"),
            Self::OneOf(values) => f.write_str(&alternatives(values)),
        }
    }
}

/// What it takes, in short.
impl fmt::Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.choices().join(" | "))
    }
}

impl fmt::Display for Compound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Vector { element, length } => write!(f, "{{{element} × {length}}}"),
            Self::Address(Some(space)) => write!(f, "[{space}]"),
            Self::Address(None) => f.write_str("[generic]"),
            Self::TensorAddress => f.write_str("[tensor memory]"),
            Self::Tuple(parts) => write!(f, "[{}]", joined(parts.iter(), ", ")),
            Self::Pair(parts) => write!(f, "({})", joined(parts.iter(), ")|(")),
        }
    }
}

/// Its name and what it takes: `dst: .u32`.
impl fmt::Display for Parameter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut choices = self.scalar.choices();
        let is_scalar_in_braces = self.scalar.registers != 0
            && matches!(self.compound, Some(Compound::Vector { length: 1, .. }));
        choices.extend(
            self.compound.iter().filter(|_| !is_scalar_in_braces).map(|it| it.to_string().into()),
        );
        let colon = if self.name.is_empty() { "" } else { ": " };
        write!(f, "{}{colon}{}", self.name, choices.join(" | "))
    }
}
