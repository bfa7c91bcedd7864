//! What takes a file of either instruction set, and hands the work to `ptx` or `amdgpu`.

mod edit;
pub mod editor;
pub mod flow;
mod function;
pub mod highlight;
mod levels;
mod module;

pub use edit::Edit;
pub use function::Function;
pub use levels::{Level, Levels, codes};
pub use module::{CheckOptions, Module, ReadError, ReadOptions};
