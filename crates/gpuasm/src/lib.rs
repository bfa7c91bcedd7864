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

// Imports run one way: `text`, `analysis`, `ptx` and `amdgpu`, `either`, `binary`.
pub mod amdgpu;
mod analysis;
#[cfg(feature = "binary")]
pub mod binary;
mod either;
pub mod ptx;
pub mod text;

pub use analysis::{diff, find, summary};
pub use either::{
    CheckOptions, Edit, Function, Level, Levels, Module, ReadError, ReadOptions, codes, editor,
    flow, highlight,
};
