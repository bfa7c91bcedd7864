//! Gives each statement to the function or variable that it is about. The text has no braces, and
//! what it says of one kernel is spread over several sections.

use hashbrown::HashMap;

use super::lowering::Lowering;
use super::registers::hides_registers;
use super::rows;
use crate::amdgpu::isa::Control;
use crate::amdgpu::names::SymbolType;
use crate::amdgpu::{Directive, DirectiveKind, Function, Module, Statement, StatementKind, Symbol};
use crate::diff::{Aliases, Code, ItemKind, Part, Parts};
use crate::summary::ModuleSummary;
use crate::text::{Source, Span};

/// The part for all that belongs to no function or variable. The functions follow it.
const REST: usize = 0;

/// How the names start that compilers give to string literals and other constants.
const ANONYMOUS: [&str; 4] = [".str", ".L.str", "__unnamed_", ".L__unnamed_"];

/// The sections that say nothing about what the code does.
const IGNORED_SECTIONS: [&str; 5] =
    [".debug_", ".eh_frame", ".comment", ".AMDGPU.csdata", ".note.GNU-stack"];

pub(super) struct Division<'m> {
    pub(super) module: &'m Module,
    pub(super) parts: Vec<Part<'m>>,
    members: Vec<Vec<Member>>,
    /// For each label's statement, its part and how many members that are no labels precede it.
    pub(super) places: HashMap<usize, (usize, usize)>,
    /// For each mnemonic, whether it reaches registers that it doesn't name.
    pub(super) hides_registers: Vec<bool>,
}

#[derive(Clone, Copy)]
pub(super) enum Member {
    Statement(u32),
    /// A line of metadata or of a listing, by its span before expansions are mapped.
    Row(Span),
}

impl<'m> Division<'m> {
    pub(super) fn of(module: &'m Module) -> Self {
        let mut parts = vec![Part::new(ItemKind::Module, "")];
        parts.extend(module.functions().map(function_part));
        let variables = module.statements().filter_map(variable_name);
        parts.extend(variables.map(|name| Part::new(ItemKind::Variable, name)));
        let mut divider = Divider {
            by_name: parts.iter().map(|part| part.name).zip(0..).skip(1).collect(),
            labels: vec![0; parts.len()],
            sections: vec![".text"; parts.len()],
            division: Self {
                module,
                members: vec![Vec::new(); parts.len()],
                parts,
                places: HashMap::new(),
                hides_registers: module.mnemonics().map(hides_registers).collect(),
            },
            variable: None,
            section: None,
            section_name: ".text",
            is_ignored: false,
            alignments: Vec::new(),
        };
        let mut functions = (REST + 1..).zip(&module.storage.functions).peekable();
        for statement in module.statements() {
            let index = statement.index() as u32;
            while functions.next_if(|(_, function)| function.statements.end <= index).is_some() {}
            let function = functions.peek().filter(|(_, it)| it.statements.contains(&index));
            divider.add(statement, function.map(|&(part, _)| part));
        }
        divider.flush_alignments(REST);
        divider.division
    }

    /// The members of a part, without the padding that a listing shows after a function.
    fn members(&self, part: usize) -> &[Member] {
        let members = &self.members[part][..];
        let instruction = |member: &Member| match *member {
            Member::Statement(index) => match Statement::new(self.module, index).kind() {
                StatementKind::Instruction(instruction) => Some(instruction),
                _ => None,
            },
            Member::Row(_) => None,
        };
        let is_padding = |member: &Member| {
            instruction(member).is_some_and(|it| matches!(it.mnemonic(), "s_nop" | "s_code_end"))
        };
        let last = members.iter().rposition(|member| !is_padding(member));
        match last.and_then(|last| Some((last, instruction(&members[last])?.control()))) {
            Some((last, Control::End | Control::Branch | Control::IndirectBranch))
                if self.module.layout.is_listing() =>
            {
                &members[..=last]
            }
            _ => members,
        }
    }
}

