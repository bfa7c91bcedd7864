//! Labels, and the lines of listings that stand for them.

use super::functions::Entry;
use super::{Failed, Parsed, Parser};
use crate::amdgpu::ast::storage::Tag;
use crate::amdgpu::lexer::Lexer;
use crate::amdgpu::lexer::layout::ListingLine;
use crate::amdgpu::names::{Definition, SymbolId};
use crate::amdgpu::{Layout, codes};
use crate::text::codes::DUPLICATE;
use crate::text::{Diagnostic, Span, closest, quoted};

impl Parser {
    /// `1:` or `"a name":`.
    #[cold]
    pub(super) fn unusual_label(&mut self, lexer: &mut Lexer<'_>) -> Parsed {
        let (start, mut ahead) = (lexer.at, *lexer);
        let is_quoted = ahead.peek() == b'"';
        let name = if is_quoted { ahead.string() } else { Some(ahead.word()) };
        let Some(name) = name.filter(|name| is_quoted || name.parse::<u32>().is_ok()) else {
            return Err(self.expected(*lexer, "an instruction, a directive or a label"));
        };
        self.expect(&mut ahead, b':', "`:` after the label")?;
        lexer.at = ahead.at;
        if is_quoted {
            self.named_label(name, lexer.span_from(start));
        } else {
            let id = self.storage.symbols.numbered_label(name);
            self.label(id, lexer.span_from(start), false);
        }
        Ok(())
    }

    pub(super) fn named_label(&mut self, name: &str, span: Span) {
        if self.layout == Layout::Mesa && name == "BB0" {
            self.begin_shader(None);
        }
        let mut id = self.storage.symbols.named(name);
        let earlier = self.storage.symbols[id].definition.clone();
        if earlier != Definition::Undefined {
            if !self.layout.is_listing() {
                self.report_duplicate(name, span, &earlier);
            }
            id = self.storage.symbols.fresh(name);
        }
        self.label(id, span, false);
    }

    fn label(&mut self, id: SymbolId, span: Span, is_heading: bool) {
        let statement = self.push(Tag::Label(id), span);
        self.storage.symbols.define(id, Definition::Label(statement));
        self.entries.push(Entry { symbol: Some(id), statement, is_heading });
    }

    pub(super) fn report_duplicate(
        &mut self,
        name: &str,
        span: Span,
        earlier: &Definition,
    ) -> Failed {
        let message = format!("{} is already defined", quoted(name));
        let mut diagnostic = Diagnostic::new(DUPLICATE, span, message);
        if let Definition::Label(index) = *earlier {
            let first = self.storage.statements[index as usize].span;
            diagnostic = diagnostic.with_related(first, "first defined here");
        }
        if self.expansion.depth > 0 {
            diagnostic = diagnostic.with_help(r"`\@` in a label differs in each use of a macro");
        }
        self.report(diagnostic)
    }

    #[inline(never)]
    pub(super) fn listing_line(&mut self, lexer: &mut Lexer<'_>, line: ListingLine<'_>) {
        lexer.skip_spaces();
        let span = lexer.span(lexer.at, lexer.at + lexer.rest_of_line().trim_ascii_end().len());
        lexer.next_line();
        match line {
            ListingLine::Symbol(name) => {
                let symbols = &mut self.storage.symbols;
                let id = if symbols.is_defined(name) {
                    symbols.fresh(name)
                } else {
                    symbols.named(name)
                };
                return self.label(id, span, true);
            }
            ListingLine::Shader(name) => self.begin_shader(Some(name)),
            ListingLine::Section(name) => {
                self.storage.symbols.begin_scope();
                self.enter_section(name.into());
            }
            ListingLine::Other => match self.storage.statements.last_mut() {
                Some(last) if last.tag == Tag::Listing && self.expansion.depth == 0 => {
                    return last.span.end = last.span.end.max(span.end);
                }
                _ => {}
            },
        }
        self.push(Tag::Listing, span);
    }

    fn begin_shader(&mut self, name: Option<&str>) {
        let symbols = &mut self.storage.symbols;
        symbols.begin_scope();
        let symbol = name.map(|name| symbols.fresh(name));
        let statement = self.storage.statements.len() as u32;
        self.entries.push(Entry { symbol, statement, is_heading: true });
    }

    pub(super) fn report_undefined_labels(&mut self) {
        for (id, span) in std::mem::take(&mut self.awaited_labels) {
            let symbols = &self.storage.symbols;
            let is_missing = symbols[id].definition == Definition::Undefined;
            // A listing may be cut from a longer one, and a missing file may hold the label.
            if is_missing && !self.layout.is_listing() && !self.expansion.is_incomplete {
                let message = format!("the label {} is not defined", quoted(symbols.name(id)));
                let labels = self.entries.iter().filter_map(|entry| entry.symbol);
                let labels = labels.take(self.suggestion_reach()).map(|label| symbols.name(label));
                let suggestion = closest(symbols.name(id), labels);
                let diagnostic = Diagnostic::new(codes::UNDEFINED_LABEL, span, message);
                self.report(diagnostic.with_suggestion(suggestion));
            }
        }
    }
}
