use std::fmt;
use std::str::FromStr;

use wildmatch::WildMatch;

use crate::text::{closest, quoted};

/// The most modifiers that one alternative may ask for. No instruction has half as many.
const MAX_MODIFIERS: usize = 64;

/// An opcode and the modifiers that must come with it, in any order.
///
/// | Pattern | Finds |
/// |---|---|
/// | `ld.global.v4` | `ld.global.nc.v4.f32` |
/// | `.local` | any opcode with this modifier |
/// | `ld.shared` | `ld.shared::cta.b32` too |
/// | `v_mfma_*` | `*` and `?` are wildcards in any word |
/// | `v_add_f32` | `v_add_f32_e32` and the other encodings |
/// | `buffer_load_* offset glc` | `offset` with any value, and `glc` |
/// | `ld.local\|st.local` | either |
///
/// Dots and spaces both part words, and case doesn't matter.
#[derive(Clone, Debug)]
pub struct Pattern {
    terms: Vec<Term>,
}

/// One alternative of a pattern.
#[derive(Clone, Debug)]
pub(crate) struct Term {
    opcode: Glob,
    modifiers: Vec<Glob>,
}

#[derive(Clone, Debug)]
struct Glob {
    text: String,
    matcher: WildMatch,
}

/// Why text is not a [`Pattern`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PatternError {
    /// It, or one of its alternatives, has no word.
    Empty,
    /// It has more modifiers than any instruction.
    TooLong,
}

impl Pattern {
    pub(crate) fn terms(&self) -> &[Term] {
        &self.terms
    }

    /// Names the first of its words that is not in an instruction set.
    pub(crate) fn hint(&self, opcodes: &[&str], modifiers: &[&str]) -> Option<String> {
        self.terms.iter().find_map(|term| {
            // A glob may reach past the opcode, into the modifiers or the encoding.
            let is_glob = term.opcode.text.contains(['*', '?']);
            let opcode = (!is_glob).then(|| term.opcode.hint("opcode", opcodes)).flatten();
            opcode.or_else(|| term.modifiers.iter().find_map(|it| it.hint("modifier", modifiers)))
        })
    }
}

impl FromStr for Pattern {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Self, PatternError> {
        Ok(Self { terms: text.split('|').map(Term::new).collect::<Result<_, _>>()? })
    }
}

impl Term {
    fn new(text: &str) -> Result<Self, PatternError> {
        let mut words = text.trim().split(|c: char| c == '.' || c.is_whitespace());
        let opcode = words.next().unwrap_or_default();
        let mut modifiers: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        if opcode.is_empty() && modifiers.is_empty() {
            return Err(PatternError::Empty);
        }
        // Other modifiers are always allowed, so `ret.*` asks for none.
        modifiers.retain(|&word| word != "*");
        if modifiers.len() > MAX_MODIFIERS {
            return Err(PatternError::TooLong);
        }
        let opcode = Glob::new(if opcode.is_empty() { "*" } else { opcode });
        Ok(Self { opcode, modifiers: modifiers.into_iter().map(Glob::new).collect() })
    }

    /// Whether its opcode matches one of an instruction's `names`.
    pub(crate) fn matches_opcode(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.opcode.matcher.matches(name))
    }

    pub(crate) fn has_modifiers(&self) -> bool {
        !self.modifiers.is_empty()
    }

    /// Whether each of its modifiers matches one of `words` that no other needs.
    pub(crate) fn matches_modifiers(&self, words: &[&str]) -> bool {
        let mut owners = vec![None; words.len()];
        (0..self.modifiers.len())
            .all(|modifier| self.place(modifier, words, &mut owners, &mut vec![false; words.len()]))
    }

    /// Gives `modifier` a word, moving others to other words if need be.
    fn place(
        &self,
        modifier: usize,
        words: &[&str],
        owners: &mut [Option<usize>],
        is_tried: &mut [bool],
    ) -> bool {
        (0..words.len()).any(|word| {
            let is_placed = self.modifiers[modifier].matches_modifier(words[word])
                && !std::mem::replace(&mut is_tried[word], true)
                && owners[word].is_none_or(|owner| self.place(owner, words, owners, is_tried));
            if is_placed {
                owners[word] = Some(modifier);
            }
            is_placed
        })
    }
}

impl Glob {
    fn new(text: &str) -> Self {
        Self { text: text.to_owned(), matcher: WildMatch::new_case_insensitive(text) }
    }

    /// Says so if it matches none of `known`, with the nearest of them.
    fn hint(&self, noun: &str, known: &[&str]) -> Option<String> {
        // Values can't be listed, so only what stands before one is looked up.
        let name = self.text.split([':', '(']).next().unwrap_or_default();
        let stem = Self::new(name);
        (!known.iter().any(|word| stem.matches_modifier(word))).then(|| {
            let near = closest(name, known.iter().copied());
            let near = near.map_or_default(|near| format!("; did you mean `{near}`?"));
            format!("no instruction has the {noun} {}{near}", quoted(name))
        })
    }

    /// A qualifier or a value may be left out: `shared::cta`, `offset:16`, `vmcnt(0)`.
    fn matches_modifier(&self, word: &str) -> bool {
        let mut ends = word.match_indices([':', '(']).map(|(at, _)| at).take(4).chain([word.len()]);
        ends.any(|end| self.matcher.matches(&word[..end]))
    }
}

impl fmt::Display for PatternError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("write an opcode and any modifiers, such as `ld.global.v4`"),
            Self::TooLong => {
                write!(f, "it has more than {MAX_MODIFIERS} modifiers, which is the limit")
            }
        }
    }
}

impl std::error::Error for PatternError {}
