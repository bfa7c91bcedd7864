//! The functions of a cubin. Each has a section of code, which its other sections point at.

use object::LittleEndian as LE;
use object::read::elf::{SectionHeader, Sym};

use super::attributes::{Attribute, attributes, id};
use super::elf::{Definition, Elf};
use crate::binary::fields::Fields;
use crate::binary::occupancy::Multiprocessor;
use crate::binary::{Error, Result};
use crate::summary::{FunctionKind, FunctionSummary, ParameterSummary};

pub(super) const INFO_SECTION: u32 = 0x7000_0000;
const CALL_GRAPH_SECTION: u32 = 0x7000_0001;
const COMPATIBILITY_SECTION: u32 = 0x7000_0086;

/// The bit of `st_other` that marks a kernel.
const ENTRY: u8 = 0x10;
/// The stack size of a recursive kernel.
const UNBOUNDED: u64 = u32::MAX as u64;
/// The register limit of a kernel that sets none.
const NO_REGISTER_LIMIT: u16 = 255;

pub(super) fn target(elf: &Elf) -> Result<String> {
    // The mark of a target such as `sm_90a` has moved within the flags, and then to an attribute.
    let mut is_specific = elf.flags() & if has_old_flags(elf) { 0x800 } else { 0x8 } != 0;
    for section in elf.sections_of_type(COMPATIBILITY_SECTION) {
        for attribute in attributes(elf.contents(section)?) {
            let attribute = attribute?;
            is_specific |= attribute.id == id::ACCELERATOR_TARGET && attribute.value == 1;
        }
    }
    Ok(format!("sm_{}{}", architecture(elf), if is_specific { "a" } else { "" }))
}

fn has_old_flags(elf: &Elf) -> bool {
    elf.header.e_ident.abi_version < 8
}

fn architecture(elf: &Elf) -> u32 {
    (if has_old_flags(elf) { elf.flags() } else { elf.flags() >> 8 }) & 0xFF
}

/// From sm_90, linking places the driver's share at the start of a kernel's shared memory.
pub(super) fn reserved_shared_bytes(elf: &Elf) -> u64 {
    if elf.is_linked() && architecture(elf) >= 90 { Multiprocessor::RESERVED_SHARED } else { 0 }
}

pub(super) fn functions(elf: &Elf, block_size: Option<u64>) -> Result<Vec<FunctionSummary>> {
    let mut functions = Functions::new(elf)?;
    for section in elf.sections.iter() {
        let owner = section.sh_info(LE) as usize;
        if section.sh_type(LE).0 == INFO_SECTION {
            for attribute in attributes(elf.contents(section)?) {
                functions.apply(owner, &attribute?)?;
            }
        } else if elf.name_starts_with(section, ".nv.shared.")
            && let Some(function) = functions.of_section(owner)
        {
            function.summary.resources.shared_bytes = Some(section.sh_size(LE));
        }
    }
    functions.mark_callers(elf)?;

    let multiprocessor = Multiprocessor::of(architecture(elf));
    let reserved = reserved_shared_bytes(elf);
    let summaries = functions.list.into_iter().map(|function| {
        let mut summary = function.finish();
        if let Some(multiprocessor) = multiprocessor {
            multiprocessor.set_occupancy(&mut summary, block_size, reserved);
        }
        summary
    });
    Ok(summaries.collect())
}

/// The functions, found by the index of their symbol or of their code's section.
struct Functions {
    list: Vec<Function>,
    by_symbol: Vec<Option<u32>>,
    by_section: Vec<Option<u32>>,
}

impl Functions {
    fn new(elf: &Elf) -> Result<Self> {
        let definitions = elf.functions()?;
        let mut by_symbol = vec![None; elf.symbols.len()];
        let mut by_section = vec![None; elf.sections.len()];
        let mut list = Vec::with_capacity(definitions.len());
        for definition in &definitions {
            by_symbol[definition.index] = Some(list.len() as u32);
            by_section[definition.section_index].get_or_insert(list.len() as u32);
            list.push(Function::new(definition));
        }
        Ok(Self { list, by_symbol, by_section })
    }

    fn of_symbol(&mut self, symbol: u64) -> Option<&mut Function> {
        Some(&mut self.list[(*self.by_symbol.get(symbol as usize)?)? as usize])
    }

