//! Which modifiers are written, in what order, and with what values.

use super::attempt::{Attempt, Fault, Verdict, ensure, fault};
use super::special_operands::{Argument, Quoted, UNSIGNED_16};
use crate::amdgpu::codes::{MISSING_MODIFIER, MODIFIER_CONFLICT, MODIFIER_ORDER};
use crate::amdgpu::isa::form::Field;
use crate::amdgpu::isa::modifiers::Values;
use crate::amdgpu::isa::{Generation, names};
use crate::amdgpu::{Builtin, Call, Modifier, ModifierKind, Operand, OperandKind};
use crate::text::Diagnostic;
use crate::text::codes::{OUT_OF_RANGE, UNKNOWN_MODIFIER};

impl<'m> Attempt<'m> {
    pub(super) fn check_modifiers(&self) -> Verdict {
        let mut filled = 0;
        let mut previous = None;
        for (index, modifier) in self.instruction.modifiers().enumerate() {
            let place = self.place_of(modifier)?;
            if filled >> place != 0 {
                self.check_repeat_or_order(index, modifier, place, previous)?;
            }
            if !modifier.kind().is_flag() {
                self.check_value(modifier, self.form.fields()[place].0)?;
            }
            filled |= 1_u32 << place;
            previous = Some(modifier);
        }
        self.check_filled(filled)
    }

    pub(super) fn check_required_modifiers(&self) -> Verdict {
        let places = self.instruction.modifiers().filter_map(|it| self.place_of(it).ok());
        self.check_filled(places.fold(0, |filled, place| filled | 1 << place))
    }

    fn check_filled(&self, filled: u32) -> Verdict {
        let mut fields = self.form.fields().iter().enumerate();
        let missing =
            fields.find(|&(place, &(_, is_required))| is_required && filled >> place & 1 == 0);
        let Some((place, _)) = missing else { return Ok(()) };
        let choices = || -> Vec<_> {
            // The form with `offen` is just as near as the one with `idxen`.
            let has_other = self.form.fields()[place].0 == Field::Idxen
                && self.modifier(ModifierKind::Offen).is_none();
            let kinds = self.form.modifiers_at(place, self.machine.processor);
            kinds.chain(has_other.then_some(ModifierKind::Offen)).map(Quoted).collect()
        };
        Err(fault!(
            self, MISSING_MODIFIER, self.instruction,
            "with these operands `{}` needs {}",
            self.instruction.mnemonic(), names::alternatives(&choices());
            "the nearest form is `{}`", self.syntax()
        ))
    }

    pub(super) fn place_of(&self, modifier: Modifier<'m>) -> Verdict<usize> {
        let place = self.form.place_of(modifier.kind(), self.machine.processor);
        place.ok_or_else(|| self.unknown_modifier(modifier))
    }

    fn unknown_modifier(&self, modifier: Modifier<'m>) -> Fault {
        self.fault(UNKNOWN_MODIFIER, || {
            let (name, processor) = (self.instruction.mnemonic(), self.machine.processor);
            let message =
                format!("`{name}` does not take `{}` here on {processor}", modifier.kind());
            let known: Vec<_> = self.form.modifiers(processor).map(Quoted).collect();
            let help = match known.is_empty() {
                true => "this form takes no modifiers".to_owned(),
                false => format!("this form takes {}", names::alternatives(&known)),
            };
            Diagnostic::new(UNKNOWN_MODIFIER, modifier.span(), message).with_help(help)
        })
    }

    /// `modifier` comes after one that fills the same field or a later one.
    fn check_repeat_or_order(
        &self,
        index: usize,
        modifier: Modifier<'m>,
        place: usize,
        previous: Option<Modifier<'m>>,
    ) -> Verdict {
        let kind = modifier.kind();
        let place_of = |other: Modifier<'m>| self.place_of(other).ok();
        let has_parts = self.form.fields()[place].0 == Field::Cache
            || matches!(kind, ModifierKind::Dfmt | ModifierKind::Nfmt);
        for earlier in self.instruction.modifiers().take(index) {
            ensure!(
                self,
                earlier.kind() != kind,
                MODIFIER_CONFLICT,
                modifier,
                "`{kind}` is repeated"
            );
            ensure!(
                self,
                has_parts || place_of(earlier) != Some(place),
                MODIFIER_CONFLICT,
                modifier,
                "`{kind}` cannot be used together with `{}`",
                earlier.kind()
            );
        }
        // AMD's own disassembler has another order than LLVM.
        let is_listing = self.instruction.module().layout().is_listing();
        if let Some(previous) = previous.filter(|_| !is_listing) {
            ensure!(
                self, place_of(previous) <= Some(place), MODIFIER_ORDER, modifier,
                "`{kind}` must come before `{}`", previous.kind();
                "write `{}`", self.syntax()
            );
        }
        Ok(())
    }