fn function_part(function: Function<'_>) -> Part<'_> {
    let part = Part::new(function.kind().into(), function.name());
    let is_anonymous = function.symbol().is_some_and(|it| is_renamable(function.module(), it));
    Part { anonymous_value: is_anonymous.then(|| "".into()), ..part }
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

impl<'m> Parts<'m> for Division<'m> {
    fn source(&self) -> &'m Source {
        self.module.source()
    }

    fn summary(&self) -> ModuleSummary {
        self.module.summary()
    }

    fn parts(&self) -> &[Part<'m>] {
        &self.parts
    }

    fn lower(&self, index: usize, aliases: &Aliases, code: &mut Code<'m>) {
        let place = index.checked_sub(REST + 1).filter(|_| self.parts[index].kind.is_function());
        let function = place.map(|place| Function::new(self.module, place));
        Lowering::new(self, index, function, aliases, code).members(self.members(index));
    }
}

struct Divider<'m> {
    division: Division<'m>,
    by_name: HashMap<&'m str, usize>,
    /// How many labels each part has so far.
    labels: Vec<usize>,
    /// The variable whose data is being read.
    variable: Option<usize>,
    /// The directive that chose the section.
    section: Option<Statement<'m>>,
    /// The section that each part last had contents in.
    sections: Vec<&'m str>,
    section_name: &'m str,
    is_ignored: bool,
    /// Alignments that wait for what they align.
    alignments: Vec<Statement<'m>>,
}

impl<'m> Divider<'m> {
    #[inline]
    fn add(&mut self, statement: Statement<'m>, function: Option<usize>) {
        let module = self.division.module;
        let around = function.or(self.variable).unwrap_or(REST);
        match statement.kind() {
            StatementKind::Directive(directive) => self.directive(statement, directive, around),
            StatementKind::Metadata => rows::of_metadata(statement, |kernel, row| {
                let part = kernel.and_then(|name| self.by_name.get(name).copied());
                self.division.members[part.unwrap_or(around)].push(Member::Row(row));
            }),
            StatementKind::Descriptor(descriptor) => {
                self.push_aligned(self.named(Some(descriptor.kernel().name())), statement);
            }
            StatementKind::Assignment(symbol, _) => {
                // Those who use a constant are given its value.
                if symbol.is_global() || symbol.value().is_none() {
                    self.push(function.unwrap_or(REST), statement);
                }
            }
            StatementKind::Listing => {
                self.division.members[around].extend(rows::of_listing(statement).map(Member::Row));
            }
            StatementKind::MacroDefinition(_) | StatementKind::Inactive => {}
            // After an error, a macro may not have been expanded.
            StatementKind::MacroCall(_) if module.diagnostics().is_empty() => {}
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
            Include if self.division.module.diagnostics().is_empty() => {}
            Align | Data if self.is_ignored => {}
            Align => self.alignments.push(statement),
            Data => {
                let part = &mut self.division.parts[around];
                if ANONYMOUS.iter().any(|prefix| part.name.starts_with(prefix)) {
                    part.anonymous_value.get_or_insert(directive.text().into());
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
        self.labels[part] += 1;
        let ordinal = self.division.members[part].len() - self.labels[part];
        self.division.places.insert(statement.index(), (part, ordinal));
    }

    fn named(&self, name: Option<&str>) -> usize {
        name.and_then(|name| self.by_name.get(name).copied()).unwrap_or(REST)
    }

    /// Adds contents, after the directives that say where they go.
    #[inline]
    fn push_aligned(&mut self, part: usize, statement: Statement<'m>) {
        if std::mem::replace(&mut self.sections[part], self.section_name) != self.section_name {
            self.section.into_iter().for_each(|section| self.push(part, section));
        }
        self.flush_alignments(part);
        self.push(part, statement);
    }

    #[inline]
    fn flush_alignments(&mut self, part: usize) {
        let alignments = self.alignments.drain(..).map(|it| Member::Statement(it.index() as u32));
        self.division.members[part].extend(alignments);
    }

    #[inline]
    fn push(&mut self, part: usize, statement: Statement<'m>) {
        self.division.members[part].push(Member::Statement(statement.index() as u32));
    }
}

fn affects_output(directive: Directive<'_>) -> bool {
    [".subsection", ".amd_amdgpu_pal_metadata"].contains(&directive.name())
}
