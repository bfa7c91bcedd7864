//! One instruction tried against one form on one machine.
//!
//! Most attempts that fail are followed by one that succeeds, so a [`Fault`] gets its words only
//! when it is asked for them.

use crate::amdgpu::codes::{MISALIGNED, OPERAND_WIDTH, UNKNOWN_REGISTER};
use crate::amdgpu::isa::form::{Role, Slot, SlotKind};
use crate::amdgpu::isa::table::takes;
use crate::amdgpu::isa::{Encoding, Form, Machine, Opcode, modifiers};
use crate::amdgpu::{Instruction, Modifier, ModifierKind, Operand, OperandKind};
use crate::text::codes::{OPERAND_COUNT, OPERAND_KIND, OUT_OF_RANGE, UNKNOWN_MODIFIER};
use crate::text::{Code, Diagnostic};

#[derive(Clone, Copy)]
pub(super) struct Attempt<'m> {
    pub instruction: Instruction<'m>,
    pub opcode: Opcode,
    pub form: &'static Form,
    pub machine: Machine,
    /// Whether a fault comes with its diagnostic.
    pub explains: bool,
}

pub(super) struct Fault {
    pub code: &'static Code,
    pub diagnostic: Option<Box<Diagnostic>>,
}

pub(super) type Verdict<T = ()> = Result<T, Fault>;

/// The fault of `code` at a node of the tree, with a message and any help.
macro_rules! fault {
    ($attempt:expr, $code:expr, $node:expr, $($message:expr),+ $(; $($help:expr),+)?) => {
        $attempt.fault($code, || {
            $crate::text::Diagnostic::new($code, $node.span(), format!($($message),+))
                $(.with_help(format!($($help),+)))?
        })
    };
}

/// Returns a [`fault!`] unless the condition holds.
macro_rules! ensure {
    ($attempt:expr, $condition:expr, $($fault:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err($crate::amdgpu::check::attempt::fault!($attempt, $($fault)+));
        }
    };
}
pub(super) use {ensure, fault};

impl<'m> Attempt<'m> {
    /// The first fault. The rules that join the halves of a dual issue are not applied.
    #[inline]
    pub(super) fn check(&self) -> Verdict {
        self.check_operands()?;
        self.check_modifiers()?;
        match self.form.encoding() {
            encoding if encoding.is_vector_alu() => self.check_vector_alu(),
            Encoding::Sop2 | Encoding::Sopc => super::scalar_sources::check(&[*self]),
            Encoding::Sopk => self.check_wait_register(),
            Encoding::Sop1 | Encoding::Sopp | Encoding::Export => Ok(()),
            Encoding::Image => self.check_memory().and_then(|()| self.check_image()),
            _ => self.check_memory(),
        }
    }

    /// How unlike the form the instruction is, to pick the form that its author had in mind.
    pub(super) fn distance(&self) -> usize {
        let weight = |verdict: Verdict| match verdict.map_err(|fault| fault.code) {
            Ok(()) => 0,
            Err(code) if [OPERAND_COUNT, UNKNOWN_MODIFIER].contains(&code) => 8,
            Err(code) if code == OPERAND_KIND => 4,
            Err(code) if code == OPERAND_WIDTH => 3,
            Err(code) if [MISALIGNED, UNKNOWN_REGISTER, OUT_OF_RANGE].contains(&code) => 1,
            Err(_) => 2,
        };
        let operands =
            self.placed().map(|(slot, operand)| weight(self.check_operand(slot, operand)));
        let modifiers = self.instruction.modifiers().map(|it| weight(self.place_of(it).map(drop)));
        let surplus = self.instruction.operands().len().abs_diff(self.operand_count());
        let whole = weight(self.check_count()) + weight(self.check_required_modifiers());
        operands.chain(modifiers).sum::<usize>()
            + surplus
            + whole
            + usize::from(self.check().is_err())
    }

    #[inline]
    pub(super) fn fault(&self, code: &'static Code, explain: impl FnOnce() -> Diagnostic) -> Fault {
        #[cold]
        #[inline(never)]
        fn boxed(explain: impl FnOnce() -> Diagnostic) -> Box<Diagnostic> {
            Box::new(explain())
        }
        Fault { code, diagnostic: self.explains.then(|| boxed(explain)) }
    }

