//! Describes a form of which some or all modifiers are chosen.

use super::clause::{Clause, Effect, Test, gates};
use super::generated::words::{Field, Word};
use super::parameter::choices;
use super::row::{CompoundRow, Row, ScalarRow, Scaled, Source};
use super::{Access, Form, FormExplanation, Gate, Modifiers, Opcode, Slot, distinct, joined};

/// The longest list of words that is written out. A slot with more is shown by its name.
const MAX_INLINE_LENGTH: usize = 24;

/// A form with some of its slots filled.
pub(super) struct OpenForm<'a> {
    opcode: &'a Opcode,
    form: &'static Form,
    modifiers: &'a Modifiers,
    /// Whether no more modifiers will come.
    is_complete: bool,
    /// For each slot, the words that it holds or still may.
    possible: Vec<Vec<Word>>,
}

impl<'a> OpenForm<'a> {
    pub(super) fn new(
        opcode: &'a Opcode,
        form: &'static Form,
        modifiers: &'a Modifiers,
        is_complete: bool,
    ) -> Self {
        let possible = |slot: &Slot| match modifiers.word(slot.field) {
            None if !is_complete => {
                let is_viable =
                    |&word: &Word| opcode.is_viable(form, &modifiers.with(slot.field, word));
                slot.words.iter().copied().filter(is_viable).collect()
            }
            word => Vec::from_iter(word),
        };
        Self {
            opcode,
            form,
            modifiers,
            is_complete,
            possible: form.slots().iter().map(possible).collect(),
        }
    }

    pub(super) fn explain(&self) -> FormExplanation {
        let (mut syntax, mut slots) = (self.opcode.name().to_owned(), Vec::new());
        for (slot, words) in
            self.form.slots().iter().zip(&self.possible).filter(|(_, words)| !words.is_empty())
        {
            let shown = self.any_word(slot.field);
            if inline(words).is_none() {
                slots.push(format!(
                    "{shown} = {}",
                    joined(words.iter().map(|word| word.text()), " ")
                ));
            }
            syntax += &if self.is_required(slot.field) { shown } else { format!("{{{shown}}}") };
        }
        let mut operands = Vec::new();
        let names = self.operands(self.form.rows, ", ", Access::Read, &mut operands);
        FormExplanation {
            syntax: format!("{syntax} {names}").trim_end().into(),
            slots,
            operands,
            notes: self.notes(),
        }
    }

    fn possible(&self, field: Field) -> &[Word] {
        let index = self.form.slots().iter().position(|slot| slot.field == field);
        index.map_or(&[], |index| &self.possible[index])
    }

    fn is_required(&self, field: Field) -> bool {
        self.modifiers.has(field) || self.form.slot(field).is_some_and(|slot| !slot.is_optional())
    }

    /// Stands for whichever word fills the slot.
    fn any_word(&self, field: Field) -> String {
        inline(self.possible(field)).unwrap_or_else(|| format!(".{}", field.name()))
    }

    /// The operands as the syntax shows them. Each adds a line to `lines`.
    fn operands(
        &self,
        rows: &[Row],
        separator: &str,
        outer: Access,
        lines: &mut Vec<String>,
    ) -> String {
        let rows: Vec<_> =
            rows.iter().filter(|row| self.verdict(row.when) != Some(false)).collect();
        let mut shown = String::new();
        // Rows of one name are alternatives, of which the modifiers pick one.
        for variants in rows.chunk_by(|one, other| one.name == other.name && !one.name.is_empty()) {
            let names: Vec<_> =
                variants.iter().map(|row| self.operand(row, outer, lines)).collect();
            let separator = if shown.is_empty() { "" } else { separator };
            shown += &match variants {
                [row] if row.optional || self.verdict(row.when).is_none() => {
                    format!("{{{separator}{}}}", names[0])
                }
                _ => format!("{separator}{}", names[0]),
            };
        }
        shown
    }

    fn operand(&self, row: &Row, outer: Access, lines: &mut Vec<String>) -> String {
        let access = if row.access == Access::Read { outer } else { row.access };
        let (name, compound) = match &row.compound {
            Some(CompoundRow::Pair(parts)) => return self.operands(parts, "|", access, lines),
            Some(CompoundRow::Tuple(parts)) => {
                return format!("[{}]", self.operands(parts, ", ", access, lines));
            }
            Some(CompoundRow::Address(space)) => {
                (format!("[{}]", row.name), Some(self.address(space.as_ref())))
            }
            Some(CompoundRow::TensorAddress) => {
                (format!("[{}]", row.name), Some("a tensor-memory address".into()))
            }
            Some(CompoundRow::Vector(element, lengths)) => {
                (row.name.into(), Some(self.vector(element, lengths)))
            }
            None => (row.name.into(), None),
        };
        let takes = joined(distinct(self.scalar(&row.scalar).into_iter().chain(compound)), " | ");
        let when =
            self.condition(row.when).map(|when| format!(", with {when}")).unwrap_or_default();
        let access = match access {
            Access::Read => "",
            Access::Write => " (written)",
            Access::ReadWrite => " (read and written)",
        };
        lines.push(format!("{}{access}: {takes}{when}", row.name));
        name
    }

