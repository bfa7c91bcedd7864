//! An instruction in pieces, drawn from the spec.

use std::fmt;

use fastrand::Rng;
use gpuasm::ptx::isa::{Opcode, Signature, Spelling};

use super::operand::{self, Operand};
use super::{Header, one_in, pick};

/// How many spellings are drawn in search of a valid one.
const ATTEMPTS: usize = 40;

pub struct Draft {
    pub opcode: &'static Opcode,
    /// The mnemonic's words after the first.
    pub words: Vec<&'static str>,
    pub operands: Vec<Operand>,
}

impl Draft {
    /// Mostly an instruction that the spec allows under `header`. Some break a gate, and some a
    /// clause, so that those are tested from both sides.
    pub fn random(rng: &mut Rng, opcode: &'static Opcode, header: Header) -> Option<Self> {
        let keeps_gates = !one_in(rng, 6);
        let is_allowed = |signature: &&Signature| {
            let mut gates = signature.requirements().iter().map(|requirement| requirement.gate());
            !keeps_gates || gates.all(|gate| gate.allows(header.version, header.target))
        };
        let form = pick(rng, opcode.forms());
        let mut refused = None;
        for _ in 0..ATTEMPTS {
            let mut words: Vec<_> = opcode.name().split('.').skip(1).collect();
            for slot in form.slots() {
                if !slot.is_optional() || one_in(rng, 3) {
                    words.extend(rng.choice(slot.words()));
                }
            }
            let mut draft = Self { opcode, words, operands: Vec::new() };
            let Ok(spelling) = Spelling::parse(&draft.mnemonic()) else {
                refused = Some(draft.words);
                continue;
            };
            let signatures: Vec<_> = spelling.signatures().iter().filter(is_allowed).collect();
            let Some(signature) = rng.choice(signatures) else { continue };
            draft.operands = operand::list(rng, signature.parameters())?;
            draft.words = refused.filter(|_| one_in(rng, 3)).unwrap_or(draft.words);
            return Some(draft);
        }
        None
    }

    fn mnemonic(&self) -> String {
        let first = self.opcode.name().split('.').take(1);
        first.chain(self.words.iter().copied()).collect::<Vec<_>>().join(".")
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {};", self.mnemonic(), operand::joined(&self.operands, ", "))
    }
}
