//! What cubins and code objects share as ELF files.

use std::collections::HashMap;

use object::read::elf::{FileHeader, SectionHeader, SectionTable, Sym, SymbolTable};
use object::{LittleEndian as LE, SectionIndex, elf};

use crate::binary::fields::Fields;
use crate::binary::{Error, Result};
use crate::summary::VariableSummary;

type Header = elf::FileHeader64<LE>;
pub(super) type Section = elf::SectionHeader64<LE>;

/// How many times over the sections, or the symbols, may cover the file. Some share bytes in real
/// files, but without a bound a small file could ask for quadratic work.
const MAX_OVERLAP: u64 = 64;

pub(super) struct Elf<'d> {
    pub data: &'d [u8],
    pub header: &'d Header,
    pub sections: SectionTable<'d, Header>,
    pub symbols: SymbolTable<'d, Header>,
    pub dynamic_symbols: SymbolTable<'d, Header>,
    section_names: &'d [u8],
}

/// A symbol that the file defines.
pub(super) struct Definition<'d> {
    pub index: usize,
    pub name: &'d [u8],
    pub symbol: &'d elf::Sym64<LE>,
    pub section_index: usize,
    pub section: &'d Section,
    /// Its code or initial value; empty where the file holds none.
    pub bytes: &'d [u8],
}

impl<'d> Elf<'d> {
    pub fn parse(data: &'d [u8]) -> Result<Self> {
        if data.get(4) == Some(&elf::ELFCLASS32.0) {
            return Err(Error::Unsupported("32-bit machine code is not read"));
        }
        let header = Header::parse(data)?;
        data.part(header.e_shoff(LE), 0, "the table of sections")?;
        let sections = header.sections(LE, data)?;
        let dynamic_symbols = sections.symbols(LE, data, elf::SHT_DYNSYM)?;
        let symbols = sections.symbols(LE, data, elf::SHT_SYMTAB)?;
        let symbols = if symbols.is_empty() { dynamic_symbols } else { symbols };
        let section_names = sections.section(header.section_strings_index(LE, data)?)?;
        let section_names = section_names.data(LE, data)?;
        let elf = Self { data, header, sections, symbols, dynamic_symbols, section_names };
        let mut budget = elf.budget();
        for section in sections.iter() {
            budget.spend(elf.contents(section)?.len())?;
        }
        Ok(elf)
    }

    pub fn is_linked(&self) -> bool {
        self.header.e_type(LE) != elf::ET_REL
    }

    pub fn flags(&self) -> u32 {
        self.header.e_flags(LE).0
    }

