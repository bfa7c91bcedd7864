//! What a module holds and what its functions need, in the same terms for every instruction set.
//!
//! A figure that is not known is `None`, never 0 or a guess.

mod counts;
mod function;
mod limit;
mod metric;

use std::fmt;

pub use counts::Counts;
pub(crate) use counts::Vocabulary;
pub use function::{FunctionKind, FunctionSummary, LaunchBounds, ParameterSummary, Resources};
pub use limit::{Limit, Verdict};
pub use metric::{Metric, ParseError};
use serde::Serialize;

/// An instruction set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Isa {
    /// NVIDIA's virtual instruction set.
    Ptx,
    /// AMD's GCN, CDNA and RDNA.
    Amdgpu,
    /// NVIDIA's machine code, of which only the metadata is read.
    Sass,
}

impl fmt::Display for Isa {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Ptx => "PTX",
            Self::Amdgpu => "AMDGPU",
            Self::Sass => "SASS",
        })
    }
}

/// The facts about one module.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ModuleSummary {
    /// The instruction set.
    pub isa: Isa,
    /// The architecture or processor, such as `sm_90a` or `gfx942`.
    pub target: Option<String>,
    /// The PTX version or the code object version.
    pub version: Option<String>,
    /// The variables outside any function.
    pub variables: Vec<VariableSummary>,
    /// The functions that the module defines, in source order.
    pub functions: Vec<FunctionSummary>,
}

impl ModuleSummary {
    /// The functions that the host can launch.
    pub fn kernels(&self) -> impl Iterator<Item = &FunctionSummary> {
        self.functions.iter().filter(|function| function.kind == FunctionKind::Kernel)
    }
}

/// A variable outside any function.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct VariableSummary {
    /// The symbol.
    pub name: String,
    /// The state space or section that holds it.
    pub space: String,
    /// The size in bytes.
    pub size: Option<u64>,
    /// The alignment in bytes.
    pub align: Option<u64>,
}
