//! The operators and functions of expressions, which follow GNU as and LLVM.

use crate::amdgpu::Processor;
use crate::amdgpu::isa::occupancy::{extra_sgprs, total_vgprs, waves_by_sgprs, waves_by_vgprs};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Operator {
    Negate,
    Complement,
    Not,
    LogicalOr,
    LogicalAnd,
    Equal,
    Unequal,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Add,
    Subtract,
    Or,
    OrNot,
    Xor,
    And,
    Multiply,
    Divide,
    Remainder,
    ShiftLeft,
    ShiftRight,
    Max,
    Min,
    AlignTo,
    Occupancy,
    ExtraSgprs(Option<Processor>),
    TotalVgprs(Option<Processor>),
    /// Depends on the size of the code, which only an assembler knows.
    PrefetchSize,
}

impl Operator {
    /// The binary operator that starts with two bytes, its length and its precedence.
    #[inline]
    pub(crate) fn binary(first: u8, second: u8) -> Option<(Self, u8, u8)> {
        Some(match (first, second) {
            (b'|', b'|') => (Self::LogicalOr, 2, 1),
            (b'&', b'&') => (Self::LogicalAnd, 2, 2),
            (b'=', b'=') => (Self::Equal, 2, 3),
            (b'!', b'=') | (b'<', b'>') => (Self::Unequal, 2, 3),
            (b'<', b'=') => (Self::LessOrEqual, 2, 3),
            (b'>', b'=') => (Self::GreaterOrEqual, 2, 3),
            (b'<', b'<') => (Self::ShiftLeft, 2, 6),
            (b'>', b'>') => (Self::ShiftRight, 2, 6),
            (b'<', _) => (Self::Less, 1, 3),
            (b'>', _) => (Self::Greater, 1, 3),
            (b'+', _) => (Self::Add, 1, 4),
            (b'-', _) => (Self::Subtract, 1, 4),
            (b'|', _) => (Self::Or, 1, 5),
            (b'!', _) => (Self::OrNot, 1, 5),
            (b'^', _) => (Self::Xor, 1, 5),
            (b'&', _) => (Self::And, 1, 5),
            (b'*', _) => (Self::Multiply, 1, 6),
            (b'/', b'/') => return None,
            (b'/', _) => (Self::Divide, 1, 6),
            (b'%', _) => (Self::Remainder, 1, 6),
            _ => return None,
        })
    }

    pub(crate) fn function(name: &str, processor: Option<Processor>) -> Option<Self> {
        Some(match name {
            "max" => Self::Max,
            "min" => Self::Min,
            "or" => Self::Or,
            "alignto" => Self::AlignTo,
            "occupancy" => Self::Occupancy,
            "extrasgprs" => Self::ExtraSgprs(processor),
            "totalnumvgprs" => Self::TotalVgprs(processor),
            "instprefsize" => Self::PrefetchSize,
            _ => return None,
        })
    }

    /// The result, unless it is undefined, as after a division by zero.
    pub(crate) fn apply(self, values: &[i64]) -> Option<i64> {
        let truth = |holds: bool| -i64::from(holds);
        let count = |value: i64| u32::try_from(value).ok().map(u64::from);
        Some(match (self, values) {
            (Self::Negate, [a]) => a.wrapping_neg(),
            (Self::Complement, [a]) => !a,
            (Self::Not, [a]) => i64::from(*a == 0),
            (Self::LogicalOr, [a, b]) => i64::from(*a != 0 || *b != 0),
            (Self::LogicalAnd, [a, b]) => i64::from(*a != 0 && *b != 0),
            (Self::Equal, [a, b]) => truth(a == b),
            (Self::Unequal, [a, b]) => truth(a != b),
            (Self::Less, [a, b]) => truth(a < b),
            (Self::LessOrEqual, [a, b]) => truth(a <= b),
            (Self::Greater, [a, b]) => truth(a > b),
            (Self::GreaterOrEqual, [a, b]) => truth(a >= b),
            (Self::Add, [a, b]) => a.wrapping_add(*b),
            (Self::Subtract, [a, b]) => a.wrapping_sub(*b),
            (Self::OrNot, [a, b]) => a | !b,
            (Self::Xor, [a, b]) => a ^ b,
            (Self::And, [a, b]) => a & b,
            (Self::Multiply, [a, b]) => a.wrapping_mul(*b),
            (Self::Divide, [a, b]) => a.checked_div(*b)?,
            (Self::Remainder, [a, b]) => a.checked_rem(*b)?,
            (Self::ShiftLeft, [a, b]) => a.wrapping_shl(*b as u32),
            (Self::ShiftRight, [a, b]) => (*a as u64).wrapping_shr(*b as u32) as i64,
            (Self::Or, _) => values.iter().fold(0, |all, value| all | value),
            (Self::Max, _) => *values.iter().max()?,
            (Self::Min, _) => *values.iter().min()?,
            (Self::AlignTo, &[a, b]) => (a as u64).checked_next_multiple_of(b as u64)? as i64,
            (Self::ExtraSgprs(processor), &[vcc, flat_scratch, xnack]) => {
                extra_sgprs(processor?, vcc != 0, flat_scratch != 0, xnack != 0) as i64
            }
            (Self::TotalVgprs(processor), &[agprs, vgprs]) => {
                total_vgprs(processor?, count(vgprs)?, count(agprs)?) as i64
            }
            (Self::Occupancy, &[most, granule, total, generation, initial, sgprs, vgprs]) => {
                // LLVM numbers gfx10 as generation 9.
                let by_sgprs = waves_by_sgprs(count(sgprs)?).filter(|_| generation < 9);
                let by_vgprs = waves_by_vgprs(count(vgprs)?, count(granule)?, count(total)?);
                let limits = by_sgprs.into_iter().chain([by_vgprs]);
                limits.fold(most.min(initial), |waves, limit| waves.min(limit as i64))
            }
            _ => return None,
        })
    }
}
