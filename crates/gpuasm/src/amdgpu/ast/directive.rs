use super::{Operands, spanned};
use crate::amdgpu::Module;
use crate::amdgpu::lexer::Lexer;
use crate::text::Span;

/// A statement for the assembler, such as `.p2align 8`.
#[derive(Clone, Copy)]
pub struct Directive<'m> {
    module: &'m Module,
    index: u32,
    kind: DirectiveKind,
}

spanned!(Directive);

/// What a [`Directive`] is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DirectiveKind {
    /// Names the processor or the code object's format: `.amdgcn_target`.
    Target,
    /// Changes the section: `.text`, `.section`.
    Section,
    /// Says something of the symbol that is its first argument: `.globl`, `.type`, `.size`.
    Symbol,
    /// Reserves a variable: `.comm`, `.amdgpu_lds`.
    Variable,
    /// Pads to a boundary: `.p2align`.
    Align,
    /// Emits bytes: `.long`, `.asciz`, `.fill`.
    Data,
    /// Numbers a source file: `.file`.
    File,
    /// Gives the source line of the code after it: `.loc`.
    Location,
    /// Describes the call frame: `.cfi_startproc`.
    Frame,
    /// `.if`, `.else`, `.endif` and their kin.
    Conditional,
    /// `.rept`, `.irp` or `.irpc`.
    Repetition,
    /// `.include`.
    Include,
    /// Any other.
    Other,
}

/// What a `.loc` says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SourceLocation {
    /// The number that a `.file` gives the file.
    pub file: u32,
    /// The line from 1, or 0 for code of no line.
    pub line: u32,
    /// The column from 1, or 0 where there is none.
    pub column: u32,
}

impl<'m> Directive<'m> {
    pub(super) fn new(module: &'m Module, index: u32, kind: DirectiveKind) -> Self {
        Self { module, index, kind }
    }

    /// What it is for.
    pub fn kind(self) -> DirectiveKind {
        self.kind
    }

    /// Its first word, with the dot.
    pub fn name(self) -> &'m str {
        Lexer::new(self.text(), 0).word()
    }

    /// The texts between its commas.
    pub fn arguments(self) -> impl Iterator<Item = &'m str> {
        let mut lexer = self.after_name();
        std::iter::from_fn(move || {
            if lexer.at_statement_end() {
                return None;
            }
            let (start, mut depth, mut text) = (lexer.at, 0i64, "");
            while !(lexer.at_statement_end() || depth == 0 && lexer.eat(b',')) {
                depth += i64::from(lexer.peek() == b'(') - i64::from(lexer.peek() == b')');
                lexer.token();
                text = lexer.text_from(start);
            }
            Some(text)
        })
    }

    /// The evaluated arguments of a directive that emits numbers, reserves a variable or gives
    /// a `.size`. Others have none.
    pub fn values(self) -> Operands<'m> {
        Operands::new(self.module, self.module.storage.operands_of(self.index))
    }

    /// The place that a `.loc` gives.
    pub fn location(self) -> Option<SourceLocation> {
        if self.kind != DirectiveKind::Location {
            return None;
        }
        let mut lexer = self.after_name();
        let [file, line, column] = [(); 3].map(|()| decimal(&mut lexer));
        Some(SourceLocation { file: file?, line: line?, column: column.unwrap_or(0) })
    }

    /// The number and the path that a `.file` gives.
    pub fn file(self) -> Option<(u32, String)> {
        let mut lexer = self.after_name();
        let number = decimal(&mut lexer).filter(|_| self.kind == DirectiveKind::File)?;
        let mut string = || (lexer.skip_blanks() == b'"').then(|| lexer.string())?;
        let path = match (string()?, string()) {
            (path, None) | ("" | ".", Some(path)) => path.to_owned(),
            (_, Some(path)) if path.starts_with('/') => path.to_owned(),
            (directory, Some(path)) => format!("{directory}/{path}"),
        };
        Some((number, path.replace(r"\\", r"\")))
    }

    fn after_name(self) -> Lexer<'m> {
        let mut lexer = Lexer::new(self.text(), 0);
        lexer.word();
        lexer
    }

    fn raw_span(self) -> Span {
        self.module.storage.statements[self.index as usize].span
    }
}

fn decimal(lexer: &mut Lexer<'_>) -> Option<u32> {
    lexer.skip_blanks();
    lexer.word().parse().ok()
}
