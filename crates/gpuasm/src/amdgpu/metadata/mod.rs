//! What the runtime is told about kernels. Assembly has it as YAML, a code object as MessagePack.

use hashbrown::HashMap;
use serde::{Deserialize, Serialize};

use crate::amdgpu::{Module, codes};
use crate::text::{Diagnostic, Span};

/// The most metadata whose YAML is checked, in bytes.
const MAX_CHECKED_BYTES: usize = 64 << 10;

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
    /// For each function, its place among the kernels.
    pub(crate) kernels: Vec<Option<usize>>,
}

/// The fault in metadata that a person may have written. YAML is far slower to read than code,
/// and only compilers write it at length.
pub(crate) fn check(module: &Module) -> Option<Diagnostic> {
    let bytes: usize = module.storage.metadata.iter().map(|span| span.len()).sum();
    (bytes <= MAX_CHECKED_BYTES).then(|| module.metadata().err().cloned())?
}

pub(crate) fn read(module: &Module) -> Result<Indexed, Box<Diagnostic>> {
    let mut metadata = Metadata::default();
    for &span in &module.storage.metadata {
        let block = read_block(module.expansions.text(span)).map_err(|(message, offset)| {
            let place = Span { start: span.start + offset, end: span.start + offset };
            let diagnostic = Diagnostic::new(codes::METADATA, place, message);
            module.expansions.locate(diagnostic, place)
        })?;
        metadata.version = block.version;
        metadata.target = block.target.or(metadata.target);
        metadata.kernels.extend(block.kernels);
    }
    let places: HashMap<_, _> =
        metadata.kernels.iter().map(KernelMetadata::function_name).zip(0..).collect();
    let kernels = module.functions().map(|it| places.get(it.name()).copied()).collect();
    drop(places);
    Ok(Indexed { metadata, kernels })
}

/// Reads one block, or gives a message and an offset into it.
fn read_block(text: &str) -> Result<Metadata, (String, u32)> {
    let yaml: String = text.lines().flat_map(|line| [without_comment(line), "\n"]).collect();
    let options = serde_saphyr::options! {
        with_snippet: false,
        duplicate_keys: serde_saphyr::DuplicateKeyPolicy::FirstWins,
        budget: serde_saphyr::budget! { max_events: usize::MAX, max_nodes: usize::MAX, max_total_scalar_bytes: usize::MAX },
    };
    serde_saphyr::from_str_with_options::<Option<Metadata>>(&yaml, options)
        .map(Option::unwrap_or_default)
        .map_err(|error| {
            let line = error.location().map_or(1, |place| place.line() as usize);
            let offset = text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len);
            let message = error.to_string();
            let reason = message.split(" at line ").next().unwrap_or_default();
            (format!("malformed metadata: {reason}"), offset.sum::<usize>() as u32)
        })
}

/// The assembler takes its own comments out before the YAML is read.
pub(crate) fn without_comment(line: &str) -> &str {
    let mut is_quoted = false;
    let comment = line.bytes().enumerate().position(|(at, byte)| {
        is_quoted ^= byte == b'"';
        !is_quoted && (byte == b';' || line.as_bytes()[at..].starts_with(b"//"))
    });
    line[..comment.unwrap_or(line.len())].trim_ascii_end()
}
