//! Describes a form of which only some modifiers are chosen.

use std::fmt::Write;

use super::clause::{Clause, Effect, Test, all_hold};
use super::explain::{gate_note, merged, with_access};
use super::generated::words::{Field, Word};
use super::row::{CompoundRow, Row, Scaled, Source};
use super::{Access, Form, FormExplanation, Modifiers, Opcode, Slot, distinct, joined};

/// The most words that a slot lists in a form's syntax. A larger slot is shown by name.
const MAX_INLINE_WORDS: usize = 4;

pub(super) fn general(
    opcode: &Opcode,
    form: &'static Form,
    modifiers: &Modifiers,
) -> FormExplanation {
    let open = Open { opcode, form, modifiers };
    let (mut syntax, mut slots) = (opcode.name().to_owned(), Vec::new());
    for slot in form.slots() {
        let words = open.words(slot);
        let is_named = words.len() > MAX_INLINE_WORDS;
        if is_named {
            slots.push(format!(".{} = {}", slot.name(), texts(&words, " ")));
        }
        let shown = if is_named { slot.name().into() } else { texts(&words, "|") };
        let _ = match slot.is_optional() && !modifiers.has(slot.field) {
            _ if words.is_empty() => Ok(()),
            true => write!(syntax, "{{.{shown}}}"),
            false => write!(syntax, ".{shown}"),
        };
    }
    let mut operands = Vec::new();
    let names = open.operands(form.rows, ", ", Access::Read, &mut operands);
    let syntax = format!("{syntax} {names}").trim_end().into();
    FormExplanation { syntax, slots, operands, notes: open.notes() }
}

fn texts(words: &[Word], separator: &str) -> String {
    joined(words.iter().map(|word| word.text()), separator)
}

/// A form with some of its slots filled.
struct Open<'a> {
    opcode: &'a Opcode,
    form: &'static Form,
    modifiers: &'a Modifiers,
}

