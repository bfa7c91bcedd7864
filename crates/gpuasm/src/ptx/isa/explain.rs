//! The instruction set in words, for `explain`, hover and completion.

use serde::Serialize;

use super::generated::words::{Field, Word};
use super::open_form::general;
use super::{
    Access, Compound, Form, Gate, Group, Mismatch, Modifiers, Opcode, Signature, Spelling,
    distinct, joined, without_gaps,
};

/// What there is to say about a mnemonic, or about the start of one.
///
/// ```
/// use gpuasm::ptx::isa::Explanation;
///
/// let popc = Explanation::of("popc")?;
/// assert_eq!(popc.forms[0].syntax, "popc.b32|b64 dst, a");
/// assert_eq!(popc.forms[0].notes, ["needs PTX 2.0 and sm_20 or later"]);
/// # Ok::<(), gpuasm::ptx::isa::Mismatch>(())
/// ```
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// The instruction's name.
    pub name: &'static str,
    /// The kind of work that it does.
    pub group: Group,
    /// What it does.
    pub summary: &'static str,
    /// The modifiers that are written.
    pub modifiers: Vec<ModifierExplanation>,
    /// The forms that they fit. A complete mnemonic has one for each list of operands.
    pub forms: Vec<FormExplanation>,
}

/// A modifier with its meaning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ModifierExplanation {
    /// The word, without its dot.
    pub word: &'static str,
    /// The slot that it fills.
    pub slot: &'static str,
    /// What it means. It is empty for a word that only names a variant of the instruction.
    pub meaning: &'static str,
}

/// One way to write an instruction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FormExplanation {
    /// The mnemonic and the operands' names. What is in `{}` after a dot or a comma is optional.
    pub syntax: String,
    /// The words of each slot that `syntax` shows by name, as `.ty = u16 u32`.
    pub slots: Vec<String>,
    /// Each operand with what it takes.
    pub operands: Vec<String>,
    /// The versions, targets and other modifiers that it needs.
    pub notes: Vec<String>,
}

impl Explanation {
    /// Explains `mnemonic`, which may lack modifiers: `ld`, `ld.global.nc` or `ld.global.nc.f32`.
    ///
    /// # Errors
    ///
    /// Says why, if no instruction starts so.
    pub fn of(mnemonic: &str) -> Result<Self, Mismatch> {
        let mismatch = match Spelling::parse(mnemonic) {
            Ok(spelling) if mnemonic != spelling.opcode().name() => {
                let forms = spelling.signatures().iter().map(|it| concrete(mnemonic, it)).collect();
                return Ok(Self::new(spelling.opcode(), spelling.modifiers(), forms));
            }
            matched => matched.err(),
        };
        let (opcode, fits) = open_forms(mnemonic)
            .filter(|(_, fits)| !fits.is_empty())
            .ok_or_else(|| mismatch.unwrap_or_else(|| Mismatch::of(mnemonic)))?;
        let forms = fits.iter().map(|(form, modifiers)| general(opcode, form, modifiers)).collect();
        Ok(Self::new(opcode, &fits[0].1, forms))
    }

    fn new(opcode: &Opcode, modifiers: &Modifiers, forms: Vec<FormExplanation>) -> Self {
        let modifiers =
            modifiers.0.iter().map(|&(field, word)| explain_word(field, word)).collect();
        Self {
            name: opcode.name(),
            group: opcode.group(),
            summary: opcode.summary(),
            modifiers,
            forms,
        }
    }
}

/// The modifiers that may still follow `mnemonic`.
///
/// ```
/// let words: Vec<_> = gpuasm::ptx::isa::completions("mul.wide").iter().map(|it| it.word).collect();
/// assert_eq!(words, ["u16", "u32", "s16", "s32"]);
/// ```
pub fn completions(mnemonic: &str) -> Vec<ModifierExplanation> {
    let Some((opcode, fits)) = open_forms(mnemonic) else { return Vec::new() };
    let mut found: Vec<ModifierExplanation> = Vec::new();
    for (form, modifiers) in &fits {
        let free = form.slots().iter().filter(|slot| !modifiers.has(slot.field));
        for (field, &word) in free.flat_map(|slot| slot.words.iter().map(|word| (slot.field, word)))
        {
            let words: Vec<_> = modifiers.0.iter().map(|&(_, word)| word).chain([word]).collect();
            if found.iter().all(|other| other.word != word.text())
                && opcode.open_fits(&words).next().is_some()
            {
                found.push(explain_word(field, word));
            }
        }
    }
    found
}

type OpenForms = (&'static Opcode, Vec<(&'static Form, Modifiers)>);

fn open_forms(mnemonic: &str) -> Option<OpenForms> {
    let mnemonic = without_gaps(mnemonic);
    let opcode = Opcode::of(&mnemonic)?;
    Some((opcode, opcode.open_fits(&opcode.words_in(&mnemonic)?).collect()))
}

fn explain_word(field: Field, word: Word) -> ModifierExplanation {
    ModifierExplanation { word: word.text(), slot: field.name(), meaning: field.meaning_of(word) }
}

pub(super) fn with_access(operand: String, access: Access) -> String {
    match access {
        Access::Read => operand,
        Access::Write => operand + " (written)",
        Access::ReadWrite => operand + " (read and written)",
    }
}

/// One list of operands of a complete mnemonic.
fn concrete(mnemonic: &str, signature: &Signature) -> FormExplanation {
    let parameters = signature.parameters();
    let names = parameters.iter().map(|parameter| {
        let parts = parameter.parts().iter().map(|part| part.name);
        match parameter.compound {
            Some(Compound::Pair(_)) => joined(parts, "|"),
            Some(Compound::Tuple(_)) => format!("[{}]", joined(parts, ", ")),
            Some(Compound::Address(_) | Compound::TensorAddress) => format!("[{}]", parameter.name),
            _ => parameter.name.into(),
        }
    });
    let leaves = parameters.iter().flat_map(|whole| match whole.parts() {
        [] => std::slice::from_ref(whole),
        parts => parts,
    });
    let gates = signature
        .requirements()
        .iter()
        .filter(|it| it.operand_kind().is_none())
        .map(|it| *it.gate());
    FormExplanation {
        syntax: format!("{mnemonic} {}", joined(names, ", ")).trim_end().into(),
        slots: Vec::new(),
        operands: leaves.map(|leaf| with_access(leaf.to_string(), leaf.access)).collect(),
        notes: merged(gates).iter().map(gate_note).collect(),
    }
}

/// The gates, with the plain lower bounds made one.
pub(super) fn merged(gates: impl Iterator<Item = Gate>) -> Vec<Gate> {
    let (bounds, others): (Vec<_>, Vec<_>) =
        gates.partition(|gate| matches!(gate, Gate::Since(..)));
    let highest = bounds.into_iter().reduce(|one, other| match (one, other) {
        (Gate::Since(a, b), Gate::Since(c, d)) => Gate::Since(a.max(c), b.max(d)),
        _ => one,
    });
    distinct(highest.into_iter().chain(others))
}

pub(super) fn gate_note(gate: &Gate) -> String {
    match gate {
        Gate::Removed(..) => gate.to_string(),
        _ => format!("needs {gate}"),
    }
}
