//! Passes an instruction that has the shape of one that has passed.
//!
//! A shape is all that the rules can tell of an instruction. It leaves out most of a register's
//! number, so compiled code has few shapes, and the rules run once for each.

use super::attempt::Attempt;
use super::matcher::{Candidate, Matcher, Shortlist};
use crate::amdgpu::ast::storage::{OperandRecord, Storage, Value};
use crate::amdgpu::isa::form::FormId;
use crate::amdgpu::isa::table::takes;
use crate::amdgpu::isa::{Access, Machine};
use crate::amdgpu::{Instruction, ModifierKind, Module, Register, RegisterFile};

/// The most shapes that are kept, so that they stay in the cache.
const CAPACITY: usize = 1 << 14;

pub(super) struct Precedents<'a> {
    pub(super) matcher: &'a Matcher,
    /// A shape has one place, and takes it over from any other.
    passed: Vec<(Shape, Option<FormId>)>,
    /// By mnemonic and place in a dual issue, for the machine that it was last tried on.
    shortlists: Vec<[Option<Shortlist>; 3]>,
}

impl<'a> Precedents<'a> {
    pub(super) fn new(module: &Module, matcher: &'a Matcher) -> Self {
        let passed =
            vec![(Shape(0), None); module.statement_count().next_power_of_two().min(CAPACITY)];
        Self { matcher, passed, shortlists: vec![[None; 3]; module.mnemonics().len()] }
    }

    /// [`Matcher::accept`], with the rules applied once to each shape.
    #[inline]
    pub(super) fn accept(
        &mut self,
        instruction: Instruction<'_>,
        machine: Machine,
    ) -> Option<Candidate> {
        // The rules that join two halves go by the numbers of registers.
        if let Some(second) = instruction.dual() {
            return self.accept_dual(instruction, second, machine);
        }
        let shape = Shape::of(instruction, machine);
        let place = (shape.0 >> 32) as usize & (self.passed.len() - 1);
        match self.passed[place] {
            (known, Some(form)) if known == shape => Some(Candidate(form, None)),
            _ => {
                let (form, is_typical) = self.search(instruction, machine)?;
                if is_typical {
                    self.passed[place] = (shape, Some(form));
                }
                Some(Candidate(form, None))
            }
        }
    }

    #[inline(never)]
    fn search(&mut self, instruction: Instruction<'_>, machine: Machine) -> Option<(FormId, bool)> {
        let (attempt, form) = self.shortlist(instruction, 0, machine)?.accept(instruction)?;
        Some((form, is_typical(&attempt)))
    }

    #[inline(never)]
    fn accept_dual(
        &mut self,
        first: Instruction<'_>,
        second: Instruction<'_>,
        machine: Machine,
    ) -> Option<Candidate> {
        self.shortlist(first, 1, machine)?.accept_dual(self.shortlist(second, 2, machine)?, first)
    }

    fn shortlist(
        &mut self,
        instruction: Instruction<'_>,
        side: usize,
        machine: Machine,
    ) -> Option<Shortlist> {
        let shortlist = &mut self.shortlists[instruction.mnemonic_id().index()][side];
        if shortlist.is_none_or(|shortlist| shortlist.machine != machine) {
            *shortlist = self.matcher.shortlist(instruction, machine);
        }
        *shortlist
    }
}

/// Whether an instruction that passed owes that to its shape alone. One that reads an SGPR twice
/// is easier on the constant bus than others of its shape.
fn is_typical(attempt: &Attempt<'_>) -> bool {
    let mut sources = (attempt.form.slots().zip(attempt.instruction.operands()))
        .filter_map(|(slot, operand)| operand.register().filter(|_| slot.access == Access::Read))
        .filter(|register| register.file == RegisterFile::Scalar);
    let mut repeats = false;
    while let Some(source) = sources.next() {
        repeats |= sources.clone().any(|other| other == source);
    }
    let eases_bus = repeats && attempt.form.encoding().is_vector_alu();
    !eases_bus && attempt.form.slots().all(|slot| !slot.takes(takes::EVEN))
}

/// A 64-bit fingerprint, so that shapes of any length compare at once.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Shape(u64);

