//! The names that stand for numbers in operands and modifiers, by processor.

use std::fmt::Display;

use super::{Feature, Generation, Processor};
use crate::amdgpu::Builtin;

/// The first version that has a name and the first that has it no more, as major * 10 + minor.
type Versions = (u8, u8);

const ALL: Versions = (0, u8::MAX);
const GFX11_ON: Versions = (110, u8::MAX);
const GFX12_ON: Versions = (120, u8::MAX);
const GFX1250_ON: Versions = (125, u8::MAX);

#[rustfmt::skip]
const HARDWARE_REGISTERS: &[(Versions, &[&str])] = &[
    (ALL, &[
        "HW_REG_MODE", "HW_REG_STATUS", "HW_REG_GPR_ALLOC", "HW_REG_LDS_ALLOC", "HW_REG_IB_STS",
    ]),
    ((0, 120), &["HW_REG_TRAPSTS"]),
    ((0, 110), &["HW_REG_HW_ID"]),
    ((90, 120), &["HW_REG_SH_MEM_BASES"]),
    ((90, 110), &["HW_REG_TBA_LO", "HW_REG_TBA_HI", "HW_REG_TMA_LO", "HW_REG_TMA_HI"]),
    ((94, 100), &[
        "HW_REG_XCC_ID", "HW_REG_SQ_PERF_SNAPSHOT_DATA", "HW_REG_SQ_PERF_SNAPSHOT_DATA1",
        "HW_REG_SQ_PERF_SNAPSHOT_PC_LO", "HW_REG_SQ_PERF_SNAPSHOT_PC_HI",
    ]),
    ((100, 103), &["HW_REG_XNACK_MASK"]),
    ((100, 110), &["HW_REG_POPS_PACKER"]),
    ((100, 120), &["HW_REG_FLAT_SCR_LO", "HW_REG_FLAT_SCR_HI"]),
    ((100, u8::MAX), &["HW_REG_HW_ID1", "HW_REG_HW_ID2"]),
    ((103, 120), &["HW_REG_SHADER_CYCLES"]),
    (GFX11_ON, &[
        "HW_REG_PERF_SNAPSHOT_DATA", "HW_REG_PERF_SNAPSHOT_PC_LO", "HW_REG_PERF_SNAPSHOT_PC_HI",
    ]),
    (GFX12_ON, &[
        "HW_REG_WAVE_MODE", "HW_REG_WAVE_STATUS", "HW_REG_WAVE_GPR_ALLOC", "HW_REG_WAVE_LDS_ALLOC",
        "HW_REG_WAVE_HW_ID1", "HW_REG_WAVE_HW_ID2", "HW_REG_WAVE_SCHED_MODE",
        "HW_REG_WAVE_STATE_PRIV", "HW_REG_STATE_PRIV", "HW_REG_WAVE_TRAP_CTRL", "HW_REG_TRAP_CTRL",
        "HW_REG_WAVE_EXCP_FLAG_PRIV", "HW_REG_EXCP_FLAG_PRIV",
        "HW_REG_WAVE_EXCP_FLAG_USER", "HW_REG_EXCP_FLAG_USER",
        "HW_REG_WAVE_SCRATCH_BASE_LO", "HW_REG_SCRATCH_BASE_LO",
        "HW_REG_WAVE_SCRATCH_BASE_HI", "HW_REG_SCRATCH_BASE_HI",
        "HW_REG_WAVE_DVGPR_ALLOC_LO", "HW_REG_DVGPR_ALLOC_LO",
        "HW_REG_WAVE_DVGPR_ALLOC_HI", "HW_REG_DVGPR_ALLOC_HI",
        "HW_REG_SHADER_CYCLES_LO", "HW_REG_SHADER_CYCLES_HI",
        "HW_REG_PERF_SNAPSHOT_DATA1", "HW_REG_PERF_SNAPSHOT_DATA2",
    ]),
    (GFX1250_ON, &["HW_REG_IB_STS2", "HW_REG_XNACK_STATE_PRIV", "HW_REG_XNACK_MASK"]),
];

