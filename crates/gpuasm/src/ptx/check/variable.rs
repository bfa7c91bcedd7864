//! Declarations of variables and parameters.

use super::{Context, initializer};
use crate::ptx::codes::INVALID_DECLARATION;
use crate::ptx::isa::SpecialRegister;
use crate::ptx::{Attribute, Linkage, Role, ScalarType, StateSpace, Variable, Version};
use crate::text::{Span, quoted};

pub(super) fn check<'m>(cx: &mut Context<'m>, variable: Variable<'m>) {
    let fault = type_fault(variable)
        .or_else(|| place_fault(cx, variable))
        .or_else(|| alignment_fault(variable));
    if let Some(fault) = fault {
        let name = variable.name();
        cx.error(INVALID_DECLARATION, name.span(), format!("{} {fault}", quoted(name.as_str())));
    }
    check_gates(cx, variable, variable.span());
    if let Some(value) = variable.initializer() {
        initializer::check(cx, variable, value);
    }
}

fn type_fault(variable: Variable) -> Option<&'static str> {
    let (ty, is_vector) = (variable.ty(), variable.vector().is_some());
    Some(match variable.space() {
        _ if is_vector && ty.size().is_none() => "can't be a vector of predicates or opaque types",
        _ if variable.element_size() > Some(16) => "is a vector of more than 128 bits",
        StateSpace::Reg if variable.is_array() => "is an array, which can't be in registers",
        StateSpace::Reg => return None,
        _ if ty == ScalarType::Pred => "is a predicate, which must be in `.reg`",
        StateSpace::Param if is_vector || ty == ScalarType::F16x2 => {
            "can't be a vector or a packed type in `.param`; use an array of `.b8`"
        }
        _ if is_open(variable)
            && variable.role() == Role::Plain
            && variable.linkage() != Some(Linkage::Extern) =>
        {
            "needs a length, an initial value or `.extern`"
        }
        _ => return None,
    })
}

/// Whether it is an array of no known length.
pub(super) fn is_open(variable: Variable) -> bool {
    variable.is_array()
        && matches!(variable.dimensions().next(), Some(None | Some(0)))
        && (variable.listed_values() == Some(0) || variable.initializer().is_none())
}

fn place_fault(cx: &Context, variable: Variable) -> Option<&'static str> {
    use StateSpace::{Global, Param, Reg, Tex};
    let (role, space, is_in_function) = (variable.role(), variable.space(), cx.function.is_some());
    let is_module_level = role == Role::Plain && !is_in_function;
    Some(match (role, space) {
        (Role::KernelParameter, _) if space != Param => {
            "is a kernel's parameter, which must be in `.param`"
        }
        (Role::Parameter | Role::Result, _) if !matches!(space, Reg | Param) => {
            "is a parameter, which must be in `.reg` or `.param`"
        }
        (_, Param) if is_module_level => "is in `.param`, which needs a function around it",
        (_, Tex) if !is_module_level => "is a texture, which must be outside any function",
        _ if variable.ty().is_opaque()
            && role != Role::KernelParameter
            && !(is_module_level && space == Global) =>
        {
            "is opaque, so it must be a kernel's parameter or in `.global` outside any function"
        }
        _ if variable.ty() == ScalarType::SamplerRef && !cx.header.has_independent_textures => {
            "is a sampler, which needs `texmode_independent` in `.target`"
        }
        _ if variable.pointer().is_some() && role != Role::KernelParameter => {
            "has `.ptr`, which only a kernel's parameter may"
        }
        _ if variable.linkage().is_some() && is_in_function => {
            "has a linkage, so it must be outside any function"
        }
        _ if variable.linkage() == Some(Linkage::Common) && space != Global => {
            "is `.common`, so it must be in `.global`"
        }
        _ if space != Global && variable.attributes().len() > 0 => {
            "has an attribute, so it must be in `.global`"
        }
        _ if variable.bank() > Some(10) => "is in a constant bank past the last, which is 10",
        _ if is_module_level && SpecialRegister::named(variable.name().as_str()).is_some() => {
            "is a special register"
        }
        _ => return None,
    })
}

fn alignment_fault(variable: Variable) -> Option<&'static str> {
    let pointee = variable.pointer().and_then(|pointer| pointer.align);
    if [variable.declared_align(), pointee]
        .into_iter()
        .flatten()
        .any(|align| !align.is_power_of_two())
    {
        return Some("has an alignment that is not a power of two");
    }
    (matches!(variable.role(), Role::Parameter | Role::Result)
        && variable.declared_align() > Some(128))
    .then_some("is a function's parameter, which is aligned to at most 128 bytes")
}

fn check_gates(cx: &mut Context, variable: Variable, span: Span) {
    match variable.ty() {
        ScalarType::F16x2 => cx.require_since((4, 2, 53), span, "`.f16x2`"),
        ScalarType::B128 => cx.require_since((8, 3, 70), span, "`.b128`"),
        ty if ty.is_opaque() => cx.require_since((1, 5, 0), span, "an opaque type"),
        _ => {}
    }
    match (variable.space(), variable.role()) {
        (StateSpace::Tex, _) => cx.require_before((1, 5), span, "`.tex`"),
        (StateSpace::Reg | StateSpace::Local, Role::Plain) if cx.function.is_none() => {
            cx.require_before((3, 0), span, "a `.reg` or `.local` variable outside a function");
        }
        (StateSpace::Param, Role::KernelParameter) => {
            cx.require_since((1, 4, 0), span, "a kernel's parameter list")
        }
        // Before 1.4, a kernel declared its parameters in its body.
        (StateSpace::Param, Role::Plain) if cx.header.version < Version::new(1, 4) => {}
        (StateSpace::Param, Role::Parameter | Role::Result) => {
            cx.require_since((2, 0, 20), span, "a function's parameter in `.param`");
        }
        (StateSpace::Param, Role::Plain) => {
            cx.require_since((2, 0, 0), span, "`.param` outside a kernel's parameter list")
        }
        _ => {}
    }
    if variable.bank().is_some() {
        cx.require_since((1, 5, 0), span, "a constant bank");
        cx.require_before((2, 2), span, "a constant bank");
    }
    if let Some(pointer) = variable.pointer() {
        cx.require_since(
            if pointer.opaque.is_some() { (4, 3, 0) } else { (2, 2, 0) },
            span,
            "this `.ptr`",
        );
    }
    check_linkage_and_attributes(cx, variable.linkage(), variable.attributes(), span);
}

pub(super) fn check_linkage_and_attributes(
    cx: &mut Context,
    linkage: Option<Linkage>,
    attributes: impl Iterator<Item = Attribute>,
    span: Span,
) {
    match linkage {
        Some(Linkage::Weak) => cx.require_directive(".weak", span),
        Some(Linkage::Common) => cx.require_directive(".common", span),
        _ => {}
    }
    for attribute in attributes {
        match attribute {
            Attribute::Managed => cx.require_since((4, 0, 30), span, "`.managed`"),
            Attribute::Unified(..) => cx.require_since((8, 0, 90), span, "`.unified`"),
        }
    }
}
