//! Cuts a module down to some functions and what they need.

use std::cell::LazyCell;

use hashbrown::{HashMap, HashSet};

use crate::ptx::ast::storage::{Mentions, Tag};
use crate::ptx::{
    Directive, Function, List, Location, Module, Name, Section, SectionItem, StateSpace, Statement,
    StatementKind, TargetItem, TargetOption,
};
use crate::text::{Excerpt, Needs, RewriteError, pick};

/// The section that holds the names of inlined functions.
const STRINGS: &str = ".debug_str";

impl Module {
    /// A module with the functions that `picks` picks, and all that they reach through calls,
    /// addresses, initial values and aliases. Line information stays, and other debug information
    /// goes. What is kept keeps its text and comments.
    ///
    /// ```
    /// use gpuasm::ptx::Module;
    ///
    /// let module = Module::parse(".func f() {}\n.func g() {}\n.entry k() { call g; }\n");
    /// let kernel = module.extract(|function| function.name() == "k")?;
    /// assert_eq!(kernel.text(), ".func g() {}\n.entry k() { call g; }\n");
    /// # Ok::<(), gpuasm::text::RewriteError>(())
    /// ```
    ///
    /// # Errors
    /// If no function is picked, or a syntax error may hide what they need.
    pub fn extract(&self, picks: impl FnMut(Function<'_>) -> bool) -> Result<Self, RewriteError> {
        let picked = pick(self.functions(), picks, self.diagnostics(), self.source())?;
        let mut search = Search::new(self);
        picked.iter().for_each(|function| search.need(function.name().as_str()));
        while let Some(statement) = search.needs.pop().and_then(|index| self.statement(index)) {
            search.follow(statement);
        }
        self.parse_rewritten(self.source().rewritten(search.copy()))
    }
}

struct Search<'m> {
    module: &'m Module,
    /// The statements outside any function that are kept, by their indices.
    needs: Needs,
    /// The statements that declare each name that is not yet needed.
    declarations: HashMap<&'m str, Vec<usize>>,
    /// Whether an operand that looks like a register may be declared outside its function.
    has_outer_registers: bool,
    files: HashSet<u32>,
    /// The labels in the section of strings that are needed, or its own name if all are.
    strings: HashSet<&'m str>,
    has_intermediate_source: bool,
}

