use serde::Serialize;

use super::Counts;

/// Whether the host can launch a function.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum FunctionKind {
    /// An entry point that the host launches.
    Kernel,
    /// A function that device code calls.
    #[default]
    Function,
}

impl FunctionKind {
    /// The word for it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Kernel => "kernel",
            Self::Function => "function",
        }
    }
}

impl std::fmt::Display for FunctionKind {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name())
    }
}

/// The facts about one function.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct FunctionSummary {
    /// The symbol. [`demangle`](crate::text::demangle) makes it readable.
    pub name: String,
    /// Whether it is a kernel.
    pub kind: FunctionKind,
    /// The number of instructions.
    pub instructions: Option<u64>,
    /// The size of its machine code, in bytes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code_bytes: Option<u64>,
    /// The parameters, as the driver lays them out.
    /// They are unknown for an AMDGPU kernel with no metadata.
    pub parameters: Option<Vec<ParameterSummary>>,
    /// What it needs from the hardware.
    pub resources: Resources,
    /// How it may be launched.
    pub launch_bounds: LaunchBounds,
    /// The PTX registers that it declares, by type. They say little about real registers.
    #[serde(skip_serializing_if = "Counts::is_empty")]
    pub virtual_registers: Counts,
    /// Its call sites, by callee.
    pub calls: Counts,
    /// Its instructions, by opcode.
    pub opcodes: Counts,
    /// Its instructions, by the kind of work that they do.
    pub mix: Counts,
}

/// One parameter of a function.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ParameterSummary {
    /// The name, where the input keeps it.
    pub name: Option<String>,
    /// The type or the kind of value.
    #[serde(rename = "type")]
    pub ty: Option<String>,
    /// The offset in the parameter buffer, in bytes.
    pub offset: Option<u64>,
    /// The size in bytes.
    pub size: Option<u64>,
    /// The alignment in bytes.
    pub align: Option<u64>,
}

/// What a function needs from the hardware.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Resources {
    /// Registers per thread, as the hardware allocates them: VGPRs plus AGPRs on AMD.
    pub registers: Option<u64>,
    /// Static shared memory or LDS per block, in bytes.
    pub shared_bytes: Option<u64>,
    /// Stack or scratch per thread, in bytes. For PTX it is the local memory that the function
    /// and its deepest chain of calls declare; the assembler may remove some and add spills.
    pub stack_bytes: Option<u64>,
    /// The part of the stack that the function itself takes, without its callees, in bytes.
    pub frame_bytes: Option<u64>,
    /// Waves per SIMD on AMD, and warps per multiprocessor on NVIDIA.
    pub occupancy: Option<u64>,
    /// The resource that keeps the occupancy from being higher.
    pub occupancy_limit: Option<&'static str>,
    /// Whether it also uses shared memory whose size is set at launch.
    pub dynamic_shared: Option<bool>,
    /// AMD: the vector registers, apart from AGPRs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub vgprs: Option<u64>,
    /// AMD: the accumulator registers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub agprs: Option<u64>,
    /// AMD: the scalar registers per wave, with those for `vcc`, flat scratch and replay.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sgprs: Option<u64>,
    /// AMD: the vector registers that the compiler spilled.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spilled_vgprs: Option<u64>,
    /// AMD: the scalar registers that the compiler spilled.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spilled_sgprs: Option<u64>,
    /// AMD: the lanes in a wave.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wave_size: Option<u64>,
    /// AMD: whether recursion or indirect calls make it need more than `stack_bytes`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dynamic_stack: Option<bool>,
    /// NVIDIA: the threads in a block that `occupancy` is for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub occupancy_block_size: Option<u64>,
    /// NVIDIA: the named barriers per block.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub barriers: Option<u64>,
    /// NVIDIA: the bytes that its own spill instructions store. Only ptxas knows them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spill_store_bytes: Option<u64>,
    /// NVIDIA: the bytes that its own spill instructions load.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spill_load_bytes: Option<u64>,
}

/// The limits that a kernel sets on its launch.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LaunchBounds {
    /// The most threads in a block.
    pub max_threads: Option<u64>,
    /// The only block shape allowed.
    pub required_block: Option<[u64; 3]>,
    /// The fewest blocks that should fit on a multiprocessor.
    pub min_blocks: Option<u64>,
    /// The most registers per thread.
    pub max_registers: Option<u64>,
    /// The only cluster shape allowed, in blocks.
    pub required_cluster: Option<[u64; 3]>,
    /// The most blocks in a cluster.
    pub max_cluster_blocks: Option<u64>,
}
