//! Which versions and targets have a feature.

use std::fmt;

use super::{alternatives, joined};
use crate::ptx::codes::UNSUPPORTED_VERSION;
use crate::ptx::{FeatureSet, Target, Version};
use crate::text::codes::UNSUPPORTED_TARGET;
use crate::text::{Diagnostic, Span};

/// A condition on a module's version and target.
///
/// ```
/// use gpuasm::ptx::{Version, isa::Spelling};
///
/// let elect = Spelling::parse("elect.sync")?;
/// let gate = elect.signatures()[0].requirements()[0].gate();
/// assert_eq!(gate.to_string(), "PTX 8.0 and sm_90 or later");
/// assert!(!gate.allows(Version::new(8, 0), "sm_89".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Gate {
    /// From this version on, on the target with this number and all later ones. 0 is any target.
    #[doc(hidden)]
    Since(Version, u16),
    /// One of these must hold.
    #[doc(hidden)]
    AnyOf(&'static [Availability]),
    /// Not from this version on, on the target with this number and all later ones.
    #[doc(hidden)]
    Removed(Version, u16),
}

/// Some targets, from a version on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Availability {
    /// The oldest version.
    pub version: Version,
    /// The targets.
    pub targets: &'static [TargetSet],
}

/// Some targets, named by a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TargetSet {
    /// That target and all later ones.
    AtLeast(u16),
    /// That target with the suffix `a`, alone.
    Only(u16),
    /// The `a` and `f` targets of its family, from that one on.
    Family(u16),
}

impl TargetSet {
    /// Whether `target` is one of them.
    #[inline]
    pub fn contains(self, target: Target) -> bool {
        let number = target.current_number();
        match self {
            Self::AtLeast(oldest) => target.number >= oldest,
            Self::Only(only) => number == only && target.features == FeatureSet::Architecture,
            Self::Family(oldest) => {
                number >= oldest
                    && number / 10 == oldest / 10
                    && target.features != FeatureSet::Baseline
            }
        }
    }
}

impl Gate {
    /// Whether a module with this header may use the feature.
    #[inline]
    pub fn allows(&self, version: Version, target: Target) -> bool {
        match *self {
            Self::Removed(removal, oldest) => version < removal || target.number < oldest,
            _ => self.oldest_version(target).is_some_and(|oldest| version >= oldest),
        }
    }

    /// The first version in which `target` has the feature, if it ever has.
    #[inline]
    pub fn oldest_version(&self, target: Target) -> Option<Version> {
        match *self {
            Self::Since(version, oldest) => (target.number >= oldest).then_some(version),
            Self::AnyOf(choices) => {
                let has =
                    |choice: &&Availability| choice.targets.iter().any(|set| set.contains(target));
                choices.iter().filter(has).map(|choice| choice.version).min()
            }
            Self::Removed(..) => Some(Version::ALL[0]),
        }
    }

    /// The gate as a remark on a feature: "needs PTX 7.8".
    pub fn note(&self) -> String {
        use fmt::Write;
        let mut note = String::with_capacity(64);
        let needs = if matches!(self, Self::Removed(..)) { "" } else { "needs " };
        write!(note, "{needs}{self}").expect("a string takes any text");
        note
    }

    /// The error for `subject`, at `span`, in a module that the gate does not allow.
    #[cold]
    pub(crate) fn diagnose(
        &self,
        subject: &str,
        span: Span,
        version: Version,
        target: Target,
    ) -> Diagnostic {
        let (code, message, label) = match (self, self.oldest_version(target)) {
            (Self::Removed(..), _) => (
                UNSUPPORTED_VERSION,
                format!("{subject} is {self}"),
                format!("the version is {version}"),
            ),
            (_, Some(oldest)) => (
                UNSUPPORTED_VERSION,
                format!("{subject} needs PTX {oldest} or later"),
                format!("the version is {version}"),
            ),
            (_, None) => (
                UNSUPPORTED_TARGET,
                format!("{subject} needs {self}"),
                format!("the target is {target}"),
            ),
        };
        Diagnostic::new(code, span, message).with_label(label)
    }
}

pub(super) const fn available(major: u8, minor: u8, targets: &'static [TargetSet]) -> Availability {
    Availability { version: Version::new(major, minor), targets }
}

impl fmt::Display for Gate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Since(version, 0) => write!(f, "PTX {version}"),
            Self::Since(version, target) => describe(version, &[TargetSet::AtLeast(target)], f),
            Self::AnyOf(choices) => f.write_str(&joined(choices, ", or ")),
            Self::Removed(version, 0) => write!(f, "not allowed from PTX {version} on"),
            Self::Removed(version, target) => {
                write!(f, "not allowed from PTX {version} on for {}", TargetSet::AtLeast(target))
            }
        }
    }
}

impl fmt::Display for Availability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        describe(self.version, self.targets, f)
    }
}

fn describe(version: Version, targets: &[TargetSet], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    if version > Version::ALL[0] {
        write!(f, "PTX {version} and {}", if targets.len() > 1 { "one of " } else { "" })?;
    }
    match targets {
        [only] => fmt::Display::fmt(only, f),
        _ => f.write_str(&alternatives(targets)),
    }
}

impl fmt::Display for TargetSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AtLeast(number) => write!(f, "sm_{number} or later"),
            Self::Only(number) => write!(f, "sm_{number}a"),
            Self::Family(number) => write!(f, "the sm_{number}f family"),
        }
    }
}
