//! The headers of kernels, functions and call prototypes.

use super::variable::{check_linkage_and_attributes, is_open};
use super::{Context, directive};
use crate::ptx::codes::INVALID_DECLARATION;
use crate::ptx::lexer::Cursor;
use crate::ptx::summary::layout::packed_size;
use crate::ptx::{
    Attribute, CallPrototype, Function, FunctionDirective, Language, Linkage, Role, Signature,
    StateSpace,
};
use crate::text::{Diagnostic, Span, codes, quoted};

const MAX_PARAMETER_BYTES: u64 = 32_764;

/// By their numbers; 1 and 2 have no name.
const LANGUAGES: [&str; 11] = [
    "unknown",
    "unknown",
    "unknown",
    "ptx",
    "nvvm",
    "cuda c++",
    "cuda c++ tile",
    "tile ir",
    "python-cutile",
    "fortran",
    "optix",
];

pub(super) fn check<'m>(cx: &mut Context<'m>, function: Function<'m>) {
    let span = function.name().span();
    let mut fault = |fault: &str| {
        cx.error(INVALID_DECLARATION, span, format!("{} {fault}", quoted(function.name().as_str())))
    };
    if function.body().is_some() && function.linkage() == Some(Linkage::Extern) {
        fault("is `.extern`, so it can't have a body");
    }
    if function.attributes().any(|attribute| attribute == Attribute::Managed) {
        fault("is a function, so it can't be `.managed`");
    }
    check_linkage_and_attributes(cx, function.linkage(), function.attributes(), span);
    if function.is_kernel() {
        check_kernel(cx, function, span);
    }
    check_signature(cx, function.signature(), function.is_kernel());
}

pub(super) fn check_prototype<'m>(cx: &mut Context<'m>, prototype: CallPrototype<'m>) {
    cx.require_directive(".callprototype", prototype.name().span());
    check_signature(cx, prototype.signature(), false);
}

fn check_kernel(cx: &mut Context, kernel: Function, span: Span) {
    if kernel.body().is_none() && kernel.signature().is_intact() {
        cx.require_since((3, 0, 0), span, "a kernel without a body");
    }
    let bytes = packed_size(kernel.parameters().filter(|parameter| parameter.size().is_some()))
        .unwrap_or(u64::MAX);
    match bytes {
        ..=256 => {}
        257..=4352 => cx.require_since((1, 5, 0), span, "a parameter list of more than 256 bytes"),
        4353..=MAX_PARAMETER_BYTES => {
            cx.require_since((8, 1, 70), span, "a parameter list of more than 4352 bytes")
        }
        _ => {
            let message = format!(
                "the parameters take {bytes} bytes, and a kernel has room for {MAX_PARAMETER_BYTES}"
            );
            cx.error(INVALID_DECLARATION, span, message);
        }
    }
}

fn check_signature(cx: &mut Context, signature: Signature, is_kernel: bool) {
    if let Some(second) = signature.results().nth(1)
        && signature.results().any(|result| result.space() != StateSpace::Reg)
    {
        cx.error(INVALID_DECLARATION, second.span(), "only results in `.reg` can be more than one");
    }
    let last = signature.parameters().last().filter(|last| last.role() == Role::Parameter);

    for open in signature.variables().filter(|&variable| is_open(variable)) {
        if Some(open) == last {
            cx.require_since((5, 1, 30), open.span(), "a parameter without a length");
        } else {
            // ptxas reports it at the parenthesis that closes the list.
            let end = signature.variables().last().unwrap_or(open).span().end;
            let end = Cursor::new(cx.module.code(), end as usize).at();
            let message = "only the last parameter of a `.func` may lack a length";
            let error = Diagnostic::new(INVALID_DECLARATION, Span::new(end, end + 1), message)
                .with_label("in this list");
            cx.report(error.with_related(open.span(), "this has no length"));
            break;
        }
    }
    for (directive, span) in signature.directives() {
        check_directive(cx, directive, span, is_kernel);
        if let Some(fault) = conflict(signature, &directive, span) {
            cx.report(fault);
        }
    }
}

