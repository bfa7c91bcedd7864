//! The options that an AMDGPU assembler takes.

use std::path::{Path, PathBuf};

use gpuasm::amdgpu::{self, Options};

use super::HEADING;

#[derive(clap::Args)]
pub struct AssemblerFlags {
    /// AMDGPU: a directory to search for `.include`, before the file's own and the current one
    #[arg(short = 'I', long = "include-dir", value_name = "DIR", help_heading = HEADING)]
    include_directories: Vec<PathBuf>,
    /// AMDGPU: set a symbol before the first line
    #[arg(long = "defsym", value_name = "NAME=VALUE", value_parser = definition, help_heading = HEADING)]
    symbols: Vec<(String, i64)>,
}

impl AssemblerFlags {
    /// The options for the file at `path`. A target of another instruction set is not for it.
    pub fn options(&self, path: &Path, target: Option<&str>) -> Options {
        let given = self.include_directories.iter().map(PathBuf::as_path);
        let directories = given.chain(path.parent()).chain([Path::new(".")]);
        let options = directories.fold(Options::default(), Options::include_directory);
        let options = self
            .symbols
            .iter()
            .fold(options, |options, (name, value)| options.define(name, *value));
        target.and_then(|name| name.parse().ok()).into_iter().fold(options, Options::target)
    }
}

/// Refuses a misspelt processor at once, so that no file is read as if none were given.
pub fn target(name: &str) -> Result<String, amdgpu::UnknownTarget> {
    if !["sm_", "compute_", "lto_"].iter().any(|prefix| name.starts_with(prefix)) {
        name.parse::<amdgpu::Target>()?;
    }
    Ok(name.to_owned())
}

fn definition(text: &str) -> Result<(String, i64), &'static str> {
    let (name, value) = text.split_once('=').ok_or("write NAME=VALUE, such as `ROWS=64`")?;
    Ok((name.to_owned(), amdgpu::evaluate(value).ok_or("the value is not a whole number")?))
}
