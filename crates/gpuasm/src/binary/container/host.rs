//! Checks that a host file is whole, since a search would miss the code in a lost part in silence.

use object::read::coff::CoffHeader;
use object::read::elf::{FileHeader, ProgramHeader, SectionHeader};
use object::{Endianness, LittleEndian, elf, pe};

use crate::binary::fields::Fields;
use crate::binary::{Format, Result};

pub(super) fn check(format: Format, data: &[u8]) -> Result<()> {
    match format {
        Format::Elf if data.get(4) == Some(&elf::ELFCLASS32.0) => {
            check_elf::<elf::FileHeader32<Endianness>>(data)
        }
        Format::Elf => check_elf::<elf::FileHeader64<Endianness>>(data),
        Format::Pe => {
            let signature = pe::ImageDosHeader::parse(data)?.nt_headers_offset();
            check_coff::<pe::ImageFileHeader>(data, u64::from(signature) + 4)
        }
        _ if data.starts_with(&[0, 0]) => check_coff::<pe::AnonObjectHeaderBigobj>(data, 0),
        _ => check_coff::<pe::ImageFileHeader>(data, 0),
    }
}

fn check_elf<Header: FileHeader<Endian = Endianness>>(data: &[u8]) -> Result<()> {
    let header = Header::parse(data)?;
    let endian = header.endian()?;
    for segment in header.program_headers(endian, data)? {
        let (offset, size) = segment.file_range(endian);
        if size > 0 {
            data.part(offset, size, "a segment")?;
        }
    }
    data.part(header.e_shoff(endian).into(), 0, "the table of sections")?;
    for section in header.section_headers(endian, data)? {
        if let Some((offset, size @ 1..)) = section.file_range(endian) {
            data.part(offset, size, "a section")?;
        }
    }
    Ok(())
}

fn check_coff<Header: CoffHeader>(data: &[u8], mut offset: u64) -> Result<()> {
    let header = Header::parse(data, &mut offset)?;
    for section in header.sections(data, offset)?.iter() {
        let start = section.pointer_to_raw_data.get(LittleEndian);
        if start != 0 {
            let size = section.size_of_raw_data.get(LittleEndian);
            data.part(start.into(), size.into(), "a section")?;
        }
    }
    Ok(())
}
