use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, ensure};
use gpuasm::text::NamePattern;

use crate::memo::Memo;

/// The functions that a command is about.
#[derive(clap::Args)]
pub struct Selection {
    /// Only functions with this symbol or demangled name; `*` and `?` are wildcards
    #[arg(short, long = "function", value_name = "NAME", value_parser = |text: &str| anyhow::Ok(NamePattern::new(text)))]
    functions: Vec<NamePattern>,
    #[arg(skip)]
    has_matched: AtomicBool,
    #[arg(skip)]
    matches: Memo<bool>,
}

impl Selection {
    /// Whether no `--function` was given.
    pub fn is_everything(&self) -> bool {
        self.functions.is_empty()
    }

    pub fn includes(&self, symbol: &str) -> bool {
        if self.is_everything() {
            return true;
        }
        let test = || self.functions.iter().any(|pattern| pattern.matches(symbol));
        // Only a mangled name is slower to test than to look up.
        let matches = if symbol.starts_with('_') { self.matches.get(symbol, test) } else { test() };
        if matches {
            self.has_matched.store(true, Ordering::Relaxed);
        }
        matches
    }

    /// Fails if `--function` picked nothing in any input.
    pub fn finish(&self) -> Result<()> {
        let patterns: Vec<_> =
            self.functions.iter().map(|pattern| format!("`{pattern}`")).collect();
        ensure!(
            self.is_everything() || self.has_matched.load(Ordering::Relaxed),
            "no function matches {}; `gpuasm info` lists them",
            patterns.join(" or ")
        );
        Ok(())
    }
}
