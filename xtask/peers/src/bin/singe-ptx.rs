//! Parses a file with singe-ptx.

fn main() {
    let text = std::fs::read_to_string(std::env::args_os().nth(1).expect("a file")).expect("text");
    // Exiting at once leaves the freeing of the tree out of the time.
    std::process::exit(singe_ptx::parser::parse_module(&text).is_err().into());
}
