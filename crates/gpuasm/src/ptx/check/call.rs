//! Calls, against the signature of their callee.

use super::variable::is_open;
use super::{Context, Resolved, directive};
use crate::ptx::codes::INVALID_CALL;
use crate::ptx::{
    Call, Instruction, Name, Operand, OperandKind, Operands, Role, ScalarType, Signature,
    StateSpace, Symbol, Variable,
};
use crate::text::{Diagnostic, codes, quoted};

/// Checks the operands of a `call`.
pub(super) fn check<'m>(cx: &mut Context<'m>, instruction: Instruction<'m>) {
    let Some(call) = instruction.as_call() else {
        let error = Diagnostic::new(
            INVALID_CALL,
            instruction.span(),
            "the operands are not those of a call",
        );
        return cx.report(error.with_help(
            "write `call (results), callee, (arguments);`, where either list may be left out",
        ));
    };
    let callee = match call.candidates {
        Some(candidates) => indirect_callee(cx, call.callee, candidates),
        None => direct_callee(cx, call.callee),
    };
    match callee.filter(|(signature, _)| signature.is_intact()) {
        Some((signature, declared)) => check_lists(cx, call, signature, declared),
        None => instruction.for_each_name(|name| _ = cx.resolve(name)),
    }
}

fn direct_callee<'m>(cx: &mut Context<'m>, name: Name<'m>) -> Option<(Signature<'m>, Name<'m>)> {
    if let found @ Resolved::Symbol(Symbol::Variable { .. }) = cx.resolve(name)? {
        let error = found.mismatch(INVALID_CALL, name, "a function");
        cx.report(
            error
                .with_help("a call through a register names a prototype or a list of targets last"),
        );
    }
    directive::device_function(cx, name).map(|function| (function.signature(), function.name()))
}

fn indirect_callee<'m>(
    cx: &mut Context<'m>,
    pointer: Name<'m>,
    candidates: Name<'m>,
) -> Option<(Signature<'m>, Name<'m>)> {
    match cx.resolve(pointer)? {
        Resolved::Symbol(Symbol::Variable { variable, .. })
            if variable.space() == StateSpace::Reg
                && !variable.ty().is_float()
                && variable.element_size() >= Some(4) => {}
        other => {
            cx.report(other.mismatch(INVALID_CALL, pointer, "a register with a function's address"))
        }
    }
    // All the functions of a list or table have one signature, so the first stands for them.
    let (first, at) = match cx.resolve(candidates)? {
        Resolved::Symbol(Symbol::CallPrototype(prototype)) => {
            return Some((prototype.signature(), prototype.name()));
        }
        Resolved::Symbol(Symbol::CallTargets(list)) => (list.first().name, list.statement()),
        Resolved::Symbol(Symbol::Variable { variable, .. })
            if let Some(table) = variable.initializer() =>
        {
            (table.first_symbol()?, variable.statement())
        }
        other => {
            cx.report(other.mismatch(
                INVALID_CALL,
                candidates,
                "a prototype, a list of targets or a table of functions",
            ));
            return None;
        }
    };
    match cx.module.resolve(first.as_str(), at)? {
        Symbol::Function(function) => Some((function.signature(), function.name())),
        _ => None,
    }
}

fn check_lists<'m>(
    cx: &mut Context<'m>,
    call: Call<'m>,
    signature: Signature<'m>,
    declared: Name<'m>,
) {
    let mut check = |actuals: Operands<'m>,
                     formals: &mut dyn Iterator<Item = Variable<'m>>,
                     noun: &str| {
        let formals: Vec<_> = formals.take(actuals.len() + 256).collect();
        if formals.len() != actuals.len() {
            let plural = if formals.len() == 1 { "" } else { "s" };
            let (name, wanted, given) = (quoted(declared.as_str()), formals.len(), actuals.len());
            let message = format!("{name} has {wanted} {noun}{plural}, but the call has {given}");
            let span = actuals.get(formals.len()).map_or(call.callee.span(), |extra| extra.span());
            cx.report(
                Diagnostic::new(INVALID_CALL, span, message)
                    .with_related(declared.span(), "declared here"),
            );
        }
        for (actual, formal) in actuals.zip(formals) {
            check_operand(cx, actual, formal);
        }
    };
    check(call.results, &mut signature.results(), "result");
    check(call.arguments, &mut signature.parameters(), "parameter");
}

fn check_operand<'m>(cx: &mut Context<'m>, actual: Operand<'m>, formal: Variable<'m>) {
    let found = match actual.kind() {
        OperandKind::Sink if formal.role() == Role::Result => return,
        OperandKind::Constant(value) => {
            let fits = if value.float().is_some() {
                !formal.ty().is_integer()
            } else {
                !formal.ty().is_float()
            };
            if fits && !formal.is_array() {
                return;
            }
            if value.float().is_some() { "a floating-point number" } else { "an integer" }
                .to_owned()
        }
        OperandKind::Name(name) => match cx.resolve(name) {
            Some(Resolved::Symbol(Symbol::Variable { variable, .. })) if is_passable(variable) => {
                let Some(found) = misfit(variable, formal) else { return };
                found
            }
            Some(other) => {
                let expected = "a register, or a `.param` variable of this body";
                return cx.report(other.mismatch(codes::OPERAND_KIND, name, expected));
            }
            None => return,
        },
        _ => quoted(actual.text()),
    };
    let expected = described(formal);
    let error =
        Diagnostic::new(INVALID_CALL, actual.span(), format!("expected {expected}, found {found}"));
    cx.report(
        error
            .with_label(format!("expected {expected}"))
            .with_related(formal.span(), "the callee declares this"),
    );
}

fn is_passable(variable: Variable) -> bool {
    variable.space() == StateSpace::Reg
        || (variable.space() == StateSpace::Param && variable.role() == Role::Plain)
}

/// What `actual` is, if it can't stand for `formal`.
fn misfit(actual: Variable, formal: Variable) -> Option<String> {
    let fits = match (actual.is_array(), formal.is_array()) {
        (true, true) => is_open(formal) || actual.size() == formal.size(),
        (false, false) => {
            actual.vector() == formal.vector() && are_compatible(actual.ty(), formal.ty())
        }
        _ => false,
    };
    let is_aligned = actual.align() == formal.align()
        || [actual, formal].iter().any(|side| side.space() == StateSpace::Reg);
    (!fits || !is_aligned).then(|| described(actual))
}

fn are_compatible(a: ScalarType, b: ScalarType) -> bool {
    a == b
        || (a.size() == b.size()
            && (a.is_bits() || b.is_bits() || (a.is_integer() && b.is_integer())))
}

fn described(variable: Variable) -> String {
    let align = variable.declared_align().map_or_default(|align| format!(".align {align} "));
    format!("`{align}{}`", variable.type_name())
}
