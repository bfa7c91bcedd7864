//! Compares the registers that a kernel uses with those that its descriptor asks for.

use crate::amdgpu::codes::UNDECLARED_REGISTER;
use crate::amdgpu::isa::occupancy::{extra_sgprs, vgpr_file};
use crate::amdgpu::isa::{Feature, Generation, Machine};
use crate::amdgpu::{
    Descriptor, DescriptorField, Function, Instruction, Operand, Register, RegisterFile,
};
use crate::text::{Diagnostic, Severity, quoted};

const SGPR_GRANULE: u64 = 8;

/// The use of the highest register of one file.
#[derive(Clone, Copy)]
struct Peak<'m> {
    instruction: Instruction<'m>,
    operand: Operand<'m>,
    register: Register,
    machine: Machine,
}

/// How many registers of one file a kernel may use.
struct Allowance<'m> {
    field: DescriptorField<'m>,
    declared: u64,
    /// What the hardware gives, since it rounds up.
    allocated: u64,
}

/// One diagnostic for each file of registers that the kernel overruns, at its highest register.
pub(super) fn check(kernel: Function<'_>) -> Vec<Diagnostic> {
    let Some(descriptor) = kernel.descriptor() else { return Vec::new() };
    let peaks @ [_, agprs, _] = peaks(kernel);
    let judge = |peak: Peak<'_>| {
        let allowance = match peak.register.file {
            RegisterFile::Scalar => scalar_allowance(descriptor, peak.machine),
            _ => vector_allowance(descriptor, peak, agprs.is_some()),
        };
        allowance?.judge(peak, kernel)
    };
    peaks.into_iter().flatten().filter_map(judge).collect()
}

/// For VGPRs, AGPRs and SGPRs.
fn peaks(kernel: Function<'_>) -> [Option<Peak<'_>>; 3] {
    // The fourth is for the registers of the trap handler, which need no declaration.
    let (mut peaks, mut ends) = ([None; 4], [0; 4]);
    let matches = kernel.module().matches();
    for instruction in kernel.instructions() {
        let Some(found) = matches.get(instruction).filter(|found| found.is_valid) else { continue };
        instruction.for_each_named_register(|operand, register| {
            if let Ok(file) = register.file.index()
                && register.numbers().end > ends[file]
            {
                ends[file] = register.numbers().end;
                peaks[file] = Some(Peak { instruction, operand, register, machine: found.machine });
            }
        });
    }
    let [vgprs, agprs, sgprs, _] = peaks;
    [vgprs, agprs, sgprs]
}

/// A field with its count, unless that is not known until link time.
fn count<'m>(descriptor: Descriptor<'m>, name: &str) -> Option<(DescriptorField<'m>, u64)> {
    let field = descriptor.field(name)?;
    Some((field, u32::try_from(field.value()?).ok()?.into()))
}

fn vector_allowance<'m>(
    descriptor: Descriptor<'m>,
    Peak { register, machine, .. }: Peak<'_>,
    uses_agprs: bool,
) -> Option<Allowance<'m>> {
    let (field, declared) = count(descriptor, "next_free_vgpr")?;
    let (granule, _) = vgpr_file(machine.processor, machine.wave);
    let whole = Allowance { field, declared, allocated: declared.max(1).next_multiple_of(granule) };
    if !(uses_agprs && machine.has(Feature::Gfx90aInsts)) {
        return Some(whole);
    }
    // The AGPRs follow the VGPRs in one file.
    let (offset_field, offset) = count(descriptor, "accum_offset")?;
    Some(match register.file {
        RegisterFile::Accumulator => Allowance {
            field,
            declared: declared.saturating_sub(offset),
            allocated: whole.allocated.saturating_sub(offset),
        },
        _ if declared < offset => Allowance { allocated: offset, ..whole },
        _ => Allowance { field: offset_field, declared: offset, allocated: offset },
    })
}

fn scalar_allowance(descriptor: Descriptor<'_>, machine: Machine) -> Option<Allowance<'_>> {
    let (field, declared) = count(descriptor, "next_free_sgpr")?;
    if machine.generation() >= Generation::Gfx10 {
        // Every wave gets all SGPRs, so hand-written kernels often declare none.
        return (declared > 0).then_some(Allowance { field, declared, allocated: u64::MAX });
    }
    let reserves = |name| descriptor.get(name) != Some(0);
    let xnack = machine.has(Feature::Xnack) && reserves("reserve_xnack_mask");
    let (vcc, flat_scratch) = (reserves("reserve_vcc"), reserves("reserve_flat_scratch"));
    let extra = extra_sgprs(machine.processor, vcc, flat_scratch, xnack);
    let allocated = (declared + extra).max(1).next_multiple_of(SGPR_GRANULE) - extra;
    Some(Allowance { field, declared, allocated })
}

impl Allowance<'_> {
    fn judge(self, peak: Peak<'_>, kernel: Function<'_>) -> Option<Diagnostic> {
        let (Self { field, declared, allocated }, register) = (self, peak.register);
        let needed = Some(u64::from(register.numbers().end)).filter(|&it| it > declared)?;
        let files = match register.file {
            RegisterFile::Vector => "VGPRs",
            RegisterFile::Accumulator => "AGPRs",
            _ => "SGPRs",
        };
        let name = quoted(kernel.name());
        let message = format!("`{register}` lies past the {declared} {files} that {name} declares");
        let mut diagnostic = Diagnostic::new(UNDECLARED_REGISTER, peak.operand.span(), message)
            .with_label(format!("the kernel needs {needed} {files}"))
            .with_help(format!("raise `.amdhsa_{}` by {}", field.name(), needed - declared));
        if needed <= allocated {
            diagnostic.severity = Severity::Warning;
            diagnostic.help.push("it works only because the hardware rounds the count up".into());
        }
        let mut diagnostic = peak.instruction.locate(diagnostic);
        let declaration = Diagnostic::new(UNDECLARED_REGISTER, field.span(), "");
        diagnostic.related.push(field.locate(declaration.with_label("declared here")).primary);
        Some(diagnostic)
    }
}
