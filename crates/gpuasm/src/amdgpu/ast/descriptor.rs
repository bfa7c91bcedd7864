use super::{OperandKind, Statement, Symbol, spanned};
use crate::amdgpu::ast::storage::{DescriptorRecord, FieldRecord};
use crate::amdgpu::isa::descriptor::FieldRule;
use crate::amdgpu::{Module, WaveSize};
use crate::text::{Diagnostic, Span};

/// An `.amdhsa_kernel` block, which tells the hardware what a kernel needs.
#[derive(Clone, Copy)]
pub struct Descriptor<'m> {
    module: &'m Module,
    record: &'m DescriptorRecord,
}

spanned!(Descriptor);

impl<'m> Descriptor<'m> {
    pub(in crate::amdgpu) fn new(module: &'m Module, record: &'m DescriptorRecord) -> Self {
        Self { module, record }
    }

    /// The kernel that it describes.
    pub fn kernel(self) -> Symbol<'m> {
        Symbol::new(self.module, self.record.kernel)
    }

    /// The statement that it is.
    pub fn statement(self) -> Statement<'m> {
        Statement::new(self.module, self.record.statement)
    }

    /// The fields that it gives, in source order.
    pub fn fields(self) -> impl ExactSizeIterator<Item = DescriptorField<'m>> {
        let records = &self.module.storage.fields[self.record.fields.clone()];
        records.iter().map(move |record| DescriptorField { module: self.module, record })
    }

    /// A field by its name after `.amdhsa_`, such as `next_free_vgpr`.
    pub fn field(self, name: &str) -> Option<DescriptorField<'m>> {
        self.fields().find(|field| field.name() == name)
    }

    /// The value of a [`field`](Self::field).
    pub fn get(self, name: &str) -> Option<i64> {
        self.field(name)?.value()
    }

    /// The lanes in a wave, where it says.
    pub fn wave_size(self) -> Option<WaveSize> {
        self.get("wavefront_size32")
            .map(|is_32| if is_32 == 0 { WaveSize::Wave64 } else { WaveSize::Wave32 })
    }

    fn raw_span(self) -> Span {
        self.module.storage.statements[self.record.statement as usize].span
    }
}

/// One line of a [`Descriptor`].
#[derive(Clone, Copy)]
pub struct DescriptorField<'m> {
    module: &'m Module,
    record: &'m FieldRecord,
}

spanned!(DescriptorField);

impl<'m> DescriptorField<'m> {
    /// The name after `.amdhsa_`.
    pub fn name(self) -> &'static str {
        self.record.rule.name
    }

    pub(in crate::amdgpu) fn rule(self) -> &'static FieldRule {
        self.record.rule
    }

    /// The value as it is written.
    pub fn expression(self) -> OperandKind<'m> {
        OperandKind::new(self.module, self.record.value)
    }

    /// The value, unless it depends on addresses or on another module.
    pub fn value(self) -> Option<i64> {
        self.expression().final_value()
    }

    /// Makes a diagnostic about this field ready to show: see [`Statement::locate`].
    pub fn locate(self, diagnostic: Diagnostic) -> Diagnostic {
        self.module.expansions.locate(diagnostic, self.raw_span())
    }

    pub(in crate::amdgpu) fn raw_span(self) -> Span {
        self.record.span
    }
}
