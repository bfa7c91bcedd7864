//! Source text in the terminal's colours.

use anstyle::{AnsiColor, Reset, Style};
use gpuasm::highlight::Painter;
use gpuasm::text::TokenClass;

use super::text::is_all;
use super::{Palette, printable};

pub fn code_painter(palette: Palette) -> Painter {
    let escapes = |class| {
        let style = Some(style(class)).filter(|style| palette.is_colored() && !style.is_plain())?;
        Some([style.to_string(), Reset.to_string()])
    };
    Painter::new(escapes, push_printable)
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
    if is_all(text, |byte| matches!(byte, b' '..=b'~' | b'\t' | b'\n')) {
        return painted.push_str(text);
    }
    for piece in text.split_inclusive(['\t', '\n']) {
        let content = piece.strip_suffix("\r\n").unwrap_or(piece.trim_end_matches(['\t', '\n']));
        painted.push_str(&printable(content.trim_end_matches('\0')));
        painted.push_str(&piece[content.len()..]);
    }
}
