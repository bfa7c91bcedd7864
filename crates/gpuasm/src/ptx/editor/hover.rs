use super::{is_modifier, last_mnemonic, symbol_declared_at};
use crate::analysis::editor::{Hover, Kind, Mentions};
use crate::ptx::isa::{DirectiveInfo, Explanation, Gate, Opcode, SpecialRegister};
use crate::ptx::{Module, StateSpace, Statement, StatementKind, Symbol};
use crate::put;
use crate::text::{Span, Token, TokenClass};

/// Explains the token at `index`.
pub(crate) fn hover(
    module: &Module,
    mentions: &Mentions,
    tokens: &[Token],
    index: usize,
) -> Option<Hover> {
    let text = module.source().text();
    let span = tokens[index].span;
    let hover = Hover::new(span);
    if let Some(mention) = mentions.at(span.start).filter(|mention| mention.span == span)
        && let Some(declaration) = mentions.declaration_of(mention).map(|it| it.span)
    {
        return Some(match symbol_declared_at(module, declaration.start) {
            Some(symbol) => name(hover, symbol),
            None => hover.excerpt(&text[declaration]).prose("a label in a debug section"),
        });
    }
    explain(module, text, tokens, index)
}

/// What the instruction set says of the token at `index`.
pub(crate) fn explain(
    module: &Module,
    text: &str,
    tokens: &[Token],
    index: usize,
) -> Option<Hover> {
    let Token { class, span } = tokens[index];
    match class {
        TokenClass::Opcode | TokenClass::Modifier | TokenClass::Type => {
            let end = index + tokens[index + 1..].iter().take_while(|it| is_modifier(it)).count();
            let (span, mnemonic) = last_mnemonic(text, &tokens[..=end])?;
            instruction(module, span, &mnemonic)
        }
        TokenClass::SpecialRegister => {
            let register = SpecialRegister::named(&text[span])?;
            let hover = Hover::new(span).form(&register.syntax(), register.gates().map(Gate::note));
            Some(hover.prose(register.summary()))
        }
        TokenClass::Directive => {
            let directive = DirectiveInfo::named(&text[span])?;
            let hover =
                Hover::new(span).form(&directive.syntax(), directive.gates().map(Gate::note));
            Some(hover.prose(directive.summary()))
        }
        _ => None,
    }
}

/// As [`explain`], without lexing, for a text that is one of the module's mnemonics.
pub(crate) fn explain_mnemonic(module: &Module, text: &str) -> Option<Hover> {
    let explanation = Explanation::of_spelling(module.spelling_of(text)?)?;
    Some(paragraphs(Span::new(0, text.len()), &explanation))
}

/// A mnemonic with a wrong modifier is explained by its opcode alone.
fn instruction(module: &Module, span: Span, mnemonic: &str) -> Option<Hover> {
    let explanation = (module.spelling_of(mnemonic).and_then(Explanation::of_spelling))
        .or_else(|| Explanation::of(mnemonic).ok())
        .or_else(|| Explanation::of(Opcode::of(mnemonic)?.name()).ok())?;
    Some(paragraphs(span, &explanation))
}

fn paragraphs(span: Span, explanation: &Explanation) -> Hover {
    let hover = Hover::new(span).prose(definition("", explanation.name, explanation.summary));
    let hover = explanation.forms.iter().fold(hover, |hover, form| {
        hover.form(&form.syntax, form.slots.iter().chain(&form.operands).chain(&form.notes))
    });
    let explained = explanation.modifiers.iter().filter(|modifier| !modifier.meaning.is_empty());
    explained.fold(hover, |hover, it| hover.prose(definition(".", it.word, it.meaning)))
}

fn definition(dot: &str, word: &str, meaning: &str) -> String {
    let mut text = String::with_capacity("`.`: .".len() + word.len() + meaning.len());
    put!(&mut text, '`', dot, word, "`: ", meaning);
    text
}

fn name(hover: Hover, symbol: Symbol<'_>) -> Hover {
    let size = match symbol {
        Symbol::Variable { variable, .. } if variable.space() != StateSpace::Reg => variable.size(),
        _ => None,
    };
    let size = size.map(|bytes| format!(" of {bytes} byte{}", if bytes == 1 { "" } else { "s" }));
    (hover.excerpt(&symbol.declaration().module().code()[declaration(symbol)]))
        .prose(symbol.describe() + &size.unwrap_or_default())
        .demangled(symbol.declared_name().as_str())
}

/// A function's header, or a variable with the words that it shares with its neighbours.
fn declaration(symbol: Symbol<'_>) -> Span {
    let (statement, span) = (symbol.declaration(), symbol.declaration().span());
    match (symbol, super::kind_of(symbol)) {
        (Symbol::Function(function), _) => {
            Span { end: function.body().map_or(span.end, |body| body.span().start), ..span }
        }
        (_, Kind::Register | Kind::Variable) => {
            let mut earlier =
                (0..statement.index).rev().map(|index| Statement { index, ..statement });
            let whole = earlier.find(|it| matches!(it.kind(), StatementKind::Declaration(_)));
            whole.map_or(span, Statement::span)
        }
        _ => span,
    }
}
