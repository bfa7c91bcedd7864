//! Pragmas, aliases and lists of targets.

use super::{Context, Resolved, debug, header, redeclaration, undeclared};
use crate::ptx::codes::INVALID_DECLARATION;
use crate::ptx::isa::{Availability, Gate, TargetSet};
use crate::ptx::{Directive, Function, Linkage, List, Metadata, Name, Symbol, TargetList, Version};
use crate::text::{Diagnostic, codes, quoted};

const TRACE_MARKS: Gate = Gate::AnyOf(&[Availability {
    version: Version::new(9, 5),
    targets: &[TargetSet::Family(107)],
}]);

pub(super) fn check<'m>(cx: &mut Context<'m>, directive: Directive<'m>) {
    let span = cx.at.span();
    match directive {
        Directive::Version(_) => header::check_version(cx),
        Directive::Target(items) => header::check_target(cx, items),
        Directive::AddressSize(bits) => header::check_address_size(cx, bits),
        Directive::Pragma(strings) => check_pragma(cx, strings),
        Directive::Alias { alias, aliasee } => check_alias(cx, alias, aliasee),
        Directive::File(file) => {
            check_ascii(cx, file.path);
            if file.timestamp.is_some() {
                cx.require_since((3, 2, 0), span, "the timestamp of a `.file`");
            }
        }
        Directive::Section(section) => debug::check_section(cx, section),
        Directive::Location(_) => {}
        Directive::IntermediateLocation(_) => cx.require_directive(".loc_intermediate", span),
        Directive::IntermediateSource(_) => {
            cx.require_directive(".nv_intermediate_source_section", span)
        }
        Directive::Metadata(entries) => {
            for (_, span) in entries.filter(|(entry, _)| matches!(entry, Metadata::Domain(_))) {
                cx.require(&TRACE_MARKS, span, "`.metadata_domain`");
            }
        }
        Directive::Dwarf => cx.require_before((2, 0), span, "`@@DWARF`"),
    }
}

fn check_ascii(cx: &mut Context, string: Name) {
    if !string.as_str().is_ascii() {
        cx.error(codes::SYNTAX, string.span(), "ptxas takes only ASCII outside comments");
    }
}

/// ptxas passes over a pragma that it doesn't know.
pub(super) fn check_pragma(cx: &mut Context, strings: List<Name>) {
    for string in strings {
        check_ascii(cx, string);
        let (word, since) = match string.as_str().split_ascii_whitespace().next() {
            Some(word @ "used_bytes_mask") => (word, (8, 3, 50)),
            Some(word @ "enable_smem_spilling") => (word, (8, 7, 75)),
            Some(word @ "frequency") => (word, (9, 0, 0)),
            Some(word @ "mma_throughput") => (word, (9, 3, 0)),
            _ => {
                cx.require_directive(".pragma", string.span());
                continue;
            }
        };
        cx.require_since(since, string.span(), &format!("`{word}`"));
    }
}

/// The function that `name` stands for, if it is one that device code can call.
pub(super) fn device_function<'m>(cx: &mut Context<'m>, name: Name<'m>) -> Option<Function<'m>> {
    match cx.resolve(name)? {
        Resolved::Symbol(Symbol::Function(function)) if !function.is_kernel() => Some(function),
        other => {
            cx.report(other.mismatch(codes::OPERAND_KIND, name, "a function"));
            None
        }
    }
}

fn check_alias<'m>(cx: &mut Context<'m>, alias_name: Name<'m>, aliasee_name: Name<'m>) {
    cx.require_directive(".alias", cx.at.span());
    let (Some(alias), Some(aliasee)) =
        (device_function(cx, alias_name), device_function(cx, aliasee_name))
    else {
        return;
    };
    let fault = if alias == aliasee {
        "it is the same function".to_owned()
    } else if alias.body().is_some() {
        "it has a body of its own".to_owned()
    } else if matches!(aliasee.linkage(), Some(Linkage::Weak | Linkage::Extern)) {
        "that is `.weak` or `.extern`".to_owned()
    } else if let Some(difference) =
        redeclaration::difference(alias.signature(), aliasee.signature())
    {
        format!("they differ in {difference}")
    } else {
        return;
    };
    let message = format!(
        "{} can't be an alias of {}: {fault}",
        quoted(alias_name.as_str()),
        quoted(aliasee_name.as_str())
    );
    let error = Diagnostic::new(INVALID_DECLARATION, alias_name.span(), message);
    cx.report(error.with_related(aliasee.name().span(), "declared here"));
}

pub(super) fn check_call_targets<'m>(cx: &mut Context<'m>, list: TargetList<'m>) {
    cx.require_directive(".calltargets", list.span());
    for target in list.targets() {
        device_function(cx, target.name);
    }
}

pub(super) fn check_branch_targets<'m>(cx: &mut Context<'m>, list: TargetList<'m>) {
    cx.require_directive(".branchtargets", list.span());
    for target in list.targets() {
        let Some(count) = target.count else {
            if let Some(found) = cx
                .resolve(target.name)
                .filter(|found| !matches!(found, Resolved::Symbol(Symbol::Label(_))))
            {
                cx.report(found.mismatch(codes::OPERAND_KIND, target.name, "a label"));
            }
            continue;
        };
        let is_label =
            |name: &str| matches!(cx.names().lookup(name, cx.at), Some(Symbol::Label(_)));
        if let Some(missing) =
            (0..count).map(|number| format!("{}{number}", target.name)).find(|name| !is_label(name))
        {
            cx.report(undeclared(&missing, target.name.span()));
        }
    }
}
