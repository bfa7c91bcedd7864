//! The flat records behind the tree. Their spans are offsets into the source followed by all
//! expanded text: see [`Expansions`](super::expansion::Expansions).

use std::ops::Range;

use super::ast::{
    Builtin, Channel, DirectiveKind, ExportTarget, InterpolationSlot, ModifierKind, Register,
    SourceModifiers,
};
use super::descriptor_fields::FieldRule;
use super::symbols::{Formula, SymbolId, Symbols};
use crate::text::{Interner, Span};

#[derive(Clone, Default)]
pub(super) struct Storage {
    pub(super) statements: Vec<StatementRecord>,
    pub(super) operands: Vec<OperandRecord>,
    pub(super) modifiers: Vec<ModifierRecord>,
    /// The items of lists and the arguments of calls.
    pub(super) items: Vec<OperandRecord>,
    /// The bits of floats and of integers too large for a [`Value`].
    pub(super) constants: Vec<u64>,
    pub(super) formulas: Vec<Formula>,
    pub(super) mnemonics: Interner,
    pub(super) symbols: Symbols,
    pub(super) functions: Vec<FunctionRecord>,
    pub(super) descriptors: Vec<DescriptorRecord>,
    /// The statements that change the section, each with the new section's name.
    pub(super) sections: Vec<(u32, Box<str>)>,
    /// The YAML of each metadata block.
    pub(super) metadata: Vec<Span>,
}

/// A statement's operands and modifiers start where those of the one before it end.
#[derive(Clone, Copy)]
pub(super) struct StatementRecord {
    pub(super) span: Span,
    pub(super) tag: Tag,
    pub(super) operands_end: u32,
    pub(super) modifiers_end: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tag {
    Instruction(Issue, u32),
    Label(SymbolId),
    /// Its value is its one operand.
    Assignment(SymbolId),
    Directive(DirectiveKind),
    Descriptor(u32),
    Metadata,
    MacroDefinition,
    MacroCall,
    Inactive,
    Listing,
    Invalid,
}

/// An instruction's place in a dual issue, whose halves are two records in a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Issue {
    Single,
    First,
    Second,
}

#[derive(Clone, Copy)]
pub(super) struct OperandRecord {
    pub(super) span: Span,
    pub(super) value: Value,
    pub(super) modifiers: SourceModifiers,
}

#[derive(Clone, Copy)]
pub(super) struct ModifierRecord {
    pub(super) span: Span,
    pub(super) value: Option<Value>,
    pub(super) kind: ModifierKind,
    pub(super) is_negated: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Value {
    Register(Register),
    Integer(i32),
    /// An index into `constants`, as is that of `Float`.
    WideInteger(u32),
    Float(u32),
    Symbol(SymbolId),
    /// An index into `formulas`.
    Formula(u32),
    /// A count of `items` and the first of them, as in `Call`.
    List(u8, u32),
    Call(Builtin, u8, u32),
    String(SymbolId),
    Off,
    Attribute(u8, Channel),
    Slot(InterpolationSlot),
    ExportTarget(ExportTarget),
}

impl Value {
    #[inline]
    pub(super) fn register(self) -> Option<Register> {
        match self {
            Self::Register(register) => Some(register),
            _ => None,
        }
    }
}

#[derive(Clone)]
pub(super) struct FunctionRecord {
    pub(super) symbol: Option<SymbolId>,
    pub(super) statements: Range<u32>,
    pub(super) descriptor: Option<u32>,
    pub(super) is_kernel: bool,
}

#[derive(Clone)]
pub(super) struct DescriptorRecord {
    pub(super) kernel: SymbolId,
    pub(super) statement: u32,
    pub(super) fields: Vec<FieldRecord>,
}

#[derive(Clone, Copy)]
pub(super) struct FieldRecord {
    pub(super) rule: &'static FieldRule,
    pub(super) span: Span,
    pub(super) value: Value,
}

impl Storage {
    #[inline]
    pub(super) fn operands_of(&self, statement: u32) -> &[OperandRecord] {
        &self.operands[self.range_of(statement, |record| record.operands_end)]
    }

    #[inline]
    pub(super) fn modifiers_of(&self, statement: u32) -> &[ModifierRecord] {
        &self.modifiers[self.range_of(statement, |record| record.modifiers_end)]
    }

    #[inline]
    fn range_of(&self, statement: u32, end: impl Fn(&StatementRecord) -> u32) -> Range<usize> {
        let statement = statement as usize;
        let start = self.statements.get(statement.wrapping_sub(1)).map_or(0, &end);
        start as usize..end(&self.statements[statement]) as usize
    }

    #[inline]
    pub(super) fn integer(&mut self, value: i64) -> Value {
        i32::try_from(value)
            .map_or_else(|_| Value::WideInteger(self.constant(value as u64)), Value::Integer)
    }

    pub(super) fn float(&mut self, value: f64) -> Value {
        Value::Float(self.constant(value.to_bits()))
    }

    fn constant(&mut self, bits: u64) -> u32 {
        self.constants.push(bits);
        self.constants.len() as u32 - 1
    }

    /// The section that a statement lies in.
    pub(super) fn section_of(&self, statement: u32) -> &str {
        let changes = self.sections.partition_point(|&(at, _)| at <= statement);
        self.sections[..changes].last().map_or(".text", |(_, name)| name)
    }
}
