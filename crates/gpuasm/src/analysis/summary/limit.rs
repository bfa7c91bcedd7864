use std::fmt;
use std::str::FromStr;

use super::{FunctionKind, FunctionSummary, Isa, Metric, ParseError};
use crate::text::quoted;

/// A ceiling or a floor on one figure of a kernel.
///
/// `key<=n` is a ceiling and `key>=n` a floor. `key=n` forbids what is worse than `n`, so it is a
/// floor for occupancy and a ceiling for all else.
///
/// ```
/// use gpuasm::summary::{FunctionSummary, Isa, Limit, Verdict};
///
/// let limit: Limit = "registers=128".parse()?;
/// let mut kernel = FunctionSummary::default();
/// assert_eq!(limit.judge(Isa::Sass, &kernel), Verdict::Unknown);
/// kernel.resources.registers = Some(168);
/// assert_eq!(limit.judge(Isa::Sass, &kernel), Verdict::Fails(168));
/// # Ok::<(), gpuasm::summary::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limit {
    /// The figure that is limited.
    pub metric: Metric,
    /// The last value that passes.
    pub bound: u64,
    /// Whether lower values fail, and not higher ones.
    pub is_floor: bool,
}

/// How a function fares against a [`Limit`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The figure is within the limit.
    Passes,
    /// The figure, which is past the limit.
    Fails(u64),
    /// The figure is not known, which is never a pass.
    Unknown,
}

impl Limit {
    /// Whether the limit is about `function`. A kernel's figures cover the functions that it
    /// calls, so only kernels are judged, except that each function has its own spills.
    pub fn applies_to(&self, function: &FunctionSummary) -> bool {
        function.kind == FunctionKind::Kernel
            || self.metric.key().starts_with("spill") && self.metric.of(function).is_some()
    }

    /// Judges a function from a module of `isa`.
    ///
    /// A stack that may grow can fail a ceiling but can't pass one. That is so for the stack that
    /// PTX declares, to which the assembler may add spills, and for a dynamic one.
    pub fn judge(&self, isa: Isa, function: &FunctionSummary) -> Verdict {
        let is_assembled = isa != Isa::Ptx || function.resources.registers.is_some();
        let may_grow = match self.metric.key() {
            "stack_bytes" => !is_assembled || function.resources.dynamic_stack == Some(true),
            "frame_bytes" => !is_assembled,
            _ => false,
        };
        match self.metric.of(function) {
            Some(figure) if !self.is_floor && figure > self.bound => Verdict::Fails(figure),
            Some(_) if may_grow => Verdict::Unknown,
            Some(figure) if self.is_floor && figure < self.bound => Verdict::Fails(figure),
            Some(_) => Verdict::Passes,
            None => Verdict::Unknown,
        }
    }
}

impl FromStr for Limit {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (key, bound) = text.split_once('=').ok_or_else(|| {
            ParseError("write KEY=N, KEY<=N or KEY>=N, such as `registers=128`".to_owned())
        })?;
        let metric: Metric = key.trim_suffix(['<', '>']).trim().parse()?;
        let is_floor = key.ends_with('>') || !key.ends_with('<') && metric.prefers_more();
        let bound = (bound.trim().parse())
            .map_err(|_| ParseError(format!("{} is not a whole number", quoted(bound))))?;
        Ok(Self { metric, bound, is_floor })
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.metric, if self.is_floor { ">=" } else { "<=" }, self.bound)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limit(text: &str) -> Limit {
        text.parse().unwrap()
    }

    #[test]
    fn an_equals_sign_forbids_what_is_worse() {
        assert_eq!(limit("registers=64").to_string(), "registers<=64");
        assert_eq!(limit("occupancy=32").to_string(), "occupancy>=32");
        assert_eq!(limit("occupancy <= 32").to_string(), "occupancy<=32");
        assert_eq!(limit("registers>=8").to_string(), "registers>=8");
    }

    #[test]
    fn mistakes_are_explained() {
        let error = |text: &str| text.parse::<Limit>().unwrap_err().to_string();
        assert!(error("register=1").ends_with("did you mean `registers`?"));
        assert_eq!(error("registers=-1"), "`-1` is not a whole number");
        assert!(error("registers").starts_with("write KEY=N"));
    }

    #[test]
    fn the_stack_that_ptx_declares_can_only_fail() {
        let mut kernel = FunctionSummary::default();
        kernel.resources.stack_bytes = Some(16);
        assert_eq!(limit("stack_bytes=0").judge(Isa::Ptx, &kernel), Verdict::Fails(16));
        assert_eq!(limit("stack_bytes=16").judge(Isa::Ptx, &kernel), Verdict::Unknown);
        assert_eq!(limit("stack_bytes=16").judge(Isa::Sass, &kernel), Verdict::Passes);
        kernel.resources.registers = Some(32);
        assert_eq!(limit("stack_bytes=16").judge(Isa::Ptx, &kernel), Verdict::Passes);
        kernel.resources.dynamic_stack = Some(true);
        assert_eq!(limit("stack_bytes=16").judge(Isa::Amdgpu, &kernel), Verdict::Unknown);
    }
}
