use std::fmt;
use std::sync::OnceLock;

use super::ast::addresses::Addresses;
use super::ast::expansions::Expansions;
use super::ast::storage::Storage;
use super::ast::{Descriptor, Function, Instruction, Statement, Symbol};
use super::check::Matches;
use super::metadata::{self, Metadata};
use super::{Layout, Options, Processor, Target, WaveSize, parser};
use crate::text::{Diagnostic, Source, Span};

/// One file of AMDGPU assembly, or one listing, with its macros expanded.
///
/// It displays as its exact source.
///
/// ```
/// use gpuasm::amdgpu::{Module, OperandKind};
///
/// let module = Module::parse(".set BASE, 4\n s_mov_b64 s[BASE:BASE+1], exec");
/// let instruction = module.instructions().next().unwrap();
/// let OperandKind::Register(saved) = instruction.operands().get(0).unwrap().kind() else {
///     panic!("not a register");
/// };
/// assert_eq!((instruction.mnemonic(), saved.to_string()), ("s_mov_b64", "s[4:5]".into()));
/// ```
#[derive(Clone)]
pub struct Module {
    pub(super) expansions: Expansions,
    pub(super) storage: Storage,
    pub(super) diagnostics: Vec<Diagnostic>,
    pub(super) options: Options,
    pub(super) layout: Layout,
    pub(super) target: Option<Target>,
    pub(super) code_object_version: Option<i64>,
    pub(super) matches: OnceLock<Matches>,
    pub(super) addresses: OnceLock<Addresses>,
    pub(super) metadata: OnceLock<Result<metadata::Indexed, Box<Diagnostic>>>,
}

impl Module {
    /// Reads any text. A statement that cannot be read costs that statement alone, and is listed
    /// in [`diagnostics`](Self::diagnostics). No file is included.
    pub fn parse(source: impl Into<Source>) -> Self {
        Self::parse_with(source, &Options::default())
    }

    /// Reads any text with a target, symbols or directories to include from.
    pub fn parse_with(source: impl Into<Source>, options: &Options) -> Self {
        parser::parse(source.into(), options)
    }

    /// The text that was read.
    pub fn source(&self) -> &Source {
        &self.expansions.source
    }

    /// The span of the whole source.
    pub fn span(&self) -> Span {
        Span::new(0, self.source().text().len())
    }

    /// The options that it was read with.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The faults found while reading: those of syntax, macros and labels.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// The kind of program that laid out the text.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// The target from the options, or else from the text.
    pub fn target(&self) -> Option<Target> {
        self.target
    }

    /// The processor of the [`target`](Self::target).
    pub fn processor(&self) -> Option<Processor> {
        self.target.map(|target| target.processor)
    }

    /// The lanes in a wave, if the target or the first kernel descriptor tells.
    pub fn wave_size(&self) -> Option<WaveSize> {
        self.target_wave_size().or_else(|| self.descriptors().next()?.wave_size())
    }

    pub(super) fn target_wave_size(&self) -> Option<WaveSize> {
        let target = self.target?;
        target.wave_size.or(match *target.processor.wave_sizes() {
            [only] => Some(only),
            _ => None,
        })
    }

    /// Every statement in order. What a macro, repetition or include expands to follows it.
    pub fn statements(&self) -> impl DoubleEndedIterator<Item = Statement<'_>> + Clone {
        Statement::all_in(self, 0..self.storage.statements.len() as u32)
    }

    /// The bound of every statement's and instruction's index.
    #[doc(hidden)]
    pub fn statement_count(&self) -> usize {
        self.storage.statements.len()
    }

    /// The statement whose [`index`](Statement::index) this is.
    pub fn statement(&self, index: usize) -> Option<Statement<'_>> {
        (index < self.statement_count()).then(|| Statement::new(self, index as u32))
    }

    /// Every instruction in order, with both halves of each dual issue.
    pub fn instructions(&self) -> impl DoubleEndedIterator<Item = Instruction<'_>> + Clone {
        Instruction::all_in(self, 0..self.storage.statements.len() as u32)
    }

    /// The kernels and functions. Instructions outside any form a function of their own.
    pub fn functions(&self) -> impl ExactSizeIterator<Item = Function<'_>> + Clone {
        (0..self.storage.functions.len()).map(|index| Function::new(self, index))
    }

    /// The functions that the host or a graphics pipeline launches.
    pub fn kernels(&self) -> impl Iterator<Item = Function<'_>> + Clone {
        self.functions().filter(|function| function.is_kernel())
    }

    /// The function with this symbol.
    pub fn function(&self, name: &str) -> Option<Function<'_>> {
        self.functions().find(|function| function.name() == name)
    }

    /// The `.amdhsa_kernel` blocks.
    pub fn descriptors(&self) -> impl ExactSizeIterator<Item = Descriptor<'_>> + Clone {
        self.storage.descriptors.iter().map(|record| Descriptor::new(self, record))
    }

    /// The symbol of this name, if the text defines or mentions it.
    pub fn symbol(&self, name: &str) -> Option<Symbol<'_>> {
        self.storage.symbols.find(name).map(|id| Symbol::new(self, id))
    }

    /// The distinct mnemonics in lower case, in the order of their ids.
    pub(crate) fn mnemonics(&self) -> impl ExactSizeIterator<Item = &str> {
        self.storage.mnemonics.iter()
    }

    /// What the `.amdgpu_metadata` blocks say. They are read on first use.
    ///
    /// # Errors
    /// If their YAML is malformed.
    pub fn metadata(&self) -> Result<&Metadata, &Diagnostic> {
        self.indexed_metadata().map(|indexed| &indexed.metadata)
    }

    pub(super) fn indexed_metadata(&self) -> Result<&metadata::Indexed, &Diagnostic> {
        self.metadata.get_or_init(|| metadata::read(self)).as_ref().map_err(|fault| &**fault)
    }
}

impl fmt::Display for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.source().text())
    }
}

impl fmt::Debug for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Module")
            .field("source", self.source())
            .field("target", &self.target)
            .field("functions", &self.functions().len())
            .finish_non_exhaustive()
    }
}
