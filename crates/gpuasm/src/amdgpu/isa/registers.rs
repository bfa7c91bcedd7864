//! The registers that each processor has.

use super::form::Slot;
use super::table::takes;
use super::{Feature, Form, Generation, Processor, WaveSize};
use crate::amdgpu::{Register, RegisterFile, SpecialRegister};

impl Processor {
    /// How many registers of a numbered file an instruction can name.
    #[inline]
    pub(crate) fn addressable(self, file: RegisterFile) -> u16 {
        match file {
            RegisterFile::Vector => 256,
            RegisterFile::Accumulator if self.has(Feature::MaiInsts) => 256,
            RegisterFile::Scalar if self.generation() < Generation::Gfx10 => 102,
            RegisterFile::Scalar => 106,
            RegisterFile::Trap if self.generation() == Generation::Gfx8 => 12,
            RegisterFile::Trap => 16,
            RegisterFile::Accumulator | RegisterFile::Special(_) => 0,
        }
    }

    /// Whether an instruction can name `register`.
    #[inline]
    pub(crate) fn has_register(self, register: SpecialRegister) -> bool {
        use {Generation::*, SpecialRegister::*};
        let generation = self.generation();
        match register {
            Vcc | VccLo | VccHi | Exec | ExecLo | ExecHi | M0 | Scc | Pc => true,
            Null => generation >= Gfx10,
            Vccz | Execz => generation < Gfx11,
            FlatScratch | FlatScratchLo | FlatScratchHi => generation < Gfx10,
            XnackMask | XnackMaskLo | XnackMaskHi => generation < Gfx10 && self.has(Feature::Xnack),
            Tba | TbaLo | TbaHi | Tma | TmaLo | TmaHi => generation == Gfx8,
            SharedBase | SharedLimit | PrivateBase | PrivateLimit => generation >= Gfx9,
            PopsExitingWaveId => matches!(generation, Gfx9 | Gfx10),
            LdsDirect => generation < Gfx11 && !self.has(Feature::Gfx90aInsts),
            FlatScratchBaseLo | FlatScratchBaseHi => self.has(Feature::Gfx1250Insts),
        }
    }
}

impl SpecialRegister {
    /// Whether it is a source of values that the hardware computes, and has no width of its own.
    #[inline]
    pub(crate) fn is_read_like_a_constant(self) -> bool {
        use SpecialRegister::*;
        matches!(self, Null | Scc | Vccz | Execz | PopsExitingWaveId)
            || matches!(self, SharedBase | SharedLimit | PrivateBase | PrivateLimit)
            || matches!(self, FlatScratchBaseLo | FlatScratchBaseHi)
    }
}

impl Register {
    /// Whether two numbered ranges have a register in common.
    pub(crate) fn overlaps(self, other: Self) -> bool {
        let (own, others) = (self.numbers(), other.numbers());
        self.file == other.file && own.start < others.end && others.start < own.end
    }
}

impl WaveSize {
    /// The part of `vcc` that has a bit for each lane.
    #[inline]
    pub(crate) fn vcc(self) -> SpecialRegister {
        if self == Self::Wave32 { SpecialRegister::VccLo } else { SpecialRegister::Vcc }
    }

    /// The part of `exec` that has a bit for each lane.
    #[inline]
    pub(crate) fn exec(self) -> SpecialRegister {
        if self == Self::Wave32 { SpecialRegister::ExecLo } else { SpecialRegister::Exec }
    }
}

impl Form {
    /// On gfx908, only arithmetic reaches the AGPRs.
    #[inline]
    pub(crate) fn takes_agpr(&self, slot: &Slot, processor: Processor) -> bool {
        let feature =
            if self.encoding().is_vector_alu() { Feature::MaiInsts } else { Feature::Gfx90aInsts };
        slot.takes(takes::AGPR) && processor.has(feature)
    }
}
