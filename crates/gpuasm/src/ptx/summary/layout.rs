//! Where variables lie when they are placed one after the other.

use crate::ptx::{Function, Target, Variable};
use crate::summary::ParameterSummary;

/// The bytes that `variables` take in this order, with the padding between them.
pub(in crate::ptx) fn packed_size<'m>(
    variables: impl IntoIterator<Item = Variable<'m>>,
) -> Option<u64> {
    variables.into_iter().try_fold(0, |end, variable| {
        let (size, align) = (variable.size()?, u64::from(variable.align()?));
        let all_but_last = u64::from(variable.count().unwrap_or(1)).saturating_sub(1);
        let size =
            size.checked_next_multiple_of(align)?.checked_mul(all_but_last)?.checked_add(size)?;
        end_after(end, size, align)
    })
}

fn end_after(end: u64, size: u64, align: u64) -> Option<u64> {
    end.checked_next_multiple_of(align)?.checked_add(size)
}

/// The parameters of a kernel as the driver lays them out. Those of a function have no offset.
pub(super) fn parameters(function: Function, target: Option<Target>) -> Vec<ParameterSummary> {
    let base = parameter_base(target);
    let mut end = (function.is_kernel() && function.signature().is_intact()).then_some(base);
    let summarise = |parameter: Variable| {
        let (size, align) = (parameter.size(), parameter.align().map(u64::from));
        let mut offset = None;
        if parameter.ty().is_opaque() {
            // The driver binds these by name: they take no room, only a word's alignment.
            end = end.and_then(|end| end_after(end, 0, 4));
        } else {
            end = end.and_then(|end| end_after(end, size?, align?));
            offset = end.zip(size).map(|(end, size)| end - size - base);
        }
        let (name, ty) = (Some(parameter.name().as_str().to_owned()), Some(parameter.type_name()));
        ParameterSummary { name, ty, offset, size, align }
    };
    let mut parameters = Vec::with_capacity(function.parameters().count());
    parameters.extend(function.parameters().map(summarise));
    parameters
}

/// Where the parameters start in their constant bank. It is the address in the bank that is
/// aligned, so this matters for alignments above 16, such as a tensor map's.
fn parameter_base(target: Option<Target>) -> u64 {
    match target.map(|target| target.number) {
        Some(100..) => 0x380,
        Some(90..) => 0x210,
        Some(70..) => 0x160,
        Some(30..) => 0x140,
        _ => 0,
    }
}
