use std::fmt;

use anstyle::{AnsiColor, Style};
use gpuasm::put;
use gpuasm::text::Padded;

/// The styles of all output. Without colour they are empty, so nothing has to strip them later.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Palette {
    pub heading: Ink,
    pub name: Ink,
    pub kind: Ink,
    pub value: Ink,
    pub faint: Ink,
    pub error: Ink,
    pub added: Ink,
    pub removed: Ink,
}

impl Palette {
    pub fn new(is_colored: bool) -> Self {
        if !is_colored {
            return Self::default();
        }
        Self {
            heading: Ink(Style::new().bold()),
            name: Ink(AnsiColor::Green.on_default()),
            kind: Ink(AnsiColor::Blue.on_default().bold()),
            value: Ink(AnsiColor::Cyan.on_default()),
            faint: Ink(Style::new().dimmed()),
            error: Ink(AnsiColor::Red.on_default().bold()),
            added: Ink(AnsiColor::Green.on_default()),
            removed: Ink(AnsiColor::Red.on_default()),
        }
    }

    pub fn is_colored(&self) -> bool {
        *self != Self::default()
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Ink(pub Style);

impl Ink {
    pub fn paint(self, text: impl fmt::Display) -> impl fmt::Display {
        let style = self.0;
        fmt::from_fn(move |f| {
            if style.is_plain() { text.fmt(f) } else { write!(f, "{style}{text}{style:#}") }
        })
    }
}

/// An [`Ink`] whose escapes are rendered once, for output that has millions of them.
pub struct Pen(Option<[Padded<16>; 2]>);

impl Pen {
    pub fn new(Ink(style): Ink) -> Self {
        let escapes = || [format!("{style}"), format!("{style:#}")].map(Padded::new);
        Self((!style.is_plain()).then(escapes))
    }

    /// Colours what `write` adds to `text`.
    #[inline(always)]
    pub fn paint(&self, text: &mut String, write: impl FnOnce(&mut String)) {
        if let Some([start, _]) = &self.0 {
            put!(text, start);
        }
        write(text);
        if let Some([_, end]) = &self.0 {
            put!(text, end);
        }
    }
}
