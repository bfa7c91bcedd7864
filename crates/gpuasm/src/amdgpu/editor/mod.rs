//! AMDGPU's answers to an editor.
//!
//! They come from the tokens more than from the tree, which has nothing for the lines of a macro
//! or of a branch that a condition leaves out.

mod completion;
mod hover;
mod mentions;
mod rename;

pub(crate) use completion::complete;
pub(crate) use hover::{explain, hover};
pub(crate) use mentions::mentions;
pub(crate) use rename::{is_name, verify_rename};

use super::Module;
use super::parser::Nesting;
use crate::analysis::editor::{Item, Kind, Mention, Mentions};
use crate::text::{Span, Token, TokenClass};

pub(crate) fn outline(module: &Module, mentions: &Mentions) -> Vec<Item> {
    let is_chief = |it: &&Mention| it.target.is_some_and(|to| to.declaration == it.span.start);
    let mut functions = module.functions().map(|function| function.span()).peekable();
    let mut items: Vec<Item> = Vec::new();
    for mention in mentions.all().iter().filter(is_chief) {
        let name = mention.span;
        let Some(kind) = mention.declares.filter(|&it| it != Kind::Parameter) else { continue };
        while functions.next_if(|function| function.end <= name.start).is_some() {}
        let function =
            functions.peek().filter(|it| kind == Kind::Function && it.start <= name.start);
        let item = Item::new(kind, name, function.copied().unwrap_or(name));
        match items.last_mut() {
            Some(outer) if outer.span.contains(name.start) => outer.children.push(item),
            _ => items.push(item),
        }
    }
    items
}

/// The functions, and the text between directives that pair up.
pub(crate) fn blocks(module: &Module, tokens: &[Token]) -> Vec<Span> {
    let text = module.source().text();
    let mut blocks: Vec<_> = module.functions().map(|function| function.span()).collect();
    let mut open: Vec<Span> = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        if token.class != TokenClass::Directive {
            continue;
        }
        match Nesting::of(&text[token.span]) {
            Some(Nesting::Opens | Nesting::Binds) => open.push(token.span),
            Some(Nesting::Closes) => blocks.extend(open.pop().map(|start| start.to(token.span))),
            Some(Nesting::Continues) => {
                blocks.extend(open.pop().map(|start| start.to(tokens[index - 1].span)));
                open.push(token.span);
            }
            None => {}
        }
    }
    blocks
}
