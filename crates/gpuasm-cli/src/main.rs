//! The `gpuasm` command.

fn main() -> std::process::ExitCode {
    gpuasm_cli::run(std::env::args_os()).into()
}
