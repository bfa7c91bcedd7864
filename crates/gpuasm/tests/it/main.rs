//! Tests of the library through its public API.

#[cfg(feature = "binary")]
mod binary;
mod ptx_check;
mod ptx_families;
mod ptx_properties;
mod ptx_syntax;
