use std::fmt;

use crate::summary::{FunctionSummary, Isa, ModuleSummary};
use crate::text::{Diagnostic, LineTable, MAX_SOURCE_BYTES, Source, Span, TOO_LARGE, codes};
use crate::{amdgpu, diff, find, ptx};

/// A module of either instruction set. It displays as exactly its text.
///
/// ```
/// use gpuasm::{Module, ReadOptions};
///
/// let modules = Module::read(".version 8.0 .target sm_80", &ReadOptions::default())?;
/// assert_eq!(modules[0].summary().target.as_deref(), Some("sm_80"));
/// # Ok::<(), gpuasm::ReadError>(())
/// ```
#[derive(Clone, Debug)]
#[expect(
    clippy::large_enum_variant,
    reason = "there is one to a file, and a box would hinder matching"
)]
pub enum Module {
    /// NVIDIA's PTX.
    Ptx(ptx::Module),
    /// AMD's GCN, CDNA and RDNA.
    Amdgpu(amdgpu::Module),
}

/// How to read a text.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The instruction set. Without it, the content decides.
    pub isa: Option<Isa>,
    /// The target, symbols and include directories for AMDGPU text.
    pub amdgpu: amdgpu::Options,
}

impl ReadOptions {
    /// The instruction set that [`Module::read`] would read `text` as.
    pub fn isa_of(&self, text: &str) -> Result<Isa, ReadError> {
        if text.len() > MAX_SOURCE_BYTES {
            return Err(ReadError::TooLarge);
        }
        if text.bytes().all(|byte| byte == 0 || byte.is_ascii_whitespace()) {
            return Err(ReadError::Empty);
        }
        // Without a line feed, the first comment would swallow the file.
        if !text.contains('\n') && text.trim_end().contains('\r') {
            return Err(ReadError::CarriageReturns);
        }
        let by_content = || match ptx::is_ptx(text) {
            true => Some(Isa::Ptx),
            false => amdgpu::is_amdgpu(text).then_some(Isa::Amdgpu),
        };
        match self.isa.or_else(by_content) {
            Some(isa @ (Isa::Ptx | Isa::Amdgpu)) => Ok(isa),
            _ if text.contains("\x1b[") => Err(ReadError::ColorCodes),
            _ => Err(ReadError::Foreign),
        }
    }
}

/// What to check a module against.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct CheckOptions {
    /// Another header for a PTX module.
    pub ptx: ptx::CheckOptions,
    /// The warnings to leave out or to count as errors.
    pub levels: crate::Levels,
}

/// Why a text gives no module at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadError {
    /// It holds only white space.
    Empty,
    /// It is not GPU assembly.
    Foreign,
    /// Its lines end in a carriage return alone.
    CarriageReturns,
    /// It was saved from a terminal, with the codes for its colours.
    ColorCodes,
    /// It is larger than [`MAX_SOURCE_BYTES`].
    TooLarge,
}

/// Evaluates `$body` with `$module` bound to the module of whichever instruction set.
macro_rules! either {
    ($self:expr, $module:ident => $body:expr) => {
        match $self {
            Module::Ptx($module) => $body,
            Module::Amdgpu($module) => $body,
        }
    };
}

impl Module {
    /// Reads all the modules in a file. Syntax errors don't fail it: each module lists its own.
    pub fn read(source: impl Into<Source>, options: &ReadOptions) -> Result<Vec<Self>, ReadError> {
        let source = source.into();
        Ok(match options.isa_of(source.text())? {
            Isa::Amdgpu => vec![Self::Amdgpu(amdgpu::Module::parse_with(source, &options.amdgpu))],
            _ => ptx::Module::parse_all(source).into_iter().map(Self::Ptx).collect(),
        })
    }

    /// Its instruction set.
    pub fn isa(&self) -> Isa {
        match self {
            Self::Ptx(_) => Isa::Ptx,
            Self::Amdgpu(_) => Isa::Amdgpu,
        }
    }

    /// The file that it was read from.
    pub fn source(&self) -> &Source {
        either!(self, module => module.source())
    }

    /// The part of the source that it takes up.
    pub fn span(&self) -> Span {
        either!(self, module => module.span())
    }

    /// Its syntax errors.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        either!(self, module => module.diagnostics())
    }

    /// The error that names a limit which it is past, so that part of it was not read.
    pub fn limit_error(&self) -> Option<&Diagnostic> {
        self.diagnostics().iter().find(|error| error.code == codes::LIMIT)
    }

    /// Its syntax errors and all else that is wrong with it, in source order. Past a limit, it is
    /// only the first error and the [`limit_error`](Self::limit_error).
    pub fn check(&self, options: &CheckOptions) -> Vec<Diagnostic> {
        if let Some(limit) = self.limit_error() {
            let first = self.diagnostics().first().filter(|first| first.code != codes::LIMIT);
            return first.into_iter().chain([limit]).cloned().collect();
        }
        let mut diagnostics = match self {
            Self::Ptx(module) => module.check_with(&options.ptx),
            Self::Amdgpu(module) => module.check(),
        };
        options.levels.apply(&mut diagnostics);
        diagnostics
    }

    /// Its variables, and the parameters, resources and instruction counts of its functions.
    pub fn summary(&self) -> ModuleSummary {
        either!(self, module => module.summary())
    }

    /// Its [`summary`](Self::summary) without the functions, and then each of those as it is asked
    /// for. That saves memory where there are very many.
    ///
    /// ```
    /// let module = gpuasm::Module::Ptx(gpuasm::ptx::Module::parse(".entry a() {} .entry b() {}"));
    /// let (_, functions) = module.summary_in_parts();
    /// assert!(functions.map(|function| function.name).eq(["a", "b"]));
    /// ```
    pub fn summary_in_parts(
        &self,
    ) -> (ModuleSummary, Box<dyn Iterator<Item = FunctionSummary> + '_>) {
        either!(self, module => {
            let (summary, functions) = module.summary_in_parts();
            (summary, Box::new(functions))
        })
    }

    /// The source line of each statement, by its index.
    pub fn line_table(&self) -> LineTable {
        either!(self, module => module.line_table())
    }

    /// The instructions that `pattern` matches, in order.
    pub fn find(&self, pattern: &find::Pattern) -> Vec<find::Hit<'_>> {
        either!(self, module => module.find(pattern))
    }

    /// Says which word of `pattern` its instruction set does not have, so that a misspelt search
    /// is not taken for one that finds nothing.
    pub fn find_hint(&self, pattern: &find::Pattern) -> Option<String> {
        match self {
            Self::Ptx(_) => ptx::find::hint(pattern),
            Self::Amdgpu(_) => amdgpu::find::hint(pattern),
        }
    }

    /// What changed from this module to `new`, apart from names. See [`crate::diff`].
    pub fn diff(&self, new: &Self, options: &diff::Options) -> diff::Diff {
        either!(self, old => either!(new, new => diff::compare(&old.parts(), &new.parts(), options)))
    }
}

impl fmt::Display for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        either!(self, module => module.fmt(f))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("the file is empty"),
            Self::Foreign => f.write_str("this is neither PTX nor AMDGPU assembly"),
            Self::CarriageReturns => {
                f.write_str("its lines end in CR alone; convert them to LF or CRLF")
            }
            Self::ColorCodes => {
                f.write_str("it holds a terminal's colour codes; save it without colour")
            }
            Self::TooLarge => f.write_str(TOO_LARGE),
        }
    }
}

impl std::error::Error for ReadError {}
