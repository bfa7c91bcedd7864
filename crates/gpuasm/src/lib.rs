//! Read, check and rewrite GPU assembly: NVIDIA PTX and AMDGPU ISA.

pub mod amdgpu;
#[cfg(feature = "binary")]
pub mod binary;
pub mod diff;
pub mod editor;
pub mod find;
pub mod flow;
mod function;
pub mod highlight;
mod levels;
mod module;
pub mod ptx;
mod rewrite;
pub mod summary;
pub mod text;

pub use function::Function;
pub use levels::{Level, Levels};
pub use module::{CheckOptions, Module, ReadError, ReadOptions};
pub use rewrite::Edit;

/// Every diagnostic code, of both instruction sets.
pub fn codes() -> impl Iterator<Item = &'static text::Code> + Clone {
    [text::codes::ALL, ptx::codes::ALL, amdgpu::codes::ALL].into_iter().flatten().copied()
}