    fn address(&self, space: Option<&Source<Word, crate::ptx::StateSpace>>) -> String {
        match space {
            Some(Source::Fixed(word)) => format!("a .{} address", word.text()),
            Some(&Source::InSlot(field)) if !self.possible(field).is_empty() => {
                let generic =
                    if self.is_required(field) { "" } else { ", or without that a generic one" };
                format!("a {} address{generic}", self.any_word(field))
            }
            _ => "a generic address".into(),
        }
    }

    fn vector(&self, element: &ScalarRow, lengths: &[Scaled<u16, u16>]) -> String {
        let choices = self.scalar(element);
        let lengths =
            lengths.iter().filter_map(|length| self.scaled(length, |it| it.length(self.modifiers)));
        match &distinct(lengths)[..] {
            [] => choices[0].clone(),
            lengths => format!("{{{}}} × {}", choices.join(" | "), lengths.join(" or ")),
        }
    }

    fn scalar(&self, row: &ScalarRow) -> Vec<String> {
        let types =
            row.types.iter().filter_map(|ty| self.scaled(ty, |it| it.data_type(self.modifiers)));
        choices(row.kinds, types.collect(), row.values)
    }

    /// A type or a length: its value if that is settled, and else where it comes from.
    fn scaled<S, T, V: ToString>(
        &self,
        scaled: &Scaled<S, T>,
        value: impl Fn(&Scaled<S, T>) -> Option<V>,
    ) -> Option<String> {
        match scaled.source {
            Source::Computed(_) if !self.is_complete => Some("(set by the modifiers)".into()),
            Source::InSlot(field) if !self.is_complete && !self.modifiers.has(field) => {
                let factor =
                    |sign, by| if by == 1 { String::new() } else { format!(" {sign} {by}") };
                Some(
                    [self.any_word(field), factor('*', scaled.times), factor('/', scaled.over)]
                        .concat(),
                )
            }
            _ => value(scaled).map(|value| value.to_string()),
        }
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
        let filled = self.possible(field).iter().map(|&word| Modifiers(vec![(field, word)]));
        let cases = filled.chain((!self.is_required(field)).then(Modifiers::default));
        match distinct(cases.map(|case| test.holds(&case, &[])))[..] {
            [verdict] => Some(verdict),
            _ => None,
        }
    }

    /// The tests that are still open, in words.
    fn condition(&self, tests: &[Test]) -> Option<String> {
        let open = tests.iter().filter(|test| self.verdict_of(test).is_none());
        Some(joined(open.map(|test| self.describe(test)), " and ")).filter(|text| !text.is_empty())
    }

    fn describe(&self, test: &Test) -> String {
        let among = |field, words: &[Word]| {
            let kept = self.possible(field).iter().filter(|word| words.contains(word));
            format!(".{}", joined(kept.map(|word| word.text()), "|"))
        };
        match *test {
            Test::Filled(field) => self.any_word(field),
            Test::Empty(field) => format!("no {}", self.any_word(field)),
            Test::In(field, words) => among(field, words),
            Test::NotIn(field, words) => format!("no {}", among(field, words)),
            Test::With(name) => name.into(),
            Test::Is(name, kind) => format!("{} as {name}", kind.describe()),
        }
    }

    fn notes(&self) -> Vec<String> {
        let clauses = self.opcode.clauses_of(self.form);
        let sure =
            merged(gates(clauses.clone().filter(|clause| self.verdict(clause.when) == Some(true))));
        let others = clauses.filter(|clause| self.verdict(clause.when) != Some(false)).filter_map(
            |clause| {
                let effect = self.effect(clause, &sure)?;
                Some(
                    self.condition(clause.when)
                        .map_or(effect.clone(), |when| format!("{when}: {effect}")),
                )
            },
        );
        distinct(sure.iter().map(Gate::note).chain(others))
    }

    /// What `clause` asks for beyond the gates that are `sure`.
    fn effect(&self, clause: &Clause, sure: &[Gate]) -> Option<String> {
        match &clause.effect {
            Effect::Gated(gate) if merged(sure.iter().chain([gate])) != sure => Some(gate.note()),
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

/// `.rn|rz`, unless that is too long to read.
fn inline(words: &[Word]) -> Option<String> {
    let text = format!(".{}", joined(words.iter().map(|word| word.text()), "|"));
    (words.len() == 1 || text.len() <= MAX_INLINE_LENGTH).then_some(text)
}

/// The gates, with the plain lower bounds made one.
fn merged<'g>(gates: impl Iterator<Item = &'g Gate>) -> Vec<Gate> {
    let (bounds, others): (Vec<_>, Vec<_>) =
        gates.copied().partition(|gate| matches!(gate, Gate::Since(..)));
    let highest = bounds.into_iter().reduce(|one, other| match (one, other) {
        (Gate::Since(a, b), Gate::Since(c, d)) => Gate::Since(a.max(c), b.max(d)),
        _ => one,
    });
    distinct(highest.into_iter().chain(others))
}
