//! Parses a file with ptx-syntax.

fn main() {
    let text = std::fs::read_to_string(std::env::args_os().nth(1).expect("a file")).expect("text");
    // Exiting at once leaves the freeing of the tree out of the time.
    let parse = move || std::process::exit(ptx_syntax::parse_ptx(&text).is_err().into());
    // Its parser recurses deeply.
    let _ = std::thread::Builder::new().stack_size(1 << 30).spawn(parse).expect("a thread").join();
    std::process::exit(1);
}