fn check_directive(cx: &mut Context, directive: FunctionDirective, span: Span, is_kernel: bool) {
    use FunctionDirective as D;
    let subject = quoted(directive.word());
    let is_for_kernels = match directive {
        D::MaxRegisters(_)
        | D::MaxThreads(_)
        | D::MaxBlocks(_)
        | D::MinBlocks(_)
        | D::RequiredBlock(_)
        | D::RequiredCluster(_)
        | D::MaxClusterBlocks(_)
        | D::ExplicitCluster
        | D::BlocksAreClusters
        | D::MinBlockMemory(_) => Some(true),
        D::NoReturn | D::AbiPreserve(_) | D::AbiPreserveControl(_) => Some(false),
        D::LocalMaxRegisters(_) | D::Language(_) => None,
        D::Pragma(strings) => return directive::check_pragma(cx, strings),
    };
    if is_for_kernels == Some(!is_kernel) {
        let owner = if is_kernel { "a `.func`" } else { "an `.entry`" };
        cx.error(INVALID_DECLARATION, span, format!("only {owner} takes {subject}"));
    }
    cx.require_directive(directive.word(), span);
    match directive {
        D::Language(languages)
            if let Some(unknown) = languages.into_iter().find(|&language| !is_known(language)) =>
        {
            cx.error(
                codes::OUT_OF_RANGE,
                span,
                format!("{} is not a known language", quoted(&unknown.to_string())),
            );
        }
        D::AbiPreserve(_)
        | D::AbiPreserveControl(_)
        | D::MinBlockMemory(_)
        | D::MaxClusterBlocks(_) => {}
        _ if directive.numbers().contains(&0) => {
            cx.error(codes::OUT_OF_RANGE, span, format!("{subject} must be at least 1"))
        }
        _ => {}
    }
}

fn is_known(language: Language) -> bool {
    match language {
        Language::Named(name) => {
            LANGUAGES.iter().any(|known| known.eq_ignore_ascii_case(name.as_str()))
        }
        Language::Numbered(number) => number < LANGUAGES.len() as u64,
    }
}

/// What is wrong with `directive` among the rest of its signature.
fn conflict(signature: Signature, directive: &FunctionDirective, span: Span) -> Option<Diagnostic> {
    // Real headers have a handful, and a bound keeps a long row of them linear.
    let find = |word| {
        signature
            .directives()
            .take(64)
            .find(|(other, _)| other.word() == word)
            .map(|(_, span)| span)
    };
    let error = |message: String| Diagnostic::new(INVALID_DECLARATION, span, message);
    let excludes = |word| {
        Some(
            error(format!("`{}` can't be combined with `{word}`", directive.word()))
                .with_related(find(word)?, "given here"),
        )
    };
    match directive {
        FunctionDirective::RequiredBlock(_) => excludes(".maxntid"),
        FunctionDirective::MaxClusterBlocks(_) => excludes(".reqnctapercluster"),
        FunctionDirective::BlocksAreClusters
            if find(".reqntid").and(find(".reqnctapercluster")).is_none() =>
        {
            Some(error("`.blocksareclusters` needs `.reqntid` and `.reqnctapercluster`".to_owned()))
        }
        FunctionDirective::NoReturn
            if signature.directives().next().is_some_and(|(_, first)| first != span) =>
        {
            Some(error("`.noreturn` must come before the other directives".to_owned()))
        }
        FunctionDirective::NoReturn => {
            let result =
                signature.variables().next().filter(|first| first.role() == Role::Result)?;
            Some(
                error("a function with a result can't be `.noreturn`".to_owned())
                    .with_related(result.span(), "the result"),
            )
        }
        _ => None,
    }
}
