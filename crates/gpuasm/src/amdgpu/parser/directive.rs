use super::directive_names::{Action, SectionChange};
use super::expansion::Exit;
use super::{Parsed, Parser};
use crate::amdgpu::ast::storage::{OperandRecord, Tag, Value};
use crate::amdgpu::ast::{DirectiveKind, SourceModifiers};
use crate::amdgpu::lexer::Lexer;
use crate::amdgpu::names::{Definition, SymbolId, SymbolType, Term};
use crate::amdgpu::{Target, codes};
use crate::text::codes::{SYNTAX, UNSUPPORTED_TARGET};
use crate::text::{Code, quoted};

impl Parser {
    /// Reads a directive whose name lies between `start` and `lexer`.
    pub(super) fn directive(
        &mut self,
        lexer: &mut Lexer<'_>,
        start: usize,
        action: Action,
    ) -> Parsed {
        let kind = match action {
            Action::Set => return self.set(lexer, start),
            Action::Descriptor => return self.descriptor(lexer, start),
            Action::Raw(end) => return self.raw_block(lexer, start, end),
            Action::If(test) => return self.open_condition(lexer, start, test),
            Action::ElseIf | Action::Else | Action::EndIf => {
                return self.continue_condition(lexer, start, action);
            }
            Action::Macro => return self.define_macro(lexer, start),
            Action::Repeat(repetition) => return self.repeat(lexer, start, repetition),
            Action::Include => return self.include(lexer, start),
            Action::End => return self.end(lexer, start),
            Action::Closes(opener) => {
                let message =
                    format!("{} has no `{opener}` before it", quoted(lexer.text_from(start)));
                return Err(self.fail(SYNTAX, lexer.span_from(start), message));
            }
            _ => self.simple_directive(lexer, start, action)?,
        };
        self.expect_end(lexer)?;
        self.push(Tag::Directive(kind), lexer.span_from(start));
        Ok(())
    }

    /// Reads the arguments of a directive that takes one line and expands to nothing.
    fn simple_directive(
        &mut self,
        lexer: &mut Lexer<'_>,
        start: usize,
        action: Action,
    ) -> Parsed<DirectiveKind> {
        match action {
            Action::Skip(_) => lexer.skip_statement(),
            Action::Values(_) => self.list(lexer, Self::data_value)?,
            Action::Strings => self.list(lexer, Self::strings)?,
            Action::Section(change) => self.section(lexer, start, change)?,
            Action::Global => self.list(lexer, Self::global)?,
            Action::Names => {
                self.list(lexer, |parser, lexer| parser.symbol_name(lexer).map(drop))?
            }
            Action::Type => self.symbol_type(lexer)?,
            Action::Size => self.size(lexer)?,
            Action::Target => self.target(lexer)?,
            Action::CodeObjectVersion => self.code_object_version = Some(self.constant(lexer)?),
            Action::ExitMacro => self.exit_macro(lexer.span_from(start))?,
            Action::PurgeMacro => self.purge_macro(lexer)?,
            Action::AltMacro(is_on) => self.expansion.is_alternate = is_on,
            Action::Warning => self.message(lexer, start, codes::WARNING_DIRECTIVE),
            _ => self.message(lexer, start, codes::ERROR_DIRECTIVE),
        }
        Ok(match action {
            Action::Skip(kind) | Action::Values(kind) => kind,
            Action::Strings => DirectiveKind::Data,
            Action::Section(_) => DirectiveKind::Section,
            Action::Global | Action::Names | Action::Type | Action::Size => DirectiveKind::Symbol,
            Action::Target | Action::CodeObjectVersion => DirectiveKind::Target,
            _ => DirectiveKind::Other,
        })
    }

    fn set(&mut self, lexer: &mut Lexer<'_>, start: usize) -> Parsed {
        let name = self.symbol_name(lexer)?;
        self.expect(lexer, b',', "`,` after the symbol")?;
        self.assignment(lexer, start, name)
    }

    /// Reads the value of `name`, after its `,` or `=`.
    pub(super) fn assignment(&mut self, lexer: &mut Lexer<'_>, start: usize, name: &str) -> Parsed {
        self.refresh_counter(name);
        lexer.skip_blanks();
        let value_start = lexer.at;
        let formula = self.formula(lexer)?;
        self.expect_end(lexer)?;
        let symbols = &mut self.storage.symbols;
        let id = symbols.named(name);
        if let earlier @ Definition::Label(_) = symbols[id].definition.clone() {
            return Err(self.report_duplicate(name, lexer.span_from(start), &earlier));
        }
        let value = match *symbols.terms_of(&formula) {
            [Term::Constant(value)] => {
                symbols.define(id, Definition::Constant(value));
                self.store(formula)
            }
            ref terms => {
                let alias = if let [Term::Symbol(other)] = *terms { Some(other) } else { None };
                symbols.define(id, Definition::Deferred(formula.clone()));
                alias.map_or_else(|| self.store(formula), Value::Symbol)
            }
        };
        if self.expansion.depth == 0 {
            let (span, modifiers) = (lexer.span_from(value_start), SourceModifiers::default());
            self.storage.operands.push(OperandRecord { span, value, modifiers });
            self.push(Tag::Assignment(id), lexer.span_from(start));
        }
        Ok(())
    }

