//! The tables of instructions, special registers and directives.

use std::collections::BTreeSet;

use super::pools::Pools;
use super::{camel, lines, slice};
use crate::codegen::model::*;

pub fn file(spec: &Spec) -> String {
    let clauses = spec.ops.iter().flat_map(Op::all_clauses);
    let checks = clauses.filter_map(|clause| match &clause.effect {
        Effect::Check(name) => Some(format!("{},", camel(name))),
        _ => None,
    });
    let pools = Pools::default();
    let always = self::clauses(&pools, &spec.always);
    let opcodes = lines(spec.ops.iter().map(|op| opcode(&pools, op)));
    let registers = lines(registers(&pools, spec));
    let directives = spec.directives.iter().map(|it| directive(&pools, it));
    let directives = lines(directives.collect::<BTreeSet<_>>());
    let checks = lines(checks.collect::<BTreeSet<_>>());
    format!(
        "#[derive(Clone, Copy, Debug)]\npub(crate) enum OperandRule {{\n{checks}}}\n\n\
         pub(in crate::ptx::isa) const ALWAYS: List<Clause> = {always};\n\n\
         pub(in crate::ptx::isa) static OPCODES: &[Opcode] = &[\n{opcodes}];\n\n\
         pub(in crate::ptx::isa) static SPECIAL_REGISTERS: &[SpecialRegister] = &[\n{registers}];\n\n\
         pub(in crate::ptx::isa) static DIRECTIVES: &[DirectiveInfo] = &[\n{directives}];\n{}",
        pools.definitions()
    )
}

fn opcode(pools: &Pools, op: &Op) -> String {
    let Op { name, summary, .. } = op;
    let (view, group) = (camel(name), camel(&op.group));
    let forms = op.forms.iter().map(|form| {
        let slots = pools.list("Slot", form.slots.iter().map(|it| slot(pools, it)));
        format!("form({slots}, {}, {})", rows(pools, &form.operands), clauses(pools, &form.clauses))
    });
    let (forms, clauses) = (pools.list("Form", forms), clauses(pools, &op.clauses));
    format!("opcode({name:?}, View::{view}, Group::{group}, {summary:?}, {clauses}, {forms}),")
}

fn registers(pools: &Pools, spec: &Spec) -> BTreeSet<String> {
    let rows = spec.registers.iter().flat_map(|registers| {
        let Registers { is_vector, narrows, summary, .. } = registers;
        let (ty, clauses) = (camel(&registers.ty), clauses(pools, &registers.clauses));
        registers.names.iter().map(move |name| {
            format!("register({name:?}, ScalarType::{ty}, {is_vector}, {narrows}, {summary:?}, {clauses}),")
        })
    });
    rows.collect()
}

fn directive(pools: &Pools, directive: &Directive) -> String {
    let Directive { name, arguments, summary, .. } = directive;
    let clauses = clauses(pools, &directive.clauses);
    format!("directive({name:?}, {arguments:?}, {summary:?}, {clauses}),")
}

fn words(pools: &Pools, words: &Words) -> String {
    pools.list("W", words.iter().map(|word| format!("W::{}", camel(word))))
}

fn operand_name(pools: &Pools, name: &str) -> String {
    pools.one("&'static str", format!("{name:?}"))
}

/// A call of the builder method `name`, if it is `wanted`.
fn call(wanted: bool, name: &str, argument: &str) -> String {
    if wanted { format!(".{name}({argument})") } else { String::new() }
}

fn slot(pools: &Pools, slot: &Slot) -> String {
    let calls = call(slot.optional, "optional", "") + &call(slot.leading, "leading", "");
    format!("slot(F::{}, {}){calls}", camel(&slot.name), words(pools, &slot.words))
}

fn rows(pools: &Pools, operands: &[Operand]) -> String {
    pools.list("Row", operands.iter().map(|it| row(pools, it)))
}

fn row(pools: &Pools, operand: &Operand) -> String {
    let compound =
        operand.compound.as_ref().map(|it| pools.one("CompoundRow", compound(pools, it)));
    [
        format!("row({}, {})", operand_name(pools, &operand.name), scalar(pools, &operand.scalar)),
        call(operand.role != "Read", "access", &format!("Access::{}", operand.role)),
        call(compound.is_some(), "or", &compound.unwrap_or_default()),
        call(operand.optional, "optional", ""),
        call(!operand.when.is_empty(), "when", &tests(pools, &operand.when)),
    ]
    .concat()
}

fn scalar(pools: &Pools, scalar: &Scalar) -> String {
    let kinds: BTreeSet<_> = scalar.kinds.iter().map(|kind| format!("K::{kind}")).collect();
    let types = scalar.types.iter().map(|ty| scaled(ty, |word| format!("W::{}", camel(word))));
    let values = scalar.values.as_ref().map(|values| match values {
        Values::Range { min, max, step } => {
            format!("Values::Range {{ min: {min}, max: {max}, step: {step} }}")
        }
        Values::OneOf(values) => format!("Values::OneOf({})", slice(values)),
    });
    let values = call(values.is_some(), "values", &values.unwrap_or_default());
    pools.one("ScalarRow", format!("scalar({}, {}){values}", slice(kinds), slice(types)))
}

fn compound(pools: &Pools, compound: &Compound) -> String {
    match compound {
        Compound::Vector { element, lengths } => {
            let lengths = lengths.iter().map(|length| scaled(length, str::to_owned));
            format!("Vector({}, {})", scalar(pools, element), slice(lengths))
        }
        Compound::Address(None) => "Address(None)".into(),
        Compound::Address(Some(space)) => {
            format!("Address(Some({}))", source(space, |word| format!("W::{}", camel(word))))
        }
        Compound::TensorAddress => "TensorAddress".into(),
        Compound::Tuple(parts) => format!("Tuple({})", rows(pools, parts)),
        Compound::Pair(parts) => format!("Pair({})", rows(pools, parts)),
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

fn clauses(pools: &Pools, clauses: &[Clause]) -> String {
    pools.list("Clause", clauses.iter().map(|it| clause(pools, it)))
}

fn clause(pools: &Pools, clause: &Clause) -> String {
    let effect = match &clause.effect {
        Effect::Since(choices) => format!("Gated({})", gate(choices)),
        Effect::Removed { version: (major, minor), target } => {
            format!("Gated(Gate::Removed(Version::new({major}, {minor}), {target}))")
        }
        Effect::Needs(choices) => format!(
            "Needs({})",
            pools.list("List<Test>", choices.iter().map(|it| tests(pools, it)))
        ),
        Effect::Rule(name) => format!("Rule(rules::{name})"),
        Effect::Check(name) => format!("Check(OperandRule::{})", camel(name)),
    };
    format!("clause({}, {})", tests(pools, &clause.when), pools.one("Effect", effect))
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

fn tests(pools: &Pools, tests: &[Test]) -> String {
    pools.list(
        "Test",
        tests.iter().map(|test| match test {
            Test::Slot { name, words: None, negated } => {
                format!("{}(F::{})", if *negated { "Empty" } else { "Filled" }, camel(name))
            }
            Test::Slot { name, words: Some(listed), negated } => {
                format!(
                    "{}(F::{}, {})",
                    if *negated { "NotIn" } else { "In" },
                    camel(name),
                    words(pools, listed)
                )
            }
            Test::Operand { name } => format!("With({})", operand_name(pools, name)),
            Test::OperandIs { name, kind } => {
                format!("Is({}, K::{})", operand_name(pools, name), kind.to_uppercase())
            }
        }),
    )
}
