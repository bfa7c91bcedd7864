//! Cuts a module down to some functions and what they need.

use std::ops::Range;

use super::kernel_entry::BlockList;
use super::owners::{FIGURES, Owner, Owners, Unit, directive_kind, is_debug};
use crate::amdgpu::lexer::{Lexer, is_word_byte};
use crate::amdgpu::{DirectiveKind, Function, Layout, Module, Statement, StatementKind};
use crate::text::{Excerpt, Needs, RewriteError, pick};

impl Module {
    /// A module with the functions that `picks` picks, their descriptors and metadata, and all the
    /// functions and data that they name. Line information stays, and other debug information
    /// goes. Macros stay, and what one use of a macro expands to stays or goes as a whole.
    ///
    /// ```
    /// use gpuasm::amdgpu::Module;
    ///
    /// let module = Module::parse(".globl a\na: s_endpgm\n.globl b\nb: s_endpgm\n");
    /// let kernel = module.extract(|function| function.name() == "b")?;
    /// assert_eq!(kernel.to_string(), ".globl b\nb: s_endpgm\n");
    /// # Ok::<(), gpuasm::text::RewriteError>(())
    /// ```
    ///
    /// # Errors
    /// If no function is picked, or an error may hide what they need.
    pub fn extract(&self, picks: impl FnMut(Function<'_>) -> bool) -> Result<Self, RewriteError> {
        let picked = pick(self.functions(), picks, self.diagnostics(), self.source())?;
        let mut search = Search::new(self);
        picked.iter().for_each(|function| search.need(function.index()));
        while let Some(piece) = search.needs.pop() {
            search.statements(piece).for_each(|statement| search.follow(statement));
        }
        self.parse_rewritten(self.source().rewritten(search.copy()))
    }
}

struct Search<'m> {
    module: &'m Module,
    owners: Owners<'m>,
    /// Each statement of the source, with those that it expands to.
    pieces: Vec<Range<u32>>,
    needs: Needs,
    /// The pieces of each unit, until it is needed.
    unneeded: Vec<Option<Vec<usize>>>,
}

impl<'m> Search<'m> {
    fn new(module: &'m Module) -> Self {
        let owners = Owners::of(module);
        let mut pieces: Vec<Range<u32>> = Vec::new();
        let mut needs = Needs::new(module.statement_count());
        let mut unneeded = vec![Some(Vec::new()); owners.unit_count];
        for statement in module.statements() {
            let index = statement.index() as u32;
            match pieces.last_mut() {
                Some(piece) if statement.is_expanded() => piece.end = index + 1,
                _ => pieces.push(index..index + 1),
            }
            match owners.get(statement) {
                Owner::Unit(unit) => unneeded[unit].get_or_insert_default().push(pieces.len() - 1),
                Owner::Module => needs.add([pieces.len() - 1]),
                Owner::Followers | Owner::Nobody => {}
            }
        }
        Self { module, owners, pieces, needs, unneeded }
    }

    fn statements(&self, piece: usize) -> impl DoubleEndedIterator<Item = Statement<'m>> + use<'m> {
        Statement::all_in(self.module, self.pieces[piece].clone())
    }

    fn need(&mut self, unit: Unit) {
        self.needs.add(self.unneeded[unit].take().into_iter().flatten());
    }

    fn follow(&mut self, statement: Statement<'m>) {
        use DirectiveKind::{Conditional, Data, Symbol, Variable};
        let owner = self.owners.get(statement);
        if let Owner::Unit(unit) = owner {
            self.need(unit);
        }
        let has_uses = match statement.kind() {
            StatementKind::Directive(directive) => match directive.kind() {
                // A list such as `.globl a, b` needs none of its names.
                Symbol => owner != Owner::Module,
                kind => matches!(kind, Conditional | Data | Variable),
            },
            // Relocations name the callees.
            StatementKind::Listing => {
                self.module.layout == Layout::Objdump && owner != Owner::Module
            }
            StatementKind::Label(_)
            | StatementKind::Metadata
            | StatementKind::MacroDefinition(_)
            | StatementKind::MacroCall(_)
            | StatementKind::Inactive => false,
            _ => true,
        };
        if has_uses {
            self.need_names(statement.text());
        }
    }

