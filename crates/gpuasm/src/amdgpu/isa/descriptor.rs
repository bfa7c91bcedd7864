//! The fields of a kernel descriptor, with their ranges and the processors that have them.

use super::{Feature, Generation, Processor};

pub(crate) struct FieldRule {
    /// The name after `.amdhsa_`.
    pub(crate) name: &'static str,
    max: u32,
    on: Processors,
}

#[derive(Clone, Copy)]
enum Processors {
    All,
    Since(Generation),
    Before(Generation),
    Between(Generation, Generation),
    With(Feature),
    Without(Feature),
    WithEither(Feature, Feature),
}

/// In the order in which LLVM prints them.
#[rustfmt::skip]
pub(crate) static FIELDS: &[FieldRule] = {
    use Feature::{ArchitectedFlatScratch, Gfx90aInsts, Gfx1250Insts};
    use Generation::{Gfx9, Gfx10, Gfx11, Gfx12};
    use Processors::*;
    const fn field(name: &'static str, max: u32, on: Processors) -> FieldRule {
        FieldRule { name, max, on }
    }
    &[
        field("group_segment_fixed_size", u32::MAX, All),
        field("private_segment_fixed_size", u32::MAX, All),
        field("kernarg_size", u32::MAX, All),
        field("user_sgpr_count", 63, All),
        field("user_sgpr_private_segment_buffer", 1, Without(ArchitectedFlatScratch)),
        field("user_sgpr_dispatch_ptr", 1, All),
        field("user_sgpr_queue_ptr", 1, All),
        field("user_sgpr_kernarg_segment_ptr", 1, All),
        field("user_sgpr_dispatch_id", 1, All),
        field("user_sgpr_flat_scratch_init", 1, Without(ArchitectedFlatScratch)),
        field("user_sgpr_kernarg_preload_length", 32, WithEither(Gfx90aInsts, Gfx1250Insts)),
        field("user_sgpr_kernarg_preload_offset", 1023, WithEither(Gfx90aInsts, Gfx1250Insts)),
        field("user_sgpr_private_segment_size", 1, All),
        field("uses_cu_stores", 1, With(Gfx1250Insts)),
        field("wavefront_size32", 1, Since(Gfx10)),
        field("uses_dynamic_stack", 1, All),
        field("enable_private_segment", 1, With(ArchitectedFlatScratch)),
        field("system_sgpr_private_segment_wavefront_offset", 1, Without(ArchitectedFlatScratch)),
        field("system_sgpr_workgroup_id_x", 1, All),
        field("system_sgpr_workgroup_id_y", 1, All),
        field("system_sgpr_workgroup_id_z", 1, All),
        field("system_sgpr_workgroup_info", 1, All),
        field("system_vgpr_workitem_id", 3, All),
        field("next_free_vgpr", 1024, All),
        field("next_free_sgpr", u32::MAX, All),
        field("accum_offset", 256, With(Gfx90aInsts)),
        field("named_barrier_count", 7, With(Gfx1250Insts)),
        field("reserve_vcc", 1, All),
        field("reserve_flat_scratch", 1, Without(ArchitectedFlatScratch)),
        field("reserve_xnack_mask", 1, All),
        field("float_round_mode_32", 3, All),
        field("float_round_mode_16_64", 3, All),
        field("float_denorm_mode_32", 3, All),
        field("float_denorm_mode_16_64", 3, All),
        field("dx10_clamp", 1, Before(Gfx12)),
        field("ieee_mode", 1, Before(Gfx12)),
        field("fp16_overflow", 1, Since(Gfx9)),
        field("tg_split", 1, With(Gfx90aInsts)),
        field("workgroup_processor_mode", 1, Since(Gfx10)),
        field("memory_ordered", 1, Since(Gfx10)),
        field("forward_progress", 1, Since(Gfx10)),
        field("shared_vgpr_count", 15, Between(Gfx10, Gfx11)),
        field("inst_pref_size", 255, Since(Gfx11)),
        field("round_robin_scheduling", 1, Since(Gfx12)),
        field("exception_fp_ieee_invalid_op", 1, All),
        field("exception_fp_denorm_src", 1, All),
        field("exception_fp_ieee_div_zero", 1, All),
        field("exception_fp_ieee_overflow", 1, All),
        field("exception_fp_ieee_underflow", 1, All),
        field("exception_fp_ieee_inexact", 1, All),
        field("exception_int_div_zero", 1, All),
    ]
};

impl FieldRule {
    pub(crate) fn is_on(&self, processor: Processor) -> bool {
        self.on.contains(processor)
    }

    /// The largest value. That of a count of registers depends on the processor.
    pub(crate) fn max(&self, processor: Option<Processor>) -> u32 {
        let Some(processor) = processor else { return self.max };
        let is_before_gfx10 = processor.generation() < Generation::Gfx10;
        match self.name {
            "next_free_sgpr" if is_before_gfx10 => 102,
            "next_free_vgpr" if is_before_gfx10 && !processor.has(Feature::Gfx90aInsts) => 256,
            "next_free_vgpr" if !processor.has(Feature::Gfx1250Insts) => 512,
            _ => self.max,
        }
    }
}

impl Processors {
    fn contains(self, processor: Processor) -> bool {
        match self {
            Self::All => true,
            Self::Since(first) => processor.generation() >= first,
            Self::Before(end) => processor.generation() < end,
            Self::Between(first, last) => (first..=last).contains(&processor.generation()),
            Self::With(feature) => processor.has(feature),
            Self::Without(feature) => !processor.has(feature),
            Self::WithEither(one, other) => processor.has(one) || processor.has(other),
        }
    }
}