impl Shape {
    #[inline]
    fn of(instruction: Instruction<'_>, machine: Machine) -> Self {
        let (storage, index) = (&instruction.module().storage, instruction.index() as u32);
        let operands = storage.operands_of(index);
        let head =
            (instruction.mnemonic_id().index() as u64) << 32 | u64::from(machine.number()) << 1;
        let mut shape =
            Self(0x243F_6A88_85A3_08D3).and(head | u64::from(has_partial_overlap(operands)));
        for operand in operands {
            let modifiers = u64::from(operand.modifiers.bits()) << 56;
            shape = match operand.value {
                Value::Register(register) => shape.and(modifiers | register_word(register)),
                Value::Integer(value) => shape.and(modifiers | word(1, value as u32)),
                // Here any name is a label or a relocation.
                Value::Symbol(_) => shape.and(modifiers | word(2, 0)),
                value => shape.and(modifiers | word(3, 0)).and_value(value, storage),
            };
        }
        for modifier in storage.modifiers_of(index) {
            use ModifierKind::{Offset, Offset0, Offset1};
            shape =
                shape.and(word(4, (modifier.kind as u32) << 1 | u32::from(modifier.is_negated)));
            shape = match (modifier.kind, modifier.value) {
                (_, None) => shape,
                // Their ranges end at powers of 2.
                (Offset | Offset0 | Offset1, Some(Value::Integer(value))) => {
                    shape.and(word(5, value.leading_zeros() << 8 | value.leading_ones()))
                }
                (_, Some(value)) => shape.and_value(value, storage),
            };
        }
        shape
    }

    fn and_value(self, value: Value, storage: &Storage) -> Self {
        let with_items = |shape: Self, count: u8, first: u32| {
            let items = &storage.items[first as usize..][..count.into()];
            items.iter().fold(shape, |shape, item| shape.and_value(item.value, storage))
        };
        match value {
            Value::Register(register) => self.and(register_word(register)),
            Value::Integer(value) => self.and(word(1, value as u32)),
            Value::WideInteger(index) => {
                self.and(word(6, 0)).and(storage.constants[index as usize])
            }
            Value::Float(index) => self.and(word(7, 0)).and(storage.constants[index as usize]),
            Value::Symbol(id) => self.and(word(8, id.0)),
            Value::String(id) => self.and(word(9, id.0)),
            Value::Formula(_) => self.and(word(10, 0)),
            Value::List(count, first) => with_items(self.and(word(11, count.into())), count, first),
            Value::Call(builtin, count, first) => with_items(
                self.and(word(12, (builtin as u32) << 8 | u32::from(count))),
                count,
                first,
            ),
            Value::Off => self.and(word(13, 0)),
            Value::Attribute(index, _) => self.and(word(14, index.into())),
            Value::Slot(_) => self.and(word(15, 0)),
            Value::ExportTarget(target) => self.and(word(16, target.number())),
        }
    }

    #[inline]
    fn and(self, word: u64) -> Self {
        let product = u128::from(self.0 ^ word) * 0x9E37_79B9_7F4A_7C15;
        Self(product as u64 ^ (product >> 64) as u64)
    }
}

/// A value with a number for its kind, which is 0 for a register.
#[inline]
fn word(kind: u8, value: u32) -> u64 {
    u64::from(kind) << 48 | u64::from(value)
}

/// Of a register that every processor has, the rules see only how it is aligned, and whether it
/// is among the first 128.
#[inline]
fn register_word(register: Register) -> u64 {
    static COMMON: [u32; 4] = [256, 256, 102, 0];
    let file = match register.file.index() {
        Ok(file) => file,
        Err(special) => return word(17, special as u32),
    };
    let is_rare = register.numbers().end > COMMON[file];
    let seen = if is_rare { u16::MAX } else { 128 | (3 * u16::from(register.count > 1)) };
    let half = register.half.map_or(2, |half| half as u64);
    let kind = half << 8 | (file as u64) << 1 | u64::from(is_rare);
    kind << 32 | u64::from(register.count) << 16 | u64::from(register.first & seen)
}

/// Whether the addend of a matrix product lies over a part of its result.
#[inline]
fn has_partial_overlap(operands: &[OperandRecord]) -> bool {
    let [result, _, _, addend, ..] = operands else { return false };
    let (Value::Register(result), Value::Register(addend)) = (result.value, addend.value) else {
        return false;
    };
    result.count > 4 && result != addend && result.overlaps(addend)
}
