//! Says why an instruction is not valid, and where it would be.

use super::matcher::{Matcher, Shortlist};
use super::special_operands::Quoted;
use crate::amdgpu::codes::{DUAL_ISSUE, OPERAND_WIDTH};
use crate::amdgpu::isa::form::{Slot, SlotKind, Suffix};
use crate::amdgpu::isa::{Encoding, Machine, Mnemonic, Opcode, Processor, ProcessorSet, names};
use crate::amdgpu::{Instruction, Operand};
use crate::text::codes::{UNKNOWN_OPCODE, UNSUPPORTED_TARGET};
use crate::text::{Diagnostic, Severity, quoted};

pub(super) struct Reporter<'a> {
    matcher: &'a Matcher,
    kinds: Vec<(Processor, ProcessorSet)>,
    /// The spelling that each unknown mnemonic is nearest to, found on its first use.
    suggestions: hashbrown::HashMap<usize, Option<Opcode>>,
}

/// The search for a near spelling is slow, and a file with more unknown words is not assembly.
const MAX_SUGGESTIONS: usize = 100;

impl<'a> Reporter<'a> {
    pub(super) fn new(matcher: &'a Matcher) -> Self {
        Self { matcher, kinds: Processor::kinds(), suggestions: hashbrown::HashMap::new() }
    }

    /// The one diagnostic for an instruction that `machine` does not accept.
    pub(super) fn explain(&mut self, instruction: Instruction<'_>, machine: Machine) -> Diagnostic {
        let verdict = self.matcher.nearest(instruction, machine, true).map(|(_, verdict)| verdict);
        let diagnostic = match verdict.and_then(|verdict| verdict.err()?.diagnostic) {
            Some(diagnostic) => self.with_other_machines(*diagnostic, instruction, machine),
            None => self.explain_mnemonics(instruction, machine),
        };
        instruction.locate(match diagnostic.code == OPERAND_WIDTH && is_padded(instruction) {
            true => Diagnostic { severity: Severity::Warning, ..diagnostic }.with_help(
                "a disassembler may pad a range, but an assembler takes only the exact one",
            ),
            false => diagnostic,
        })
    }

    fn with_other_machines(
        &self,
        diagnostic: Diagnostic,
        instruction: Instruction<'_>,
        machine: Machine,
    ) -> Diagnostic {
        let processor = machine.processor;
        if instruction.module().processor().is_none() {
            let help =
                format!("no processor accepts this line; it is explained as for {processor}");
            return diagnostic.with_help(help);
        }
        let accepts = |other: &Machine| self.matcher.accept(instruction, *other).is_some();
        let help = match Machine::all_of(processor).find(accepts) {
            Some(Machine { wave, .. }) if wave != machine.wave => format!(
                "this is valid in wave{}, but the function is in wave{}",
                wave.lanes(),
                machine.wave.lanes()
            ),
            Some(_) if machine.half_registers => {
                "the rest of the function writes 16-bit operands as `v0.l` or `v0.h`".to_owned()
            }
            Some(_) => {
                "the rest of the function writes 16-bit operands without `.l` or `.h`".to_owned()
            }
            None => {
                let fitting =
                    self.kinds.iter().filter(|kind| Machine::all_of(kind.0).any(|it| accepts(&it)));
                let processors =
                    fitting.fold(ProcessorSet::default(), |all, kind| all.union(kind.1));
                if processors.is_empty() {
                    return diagnostic;
                }
                format!("this is valid on {processors}")
            }
        };
        diagnostic.with_help(help)
    }

    /// No form is left to compare the operands with.
    fn explain_mnemonics(&mut self, instruction: Instruction<'_>, machine: Machine) -> Diagnostic {
        let mut halves = [instruction].into_iter().chain(instruction.dual());
        let Some(half) = halves
            .find(|&half| self.matcher.shortlist(half, machine).is_none_or(Shortlist::is_empty))
        else {
            let message = "these two instructions cannot be issued together";
            return Diagnostic::new(DUAL_ISSUE, instruction.statement().span(), message);
        };
        let Some(mnemonic) = self.matcher.mnemonic(half) else {
            return self.unknown(half);
        };
        match mnemonic.opcode().on(machine.processor) {
            Some(opcode) => misplaced(half, mnemonic, opcode, machine),
            None => unsupported(half, mnemonic.opcode(), machine.processor),
        }
    }

