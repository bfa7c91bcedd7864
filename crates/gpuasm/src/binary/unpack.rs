use std::fmt;

use serde::Serialize;

use super::fields::Fields;
use super::{Entry, EntryKind, Error, MAX_EXPANSION, MAX_UNPACKED_BYTES, MachineCode, Result};
use crate::text::Source;

/// How a module is packed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Compression {
    /// Zstandard, the default since CUDA 13 and in offload bundles.
    Zstd,
    /// An LZ4 block, the default before CUDA 13.
    Lz4,
    /// zlib, which LLVM uses where it is built without Zstandard.
    Zlib,
}

impl Compression {
    /// The most bytes that the format can make of one.
    fn max_ratio(self) -> u64 {
        match self {
            Self::Zstd => 1 << 15,
            Self::Lz4 => 255,
            Self::Zlib => 1032,
        }
    }
}

/// Bytes as they lie in the file.
#[derive(Clone, Copy)]
pub(super) struct Payload<'d> {
    pub bytes: &'d [u8],
    pub compression: Option<Compression>,
    pub unpacked_size: usize,
}

impl<'d> Payload<'d> {
    pub fn plain(bytes: &'d [u8]) -> Self {
        Self { bytes, compression: None, unpacked_size: bytes.len() }
    }

    /// Refuses a stated `size` that is past the limit or can't be true, before any allocation.
    pub fn packed(bytes: &'d [u8], compression: Compression, size: u64) -> Result<Self> {
        Error::require_at_most(size, MAX_UNPACKED_BYTES)?;
        if size > bytes.len() as u64 * compression.max_ratio() {
            let packed = bytes.len();
            return Err(Error::damaged(format!("{packed} bytes can't unpack to {size}")));
        }
        Ok(Self { bytes, compression: Some(compression), unpacked_size: size as usize })
    }
}

impl fmt::Debug for Payload<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} bytes, {:?}", self.bytes.len(), self.compression)
    }
}

/// Reads entries into one buffer that it uses again, which spares the page faults of a fresh one.
/// Give each thread its own.
#[derive(Default)]
pub struct Unpacker<'d> {
    zstd: Option<zstd::bulk::Decompressor<'static>>,
    buffer: Vec<u8>,
    /// The bytes that `buffer` was made from, since neighbouring entries may share them.
    unpacked: Option<&'d [u8]>,
}

impl<'d> Unpacker<'d> {
    /// The module as a file of its own.
    ///
    /// # Errors
    ///
    /// If the packed bytes are damaged, or don't unpack to the stated size.
    pub fn bytes(&mut self, entry: &Entry<'d>) -> Result<&[u8]> {
        let bytes = &self.payload(entry.payload)?[entry.range.clone()];
        Ok(match entry.kind {
            EntryKind::Ptx => &bytes[..memchr::memchr(0, bytes).unwrap_or(bytes.len())],
            _ => bytes,
        })
    }

    /// The text of a PTX entry.
    ///
    /// # Errors
    ///
    /// As for [`bytes`](Self::bytes), and if the entry is of another kind.
    pub fn source(&mut self, entry: &Entry<'d>) -> Result<Source> {
        if entry.kind != EntryKind::Ptx {
            return Err(Error::Unsupported("this module is not PTX"));
        }
        Ok(Source::decode(self.bytes(entry)?.to_vec()))
    }

    /// The cubin or code object in an entry.
    ///
    /// # Errors
    ///
    /// As for [`bytes`](Self::bytes) and [`MachineCode::parse`].
    pub fn machine_code(&mut self, entry: &Entry<'d>) -> Result<MachineCode<'_>> {
        let code = MachineCode::parse(self.bytes(entry)?)?;
        // Only data may pack to nothing: each row of a table costs far more memory than its bytes.
        let limit = MAX_EXPANSION * entry.payload.bytes.len() as u64;
        Error::require_at_most(code.table_bytes(), limit)?;
        // Only the fatbin records that a cubin is for a family, such as `sm_100f`.
        Ok(if entry.kind == EntryKind::Cubin { code.with_target(entry.target()) } else { code })
    }

    pub(super) fn payload(&mut self, payload: Payload<'d>) -> Result<&[u8]> {
        let Some(compression) = payload.compression else { return Ok(payload.bytes) };
        let size = payload.unpacked_size;
        if !self.unpacked.is_some_and(|bytes| std::ptr::eq(bytes, payload.bytes)) {
            self.unpacked = None;
            let found = self.unpack(payload.bytes, compression, size).map_err(|why| {
                Error::damaged(format!("it does not unpack to the stated {size} bytes ({why})"))
            })?;
            if found != size {
                return Err(Error::damaged(format!("it unpacks to {found} bytes, not {size}")));
            }
            self.unpacked = Some(payload.bytes);
        }
        self.buffer.part(0, size as u64, "the module")
    }

    fn unpack(
        &mut self,
        packed: &[u8],
        compression: Compression,
        size: usize,
    ) -> Result<usize, Box<dyn std::error::Error>> {
        if self.buffer.capacity() < size {
            // Freed first, so that two large buffers never live at once.
            self.buffer = Vec::new();
            self.buffer.try_reserve_exact(size)?;
        }
        if compression != Compression::Zstd {
            self.buffer.resize(size, 0);
        }
        Ok(match compression {
            Compression::Zstd => {
                self.zstd.get_or_insert_default().decompress_to_buffer(packed, &mut self.buffer)?
            }
            Compression::Lz4 => lz4_flex::block::decompress_into(packed, &mut self.buffer)
                .map_err(|error| error.to_string())?,
            Compression::Zlib => {
                let input = std::iter::once(packed);
                miniz_oxide::inflate::decompress_slice_iter_to_slice(
                    &mut self.buffer,
                    input,
                    true,
                    false,
                )
                .map_err(|status| format!("{status:?}"))?
            }
        })
    }
}

impl fmt::Debug for Unpacker<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Unpacker").field("capacity", &self.buffer.capacity()).finish()
    }
}
