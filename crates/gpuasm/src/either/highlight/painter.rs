use crate::put;
use crate::text::{Padded, Piece, Span, Token, TokenClass};

/// Writes text with marks, such as tags or a terminal's colour codes, around its tokens.
///
/// ```
/// use gpuasm::highlight::{Painter, tokens};
/// use gpuasm::summary::Isa;
/// use gpuasm::text::{Span, TokenClass};
///
/// let stars = |class| (class == TokenClass::Opcode).then(|| ["*", "*"].map(String::from));
/// let (text, mut painted) = ("ret;", String::new());
/// let (whole, tokens) = (Span::new(0, text.len()), tokens(text, Isa::Ptx));
/// Painter::new(stars, String::push_str).paint(&mut painted, text, whole, &tokens);
/// assert_eq!(painted, "*ret*;");
/// ```
pub struct Painter {
    /// By the class's number.
    marks: Vec<Option<[Padded<32>; 2]>>,
    escape: fn(&mut String, &str),
}

impl Painter {
    /// `marks` gives what goes before and after the tokens of a class. `escape` adds the text
    /// that holds one of `<>&"`, or anything but printable ASCII, tabs and line feeds.
    pub fn new(
        marks: impl Fn(TokenClass) -> Option<[String; 2]>,
        escape: fn(&mut String, &str),
    ) -> Self {
        let marks = TokenClass::ALL.iter().map(|&class| Some(marks(class)?.map(Padded::new)));
        Self { marks: marks.collect(), escape }
    }

    /// Adds a part of `text` to `painted`. The tokens are those that lie in the part, in order.
    pub fn paint(&self, painted: &mut String, text: &str, part: Span, tokens: &[Token]) {
        let plain_end = |from| from + plain_length(&text[Span { start: from, ..part }]);
        let (mut at, mut plain_until) = (part.start, plain_end(part.start));
        for &Token { class, span } in tokens {
            let Some([before, after]) = &self.marks[class as usize] else { continue };
            let gap = Span { start: at, end: span.start };
            if span.end <= plain_until {
                put!(painted, Piece(text, gap), before, Piece(text, span), after);
            } else {
                (self.escape)(painted, &text[gap]);
                put!(painted, before);
                (self.escape)(painted, &text[span]);
                put!(painted, after);
                plain_until = plain_end(span.end);
            }
            at = span.end;
        }
        let rest = &text[Span { start: at, ..part }];
        if part.end <= plain_until { painted.push_str(rest) } else { (self.escape)(painted, rest) }
    }
}

/// How much of the start of `text` needs no escape.
fn plain_length(text: &str) -> u32 {
    // Without branches, the test of a whole chunk is a few vector instructions.
    let is_plain = |byte: &u8| {
        let is_markup = (*byte == b'<') | (*byte == b'>') | (*byte == b'&') | (*byte == b'"');
        (matches!(byte, b' '..=b'~') | matches!(byte, b'\t' | b'\n')) & !is_markup
    };
    let is_all_plain = |chunk: &&[u8; 32]| chunk.iter().fold(true, |all, it| all & is_plain(it));
    let whole = text.as_bytes().as_chunks().0.iter().take_while(is_all_plain).count() * 32;
    (whole + text.as_bytes()[whole..].iter().take_while(|it| is_plain(it)).count()) as u32
}
