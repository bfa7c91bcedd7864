//! The `gpuasm` command.

// The unwinder is linked in, since loading libgcc_s takes 3% of the time of a small file.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle")]
#[allow(unsafe_code, reason = "the block declares nothing")]
unsafe extern "C" {}

fn main() -> std::process::ExitCode {
    gpuasm_cli::run(std::env::args_os()).into()
}
