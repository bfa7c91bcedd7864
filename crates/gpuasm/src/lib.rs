//! Read, check and rewrite GPU assembly: NVIDIA PTX and AMDGPU ISA.

pub mod amdgpu;
#[cfg(feature = "binary")]
pub mod binary;
pub mod flow;
mod function;
pub mod highlight;
mod module;
pub mod ptx;
pub mod summary;
pub mod text;

pub use function::Function;
pub use module::{CheckOptions, Module, ReadError, ReadOptions};
