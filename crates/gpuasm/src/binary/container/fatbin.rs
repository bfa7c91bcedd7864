//! NVIDIA's fatbin: a header, then entries that each have a header and a payload.

use super::Listing;
use crate::binary::fields::Fields;
use crate::binary::unpack::Payload;
use crate::binary::{Compression, Entry, EntryKind, Error, Result};

/// The signature, version 1, and the size of the header. The size of the rest follows.
pub(in crate::binary) const MAGIC: &[u8] = b"\x50\xED\x55\xBA\x01\x00\x10\x00";
const HEADER_SIZE: usize = 16;

const ENTRY_VERSION: u16 = 0x0101;
const MIN_ENTRY_HEADER: usize = 48;
const ENTRY_HEADER: usize = 64;

/// The offsets of the fields in an entry's header.
mod field {
    pub const KIND: usize = 0;
    pub const VERSION: usize = 2;
    /// The size of the header. Within a group, the offset in the unpacked payload.
    pub const PAYLOAD_OFFSET: usize = 4;
    pub const PAYLOAD_SIZE: usize = 8;
    /// The size of a packed payload without its padding.
    pub const PACKED_SIZE: usize = 16;
    /// The offset of the options' offset and length.
    pub const OPTIONS: usize = 20;
    pub const ARCHITECTURE: usize = 28;
    /// The offset and length of the entry's name.
    pub const NAME: usize = 32;
    pub const FLAGS: usize = 40;
    pub const UNPACKED_SIZE: usize = 56;
}

mod kind {
    pub const PTX: u16 = 1;
    pub const CUBIN: u16 = 2;
    pub const LTO_IR: u16 = 8;
    /// Entries packed as one, by `nvcc --concat`.
    pub const GROUP: u16 = 0x100;
}

mod flag {
    pub const ZLIB: u64 = 0x1000;
    pub const LZ4: u64 = 0x2000;
    pub const ZSTD: u64 = 0x8000;
    /// The payload is encoded in a way that is not public.
    pub const OPAQUE: u64 = 0x1_0000;
    pub const ARCHITECTURE_SPECIFIC: u64 = 0x10_0000;
    pub const FAMILY_SPECIFIC: u64 = 0x20_0000;
}

/// Whether an entry follows the signature.
pub(super) fn is_plausible(data: &[u8]) -> bool {
    data.u16_at(HEADER_SIZE + field::VERSION) == Ok(ENTRY_VERSION)
}

/// Lists the fatbin that starts `data`, and returns its size.
pub(super) fn read<'d>(data: &'d [u8], listing: &mut Listing<'d>) -> Result<usize> {
    let body = data.part(HEADER_SIZE as u64, data.u64_at(MAGIC.len())?, "its body")?;
    let mut rest = body;
    while !rest.is_empty() {
        let header =
            rest.part(0, rest.u32_at(field::PAYLOAD_OFFSET)?.into(), "an entry's header")?;
        if header.len() < MIN_ENTRY_HEADER {
            return Err(Error::damaged(format!("an entry's header has {} bytes", header.len())));
        }
        let size = header.u64_at(field::PAYLOAD_SIZE)?;
        let stored = rest.part(header.len() as u64, size, "an entry")?;
        let payload = listing.admit(payload(header, stored)?)?;
        if header.u16_at(field::KIND)? == kind::GROUP {
            read_group(header, payload, &mut listing.entries)?;
        } else {
            listing.entries.push(entry(header, payload)?);
        }
        rest = &rest[header.len() + stored.len()..];
    }
    Ok(HEADER_SIZE + body.len())
}

fn payload<'d>(header: &[u8], stored: &'d [u8]) -> Result<Payload<'d>> {
    let compression = match header.u64_at(field::FLAGS)? {
        flags if flags & flag::OPAQUE != 0 => return Ok(Payload::plain(stored)),
        flags if flags & flag::ZSTD != 0 => Compression::Zstd,
        flags if flags & flag::LZ4 != 0 => Compression::Lz4,
        flags if flags & flag::ZLIB != 0 => Compression::Zlib,
        _ => return Ok(Payload::plain(stored)),
    };
    let packed = stored.part(0, header.u32_at(field::PACKED_SIZE)?.into(), "a packed entry")?;
    Payload::packed(packed, compression, header.u64_at(field::UNPACKED_SIZE)?)
}

fn entry<'d>(header: &[u8], payload: Payload<'d>) -> Result<Entry<'d>> {
    let flags = header.u64_at(field::FLAGS)?;
    let kind = match header.u16_at(field::KIND)? {
        kind::LTO_IR => EntryKind::LtoIr,
        _ if flags & flag::OPAQUE != 0 => EntryKind::Other,
        kind::PTX => EntryKind::Ptx,
        kind::CUBIN => EntryKind::Cubin,
        _ => EntryKind::Other,
    };
    let suffix = match flags {
        _ if flags & flag::ARCHITECTURE_SPECIFIC != 0 => "a",
        _ if flags & flag::FAMILY_SPECIFIC != 0 => "f",
        _ => "",
    };
    let architecture = header.u32_at(field::ARCHITECTURE)?;
    let target = (architecture != 0).then(|| format!("sm_{architecture}{suffix}"));
    Ok(Entry::new(kind, target, payload))
}

/// A group's header ends in a count, a size, and the headers of its members.
fn read_group<'d>(group: &[u8], payload: Payload<'d>, entries: &mut Vec<Entry<'d>>) -> Result<()> {
    let mut position = ENTRY_HEADER + 8;
    let mut end = 0;
    for _ in 0..group.u32_at(ENTRY_HEADER)? {
        let header = group.get(position..).unwrap_or_default();
        let start = u64::from(header.u32_at(field::PAYLOAD_OFFSET)?);
        let in_order = start >= end;
        end = start.saturating_add(header.u64_at(field::PAYLOAD_SIZE)?);
        if !in_order || end > payload.unpacked_size as u64 {
            return Err(Error::damaged("an entry overlaps another, or lies outside its group"));
        }
        entries.push(Entry { range: start as usize..end as usize, ..entry(header, payload)? });
        position += member_header_size(header)?;
    }
    Ok(())
}

/// A member's header has no size field. It ends with its last string, padded after the NUL.
fn member_header_size(header: &[u8]) -> Result<usize> {
    let string_end = |field: usize| match header.u32_at(field)? {
        0 => Ok(0),
        start => {
            let length = header.u32_at(field + 4)?;
            let string = header.part(start.into(), length.into(), "an entry's name or options")?;
            Ok::<_, Error>((start as usize + string.len() + 1).next_multiple_of(8))
        }
    };
    let options_end = match header.u32_at(field::OPTIONS)? {
        0 => 0,
        options => string_end(options as usize)?,
    };
    Ok(ENTRY_HEADER.max(string_end(field::NAME)?).max(options_end))
}
