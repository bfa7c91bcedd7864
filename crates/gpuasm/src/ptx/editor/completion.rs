use super::{kind_of, last_mnemonic, statement_before};
use crate::analysis::editor::{Completions, Kind, Typed};
use crate::ptx::isa::{self, Opcode, SpecialRegister};
use crate::ptx::names::split_number;
use crate::ptx::{Function, Module, Names, ScalarType, Symbol, VectorSize};
use crate::text::TokenClass;

/// How many registers of a range are offered before a digit is typed.
const FIRST_MEMBERS: u32 = 100;

pub(crate) fn complete(module: &Module, typed: &Typed<'_>, out: &mut Completions) {
    match typed.class {
        TokenClass::Opcode => {
            for opcode in isa::opcodes() {
                out.add(Kind::Instruction, opcode.name(), opcode.summary());
            }
        }
        TokenClass::Modifier | TokenClass::Type => match last_mnemonic(typed.text, &typed.before) {
            Some((_, mnemonic)) => modifiers(&mnemonic, out),
            None => components(typed, out),
        },
        TokenClass::Directive => directives(typed, out),
        TokenClass::Register
        | TokenClass::SpecialRegister
        | TokenClass::Symbol
        | TokenClass::Label => {
            names(module, typed, out);
        }
        _ => {}
    }
}

/// The next word of a longer opcode, as `.async` is after `cp`, counts as one.
fn modifiers(mnemonic: &str, out: &mut Completions) {
    for modifier in isa::completions(mnemonic) {
        let meaning = if modifier.meaning.is_empty() { modifier.slot } else { modifier.meaning };
        out.add(Kind::Modifier, format!(".{}", modifier.word), meaning);
    }
    for opcode in Opcode::family(mnemonic) {
        if let Some(rest) = opcode.name().strip_prefix(mnemonic).filter(|it| it.starts_with('.'))
            && out.candidates.iter().all(|known| known.text != rest)
        {
            out.add(Kind::Instruction, rest, opcode.summary());
        }
    }
}

fn components(typed: &Typed<'_>, out: &mut Completions) {
    let register = typed.before.last().and_then(|it| SpecialRegister::named(&typed.text[it.span]));
    match register {
        Some(register) if register.is_vector() => {
            [".x", ".y", ".z"].into_iter().for_each(|it| out.add(Kind::Modifier, it, ""));
        }
        _ if typed.line().first().is_some_and(|it| it.class == TokenClass::Directive) => {
            directives(typed, out);
        }
        _ => {}
    }
}

fn directives(typed: &Typed<'_>, out: &mut Completions) {
    for directive in isa::directives() {
        out.add(Kind::Directive, directive.name(), directive.summary());
    }
    if !typed.line().is_empty() {
        let types = ScalarType::ALL.iter().map(|ty| ty.name());
        for word in types.chain(VectorSize::ALL.iter().map(|size| size.name())) {
            out.add(Kind::Modifier, word, "");
        }
    }
}

fn names(module: &Module, typed: &Typed<'_>, out: &mut Completions) {
    let Some(at) = statement_before(module, typed.span().start) else { return };
    let function = module.function_around(at);
    let names = function.map_or_else(|| Names::outside_functions(module), Function::names);
    let is_branch = typed
        .line()
        .iter()
        .any(|token| matches!(&typed.text[token.span], "bra" | ".branchtargets"));
    for symbol in names.visible(at).filter(|it| matches!(it, Symbol::Label(_)) == is_branch) {
        let name = symbol.declared_name().as_str();
        let spellings = match symbol {
            Symbol::Variable { variable, .. } if let Some(count) = variable.count() => {
                out.is_partial |= count > FIRST_MEMBERS;
                members(name, count, typed.word())
            }
            _ => vec![name.to_owned()],
        };
        for spelling in spellings {
            // An inner declaration may hide it.
            if names.lookup(&spelling, at).map(Symbol::declaration) == Some(symbol.declaration()) {
                out.add(kind_of(symbol), spelling, symbol.describe());
            }
        }
    }
    if !is_branch && function.is_some() {
        for register in isa::special_registers() {
            out.add(Kind::Register, register.name(), register.summary());
        }
    }
}

/// A long range gives its first registers, or those that one more digit makes of `word`.
fn members(prefix: &str, count: u32, word: &str) -> Vec<String> {
    let numbers: Vec<u64> = match split_number(word) {
        Some((stem, number @ 1..)) if stem == prefix && count > FIRST_MEMBERS => {
            let number = u64::from(number);
            std::iter::once(number).chain(number * 10..number * 10 + 10).collect()
        }
        _ => (0..FIRST_MEMBERS.min(count).into()).collect(),
    };
    let declared = numbers.into_iter().filter(|&number| number < count.into());
    declared.map(|number| format!("{prefix}{number}")).collect()
}
