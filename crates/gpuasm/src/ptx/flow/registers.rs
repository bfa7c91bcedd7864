//! Lists what each instruction reads and writes, for liveness.

use super::slots::Slots;
use crate::analysis::flow::{Effect, Register, RegisterClass, Usage};
use crate::ptx::isa::Access;
use crate::ptx::{Function, Names, Role, ScalarType, StateSpace, Symbol, Variable};

/// The most results that a `ret` keeps live, so that many of both stay linear.
const MAX_RESULTS: usize = 256;

/// An entry of `ids` holds one more than the register's id.
pub(super) fn list<'m>(
    function: Function<'m>,
    names: &Names<'m>,
    ids: &mut Slots<u32>,
    usage: &mut Usage<'m>,
) {
    ids.reset(function);
    let mut add = |variable, number, position, effect| {
        let Some(entry) = ids.get(variable, number) else { return };
        if *entry == 0 && Variable::space(variable) == StateSpace::Reg {
            *entry = usage.declare(register(variable, number)) + 1;
        }
        if let Some(id) = entry.checked_sub(1) {
            usage.add(id, position, effect);
        }
    };
    let results: Vec<_> = function.signature().results().take(MAX_RESULTS).collect();
    for (position, instruction) in function.instructions().enumerate() {
        let is_guarded = instruction.is_guarded();
        instruction.for_each_use(|it| {
            let symbol = names.resolve(it.name, instruction.statement());
            let Some(Symbol::Variable { variable, number }) = symbol else { return };
            if it.access != Access::Write {
                add(variable, number, position, Effect::Read);
            }
            if it.access != Access::Read {
                let is_partial = is_guarded || it.is_partial || variable.is_array();
                let effect = if is_partial { Effect::PartialWrite } else { Effect::Write };
                add(variable, number, position, effect);
            }
        });
        if !results.is_empty() && instruction.opcode() == "ret" {
            results.iter().for_each(|&result| add(result, 0, position, Effect::Read));
        }
    }
}

fn register(variable: Variable<'_>, number: u32) -> Register<'_> {
    let is_predicate = variable.ty() == ScalarType::Pred;
    Register {
        stem: variable.name().as_str(),
        number: variable.is_range().then_some(number),
        // An element such as `table[2]` does not tell whether it is read or written.
        is_input: matches!(variable.role(), Role::Parameter | Role::KernelParameter)
            || variable.is_array(),
        class: if is_predicate { RegisterClass::Predicate } else { RegisterClass::Data },
        words: variable.element_size().map_or(1, |bytes| bytes.div_ceil(4)),
    }
}
