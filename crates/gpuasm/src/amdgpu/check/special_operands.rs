//! Operands with a syntax of their own: lane masks, branch targets, `hwreg(…)` and the like.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::attempt::{Attempt, Verdict, ensure, fault};
use crate::amdgpu::codes::OPERAND_WIDTH;
use crate::amdgpu::isa::form::{Slot, SlotKind};
use crate::amdgpu::isa::table::takes;
use crate::amdgpu::isa::{Generation, names};
use crate::amdgpu::{Builtin, Call, ExportTarget, Operand, OperandKind, SpecialRegister};
use crate::text::codes::{OPERAND_COUNT, OPERAND_KIND, OUT_OF_RANGE, UNSUPPORTED_TARGET};
use crate::text::{Diagnostic, Span, closest, quoted};

pub(super) const UNSIGNED_16: RangeInclusive<i64> = 0..=0xffff;
const ANY_16: RangeInclusive<i64> = -0x8000..=0xffff;

/// An operand, an argument or a modifier's value, with its place.
pub(super) struct Argument<'m>(pub Option<OperandKind<'m>>, pub Span);

impl<'m> From<Operand<'m>> for Argument<'m> {
    fn from(operand: Operand<'m>) -> Self {
        Self(Some(operand.kind()), operand.span())
    }
}

impl Argument<'_> {
    pub(super) fn span(&self) -> Span {
        self.1
    }
}

impl<'m> Attempt<'m> {
    pub(super) fn check_special(&self, slot: &Slot, operand: Operand<'m>) -> Verdict {
        use {OperandKind as Found, SlotKind::*};
        let (processor, wave) = (self.machine.processor, self.machine.wave);
        let within = |range| self.integer(operand.into(), "this operand", range).map(drop);
        match (slot.kind, operand.kind()) {
            (LaneMask, Found::Register(register)) => self
                .check_register(&Slot::lane_mask(wave), operand, register)
                .map_err(|fault| match [OPERAND_KIND, OPERAND_WIDTH].contains(&fault.code) {
                    true => self.mismatch(fault.code, slot, operand),
                    false => fault,
                }),
            (ExportSource, Found::Register(register)) => {
                self.check_register(&Slot::registers(takes::VGPR, 1), operand, register)
            }
            (Vcc, Found::Register(register)) if register == wave.vcc().into() => Ok(()),
            (M0, Found::Register(register)) if register == SpecialRegister::M0.into() => Ok(()),
            (Off | ExportSource, Found::Off) | (Parameter, Found::Slot(_)) => Ok(()),
            (Immediate | WaitCounters | Delay, Found::Integer(_)) => Ok(()),
            (Immediate, Found::Float(_)) | (BranchTarget, Found::Symbol(_)) => Ok(()),
            (Immediate16 | BranchTarget | DependencyCounters, Found::Integer(_)) => within(ANY_16),
            (Unsigned16 | HardwareRegister | Message, Found::Integer(_)) => within(UNSIGNED_16),
            (IndexMode, Found::Integer(_)) => within(0..=15),
            (MemoryOffset, Found::Integer(_)) => within(self.form.offsets(processor)),
            (Attribute, Found::Attribute { index, .. }) => {
                let index = Argument(Some(Found::Integer(index.into())), operand.span());
                self.integer(index, "an attribute's number", 0..=32).map(drop)
            }
            (ExportTarget, Found::ExportTarget(target)) => self.check_target(operand, target),
            (kind, Found::Call(call)) if slot_of(call.builtin()) == Some(kind) => {
                self.check_call(operand, call)
            }
            _ => Err(self.mismatch(OPERAND_KIND, slot, operand)),
        }
    }

