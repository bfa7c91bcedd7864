//! Initial values, against the type and dimensions of their variable.

use super::{Context, Resolved};
use crate::ptx::ast::Step;
use crate::ptx::codes::INVALID_INITIALIZER;
use crate::ptx::lexer::Lexemes;
use crate::ptx::{
    Constant, Initializer, InitializerKind, Linkage, Name, ScalarType, StateSpace, Symbol,
    SymbolAddress, Variable,
};
use crate::text::{Diagnostic, Span, closest, quoted};

/// The fields of the opaque types, with the version that brought each.
const COMMON_FIELDS: &[(&str, (u8, u8))] = &[
    ("width", (1, 5)),
    ("height", (1, 5)),
    ("depth", (1, 5)),
    ("array_size", (1, 5)),
    ("channel_data_type", (2, 1)),
    ("channel_order", (2, 1)),
];
const TEXTURE_FIELDS: &[(&str, (u8, u8))] =
    &[("normalized_coords", (1, 5)), ("num_mipmap_levels", (1, 5)), ("num_samples", (1, 5))];
const SAMPLING_FIELDS: &[(&str, (u8, u8))] = &[
    ("filter_mode", (1, 5)),
    ("addr_mode_0", (1, 5)),
    ("addr_mode_1", (1, 5)),
    ("addr_mode_2", (1, 5)),
];
const SETTINGS: [&str; 7] =
    ["nearest", "linear", "wrap", "mirror", "clamp_ogl", "clamp_to_edge", "clamp_to_border"];

pub(super) fn check<'m>(
    cx: &mut Context<'m>,
    variable: Variable<'m>,
    initializer: Initializer<'m>,
) {
    let ty = variable.ty();
    let fault = if !matches!(variable.space(), StateSpace::Global | StateSpace::Const) {
        "only `.global` and `.const` variables take an initial value"
    } else if variable.linkage() == Some(Linkage::Extern) {
        "an `.extern` variable takes no initial value"
    } else if matches!(ty, ScalarType::F16 | ScalarType::F16x2) {
        "a half-precision variable takes no initial value; declare it as `.b16` or `.b32`"
    } else if ty.is_opaque() {
        return initializer.walk(|step, span| check_field(cx, ty, step, span));
    } else {
        return check_values(cx, variable, initializer);
    };
    cx.error(INVALID_INITIALIZER, initializer.span(), fault);
}

fn check_values<'m>(cx: &mut Context<'m>, variable: Variable<'m>, initializer: Initializer<'m>) {
    let lanes = variable.vector().map(|size| u64::from(size.lanes()));
    let lengths: Vec<_> = variable
        .dimensions()
        .map(|length| length.filter(|&length| length > 0))
        .chain(lanes.map(Some))
        .collect();
    // The number of items so far in each open pair of braces.
    let mut counts: Vec<u64> = Vec::new();
    initializer.walk(|step, span| {
        let depth = counts.len();
        let added = match step {
            Step::Close => 0,
            Step::Integers(count) => count.into(),
            Step::Open | Step::Value(_) => 1,
        };
        let before = counts.last_mut().map_or(0, |count| std::mem::replace(count, *count + added));
        if let Some(length) = depth.checked_sub(1).and_then(|index| *lengths.get(index)?)
            && (before..before + added).contains(&length)
        {
            let message = format!("too many values: there is room for {length}");
            cx.error(INVALID_INITIALIZER, nth_value(cx, &step, span, length - before), message);
        }
        let span = nth_value(cx, &step, span, 0);
        match step {
            Step::Open if depth == lengths.len() => {
                cx.error(INVALID_INITIALIZER, span, "expected a single value, found braces");
                counts.push(0);
            }
            Step::Open => counts.push(0),
            Step::Close => {
                if let (Some(count), Some(lanes)) =
                    (counts.pop(), lanes.filter(|_| depth == lengths.len()))
                    && count < lanes
                {
                    cx.error(
                        INVALID_INITIALIZER,
                        span,
                        format!("a vector takes all of its {lanes} values"),
                    );
                }
            }
            Step::Integers(_) | Step::Value(_) if depth < lengths.len() => {
                cx.error(
                    INVALID_INITIALIZER,
                    span,
                    "expected values in braces, found a single value",
                );
            }
            Step::Integers(_) => {
                let any_integer = InitializerKind::Constant(Constant::Signed(0));
                check_value(cx, variable.ty(), any_integer, span);
            }
            Step::Value(value) => check_value(cx, variable.ty(), value, span),
        }
    });
}

