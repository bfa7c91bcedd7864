//! Which constants have an operand code of their own, and which need a literal.

use super::form::{Slot, ValueType};
use super::table::takes;
use super::{Form, Generation, Processor};
use crate::amdgpu::{Operand, OperandKind};

/// How a constant is encoded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Constant {
    Inline,
    /// Up to 32 bits after the instruction. Two operands with the same bits share them.
    Literal(u32),
    WideLiteral(u64),
    /// A literal that the linker fills in.
    Relocation,
    /// The operand's type can't hold it.
    Unfit,
}

const INLINE_INTEGERS: std::ops::RangeInclusive<i64> = -16..=64;

/// The bits of 0.5, 1, 2, 4 and 1/(2π). All but the last are inline with either sign.
const INLINE_F16: [u64; 5] = [0x3800, 0x3c00, 0x4000, 0x4400, 0x3118];
const INLINE_BF16: [u64; 5] = [0x3f00, 0x3f80, 0x4000, 0x4080, 0x3e22];
const INLINE_F32: [u64; 5] = [0x3f00_0000, 0x3f80_0000, 0x4000_0000, 0x4080_0000, 0x3e22_f983];
const INLINE_F64: [u64; 5] =
    [0x3fe << 52, 0x3ff << 52, 0x400 << 52, 0x401 << 52, 0x3fc4_5f30_6dc9_c882];

const F16_MAX: f64 = 65520.0;
const F16_MIN: f64 = 1.0 / (1 << 25) as f64;

impl Constant {
    /// How `operand` is encoded as a value of `value_type`, unless it is not a constant.
    #[inline]
    pub(crate) fn of(operand: Operand<'_>, value_type: ValueType) -> Option<Self> {
        let is_forced = operand.modifiers().lit() || operand.modifiers().lit64();
        if !is_forced && operand.integer().is_some_and(|value| INLINE_INTEGERS.contains(&value)) {
            return Some(Self::Inline);
        }
        let (literal, is_inline) = Self::encode(operand, value_type)?;
        Some(if is_inline && !is_forced { Self::Inline } else { literal })
    }

    /// The operand as a literal, and whether an inline constant would do as well.
    fn encode(operand: Operand<'_>, value_type: ValueType) -> Option<(Self, bool)> {
        let (literal, is_inline) = match operand.kind() {
            OperandKind::Integer(value) => value_type.encode_integer(value),
            OperandKind::Float(value) => value_type.encode_float(value),
            OperandKind::Symbol(_) | OperandKind::Expression(_) => (Self::Relocation, false),
            _ => return None,
        };
        Some(match literal {
            Self::Literal(bits) if operand.modifiers().lit64() => {
                (Self::WideLiteral(bits.into()), false)
            }
            _ => (literal, is_inline),
        })
    }
}

impl Slot {
    /// The literal that `operand` adds to the instruction, if it needs one.
    #[inline]
    pub(crate) fn literal(&self, operand: Operand<'_>) -> Option<Constant> {
        if !self.takes(takes::LITERAL) {
            return None;
        }
        match self.takes(takes::INLINE) {
            true => Constant::of(operand, self.value_type).filter(|&it| it != Constant::Inline),
            false => Some(Constant::encode(operand, self.value_type)?.0),
        }
    }
}

impl Form {
    /// Before gfx10, only an instruction of one word can be followed by a literal.
    #[inline]
    pub(crate) fn takes_literal(&self, slot: &Slot, processor: Processor) -> bool {
        slot.takes(takes::LITERAL)
            && (self.is_one_word() || processor.generation() >= Generation::Gfx10)
    }

    #[inline]
    pub(crate) fn is_one_word(&self) -> bool {
        self.size == 4
    }
}

impl ValueType {
    /// The size of a constant. A pair of 32-bit values takes one constant for both.
    pub(crate) fn bits(self) -> u32 {
        match self {
            Self::I16 | Self::F16 | Self::Bf16 => 16,
            Self::I64 | Self::F64 => 64,
            _ => 32,
        }
    }

    pub(crate) fn is_float(self) -> bool {
        !matches!(self, Self::I16 | Self::I32 | Self::I64 | Self::I16x2 | Self::I32x2)
    }

    /// The size and the inline values of the floats that the operand is read as.
    fn floats(self) -> (u32, &'static [u64; 5]) {
        match self {
            Self::F16 | Self::F16x2 => (16, &INLINE_F16),
            Self::Bf16 | Self::Bf16x2 => (16, &INLINE_BF16),
            Self::I64 | Self::F64 => (64, &INLINE_F64),
            _ => (32, &INLINE_F32),
        }
    }

    fn is_inline_float(self, bits: u64) -> bool {
        let (size, [signed @ .., reciprocal]) = self.floats();
        bits == *reciprocal || signed.contains(&(bits & !(1 << (size - 1))))
    }

    /// The literal for an integer, and whether an inline constant has the same bits.
    fn encode_integer(self, value: i64) -> (Constant, bool) {
        let size = self.bits();
        let fits = |bits: u32| (-1 << (bits - 1)..1 << bits).contains(&value);
        if size == 64 {
            let is_high_half = self == Self::F64 && value as u32 == 0 && !fits(32);
            let literal = match () {
                () if fits(32) => Constant::Literal(value as u32),
                () if is_high_half => Constant::Literal((value >> 32) as u32),
                () => Constant::WideLiteral(value as u64),
            };
            return (literal, self.is_inline_float(value as u64));
        }
        if !fits(size) {
            return (Constant::Unfit, false);
        }
        let bits = value as u32 & u32::MAX >> (32 - size);
        let signed =
            if matches!(self, Self::F16 | Self::Bf16) { bits as i16 as i32 } else { bits as i32 };
        let is_inline =
            INLINE_INTEGERS.contains(&signed.into()) || self.is_inline_float(bits.into());
        (Constant::Literal(bits), is_inline)
    }

    /// The literal for a float, and whether it rounds to an inline constant.
    fn encode_float(self, value: f64) -> (Constant, bool) {
        let single = value as f32;
        let fits_half = value == 0.0 || (F16_MIN..F16_MAX).contains(&value.abs());
        let (bits, fits) = match self {
            Self::I64 | Self::F64 => (value.to_bits(), self == Self::F64),
            Self::F16 | Self::F16x2 => (half_bits(single), fits_half),
            Self::I16 => (single.to_bits().into(), fits_half),
            Self::Bf16 | Self::Bf16x2 => (u64::from(single.to_bits() >> 16), single.is_finite()),
            _ => (single.to_bits().into(), single.is_finite() && (single != 0.0 || value == 0.0)),
        };
        // A 64-bit float keeps only its high half in a 32-bit literal.
        let literal = if self.bits() == 64 { bits >> 32 } else { bits };
        let literal = if fits { Constant::Literal(literal as u32) } else { Constant::Unfit };
        (literal, value.to_bits() == 0 || self.is_inline_float(bits))
    }
}

/// The bits of the nearest 16-bit float, for a value in its normal range.
fn half_bits(value: f32) -> u64 {
    const EXPONENT_BIAS_CHANGE: u32 = (127 - 15) << 10;
    let rounded = (value.abs().to_bits() + (1 << 12)) >> 13;
    u64::from(rounded.saturating_sub(EXPONENT_BIAS_CHANGE) | u32::from(value < 0.0) << 15)
}