    fn check_target(&self, operand: Operand<'m>, target: ExportTarget) -> Verdict {
        let (processor, generation) = (self.machine.processor, self.machine.generation());
        let exists = match target {
            ExportTarget::Mrt(index) => index < 8,
            ExportTarget::MrtZ => true,
            ExportTarget::Null => generation < Generation::Gfx11,
            ExportTarget::Position(index) => {
                index < 4 || index == 4 && generation >= Generation::Gfx10
            }
            ExportTarget::Parameter(index) => index < 32 && generation < Generation::Gfx11,
            ExportTarget::Primitive => generation >= Generation::Gfx10,
            ExportTarget::DualSourceBlend(index) => index < 2 && generation >= Generation::Gfx11,
        };
        ensure!(
            self,
            exists,
            UNSUPPORTED_TARGET,
            operand,
            "{processor} has no export target `{operand}`"
        );
        Ok(())
    }

    fn check_call(&self, operand: Operand<'m>, call: Call<'m>) -> Verdict {
        use Builtin::*;
        let (builtin, processor) = (call.builtin(), self.machine.processor);
        let only_argument = || self.arguments(operand.span(), call, &[1]).map(|[only]| only);
        match builtin {
            Hwreg => self.check_hardware_register(operand, call),
            Sendmsg => self.check_message(operand, call),
            GprIdx => call.arguments().try_for_each(|mode| {
                self.name(mode.into(), builtin, names::INDEX_MODES.iter().copied()).map(drop)
            }),
            Instid0 | Instid1 => {
                self.name(only_argument()?, builtin, names::DELAYS.iter().copied()).map(drop)
            }
            Instskip => {
                self.name(only_argument()?, builtin, names::SKIPS.iter().copied()).map(drop)
            }
            _ => {
                let Some(most) = names::largest_count(builtin, processor) else {
                    return Err(fault!(
                        self,
                        UNSUPPORTED_TARGET,
                        operand,
                        "{processor} has no `{builtin}`"
                    ));
                };
                self.integer(only_argument()?, Quoted(builtin), 0..=most).map(drop)
            }
        }
    }

    fn check_hardware_register(&self, operand: Operand<'m>, call: Call<'m>) -> Verdict {
        let [register, offset, size] = self.arguments(operand.span(), call, &[1, 3])?;
        if let Some(OperandKind::Symbol(_)) = register.0 {
            self.name(register, call.builtin(), names::hardware_registers(self.machine.processor))?;
        } else {
            self.integer(register, "a hardware register's number", 0..=63)?;
        }
        if offset.0.is_some() {
            self.integer(offset, "the first bit of the field", 0..=31)?;
            self.integer(size, "the size of the field", 1..=32)?;
        }
        Ok(())
    }

    fn check_message(&self, operand: Operand<'m>, call: Call<'m>) -> Verdict {
        let processor = self.machine.processor;
        let [message, operation, stream] = self.arguments(operand.span(), call, &[1, 2, 3])?;
        let operations = if let Some(OperandKind::Symbol(_)) = message.0 {
            let name = self.name(message, call.builtin(), names::messages(processor))?;
            let (operations, counts) = names::message_operations(name);
            self.arguments::<0>(operand.span(), call, counts)?;
            operations
        } else {
            let most = if processor.generation() < Generation::Gfx11 { 15 } else { 255 };
            self.integer(message, "a message's number", 0..=most)?;
            names::MESSAGE_OPERATIONS
        };
        match operation.0 {
            Some(OperandKind::Symbol(_)) => {
                _ = self.name(operation, call.builtin(), operations.iter().copied())?;
            }
            Some(_) => _ = self.integer(operation, "an operation's number", 0..=7)?,
            None => {}
        }
        if stream.0.is_some() {
            self.integer(stream, "a stream's number", 0..=3)?;
        }
        Ok(())
    }