#[rustfmt::skip]
const MESSAGES: &[(Versions, &[&str])] = &[
    (ALL, &["MSG_INTERRUPT", "MSG_SYSMSG"]),
    ((0, 110), &["MSG_GS", "MSG_GS_DONE", "MSG_SAVEWAVE"]),
    ((90, 110), &["MSG_ORDERED_PS_DONE", "MSG_EARLY_PRIM_DEALLOC", "MSG_GET_DOORBELL"]),
    ((90, 120), &["MSG_STALL_WAVE_GEN", "MSG_HALT_WAVES"]),
    ((90, u8::MAX), &["MSG_GS_ALLOC_REQ"]),
    ((100, 110), &["MSG_GET_DDID"]),
    (GFX11_ON, &[
        "MSG_HS_TESSFACTOR", "MSG_DEALLOC_VGPRS", "MSG_RTN_GET_DOORBELL", "MSG_RTN_GET_DDID",
        "MSG_RTN_GET_TMA", "MSG_RTN_GET_REALTIME", "MSG_RTN_SAVE_WAVE", "MSG_RTN_GET_TBA",
        "MSG_RTN_GET_TBA_TO_PC",
    ]),
    (GFX12_ON, &["MSG_RTN_GET_SE_AID_ID"]),
    (GFX1250_ON, &["MSG_SAVEWAVE_HAS_TDM", "MSG_RTN_GET_CLUSTER_BARRIER_STATE"]),
];

#[rustfmt::skip]
pub(crate) const MESSAGE_OPERATIONS: &[&str] = &[
    "GS_OP_NOP", "GS_OP_CUT", "GS_OP_EMIT", "GS_OP_EMIT_CUT", "SYSMSG_OP_ECC_ERR_INTERRUPT",
    "SYSMSG_OP_REG_RD", "SYSMSG_OP_HOST_TRAP_ACK", "SYSMSG_OP_TTRACE_PC",
];

#[rustfmt::skip]
pub(crate) const DELAYS: &[&str] = &[
    "VALU_DEP_1", "VALU_DEP_2", "VALU_DEP_3", "VALU_DEP_4", "SALU_CYCLE_1", "SALU_CYCLE_2",
    "SALU_CYCLE_3", "TRANS32_DEP_1", "TRANS32_DEP_2", "TRANS32_DEP_3", "FMA_ACCUM_CYCLE_1",
    "NO_DEP",
];
pub(crate) const SKIPS: &[&str] = &["NEXT", "SKIP_1", "SKIP_2", "SKIP_3", "SKIP_4", "SAME"];
pub(crate) const INDEX_MODES: &[&str] = &["SRC0", "SRC1", "SRC2", "DST"];
pub(crate) const SWIZZLES: &[&str] =
    &["QUAD_PERM", "BITMASK_PERM", "BROADCAST", "SWAP", "REVERSE", "FFT", "ROTATE"];

#[rustfmt::skip]
pub(crate) const LOAD_HINTS: &[&str] = &[
    "TH_DEFAULT", "TH_LOAD_RT", "TH_LOAD_NT", "TH_LOAD_HT", "TH_LOAD_LU", "TH_LOAD_BYPASS",
    "TH_LOAD_NT_RT", "TH_LOAD_RT_NT", "TH_LOAD_NT_HT",
];
/// Scalar loads have no separate hints for the far cache.
pub(crate) const SCALAR_LOAD_HINTS: &[&str] = LOAD_HINTS.split_at(6).0;
#[rustfmt::skip]
pub(crate) const STORE_HINTS: &[&str] = &[
    "TH_DEFAULT", "TH_STORE_RT", "TH_STORE_NT", "TH_STORE_HT", "TH_STORE_WB", "TH_STORE_BYPASS",
    "TH_STORE_NT_RT", "TH_STORE_RT_NT", "TH_STORE_NT_HT", "TH_STORE_NT_WB",
];
#[rustfmt::skip]
pub(crate) const ATOMIC_HINTS: &[&str] = &[
    "TH_DEFAULT", "TH_ATOMIC_RT", "TH_ATOMIC_NT", "TH_ATOMIC_RETURN", "TH_ATOMIC_RT_RETURN",
    "TH_ATOMIC_NT_RETURN", "TH_ATOMIC_CASCADE_RT", "TH_ATOMIC_CASCADE_NT",
];

/// A shape of image.
pub(crate) struct Dimension {
    pub name: &'static str,
    pub coordinates: u16,
    /// The coordinates that vary smoothly, each of which has two gradients.
    pub axes: u16,
}

pub(crate) const DIMENSIONS: &[Dimension] = &[
    Dimension { name: "SQ_RSRC_IMG_1D", coordinates: 1, axes: 1 },
    Dimension { name: "SQ_RSRC_IMG_2D", coordinates: 2, axes: 2 },
    Dimension { name: "SQ_RSRC_IMG_3D", coordinates: 3, axes: 3 },
    Dimension { name: "SQ_RSRC_IMG_CUBE", coordinates: 3, axes: 2 },
    Dimension { name: "SQ_RSRC_IMG_1D_ARRAY", coordinates: 2, axes: 1 },
    Dimension { name: "SQ_RSRC_IMG_2D_ARRAY", coordinates: 3, axes: 2 },
    Dimension { name: "SQ_RSRC_IMG_2D_MSAA", coordinates: 3, axes: 2 },
    Dimension { name: "SQ_RSRC_IMG_2D_MSAA_ARRAY", coordinates: 4, axes: 2 },
];