    fn need_names(&mut self, text: &str) {
        let mut lexer = Lexer::new(text, 0);
        while !lexer.is_done() {
            let start = lexer.at;
            let name = match lexer.peek() {
                byte if is_word_byte(byte) => lexer.word(),
                b'"' => lexer.string().unwrap_or_default(),
                b'\'' | b'/' | b';' => {
                    lexer.token();
                    continue;
                }
                _ => {
                    lexer.skip_character();
                    continue;
                }
            };
            if !text.as_bytes()[start].is_ascii_digit()
                && let Some(unit) = self.owners.unit(name)
            {
                self.need(unit);
            }
        }
    }

    fn copy(&self) -> String {
        let lines = self.module.lines();
        let mut excerpt = Excerpt::new(lines, 0);
        let mut kernel_lists = self.module.kernel_lists().peekable();
        let mut sections = self.sections_to_restate().into_iter().peekable();
        for piece in 0..self.pieces.len() {
            let first = self.head(piece);
            let (start, mut end) = (first.span().start as usize, first.span().end as usize);
            let mut is_kept = self.needs.contains(piece);
            if piece == 0 {
                excerpt.advance(lines.start(start).unwrap_or(0), true);
            }
            if let Some((_, section)) = sections.next_if(|&(at, _)| at == piece) {
                is_kept = self.owners.get(first) == Owner::Followers && !section.is_expanded();
                if !is_kept {
                    excerpt.end_line();
                    excerpt.insert(&format!("\t{section}"));
                }
            }
            if let Some(list) = kernel_lists.next_if(|list| list.key_end < end) {
                self.copy_kernels(&list, &mut excerpt);
            }
            if is_section(first) && first.section() == FIGURES && piece + 1 < self.pieces.len() {
                let next = self.head(piece + 1).span().start as usize;
                end = lines.start(next).map_or(end, |next| next - 1);
            }
            excerpt.statement(end, is_kept);
        }
        excerpt.finish()
    }

    /// The changes of section in pieces that are not needed, on which a needed piece depends.
    fn sections_to_restate(&self) -> Vec<(usize, Statement<'m>)> {
        let (mut restated, mut last) = (Vec::new(), None);
        for piece in 0..self.pieces.len() {
            if self.needs.contains(piece) {
                restated.extend(last.take().filter(|_| !is_section(self.head(piece))));
            } else if let Some(section) = self.statements(piece).rfind(|&it| is_section(it)) {
                last = (!is_debug(section)).then_some((piece, section));
            }
        }
        restated
    }

    /// Copies a metadata block up to the end of its last kernel.
    fn copy_kernels(&self, list: &BlockList, excerpt: &mut Excerpt<'m>) {
        let is_kept = |&item: &_| {
            let unit =
                self.module.kernel_entry(item).function_name().and_then(|it| self.owners.unit(it));
            unit.is_none_or(|unit| self.unneeded[unit].is_none())
        };
        let Some(first) = list.items.first() else { return };
        if !list.items.iter().any(is_kept) {
            excerpt.advance(list.key_end, true);
            excerpt.insert(" []");
        }
        excerpt.advance(first.start as usize, true);
        list.items.iter().for_each(|item| excerpt.advance(item.end as usize, is_kept(item)));
    }

    fn head(&self, piece: usize) -> Statement<'m> {
        Statement::new(self.module, self.pieces[piece].start)
    }
}

fn is_section(statement: Statement<'_>) -> bool {
    directive_kind(statement.kind()) == Some(DirectiveKind::Section)
}
