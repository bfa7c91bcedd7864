//! Compiled files: the GPU code in libraries, executables, object files, fatbins, cubins, code
//! objects and offload bundles. No vendor tool is needed.
//!
//! [`CompiledFile::parse`] lists the modules, and an [`Unpacker`] reads them one at a time, so
//! that memory follows the largest module.
//!
//! ```
//! use gpuasm::binary::{CompiledFile, Unpacker};
//!
//! # let bytes = include_bytes!("../../tests/compiled/kernels.o");
//! let file = CompiledFile::parse(bytes)?;
//! let mut unpacker = Unpacker::default();
//! for entry in file.entries().iter().filter(|entry| entry.kind().is_machine_code()) {
//!     for function in unpacker.machine_code(entry)?.summary(None)?.functions {
//!         println!("{} uses {:?} registers", function.name, function.resources.registers);
//!     }
//! }
//! # Ok::<(), gpuasm::binary::Error>(())
//! ```

mod container;
mod entry;
mod error;
mod fields;
mod format;
mod machine;
mod occupancy;
mod ptxas;
mod unpack;

pub use entry::{Entry, EntryKind};
pub use error::Error;
use error::Result;
pub use format::Format;
pub use machine::{Fingerprints, MachineCode};
pub use ptxas::{Ptxas, PtxasError};
pub use unpack::{Compression, Unpacker};

/// The most bytes that one module, or one group of modules packed together, may unpack to.
pub const MAX_UNPACKED_BYTES: u64 = 1 << 31;

/// How many times its own size a whole file may unpack to, beyond a fixed allowance.
pub const MAX_EXPANSION: u64 = 256;

/// The list of the modules in a compiled file.
#[derive(Clone, Debug)]
pub struct CompiledFile<'d> {
    format: Format,
    entries: Vec<Entry<'d>>,
}

impl<'d> CompiledFile<'d> {
    /// Finds every module in `data`, whichever section it lies in.
    ///
    /// # Errors
    ///
    /// If `data` is of no known [`Format`], is truncated, has a size field that lies, or would
    /// unpack to more than the limits allow.
    pub fn parse(data: &'d [u8]) -> Result<Self> {
        let format = Format::of(data).ok_or(Error::Unsupported("this is not a compiled file"))?;
        Ok(Self { format, entries: container::entries(format, data)? })
    }

    /// What kind of file it is.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The modules, in file order.
    pub fn entries(&self) -> &[Entry<'d>] {
        &self.entries
    }
}
