//! `cargo xtask codegen`: turns the PTX spec in `isa/ptx` into the library's tables.

mod cursor;
mod emit;
mod model;
mod operand;
mod parse;
mod statement;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

const SPEC: &str = "isa/ptx";
const GENERATED: &str = "crates/gpuasm/src/ptx/isa/generated";

/// Writes the generated files that are out of date.
pub fn run() -> Result<()> {
    for (path, text) in stale_files()? {
        fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
        println!("wrote {}", path.display());
    }
    Ok(())
}

/// The generated files that differ from what the spec gives, with their right contents.
fn stale_files() -> Result<Vec<(PathBuf, String)>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("xtask has no parent")?;
    let spec = parse::spec(&read_spec(&root.join(SPEC))?)?;
    let files = emit::files(&spec)?.into_iter();
    Ok(files
        .map(|(name, text)| (root.join(GENERATED).join(name), text))
        .filter(|(path, text)| {
            !fs::read_to_string(path).is_ok_and(|old| old.lines().eq(text.lines()))
        })
        .collect())
}

/// The name and text of each spec file, in the order of their names.
fn read_spec(directory: &Path) -> Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(directory)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "txt") {
            files.push((path.display().to_string(), fs::read_to_string(&path)?));
        }
    }
    files.sort();
    Ok(files)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn generated_files_are_current() {
        let stale: Vec<_> = stale_files().unwrap().into_iter().map(|(path, _)| path).collect();
        assert!(stale.is_empty(), "run `cargo xtask codegen` to update {stale:?}");
    }

    fn error_of(text: &str) -> String {
        let text = format!("class DataType \"A type.\" for ty\n.u32 .f32\n{text}");
        format!("{:#}", parse::spec(&[("t.txt".into(), text)]).err().unwrap())
    }

    #[test]
    fn faults_in_the_spec_name_their_line() {
        assert_eq!(
            error_of("op a other \"A.\"\nform .ty=u31"),
            "t.txt:4: `u31` is not in the class `DataType`"
        );
        assert_eq!(
            error_of("op a other \"A.\"\nform .ty=u32\nif sat: since 2.0"),
            "t.txt:3: `a` has no slot or operand `sat`"
        );
    }
}
