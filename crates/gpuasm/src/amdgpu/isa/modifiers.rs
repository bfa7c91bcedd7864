//! What each modifier sets, the values that it takes, and the processors that have it.

use std::ops::RangeInclusive;

use super::form::Field;
use super::table::traits;
use super::{Encoding, Feature, Form, Generation, Processor, names};
use crate::amdgpu::{Modifier, ModifierKind, OperandKind};

/// What may follow a modifier's colon.
#[derive(Clone, Debug)]
pub(crate) enum Values {
    Flag,
    Range(RangeInclusive<i64>),
    OneOf(&'static [i64]),
    /// One of these names, or its place among them.
    Names(&'static [&'static str]),
    /// A 0 or 1 for each source, in brackets.
    Bits,
    /// As many lane numbers as there are lanes to choose from, in brackets.
    Lanes(i64),
    TemporalHint,
    Dimension,
    Format,
    Swizzle,
}

/// The place of `DWORD` among the selectors.
pub(crate) const WHOLE_REGISTER: i64 = 6;
/// The place of `UNUSED_PRESERVE` among the ways to fill unused bits.
pub(crate) const PRESERVE: i64 = 2;
/// The place of `SCOPE_SYS` among the scopes.
pub(crate) const SYSTEM_SCOPE: i64 = 3;

const SELECTORS: &[&str] = &["BYTE_0", "BYTE_1", "BYTE_2", "BYTE_3", "WORD_0", "WORD_1", "DWORD"];
const UNUSED_BITS: &[&str] = &["UNUSED_PAD", "UNUSED_SEXT", "UNUSED_PRESERVE"];
const SCOPES: &[&str] = &["SCOPE_CU", "SCOPE_SE", "SCOPE_DEV", "SCOPE_SYS"];
const MATRIX_FORMATS: &[&str] =
    &["MATRIX_FMT_FP8", "MATRIX_FMT_BF8", "MATRIX_FMT_FP6", "MATRIX_FMT_BF6", "MATRIX_FMT_FP4"];
const SCALE_ROWS: &[&str] = &["MATRIX_SCALE_ROW0", "MATRIX_SCALE_ROW1"];
const SCALE_FORMATS: &[&str] =
    &["MATRIX_SCALE_FMT_E8", "MATRIX_SCALE_FMT_E5M3", "MATRIX_SCALE_FMT_E4M3"];

impl Form {
    /// The modifiers that `processor` takes on this form, in the order that they are written.
    pub fn modifiers(&self, processor: Processor) -> impl Iterator<Item = ModifierKind> {
        (0..self.fields().len()).flat_map(move |place| self.modifiers_at(place, processor))
    }

    /// The modifiers that can fill one of the form's fields.
    pub(crate) fn modifiers_at(
        &self,
        place: usize,
        processor: Processor,
    ) -> impl Iterator<Item = ModifierKind> {
        let kinds = ModifierKind::ALL.iter().copied();
        kinds.filter(move |&kind| self.place_of(kind, processor) == Some(place))
    }

    /// Which of the form's fields a modifier fills, if `processor` takes it here.
    #[inline]
    pub(crate) fn place_of(&self, kind: ModifierKind, processor: Processor) -> Option<usize> {
        let fields = fields_of(kind, processor);
        let place = self.fields().iter().position(|(field, _)| fields.contains(field))?;
        self.allows(kind, processor).then_some(place)
    }

