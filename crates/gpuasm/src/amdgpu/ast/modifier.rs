use super::{OperandKind, spanned, view_list};
use crate::amdgpu::Module;
use crate::amdgpu::ast::storage::ModifierRecord;
use crate::text::Span;
use crate::text::keywords;

/// A word that changes an instruction, such as `glc`, `offset:16` or `op_sel:[0,1]`.
#[derive(Clone, Copy)]
pub struct Modifier<'m> {
    module: &'m Module,
    record: &'m ModifierRecord,
}

spanned!(Modifier);

view_list! {
    /// An instruction's modifiers, in source order.
    Modifiers of Modifier from ModifierRecord
}

impl<'m> Modifier<'m> {
    /// Which modifier it is.
    #[inline]
    pub fn kind(self) -> ModifierKind {
        self.record.kind
    }

    /// What follows the colon, unless it is a flag. A name such as `BYTE_0` is a symbol.
    #[inline]
    pub fn value(self) -> Option<OperandKind<'m>> {
        self.record.value.map(|value| OperandKind::new(self.module, value))
    }

    /// Whether it is a flag that is turned off, as by `noglc`.
    #[inline]
    pub fn is_negated(self) -> bool {
        self.record.is_negated
    }

    #[inline]
    fn raw_span(self) -> Span {
        self.record.span
    }
}

keywords! {
    /// The name of a modifier.
    #[non_exhaustive]
    pub enum ModifierKind {
        // Flags.
        Offen = "offen",
        Idxen = "idxen",
        Addr64 = "addr64",
        Gds = "gds",
        Lds = "lds",
        Glc = "glc",
        Slc = "slc",
        Dlc = "dlc",
        Scc = "scc",
        Sc0 = "sc0",
        Sc1 = "sc1",
        Nt = "nt",
        Nv = "nv",
        ScaleOffset = "scale_offset",
        Tfe = "tfe",
        D16 = "d16",
        A16 = "a16",
        R128 = "r128",
        Unorm = "unorm",
        Da = "da",
        Lwe = "lwe",
        Clamp = "clamp",
        High = "high",
        Compr = "compr",
        Vm = "vm",
        Done = "done",
        RowEn = "row_en",
        RowMirror = "row_mirror",
        RowHalfMirror = "row_half_mirror",
        MatrixAReuse = "matrix_a_reuse",
        MatrixBReuse = "matrix_b_reuse",
        // Those that take a name.
        Dim = "dim",
        Th = "th",
        Scope = "scope",
        DstSel = "dst_sel",
        DstUnused = "dst_unused",
        Src0Sel = "src0_sel",
        Src1Sel = "src1_sel",
        MatrixAFmt = "matrix_a_fmt",
        MatrixBFmt = "matrix_b_fmt",
        MatrixAScale = "matrix_a_scale",
        MatrixBScale = "matrix_b_scale",
        MatrixAScaleFmt = "matrix_a_scale_fmt",
        MatrixBScaleFmt = "matrix_b_scale_fmt",
        // Those that take a number or a list.
        Offset = "offset",
        Offset0 = "offset0",
        Offset1 = "offset1",
        Format = "format",
        Dfmt = "dfmt",
        Nfmt = "nfmt",
        Dmask = "dmask",
        Mul = "mul",
        Div = "div",
        OpSel = "op_sel",
        OpSelHi = "op_sel_hi",
        NegLo = "neg_lo",
        NegHi = "neg_hi",
        QuadPerm = "quad_perm",
        RowShl = "row_shl",
        RowShr = "row_shr",
        RowRor = "row_ror",
        WaveShl = "wave_shl",
        WaveRol = "wave_rol",
        WaveShr = "wave_shr",
        WaveRor = "wave_ror",
        RowBcast = "row_bcast",
        RowNewbcast = "row_newbcast",
        RowShare = "row_share",
        RowXmask = "row_xmask",
        RowMask = "row_mask",
        BankMask = "bank_mask",
        BoundCtrl = "bound_ctrl",
        Fi = "fi",
        Dpp8 = "dpp8",
        Cbsz = "cbsz",
        Abid = "abid",
        Blgp = "blgp",
        Neg = "neg",
        WaitExp = "wait_exp",
        WaitVdst = "wait_vdst",
        WaitVaVdst = "wait_va_vdst",
        WaitVmVsrc = "wait_vm_vsrc",
        IndexKey = "index_key",
        ByteSel = "byte_sel",
        Bitop3 = "bitop3",
        ScaleSel = "scale_sel",
    }
}

impl ModifierKind {
    /// Whether it stands alone, with no colon and value.
    pub fn is_flag(self) -> bool {
        self < Self::Dim
    }

    pub(in crate::amdgpu) fn takes_name(self) -> bool {
        (Self::Dim..Self::Offset).contains(&self)
    }

    /// The flag that `word` names, and whether `no` turns it off.
    pub(in crate::amdgpu) fn flag(word: &str) -> Option<(Self, bool)> {
        let name = word.trim_prefix("no");
        Self::from_name(name).filter(|kind| kind.is_flag()).map(|kind| (kind, name != word))
    }
}
