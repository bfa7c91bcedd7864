//! The tables of instructions, special registers and directives.

use std::collections::BTreeSet;

use super::{camel, join, lines, slice};
use crate::codegen::model::*;

pub fn file(spec: &Spec) -> String {
    let clauses = spec.ops.iter().flat_map(Op::all_clauses);
    let checks = clauses.filter_map(|clause| match &clause.effect {
        Effect::Check(name) => Some(format!("{},", camel(name))),
        _ => None,
    });
    let always = lines(spec.always.iter().map(|clause| self::clause(clause) + ","));
    let opcodes = lines(spec.ops.iter().map(opcode));
    let registers = lines(registers(spec));
    let directives = lines(spec.directives.iter().map(directive).collect::<BTreeSet<_>>());
    let checks = lines(checks.collect::<BTreeSet<_>>());
    format!(
        "#[derive(Clone, Copy, Debug)]\npub(crate) enum OperandRule {{\n{checks}}}\n\n\
         pub(in crate::ptx::isa) static ALWAYS: &[Clause] = &[\n{always}];\n\n\
         pub(in crate::ptx::isa) static OPCODES: &[Opcode] = &[\n{opcodes}];\n\n\
         pub(in crate::ptx::isa) static SPECIAL_REGISTERS: &[SpecialRegister] = &[\n{registers}];\n\n\
         pub(in crate::ptx::isa) static DIRECTIVES: &[DirectiveInfo] = &[\n{directives}];\n"
    )
}

fn opcode(op: &Op) -> String {
    let Op { name, summary, .. } = op;
    let (view, group) = (camel(name), camel(&op.group));
    let forms = op.forms.iter().map(|form| {
        let (slots, rows) = (slice(form.slots.iter().map(slot)), rows(&form.operands));
        format!("\n        form({slots},\n            {rows}, {}),", clauses(&form.clauses))
    });
    format!(
        "opcode({name:?}, View::{view}, Group::{group}, {summary:?}, {}, &[{}]),",
        clauses(&op.clauses),
        join(forms, "")
    )
}

fn registers(spec: &Spec) -> BTreeSet<String> {
    let rows = spec.registers.iter().flat_map(|registers| {
        let Registers { is_vector, narrows, summary, .. } = registers;
        let (ty, clauses) = (camel(&registers.ty), slice(registers.clauses.iter().map(clause)));
        registers.names.iter().map(move |name| {
            format!("register({name:?}, ScalarType::{ty}, {is_vector}, {narrows}, {summary:?}, {clauses}),")
        })
    });
    rows.collect()
}

fn directive(Directive { name, arguments, summary, clauses }: &Directive) -> String {
    format!(
        "directive({name:?}, {arguments:?}, {summary:?}, {}),",
        slice(clauses.iter().map(clause))
    )
}

fn words(words: &Words) -> String {
    slice(words.iter().map(|word| format!("W::{}", camel(word))))
}

/// A call of the builder method `name`, if it is `wanted`.
fn call(wanted: bool, name: &str, argument: &str) -> String {
    if wanted { format!(".{name}({argument})") } else { String::new() }
}

fn slot(slot: &Slot) -> String {
    let calls = call(slot.optional, "optional", "") + &call(slot.leading, "leading", "");
    format!("slot(F::{}, {}){calls}", camel(&slot.name), words(&slot.words))
}

fn rows(operands: &[Operand]) -> String {
    slice(operands.iter().map(row))
}

fn row(operand: &Operand) -> String {
    let compound = operand.compound.as_ref().map(compound);
    [
        format!("&row({:?}, {})", operand.name, scalar(&operand.scalar)),
        call(operand.role != "Read", "access", &format!("Access::{}", operand.role)),
        call(compound.is_some(), "or", &compound.unwrap_or_default()),
        call(operand.optional, "optional", ""),
        call(!operand.when.is_empty(), "when", &tests(&operand.when)),
    ]
    .concat()
}