/// The place of one of the values that `step` has at `span`.
fn nth_value(cx: &Context, step: &Step, span: Span, index: u64) -> Span {
    let Step::Integers(_) = step else { return span };
    let mut lexemes = Lexemes::new(cx.module.code(), span.start as usize).step_by(2);
    lexemes.nth(index as usize).map_or(span, |(_, span)| span)
}

#[inline]
fn check_value<'m>(cx: &mut Context<'m>, ty: ScalarType, value: InitializerKind<'m>, span: Span) {
    let found = match value {
        InitializerKind::Constant(Constant::F32(_) | Constant::F64(_)) if ty.is_integer() => {
            "a floating-point number"
        }
        InitializerKind::Constant(Constant::Signed(_) | Constant::Unsigned(_)) if ty.is_float() => {
            "an integer"
        }
        InitializerKind::Constant(_) => return,
        InitializerKind::Symbol(symbol) if matches!(ty, ScalarType::U32 | ScalarType::U64) => {
            return check_symbol(cx, symbol);
        }
        InitializerKind::Symbol(_) => "an address, which takes `.u32` or `.u64`",
        InitializerKind::Masked { mask, value } => return check_masked(cx, mask, value, span),
        InitializerKind::Field { .. } | InitializerKind::List(_) => "a field",
    };
    cx.error(INVALID_INITIALIZER, span, format!("expected a value of type `{ty}`, found {found}"));
}

fn check_masked<'m>(cx: &mut Context<'m>, mask: u64, value: Initializer<'m>, span: Span) {
    if !(0..8).any(|byte| mask == 0xFF << (8 * byte)) {
        cx.error(INVALID_INITIALIZER, span, "a mask selects one whole byte, as `0xFF00` does");
    }
    if let InitializerKind::Symbol(symbol) = value.kind() {
        cx.require_since((7, 1, 0), span, "a mask");
        check_symbol(cx, symbol);
    } else {
        cx.require_since((7, 2, 0), span, "a mask of a constant");
    }
}

fn check_symbol<'m>(cx: &mut Context<'m>, SymbolAddress { name, generic, .. }: SymbolAddress<'m>) {
    let span = name.span();
    match cx.resolve(name) {
        Some(Resolved::Symbol(Symbol::Function(function))) if function.is_kernel() => {
            cx.require_since((3, 1, 35), span, "a kernel's address");
        }
        Some(Resolved::Symbol(Symbol::Function(_))) => {
            cx.require_since((2, 1, 20), span, "a function's address")
        }
        Some(Resolved::Symbol(Symbol::Variable { variable, .. }))
            if matches!(variable.space(), StateSpace::Global | StateSpace::Const) =>
        {
            cx.require_since((2, 1, 0), span, "an address as an initial value");
        }
        Some(other) => cx.report(other.mismatch(
            INVALID_INITIALIZER,
            name,
            "a function, or a `.global` or `.const` variable",
        )),
        None => {}
    }
    if generic {
        cx.require_since((3, 1, 0), span, "`generic`");
    }
}

fn check_field(cx: &mut Context, ty: ScalarType, step: Step, span: Span) {
    let (name, value) = match step {
        Step::Value(InitializerKind::Field { name, value }) => (name, value),
        Step::Integers(_) | Step::Value(_) => {
            let span = nth_value(cx, &step, span, 0);
            return cx.error(INVALID_INITIALIZER, span, "expected a field, such as `width = 16`");
        }
        Step::Open | Step::Close => return,
    };
    let fields = match ty {
        ScalarType::TexRef => [COMMON_FIELDS, TEXTURE_FIELDS, SAMPLING_FIELDS].concat(),
        ScalarType::SurfRef => [COMMON_FIELDS, &[("memory_layout", (1, 5))]].concat(),
        _ => [SAMPLING_FIELDS, &[("force_unnormalized_coords", (2, 2))]].concat(),
    };
    match fields.iter().find(|(field, _)| name == *field) {
        Some(&(field, (major, minor))) => cx.require_since((major, minor, 0), span, &quoted(field)),
        None => cx.report(unknown(
            name,
            &format!("a field of `{ty}`"),
            fields.iter().map(|&(field, _)| field),
        )),
    }
    if let InitializerKind::Symbol(setting) = value.kind()
        && !SETTINGS.contains(&setting.name.as_str())
    {
        cx.report(unknown(setting.name, "a filter or address mode", SETTINGS));
    }
}

fn unknown(name: Name, what: &str, known: impl IntoIterator<Item = &'static str>) -> Diagnostic {
    let error = Diagnostic::new(
        INVALID_INITIALIZER,
        name.span(),
        format!("{} is not {what}", quoted(name.as_str())),
    );
    error.with_suggestion(closest(name.as_str(), known))
}
