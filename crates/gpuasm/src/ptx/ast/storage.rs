//! The flat form of the tree: one small record a statement, in source order.

use super::Specifiers;
use crate::ptx::Linkage;
use crate::summary::FunctionKind;
use crate::text::{Interner, Span};

#[derive(Clone, Default)]
pub(crate) struct Storage {
    /// A statement that holds others comes before them, and knows where they end.
    pub(crate) records: Vec<Record>,
    pub(crate) functions: Vec<FunctionRecord>,
    /// The records of the variables that are no parameters.
    pub(crate) variables: Vec<u32>,
    /// The records of the variables whose initial values are in braces, with the number of those.
    pub(crate) listed: Vec<(u32, u32)>,
    /// The records of the errors in signatures.
    pub(crate) gaps: Vec<u32>,
    pub(crate) specifiers: Vec<Specifiers>,
    pub(crate) templates: Vec<Template>,
    pub(crate) mnemonics: Interner,
    /// Whether some `.loc` has an `inlined_at`.
    pub(crate) has_inlining: bool,
    /// How many `.loc` directives it has.
    pub(crate) marks: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct Record {
    pub(crate) span: Span,
    pub(crate) tag: Tag,
}

const _: () = assert!(size_of::<Record>() == 16);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tag {
    /// `guard` is the distance to the mnemonic. It is a shortcut, and stops at [`UNCOUNTED`].
    Instruction {
        template: u32,
        guard: u8,
    },
    Label,
    Block {
        end: u32,
    },
    Declaration {
        end: u32,
    },
    /// The span starts at the name.
    Variable {
        specifiers: u32,
        role: Role,
        shape: Shape,
    },
    Function {
        id: u32,
    },
    FunctionDirective,
    CallPrototype {
        end: u32,
    },
    CallTargets,
    BranchTargets,
    Directive,
    Banner,
    Error,
}

pub(crate) const UNCOUNTED: u8 = u8::MAX;

/// What instructions share that differ only in their guards and in the digits of their operands.
#[derive(Clone, Copy)]
pub(crate) struct Template {
    pub(crate) mnemonic: u32,
    /// The length of the mnemonic. It and `operands` are shortcuts, and stop at [`UNCOUNTED`].
    pub(crate) head: u8,
    pub(crate) operands: u8,
    pub(crate) mentions: Mentions,
    pub(crate) departure: Option<Departure>,
}

/// How control may go elsewhere than to the next instruction.
#[derive(Clone, Copy)]
pub(crate) enum Departure {
    Branch,
    Call,
    /// It leaves the function.
    Exit,
}

impl Departure {
    pub(crate) fn of(opcode: &str) -> Option<Self> {
        match opcode {
            "bra" | "brx" => Some(Self::Branch),
            "call" => Some(Self::Call),
            "exit" | "ret" | "trap" => Some(Self::Exit),
            _ => None,
        }
    }
}

/// What an instruction's operands may name, so that most needn't be decoded to find out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mentions {
    /// Only registers, and what starts with `%`.
    Registers,
    Symbols,
    /// It is a call.
    Callee,
}

/// What a [`Variable`](super::Variable) is to its function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// It is declared in a body or outside any function.
    Plain,
    /// It is an input of a kernel.
    KernelParameter,
    /// It is an input of a function or prototype.
    Parameter,
    /// It is a result of a function or prototype.
    Result,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    /// Nothing follows the name.
    Bare,
    /// A scalar or vector with an initial value.
    Single,
    Array,
    Range,
}

#[derive(Clone, Copy)]
pub(crate) struct FunctionRecord {
    pub(crate) record: u32,
    /// The record after the signature: the body, unless it is `end`.
    pub(crate) body: u32,
    pub(crate) end: u32,
    /// The id of the function whose body declares this one, or else its own.
    pub(crate) outermost: u32,
    /// Where its own start in [`Storage::variables`].
    pub(crate) variables: u32,
    pub(crate) name: Span,
    pub(crate) kind: FunctionKind,
    pub(crate) linkage: Option<Linkage>,
    /// Where its `.attribute` starts.
    pub(crate) attributes: Option<u32>,
}

impl Storage {
    /// Forgets the records from `first` on.
    pub(crate) fn truncate(&mut self, first: u32) {
        self.records.truncate(first as usize);
        self.variables.truncate(self.variables.partition_point(|&record| record < first));
        self.listed.truncate(self.listed.partition_point(|&(record, _)| record < first));
        self.gaps.truncate(self.gaps.partition_point(|&record| record < first));
    }

    /// The record after the statement at `index` and all that it holds.
    #[inline]
    pub(crate) fn end_of(&self, index: u32) -> u32 {
        match self.records[index as usize].tag {
            Tag::Block { end } | Tag::Declaration { end } | Tag::CallPrototype { end } => end,
            Tag::Function { id } => self.functions[id as usize].end,
            _ => index + 1,
        }
    }
}
