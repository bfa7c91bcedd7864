//! The instruction set in words, for `explain`, hover and completion.

use serde::Serialize;

use super::effects::implicit_registers;
use super::form::{Role, Suffix};
use super::modifiers::Values;
use super::table::traits;
use super::{Access, Encoding, Form, Machine, Mnemonic, Opcode, Processor, ProcessorSet, names};
use crate::amdgpu::{Category, ModifierKind};

/// What there is to say about a mnemonic.
///
/// ```
/// use gpuasm::amdgpu::isa::{Explanation, Mnemonic, Processor};
///
/// let mnemonic = Mnemonic::parse("ds_read_b64").unwrap();
/// let explanation = Explanation::of(mnemonic, Processor::from_name("gfx1201"));
/// assert_eq!(explanation.forms[0].syntax, "ds_load_b64 vdst, vaddr [offset:N]");
/// assert_eq!(explanation.forms[0].counters, ["dscnt"]);
/// ```
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// The opcode's name.
    pub name: &'static str,
    /// The name of its [`Category`].
    pub group: Option<&'static str>,
    /// What it does.
    pub summary: String,
    /// The processors that accept this name.
    pub processors: ProcessorSet,
    /// What other processors call the same operation.
    pub other_names: Vec<&'static str>,
    /// The ways to write it. There is none if the processor that was asked about lacks it.
    pub forms: Vec<FormExplanation>,
    /// The modifiers that any of the forms takes.
    pub modifiers: Vec<ModifierExplanation>,
}

/// One way to write an instruction, in the default wave size of its processors.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FormExplanation {
    /// The mnemonic, the operands' names and the modifiers. Those in `[]` are optional.
    pub syntax: String,
    /// The format of its bits.
    pub encoding: Encoding,
    /// Its size without a literal.
    pub bytes: u8,
    /// The operands in order, and then the registers that it uses without naming them.
    pub operands: Vec<OperandExplanation>,
    /// The counters that it raises until it has finished.
    pub counters: Vec<&'static str>,
    /// The processors that have it just so.
    pub processors: ProcessorSet,
}

/// An operand of a form, or an implicit register.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct OperandExplanation {
    /// Its name in the syntax.
    pub name: &'static str,
    /// What the instruction does with it.
    pub access: Access,
    /// What may be written there. An implicit register has nothing.
    pub takes: Option<String>,
}

/// A modifier with its meaning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ModifierExplanation {
    /// The word before any colon.
    pub word: &'static str,
    /// What it means.
    pub meaning: &'static str,
    /// What may follow the colon on the first processor that takes it. A flag has nothing.
    pub values: Option<String>,
}

impl Explanation {
    /// Explains `mnemonic` on one processor, or on all of them.
    pub fn of(mnemonic: Mnemonic, processor: Option<Processor>) -> Self {
        let opcode = mnemonic.opcode();
        let mut explanation = Self {
            name: opcode.name(),
            group: Category::of(opcode.name()).map(Category::name),
            summary: opcode.summary(),
            processors: opcode.processors(),
            other_names: opcode.other_names().map(Opcode::name).collect(),
            forms: Vec::new(),
            modifiers: Vec::new(),
        };
        let asked = Processor::all().filter(|&one| processor.is_none_or(|asked| asked == one));
        for machine in asked.filter_map(|processor| default_machine(opcode, processor)) {
            let own = opcode.resolved(machine.processor);
            let is_asked = |form: &&Form| mnemonic.suffix.is_none_or(|it| it == form.suffix);
            for form in own.forms().iter().filter(|form| form.is_on(machine)).filter(is_asked) {
                explanation.add_form(form.explain(own, machine));
                explanation.add_modifiers(form, machine.processor);
            }
        }
        explanation
    }

    fn add_form(&mut self, mut form: FormExplanation) {
        let processors = form.processors;
        for known in &mut self.forms {
            form.processors = known.processors;
            if *known == form {
                known.processors = known.processors.union(processors);
                return;
            }
        }
        self.forms.push(FormExplanation { processors, ..form });
    }

