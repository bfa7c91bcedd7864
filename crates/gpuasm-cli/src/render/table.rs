use std::borrow::Cow;
use std::fmt::{Display, Write};
use std::ops::Range;

use gpuasm::put;
use gpuasm::text::{Piece, Put, Span};
use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::{Ink, Markup, Palette, Pen};

/// What a cell shows for a figure that isn't known.
const UNKNOWN: &str = "?";

/// The cells of a column lie in one string, since a table may have 100,000 rows.
pub struct Column {
    title: &'static str,
    is_numeric: bool,
    text: String,
    length: usize,
    /// Where each cell lies in the text, if it is known. It ends with the last that is.
    cells: Vec<Option<Span>>,
}

impl Column {
    pub fn text(
        title: &'static str,
        cells: impl IntoIterator<Item = Option<impl Display>>,
    ) -> Self {
        Self::written(title, cells, |text, cell| {
            write!(text, "{cell}").expect("a string takes any text")
        })
    }

    /// Like [`text`](Self::text), in less time.
    pub fn put(title: &'static str, cells: impl IntoIterator<Item = Option<impl Put>>) -> Self {
        Self::written(title, cells, |text, cell| cell.put(text))
    }

    fn written<T>(
        title: &'static str,
        cells: impl IntoIterator<Item = Option<T>>,
        write: impl Fn(&mut String, T),
    ) -> Self {
        let mut column =
            Self { title, is_numeric: false, text: String::new(), length: 0, cells: Vec::new() };
        for cell in cells {
            if let Some(cell) = cell {
                let start = column.text.len();
                write(&mut column.text, cell);
                column.cells.resize(column.length, None);
                column.cells.push(Some(Span::new(start, column.text.len())));
            }
            column.length += 1;
        }
        column
    }

    /// Adds the cells of `below`.
    pub fn append(&mut self, below: &Self) {
        if below.has_values() {
            let offset = self.text.len() as u32;
            let moved = |Span { start, end }| Span { start: start + offset, end: end + offset };
            self.cells.resize(self.length, None);
            self.cells.extend(below.cells.iter().map(|cell| cell.map(moved)));
            self.text.push_str(&below.text);
        }
        self.length += below.length;
    }

    /// Shows its missing cells as blank, not as unknown, unless all are missing.
    pub fn sparse(mut self) -> Self {
        if self.has_values() {
            self.cells.resize(self.length, None);
            self.cells.iter_mut().for_each(|cell| _ = cell.get_or_insert(Span::new(0, 0)));
        }
        self
    }

    /// Like [`put`](Self::put), aligned to the right.
    pub fn numbers(title: &'static str, cells: impl IntoIterator<Item = Option<impl Put>>) -> Self {
        Self { is_numeric: true, ..Self::put(title, cells) }
    }

    pub fn has_values(&self) -> bool {
        !self.cells.is_empty()
    }

    #[inline]
    fn place(&self, index: usize) -> Option<Span> {
        *self.cells.get(index)?
    }

    /// The column with its cells as `markup` shows them, unless they need no change.
    fn escaped(&self, markup: Markup) -> Option<Self> {
        matches!(markup.escape(&self.text), Cow::Owned(_)).then(|| {
            let cells =
                (0..self.length).map(|it| Some(markup.escape(&self.text[self.place(it)?.range()])));
            Self { is_numeric: self.is_numeric, ..Self::text(self.title, cells) }
        })
    }

    /// Row 0 is the title.
    #[inline]
    fn shown(&self, row: usize) -> &str {
        let cell = |row: usize| self.place(row).map_or(UNKNOWN, |cell| &self.text[cell.range()]);
        row.checked_sub(1).map_or(self.title, cell)
    }
}

/// The cells are one string, with a `|` after each. One that isn't known is empty.
impl Serialize for Column {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Column", 3)?;
        fields.serialize_field("title", self.title)?;
        fields.serialize_field("is_numeric", &self.is_numeric)?;
        let mut cells = String::with_capacity(self.text.len() + self.length);
        for index in 0..self.length {
            put!(&mut cells, Piece(&self.text, self.place(index).unwrap_or_default()), '|');
        }
        fields.serialize_field("cells", &cells)?;
        fields.end()
    }
}

/// Columns of equal length. One of which nothing is known is left out.
pub struct Table(Vec<Column>);

impl Table {
    pub fn new(columns: impl IntoIterator<Item = Column>) -> Self {
        Self(columns.into_iter().filter(Column::has_values).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn render(self, markup: Markup) -> String {
        let mut text = String::new();
        self.push_to(&mut text, markup);
        text
    }

    pub fn push_to(mut self, text: &mut String, markup: Markup) {
        for column in &mut self.0 {
            if let Some(escaped) = column.escaped(markup) {
                *column = escaped;
            }
        }
        match markup {
            Markup::Terminal(palette) => self.push_aligned(text, palette),
            Markup::Markdown => self.push_piped(text),
        }
    }

    /// The rows, with that of the titles.
    fn rows(&self) -> Range<usize> {
        0..self.0.first().map_or(0, |column| column.length + 1)
    }

    fn push_aligned(&self, text: &mut String, palette: Palette) {
        let is_ascii = self.0.iter().all(|column| column.text.is_ascii());
        let length = |cell: &str| if is_ascii { cell.len() } else { cell.chars().count() };
        let width = |column: &Column| self.rows().map(|row| length(column.shown(row))).max();
        let widths: Vec<_> = self.0.iter().filter_map(width).collect();
        let push_row = |text: &mut String, row| {
            // Padding waits for a cell that follows it, so that no line ends in spaces.
            let mut spaces = 0;
            for (column, width) in self.0.iter().zip(&widths) {
                let cell = column.shown(row);
                let padding = width - length(cell);
                spaces += 2 + if column.is_numeric { padding } else { 0 };
                if !cell.is_empty() {
                    push_spaces(text, std::mem::take(&mut spaces));
                    text.push_str(cell);
                }
                spaces += if column.is_numeric { 0 } else { padding };
            }
        };
        for row in self.rows() {
            let ink = if row == 0 { palette.faint } else { Ink::default() };
            Pen::new(ink).paint(text, |text| push_row(text, row));
            text.push('\n');
        }
    }

    fn push_piped(&self, text: &mut String) {
        for row in self.rows() {
            self.0.iter().for_each(|column| put!(text, "| ", column.shown(row), ' '));
            text.push_str("|\n");
            if row == 0 {
                text.extend(self.0.iter().map(|it| if it.is_numeric { "|--:" } else { "|---" }));
                text.push_str("|\n");
            }
        }
    }
}

#[inline]
pub fn push_spaces(text: &mut String, count: usize) {
    const SPACES: &str = "                ";
    (0..count / SPACES.len()).for_each(|_| text.push_str(SPACES));
    put!(text, Piece(SPACES, Span::new(0, count % SPACES.len())));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unknown_cells_keep_their_rows_when_columns_are_joined() {
        let mut column = Column::numbers("n", [Some(1_u32), None]);
        for cells in [[None, None], [None, Some(20_u32)], [None, None]] {
            column.append(&Column::numbers("n", cells));
        }
        let shown: Vec<_> = (0..=column.length).map(|row| column.shown(row)).collect();
        assert_eq!(shown, ["n", "1", "?", "?", "?", "?", "20", "?", "?"]);
    }
}
