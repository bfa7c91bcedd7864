//! AMD's kernel descriptor: the 64 bytes from which the hardware launches a kernel.

use crate::amdgpu::isa::Feature;
use crate::amdgpu::summary::resources::{self, DescriptorFigures};
use crate::amdgpu::{KernelMetadata, Processor, WaveSize};
use crate::binary::Result;
use crate::binary::fields::Fields;
use crate::summary::FunctionSummary;

const LDS_BYTES: usize = 0;
const SCRATCH_BYTES: usize = 4;
const PROGRAM_RESOURCES_3: usize = 44;
const PROGRAM_RESOURCES_1: usize = 48;
const PROPERTIES: usize = 56;

const WORKGROUP_PROCESSOR_MODE: u32 = 1 << 29;
const WAVE_32: u16 = 1 << 10;
const DYNAMIC_STACK: u16 = 1 << 11;
const SGPR_GRANULE: u64 = 8;

/// The summary of the kernel that `descriptor` launches, but for its name.
pub(super) fn kernel(
    processor: Option<Processor>,
    descriptor: &[u8],
    metadata: Option<&KernelMetadata>,
) -> Result<FunctionSummary> {
    let properties = descriptor.u16_at(PROPERTIES)?;
    let wave_size = WaveSize::from_lanes(if properties & WAVE_32 != 0 { 32 } else { 64 });
    let mut figures = DescriptorFigures {
        lds_bytes: Some(descriptor.u32_at(LDS_BYTES)?.into()),
        scratch_bytes: Some(descriptor.u32_at(SCRATCH_BYTES)?.into()),
        uses_dynamic_stack: Some(properties & DYNAMIC_STACK != 0),
        wave_size,
        ..DescriptorFigures::default()
    };
    let Some(processor) = processor else { return Ok(resources::kernel(None, metadata, &figures)) };

    let (major, minor, _) = processor.version();
    let is_gfx125 = (major, minor) == (12, 5);
    let shares_agprs = processor.has(Feature::Gfx90aInsts);
    let program = descriptor.u32_at(PROGRAM_RESOURCES_1)?;
    let vgpr_granule = match properties & WAVE_32 != 0 {
        true if is_gfx125 => 16,
        is_wave_32 if is_wave_32 || shares_agprs => 8,
        _ => 4,
    };
    figures.vgprs = Some(granules(program, 6) * vgpr_granule);
    if shares_agprs {
        figures.accum_offset = Some(granules(descriptor.u32_at(PROGRAM_RESOURCES_3)?, 6) * 4);
    }
    // From gfx10 every wave has all SGPRs, and the descriptor no longer counts them.
    if major < 10 {
        let allocated = granules(program >> 6, 4) * SGPR_GRANULE;
        let exact = metadata.and_then(|kernel| kernel.sgpr_count);
        let exact = exact.filter(|count| count.div_ceil(SGPR_GRANULE) == allocated / SGPR_GRANULE);
        figures.sgprs = exact.or(Some(allocated));
    } else {
        figures.is_cu_mode = !is_gfx125 && program & WORKGROUP_PROCESSOR_MODE == 0;
    }
    Ok(resources::kernel(Some(processor), metadata, &figures))
}

/// A count of registers is kept as its granules less one, in the low `bits` of `field`.
fn granules(field: u32, bits: u32) -> u64 {
    u64::from(field & ((1 << bits) - 1)) + 1
}
