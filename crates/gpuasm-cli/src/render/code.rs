//! Source text in the terminal's colours.

use anstyle::{AnsiColor, Reset, Style};
use gpuasm::text::{Span, Token, TokenClass};

use super::{Palette, printable};

/// Paints tokens. Each escape sequence is rendered once, since a large file has millions of them.
pub struct CodePainter {
    /// What starts each class's colour, by the class's number.
    starts: Vec<String>,
    reset: String,
}

impl CodePainter {
    pub fn new(palette: Palette) -> Self {
        let start =
            |&class| if palette.is_colored() { style(class).to_string() } else { String::new() };
        Self { starts: TokenClass::ALL.iter().map(start).collect(), reset: Reset.to_string() }
    }

    /// Adds a part of `text` to `painted`. The tokens are those that lie in the part.
    pub fn paint(&self, painted: &mut String, text: &str, part: Span, tokens: &[Token]) {
        let mut at = part.start;
        for token in tokens {
            let start = &self.starts[token.class as usize];
            if !start.is_empty() {
                push_printable(painted, &text[Span { start: at, end: token.span.start }]);
                painted.push_str(start);
                push_printable(painted, &text[token.span]);
                painted.push_str(&self.reset);
                at = token.span.end;
            }
        }
        push_printable(painted, &text[Span { start: at, end: part.end }]);
    }
}

/// The terminal's own sixteen colours suit its background, whichever that is.
fn style(class: TokenClass) -> Style {
    match class {
        TokenClass::Opcode => AnsiColor::Blue.on_default().bold(),
        TokenClass::Modifier => AnsiColor::Cyan.on_default(),
        TokenClass::Type | TokenClass::String => AnsiColor::Green.on_default(),
        TokenClass::Register => AnsiColor::Yellow.on_default(),
        TokenClass::SpecialRegister => AnsiColor::Yellow.on_default().bold(),
        TokenClass::Label => AnsiColor::Magenta.on_default().bold(),
        TokenClass::Directive => AnsiColor::Magenta.on_default(),
        TokenClass::Number => AnsiColor::Red.on_default(),
        TokenClass::Comment => Style::new().dimmed(),
        TokenClass::Error => AnsiColor::Red.on_default().invert(),
        TokenClass::Symbol | TokenClass::Punctuation => Style::new(),
    }
}

/// Keeps tabs and line ends, and shows any other control character as an escape.
pub fn push_printable(painted: &mut String, text: &str) {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t' | b'\n')) {
        return painted.push_str(text);
    }
    for piece in text.split_inclusive(['\t', '\n']) {
        let content = piece.strip_suffix("\r\n").unwrap_or(piece.trim_end_matches(['\t', '\n']));
        painted.push_str(&printable(content.trim_end_matches('\0')));
        painted.push_str(&piece[content.len()..]);
    }
}
