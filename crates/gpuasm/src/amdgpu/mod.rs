//! AMDGPU assembly.

pub mod isa;

pub use isa::{Processor, WaveSize};
