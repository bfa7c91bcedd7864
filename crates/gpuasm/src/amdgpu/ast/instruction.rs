use std::ops::Range;

use super::{
    Category, Modifier, ModifierKind, Modifiers, OperandKind, Operands, Statement, spanned,
};
use crate::amdgpu::Module;
use crate::amdgpu::ast::addresses::Addresses;
use crate::amdgpu::ast::storage::{Issue, StatementRecord, Tag};
use crate::amdgpu::lexer::Lexer;
use crate::amdgpu::lexer::layout::encoding_in_comment;
use crate::text::{Diagnostic, Span};

/// One instruction, or one half of a dual issue.
#[derive(Clone, Copy)]
pub struct Instruction<'m> {
    module: &'m Module,
    index: u32,
}

spanned!(Instruction);

/// Numbers the distinct mnemonics of a module, so that work on each can be done once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct MnemonicId(u32);

impl MnemonicId {
    /// Its place in [`Module::mnemonics`].
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl<'m> Instruction<'m> {
    #[inline]
    pub(in crate::amdgpu) fn new(module: &'m Module, index: u32) -> Self {
        Self { module, index }
    }

    #[inline]
    pub(in crate::amdgpu) fn all_in(
        module: &'m Module,
        indices: Range<u32>,
    ) -> impl DoubleEndedIterator<Item = Self> + Clone {
        indices
            .map(move |index| Self { module, index })
            .filter(|it| matches!(it.record().tag, Tag::Instruction(..)))
    }

    /// The module that holds it.
    #[inline]
    pub fn module(self) -> &'m Module {
        self.module
    }

    /// A number for it below [`Module::statement_count`], for side tables.
    #[inline]
    pub fn index(self) -> usize {
        self.index as usize
    }

    /// The statement that it is, or is half of.
    #[inline]
    pub fn statement(self) -> Statement<'m> {
        Statement::new(self.module, self.index)
    }

    /// The mnemonic in lower case, with any suffix such as `_e32`.
    #[inline]
    pub fn mnemonic(self) -> &'m str {
        self.module.storage.mnemonics.get(self.mnemonic_id().0)
    }

    /// The number of its mnemonic within the module.
    #[inline]
    pub(crate) fn mnemonic_id(self) -> MnemonicId {
        MnemonicId(self.head().1)
    }

    /// Where the mnemonic lies.
    pub fn mnemonic_span(self) -> Span {
        let start = self.raw_span().start as usize;
        self.module.expansions.in_source(Span::new(start, start + self.mnemonic().len()))
    }

    /// The kind of work that it does.
    pub fn category(self) -> Option<Category> {
        self.module.storage.categories.get(self.mnemonic_id().index()).copied()
    }

    /// The operands, destinations first.
    #[inline]
    pub fn operands(self) -> Operands<'m> {
        Operands::new(self.module, self.module.storage.operands_of(self.index))
    }

    /// The modifiers, in source order.
    #[inline]
    pub fn modifiers(self) -> Modifiers<'m> {
        Modifiers::new(self.module, self.module.storage.modifiers_of(self.index))
    }

    /// The modifier of this kind, unless it is absent or turned off.
    pub fn modifier(self, kind: ModifierKind) -> Option<Modifier<'m>> {
        self.modifiers().find(|modifier| modifier.kind() == kind && !modifier.is_negated())
    }

    /// The instruction after `::`, if this one stands before it.
    #[inline]
    pub fn dual(self) -> Option<Self> {
        (self.head().0 == Issue::First).then_some(Self { index: self.index + 1, ..self })
    }

    /// Whether it stands after `::`.
    #[inline]
    pub(crate) fn is_second_half(self) -> bool {
        self.head().0 == Issue::Second
    }

    /// The address that a listing gives in the line's comment.
    pub fn address(self) -> Option<u64> {
        self.listed().map(|(address, _)| address)
    }

    /// Where a direct branch or call goes: its label, or the statement at its numeric offset.
    pub fn branch_target(self) -> Option<Statement<'m>> {
        if !takes_label(self.mnemonic()) {
            return None;
        }
        match self.operands().next_back()?.kind() {
            OperandKind::Symbol(symbol) => symbol.label(),
            // The offset is a signed count of words after the branch, often printed unsigned.
            OperandKind::Integer(words) => self.at_distance(4 + 4 * i64::from(words as i16)),
            _ => None,
        }
    }

    /// Makes a diagnostic about this instruction ready to show: see [`Statement::locate`].
    pub fn locate(self, diagnostic: Diagnostic) -> Diagnostic {
        self.module.expansions.locate(diagnostic, self.raw_span())
    }

    /// The statement that starts `bytes` after the start of this one.
    pub(in crate::amdgpu) fn at_distance(self, bytes: i64) -> Option<Statement<'m>> {
        let addresses = self.module.addresses.get_or_init(|| Addresses::of(self.module));
        addresses.at_distance(self.statement(), bytes)
    }

    /// The address and the size that a listing gives in the line's comment.
    pub(in crate::amdgpu) fn listed(self) -> Option<(u64, u64)> {
        let after = self.module.expansions.text_after(self.raw_span());
        encoding_in_comment(Lexer::new(after, 0).rest_of_line())
    }

    #[inline]
    fn head(self) -> (Issue, u32) {
        match self.record().tag {
            Tag::Instruction(issue, mnemonic) => (issue, mnemonic),
            _ => unreachable!("an instruction view is made only for an instruction"),
        }
    }

    #[inline]
    fn record(self) -> &'m StatementRecord {
        &self.module.storage.statements[self.index as usize]
    }

    #[inline]
    fn raw_span(self) -> Span {
        self.record().span
    }
}

/// Whether the last operand of an instruction is a place in the code.
pub(in crate::amdgpu) fn takes_label(mnemonic: &str) -> bool {
    let Some(name) = mnemonic.strip_prefix("s_") else { return false };
    name == "branch"
        || name.starts_with("call_")
        || name.starts_with("subvector_loop_")
        || name.strip_prefix("cbranch_").is_some_and(|test| !matches!(test, "join" | "g_fork"))
}
