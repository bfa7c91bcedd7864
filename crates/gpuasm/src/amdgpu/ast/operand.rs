use std::fmt;

use super::{Expression, Register, Symbol, spanned, view_list};
use crate::amdgpu::Module;
use crate::amdgpu::ast::storage::{OperandRecord, Value};
use crate::text::Span;
use crate::text::keywords;

/// One operand of an instruction, with its expressions evaluated.
#[derive(Clone, Copy)]
pub struct Operand<'m> {
    module: &'m Module,
    record: &'m OperandRecord,
}

spanned!(Operand);

view_list! {
    /// The operands of an instruction, the items of a list or the arguments of a call.
    Operands of Operand from OperandRecord
}

impl<'m> Operand<'m> {
    /// What it is, inside any source modifiers.
    #[inline]
    pub fn kind(self) -> OperandKind<'m> {
        OperandKind::new(self.module, self.record.value)
    }

    /// The source modifiers around it.
    #[inline]
    pub fn modifiers(self) -> SourceModifiers {
        self.record.modifiers
    }

    /// The register, if it is one.
    #[inline]
    pub fn register(self) -> Option<Register> {
        self.record.value.register()
    }

    /// The value, if it is an integer.
    #[inline]
    pub fn integer(self) -> Option<i64> {
        self.kind().integer()
    }

    #[inline]
    fn raw_span(self) -> Span {
        self.record.span
    }
}

