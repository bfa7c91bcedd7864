use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use super::isa::Feature;
use super::{Processor, WaveSize};
use crate::text::quoted;

/// What an assembler is told on its command line.
///
/// ```
/// use gpuasm::amdgpu::{Module, Options};
///
/// let options = Options::default().target("gfx942".parse()?).define("COPIES", 3);
/// let module = Module::parse_with(".rept COPIES\n s_nop 0\n.endr", &options);
/// assert_eq!(module.instructions().count(), 3);
/// # Ok::<(), gpuasm::amdgpu::UnknownTarget>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub(super) target: Option<Target>,
    pub(super) symbols: Vec<(String, i64)>,
    pub(super) include_directories: Vec<PathBuf>,
}

impl Options {
    /// Reads the text for this target, whatever the text says.
    #[must_use]
    pub fn target(self, target: Target) -> Self {
        Self { target: Some(target), ..self }
    }

    /// Gives a symbol a value before the first line, as `--defsym` does.
    #[must_use]
    pub fn define(mut self, symbol: impl Into<String>, value: i64) -> Self {
        self.symbols.push((symbol.into(), value));
        self
    }

    /// Lets `.include` read files, and adds a directory to look in, as `-I` does. Until this is
    /// called no file is read. After it, the text can name any file, as it can for an assembler.
    #[must_use]
    pub fn include_directory(mut self, directory: impl Into<PathBuf>) -> Self {
        self.include_directories.push(directory.into());
        self
    }
}

/// A processor with the settings that change what code means.
///
/// It parses from a name with optional features, such as `gfx90a:xnack-` or `gfx1100:wave64`, or
/// from a whole target id such as `amdgcn-amd-amdhsa--gfx942`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Target {
    /// The processor.
    pub processor: Processor,
    /// The lanes in a wave, where it is stated.
    pub wave_size: Option<WaveSize>,
    /// Whether memory accesses may be replayed, where it is stated.
    pub xnack: Option<bool>,
}

impl Target {
    /// Whether the code must allow for replay, as it does unless `xnack-` is stated.
    pub(super) fn may_replay(self) -> bool {
        self.processor.has(Feature::Xnack) && self.xnack != Some(false)
    }
}

impl From<Processor> for Target {
    fn from(processor: Processor) -> Self {
        Self { processor, wave_size: None, xnack: None }
    }
}

impl FromStr for Target {
    type Err = UnknownTarget;

    fn from_str(id: &str) -> Result<Self, UnknownTarget> {
        let unknown = || UnknownTarget(id.to_owned());
        // Before code object version 4, features were joined by `+`.
        let mut parts = id[id.rfind("gfx").unwrap_or(0)..].split([':', '+']);
        let name = parts.next().and_then(|name| name.rsplit("--").next());
        let mut target = Self::from(name.and_then(Processor::from_name).ok_or_else(unknown)?);
        for feature in parts {
            match feature {
                "wave32" | "wavefrontsize32" => {
                    target.wave_size = Some(WaveSize::Wave32);
                }
                "wave64" | "wavefrontsize64" => target.wave_size = Some(WaveSize::Wave64),
                "xnack" | "xnack-" => target.xnack = Some(feature == "xnack"),
                "" | "sramecc" | "sramecc-" | "sram-ecc" => {}
                _ => return Err(unknown()),
            }
        }
        let runs = |size| target.processor.wave_sizes().contains(&size);
        if target.wave_size.is_none_or(runs) { Ok(target) } else { Err(unknown()) }
    }
}

/// The text names no AMDGPU processor, or a feature that it lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownTarget(String);

impl fmt::Display for UnknownTarget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = quoted(&self.0);
        write!(f, "{name} is not a known AMDGPU target, such as `gfx942` or `gfx1100:wave64`")
    }
}

impl std::error::Error for UnknownTarget {}
