//! Checks one instruction against the instruction set. It gives at most one error.

mod address;
mod bounds;
mod fault;
mod gates;
mod operand;
mod rules;
#[cfg(test)]
mod tests;
mod vector;

use bounds::Place;
use fault::{Fault, Reason};

use super::Context;
use crate::ptx::codes::REPEATED_MODIFIER;
use crate::ptx::flow::Watch;
use crate::ptx::isa::{Parameter, Signature, Spelling};
use crate::ptx::{Instruction, Names, Operands};
use crate::text::{Diagnostic, Span};

/// An instruction whose operands are being fitted to a signature.
struct Site<'a, 'm> {
    instruction: Instruction<'m>,
    names: &'a Names<'m>,
    watch: &'a mut Watch<'m>,
    /// The last address that is a variable plus a constant.
    place: Option<Place<'m>>,
    /// Whether some operand has a gate of its own, as a special register has.
    has_gated_operand: bool,
}

/// Fitting allocates nothing. A fault is put into words only once no signature is left to try.
type Fit<'p> = Result<(), Fault<'p>>;

#[inline]
pub(super) fn check<'m>(cx: &mut Context<'m>, instruction: Instruction<'m>) {
    let spelling = match instruction.spelling() {
        Ok(spelling) => spelling,
        Err(mismatch) => return cx.report(mismatch.diagnose(|word| word_span(instruction, word))),
    };
    if let Some(word) = spelling.repeated {
        let span = word_span(instruction, word);
        cx.report(Diagnostic::new(REPEATED_MODIFIER, span, "this modifier is already written"));
    }
    let (names, watch) = (&cx.names, &mut cx.watch);
    let mut site = Site { instruction, names, watch, place: None, has_gated_operand: false };
    match site.signature(spelling) {
        Ok(signature) => {
            if let Some(place) = &site.place {
                cx.findings.diagnostics.extend(place.check(instruction, signature));
            }
            gates::check(instruction, signature, site.has_gated_operand, cx);
        }
        Err(error) => cx.report(*error),
    }
}

impl<'m> Site<'_, 'm> {
    /// The first signature that the instruction fits.
    #[inline]
    fn signature(&mut self, spelling: &'m Spelling) -> Result<&'m Signature, Box<Diagnostic>> {
        let instruction = self.instruction;
        if let Some(guard) = instruction.guard() {
            self.guard(guard.predicate)?;
        }
        let operands = instruction.operands();
        let mut furthest: Option<Fault> = None;
        for signature in
            spelling.signatures().iter().filter(|it| it.parameters().len() == operands.len())
        {
            match self.operands(operands, signature.parameters()) {
                Ok(()) => {
                    signature
                        .rules
                        .iter()
                        .try_for_each(|&rule| rules::check(rule, self, signature))?;
                    return Ok(signature);
                }
                Err(fault) if furthest.is_none_or(|other| fault.progress() > other.progress()) => {
                    furthest = Some(fault)
                }
                Err(_) => {}
            }
        }
        Err(self.diagnose(spelling, furthest))
    }

    #[inline(always)]
    fn operands<'p>(&mut self, mut operands: Operands<'m>, parameters: &'p [Parameter]) -> Fit<'p> {
        for parameter in parameters {
            if let Some(name) = operands.next_name() {
                self.name(name, parameter)?;
            } else if let Some(operand) = &operands.next_any() {
                self.operand(operand, parameter)?;
            }
        }
        Ok(())
    }

    #[cold]
    fn diagnose(&self, spelling: &Spelling, fault: Option<Fault>) -> Box<Diagnostic> {
        Box::new(fault.map_or_else(|| self.wrong_count(spelling), |fault| self.describe(fault)))
    }
}

/// The place of one word of the mnemonic, counted from the opcode.
fn word_span(instruction: Instruction, word: usize) -> Span {
    let start = instruction.mnemonic_span().start as usize;
    let modifier = word.checked_sub(1).and_then(|index| instruction.modifiers().nth(index));
    modifier
        .map_or(Span::new(start, start + instruction.opcode().len()), |modifier| modifier.span())
}
