//! PTX's answers to an editor.

mod completion;
mod hover;
mod mentions;

pub(crate) use completion::complete;
pub(crate) use hover::{explain, explain_mnemonic, hover};
pub(crate) use mentions::mentions;

use super::ast::storage::{Role, Tag};
use super::lexer::{Lexeme, Lexemes};
use super::{Function, Linkage, Module, StateSpace, Statement, StatementKind, Symbol, Variable};
use crate::analysis::editor::{Item, Kind, RenameError, Target};
use crate::text::{Span, Token, TokenClass};

pub(crate) fn outline(module: &Module) -> Vec<Item> {
    let mut items: Vec<_> = module.variables().filter_map(|it| item(it.statement())).collect();
    items.extend(module.declared_functions().filter_map(|function| {
        let is_shown = |it: &Item| matches!(it.kind, Kind::Parameter | Kind::Label);
        let inside = function.statement().descendants().filter_map(item).filter(is_shown);
        let is_outermost = module.function_around(function.statement()) == Some(function);
        let item = item(function.statement()).filter(|_| is_outermost)?;
        Some(Item { children: inside.collect(), ..item })
    }));
    items.sort_by_key(|item| item.span.start);
    items
}

fn item(statement: Statement<'_>) -> Option<Item> {
    let symbol = declared_by(statement)?;
    let name = symbol.declared_name().span();
    (!name.is_empty()).then(|| Item::new(kind_of(symbol), name, statement.span()))
}

/// A function's body folds with its header.
pub(crate) fn blocks(module: &Module) -> Vec<Span> {
    let folds = |statement: &Statement| match statement.record().tag {
        Tag::Block { .. } => {
            let body = module.function_around(*statement).and_then(Function::body);
            body.is_none_or(|body| body.statement() != *statement)
        }
        Tag::Function { .. } | Tag::Declaration { .. } | Tag::Directive => true,
        _ => false,
    };
    module.descendants().filter(folds).map(Statement::span).collect()
}

pub(crate) fn is_name(text: &str) -> bool {
    Lexemes::new(text, 0).next() == Some((Lexeme::Name, Span::new(0, text.len())))
}

/// Where the range ends that `target` must leave to get a name of its own, if it is in one.
pub(crate) fn range_to_leave(module: &Module, target: Target) -> Result<Option<u32>, RenameError> {
    // Dynamic shared memory is `.extern` too, but nothing finds it by name.
    let is_imported = |variable: Variable| {
        variable.linkage() == Some(Linkage::Extern) && variable.space() != StateSpace::Shared
    };
    match symbol_declared_at(module, target.declaration) {
        Some(Symbol::Function(function)) if function.linkage() == Some(Linkage::Extern) => {
            Err(RenameError::External)
        }
        Some(Symbol::Variable { variable, .. }) if is_imported(variable) => {
            Err(RenameError::External)
        }
        Some(Symbol::Variable { variable, .. }) if target.number.is_some() => {
            let is_register = variable.space() == StateSpace::Reg;
            is_register.then(|| Some(variable.span().end)).ok_or(RenameError::InRange)
        }
        _ => Ok(None),
    }
}

/// The last statement to start at or before `offset`, whose scope holds there.
fn statement_before(module: &Module, offset: u32) -> Option<Statement<'_>> {
    let started = module.storage.records.partition_point(|record| record.span.start <= offset);
    module.statement(started.checked_sub(1)?)
}

/// The symbol whose name starts at `offset` in its declaration.
fn symbol_declared_at(module: &Module, offset: u32) -> Option<Symbol<'_>> {
    declared_at(statement_before(module, offset)?, offset)
}

fn declared_at(latest: Statement<'_>, offset: u32) -> Option<Symbol<'_>> {
    let named_here = |statement| {
        declared_by(statement).filter(|symbol| symbol.declared_name().span().start == offset)
    };
    // A function's name follows the statements of its results.
    let is_result = |it: &Statement| it.as_variable().is_some_and(|it| it.role() == Role::Result);
    let mut earlier = (0..=latest.index).rev().map(|index| Statement { index, ..latest });
    named_here(latest).or_else(|| named_here(earlier.find(|it| !is_result(it))?))
}

fn declared_by(statement: Statement<'_>) -> Option<Symbol<'_>> {
    if matches!(statement.record().tag, Tag::Directive | Tag::FunctionDirective) {
        return None;
    }
    Some(match statement.kind() {
        StatementKind::Variable(variable) => Symbol::Variable { variable, number: 0 },
        StatementKind::Function(function) => Symbol::Function(function),
        StatementKind::Label(label) => Symbol::Label(label),
        StatementKind::CallPrototype(prototype) => Symbol::CallPrototype(prototype),
        StatementKind::CallTargets(targets) => Symbol::CallTargets(targets),
        StatementKind::BranchTargets(targets) => Symbol::BranchTargets(targets),
        _ => return None,
    })
}

fn kind_of(symbol: Symbol<'_>) -> Kind {
    match symbol {
        Symbol::Variable { variable, .. } if variable.role() != Role::Plain => Kind::Parameter,
        Symbol::Variable { variable, .. } if variable.space() == StateSpace::Reg => Kind::Register,
        Symbol::Variable { .. } => Kind::Variable,
        Symbol::Function(_) => Kind::Function,
        _ => Kind::Label,
    }
}

fn is_modifier(token: &Token) -> bool {
    matches!(token.class, TokenClass::Modifier | TokenClass::Type)
}

/// The mnemonic that `tokens` end with, without any white space between its words.
fn last_mnemonic(text: &str, tokens: &[Token]) -> Option<(Span, String)> {
    let words = &tokens[tokens.iter().rposition(|token| !is_modifier(token))?..];
    let span = words[0].span.to(words.last()?.span);
    let spelling =
        || words.iter().fold(String::with_capacity(span.len()), |all, word| all + &text[word.span]);
    (words[0].class == TokenClass::Opcode).then(|| (span, spelling()))
}
