//! The functions of an AMD code object.

use std::collections::HashMap;

use object::read::elf::{SectionHeader, Sym};
use object::{LittleEndian as LE, elf};
use serde::Deserialize;

use super::descriptor;
use super::elf::Elf;
use crate::amdgpu::{KernelMetadata, Metadata, Processor};
use crate::binary::{Error, Result};
use crate::summary::FunctionSummary;

const HSA_ABI: u8 = 64;
const METADATA_NOTE: u32 = 32;
/// Real metadata nests 5 deep.
const MAX_METADATA_DEPTH: usize = 32;

/// The processors by the low byte of the ELF flags, from 0x20, eight to a row.
#[rustfmt::skip]
const PROCESSORS: [&str; 64] = [
    "gfx600", "gfx601", "gfx700", "gfx701", "gfx702", "gfx703", "gfx704", "",
    "gfx801", "gfx802", "gfx803", "gfx810", "gfx900", "gfx902", "gfx904", "gfx906",
    "gfx908", "gfx909", "gfx90c", "gfx1010", "gfx1011", "gfx1012", "gfx1030", "gfx1031",
    "gfx1032", "gfx1033", "gfx602", "gfx705", "gfx805", "gfx1035", "gfx1034", "gfx90a",
    "gfx940", "gfx1100", "gfx1013", "gfx1150", "gfx1103", "gfx1036", "gfx1101", "gfx1102",
    "gfx1200", "gfx1250", "gfx1151", "gfx941", "gfx942", "", "gfx1201", "gfx950",
    "", "gfx9-generic", "gfx10-1-generic", "gfx10-3-generic", "gfx11-generic", "gfx1152", "", "",
    "gfx1153", "gfx12-generic", "gfx1251", "", "", "", "", "gfx9-4-generic",
];

pub(super) fn processor(elf: &Elf) -> Option<&'static str> {
    let index = (elf.flags() as u8).checked_sub(0x20)?;
    PROCESSORS.get(usize::from(index)).copied().filter(|name| !name.is_empty())
}

/// The code object version, which HSA's ABI versions count from 2.
pub(super) fn version(elf: &Elf) -> Option<String> {
    let ident = &elf.header.e_ident;
    (ident.os_abi.0 == HSA_ABI).then(|| (u32::from(ident.abi_version) + 2).to_string())
}

pub(super) fn functions(elf: &Elf) -> Result<Vec<FunctionSummary>> {
    if version(elf).as_deref() == Some("2") {
        return Err(Error::Unsupported("code object version 2 is not read"));
    }
    let processor = processor(elf).and_then(Processor::from_name);
    let metadata = metadata(elf)?;
    let mut metadata: HashMap<_, _> =
        metadata.iter().map(|kernel| (kernel.function_name().as_bytes(), kernel)).collect();
    let descriptors = elf.descriptors()?;
    let constants = constants(elf)?;

    let functions = elf.functions()?.into_iter().map(|function| {
        let mut summary = match descriptors.get(function.name) {
            Some(descriptor) => {
                descriptor::kernel(processor, descriptor.bytes, metadata.remove(function.name))?
            }
            None => FunctionSummary::default(),
        };
        // The metadata gives only the total where both kinds of register share a file.
        let constant =
            |suffix: &str| constants.get(&[function.name, suffix.as_bytes()].concat()[..]);
        let resources = &mut summary.resources;
        resources.vgprs = constant(".num_vgpr").copied().or(resources.vgprs);
        resources.agprs = constant(".num_agpr").copied().or(resources.agprs);
        summary.name = function.name();
        summary.code_bytes = (!function.bytes.is_empty()).then_some(function.bytes.len() as u64);
        Ok(summary)
    });
    functions.collect()
}

/// The kernels of every metadata note. Linking several objects leaves one note for each.
fn metadata(elf: &Elf) -> Result<Vec<KernelMetadata>> {
    let mut kernels = Vec::new();
    for section in elf.sections.iter() {
        for note in section.notes(LE, elf.data)?.into_iter().flatten() {
            let note = note?;
            if note.name() == b"AMDGPU" && note.n_type(LE).0 == METADATA_NOTE {
                let mut reader = rmp_serde::Deserializer::from_read_ref(note.desc());
                reader.set_max_depth(MAX_METADATA_DEPTH);
                let metadata = Metadata::deserialize(&mut reader);
                kernels.extend(
                    metadata.map_err(|why| Error::damaged(why).within("metadata"))?.kernels,
                );
            }
        }
    }
    Ok(kernels)
}

/// The symbols that stand for numbers, in which LLVM records each function's resources.
fn constants<'d>(elf: &Elf<'d>) -> Result<HashMap<&'d [u8], u64>> {
    let mut budget = elf.budget();
    let constants = elf.symbols.iter().filter(|symbol| symbol.st_shndx(LE) == elf::SHN_ABS);
    let constants = constants.map(|symbol| {
        let name = elf.symbols.symbol_name(LE, symbol)?;
        budget.spend(name.len())?;
        Ok((name, symbol.st_value(LE)))
    });
    constants.collect()
}
