use std::fmt;
use std::sync::OnceLock;

use rayon::prelude::*;

use super::ast::storage::{Storage, Tag};
use super::isa::Typing;
use super::lexer::{Cursor, banner_end, without_terminator};
use super::line_table::Mark;
use super::names::Scopes;
use super::{
    Directive, Function, Instruction, Statement, Statements, Target, TargetItem, TargetOption,
    Variable, Version, parser,
};
use crate::text::{Diagnostic, MAX_SOURCE_BYTES, Source, Span, TOO_LARGE, codes};

/// A parsed PTX module. It owns its text and displays as exactly that text.
///
/// ```
/// use gpuasm::ptx::Module;
///
/// let module = Module::parse(".version 8.0 .target sm_80 .entry noop() { ret; }");
/// assert!(module.diagnostics().is_empty());
/// assert_eq!(module.kernels().next().unwrap().name(), "noop");
/// ```
#[derive(Clone)]
pub struct Module {
    source: Source,
    span: Span,
    /// Where the text ends, without the NULs that may follow it.
    code_end: usize,
    header: Header,
    pub(crate) storage: Storage,
    diagnostics: Vec<Diagnostic>,
    pub(crate) globals: OnceLock<Scopes>,
    pub(crate) typing: Typing,
    pub(crate) marks: OnceLock<Vec<Mark>>,
}

impl Module {
    /// Parses one module. This never fails: a statement with a syntax error becomes a
    /// [`StatementKind::Error`](super::StatementKind::Error) and one of the
    /// [`diagnostics`](Self::diagnostics).
    pub fn parse(source: impl Into<Source>) -> Self {
        let source = source.into();
        let length = source.text().len();
        Self::parse_part(source, 0, length)
    }

    /// Parses a file that may hold several modules, as the output of `cuobjdump -ptx` does. Their
    /// spans count from the start of the file, and their texts add up to all of it.
    pub fn parse_all(source: impl Into<Source>) -> Vec<Self> {
        let source = source.into();
        let text = source.text();
        let mut bounds = vec![0];
        if text.len() <= MAX_SOURCE_BYTES && banner_end(text, Cursor::new(text, 0).at()).is_some() {
            bounds.extend(memchr::memmem::find_iter(text.as_bytes(), "Fatbin ptx code:").skip(1));
        }
        if bounds.len() == 1 {
            return vec![Self::parse(source)];
        }
        bounds.push(text.len());
        bounds
            .par_windows(2)
            .map(|part| Self::parse_part(source.clone(), part[0], part[1]))
            .collect()
    }

    fn parse_part(source: Source, start: usize, end: usize) -> Self {
        let is_too_large = end > MAX_SOURCE_BYTES;
        let code = if is_too_large { "" } else { without_terminator(&source.text()[..end]) };
        let (storage, mut diagnostics) = parser::parse(code, start);
        if is_too_large {
            diagnostics.push(Diagnostic::new(codes::LIMIT, Span::default(), TOO_LARGE));
        }
        let (span, code_end) = (Span::new(start, if is_too_large { 0 } else { end }), code.len());
        let (header, globals, typing, marks) = Default::default();
        let module =
            Self { source, span, code_end, header, storage, diagnostics, globals, typing, marks };
        Self { header: Header::of(&module), ..module }
    }

    /// The file that it was read from, which turns its spans into lines and columns.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// The part of the source that it takes up.
    pub fn span(&self) -> Span {
        self.span
    }

    /// Its exact text.
    pub fn text(&self) -> &str {
        &self.source.text()[self.span]
    }

    /// Its syntax errors, in source order.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// The version in its `.version` directive.
    pub fn version(&self) -> Option<Version> {
        self.header.version
    }

    /// The architecture in its `.target` directive.
    pub fn target(&self) -> Option<Target> {
        self.header.target
    }

    /// The options in its `.target` directive.
    pub fn target_options(&self) -> impl Iterator<Item = TargetOption> {
        self.header.options.iter().copied()
    }

    /// The width of an address in bits, which is 32 unless `.address_size` says otherwise.
    pub fn address_size(&self) -> u64 {
        self.header.address_size.unwrap_or(32)
    }

