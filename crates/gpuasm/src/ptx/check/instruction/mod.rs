//! Checks one instruction against the instruction set. It gives at most one error.

mod address;
mod bounds;
mod fault;
mod gates;
mod operand;
mod precedents;
mod rules;
#[cfg(test)]
mod tests;
mod vector;

use bounds::Place;
use fault::{Fault, Reason};
pub(super) use precedents::Precedents;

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
    precedents: &'a mut Precedents,
    /// The last address that is a variable plus a constant.
    place: Option<Place<'m>>,
    /// Whether some operand has a gate of its own, as a special register has.
    has_gated_operand: bool,
}

/// Fitting allocates nothing. A fault is put into words only once no signature is left to try.
type Fit<'p> = Result<(), Fault<'p>>;

#[inline(always)]
pub(super) fn check<'m>(cx: &mut Context<'m>, instruction: Instruction<'m>) {
    let guard_holds = !instruction.is_guarded() || has_plain_guard(cx, instruction);
    if !(guard_holds && cx.precedents.follow(instruction, &cx.names, &mut cx.watch)) {
        check_in_full(cx, instruction);
    }
}

fn has_plain_guard<'m>(cx: &mut Context<'m>, instruction: Instruction<'m>) -> bool {
    let mut site = Site::new(cx, instruction);
    instruction.guard().is_some_and(|it| site.is_predicate(it.predicate)) && !site.has_gated_operand
}

#[inline(never)]
fn check_in_full<'m>(cx: &mut Context<'m>, instruction: Instruction<'m>) {
    let spelling = match instruction.spelling() {
        Ok(spelling) => spelling,
        Err(mismatch) => return cx.report(mismatch.diagnose(|word| word_span(instruction, word))),
    };
    if let Some(word) = spelling.repeated {
        let span = word_span(instruction, word);
        cx.report(Diagnostic::new(REPEATED_MODIFIER, span, "this modifier is already written"));
    }
    let mut site = Site::new(cx, instruction);
    let signature = match site.signature(spelling) {
        Ok(signature) => signature,
        Err(error) => return cx.report(*error),
    };
    let Site { place, has_gated_operand, .. } = site;
    cx.findings.diagnostics.extend(place.and_then(|place| place.check(instruction, signature)));
    let is_allowed = gates::check(instruction, signature, has_gated_operand, cx);
    if is_allowed && !has_gated_operand && signature.rules.is_empty() && spelling.repeated.is_none()
    {
        cx.precedents.keep(instruction);
    }
}

impl<'a, 'm> Site<'a, 'm> {
    fn new(cx: &'a mut Context<'m>, instruction: Instruction<'m>) -> Self {
        let Context { names, watch, precedents, .. } = cx;
        Self { instruction, names, watch, precedents, place: None, has_gated_operand: false }
    }

    /// The first signature that the instruction fits.
    #[inline]
    fn signature(&mut self, spelling: &'m Spelling) -> Result<&'m Signature, Box<Diagnostic>> {
        let instruction = self.instruction;
        if let Some(guard) = instruction.guard().filter(|it| !self.is_predicate(it.predicate)) {
            return Err(Box::new(self.wrong_guard(guard.predicate)));
        }
        self.precedents.begin();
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

    fn operands<'p>(&mut self, mut operands: Operands<'m>, parameters: &'p [Parameter]) -> Fit<'p> {
        // With `zip`, each operand would be copied through a call.
        parameters.iter().try_for_each(|parameter| {
            operands.next().map_or(Ok(()), |operand| self.operand(&operand, parameter))
        })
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
