//! Clang's offload bundle: a table of names and ranges, then one module for each target.

use std::ops::Range;

use super::Listing;
use crate::binary::fields::Fields;
use crate::binary::unpack::Payload;
use crate::binary::{Compression, Entry, EntryKind, Error, Format, Result};

pub(in crate::binary) const MAGIC: &[u8] = b"__CLANG_OFFLOAD_BUNDLE__";
pub(super) const COMPRESSED_MAGIC: &[u8] = b"CCOB";

/// The table follows the signature and a count. A row is an offset, a size, a length and a name.
const TABLE: usize = MAGIC.len() + 8;
const ROW: usize = 24;
const MAX_ROWS: u64 = 1024;

const BITCODE_MAGIC: &[u8] = b"BC\xC0\xDE";
const MAX_TARGET_NAME: usize = 64;

/// Whether `data` starts with the signature, a known version, and a known method.
pub(in crate::binary) fn is_compressed(data: &[u8]) -> bool {
    matches!(data.strip_prefix(COMPRESSED_MAGIC), Some([1..=3, 0, 0 | 1, 0, ..]))
}

/// Whether what follows the signature is the start of a bundle.
pub(super) fn is_plausible(data: &[u8]) -> bool {
    if is_compressed(data) {
        return true;
    }
    let name = data.get(TABLE + ROW..).unwrap_or_default();
    let kinds: [&[u8]; 6] = [b"host-", b"hip-", b"hipv4-", b"hcc-", b"openmp-", b"sycl-"];
    data.get(TABLE - 1) == Some(&0) && kinds.iter().any(|kind| name.starts_with(kind))
}

/// Lists the bundle that starts `data`, and returns its size.
pub(super) fn read<'d>(data: &'d [u8], listing: &mut Listing<'d>) -> Result<usize> {
    if !is_compressed(data) {
        return read_table(data, |kind, target, range| {
            listing.entries.push(Entry::new(kind, target, Payload::plain(&data[range])));
        });
    }
    let (payload, size) = compressed_payload(data)?;
    listing.admit(payload)?;
    read_table(listing.unpacker.payload(payload)?, |kind, target, range| {
        listing.entries.push(Entry { range, ..Entry::new(kind, target, payload) });
    })?;
    Ok(size)
}

/// The payload of a compressed bundle, and the size of the whole.
fn compressed_payload(data: &[u8]) -> Result<(Payload<'_>, usize)> {
    let compression = if data.u16_at(6)? == 0 { Compression::Zlib } else { Compression::Zstd };
    let (header, size, unpacked) = match data.u16_at(4)? {
        1 => (20, first_version_size(data, compression)?, data.u32_at(8)?.into()),
        2 => (24, data.u32_at(8)?.into(), data.u32_at(12)?.into()),
        _ => (32, data.u64_at(8)?, data.u64_at(16)?),
    };
    let packed = data.part(header, size.saturating_sub(header), "its body")?;
    Ok((Payload::packed(packed, compression, unpacked)?, header as usize + packed.len()))
}

/// Version 1 doesn't state its size, but a Zstandard frame shows where it ends.
fn first_version_size(data: &[u8], compression: Compression) -> Result<u64> {
    if compression != Compression::Zstd {
        return Err(Error::Unsupported("version 1 offload bundles packed with zlib are not read"));
    }
    let frame = zstd::zstd_safe::find_frame_compressed_size(data.get(20..).unwrap_or_default());
    Ok(20 + frame.map_err(|_| Error::damaged("its body ends too early"))? as u64)
}

/// Passes on each device module of an unpacked bundle, and returns where the bundle ends.
fn read_table(
    bundle: &[u8],
    mut found: impl FnMut(EntryKind, Option<String>, Range<usize>),
) -> Result<usize> {
    if !bundle.starts_with(MAGIC) {
        return Err(Error::damaged("it unpacks to something other than a bundle"));
    }
    let (mut row, mut end) = (TABLE, 0);
    for index in 0..bundle.u64_at(MAGIC.len())? {
        if index == MAX_ROWS {
            return Err(Error::damaged(format!("its table is past the limit of {MAX_ROWS} rows")));
        }
        let (start, size) = (bundle.u64_at(row)?, bundle.u64_at(row + 8)?);
        let name = bundle.part((row + ROW) as u64, bundle.u64_at(row + 16)?, "an entry's name")?;
        row += ROW + name.len();
        if name.is_empty() {
            return Err(Error::damaged("an entry has no name"));
        }
        if size == 0 {
            continue;
        }
        let module = bundle.part(start, size, "an entry")?;
        let start = start as usize;
        if start < end {
            return Err(Error::damaged("an entry overlaps another"));
        }
        end = start + module.len();
        if !name.starts_with(b"host-") {
            found(kind(module), target(name), start..end);
        }
    }
    Ok(end.max(row))
}

fn kind(module: &[u8]) -> EntryKind {
    match Format::of(module) {
        Some(Format::CodeObject) => EntryKind::CodeObject,
        Some(Format::Cubin) => EntryKind::Cubin,
        _ if module.starts_with(BITCODE_MAGIC) => EntryKind::Bitcode,
        _ => EntryKind::Other,
    }
}

/// The end of a name such as `hipv4-amdgcn-amd-amdhsa--gfx90a:xnack-`.
fn target(name: &[u8]) -> Option<String> {
    let name = str::from_utf8(name).ok()?;
    let dash = ["-gfx", "-sm_", "-amdgcnspirv"].iter().find_map(|start| name.find(start))?;
    let target = &name[dash + 1..];
    let is_plain = target.bytes().all(|c| c.is_ascii_alphanumeric() || b"_-+:".contains(&c));
    (is_plain && target.len() <= MAX_TARGET_NAME).then(|| target.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_target_is_safe_in_a_file_name_or_unknown() {
        let of = |name: &str| target(name.as_bytes());
        assert_eq!(of("hipv4-amdgcn-amd-amdhsa--gfx90a:xnack-").unwrap(), "gfx90a:xnack-");
        assert_eq!(of("hip-amdgcn-amd-amdhsa-gfx11-generic").unwrap(), "gfx11-generic");
        assert_eq!(of("hip-amdgcn-amd-amdhsa--gfx900/../x"), None);
    }
}
