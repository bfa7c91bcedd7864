//! Keeps errors about undeclared names few and helpful.

use hashbrown::HashSet;

use crate::ptx::ast::storage::Tag;
use crate::ptx::isa::special_registers;
use crate::ptx::lexer::{Lexeme, Lexemes};
use crate::ptx::names::split_number;
use crate::ptx::{Function, Module, Names, Statement, Symbol};
use crate::text::{Diagnostic, Span, closest, codes, quoted};

#[cold]
pub(super) fn undeclared(name: &str, span: Span) -> Diagnostic {
    Diagnostic::new(codes::UNDECLARED, span, [&quoted(name), " is not declared"].concat())
        .with_label("not declared")
}

/// How many errors get a hint. Each takes a look at every name in scope.
const MAX_HINTS: usize = 100;

/// The names that statements with syntax errors may have been meant to declare, each with the
/// function that it stands in. Their uses are not errors of their own.
pub(super) struct Damage<'m>(HashSet<(Option<usize>, &'m str)>);

fn scope_of(statement: Statement) -> Option<usize> {
    statement.module().function_around(statement).map(|function| function.statement().index())
}

impl<'m> Damage<'m> {
    pub(super) fn of(module: &'m Module) -> Self {
        let mut names = HashSet::new();
        if module.diagnostics().is_empty() {
            return Self(names);
        }
        for statement in
            module.descendants().filter(|statement| statement.record().tag == Tag::Error)
        {
            let (text, mut scope) = (statement.text(), scope_of(statement));
            let function = module.function_around(statement);
            if function.is_some_and(|function| function.name().span().is_empty())
                && !text.contains(".param")
            {
                scope = None;
            }
            // Any other statement in a body declares at most the label that it starts with.
            let count = if scope.is_none() || text.contains(".reg") || text.starts_with('.') {
                usize::MAX
            } else {
                usize::from(!text.starts_with('@'))
            };
            let words =
                Lexemes::new(text, 0).filter(|&(lexeme, _)| lexeme == Lexeme::Name).take(count);
            names.extend(words.map(|(_, span)| (scope, &text[span])));
        }
        Self(names)
    }

    pub(super) fn may_declare(&self, name: &str, at: Statement) -> bool {
        if self.0.is_empty() {
            return false;
        }
        let prefix = split_number(name).map_or(name, |(prefix, _)| prefix);
        [None, scope_of(at)]
            .iter()
            .any(|&scope| self.0.contains(&(scope, name)) || self.0.contains(&(scope, prefix)))
    }
}

/// Says what the first undeclared names were probably meant to be.
pub(super) fn add_hints(module: &Module, diagnostics: &mut [Diagnostic]) {
    let mut scope: Option<(Option<Function>, Names)> = None;
    for error in
        diagnostics.iter_mut().filter(|error| error.code == codes::UNDECLARED).take(MAX_HINTS)
    {
        let Some(at) = module.statement_at(error.span().start) else { continue };
        let function = module.function_around(at);
        scope.take_if(|(known, _)| *known != function);
        let names = || function.map_or_else(|| Names::outside_functions(module), Function::names);
        *error = with_hint(error.clone(), &scope.get_or_insert_with(|| (function, names())).1, at);
    }
}

fn with_hint(error: Diagnostic, names: &Names, at: Statement) -> Diagnostic {
    // In an instruction of several lines, the name may be the second label.
    let span = error.related.first().map_or(error.span(), |label| label.span);
    let name = &at.module().code()[span];
    let Some(symbol) = names.out_of_reach(name) else {
        let declared = names.visible(at).map(|symbol| symbol.declared_name().as_str());
        let special = special_registers().iter().map(|register| register.name());
        let (prefix, digits) =
            name.split_at(split_number(name).map_or(name.len(), |(prefix, _)| prefix.len()));
        let (ranges, plain): (Vec<_>, Vec<_>) =
            names.visible(at).zip(declared).partition(|(symbol, _)| count(*symbol).is_some());
        let in_range = || {
            closest(prefix, ranges.iter().map(|&(_, prefix)| prefix))
                .map(|prefix| format!("{prefix}{digits}"))
        };
        let plain = closest(name, plain.iter().map(|&(_, name)| name).chain(special));
        return error.with_suggestion(
            plain.map(str::to_owned).or_else(|| in_range().filter(|_| !digits.is_empty())),
        );
    };
    let declared = symbol.declared_name();
    let why = match (count(symbol), split_number(name)) {
        (Some(count), Some((_, number))) if number >= count => match count.checked_sub(1) {
            Some(last) => {
                format!("this declares only up to {}", quoted(&format!("{declared}{last}")))
            }
            None => "this range is empty".to_owned(),
        },
        _ if declared.span().start > span.start && !matches!(symbol, Symbol::Label(_)) => {
            "it is declared only here, after its use".to_owned()
        }
        _ => "this declaration is in a block that does not hold the use".to_owned(),
    };
    error.with_related(declared.span(), why)
}

fn count(symbol: Symbol) -> Option<u32> {
    symbol.declaration().as_variable()?.count()
}
