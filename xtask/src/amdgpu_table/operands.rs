//! LLVM's operand classes in the terms of the library's table. Each is Rust source text.

use anyhow::{Context, Result, bail};

use super::records::Records;

/// LLVM's classes of named modifiers, and its fixed words, with the field that each fills.
#[rustfmt::skip]
const MODIFIERS: &[(&str, &str)] = &[
    ("A16", "A16"), ("ABID", "Abid"), ("BLGP", "Blgp"), ("BitOp3", "BitOp3"),
    ("ByteSel", "ByteSel"), ("CBSZ", "Cbsz"), ("CPol", "Cache"), ("CPol_GLC", "Cache"),
    ("CPol_NonGLC", "Cache"), ("Clamp", "Clamp"), ("D16", "D16"), ("DA", "Da"), ("DMask", "Dmask"),
    ("DPP8", "Dpp8"), ("DPPCtrl", "DppControl"), ("Dim", "Dim"), ("DppBankMask", "BankMask"),
    ("DppBoundCtrl", "BoundCtrl"), ("DppFI", "Fi"), ("DppRowMask", "RowMask"),
    ("ExpCompr", "Compr"), ("ExpVM", "Vm"), ("FORMAT", "Format"), ("FlatOffset", "Offset"),
    ("GDS", "Gds"), ("High", "High"), ("IndexKey16bit", "WideIndexKey"),
    ("IndexKey32bit", "WideIndexKey"), ("IndexKey8bit", "IndexKey"), ("LWE", "Lwe"),
    ("MatrixAFMT", "MatrixAFormat"), ("MatrixAReuse", "MatrixAReuse"),
    ("MatrixAScale", "MatrixAScale"), ("MatrixAScaleFmt", "MatrixAScaleFormat"),
    ("MatrixBFMT", "MatrixBFormat"), ("MatrixBReuse", "MatrixBReuse"),
    ("MatrixBScale", "MatrixBScale"), ("MatrixBScaleFmt", "MatrixBScaleFormat"),
    ("NegHi", "NegHi"), ("NegLo", "NegLo"), ("OModSI", "OutputScale"), ("Offset", "Offset"),
    ("Offset0", "Offset0"), ("Offset1", "Offset1"), ("OpSel", "OpSel"), ("OpSelHi", "OpSelHi"),
    ("OptSMEMOffsetMod", "Offset"), ("R128A16", "R128"), ("SDWADstSel", "DstSel"),
    ("SDWADstUnused", "DstUnused"), ("SDWASrc0Sel", "Src0Sel"), ("SDWASrc1Sel", "Src1Sel"),
    ("SMEMOffsetMod", "Offset"), ("ScaleSel", "ScaleSel"), ("Swizzle", "Swizzle"), ("TFE", "Tfe"),
    ("UNorm", "Unorm"), ("WaitEXP", "WaitExp"), ("WaitVAVDst", "WaitVaVdst"),
    ("WaitVDST", "WaitVdst"), ("WaitVMVSrc", "WaitVmVsrc"), ("done", "Done"), ("gds", "Gds"),
    ("idxen", "Idxen"), ("lds", "Lds"), ("offen", "Offen"), ("row_en", "RowEn"), ("tfe", "Tfe"),
];

/// LLVM's classes of operands that have a syntax or a range of their own.
#[rustfmt::skip]
const SPECIAL_OPERANDS: &[(&str, &str)] = &[
    ("BoolReg", "LaneMask"), ("DepCtr", "DependencyCounters"), ("Endpgm", "Unsigned16"),
    ("ExpTgt", "ExportTarget"), ("GPRIdxMode", "IndexMode"), ("Hwreg", "HardwareRegister"),
    ("Imm", "Immediate"), ("InterpAttr", "Attribute"), ("InterpSlot", "Parameter"),
    ("S16Imm", "Immediate16"), ("SDelayALU", "Delay"), ("SMEMOffset", "MemoryOffset"),
    ("SOPPBrTarget", "BranchTarget"), ("SWaitCnt", "WaitCounters"), ("SendMsg", "Message"),
    ("U16Imm", "Unsigned16"), ("VReg32OrOff", "ExportSource"),
];

#[rustfmt::skip]
const VALUE_TYPES: &[(&str, &str)] = &[
    ("_V2INT16", "I16x2"), ("_V2FP16", "F16x2"), ("_V2BF16", "Bf16x2"), ("_V2INT32", "I32x2"),
    ("_V2FP32", "F32x2"), ("_INT16", "I16"), ("_INT32", "I32"), ("_INT64", "I64"), ("_FP16", "F16"),
    ("_BF16", "Bf16"), ("_FP32", "F32"), ("_FP64", "F64"), ("KIMM16", "F16"), ("KIMM32", "F32"),
    ("KIMM64", "F64"),
];

