//! Compares the registers that a kernel uses with those that its descriptor asks for.

use crate::amdgpu::codes::UNDECLARED_REGISTER;
use crate::amdgpu::isa::Feature;
use crate::amdgpu::{DescriptorField, Function, Instruction, Operand, Register, RegisterFile};
use crate::text::Diagnostic;

/// How many registers of a file a kernel may use, and the field that says so.
struct Allowance<'m> {
    count: i64,
    field: DescriptorField<'m>,
    /// The use of the highest register past the count.
    excess: Option<(Instruction<'m>, Operand<'m>, Register)>,
}

/// One diagnostic for each file of registers that the kernel overruns, at its highest register.
pub(super) fn check(kernel: Function<'_>) -> impl Iterator<Item = Diagnostic> {
    let mut allowances = allowances(kernel).unwrap_or_default();
    let matches = kernel.module().matches();
    let instructions = kernel.instructions().filter(|_| kernel.descriptor().is_some());
    for instruction in instructions.filter(|&it| matches.get(it).is_some_and(|it| it.is_valid)) {
        instruction.for_each_named_register(|operand, register| {
            let allowance = match register.file {
                RegisterFile::Vector => &mut allowances[0],
                RegisterFile::Accumulator => &mut allowances[1],
                RegisterFile::Scalar => &mut allowances[2],
                _ => return,
            };
            let end = register.numbers().end;
            if let Some(allowance) = allowance
                && i64::from(end) > allowance.count
                && allowance.excess.is_none_or(|(.., highest)| end > highest.numbers().end)
            {
                allowance.excess = Some((instruction, operand, register));
            }
        });
    }
    allowances.into_iter().flatten().filter_map(move |allowance| allowance.report(kernel))
}

/// For VGPRs, AGPRs and SGPRs. A count that is not known until link time allows anything.
fn allowances(kernel: Function<'_>) -> Option<[Option<Allowance<'_>>; 3]> {
    let descriptor = kernel.descriptor()?;
    let allowance = |name, taken: i64| {
        let field = descriptor.field(name)?;
        Some(Allowance { count: field.value()?.saturating_sub(taken).max(0), field, excess: None })
    };
    let is_unified = kernel.module().processor().is_none_or(|it| it.has(Feature::Gfx90aInsts));
    let [vgprs, agprs] = match descriptor.field("accum_offset").filter(|_| is_unified) {
        // The AGPRs follow the VGPRs in one file.
        Some(offset) => {
            let limits =
                ["next_free_vgpr", "accum_offset"].into_iter().filter_map(|it| allowance(it, 0));
            let agprs = offset.value().and_then(|offset| allowance("next_free_vgpr", offset));
            [limits.min_by_key(|limit| limit.count), agprs]
        }
        None => [allowance("next_free_vgpr", 0), allowance("next_free_vgpr", 0)],
    };
    Some([vgprs, agprs, allowance("next_free_sgpr", 0)])
}

impl Allowance<'_> {
    fn report(self, kernel: Function<'_>) -> Option<Diagnostic> {
        let (instruction, operand, register) = self.excess?;
        let files = match register.file {
            RegisterFile::Vector => "VGPRs",
            RegisterFile::Accumulator => "AGPRs",
            _ => "SGPRs",
        };
        let (name, count) = (crate::text::quoted(kernel.name()), self.count);
        let message = format!("`{register}` lies past the {count} {files} that {name} declares");
        let shortfall = i64::from(register.numbers().end) - count;
        let mut diagnostic = instruction.locate(
            Diagnostic::new(UNDECLARED_REGISTER, operand.span(), message)
                .with_label(format!("the kernel needs {} {files}", register.numbers().end))
                .with_help(format!(
                    "raise `.amdhsa_{}` by at least {shortfall}",
                    self.field.name()
                )),
        );
        let declaration = Diagnostic::new(UNDECLARED_REGISTER, self.field.span(), "");
        diagnostic.related.push(self.field.locate(declaration.with_label("declared here")).primary);
        Some(diagnostic)
    }
}
