use std::collections::BTreeMap;

use super::mentions::is_operand_end;
use crate::amdgpu::isa::descriptor::FIELDS;
use crate::amdgpu::isa::{Mnemonic, Opcode};
use crate::amdgpu::parser::directive_names;
use crate::amdgpu::{ModifierKind, Module, Processor, SpecialRegister, StatementKind};
use crate::analysis::editor::{Completions, Kind, Typed};
use crate::text::{Token, TokenClass};

pub(crate) fn complete(module: &Module, typed: &Typed<'_>, out: &mut Completions) {
    match typed.class {
        _ if typed.word().contains('\\') => {}
        TokenClass::Opcode => {
            let exists =
                |opcode: &Opcode| module.processor().is_none_or(|it| opcode.on(it).is_some());
            for opcode in Opcode::all().filter(exists) {
                out.add(Kind::Instruction, opcode.name(), opcode.summary());
            }
            names(module, |kind| kind == Kind::Macro, out);
        }
        TokenClass::Directive => directives(typed, out),
        TokenClass::Label => names(module, |kind| kind == Kind::Label, out),
        TokenClass::Symbol
        | TokenClass::Register
        | TokenClass::SpecialRegister
        | TokenClass::Modifier => {
            argument(module, typed, out);
        }
        _ => {}
    }
}

fn directives(typed: &Typed<'_>, out: &mut Completions) {
    let mut earlier = typed.before.iter().rev().map(|token| &typed.text[token.span]);
    let bound = earlier.find(|&word| matches!(word, ".amdhsa_kernel" | ".end_amdhsa_kernel"));
    if bound == Some(".amdhsa_kernel") {
        for field in FIELDS {
            out.add(Kind::Directive, format!(".amdhsa_{}", field.name), "");
        }
        return out.add(Kind::Directive, ".end_amdhsa_kernel", "");
    }
    directive_names().for_each(|name| out.add(Kind::Directive, name, ""));
}

/// A modifier follows an operand with only a blank between them.
fn argument(module: &Module, typed: &Typed<'_>, out: &mut Completions) {
    let line = typed.line();
    let opcode = line.iter().rposition(|token| token.class == TokenClass::Opcode);
    if let Some(at) = opcode
        && let Some(mnemonic) = Mnemonic::parse(&typed.text[line[at].span])
    {
        let written = &line[at + 1..];
        let follows_operand =
            written.last().is_some_and(|last| typed.text[last.span].ends_with(is_operand_end));
        let takes_no_operand =
            mnemonic.opcode().forms().iter().any(|it| it.slots().next().is_none());
        if follows_operand || (written.is_empty() && takes_no_operand) {
            return modifiers(module, mnemonic, &modifiers_in(typed.text, written), out);
        }
        let exists =
            |it: &&SpecialRegister| module.processor().is_none_or(|on| on.has_register(**it));
        for register in SpecialRegister::ALL.iter().filter(exists) {
            out.add(Kind::Register, register.name(), "");
        }
    }
    names(module, Kind::is_symbol, out);
}

fn modifiers_in(text: &str, tokens: &[Token]) -> Vec<ModifierKind> {
    let words = tokens.iter().filter(|token| token.class == TokenClass::Modifier);
    let named = words.filter(|word| !text[word.span.end as usize..].starts_with('('));
    named.filter_map(|word| ModifierKind::from_name(&text[word.span])).collect()
}

/// The other modifiers of the forms that take all of those `written`.
fn modifiers(module: &Module, mnemonic: Mnemonic, written: &[ModifierKind], out: &mut Completions) {
    let mut legal = Vec::new();
    for processor in Processor::all().filter(|&it| module.processor().is_none_or(|own| own == it)) {
        for form in mnemonic.opcode().resolved(processor).forms() {
            let takes = |kind: &ModifierKind| form.modifiers(processor).any(|it| it == *kind);
            if form.processors().contains(processor)
                && mnemonic.suffix.is_none_or(|suffix| suffix == form.suffix)
                && written.iter().all(takes)
            {
                legal.extend(form.modifiers(processor).filter(|kind| !written.contains(kind)));
            }
        }
    }
    legal.sort_unstable();
    legal.dedup();
    for kind in legal {
        out.add(Kind::Modifier, kind.name(), kind.meaning().unwrap_or_default());
    }
}

/// These come from the tree, so that those of included files are among them.
fn names(module: &Module, is_wanted: impl Fn(Kind) -> bool, out: &mut Completions) {
    let declared = module.statements().filter_map(|statement| match statement.kind() {
        StatementKind::Label(symbol) => Some((symbol.name(), (Kind::Label, None))),
        StatementKind::Assignment(symbol, _) => {
            Some((symbol.name(), (Kind::Constant, symbol.value())))
        }
        StatementKind::MacroDefinition(name) => Some((name, (Kind::Macro, None))),
        _ => None,
    });
    let wanted = declared.filter(|&(name, (kind, _))| is_wanted(kind) && super::is_name(name));
    for (name, (kind, value)) in BTreeMap::from_iter(wanted) {
        out.add(kind, name, value.map_or_default(|value| format!("= {value}")));
    }
}
