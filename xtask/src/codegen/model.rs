//! The spec as read, with the sets and gates in its forms expanded.

use std::collections::BTreeMap;

pub type Words = Vec<String>;

#[derive(Default)]
pub struct Spec {
    pub classes: Vec<Class>,
    /// What each word that is a slot of its own means.
    pub flags: BTreeMap<String, String>,
    pub sets: BTreeMap<String, Words>,
    pub gates: BTreeMap<String, Vec<Availability>>,
    /// The clauses that hold for every instruction.
    pub always: Vec<Clause>,
    pub ops: Vec<Op>,
    pub registers: Vec<Registers>,
    pub directives: Vec<Directive>,
}

impl Spec {
    pub fn class_of(&self, slot: &str) -> Option<&Class> {
        self.classes.iter().find(|class| class.slots.iter().any(|name| name == slot))
    }

    pub fn is_member(&self, class: &str, word: &str) -> bool {
        self.classes.iter().any(|other| other.name == class && other.has(word))
    }
}

pub struct Class {
    pub name: String,
    pub summary: String,
    pub is_extern: bool,
    pub slots: Vec<String>,
    pub members: Vec<Member>,
}

impl Class {
    pub fn has(&self, word: &str) -> bool {
        self.members.iter().any(|member| member.word == word)
    }
}

pub struct Member {
    pub word: String,
    pub variant: Option<String>,
    pub storage: Option<String>,
    pub meaning: Option<String>,
}

pub struct Op {
    /// The file and line where it starts.
    pub place: String,
    pub name: String,
    pub group: String,
    pub summary: String,
    pub clauses: Vec<Clause>,
    pub forms: Vec<Form>,
}

impl Op {
    pub fn slots(&self) -> impl Iterator<Item = &Slot> {
        self.forms.iter().flat_map(|form| &form.slots)
    }

    pub fn all_clauses(&self) -> impl Iterator<Item = &Clause> {
        self.clauses.iter().chain(self.forms.iter().flat_map(|form| &form.clauses))
    }
}

#[derive(Clone)]
pub struct Form {
    pub slots: Vec<Slot>,
    pub operands: Vec<Operand>,
    pub clauses: Vec<Clause>,
}

impl Form {
    /// The operands, each followed by its parts.
    pub fn named_operands(&self) -> impl Iterator<Item = &Operand> {
        let all = self.operands.iter().flat_map(|whole| [whole].into_iter().chain(whole.parts()));
        all.filter(|operand| !operand.name.is_empty())
    }
}

#[derive(Clone)]
pub struct Slot {
    pub name: String,
    pub words: Words,
    pub optional: bool,
    pub leading: bool,
}

#[derive(Clone)]
pub struct Operand {
    /// Empty for a tuple or a pair that only its parts name.
    pub name: String,
    pub role: &'static str,
    pub optional: bool,
    pub when: Vec<Test>,
    pub scalar: Scalar,
    pub compound: Option<Compound>,
}

impl Operand {
    pub fn parts(&self) -> &[Operand] {
        match &self.compound {
            Some(Compound::Tuple(parts) | Compound::Pair(parts)) => parts,
            _ => &[],
        }
    }
}

#[derive(Clone, Default)]
pub struct Scalar {
    /// Names of the library's `Kinds` constants.
    pub kinds: Vec<String>,
    pub types: Vec<Scaled>,
    pub values: Option<Values>,
}

#[derive(Clone)]
pub enum Values {
    Range { min: i64, max: i64, step: i64 },
    OneOf(Vec<i64>),
}

#[derive(Clone)]
pub enum Compound {
    Vector { element: Scalar, lengths: Vec<Scaled> },
    Address(Option<Source>),
    TensorAddress,
    Tuple(Vec<Operand>),
    Pair(Vec<Operand>),
}

/// Where a type, a length or a state space comes from.
#[derive(Clone)]
pub enum Source {
    Fixed(String),
    Slot(String),
    Function(String),
}

/// A type's width or a vector's length, times a fraction.
#[derive(Clone)]
pub struct Scaled {
    pub source: Source,
    pub times: i64,
    pub over: i64,
}

#[derive(Clone)]
pub struct Clause {
    pub when: Vec<Test>,
    pub effect: Effect,
}

#[derive(Clone)]
pub enum Effect {
    Since(Vec<Availability>),
    Removed { version: Version, target: u16 },
    Needs(Vec<Vec<Test>>),
    Rule(String),
    Check(String),
}

#[derive(Clone)]
pub enum Test {
    Slot { name: String, words: Option<Words>, negated: bool },
    Operand { name: String },
    OperandIs { name: String, kind: String },
}

pub type Version = (i64, i64);

#[derive(Clone)]
pub struct Availability {
    pub version: Version,
    /// Each target's number, and its suffix or nothing.
    pub targets: Vec<(u16, String)>,
}

/// Special registers that differ in name alone.
pub struct Registers {
    pub names: Words,
    pub is_vector: bool,
    pub ty: String,
    pub narrows: bool,
    pub summary: String,
    pub clauses: Vec<Clause>,
}

pub struct Directive {
    pub name: String,
    pub arguments: String,
    pub summary: String,
    pub clauses: Vec<Clause>,
}
