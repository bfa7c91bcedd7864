use std::fmt;

use serde::Serialize;

/// How much a diagnostic matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The vendor's assembler accepts the code, but it is probably wrong.
    Warning,
    /// The code is not valid.
    Error,
}

impl Severity {
    /// `warning` or `error`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Warning => "warning",
            Self::Error => "error",
        }
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A kind of diagnostic.
#[derive(Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Code {
    /// The word that names it, such as `unknown-opcode`.
    pub name: &'static str,
    /// The severity that it has unless the caller asks for another.
    pub severity: Severity,
    /// What it means, in a few sentences.
    pub explanation: &'static str,
}

/// Defines a constant for each code, documented by its explanation, and `ALL`, which lists them.
macro_rules! codes {
    ($($severity:ident $constant:ident $name:literal $explanation:literal)*) => {
        $(
            #[doc = $explanation]
            pub const $constant: &$crate::text::Code = &$crate::text::Code {
                name: $name,
                severity: $crate::text::codes!(@$severity),
                explanation: $explanation,
            };
        )*
        /// Every code of this module.
        pub const ALL: &[&$crate::text::Code] = &[$($constant),*];
    };
    (@error) => { $crate::text::Severity::Error };
    (@warning) => { $crate::text::Severity::Warning };
}
pub(crate) use codes;
