use serde::Serialize;

use super::generated::instructions::{AVAILABILITY, FIELD_LISTS, FORMS, SLOT_LISTS, SLOTS};
use super::table::{Run, takes};
use super::{Machine, ProcessorSet, WaveSize};
use crate::amdgpu::{Operand, OperandKind, Operands};

/// One way to write an opcode: an encoding with its operands and modifiers.
#[derive(Debug, PartialEq, Eq)]
pub struct Form {
    pub(super) availability: u8,
    pub(super) encoding: Encoding,
    pub(crate) suffix: Suffix,
    /// Bytes, without a literal.
    pub(super) size: u8,
    pub(super) slots: Run,
    pub(super) fields: Run,
    pub(super) traits: u32,
    /// The registers of an image address that hold its offset, bias and reference value.
    pub(crate) extra_address: u8,
    pub(crate) implicit_reads: u8,
    pub(crate) implicit_writes: u8,
}

impl Form {
    /// The format of the instruction's bits.
    #[inline]
    pub fn encoding(&self) -> Encoding {
        self.encoding
    }

    /// The processors that have this form.
    pub fn processors(&self) -> ProcessorSet {
        ProcessorSet(AVAILABILITY[usize::from(self.availability)].iter().fold(0, |all, s| all | s))
    }

    #[inline]
    pub(crate) fn is_on(&self, machine: Machine) -> bool {
        let modes = &AVAILABILITY[usize::from(self.availability)];
        ProcessorSet(modes[machine.mode()]).contains(machine.processor)
    }

    /// Whether it has any of the [`traits`](super::table::traits).
    #[inline]
    pub(crate) fn has(&self, traits: u32) -> bool {
        self.traits & traits != 0
    }

    /// The operands in order. Each item of an image address in brackets has its own slot.
    #[inline]
    pub(crate) fn slots(&self) -> impl ExactSizeIterator<Item = &'static Slot> + Clone + use<> {
        self.slots.of(&SLOT_LISTS).iter().map(|&index| &SLOTS[usize::from(index)])
    }

    /// Each operand with its slot, and each item of an image address in brackets with its own.
    #[inline]
    pub(crate) fn place<'m>(
        &self,
        mut operands: Operands<'m>,
    ) -> impl Iterator<Item = (&'static Slot, Operand<'m>)> + Clone + use<'m> {
        let mut slots = self.slots.of(&SLOT_LISTS);
        let mut items: Option<Operands<'m>> = None;
        std::iter::from_fn(move || {
            let (&index, rest) = slots.split_first()?;
            let slot = &SLOTS[usize::from(index)];
            if !slot.kind.repeats() {
                slots = rest;
            }
            let operand = match slot.takes(takes::IN_LIST) {
                true => next_address(&mut operands, &mut items),
                false => operands.next(),
            };
            Some((slot, operand?))
        })
    }

    /// The modifiers in the order that they are written, each with whether it is required.
    #[inline]
    pub(crate) fn fields(&self) -> &'static [(Field, bool)] {
        self.fields.of(&FIELD_LISTS)
    }
}

/// The next item of an image address in brackets, or the operand that stands in their place.
#[cold]
fn next_address<'m>(
    operands: &mut Operands<'m>,
    items: &mut Option<Operands<'m>>,
) -> Option<Operand<'m>> {
    if let Some(items) = items {
        return items.next();
    }
    let operand = operands.next()?;
    match operand.kind() {
        OperandKind::List(list) => items.insert(list).next(),
        _ => Some(operand),
    }
}

/// A [`Form`] in two bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FormId(pub(super) u16);

impl FormId {
    #[inline]
    pub(crate) fn get(self) -> &'static Form {
        &FORMS[usize::from(self.0)]
    }
}

/// The format of an instruction's bits, as AMD's manuals name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "UPPERCASE")]
#[non_exhaustive]
pub enum Encoding {
    /// Scalar, with one source.
    Sop1,
    /// Scalar, with two sources.
    Sop2,
    /// A scalar comparison.
    Sopc,
    /// Scalar, with a 16-bit constant.
    Sopk,
    /// Program control.
    Sopp,
    /// Scalar memory.
    Smem,
    /// Vector, with one source.
    Vop1,
    /// Vector, with two sources.
    Vop2,
    /// A vector comparison.
    Vopc,
    /// Vector, in 64 bits, with up to three sources and their modifiers.
    Vop3,
    /// Packed and matrix arithmetic.
    Vop3p,
    /// One half of a dual issue.
    Vopd,
    /// One half of a dual issue in 96 bits.
    Vopd3,
    /// Vector, on bytes or words of its operands.
    Sdwa,
    /// Vector, with a source from another lane.
    Dpp,
    /// Interpolation from LDS.
    Vintrp,
    /// Interpolation from registers.
    Vinterp,
    /// A load of parameters from LDS.
    LdsDirect,
    /// The local and global data shares.
    Ds,
    /// Memory at a flat address.
    Flat,
    /// Global memory.
    Global,
    /// Private memory.
    Scratch,
    /// An untyped buffer.
    Mubuf,
    /// A typed buffer.
    Mtbuf,
    /// An image.
    Image,
    /// The tensor data mover.
    Tensor,
    /// An export from a graphics shader.
    Export,
}

impl Encoding {
    #[inline]
    pub(crate) fn is_vector_alu(self) -> bool {
        use Encoding::*;
        matches!(self, Vop1 | Vop2 | Vopc | Vop3 | Vop3p | Vopd | Vopd3 | Sdwa | Dpp)
            || matches!(self, Vintrp | Vinterp)
    }

