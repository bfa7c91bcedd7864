use super::ast::Head;
use super::lexer::{Cursor, banner_end};
use super::{Linkage, ScalarType, StateSpace, Target, Version};

/// How many statements or lines may come before the one that gives PTX away.
const MAX_LINES: usize = 64;

/// Whether `text` is PTX, or a piece of it, going by how it starts.
pub(crate) fn is_ptx(text: &str) -> bool {
    let mut cursor = Cursor::new(text, 0);
    if banner_end(text, cursor.at()).is_some() {
        return text.contains("Fatbin ptx code:");
    }
    for _ in 0..MAX_LINES {
        if starts_ptx_statement(cursor) {
            return true;
        }
        // Prose and C, which may quote PTX further on, end the search. Near misses don't.
        let line = cursor.line();
        if !text[line].starts_with(['.', '#', '{', '}']) && !text[line].ends_with(':') {
            break;
        }
    }
    false
}

fn starts_ptx_statement(mut cursor: Cursor) -> bool {
    if cursor.peek() != b'.' {
        let start = cursor.at();
        return Head::read(&mut cursor).is_ok_and(|head| {
            let has_modifiers = cursor.text()[head.mnemonic].contains('.');
            head.read_operands(&mut cursor).is_ok() && has_modifiers && {
                let text = &cursor.text()[cursor.since(start)];
                text.contains(['%', ',']) || !text.contains(' ')
            }
        });
    }
    cursor.keyword(Linkage::from_name);
    let word = cursor.peek_word();
    cursor.word();
    let next = cursor.lexeme().map_or("", |(_, span)| &cursor.text()[span]);
    match word {
        ".entry" | ".address_size" => true,
        ".func" => next == "(" || matches!(cursor.peek(), b'(' | b'{' | b';'),
        ".version" => next.parse::<Version>().is_ok(),
        ".target" => next.parse::<Target>().is_ok(),
        _ => {
            let follows_space =
                matches!(next, ".align" | ".v2" | ".v4") || ScalarType::from_name(next).is_some();
            StateSpace::from_name(word).is_some() && follows_space
        }
    }
}
