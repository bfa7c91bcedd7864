//! The directives that a module starts with.

use super::Context;
use crate::ptx::codes::{INVALID_HEADER, UNSUPPORTED_VERSION};
use crate::ptx::isa::Gate;
use crate::ptx::{
    Directive, List, Module, StatementKind, Target, TargetItem, TargetOption, Version,
};
use crate::text::codes::UNSUPPORTED_TARGET;
use crate::text::{Diagnostic, Span, closest, quoted};

/// How much of the header has been seen.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Stage {
    Start,
    Version,
    Target,
    Body,
}

const NO_VERSION: &str = "a module must start with `.version`, such as `.version 8.5`";
const NO_TARGET: &str = "`.version` must be followed by `.target`, such as `.target sm_90`";

/// The error for a module with no statement at all.
pub(super) fn missing(module: &Module) -> Option<Diagnostic> {
    let start = module.span().start as usize;
    Some(Diagnostic::new(INVALID_HEADER, Span::new(start, start), NO_VERSION))
}

pub(super) fn check(cx: &mut Context) {
    let (mut stage, mut is_in_order) = (Stage::Start, true);
    for statement in cx.module.statements() {
        let span = statement.span();
        let (reached, fault) = match (statement.kind(), stage) {
            (StatementKind::Banner, _) => continue,
            // A broken statement may have been the directive that is missing.
            (StatementKind::Error, _) => {
                is_in_order &= stage == Stage::Body;
                continue;
            }
            (StatementKind::Directive(Directive::Version(_)), Stage::Start) => {
                (Stage::Version, None)
            }
            (StatementKind::Directive(Directive::Version(_)), _) => {
                (stage, Some("a module has only one `.version`, at its start"))
            }
            (_, Stage::Start) => (Stage::Body, Some(NO_VERSION)),
            (StatementKind::Directive(Directive::Target(_)), Stage::Version | Stage::Target) => {
                (Stage::Target, None)
            }
            (_, Stage::Version) => (Stage::Body, Some(NO_TARGET)),
            (StatementKind::Directive(Directive::Target(_)), _) => {
                (stage, Some("`.target` must follow `.version` at once"))
            }
            (StatementKind::Directive(Directive::AddressSize(_)), Stage::Body) => {
                (stage, Some("`.address_size` must follow `.target` at once, and only once"))
            }
            _ => (Stage::Body, None),
        };
        cx.at = statement;
        if let Some(fault) = fault.filter(|_| is_in_order) {
            let first_line = statement.text().lines().next().map_or(0, str::len) as u32;
            cx.error(INVALID_HEADER, Span { end: span.start + first_line, ..span }, fault);
            is_in_order = false;
        }
        stage = reached;
    }
    if is_in_order && stage < Stage::Target {
        cx.error(
            INVALID_HEADER,
            cx.at.span(),
            if stage == Stage::Start { NO_VERSION } else { NO_TARGET },
        );
    }
}

pub(super) fn check_version(cx: &mut Context) {
    let version = cx.header.version;
    if !Version::ALL.contains(&version) {
        let newest = Version::ALL[Version::ALL.len() - 1];
        let message = format!("PTX {version} is not a known version; the newest is {newest}");
        cx.error(UNSUPPORTED_VERSION, cx.at.span(), message);
    }
}

pub(super) fn check_target(cx: &mut Context, items: List<TargetItem>) {
    let (mut texture_mode, is_in_header) = (None, cx.function.is_none());
    for (index, item) in items.enumerate() {
        let span = item.name.span();
        match (item.architecture(), item.option()) {
            (Some(written), _) => {
                // The caller may ask about another target than the header's.
                let is_replaced = is_in_header && cx.header.written_target == Some(written);
                let target = cx.header.target.filter(|_| is_replaced).unwrap_or(written);
                check_architecture(cx, target, span);
                if !is_in_header && target.oldest_version().is_some() {
                    cx.retarget(Some(target));
                }
            }
            (_, Some(_))
                if index == 0
                    && is_in_header
                    && cx.header.written_target.is_none_or(|_| items.len() > 1) =>
            {
                cx.error(
                    INVALID_HEADER,
                    span,
                    "the architecture, such as `sm_90`, must come first",
                );
            }
            (_, Some(option)) => check_option(cx, option, span, &mut texture_mode),
            _ => cx.report(unknown_target(item.name.as_str(), span)),
        }
    }
}

fn check_architecture(cx: &mut Context, target: Target, span: Span) {
    match target.oldest_version() {
        None => cx.report(unknown_target(&target.to_string(), span)),
        Some(_) if cx.collects_gates() => {}
        Some(oldest) => cx.require(&Gate::Since(oldest, 0), span, &format!("`{target}`")),
    }
}

fn check_option(
    cx: &mut Context,
    option: TargetOption,
    span: Span,
    texture_mode: &mut Option<TargetOption>,
) {
    let subject = &format!("`{option}`");
    match option {
        TargetOption::Debug => cx.require_since((3, 0, 0), span, subject),
        TargetOption::MapF64ToF32 => cx.require(&Gate::Removed(Version::ALL[0], 13), span, subject),
        TargetOption::TexmodeIndependent | TargetOption::TexmodeUnified => {
            if texture_mode.replace(option).is_some_and(|earlier| earlier != option) {
                cx.error(INVALID_HEADER, span, "a module has only one texture mode");
            } else if option == TargetOption::TexmodeIndependent {
                cx.require_since((1, 5, 0), span, subject);
            }
        }
    }
}

fn unknown_target(word: &str, span: Span) -> Diagnostic {
    let targets: Vec<_> = Target::ALL.iter().rev().map(Target::to_string).collect();
    let known = targets
        .iter()
        .map(String::as_str)
        .chain(TargetOption::ALL.iter().map(|option| option.name()));
    let error = Diagnostic::new(
        UNSUPPORTED_TARGET,
        span,
        format!("{} is not a known target", quoted(word)),
    );
    error.with_suggestion(closest(word, known))
}

pub(super) fn check_address_size(cx: &mut Context, bits: u64) {
    if !matches!(bits, 32 | 64) {
        cx.error(INVALID_HEADER, cx.at.span(), "an address has 32 or 64 bits");
    }
    cx.require_directive(".address_size", cx.at.span());
}