    /// The bytes of a section; none if it only reserves memory.
    pub fn contents(&self, section: &Section) -> Result<&'d [u8]> {
        // Before linking, a cubin's global, local and shared memory have types of their own.
        let is_reserved = matches!(section.sh_type(LE).0, 0x7000_0007 | 0x7000_0009 | 0x7000_000A);
        match section.file_range(LE) {
            Some((offset, size @ 1..)) if !is_reserved => self.data.part(offset, size, "a section"),
            _ => Ok(&[]),
        }
    }

    pub fn name_starts_with(&self, section: &Section, prefix: &str) -> bool {
        let name = self.section_names.get(section.sh_name(LE) as usize..);
        name.is_some_and(|name| name.starts_with(prefix.as_bytes()))
    }

    pub fn sections_of_type(&self, ty: u32) -> impl Iterator<Item = &'d Section> + use<'d> {
        self.sections.iter().filter(move |section| section.sh_type(LE).0 == ty)
    }

    /// The size of the section headers, symbols and notes, and of the sections of `other_type`.
    pub fn table_bytes(&self, other_type: u32) -> u64 {
        let types = [elf::SHT_SYMTAB.0, elf::SHT_DYNSYM.0, elf::SHT_NOTE.0, other_type];
        let tables = types.into_iter().flat_map(|ty| self.sections_of_type(ty));
        let headers = size_of_val(self.sections.iter().as_slice()) as u64;
        headers + tables.map(|table| table.sh_size(LE)).sum::<u64>()
    }

    /// The defined symbols of the types that `is_wanted` picks.
    pub fn definitions(
        &self,
        is_wanted: impl Fn(elf::SymbolType) -> bool,
    ) -> Result<Vec<Definition<'d>>> {
        let mut definitions = Vec::new();
        let mut budget = self.budget();
        for (index, symbol) in self.symbols.enumerate() {
            if is_wanted(symbol.st_type())
                && let Some(section) = self.symbols.symbol_section(LE, symbol, index)?
            {
                let definition = self.definition(index.0, symbol, section)?;
                budget.spend(definition.name.len() + definition.bytes.len())?;
                definitions.push(definition);
            }
        }
        Ok(definitions)
    }

    /// The functions in address order, without the copies that a cubin keeps inside its kernels.
    pub fn functions(&self) -> Result<Vec<Definition<'d>>> {
        let mut functions = self.definitions(|ty| ty == elf::STT_FUNC || ty == elf::STT_NOTYPE)?;
        let is_cubin = self.header.e_machine(LE) == elf::EM_CUDA;
        let descriptors = if is_cubin { HashMap::new() } else { self.descriptors()? };
        functions.retain(|function| match function.symbol.st_type() {
            elf::STT_FUNC => !is_cubin || function.offset() == 0,
            // A hand-written kernel may lack its `.type`.
            _ => descriptors.contains_key(function.name),
        });
        functions.sort_by_key(|function| (function.section_index, function.symbol.st_value(LE)));
        Ok(functions)
    }

    /// AMD's kernel descriptors, by the name of their kernel.
    pub fn descriptors(&self) -> Result<HashMap<&'d [u8], Definition<'d>>> {
        let objects = self.definitions(|ty| ty == elf::STT_OBJECT)?.into_iter();
        Ok(objects.filter_map(|object| Some((object.name.strip_suffix(b".kd")?, object))).collect())
    }

    pub fn variables(&self) -> Result<Vec<VariableSummary>> {
        // Before linking, a cubin's variables have a type of their own.
        let objects = self.definitions(|ty| ty == elf::STT_OBJECT || ty.0 == elf::STT_LOPROC)?;
        let spaces = [
            (".nv.global", "global"),
            (".nv.constant3", "const"),
            (".rodata", ".rodata"),
            (".data", ".data"),
            (".bss", ".bss"),
        ];
        let variables = objects.iter().filter(|object| !object.name.ends_with(b".kd"));
        let variables = variables.filter_map(|variable| {
            let mut spaces = spaces.iter();
            let (_, space) =
                spaces.find(|(name, _)| self.name_starts_with(variable.section, name))?;
            let size = Some(variable.symbol.st_size(LE));
            Some(VariableSummary {
                name: variable.name(),
                space: (*space).into(),
                size,
                align: None,
            })
        });
        Ok(variables.collect())
    }

    pub fn budget(&self) -> Budget {
        Budget(MAX_OVERLAP * self.data.len() as u64)
    }

    fn definition(
        &self,
        index: usize,
        symbol: &'d elf::Sym64<LE>,
        section_index: SectionIndex,
    ) -> Result<Definition<'d>> {
        let section = self.sections.section(section_index)?;
        let name = self.symbols.symbol_name(LE, symbol)?;
        let section_index = section_index.0;
        let mut definition = Definition { index, name, symbol, section_index, section, bytes: &[] };
        // Some symbols in NVIDIA's own libraries claim more than their section holds.
        let rest = self.contents(section)?.get(definition.offset() as usize..).unwrap_or_default();
        definition.bytes = rest.get(..symbol.st_size(LE) as usize).unwrap_or(rest);
        Ok(definition)
    }
}

impl Definition<'_> {
    /// Where it starts in its section.
    pub fn offset(&self) -> u64 {
        self.symbol.st_value(LE).wrapping_sub(self.section.sh_addr(LE))
    }

    pub fn name(&self) -> String {
        String::from_utf8_lossy(self.name).into_owned()
    }
}

/// The bytes that a pass over a file may still read.
pub(super) struct Budget(u64);

impl Budget {
    pub fn spend(&mut self, bytes: usize) -> Result<()> {
        let left = self.0.checked_sub(bytes as u64);
        self.0 = left.ok_or_else(|| Error::damaged("its sections or symbols overlap"))?;
        Ok(())
    }
}

/// The size of the ELF file that starts `data`, or `None` if there is only the look of one. The
/// vendors' tools write the tables of sections and segments last.
pub(in crate::binary) fn embedded_size(data: &[u8]) -> Option<usize> {
    let header = Header::parse(data).ok()?;
    let sections = header.section_headers(LE, data).ok()?;
    let segments = header.program_headers(LE, data).ok()?;
    let names = sections.get(header.section_strings_index(LE, data).ok()?.0)?;
    let is_real = sections[0].sh_type(LE) == elf::SHT_NULL && names.sh_type(LE) == elf::SHT_STRTAB;
    let end = |offset: u64, size: usize| if size == 0 { 0 } else { offset as usize + size };
    let sections_end = end(header.e_shoff(LE), size_of_val(sections));
    is_real.then(|| sections_end.max(end(header.e_phoff(LE), size_of_val(segments))))
}