    fn of_section(&mut self, section: usize) -> Option<&mut Function> {
        Some(&mut self.list[(*self.by_section.get(section)?)? as usize])
    }

    /// Applies an attribute to the function that it names, or else to its section's owner.
    fn apply(&mut self, owner: usize, attribute: &Attribute) -> Result<()> {
        let function = match attribute.id {
            id::REGCOUNT | id::FRAME_SIZE | id::MIN_STACK_SIZE => {
                self.of_symbol(attribute.word(0)?)
            }
            _ => self.of_section(owner),
        };
        function.map_or(Ok(()), |function| function.apply(attribute))
    }

    /// The call graph is pairs of symbols, each starting with a caller.
    fn mark_callers(&mut self, elf: &Elf) -> Result<()> {
        for section in elf.sections_of_type(CALL_GRAPH_SECTION) {
            for edge in elf.contents(section)?.as_chunks::<8>().0 {
                if let Some(caller) = self.of_symbol(edge.u32_at(0)?.into()) {
                    caller.makes_calls = true;
                }
            }
        }
        Ok(())
    }
}

#[derive(Default)]
struct Function {
    summary: FunctionSummary,
    frame: Option<u64>,
    stack: Option<u64>,
    makes_calls: bool,
}

impl Function {
    fn new(definition: &Definition) -> Self {
        let mut summary = FunctionSummary { name: definition.name(), ..Default::default() };
        if definition.symbol.st_other().0 & ENTRY != 0 {
            summary.kind = FunctionKind::Kernel;
        }
        summary.code_bytes = Some(definition.section.sh_size(LE));
        // Older toolkits keep these two in the section's header, and newer ones in attributes.
        let registers = definition.section.sh_info(LE) >> 24;
        summary.resources.registers = (registers != 0).then_some(registers.into());
        summary.resources.barriers = Some(definition.section.sh_flags(LE).0 >> 20 & 0x1F);
        summary.resources.shared_bytes = Some(0);
        Self { summary, ..Default::default() }
    }

    fn apply(&mut self, attribute: &Attribute) -> Result<()> {
        let FunctionSummary { resources, launch_bounds: bounds, parameters, .. } =
            &mut self.summary;
        match attribute.id {
            id::REGCOUNT => resources.registers = Some(attribute.word(1)?),
            id::FRAME_SIZE => self.frame = Some(attribute.word(1)?),
            id::MIN_STACK_SIZE => self.stack = Some(attribute.word(1)?),
            id::NUM_BARRIERS => resources.barriers = Some(attribute.value.into()),
            id::KPARAM_INFO | id::KPARAM_INFO_V2 => {
                parameters.get_or_insert_default().push(parameter(attribute)?)
            }
            id::MAX_THREADS => {
                let threads = attribute.dimensions()?.into_iter().try_fold(1, u64::checked_mul);
                bounds.max_threads = Some(threads.ok_or(Error::damaged("launch bounds overflow"))?);
            }
            id::REQNTID => bounds.required_block = Some(attribute.dimensions()?),
            id::CTA_PER_CLUSTER => bounds.required_cluster = Some(attribute.dimensions()?),
            id::MAX_CLUSTER_RANK => bounds.max_cluster_blocks = Some(attribute.word(0)?),
            id::MAXREG_COUNT if attribute.value < NO_REGISTER_LIMIT => {
                bounds.max_registers = Some(attribute.value.into());
            }
            _ => {}
        }
        Ok(())
    }

    fn finish(mut self) -> FunctionSummary {
        // The linker adds up the frames of a chain of calls. Until then only a leaf's is known.
        let stack = self.stack.or(self.frame.filter(|_| !self.makes_calls));
        self.summary.resources.stack_bytes = stack.filter(|&bytes| bytes != UNBOUNDED);
        self.summary.resources.frame_bytes = self.frame;
        self.summary.parameters.get_or_insert_default().sort_by_key(|parameter| parameter.offset);
        self.summary
    }
}

/// The record is an index, a 16-bit ordinal and offset, and a word that holds the size.
fn parameter(attribute: &Attribute) -> Result<ParameterSummary> {
    let size = match attribute.id {
        id::KPARAM_INFO => attribute.word(2)? >> 18,
        _ => attribute.word(2)? & 0xFFFF,
    };
    let offset = attribute.word(1)? >> 16;
    Ok(ParameterSummary { offset: Some(offset), size: Some(size), ..Default::default() })
}
