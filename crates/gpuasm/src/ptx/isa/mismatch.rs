//! Says what is wrong with a mnemonic that fits no form.

use std::fmt;
use std::ops::Range;

use super::clause::Clause;
use super::generated::words::{Field, Word};
use super::matcher::{Fit, Refusal};
use super::pool::List;
use super::{Form, Modifiers, Opcode, alternatives, distinct, opcodes};
use crate::ptx::ast::opcode_of;
use crate::ptx::codes::{INVALID_MODIFIERS, MISSING_MODIFIER};
use crate::text::codes::{UNKNOWN_MODIFIER, UNKNOWN_OPCODE};
use crate::text::{Code, Diagnostic, Span, closest, quoted};

/// Why a mnemonic is not an instruction.
#[derive(Clone, Debug)]
pub struct Mismatch {
    code: &'static Code,
    message: String,
    /// The words at fault, counted from the mnemonic's first.
    words: Range<usize>,
    label: &'static str,
    /// Another word that has a part in the fault.
    related: Option<(usize, &'static str)>,
    help: Option<String>,
}

impl Mismatch {
    /// The kind of fault.
    pub fn code(&self) -> &'static Code {
        self.code
    }

    /// A way to mend it.
    pub fn help(&self) -> Option<&str> {
        self.help.as_deref()
    }

    /// The diagnostic for a mnemonic whose words lie where `span_of` says.
    pub(crate) fn diagnose(&self, span_of: impl Fn(usize) -> Span) -> Diagnostic {
        let span = span_of(self.words.start).to(span_of(self.words.end - 1));
        let mut diagnostic = Diagnostic::new(self.code, span, &self.message).with_label(self.label);
        diagnostic.help.extend(self.help.clone());
        match self.related {
            Some((word, label)) => diagnostic.with_related(span_of(word), label),
            None => diagnostic,
        }
    }

    #[cold]
    pub(super) fn of(mnemonic: &str) -> Self {
        let Some(opcode) = Opcode::of(mnemonic) else { return unknown_opcode(mnemonic) };
        let mut case = Case { opcode, words: Vec::new() };
        for text in opcode.modifiers_in(mnemonic) {
            let is_taken = |word: &Word| opcode.slots().any(|slot| slot.words.contains(word));
            let Some(word) = Word::named(text).filter(is_taken) else {
                return case.unknown_modifier(mnemonic, text);
            };
            case.words.push(word);
            if !case.fits(&case.words, Fit::AnyOrder) {
                return case.conflict();
            }
        }
        case.refused().or_else(|| case.misordered()).unwrap_or_else(|| case.incomplete())
    }

    /// White space follows `head`, inside the instruction's name.
    pub(super) fn gap(head: &str) -> Self {
        let message = format!("no space may follow {} in this instruction's name", quoted(head));
        Self::new(UNKNOWN_OPCODE, 0..word_count(head) + 1, message)
    }

