//! Names that are declared more than once in a scope.

use super::Context;
use crate::ptx::codes::INVALID_DECLARATION;
use crate::ptx::{Function, FunctionDirective, Linkage, Signature, Symbol, Variable};
use crate::text::{Diagnostic, Span, codes, quoted};

pub(super) fn check<'m>(
    cx: &mut Context<'m>,
    pairs: impl Iterator<Item = (Symbol<'m>, Symbol<'m>)>,
) {
    for (first, second) in pairs {
        let conflict = match (first, second) {
            (Symbol::Function(first), Symbol::Function(second)) if first.body().is_none() => {
                function_conflict(first, second)
            }
            (
                Symbol::Variable { variable: first, .. },
                Symbol::Variable { variable: second, .. },
            ) if [first, second]
                .iter()
                .any(|variable| variable.linkage() == Some(Linkage::Extern)) =>
            {
                variable_conflict(first, second)
            }
            _ => Some(""),
        };
        let (name, earlier) = (second.declared_name(), first.declared_name());
        // Of `%r<9>` and `%r1`, the second is the name that both declare.
        let shared =
            quoted(if earlier.span().len() > name.span().len() { earlier } else { name }.as_str());
        cx.at = second.declaration();
        match conflict {
            _ if name.span().is_empty() => {}
            None => {}
            Some("") => cx.report(declared_twice(&shared, name.span(), earlier.span())),
            Some(difference) => {
                let message = format!("the declarations of {shared} differ in {difference}");
                let error = Diagnostic::new(INVALID_DECLARATION, name.span(), message);
                cx.report(error.with_related(earlier.span(), "first declared here"));
            }
        }
    }
}

pub(super) fn declared_twice(what: &str, span: Span, first: Span) -> Diagnostic {
    let error = Diagnostic::new(codes::DUPLICATE, span, format!("{what} is declared twice"));
    error.with_label("declared again").with_related(first, "first declared here")
}

fn function_conflict(first: Function, second: Function) -> Option<&'static str> {
    let never_returns = |function: Function| {
        function
            .signature()
            .directives()
            .any(|(directive, _)| matches!(directive, FunctionDirective::NoReturn))
    };
    let keeps_linkage = second.linkage().is_none() && first.linkage() != Some(Linkage::Extern);
    if first.kind() != second.kind() {
        Some("whether it is a kernel")
    } else if first.linkage() != second.linkage() && !keeps_linkage {
        Some("their linkage")
    } else if never_returns(first) != never_returns(second) {
        Some("`.noreturn`")
    } else {
        difference(first.signature(), second.signature())
    }
}

/// What sets two signatures apart, if anything does.
pub(super) fn difference(first: Signature, second: Signature) -> Option<&'static str> {
    if !first.is_intact() || !second.is_intact() {
        return None;
    }
    if first.results().count() != second.results().count() {
        return Some("the number of results");
    }
    if first.parameters().count() != second.parameters().count() {
        return Some("the number of parameters");
    }
    first.variables().zip(second.variables()).find_map(|(first, second)| {
        if first.space() != second.space() {
            Some("the state space of a parameter")
        } else if first.type_name() != second.type_name() {
            Some("the type of a parameter")
        } else {
            (first.align() != second.align()).then_some("the alignment of a parameter")
        }
    })
}

fn variable_conflict(first: Variable, second: Variable) -> Option<&'static str> {
    let kind = |variable: Variable| (variable.ty(), variable.vector(), variable.is_array());
    let sizes = first.size().zip(second.size());
    if first.linkage().is_none() || second.linkage().is_none() {
        Some("their linkage")
    } else if first.space() != second.space() {
        Some("their state space")
    } else {
        (kind(first) != kind(second) || sizes.is_some_and(|(first, second)| first != second))
            .then_some("their type")
    }
}
