//! Has the linker put the functions of the main commands side by side. Scattered over the program,
//! they take so many page faults that a small file needs up to a tenth longer.

use std::env;
use std::error::Error;
use std::process::Command;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=link-order.ld");
    if env::var("PROFILE")? == "release" && env::var("CARGO_CFG_TARGET_OS")? == "linux" {
        let argument = format!("-T{}/link-order.ld", env::var("CARGO_MANIFEST_DIR")?);
        if linker_takes(&argument)? {
            println!("cargo::rustc-link-arg-bins={argument}");
        }
    }
    Ok(())
}

/// lld and GNU ld read such a script, but mold and gold don't.
fn linker_takes(argument: &str) -> Result<bool, Box<dyn Error>> {
    let folder = env::var("OUT_DIR")?;
    std::fs::write(format!("{folder}/empty.rs"), "fn main() {}")?;
    let mut rustc = Command::new(env::var("RUSTC")?);
    rustc.args([&format!("{folder}/empty.rs"), "--out-dir", &folder]);
    rustc.args(["--target", &env::var("TARGET")?, &format!("-Clink-arg={argument}")]);
    rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    rustc.args(env::var("CARGO_ENCODED_RUSTFLAGS")?.split_terminator('\x1F'));
    Ok(rustc.output()?.status.success())
}