/// The shape of this name, which may leave out `SQ_RSRC_IMG_`.
pub(crate) fn dimension(name: &str) -> Option<&'static Dimension> {
    DIMENSIONS
        .iter()
        .find(|it| it.name == name || it.name.strip_prefix("SQ_RSRC_IMG_") == Some(name))
}

#[rustfmt::skip]
const DATA_FORMATS: &[&str] = &[
    "8", "16", "32", "8_8", "16_16", "32_32", "10_11_11", "11_11_10", "32_32_32", "8_8_8_8",
    "10_10_10_2", "2_10_10_10", "16_16_16_16", "32_32_32_32", "INVALID", "RESERVED_15",
];
const NUMBER_FORMATS: &[&str] =
    &["UNORM", "SNORM", "USCALED", "SSCALED", "UINT", "SINT", "FLOAT", "RESERVED_6"];

/// Whether the names in `format:[…]` make a format of typed buffers that `processor` has.
pub(crate) fn is_buffer_format(names: &[&str], processor: Processor) -> bool {
    let part = |prefix| names.iter().find_map(|name| name.strip_prefix(prefix));
    let (data, number) = match (names, part("BUF_DATA_FORMAT_"), part("BUF_NUM_FORMAT_")) {
        ([_, _], Some(data), Some(number)) => (data, number),
        ([_], Some(data), None) => (data, "UNORM"),
        ([_], None, Some(number)) => ("8", number),
        ([_], None, None) if processor.generation() >= Generation::Gfx10 => {
            let Some(unified) = part("BUF_FMT_") else { return false };
            unified.rsplit_once('_').unwrap_or((unified, "UNORM"))
        }
        _ => return false,
    };
    let exists = match (data, number) {
        _ if processor.generation() < Generation::Gfx10 => true,
        ("INVALID", _) => number == "UNORM",
        ("RESERVED_15", _) | (_, "RESERVED_6") => false,
        _ if data.starts_with("32") => matches!(number, "UINT" | "SINT" | "FLOAT"),
        (_, "FLOAT") => data.contains("16") || data.contains("11"),
        _ if processor.generation() == Generation::Gfx10 => true,
        ("10_10_10_2", _) => !number.ends_with("SCALED"),
        _ => !data.contains("11"),
    };
    exists && DATA_FORMATS.contains(&data) && NUMBER_FORMATS.contains(&number)
}

pub(crate) fn hardware_registers(
    processor: Processor,
) -> impl Iterator<Item = &'static str> + Clone {
    known_to(HARDWARE_REGISTERS, processor)
}

pub(crate) fn messages(processor: Processor) -> impl Iterator<Item = &'static str> + Clone {
    known_to(MESSAGES, processor)
}

/// The operations of a message, and the numbers of arguments that `sendmsg` may have with it.
pub(crate) fn message_operations(message: &str) -> (&'static [&'static str], &'static [usize]) {
    match message {
        "MSG_GS" => (&MESSAGE_OPERATIONS[1..4], &[2, 3]),
        "MSG_GS_DONE" => (&MESSAGE_OPERATIONS[..4], &[2, 3]),
        "MSG_SYSMSG" => (&MESSAGE_OPERATIONS[4..], &[2]),
        _ => (&[], &[1]),
    }
}

/// The largest argument of a counter such as `vmcnt`, if `processor` has the counter.
#[inline]
pub(crate) fn largest_count(counter: Builtin, processor: Processor) -> Option<i64> {
    use Builtin::*;
    Some(match counter {
        VmcntSat | ExpcntSat | LgkmcntSat => i64::MAX,
        Vmcnt if processor.generation() < Generation::Gfx9 => 15,
        Lgkmcnt if processor.generation() < Generation::Gfx10 => 15,
        Vmcnt | Lgkmcnt => 63,
        DepctrVaVdst => 15,
        Expcnt | DepctrVaSdst | DepctrVmVsrc => 7,
        DepctrHoldCnt if processor.has(Feature::Gfx10_3Insts) => 1,
        DepctrSaSdst | DepctrVaSsrc | DepctrVaVcc => 1,
        _ => return None,
    })
}

/// `a, b or c`.
pub(crate) fn alternatives(items: &[impl Display]) -> String {
    let items: Vec<_> = items.iter().map(ToString::to_string).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

fn known_to(
    table: &'static [(Versions, &[&str])],
    processor: Processor,
) -> impl Iterator<Item = &'static str> + Clone {
    let (major, minor, _) = processor.version();
    let rows = table
        .iter()
        .filter(move |((first, end), _)| (*first..*end).contains(&(major * 10 + minor)));
    rows.flat_map(|(_, names)| names.iter().copied())
}