/// What an operand or a modifier's value is.
#[derive(Clone, Debug)]
pub enum OperandKind<'m> {
    /// `v7`, `s[base:base+3]`, `[s0,s1]` or `vcc`.
    Register(Register),
    /// An integer, or an expression that is constant where it stands.
    Integer(i64),
    /// A number with a point or an exponent.
    Float(f64),
    /// A label, or a name with no value where it stands, such as `MSG_INTERRUPT`.
    Symbol(Symbol<'m>),
    /// An expression that is not constant where it stands, such as `table@rel32@lo+4`.
    Expression(Expression<'m>),
    /// `[0,1]`, or an image instruction's separate address registers, `[v1,v5]`.
    List(Operands<'m>),
    /// `vmcnt(0)` or `hwreg(HW_REG_MODE)`. Those joined by `&` or `|` are an operand each.
    Call(Call<'m>),
    /// A string, without its quotes.
    String(&'m str),
    /// `off`: no register in this place.
    Off,
    /// `attr3.z`.
    Attribute {
        /// The number of the attribute.
        index: u8,
        /// Its component.
        channel: Channel,
    },
    /// `p10`.
    Slot(InterpolationSlot),
    /// `mrt0`.
    ExportTarget(ExportTarget),
}

impl<'m> OperandKind<'m> {
    #[inline]
    pub(super) fn new(module: &'m Module, value: Value) -> Self {
        let storage = &module.storage;
        let items = |count: u8, first: u32| &storage.items[first as usize..][..count.into()];
        match value {
            Value::Register(register) => Self::Register(register),
            Value::Integer(value) => Self::Integer(value.into()),
            Value::WideInteger(index) => Self::Integer(storage.constants[index as usize] as i64),
            Value::Float(index) => Self::Float(f64::from_bits(storage.constants[index as usize])),
            Value::Symbol(id) => Self::Symbol(Symbol::new(module, id)),
            Value::Formula(index) => Self::Expression(Expression::new(module, index)),
            Value::List(count, first) => Self::List(Operands::new(module, items(count, first))),
            Value::Call(builtin, count, first) => {
                Self::Call(Call { module, builtin, arguments: items(count, first) })
            }
            Value::String(id) => Self::String(storage.symbols.name(id)),
            Value::Off => Self::Off,
            Value::Attribute(index, channel) => Self::Attribute { index, channel },
            Value::Slot(slot) => Self::Slot(slot),
            Value::ExportTarget(target) => Self::ExportTarget(target),
        }
    }

    /// The value, if it is an integer.
    #[inline]
    pub fn integer(&self) -> Option<i64> {
        match *self {
            Self::Integer(value) => Some(value),
            _ => None,
        }
    }

    /// The value once the whole module is read, which counts symbols that are set later.
    pub(crate) fn final_value(&self) -> Option<i64> {
        match self {
            Self::Symbol(symbol) => symbol.value(),
            Self::Expression(expression) => expression.value(),
            _ => self.integer(),
        }
    }
}

/// What is done to a source operand before the instruction sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SourceModifiers(u8);

impl SourceModifiers {
    pub(in crate::amdgpu) const NEG: Self = Self(1);
    pub(in crate::amdgpu) const ABS: Self = Self(2);
    pub(in crate::amdgpu) const SEXT: Self = Self(4);
    pub(in crate::amdgpu) const LIT: Self = Self(8);
    pub(in crate::amdgpu) const LIT64: Self = Self(16);

    /// `-v1` or `neg(v1)`. The minus of `-1` is part of the number.
    #[expect(clippy::should_implement_trait, reason = "it is the modifier's name")]
    pub fn neg(self) -> bool {
        self.has(Self::NEG)
    }

    /// `|v1|` or `abs(v1)`.
    pub fn abs(self) -> bool {
        self.has(Self::ABS)
    }

    /// `sext(v1)`.
    pub fn sext(self) -> bool {
        self.has(Self::SEXT)
    }

    /// `lit(1)`: a 32-bit literal, though an inline constant would do.
    pub fn lit(self) -> bool {
        self.has(Self::LIT)
    }

    /// `lit64(1)`: a 64-bit literal.
    pub fn lit64(self) -> bool {
        self.has(Self::LIT64)
    }

    /// Whether there is none.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(in crate::amdgpu) fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(in crate::amdgpu) fn bits(self) -> u8 {
        self.0
    }

    fn has(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// A field or an encoding written like a call, such as `vmcnt(0)`.
#[derive(Clone, Copy)]
pub struct Call<'m> {
    module: &'m Module,
    builtin: Builtin,
    arguments: &'m [OperandRecord],
}

impl<'m> Call<'m> {
    /// The word before the parentheses.
    pub fn builtin(self) -> Builtin {
        self.builtin
    }

    /// What stands between them: integers, symbols and strings.
    pub fn arguments(self) -> Operands<'m> {
        Operands::new(self.module, self.arguments)
    }
}

impl fmt::Debug for Call<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Call").field(&self.builtin).field(&self.arguments()).finish()
    }
}

keywords! {
    /// The name of a [`Call`].
    #[non_exhaustive]
    pub enum Builtin {
        Vmcnt = "vmcnt",
        Expcnt = "expcnt",
        Lgkmcnt = "lgkmcnt",
        VmcntSat = "vmcnt_sat",
        ExpcntSat = "expcnt_sat",
        LgkmcntSat = "lgkmcnt_sat",
        DepctrHoldCnt = "depctr_hold_cnt",
        DepctrSaSdst = "depctr_sa_sdst",
        DepctrVaVdst = "depctr_va_vdst",
        DepctrVaSdst = "depctr_va_sdst",
        DepctrVaSsrc = "depctr_va_ssrc",
        DepctrVaVcc = "depctr_va_vcc",
        DepctrVmVsrc = "depctr_vm_vsrc",
        Instid0 = "instid0",
        Instskip = "instskip",
        Instid1 = "instid1",
        Hwreg = "hwreg",
        Sendmsg = "sendmsg",
        GprIdx = "gpr_idx",
        Swizzle = "swizzle",
    }
}

keywords! {
    /// A component of an attribute.
    pub enum Channel {
        X = "x",
        Y = "y",
        Z = "z",
        W = "w",
    }
}

keywords! {
    /// The term of an attribute's plane equation that `v_interp_mov_f32` reads.
    pub enum InterpolationSlot {
        P10 = "p10",
        P20 = "p20",
        P0 = "p0",
    }
}

/// Where an export goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ExportTarget {
    /// `mrt0`: a colour target.
    Mrt(u8),
    /// `mrtz`: depth.
    MrtZ,
    /// `null`.
    Null,
    /// `pos0`.
    Position(u8),
    /// `param0`.
    Parameter(u8),
    /// `prim`.
    Primitive,
    /// `dual_src_blend0`.
    DualSourceBlend(u8),
}

impl ExportTarget {
    /// A number that no other target has.
    pub(in crate::amdgpu) fn number(self) -> u32 {
        let (kind, index) = match self {
            Self::Mrt(index) => (0, index),
            Self::MrtZ => (1, 0),
            Self::Null => (2, 0),
            Self::Position(index) => (3, index),
            Self::Parameter(index) => (4, index),
            Self::Primitive => (5, 0),
            Self::DualSourceBlend(index) => (6, index),
        };
        kind << 8 | u32::from(index)
    }

    pub(in crate::amdgpu) fn from_name(word: &str) -> Option<Self> {
        let name = word.trim_end_matches(|c: char| c.is_ascii_digit());
        Some(match (name, word[name.len()..].parse().ok()) {
            ("mrt", Some(index)) => Self::Mrt(index),
            ("pos", Some(index)) => Self::Position(index),
            ("param", Some(index)) => Self::Parameter(index),
            ("dual_src_blend", Some(index)) => Self::DualSourceBlend(index),
            _ if word == "mrtz" => Self::MrtZ,
            _ if word == "null" => Self::Null,
            _ if word == "prim" => Self::Primitive,
            _ => return None,
        })
    }
}
