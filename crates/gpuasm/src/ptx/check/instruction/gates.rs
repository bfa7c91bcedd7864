//! Holds an instruction that is otherwise valid against the module's version and target.

use super::super::Context;
use crate::ptx::isa::{Gate, Kinds, Requirement, Signature, SpecialRegister};
use crate::ptx::{Address, Instruction, Name, OperandKind, StateSpace, Symbol, Version};
use crate::text::{Span, quoted};

static FUNCTION_ADDRESS: Gate = Gate::Since(Version::new(2, 1), 0);
static KERNEL_ADDRESS: Gate = Gate::Since(Version::new(3, 1), 35);
/// ptxas takes the coordinates after such a sampler for an offset, which has this gate.
static NEEDLESS_SAMPLER: Gate = Gate::Since(Version::new(4, 3), 30);
static UNIFIED_ADDRESS: Gate = Gate::Since(Version::new(8, 0), 90);

/// Tells whether the header allows it.
pub(super) fn check<'m>(
    instruction: Instruction<'m>,
    signature: &Signature,
    has_gated_operand: bool,
    cx: &mut Context<'m>,
) -> bool {
    let mut unmet: Option<&Requirement> = None;
    for requirement in signature.requirements() {
        if applies(requirement, instruction, signature, cx)
            && !cx.meets(requirement.gate(), instruction.span())
            && unmet.is_none_or(|other| demand(requirement.gate(), cx) > demand(other.gate(), cx))
        {
            unmet = Some(requirement);
        }
    }
    let unmet_by_operand =
        if has_gated_operand { operand_gates(instruction, signature, cx) } else { None };
    let unmet =
        unmet.map(|requirement| (requirement.gate(), subject(requirement, instruction, signature)));
    let Some((gate, (span, subject))) = unmet.or(unmet_by_operand) else { return true };
    cx.report_unmet(gate, span, &subject);
    false
}

fn applies<'m>(
    requirement: &Requirement,
    instruction: Instruction<'m>,
    signature: &Signature,
    cx: &Context<'m>,
) -> bool {
    requirement.operand_kind().is_none_or(|(name, kind)| {
        signature.operand(instruction, name).is_some_and(|operand| match operand.kind() {
            OperandKind::Sink => kind == Kinds::SINK,
            OperandKind::Constant(_) => kind == Kinds::CONSTANT,
            OperandKind::Name(name) | OperandKind::Address(Address { base: Some(name), .. })
                if is_in_memory(cx.names().resolve(name, instruction.statement())) =>
            {
                false
            }
            _ => kind == Kinds::REGISTER,
        })
    })
}

fn is_in_memory(symbol: Option<Symbol>) -> bool {
    matches!(symbol, Some(Symbol::Variable { variable, .. }) if variable.space() != StateSpace::Reg)
}

/// Orders the gates that fail, so that the error names the one that asks for most.
#[cold]
fn demand(gate: &Gate, cx: &Context) -> impl Ord + use<> {
    let oldest = gate.oldest_version(cx.target());
    let target = match *gate {
        Gate::Since(_, target) => target,
        _ => u16::MAX,
    };
    (oldest.is_none(), oldest, target)
}

/// The part of the instruction that brings in `requirement`, and its name in a message.
#[cold]
fn subject(
    requirement: &Requirement,
    instruction: Instruction,
    signature: &Signature,
) -> (Span, String) {
    let mnemonic = quoted(instruction.mnemonic());
    if let Some(name) = requirement.operand()
        && let Some(operand) = signature.operand(instruction, name)
    {
        let what = requirement.operand_kind().map_or("an operand", |(_, kind)| kind.describe());
        return (operand.span(), format!("{mnemonic} with {what} for {name}"));
    }
    let words: Vec<_> =
        requirement.fields().map(|field| signature.modifiers().text(field)).collect();
    let is_only_cause = |modifier: &Name| words == [Some(&modifier.as_str()[1..])];
    match instruction.modifiers().find(is_only_cause) {
        Some(modifier) => (modifier.span(), format!("`{modifier}` in {mnemonic}")),
        None => (instruction.mnemonic_span(), mnemonic),
    }
}

/// Meets the gates of special registers and unusual addresses, and gives the first that fails.
#[cold]
fn operand_gates<'m>(
    instruction: Instruction<'m>,
    signature: &Signature,
    cx: &mut Context<'m>,
) -> Option<(&'static Gate, (Span, String))> {
    let mut gates = Vec::new();
    instruction.for_each_name(|name| match cx.names().resolve(name, instruction.statement()) {
        Some(Symbol::Function(function)) if function.is_kernel() => {
            gates.push((&KERNEL_ADDRESS, name.span(), "the address of a kernel".to_owned()));
        }
        Some(Symbol::Function(_)) => {
            gates.push((&FUNCTION_ADDRESS, name.span(), "the address of a function".to_owned()))
        }
        Some(_) => {}
        None => {
            let own =
                SpecialRegister::named(name.as_str()).into_iter().flat_map(SpecialRegister::gates);
            gates.extend(own.map(|gate| (gate, name.span(), quoted(name.as_str()))));
        }
    });
    let unified = instruction
        .operands()
        .filter(|it| matches!(it.kind(), OperandKind::Address(address) if address.unified));
    gates
        .extend(unified.map(|operand| (&UNIFIED_ADDRESS, operand.span(), "`.unified`".to_owned())));
    if let Some(sampler) =
        signature.operand(instruction, "sampler").filter(|_| !cx.header.has_independent_textures)
    {
        gates.push((&NEEDLESS_SAMPLER, sampler.span(), "a sampler in unified mode".to_owned()));
    }
    gates.retain(|&(gate, span, _)| !cx.meets(gate, span));
    gates.into_iter().next().map(|(gate, span, subject)| (gate, (span, subject)))
}
