//! Describes a form of which some or all modifiers are chosen.

use std::borrow::Cow;

use smallvec::SmallVec;

use super::clause::{Clause, Effect, Test, gates};
use super::generated::words::{Field, Word};
use super::parameter::choices;
use super::row::{CompoundRow, Row, Rows, ScalarRow, Scaled, Source};
use super::{Access, Form, FormExplanation, Gate, Modifiers, Opcode, Slot, distinct, joined};
use crate::put;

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
    possible: SmallVec<Cow<'a, [Word]>, 16>,
}

impl<'a> OpenForm<'a> {
    pub(super) fn new(
        opcode: &'a Opcode,
        form: &'static Form,
        modifiers: &'a Modifiers,
        is_complete: bool,
    ) -> Self {
        let possible = |slot: &Slot| match modifiers.position(slot.field) {
            Some(position) => std::slice::from_ref(&modifiers.0[position].1).into(),
            None if !is_complete => {
                let is_viable =
                    |&word: &Word| opcode.is_viable(form, &modifiers.with(slot.field, word));
                slot.words.iter().copied().filter(is_viable).collect()
            }
            None => Cow::default(),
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
        let (mut syntax, mut slots) = (String::with_capacity(128) + self.opcode.name(), Vec::new());
        for (slot, words) in
            self.form.slots().iter().zip(&self.possible).filter(|(_, words)| !words.is_empty())
        {
            if !is_inline(words) {
                let listed = joined(words.iter().map(|word| word.text()), " ");
                slots.push(format!(".{} = {listed}", slot.field.name()));
            }
            let [open, close] = if self.is_required(slot.field) { ["", ""] } else { ["{", "}"] };
            syntax.push_str(open);
            self.push_any_word(&mut syntax, slot.field);
            syntax.push_str(close);
        }
        let (mut operands, head) = (Vec::with_capacity(self.form.rows.len()), syntax.len());
        syntax.push(' ');
        self.operands(self.form.rows, ", ", Access::Read, &mut syntax, &mut operands);
        if syntax.len() == head + 1 {
            syntax.truncate(head);
        }
        FormExplanation { syntax, slots, operands, notes: self.notes() }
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
        let mut text = String::new();
        self.push_any_word(&mut text, field);
        text
    }

    fn push_any_word(&self, text: &mut String, field: Field) {
        match self.possible(field) {
            words if !is_inline(words) => put!(text, '.', field.name()),
            [] => text.push('.'),
            [first, rest @ ..] => {
                put!(text, '.', first.text());
                rest.iter().for_each(|word| put!(text, '|', word.text()));
            }
        }
    }

    /// Adds the operands to `syntax`, and a line for each to `lines`.
    fn operands(
        &self,
        rows: Rows,
        separator: &str,
        outer: Access,
        syntax: &mut String,
        lines: &mut Vec<String>,
    ) {
        let start = syntax.len();
        let possible = rows.iter().filter(|row| self.verdict(&row.when) != Some(false));
        let mut possible = possible.peekable();
        while let Some(row) = possible.next() {
            // Rows of one name are alternatives, of which the modifiers pick one.
            let is_variant = |other: &&Row| *other.name == *row.name && !row.name.is_empty();
            let is_optional = (row.optional || self.verdict(&row.when).is_none())
                && !possible.peek().is_some_and(is_variant);
            let [open, close] = if is_optional { ["{", "}"] } else { ["", ""] };
            let separator = if syntax.len() == start { "" } else { separator };
            put!(syntax, open, separator);
            self.operand(row, outer, syntax, lines);
            syntax.push_str(close);
            while let Some(variant) = possible.next_if(is_variant) {
                self.operand(variant, outer, &mut String::new(), lines);
            }
        }
    }

    fn operand(&self, row: &Row, outer: Access, syntax: &mut String, lines: &mut Vec<String>) {
        let access = if row.access == Access::Read { outer } else { row.access };
        let ([open, close], compound) = match row.compound.as_deref() {
            Some(CompoundRow::Pair(parts)) => {
                return self.operands(*parts, "|", access, syntax, lines);
            }
            Some(CompoundRow::Tuple(parts)) => {
                syntax.push('[');
                self.operands(*parts, ", ", access, syntax, lines);
                return syntax.push(']');
            }
            Some(CompoundRow::Address(space)) => (["[", "]"], Some(self.address(space.as_ref()))),
            Some(CompoundRow::TensorAddress) => {
                (["[", "]"], Some("a tensor-memory address".into()))
            }
            Some(CompoundRow::Vector(element, lengths)) => {
                (["", ""], Some(self.vector(element, lengths)))
            }
            None => (["", ""], None),
        };
        put!(syntax, open, *row.name, close);
        let access = match access {
            Access::Read => "",
            Access::Write => " (written)",
            Access::ReadWrite => " (read and written)",
        };
        let mut line = String::with_capacity(64);
        put!(&mut line, *row.name, access, ": ");
        let takes = distinct(self.scalar(&row.scalar).chain(compound.map(Cow::Owned)));
        for (index, choice) in takes.iter().enumerate() {
            put!(&mut line, if index == 0 { "" } else { " | " }, **choice);
        }
        if let Some(when) = self.condition(&row.when) {
            put!(&mut line, ", with ", when);
        }
        lines.push(line);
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
        let choices: Vec<_> = self.scalar(element).collect();
        let settled = |it: &Scaled<_, _>| Some(it.length(self.modifiers)?.to_string().into());
        let lengths = lengths.iter().filter_map(|it| self.origin(it).or_else(|| settled(it)));
        match &distinct(lengths)[..] {
            [] => choices[0].to_string(),
            lengths => format!("{{{}}} × {}", choices.join(" | "), lengths.join(" or ")),
        }
    }

    fn scalar(&self, row: &ScalarRow) -> impl Iterator<Item = Cow<'static, str>> {
        let settled = |ty: &Scaled<_, _>| Some(ty.data_type(self.modifiers)?.with_dot().into());
        let types = row.types.iter().filter_map(move |ty| self.origin(ty).or_else(|| settled(ty)));
        choices(row.kinds, types, row.values)
    }

