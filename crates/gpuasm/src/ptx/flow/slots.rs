//! A table with an entry for each register of a function.

use hashbrown::HashMap;

use crate::ptx::{Function, Variable};

/// Stands for a variable that has not been looked up yet.
const UNPLACED: u32 = u32::MAX;
/// Stands for a range that there is no room left for.
const SCATTERED: u32 = u32::MAX - 1;

/// How many entries ranges may take for each statement. An instruction may write a long vector.
const ENTRIES_PER_STATEMENT: usize = 16;
/// How many members of any one range may have entries, beyond one for each statement.
const EXTRA_MEMBERS: usize = 4096;

/// Gives each register a value, without hashing in all but odd cases.
#[derive(Default)]
pub(super) struct Slots<T> {
    first_statement: usize,
    /// Where each variable's entries start, by its statement.
    starts: Vec<u32>,
    entries: Vec<T>,
    scattered: HashMap<(usize, u32), usize>,
}

impl<T: Clone + Default> Slots<T> {
    /// Starts over for `function`, with every entry at its default.
    pub(super) fn reset(&mut self, function: Function<'_>) {
        self.first_statement = function.statement().index() + 1;
        self.starts.clear();
        self.starts.resize(function.statement().descendants().len(), UNPLACED);
        self.entries.clear();
        self.scattered = HashMap::new();
    }

    /// The entry of a member of `variable`, if the function declares that.
    #[inline(always)]
    pub(super) fn get(&mut self, variable: Variable<'_>, number: u32) -> Option<&mut T> {
        let statement = variable.statement().index().wrapping_sub(self.first_statement);
        let index = match *self.starts.get(statement)? {
            start @ ..SCATTERED if (number as usize) < self.most_members() => {
                start as usize + number as usize
            }
            _ => self.place(statement, variable, number),
        };
        self.entries.get_mut(index)
    }

    /// The later members of a range such as `%q<2000000000>` are scattered.
    #[inline(always)]
    fn most_members(&self) -> usize {
        self.starts.len() + EXTRA_MEMBERS
    }

    #[cold]
    fn place(&mut self, statement: usize, variable: Variable<'_>, number: u32) -> usize {
        let start = self.entries.len();
        if self.starts[statement] == UNPLACED && (number as usize) < self.most_members() {
            let end = start + self.most_members().min(variable.count().unwrap_or(1) as usize);
            if end <= (self.starts.len() * ENTRIES_PER_STATEMENT).min(SCATTERED as usize) {
                self.starts[statement] = start as u32;
                self.entries.resize(end, T::default());
                return start + number as usize;
            }
            self.starts[statement] = SCATTERED;
        }
        *self.scattered.entry((statement, number)).or_insert_with(|| {
            self.entries.push(T::default());
            start
        })
    }
}