    fn unknown(&mut self, instruction: Instruction<'_>) -> Diagnostic {
        let (name, suffix) = Mnemonic::split(instruction.mnemonic());
        let may_search = self.suggestions.len() < MAX_SUGGESTIONS;
        let suggestion =
            *self.suggestions.entry(instruction.mnemonic_id().index()).or_insert_with(|| {
                may_search.then(|| Opcode::nearest_to(name, instruction.module().processor()))?
            });
        let message = format!("unknown instruction {}", quoted(instruction.mnemonic()));
        Diagnostic::new(UNKNOWN_OPCODE, instruction.mnemonic_span(), message).with_suggestion(
            suggestion.map(|opcode| [opcode.name(), suffix.map_or("", Suffix::text)].concat()),
        )
    }
}

/// Disassemblers know only the first register of a range, and some print the next power of 2 for
/// its size. A text that names no processor may be cut from such a listing.
fn is_padded(instruction: Instruction<'_>) -> bool {
    let (module, Some(form)) = (instruction.module(), instruction.form()) else { return false };
    if module.layout().is_listing() && form.encoding() == Encoding::Image {
        return true;
    }
    let fits = |(slot, operand): (&Slot, Operand<'_>)| {
        let count = operand
            .register()
            .map(|register| register.count)
            .filter(|_| slot.kind == SlotKind::Value);
        count.is_none_or(|count| {
            slot.widths().any(|it| it == count || it.next_power_of_two() == count)
        })
    };
    (module.layout().is_listing() || module.processor().is_none())
        && !form.encoding().is_vector_alu()
        && form.encoding() != Encoding::Image
        && form.place(instruction.operands()).all(fits)
}

fn unsupported(instruction: Instruction<'_>, opcode: Opcode, processor: Processor) -> Diagnostic {
    let message = format!("{processor} has no instruction `{opcode}`");
    let diagnostic = Diagnostic::new(UNSUPPORTED_TARGET, instruction.mnemonic_span(), message)
        .with_label(format!("it exists on {}", opcode.processors()));
    let mut names: Vec<_> = opcode.other_names().filter_map(|other| other.on(processor)).collect();
    names.sort();
    names.dedup();
    if names.is_empty() {
        return diagnostic;
    }
    let names: Vec<_> = names.into_iter().map(Quoted).collect();
    diagnostic.with_help(format!("{processor} calls it {}", names::alternatives(&names)))
}

/// The processor has the opcode, but not in this encoding, wave size or place.
fn misplaced(
    instruction: Instruction<'_>,
    mnemonic: Mnemonic,
    opcode: Opcode,
    machine: Machine,
) -> Diagnostic {
    let (span, processor) = (instruction.mnemonic_span(), machine.processor);
    let forms: Vec<_> = opcode.forms().iter().filter(|form| form.is_on(machine)).collect();
    let Some(form) = forms.first() else {
        let message = format!("{processor} has no `{opcode}` in wave{}", machine.wave.lanes());
        return Diagnostic::new(UNSUPPORTED_TARGET, span, message);
    };
    if let Some(suffix) = mnemonic.suffix.filter(|&it| forms.iter().all(|form| form.suffix != it)) {
        let message = format!("`{opcode}` has no `{}` encoding on {processor}", suffix.text());
        return Diagnostic::new(UNSUPPORTED_TARGET, span, message)
            .with_help(format!("write `{opcode}`, and the assembler picks an encoding"));
    }
    let message =
        match (form.encoding().is_dual(), instruction.dual(), instruction.is_second_half()) {
            (false, ..) => {
                format!("`{opcode}` cannot be a half of a dual issue: only `v_dual_*` can")
            }
            (true, Some(_), _) => {
                format!("`{opcode}` can only come after the `::` of a dual issue")
            }
            (true, None, true) => {
                format!("`{opcode}` can only come before the `::` of a dual issue")
            }
            (true, None, false) => format!("`{opcode}` needs a second instruction after `::`"),
        };
    Diagnostic::new(DUAL_ISSUE, span, message)
}
