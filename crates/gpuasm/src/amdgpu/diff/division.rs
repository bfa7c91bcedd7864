//! Gives each statement to the function or variable that it is about. The text has no braces, and
//! what it says of one kernel is spread over several sections.

use std::cell::OnceCell;

use hashbrown::HashMap;

use super::lowering::Lowering;
use super::registers::hides_registers;
use super::rows;
use crate::amdgpu::ast::takes_label;
use crate::amdgpu::isa::Control;
use crate::amdgpu::names::SymbolType;
use crate::amdgpu::summary::Summariser;
use crate::amdgpu::{Directive, DirectiveKind, Function, Module, Statement, StatementKind, Symbol};
use crate::analysis::flow::Lists;
use crate::diff::{Aliases, Code, Contents, ItemKind, Part, Parts};
use crate::summary::FunctionSummary;
use crate::text::Span;

/// The part for all that belongs to no function or variable. The functions follow it.
const REST: usize = 0;

/// How the names start that compilers give to string literals and other constants.
const ANONYMOUS: [&str; 4] = [".str", ".L.str", "__unnamed_", ".L__unnamed_"];

/// The sections that say nothing about what the code does.
const IGNORED_SECTIONS: [&str; 5] =
    [".debug_", ".eh_frame", ".comment", ".AMDGPU.csdata", ".note.GNU-stack"];

pub(super) struct Division<'m> {
    pub(super) module: &'m Module,
    members: Lists<Member>,
    /// By symbol, the part of each label and how many members that are no labels precede it.
    places: Vec<Option<(u32, u32)>>,
    /// For each mnemonic, whether it reaches registers that it doesn't name.
    pub(super) hides_registers: Vec<bool>,
    /// For each mnemonic, whether its last operand is a place in the code.
    pub(super) takes_label: Vec<bool>,
}

#[derive(Clone, Copy)]
pub(super) enum Member {
    /// The statements from one index to another.
    Statements(u32, u32),
    /// A line of metadata or of a listing, by its span before expansions are mapped.
    Row(Span),
}

pub(super) fn parts(module: &Module) -> Parts<'_> {
    let mut list = vec![Part::new(ItemKind::Module, "")];
    list.extend(module.functions().map(function_part));
    let variables = module.statements().filter_map(variable_name);
    list.extend(variables.map(|name| Part::new(ItemKind::Variable, name)));
    let mut divider = Divider {
        module,
        sections: vec![".text"; list.len()],
        parts: list,
        members: Vec::new(),
        places: Vec::new(),
        surroundings: format!("{:?}", (module.target(), module.wave_size())).into_bytes(),
        by_name: OnceCell::new(),
        next_function: REST + 1,
        variable: None,
        section: None,
        section_name: ".text",
        is_ignored: false,
        alignments: Vec::new(),
    };
    let mut start = 0;
    for (part, function) in (REST + 1..).zip(&module.storage.functions) {
        let inside = function.statements.clone();
        Statement::all_in(module, start..inside.start).for_each(|it| divider.add(it, None));
        start = inside.end;
        Statement::all_in(module, inside).for_each(|it| divider.add(it, Some(part)));
        divider.next_function = part + 1;
    }
    let end = module.statement_count() as u32;
    Statement::all_in(module, start..end).for_each(|it| divider.add(it, None));
    divider.finish()
}

impl Division<'_> {
    /// The part of a label, and its place there.
    pub(super) fn place_of(&self, label: Symbol<'_>) -> Option<(usize, u32)> {
        let (part, ordinal) = (*self.places.get(label.index())?)?;
        Some((part as usize, ordinal))
    }

    /// Where the statements of a part end, without the padding that a listing shows after them.
    fn end_of(&self, members: &[Member]) -> Option<u32> {
        if !self.module.layout.is_listing() {
            return None;
        }
        let statements = members.iter().rev().map_while(|member| match *member {
            Member::Statements(start, end) => {
                Some(Statement::all_in(self.module, start..end).rev())
            }
            Member::Row(_) => None,
        });
        let mut instructions = statements.flatten().map_while(|it| match it.kind() {
            StatementKind::Instruction(instruction) => Some(instruction),
            _ => None,
        });
        let last = instructions.find(|it| !matches!(it.mnemonic(), "s_nop" | "s_code_end"))?;
        matches!(last.control(), Control::End | Control::Branch | Control::IndirectBranch)
            .then(|| last.index() as u32 + 1)
    }
}

