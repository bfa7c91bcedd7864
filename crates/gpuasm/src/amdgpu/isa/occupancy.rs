//! How many waves of a kernel fit on a SIMD, as LLVM 22 computes it.

use std::ops::RangeInclusive;

use crate::amdgpu::isa::{Feature, Generation};
use crate::amdgpu::{Processor, WaveSize};
use crate::text::keywords;

/// The largest workgroup that any processor runs.
pub(crate) const MAX_WORKGROUP_SIZE: u64 = 1024;

/// What a kernel asks of the hardware.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Demand {
    /// The lanes in its waves.
    pub wave_size: WaveSize,
    /// Its VGPRs, with its AGPRs where they share one file.
    pub vgprs: u64,
    /// Its SGPRs, with those for `vcc`, flat scratch and replay.
    pub sgprs: u64,
    /// LDS per workgroup, in bytes.
    pub lds_bytes: u64,
    /// The numbers of work-items that it may be launched with. The best one counts.
    pub workgroup_sizes: RangeInclusive<u64>,
    /// From gfx10: whether a workgroup stays on one of its processor's two compute units.
    pub is_cu_mode: bool,
}

/// The waves of a kernel that fit on one SIMD.
///
/// ```
/// use gpuasm::amdgpu::{Demand, Occupancy, OccupancyLimit, Processor, WaveSize};
///
/// let demand = Demand {
///     wave_size: WaveSize::Wave64,
///     vgprs: 200,
///     sgprs: 40,
///     lds_bytes: 8192,
///     workgroup_sizes: 256..=256,
///     is_cu_mode: false,
/// };
/// let occupancy = Occupancy::of(Processor::from_name("gfx942").unwrap(), &demand);
/// assert_eq!((occupancy.waves, occupancy.limit), (2, OccupancyLimit::Vgprs));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Occupancy {
    /// The number of waves.
    pub waves: u64,
    /// What keeps it from being higher.
    pub limit: OccupancyLimit,
}

keywords! {
    /// What keeps more waves from fitting. Where several do, the first of these is named.
    pub enum OccupancyLimit {
        Hardware = "hardware",
        WorkgroupSize = "workgroup size",
        Lds = "LDS",
        Vgprs = "VGPRs",
        Sgprs = "SGPRs",
    }
}

impl Occupancy {
    /// The occupancy of a kernel on `processor`.
    pub fn of(processor: Processor, demand: &Demand) -> Self {
        let (granule, file_size) = vgpr_file(processor, demand.wave_size);
        let by_sgprs =
            waves_by_sgprs(demand.sgprs).filter(|_| processor.generation() < Generation::Gfx10);
        let limits = [
            (waves_by_workgroups(processor, demand, 0), OccupancyLimit::WorkgroupSize),
            (waves_by_workgroups(processor, demand, demand.lds_bytes), OccupancyLimit::Lds),
            (waves_by_vgprs(demand.vgprs, granule, file_size), OccupancyLimit::Vgprs),
            (by_sgprs.unwrap_or(u64::MAX), OccupancyLimit::Sgprs),
        ];
        let (waves, limit) =
            limits.into_iter().fold((max_waves(processor), OccupancyLimit::Hardware), Ord::min);
        Self { waves, limit }
    }
}

fn max_waves(processor: Processor) -> u64 {
    match processor.generation() {
        _ if processor.has(Feature::Gfx90aInsts) => 8,
        Generation::Gfx8 | Generation::Gfx9 => 10,
        _ if processor.has(Feature::Gfx10_3Insts) => 16,
        _ => 20,
    }
}

/// The granule in which VGPRs are allocated, and how many a SIMD has.
pub(crate) fn vgpr_file(processor: Processor, wave_size: WaveSize) -> (u64, u64) {
    let (granule, size) = match processor.generation() {
        _ if processor.has(Feature::Gfx90aInsts) => return (8, 512),
        Generation::Gfx8 | Generation::Gfx9 => return (4, 256),
        _ if processor.has(Feature::ExtraVgprs) => (24, 1536),
        _ if processor.has(Feature::Gfx10_3Insts) => (16, 1024),
        _ => (8, 1024),
    };
    if wave_size == WaveSize::Wave64 { (granule / 2, size / 2) } else { (granule, size) }
}

pub(crate) fn waves_by_vgprs(vgprs: u64, granule: u64, file_size: u64) -> u64 {
    let allocated = vgprs.max(1).checked_next_multiple_of(granule).unwrap_or(u64::MAX);
    (file_size / allocated).max(1)
}

/// The limit before gfx10, if there is one.
pub(crate) fn waves_by_sgprs(sgprs: u64) -> Option<u64> {
    match sgprs {
        ..=80 => None,
        81..=88 => Some(9),
        89..=100 => Some(8),
        _ => Some(7),
    }
}

/// A workgroup needs its LDS and a barrier, and all of its waves at once.
fn waves_by_workgroups(processor: Processor, demand: &Demand, lds_bytes: u64) -> u64 {
    // The units that share LDS: their SIMDs, and how many compute units they are.
    let (simds, units) = match processor.generation() {
        generation if generation < Generation::Gfx10 => (4, 1),
        _ if processor.has(Feature::Gfx1250Insts) => (4, 1),
        _ if demand.is_cu_mode => (2, 1),
        _ => (4, 2),
    };
    let groups_by_lds = u64::from(processor.lds_bytes()) * units / lds_bytes.max(1);
    if groups_by_lds == 0 {
        return 1;
    }
    let slots = max_waves(processor) * simds;
    let waves_in =
        |size: &u64| size.clamp(&1, &MAX_WORKGROUP_SIZE).div_ceil(demand.wave_size.lanes().into());
    let groups_of = |waves: u64| {
        let barriers = if waves == 1 { u64::MAX } else { 16 * units };
        (slots / waves).min(barriers).min(groups_by_lds)
    };
    let (fewest, most) =
        (waves_in(demand.workgroup_sizes.start()), waves_in(demand.workgroup_sizes.end()));
    let (of_smallest, of_largest) = (fewest * groups_of(fewest), most * groups_of(most));
    let waves = if of_largest >= of_smallest {
        of_largest
    } else {
        // As many groups as of the smallest size, each grown into the slots that are left.
        groups_of(fewest) * most.min(slots / groups_of(fewest))
    };
    waves.div_ceil(simds).max(1)
}

/// The SGPRs that are allocated after the numbered ones.
pub(crate) fn extra_sgprs(processor: Processor, vcc: bool, flat_scratch: bool, xnack: bool) -> u64 {
    let is_before_gfx10 = processor.generation() < Generation::Gfx10;
    match () {
        () if is_before_gfx10
            && (flat_scratch || processor.has(Feature::ArchitectedFlatScratch)) =>
        {
            6
        }
        () if is_before_gfx10 && xnack => 4,
        () => 2 * u64::from(vcc),
    }
}

/// The vector registers that are allocated for these VGPRs and AGPRs.
pub(crate) fn total_vgprs(processor: Processor, vgprs: u64, agprs: u64) -> u64 {
    match processor.has(Feature::Gfx90aInsts) && agprs > 0 {
        true => vgprs.next_multiple_of(4) + agprs,
        false => vgprs.max(agprs),
    }
}
