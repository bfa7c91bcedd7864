//! Reads the text that a statement expands to, within the limits on all expansion.

use std::fs;
use std::io;
use std::path::Path;

use hashbrown::HashMap;

use super::{Failed, Parsed, Parser};
use crate::amdgpu::DirectiveKind;
use crate::amdgpu::ast::expansions::{Origin, Region};
use crate::amdgpu::ast::storage::Tag;
use crate::amdgpu::codes::INCLUDE;
use crate::amdgpu::lexer::Lexer;
use crate::text::codes::LIMIT;
use crate::text::{Diagnostic, Source, Span, quoted};

/// The deepest that macros, repetitions and includes nest. LLVM stops macros at 20.
const MAX_DEPTH: usize = 128;

/// The most text that is read through macros, repetitions and includes, in bytes.
pub(super) const MAX_BYTES: usize = 128 << 20;

/// The most times that a body or file is read.
const MAX_PASSES: usize = 1 << 20;

/// The most statements that expansion may add.
const MAX_STATEMENTS: usize = 1 << 21;

/// The most operands, modifiers and terms that expansion may add.
const MAX_PARTS: usize = 1 << 23;

/// The most faults that are reported in expanded text.
const MAX_FAULTS: usize = 1000;

/// How far reading is abandoned.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Exit {
    /// Out of the innermost macro or repetition.
    Body,
    /// Out of every expansion.
    Expansion,
    Module,
}

#[derive(Default)]
pub(super) struct State {
    pub(super) depth: usize,
    pub(super) exit: Option<Exit>,
    /// Whether `.altmacro` is on.
    pub(super) is_alternate: bool,
    /// Whether some text could not be read, so that unknown names may be defined there.
    pub(super) is_incomplete: bool,
    /// The uses of macros so far, which `\@` stands for.
    pub(super) macro_uses: usize,
    is_exhausted: bool,
    pub(super) bytes: usize,
    passes: usize,
    statements: usize,
    parts: usize,
    files: HashMap<String, Source>,
}

impl Parser {
    /// Reads `text` a number of times in place of the statement at `use_span`.
    pub(super) fn expand(&mut self, text: &str, times: u64, origin: Origin, use_span: Span) {
        let times = usize::try_from(times).unwrap_or(usize::MAX);
        if times == 0 || self.charge(text.len(), times, use_span).is_err() {
            return;
        }
        let start = self.base + self.expanded.len() as u32;
        // All regions since the source last expanded something have one anchor.
        let outer = self.regions.last().filter(|_| self.expansion.depth > 0);
        let anchor = outer.map_or(use_span, |region| region.anchor);
        self.regions.push(Region { start, origin, use_span, anchor });
        self.expanded.push_str(text);
        self.expanded.push('\n');

        self.expansion.depth += 1;
        for _ in 0..times {
            if self.expansion.exit.is_some() || self.charge(0, 0, use_span).is_err() {
                break;
            }
            let (statements, charged) = (self.storage.statements.len(), self.expansion.statements);
            let (parts, charged_parts) = (self.storage.part_count(), self.expansion.parts);
            self.read(Lexer::new(text, start as usize));
            self.expansion.parts = charged_parts + self.storage.part_count().saturating_sub(parts);
            self.expansion.statements = charged + self.storage.statements.len() - statements;
        }
        self.expansion.depth -= 1;
        if self.expansion.depth == 0 {
            self.expansion.exit.take_if(|exit| *exit == Exit::Expansion);
        }
    }

    /// Ends the effect of an `.exitm` at the body that it leaves.
    pub(super) fn leave_body(&mut self) {
        self.expansion.exit.take_if(|exit| *exit == Exit::Body);
    }

    pub(super) fn is_expansion_over(&self) -> bool {
        self.expansion.exit.is_some() || self.expansion.is_exhausted
    }

    /// Counts passes over `bytes` of text against the limits.
    fn charge(&mut self, bytes: usize, passes: usize, use_span: Span) -> Parsed {
        let state = &mut self.expansion;
        state.bytes = state.bytes.saturating_add(bytes.saturating_mul(passes));
        state.passes = state.passes.saturating_add(passes);
        let limit = match () {
            () if state.is_exhausted => return Err(Failed),
            () if state.depth >= MAX_DEPTH => format!("{MAX_DEPTH} nested macros and includes"),
            () if state.bytes > MAX_BYTES => format!("{} MiB of text", MAX_BYTES >> 20),
            () if state.passes > MAX_PASSES => format!("{MAX_PASSES} macro uses and repeats"),
            () if state.statements > MAX_STATEMENTS => format!("{MAX_STATEMENTS} statements"),
            () if state.parts > MAX_PARTS => format!("{MAX_PARTS} operands"),
            () => return Ok(()),
        };
        Err(self.exhaust(use_span, &limit))
    }

    pub(super) fn has_room_for_fault(&mut self, span: Span) -> bool {
        let has_room = self.reported.len() <= MAX_FAULTS;
        if !has_room && !self.expansion.is_exhausted {
            self.exhaust(span, &format!("{MAX_FAULTS} faults"));
        }
        has_room
    }

    /// Expands nothing more. The rest of the source is still read.
    fn exhaust(&mut self, span: Span, limit: &str) -> Failed {
        let message = format!("expansion stopped at the limit of {limit}");
        self.diagnostics.push(Diagnostic::new(LIMIT, span, message));
        let state = &mut self.expansion;
        (state.is_exhausted, state.is_incomplete) = (true, true);
        state.exit = (state.depth > 0).then_some(Exit::Expansion);
        Failed
    }

    pub(super) fn include(&mut self, lexer: &mut Lexer<'_>, start: usize) -> Parsed {
        let name = self.string(lexer)?;
        self.expect_end(lexer)?;
        let span = lexer.span_from(start);
        let file = self.included_file(name).map_err(|error| {
            self.expansion.is_incomplete = true;
            self.fail(INCLUDE, span, format!("cannot include {}: {error}", quoted(name)))
        })?;
        self.push_control(Tag::Directive(DirectiveKind::Include), span);
        self.expand(file.text(), 1, Origin::File(file.clone()), span);
        Ok(())
    }

    fn included_file(&mut self, name: &str) -> io::Result<Source> {
        if let Some(file) = self.expansion.files.get(name) {
            return Ok(file.clone());
        }
        let directories = &self.options.include_directories;
        if directories.is_empty() {
            return Err(io::Error::other("reading files is not allowed here"));
        }
        // A device or a pipe might never end, so only a plain file counts.
        let path = directories.iter().map(|it| it.join(name)).find(|path| path.is_file());
        let path = path.ok_or_else(|| io::Error::other("no directory given by `-I` has it"))?;
        let file = read_source(&path)?;
        self.expansion.files.insert(name.to_owned(), file.clone());
        Ok(file)
    }
}

fn read_source(path: &Path) -> io::Result<Source> {
    if fs::metadata(path)?.len() > MAX_BYTES as u64 {
        return Err(io::Error::other(format!("it is over the limit of {} MiB", MAX_BYTES >> 20)));
    }
    let name = path.trim_prefix(".").to_string_lossy();
    Ok(Source::decode(fs::read(path)?).named(&name))
}
