//! Reads `.file` and `.loc`.

use hashbrown::HashMap;

use super::{Directive, Location, Module, SourceLine};
use crate::text::LineTable;

/// A `.loc`, as the checker and the line table need it.
#[derive(Clone, Copy)]
pub(crate) struct Mark {
    pub(crate) statement: u32,
    pub(crate) place: SourceLine,
    pub(crate) call: Call,
}

/// The call that code was inlined at.
#[derive(Clone, Copy)]
pub(crate) enum Call {
    None,
    /// `inlined_at` names the latest mark of its place, which may be inlined in turn.
    Marked(u32),
    Unmarked(SourceLine),
}

impl Module {
    /// The source line of each statement, by its [`index`](super::Statement::index).
    pub fn line_table(&self) -> LineTable {
        let (marks, mut table) = (self.marks(), LineTable::default());
        let place = |it: SourceLine| (it.file, it.line, it.column);
        let mut frames = Vec::new();
        for outer in self.statements() {
            if let Some(Directive::File(file)) = outer.as_directive_named(".file") {
                table.add_file(file.index, file.path.as_str().replace(r"\\", r"\"));
            }
            let inside = outer.inside();
            let first = marks.partition_point(|mark| mark.statement < inside.start);
            frames.clear();
            for mark in marks[first..].iter().take_while(|mark| mark.statement < inside.end) {
                let caller = match mark.call {
                    Call::None => None,
                    Call::Marked(call) => Some(match (call as usize).checked_sub(first) {
                        Some(own) => frames[own],
                        None => table.add_frame(place(marks[call as usize].place), None),
                    }),
                    Call::Unmarked(call) => Some(table.add_frame(place(call), None)),
                };
                frames.push(table.add_frame(place(mark.place), caller));
                table.set(mark.statement as usize, frames.last().copied());
            }
            if !frames.is_empty() {
                table.set(inside.end as usize, None);
            }
        }
        table
    }

    pub(crate) fn marks(&self) -> &[Mark] {
        self.marks.get_or_init(|| {
            let (mut marks, mut latest) = (Vec::with_capacity(self.storage.marks), HashMap::new());
            for statement in self.descendants().take_while(|_| self.storage.marks > 0) {
                let Some(Directive::Location(Location { place, inlined_at })) =
                    statement.as_directive()
                else {
                    continue;
                };
                let call = inlined_at.map_or(Call::None, |call| {
                    latest
                        .get(&call.place)
                        .map_or(Call::Unmarked(call.place), |&it| Call::Marked(it))
                });
                if self.storage.has_inlining {
                    latest.insert(place, marks.len() as u32);
                }
                marks.push(Mark { statement: statement.index, place, call });
            }
            marks
        })
    }
}