    #[inline]
    pub(crate) fn is_dual(self) -> bool {
        matches!(self, Self::Vopd | Self::Vopd3)
    }
}

/// The ending of a mnemonic that asks for an encoding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Suffix {
    E64Dpp,
    E32,
    E64,
    Sdwa,
    Dpp,
}

impl Suffix {
    /// `_e64_dpp` comes before the `_dpp` that it ends in.
    pub(crate) const ALL: [Self; 5] = [Self::E64Dpp, Self::E32, Self::E64, Self::Sdwa, Self::Dpp];

    pub(crate) fn text(self) -> &'static str {
        ["_e64_dpp", "_e32", "_e64", "_sdwa", "_dpp"][self as usize]
    }
}

/// What an instruction does with an operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Access {
    /// It is a source.
    Read,
    /// It is a result.
    Write,
    /// It is an accumulator, or a result of which some old bits are kept.
    ReadWrite,
}

impl Access {
    /// Whether the old value matters.
    pub fn reads(self) -> bool {
        self != Self::Write
    }

    /// Whether the value may change.
    pub fn writes(self) -> bool {
        self != Self::Read
    }
}

/// The place of one operand in a form.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Slot {
    pub role: Role,
    pub access: Access,
    pub kind: SlotKind,
    pub(super) takes: u32,
    /// Bit `n - 1` allows a range of `n` registers.
    pub(super) widths: u32,
    pub value_type: ValueType,
}

impl Slot {
    /// The registers that a lane mask may be.
    #[inline]
    pub(crate) fn lane_mask(wave: WaveSize) -> Self {
        let takes = takes::SGPR | takes::EXEC | takes::EXEC_HI | takes::M0 | takes::NULL;
        Self::registers(takes | takes::INLINE, 1 << wave as u32)
    }

    /// A source that is a range of registers.
    #[inline]
    pub(crate) fn registers(takes: u32, widths: u32) -> Self {
        let (role, access, kind) = (Role::Fixed, Access::Read, SlotKind::Value);
        Self { role, access, kind, takes, widths, value_type: ValueType::I32 }
    }

    /// Whether any of the bits of [`takes`](super::table::takes) is set.
    #[inline]
    pub(crate) fn takes(&self, bits: u32) -> bool {
        self.takes & bits != 0
    }

    #[inline]
    pub(crate) fn takes_width(&self, registers: u16) -> bool {
        self.widths.checked_shr(u32::from(registers).wrapping_sub(1)).unwrap_or(0) & 1 == 1
    }

    /// The numbers of registers that a range may have here.
    pub(crate) fn widths(&self) -> impl Iterator<Item = u16> + Clone {
        (1..=32).filter(|&registers| self.takes_width(registers))
    }
}

/// What an operand is for, as AMD's manuals name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub(crate) enum Role {
    Src0, Src1, Src2, Src3, Vdst, Sdst, Vdata, Vdata1, Sdata, Vaddr, Saddr, Sbase, Rsrc, Sampler,
    Soffset, Offset, Imm, Index, Scale, Attr, Target,
    /// A word that is always the same, such as `off` or `vcc`.
    Fixed,
}

/// The syntax of an operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SlotKind {
    /// Registers or a constant, as the slot's bits allow.
    Value,
    /// Scalar registers with a bit for each lane.
    LaneMask,
    /// `vcc` in wave64 and `vcc_lo` in wave32.
    Vcc,
    Off,
    M0,
    /// Any integer.
    Immediate,
    /// 16 bits, signed or not.
    Immediate16,
    Unsigned16,
    MemoryOffset,
    BranchTarget,
    WaitCounters,
    DependencyCounters,
    Delay,
    HardwareRegister,
    Message,
    IndexMode,
    ExportTarget,
    /// A VGPR or `off`.
    ExportSource,
    Attribute,
    /// `p10`, `p20` or `p0`.
    Parameter,
}

impl SlotKind {
    /// Whether it takes several operands, as in `vmcnt(0) & lgkmcnt(0)`.
    #[inline]
    pub(crate) fn repeats(self) -> bool {
        matches!(self, Self::WaitCounters | Self::DependencyCounters | Self::Delay)
    }
}

/// How a constant is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub(crate) enum ValueType {
    I16, F16, Bf16, I32, F32, I64, F64, I16x2, F16x2, Bf16x2, I32x2, F32x2,
}

/// A part of an encoding that a modifier sets. Some, such as the cache policy, have many modifiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub(crate) enum Field {
    Offset, Offset0, Offset1, Swizzle, Cache, Idxen, Offen, Lds, Gds, Tfe, Format,
    Dmask, Dim, Unorm, R128, A16, Lwe, Da, D16,
    Clamp, OutputScale, OpSel, OpSelHi, NegLo, NegHi, BitOp3, ByteSel, ScaleSel,
    DstSel, DstUnused, Src0Sel, Src1Sel,
    DppControl, Dpp8, RowMask, BankMask, BoundCtrl, Fi,
    Cbsz, Abid, Blgp, IndexKey, WideIndexKey, MatrixAFormat, MatrixBFormat, MatrixAScale,
    MatrixBScale, MatrixAScaleFormat, MatrixBScaleFormat, MatrixAReuse, MatrixBReuse,
    High, WaitExp, WaitVdst, WaitVaVdst, WaitVmVsrc, Done, Compr, Vm, RowEn,
}