    /// Where a type or a length comes from, unless its value is settled.
    fn origin<S, T>(&self, scaled: &Scaled<S, T>) -> Option<Cow<'static, str>> {
        match scaled.source {
            Source::Computed(_) if !self.is_complete => Some("(set by the modifiers)".into()),
            Source::InSlot(field) if !self.is_complete && !self.modifiers.has(field) => {
                let factor =
                    |sign, by| if by == 1 { String::new() } else { format!(" {sign} {by}") };
                let (times, over) = (factor('*', scaled.times), factor('/', scaled.over));
                Some((self.any_word(field) + &times + &over).into())
            }
            _ => None,
        }
    }

    /// Whether `tests` all hold, if that is so however the form is completed.
    fn verdict(&self, tests: &[Test]) -> Option<bool> {
        let mut verdict = Some(true);
        for test in tests {
            match self.verdict_of(test) {
                Some(false) => return Some(false),
                Some(true) => {}
                None => verdict = None,
            }
        }
        verdict
    }

    fn verdict_of(&self, test: &Test) -> Option<bool> {
        let field = test.field()?;
        if self.is_complete {
            return Some(test.holds_for(self.modifiers.word(field)));
        }
        let filled = self.possible(field).iter().copied().map(Some);
        let cases = filled.chain((!self.is_required(field)).then_some(None));
        let mut verdicts = cases.map(|word| test.holds_for(word));
        verdicts.next().filter(|&first| verdicts.all(|other| other == first))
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
            Test::In(field, words) => among(field, &words),
            Test::NotIn(field, words) => format!("no {}", among(field, &words)),
            Test::With(name) => (*name).into(),
            Test::Is(name, kind) => format!("{} as {}", kind.describe(), *name),
        }
    }

    fn notes(&self) -> Vec<String> {
        let judged = self.opcode.clauses_of(self.form).map(|it| (it, self.verdict(&it.when)));
        let possible: SmallVec<_, 32> =
            judged.filter(|&(_, verdict)| verdict != Some(false)).collect();
        let sure = merged(gates(possible.iter().filter(|it| it.1.is_some()).map(|it| it.0)));
        let others = possible.iter().filter_map(|&(clause, verdict)| {
            let is_said = verdict.is_some() && matches!(*clause.effect, Effect::Gated(_));
            let effect = (!is_said).then(|| self.effect(clause, &sure))??;
            Some(match self.condition(&clause.when) {
                Some(when) => format!("{when}: {effect}"),
                None => effect,
            })
        });
        distinct(sure.iter().map(Gate::note).chain(others))
    }

    /// What `clause` asks for beyond the gates that are `sure`.
    fn effect(&self, clause: &Clause, sure: &[Gate]) -> Option<String> {
        match &*clause.effect {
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

/// Whether they are written out, as `.rn|rz`, or are too long to read.
fn is_inline(words: &[Word]) -> bool {
    words.len() == 1
        || words.iter().map(|word| word.text().len() + 1).sum::<usize>() <= MAX_INLINE_LENGTH
}

/// The gates, with the plain lower bounds made one.
fn merged<'g>(gates: impl Iterator<Item = &'g Gate>) -> Vec<Gate> {
    let mut merged = Vec::new();
    for &gate in gates {
        match (gate, merged.first().copied()) {
            (Gate::Since(a, b), Some(Gate::Since(c, d))) => {
                merged[0] = Gate::Since(a.max(c), b.max(d))
            }
            (Gate::Since(..), _) => merged.insert(0, gate),
            _ if merged.contains(&gate) => {}
            _ => merged.push(gate),
        }
    }
    merged
}