    /// The first `N` arguments of a call, which has one of `counts` of them.
    pub(super) fn arguments<const N: usize>(
        &self,
        span: Span,
        call: Call<'m>,
        counts: &[usize],
    ) -> Verdict<[Argument<'m>; N]> {
        let (mut arguments, whole) = (call.arguments(), Argument(None, span));
        ensure!(
            self,
            counts.contains(&arguments.len()),
            OPERAND_COUNT,
            whole,
            "the number of arguments of `{}` must be {} here, not {}",
            call.builtin(),
            names::alternatives(counts),
            arguments.len()
        );
        Ok(std::array::from_fn(|_| arguments.next().map_or(Argument(None, span), Argument::from)))
    }

    pub(super) fn integer(
        &self,
        value: Argument<'m>,
        what: impl Display,
        range: RangeInclusive<i64>,
    ) -> Verdict<i64> {
        let found = value.0.as_ref().and_then(OperandKind::integer);
        found.filter(|number| range.contains(number)).ok_or_else(|| {
            self.fault(OUT_OF_RANGE, || {
                let expected = match range.into_inner() {
                    (only, last) if only == last => format!("{only} on {}", self.machine.processor),
                    (first, last) => format!("a constant from {first} to {last}"),
                };
                let found = found.map_or_default(|number| format!(", not {number}"));
                let message = format!("{what} must be {expected}{found}");
                Diagnostic::new(OUT_OF_RANGE, value.span(), message)
            })
        })
    }

    /// The one of `names` that `value` is.
    pub(super) fn name(
        &self,
        value: Argument<'m>,
        owner: impl Display,
        names: impl Iterator<Item = &'static str> + Clone,
    ) -> Verdict<&'static str> {
        /// A longer list would hide the message.
        const MOST_LISTED: usize = 12;
        let found =
            if let Some(OperandKind::Symbol(symbol)) = value.0 { symbol.name() } else { "" };
        names.clone().find(|&name| name == found).ok_or_else(|| {
            self.fault(OUT_OF_RANGE, || {
                let message = match found {
                    "" => format!("`{owner}` takes a name here"),
                    _ => format!(
                        "`{owner}` does not take {} here on {}",
                        quoted(found),
                        self.machine.processor
                    ),
                };
                let diagnostic = Diagnostic::new(OUT_OF_RANGE, value.span(), message);
                let all: Vec<_> = names.clone().map(Quoted).collect();
                match all.len() {
                    1..=MOST_LISTED => {
                        diagnostic.with_help(format!("it takes {}", names::alternatives(&all)))
                    }
                    _ => diagnostic.with_suggestion(closest(found, names)),
                }
            })
        })
    }

    /// From gfx11 on, `s_waitcnt_vscnt` and its like no longer add a register to their count.
    pub(super) fn check_wait_register(&self) -> Verdict {
        if self.machine.generation() >= Generation::Gfx11
            && self.opcode.name().starts_with("s_waitcnt_")
            && let Some(operand) = self.instruction.operands().next()
        {
            ensure!(
                self,
                operand.register() == Some(SpecialRegister::Null.into()),
                OPERAND_KIND,
                operand,
                "`{}` takes only `null` here on {}",
                self.opcode,
                self.machine.processor
            );
        }
        Ok(())
    }
}

/// Displays a word in backticks.
pub(super) struct Quoted<T>(pub T);

impl<T: Display> Display for Quoted<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "`{}`", self.0)
    }
}

fn slot_of(builtin: Builtin) -> Option<SlotKind> {
    use Builtin::*;
    Some(match builtin {
        Vmcnt | Expcnt | Lgkmcnt | VmcntSat | ExpcntSat | LgkmcntSat => SlotKind::WaitCounters,
        DepctrHoldCnt | DepctrSaSdst | DepctrVaVdst | DepctrVaSdst | DepctrVaSsrc | DepctrVaVcc
        | DepctrVmVsrc => SlotKind::DependencyCounters,
        Instid0 | Instskip | Instid1 => SlotKind::Delay,
        Hwreg => SlotKind::HardwareRegister,
        Sendmsg => SlotKind::Message,
        GprIdx => SlotKind::IndexMode,
        Swizzle => return None,
    })
}
