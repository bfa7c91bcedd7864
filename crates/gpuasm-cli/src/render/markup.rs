use std::borrow::Cow;

use gpuasm::put;

use super::table::push_spaces;
use super::{Palette, Pen, printable};

/// Where text is going: a terminal, or a Markdown page. Either way, input text stays text.
#[derive(Clone, Copy)]
pub enum Markup {
    Terminal(Palette),
    Markdown,
}

impl Markup {
    pub fn escape(self, text: &str) -> Cow<'_, str> {
        let is_markdown = |c| {
            matches!(
                c,
                '\\' | '`'
                    | '*'
                    | '_'
                    | '['
                    | ']'
                    | '<'
                    | '>'
                    | '|'
                    | '&'
                    | '~'
                    | '#'
                    | '!'
                    | '$'
                    | '@'
            )
        };
        let text = printable(text);
        if matches!(self, Self::Terminal(_)) || !text.contains(is_markdown) {
            return text;
        }
        let mut escaped = String::with_capacity(text.len() + 8);
        for c in text.chars() {
            if is_markdown(c) {
                escaped.push('\\');
            }
            escaped.push(c);
        }
        escaped.into()
    }

    /// A heading with a few words after it. Level 1 is a module.
    pub fn heading(self, level: usize, title: &str, rest: &str) -> String {
        let (title, rest) = (self.escape(title), self.escape(rest));
        let mut text = String::with_capacity(title.len() + rest.len() + 32);
        match self {
            Self::Terminal(palette) => {
                let ink = if level == 1 { palette.heading } else { palette.name };
                Pen::new(ink).paint(&mut text, |text| text.push_str(&title));
            }
            Self::Markdown => text.extend([&"#".repeat(level + 1), " ", &title]),
        }
        text + &rest + "\n"
    }

    /// Labelled values, one to a line.
    pub fn facts(self, facts: &[(&str, impl AsRef<str>)]) -> String {
        let width = facts.iter().map(|(label, _)| label.len()).max().unwrap_or(0);
        let mut lines = String::with_capacity(facts.len() * 64);
        let text = &mut lines;
        for (label, value) in facts {
            let value = &*self.escape(value.as_ref());
            match self {
                Self::Terminal(palette) => {
                    text.push_str("  ");
                    Pen::new(palette.faint).paint(text, |text| {
                        text.push_str(label);
                        push_spaces(text, width - label.chars().count());
                    });
                    put!(text, "  ", value, '\n');
                }
                Self::Markdown => put!(text, "- **", *label, "**: ", value, '\n'),
            }
        }
        lines
    }
}
