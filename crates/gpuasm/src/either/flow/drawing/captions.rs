//! The words in the blocks of a drawing.

use super::Drawing;
use crate::flow::Block;
use crate::put;

/// The most characters in a line of a block.
const MAX_LINE: usize = 72;

#[derive(Clone, Copy)]
pub(super) enum Role {
    Name,
    /// Figures, which hold none of the input's text.
    Facts,
    Code,
}

/// Lines, end to end.
#[derive(Default)]
pub(super) struct Captions {
    text: String,
    /// Where each line ends.
    ends: Vec<(usize, Role)>,
}

impl Captions {
    pub(super) fn with_capacity(blocks: usize) -> Self {
        Self { text: String::with_capacity(80 * blocks), ends: Vec::with_capacity(3 * blocks) }
    }

    /// Adds the lines of `block`, and gives their number.
    pub(super) fn add(&mut self, drawing: &Drawing<'_>, block: Block<'_>) -> usize {
        let Drawing { function, flow, liveness, .. } = *drawing;
        let (first, start, positions) = (self.ends.len(), self.text.len(), block.instructions());
        put!(&mut self.text, block);
        push_on_one_line(&mut self.text, start, block.label().unwrap_or_default());
        self.end_line(Role::Name);
        if !positions.is_empty() {
            let (_, span) = function.instruction(flow, positions.start);
            let (line, count) = (function.source().position(span.start).line, positions.len());
            put!(&mut self.text, "line ", line, ", ", count, " instruction");
            self.text.extend((count > 1).then_some('s'));
            self.end_line(Role::Facts);
            if let Some(liveness) = liveness.filter(|it| it.pressure().next().is_some()) {
                for (index, (class, peak)) in liveness.peaks(positions.clone()).enumerate() {
                    put!(
                        &mut self.text,
                        if index == 0 { "live: " } else { ", " },
                        peak,
                        ' ',
                        class.name()
                    );
                }
                self.end_line(Role::Facts);
            }
        }
        if drawing.shows_code {
            for position in positions {
                let start = self.text.len();
                push_on_one_line(&mut self.text, start, function.instruction(flow, position).0);
                self.end_line(Role::Code);
            }
        }
        self.ends.len() - first
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = (Role, &str)> {
        let mut start = 0;
        self.ends
            .iter()
            .map(move |&(end, role)| (role, &self.text[std::mem::replace(&mut start, end)..end]))
    }

    /// The characters in the longest line.
    pub(super) fn width(&self) -> usize {
        let longer = |most, (_, line): (_, &str)| match line.len() > most {
            true => line.chars().count().max(most),
            false => most,
        };
        self.lines().fold(0, longer)
    }

    pub(super) fn clear(&mut self) {
        self.text.clear();
        self.ends.clear();
    }

    fn end_line(&mut self, role: Role) {
        self.ends.push((self.text.len(), role));
    }
}

/// `words` with single spaces, without what XML forbids, and cut if it is long.
pub(super) fn one_line(words: &str) -> String {
    let mut line = String::with_capacity(words.len().min(MAX_LINE));
    push_on_one_line(&mut line, 0, words);
    line
}

/// Adds `words` to the line that begins at `start`, as [`one_line`] has them.
fn push_on_one_line(text: &mut String, start: usize, words: &str) {
    let is_gap = |c: char| c == ' ' || c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}');
    for word in words.split(is_gap).filter(|word| !word.is_empty()) {
        if text.len() > start {
            text.push(' ');
        }
        text.push_str(word);
        if text.len() - start > MAX_LINE {
            let mut last = text[start..].char_indices().skip(MAX_LINE - 1);
            if let (Some((cut, _)), Some(_)) = (last.next(), last.next()) {
                text.truncate(start + cut);
                return text.push('…');
            }
        }
    }
}