    fn new(code: &'static Code, words: Range<usize>, message: String) -> Self {
        Self { code, message, words, label: "", related: None, help: None }
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Mismatch {}

fn did_you_mean(text: impl fmt::Display) -> String {
    format!("did you mean `{text}`?")
}

/// The first `count` words of `mnemonic`, or all if it has fewer.
fn head(mnemonic: &str, count: usize) -> &str {
    mnemonic.match_indices('.').nth(count - 1).map_or(mnemonic, |(end, _)| &mnemonic[..end])
}

fn word_count(mnemonic: &str) -> usize {
    mnemonic.split('.').count()
}

fn unknown_opcode(mnemonic: &str) -> Mismatch {
    let family = Opcode::family(mnemonic);
    let shared = |opcode: &Opcode| {
        opcode.name().split('.').zip(mnemonic.split('.')).take_while(|(a, b)| a == b).count()
    };
    let known = family.iter().map(shared).max().unwrap_or(0);
    let name = head(mnemonic, known + 1);
    let help = if family.is_empty() {
        closest(name, opcodes().iter().map(|opcode| opcode_of(opcode.name()))).map(did_you_mean)
    } else {
        let near = family.iter().filter(|opcode| shared(opcode) == known);
        let heads = distinct(near.map(|opcode| head(opcode.name(), known + 1)));
        let listed = || format!("write {}", alternatives(heads.iter().map(|head| quoted(head))));
        Some(closest(name, heads.iter().copied()).map_or_else(listed, did_you_mean))
    };
    let message = format!("unknown instruction {}", quoted(name));
    Mismatch { help, ..Mismatch::new(UNKNOWN_OPCODE, 0..word_count(name), message) }
}

/// An instruction with the modifiers that have been read so far.
struct Case {
    opcode: &'static Opcode,
    words: Vec<Word>,
}

impl Case {
    fn fits(&self, words: &[Word], fit: Fit) -> bool {
        self.opcode.fits(words, fit).next().is_some()
    }

    /// The place of a modifier in the mnemonic.
    fn place(&self, modifier: usize) -> usize {
        word_count(self.opcode.name()) + modifier
    }

    fn at(&self, code: &'static Code, modifier: usize, message: String) -> Mismatch {
        Mismatch::new(code, self.place(modifier)..self.place(modifier) + 1, message)
    }

    fn whole(&self, code: &'static Code, message: String) -> Mismatch {
        Mismatch::new(code, 0..self.place(self.words.len()), message)
    }

    fn unknown_modifier(&self, mnemonic: &str, text: &str) -> Mismatch {
        let name = self.opcode.name();
        let word = Word::named(text);
        let kin = self.opcode.words(|slot| word.is_some_and(|word| slot.field.is_for(word)));
        let help = if kin.is_empty() {
            let own = self.opcode.words(|_| true).into_iter().map(Word::text);
            let longer = Opcode::family(mnemonic).iter().filter_map(|other| {
                Some(opcode_of(other.name().strip_prefix(name)?.strip_prefix('.')?))
            });
            match longer.clone().any(|next| next == text) {
                true => Some(format!("write `.{text}` straight after `{name}`")),
                false => {
                    closest(text, own.chain(longer)).map(|text| did_you_mean(format!(".{text}")))
                }
            }
        } else {
            Some(format!("`{name}` takes {}", list(kin)))
        };
        let message = format!("`{name}` has no modifier {}", quoted(&format!(".{text}")));
        Mismatch { help, ..self.at(UNKNOWN_MODIFIER, self.words.len(), message) }
    }

    /// The last word has no slot beside the words before it.
    fn conflict(&self) -> Mismatch {
        let last = self.words.len() - 1;
        let (earlier, word) = (&self.words[..last], self.words[last]);
        let twin = earlier.iter().position(|&other| other == word);
        let rival = earlier.iter().position(|&other| !self.fits(&[other, word], Fit::AnyOrder));
        let (message, related) = match (twin, rival) {
            (Some(twin), _) => ("is repeated".into(), Some((twin, "first written here"))),
            (_, Some(rival)) => (excluded_by(&[earlier[rival]]), Some((rival, "because of this"))),
            _ => (excluded_by(earlier), None),
        };
        let related = related.map(|(modifier, label)| (self.place(modifier), label));
        let message = format!("{} {message}", word.quoted());
        Mismatch { related, label: "not allowed here", ..self.at(INVALID_MODIFIERS, last, message) }
    }

    /// The words fill a form's slots, but break one of its clauses.
    fn refused(&self) -> Option<Mismatch> {
        let (form, modifiers) = self.opcode.fits(&self.words, Fit::Complete).next()?;
        Some(match self.opcode.refusal(form, &modifiers)? {
            Refusal::Unmet(clause) => self.unmet(form, &modifiers, clause),
            Refusal::Broken(violation) => match modifiers.position(violation.field) {
                Some(modifier) => self.at(INVALID_MODIFIERS, modifier, violation.message),
                None => self.whole(INVALID_MODIFIERS, violation.message),
            },
        })
    }

    fn unmet(&self, form: &Form, modifiers: &Modifiers, clause: &Clause) -> Mismatch {
        let causes: Vec<_> =
            clause.when.iter().filter_map(|test| modifiers.position(test.field()?)).collect();
        let subject = match &causes[..] {
            [] => quoted(self.opcode.name()),
            _ => {
                causes.iter().map(|&at| self.words[at].quoted()).collect::<Vec<_>>().join(" with ")
            }
        };
        let choices = clause.needs().map_or(&[][..], List::items).iter();
        let failed: Vec<_> = choices
            .filter_map(|tests| tests.iter().find(|test| !test.holds(modifiers, &[])))
            .collect();
        let wanted = distinct(failed.iter().flat_map(|test| test.wanted_words(form)).copied());
        let culprit = failed.iter().find_map(|test| modifiers.position(test.field()?));
        match culprit {
            Some(culprit) => {
                let message =
                    format!("{} cannot be combined with {subject}", self.words[culprit].quoted());
                Mismatch {
                    label: "not allowed here",
                    related: causes.first().map(|&cause| (self.place(cause), "because of this")),
                    help: (!wanted.is_empty()).then(|| format!("{subject} needs {}", list(wanted))),
                    ..self.at(INVALID_MODIFIERS, culprit, message)
                }
            }
            None => {
                let message = format!("{subject} needs {}", list(wanted));
                match causes.first() {
                    Some(&cause) => self.at(MISSING_MODIFIER, cause, message),
                    None => self.whole(MISSING_MODIFIER, message),
                }
            }
        }
    }

    /// The words have slots, but not in this order.
    fn misordered(&self) -> Option<Mismatch> {
        let fitting = self.opcode.fits(&self.words, Fit::AnyOrder);
        let (form, modifiers) =
            fitting.min_by_key(|(form, modifiers)| missing(form, modifiers).count())?;
        let first =
            (0..self.words.len()).find(|&last| !self.fits(&self.words[..=last], Fit::Partial))?;
        let ordered = form.slots().iter().filter_map(|slot| modifiers.text(slot.field));
        let ordered = [self.opcode.name()].into_iter().chain(ordered).collect::<Vec<_>>().join(".");
        let message = format!("{} is out of order", self.words[first].quoted());
        Some(Mismatch {
            help: Some(did_you_mean(ordered)),
            ..self.at(INVALID_MODIFIERS, first, message)
        })
    }

    /// The words start a form, and lack the rest.
    fn incomplete(&self) -> Mismatch {
        let fitting = self.opcode.fits(&self.words, Fit::Partial);
        let lacks: Vec<Vec<_>> =
            fitting.map(|(form, modifiers)| missing(form, &modifiers).collect()).collect();
        let fewest = lacks.iter().map(Vec::len).min().unwrap_or(0);
        let nearest =
            lacks.iter().filter(|slots| slots.len() == fewest).filter_map(|slots| slots.first());
        let wanted = distinct(nearest.flat_map(|slot| slot.words).copied());
        let are_types = wanted.iter().all(|&word| Field::Ty.is_for(word));
        let name = self.opcode.name();
        match &wanted[..] {
            [word] => self.whole(MISSING_MODIFIER, format!("`{name}` lacks {}", word.quoted())),
            _ => {
                let what = if are_types { "a type" } else { "a modifier" };
                let help = Some(format!("add {}", list(wanted)));
                Mismatch { help, ..self.whole(MISSING_MODIFIER, format!("`{name}` lacks {what}")) }
            }
        }
    }
}

fn missing(form: &Form, modifiers: &Modifiers) -> impl Iterator<Item = &'static super::Slot> {
    form.slots().iter().filter(|slot| !slot.is_optional() && !modifiers.has(slot.field))
}

fn excluded_by(words: &[Word]) -> String {
    let words: Vec<_> = words.iter().map(|word| word.text()).collect();
    format!("cannot be combined with `.{}`", words.join("."))
}

fn list(words: Vec<Word>) -> String {
    alternatives(words.into_iter().map(Word::quoted))
}