    /// Each operand with its slot.
    #[inline]
    pub(super) fn placed(&self) -> impl Iterator<Item = (&'static Slot, Operand<'m>)> + use<'m> {
        self.form.place(self.instruction.operands())
    }

    pub(super) fn operand(&self, role: Role) -> Option<Operand<'m>> {
        self.placed().find(|(slot, _)| slot.role == role).map(|(_, operand)| operand)
    }

    #[inline]
    pub(super) fn modifier(&self, kind: ModifierKind) -> Option<Modifier<'m>> {
        self.instruction.modifier(kind)
    }

    /// The number that a modifier gives, where it is written.
    pub(super) fn number(&self, kind: ModifierKind) -> Option<i64> {
        modifiers::number(self.modifier(kind)?)
    }

    #[inline]
    fn check_operands(&self) -> Verdict {
        self.check_count()?;
        let operands = self.instruction.operands();
        if operands.len() == self.form.slots().len() && self.form.encoding() != Encoding::Image {
            let mut placed = self.form.slots().zip(operands);
            return placed.try_for_each(|(slot, operand)| self.check_operand(slot, operand));
        }
        self.placed().try_for_each(|(slot, operand)| self.check_operand(slot, operand))
    }

    #[inline]
    fn check_count(&self) -> Verdict {
        let (instruction, expected) = (self.instruction, self.operand_count());
        let found = instruction.operands().len();
        if found != expected && !(found > 1 && self.takes_many_counters()) {
            return Err(self.fault(OPERAND_COUNT, || {
                let surplus = instruction.operands().nth(expected).map(Operand::span);
                let (name, plural) = (instruction.mnemonic(), if expected == 1 { "" } else { "s" });
                let message = format!("`{name}` takes {expected} operand{plural}, not {found}");
                Diagnostic::new(OPERAND_COUNT, surplus.unwrap_or(instruction.span()), message)
                    .with_help(format!("write `{}`", self.syntax()))
            }));
        }
        if self.form.encoding() == Encoding::Image { self.check_address_list() } else { Ok(()) }
    }

    /// `s_waitcnt` and its like take any number of fields in place of one constant.
    fn takes_many_counters(&self) -> bool {
        let is_call = |operand: Operand<'_>| matches!(operand.kind(), OperandKind::Call(_));
        self.form.slots().any(|slot| slot.kind.repeats())
            && self.instruction.operands().all(is_call)
    }

    /// The number of operands, with an address in brackets as one.
    #[inline]
    fn operand_count(&self) -> usize {
        self.form.slots().len() - self.list_length().saturating_sub(1)
    }

    #[inline]
    pub(super) fn list_length(&self) -> usize {
        match self.form.encoding() {
            Encoding::Image => self.form.slots().filter(|slot| slot.takes(takes::IN_LIST)).count(),
            _ => 0,
        }
    }

    #[inline]
    fn check_operand(&self, slot: &'static Slot, operand: Operand<'m>) -> Verdict {
        if !operand.modifiers().is_empty() {
            self.check_source_modifiers(slot, operand)?;
        }
        match (slot.kind, operand.register()) {
            (SlotKind::Value, Some(register)) => self.check_register(slot, operand, register),
            (SlotKind::Value, None) => self.check_constant(slot, operand),
            _ => self.check_special(slot, operand),
        }
    }

    /// The fault of an operand that is not of the kind that its slot takes.
    #[inline]
    pub(super) fn mismatch(&self, code: &'static Code, slot: &Slot, operand: Operand<'m>) -> Fault {
        self.fault(code, || {
            let (name, found) = (self.instruction.mnemonic(), crate::text::quoted(operand.text()));
            let expected = self.form.describe(slot, self.machine);
            let message = format!("`{name}` takes {expected} here, not {found}");
            Diagnostic::new(code, operand.span(), message)
                .with_label(format!("expected {expected}"))
                .with_help(format!("the nearest form is `{}`", self.syntax()))
        })
    }

    pub(super) fn syntax(&self) -> String {
        self.form.syntax(self.instruction.mnemonic(), self.machine)
    }
}