fn function_part(function: Function<'_>) -> Part<'_> {
    let part = Part::new(function.kind().into(), function.name());
    let is_anonymous = function.symbol().is_some_and(|it| is_renamable(function.module(), it));
    Part { anonymous_value: is_anonymous.then_some(""), ..part }
}

/// Whether a function is named only by chance, after a loop that starts it.
pub(super) fn is_renamable(module: &Module, symbol: Symbol<'_>) -> bool {
    let record = &module.storage.symbols[symbol.id];
    record.is_branch_target && !record.is_global && record.ty.is_none()
}

/// Whether the assembler leaves a label out of the symbol table.
pub(super) fn is_temporary(symbol: Symbol<'_>) -> bool {
    symbol.name().starts_with(".L") || symbol.name().starts_with(|c: char| c.is_ascii_digit())
}

#[inline]
fn variable_name(statement: Statement<'_>) -> Option<&str> {
    match statement.kind() {
        StatementKind::Label(symbol) => {
            let ty = statement.module().storage.symbols[symbol.id].ty;
            (ty == Some(SymbolType::Object)).then(|| symbol.name())
        }
        StatementKind::Directive(it) if it.kind() == DirectiveKind::Variable => subject(it),
        _ => None,
    }
}

/// The symbol that a directive is about.
fn subject(directive: Directive<'_>) -> Option<&str> {
    directive.arguments().next().map(|name| name.trim_matches('"'))
}

impl<'m> Contents<'m> for Division<'m> {
    fn lower(&self, parts: &[Part<'m>], index: usize, aliases: &Aliases, code: &mut Code) {
        let place = index.checked_sub(REST + 1).filter(|_| parts[index].kind.is_function());
        let function = place.map(|place| Function::new(self.module, place));
        let members = self.members.of(index as u32);
        let end = self.end_of(members).unwrap_or(u32::MAX);
        Lowering::new(self, parts, index, function, aliases, code).members(members, end);
    }

    /// An empty span stands for the label that a listing's branch does without.
    fn quote(&self, span: Span) -> (&'m str, u32) {
        let expansions = &self.module.expansions;
        let text = if span.is_empty() { "(branch target)" } else { expansions.text(span) };
        (text, expansions.in_source(span).start)
    }

    fn summariser(&self) -> Box<dyn FnMut(usize) -> FunctionSummary + '_> {
        let mut summariser = Summariser::new(self.module);
        Box::new(move |function| summariser.function(Function::new(self.module, function)))
    }
}

struct Divider<'m> {
    module: &'m Module,
    /// The size of each is the number of its members that are no labels.
    parts: Vec<Part<'m>>,
    /// The section that each part last had contents in.
    sections: Vec<&'m str>,
    members: Vec<(u32, Member)>,
    places: Vec<Option<(u32, u32)>>,
    /// The target, and the constants, in which LLVM records what each function needs.
    surroundings: Vec<u8>,
    by_name: OnceCell<HashMap<&'m str, usize>>,
    /// The part of the first function that has not ended.
    next_function: usize,
    /// The variable whose data is being read.
    variable: Option<usize>,
    /// The directive that chose the section.
    section: Option<Statement<'m>>,
    section_name: &'m str,
    is_ignored: bool,
    /// Alignments that wait for what they align.
    alignments: Vec<Statement<'m>>,
}

impl<'m> Divider<'m> {
    #[inline]
    fn add(&mut self, statement: Statement<'m>, function: Option<usize>) {
        let around = function.or(self.variable).unwrap_or(REST);
        match statement.kind() {
            StatementKind::Directive(directive) => self.directive(statement, directive, around),
            StatementKind::Metadata => rows::of_metadata(statement, |kernel, rows| {
                let part = kernel.and_then(|name| self.find(name)).unwrap_or(around);
                rows.for_each(|row| self.push_row(part, row));
            }),
            StatementKind::Descriptor(descriptor) => {
                self.push_aligned(self.named(Some(descriptor.kernel().name())), statement);
            }
            StatementKind::Assignment(symbol, _) => {
                self.surroundings.extend(symbol.name().as_bytes());
                self.surroundings.push(b'=');
                self.surroundings.extend(symbol.value().unwrap_or(-1).to_ne_bytes());
                // Those who use a constant are given its value.
                if symbol.is_global() || symbol.value().is_none() {
                    self.push(function.unwrap_or(REST), statement);
                }
            }
            StatementKind::Listing => {
                rows::of_listing(statement).for_each(|row| self.push_row(around, row));
            }
            StatementKind::MacroDefinition(_) | StatementKind::Inactive => {}
            // After an error, a macro may not have been expanded.
            StatementKind::MacroCall(_) if self.module.diagnostics().is_empty() => {}
            StatementKind::Label(_) if self.is_ignored => {}
            StatementKind::Label(symbol) => self.label(statement, symbol, function),
            _ => self.push_aligned(around, statement),
        }
    }

