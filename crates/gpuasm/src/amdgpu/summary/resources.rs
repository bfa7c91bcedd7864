//! A kernel's figures from its metadata and descriptor, which are the same for assembly and for a
//! code object.

use crate::amdgpu::isa::Feature;
use crate::amdgpu::isa::occupancy::MAX_WORKGROUP_SIZE;
use crate::amdgpu::{ArgumentMetadata, Demand, KernelMetadata, Occupancy, Processor, WaveSize};
use crate::summary::{FunctionKind, FunctionSummary, LaunchBounds, ParameterSummary, Resources};

/// What a kernel descriptor says.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct DescriptorFigures {
    pub(crate) lds_bytes: Option<u64>,
    pub(crate) scratch_bytes: Option<u64>,
    pub(crate) uses_dynamic_stack: Option<bool>,
    pub(crate) wave_size: Option<WaveSize>,
    pub(crate) is_cu_mode: bool,
    /// The vector registers that are allocated, AGPRs included. They may be rounded up.
    pub(crate) vgprs: Option<u64>,
    /// The SGPRs that are allocated, with those for `vcc`, flat scratch and replay.
    pub(crate) sgprs: Option<u64>,
    /// Where the AGPRs start among `vgprs`.
    pub(crate) accum_offset: Option<u64>,
}

/// The summary of a kernel, but for its name and what only its code tells.
pub(crate) fn kernel(
    processor: Option<Processor>,
    metadata: Option<&KernelMetadata>,
    descriptor: &DescriptorFigures,
) -> FunctionSummary {
    let absent = KernelMetadata::default();
    let stated = metadata.unwrap_or(&absent);
    let wave_size = descriptor.wave_size.or(stated.wavefront_size.and_then(WaveSize::from_lanes));
    let is_dynamic = |argument: &ArgumentMetadata| {
        argument.value_kind == "dynamic_shared_pointer"
            || argument.value_kind == "hidden_dynamic_lds_size"
    };
    let mut resources = Resources {
        registers: stated.vgpr_count.or(descriptor.vgprs),
        sgprs: stated.sgpr_count.or(descriptor.sgprs),
        shared_bytes: descriptor.lds_bytes.or(stated.group_segment_fixed_size),
        stack_bytes: descriptor.scratch_bytes.or(stated.private_segment_fixed_size),
        dynamic_stack: descriptor.uses_dynamic_stack.or(stated.uses_dynamic_stack),
        dynamic_shared: stated.args.iter().any(is_dynamic).then_some(true),
        spilled_vgprs: stated.vgpr_spill_count,
        spilled_sgprs: stated.sgpr_spill_count,
        wave_size: wave_size.map(|size| size.lanes().into()),
        ..Resources::default()
    };
    (resources.vgprs, resources.agprs) =
        split_registers(processor, resources.registers, stated.agpr_count, descriptor.accum_offset);

    let required_block = stated.reqd_workgroup_size.filter(|shape| !shape.contains(&0));
    let occupancy = || {
        let required = required_block.map(|shape| shape.into_iter().fold(1, u64::saturating_mul));
        let most = required.or(stated.max_flat_workgroup_size).unwrap_or(MAX_WORKGROUP_SIZE);
        let demand = Demand {
            wave_size: wave_size?,
            vgprs: descriptor.vgprs.or(resources.registers)?,
            sgprs: descriptor.sgprs.or(resources.sgprs)?,
            lds_bytes: resources.shared_bytes?,
            workgroup_sizes: required.unwrap_or(1)..=most,
            is_cu_mode: descriptor.is_cu_mode,
        };
        Some(Occupancy::of(processor?, &demand))
    };
    if let Some(Occupancy { waves, limit }) = occupancy() {
        (resources.occupancy, resources.occupancy_limit) = (Some(waves), Some(limit.name()));
    }
    FunctionSummary {
        kind: FunctionKind::Kernel,
        parameters: metadata
            .map(|it| it.args.iter().filter(|it| !it.is_hidden()).map(parameter).collect()),
        resources,
        launch_bounds: LaunchBounds {
            max_threads: stated.max_flat_workgroup_size,
            required_block,
            required_cluster: stated.cluster_dims,
            ..LaunchBounds::default()
        },
        ..FunctionSummary::default()
    }
}

/// The VGPRs and AGPRs among `total` vector registers.
fn split_registers(
    processor: Option<Processor>,
    total: Option<u64>,
    agprs: Option<u64>,
    accum_offset: Option<u64>,
) -> (Option<u64>, Option<u64>) {
    let Some(total) = total else { return (None, agprs) };
    let has = |feature| processor.is_some_and(|processor| processor.has(feature));
    match agprs.or(accum_offset.map(|offset| total.saturating_sub(offset))) {
        Some(agprs) if has(Feature::Gfx90aInsts) || accum_offset.is_some() => {
            (total.checked_sub(agprs), Some(agprs))
        }
        // Two files of their own are allocated alike, so the total is the larger count.
        Some(agprs) => ((agprs < total || total == 0).then_some(total), Some(agprs)),
        None if has(Feature::MaiInsts) => (None, None),
        None => (Some(total), processor.map(|_| 0)),
    }
}

fn parameter(argument: &ArgumentMetadata) -> ParameterSummary {
    ParameterSummary {
        name: argument.name.clone(),
        ty: Some(argument.type_name.as_ref().unwrap_or(&argument.value_kind).clone()),
        offset: argument.offset,
        size: argument.size,
        ..ParameterSummary::default()
    }
}
