//! The flat records behind the tree. Their spans are offsets into the source followed by all
//! expanded text: see [`Expansions`](super::expansions::Expansions).

use std::ops::Range;

use crate::amdgpu::ast::{
    Builtin, Category, Channel, DirectiveKind, ExportTarget, InterpolationSlot, ModifierKind,
    Register, SourceModifiers,
};
use crate::amdgpu::isa::descriptor::FieldRule;
use crate::amdgpu::names::{Formula, SymbolId, Symbols};
use crate::text::{Interner, Span};

#[derive(Clone, Default)]
pub(crate) struct Storage {
    pub(crate) statements: Vec<StatementRecord>,
    pub(crate) operands: Vec<OperandRecord>,
    pub(crate) modifiers: Vec<ModifierRecord>,
    /// The items of lists and the arguments of calls.
    pub(crate) items: Vec<OperandRecord>,
    /// The bits of floats and of integers too large for a [`Value`].
    pub(crate) constants: Vec<u64>,
    pub(crate) formulas: Vec<Formula>,
    pub(crate) mnemonics: Interner,
    /// By mnemonic.
    pub(crate) categories: Vec<Category>,
    pub(crate) symbols: Symbols,
    pub(crate) functions: Vec<FunctionRecord>,
    pub(crate) descriptors: Vec<DescriptorRecord>,
    /// Those of all descriptors.
    pub(crate) fields: Vec<FieldRecord>,
    /// The statements that change the section, each with the new section's name.
    pub(crate) sections: Vec<(u32, Box<str>)>,
    /// The YAML of each metadata block.
    pub(crate) metadata: Vec<Span>,
}

/// A statement's operands and modifiers start where those of the one before it end.
#[derive(Clone, Copy)]
pub(crate) struct StatementRecord {
    pub(crate) span: Span,
    pub(crate) tag: Tag,
    pub(crate) operands_end: u32,
    pub(crate) modifiers_end: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tag {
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
pub(crate) enum Issue {
    Single,
    First,
    Second,
}

#[derive(Clone, Copy)]
pub(crate) struct OperandRecord {
    pub(crate) span: Span,
    pub(crate) value: Value,
    pub(crate) modifiers: SourceModifiers,
}

#[derive(Clone, Copy)]
pub(crate) struct ModifierRecord {
    pub(crate) span: Span,
    pub(crate) value: Option<Value>,
    pub(crate) kind: ModifierKind,
    pub(crate) is_negated: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Value {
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
    pub(crate) fn register(self) -> Option<Register> {
        match self {
            Self::Register(register) => Some(register),
            _ => None,
        }
    }
}

#[derive(Clone)]
pub(crate) struct FunctionRecord {
    pub(crate) symbol: Option<SymbolId>,
    pub(crate) statements: Range<u32>,
    pub(crate) descriptor: Option<u32>,
    pub(crate) is_kernel: bool,
}

#[derive(Clone)]
pub(crate) struct DescriptorRecord {
    pub(crate) kernel: SymbolId,
    pub(crate) statement: u32,
    pub(crate) fields: Range<usize>,
}

#[derive(Clone, Copy)]
pub(crate) struct FieldRecord {
    pub(crate) rule: &'static FieldRule,
    pub(crate) span: Span,
    pub(crate) value: Value,
}

impl Storage {
    #[inline]
    pub(crate) fn operands_of(&self, statement: u32) -> &[OperandRecord] {
        &self.operands[self.range_of(statement, |record| record.operands_end)]
    }

    #[inline]
    pub(crate) fn modifiers_of(&self, statement: u32) -> &[ModifierRecord] {
        &self.modifiers[self.range_of(statement, |record| record.modifiers_end)]
    }

    #[inline]
    fn range_of(&self, statement: u32, end: impl Fn(&StatementRecord) -> u32) -> Range<usize> {
        let statement = statement as usize;
        let start = self.statements.get(statement.wrapping_sub(1)).map_or(0, &end);
        start as usize..end(&self.statements[statement]) as usize
    }

    #[inline]
    pub(crate) fn integer(&mut self, value: i64) -> Value {
        i32::try_from(value)
            .map_or_else(|_| Value::WideInteger(self.constant(value as u64)), Value::Integer)
    }

    pub(crate) fn float(&mut self, value: f64) -> Value {
        Value::Float(self.constant(value.to_bits()))
    }

    fn constant(&mut self, bits: u64) -> u32 {
        self.constants.push(bits);
        self.constants.len() as u32 - 1
    }

    /// How many parts all statements have together.
    pub(crate) fn part_count(&self) -> usize {
        let values = self.items.len() + self.fields.len() + self.symbols.terms.len();
        self.operands.len() + self.modifiers.len() + values
    }

    /// The section that a statement lies in.
    pub(crate) fn section_of(&self, statement: u32) -> &str {
        let changes = self.sections.partition_point(|&(at, _)| at <= statement);
        self.sections[..changes].last().map_or(".text", |(_, name)| name)
    }
}
