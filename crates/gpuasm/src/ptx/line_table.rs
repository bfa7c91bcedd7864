//! Reads `.file` and `.loc`.

use hashbrown::HashMap;

use super::{Directive, Location, Module, SourceLine};
use crate::text::LineTable;

impl Module {
    /// The source line of each statement, by its [`index`](super::Statement::index).
    pub fn line_table(&self) -> LineTable {
        let mut table = LineTable::default();
        let place = |it: SourceLine| (it.file, it.line, it.column);
        for outer in self.statements() {
            if let Some(Directive::File(file)) = outer.as_directive_named(".file") {
                table.add_file(file.index, file.path.as_str().replace(r"\\", r"\"));
            }
            // `inlined_at` names the latest `.loc` of that place, which may be inlined in turn.
            let (mut latest, mut has_lines) = (HashMap::new(), false);
            for statement in outer.descendants() {
                if let Some(Directive::Location(Location { place: own, inlined_at })) =
                    statement.as_directive()
                {
                    let caller = inlined_at.map(|call| {
                        let known = latest.get(&call.place).copied();
                        known.unwrap_or_else(|| table.add_frame(place(call.place), None))
                    });
                    let frame = table.add_frame(place(own), caller);
                    if self.storage.has_inlining {
                        latest.insert(own, frame);
                    }
                    has_lines = true;
                    table.set(statement.index(), Some(frame));
                }
            }
            if has_lines {
                table.set(outer.inside().end as usize, None);
            }
        }
        table
    }
}
