//! Edits, formatting and extraction. The layouts themselves are among the command line's cases.

mod amdgpu_edit;
mod extract;
mod properties;
mod ptx_edit;
