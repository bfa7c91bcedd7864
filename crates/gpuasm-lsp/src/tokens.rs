//! Token classes as semantic tokens.

use gen_lsp_types::{SemanticToken, SemanticTokens, SemanticTokensLegend};
use gpuasm::text::{Span, Token, TokenClass};

use crate::buffer::Buffer;

/// The standard types that themes colour. Punctuation and errors have none.
const TYPES: [(TokenClass, &str); 11] = [
    (TokenClass::Opcode, "keyword"),
    (TokenClass::Modifier, "modifier"),
    (TokenClass::Type, "type"),
    (TokenClass::Register, "variable"),
    (TokenClass::SpecialRegister, "enumMember"),
    (TokenClass::Label, "label"),
    (TokenClass::Symbol, "function"),
    (TokenClass::Directive, "macro"),
    (TokenClass::Number, "number"),
    (TokenClass::String, "string"),
    (TokenClass::Comment, "comment"),
];

pub fn legend() -> SemanticTokensLegend {
    let token_types = TYPES.iter().map(|&(_, name)| name.to_owned()).collect();
    SemanticTokensLegend { token_types, token_modifiers: Vec::new() }
}

/// The tokens that touch `within`. One of several lines is split, as few editors take it whole.
pub fn encode(tokens: &[Token], within: Span, buffer: &Buffer) -> SemanticTokens {
    let from = tokens.partition_point(|token| token.span.end <= within.start);
    let (mut data, mut previous) = (Vec::new(), buffer.position(0));
    let mut line = 0;
    for token in tokens[from..].iter().take_while(|token| token.span.start < within.end) {
        let Some(index) = TYPES.iter().position(|&(class, _)| class == token.class) else {
            continue;
        };
        let mut rest = token.span;
        while !rest.is_empty() {
            let start = buffer.position_from(line, rest.start);
            line = start.line;
            let length = buffer.take_line(line, &mut rest);
            if length > 0 {
                let base = if line == previous.line { previous.character } else { 0 };
                data.push(SemanticToken {
                    delta_line: line - previous.line,
                    delta_start: start.character - base,
                    length,
                    token_type: index as u32,
                    token_modifiers_bitset: 0,
                });
                previous = start;
            }
        }
    }
    SemanticTokens { result_id: None, data }
}
