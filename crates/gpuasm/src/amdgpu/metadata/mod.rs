//! What the runtime is told about kernels. Assembly has it as YAML, a code object as MessagePack.

mod block;
mod yaml;

use hashbrown::HashMap;
use serde::{Deserialize, Serialize};

pub(super) use self::block::without_comment;
use super::Module;
use crate::text::Diagnostic;

/// The metadata of code object version 3 and later. Keys that are not listed here are passed over.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Metadata {
    /// The version of this format, as major and minor.
    #[serde(rename = "amdhsa.version")]
    pub version: Vec<u64>,
    /// The target id, such as `amdgcn-amd-amdhsa--gfx942`.
    #[serde(rename = "amdhsa.target")]
    pub target: Option<String>,
    /// The kernels.
    #[serde(rename = "amdhsa.kernels")]
    pub kernels: Vec<KernelMetadata>,
}

/// The metadata of one kernel. Each field is the key of its name, without the dot.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(default)]
#[non_exhaustive]
pub struct KernelMetadata {
    /// The name in the source language.
    #[serde(rename = ".name")]
    pub name: String,
    /// The symbol of its descriptor, which ends in `.kd`.
    #[serde(rename = ".symbol")]
    pub symbol: String,
    /// Its arguments, with the hidden ones that the runtime adds.
    #[serde(rename = ".args")]
    pub args: Vec<ArgumentMetadata>,
    /// The size of all arguments, in bytes.
    #[serde(rename = ".kernarg_segment_size")]
    pub kernarg_segment_size: Option<u64>,
    /// Static LDS per workgroup, in bytes.
    #[serde(rename = ".group_segment_fixed_size")]
    pub group_segment_fixed_size: Option<u64>,
    /// Scratch per work-item, in bytes.
    #[serde(rename = ".private_segment_fixed_size")]
    pub private_segment_fixed_size: Option<u64>,
    /// Whether recursion or indirect calls make it need more scratch than that.
    #[serde(rename = ".uses_dynamic_stack")]
    pub uses_dynamic_stack: Option<bool>,
    /// The lanes in a wave.
    #[serde(rename = ".wavefront_size")]
    pub wavefront_size: Option<u32>,
    /// Its SGPRs, with those for `vcc`, flat scratch and replay.
    #[serde(rename = ".sgpr_count")]
    pub sgpr_count: Option<u64>,
    /// Its VGPRs, with its AGPRs where they share one file.
    #[serde(rename = ".vgpr_count")]
    pub vgpr_count: Option<u64>,
    /// Its AGPRs.
    #[serde(rename = ".agpr_count")]
    pub agpr_count: Option<u64>,
    /// The SGPRs that the compiler spilled.
    #[serde(rename = ".sgpr_spill_count")]
    pub sgpr_spill_count: Option<u64>,
    /// The VGPRs that the compiler spilled.
    #[serde(rename = ".vgpr_spill_count")]
    pub vgpr_spill_count: Option<u64>,
    /// The most work-items in a workgroup.
    #[serde(rename = ".max_flat_workgroup_size")]
    pub max_flat_workgroup_size: Option<u64>,
    /// The only workgroup shape allowed.
    #[serde(rename = ".reqd_workgroup_size")]
    pub reqd_workgroup_size: Option<[u64; 3]>,
    /// The only cluster shape allowed.
    #[serde(rename = ".cluster_dims")]
    pub cluster_dims: Option<[u64; 3]>,
}

/// The metadata of one kernel argument.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(default)]
#[non_exhaustive]
pub struct ArgumentMetadata {
    /// The name, where the compiler kept it.
    #[serde(rename = ".name")]
    pub name: Option<String>,
    /// The type in the source language.
    #[serde(rename = ".type_name")]
    pub type_name: Option<String>,
    /// The offset among the arguments, in bytes.
    #[serde(rename = ".offset")]
    pub offset: Option<u64>,
    /// The size in bytes.
    #[serde(rename = ".size")]
    pub size: Option<u64>,
    /// How the runtime passes it, such as `global_buffer` or `by_value`.
    #[serde(rename = ".value_kind")]
    pub value_kind: String,
    /// What a pointer points into.
    #[serde(rename = ".address_space")]
    pub address_space: Option<String>,
}

impl KernelMetadata {
    /// The symbol of the kernel's code.
    pub fn function_name(&self) -> &str {
        self.symbol.strip_suffix(".kd").unwrap_or(&self.name)
    }
}

impl ArgumentMetadata {
    /// Whether the runtime passes it, and not the caller.
    pub fn is_hidden(&self) -> bool {
        self.value_kind.starts_with("hidden_")
    }
}

/// A module's metadata, joined to its functions.
#[derive(Clone)]
pub(crate) struct Indexed {
    pub(crate) metadata: Metadata,
    /// For each function, its place among the kernels. It is empty if there are none.
    pub(crate) kernels: Vec<Option<usize>>,
}

pub(crate) fn read(module: &Module) -> Result<Indexed, Box<Diagnostic>> {
    let mut metadata = Metadata::default();
    for &span in &module.storage.metadata {
        let block = block::read(module, span)?;
        metadata.version = block.version;
        metadata.target = block.target.or(metadata.target);
        metadata.kernels.extend(block.kernels);
    }
    let places: HashMap<_, _> =
        metadata.kernels.iter().map(KernelMetadata::function_name).zip(0..).collect();
    let functions = module.functions().filter(|_| !places.is_empty());
    let kernels = functions.map(|it| places.get(it.name()).copied()).collect();
    drop(places);
    Ok(Indexed { metadata, kernels })
}
