//! The rows of the generated table. They refer to each other by index, so that loading the library
//! has no pointers to fix up.

use super::form::{Access, Encoding, Form, Role, Slot, SlotKind, Suffix, ValueType};

/// The start and length of a run of rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Run(pub u16, pub u8);

impl Run {
    #[inline]
    pub(super) fn of<T>(self, rows: &[T]) -> &[T] {
        &rows[usize::from(self.0)..][..usize::from(self.1)]
    }
}

pub(crate) struct OpcodeRow {
    /// Its start and length in `NAMES`.
    pub(super) name: (u32, u8),
    pub(super) forms: Run,
    /// Opcodes for the same operation, each with the processors on which this one stands for it.
    pub(super) other_names: Run,
}

/// What an operand may be.
pub(crate) mod takes {
    pub const VGPR: u32 = 1 << 0;
    /// One half of a VGPR, such as `v0.l`.
    pub const HALF: u32 = 1 << 1;
    pub const AGPR: u32 = 1 << 2;
    /// SGPRs, trap registers, `vcc`, and the named registers that have no bit below.
    pub const SGPR: u32 = 1 << 3;
    pub const M0: u32 = 1 << 4;
    /// `exec` and `exec_lo`.
    pub const EXEC: u32 = 1 << 5;
    pub const EXEC_HI: u32 = 1 << 6;
    pub const NULL: u32 = 1 << 7;
    pub const LDS_DIRECT: u32 = 1 << 8;
    /// A constant that has an operand code of its own.
    pub const INLINE: u32 = 1 << 9;
    /// A constant that follows the instruction.
    pub const LITERAL: u32 = 1 << 10;
    pub const NEG_ABS: u32 = 1 << 11;
    pub const SEXT: u32 = 1 << 12;
    /// A source of a dot or matrix product that `neg_lo` and `neg_hi` apply to.
    pub const PACKED_NEG: u32 = 1 << 13;
    /// Only the first 128 VGPRs.
    pub const LOW_128: u32 = 1 << 14;
    /// Where ranges are aligned, so is this single register.
    pub const EVEN: u32 = 1 << 15;
    /// Where ranges are aligned, this one need not be.
    pub const UNALIGNED: u32 = 1 << 16;
    /// An item of an image address in brackets.
    pub const IN_LIST: u32 = 1 << 17;
}

/// What an instruction does, and which special rules apply to it.
pub(crate) mod traits {
    pub const LOAD: u32 = 1 << 0;
    pub const STORE: u32 = 1 << 1;
    pub const ATOMIC: u32 = 1 << 2;
    /// An atomic that returns the old value.
    pub const RETURNS: u32 = 1 << 3;
    /// A scalar memory instruction that goes through a buffer resource.
    pub const BUFFER: u32 = 1 << 4;
    pub const VM_COUNT: u32 = 1 << 5;
    pub const LGKM_COUNT: u32 = 1 << 6;
    pub const ASYNC_COUNT: u32 = 1 << 7;
    pub const TENSOR_COUNT: u32 = 1 << 8;
    pub const BRANCH: u32 = 1 << 9;
    pub const NO_FALLTHROUGH: u32 = 1 << 10;
    pub const CALL: u32 = 1 << 11;
    pub const END: u32 = 1 << 12;
    pub const MFMA: u32 = 1 << 13;
    pub const WMMA: u32 = 1 << 14;
    pub const DOT: u32 = 1 << 15;
    pub const INTEGER_CLAMP: u32 = 1 << 16;
    /// It reads one scalar value even where other instructions read two.
    pub const NARROW_BUS: u32 = 1 << 17;
    pub const DUAL_FIRST: u32 = 1 << 18;
    pub const DUAL_SECOND: u32 = 1 << 19;
    pub const GATHER: u32 = 1 << 20;
    pub const SAMPLER: u32 = 1 << 21;
    pub const MULTISAMPLE: u32 = 1 << 22;
    pub const BVH: u32 = 1 << 23;
    /// An image address holds coordinates.
    pub const COORDINATES: u32 = 1 << 24;
    /// An image address holds gradients.
    pub const GRADIENTS: u32 = 1 << 25;
    /// The gradients have 16 bits.
    pub const G16: u32 = 1 << 26;
    /// An image address ends in a level of detail, a clamp or a mip level.
    pub const LEVEL: u32 = 1 << 27;
    /// It copies from LDS to memory.
    pub const FROM_LDS: u32 = 1 << 28;
}

/// Registers that an instruction uses without naming them.
pub(crate) mod implicit {
    pub const EXEC: u8 = 1 << 0;
    pub const FLAT_SCR: u8 = 1 << 1;
    pub const M0: u8 = 1 << 2;
    pub const SCC: u8 = 1 << 3;
    pub const VCC: u8 = 1 << 4;
}

/// The names and constructors that the generated rows are written in.
pub(super) mod vocabulary {
    pub(crate) use super::super::form::{
        Access::*, Encoding as E, Field, Field as F, Form, Role as R, Slot, SlotKind as K,
        Suffix as S, ValueType as T,
    };
    pub(crate) use super::{OpcodeRow, form, implicit as I, opcode, slot, takes::*, traits::*};
}

pub(crate) const fn opcode(name: (u32, u8), forms: (u16, u8), others: (u16, u8)) -> OpcodeRow {
    OpcodeRow { name, forms: Run(forms.0, forms.1), other_names: Run(others.0, others.1) }
}

pub(crate) const fn form(
    availability: u8,
    (encoding, suffix, size): (Encoding, Suffix, u8),
    slots: (u16, u8),
    fields: (u16, u8),
    (traits, extra_address): (u32, u8),
    (implicit_reads, implicit_writes): (u8, u8),
) -> Form {
    Form {
        availability,
        encoding,
        suffix,
        size,
        slots: Run(slots.0, slots.1),
        fields: Run(fields.0, fields.1),
        traits,
        extra_address,
        implicit_reads,
        implicit_writes,
    }
}

pub(crate) const fn slot(
    role: Role,
    access: Access,
    kind: SlotKind,
    takes: u32,
    widths: u32,
    value_type: ValueType,
) -> Slot {
    Slot { role, access, kind, takes, widths, value_type }
}