    fn directive(&mut self, statement: Statement<'m>, directive: Directive<'m>, around: usize) {
        use DirectiveKind::*;
        match directive.kind() {
            Section => {
                self.flush_alignments(around);
                let name = statement.section();
                self.is_ignored = IGNORED_SECTIONS.iter().any(|prefix| name.starts_with(prefix));
                (self.section, self.section_name) = (Some(statement), name);
                self.variable = None;
            }
            Symbol | Variable => {
                let part = self.named(subject(directive));
                self.push(part, statement);
                self.variable.take_if(|&mut it| it == part && directive.name() == ".size");
            }
            File | Location | Frame | Conditional | Repetition => {}
            Include if self.module.diagnostics().is_empty() => {}
            Align | Data if self.is_ignored => {}
            Align => self.alignments.push(statement),
            Data => {
                let part = &mut self.parts[around];
                if ANONYMOUS.iter().any(|prefix| part.name.starts_with(prefix)) {
                    part.anonymous_value.get_or_insert(directive.text());
                }
                self.push_aligned(around, statement);
            }
            Other if !affects_output(directive) => {}
            _ => self.push(REST, statement),
        }
    }

    fn label(&mut self, statement: Statement<'m>, symbol: Symbol<'m>, function: Option<usize>) {
        if function.is_none()
            && let Some(name) = variable_name(statement)
        {
            self.variable = Some(self.named(Some(name)));
        }
        let part = function.or(self.variable).unwrap_or(REST);
        // Debug information marks the ends of sections with labels, which are no contents.
        if part == REST && is_temporary(symbol) {
            self.push(part, statement);
        } else {
            self.push_aligned(part, statement);
        }
        let contents = &mut self.parts[part].size;
        *contents -= 1;
        if symbol.label().is_some_and(|label| label.index() == statement.index()) {
            self.places.resize(self.places.len().max(symbol.index() + 1), None);
            self.places[symbol.index()] = Some((part as u32, *contents));
        }
    }

    fn named(&self, name: Option<&str>) -> usize {
        name.and_then(|name| self.find(name)).unwrap_or(REST)
    }

    /// Compilers speak of a function just before and after it, which needs no table.
    fn find(&self, name: &str) -> Option<usize> {
        let has_name =
            |&part: &usize| part > REST && self.parts.get(part).is_some_and(|it| it.name == name);
        let all = || self.parts.iter().map(|part| part.name).zip(0..).skip(1).collect();
        let near = [self.next_function, self.next_function - 1].into_iter().find(has_name);
        near.or_else(|| self.by_name.get_or_init(all).get(name).copied())
    }

    /// Adds contents, after the directives that say where they go.
    #[inline]
    fn push_aligned(&mut self, part: usize, statement: Statement<'m>) {
        let last = std::mem::replace(&mut self.sections[part], self.section_name);
        if !std::ptr::eq(last, self.section_name) && last != self.section_name {
            self.section.into_iter().for_each(|section| self.push(part, section));
        }
        self.flush_alignments(part);
        self.push(part, statement);
    }

    #[inline]
    fn flush_alignments(&mut self, part: usize) {
        (0..self.alignments.len()).for_each(|index| self.push(part, self.alignments[index]));
        self.alignments.clear();
    }

    #[inline]
    fn push(&mut self, part: usize, statement: Statement<'m>) {
        let index = statement.index() as u32;
        self.parts[part].size += 1;
        match self.members.last_mut() {
            Some((owner, Member::Statements(_, end)))
                if (*owner as usize, *end) == (part, index) =>
            {
                *end += 1
            }
            _ => self.members.push((part as u32, Member::Statements(index, index + 1))),
        }
    }

    fn push_row(&mut self, part: usize, row: Span) {
        self.parts[part].size += 1;
        self.members.push((part as u32, Member::Row(row)));
    }

    fn finish(mut self) -> Parts<'m> {
        self.flush_alignments(REST);
        let Self { module, parts, members, places, surroundings, .. } = self;
        let contents = Box::new(Division {
            module,
            members: Lists::group(parts.len(), members.iter().copied()),
            places,
            hides_registers: module.mnemonics().map(hides_registers).collect(),
            takes_label: module.mnemonics().map(takes_label).collect(),
        });
        Parts { source: module.source(), list: parts, surroundings: surroundings.into(), contents }
    }
}

fn affects_output(directive: Directive<'_>) -> bool {
    [".subsection", ".amd_amdgpu_pal_metadata"].contains(&directive.name())
}