    /// The values of a modifier that fills `field`.
    #[inline]
    pub(crate) fn values(&self, kind: ModifierKind, field: Field, processor: Processor) -> Values {
        use ModifierKind::*;
        match kind {
            Offset if field == Field::Swizzle => Values::Swizzle,
            Offset => Values::Range(self.offsets(processor)),
            Offset0 | Offset1 | Bitop3 => Values::Range(0..=255),
            Dmask | Dfmt | RowMask | BankMask | RowNewbcast | RowShare | RowXmask | Abid
            | WaitVdst | WaitVaVdst | ScaleSel => Values::Range(0..=15),
            RowShl | RowShr | RowRor => Values::Range(1..=15),
            Nfmt | Cbsz | Blgp | WaitExp => Values::Range(0..=7),
            IndexKey if field == Field::WideIndexKey => Values::OneOf(&[0, 1]),
            IndexKey | ByteSel => Values::Range(0..=3),
            BoundCtrl | Fi | WaitVmVsrc => Values::OneOf(&[0, 1]),
            WaveShl | WaveRol | WaveShr | WaveRor => Values::OneOf(&[1]),
            RowBcast => Values::OneOf(&[15, 31]),
            Mul => Values::OneOf(&[1, 2, 4]),
            Div => Values::OneOf(&[1, 2]),
            OpSel | OpSelHi | NegLo | NegHi | Neg => Values::Bits,
            QuadPerm => Values::Lanes(4),
            Dpp8 => Values::Lanes(8),
            DstSel | Src0Sel | Src1Sel => Values::Names(SELECTORS),
            DstUnused => Values::Names(UNUSED_BITS),
            Scope => Values::Names(SCOPES),
            MatrixAFmt | MatrixBFmt => Values::Names(MATRIX_FORMATS),
            MatrixAScale | MatrixBScale => Values::Names(SCALE_ROWS),
            MatrixAScaleFmt | MatrixBScaleFmt => Values::Names(SCALE_FORMATS),
            Th => Values::TemporalHint,
            Dim => Values::Dimension,
            Format => Values::Format,
            _ => Values::Flag,
        }
    }

    /// The constant offsets that the assembler takes for a memory instruction.
    #[inline]
    pub(crate) fn offsets(&self, processor: Processor) -> RangeInclusive<i64> {
        use {Encoding::*, Generation::*};
        let (bits, is_signed) = match (self.encoding(), processor.generation()) {
            (Smem, Gfx12) => (23, !self.has(traits::BUFFER)),
            (Smem, generation) => (20, generation > Gfx8 && !self.has(traits::BUFFER)),
            (Flat | Global | Scratch, Gfx8) => (0, false),
            (Flat | Global | Scratch, Gfx12) => (23, true),
            (encoding @ (Flat | Global | Scratch), Gfx10) => (11, encoding != Flat),
            (encoding @ (Flat | Global | Scratch), _) => (12, encoding != Flat),
            (Mubuf | Mtbuf, Gfx12) => (23, false),
            _ => (16, false),
        };
        (if is_signed { -1 << bits } else { 0 })..=(1 << bits) - 1
    }

    /// The values of `th`.
    pub(crate) fn temporal_hints(&self) -> &'static [&'static str] {
        // A copy between memory and LDS both loads and stores. Its hint is for the memory.
        let stores = match self.has(traits::LOAD) {
            true => self.has(traits::FROM_LDS),
            false => self.has(traits::STORE),
        };
        match self.encoding() {
            _ if self.has(traits::ATOMIC) => names::ATOMIC_HINTS,
            _ if stores => names::STORE_HINTS,
            Encoding::Smem => names::SCALAR_LOAD_HINTS,
            _ => names::LOAD_HINTS,
        }
    }

    /// Whether a modifier whose field the form has is of use here.
    #[inline]
    fn allows(&self, kind: ModifierKind, processor: Processor) -> bool {
        use {Generation::*, ModifierKind::*};
        let (generation, encoding) = (processor.generation(), self.encoding());
        let is_scalar = encoding == Encoding::Smem;
        let has_scope_bits = processor.has(Feature::Gfx940Insts) && !is_scalar;
        let negates_by_blgp = || processor.has(Feature::Gfx940Insts) && self.is_f64_matrix();
        match kind {
            Glc => generation < Gfx12 && !has_scope_bits,
            Slc => generation < Gfx12 && !has_scope_bits && !is_scalar,
            Dlc => matches!(generation, Gfx10 | Gfx11),
            Scc => processor.has(Feature::Gfx90aInsts) && !has_scope_bits && !is_scalar,
            Sc0 | Sc1 | Nt => has_scope_bits,
            Th | Scope => generation >= Gfx12,
            Nv => processor.has(Feature::Gfx1250Insts),
            ScaleOffset => processor.has(Feature::Gfx1250Insts) && self.has_index_to_scale(),
            // Waves can synchronise through the GDS unit even where it has no memory.
            Gds => processor.has(Feature::Gds) || self.fields().contains(&(Field::Gds, true)),
            Tfe => encoding == Encoding::Image || !self.has(traits::STORE),
            R128 => processor.has(Feature::R128) && encoding == Encoding::Image,
            A16 => processor.has(Feature::A16),
            Dfmt | Nfmt | WaveShl | WaveRol | WaveShr | WaveRor | RowBcast => generation < Gfx10,
            RowShare | RowXmask => generation >= Gfx10,
            RowNewbcast => processor.has(Feature::Gfx90aInsts),
            Clamp => processor.has(Feature::IntegerClamp) || !self.has(traits::INTEGER_CLAMP),
            Neg => negates_by_blgp(),
            Blgp => !negates_by_blgp(),
            _ => true,
        }
    }

    fn has_index_to_scale(&self) -> bool {
        use super::form::Role::{Saddr, Vaddr};
        let has = |role| self.slots().any(|slot| slot.role == role);
        match self.encoding() {
            Encoding::Smem => !self.has(traits::BUFFER),
            Encoding::Scratch => has(Vaddr),
            Encoding::Flat | Encoding::Global => has(Vaddr) && has(Saddr),
            _ => false,
        }
    }

    fn is_f64_matrix(&self) -> bool {
        self.slots().any(|slot| slot.value_type == super::form::ValueType::F64)
    }
}

