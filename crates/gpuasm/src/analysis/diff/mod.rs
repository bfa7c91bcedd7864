//! Tells whether two modules hold the same code, and what changed if they don't.
//!
//! Comments, layout, line information and a consistent renaming of registers and labels are no
//! change. Everything else is one.
//!
//! ```
//! use gpuasm::diff::{Change, Options};
//! use gpuasm::ptx::Module;
//!
//! let kernel = |body| Module::parse(format!(".entry k() {{ .reg .b32 a, b; {body} }}"));
//! let old = kernel("mov.b32 a, 1; sub.s32 b, a, 2;");
//! assert!(old.diff(&kernel("mov.b32 b, 1; sub.s32 a, b, 2;"), &Options::default()).is_same());
//!
//! let diff = old.diff(&kernel("mov.b32 b, 1; sub.s32 a, 2, b;"), &Options::default());
//! let lines = &diff.changes().next().unwrap().hunks[0].lines;
//! let added = lines.iter().find(|line| line.change == Change::Added).unwrap();
//! assert_eq!(added.text, "sub.s32 a, 2, b;");
//! ```
//!
//! Each instruction set divides a module into parts, and lowers each part to lines in which the
//! names that may change are taken out. All that follows is the same for both.

mod align;
mod code;
mod hunks;
mod matches;
mod pairing;
mod parts;
mod renaming;
mod report;
mod sequence;
mod symbols;
mod window;

pub(crate) use code::Code;
pub(crate) use pairing::Partners;
pub use pairing::pair_modules;
#[cfg(feature = "binary")]
pub(crate) use pairing::pair_symbols;
pub(crate) use parts::{Contents, Part, Parts, compare};
pub use report::{Change, Diff, Figure, Hunk, Item, ItemKind, Line, Status};
pub(crate) use symbols::Aliases;
pub use symbols::stable_name;

/// How to show a change. No option alters whether there is one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// How many unchanged lines to give on each side of a change. The default is 3.
    pub context: usize,
    /// Whether to give the AMDGPU lines that only keep their values in other registers, where
    /// they would bury the other changes.
    pub shows_reallocation: bool,
    /// Whether to give the facts about a function even where they can't have changed. It is the
    /// default, and takes time in a module of many functions.
    pub describes_untouched: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { context: 3, shows_reallocation: false, describes_untouched: true }
    }
}
