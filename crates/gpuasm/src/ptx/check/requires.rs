//! The oldest header under which a module is valid.

use super::{GateUse, Header, findings};
use crate::ptx::codes::UNSUPPORTED_VERSION;
use crate::ptx::isa::Gate;
use crate::ptx::{FeatureSet, Module, Target, Version};
use crate::text::{Diagnostic, Span};

/// The oldest target that a module is valid for, and the oldest version that is valid with it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Requirements {
    /// The oldest target.
    pub target: Target,
    /// What rules out the targets before it. Nothing does if it is the first of all.
    pub target_need: Option<Need>,
    /// The oldest version.
    pub version: Version,
    /// What rules out the version before it. With `None`, it is the target that does.
    pub version_need: Option<Need>,
}

/// The first use of a feature that older headers lack.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Need {
    /// The feature, in words.
    pub feature: String,
    /// Where it is used.
    pub span: Span,
}

impl Module {
    /// The oldest `.target`, and then the oldest `.version`, under which the module is valid.
    ///
    /// # Errors
    ///
    /// The errors that the module has under any header.
    ///
    /// ```
    /// let module = gpuasm::ptx::Module::parse(".version 9.0 .target sm_90 .func f() .noreturn { trap; }");
    /// let oldest = module.requires().unwrap();
    /// assert_eq!(format!("{} {}", oldest.version, oldest.target), "6.4 sm_30");
    /// ```
    pub fn requires(&self) -> Result<Requirements, Vec<Diagnostic>> {
        let mut findings = findings(self, Header::of(self, None, None), true);
        findings.diagnostics.retain(Diagnostic::is_error);
        if !findings.diagnostics.is_empty() {
            return Err(findings.diagnostics);
        }
        findings.gates.sort_by_key(|used| used.span.start);
        let uses = &findings.gates;
        let headers =
            Target::ALL.iter().filter_map(|&target| Some((target, oldest_version(uses, target)?)));
        // Of `sm_100f` and `sm_100a`, the older is the one that an older version knows.
        let oldest = headers.min_by_key(|&(target, version)| {
            (target.number, target.features != FeatureSet::Baseline, version)
        });
        let (target, version) = oldest.ok_or_else(|| vec![irreconcilable(uses)])?;
        let need = |used: &GateUse| Need { feature: used.subject.clone(), span: used.span };
        let previous = Target::ALL
            .iter()
            .rfind(|&&older| older < target && older.features == FeatureSet::Baseline);
        Ok(Requirements {
            target,
            target_need: previous
                .and_then(|&older| {
                    uses.iter().find(|used| used.gate.oldest_version(older).is_none())
                })
                .map(need),
            version,
            version_need: (uses
                .iter()
                .find(|used| used.gate.oldest_version(target) == Some(version)))
            .filter(|_| version > Version::ALL[0])
            .map(need),
        })
    }
}

fn oldest_version(uses: &[GateUse], target: Target) -> Option<Version> {
    let version = uses.iter().try_fold(target.oldest_version()?, |version, used| {
        Some(used.gate.oldest_version(target)?.max(version))
    })?;
    uses.iter().all(|used| used.gate.allows(version, target)).then_some(version)
}

/// The error for the first feature that no header allows together with those before it.
fn irreconcilable(uses: &[GateUse]) -> Diagnostic {
    let is_possible =
        |uses: &[GateUse]| Target::ALL.iter().any(|&target| oldest_version(uses, target).is_some());
    let ends: Vec<_> = (1..=uses.len()).collect();
    let last = &uses[ends.partition_point(|&end| is_possible(&uses[..end]))];
    let condition = |used: &GateUse| match used.gate {
        Gate::Removed(..) => format!("{} is {}", used.subject, used.gate),
        gate => format!("{} needs {gate}", used.subject),
    };
    let error = Diagnostic::new(
        UNSUPPORTED_VERSION,
        last.span,
        format!("no header allows all of the module: {}", condition(last)),
    );
    match uses.iter().find(|&other| !is_possible(&[other.clone(), last.clone()])) {
        Some(other) => error.with_related(other.span, condition(other)),
        None => error,
    }
}
