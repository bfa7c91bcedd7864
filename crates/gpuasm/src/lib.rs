//! Read, check and rewrite GPU assembly: NVIDIA PTX and AMDGPU ISA.
//!
//! [`Module::read`] takes a file of either instruction set. [`ptx`] and [`amdgpu`] hold the typed
//! trees, and the other modules hold what works on both.
//!
//! ```
//! use gpuasm::ptx::{Module, Op, StateSpace};
//!
//! let module = Module::parse(".entry k() { ld.global.nc.f32 %f1, [%rd1]; ld.shared.f32 %f2, [%r1]; }");
//! let global_loads = module.instructions().filter(|instruction| {
//!     matches!(instruction.op(), Op::Ld(load) if load.space() == Some(StateSpace::Global))
//! });
//! assert_eq!(global_loads.count(), 1);
//! ```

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

/// Runs the examples in the manual.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
#[doc = include_str!("../../../docs/ptx-instructions.md")]
#[doc = include_str!("../../../docs/rewriting.md")]
struct Manual;
