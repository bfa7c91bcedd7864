//! Read, check and rewrite GPU assembly: NVIDIA PTX and AMDGPU ISA.

#[cfg(feature = "binary")]
pub mod binary;
pub mod summary;
pub mod text;
