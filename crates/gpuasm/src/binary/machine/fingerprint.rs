use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use object::read::elf::{Crel, SectionHeader, Sym};
use object::{LittleEndian as LE, SymbolIndex, elf};

use super::elf::{Budget, Definition, Elf, Section};
use crate::binary::Result;

/// Hashes of a module's bytes. They compare only within one build of gpuasm.
///
/// Two modules hold the same code and data if all their hashes are equal. Different hashes may
/// still be the same instructions at other addresses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Fingerprints {
    /// For each function by name: its code, and the descriptor, constants and relocations that
    /// it owns.
    pub functions: BTreeMap<String, u64>,
    /// The constants, initial values and code that belong to no one function.
    pub rest: u64,
}

impl Fingerprints {
    pub(super) fn of(elf: &Elf) -> Result<Self> {
        let definitions = elf.functions()?;
        let descriptors = elf.descriptors()?;
        let hashers = hash_sections(elf, definitions.iter().chain(descriptors.values()))?;
        let functions = definitions.iter().map(|function| {
            let mut hasher = hashers[function.section_index].clone();
            function.bytes.hash(&mut hasher);
            if let Some(Definition { bytes, .. }) = descriptors.get(function.name) {
                // Bytes 16 to 24 hold the distance to the code, which moves with other functions.
                (bytes.get(..16), bytes.get(24..)).hash(&mut hasher);
            }
            (function.name(), hasher.finish())
        });
        Ok(Self { functions: functions.collect(), rest: hashers[0].finish() })
    }
}

/// A hasher for each section of code, fed with the sections that point at it. The first is fed
/// with all else that is loaded, less the bytes of `claimed`.
fn hash_sections<'d>(
    elf: &Elf,
    claimed: impl Iterator<Item = &'d Definition<'d>>,
) -> Result<Vec<DefaultHasher>> {
    let sections = elf.sections.iter().as_slice();
    let mut claims = vec![Vec::new(); sections.len()];
    for definition in claimed.filter(|definition| !definition.bytes.is_empty()) {
        claims[definition.section_index]
            .push((definition.offset() as usize, definition.bytes.len()));
    }
    let mut hashers = vec![DefaultHasher::new(); sections.len()];
    let mut budget = elf.budget();
    for (section, claims) in sections.iter().zip(claims) {
        let index = section.sh_info(LE) as usize;
        let owner = sections.get(index).filter(|_| !has_flag(section, elf::SHF_EXECINSTR));
        let is_owned = owner.is_some_and(|owner| has_flag(owner, elf::SHF_EXECINSTR));
        let hasher = &mut hashers[if is_owned { index } else { 0 }];
        if matches!(section.sh_type(LE), elf::SHT_REL | elf::SHT_RELA) {
            if index == 0 || owner.is_some_and(|owner| has_flag(owner, elf::SHF_ALLOC)) {
                hash_relocations(elf, section, hasher, &mut budget)?;
            }
        } else if is_code_or_data(elf, section) {
            hash_unclaimed(elf.contents(section)?, claims, hasher);
        }
    }
    Ok(hashers)
}

fn has_flag(section: &Section, flag: elf::SectionFlags) -> bool {
    section.sh_flags(LE).0 & flag.0 != 0
}

fn is_code_or_data(elf: &Elf, section: &Section) -> bool {
    section.sh_type(LE) == elf::SHT_PROGBITS && has_flag(section, elf::SHF_ALLOC)
        || [".nv.constant", ".nv.global"].iter().any(|name| elf.name_starts_with(section, name))
}

fn hash_unclaimed(contents: &[u8], mut claims: Vec<(usize, usize)>, hasher: &mut DefaultHasher) {
    claims.sort_unstable();
    let mut position = 0;
    for (start, size) in claims {
        hasher.write(contents.get(position..start).unwrap_or_default());
        position = position.max(start + size);
    }
    hasher.write(&contents[position..]);
}

/// Hashes symbols by name, since their numbers shift when a function is added.
fn hash_relocations(
    elf: &Elf,
    section: &Section,
    hasher: &mut DefaultHasher,
    budget: &mut Budget,
) -> Result<()> {
    let implicit = section.rel(LE, elf.data)?.map_or(&[][..], |(list, _)| list);
    let explicit = section.rela(LE, elf.data)?.map_or(&[][..], |(list, _)| list);
    let implicit = implicit.iter().map(|relocation| Crel::from_rel(relocation, LE));
    let explicit = explicit.iter().map(|relocation| Crel::from_rela(relocation, LE, false));
    let is_dynamic = section.link(LE) == elf.dynamic_symbols.section();
    let symbols = if is_dynamic { &elf.dynamic_symbols } else { &elf.symbols };
    for Crel { r_offset, r_sym, r_type, r_addend } in implicit.chain(explicit) {
        let symbol = symbols.symbol(SymbolIndex(r_sym as usize));
        let name = symbol.and_then(|symbol| symbol.name(LE, symbols.strings())).unwrap_or_default();
        budget.spend(name.len())?;
        (r_offset, r_type.0, r_addend, name).hash(hasher);
    }
    Ok(())
}
