//! The functions of an AMD code object.

use super::elf::Elf;
use crate::binary::Result;
use crate::summary::{FunctionKind, FunctionSummary};

const HSA_ABI: u8 = 64;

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
    let descriptors = elf.descriptors()?;
    let functions = elf.functions()?.into_iter().map(|function| {
        let mut summary = FunctionSummary { name: function.name(), ..Default::default() };
        if descriptors.contains_key(function.name) {
            summary.kind = FunctionKind::Kernel;
        }
        summary.code_bytes = (!function.bytes.is_empty()).then_some(function.bytes.len() as u64);
        summary
    });
    Ok(functions.collect())
}
