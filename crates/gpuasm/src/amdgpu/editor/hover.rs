use crate::amdgpu::isa::{Explanation, Mnemonic};
use crate::amdgpu::{ModifierKind, Module, OperandKind, Register, RegisterFile};
use crate::analysis::editor::{Hover, Kind, Mention, Mentions};
use crate::text::{Span, Token, TokenClass};

/// Explains `token`, in which the cursor is at `offset`.
pub(crate) fn hover(
    module: &Module,
    mentions: &Mentions,
    token: Token,
    offset: u32,
) -> Option<Hover> {
    if let Some(mention) = mentions.at(offset).filter(|mention| mention.span.contains(offset)) {
        return name(module, mention.span, mentions.declaration_of(mention));
    }
    match token.class {
        TokenClass::Register => {
            Some(Hover::new(token.span).code(register_at(module, token.span)?.to_string()))
        }
        _ => explain(module, module.source().text(), token),
    }
}

/// What the instruction set says of a token of `text`, for the processor of `module`.
pub(crate) fn explain(module: &Module, text: &str, token: Token) -> Option<Hover> {
    let (word, hover) = (&text[token.span], Hover::new(token.span));
    match token.class {
        TokenClass::Opcode => Some(instruction(hover, module, Mnemonic::parse(word)?)),
        TokenClass::Modifier => {
            let kind = ModifierKind::from_name(word).or(ModifierKind::flag(word).map(|it| it.0))?;
            Some(hover.prose(format!("`{}`: {}", kind.name(), kind.meaning()?)))
        }
        _ => None,
    }
}

/// On a processor that lacks the instruction, it is explained for those that have it.
fn instruction(hover: Hover, module: &Module, mnemonic: Mnemonic) -> Hover {
    let processor = module.processor().filter(|&it| mnemonic.opcode().on(it).is_some());
    let explanation = Explanation::of(mnemonic, processor);
    let hover = hover.prose(format!("`{}`: {}", explanation.name, explanation.summary));
    let hover = explanation.forms.iter().fold(hover, |hover, form| {
        hover.form(&form.syntax, form.operand_lines().into_iter().chain([form.note()]))
    });
    hover.prose(format!("exists on {}", explanation.processors))
}

/// What a register that is written with symbols, as `v[sum:sum+3]` is, comes to.
fn register_at(module: &Module, prefix: Span) -> Option<Register> {
    RegisterFile::from_prefix(&module.source().text()[prefix])?;
    let instruction = module.instructions().find(|it| it.span().contains(prefix.start))?;
    let operand = instruction.operands().find(|it| it.span().contains(prefix.start))?;
    match operand.kind() {
        OperandKind::Register(register) => {
            (!instruction.statement().is_expanded()).then_some(register)
        }
        _ => None,
    }
}

/// A symbol from an included file or from the options has a value but no declaration.
fn name(module: &Module, span: Span, declaration: Option<&Mention>) -> Option<Hover> {
    let (source, kind) = (module.source(), declaration.and_then(|it| it.declares));
    let name = &source.text()[span];
    let symbol = module.symbol(name).filter(|_| kind.is_none_or(Kind::is_symbol));
    let value = symbol.and_then(|symbol| symbol.value());
    let description = match (kind, value) {
        (_, Some(value)) => format!("a symbol that is last set to {value} ({value:#x})"),
        (Some(Kind::Function), _) => format!("a {}", module.function(name)?.kind()),
        (Some(Kind::Macro), _) => "a macro".to_owned(),
        (Some(Kind::Parameter), _) => "a parameter of a macro or a repetition".to_owned(),
        (Some(Kind::Label), _) => "a label".to_owned(),
        (Some(_), _) => "a symbol".to_owned(),
        (None, None) => return None,
    };
    let line = declaration.and_then(|it| source.line(source.position(it.span.start).line));
    let hover =
        line.into_iter().fold(Hover::new(span), |it, line| it.excerpt(source.text()[line].trim()));
    Some(hover.prose(description).demangled(name))
}
