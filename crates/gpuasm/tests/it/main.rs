//! Tests of the library through its public API.

mod amdgpu_check;
mod amdgpu_effects;
mod amdgpu_listings;
mod amdgpu_macros;
mod amdgpu_properties;
mod amdgpu_summary;
mod amdgpu_syntax;
#[cfg(feature = "binary")]
mod binary;
mod diff;
mod find;
mod flow;
mod fuzzed;
mod highlight;
mod invariants;
mod layers;
mod ptx_check;
mod ptx_families;
mod ptx_properties;
mod ptx_repeats;
mod ptx_syntax;
mod rewrite;
mod warnings;
