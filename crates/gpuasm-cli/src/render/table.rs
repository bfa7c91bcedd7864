use std::fmt::{Display, Write};

use super::{Ink, Palette, printable};

/// What a cell shows for a figure that isn't known.
const UNKNOWN: &str = "?";

/// Where text is going: a terminal, or a Markdown page. Either way, input text stays text.
#[derive(Clone, Copy)]
pub enum Markup {
    Terminal(Palette),
    Markdown,
}

impl Markup {
    pub fn escape(self, text: &str) -> String {
        let text = printable(text);
        match self {
            Self::Terminal(_) => text.into_owned(),
            Self::Markdown => text.chars().fold(String::new(), |mut escaped, c| {
                if "\\`*_[]<>|&~#!$@".contains(c) {
                    escaped.push('\\');
                }
                escaped.push(c);
                escaped
            }),
        }
    }

    /// A heading with a few words after it. Level 1 is a module.
    pub fn heading(self, level: usize, title: &str, rest: &str) -> String {
        let (title, rest) = (self.escape(title), self.escape(rest));
        match self {
            Self::Terminal(palette) if level == 1 => {
                format!("{}{rest}\n", palette.heading.paint(title))
            }
            Self::Terminal(palette) => format!("{}{rest}\n", palette.name.paint(title)),
            Self::Markdown => format!("{} {title}{rest}\n", "#".repeat(level + 1)),
        }
    }

    /// Labelled values, one to a line.
    pub fn facts(self, facts: &[(&str, String)]) -> String {
        let width = facts.iter().map(|(label, _)| label.len()).max().unwrap_or(0);
        let lines = facts.iter().map(|(label, value)| match (self, self.escape(value)) {
            (Self::Terminal(palette), value) => {
                format!("  {}  {value}\n", palette.faint.paint(format!("{label:width$}")))
            }
            (Self::Markdown, value) => format!("- **{label}**: {value}\n"),
        });
        lines.collect()
    }
}

#[derive(serde::Serialize)]
pub struct Column {
    title: &'static str,
    is_numeric: bool,
    cells: Vec<Option<String>>,
}

impl Column {
    pub fn text(
        title: &'static str,
        cells: impl IntoIterator<Item = Option<impl Display>>,
    ) -> Self {
        let cells = cells.into_iter().map(|cell| cell.map(|cell| cell.to_string())).collect();
        Self { title, is_numeric: false, cells }
    }

    pub fn has_values(&self) -> bool {
        self.cells.iter().any(Option::is_some)
    }

    pub fn numbers(
        title: &'static str,
        cells: impl IntoIterator<Item = Option<impl Display>>,
    ) -> Self {
        Self { is_numeric: true, ..Self::text(title, cells) }
    }
}

/// Columns of equal length. One of which nothing is known is left out.
pub struct Table(Vec<Column>);

impl Table {
    pub fn new(columns: impl IntoIterator<Item = Column>) -> Self {
        Self(columns.into_iter().filter(Column::has_values).collect())
    }

    pub fn render(&self, markup: Markup) -> String {
        let texts = |column: &Column| {
            let cells =
                column.cells.iter().map(|cell| markup.escape(cell.as_deref().unwrap_or(UNKNOWN)));
            std::iter::once(column.title.to_owned()).chain(cells).collect::<Vec<_>>()
        };
        let columns: Vec<_> = self.0.iter().map(texts).collect();
        match markup {
            Markup::Terminal(palette) => self.aligned(&columns, palette),
            Markup::Markdown => self.piped(&columns),
        }
    }

    fn aligned(&self, columns: &[Vec<String>], palette: Palette) -> String {
        let width =
            |cells: &Vec<String>| cells.iter().map(|cell| cell.chars().count()).max().unwrap_or(0);
        let widths: Vec<_> = columns.iter().map(width).collect();
        let mut text = String::new();
        for row in 0..columns.first().map_or(0, Vec::len) {
            let mut line = String::new();
            for ((column, cells), width) in self.0.iter().zip(columns).zip(&widths) {
                let padding = " ".repeat(width - cells[row].chars().count());
                let (before, after) =
                    if column.is_numeric { (padding.as_str(), "") } else { ("", padding.as_str()) };
                line.extend(["  ", before, &cells[row], after]);
            }
            let ink = if row == 0 { palette.faint } else { Ink::default() };
            let _ = writeln!(text, "{}", ink.paint(line.trim_end()));
        }
        text
    }

    fn piped(&self, columns: &[Vec<String>]) -> String {
        let mut text = String::new();
        for row in 0..columns.first().map_or(0, Vec::len) {
            text.extend(columns.iter().flat_map(|cells| ["| ", &cells[row], " "]).chain(["|\n"]));
            if row == 0 {
                text.extend(
                    self.0
                        .iter()
                        .map(|column| if column.is_numeric { "|--:" } else { "|---" })
                        .chain(["|\n"]),
                );
            }
        }
        text
    }
}