    fn add_modifiers(&mut self, form: &Form, processor: Processor) {
        for kind in form.modifiers(processor) {
            if self.modifiers.iter().all(|known| known.word != kind.name()) {
                let (word, meaning) = (kind.name(), kind.meaning().unwrap_or_default());
                let values = form.describe_values(kind, processor);
                self.modifiers.push(ModifierExplanation { word, meaning, values });
            }
        }
    }
}

impl FormExplanation {
    /// Each operand with what it takes and whether it is written.
    #[doc(hidden)]
    pub fn operand_lines(&self) -> Vec<String> {
        let line = |OperandExplanation { name, access, takes }: &OperandExplanation| {
            let access = match access {
                Access::Read => "",
                Access::Write => " (written)",
                Access::ReadWrite => " (read and written)",
            };
            format!("{name}: {}{access}", takes.as_deref().unwrap_or("implicit"))
        };
        let mut lines: Vec<_> = self.operands.iter().map(line).collect();
        lines.dedup();
        lines
    }

    /// Its encoding, size, counters and processors in one line.
    #[doc(hidden)]
    pub fn note(&self) -> String {
        let encoding = format!("{:?}", self.encoding).to_uppercase();
        let mut note = format!("{encoding}, {} bytes", self.bytes);
        note.extend(self.counters.iter().map(|counter| format!(", counted by {counter}")));
        if self.processors.iter().any(|processor| !processor.is_generic()) {
            note += &format!("; on {}", self.processors);
        }
        note
    }
}

/// The first mode of `processor` that has the opcode.
fn default_machine(opcode: Opcode, processor: Processor) -> Option<Machine> {
    let forms = opcode.resolved(processor).forms();
    Machine::all_of(processor).find(|&machine| forms.iter().any(|form| form.is_on(machine)))
}

impl Form {
    fn explain(&self, opcode: Opcode, machine: Machine) -> FormExplanation {
        let has_choice =
            opcode.forms().iter().any(|it| it.is_on(machine) && it.suffix != self.suffix);
        let suffix = if has_choice { Suffix::text(self.suffix) } else { "" };
        let named =
            self.slots().filter(|slot| slot.role != Role::Fixed).map(|slot| OperandExplanation {
                name: slot.name(machine.wave),
                access: slot.access,
                takes: Some(self.describe(slot, machine)),
            });
        let implicit =
            implicit_registers(self, machine).map(|(register, access)| OperandExplanation {
                name: register.name().trim_start_matches("src_").trim_end_matches("_lo"),
                access,
                takes: None,
            });
        let counters = self
            .counters(opcode.name(), machine.processor, self.has(traits::RETURNS))
            .into_iter()
            .flatten();
        FormExplanation {
            syntax: self.syntax(&format!("{opcode}{suffix}"), machine),
            encoding: self.encoding,
            bytes: self.size,
            operands: named.chain(implicit).collect(),
            counters: counters.map(|counter| counter.name()).collect(),
            processors: [machine.processor].into_iter().collect(),
        }
    }

    fn describe_values(&self, kind: ModifierKind, processor: Processor) -> Option<String> {
        let (field, _) = self.fields()[self.place_of(kind, processor)?];
        Some(match self.values(kind, field, processor) {
            Values::Flag => return None,
            Values::Range(range) => format!("{} to {}", range.start(), range.end()),
            Values::OneOf(numbers) => names::alternatives(numbers),
            Values::Names(words) => names::alternatives(words),
            Values::TemporalHint => names::alternatives(self.temporal_hints()),
            Values::Bits => "a 0 or 1 for each operand, in brackets".to_owned(),
            Values::Lanes(count) => format!("{count} numbers below {count}, in brackets"),
            Values::Dimension => "SQ_RSRC_IMG_1D, SQ_RSRC_IMG_2D and so on".to_owned(),
            Values::Format => "a number, or names in brackets".to_owned(),
            Values::Swizzle => "a number, or a pattern such as swizzle(SWAP,1)".to_owned(),
        })
    }
}
