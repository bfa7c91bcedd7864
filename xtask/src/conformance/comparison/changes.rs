//! Single changes that are sure to alter the code.

use fastrand::Rng;
use gpuasm::amdgpu::{self, DirectiveKind};
use gpuasm::ptx::{self, StateSpace};
use gpuasm::summary::Isa;
use gpuasm::text::{Span, TokenClass};
use gpuasm::{Module, highlight};

use super::Patch;

/// What a change needs to know of an instruction.
struct Site {
    whole: Span,
    mnemonic: Span,
    operands: Vec<Span>,
    /// Its guard, or its last modifier.
    extra: Option<Span>,
}

pub fn random(module: &Module, rng: &mut Rng) -> Option<Patch> {
    let text = module.source().text();
    if rng.u8(..4) == 0 {
        return other_number(module, declaration(module, rng)?, rng);
    }
    let Site { whole, mnemonic, operands, extra } = site(module, rng)?;
    match rng.u8(..6) {
        0 => Some((whole, String::new())),
        // In Mesa's dumps, only a line with a comment is code.
        1 if module.isa() == Isa::Amdgpu => {
            Some((whole, format!("{0} ; copy\n\t{0}", &text[whole])))
        }
        1 => Some((whole, text[whole].repeat(2))),
        2 => other_number(module, whole, rng),
        3 => extra.map(|span| (span, String::new())),
        4 => {
            let old = &text[mnemonic];
            let swaps = [("32", "64"), ("64", "32"), ("16", "32"), ("add", "sub"), ("z", "nz")];
            let (from, to) = swaps.into_iter().find(|(from, _)| old.contains(from))?;
            Some((mnemonic, old.replacen(from, to, 1)))
        }
        _ => {
            let &[one, other] = rng.choice(operands.array_windows::<2>().collect::<Vec<_>>())?;
            // Swapping two names that stand nowhere else would be a renaming.
            let is_reused = |span: Span| text.matches(&text[span]).nth(1).is_some();
            let between = &text[one.end as usize..other.start as usize];
            (text[one] != text[other] && (is_reused(one) || is_reused(other)))
                .then(|| (one.to(other), format!("{}{between}{}", &text[other], &text[one])))
        }
    }
}

fn site(module: &Module, rng: &mut Rng) -> Option<Site> {
    match module {
        Module::Ptx(module) => {
            let it = rng.choice(module.instructions().collect::<Vec<_>>())?;
            let operands = it.operands().map(|operand| operand.span()).collect();
            let extra = it.guard().map(|guard| guard.span);
            Some(Site { whole: it.span(), mnemonic: it.mnemonic_span(), operands, extra })
        }
        Module::Amdgpu(module) => {
            let is_padding = |it: &amdgpu::Instruction| {
                module.layout().is_listing() && matches!(it.mnemonic(), "s_nop" | "s_code_end")
            };
            let written = module.instructions().filter(|it| !it.statement().is_expanded());
            let it = rng.choice(written.filter(|it| !is_padding(it)).collect::<Vec<_>>())?;
            let operands = it.operands().map(|operand| operand.span()).collect();
            let extra = it.modifiers().next_back().map(|modifier| modifier.span());
            Some(Site {
                whole: it.statement().span(),
                mnemonic: it.mnemonic_span(),
                operands,
                extra,
            })
        }
    }
}

/// Something that is no instruction and no debug information.
fn declaration(module: &Module, rng: &mut Rng) -> Option<Span> {
    let spans: Vec<_> = match module {
        Module::Ptx(module) => {
            let counts = |statement: &ptx::Statement| match statement.kind() {
                ptx::StatementKind::Variable(it) => it.space() != StateSpace::Reg,
                ptx::StatementKind::Declaration(it) => {
                    it.variables().all(|it| it.space() != StateSpace::Reg)
                }
                ptx::StatementKind::FunctionDirective(_) => true,
                _ => false,
            };
            module.descendants().filter(counts).map(ptx::Statement::span).collect()
        }
        Module::Amdgpu(module) => {
            let counts = |statement: &amdgpu::Statement| match statement.kind() {
                amdgpu::StatementKind::Descriptor(_) | amdgpu::StatementKind::Metadata => true,
                amdgpu::StatementKind::Directive(it) => {
                    matches!(it.kind(), DirectiveKind::Data | DirectiveKind::Align)
                        && !statement.section().starts_with(".debug")
                }
                _ => false,
            };
            let written = module.statements().filter(|it| !it.is_expanded());
            written.filter(counts).map(amdgpu::Statement::span).collect()
        }
    };
    rng.choice(spans)
}

/// Changes the last digit of a number in `span`.
fn other_number(module: &Module, span: Span, rng: &mut Rng) -> Option<Patch> {
    let text = &module.source().text()[span];
    let tokens = highlight::tokens(text, module.isa()).into_iter();
    let numbers = tokens.filter(|it| it.class == TokenClass::Number).map(|it| it.span.end as usize);
    // A number in square brackets may be that of a register.
    let is_value = |&end: &usize| {
        let rest = &text[end..];
        text[..end].ends_with(|c: char| c.is_ascii_hexdigit())
            && !(matches!(module, Module::Amdgpu(_)) && rest.starts_with([':', ']']))
    };
    let end = rng.choice(numbers.filter(is_value).collect::<Vec<_>>())?;
    let digit = if text[..end].ends_with('1') { "2" } else { "1" };
    let end = span.start as usize + end;
    Some((Span::new(end - 1, end), digit.to_owned()))
}
