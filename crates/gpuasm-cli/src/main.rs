//! The `gpuasm` command.

fn main() {}
