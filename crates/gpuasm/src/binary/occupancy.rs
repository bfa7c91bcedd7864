//! NVIDIA occupancy: how many warps of a kernel fit on a multiprocessor at once.

use crate::summary::{FunctionKind, FunctionSummary};

const WARP_THREADS: u64 = 32;
const MAX_BLOCK_THREADS: u64 = 1024;
const REGISTERS: u64 = 64 << 10;
/// A warp's registers come in multiples of this, from one partition's share of the register file.
const REGISTER_GRANULE: u64 = 256;

/// The published limits of one architecture.
#[derive(Clone, Copy)]
pub(super) struct Multiprocessor {
    architecture: u32,
    warps: u64,
    blocks: u64,
    shared_bytes: u64,
}

impl Multiprocessor {
    /// The shared memory that the driver takes for each block, from sm_80.
    pub const RESERVED_SHARED: u64 = 1024;

    /// The limits of `sm_{architecture}`, if they are known.
    pub fn of(architecture: u32) -> Option<Self> {
        let (warps, blocks, shared_kib) = match architecture {
            30 | 32 | 35 => (64, 16, 48),
            50 | 53 | 60 | 62 => (64, 32, 64),
            52 | 61 | 70 | 72 => (64, 32, 96),
            75 => (32, 16, 64),
            80 => (64, 32, 164),
            86 | 88 => (48, 16, 100),
            87 => (48, 16, 164),
            89 | 120 | 121 => (48, 24, 100),
            90 | 100 | 103 => (64, 32, 228),
            101 | 110 => (48, 24, 228),
            107 => (32, 16, 228),
            _ => return None,
        };
        Some(Self { architecture, warps, blocks, shared_bytes: shared_kib << 10 })
    }

    /// Fills in a kernel's occupancy at its launch bounds, or else at `block_size`. Its
    /// `shared_bytes`, if it has that many, start with `included` bytes of the driver's.
    pub fn set_occupancy(
        self,
        kernel: &mut FunctionSummary,
        block_size: Option<u64>,
        included: u64,
    ) {
        let bounds = &kernel.launch_bounds;
        let required =
            bounds.required_block.map(|size| size.into_iter().fold(1, u64::saturating_mul));
        let resources = &mut kernel.resources;
        if kernel.kind == FunctionKind::Kernel
            && let Some(threads @ 1..) = required.or(bounds.max_threads).or(block_size)
            && let (Some(registers), Some(shared)) = (resources.registers, resources.shared_bytes)
        {
            let shared = shared.checked_sub(included).unwrap_or(shared);
            let barriers = resources.barriers.unwrap_or(0);
            let (warps, limit) = self.occupancy(threads, registers, shared, barriers);
            resources.occupancy = Some(warps);
            resources.occupancy_limit = limit;
            resources.occupancy_block_size = Some(threads);
        }
    }

    /// The warps that fit, and what keeps more out unless the multiprocessor is full.
    fn occupancy(
        self,
        threads: u64,
        registers: u64,
        shared: u64,
        barriers: u64,
    ) -> (u64, Option<&'static str>) {
        if threads > MAX_BLOCK_THREADS {
            return (0, Some("block size"));
        }
        let warps = threads.div_ceil(WARP_THREADS);
        let limits = [
            (Some((self.warps / warps).min(self.blocks)), "block size"),
            (self.blocks_by_registers(warps, registers), "registers"),
            (self.blocks_by_shared(shared), "shared memory"),
            (self.barriers().and_then(|available| available.checked_div(barriers)), "barriers"),
        ];
        let limits = limits.into_iter().filter_map(|(blocks, name)| Some((blocks?, name)));
        let (blocks, limit) = limits.min_by_key(|&(blocks, _)| blocks).unwrap_or_default();
        (blocks * warps, (blocks * warps < self.warps).then_some(limit))
    }

    fn blocks_by_registers(self, warps: u64, registers: u64) -> Option<u64> {
        let per_warp = (registers * WARP_THREADS).next_multiple_of(REGISTER_GRANULE);
        // A launch is checked as if the block filled four partitions evenly, even on sm_60.
        let per_block =
            if matches!(self.architecture, 32 | 53 | 62) { REGISTERS / 2 } else { REGISTERS };
        if per_warp * warps.next_multiple_of(4) > per_block {
            return Some(0);
        }
        let partitions = if self.architecture == 60 { 2 } else { 4 };
        Some((REGISTERS / partitions).checked_div(per_warp)? * partitions / warps)
    }

    fn blocks_by_shared(self, bytes: u64) -> Option<u64> {
        let (reserved, granule) =
            if self.architecture >= 80 { (Self::RESERVED_SHARED, 128) } else { (0, 256) };
        let granules = bytes.saturating_add(reserved).div_ceil(granule);
        (self.shared_bytes / granule).checked_div(granules)
    }

    /// The named barriers that all blocks share, where they can run out.
    fn barriers(self) -> Option<u64> {
        match self.architecture {
            ..90 => None,
            90 | 100 => Some(2 * self.blocks),
            _ => Some(self.blocks),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_resource_can_be_the_limit() {
        let on = |architecture| Multiprocessor::of(architecture).unwrap();
        assert_eq!(on(80).occupancy(256, 32, 0, 1), (64, None));
        assert_eq!(on(80).occupancy(256, 33, 0, 1), (48, Some("registers")));
        assert_eq!(on(80).occupancy(32, 16, 0, 1), (32, Some("block size")));
        assert_eq!(on(86).occupancy(1024, 16, 0, 1), (32, Some("block size")));
        assert_eq!(on(75).occupancy(128, 16, 32 << 10, 1), (8, Some("shared memory")));
        assert_eq!(on(90).occupancy(64, 16, 0, 16), (8, Some("barriers")));
    }

    #[test]
    fn the_driver_takes_shared_memory_from_sm_80() {
        let sm_86 = Multiprocessor::of(86).unwrap();
        assert_eq!(sm_86.occupancy(128, 16, 24 << 10, 1).0, 16);
        assert_eq!(sm_86.occupancy(128, 16, 25 << 10, 1).0, 12);
    }

    #[test]
    fn a_block_that_cannot_launch_has_no_occupancy() {
        let sm_90 = Multiprocessor::of(90).unwrap();
        assert_eq!(sm_90.occupancy(1024, 65, 0, 0), (0, Some("registers")));
        assert_eq!(sm_90.occupancy(1025, 8, 0, 0), (0, Some("block size")));
    }
}
