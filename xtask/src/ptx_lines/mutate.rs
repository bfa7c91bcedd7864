//! The slips that turn an instruction into a near miss.

use fastrand::Rng;
use gpuasm::ptx::isa::{Opcode, opcodes};

use super::draft::Draft;
use super::operand::{self, Operand};
use super::{one_in, pick};

/// Makes one change to a modifier or an operand. The result may still be valid.
pub fn mutate(rng: &mut Rng, draft: &mut Draft) {
    if rng.bool() {
        let opcode = if rng.bool() { draft.opcode } else { pick(rng, opcodes()) };
        let word = word_of(rng, opcode).unwrap_or("b32");
        change_list(rng, &mut draft.words, word);
    } else {
        change_operands(rng, &mut draft.operands);
    }
}

fn word_of(rng: &mut Rng, opcode: &Opcode) -> Option<&'static str> {
    let slots = pick(rng, opcode.forms()).slots();
    let slot = rng.choice(slots)?;
    rng.choice(slot.words())
}

fn change_operands(rng: &mut Rng, operands: &mut Vec<Operand>) {
    let place = rng.usize(..=operands.len());
    match operands.get_mut(place) {
        Some(Operand::Vector(parts) | Operand::Brackets(parts)) if !one_in(rng, 4) => {
            change_operands(rng, parts);
        }
        Some(operand) if rng.bool() => *operand = operand::any(rng),
        _ => {
            let operand = operand::any(rng);
            change_list(rng, operands, operand);
        }
    }
}

/// Drops, repeats or moves an item, or puts `new` in.
fn change_list<T: Clone>(rng: &mut Rng, items: &mut Vec<T>, new: T) {
    if items.is_empty() {
        return items.push(new);
    }
    let (place, other) = (rng.usize(..items.len()), rng.usize(..items.len()));
    match rng.u32(..5) {
        0 => drop(items.remove(place)),
        1 => items.insert(place, items[place].clone()),
        2 => items.swap(place, other),
        3 => items.insert(place + usize::from(rng.bool()), new),
        _ => items[place] = new,
    }
}
