//! Which line of the program's source each statement was compiled from.

use std::fmt;
use std::hash::{Hash, Hasher};

use hashbrown::HashMap;
use serde::ser::{Serialize, SerializeStruct, Serializer};

/// The most calls that an [`Origin`] is followed through.
const MAX_INLINING: usize = 256;

/// The line information of a module, which [`Module::line_table`](crate::Module::line_table) reads.
///
/// ```
/// let module = gpuasm::ptx::Module::parse(
///     r#".file 1 "k.cu" .file 2 "min.h"
///        .entry k() { .loc 1 9 5  .loc 2 3 1, function_name name, inlined_at 1 9 5  ret; }"#,
/// );
/// let (table, ret) = (module.line_table(), module.instructions().next().unwrap());
/// let origin = table.at(ret.statement().index()).unwrap();
/// assert_eq!(origin.to_string(), "min.h:3:1");
/// assert_eq!(origin.inlined_at().unwrap().to_string(), "k.cu:9:5");
/// ```
#[derive(Clone, Debug, Default)]
pub struct LineTable {
    paths: HashMap<u32, String>,
    frames: Vec<Frame>,
    /// The statements at which the frame changes, in order.
    changes: Vec<(u32, Option<FrameId>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct FrameId(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Frame {
    file: u32,
    line: u32,
    column: u32,
    caller: Option<FrameId>,
}

impl LineTable {
    /// Where the statement with this index was written, if the module says.
    pub fn at(&self, statement: usize) -> Option<Origin<'_>> {
        self.after(self.changes_up_to(statement))
    }

    /// As [`at`](Self::at) for each of `statements`, which ascend, in less time.
    ///
    /// ```
    /// let module = gpuasm::ptx::Module::parse(".entry k() { .loc 1 7 0 trap; .loc 1 9 0 ret; }");
    /// let (table, all) = (module.line_table(), 0..module.descendants().len());
    /// assert!(table.at_each(all.clone()).eq(all.map(|statement| table.at(statement))));
    /// ```
    pub fn at_each(
        &self,
        statements: impl IntoIterator<Item = usize>,
    ) -> impl Iterator<Item = Option<Origin<'_>>> {
        let mut known = None;
        statements.into_iter().map(move |statement| {
            let passed = known.get_or_insert_with(|| self.changes_up_to(statement));
            let is_passed = |change: &&(u32, _)| change.0 as usize <= statement;
            *passed += self.changes[*passed..].iter().take_while(is_passed).count();
            self.after(*passed)
        })
    }

    fn changes_up_to(&self, statement: usize) -> usize {
        self.changes.partition_point(|&(start, _)| start as usize <= statement)
    }

    /// The origin after this many changes.
    fn after(&self, changes: usize) -> Option<Origin<'_>> {
        let origin = self.origin(self.changes[..changes].last()?.1?);
        // Line 0 marks code that the compiler made up, which may still lie in an inlined call.
        origin.chain().find(|origin| origin.line() > 0)
    }

    /// Whether the module has no line information.
    pub fn is_empty(&self) -> bool {
        self.frames.is_empty()
    }

    pub(crate) fn add_file(&mut self, number: u32, path: String) {
        self.paths.insert(number, path);
    }

    pub(crate) fn add_frame(
        &mut self,
        (file, line, column): (u32, u32, u32),
        caller: Option<FrameId>,
    ) -> FrameId {
        self.frames.push(Frame { file, line, column, caller });
        FrameId(self.frames.len() as u32 - 1)
    }

    /// Gives `frame` to the statements from this one on.
    pub(crate) fn set(&mut self, statement: usize, frame: Option<FrameId>) {
        self.changes.push((statement as u32, frame));
    }

    fn origin(&self, id: FrameId) -> Origin<'_> {
        Origin { table: self, frame: self.frames[id.0 as usize] }
    }
}

/// A place in the program's source. It displays as `path:line:column`.
#[derive(Clone, Copy)]
pub struct Origin<'t> {
    table: &'t LineTable,
    frame: Frame,
}

impl<'t> Origin<'t> {
    /// The path of the file, unless the module leaves it out.
    pub fn path(self) -> Option<&'t str> {
        self.table.paths.get(&self.frame.file).map(String::as_str)
    }

    /// The line, from 1.
    pub fn line(self) -> u32 {
        self.frame.line
    }

    /// The column, from 1, if the compiler gave one.
    pub fn column(self) -> Option<u32> {
        (self.frame.column > 0).then_some(self.frame.column)
    }

    /// The call that was replaced by this code, if it was inlined.
    pub fn inlined_at(self) -> Option<Self> {
        self.frame.caller.map(|caller| self.table.origin(caller))
    }

    /// This place, and then each call that it was inlined through, up to the function's own line.
    pub fn chain(self) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(Some(self), |origin| origin.inlined_at()).take(MAX_INLINING + 1)
    }
}

/// Origins are equal if they are the same place in the same table, inlined through the same call.
impl PartialEq for Origin<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.table, other.table) && self.frame == other.frame
    }
}

impl Eq for Origin<'_> {}

impl Hash for Origin<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let Frame { file, line, column, caller } = self.frame;
        let pair = |high: u32, low: u32| u64::from(high) << 32 | u64::from(low);
        (pair(file, line), pair(column, caller.map_or(0, |caller| caller.0))).hash(hasher);
    }
}

impl fmt::Display for Origin<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.path() {
            Some(path) => write!(f, "{path}:{}", self.line())?,
            None => write!(f, "(file {}):{}", self.frame.file, self.line())?,
        }
        self.column().map_or(Ok(()), |column| write!(f, ":{column}"))
    }
}

impl fmt::Debug for Origin<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Gives `path`, `line` and `column`.
impl Serialize for Origin<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Origin", 3)?;
        fields.serialize_field("path", &self.path())?;
        fields.serialize_field("line", &self.line())?;
        fields.serialize_field("column", &self.column())?;
        fields.end()
    }
}
