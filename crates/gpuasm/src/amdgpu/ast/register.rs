use std::fmt;
use std::ops::Range;

use crate::text::keywords;

/// One register or a run of them, such as `v7`, `s[4:5]` or `vcc`. It displays as LLVM prints it.
///
/// It is as written: whether the processor has it is for [`check`](crate::amdgpu::Module) to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Register {
    /// The kind of register.
    pub file: RegisterFile,
    /// The number of the first one, which is 0 for a special register.
    pub first: u16,
    /// How many 32-bit registers it covers.
    pub count: u16,
    /// The 16-bit half, as in `v1.h`.
    pub half: Option<Half>,
}

/// A kind of register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum RegisterFile {
    /// `v0`: a value per lane.
    Vector,
    /// `a0`: a value per lane, for matrix instructions.
    Accumulator,
    /// `s0`: a value per wave.
    Scalar,
    /// `ttmp0`: a scalar register of the trap handler.
    Trap,
    /// A register with a name.
    Special(SpecialRegister),
}

keywords! {
    /// A 16-bit half of a register.
    pub enum Half {
        Low = "l",
        High = "h",
    }
}

keywords! {
    /// A register with a name.
    #[non_exhaustive]
    pub enum SpecialRegister {
        Vcc = "vcc",
        VccLo = "vcc_lo",
        VccHi = "vcc_hi",
        Exec = "exec",
        ExecLo = "exec_lo",
        ExecHi = "exec_hi",
        M0 = "m0",
        Null = "null",
        Scc = "src_scc" | "scc",
        Vccz = "src_vccz" | "vccz",
        Execz = "src_execz" | "execz",
        FlatScratch = "flat_scratch",
        FlatScratchLo = "flat_scratch_lo",
        FlatScratchHi = "flat_scratch_hi",
        XnackMask = "xnack_mask",
        XnackMaskLo = "xnack_mask_lo",
        XnackMaskHi = "xnack_mask_hi",
        Tba = "tba",
        TbaLo = "tba_lo",
        TbaHi = "tba_hi",
        Tma = "tma",
        TmaLo = "tma_lo",
        TmaHi = "tma_hi",
        SharedBase = "src_shared_base" | "shared_base",
        SharedLimit = "src_shared_limit" | "shared_limit",
        PrivateBase = "src_private_base" | "private_base",
        PrivateLimit = "src_private_limit" | "private_limit",
        PopsExitingWaveId = "src_pops_exiting_wave_id" | "pops_exiting_wave_id",
        LdsDirect = "src_lds_direct" | "lds_direct",
        FlatScratchBaseLo = "src_flat_scratch_base_lo",
        FlatScratchBaseHi = "src_flat_scratch_base_hi",
        Pc = "pc",
    }
}

impl SpecialRegister {
    const PAIRS: [[Self; 3]; 6] = [
        [Self::Vcc, Self::VccLo, Self::VccHi],
        [Self::Exec, Self::ExecLo, Self::ExecHi],
        [Self::FlatScratch, Self::FlatScratchLo, Self::FlatScratchHi],
        [Self::XnackMask, Self::XnackMaskLo, Self::XnackMaskHi],
        [Self::Tba, Self::TbaLo, Self::TbaHi],
        [Self::Tma, Self::TmaLo, Self::TmaHi],
    ];

    /// The low and high halves of a 64-bit register such as `vcc`.
    pub fn halves(self) -> Option<[Self; 2]> {
        Self::PAIRS.iter().find(|[whole, ..]| *whole == self).map(|&[_, low, high]| [low, high])
    }
}

impl RegisterFile {
    /// From 0 to 3 for the numbered files, in their order. No processor can predict the file of an
    /// operand, so this takes no branch among them.
    #[inline]
    pub(in crate::amdgpu) fn index(self) -> Result<usize, SpecialRegister> {
        if let Self::Special(special) = self {
            return Err(special);
        }
        let is = |file| usize::from(self == file);
        Ok(is(Self::Accumulator) + 2 * is(Self::Scalar) + 3 * is(Self::Trap))
    }

    pub(in crate::amdgpu) fn from_prefix(prefix: &str) -> Option<Self> {
        Some(match prefix {
            "v" => Self::Vector,
            "a" | "acc" => Self::Accumulator,
            "s" => Self::Scalar,
            "ttmp" => Self::Trap,
            _ => return None,
        })
    }
}

impl Register {
    /// The numbers of the registers that it covers.
    #[inline]
    pub fn numbers(self) -> Range<u32> {
        u32::from(self.first)..u32::from(self.first) + u32::from(self.count)
    }

    /// The register that one word names, such as `v7`, `v7.h` or `vcc`.
    pub fn from_name(word: &str) -> Option<Self> {
        let numbered = || {
            let (prefix, rest) = word.split_at(word.bytes().position(|it| it.is_ascii_digit())?);
            let file = RegisterFile::from_prefix(prefix)?;
            let (number, half) = match rest.split_once('.') {
                Some((number, half)) => (number, Some(Half::from_name(half)?)),
                None => (rest, None),
            };
            // A number past every register file is still a register, and is out of range.
            let first = u16::try_from(number.parse::<u32>().ok()?).unwrap_or(u16::MAX);
            Some(Self { file, first, count: 1, half })
        };
        SpecialRegister::from_name(word).map(Self::from).or_else(numbered)
    }

    /// The run that this one and the single register `next` form together.
    pub(in crate::amdgpu) fn followed_by(self, next: Self) -> Option<Self> {
        if let (RegisterFile::Special(low), RegisterFile::Special(high)) = (self.file, next.file) {
            let [whole, ..] =
                SpecialRegister::PAIRS.iter().find(|pair| pair[1..] == [low, high])?;
            return Some((*whole).into());
        }
        let follows = self.file == next.file && self.numbers().end == u32::from(next.first);
        (follows && next.count == 1 && self.half.or(next.half).is_none())
            .then_some(Self { count: self.count + 1, ..self })
    }
}

impl From<SpecialRegister> for Register {
    fn from(special: SpecialRegister) -> Self {
        let count = if special.halves().is_some() { 2 } else { 1 };
        Self { file: RegisterFile::Special(special), first: 0, count, half: None }
    }
}

impl fmt::Display for Register {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let prefix = match self.file {
            RegisterFile::Vector => "v",
            RegisterFile::Accumulator => "a",
            RegisterFile::Scalar => "s",
            RegisterFile::Trap => "ttmp",
            RegisterFile::Special(special) => return special.fmt(f),
        };
        match self.count {
            0 | 1 => write!(f, "{prefix}{}", self.first)?,
            _ => write!(f, "{prefix}[{}:{}]", self.first, self.numbers().end - 1)?,
        }
        self.half.map_or(Ok(()), |half| write!(f, ".{half}"))
    }
}
