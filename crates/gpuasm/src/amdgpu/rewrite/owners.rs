//! Assigns each statement to the function or variable that it is there for. The text has no
//! braces, so a function's directives, descriptor and resource symbols lie scattered around it.

use hashbrown::HashMap;

use crate::amdgpu::{
    Directive, DirectiveKind, Module, Operand, OperandKind, Statement, StatementKind,
};

/// The section under which LLVM prints the figures of the function before it, as comments.
pub(super) const FIGURES: &str = ".AMDGPU.csdata";

/// A function, a variable or another symbol. The first ones are the functions, in order.
pub(super) type Unit = usize;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Owner {
    Unit(Unit),
    /// It is always kept.
    Module,
    /// It is kept only for the statements after it: a change of section, or a macro's use.
    Followers,
    /// Debug information, which describes the whole module.
    Nobody,
}

pub(super) struct Owners<'m> {
    module: &'m Module,
    /// By the statement's index.
    owners: Vec<Owner>,
    units: HashMap<&'m str, Unit>,
    pub(super) unit_count: usize,
}

impl<'m> Owners<'m> {
    pub(super) fn of(module: &'m Module) -> Self {
        let mut owners = Self {
            module,
            owners: vec![Owner::Module; module.statement_count()],
            units: module.functions().map(|it| (it.name(), it.index())).collect(),
            unit_count: module.functions().len(),
        };
        owners.assign_by_place();
        owners.assign_by_meaning();
        owners.assign_lead_ins();
        owners
    }

    pub(super) fn get(&self, statement: Statement<'_>) -> Owner {
        self.owners[statement.index()]
    }

    /// The unit that defines a name.
    pub(super) fn unit(&self, name: &str) -> Option<Unit> {
        self.units.get(name).or_else(|| self.units.get(name.strip_suffix(".kd")?)).copied()
    }

    fn new_unit(&mut self, name: &'m str) -> Unit {
        self.unit(name).unwrap_or_else(|| {
            self.units.insert(name, self.unit_count);
            self.unit_count += 1;
            self.unit_count - 1
        })
    }

    /// Gives functions their statements, and labels outside them the data that follows.
    fn assign_by_place(&mut self) {
        let module = self.module;
        for (unit, function) in module.storage.functions.iter().enumerate() {
            let statements = &function.statements;
            self.owners[statements.start as usize..statements.end as usize].fill(Owner::Unit(unit));
        }
        let (mut last_function, mut data, mut in_debug) = (Owner::Module, None, false);
        for statement in module.statements() {
            let (kind, mut owner) = (statement.kind(), self.get(statement));
            let directive = directive_kind(kind);
            match directive {
                Some(DirectiveKind::Section) => {
                    (data, in_debug) = (None, is_debug(statement));
                }
                Some(DirectiveKind::Symbol) => data = None,
                _ => {}
            }
            owner = match (kind, directive) {
                (_, Some(DirectiveKind::Section)) if statement.section() == FIGURES => {
                    last_function
                }
                _ if owner != Owner::Module => {
                    (last_function, data) = (owner, None);
                    owner
                }
                (StatementKind::Label(_), _) | (_, Some(DirectiveKind::Data)) if in_debug => {
                    Owner::Nobody
                }
                (StatementKind::Label(label), _) => {
                    let unit = data.unwrap_or_else(|| self.new_unit(label.name()));
                    Owner::Unit(*data.insert(unit))
                }
                (_, Some(DirectiveKind::Data | DirectiveKind::Align)) => {
                    data.map_or(owner, Owner::Unit)
                }
                (_, Some(DirectiveKind::Frame | DirectiveKind::Location)) => last_function,
                (StatementKind::Listing, _) if !starts_section(module, statement) => last_function,
                _ => owner,
            };
            // A listing gives the same labels to each of its shaders.
            if let (StatementKind::Label(label), Owner::Unit(unit)) = (kind, owner)
                && !module.layout.is_listing()
            {
                self.units.insert(label.name(), unit);
            }
            self.owners[statement.index()] = owner;
        }
    }

