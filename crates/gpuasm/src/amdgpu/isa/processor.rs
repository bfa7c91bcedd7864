use std::fmt;

use serde::{Serialize, Serializer};

use super::generated::instructions::AVAILABILITY;
use super::generated::processors::MODELS;

/// A GPU that code is compiled for, from gfx8 on, or one of LLVM's generic families of them.
///
/// ```
/// use gpuasm::amdgpu::isa::{Generation, Processor, WaveSize};
///
/// let mi300 = Processor::from_name("gfx942:xnack-").unwrap();
/// assert_eq!((mi300.generation(), mi300.version()), (Generation::Gfx9, (9, 4, 2)));
/// assert_eq!(mi300.wave_sizes(), [WaveSize::Wave64]);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Processor(u8);

/// A major version of the instruction set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Generation {
    /// GCN 3 and 4.
    Gfx8,
    /// GCN 5, and CDNA 1 to 4.
    Gfx9,
    /// RDNA 1 and 2.
    Gfx10,
    /// RDNA 3 and 3.5.
    Gfx11,
    /// RDNA 4, and gfx12.5.
    Gfx12,
}

/// Something that only some processors have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub(crate) enum Feature {
    /// Image addresses of 16 bits.
    A16,
    /// Ranges of vector registers start at an even number.
    AlignedVgprs,
    /// The hardware sets up `flat_scratch`.
    ArchitectedFlatScratch,
    /// The second source of a DPP instruction may be a scalar.
    DppScalarSource,
    /// A vector register file that is half as large again.
    ExtraVgprs,
    /// Image gradients of 16 bits have instructions of their own.
    G16,
    /// The global data share.
    Gds,
    /// The instructions of RDNA 2.
    Gfx10_3Insts,
    /// The instructions of gfx12.5.
    Gfx1250Insts,
    /// The instructions of CDNA 2, whose VGPRs and AGPRs share one file.
    Gfx90aInsts,
    /// The instructions of CDNA 3.
    Gfx940Insts,
    /// LLVM writes 16-bit operands as `v0.l` and `v0.h` unless told otherwise.
    HalfRegisters,
    /// `clamp` saturates integer results.
    IntegerClamp,
    /// Literals of 64 bits.
    Literals64,
    /// Accumulator registers and MFMA instructions.
    MaiInsts,
    /// The addend of an MFMA instruction can't be a constant.
    MfmaInlineBug,
    /// There is no wave64 mode.
    OnlyWave32,
    /// Image resources of 128 bits.
    R128,
    /// Every wave is given the same number of SGPRs.
    SgprInitBug,
    /// Each 16-bit component of image data takes a whole register.
    UnpackedD16,
    /// DPP on 64-bit operands.
    WideDpp,
    /// Memory instructions can be replayed after a page fault.
    Xnack,
}

/// The number of lanes in a wave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum WaveSize {
    /// 32 lanes: a lane mask is one scalar register.
    Wave32,
    /// 64 lanes: a lane mask is a pair of scalar registers.
    Wave64,
}

impl WaveSize {
    /// The wave size with this many lanes.
    pub(crate) fn from_lanes(lanes: u32) -> Option<Self> {
        [Self::Wave32, Self::Wave64].into_iter().find(|size| size.lanes() == lanes)
    }

    /// 32 or 64.
    pub fn lanes(self) -> u32 {
        32 << self as u32
    }
}

pub(crate) struct Model {
    name: &'static str,
    nicknames: &'static [&'static str],
    version: (u8, u8, u8),
    lds_bytes: u32,
    features: u32,
}

pub(super) const fn model(
    name: &'static str,
    nicknames: &'static [&'static str],
    version: (u8, u8, u8),
    lds_bytes: u32,
    mut list: &[Feature],
) -> Model {
    let mut features = 0;
    while let [feature, rest @ ..] = list {
        features |= 1 << *feature as u32;
        list = rest;
    }
    Model { name, nicknames, version, lds_bytes, features }
}

