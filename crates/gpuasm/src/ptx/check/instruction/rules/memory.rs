//! Rules for the operands of memory and branch instructions.

use super::super::address::{is_for_calls, reaches};
use super::{Checked, Fitted};
use crate::ptx::codes::STATE_SPACE;
use crate::ptx::{Constant, Function, Name, OperandKind, Role, StateSpace, Symbol, Variable};
use crate::text::codes::{OPERAND_KIND, OUT_OF_RANGE};
use crate::text::{Code, Diagnostic, Span, quoted};

/// The largest alignment that `alloca` takes.
const MAX_ALIGNMENT: i64 = 1 << 23;

impl<'m> Fitted<'_, '_, 'm> {
    fn constant(&self, name: &str) -> Option<(Constant, Span)> {
        let operand = self.operand(name)?;
        match operand.kind() {
            OperandKind::Constant(constant) => Some((constant, operand.span())),
            _ => None,
        }
    }

    /// The first name in an operand, with what it stands for.
    fn symbol(&self, name: &str) -> Option<(Name<'m>, Option<Symbol<'m>>)> {
        let mut first = None;
        self.operand(name)?.for_each_name(&mut |name| first = first.or(Some(name)));
        first.map(|name| (name, self.site.resolve(name)))
    }

    fn misuse(&self, code: &'static Code, name: Name<'m>, why: &str) -> Checked {
        let message = format!("{} is {}, {why}", quoted(name.as_str()), self.site.what_is(name));
        Err(Box::new(
            self.site.with_declaration(Diagnostic::new(code, name.span(), message), Some(name)),
        ))
    }
}

fn out_of_range(span: Span, message: &str) -> Checked {
    Err(Box::new(Diagnostic::new(OUT_OF_RANGE, span, message)))
}

pub(super) fn alignment(it: &Fitted) -> Checked {
    let is_valid = |align: i64| align.count_ones() == 1 && (1..=MAX_ALIGNMENT).contains(&align);
    match it.constant("align") {
        Some((align, span)) if !align.integer().is_some_and(is_valid) => {
            out_of_range(span, "the alignment must be a power of two, up to 2^23")
        }
        _ => Ok(()),
    }
}

pub(super) fn fraction(it: &Fitted) -> Checked {
    match it.constant("fraction") {
        Some((fraction, span))
            if !fraction.float().is_some_and(|value| value > 0.0 && value <= 1.0) =>
        {
            out_of_range(span, "the fraction must be above 0 and at most 1")
        }
        _ => Ok(()),
    }
}

pub(super) fn policy_range(it: &Fitted) -> Checked {
    match it.constant("primary_size").zip(it.constant("total_size")) {
        Some(((primary, span), (total, _))) if primary.integer() > total.integer() => {
            out_of_range(span, "the primary range must not be larger than the total")
        }
        _ => Ok(()),
    }
}

pub(super) fn parameter_load(it: &Fitted) -> Checked {
    parameter_access(it, &[Role::Result], "and a result, which cannot be read")
}

pub(super) fn parameter_store(it: &Fitted) -> Checked {
    parameter_access(
        it,
        &[Role::KernelParameter, Role::Parameter],
        "and an input, which cannot be written",
    )
}

fn parameter_access(it: &Fitted, forbidden: &[Role], why: &str) -> Checked {
    let misuse = |variable: Variable| match variable.role() {
        role if forbidden.contains(&role) => Some(why),
        _ => (is_for_calls(variable) && it.site.instruction.is_guarded())
            .then_some("and part of a call, whose accesses take no guard"),
    };
    // The fit has found most variables, which spares decoding the address again.
    if it
        .site
        .place
        .is_some_and(|it| it.variable.space() == StateSpace::Param && misuse(it.variable).is_none())
    {
        return Ok(());
    }
    let Some((name, Some(Symbol::Variable { variable, .. }))) = it.symbol("address") else {
        return Ok(());
    };
    match variable.space() {
        StateSpace::Param => {
            misuse(variable).map_or(Ok(()), |why| it.misuse(STATE_SPACE, name, why))
        }
        _ => parameter_pointer(it, name),
    }
}

/// A kernel has no parameters of a function for a register to point to.
fn parameter_pointer<'m>(it: &Fitted<'_, '_, 'm>, register: Name<'m>) -> Checked {
    let statement = it.site.instruction.statement();
    let is_in_kernel =
        || statement.module().function_around(statement).is_some_and(Function::is_kernel);
    match it.signature.modifiers().space() {
        Some(StateSpace::ParamFunc) if is_in_kernel() => {
            it.misuse(STATE_SPACE, register, "which in a kernel cannot point into `.param::func`")
        }
        _ => Ok(()),
    }
}

/// A variable whose address is taken lies in the space that the instruction names.
pub(super) fn symbol_in_space(it: &Fitted) -> Checked {
    let space = it.signature.modifiers().space();
    match it.symbol("address") {
        Some((_, Some(Symbol::Variable { variable, .. })))
            if variable.space() == StateSpace::Reg || reaches(space, variable) =>
        {
            Ok(())
        }
        Some((name, Some(_))) => {
            it.misuse(STATE_SPACE, name, "and not in the instruction's state space")
        }
        _ => Ok(()),
    }
}

pub(super) fn branch_targets(it: &Fitted) -> Checked {
    match it.symbol("targets") {
        Some((_, Some(Symbol::BranchTargets(_)))) | None => Ok(()),
        Some((name, _)) => {
            it.misuse(OPERAND_KIND, name, "where the label of a `.branchtargets` list must be")
        }
    }
}

/// `cp.async` fills what lies past the source's size with zeros.
pub(super) fn source_size(it: &Fitted) -> Checked {
    match it.constant("src_size").zip(it.constant("size")) {
        Some(((source, span), (size, _))) if source.integer() > size.integer() => {
            out_of_range(span, "the source must not be larger than the copy")
        }
        _ => Ok(()),
    }
}
