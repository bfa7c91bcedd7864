use std::fmt;
use std::ops::Range;

use super::{Descriptor, Instruction, Statement, Symbol};
use crate::amdgpu::ast::storage::FunctionRecord;
use crate::amdgpu::{KernelMetadata, Module, WaveSize};
use crate::summary::FunctionKind;
use crate::text::Span;

/// A kernel, a function or a shader: the statements from its label to its `.size`, or else to
/// its last instruction. It displays as their source.
#[derive(Clone, Copy)]
pub struct Function<'m> {
    module: &'m Module,
    index: usize,
}

impl<'m> Function<'m> {
    /// The name of a function that has no label.
    pub const UNNAMED: &'static str = "(unnamed)";

    pub(in crate::amdgpu) fn new(module: &'m Module, index: usize) -> Self {
        Self { module, index }
    }

    /// The module that holds it.
    pub fn module(self) -> &'m Module {
        self.module
    }

    /// Its place in [`Module::functions`].
    pub fn index(self) -> usize {
        self.index
    }

    /// The name of its symbol, or [`UNNAMED`](Self::UNNAMED).
    pub fn name(self) -> &'m str {
        self.symbol().map_or(Self::UNNAMED, Symbol::name)
    }

    /// The symbol that it starts at.
    pub fn symbol(self) -> Option<Symbol<'m>> {
        self.record().symbol.map(|id| Symbol::new(self.module, id))
    }

    /// Whether it has a kernel descriptor or can end the program.
    pub fn is_kernel(self) -> bool {
        self.record().is_kernel
    }

    /// Whether it is a kernel.
    pub fn kind(self) -> FunctionKind {
        if self.is_kernel() { FunctionKind::Kernel } else { FunctionKind::Function }
    }

    /// Its statements, of which there is at least one.
    pub fn statements(self) -> impl DoubleEndedIterator<Item = Statement<'m>> + Clone {
        Statement::all_in(self.module, self.indices())
    }

    /// Its instructions, with both halves of each dual issue.
    pub fn instructions(self) -> impl DoubleEndedIterator<Item = Instruction<'m>> + Clone {
        Instruction::all_in(self.module, self.indices())
    }

    /// Its `.amdhsa_kernel` block, wherever that stands.
    pub fn descriptor(self) -> Option<Descriptor<'m>> {
        let record = &self.module.storage.descriptors[self.record().descriptor? as usize];
        Some(Descriptor::new(self.module, record))
    }

    /// Its entry in the module's metadata.
    pub fn metadata(self) -> Option<&'m KernelMetadata> {
        let indexed = self.module.indexed_metadata().ok()?;
        Some(&indexed.metadata.kernels[(*indexed.kernels.get(self.index)?)?])
    }

    /// The lanes in a wave, if the target or a kernel descriptor tells.
    pub fn wave_size(self) -> Option<WaveSize> {
        let own = || self.descriptor()?.wave_size();
        self.module.target_wave_size().or_else(own).or_else(|| self.module.wave_size())
    }

    /// Where it lies in the source.
    pub fn span(self) -> Span {
        let statements = &self.record().statements;
        let span = |index| Statement::new(self.module, index).span();
        span(statements.start).to(span(statements.end - 1))
    }

    /// The indices of its statements.
    pub(in crate::amdgpu) fn indices(self) -> Range<u32> {
        self.record().statements.clone()
    }

    fn record(self) -> &'m FunctionRecord {
        &self.module.storage.functions[self.index]
    }
}

impl fmt::Display for Function<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.module.source().text()[self.span()])
    }
}

impl fmt::Debug for Function<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Function").field(&self.name()).finish()
    }
}