    pub(super) fn symbol_name<'t>(&mut self, lexer: &mut Lexer<'t>) -> Parsed<&'t str> {
        let before = *lexer;
        let name = match lexer.skip_blanks() {
            b'"' => lexer.string(),
            _ => lexer.at_word().then(|| lexer.word()),
        };
        name.ok_or_else(|| self.expected(before, "a name"))
    }

    pub(super) fn string<'t>(&mut self, lexer: &mut Lexer<'t>) -> Parsed<&'t str> {
        let before = *lexer;
        let string = (lexer.skip_blanks() == b'"').then(|| lexer.string()).flatten();
        string.ok_or_else(|| self.expected(before, "a string in double quotes"))
    }

    pub(super) fn named_symbol(&mut self, lexer: &mut Lexer<'_>) -> Parsed<SymbolId> {
        let name = self.symbol_name(lexer)?;
        Ok(self.storage.symbols.named(name))
    }

    fn list(
        &mut self,
        lexer: &mut Lexer<'_>,
        item: fn(&mut Self, &mut Lexer<'_>) -> Parsed,
    ) -> Parsed {
        let mut has_more = !{ *lexer }.at_statement_end();
        while has_more {
            item(self, lexer)?;
            has_more = lexer.eat(b',');
        }
        Ok(())
    }

    /// Keeps an expression's value, since its symbols may be set anew later.
    fn data_value(&mut self, lexer: &mut Lexer<'_>) -> Parsed {
        lexer.skip_blanks();
        let start = lexer.at;
        let value = self.value(lexer)?;
        let (span, modifiers) = (lexer.span_from(start), SourceModifiers::default());
        self.storage.operands.push(OperandRecord { span, value, modifiers });
        Ok(())
    }

    fn strings(&mut self, lexer: &mut Lexer<'_>) -> Parsed {
        self.string(lexer)?;
        while lexer.peek_past_blanks() == b'"' {
            self.string(lexer)?;
        }
        Ok(())
    }

    fn global(&mut self, lexer: &mut Lexer<'_>) -> Parsed {
        let id = self.named_symbol(lexer)?;
        self.storage.symbols[id].is_global = true;
        Ok(())
    }

    fn symbol_type(&mut self, lexer: &mut Lexer<'_>) -> Parsed {
        let id = self.named_symbol(lexer)?;
        lexer.eat(b',');
        _ = lexer.eat(b'@') || lexer.eat(b'%') || lexer.eat(b'#');
        self.storage.symbols[id].ty = match self.symbol_name(lexer)? {
            "function" | "STT_FUNC" => Some(SymbolType::Function),
            "object" | "STT_OBJECT" => Some(SymbolType::Object),
            _ => None,
        };
        Ok(())
    }

    fn size(&mut self, lexer: &mut Lexer<'_>) -> Parsed {
        let id = self.named_symbol(lexer)?;
        self.expect(lexer, b',', "`,` after the symbol")?;
        self.data_value(lexer)?;
        self.storage.symbols[id].sized_at = Some(self.storage.statements.len() as u32);
        Ok(())
    }

    fn target(&mut self, lexer: &mut Lexer<'_>) -> Parsed {
        lexer.skip_blanks();
        let start = lexer.at;
        let stated = self.string(lexer)?.parse::<Target>();
        match (stated, self.options.target) {
            (Ok(stated), None) => self.set_target(stated),
            (Ok(stated), Some(given)) if stated.processor == given.processor => {
                self.set_target(Target { xnack: given.xnack.or(stated.xnack), ..given });
            }
            (Err(unknown), None) => {
                return Err(self.fail(
                    UNSUPPORTED_TARGET,
                    lexer.span_from(start),
                    unknown.to_string(),
                ));
            }
            _ => {}
        }
        Ok(())
    }

    fn section(&mut self, lexer: &mut Lexer<'_>, start: usize, change: SectionChange) -> Parsed {
        let sections = &self.storage.sections;
        let earlier = |steps: usize| {
            sections.iter().rev().nth(steps).map_or(".text".into(), |(_, name)| name.clone())
        };
        let name: Box<str> = match change {
            SectionChange::Own => lexer.text_from(start).into(),
            SectionChange::Previous => earlier(1),
            SectionChange::Pop => self.section_stack.pop().ok_or_else(|| {
                self.fail(SYNTAX, lexer.span_from(start), "`.popsection` has no `.pushsection`")
            })?,
            SectionChange::Named | SectionChange::Push => {
                if change == SectionChange::Push {
                    self.section_stack.push(earlier(0));
                }
                self.symbol_name(lexer)?.into()
            }
        };
        lexer.skip_statement();
        self.enter_section(name);
        Ok(())
    }

    pub(super) fn enter_section(&mut self, name: Box<str>) {
        self.storage.sections.push((self.storage.statements.len() as u32, name));
    }

    fn message(&mut self, lexer: &mut Lexer<'_>, start: usize, code: &'static Code) {
        let mut ahead = *lexer;
        let text = (ahead.skip_blanks() == b'"').then(|| ahead.string()).flatten();
        lexer.skip_statement();
        let message = text.unwrap_or("the source reports a fault here");
        if !self.expansion.is_incomplete {
            self.fail(code, lexer.span_from(start), message);
        }
    }

    /// Nothing after `.end` is read.
    fn end(&mut self, lexer: &mut Lexer<'_>, start: usize) -> Parsed {
        self.push(Tag::Directive(DirectiveKind::Other), lexer.span_from(start));
        let from = *lexer;
        lexer.at += lexer.rest().len();
        self.push_inactive(from, lexer.at);
        self.expansion.exit = Some(Exit::Module);
        Ok(())
    }
}