impl Processor {
    /// Every processor, oldest first, and then the generic families.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..MODELS.len() as u8).map(Self)
    }

    /// Reads a name such as `gfx90a` or `fiji`, in any case. Target features after a colon are
    /// passed over.
    pub fn from_name(name: &str) -> Option<Self> {
        let name = name.split(':').next()?.to_ascii_lowercase();
        // LLVM has dropped these early steppings, whose instructions are those of gfx942.
        let name = if matches!(&*name, "gfx940" | "gfx941") { "gfx942" } else { &name };
        Self::all().find(|one| one.name() == name || one.model().nicknames.contains(&name))
    }

    /// LLVM's name, such as `gfx1100`.
    pub fn name(self) -> &'static str {
        self.model().name
    }

    /// The major version, minor version and stepping: (9, 0, 10) for gfx90a.
    pub fn version(self) -> (u8, u8, u8) {
        self.model().version
    }

    /// The generation of the instruction set.
    #[inline]
    pub fn generation(self) -> Generation {
        match self.version().0 {
            ..=8 => Generation::Gfx8,
            9 => Generation::Gfx9,
            10 => Generation::Gfx10,
            11 => Generation::Gfx11,
            12.. => Generation::Gfx12,
        }
    }

    /// Whether this stands for a family, as `gfx11-generic` does.
    pub fn is_generic(self) -> bool {
        self.name().ends_with("-generic")
    }

    /// Whether the processor has `feature`.
    #[inline]
    pub(crate) fn has(self, feature: Feature) -> bool {
        self.model().features >> feature as u32 & 1 == 1
    }

    /// The most LDS that one workgroup can address, in bytes.
    pub fn lds_bytes(self) -> u32 {
        self.model().lds_bytes
    }

    /// The wave sizes that it runs, the default first.
    pub fn wave_sizes(self) -> &'static [WaveSize] {
        match self.generation() {
            Generation::Gfx8 | Generation::Gfx9 => &[WaveSize::Wave64],
            _ if self.has(Feature::OnlyWave32) => &[WaveSize::Wave32],
            _ => &[WaveSize::Wave32, WaveSize::Wave64],
        }
    }

    /// The wave size that LLVM assumes.
    pub fn default_wave_size(self) -> WaveSize {
        self.wave_sizes()[0]
    }

    /// The oldest processor of each set on which the same instructions are valid, with that set.
    pub(crate) fn kinds() -> Vec<(Self, ProcessorSet)> {
        let mut kinds: Vec<(Self, ProcessorSet)> = Vec::new();
        for processor in Self::all() {
            let alone = ProcessorSet::from_iter([processor]);
            match kinds.iter_mut().find(|(oldest, _)| oldest.is_like(processor)) {
                Some((_, set)) => *set = set.union(alone),
                None => kinds.push((processor, alone)),
            }
        }
        kinds
    }

    fn is_like(self, other: Self) -> bool {
        let irrelevant = 1 << Feature::ExtraVgprs as u32 | 1 << Feature::SgprInitBug as u32;
        let key = |it: Self| (it.version().0, it.version().1, it.model().features & !irrelevant);
        let mut sets = AVAILABILITY.as_flattened().iter().map(|&set| ProcessorSet(set));
        key(self) == key(other) && sets.all(|set| set.contains(self) == set.contains(other))
    }

    #[inline]
    fn model(self) -> &'static Model {
        &MODELS[usize::from(self.0)]
    }
}

impl fmt::Display for Processor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Processor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Processor {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// A set of processors. It displays in short, as `gfx908 to gfx950, gfx1100 and later`, and
/// serialises as a list of names.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct ProcessorSet(pub(super) u64);

impl ProcessorSet {
    /// Whether `processor` is in the set.
    #[inline]
    pub fn contains(self, processor: Processor) -> bool {
        self.0 >> processor.0 & 1 == 1
    }

    /// Whether the set has no processor.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The processors, in the order of [`Processor::all`].
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Processor> + Clone {
        Processor::all().filter(move |&processor| self.contains(processor))
    }

    /// The processors that are in either set.
    #[must_use]
    pub(crate) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<Processor> for ProcessorSet {
    fn from_iter<I: IntoIterator<Item = Processor>>(processors: I) -> Self {
        Self(processors.into_iter().fold(0, |set, processor| set | 1 << processor.0))
    }
}

impl fmt::Display for ProcessorSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let real: Vec<_> = Processor::all().filter(|processor| !processor.is_generic()).collect();
        let runs = real.split(|&processor| !self.contains(processor));
        let runs = runs.filter_map(|run| match run {
            [] => None,
            [only] => Some(only.to_string()),
            [first, last] => Some(format!("{first}, {last}")),
            _ if run == real => Some("every processor".to_owned()),
            [first, ..] if run.last() == real.last() => Some(format!("{first} and later")),
            [first, .., last] => Some(format!("{first} to {last}")),
        });
        let runs: Vec<_> = runs.collect();
        if runs.is_empty() { f.pad("no processor") } else { f.pad(&runs.join(", ")) }
    }
}

impl fmt::Debug for ProcessorSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl Serialize for ProcessorSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

/// A processor with the two options of the assembler that change what is valid on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Machine {
    pub processor: Processor,
    pub wave: WaveSize,
    /// Whether a 16-bit operand is written `v0.l` and not `v0`. Compilers of both kinds are in use.
    pub half_registers: bool,
}

impl Machine {
    /// Every way to assemble for `processor`, LLVM's default first.
    pub(crate) fn all_of(processor: Processor) -> impl Iterator<Item = Self> + Clone {
        let syntaxes: &[bool] = match processor.generation() {
            generation if generation < Generation::Gfx11 => &[false],
            _ if processor.has(Feature::HalfRegisters) => &[true, false],
            _ => &[false, true],
        };
        processor.wave_sizes().iter().flat_map(move |&wave| {
            syntaxes.iter().map(move |&half_registers| Self { processor, wave, half_registers })
        })
    }

    /// A number that no other machine has.
    #[inline]
    pub(crate) fn number(self) -> u16 {
        u16::from(self.processor.0) << 2 | self.mode() as u16
    }

    /// The index into a row of the table's availability.
    #[inline]
    pub(super) fn mode(self) -> usize {
        self.wave as usize | usize::from(self.half_registers) << 1
    }

    #[inline]
    pub(crate) fn generation(self) -> Generation {
        self.processor.generation()
    }

    #[inline]
    pub(crate) fn has(self, feature: Feature) -> bool {
        self.processor.has(feature)
    }
}
