//! Tests of the library through its public API.

#[cfg(feature = "binary")]
mod binary;