    fn check_value(&self, modifier: Modifier<'m>, field: Field) -> Verdict {
        let (kind, processor) = (modifier.kind(), self.machine.processor);
        let value = Argument(modifier.value(), modifier.span());
        let within = |value, range| self.integer(value, Quoted(kind), range).map(drop);
        let among =
            |value, names: &'static [_]| self.name(value, kind, names.iter().copied()).map(drop);
        match (self.form.values(kind, field, processor), modifier.value()) {
            (Values::Flag, _) => Ok(()),
            (Values::Range(range), _) => within(value, range),
            (Values::OneOf(choices), found) => {
                let is_listed =
                    found.and_then(|it| it.integer()).is_some_and(|it| choices.contains(&it));
                ensure!(
                    self,
                    is_listed,
                    OUT_OF_RANGE,
                    modifier,
                    "`{kind}` must be {}",
                    names::alternatives(choices)
                );
                Ok(())
            }
            (Values::Names(names), Some(OperandKind::Integer(_))) => {
                within(value, 0..=names.len() as i64 - 1)
            }
            (Values::Names(names), _) => among(value, names),
            (Values::TemporalHint, _) => among(value, self.form.temporal_hints()),
            (Values::Bits, _) => self.check_list(modifier, 1..=4, 1),
            (Values::Lanes(count), _) => self.check_list(modifier, count..=count, count - 1),
            (Values::Dimension, _) if self.dimension().is_some() => Ok(()),
            (Values::Dimension, _) => {
                self.name(value, kind, names::DIMENSIONS.iter().map(|it| it.name)).map(drop)
            }
            (Values::Format, Some(OperandKind::List(items))) => self.check_format(modifier, items),
            (Values::Format, _) => within(value, 0..=127),
            (Values::Swizzle, Some(OperandKind::Call(call)))
                if call.builtin() == Builtin::Swizzle =>
            {
                self.check_swizzle(modifier, call)
            }
            (Values::Swizzle, _) => within(value, UNSIGNED_16),
        }
    }

    fn check_list(
        &self,
        modifier: Modifier<'m>,
        lengths: std::ops::RangeInclusive<i64>,
        largest: i64,
    ) -> Verdict {
        let kind = modifier.kind();
        match modifier.value() {
            Some(OperandKind::List(mut items)) if lengths.contains(&(items.len() as i64)) => items
                .try_for_each(|item| {
                    self.integer(item.into(), format_args!("an item of `{kind}`"), 0..=largest)
                        .map(drop)
                }),
            _ => {
                let at_most = if lengths.start() < lengths.end() { "up to " } else { "" };
                Err(fault!(
                    self,
                    OUT_OF_RANGE,
                    modifier,
                    "`{kind}` takes {at_most}{} numbers in brackets",
                    lengths.end()
                ))
            }
        }
    }

    fn check_format(
        &self,
        modifier: Modifier<'m>,
        items: impl Iterator<Item = Operand<'m>>,
    ) -> Verdict {
        let processor = self.machine.processor;
        let parts: Vec<_> = items.map(Operand::text).collect();
        let example = match processor.generation() < Generation::Gfx10 {
            true => "BUF_DATA_FORMAT_32, BUF_NUM_FORMAT_FLOAT",
            false => "BUF_FMT_32_FLOAT",
        };
        ensure!(
            self, names::is_buffer_format(&parts, processor), OUT_OF_RANGE, modifier,
            "{processor} has no such buffer format"; "one that it has is `format:[{example}]`"
        );
        Ok(())
    }

    fn check_swizzle(&self, modifier: Modifier<'m>, call: Call<'m>) -> Verdict {
        let span = modifier.span();
        let modes =
            if self.machine.generation() < Generation::Gfx9 { 5 } else { names::SWIZZLES.len() };
        let mode = call.arguments().next().map_or(Argument(None, span), Argument::from);
        let mode = self.name(mode, call.builtin(), names::SWIZZLES[..modes].iter().copied())?;
        let count = match mode {
            "QUAD_PERM" => 5,
            "BROADCAST" | "ROTATE" => 3,
            _ => 2,
        };
        let [_, first, second] = self.arguments(span, call, &[count])?;
        let lane = |value, last| self.integer(value, "a lane's number", 0..=last).map(drop);
        let group = |value, sizes| {
            let size = self.integer(value, "the size of a group", sizes)?;
            ensure!(
                self,
                size.count_ones() == 1,
                OUT_OF_RANGE,
                modifier,
                "the size of a group must be a power of 2"
            );
            Ok(size)
        };
        match mode {
            "QUAD_PERM" => call.arguments().skip(1).try_for_each(|it| lane(it.into(), 3)),
            "BROADCAST" => lane(second, group(first, 2..=32)? - 1),
            "SWAP" => group(first, 1..=16).map(drop),
            "REVERSE" => group(first, 2..=32).map(drop),
            "FFT" => lane(first, 31),
            "ROTATE" => self.integer(first, "the direction", 0..=1).and_then(|_| lane(second, 31)),
            _ => {
                let is_mask =
                    |mask: &str| mask.len() == 5 && mask.chars().all(|it| "01pi".contains(it));
                ensure!(
                    self,
                    matches!(first.0, Some(OperandKind::String(mask)) if is_mask(mask)),
                    OUT_OF_RANGE,
                    first,
                    "the mask must be a string of five of `0`, `1`, `p` and `i`"
                );
                Ok(())
            }
        }
    }
}
