use std::ops::Range;

use super::{Descriptor, Directive, Instruction, Operand, Operands, Symbol, spanned};
use crate::amdgpu::Module;
use crate::amdgpu::ast::storage::{Issue, StatementRecord, Tag};
use crate::amdgpu::lexer::Lexer;
use crate::text::{Diagnostic, Span};

/// A label, a line or a block.
#[derive(Clone, Copy)]
pub struct Statement<'m> {
    module: &'m Module,
    index: u32,
}

spanned!(Statement);

/// What a [`Statement`] is.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum StatementKind<'m> {
    /// One instruction.
    Instruction(Instruction<'m>),
    /// Two instructions joined by `::`. Both read before either writes.
    DualIssue(Instruction<'m>, Instruction<'m>),
    /// `name:`, or a listing's `<name>:`.
    Label(Symbol<'m>),
    /// `.set name, value` or `name = value`.
    Assignment(Symbol<'m>, Operand<'m>),
    /// Any other directive. That of a repetition covers its whole block.
    Directive(Directive<'m>),
    /// An `.amdhsa_kernel` block.
    Descriptor(Descriptor<'m>),
    /// An `.amdgpu_metadata` block, or an older kind of metadata.
    Metadata,
    /// A `.macro` block, with the macro's name.
    MacroDefinition(&'m str),
    /// A use of the macro of this name.
    MacroCall(&'m str),
    /// Lines that a condition or `.end` leaves out.
    Inactive,
    /// Lines of a listing that are not code.
    Listing,
    /// Text that could not be read.
    Invalid,
}

impl<'m> Statement<'m> {
    #[inline]
    pub(in crate::amdgpu) fn new(module: &'m Module, index: u32) -> Self {
        let tag = module.storage.statements[index as usize].tag;
        let is_second = matches!(tag, Tag::Instruction(Issue::Second, _));
        Self { module, index: index - u32::from(is_second) }
    }

    pub(in crate::amdgpu) fn all_in(
        module: &'m Module,
        indices: Range<u32>,
    ) -> impl DoubleEndedIterator<Item = Self> + Clone {
        indices
            .map(move |index| Self { module, index })
            .filter(|it| !matches!(it.record().tag, Tag::Instruction(Issue::Second, _)))
    }

    /// The module that holds it.
    pub fn module(self) -> &'m Module {
        self.module
    }

    /// Its place among the module's statements. A dual issue takes two numbers.
    #[inline]
    pub fn index(self) -> usize {
        self.index as usize
    }

    /// What it is.
    #[inline]
    pub fn kind(self) -> StatementKind<'m> {
        let Self { module, index } = self;
        match self.record().tag {
            Tag::Instruction(..) => {
                let first = Instruction::new(module, index);
                let dual = |second| StatementKind::DualIssue(first, second);
                first.dual().map_or(StatementKind::Instruction(first), dual)
            }
            Tag::Label(id) => StatementKind::Label(Symbol::new(module, id)),
            Tag::Assignment(id) => {
                let value = Operands::new(module, module.storage.operands_of(index)).next();
                let assignment = |value| StatementKind::Assignment(Symbol::new(module, id), value);
                value.map_or(StatementKind::Invalid, assignment)
            }
            Tag::Directive(kind) => StatementKind::Directive(Directive::new(module, index, kind)),
            Tag::Descriptor(index) => {
                let record = &module.storage.descriptors[index as usize];
                StatementKind::Descriptor(Descriptor::new(module, record))
            }
            Tag::Metadata => StatementKind::Metadata,
            Tag::MacroDefinition => StatementKind::MacroDefinition(self.word(1)),
            Tag::MacroCall => StatementKind::MacroCall(self.word(0)),
            Tag::Inactive => StatementKind::Inactive,
            Tag::Listing => StatementKind::Listing,
            Tag::Invalid => StatementKind::Invalid,
        }
    }

    /// Whether it comes from a macro, a repetition or an included file.
    #[inline]
    pub fn is_expanded(self) -> bool {
        self.module.expansions.is_expanded(self.record().span)
    }

    /// The name of the section that it lies in, or that it starts.
    pub fn section(self) -> &'m str {
        self.module.storage.section_of(self.index)
    }

    /// Makes a diagnostic about this statement ready to show. If the statement is expanded, the
    /// diagnostic then points at the line as it was written, and at the uses that led there.
    pub fn locate(self, diagnostic: Diagnostic) -> Diagnostic {
        self.module.expansions.locate(diagnostic, self.raw_span())
    }

    fn word(self, place: usize) -> &'m str {
        let mut lexer = Lexer::new(self.text(), 0);
        for _ in 0..place {
            lexer.word();
            lexer.skip_blanks();
        }
        lexer.word()
    }

    #[inline]
    fn record(self) -> &'m StatementRecord {
        &self.module.storage.statements[self.index()]
    }

    #[inline]
    pub(in crate::amdgpu) fn raw_span(self) -> Span {
        let StatementRecord { span, tag, .. } = *self.record();
        match tag {
            Tag::Instruction(Issue::First, _) => {
                span.to(self.module.storage.statements[self.index() + 1].span)
            }
            _ => span,
        }
    }
}
