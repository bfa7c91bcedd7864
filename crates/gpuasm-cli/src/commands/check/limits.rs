//! `check --limit`: holds each kernel's resources against ceilings and floors.

use std::collections::HashSet;

use anyhow::{Result, anyhow};
use gpuasm::Module;
use gpuasm::summary::{FunctionKind, FunctionSummary, Isa, Limit, ModuleSummary, Verdict};
use gpuasm::text::Position;

use crate::input::{Measure, Selection};
use crate::output::Output;
use crate::render::{counted, short_name};

#[derive(clap::Args)]
pub struct Limits {
    /// Fail where a kernel's figure is worse than N, as in registers=128, stack_bytes=0 or
    /// occupancy=32. KEY<=N and KEY>=N state the direction
    #[arg(long = "limit", value_name = "KEY=N")]
    limits: Vec<Limit>,
    #[command(flatten)]
    pub measure: Measure,
}

/// A function that is past a limit.
pub struct Violation {
    pub path: String,
    /// Where the function starts, if it is in a text.
    pub position: Option<Position>,
    pub target: Option<String>,
    pub function: String,
    pub limit: Limit,
    pub figure: u64,
}

/// The verdicts on the kernels of some modules.
#[derive(Default)]
pub struct Verdicts {
    pub violations: Vec<Violation>,
    pub kernels: usize,
    /// The limits that could not be judged for some kernel.
    unknown: Vec<Unknown>,
}

struct Unknown {
    limit: Limit,
    kernels: usize,
    /// The first of the kernels, and why.
    example: String,
}

impl Limits {
    pub fn is_empty(&self) -> bool {
        self.limits.is_empty()
    }

    /// Judges a text, but for the kernels in `compiled`, whose machine code was judged instead.
    pub fn judge_text(
        &self,
        module: &Module,
        target: Option<&str>,
        selection: &Selection,
        compiled: &HashSet<String>,
    ) -> Result<Verdicts> {
        let mut verdicts = Verdicts::default();
        if self.is_empty() && !self.measure.assembles() {
            return Ok(verdicts);
        }
        let summary = self.measure.text(module, target)?;
        let path = module.source().name().unwrap_or_default();
        for (function, code) in summary.functions.iter().zip(module.functions()) {
            if !compiled.contains(&function.name) && selection.includes(&function.name) {
                let position = || Some(module.source().position(code.span().start));
                self.judge(path, &summary, function, position, &mut verdicts);
            }
        }
        Ok(verdicts)
    }

    pub fn judge_machine_code(
        &self,
        path: &str,
        summary: &ModuleSummary,
        selection: &Selection,
    ) -> Verdicts {
        let mut verdicts = Verdicts::default();
        for function in summary.functions.iter().filter(|it| selection.includes(&it.name)) {
            self.judge(path, summary, function, || None, &mut verdicts);
        }
        verdicts
    }

    fn judge(
        &self,
        path: &str,
        module: &ModuleSummary,
        function: &FunctionSummary,
        position: impl Fn() -> Option<Position>,
        verdicts: &mut Verdicts,
    ) {
        verdicts.kernels += usize::from(function.kind == FunctionKind::Kernel);
        for &limit in self.limits.iter().filter(|limit| limit.applies_to(function)) {
            match limit.judge(module.isa, function) {
                Verdict::Passes => {}
                Verdict::Fails(figure) => verdicts.violations.push(Violation {
                    path: path.to_owned(),
                    position: position(),
                    target: module.target.clone(),
                    function: function.name.clone(),
                    limit,
                    figure,
                }),
                Verdict::Unknown => verdicts.add_unknown(limit, 1, || {
                    let why = why_unknown(limit, module.isa, function);
                    format!("`{}` in {path}: {why}", short_name(&function.name))
                }),
            }
        }
    }

    /// Fails for each limit that no kernel is past but that some kernel may be.
    pub fn finish(&self, verdicts: &Verdicts, failed: &[Limit], out: &mut Output) {
        if !self.is_empty() && verdicts.kernels == 0 && !out.has_failed() {
            out.fail(&anyhow!("found no kernel to hold against the limits"));
        }
        for Unknown { limit, kernels, example } in &verdicts.unknown {
            let kernels = counted(*kernels, "kernel");
            let message =
                anyhow!("cannot tell whether {limit} holds for {kernels}, first {example}");
            if failed.contains(limit) { out.note(&message) } else { out.fail(&message) }
        }
    }
}

impl Verdicts {
    /// Adds the counts of `other`, and hands back its violations.
    pub fn absorb(&mut self, other: Self) -> Vec<Violation> {
        self.kernels += other.kernels;
        for Unknown { limit, kernels, example } in other.unknown {
            self.add_unknown(limit, kernels, || example);
        }
        other.violations
    }

    fn add_unknown(&mut self, limit: Limit, kernels: usize, example: impl FnOnce() -> String) {
        match self.unknown.iter_mut().find(|unknown| unknown.limit == limit) {
            Some(unknown) => unknown.kernels += kernels,
            None => self.unknown.push(Unknown { limit, kernels, example: example() }),
        }
    }
}

impl Violation {
    /// What is wrong, with the function called `name`.
    pub fn message(&self, name: &str) -> String {
        let Self { limit: Limit { metric, bound, is_floor, .. }, figure, .. } = self;
        let side = if *is_floor { "below the floor" } else { "above the limit" };
        let target = self.target.as_ref().map_or_default(|target| format!(" on {target}"));
        format!("`{name}` has {metric} {figure}{target}, {side} of {bound}")
    }
}

fn why_unknown(limit: Limit, isa: Isa, function: &FunctionSummary) -> &'static str {
    let is_assembled = function.resources.registers.is_some();
    match (isa, limit.metric.key()) {
        (Isa::Ptx, "stack_bytes" | "frame_bytes") if !is_assembled => {
            "ptxas may add spills to the stack that PTX declares; add `--assemble`"
        }
        (Isa::Ptx, _) if !is_assembled => "PTX alone doesn't give the figure; add `--assemble`",
        (_, "stack_bytes") => "it recurses, calls through a pointer, or is not linked yet",
        (Isa::Ptx | Isa::Sass, "occupancy") if function.launch_bounds.max_threads.is_none() => {
            "it has no launch bounds; add `--block-size`"
        }
        (Isa::Sass, "spill_store_bytes" | "spill_load_bytes") => {
            "a cubin doesn't record spills; limit `stack_bytes`, or check the PTX with `--assemble`"
        }
        _ => "the file doesn't give the figure",
    }
}
