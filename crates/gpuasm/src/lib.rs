//! Read, check and rewrite GPU assembly: NVIDIA PTX and AMDGPU ISA.

pub mod summary;
pub mod text;
