//! The instruction set in words, for `explain`, hover and completion.

use serde::Serialize;

use super::generated::words::{Field, Word};
use super::open_form::OpenForm;
use super::{Form, Group, Mismatch, Modifiers, Opcode, Spelling, without_gaps};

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
    /// The forms that they fit. For a complete mnemonic, they show no further modifiers.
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
        let joined = without_gaps(mnemonic);
        if let Some(explanation) = Spelling::find(&joined).as_ref().and_then(Self::of_spelling) {
            return Ok(explanation);
        }
        let (opcode, fits) = open_forms(&joined).ok_or_else(|| Mismatch::of(&joined))?;
        let forms = fits.iter().map(|(form, it)| OpenForm::new(opcode, form, it, false));
        Ok(Self::new(opcode, &fits[0].1, forms))
    }

    /// It is `None` for an opcode alone, which is explained with all that may follow it.
    pub(crate) fn of_spelling(spelling: &Spelling) -> Option<Self> {
        let (opcode, modifiers) = (spelling.opcode(), spelling.modifiers());
        let forms = spelling.forms().map(|(form, it)| OpenForm::new(opcode, form, it, true));
        (!modifiers.0.is_empty()).then(|| Self::new(opcode, modifiers, forms))
    }

    fn new<'a>(
        opcode: &Opcode,
        modifiers: &Modifiers,
        forms: impl Iterator<Item = OpenForm<'a>>,
    ) -> Self {
        Self {
            name: opcode.name(),
            group: opcode.group(),
            summary: opcode.summary(),
            modifiers: modifiers.0.iter().map(|&(field, word)| explain_word(field, word)).collect(),
            forms: forms.map(|form| form.explain()).collect(),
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
    let Some((opcode, fits)) = open_forms(&without_gaps(mnemonic)) else { return Vec::new() };
    let mut found: Vec<ModifierExplanation> = Vec::new();
    for (form, modifiers) in &fits {
        let free = form.slots().iter().filter(|slot| !modifiers.has(slot.field));
        for (field, &word) in free.flat_map(|slot| slot.words.iter().map(|word| (slot.field, word)))
        {
            let words = modifiers.with(field, word).words();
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

/// The instruction that `mnemonic` starts, with the forms that it may become. There is at least one.
fn open_forms(mnemonic: &str) -> Option<OpenForms> {
    let opcode = Opcode::of(mnemonic)?;
    let fits: Vec<_> = opcode.open_fits(&opcode.words_in(mnemonic)?).collect();
    (!fits.is_empty()).then_some((opcode, fits))
}

fn explain_word(field: Field, word: Word) -> ModifierExplanation {
    ModifierExplanation { word: word.text(), slot: field.name(), meaning: field.meaning_of(word) }
}
