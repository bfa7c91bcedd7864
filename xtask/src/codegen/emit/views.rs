//! The typed view of each instruction.

use super::{camel, lines, method};
use crate::codegen::model::{Form, Op, Operand, Spec};

pub fn file(spec: &Spec) -> String {
    format!("views! {{\n{}}}\n", lines(spec.ops.iter().map(|op| view(spec, op))))
}

fn view(spec: &Spec, op: &Op) -> String {
    let mut accessors = slots(spec, op);
    accessors.extend(operands(op));
    let mut text = format!("{} {:?} {:?} {{", camel(&op.name), op.name, op.summary);
    for (index, accessor) in accessors.iter().enumerate() {
        if !accessors[..index].contains(accessor) {
            text += &format!("\n        {accessor}");
        }
    }
    text + " }"
}

fn slots(spec: &Spec, op: &Op) -> Vec<String> {
    let accessors = op.slots().filter_map(|slot| {
        let requires = |form: &Form| form.slots.iter().any(|s| s.name == slot.name && !s.optional);
        let (name, field) = (method(&slot.name), camel(&slot.name));
        Some(match (spec.class_of(&slot.name), op.forms.iter().all(requires)) {
            (Some(class), true) => format!("[slot {name} {field} {}]", class.name),
            (Some(class), false) => format!("[optional_slot {name} {field} {}]", class.name),
            (None, true) => return None,
            (None, false) => format!("[flag {name} {field} {:?}]", slot.words[0]),
        })
    });
    accessors.collect()
}

fn operands(op: &Op) -> impl Iterator<Item = String> {
    op.forms.iter().flat_map(Form::named_operands).map(|Operand { name, .. }| {
        let always = op.forms.iter().all(|form| always_has(&form.operands, name));
        let kind = if always { "operand" } else { "optional_operand" };
        format!("[{kind} {} {name:?}]", method(name))
    })
}

fn always_has(operands: &[Operand], name: &str) -> bool {
    let mut required =
        operands.iter().filter(|operand| !operand.optional && operand.when.is_empty());
    required.any(|operand| {
        operand.name == name || operand.scalar.kinds.is_empty() && always_has(operand.parts(), name)
    })
}
