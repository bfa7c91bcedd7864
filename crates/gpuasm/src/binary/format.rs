use std::fmt;

use object::{archive, elf, pe};
use serde::Serialize;

use super::container::{bundle, fatbin};
use super::fields::Fields;

/// A kind of compiled file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Format {
    /// NVIDIA's container of PTX and cubins.
    Fatbin,
    /// NVIDIA machine code for one architecture.
    Cubin,
    /// AMD machine code for one processor.
    CodeObject,
    /// Clang's container of code objects, compressed or not.
    OffloadBundle,
    /// An ELF object file, shared library or executable for the host.
    Elf,
    /// A Windows library or executable.
    Pe,
    /// A Windows object file.
    Coff,
    /// A static library.
    Archive,
}

/// How an object file with more than 65,279 sections starts.
const BIG_COFF: &[u8] = b"\0\0\xFF\xFF\x02\0";

impl Format {
    /// The format of a file that starts with `data`, or `None` if it is no compiled file. The
    /// first 64 bytes are enough.
    pub fn of(data: &[u8]) -> Option<Self> {
        let starts = |magic: &[u8]| data.starts_with(magic);
        // The Windows signatures are two bytes, which text could start with too.
        let is_binary = || data.iter().take(64).any(|&byte| byte == 0);
        let coff_machines = [pe::IMAGE_FILE_MACHINE_AMD64, pe::IMAGE_FILE_MACHINE_ARM64];
        let is_coff = || coff_machines.iter().any(|machine| starts(&machine.0.to_le_bytes()));
        Some(match () {
            () if starts(&elf::ELFMAG) => match data.u16_at(18).map(elf::Machine) {
                Ok(elf::EM_CUDA) => Self::Cubin,
                Ok(elf::EM_AMDGPU) => Self::CodeObject,
                _ => Self::Elf,
            },
            () if starts(fatbin::MAGIC) => Self::Fatbin,
            () if starts(bundle::MAGIC) || bundle::is_compressed(data) => Self::OffloadBundle,
            () if starts(&archive::MAGIC) || starts(&archive::THIN_MAGIC) => Self::Archive,
            () if starts(b"MZ") && is_binary() => Self::Pe,
            () if starts(BIG_COFF) || is_coff() && is_binary() => Self::Coff,
            () => return None,
        })
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Fatbin => "fatbin",
            Self::Cubin => "cubin",
            Self::CodeObject => "code object",
            Self::OffloadBundle => "offload bundle",
            Self::Elf => "ELF file",
            Self::Pe => "PE file",
            Self::Coff => "COFF object",
            Self::Archive => "static library",
        })
    }
}
