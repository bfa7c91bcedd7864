use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use serde::Serialize;

use super::unpack::{Compression, Payload};

/// What kind of code an [`Entry`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum EntryKind {
    /// NVIDIA machine code.
    Cubin,
    /// AMD machine code.
    CodeObject,
    /// PTX text.
    Ptx,
    /// NVIDIA's intermediate code for link-time optimisation, which is listed but not read.
    LtoIr,
    /// LLVM bitcode, which is listed but not read.
    Bitcode,
    /// Anything else, which is listed but not read.
    Other,
}

impl EntryKind {
    /// Whether [`MachineCode`](super::MachineCode) reads it.
    pub fn is_machine_code(self) -> bool {
        matches!(self, Self::Cubin | Self::CodeObject)
    }

    /// The usual extension of a file of this kind.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Cubin => "cubin",
            Self::CodeObject => "hsaco",
            Self::Ptx => "ptx",
            Self::LtoIr => "ltoir",
            Self::Bitcode => "bc",
            Self::Other => "bin",
        }
    }
}

impl fmt::Display for EntryKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Cubin | Self::CodeObject => "machine code",
            Self::Ptx => "PTX",
            Self::LtoIr => "LTO IR",
            Self::Bitcode => "LLVM bitcode",
            Self::Other => "other",
        })
    }
}

/// One module in a compiled file, still packed. An [`Unpacker`](super::Unpacker) reads it.
#[derive(Clone, Debug)]
pub struct Entry<'d> {
    pub(super) kind: EntryKind,
    pub(super) target: Option<String>,
    pub(super) member: Option<Arc<str>>,
    pub(super) payload: Payload<'d>,
    /// Where the module lies in the unpacked payload, which several modules may share.
    pub(super) range: Range<usize>,
}

impl<'d> Entry<'d> {
    /// An entry that is the whole of its payload.
    pub(super) fn new(kind: EntryKind, target: Option<String>, payload: Payload<'d>) -> Self {
        Self { kind, target, member: None, range: 0..payload.unpacked_size, payload }
    }

    /// What kind of code it is.
    pub fn kind(&self) -> EntryKind {
        self.kind
    }

    /// The architecture, such as `sm_90a` or `gfx90a:xnack+`. It holds only ASCII letters, digits
    /// and `_-+:`.
    pub fn target(&self) -> Option<&str> {
        self.target.as_deref()
    }

    /// Whether `--target name` picks this entry. A name without a suffix stands for all its
    /// variants: `sm_90` picks `sm_90a`, and `gfx90a` picks `gfx90a:xnack+`. `compute_90` picks
    /// what is not machine code.
    pub fn is_for(&self, name: &str) -> bool {
        if let Some(number) = name.strip_prefix("compute_") {
            return !self.kind.is_machine_code() && self.is_for(&format!("sm_{number}"));
        }
        match self.target().and_then(|target| target.strip_prefix(name)) {
            Some("a" | "f") => name.starts_with("sm_"),
            Some(suffix) => suffix.is_empty() || suffix.starts_with(':'),
            None => false,
        }
    }

    /// The member of the static library that holds it.
    pub fn member(&self) -> Option<&str> {
        self.member.as_deref()
    }

    /// How it is packed.
    pub fn compression(&self) -> Option<Compression> {
        self.payload.compression
    }

    /// The bytes that it takes in the file. Modules packed together share by unpacked size.
    pub fn packed_size(&self) -> u64 {
        let share = self.payload.bytes.len() as u128 * self.range.len() as u128;
        share.checked_div(self.payload.unpacked_size as u128).unwrap_or(0) as u64
    }

    /// The bytes that it unpacks to, padding included.
    pub fn unpacked_size(&self) -> u64 {
        self.range.len() as u64
    }
}