/// The fields that a modifier can fill. A form has at most one of them.
#[inline]
fn fields_of(kind: ModifierKind, processor: Processor) -> &'static [Field] {
    use ModifierKind::*;
    macro_rules! by_name {
        ($($same:ident)*; $($pattern:pat $(if $guard:expr)? => [$($field:ident),*],)*) => {
            match kind {
                $($pattern $(if $guard)? => &[$(Field::$field),*],)*
                $($same => &[Field::$same],)*
            }
        };
    }
    by_name! {
        Offset0 Offset1 Idxen Offen Lds Gds Tfe Dmask Dim Unorm R128 A16 Lwe Da D16 Clamp OpSel
        OpSelHi NegLo NegHi ByteSel ScaleSel DstSel DstUnused Src0Sel Src1Sel Dpp8 RowMask BankMask
        BoundCtrl Fi Cbsz Abid MatrixAScale MatrixBScale MatrixAReuse MatrixBReuse High WaitExp
        WaitVdst WaitVaVdst WaitVmVsrc Done Compr Vm RowEn;
        Offset => [Offset, Swizzle],
        Glc | Slc | Dlc | Scc | Sc0 | Sc1 | Nt | Nv | ScaleOffset | Th | Scope => [Cache],
        Format | Dfmt | Nfmt => [Format],
        // gfx9 gave the bit of `r128` a new meaning.
        A16 if processor.generation() == Generation::Gfx9 => [R128],
        Mul | Div => [OutputScale],
        QuadPerm | RowShl | RowShr | RowRor | WaveShl | WaveRol | WaveShr | WaveRor | RowBcast
        | RowNewbcast | RowShare | RowXmask | RowMirror | RowHalfMirror => [DppControl],
        Blgp | Neg => [Blgp],
        Bitop3 => [BitOp3],
        IndexKey => [IndexKey, WideIndexKey],
        MatrixAFmt => [MatrixAFormat],
        MatrixBFmt => [MatrixBFormat],
        MatrixAScaleFmt => [MatrixAScaleFormat],
        MatrixBScaleFmt => [MatrixBScaleFormat],
        Addr64 => [],
    }
}

/// The number that a modifier stands for: its integer, the place of its name, or its list of bits.
pub(crate) fn number(modifier: Modifier<'_>) -> Option<i64> {
    match modifier.value()? {
        OperandKind::Symbol(symbol) => {
            let tables = [SELECTORS, UNUSED_BITS, SCOPES, MATRIX_FORMATS].into_iter();
            let mut places =
                tables.filter_map(|names| names.iter().position(|it| *it == symbol.name()));
            places.next().map(|place| place as i64)
        }
        OperandKind::List(bits) => {
            bits.rev().try_fold(0, |all, bit| Some(all << 1 | bit.integer()?))
        }
        value => value.integer(),
    }
}