    /// The statements outside any function, the functions among them.
    pub fn statements(&self) -> Statements<'_> {
        Statements::new(self, 0..self.storage.records.len() as u32)
    }

    /// Every statement at any depth, in source order.
    pub fn descendants(
        &self,
    ) -> impl DoubleEndedIterator<Item = Statement<'_>> + ExactSizeIterator + Clone {
        (0..self.storage.records.len() as u32).map(|index| Statement { module: self, index })
    }

    /// The statement with this [`index`](Statement::index).
    pub fn statement(&self, index: usize) -> Option<Statement<'_>> {
        (index < self.storage.records.len())
            .then_some(Statement { module: self, index: index as u32 })
    }

    /// The innermost statement that holds the byte at `offset`.
    pub fn statement_at(&self, offset: u32) -> Option<Statement<'_>> {
        let started = self.storage.records.partition_point(|record| record.span.start <= offset);
        // A parameter's record starts at its name, after its first words.
        let mut candidates = (0..=started).rev().filter_map(|index| self.statement(index));
        candidates.find(|statement| statement.span().contains(offset))
    }

    /// The kernels and functions that it defines.
    pub fn functions(&self) -> impl DoubleEndedIterator<Item = Function<'_>> + Clone {
        self.declared_functions().filter(|function| function.body().is_some())
    }

    /// The kernels that it defines.
    pub fn kernels(&self) -> impl DoubleEndedIterator<Item = Function<'_>> + Clone {
        self.functions().filter(|function| function.is_kernel())
    }

    /// Every `.entry` and `.func`, with a body or without.
    pub fn declared_functions(
        &self,
    ) -> impl DoubleEndedIterator<Item = Function<'_>> + ExactSizeIterator + Clone {
        (0..self.storage.functions.len()).map(|id| self.function_at(id))
    }

    /// The function whose body or header holds `statement`.
    pub fn function_around(&self, statement: Statement<'_>) -> Option<Function<'_>> {
        let functions = &self.storage.functions;
        let last = functions.partition_point(|function| function.record <= statement.index);
        let function = self.function_at(functions[last.checked_sub(1)?].outermost as usize);
        (statement.index < function.record.end).then_some(function)
    }

    /// The variables outside any function.
    pub fn variables(&self) -> impl Iterator<Item = Variable<'_>> + Clone {
        let declarations = self
            .statements()
            .filter(|statement| matches!(statement.record().tag, Tag::Declaration { .. }));
        declarations.flat_map(Statement::descendants).filter_map(Statement::as_variable)
    }

    /// Every instruction, in source order.
    pub fn instructions(&self) -> impl DoubleEndedIterator<Item = Instruction<'_>> + Clone {
        self.descendants().filter_map(Statement::as_instruction)
    }

    /// The distinct mnemonics, in the order of their [`MnemonicId`](super::MnemonicId)s.
    pub(crate) fn mnemonics(&self) -> impl ExactSizeIterator<Item = &str> {
        self.storage.mnemonics.iter()
    }

    /// The source up to the module's end, for cursors.
    #[inline]
    pub(crate) fn code(&self) -> &str {
        &self.source.text()[..self.code_end]
    }

    #[inline]
    pub(crate) fn function_at(&self, id: usize) -> Function<'_> {
        let record = &self.storage.functions[id];
        Function { statement: Statement { module: self, index: record.record }, record }
    }
}

/// What the directives before the first declaration say.
#[derive(Clone, Default)]
struct Header {
    version: Option<Version>,
    target: Option<Target>,
    options: Vec<TargetOption>,
    address_size: Option<u64>,
}

impl Header {
    fn of(module: &Module) -> Self {
        let is_header = |statement: &Statement| {
            matches!(statement.record().tag, Tag::Directive | Tag::Banner | Tag::Error)
        };
        let mut header = Self::default();
        for directive in
            module.statements().take_while(is_header).filter_map(Statement::as_directive)
        {
            match directive {
                Directive::Version(version) => _ = header.version.get_or_insert(version),
                Directive::AddressSize(bits) => _ = header.address_size.get_or_insert(bits),
                Directive::Target(items) => {
                    header.target =
                        items.filter_map(TargetItem::architecture).last().or(header.target);
                    for option in items.filter_map(TargetItem::option) {
                        if !header.options.contains(&option) {
                            header.options.push(option);
                        }
                    }
                }
                _ => {}
            }
        }
        header
    }
}

impl fmt::Display for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text())
    }
}

impl fmt::Debug for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Module")
            .field("source", &self.source)
            .field("span", &self.span)
            .finish_non_exhaustive()
    }
}