impl Open<'_> {
    /// The words that the slot holds or still may.
    fn words(&self, slot: &Slot) -> Vec<Word> {
        let is_possible = |&word: &Word| {
            let more = Modifiers([&self.modifiers.0[..], &[(slot.field, word)]].concat());
            !self.opcode.clauses_of(self.form).any(|clause| clause.rules_out(&more))
        };
        match self.modifiers.word(slot.field) {
            Some(word) => vec![word],
            None => slot.words.iter().copied().filter(is_possible).collect(),
        }
    }

    /// The operands as the syntax shows them. Each adds a line to `lines`.
    fn operands(
        &self,
        rows: &[Row],
        separator: &str,
        outer: Access,
        lines: &mut Vec<String>,
    ) -> String {
        let mut shown = String::new();
        for row in rows.iter().filter(|row| self.verdict(row.when) != Some(false)) {
            let access = if row.access == Access::Read { outer } else { row.access };
            let name = match &row.compound {
                Some(CompoundRow::Pair(parts)) => self.operands(parts, "|", access, lines),
                Some(CompoundRow::Tuple(parts)) => {
                    format!("[{}]", self.operands(parts, ", ", access, lines))
                }
                compound => {
                    lines.push(with_access(self.describe(row), access));
                    match compound {
                        Some(CompoundRow::Address(_) | CompoundRow::TensorAddress) => {
                            format!("[{}]", row.name)
                        }
                        _ => row.name.into(),
                    }
                }
            };
            let separator = if shown.is_empty() { "" } else { separator };
            shown += &match row.optional || self.verdict(row.when).is_none() {
                true => format!("{{{separator}{name}}}"),
                false => format!("{separator}{name}"),
            };
        }
        shown
    }

    fn describe(&self, row: &Row) -> String {
        let scalar = |row: &super::row::ScalarRow| {
            let types =
                row.types.iter().map(|ty| self.scaled(ty, |word| format!(".{}", word.text())));
            super::parameter::choices(row.kinds, types.collect(), row.values)
        };
        let mut choices = scalar(&row.scalar);
        choices.extend(row.compound.iter().map(|compound| match compound {
            CompoundRow::Vector(element, lengths) => {
                let lengths = lengths.iter().map(|length| self.scaled(length, u16::to_string));
                format!("{{{} × {}}}", scalar(element).join(" | "), joined(lengths, " or "))
            }
            CompoundRow::Address(Some(space)) => {
                format!("[{}]", self.source(space, |word| format!(".{}", word.text())))
            }
            CompoundRow::TensorAddress => "[tensor memory]".into(),
            _ => "[generic]".into(),
        }));
        let when =
            self.condition(row.when).map(|when| format!(", with {when}")).unwrap_or_default();
        format!("{}: {}{when}", row.name, choices.join(" | "))
    }

    fn scaled<S, T>(&self, scaled: &Scaled<S, T>, show: impl Fn(&S) -> String) -> String {
        let source = self.source(&scaled.source, show);
        match (scaled.times, scaled.over) {
            (1, 1) => source,
            (times, 1) => format!("{source}*{times}"),
            (1, over) => format!("{source}/{over}"),
            (times, over) => format!("{source}*{times}/{over}"),
        }
    }

    fn source<S, T>(&self, source: &Source<S, T>, show: impl Fn(&S) -> String) -> String {
        match source {
            Source::Fixed(fixed) => show(fixed),
            Source::Computed(_) => "(set by the modifiers)".into(),
            Source::InSlot(field) => match &self.possible(*field)[..] {
                [word] if self.is_required(*field) => format!(".{}", word.text()),
                words @ [_, ..] if words.len() <= MAX_INLINE_WORDS => {
                    format!(".{}", texts(words, "|"))
                }
                _ => format!(".{}", field.name()),
            },
        }
    }

    fn possible(&self, field: Field) -> Vec<Word> {
        self.form.slot(field).map(|slot| self.words(slot)).unwrap_or_default()
    }

    fn is_required(&self, field: Field) -> bool {
        self.modifiers.has(field) || self.form.slot(field).is_some_and(|slot| !slot.is_optional())
    }

    /// Whether `tests` all hold, if that is so however the form is completed.
    fn verdict(&self, tests: &[Test]) -> Option<bool> {
        let verdicts: Vec<_> = tests.iter().map(|test| self.verdict_of(test)).collect();
        if verdicts.contains(&Some(false)) {
            Some(false)
        } else {
            verdicts.into_iter().try_fold(true, |_, it| it)
        }
    }

    fn verdict_of(&self, test: &Test) -> Option<bool> {
        let field = test.field()?;
        let filled = self.possible(field).into_iter().map(|word| Modifiers(vec![(field, word)]));
        let cases = filled.chain((!self.is_required(field)).then(Modifiers::default));
        match distinct(cases.map(|case| all_hold(std::slice::from_ref(test), &case, &[])))[..] {
            [verdict] => Some(verdict),
            _ => None,
        }
    }

    /// The tests that are still open, in words.
    fn condition(&self, tests: &[Test]) -> Option<String> {
        let open = tests.iter().filter(|test| self.verdict_of(test).is_none());
        Some(joined(open.map(|test| self.describe_test(test)), " and "))
            .filter(|text| !text.is_empty())
    }

    fn describe_test(&self, test: &Test) -> String {
        let among = |field, words: &[Word]| {
            let kept: Vec<_> =
                self.possible(field).into_iter().filter(|word| words.contains(word)).collect();
            format!(".{}", texts(&kept, "|"))
        };
        let any = |field: Field| match &self.possible(field)[..] {
            words if words.len() <= MAX_INLINE_WORDS => among(field, words),
            _ => format!(".{}", field.name()),
        };
        match *test {
            Test::Filled(field) => any(field),
            Test::Empty(field) => format!("no {}", any(field)),
            Test::In(field, words) => among(field, words),
            Test::NotIn(field, words) => format!("no {}", among(field, words)),
            Test::With(name) => name.into(),
            Test::Without(name) => format!("no {name}"),
            Test::Is(name, kind) => format!("{} as {name}", kind.describe()),
        }
    }

    fn notes(&self) -> Vec<String> {
        let clauses = self
            .opcode
            .clauses_of(self.form)
            .filter(|clause| self.verdict(clause.when) != Some(false));
        let (sure, open): (Vec<_>, Vec<&Clause>) = clauses.partition(|clause| {
            matches!(clause.effect, Effect::Gated(_)) && self.verdict(clause.when) == Some(true)
        });
        let gates = sure.iter().filter_map(|clause| match clause.effect {
            Effect::Gated(gate) => Some(gate),
            _ => None,
        });
        let open = open.into_iter().filter_map(|clause| {
            let effect = self.effect(clause)?;
            Some(
                self.condition(clause.when)
                    .map_or(effect.clone(), |when| format!("{when}: {effect}")),
            )
        });
        distinct(merged(gates).iter().map(gate_note).chain(open))
    }

    fn effect(&self, clause: &Clause) -> Option<String> {
        match &clause.effect {
            Effect::Gated(gate) => Some(gate_note(gate)),
            Effect::Needs(choices)
                if choices.iter().all(|tests| self.verdict(tests) != Some(true)) =>
            {
                let open = choices.iter().filter(|tests| self.verdict(tests).is_none());
                let open = joined(open.filter_map(|tests| self.condition(tests)), ", or ");
                (!open.is_empty()).then(|| format!("needs {open}"))
            }
            _ => None,
        }
    }
}
