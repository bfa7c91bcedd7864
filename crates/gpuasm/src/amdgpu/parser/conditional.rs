use super::directive_names::{Action, Test};
use super::{Parsed, Parser};
use crate::amdgpu::DirectiveKind;
use crate::amdgpu::ast::storage::Tag;
use crate::amdgpu::lexer::Lexer;
use crate::text::codes::SYNTAX;
use crate::text::{Span, quoted};

const CONDITIONAL: Tag = Tag::Directive(DirectiveKind::Conditional);

/// An `.if` whose `.endif` is still to come.
pub(super) struct Condition {
    opener: Span,
    /// Whether no later branch may be taken.
    is_settled: bool,
    has_else: bool,
}

impl Parser {
    pub(super) fn open_condition(
        &mut self,
        lexer: &mut Lexer<'_>,
        start: usize,
        test: Test,
    ) -> Parsed {
        let opener = lexer.span_from(start);
        self.conditions.push(Condition { opener, is_settled: false, has_else: false });
        let holds = self.test(lexer, test);
        self.branch(lexer, start, holds);
        Ok(())
    }

    pub(super) fn continue_condition(
        &mut self,
        lexer: &mut Lexer<'_>,
        start: usize,
        action: Action,
    ) -> Parsed {
        let (name, span) = (lexer.text_from(start), lexer.span_from(start));
        let Some(condition) = self.conditions.last_mut() else {
            return Err(self.fail(
                SYNTAX,
                span,
                format!("{} has no `.if` before it", quoted(name)),
            ));
        };
        if action == Action::EndIf {
            self.conditions.pop();
            self.expect_end(lexer)?;
            self.push_control(CONDITIONAL, span);
            return Ok(());
        }
        let follows_else = std::mem::replace(&mut condition.has_else, action == Action::Else);
        let holds = match action {
            _ if follows_else => {
                Err(self.fail(SYNTAX, span, format!("{} follows `.else`", quoted(name))))
            }
            _ if condition.is_settled => Ok(false),
            Action::Else => self.expect_end(lexer).map(|()| true),
            _ => self.test(lexer, Test::Zero(false)),
        };
        self.branch(lexer, start, holds);
        Ok(())
    }

    /// Ends the text's conditions, and goes back to those of the text around it.
    pub(super) fn close_conditions(&mut self, outer: Vec<Condition>) {
        let open = std::mem::replace(&mut self.conditions, outer);
        if let Some(condition) = open.last().filter(|_| self.expansion.exit.is_none()) {
            self.unclosed(condition.opener, ".endif");
        }
    }

    /// Takes the branch or passes over it. If its test fails to read, no branch is taken.
    fn branch(&mut self, lexer: &mut Lexer<'_>, start: usize, holds: Parsed<bool>) {
        lexer.skip_statement();
        self.push_control(CONDITIONAL, lexer.span_from(start));
        if let Some(condition) = self.conditions.last_mut() {
            condition.is_settled |= !matches!(holds, Ok(false));
        }
        self.expansion.is_incomplete |= holds.is_err();
        if !matches!(holds, Ok(true)) {
            self.skip_branch(lexer);
        }
    }

    /// Moves to the directive that ends the branch.
    fn skip_branch(&mut self, lexer: &mut Lexer<'_>) {
        let (from, mut depth) = (*lexer, 0usize);
        lexer.next_statement();
        while !lexer.is_done() {
            let mut ahead = *lexer;
            match self.leading_directive(&mut ahead) {
                Some(Action::If(_)) => depth += 1,
                Some(Action::EndIf) if depth > 0 => depth -= 1,
                Some(Action::ElseIf | Action::Else | Action::EndIf) if depth == 0 => break,
                _ => {}
            }
            lexer.at = ahead.at;
            lexer.next_statement();
        }
        self.push_inactive(from, lexer.at);
    }

    /// Records the lines after that of `from`, up to `end`, as left out.
    pub(super) fn push_inactive(&mut self, mut from: Lexer<'_>, end: usize) {
        from.next_statement();
        let lines = &from.rest()[..end - from.at];
        let start = end - lines.trim_ascii_start().len();
        if start < end {
            self.push_control(Tag::Inactive, from.span(start, start + lines.trim_ascii().len()));
        }
    }

    fn test(&mut self, lexer: &mut Lexer<'_>, test: Test) -> Parsed<bool> {
        let holds = match test {
            Test::Zero(wanted) => (self.constant(lexer)? == 0) == wanted,
            Test::Negative(wanted) => (self.constant(lexer)? < 0) == wanted,
            Test::Positive(wanted) => (self.constant(lexer)? > 0) == wanted,
            Test::Defined(wanted) => {
                let name = self.symbol_name(lexer)?;
                self.storage.symbols.is_defined(name) == wanted
            }
            Test::Blank(wanted) => rest_of_statement(lexer).is_empty() == wanted,
            Test::SameText(wanted) => {
                let Some((left, right)) = rest_of_statement(lexer).split_once(',') else {
                    return Err(self.expected(*lexer, "`,` and a second text"));
                };
                (left.trim_ascii() == right.trim_ascii()) == wanted
            }
            Test::SameString(wanted) => {
                let left = self.string(lexer)?;
                self.expect(lexer, b',', "`,` and a second string")?;
                (left == self.string(lexer)?) == wanted
            }
        };
        self.expect_end(lexer).map(|()| holds)
    }
}

pub(super) fn rest_of_statement<'t>(lexer: &mut Lexer<'t>) -> &'t str {
    let start = lexer.at;
    lexer.skip_statement();
    lexer.text_from(start).trim_ascii()
}