    /// Reassigns the statements that are about a symbol, or that the whole text depends on.
    fn assign_by_meaning(&mut self) {
        let module = self.module;
        let has_section_stack = module.statements().any(|it| match it.kind() {
            StatementKind::Directive(it) if it.kind() == DirectiveKind::Section => {
                matches!(it.name(), ".popsection" | ".previous")
            }
            _ => false,
        });
        for statement in module.statements() {
            let owner = self.get(statement);
            let expands =
                || module.statement(statement.index() + 1).is_some_and(Statement::is_expanded);
            self.owners[statement.index()] = match statement.kind() {
                StatementKind::Descriptor(it) => Owner::Unit(self.new_unit(it.kernel().name())),
                StatementKind::Assignment(symbol, value) => {
                    self.of_assignment(symbol.name(), value)
                }
                StatementKind::MacroDefinition(_)
                | StatementKind::Inactive
                | StatementKind::Metadata => Owner::Module,
                StatementKind::MacroCall(_) => {
                    if expands() {
                        Owner::Followers
                    } else {
                        Owner::Module
                    }
                }
                StatementKind::Directive(directive) => match directive.kind() {
                    DirectiveKind::Section if has_section_stack => Owner::Module,
                    DirectiveKind::Section if statement.section() != FIGURES => Owner::Followers,
                    DirectiveKind::Repetition if expands() => Owner::Followers,
                    _ => self.of_directive(directive).unwrap_or(owner),
                },
                _ => owner,
            };
        }
    }

    /// LLVM's `kernel.num_vgpr` goes with its function, and an alias with its own name. Macros may
    /// use any other symbol without a trace.
    fn of_assignment(&mut self, name: &'m str, value: Operand<'m>) -> Owner {
        let stem = name.trim_prefix(".L").rsplit_once('.');
        let function = stem.and_then(|(stem, _)| self.unit(stem));
        match (function.filter(|&unit| unit < self.module.functions().len()), value.kind()) {
            (Some(function), _) => Owner::Unit(*self.units.entry(name).or_insert(function)),
            (_, OperandKind::Symbol(other)) if other.label().is_some() => {
                Owner::Unit(self.new_unit(name))
            }
            _ => Owner::Module,
        }
    }

    fn of_directive(&mut self, directive: Directive<'m>) -> Option<Owner> {
        use DirectiveKind as Kind;
        match directive.kind() {
            Kind::Symbol | Kind::Variable => {
                let mut arguments = directive.arguments();
                let name = arguments.next()?.trim_matches('"');
                let is_list = directive.kind() == Kind::Symbol
                    && !matches!(directive.name(), ".type" | ".size")
                    && arguments.next().is_some();
                // The comma of `.type` is optional.
                let name = name.split_ascii_whitespace().next().filter(|_| !is_list);
                Some(name.map_or(Owner::Module, |name| Owner::Unit(self.new_unit(name))))
            }
            Kind::Frame => (directive.name() == ".cfi_sections").then_some(Owner::Module),
            Kind::Align | Kind::Data | Kind::Location | Kind::Section => None,
            _ => Some(Owner::Module),
        }
    }

    /// An alignment, or the start of a call frame, is there for the label or descriptor after it.
    fn assign_lead_ins(&mut self) {
        let mut next = None;
        for statement in self.module.statements().rev() {
            let owner = &mut self.owners[statement.index()];
            match statement.kind() {
                StatementKind::Label(_) | StatementKind::Descriptor(_) => next = Some(*owner),
                StatementKind::Directive(directive) => match directive.kind() {
                    DirectiveKind::Align => *owner = next.unwrap_or(*owner),
                    DirectiveKind::Frame if directive.name() == ".cfi_startproc" => {
                        *owner = next.unwrap_or(*owner);
                    }
                    DirectiveKind::Symbol => {}
                    _ => next = None,
                },
                StatementKind::MacroCall(_) => {}
                _ => next = None,
            }
        }
    }
}

pub(super) fn directive_kind(kind: StatementKind<'_>) -> Option<DirectiveKind> {
    match kind {
        StatementKind::Directive(directive) => Some(directive.kind()),
        _ => None,
    }
}

pub(super) fn is_debug(statement: Statement<'_>) -> bool {
    statement.section().starts_with(".debug_")
}

fn starts_section(module: &Module, statement: Statement<'_>) -> bool {
    let index = statement.index() as u32;
    module.storage.sections.binary_search_by_key(&index, |&(at, _)| at).is_ok()
}
