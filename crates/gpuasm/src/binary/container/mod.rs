//! Lists the modules of a compiled file.
//!
//! Section names are no guide to where GPU code lies: libraries keep fatbins in `.data` and
//! `.rodata` too. So a host file is checked for damage, and then searched for signatures.

pub(super) mod bundle;
pub(super) mod fatbin;
mod host;
mod signatures;

use std::sync::Arc;

use object::read::archive::ArchiveFile;
use signatures::Signatures;

use super::unpack::Payload;
use super::{
    Entry, EntryKind, Error, Format, MAX_EXPANSION, MachineCode, Result, Unpacker, machine,
};

/// What a file of any size may unpack to. A large array that is mostly zeros packs to nothing.
const ALLOWANCE: u64 = 384 << 20;
/// The part of that which may be PTX, whose tree takes several times the memory of its text.
const PTX_ALLOWANCE: u64 = 16 << 20;

/// The longest member name that is kept, in bytes.
const MAX_MEMBER_NAME: usize = 1024;

pub(super) fn entries(format: Format, data: &[u8]) -> Result<Vec<Entry<'_>>> {
    let earned = MAX_EXPANSION * data.len() as u64;
    let mut listing = Listing {
        entries: Vec::new(),
        signatures: Signatures::new(),
        unpacker: Unpacker::default(),
        unpacked: 0,
        limit: ALLOWANCE + earned,
    };
    match format {
        Format::Archive => listing.archive(data)?,
        _ => listing.file(format, data)?,
    }
    let ptx = listing.entries.iter().filter(|entry| entry.kind == EntryKind::Ptx);
    Error::require_at_most(ptx.map(Entry::unpacked_size).sum(), PTX_ALLOWANCE + earned)?;
    Ok(listing.entries)
}

struct Listing<'d> {
    entries: Vec<Entry<'d>>,
    signatures: Signatures,
    unpacker: Unpacker<'d>,
    /// What the payloads so far unpack to, and the most that they may.
    unpacked: u64,
    limit: u64,
}

impl<'d> Listing<'d> {
    fn archive(&mut self, data: &'d [u8]) -> Result<()> {
        let archive = ArchiveFile::parse(data)?;
        if archive.is_thin() {
            return Err(Error::Unsupported(
                "a thin archive only names its members; give those object files instead",
            ));
        }
        for member in archive.members() {
            let member = member?;
            let name = &member.name()[..member.name().len().min(MAX_MEMBER_NAME)];
            let name: Arc<str> = String::from_utf8_lossy(name).into();
            let first = self.entries.len();
            let listed = member
                .data(data)
                .map_err(Error::from)
                .and_then(|data| Format::of(data).map_or(Ok(()), |format| self.file(format, data)));
            listed.map_err(|error| error.within(format_args!("member {name:?}")))?;
            self.entries[first..].iter_mut().for_each(|entry| entry.member = Some(name.clone()));
        }
        Ok(())
    }

    fn file(&mut self, format: Format, data: &'d [u8]) -> Result<()> {
        let first = match format {
            Format::Cubin | Format::CodeObject => return self.machine_code(format, data),
            Format::Fatbin => fatbin::read(data, self)?,
            Format::OffloadBundle => bundle::read(data, self)?,
            Format::Elf | Format::Pe | Format::Coff => host::check(format, data).map(|()| 0)?,
            Format::Archive => 0,
        };
        self.search(data, first)
    }

    fn search(&mut self, data: &'d [u8], mut position: usize) -> Result<()> {
        while position < data.len() {
            let (offsets, end) = self.signatures.next(data, position);
            for offset in offsets {
                if offset < position {
                    continue;
                }
                let Some(format) = Format::of(&data[offset..]) else { continue };
                let size = self
                    .embedded(format, &data[offset..])
                    .map_err(|error| error.within(format_args!("the {format} at {offset:#x}")))?;
                position = offset + size;
            }
            position = position.max(end);
        }
        Ok(())
    }

    /// Reads what starts `data` and returns its size, which is 0 if the signature is there by
    /// chance, as it is in programs that read these formats.
    fn embedded(&mut self, format: Format, data: &'d [u8]) -> Result<usize> {
        match format {
            Format::Fatbin if fatbin::is_plausible(data) => fatbin::read(data, self),
            Format::OffloadBundle if bundle::is_plausible(data) => bundle::read(data, self),
            Format::Cubin | Format::CodeObject => match machine::embedded_size(data) {
                Some(size) => self.machine_code(format, &data[..size]).map(|()| size),
                None => Ok(0),
            },
            _ => Ok(0),
        }
    }

    fn machine_code(&mut self, format: Format, data: &'d [u8]) -> Result<()> {
        let kind = if format == Format::Cubin { EntryKind::Cubin } else { EntryKind::CodeObject };
        let target = MachineCode::parse(data)?.target().map(str::to_owned);
        self.entries.push(Entry::new(kind, target, Payload::plain(data)));
        Ok(())
    }

    /// Counts a payload toward the limit on the whole file.
    fn admit(&mut self, payload: Payload<'d>) -> Result<Payload<'d>> {
        self.unpacked += payload.unpacked_size as u64;
        Error::require_at_most(self.unpacked, self.limit).map(|()| payload)
    }
}
