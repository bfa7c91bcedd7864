use super::{Fields, Part, directive};
use crate::ptx::isa::{Parameter, Signature, Spelling};
use crate::ptx::{Directive, Instruction, Role, Statement, StatementKind, Variable};
use crate::text::Field;

#[inline]
pub(super) fn kind(statement: Statement) -> &'static str {
    match statement.kind() {
        StatementKind::Instruction(_) => "instruction",
        StatementKind::Label(_) => "label",
        StatementKind::Block(_) => "block",
        StatementKind::Declaration(_) => "declaration",
        StatementKind::Variable(variable) => match variable.role() {
            Role::Plain => "variable",
            Role::KernelParameter | Role::Parameter => "parameter",
            Role::Result => "result",
        },
        StatementKind::Function(function) if function.is_kernel() => "kernel",
        StatementKind::Function(_) => "function",
        StatementKind::FunctionDirective(_) => "function_directive",
        StatementKind::CallPrototype(_) => "call_prototype",
        StatementKind::CallTargets(_) => "call_targets",
        StatementKind::BranchTargets(_) => "branch_targets",
        StatementKind::Directive(directive) => directive::kind(&directive),
        StatementKind::Banner => "banner",
        StatementKind::Error => "error",
    }
}

pub(super) fn fields(statement: Statement, fields: &mut impl Fields) {
    match statement.kind() {
        StatementKind::Instruction(instruction) => instruction_fields(instruction, fields),
        StatementKind::Label(label) => fields.word("name", label.name().as_str()),
        StatementKind::Variable(variable) => variable_fields(variable, fields),
        StatementKind::Function(function) => {
            fields.word("name", function.name().as_str());
            fields.optional_text("linkage", function.linkage());
            fields.texts("attributes", function.attributes());
        }
        StatementKind::FunctionDirective(directive) => {
            directive::function_directive_fields(directive, fields)
        }
        StatementKind::CallPrototype(prototype) => fields.text("name", prototype.name()),
        StatementKind::CallTargets(list) | StatementKind::BranchTargets(list) => {
            fields.text("name", list.name());
            fields.texts("targets", list.targets());
        }
        StatementKind::Directive(directive) => directive::fields(directive, fields),
        StatementKind::Block(_)
        | StatementKind::Declaration(_)
        | StatementKind::Banner
        | StatementKind::Error => {}
    }
}

fn instruction_fields(instruction: Instruction, fields: &mut impl Fields) {
    let Ok(spelling) = instruction.spelling() else {
        fields.word("opcode", instruction.opcode());
        fields.texts("modifiers", instruction.modifiers());
        return fields.flag("unknown", true);
    };
    fields.word("opcode", spelling.opcode().name());
    for (slot, word) in spelling.modifiers().iter() {
        match slot {
            _ if slot == word => fields.flag(slot, true),
            "ty" => fields.word("type", word),
            // Every node has a kind of its own.
            "kind" => fields.word("data_kind", word),
            _ => fields.word(slot, word),
        }
    }
}

fn variable_fields(variable: Variable, fields: &mut impl Fields) {
    fields.word("name", variable.name().as_str());
    fields.optional_integer("count", variable.count());
    fields.optional_text("linkage", variable.linkage());
    fields.word("space", variable.space().name());
    fields.optional_integer("bank", variable.bank());
    fields.optional_integer("align", variable.declared_align());
    fields.optional_text("vector", variable.vector());
    fields.word("type", variable.ty().name());
    let dimension = |length: Option<u64>| {
        length.map_or(Field::Text(&"open"), |length| Field::Integer(length.into()))
    };
    fields.list("dimensions", variable.dimensions().map(dimension));
    fields.texts("attributes", variable.attributes());
    if let Some(pointer) = variable.pointer() {
        fields.flag("pointer", true);
        fields.optional_text("pointee_space", pointer.space);
        fields.optional_text("pointee_type", pointer.opaque);
        fields.optional_integer("pointee_align", pointer.align);
    }
}

/// What its operands are. Most often their number tells, which spares a look at their shapes.
fn parameters(instruction: Instruction<'_>) -> &[Parameter] {
    let all = instruction
        .spelling()
        .map_or(&[][..], Spelling::signatures)
        .iter()
        .map(Signature::parameters);
    let mut fitting = all.filter(|parameters| parameters.len() == instruction.operands().len());
    match (fitting.next(), fitting.next()) {
        (Some(only), None) => only,
        _ => instruction.signature().map_or(&[], Signature::parameters),
    }
}

pub(super) fn children<'m>(statement: Statement<'m>, visit: &mut impl FnMut(Part<'m>)) {
    match statement.kind() {
        StatementKind::Instruction(instruction) => {
            instruction.guard().into_iter().for_each(|guard| visit(Part::Guard(guard)));
            let mut parameters = parameters(instruction).iter();
            instruction
                .operands()
                .for_each(|operand| visit(Part::Operand(operand, parameters.next())));
        }
        StatementKind::Variable(variable) => {
            variable.initializer().into_iter().map(Part::Initializer).for_each(visit)
        }
        StatementKind::Directive(Directive::IntermediateSource(blocks)) => {
            blocks.for_each(|(block, span)| visit(Part::CodeBlock(block, span)));
        }
        StatementKind::Directive(Directive::Metadata(entries)) => {
            entries.for_each(|(entry, span)| visit(Part::Metadata(entry, span)));
        }
        _ => statement.children().map(Part::Statement).for_each(visit),
    }
}