fn scalar(scalar: &Scalar) -> String {
    let kinds: BTreeSet<_> = scalar.kinds.iter().map(|kind| format!("K::{kind}")).collect();
    let types = scalar.types.iter().map(|ty| scaled(ty, |word| format!("W::{}", camel(word))));
    let values = scalar.values.as_ref().map(|values| match values {
        Values::Range { min, max, step } => {
            format!("Values::Range {{ min: {min}, max: {max}, step: {step} }}")
        }
        Values::OneOf(values) => format!("Values::OneOf({})", slice(values)),
    });
    let values = call(values.is_some(), "values", &values.unwrap_or_default());
    format!("scalar({}, {}){values}", slice(kinds), slice(types))
}

fn compound(compound: &Compound) -> String {
    match compound {
        Compound::Vector { element, lengths } => {
            let lengths = lengths.iter().map(|length| scaled(length, str::to_owned));
            format!("Vector({}, {})", scalar(element), slice(lengths))
        }
        Compound::Address(None) => "Address(None)".into(),
        Compound::Address(Some(space)) => {
            format!("Address(Some({}))", source(space, |word| format!("W::{}", camel(word))))
        }
        Compound::TensorAddress => "TensorAddress".into(),
        Compound::Tuple(parts) => format!("Tuple({})", rows(parts)),
        Compound::Pair(parts) => format!("Pair({})", rows(parts)),
    }
}

fn scaled(scaled: &Scaled, fixed: fn(&str) -> String) -> String {
    let source = source(&scaled.source, fixed);
    match (scaled.times, scaled.over) {
        (1, 1) => format!("just({source})"),
        (times, over) => format!("scaled({source}, {times}, {over})"),
    }
}

fn source(source: &Source, fixed: fn(&str) -> String) -> String {
    match source {
        Source::Fixed(word) => format!("Fixed({})", fixed(word)),
        Source::Slot(name) => format!("InSlot(F::{})", camel(name)),
        Source::Function(name) => format!("Computed(rules::{name})"),
    }
}

fn clauses(clauses: &[Clause]) -> String {
    let lines = clauses.iter().map(|each| format!("\n            {}", clause(each)));
    format!("&[{}]", join(lines, ","))
}

fn clause(clause: &Clause) -> String {
    let effect = match &clause.effect {
        Effect::Since(choices) => format!("Gated({})", gate(choices)),
        Effect::Removed { version: (major, minor), target } => {
            format!("Gated(Gate::Removed(Version::new({major}, {minor}), {target}))")
        }
        Effect::Needs(choices) => format!("Needs({})", slice(choices.iter().map(|c| tests(c)))),
        Effect::Rule(name) => format!("Rule(rules::{name})"),
        Effect::Check(name) => format!("Check(OperandRule::{})", camel(name)),
    };
    format!("clause({}, {effect})", tests(&clause.when))
}

fn gate(choices: &[Availability]) -> String {
    let since =
        |(major, minor), target| format!("Gate::Since(Version::new({major}, {minor}), {target})");
    match choices {
        [only] if only.targets.is_empty() => since(only.version, 0),
        [only] if only.targets.len() == 1 && only.targets[0].1.is_empty() => {
            since(only.version, only.targets[0].0)
        }
        _ => format!("Gate::AnyOf({})", slice(choices.iter().map(availability))),
    }
}

fn availability(Availability { version: (major, minor), targets }: &Availability) -> String {
    let targets = targets.iter().map(|(number, suffix)| match suffix.as_str() {
        "a" => format!("Only({number})"),
        "f" => format!("Family({number})"),
        _ => format!("AtLeast({number})"),
    });
    format!("available({major}, {minor}, {})", slice(targets))
}

fn tests(tests: &[Test]) -> String {
    slice(tests.iter().map(|test| match test {
        Test::Slot { name, words: None, negated } => {
            format!("{}(F::{})", if *negated { "Empty" } else { "Filled" }, camel(name))
        }
        Test::Slot { name, words: Some(listed), negated } => {
            format!(
                "{}(F::{}, {})",
                if *negated { "NotIn" } else { "In" },
                camel(name),
                words(listed)
            )
        }
        Test::Operand { name } => format!("With({name:?})"),
        Test::OperandIs { name, kind } => format!("Is({name:?}, K::{})", kind.to_uppercase()),
    }))
}
