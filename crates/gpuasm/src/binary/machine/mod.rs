//! The metadata of machine code. Its instructions are not decoded.

mod attributes;
mod code_object;
mod cubin;
mod descriptor;
mod diff;
mod elf;
mod fingerprint;

use elf::Elf;
pub(super) use elf::embedded_size;
pub use fingerprint::Fingerprints;

use super::{Error, Format, Result};
use crate::summary::{Isa, ModuleSummary};

/// A cubin or an AMD code object.
pub struct MachineCode<'d> {
    elf: Elf<'d>,
    isa: Isa,
    target: Option<String>,
}

impl<'d> MachineCode<'d> {
    /// Reads the headers.
    ///
    /// # Errors
    ///
    /// If `data` is not a whole 64-bit cubin or code object.
    pub fn parse(data: &'d [u8]) -> Result<Self> {
        let isa = match Format::of(data) {
            Some(Format::Cubin) => Isa::Sass,
            Some(Format::CodeObject) => Isa::Amdgpu,
            _ => return Err(Error::damaged("it is neither a cubin nor a code object")),
        };
        let elf = Elf::parse(data)?;
        let target = match isa {
            Isa::Sass => Some(cubin::target(&elf)?),
            _ => code_object::processor(&elf).map(str::to_owned),
        };
        Ok(Self { elf, isa, target })
    }

    /// The architecture or processor, such as `sm_90a` or `gfx942`.
    pub fn target(&self) -> Option<&str> {
        self.target.as_deref()
    }

    /// Whether it has been linked. Until then, a cubin's figures leave out what callees need.
    #[doc(hidden)]
    pub fn is_linked(&self) -> bool {
        self.elf.is_linked()
    }

    /// The functions with their parameters and true resources.
    ///
    /// NVIDIA occupancy depends on the threads in a block. `block_size` stands in for that
    /// where a kernel has no launch bounds.
    ///
    /// # Errors
    ///
    /// If the metadata is damaged.
    pub fn summary(&self, block_size: Option<u64>) -> Result<ModuleSummary> {
        let (version, functions) = match self.isa {
            Isa::Sass => (None, cubin::functions(&self.elf, block_size)?),
            _ => (code_object::version(&self.elf), code_object::functions(&self.elf)?),
        };
        let variables = self.elf.variables()?;
        Ok(ModuleSummary {
            isa: self.isa,
            target: self.target.clone(),
            version,
            variables,
            functions,
        })
    }

    /// Hashes of the code and data, which tell whether two builds hold the same bytes.
    ///
    /// # Errors
    ///
    /// If the symbols or relocations are damaged.
    #[doc(hidden)]
    pub fn fingerprints(&self) -> Result<Fingerprints> {
        Fingerprints::of(&self.elf)
    }

    /// The shared memory that the driver reserves, where a kernel's figure includes it.
    pub(super) fn reserved_shared_bytes(&self) -> u64 {
        cubin::reserved_shared_bytes(&self.elf)
    }

    /// The size of its lists of sections, symbols, attributes and notes.
    pub(super) fn table_bytes(&self) -> u64 {
        self.elf.table_bytes(cubin::INFO_SECTION)
    }

    pub(super) fn with_target(self, target: Option<&str>) -> Self {
        Self { target: target.map(str::to_owned).or(self.target), ..self }
    }
}

impl std::fmt::Debug for MachineCode<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("MachineCode").field("target", &self.target).finish_non_exhaustive()
    }
}