impl<'m> Search<'m> {
    fn new(module: &'m Module) -> Self {
        let mut declarations: HashMap<_, Vec<_>> = HashMap::new();
        let mut has_outer_registers = false;
        for statement in module.statements().filter(|&statement| !is_section(statement)) {
            let mut declare = |name: Name<'m>| {
                has_outer_registers |= name.as_str().starts_with('%');
                declarations.entry(name.as_str()).or_default().push(statement.index());
            };
            match statement.kind() {
                StatementKind::Function(function) => declare(function.name()),
                StatementKind::Directive(Directive::Alias { alias, .. }) => declare(alias),
                StatementKind::Declaration(it) => it.variables().for_each(|it| declare(it.name())),
                _ => {}
            }
        }
        has_outer_registers |= module.variables().any(|it| it.space() == StateSpace::Reg);
        Self {
            module,
            needs: Needs::new(module.descendants().len()),
            declarations,
            has_outer_registers,
            files: HashSet::new(),
            strings: HashSet::new(),
            has_intermediate_source: false,
        }
    }

    fn need(&mut self, name: &str) {
        self.needs.add(self.declarations.remove(name).into_iter().flatten());
    }

    /// Adds what a statement outside any function needs.
    fn follow(&mut self, outer: Statement<'m>) {
        let module = self.module;
        let function = match outer.kind() {
            StatementKind::Directive(Directive::Alias { aliasee, .. }) => {
                return self.need(aliasee.as_str());
            }
            StatementKind::Function(function) => Some(function),
            _ => None,
        };
        let locals = LazyCell::new(|| function.map(Function::names));
        for statement in outer.descendants() {
            if let Some(directive) = statement.as_directive() {
                self.follow_directive(directive);
            }
            for_each_mention(statement, self.has_outer_registers, |name| {
                let symbol = module.resolve(name.as_str(), statement);
                let declared = symbol.map_or(name, |symbol| symbol.declared_name()).as_str();
                // The function's own names are built only if one of them may hide a declaration.
                if self.declarations.contains_key(declared)
                    && locals.as_ref().is_none_or(|it| it.resolve(name, statement) == symbol)
                {
                    self.need(declared);
                }
            });
        }
    }

    fn follow_directive(&mut self, directive: Directive<'m>) {
        match directive {
            Directive::Location(Location { place, inlined_at }) => {
                self.files.insert(place.file);
                if let Some(call) = inlined_at {
                    self.files.insert(call.place.file);
                    let label = (call.name_offset == 0).then_some(call.function_name.as_str());
                    self.strings.insert(label.unwrap_or(STRINGS));
                }
            }
            Directive::IntermediateLocation(_) => self.has_intermediate_source = true,
            Directive::Alias { alias, aliasee } => {
                [alias, aliasee].iter().for_each(|name| self.need(name.as_str()));
            }
            _ => {}
        }
    }

    fn copy(&self) -> String {
        let mut excerpt = Excerpt::new(self.module.lines(), self.module.span().start as usize);
        for statement in self.module.statements() {
            let is_kept = match statement.record().tag {
                Tag::Directive => self.copy_directive(statement, &mut excerpt),
                _ => self.needs.contains(statement.index()),
            };
            excerpt.statement(statement.span().end as usize, is_kept);
        }
        excerpt.finish()
    }

    /// Copies what comes before the directive's last cut, and tells whether the rest is kept.
    fn copy_directive(&self, statement: Statement<'m>, excerpt: &mut Excerpt<'m>) -> bool {
        // Reading a section takes long, and most are dropped.
        if is_section(statement) && self.strings.is_empty() {
            return false;
        }
        match statement.as_directive() {
            Some(Directive::Target(items)) => drop_debug_option(items, excerpt),
            Some(Directive::Section(section)) if section.name == STRINGS => {
                self.copy_strings(section, excerpt);
            }
            Some(Directive::Section(_) | Directive::Dwarf) => return false,
            Some(Directive::Alias { .. }) => return self.needs.contains(statement.index()),
            Some(Directive::IntermediateSource(_)) => return self.has_intermediate_source,
            Some(Directive::File(file)) => {
                return self.has_intermediate_source || self.files.contains(&file.index);
            }
            _ => {}
        }
        true
    }

    fn copy_strings(&self, section: Section<'m>, excerpt: &mut Excerpt<'m>) {
        let (lines, keeps_all) = (self.module.lines(), self.strings.contains(STRINGS));
        let (mut is_kept, mut end) = (true, 0);
        for (item, span) in section.items {
            if let SectionItem::Label(label) = item {
                let start = span.start as usize;
                excerpt.advance(lines.start(start).unwrap_or(start), is_kept);
                is_kept = keeps_all || self.strings.contains(label.as_str());
            }
            end = span.end as usize;
        }
        excerpt.statement(end, is_kept);
    }
}

fn is_section(statement: Statement<'_>) -> bool {
    statement.record().tag == Tag::Directive && statement.text().starts_with(".section")
}

/// Calls `visit` with each name in a statement that may be declared outside its function.
fn for_each_mention<'m>(
    statement: Statement<'m>,
    has_outer_registers: bool,
    mut visit: impl FnMut(Name<'m>),
) {
    match statement.record().tag {
        Tag::Instruction { .. }
            if !has_outer_registers
                && statement
                    .as_instruction()
                    .is_some_and(|it| it.mentions() == Mentions::Registers) => {}
        Tag::Directive => {}
        _ => match statement.kind() {
            StatementKind::Instruction(instruction) => instruction.for_each_name(visit),
            StatementKind::CallTargets(list) => list.targets().for_each(|it| visit(it.name)),
            StatementKind::Variable(variable) if let Some(value) = variable.initializer() => {
                value.for_each_symbol(visit);
            }
            _ => {}
        },
    }
}

/// ptxas refuses `.target …, debug` without the debug sections.
fn drop_debug_option(items: List<'_, TargetItem<'_>>, excerpt: &mut Excerpt<'_>) {
    let is_debug = |item: TargetItem| item.option() == Some(TargetOption::Debug);
    for (index, (first, second)) in items.zip(items.skip(1)).enumerate() {
        let (before, after) = (first.name.span(), second.name.span());
        let (start, end) = match (index == 0 && is_debug(first), is_debug(second)) {
            (true, _) => (before.start, after.start),
            (_, true) => (before.end, after.end),
            _ => continue,
        };
        excerpt.advance(start as usize, true);
        excerpt.advance(end as usize, false);
    }
}