#[rustfmt::skip]
const ROLES: &[(&str, &str)] = &[
    ("addr", "Vaddr"), ("attr", "Attr"), ("data0", "Vdata"), ("data1", "Vdata1"), ("idx", "Index"),
    ("imm", "Imm"), ("offset", "Offset"), ("rsrc", "Rsrc"), ("saddr", "Saddr"), ("samp", "Sampler"),
    ("sbase", "Sbase"), ("scale_src", "Scale"), ("sdata", "Sdata"), ("sdst", "Sdst"),
    ("simm16", "Imm"), ("soffset", "Soffset"), ("src0", "Src0"), ("src1", "Src1"), ("src2", "Src2"),
    ("src3", "Src3"), ("srsrc", "Rsrc"), ("ssamp", "Sampler"), ("tgt", "Target"),
    ("vaddr", "Vaddr"), ("vdata", "Vdata"), ("vdst", "Vdst"), ("vsrc1", "Src1"), ("vsrc2", "Src2"),
    ("vsrc", "Src0"),
];

/// What an operand may be: the library's `Slot` without its role and access.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Class {
    pub kind: &'static str,
    pub takes: Vec<&'static str>,
    /// Bit `n - 1` allows a range of `n` registers.
    pub widths: u32,
    pub value_type: &'static str,
}

impl Class {
    pub fn of_kind(kind: &'static str) -> Self {
        Self { kind, takes: Vec::new(), widths: 0, value_type: "I32" }
    }
}

/// How the assembler parses an operand of one of LLVM's types.
pub struct Parser<'r> {
    pub class: &'r str,
    pub method: &'r str,
    pub is_optional: bool,
}

pub fn parser<'r>(records: &'r Records, operand_type: &str) -> Result<Parser<'r>> {
    Ok(match records.get(operand_type)?.text("ParserMatchClass") {
        "" => Parser { class: "", method: "", is_optional: false },
        name => {
            let class = records.get(name)?;
            let (name, method) = (class.text("Name"), class.text("ParserMethod"));
            Parser { class: name, method, is_optional: class.flag("IsOptional") }
        }
    })
}

pub fn modifier(class_or_word: &str) -> Option<&'static str> {
    find(MODIFIERS, |name| name == class_or_word)
}

pub fn role(operand: &str) -> Result<&'static str> {
    find(ROLES, |name| operand.starts_with(name)).with_context(|| format!("the role of {operand}"))
}

pub fn class(records: &Records, operand_type: &str) -> Result<Class> {
    let record = records.get(operand_type)?;
    let parser = parser(records, operand_type)?;
    if let Some(kind) = find(SPECIAL_OPERANDS, |name| name == parser.class) {
        return Ok(Class::of_kind(kind));
    }
    let mut class = match (record.text("RegClass"), parser.class) {
        ("", "") => registers(operand_type)?,
        ("", _) => Class::of_kind("Value"),
        (register_class, _) => registers(register_class)?,
    };
    let encoding = record.text("OperandType");
    if let Some(value_type) = find(VALUE_TYPES, |name| encoding.contains(name)) {
        class.value_type = value_type;
        class.takes.extend_from_slice(match encoding {
            _ if encoding.contains("KIMM") => &["LITERAL"],
            _ if encoding.contains("REG_IMM") => &["INLINE", "LITERAL"],
            _ => &["INLINE"],
        });
    }
    if class.takes.is_empty() {
        bail!("the operand class `{}` is not known", parser.class);
    }
    Ok(class)
}

/// Reads a register class off its name, such as `SReg_32_XM0_XEXEC` or `AV_LdSt_64_AlignTarget`.
fn registers(name: &str) -> Result<Class> {
    let parts: Vec<_> = name.split('_').collect();
    let has = |part| parts.contains(&part);
    let bits = parts.iter().find_map(|part| part.parse::<u32>().ok());
    let bits = bits.with_context(|| format!("the width of the register class {name}"))?;
    let family = parts[0];
    let is_vector = matches!(family, "VGPR" | "VReg" | "VRegOrLds" | "VS" | "AV");
    let is_scalar = matches!(family, "SReg" | "SRegOrLds" | "VS");
    let is_narrow = bits <= 32;
    let takes = [
        ("VGPR", is_vector && bits != 16),
        ("HALF", is_vector && bits == 16),
        ("AGPR", matches!(family, "AGPR" | "AReg" | "AV")),
        ("SGPR", is_scalar),
        ("M0", is_scalar && is_narrow && !has("XM0")),
        ("EXEC", is_scalar && bits <= 64 && (!has("XEXEC") || has("HI"))),
        ("EXEC_HI", is_scalar && is_narrow && !has("XEXEC")),
        ("NULL", is_scalar && !has("XNULL")),
        ("LDS_DIRECT", is_narrow && (family == "VS" || family.ends_with("OrLds"))),
        ("LOW_128", has("Lo128")),
        ("EVEN", is_narrow && has("Align2")),
        ("UNALIGNED", has("Align1")),
    ];
    Ok(Class {
        takes: takes.into_iter().filter_map(|(name, is_set)| is_set.then_some(name)).collect(),
        widths: 1 << (bits.div_ceil(32) - 1),
        ..Class::of_kind("Value")
    })
}

fn find(table: &[(&str, &'static str)], test: impl Fn(&str) -> bool) -> Option<&'static str> {
    table.iter().find(|(name, _)| test(name)).map(|&(_, ours)| ours)
}
