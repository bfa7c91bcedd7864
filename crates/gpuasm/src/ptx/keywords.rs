//! The closed sets of words that declarations are made of.

use crate::text::keywords;

keywords! {
    /// Where a variable lives, or what an address points into.
    pub enum StateSpace {
        Reg = ".reg",
        Const = ".const",
        Global = ".global",
        Local = ".local",
        Param = ".param",
        ParamEntry = ".param::entry",
        ParamFunc = ".param::func",
        Shared = ".shared",
        SharedCta = ".shared::cta",
        SharedCluster = ".shared::cluster",
        Tex = ".tex",
    }
}

impl StateSpace {
    /// The space without its `::` qualifier, as a declaration names it.
    pub const fn unqualified(self) -> Self {
        match self {
            Self::ParamEntry | Self::ParamFunc => Self::Param,
            Self::SharedCta | Self::SharedCluster => Self::Shared,
            space => space,
        }
    }
}

keywords! {
    /// The type of a variable, or of one element of it.
    pub enum ScalarType {
        Pred = ".pred",
        B8 = ".b8",
        B16 = ".b16",
        B32 = ".b32",
        B64 = ".b64",
        B128 = ".b128",
        U8 = ".u8",
        U16 = ".u16",
        U32 = ".u32",
        U64 = ".u64",
        S8 = ".s8",
        S16 = ".s16",
        S32 = ".s32",
        S64 = ".s64",
        F16 = ".f16",
        F16x2 = ".f16x2",
        F32 = ".f32",
        F64 = ".f64",
        TexRef = ".texref",
        SamplerRef = ".samplerref",
        SurfRef = ".surfref",
    }
}

impl ScalarType {
    /// The size in bytes. Predicates and opaque types have none.
    pub const fn size(self) -> Option<u32> {
        match self {
            Self::B8 | Self::U8 | Self::S8 => Some(1),
            Self::B16 | Self::U16 | Self::S16 | Self::F16 => Some(2),
            Self::B32 | Self::U32 | Self::S32 | Self::F16x2 | Self::F32 => Some(4),
            Self::B64 | Self::U64 | Self::S64 | Self::F64 => Some(8),
            Self::B128 => Some(16),
            Self::Pred | Self::TexRef | Self::SamplerRef | Self::SurfRef => None,
        }
    }

    /// Whether it is untyped bits, which fit any type of the same size.
    pub const fn is_bits(self) -> bool {
        matches!(self, Self::B8 | Self::B16 | Self::B32 | Self::B64 | Self::B128)
    }

    /// Whether it is a signed or unsigned integer.
    pub const fn is_integer(self) -> bool {
        use ScalarType::*;
        matches!(self, U8 | U16 | U32 | U64 | S8 | S16 | S32 | S64)
    }

    /// Whether it is a floating-point type.
    pub const fn is_float(self) -> bool {
        matches!(self, Self::F16 | Self::F16x2 | Self::F32 | Self::F64)
    }

    /// Whether it is a texture, sampler or surface reference.
    pub const fn is_opaque(self) -> bool {
        matches!(self, Self::TexRef | Self::SamplerRef | Self::SurfRef)
    }
}

keywords! {
    /// The number of elements in a vector.
    pub enum VectorSize {
        V2 = ".v2",
        V4 = ".v4",
        V8 = ".v8",
    }
}

impl VectorSize {
    /// The number of elements.
    pub const fn lanes(self) -> u32 {
        2 << self as u32
    }
}

keywords! {
    /// How a symbol is seen from other modules. Without one, it is private.
    pub enum Linkage {
        Extern = ".extern",
        Visible = ".visible",
        Weak = ".weak",
        Common = ".common",
    }
}

keywords! {
    /// What a `.target` directive may add to the architecture.
    pub enum TargetOption {
        TexmodeUnified = "texmode_unified",
        TexmodeIndependent = "texmode_independent",
        Debug = "debug",
        MapF64ToF32 = "map_f64_to_f32",
    }
}
