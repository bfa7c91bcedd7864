//! Whether the processor has each field of a kernel descriptor, and takes its value.

use crate::amdgpu::isa::{Feature, ProcessorSet};
use crate::amdgpu::{Descriptor, DescriptorField, Module, Processor};
use crate::text::Diagnostic;
use crate::text::codes::{OUT_OF_RANGE, SYNTAX, UNSUPPORTED_TARGET};

/// The faults in a descriptor's fields.
pub(super) fn check(descriptor: Descriptor<'_>) -> impl Iterator<Item = Diagnostic> {
    let processor = descriptor.statement().module().processor();
    let needs_offset = processor.filter(|it| it.has(Feature::Gfx90aInsts));
    let missing = needs_offset.filter(|_| descriptor.field("accum_offset").is_none()).map(|it| {
        let message = format!("on {it} the descriptor needs `.amdhsa_accum_offset`");
        descriptor.statement().locate(Diagnostic::new(SYNTAX, descriptor.span(), message))
    });
    let fault = move |field: DescriptorField<'_>| {
        Some(field.locate(fault_in(field, descriptor, processor)?))
    };
    descriptor.fields().filter_map(fault).chain(missing)
}

fn fault_in(
    field: DescriptorField<'_>,
    descriptor: Descriptor<'_>,
    processor: Option<Processor>,
) -> Option<Diagnostic> {
    let (rule, name) = (field.rule(), field.name());
    if let Some(processor) = processor.filter(|&it| !rule.is_on(it)) {
        let others: ProcessorSet = Processor::all().filter(|&it| rule.is_on(it)).collect();
        let message = format!("{processor} has no `.amdhsa_{name}`");
        let diagnostic = Diagnostic::new(UNSUPPORTED_TARGET, field.span(), message);
        return Some(diagnostic.with_help(format!("it is on {others}")));
    }
    let value = field.value()?;
    let max = rule.max(processor);
    let rule = match name {
        _ if !(0..=i64::from(max)).contains(&value) => format!("from 0 to {max}"),
        "accum_offset" => {
            let vgprs = descriptor.get("next_free_vgpr").unwrap_or(256).clamp(1, 256);
            let max = (vgprs + 3) / 4 * 4;
            (value % 4 != 0 || !(4..=max).contains(&value))
                .then(|| format!("a multiple of 4 from 4 to {max}"))?
        }
        "reserve_xnack_mask" => {
            return replay_fault(field, value != 0, descriptor.statement().module());
        }
        _ => return None,
    };
    let message = format!("`.amdhsa_{name}` is {value}, but must be {rule}");
    Some(Diagnostic::new(OUT_OF_RANGE, field.span(), message))
}

/// `.amdhsa_reserve_xnack_mask` sets nothing: it must only agree with the target.
fn replay_fault(field: DescriptorField<'_>, reserves: bool, module: &Module) -> Option<Diagnostic> {
    // A disassembler prints 0, whatever the target is.
    let target = module.target().filter(|_| !module.layout().is_listing())?;
    let (processor, may_replay) = (target.processor, target.may_replay());
    if reserves == may_replay {
        return None;
    }
    let why = match target.xnack {
        _ if !processor.has(Feature::Xnack) => format!("{processor} has no XNACK"),
        Some(is_on) => format!("the target has `xnack{}`", if is_on { '+' } else { '-' }),
        None => "the target leaves XNACK open".to_owned(),
    };
    let message =
        format!("`.amdhsa_{}` must be {}, since {why}", field.name(), u8::from(may_replay));
    let diagnostic = Diagnostic::new(UNSUPPORTED_TARGET, field.span(), message);
    Some(match target.xnack {
        None if may_replay => {
            diagnostic.with_help(format!("`{processor}:xnack-` is the target without it"))
        }
        _ => diagnostic,
    })
}
