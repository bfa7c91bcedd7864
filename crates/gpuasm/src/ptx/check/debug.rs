//! Line information and debug sections.

use hashbrown::HashMap;

use super::Context;
use super::redeclaration::declared_twice;
use crate::ptx::codes::INVALID_DEBUG_INFO;
use crate::ptx::lexer::DWARF;
use crate::ptx::line_table::Call;
use crate::ptx::{
    DataValue, Directive, ScalarType, Section, SectionItem, SourceLine, Statement, TargetOption,
};
use crate::text::{Span, codes, quoted};

/// The rules that tie directives together across the module.
pub(super) fn check_module(cx: &mut Context) {
    let (mut files, mut has_debug_info) = (HashMap::new(), false);
    for statement in cx.module.statements() {
        has_debug_info |=
            statement.directive_word().is_some_and(|word| word == ".section" || word == DWARF);
        if let Some(Directive::File(file)) = statement.as_directive_named(".file")
            && let Some(first) = files.insert(file.index, statement.span())
        {
            cx.at = statement;
            cx.report(declared_twice(&format!("file {}", file.index), statement.span(), first));
        }
    }
    let wants_debug_info = cx.module.target_options().any(|option| option == TargetOption::Debug);
    if wants_debug_info
        && !has_debug_info
        && cx.module.diagnostics().is_empty()
        && let Some(target) =
            cx.module.statements().find(|statement| statement.directive_word() == Some(".target"))
    {
        cx.at = target;
        cx.error(
            INVALID_DEBUG_INFO,
            target.span(),
            "the target has `debug`, but the module has no debug section",
        );
    }
    if cx.module.storage.has_inlining {
        check_inlining(cx);
    }
}

/// The call that code is inlined at must have had a `.loc` of its own before.
fn check_inlining(cx: &mut Context) {
    for mark in cx.module.marks() {
        if let Call::Unmarked(SourceLine { file, line, column }) = mark.call {
            cx.at = Statement { module: cx.module, index: mark.statement };
            let message =
                format!("no `.loc {file} {line} {column}` comes before this `inlined_at`");
            cx.error(INVALID_DEBUG_INFO, cx.at.span(), message);
        }
    }
}

pub(super) fn check_section(cx: &mut Context, section: Section) {
    cx.require_directive(".section", section.name.span());
    let mut labels = HashMap::new();
    for (item, span) in section.unusual_items() {
        match item {
            SectionItem::Label(name) => {
                cx.require_since((7, 0, 0), span, "a label in a section");
                if let Some(first) = labels.insert(name.as_str(), span) {
                    cx.report(declared_twice(&quoted(name.as_str()), span, first));
                }
            }
            SectionItem::Data(ty, values) => {
                for value in values {
                    if values.len() > 1 && !matches!(value, DataValue::Integer(_)) {
                        cx.error(
                            INVALID_DEBUG_INFO,
                            span,
                            "an address takes a line of its own in a section",
                        );
                    }
                    check_value(cx, ty, value, span);
                }
            }
        }
    }
}

fn check_value(cx: &mut Context, ty: ScalarType, value: DataValue, span: Span) {
    let bits = ty.size().unwrap_or(8) * 8;
    match value {
        DataValue::Integer(value)
            if bits < 64 && !(-(1 << (bits - 1))..1 << bits).contains(&value) =>
        {
            cx.error(codes::OUT_OF_RANGE, span, format!("{value} does not fit in `{ty}`"));
        }
        DataValue::Integer(..0) if cx.module.code()[span].contains('-') => {
            cx.require_since((7, 5, 0), span, "a negative number in a section");
        }
        DataValue::Integer(_) => {}
        _ if bits < 32 => cx.error(INVALID_DEBUG_INFO, span, "an address takes `.b32` or `.b64`"),
        DataValue::Symbol(_, 0) => {}
        DataValue::Symbol(..) => cx.require_since((3, 2, 0), span, "an offset from a label"),
        DataValue::Difference(..) => cx.require_since((7, 5, 0), span, "a difference of labels"),
    }
}
