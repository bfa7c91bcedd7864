use std::fmt;

use super::form::{FormId, Suffix};
use super::generated::instructions::{FORMS, NAMES, OPCODES, OTHER_NAMES};
use super::table::OpcodeRow;
use super::{Form, Processor, ProcessorSet};
use crate::text::closest;

/// The name of an instruction, without an encoding suffix such as `_e64`. It may be an alias.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Opcode(u16);

impl Opcode {
    /// Every opcode and alias of every processor, in the order of their names.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..OPCODES.len() as u16).map(Self)
    }

    /// The opcode with exactly this name. [`Mnemonic::parse`] reads one as it is written.
    pub fn from_name(name: &str) -> Option<Self> {
        OPCODES.binary_search_by_key(&name, |row| row.name()).ok().map(|index| Self(index as u16))
    }

    /// The opcode that `name` is most likely a misspelling of, among those of `processor`.
    #[doc(hidden)]
    pub fn nearest_to(name: &str, processor: Option<Processor>) -> Option<Self> {
        let exists = |opcode: &Self| processor.is_none_or(|it| opcode.on(it).is_some());
        Self::from_name(closest(name, Self::all().filter(exists).map(Self::name))?)
    }

    /// The name, in lower case.
    #[inline]
    pub fn name(self) -> &'static str {
        self.row().name()
    }

    /// The forms under this very name, on all processors. One that is only an alias has none.
    pub fn forms(self) -> &'static [Form] {
        self.row().forms.of(&FORMS)
    }

    /// What `processor` takes the name for: itself, the opcode that it is an alias of, or nothing.
    pub fn on(self, processor: Processor) -> Option<Self> {
        let opcode = self.resolved(processor);
        opcode.forms().iter().any(|form| form.processors().contains(processor)).then_some(opcode)
    }

    /// The processors that accept the name, as their own or as an alias.
    pub fn processors(self) -> ProcessorSet {
        Processor::all().filter(|&processor| self.on(processor).is_some()).collect()
    }

    /// What other processors call the same operation.
    pub fn other_names(self) -> impl Iterator<Item = Self> {
        self.row().other_names.of(&OTHER_NAMES).iter().map(|&(other, _)| Self(other))
    }

    /// The opcode that this is an alias of on `processor`, or else itself.
    #[inline]
    pub(crate) fn resolved(self, processor: Processor) -> Self {
        let mut others = self.row().other_names.of(&OTHER_NAMES).iter();
        others.find(|(_, on)| ProcessorSet(*on).contains(processor)).map_or(self, |o| Self(o.0))
    }

    /// The id of the form at `place` among [`forms`](Self::forms).
    #[inline]
    pub(crate) fn form_id(self, place: u16) -> FormId {
        FormId(self.row().forms.0 + place)
    }

    #[inline]
    fn row(self) -> &'static OpcodeRow {
        &OPCODES[usize::from(self.0)]
    }
}

impl OpcodeRow {
    #[inline]
    fn name(&self) -> &'static str {
        let (start, length) = (self.name.0 as usize, usize::from(self.name.1));
        &NAMES[start..start + length]
    }
}

impl fmt::Display for Opcode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Opcode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// An opcode as it is written, which may ask for an encoding.
///
/// ```
/// let mnemonic = gpuasm::amdgpu::isa::Mnemonic::parse("V_ADD_F32_e64").unwrap();
/// assert_eq!(mnemonic.opcode().name(), "v_add_f32");
/// assert_eq!(mnemonic.to_string(), "v_add_f32_e64");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mnemonic {
    opcode: Opcode,
    pub(crate) suffix: Option<Suffix>,
}

impl Mnemonic {
    /// Reads a mnemonic in any case. It is `None` if no processor has the opcode.
    pub fn parse(spelling: &str) -> Option<Self> {
        let spelling = spelling.to_ascii_lowercase();
        let (name, suffix) = Self::split(&spelling);
        Some(Self { opcode: Opcode::from_name(name)?, suffix })
    }

    /// The opcode, without the suffix.
    #[inline]
    pub fn opcode(self) -> Opcode {
        self.opcode
    }

    pub(crate) fn split(spelling: &str) -> (&str, Option<Suffix>) {
        let split = |suffix: Suffix| Some((spelling.strip_suffix(suffix.text())?, Some(suffix)));
        Suffix::ALL.into_iter().find_map(split).unwrap_or((spelling, None))
    }
}

impl fmt::Display for Mnemonic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.opcode, self.suffix.map_or("", Suffix::text))
    }
}
