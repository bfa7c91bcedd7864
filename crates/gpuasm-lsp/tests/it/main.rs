//! Talks to the server as an editor does.

mod amdgpu;
mod editor;
mod protocol;
mod ptx;
