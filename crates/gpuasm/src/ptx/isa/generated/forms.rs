// Generated from `isa/ptx` by `cargo xtask codegen`. Do not edit.

#[derive(Clone, Copy, Debug)]
pub(crate) enum OperandRule {
    Alignment,
    BranchTargets,
    ByteSelectors,
    Fraction,
    HalfSelectors,
    OneNegation,
    ParameterLoad,
    ParameterStore,
    PolicyRange,
    ScalarSelectors,
    ScaleSelectors,
    SourceSize,
    SymbolInSpace,
    TextureIndex,
    TextureMode,
}

pub(in crate::ptx::isa) static ALWAYS: &[Clause] = &[
    clause(&[Filled(F::Ftz)], Gated(Gate::Since(Version::new(1, 4), 0))),
    clause(&[In(F::Space, &[W::SharedCta])], Gated(Gate::Since(Version::new(7, 8), 0))),
    clause(&[In(F::Space, &[W::SharedCluster])], Gated(Gate::Since(Version::new(7, 8), 90))),
    clause(&[In(F::Space, &[W::ParamEntry, W::ParamFunc])], Gated(Gate::Since(Version::new(8, 3), 0))),
    clause(&[In(F::Scope, &[W::Cluster])], Gated(Gate::Since(Version::new(7, 8), 90))),
    clause(&[Filled(F::L2CacheHint)], Gated(Gate::Since(Version::new(7, 4), 80))),
    clause(&[In(F::Ty, &[W::B128])], Gated(Gate::Since(Version::new(8, 3), 70))),
];

pub(in crate::ptx::isa) static OPCODES: &[Opcode] = &[
    opcode("abs", View::Abs, Group::Arithmetic, "Takes the absolute value.", &[], &[
        form(&[slot(F::Ty, &[W::S16, W::S32, W::S64, W::F64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F16, W::F16x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(6, 5), 53)))]),
        form(&[slot(F::Ty, &[W::Bf16, W::Bf16x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 80)))]),]),
    opcode("activemask", View::Activemask, Group::Warp, "Gives a bit for each thread of the warp that is active.", &[], &[
        form(&[slot(F::Ty, &[W::B32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write)], &[
            clause(&[], Gated(Gate::Since(Version::new(6, 2), 30)))]),]),
    opcode("add", View::Add, Group::Arithmetic, "Adds two values.", &[], &[
        form(&[slot(F::Ty, &[W::U16, W::U32, W::U64, W::S16, W::S32, W::S64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Sat, &[W::Sat]), slot(F::Ty, &[W::S32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Cc, &[W::Cc]), slot(F::Ty, &[W::U32, W::S32, W::U64, W::S64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 2), 0))),
            clause(&[In(F::Ty, &[W::U64, W::S64])], Gated(Gate::Since(Version::new(4, 3), 20)))]),
        form(&[slot(F::Sat, &[W::Sat]).optional(), slot(F::Ty, &[W::U8x4, W::S8x4])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 2, &[Family(107), Family(120)])])))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Sat, &[W::Sat]).optional(), slot(F::Ty, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[In(F::Rounding, &[W::Rm, W::Rp])], Gated(Gate::Since(Version::new(1, 0), 20)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::Ty, &[W::F64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[In(F::Rounding, &[W::Rm, W::Rp])], Gated(Gate::Since(Version::new(1, 0), 13)))]),
        form(&[slot(F::Rounding, &[W::Rn]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Sat, &[W::Sat]).optional(), slot(F::Ty, &[W::F16, W::F16x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(4, 2), 53)))]),
        form(&[slot(F::Rounding, &[W::Rn]).optional(), slot(F::Ty, &[W::Bf16, W::Bf16x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F32x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 6), 100)))]),
        form(&[slot(F::Rounding, &[W::Rz]), slot(F::Ftz, &[W::Ftz]), slot(F::Ty, &[W::F16x2]), slot(F::Atype, &[W::F32x2]), slot(F::Btype, &[W::F32x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Btype))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))]),
        form(&[slot(F::Rounding, &[W::Rz]), slot(F::Ty, &[W::Bf16x2]), slot(F::Atype, &[W::F32x2]), slot(F::Btype, &[W::F32x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Btype))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::Sat, &[W::Sat]).optional(), slot(F::Ty, &[W::F32]), slot(F::Atype, &[W::F16, W::Bf16])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 6), 100)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::Ty, &[W::F32x2]), slot(F::Atype, &[W::F16x2, W::Bf16x2]), slot(F::Btype, &[W::F32x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Btype))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))]),
        form(&[slot(F::Rounding, &[W::Rn]).optional(), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Ty, &[W::E4m3x4, W::E5m2x4]), slot(F::Atype, &[W::E4m3x4, W::E5m2x4, W::E3m2x4, W::E2m3x4, W::E2m1x4, W::E2m1p4x4, W::Ue8m0x4])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Only(100), Only(103)])])))]),
        form(&[slot(F::Sat, &[W::Sat]).optional(), slot(F::Ty, &[W::U16x2, W::S16x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 0), 90))),
            clause(&[Filled(F::Sat)], Gated(Gate::AnyOf(&[available(9, 2, &[Family(107), Family(120)])])))]),
        form(&[slot(F::Sat, &[W::Sat]), slot(F::Ty, &[W::U32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 2, &[Family(107), Family(120)])])))]),]),
    opcode("addc", View::Addc, Group::Arithmetic, "Adds two integers and the carry flag.", &[], &[
        form(&[slot(F::Cc, &[W::Cc]).optional(), slot(F::Ty, &[W::U32, W::S32, W::U64, W::S64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 2), 0))),
            clause(&[Filled(F::Cc), In(F::Ty, &[W::U64, W::S64])], Gated(Gate::Since(Version::new(4, 3), 20)))]),]),
    opcode("alloca", View::Alloca, Group::Other, "Allocates local memory on the stack.", &[], &[
        form(&[slot(F::Ty, &[W::U32, W::U64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("size", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("align", scalar(&[K::CONSTANT], &[])).optional()], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 3), 52))),
            clause(&[With("align")], Check(OperandRule::Alignment))]),]),
    opcode("and", View::And, Group::Logic, "Takes the bitwise AND.", &[], &[
        form(&[slot(F::Ty, &[W::Pred, W::B16, W::B32, W::B64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),]),
    opcode("applypriority", View::Applypriority, Group::Memory, "Sets how soon the L2 cache gives up a line.", &[], &[
        form(&[slot(F::Space, &[W::Global]).optional(), slot(F::L2Eviction, &[W::L2EvictNormal])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("size", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[128])))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 4), 80)))]),]),
    opcode("applypriority.async.bulk", View::ApplypriorityAsyncBulk, Group::Memory, "Starts to reset the eviction priority of a range in the L2 cache.", &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))], &[
        form(&[slot(F::Space, &[W::Global]).optional(), slot(F::Completion, &[W::BulkGroup]), slot(F::L2Eviction, &[W::L2EvictNormal])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("size", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 1048560, step: 16 }))], &[]),]),
    opcode("applypriority.async.bulk.tensor", View::ApplypriorityAsyncBulkTensor, Group::Memory, "Starts to reset the eviction priority of a box of a tensor in the L2 cache.", &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])]))),
            clause(&[], Rule(rules::tensor_box))], &[
        form(&[slot(F::Dims, &[W::N1d, W::N2d, W::N3d, W::N4d, W::N5d]), slot(F::Space, &[W::Global]).optional(), slot(F::TensorMode, &[W::Tile, W::TileGather4, W::Im2col, W::Im2colW, W::Im2colW128]).optional(), slot(F::Completion, &[W::BulkGroup]), slot(F::L2Eviction, &[W::L2EvictNormal]), slot(F::OverrideGlobalAddress, &[W::OverrideGlobalAddress]).optional(), slot(F::Extents, &[W::OverrideGlobalDim, W::OverrideGlobalDimStride]).optional()],
            &[&row("tensor", scalar(&[], &[])).or(Tuple(&[&row("map", scalar(&[K::REGISTER, K::SYMBOL], &[just(Fixed(W::U64)), just(Fixed(W::U32))])), &row("base", scalar(&[K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::OverrideGlobalAddress)]), &row("sizes", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U16))]), &[just(InSlot(F::Dims))])).when(&[Filled(F::Extents)]), &row("strides", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B32))]), &[just(Computed(rules::tensor_strides))])).when(&[In(F::Extents, &[W::OverrideGlobalDimStride])]), &row("high_strides", scalar(&[K::REGISTER], &[just(Fixed(W::U16))])).when(&[In(F::Extents, &[W::OverrideGlobalDimStride])]), &row("coordinates", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::S32))]), &[just(Computed(rules::tensor_coordinates))]))])), &row("offsets", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U16))]), &[just(Computed(rules::im2col_offsets))])).when(&[In(F::TensorMode, &[W::Im2col, W::Im2colW, W::Im2colW128])])], &[]),]),
    opcode("atom", View::Atom, Group::Atomic, "Updates a value in memory in one step, and gives the old value.", &[
            clause(&[In(F::Ty, &[W::B128])], Gated(Gate::Since(Version::new(1, 0), 90))),
            clause(&[In(F::Ty, &[W::B128]), In(F::Scope, &[W::Sys])], Gated(Gate::Since(Version::new(8, 4), 0))),
            clause(&[Empty(F::Space)], Gated(Gate::Since(Version::new(2, 0), 20))),
            clause(&[In(F::Space, &[W::Global])], Gated(Gate::Since(Version::new(1, 1), 11))),
            clause(&[In(F::Space, &[W::Shared, W::SharedCta, W::SharedCluster])], Gated(Gate::Since(Version::new(1, 2), 12))),
            clause(&[Filled(F::Semantics)], Gated(Gate::Since(Version::new(5, 1), 70))),
            clause(&[Filled(F::Scope)], Gated(Gate::Since(Version::new(5, 0), 60))),
            clause(&[Filled(F::L2CacheHint)], Needs(&[&[Empty(F::Space)], &[In(F::Space, &[W::Global])]])),
            clause(&[Filled(F::Vec)], Gated(Gate::Since(Version::new(8, 1), 90))),
            clause(&[Filled(F::Vec)], Needs(&[&[Empty(F::Space)], &[In(F::Space, &[W::Global])]])),
            clause(&[In(F::Vec, &[W::V8])], Needs(&[&[In(F::Ty, &[W::F16, W::Bf16])]])),
            clause(&[In(F::Ty, &[W::B64, W::U64, W::S64])], Gated(Gate::Since(Version::new(1, 2), 12))),
            clause(&[In(F::Ty, &[W::B64, W::U64, W::S64]), In(F::Space, &[W::Shared, W::SharedCta, W::SharedCluster])], Gated(Gate::Since(Version::new(2, 0), 20))),
            clause(&[In(F::Ty, &[W::B64, W::U64, W::S64]), In(F::Reduction, &[W::And, W::Or, W::Xor, W::Min, W::Max])], Gated(Gate::Since(Version::new(3, 1), 32))),
            clause(&[In(F::Ty, &[W::F32])], Gated(Gate::Since(Version::new(2, 0), 20))),
            clause(&[In(F::Ty, &[W::F32]), Filled(F::Noftz)], Gated(Gate::Since(Version::new(9, 4), 90))),
            clause(&[In(F::Ty, &[W::F64])], Gated(Gate::Since(Version::new(5, 0), 60))),
            clause(&[In(F::Ty, &[W::F16x2])], Gated(Gate::Since(Version::new(6, 2), 60))),
            clause(&[In(F::Ty, &[W::F16])], Gated(Gate::Since(Version::new(6, 3), 70))),
            clause(&[In(F::Ty, &[W::Bf16, W::Bf16x2])], Gated(Gate::Since(Version::new(7, 8), 90)))], &[
        form(&[slot(F::Semantics, &[W::Relaxed, W::Acquire, W::Release, W::AcqRel]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::Reduction, &[W::Add]), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Ty, &[W::U32, W::S32, W::U64, W::F64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(InSlot(F::Ty))])).access(Access::Write), &row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),
        form(&[slot(F::Semantics, &[W::Relaxed, W::Acquire, W::Release, W::AcqRel]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::Reduction, &[W::Min, W::Max]), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Ty, &[W::U32, W::S32, W::U64, W::S64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(InSlot(F::Ty))])).access(Access::Write), &row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),
        form(&[slot(F::Semantics, &[W::Relaxed, W::Acquire, W::Release, W::AcqRel]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::Reduction, &[W::Inc, W::Dec]), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Ty, &[W::U32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(InSlot(F::Ty))])).access(Access::Write), &row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),
        form(&[slot(F::Semantics, &[W::Relaxed, W::Acquire, W::Release, W::AcqRel]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::Reduction, &[W::And, W::Or, W::Xor]), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Ty, &[W::B32, W::B64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(InSlot(F::Ty))])).access(Access::Write), &row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),
        form(&[slot(F::Semantics, &[W::Relaxed, W::Acquire, W::Release, W::AcqRel]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::Reduction, &[W::Add]), slot(F::Noftz, &[W::Noftz]).optional(), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Ty, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(InSlot(F::Ty))])).access(Access::Write), &row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),
        form(&[slot(F::Semantics, &[W::Relaxed, W::Acquire, W::Release, W::AcqRel]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::Reduction, &[W::Add]), slot(F::Noftz, &[W::Noftz]), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Ty, &[W::F16, W::F16x2, W::Bf16, W::Bf16x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(InSlot(F::Ty))])).access(Access::Write), &row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),
        form(&[slot(F::Semantics, &[W::Relaxed, W::Acquire, W::Release, W::AcqRel]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::Reduction, &[W::Add]), slot(F::Noftz, &[W::Noftz]).optional(), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Vec, &[W::V2, W::V4]), slot(F::Ty, &[W::F32])],
            &[&row("dst", scalar(&[K::SINK], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])), &row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])), &row("policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),
        form(&[slot(F::Semantics, &[W::Relaxed, W::Acquire, W::Release, W::AcqRel]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::Reduction, &[W::Add, W::Min, W::Max]), slot(F::Noftz, &[W::Noftz]), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Vec, &[W::V2, W::V4, W::V8]), slot(F::Ty, &[W::F16, W::F16x2, W::Bf16, W::Bf16x2])],
            &[&row("dst", scalar(&[K::SINK], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])), &row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])), &row("policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),
        form(&[slot(F::Semantics, &[W::Relaxed, W::Acquire, W::Release, W::AcqRel]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::Reduction, &[W::Exch]), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Ty, &[W::B32, W::B64, W::B128])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(InSlot(F::Ty))])).access(Access::Write), &row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),
        form(&[slot(F::Semantics, &[W::Relaxed, W::Acquire, W::Release, W::AcqRel]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::Reduction, &[W::Cas]), slot(F::Ty, &[W::B16, W::B32, W::B64, W::B128])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(InSlot(F::Ty))])).access(Access::Write), &row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("expected", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("value", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[In(F::Ty, &[W::B16])], Gated(Gate::Since(Version::new(6, 3), 70)))]),]),
    opcode("bar.arrive", View::BarArrive, Group::Barrier, "Arrives at a barrier of the block without waiting.", &[], &[
        form(&[],
            &[&row("barrier", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 15, step: 1 })), &row("threads", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 32, max: 4294967264, step: 32 }))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),]),
    opcode("bar.cta.arrive", View::BarCtaArrive, Group::Barrier, "The same as `bar.arrive`.", &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 0)))], &[
        form(&[],
            &[&row("barrier", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 15, step: 1 })), &row("threads", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 32, max: 4294967264, step: 32 }))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),]),
    opcode("bar.cta.red", View::BarCtaRed, Group::Barrier, "The same as `bar.red`.", &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20))),
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 0)))], &[
        form(&[slot(F::Reduction, &[W::Popc]), slot(F::Ty, &[W::U32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("barrier", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 15, step: 1 })), &row("threads", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 4294967264, step: 32 })).optional(), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))]))], &[]),
        form(&[slot(F::Reduction, &[W::And, W::Or]), slot(F::Ty, &[W::Pred])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("barrier", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 15, step: 1 })), &row("threads", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 4294967264, step: 32 })).optional(), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))]))], &[]),]),
    opcode("bar.cta.sync", View::BarCtaSync, Group::Barrier, "The same as `bar.sync`.", &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 20)))], &[
        form(&[],
            &[&row("barrier", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 15, step: 1 })), &row("threads", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 4294967264, step: 32 })).optional()], &[]),]),
    opcode("bar.red", View::BarRed, Group::Barrier, "Waits at a barrier of the block, and combines a predicate from each thread.", &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))], &[
        form(&[slot(F::Reduction, &[W::Popc]), slot(F::Ty, &[W::U32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("barrier", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 15, step: 1 })), &row("threads", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 4294967264, step: 32 })).optional(), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))]))], &[]),
        form(&[slot(F::Reduction, &[W::And, W::Or]), slot(F::Ty, &[W::Pred])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("barrier", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 15, step: 1 })), &row("threads", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 4294967264, step: 32 })).optional(), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))]))], &[]),]),
    opcode("bar.sync", View::BarSync, Group::Barrier, "Waits until all the threads that take part reach a barrier of the block.", &[], &[
        form(&[],
            &[&row("barrier", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 15, step: 1 })), &row("threads", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 4294967264, step: 32 })).optional()], &[]),]),
    opcode("bar.warp", View::BarWarp, Group::Barrier, "Waits for the given threads of the warp.", &[], &[
        form(&[slot(F::Sync, &[W::Sync])],
            &[&row("members", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(5, 1), 30)))]),]),
    opcode("barrier.arrive", View::BarrierArrive, Group::Barrier, "Arrives at a barrier of the block, where a warp's threads may arrive apart.", &[
            clause(&[], Gated(Gate::Since(Version::new(5, 1), 30)))], &[
        form(&[slot(F::Aligned, &[W::Aligned]).optional()],
            &[&row("barrier", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 15, step: 1 })), &row("threads", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 32, max: 4294967264, step: 32 }))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),]),
    opcode("barrier.cluster.arrive", View::BarrierClusterArrive, Group::Barrier, "Arrives at the cluster's barrier without waiting.", &[], &[
        form(&[slot(F::Semantics, &[W::Release, W::Relaxed]).optional(), slot(F::Aligned, &[W::Aligned]).optional()],
            &[], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 90))),
            clause(&[Filled(F::Semantics)], Gated(Gate::Since(Version::new(8, 0), 0)))]),]),
    opcode("barrier.cluster.wait", View::BarrierClusterWait, Group::Barrier, "Waits until all threads of the cluster have arrived.", &[], &[
        form(&[slot(F::Semantics, &[W::Acquire]).optional(), slot(F::Aligned, &[W::Aligned]).optional()],
            &[], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 90))),
            clause(&[Filled(F::Semantics)], Gated(Gate::Since(Version::new(8, 0), 0)))]),]),
    opcode("barrier.cta.arrive", View::BarrierCtaArrive, Group::Barrier, "The same as `barrier.arrive`.", &[
            clause(&[], Gated(Gate::Since(Version::new(5, 1), 30))),
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 0)))], &[
        form(&[slot(F::Aligned, &[W::Aligned]).optional()],
            &[&row("barrier", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 15, step: 1 })), &row("threads", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 32, max: 4294967264, step: 32 }))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),]),
    opcode("barrier.cta.red", View::BarrierCtaRed, Group::Barrier, "The same as `barrier.red`.", &[
            clause(&[], Gated(Gate::Since(Version::new(5, 1), 30))),
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20))),
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 0)))], &[
        form(&[slot(F::Reduction, &[W::Popc]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::Ty, &[W::U32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("barrier", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 15, step: 1 })), &row("threads", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 4294967264, step: 32 })).optional(), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))]))], &[]),
        form(&[slot(F::Reduction, &[W::And, W::Or]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::Ty, &[W::Pred])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("barrier", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 15, step: 1 })), &row("threads", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 4294967264, step: 32 })).optional(), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))]))], &[]),]),
    opcode("barrier.cta.sync", View::BarrierCtaSync, Group::Barrier, "The same as `barrier.sync`.", &[
            clause(&[], Gated(Gate::Since(Version::new(5, 1), 30))),
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 0)))], &[
        form(&[slot(F::Aligned, &[W::Aligned]).optional()],
            &[&row("barrier", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 15, step: 1 })), &row("threads", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 4294967264, step: 32 })).optional()], &[]),]),
    opcode("barrier.red", View::BarrierRed, Group::Barrier, "Combines a predicate from each thread at a barrier, where a warp's threads may arrive apart.", &[
            clause(&[], Gated(Gate::Since(Version::new(5, 1), 30))),
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))], &[
        form(&[slot(F::Reduction, &[W::Popc]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::Ty, &[W::U32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("barrier", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 15, step: 1 })), &row("threads", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 4294967264, step: 32 })).optional(), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))]))], &[]),
        form(&[slot(F::Reduction, &[W::And, W::Or]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::Ty, &[W::Pred])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("barrier", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 15, step: 1 })), &row("threads", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 4294967264, step: 32 })).optional(), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))]))], &[]),]),
    opcode("barrier.sync", View::BarrierSync, Group::Barrier, "Waits at a barrier of the block, where a warp's threads may arrive apart.", &[
            clause(&[], Gated(Gate::Since(Version::new(5, 1), 30)))], &[
        form(&[slot(F::Aligned, &[W::Aligned]).optional()],
            &[&row("barrier", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 15, step: 1 })), &row("threads", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 4294967264, step: 32 })).optional()], &[]),]),
    opcode("bfe", View::Bfe, Group::Logic, "Extracts a bit field.", &[], &[
        form(&[slot(F::Ty, &[W::U32, W::U64, W::S32, W::S64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("start", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 255, step: 1 })), &row("length", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 255, step: 1 }))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),]),
    opcode("bfi", View::Bfi, Group::Logic, "Inserts a bit field into a value.", &[], &[
        form(&[slot(F::Ty, &[W::B32, W::B64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("field", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("base", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("start", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 255, step: 1 })), &row("length", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 255, step: 1 }))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),]),
    opcode("bfind", View::Bfind, Group::Logic, "Finds the highest bit that differs from the sign.", &[], &[
        form(&[slot(F::Shiftamt, &[W::Shiftamt]).optional(), slot(F::Ty, &[W::U32, W::U64, W::S32, W::S64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),]),
    opcode("bmsk", View::Bmsk, Group::Logic, "Makes a mask of consecutive bits.", &[], &[
        form(&[slot(F::ShiftMode, &[W::Clamp, W::Wrap]), slot(F::Ty, &[W::B32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).access(Access::Write), &row("start", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])), &row("length", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 6), 70)))]),]),
    opcode("bra", View::Bra, Group::Branch, "Jumps to a label.", &[], &[
        form(&[slot(F::Uni, &[W::Uni]).optional()],
            &[&row("target", scalar(&[K::LABEL], &[]))], &[]),]),
    opcode("brev", View::Brev, Group::Logic, "Reverses the order of the bits.", &[], &[
        form(&[slot(F::Ty, &[W::B32, W::B64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),]),
    opcode("brkpt", View::Brkpt, Group::Other, "Stops for the debugger.", &[], &[
        form(&[],
            &[], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 0), 11)))]),]),
    opcode("brx.idx", View::BrxIdx, Group::Branch, "Jumps to the label at an index in a `.branchtargets` list.", &[], &[
        form(&[slot(F::Uni, &[W::Uni]).optional()],
            &[&row("index", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])), &row("targets", scalar(&[K::ANY], &[]))], &[
            clause(&[], Gated(Gate::Since(Version::new(5, 1), 30))),
            clause(&[], Check(OperandRule::BranchTargets))]),]),
    opcode("call", View::Call, Group::Branch, "Calls a function, by name or through a pointer.", &[], &[
        form(&[slot(F::Uni, &[W::Uni]).optional()],
            &[&row("results", scalar(&[K::LIST], &[])).access(Access::Write).optional(), &row("callee", scalar(&[K::ANY], &[])), &row("arguments", scalar(&[K::LIST], &[])).optional()], &[]),
        form(&[slot(F::Uni, &[W::Uni]).optional()],
            &[&row("results", scalar(&[K::LIST], &[])).access(Access::Write).optional(), &row("callee", scalar(&[K::ANY], &[])), &row("arguments", scalar(&[K::LIST], &[])).optional(), &row("prototype", scalar(&[K::ANY], &[]))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 1), 20)))]),]),
    opcode("clmad", View::Clmad, Group::Arithmetic, "Multiplies two integers without carries, and XORs a third into the product.", &[], &[
        form(&[slot(F::Mode, &[W::Lo, W::Hi]).leading(), slot(F::Ty, &[W::U64, W::S64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(9, 3), 80)))]),]),
    opcode("clusterlaunchcontrol.query_cancel", View::ClusterlaunchcontrolQueryCancel, Group::Other, "Reads the answer to a request to cancel a cluster.", &[
            clause(&[], Gated(Gate::Since(Version::new(8, 6), 100)))], &[
        form(&[slot(F::CancelQuery, &[W::IsCanceled]), slot(F::Dtype, &[W::Pred]), slot(F::Stype, &[W::B128])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])).access(Access::Write), &row("response", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B128))]))], &[]),
        form(&[slot(F::CancelQuery, &[W::GetFirstCtaid]), slot(F::Vec, &[W::V4]), slot(F::Dtype, &[W::B32]), slot(F::Stype, &[W::B128])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Fixed(W::B32))]), &[just(Fixed(4))])), &row("response", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B128))]))], &[]),
        form(&[slot(F::CancelQuery, &[W::GetFirstCtaidX, W::GetFirstCtaidY, W::GetFirstCtaidZ]), slot(F::Dtype, &[W::B32]), slot(F::Stype, &[W::B128])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B32))])).access(Access::Write), &row("response", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B128))]))], &[]),]),
    opcode("clusterlaunchcontrol.try_cancel.async", View::ClusterlaunchcontrolTryCancelAsync, Group::Other, "Asks to cancel a cluster that hasn't started, so as to take over its work.", &[
            clause(&[], Gated(Gate::Since(Version::new(8, 6), 100))),
            clause(&[Filled(F::Multicast)], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110), Family(120)])])))], &[
        form(&[slot(F::Space, &[W::SharedCta]).optional(), slot(F::Completion, &[W::MbarrierCompleteTxBytes]), slot(F::Multicast, &[W::MulticastClusterAll]).optional(), slot(F::Ty, &[W::B128])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("mbarrier", scalar(&[], &[])).or(Address(Some(InSlot(F::Space))))], &[]),]),
    opcode("clz", View::Clz, Group::Logic, "Counts the leading zeros.", &[], &[
        form(&[slot(F::Ty, &[W::B32, W::B64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),]),
    opcode("cnot", View::Cnot, Group::Logic, "Gives 1 for zero, and 0 for anything else.", &[], &[
        form(&[slot(F::Ty, &[W::B16, W::B32, W::B64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),]),
    opcode("copysign", View::Copysign, Group::Arithmetic, "Gives the second float with the sign of the first.", &[], &[
        form(&[slot(F::Ty, &[W::F32, W::F64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),]),
    opcode("cos", View::Cos, Group::Arithmetic, "Approximates the cosine.", &[], &[
        form(&[slot(F::Approximation, &[W::Approx]), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 4), 0)))]),
        form(&[slot(F::Ty, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Removed(Version::new(1, 4), 0)))]),
        form(&[slot(F::Approximation, &[W::Approx]), slot(F::N2pi, &[W::N2pi]), slot(F::Ftz, &[W::Ftz]), slot(F::Ty, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(9, 5), 0)))]),]),
    opcode("cp.async", View::CpAsync, Group::Memory, "Starts a copy of 4, 8 or 16 bytes from global to shared memory.", &[
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 80))),
            clause(&[Filled(F::PrefetchSize)], Gated(Gate::Since(Version::new(7, 4), 0)))], &[
        form(&[slot(F::CacheOp, &[W::Ca, W::Cg]), slot(F::DstSpace, &[W::Shared, W::SharedCta]), slot(F::SrcSpace, &[W::Global]), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::PrefetchSize, &[W::L2_64B, W::L2_128B, W::L2_256B]).optional()],
            &[&row("dst", scalar(&[], &[])).or(Address(Some(InSlot(F::DstSpace)))), &row("src", scalar(&[], &[])).or(Address(Some(InSlot(F::SrcSpace)))), &row("size", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[4, 8, 16]))).when(&[In(F::CacheOp, &[W::Ca])]), &row("size", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[16]))).when(&[In(F::CacheOp, &[W::Cg])]), &row("src_size", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 16, step: 1 })).optional(), &row("cache_policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[
            clause(&[], Check(OperandRule::SourceSize))]),
        form(&[slot(F::CacheOp, &[W::Ca, W::Cg]), slot(F::DstSpace, &[W::Shared, W::SharedCta]), slot(F::SrcSpace, &[W::Global]), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::PrefetchSize, &[W::L2_64B, W::L2_128B, W::L2_256B]).optional()],
            &[&row("dst", scalar(&[], &[])).or(Address(Some(InSlot(F::DstSpace)))), &row("src", scalar(&[], &[])).or(Address(Some(InSlot(F::SrcSpace)))), &row("size", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[4, 8, 16]))).when(&[In(F::CacheOp, &[W::Ca])]), &row("size", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[16]))).when(&[In(F::CacheOp, &[W::Cg])]), &row("ignore_src", scalar(&[K::REGISTER], &[just(Fixed(W::Pred))])), &row("cache_policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 5), 0)))]),]),
    opcode("cp.async.bulk", View::CpAsyncBulk, Group::Memory, "Starts a copy of a range of bytes between global and shared memory.", &[
            clause(&[], Gated(Gate::Since(Version::new(8, 0), 90))),
            clause(&[Filled(F::Semantics)], Gated(Gate::Since(Version::new(9, 3), 0))),
            clause(&[], Needs(&[&[In(F::Semantics, &[W::Relaxed]), Filled(F::Scope), Filled(F::Ty)], &[In(F::Semantics, &[W::Weak]), Empty(F::Scope), Empty(F::Ty)], &[Empty(F::Semantics), Empty(F::Scope)]])),
            clause(&[Filled(F::Report)], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))], &[
        form(&[slot(F::Semantics, &[W::Weak, W::Relaxed]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::DstSpace, &[W::SharedCluster]), slot(F::SrcSpace, &[W::Global]), slot(F::Completion, &[W::MbarrierCompleteTxBytes]), slot(F::Report, &[W::MbarrierReportDisabled, W::MbarrierReportValidityPerElementFf, W::MbarrierReportValidityPer16bytes8, W::MbarrierReportValidityPer16bytes80, W::MbarrierReportValidityPer16bytes8000, W::MbarrierReportValidityPer16bytes80000000]).optional(), slot(F::Multicast, &[W::MulticastCluster, W::MulticastCluster16b, W::MulticastCluster32b]).optional(), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Ty, &[W::B128]).optional()],
            &[&row("dst", scalar(&[], &[])).or(Address(Some(InSlot(F::DstSpace)))), &row("src", scalar(&[], &[])).or(Address(Some(InSlot(F::SrcSpace)))), &row("size", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 1048560, step: 16 })), &row("mbarrier", scalar(&[], &[])).or(Address(Some(InSlot(F::DstSpace)))), &row("blocks", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U16))])).when(&[In(F::Multicast, &[W::MulticastCluster, W::MulticastCluster16b])]), &row("blocks", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).when(&[In(F::Multicast, &[W::MulticastCluster32b])]), &row("cache_policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[
            clause(&[In(F::Multicast, &[W::MulticastCluster16b])], Gated(Gate::Since(Version::new(9, 4), 0))),
            clause(&[In(F::Multicast, &[W::MulticastCluster32b])], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])]))),
            clause(&[In(F::Semantics, &[W::Relaxed])], Gated(Gate::AnyOf(&[available(1, 0, &[Only(90), Family(100), Family(110)])])))]),
        form(&[slot(F::Semantics, &[W::Weak, W::Relaxed]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::DstSpace, &[W::SharedCta]), slot(F::SrcSpace, &[W::Global]), slot(F::Completion, &[W::MbarrierCompleteTxBytes]), slot(F::Report, &[W::MbarrierReportDisabled, W::MbarrierReportValidityPerElementFf, W::MbarrierReportValidityPer16bytes8, W::MbarrierReportValidityPer16bytes80, W::MbarrierReportValidityPer16bytes8000, W::MbarrierReportValidityPer16bytes80000000]).optional(), slot(F::IgnoreOob, &[W::IgnoreOob]).optional(), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Ty, &[W::B128]).optional()],
            &[&row("dst", scalar(&[], &[])).or(Address(Some(InSlot(F::DstSpace)))), &row("src", scalar(&[], &[])).or(Address(Some(InSlot(F::SrcSpace)))), &row("size", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 1048560, step: 16 })), &row("ignore_left", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 15, step: 1 })).when(&[Filled(F::IgnoreOob)]), &row("ignore_right", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 15, step: 1 })).when(&[Filled(F::IgnoreOob)]), &row("mbarrier", scalar(&[], &[])).or(Address(Some(InSlot(F::DstSpace)))), &row("cache_policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 6), 0))),
            clause(&[Filled(F::IgnoreOob)], Gated(Gate::Since(Version::new(9, 2), 0))),
            clause(&[Filled(F::IgnoreOob), Filled(F::Report)], Needs(&[&[In(F::Report, &[W::MbarrierReportDisabled])]]))]),
        form(&[slot(F::Semantics, &[W::Weak, W::Relaxed]).optional(), slot(F::Scope, &[W::Cta, W::Cluster]).optional(), slot(F::DstSpace, &[W::SharedCluster]), slot(F::SrcSpace, &[W::SharedCta]), slot(F::Completion, &[W::MbarrierCompleteTxBytes]), slot(F::Ty, &[W::B128]).optional()],
            &[&row("dst", scalar(&[], &[])).or(Address(Some(InSlot(F::DstSpace)))), &row("src", scalar(&[], &[])).or(Address(Some(InSlot(F::SrcSpace)))), &row("size", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 1048560, step: 16 })), &row("mbarrier", scalar(&[], &[])).or(Address(Some(InSlot(F::DstSpace))))], &[]),
        form(&[slot(F::Semantics, &[W::Weak, W::Relaxed]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::DstSpace, &[W::Global]), slot(F::SrcSpace, &[W::SharedCta]), slot(F::Completion, &[W::BulkGroup]), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::CpMask, &[W::CpMask]).optional(), slot(F::Ty, &[W::B128]).optional()],
            &[&row("dst", scalar(&[], &[])).or(Address(Some(InSlot(F::DstSpace)))), &row("src", scalar(&[], &[])).or(Address(Some(InSlot(F::SrcSpace)))), &row("size", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 1048560, step: 16 })), &row("cache_policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)]), &row("byte_mask", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U16))])).when(&[Filled(F::CpMask)])], &[
            clause(&[Filled(F::CpMask)], Gated(Gate::Since(Version::new(8, 6), 100)))]),]),
    opcode("cp.async.bulk.commit_group", View::CpAsyncBulkCommitGroup, Group::Barrier, "Gathers the bulk operations started so far into a group.", &[
            clause(&[], Gated(Gate::Since(Version::new(8, 0), 90)))], &[
        form(&[],
            &[], &[]),]),
    opcode("cp.async.bulk.prefetch", View::CpAsyncBulkPrefetch, Group::Memory, "Starts to bring a range of global memory into the L2 cache.", &[
            clause(&[], Gated(Gate::Since(Version::new(8, 0), 90)))], &[
        form(&[slot(F::CacheLevel, &[W::L2]), slot(F::Space, &[W::Global]), slot(F::L2CacheHint, &[W::L2CacheHint]).optional()],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("size", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 1048560, step: 16 })), &row("cache_policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),
        form(&[slot(F::CacheLevel, &[W::L2]), slot(F::Space, &[W::Global]), slot(F::L2Eviction, &[W::L2EvictLast])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("size", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 1048560, step: 16 }))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))]),]),
    opcode("cp.async.bulk.prefetch.tensor", View::CpAsyncBulkPrefetchTensor, Group::Memory, "Starts to bring a box of a tensor into the L2 cache.", &[
            clause(&[], Gated(Gate::Since(Version::new(8, 0), 90))),
            clause(&[], Rule(rules::tensor_box)),
            clause(&[Filled(F::OverrideGlobalAddress)], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])]))),
            clause(&[Filled(F::L2Eviction)], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])]))),
            clause(&[In(F::TensorMode, &[W::TileGather4, W::Im2colW, W::Im2colW128])], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110)])]))),
            clause(&[], Needs(&[&[Empty(F::L2Eviction)], &[Empty(F::L2CacheHint)]]))], &[
        form(&[slot(F::Dims, &[W::N1d, W::N2d, W::N3d, W::N4d, W::N5d]), slot(F::CacheLevel, &[W::L2]), slot(F::Space, &[W::Global]), slot(F::TensorMode, &[W::Tile, W::TileGather4, W::Im2col, W::Im2colW, W::Im2colW128]).optional(), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::L2Eviction, &[W::L2EvictLast]).optional(), slot(F::OverrideGlobalAddress, &[W::OverrideGlobalAddress]).optional(), slot(F::Extents, &[W::OverrideGlobalDim, W::OverrideGlobalDimStride]).optional()],
            &[&row("tensor", scalar(&[], &[])).or(Tuple(&[&row("map", scalar(&[K::REGISTER, K::SYMBOL], &[just(Fixed(W::U64)), just(Fixed(W::U32))])), &row("base", scalar(&[K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::OverrideGlobalAddress)]), &row("sizes", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U16))]), &[just(InSlot(F::Dims))])).when(&[Filled(F::Extents)]), &row("strides", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B32))]), &[just(Computed(rules::tensor_strides))])).when(&[In(F::Extents, &[W::OverrideGlobalDimStride])]), &row("high_strides", scalar(&[K::REGISTER], &[just(Fixed(W::U16))])).when(&[In(F::Extents, &[W::OverrideGlobalDimStride])]), &row("coordinates", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::S32))]), &[just(Computed(rules::tensor_coordinates))]))])), &row("offsets", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U16))]), &[just(Computed(rules::im2col_offsets))])).when(&[In(F::TensorMode, &[W::Im2col, W::Im2colW, W::Im2colW128])]), &row("cache_policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),]),
    opcode("cp.async.bulk.tensor", View::CpAsyncBulkTensor, Group::Memory, "Starts a copy of a box of a tensor between global and shared memory.", &[
            clause(&[], Gated(Gate::Since(Version::new(8, 0), 90))),
            clause(&[], Rule(rules::tensor_box)),
            clause(&[Filled(F::OverrideGlobalAddress)], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])]))),
            clause(&[Filled(F::Report)], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])]))),
            clause(&[Filled(F::CtaGroup)], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110)])]))),
            clause(&[In(F::TensorMode, &[W::TileScatter4, W::Im2colW128])], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110)])]))),
            clause(&[In(F::TensorMode, &[W::Im2colNoOffsW])], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))], &[
        form(&[slot(F::Dims, &[W::N1d, W::N2d, W::N3d, W::N4d, W::N5d]), slot(F::DstSpace, &[W::SharedCluster]), slot(F::SrcSpace, &[W::Global]), slot(F::TensorMode, &[W::Tile, W::TileGather4, W::Im2col, W::Im2colW, W::Im2colW128]).optional(), slot(F::Completion, &[W::MbarrierCompleteTxBytes]), slot(F::Report, &[W::MbarrierReportDisabled, W::MbarrierReportValidityPerElementFf, W::MbarrierReportValidityPer16bytes8, W::MbarrierReportValidityPer16bytes80, W::MbarrierReportValidityPer16bytes8000, W::MbarrierReportValidityPer16bytes80000000]).optional(), slot(F::Multicast, &[W::MulticastCluster, W::MulticastCluster16b, W::MulticastCluster32b]).optional(), slot(F::CtaGroup, &[W::CtaGroup1, W::CtaGroup2]).optional(), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::OverrideGlobalAddress, &[W::OverrideGlobalAddress]).optional(), slot(F::Extents, &[W::OverrideGlobalDim, W::OverrideGlobalDimStride]).optional()],
            &[&row("dst", scalar(&[], &[])).or(Address(Some(InSlot(F::DstSpace)))), &row("tensor", scalar(&[], &[])).or(Tuple(&[&row("map", scalar(&[K::REGISTER, K::SYMBOL], &[just(Fixed(W::U64)), just(Fixed(W::U32))])), &row("base", scalar(&[K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::OverrideGlobalAddress)]), &row("sizes", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U16))]), &[just(InSlot(F::Dims))])).when(&[Filled(F::Extents)]), &row("strides", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B32))]), &[just(Computed(rules::tensor_strides))])).when(&[In(F::Extents, &[W::OverrideGlobalDimStride])]), &row("high_strides", scalar(&[K::REGISTER], &[just(Fixed(W::U16))])).when(&[In(F::Extents, &[W::OverrideGlobalDimStride])]), &row("coordinates", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::S32))]), &[just(Computed(rules::tensor_coordinates))]))])), &row("mbarrier", scalar(&[], &[])).or(Address(Some(InSlot(F::DstSpace)))), &row("offsets", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U16))]), &[just(Computed(rules::im2col_offsets))])).when(&[In(F::TensorMode, &[W::Im2col, W::Im2colW, W::Im2colW128])]), &row("blocks", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U16))])).when(&[In(F::Multicast, &[W::MulticastCluster, W::MulticastCluster16b])]), &row("blocks", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).when(&[In(F::Multicast, &[W::MulticastCluster32b])]), &row("cache_policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[
            clause(&[In(F::TensorMode, &[W::TileGather4, W::Im2colW])], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110)])]))),
            clause(&[In(F::Multicast, &[W::MulticastCluster16b])], Gated(Gate::Since(Version::new(9, 4), 0))),
            clause(&[In(F::Multicast, &[W::MulticastCluster32b])], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))]),
        form(&[slot(F::Dims, &[W::N1d, W::N2d, W::N3d, W::N4d, W::N5d]), slot(F::DstSpace, &[W::SharedCta]), slot(F::SrcSpace, &[W::Global]), slot(F::TensorMode, &[W::Tile, W::TileGather4, W::Im2col, W::Im2colW, W::Im2colW128]).optional(), slot(F::Completion, &[W::MbarrierCompleteTxBytes]), slot(F::Report, &[W::MbarrierReportDisabled, W::MbarrierReportValidityPerElementFf, W::MbarrierReportValidityPer16bytes8, W::MbarrierReportValidityPer16bytes80, W::MbarrierReportValidityPer16bytes8000, W::MbarrierReportValidityPer16bytes80000000]).optional(), slot(F::CtaGroup, &[W::CtaGroup1, W::CtaGroup2]).optional(), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::OverrideGlobalAddress, &[W::OverrideGlobalAddress]).optional(), slot(F::Extents, &[W::OverrideGlobalDim, W::OverrideGlobalDimStride]).optional()],
            &[&row("dst", scalar(&[], &[])).or(Address(Some(InSlot(F::DstSpace)))), &row("tensor", scalar(&[], &[])).or(Tuple(&[&row("map", scalar(&[K::REGISTER, K::SYMBOL], &[just(Fixed(W::U64)), just(Fixed(W::U32))])), &row("base", scalar(&[K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::OverrideGlobalAddress)]), &row("sizes", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U16))]), &[just(InSlot(F::Dims))])).when(&[Filled(F::Extents)]), &row("strides", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B32))]), &[just(Computed(rules::tensor_strides))])).when(&[In(F::Extents, &[W::OverrideGlobalDimStride])]), &row("high_strides", scalar(&[K::REGISTER], &[just(Fixed(W::U16))])).when(&[In(F::Extents, &[W::OverrideGlobalDimStride])]), &row("coordinates", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::S32))]), &[just(Computed(rules::tensor_coordinates))]))])), &row("mbarrier", scalar(&[], &[])).or(Address(Some(InSlot(F::DstSpace)))), &row("offsets", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U16))]), &[just(Computed(rules::im2col_offsets))])).when(&[In(F::TensorMode, &[W::Im2col, W::Im2colW, W::Im2colW128])]), &row("cache_policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 6), 0))),
            clause(&[In(F::TensorMode, &[W::TileGather4, W::Im2colW])], Gated(Gate::Since(Version::new(1, 0), 100)))]),
        form(&[slot(F::Dims, &[W::N1d, W::N2d, W::N3d, W::N4d, W::N5d]), slot(F::DstSpace, &[W::Global]), slot(F::SrcSpace, &[W::SharedCta]), slot(F::Completion, &[W::BulkGroup]), slot(F::TensorMode, &[W::Tile, W::TileScatter4, W::Im2colNoOffs, W::Im2colNoOffsW]).optional(), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::OverrideGlobalAddress, &[W::OverrideGlobalAddress]).optional(), slot(F::Extents, &[W::OverrideGlobalDim, W::OverrideGlobalDimStride]).optional()],
            &[&row("tensor", scalar(&[], &[])).or(Tuple(&[&row("map", scalar(&[K::REGISTER, K::SYMBOL], &[just(Fixed(W::U64)), just(Fixed(W::U32))])), &row("base", scalar(&[K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::OverrideGlobalAddress)]), &row("sizes", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U16))]), &[just(InSlot(F::Dims))])).when(&[Filled(F::Extents)]), &row("strides", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B32))]), &[just(Computed(rules::tensor_strides))])).when(&[In(F::Extents, &[W::OverrideGlobalDimStride])]), &row("high_strides", scalar(&[K::REGISTER], &[just(Fixed(W::U16))])).when(&[In(F::Extents, &[W::OverrideGlobalDimStride])]), &row("coordinates", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::S32))]), &[just(Computed(rules::tensor_coordinates))]))])), &row("src", scalar(&[], &[])).or(Address(Some(InSlot(F::SrcSpace)))), &row("cache_policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),]),
    opcode("cp.async.bulk.wait_group", View::CpAsyncBulkWaitGroup, Group::Barrier, "Waits until at most a given number of bulk groups are pending.", &[
            clause(&[], Gated(Gate::Since(Version::new(8, 0), 90)))], &[
        form(&[slot(F::Read, &[W::Read]).optional()],
            &[&row("pending", scalar(&[K::CONSTANT], &[]))], &[]),
        form(&[slot(F::SyncRestrictProxyAsync, &[W::SyncRestrictProxyAsync])],
            &[&row("pending", scalar(&[K::CONSTANT], &[]))], &[
            clause(&[], Gated(Gate::Since(Version::new(9, 5), 0)))]),]),
    opcode("cp.async.commit_group", View::CpAsyncCommitGroup, Group::Barrier, "Gathers the `cp.async` copies started so far into a group.", &[
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 80)))], &[
        form(&[],
            &[], &[]),]),
    opcode("cp.async.mbarrier.arrive", View::CpAsyncMbarrierArrive, Group::Barrier, "Arrives on an mbarrier when earlier `cp.async` copies finish.", &[
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 80)))], &[
        form(&[slot(F::Noinc, &[W::Noinc]).optional(), slot(F::Space, &[W::Shared, W::SharedCta]).optional(), slot(F::Ty, &[W::B64])],
            &[&row("mbarrier", scalar(&[], &[])).or(Address(Some(InSlot(F::Space))))], &[]),]),
    opcode("cp.async.wait_all", View::CpAsyncWaitAll, Group::Barrier, "Waits for all of the thread's `cp.async` copies.", &[
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 80)))], &[
        form(&[],
            &[], &[]),]),
    opcode("cp.async.wait_group", View::CpAsyncWaitGroup, Group::Barrier, "Waits until at most a given number of `cp.async` groups are pending.", &[
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 80)))], &[
        form(&[],
            &[&row("pending", scalar(&[K::CONSTANT], &[]))], &[]),]),
    opcode("cp.reduce.async.bulk", View::CpReduceAsyncBulk, Group::Atomic, "Starts to combine an array in shared memory into another array.", &[
            clause(&[], Gated(Gate::Since(Version::new(8, 0), 90))),
            clause(&[Filled(F::Semantics)], Gated(Gate::Since(Version::new(9, 3), 0))),
            clause(&[], Needs(&[&[Filled(F::Semantics), Filled(F::Scope)], &[Empty(F::Semantics), Empty(F::Scope)]]))], &[
        form(&[slot(F::Semantics, &[W::Relaxed]).optional(), slot(F::Scope, &[W::Cta, W::Cluster]).optional(), slot(F::DstSpace, &[W::SharedCluster]), slot(F::SrcSpace, &[W::SharedCta]), slot(F::Completion, &[W::MbarrierCompleteTxBytes]), slot(F::Reduction, &[W::And, W::Or, W::Xor, W::Add, W::Inc, W::Dec, W::Min, W::Max]), slot(F::Ty, &[W::B32, W::U32, W::S32, W::U64])],
            &[&row("dst", scalar(&[], &[])).or(Address(Some(InSlot(F::DstSpace)))), &row("src", scalar(&[], &[])).or(Address(Some(InSlot(F::SrcSpace)))), &row("size", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 1048560, step: 16 })), &row("mbarrier", scalar(&[], &[])).or(Address(Some(InSlot(F::DstSpace))))], &[
            clause(&[], Rule(rules::bulk_reduction)),
            clause(&[In(F::Ty, &[W::U64])], Needs(&[&[In(F::Reduction, &[W::Add])]]))]),
        form(&[slot(F::Semantics, &[W::Relaxed]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::DstSpace, &[W::Global]), slot(F::SrcSpace, &[W::SharedCta]), slot(F::Completion, &[W::BulkGroup]), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Reduction, &[W::And, W::Or, W::Xor, W::Add, W::Inc, W::Dec, W::Min, W::Max]), slot(F::Noftz, &[W::Noftz]).optional(), slot(F::Ty, &[W::F16, W::Bf16, W::B32, W::U32, W::S32, W::B64, W::U64, W::S64, W::F32, W::F64])],
            &[&row("dst", scalar(&[], &[])).or(Address(Some(InSlot(F::DstSpace)))), &row("src", scalar(&[], &[])).or(Address(Some(InSlot(F::SrcSpace)))), &row("size", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 1048560, step: 16 })), &row("cache_policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[
            clause(&[], Rule(rules::bulk_reduction)),
            clause(&[Filled(F::Noftz), In(F::Ty, &[W::F32])], Gated(Gate::Since(Version::new(9, 4), 0)))]),]),
    opcode("cp.reduce.async.bulk.tensor", View::CpReduceAsyncBulkTensor, Group::Atomic, "Starts to combine shared memory into a box of a tensor.", &[
            clause(&[], Gated(Gate::Since(Version::new(8, 0), 90))),
            clause(&[], Rule(rules::tensor_box)),
            clause(&[Filled(F::OverrideGlobalAddress)], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])]))),
            clause(&[In(F::TensorMode, &[W::TileScatter4])], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110)])]))),
            clause(&[In(F::TensorMode, &[W::Im2colNoOffsW])], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))], &[
        form(&[slot(F::Dims, &[W::N1d, W::N2d, W::N3d, W::N4d, W::N5d]), slot(F::DstSpace, &[W::Global]), slot(F::SrcSpace, &[W::SharedCta]), slot(F::Completion, &[W::BulkGroup]), slot(F::Reduction, &[W::And, W::Or, W::Xor, W::Add, W::Inc, W::Dec, W::Min, W::Max]), slot(F::TensorMode, &[W::Tile, W::TileScatter4, W::Im2colNoOffs, W::Im2colNoOffsW]).optional(), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::OverrideGlobalAddress, &[W::OverrideGlobalAddress]).optional(), slot(F::Extents, &[W::OverrideGlobalDim, W::OverrideGlobalDimStride]).optional()],
            &[&row("tensor", scalar(&[], &[])).or(Tuple(&[&row("map", scalar(&[K::REGISTER, K::SYMBOL], &[just(Fixed(W::U64)), just(Fixed(W::U32))])), &row("base", scalar(&[K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::OverrideGlobalAddress)]), &row("sizes", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U16))]), &[just(InSlot(F::Dims))])).when(&[Filled(F::Extents)]), &row("strides", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B32))]), &[just(Computed(rules::tensor_strides))])).when(&[In(F::Extents, &[W::OverrideGlobalDimStride])]), &row("high_strides", scalar(&[K::REGISTER], &[just(Fixed(W::U16))])).when(&[In(F::Extents, &[W::OverrideGlobalDimStride])]), &row("coordinates", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::S32))]), &[just(Computed(rules::tensor_coordinates))]))])), &row("src", scalar(&[], &[])).or(Address(Some(InSlot(F::SrcSpace)))), &row("cache_policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),]),
    opcode("createpolicy.cvt", View::CreatepolicyCvt, Group::Other, "Makes a cache policy from an access property of the CUDA API.", &[], &[
        form(&[slot(F::CacheLevel, &[W::L2]), slot(F::Ty, &[W::B64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).access(Access::Write), &row("property", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 4), 80)))]),]),
    opcode("createpolicy.fractional", View::CreatepolicyFractional, Group::Other, "Makes a cache policy that treats a fraction of the accesses apart.", &[], &[
        form(&[slot(F::L2Eviction, &[W::L2EvictNormal, W::L2EvictUnchanged, W::L2EvictFirst, W::L2EvictLast]), slot(F::SecondaryEviction, &[W::L2EvictFirst, W::L2EvictUnchanged]).optional(), slot(F::Ty, &[W::B64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).access(Access::Write), &row("fraction", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::F32))])).optional()], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 4), 80))),
            clause(&[With("fraction")], Check(OperandRule::Fraction))]),]),
    opcode("createpolicy.range", View::CreatepolicyRange, Group::Other, "Makes a cache policy that treats a range of addresses apart.", &[], &[
        form(&[slot(F::Space, &[W::Global]).optional(), slot(F::L2Eviction, &[W::L2EvictNormal, W::L2EvictUnchanged, W::L2EvictFirst, W::L2EvictLast]), slot(F::SecondaryEviction, &[W::L2EvictFirst, W::L2EvictUnchanged]).optional(), slot(F::Ty, &[W::B64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).access(Access::Write), &row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("primary_size", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])), &row("total_size", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Check(OperandRule::PolicyRange)),
            clause(&[], Gated(Gate::Since(Version::new(7, 4), 80)))]),]),
    opcode("cvt", View::Cvt, Group::Convert, "Converts a value to another type.", &[
            clause(&[Filled(F::Ftz)], Needs(&[&[In(F::Dtype, &[W::F32])], &[In(F::Atype, &[W::F32])]])),
            clause(&[Filled(F::Ftz), In(F::Dtype, &[W::U64, W::S64, W::F64])], Gated(Gate::Since(Version::new(1, 5), 0))),
            clause(&[Filled(F::Sat)], Needs(&[&[NotIn(F::Dtype, &[W::Bf16]), NotIn(F::Atype, &[W::Bf16])]])),
            clause(&[Filled(F::Pzo)], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])]))),
            clause(&[Filled(F::Pzo)], Needs(&[&[NotIn(F::Rounding, &[W::Rs])]])),
            clause(&[In(F::Scaling, &[W::ScaledN1Ue8m0])], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])]))),
            clause(&[In(F::Rounding, &[W::Rs])], Gated(Gate::AnyOf(&[available(8, 7, &[Only(100), Only(103), Only(107)])])))], &[
        form(&[slot(F::Sat, &[W::Sat]).optional(), slot(F::Dtype, &[W::U8, W::S8, W::U16, W::U32, W::U64, W::S16, W::S32, W::S64]), slot(F::Atype, &[W::U8, W::S8, W::U16, W::U32, W::U64, W::S16, W::S32, W::S64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Dtype))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER, K::SPECIAL, K::WIDER], &[just(InSlot(F::Atype))]))], &[
            clause(&[Filled(F::Sat)], Rule(rules::can_overflow))]),
        form(&[slot(F::IntegerRounding, &[W::Rni, W::Rzi, W::Rmi, W::Rpi]), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Sat, &[W::Sat]).optional(), slot(F::Dtype, &[W::U8, W::S8, W::U16, W::U32, W::U64, W::S16, W::S32, W::S64]), slot(F::Atype, &[W::F16, W::F32, W::F64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Dtype))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Atype))]))], &[]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Sat, &[W::Sat]).optional(), slot(F::Dtype, &[W::F16, W::F32, W::F64]), slot(F::Atype, &[W::U8, W::S8, W::U16, W::U32, W::U64, W::S16, W::S32, W::S64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Dtype))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Atype))]))], &[]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::IntegerRounding, &[W::Rni, W::Rzi, W::Rmi, W::Rpi]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Sat, &[W::Sat]).optional(), slot(F::Dtype, &[W::F16, W::F32, W::F64]), slot(F::Atype, &[W::F16, W::F32, W::F64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Dtype))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Atype))]))], &[
            clause(&[], Rule(rules::float_rounding))]),
        form(&[slot(F::IntegerRounding, &[W::Rni, W::Rzi, W::Rmi, W::Rpi]), slot(F::Dtype, &[W::U8, W::S8, W::U16, W::U32, W::U64, W::S16, W::S32, W::S64]), slot(F::Atype, &[W::Bf16])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]), slot(F::Dtype, &[W::Bf16]), slot(F::Atype, &[W::U8, W::S8, W::U16, W::U32, W::U64, W::S16, W::S32, W::S64, W::F64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Dtype, &[W::Bf16]), slot(F::Atype, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 80)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Dtype, &[W::F16, W::F32, W::F64]), slot(F::Atype, &[W::Bf16])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 1), 80))),
            clause(&[In(F::Dtype, &[W::F16, W::F64])], Gated(Gate::Since(Version::new(7, 8), 90))),
            clause(&[Filled(F::Ftz)], Gated(Gate::Since(Version::new(7, 8), 90)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::Dtype, &[W::Bf16]), slot(F::Atype, &[W::F16])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))]),
        form(&[slot(F::IntegerRounding, &[W::Rni, W::Rzi, W::Rmi, W::Rpi]).optional(), slot(F::Dtype, &[W::Bf16]), slot(F::Atype, &[W::Bf16])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz]), slot(F::Relu, &[W::Relu]).optional(), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Pzo, &[W::Pzo]).optional(), slot(F::Dtype, &[W::F16]), slot(F::Atype, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Dtype))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Atype))]))], &[
            clause(&[], Needs(&[&[Filled(F::Relu)], &[Filled(F::Satfinite)], &[Filled(F::Pzo)]])),
            clause(&[Filled(F::Relu)], Gated(Gate::Since(Version::new(7, 0), 80))),
            clause(&[Filled(F::Satfinite)], Gated(Gate::Since(Version::new(8, 1), 70)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz]), slot(F::Relu, &[W::Relu]).optional(), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Pzo, &[W::Pzo]).optional(), slot(F::Dtype, &[W::Bf16]), slot(F::Atype, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))]))], &[
            clause(&[], Needs(&[&[Filled(F::Relu)], &[Filled(F::Satfinite)], &[Filled(F::Pzo)]])),
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 80))),
            clause(&[Filled(F::Satfinite)], Gated(Gate::Since(Version::new(8, 1), 0)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rs]), slot(F::Relu, &[W::Relu]).optional(), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Pzo, &[W::Pzo]).optional(), slot(F::Dtype, &[W::F16x2]), slot(F::Atype, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Dtype))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Atype))])), &row("random", scalar(&[K::REGISTER], &[just(Fixed(W::B32))])).when(&[In(F::Rounding, &[W::Rs])])], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 80))),
            clause(&[Filled(F::Satfinite)], Gated(Gate::Since(Version::new(8, 1), 0)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rs]), slot(F::Relu, &[W::Relu]).optional(), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Pzo, &[W::Pzo]).optional(), slot(F::Dtype, &[W::Bf16x2]), slot(F::Atype, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), &row("random", scalar(&[K::REGISTER], &[just(Fixed(W::B32))])).when(&[In(F::Rounding, &[W::Rs])])], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 80))),
            clause(&[Filled(F::Satfinite)], Gated(Gate::Since(Version::new(8, 1), 0)))]),
        form(&[slot(F::Rounding, &[W::Rna]), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Dtype, &[W::Tf32]), slot(F::Atype, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 80))),
            clause(&[Filled(F::Satfinite)], Gated(Gate::Since(Version::new(8, 1), 0)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz]), slot(F::Relu, &[W::Relu]).optional(), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Pzo, &[W::Pzo]).optional(), slot(F::Dtype, &[W::Tf32]), slot(F::Atype, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 90))),
            clause(&[Filled(F::Satfinite)], Gated(Gate::Since(Version::new(8, 6), 100)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz]), slot(F::Satfinite, &[W::Satfinite]), slot(F::Relu, &[W::Relu]).optional(), slot(F::Pzo, &[W::Pzo]).optional(), slot(F::Scaling, &[W::ScaledN1Ue8m0]).optional(), slot(F::Dtype, &[W::E4m3x2, W::E5m2x2, W::E2m1x2, W::E2m3x2, W::E3m2x2]), slot(F::Atype, &[W::F32, W::F16x2, W::Bf16x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])).when(&[In(F::Atype, &[W::F32])]), &row("scale", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B8))])).when(&[In(F::Scaling, &[W::ScaledN1Ue8m0])]), &row("scale", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B16))])).when(&[In(F::Scaling, &[W::ScaledN2Ue8m0])])], &[
            clause(&[], Gated(Gate::AnyOf(&[available(7, 8, &[AtLeast(90)]), available(8, 1, &[AtLeast(89)])]))),
            clause(&[In(F::Dtype, &[W::E2m1x2, W::E2m3x2, W::E3m2x2])], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110), Family(120)])]))),
            clause(&[In(F::Atype, &[W::Bf16x2])], Gated(Gate::AnyOf(&[available(9, 1, &[Family(100), Family(110), Family(120)])]))),
            clause(&[In(F::Rounding, &[W::Rz])], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))]),
        form(&[slot(F::Rounding, &[W::Rs]), slot(F::Satfinite, &[W::Satfinite]), slot(F::Relu, &[W::Relu]).optional(), slot(F::Dtype, &[W::E4m3x4, W::E5m2x4, W::E2m1x4, W::E2m3x4, W::E3m2x4]), slot(F::Atype, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), &row("a", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))]), &[just(Fixed(4))])), &row("random", scalar(&[K::REGISTER], &[just(Fixed(W::B32))]))], &[]),
        form(&[slot(F::Rounding, &[W::Rz, W::Rp]), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Dtype, &[W::Ue8m0x2]), slot(F::Atype, &[W::F32, W::Bf16x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])).when(&[In(F::Atype, &[W::F32])])], &[
            clause(&[], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110), Family(120)])])))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rp]), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Scaling, &[W::ScaledN1Ue8m0]).optional(), slot(F::Dtype, &[W::Ue5m3x2]), slot(F::Atype, &[W::F32, W::F16x2, W::Bf16x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])).when(&[In(F::Atype, &[W::F32])]), &row("scale", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B8))])).when(&[In(F::Scaling, &[W::ScaledN1Ue8m0])]), &row("scale", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B16))])).when(&[In(F::Scaling, &[W::ScaledN2Ue8m0])])], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])]))),
            clause(&[Filled(F::Scaling)], Needs(&[&[In(F::Rounding, &[W::Rn, W::Rz])]]))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz]), slot(F::Satfinite, &[W::Satfinite]), slot(F::Relu, &[W::Relu]).optional(), slot(F::Scaling, &[W::ScaledN2Ue8m0]).optional(), slot(F::Dtype, &[W::S2f6x2]), slot(F::Atype, &[W::F32, W::Bf16x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])).when(&[In(F::Atype, &[W::F32])]), &row("scale", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B8))])).when(&[In(F::Scaling, &[W::ScaledN1Ue8m0])]), &row("scale", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B16))])).when(&[In(F::Scaling, &[W::ScaledN2Ue8m0])])], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 1, &[Only(100), Only(103), Only(107), Only(110), Only(120), Only(121)])]))),
            clause(&[In(F::Rounding, &[W::Rz])], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))]),
        form(&[slot(F::Rounding, &[W::Rn]), slot(F::Relu, &[W::Relu]).optional(), slot(F::Dtype, &[W::F16x2]), slot(F::Atype, &[W::E4m3x2, W::E5m2x2, W::E2m1x2, W::E2m3x2, W::E3m2x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(7, 8, &[AtLeast(90)]), available(8, 1, &[AtLeast(89)])]))),
            clause(&[In(F::Atype, &[W::E2m1x2, W::E2m3x2, W::E3m2x2])], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110), Family(120)])])))]),
        form(&[slot(F::Rounding, &[W::Rn]), slot(F::Relu, &[W::Relu]).optional(), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Scaling, &[W::ScaledN2Ue8m0]).optional(), slot(F::Dtype, &[W::Bf16x2]), slot(F::Atype, &[W::E4m3x2, W::E5m2x2, W::E2m1x2, W::E2m3x2, W::E3m2x2, W::S2f6x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), &row("scale", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B8))])).when(&[In(F::Scaling, &[W::ScaledN1Ue8m0])]), &row("scale", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B16))])).when(&[In(F::Scaling, &[W::ScaledN2Ue8m0])])], &[
            clause(&[In(F::Atype, &[W::S2f6x2])], Gated(Gate::AnyOf(&[available(9, 1, &[Only(100), Only(103), Only(107), Only(110), Only(120), Only(121)])]))),
            clause(&[In(F::Atype, &[W::E4m3x2, W::E5m2x2, W::E2m1x2, W::E2m3x2, W::E3m2x2])], Gated(Gate::AnyOf(&[available(9, 2, &[Family(100), Family(110), Family(120)])])))]),
        form(&[slot(F::Rounding, &[W::Rn]), slot(F::Dtype, &[W::Bf16x2]), slot(F::Atype, &[W::Ue8m0x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110), Family(120)])])))]),
        form(&[slot(F::Rounding, &[W::Rn]), slot(F::Dtype, &[W::F16x2]), slot(F::Atype, &[W::Ue5m3x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))]),
        form(&[slot(F::Rounding, &[W::Rn]), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Scaling, &[W::ScaledN2Ue8m0]).optional(), slot(F::Dtype, &[W::Bf16x2]), slot(F::Atype, &[W::Ue5m3x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), &row("scale", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B8))])).when(&[In(F::Scaling, &[W::ScaledN1Ue8m0])]), &row("scale", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B16))])).when(&[In(F::Scaling, &[W::ScaledN2Ue8m0])])], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))]),]),
    opcode("cvt.pack", View::CvtPack, Group::Convert, "Clamps two integers to a narrow type, and packs them into one word.", &[
            clause(&[], Gated(Gate::Since(Version::new(6, 5), 72)))], &[
        form(&[slot(F::Sat, &[W::Sat]), slot(F::Dtype, &[W::U16, W::S16]), slot(F::Atype, &[W::S32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Atype))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Atype))]))], &[]),
        form(&[slot(F::Sat, &[W::Sat]), slot(F::Dtype, &[W::U8, W::S8, W::U4, W::S4, W::U2, W::S2]), slot(F::Atype, &[W::S32]), slot(F::Ctype, &[W::B32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Atype))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Atype))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Ctype))]))], &[
            clause(&[In(F::Dtype, &[W::U4, W::S4, W::U2, W::S2])], Gated(Gate::Since(Version::new(1, 0), 75)))]),]),
    opcode("cvta", View::Cvta, Group::Convert, "Turns an address in a state space into a generic one.", &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20))),
            clause(&[In(F::Space, &[W::Const])], Gated(Gate::Since(Version::new(3, 1), 0))),
            clause(&[In(F::Space, &[W::Param, W::ParamEntry])], Gated(Gate::Since(Version::new(7, 7), 70)))], &[
        form(&[slot(F::Space, &[W::Const, W::Global, W::Local, W::Param, W::ParamEntry, W::Shared, W::SharedCta, W::SharedCluster]), slot(F::Ty, &[W::U32, W::U64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("address", scalar(&[K::CONSTANT, K::REGISTER, K::SYMBOL], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Check(OperandRule::SymbolInSpace))]),]),
    opcode("cvta.to", View::CvtaTo, Group::Convert, "Turns a generic address into one in a state space.", &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20))),
            clause(&[In(F::Space, &[W::Const])], Gated(Gate::Since(Version::new(3, 1), 0))),
            clause(&[In(F::Space, &[W::Param, W::ParamEntry])], Gated(Gate::Since(Version::new(7, 7), 70)))], &[
        form(&[slot(F::Space, &[W::Const, W::Global, W::Local, W::Param, W::ParamEntry, W::Shared, W::SharedCta, W::SharedCluster]), slot(F::Ty, &[W::U32, W::U64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("address", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),]),
    opcode("discard", View::Discard, Group::Memory, "Drops a line from the L2 cache without writing it back.", &[], &[
        form(&[slot(F::Space, &[W::Global]).optional(), slot(F::CacheLevel, &[W::L2])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("size", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[128])))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 4), 80)))]),]),
    opcode("div", View::Div, Group::Arithmetic, "Divides one value by another.", &[], &[
        form(&[slot(F::Ty, &[W::U16, W::U32, W::U64, W::S16, W::S32, W::S64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Approximation, &[W::Approx]), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 4), 0)))]),
        form(&[slot(F::Approximation, &[W::Full]).leading(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 4), 0)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 4), 20)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]), slot(F::Ty, &[W::F64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[In(F::Rounding, &[W::Rz, W::Rm, W::Rp])], Gated(Gate::Since(Version::new(1, 4), 20)))]),
        form(&[slot(F::Ty, &[W::F32, W::F64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Removed(Version::new(1, 4), 0)))]),]),
    opcode("dp2a", View::Dp2a, Group::Arithmetic, "Adds the dot product of two 16-bit values and two bytes to an integer.", &[], &[
        form(&[slot(F::Mode, &[W::Lo, W::Hi]).leading(), slot(F::Atype, &[W::U32, W::S32]), slot(F::Btype, &[W::U32, W::S32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Btype))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(5, 0), 61)))]),]),
    opcode("dp4a", View::Dp4a, Group::Arithmetic, "Adds the dot product of two sets of four bytes to an integer.", &[], &[
        form(&[slot(F::Atype, &[W::U32, W::S32]), slot(F::Btype, &[W::U32, W::S32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Btype))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(5, 0), 61)))]),]),
    opcode("elect", View::Elect, Group::Warp, "Picks one of the given threads of the warp.", &[], &[
        form(&[slot(F::Sync, &[W::Sync])],
            &[&row("", scalar(&[], &[])).access(Access::Write).or(Pair(&[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Fixed(W::U32))])), &row("elected", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))]))])), &row("members", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 0), 90)))]),]),
    opcode("ex2", View::Ex2, Group::Arithmetic, "Approximates 2 to the given power.", &[], &[
        form(&[slot(F::Approximation, &[W::Approx]), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 4), 0)))]),
        form(&[slot(F::Ty, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Removed(Version::new(1, 4), 0)))]),
        form(&[slot(F::Approximation, &[W::Approx]), slot(F::Ty, &[W::F16, W::F16x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 75)))]),
        form(&[slot(F::Approximation, &[W::Approx]), slot(F::Ftz, &[W::Ftz]), slot(F::Ty, &[W::Bf16, W::Bf16x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))]),]),
    opcode("exit", View::Exit, Group::Branch, "Ends the thread.", &[], &[
        form(&[],
            &[], &[]),]),
    opcode("fabric.submit", View::FabricSubmit, Group::Barrier, "Sends off the fabric operations that the thread has started.", &[
            clause(&[], Gated(Gate::Since(Version::new(9, 3), 100)))], &[
        form(&[slot(F::OpRestrictFetching, &[W::OpRestrictFetching]).optional()],
            &[], &[]),
        form(&[slot(F::CommitGroup, &[W::CommitGroup])],
            &[], &[
            clause(&[], Gated(Gate::Since(Version::new(9, 5), 0)))]),]),
    opcode("fabric.try_atom.async", View::FabricTryAtomAsync, Group::Atomic, "Starts an atomic update on another device, which sends the old value back.", &[
            clause(&[], Gated(Gate::Since(Version::new(9, 4), 100))),
            clause(&[In(F::Reduction, &[W::And, W::Or, W::Xor])], Needs(&[&[In(F::Ty, &[W::B32, W::B64])]])),
            clause(&[In(F::Reduction, &[W::Cas, W::Exch])], Needs(&[&[In(F::Ty, &[W::B32, W::B64, W::B128])]])),
            clause(&[In(F::Reduction, &[W::Min, W::Max])], Needs(&[&[In(F::Ty, &[W::U32, W::S32, W::U64, W::S64, W::F16x2, W::Bf16x2])]])),
            clause(&[In(F::Reduction, &[W::Add])], Needs(&[&[In(F::Ty, &[W::U32, W::U64, W::F32, W::F64, W::F16x2, W::Bf16x2])]]))], &[
        form(&[slot(F::Space, &[W::SharedCta]), slot(F::Completion, &[W::MbarrierCompleteTx16B]), slot(F::Report, &[W::MbarrierReportFabric]), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Semantics, &[W::Relaxed]), slot(F::Scope, &[W::Sys]), slot(F::Reduction, &[W::And, W::Or, W::Xor, W::Add, W::Min, W::Max, W::Cas, W::Exch]), slot(F::Ty, &[W::B32, W::U32, W::S32, W::F32, W::B64, W::U64, W::S64, W::F64, W::B128, W::F16x2, W::Bf16x2])],
            &[&row("handle", scalar(&[], &[])).or(Tuple(&[&row("endpoint", scalar(&[K::REGISTER], &[just(Fixed(W::U32))])), &row("offset", scalar(&[K::REGISTER], &[just(Fixed(W::U64))]))])), &row("dst", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("src", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("mbarrier", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("cache_policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),]),
    opcode("fabric.try_get.async", View::FabricTryGetAsync, Group::Memory, "Starts a copy from another device to shared memory.", &[
            clause(&[], Gated(Gate::Since(Version::new(9, 3), 100))),
            clause(&[Filled(F::Semantics)], Needs(&[&[Filled(F::Scope)]]))], &[
        form(&[slot(F::Space, &[W::SharedCta]), slot(F::Completion, &[W::MbarrierCompleteTxBytes]), slot(F::Report, &[W::MbarrierReportFabric]), slot(F::Semantics, &[W::Relaxed]).optional(), slot(F::Scope, &[W::Sys]).optional(), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Ty, &[W::B128])],
            &[&row("dst", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("handle", scalar(&[], &[])).or(Tuple(&[&row("endpoint", scalar(&[K::REGISTER], &[just(Fixed(W::U32))])), &row("offset", scalar(&[K::REGISTER], &[just(Fixed(W::U64))]))])), &row("size", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])), &row("mbarrier", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("cache_policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),]),
    opcode("fabric.try_get.async.tensor", View::FabricTryGetAsyncTensor, Group::Memory, "Starts a copy of a box of another device's tensor.", &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])]))),
            clause(&[Filled(F::Semantics)], Needs(&[&[Filled(F::Scope)]])),
            clause(&[], Rule(rules::tensor_box))], &[
        form(&[slot(F::Dims, &[W::N1d, W::N2d, W::N3d, W::N4d, W::N5d]), slot(F::TensorMode, &[W::Tile]).optional(), slot(F::OverrideGlobalAddress, &[W::OverrideGlobalAddress]), slot(F::Extents, &[W::OverrideGlobalDim, W::OverrideGlobalDimStride]).optional(), slot(F::Space, &[W::SharedCta]), slot(F::Completion, &[W::MbarrierCompleteTxBytes]), slot(F::Report, &[W::MbarrierReportFabric]), slot(F::Semantics, &[W::Relaxed]).optional(), slot(F::Scope, &[W::Sys]).optional(), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Ty, &[W::B128])],
            &[&row("dst", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("tensor", scalar(&[], &[])).or(Tuple(&[&row("map", scalar(&[K::REGISTER], &[just(Fixed(W::U64))])), &row("endpoint", scalar(&[K::REGISTER], &[just(Fixed(W::U32))])), &row("offset", scalar(&[K::REGISTER], &[just(Fixed(W::U64))])), &row("sizes", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U16))]), &[just(InSlot(F::Dims))])).when(&[Filled(F::Extents)]), &row("strides", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B32))]), &[just(Computed(rules::tensor_strides))])).when(&[In(F::Extents, &[W::OverrideGlobalDimStride])]), &row("high_strides", scalar(&[K::REGISTER], &[just(Fixed(W::U16))])).when(&[In(F::Extents, &[W::OverrideGlobalDimStride])]), &row("coordinates", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::S32))]), &[just(InSlot(F::Dims))]))])), &row("mbarrier", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("cache_policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),]),
    opcode("fabric.try_pullred.async", View::FabricTryPullredAsync, Group::Atomic, "Starts to load an array from each of several devices and combine them.", &[
            clause(&[], Gated(Gate::Since(Version::new(9, 3), 100))),
            clause(&[Filled(F::Semantics)], Needs(&[&[Filled(F::Scope)]])),
            clause(&[In(F::Reduction, &[W::And, W::Or, W::Xor])], Needs(&[&[In(F::Ty, &[W::B32, W::B64])]])),
            clause(&[In(F::Reduction, &[W::Min, W::Max])], Needs(&[&[In(F::Ty, &[W::F16, W::Bf16, W::E4m3, W::E5m2, W::U32, W::S32, W::U64, W::S64])]])),
            clause(&[In(F::Reduction, &[W::Add]), Empty(F::Accumulation)], Needs(&[&[In(F::Ty, &[W::F16, W::Bf16, W::U32, W::U64, W::F32])]])),
            clause(&[In(F::Accumulation, &[W::AccF16])], Needs(&[&[In(F::Reduction, &[W::Add]), In(F::Ty, &[W::E4m3, W::E5m2])]])),
            clause(&[In(F::Accumulation, &[W::AccF32])], Needs(&[&[In(F::Reduction, &[W::Add]), In(F::Ty, &[W::F16, W::Bf16, W::E4m3, W::E5m2])]])),
            clause(&[In(F::Ty, &[W::E4m3, W::E5m2])], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110), Family(120)])]))),
            clause(&[Filled(F::Accumulation)], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110), Family(120)])])))], &[
        form(&[slot(F::Multimem, &[W::Multimem]), slot(F::Space, &[W::SharedCta]), slot(F::Completion, &[W::MbarrierCompleteTxBytes]), slot(F::Report, &[W::MbarrierReportFabric]), slot(F::Semantics, &[W::Relaxed]).optional(), slot(F::Scope, &[W::Sys]).optional(), slot(F::Reduction, &[W::And, W::Or, W::Xor, W::Add, W::Min, W::Max]), slot(F::Accumulation, &[W::AccF16, W::AccF32]).optional(), slot(F::Ty, &[W::F16, W::Bf16, W::E4m3, W::E5m2, W::B32, W::U32, W::S32, W::B64, W::U64, W::S64, W::F32]), slot(F::Sync, &[W::Sync])],
            &[&row("dst", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("handle", scalar(&[], &[])).or(Tuple(&[&row("endpoint", scalar(&[K::REGISTER], &[just(Fixed(W::U32))])), &row("offset", scalar(&[K::REGISTER], &[just(Fixed(W::U64))]))])), &row("size", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])), &row("mbarrier", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("members", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[4294967295])))], &[]),]),
    opcode("fabric.try_put.async", View::FabricTryPutAsync, Group::Memory, "Starts a copy from shared memory to other devices.", &[
            clause(&[], Gated(Gate::Since(Version::new(9, 3), 100))),
            clause(&[Filled(F::Semantics)], Needs(&[&[Filled(F::Scope)]])),
            clause(&[], Needs(&[&[Empty(F::CpMask)], &[Empty(F::CountedBytes)]]))], &[
        form(&[slot(F::Multimem, &[W::Multimem]).optional(), slot(F::Space, &[W::SharedCta]), slot(F::Completion, &[W::MbarrierCompleteTx16B]), slot(F::Report, &[W::MbarrierReportFabric]), slot(F::Semantics, &[W::Relaxed]).optional(), slot(F::Scope, &[W::Sys]).optional(), slot(F::CountedBytes, &[W::CountedBytes]).optional(), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::CpMask, &[W::CpMask]).optional(), slot(F::Ty, &[W::B128])],
            &[&row("handle", scalar(&[], &[])).or(Tuple(&[&row("endpoint", scalar(&[K::REGISTER], &[just(Fixed(W::U32))])), &row("offset", scalar(&[K::REGISTER], &[just(Fixed(W::U64))])), &row("counter", scalar(&[K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::CountedBytes)])])), &row("src", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("size", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])), &row("mbarrier", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("byte_mask", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U16))])).when(&[Filled(F::CpMask)]), &row("cache_policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),]),
    opcode("fabric.try_put.async.tensor", View::FabricTryPutAsyncTensor, Group::Memory, "Starts a copy into a box of other devices' tensor.", &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])]))),
            clause(&[Filled(F::Semantics)], Needs(&[&[Filled(F::Scope)]])),
            clause(&[], Rule(rules::tensor_box))], &[
        form(&[slot(F::Dims, &[W::N1d, W::N2d, W::N3d, W::N4d, W::N5d]), slot(F::TensorMode, &[W::Tile]).optional(), slot(F::OverrideGlobalAddress, &[W::OverrideGlobalAddress]), slot(F::Extents, &[W::OverrideGlobalDim, W::OverrideGlobalDimStride]).optional(), slot(F::Multimem, &[W::Multimem]).optional(), slot(F::Space, &[W::SharedCta]), slot(F::Completion, &[W::MbarrierCompleteTx16B]), slot(F::Report, &[W::MbarrierReportFabric]), slot(F::Semantics, &[W::Relaxed]).optional(), slot(F::Scope, &[W::Sys]).optional(), slot(F::CountedBytes, &[W::CountedBytes]).optional(), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Ty, &[W::B128])],
            &[&row("tensor", scalar(&[], &[])).or(Tuple(&[&row("map", scalar(&[K::REGISTER], &[just(Fixed(W::U64))])), &row("endpoint", scalar(&[K::REGISTER], &[just(Fixed(W::U32))])), &row("offset", scalar(&[K::REGISTER], &[just(Fixed(W::U64))])), &row("counter", scalar(&[K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::CountedBytes)]), &row("sizes", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U16))]), &[just(InSlot(F::Dims))])).when(&[Filled(F::Extents)]), &row("strides", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B32))]), &[just(Computed(rules::tensor_strides))])).when(&[In(F::Extents, &[W::OverrideGlobalDimStride])]), &row("high_strides", scalar(&[K::REGISTER], &[just(Fixed(W::U16))])).when(&[In(F::Extents, &[W::OverrideGlobalDimStride])]), &row("coordinates", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::S32))]), &[just(InSlot(F::Dims))]))])), &row("src", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("size", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])), &row("mbarrier", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("cache_policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),]),
    opcode("fabric.try_red.async", View::FabricTryRedAsync, Group::Atomic, "Starts to combine an array in shared memory into other devices'.", &[
            clause(&[], Gated(Gate::Since(Version::new(9, 3), 100))),
            clause(&[Filled(F::Semantics)], Needs(&[&[Filled(F::Scope)]])),
            clause(&[In(F::Reduction, &[W::And, W::Or, W::Xor])], Needs(&[&[In(F::Ty, &[W::B32, W::B64])]])),
            clause(&[In(F::Reduction, &[W::Min, W::Max])], Needs(&[&[In(F::Ty, &[W::F16, W::Bf16, W::U32, W::S32, W::U64, W::S64])]])),
            clause(&[In(F::Reduction, &[W::Add])], Needs(&[&[In(F::Ty, &[W::F16, W::Bf16, W::U32, W::U64, W::F32, W::F64])]]))], &[
        form(&[slot(F::Multimem, &[W::Multimem]).optional(), slot(F::Space, &[W::SharedCta]), slot(F::Completion, &[W::MbarrierCompleteTx16B]), slot(F::Report, &[W::MbarrierReportFabric]), slot(F::Semantics, &[W::Relaxed]).optional(), slot(F::Scope, &[W::Sys]).optional(), slot(F::CountedBytes, &[W::CountedBytes]).optional(), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Reduction, &[W::And, W::Or, W::Xor, W::Add, W::Min, W::Max]), slot(F::Ty, &[W::F16, W::Bf16, W::B32, W::U32, W::S32, W::B64, W::U64, W::S64, W::F32, W::F64])],
            &[&row("handle", scalar(&[], &[])).or(Tuple(&[&row("endpoint", scalar(&[K::REGISTER], &[just(Fixed(W::U32))])), &row("offset", scalar(&[K::REGISTER], &[just(Fixed(W::U64))])), &row("counter", scalar(&[K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::CountedBytes)])])), &row("src", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("size", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])), &row("mbarrier", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("cache_policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),]),
    opcode("fabric.try_red.async.tensor", View::FabricTryRedAsyncTensor, Group::Atomic, "Starts to combine an array into a box of other devices' tensor.", &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])]))),
            clause(&[Filled(F::Semantics)], Needs(&[&[Filled(F::Scope)]])),
            clause(&[], Rule(rules::tensor_box))], &[
        form(&[slot(F::Dims, &[W::N1d, W::N2d, W::N3d, W::N4d, W::N5d]), slot(F::TensorMode, &[W::Tile]).optional(), slot(F::OverrideGlobalAddress, &[W::OverrideGlobalAddress]), slot(F::Extents, &[W::OverrideGlobalDim, W::OverrideGlobalDimStride]).optional(), slot(F::Multimem, &[W::Multimem]).optional(), slot(F::Space, &[W::SharedCta]), slot(F::Completion, &[W::MbarrierCompleteTx16B]), slot(F::Report, &[W::MbarrierReportFabric]), slot(F::Semantics, &[W::Relaxed]).optional(), slot(F::Scope, &[W::Sys]).optional(), slot(F::CountedBytes, &[W::CountedBytes]).optional(), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Reduction, &[W::And, W::Or, W::Xor, W::Add, W::Min, W::Max])],
            &[&row("tensor", scalar(&[], &[])).or(Tuple(&[&row("map", scalar(&[K::REGISTER], &[just(Fixed(W::U64))])), &row("endpoint", scalar(&[K::REGISTER], &[just(Fixed(W::U32))])), &row("offset", scalar(&[K::REGISTER], &[just(Fixed(W::U64))])), &row("counter", scalar(&[K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::CountedBytes)]), &row("sizes", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U16))]), &[just(InSlot(F::Dims))])).when(&[Filled(F::Extents)]), &row("strides", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B32))]), &[just(Computed(rules::tensor_strides))])).when(&[In(F::Extents, &[W::OverrideGlobalDimStride])]), &row("high_strides", scalar(&[K::REGISTER], &[just(Fixed(W::U16))])).when(&[In(F::Extents, &[W::OverrideGlobalDimStride])]), &row("coordinates", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::S32))]), &[just(InSlot(F::Dims))]))])), &row("src", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("size", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])), &row("mbarrier", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("cache_policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),]),
    opcode("fabric.wait", View::FabricWait, Group::Barrier, "Waits until fabric operations have read their source in shared memory.", &[
            clause(&[], Gated(Gate::Since(Version::new(9, 3), 100)))], &[
        form(&[slot(F::SyncRestrictReads, &[W::SyncRestrictReads])],
            &[], &[]),
        form(&[slot(F::Restriction, &[W::SyncRestrictRead])],
            &[&row("pending", scalar(&[K::CONSTANT], &[]))], &[
            clause(&[], Gated(Gate::Since(Version::new(9, 5), 0)))]),]),
    opcode("fence", View::Fence, Group::Barrier, "Orders the thread's accesses to memory, as the threads of a scope see them.", &[
            clause(&[], Gated(Gate::Since(Version::new(5, 1), 70)))], &[
        form(&[slot(F::Semantics, &[W::Sc, W::AcqRel, W::Acquire, W::Release]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys])],
            &[], &[
            clause(&[In(F::Semantics, &[W::Acquire, W::Release])], Gated(Gate::Since(Version::new(8, 6), 90)))]),
        form(&[slot(F::Semantics, &[W::Acquire]), slot(F::Restriction, &[W::SyncRestrictSharedCluster]), slot(F::Scope, &[W::Cluster])],
            &[], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 6), 90)))]),
        form(&[slot(F::Semantics, &[W::Release]), slot(F::Restriction, &[W::SyncRestrictSharedCta]), slot(F::Scope, &[W::Cluster])],
            &[], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 6), 90)))]),
        form(&[slot(F::MbarrierInit, &[W::MbarrierInit]), slot(F::Semantics, &[W::Release]), slot(F::Scope, &[W::Cluster])],
            &[], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 0), 90)))]),
        form(&[slot(F::Alias, &[W::Alias]), slot(F::Semantics, &[W::Release]), slot(F::Restriction, &[W::SyncRestrictRead]), slot(F::Scope, &[W::Sys])],
            &[], &[
            clause(&[], Gated(Gate::Since(Version::new(9, 5), 90)))]),]),
    opcode("fence.proxy", View::FenceProxy, Group::Barrier, "Orders accesses that reach memory in different ways.", &[
            clause(&[], Gated(Gate::Since(Version::new(7, 5), 70)))], &[
        form(&[slot(F::Alias, &[W::Alias])],
            &[], &[]),
        form(&[slot(F::Alias, &[W::Alias]), slot(F::Semantics, &[W::Acquire, W::Release]), slot(F::Scope, &[W::Sys])],
            &[], &[
            clause(&[], Gated(Gate::Since(Version::new(9, 4), 90)))]),
        form(&[slot(F::Proxy, &[W::Async]), slot(F::Space, &[W::Global, W::SharedCta, W::SharedCluster]).optional()],
            &[], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 0), 90)))]),
        form(&[slot(F::Proxy, &[W::TensormapGeneric]), slot(F::Semantics, &[W::Release]), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys])],
            &[], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 3), 90)))]),
        form(&[slot(F::Proxy, &[W::TensormapGeneric]), slot(F::Semantics, &[W::Acquire]), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys])],
            &[&row("address", scalar(&[], &[])).or(Address(None)), &row("size", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[128])))], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 3), 90)))]),
        form(&[slot(F::Proxy, &[W::AsyncGeneric]), slot(F::Semantics, &[W::Acquire]), slot(F::Restriction, &[W::SyncRestrictSharedCluster]), slot(F::Scope, &[W::Cluster])],
            &[], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 6), 90)))]),
        form(&[slot(F::Proxy, &[W::AsyncGeneric]), slot(F::Semantics, &[W::Release]), slot(F::Restriction, &[W::SyncRestrictSharedCta]), slot(F::Scope, &[W::Cluster])],
            &[], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 6), 90)))]),
        form(&[slot(F::Proxy, &[W::AsyncGeneric]), slot(F::Semantics, &[W::Release]), slot(F::Restriction, &[W::SyncRestrictSharedClusterRead]), slot(F::Scope, &[W::Cta, W::Cluster])],
            &[], &[
            clause(&[], Gated(Gate::Since(Version::new(9, 4), 90)))]),
        form(&[slot(F::Proxy, &[W::GenericFabric, W::FabricGeneric, W::FabricFabric]), slot(F::Alias, &[W::Alias]), slot(F::Semantics, &[W::Acquire, W::Release]), slot(F::Scope, &[W::Sys])],
            &[], &[
            clause(&[], Gated(Gate::Since(Version::new(9, 3), 100)))]),]),
    opcode("fma", View::Fma, Group::Arithmetic, "Multiplies two floats and adds a third, rounding once.", &[], &[
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Sat, &[W::Sat]).optional(), slot(F::Ty, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]), slot(F::Ty, &[W::F64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 4), 0))),
            clause(&[In(F::Rounding, &[W::Rm, W::Rp])], Gated(Gate::Since(Version::new(1, 0), 13)))]),
        form(&[slot(F::Rounding, &[W::Rn]), slot(F::Oob, &[W::Oob]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Sat, &[W::Sat]).optional(), slot(F::Relu, &[W::Relu]).optional(), slot(F::Ty, &[W::F16, W::F16x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(4, 2), 53))),
            clause(&[Filled(F::Relu)], Needs(&[&[Empty(F::Sat)]])),
            clause(&[Filled(F::Relu)], Gated(Gate::Since(Version::new(7, 0), 80))),
            clause(&[Filled(F::Oob)], Needs(&[&[Empty(F::Ftz)]])),
            clause(&[Filled(F::Oob)], Gated(Gate::Since(Version::new(8, 1), 90)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]), slot(F::Oob, &[W::Oob]).optional(), slot(F::Relu, &[W::Relu]).optional(), slot(F::Ty, &[W::Bf16, W::Bf16x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 80))),
            clause(&[Filled(F::Oob)], Gated(Gate::Since(Version::new(8, 1), 90)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F32x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 6), 100)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]), slot(F::Sat, &[W::Sat]).optional(), slot(F::Ty, &[W::F32]), slot(F::Atype, &[W::F16, W::Bf16])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 6), 100)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]), slot(F::Ty, &[W::F32x2]), slot(F::Atype, &[W::F16x2, W::Bf16x2]), slot(F::Btype, &[W::F32x2]), slot(F::Ctype, &[W::F32x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Btype))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ctype))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))]),
        form(&[slot(F::Rounding, &[W::Rn]).optional(), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Ty, &[W::E4m3x4, W::E5m2x4]), slot(F::Atype, &[W::E4m3x4, W::E5m2x4, W::E3m2x4, W::E2m3x4, W::E2m1x4, W::E2m1p4x4, W::Ue8m0x4]), slot(F::Btype, &[W::E4m3x4, W::E5m2x4, W::E3m2x4, W::E2m3x4, W::E2m1x4, W::E2m1p4x4, W::Ue8m0x4])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Btype))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Only(100), Only(103)])])))]),]),
    opcode("fns", View::Fns, Group::Logic, "Finds the n-th set bit, counting from a given one.", &[], &[
        form(&[slot(F::Ty, &[W::B32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("mask", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("base", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("offset", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(5, 1), 30)))]),]),
    opcode("getctarank", View::Getctarank, Group::Other, "Gives the rank of the block whose shared memory holds an address.", &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))], &[
        form(&[slot(F::Ty, &[W::U32, W::U64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).access(Access::Write), &row("address", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Space, &[W::SharedCluster]), slot(F::Ty, &[W::U32, W::U64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).access(Access::Write), &row("address", scalar(&[K::CONSTANT, K::REGISTER, K::SYMBOL], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Check(OperandRule::SymbolInSpace))]),]),
    opcode("griddepcontrol", View::Griddepcontrol, Group::Barrier, "Orders this grid with those that it depends on, or that depend on it.", &[], &[
        form(&[slot(F::GridAction, &[W::LaunchDependents, W::Wait])],
            &[], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))]),]),
    opcode("isspacep", View::Isspacep, Group::Compare, "Tests whether a generic address lies in a state space.", &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20))),
            clause(&[In(F::Space, &[W::Const])], Gated(Gate::Since(Version::new(3, 1), 0))),
            clause(&[In(F::Space, &[W::Param, W::ParamEntry])], Gated(Gate::Since(Version::new(7, 7), 70)))], &[
        form(&[slot(F::Space, &[W::Const, W::Global, W::Local, W::Param, W::ParamEntry, W::Shared, W::SharedCta, W::SharedCluster])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])).access(Access::Write), &row("address", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64)), just(Fixed(W::U32))]))], &[]),]),
    opcode("istypep", View::Istypep, Group::Texture, "Tells whether a handle refers to a texture, a sampler or a surface.", &[
            clause(&[], Gated(Gate::Since(Version::new(4, 0), 30)))], &[
        form(&[slot(F::HandleKind, &[W::Texref, W::Samplerref, W::Surfref])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])).access(Access::Write), &row("handle", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))]))], &[]),]),
    opcode("ld", View::Ld, Group::Memory, "Loads from memory.", &[
            clause(&[Empty(F::Space)], Gated(Gate::Since(Version::new(2, 0), 20))),
            clause(&[In(F::Semantics, &[W::Volatile])], Gated(Gate::Since(Version::new(1, 1), 0))),
            clause(&[In(F::Semantics, &[W::Volatile])], Needs(&[&[Empty(F::Space)], &[In(F::Space, &[W::Global, W::Local, W::Shared, W::SharedCta, W::SharedCluster])]])),
            clause(&[In(F::Semantics, &[W::Volatile])], Needs(&[&[Empty(F::CacheOp), Empty(F::L1Eviction), Empty(F::L2CacheHint)]])),
            clause(&[In(F::Semantics, &[W::Volatile]), In(F::Space, &[W::Local])], Gated(Gate::Since(Version::new(9, 1), 0))),
            clause(&[In(F::Semantics, &[W::Weak, W::Relaxed, W::Acquire, W::Release])], Gated(Gate::Since(Version::new(5, 1), 70))),
            clause(&[In(F::Semantics, &[W::Relaxed, W::Acquire, W::Release])], Needs(&[&[Filled(F::Scope), Empty(F::CacheOp)]])),
            clause(&[Filled(F::Scope)], Needs(&[&[In(F::Semantics, &[W::Relaxed, W::Acquire, W::Release])]])),
            clause(&[Filled(F::Scope)], Needs(&[&[Empty(F::Space)], &[In(F::Space, &[W::Global, W::Shared, W::SharedCta, W::SharedCluster])]])),
            clause(&[In(F::Scope, &[W::Sys]), In(F::Ty, &[W::B128])], Gated(Gate::Since(Version::new(8, 4), 0))),
            clause(&[Filled(F::Mmio)], Gated(Gate::Since(Version::new(8, 2), 70))),
            clause(&[Filled(F::Mmio)], Needs(&[&[In(F::Scope, &[W::Sys]), Empty(F::Vec), Empty(F::L1Eviction), Empty(F::L2CacheHint)]])),
            clause(&[Filled(F::Mmio)], Needs(&[&[Empty(F::Space)], &[In(F::Space, &[W::Global])]])),
            clause(&[Filled(F::Mmio), In(F::Semantics, &[W::Acquire, W::Release])], Gated(Gate::Since(Version::new(9, 3), 75))),
            clause(&[Filled(F::CacheOp)], Gated(Gate::Since(Version::new(2, 0), 20))),
            clause(&[Filled(F::CacheOp)], Needs(&[&[Empty(F::L1Eviction)]])),
            clause(&[Filled(F::L1Eviction)], Gated(Gate::Since(Version::new(7, 4), 70))),
            clause(&[Filled(F::L1Eviction)], Needs(&[&[Empty(F::Space)], &[In(F::Space, &[W::Global])]])),
            clause(&[Filled(F::L2CacheHint)], Needs(&[&[Empty(F::Space)], &[In(F::Space, &[W::Global])]])),
            clause(&[Filled(F::L2Eviction)], Needs(&[&[In(F::Vec, &[W::V8]), In(F::Ty, &[W::B32, W::U32, W::S32, W::F32])], &[In(F::Vec, &[W::V4]), In(F::Ty, &[W::B64, W::U64, W::S64, W::F64])]])),
            clause(&[Filled(F::Vec)], Needs(&[&[NotIn(F::Ty, &[W::B128])]])),
            clause(&[In(F::Vec, &[W::V8])], Needs(&[&[NotIn(F::Ty, &[W::B64, W::U64, W::S64, W::F64])]])),
            clause(&[In(F::Vec, &[W::V8]), In(F::Ty, &[W::B32, W::U32, W::S32, W::F32])], Gated(Gate::Since(Version::new(8, 8), 100))),
            clause(&[In(F::Vec, &[W::V4]), In(F::Ty, &[W::B64, W::U64, W::S64, W::F64])], Gated(Gate::Since(Version::new(8, 8), 100))),
            clause(&[In(F::Vec, &[W::V8]), In(F::Ty, &[W::B32, W::U32, W::S32, W::F32])], Needs(&[&[Empty(F::Space)], &[In(F::Space, &[W::Global])]])),
            clause(&[In(F::Vec, &[W::V4]), In(F::Ty, &[W::B64, W::U64, W::S64, W::F64])], Needs(&[&[Empty(F::Space)], &[In(F::Space, &[W::Global])]])),
            clause(&[Filled(F::PrefetchSize)], Gated(Gate::Since(Version::new(7, 4), 75))),
            clause(&[In(F::PrefetchSize, &[W::L2_256B])], Gated(Gate::Since(Version::new(1, 0), 80))),
            clause(&[Filled(F::PrefetchSize)], Needs(&[&[Empty(F::Space)], &[In(F::Space, &[W::Global])]])),
            clause(&[Filled(F::PrefetchSize)], Needs(&[&[Empty(F::Mmio)]])),
            clause(&[In(F::Space, &[W::Param, W::ParamFunc])], Check(OperandRule::ParameterLoad)),
            clause(&[Filled(F::Nc)], Gated(Gate::Since(Version::new(3, 1), 32))),
            clause(&[Filled(F::Nc)], Needs(&[&[In(F::Space, &[W::Global]), Empty(F::Semantics), NotIn(F::CacheOp, &[W::Lu, W::Cv])]])),
            clause(&[Filled(F::ProxyReadonly)], Gated(Gate::Since(Version::new(9, 4), 90))),
            clause(&[Filled(F::ProxyReadonly)], Needs(&[&[Empty(F::Space)], &[In(F::Space, &[W::Global])]])),
            clause(&[Filled(F::ProxyReadonly)], Needs(&[&[Empty(F::Semantics), Empty(F::CacheOp), Empty(F::L1Eviction), Empty(F::L2CacheHint), Empty(F::PrefetchSize), NotIn(F::Ty, &[W::B128])]]))], &[
        form(&[slot(F::Mmio, &[W::Mmio]).optional(), slot(F::Semantics, &[W::Weak, W::Volatile, W::Relaxed, W::Acquire]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Const, W::Global, W::Local, W::Param, W::ParamEntry, W::ParamFunc, W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::CacheOp, &[W::Ca, W::Cg, W::Cs, W::Lu, W::Cv]).optional(), slot(F::Nc, &[W::Nc]).optional(), slot(F::ProxyReadonly, &[W::ProxyReadonly]).optional(), slot(F::L1Eviction, &[W::L1EvictNormal, W::L1EvictUnchanged, W::L1EvictFirst, W::L1EvictLast, W::L1NoAllocate]).optional(), slot(F::L2Eviction, &[W::L2EvictNormal, W::L2EvictFirst, W::L2EvictLast]).optional(), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::PrefetchSize, &[W::L2_64B, W::L2_128B, W::L2_256B]).optional(), slot(F::Vec, &[W::V2, W::V4, W::V8]).optional(), slot(F::Ty, &[W::B8, W::B16, W::B32, W::B64, W::B128, W::U8, W::S8, W::U16, W::U32, W::U64, W::S16, W::S32, W::S64, W::F32, W::F64])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK, K::WIDER], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])), &row("address", scalar(&[K::UNIFIED], &[])).or(Address(Some(InSlot(F::Space)))), &row("policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),]),
    opcode("ldmatrix", View::Ldmatrix, Group::Memory, "Loads small matrices from shared memory into the fragments that `mma` takes.", &[
            clause(&[], Gated(Gate::Since(Version::new(6, 5), 75)))], &[
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::Shape, &[W::M8n8]), slot(F::Num, &[W::X1, W::X2, W::X4]), slot(F::Trans, &[W::Trans]).optional(), slot(F::Space, &[W::Shared, W::SharedCta]).optional(), slot(F::Ty, &[W::B16])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Fixed(W::B32))]), &[just(InSlot(F::Num))])), &row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space))))], &[]),
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::Shape, &[W::M16n16]), slot(F::Num, &[W::X1, W::X2]), slot(F::Trans, &[W::Trans]), slot(F::Space, &[W::Shared, W::SharedCta]).optional(), slot(F::Ty, &[W::B8])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Fixed(W::B32))]), &[scaled(InSlot(F::Num), 2, 1)])), &row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space))))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110), Family(120)])])))]),
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::Shape, &[W::M16n16]), slot(F::Num, &[W::X1, W::X2]), slot(F::Trans, &[W::Trans]), slot(F::Space, &[W::Shared, W::SharedCta]).optional(), slot(F::DstFormat, &[W::B8x16]), slot(F::SrcFormat, &[W::B6x16P32, W::B4x16P64])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Fixed(W::B32))]), &[scaled(InSlot(F::Num), 2, 1)])), &row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space))))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110), Family(120)])])))]),
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::Shape, &[W::M8n16]), slot(F::Num, &[W::X1, W::X2, W::X4]), slot(F::Space, &[W::Shared, W::SharedCta]).optional(), slot(F::DstFormat, &[W::B8x16]), slot(F::SrcFormat, &[W::B6x16P32, W::B4x16P64])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Fixed(W::B32))]), &[just(InSlot(F::Num))])), &row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space))))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110), Family(120)])])))]),
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::Shape, &[W::M8n16]), slot(F::Num, &[W::X1, W::X2, W::X4]), slot(F::Space, &[W::Shared, W::SharedCta]).optional(), slot(F::Dtype, &[W::S8]), slot(F::Stype, &[W::S4])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Fixed(W::B32))]), &[just(InSlot(F::Num))])), &row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space))))], &[
            clause(&[], Gated(Gate::Since(Version::new(9, 4), 0))),
            clause(&[], Gated(Gate::AnyOf(&[available(1, 0, &[Only(90), Family(100), Family(110), Family(120)])])))]),]),
    opcode("ldu", View::Ldu, Group::Memory, "Loads read-only data from an address that the whole warp shares.", &[], &[
        form(&[slot(F::Space, &[W::Global]).optional(), slot(F::Vec, &[W::V2, W::V4]).optional(), slot(F::Ty, &[W::B8, W::B16, W::B32, W::B64, W::B128, W::U8, W::S8, W::U16, W::U32, W::U64, W::S16, W::S32, W::S64, W::F32, W::F64])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK, K::WIDER], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])), &row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space))))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20))),
            clause(&[Filled(F::Vec)], Needs(&[&[NotIn(F::Ty, &[W::B128])]])),
            clause(&[In(F::Vec, &[W::V4])], Needs(&[&[NotIn(F::Ty, &[W::B64, W::U64, W::S64, W::F64])]]))]),]),
    opcode("lg2", View::Lg2, Group::Arithmetic, "Approximates the logarithm to base 2.", &[], &[
        form(&[slot(F::Approximation, &[W::Approx]), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 4), 0)))]),
        form(&[slot(F::Ty, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Removed(Version::new(1, 4), 0)))]),]),
    opcode("lop3", View::Lop3, Group::Logic, "Applies any bitwise function of three inputs, given as a truth table.", &[
            clause(&[], Gated(Gate::Since(Version::new(4, 3), 50)))], &[
        form(&[slot(F::Ty, &[W::B32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("table", scalar(&[K::CONSTANT], &[]))], &[]),
        form(&[slot(F::BoolOp, &[W::And, W::Or]), slot(F::Ty, &[W::B32])],
            &[&row("", scalar(&[], &[])).access(Access::Write).or(Pair(&[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(InSlot(F::Ty))])), &row("p", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))]))])), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("table", scalar(&[K::CONSTANT], &[])), &row("q", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 2), 70)))]),]),
    opcode("mad", View::Mad, Group::Arithmetic, "Multiplies two values and adds a third.", &[], &[
        form(&[slot(F::Mode, &[W::Lo, W::Hi]).leading(), slot(F::Ty, &[W::U16, W::U32, W::U64, W::S16, W::S32, W::S64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Mode, &[W::Wide]).leading(), slot(F::Ty, &[W::U16, W::U32, W::S16, W::S32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[scaled(InSlot(F::Ty), 2, 1)])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[scaled(InSlot(F::Ty), 2, 1)]))], &[]),
        form(&[slot(F::Mode, &[W::Hi]).leading(), slot(F::Sat, &[W::Sat]), slot(F::Ty, &[W::S32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Mode, &[W::Lo, W::Hi]).leading(), slot(F::Cc, &[W::Cc]), slot(F::Ty, &[W::U32, W::S32, W::U64, W::S64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(3, 0), 20))),
            clause(&[In(F::Ty, &[W::U64, W::S64])], Gated(Gate::Since(Version::new(4, 3), 0)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Sat, &[W::Sat]).optional(), slot(F::Ty, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[Filled(F::Rounding)], Gated(Gate::Since(Version::new(2, 0), 20))),
            clause(&[Empty(F::Rounding)], Gated(Gate::Removed(Version::new(3, 2), 20)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::Ty, &[W::F64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[In(F::Rounding, &[W::Rm, W::Rp])], Gated(Gate::Since(Version::new(1, 0), 13))),
            clause(&[Empty(F::Rounding)], Gated(Gate::Removed(Version::new(1, 4), 0)))]),]),
    opcode("mad24", View::Mad24, Group::Arithmetic, "Multiplies two 24-bit integers and adds a third.", &[], &[
        form(&[slot(F::Mode, &[W::Lo, W::Hi]).leading(), slot(F::Ty, &[W::U32, W::S32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Mode, &[W::Hi]).leading(), slot(F::Sat, &[W::Sat]), slot(F::Ty, &[W::S32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),]),
    opcode("madc", View::Madc, Group::Arithmetic, "Multiplies two integers, and adds a third and the carry flag.", &[], &[
        form(&[slot(F::Mode, &[W::Lo, W::Hi]).leading(), slot(F::Cc, &[W::Cc]).optional(), slot(F::Ty, &[W::U32, W::S32, W::U64, W::S64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(3, 0), 20))),
            clause(&[Filled(F::Cc), In(F::Ty, &[W::U64, W::S64])], Gated(Gate::Since(Version::new(4, 3), 0)))]),]),
    opcode("mapa", View::Mapa, Group::Convert, "Gives the address of the same shared variable in another block of the cluster.", &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))], &[
        form(&[slot(F::Ty, &[W::U32, W::U64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("address", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("rank", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[]),
        form(&[slot(F::Space, &[W::SharedCluster]), slot(F::Ty, &[W::U32, W::U64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("address", scalar(&[K::CONSTANT, K::REGISTER, K::SYMBOL], &[just(InSlot(F::Ty))])), &row("rank", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Check(OperandRule::SymbolInSpace))]),]),
    opcode("match", View::Match, Group::Warp, "Finds the threads in the warp that hold the same value.", &[
            clause(&[], Gated(Gate::Since(Version::new(5, 1), 70)))], &[
        form(&[slot(F::VoteMode, &[W::Any]), slot(F::Sync, &[W::Sync]), slot(F::Ty, &[W::B32, W::B64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("members", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[]),
        form(&[slot(F::VoteMode, &[W::All]), slot(F::Sync, &[W::Sync]), slot(F::Ty, &[W::B32, W::B64])],
            &[&row("", scalar(&[], &[])).access(Access::Write).or(Pair(&[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Fixed(W::U32))])), &row("all_equal", scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Fixed(W::Pred))])).optional()])), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("members", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[]),]),
    opcode("max", View::Max, Group::Arithmetic, "Takes the greatest of two or three values.", &[
            clause(&[Filled(F::Relu)], Needs(&[&[In(F::Ty, &[W::S32, W::S16x2, W::S8x4])]])),
            clause(&[Filled(F::Relu)], Gated(Gate::Since(Version::new(8, 0), 90))),
            clause(&[Filled(F::Nan)], Gated(Gate::Since(Version::new(7, 0), 80))),
            clause(&[Filled(F::Xorsign)], Needs(&[&[Filled(F::Abs)]])),
            clause(&[Filled(F::Xorsign)], Gated(Gate::Since(Version::new(7, 2), 86)))], &[
        form(&[slot(F::Relu, &[W::Relu]).optional(), slot(F::Ty, &[W::U16, W::U32, W::U64, W::S16, W::S32, W::S64, W::U16x2, W::S16x2, W::U8x4, W::S8x4])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[In(F::Ty, &[W::U16x2, W::S16x2])], Gated(Gate::Since(Version::new(8, 0), 90))),
            clause(&[In(F::Ty, &[W::U8x4, W::S8x4])], Gated(Gate::AnyOf(&[available(9, 2, &[Family(107), Family(120)])])))]),
        form(&[slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Nan, &[W::NaN]).optional(), slot(F::Xorsign, &[W::Xorsign]).optional(), slot(F::Abs, &[W::Abs]).optional(), slot(F::Ty, &[W::F32, W::F16, W::F16x2, W::Bf16, W::Bf16x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[Filled(F::Abs)], Needs(&[&[Filled(F::Xorsign)]])),
            clause(&[Filled(F::Ftz)], Needs(&[&[In(F::Ty, &[W::F32, W::F16, W::F16x2])]])),
            clause(&[In(F::Ty, &[W::F16, W::F16x2, W::Bf16, W::Bf16x2])], Gated(Gate::Since(Version::new(7, 0), 80)))]),
        form(&[slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Nan, &[W::NaN]).optional(), slot(F::Abs, &[W::Abs]).optional(), slot(F::Ty, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 8), 100)))]),
        form(&[slot(F::Ty, &[W::F64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),]),
    opcode("mbarrier.arrive", View::MbarrierArrive, Group::Barrier, "Arrives on an mbarrier.", &[
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 80))),
            clause(&[], Needs(&[&[Filled(F::Semantics), Filled(F::Scope)], &[Empty(F::Semantics), Empty(F::Scope)]])),
            clause(&[Filled(F::Semantics)], Gated(Gate::Since(Version::new(8, 0), 0))),
            clause(&[In(F::Semantics, &[W::Relaxed])], Gated(Gate::Since(Version::new(8, 6), 90))),
            clause(&[In(F::Space, &[W::SharedCluster])], Gated(Gate::Since(Version::new(8, 0), 90))),
            clause(&[Filled(F::Multicast)], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])]))),
            clause(&[Filled(F::Multicast)], Needs(&[&[NotIn(F::Space, &[W::Shared, W::SharedCta])]])),
            clause(&[Is("state", K::SINK)], Gated(Gate::Since(Version::new(7, 1), 0)))], &[
        form(&[slot(F::Semantics, &[W::Release, W::Relaxed]).optional(), slot(F::Scope, &[W::Cta, W::Cluster]).optional(), slot(F::Space, &[W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::Multicast, &[W::MulticastCluster32b]).optional(), slot(F::Ty, &[W::B64])],
            &[&row("state", scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Fixed(W::U64))])).access(Access::Write).when(&[NotIn(F::Space, &[W::SharedCluster])]), &row("state", scalar(&[K::SINK], &[])).access(Access::Write).when(&[In(F::Space, &[W::SharedCluster])]), &row("mbarrier", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("count", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 1, max: 4294967295, step: 1 })).optional(), &row("blocks", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).when(&[Filled(F::Multicast)])], &[
            clause(&[With("count")], Gated(Gate::Since(Version::new(7, 8), 90)))]),
        form(&[slot(F::ExpectTx, &[W::ExpectTx]).leading(), slot(F::Semantics, &[W::Release, W::Relaxed]).optional(), slot(F::Scope, &[W::Cta, W::Cluster]).optional(), slot(F::Space, &[W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::Multicast, &[W::MulticastCluster32b]).optional(), slot(F::Ty, &[W::B64])],
            &[&row("state", scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Fixed(W::U64))])).access(Access::Write).when(&[NotIn(F::Space, &[W::SharedCluster])]), &row("state", scalar(&[K::SINK], &[])).access(Access::Write).when(&[In(F::Space, &[W::SharedCluster])]), &row("mbarrier", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("bytes", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])), &row("blocks", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).when(&[Filled(F::Multicast)])], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 0), 90)))]),
        form(&[slot(F::Nocomplete, &[W::NoComplete]), slot(F::Semantics, &[W::Release]).optional(), slot(F::Scope, &[W::Cta]).optional(), slot(F::Space, &[W::Shared, W::SharedCta]).optional(), slot(F::Ty, &[W::B64])],
            &[&row("state", scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Fixed(W::U64))])).access(Access::Write), &row("mbarrier", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("count", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 1, max: 4294967295, step: 1 }))], &[]),]),
    opcode("mbarrier.arrive_drop", View::MbarrierArriveDrop, Group::Barrier, "Arrives on an mbarrier, and leaves it for all later phases.", &[
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 80))),
            clause(&[], Needs(&[&[Filled(F::Semantics), Filled(F::Scope)], &[Empty(F::Semantics), Empty(F::Scope)]])),
            clause(&[Filled(F::Semantics)], Gated(Gate::Since(Version::new(8, 0), 0))),
            clause(&[In(F::Semantics, &[W::Relaxed])], Gated(Gate::Since(Version::new(8, 6), 90))),
            clause(&[In(F::Space, &[W::SharedCluster])], Gated(Gate::Since(Version::new(8, 0), 90))),
            clause(&[Filled(F::Multicast)], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])]))),
            clause(&[Filled(F::Multicast)], Needs(&[&[NotIn(F::Space, &[W::Shared, W::SharedCta])]]))], &[
        form(&[slot(F::Semantics, &[W::Release, W::Relaxed]).optional(), slot(F::Scope, &[W::Cta, W::Cluster]).optional(), slot(F::Space, &[W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::Multicast, &[W::MulticastCluster32b]).optional(), slot(F::Ty, &[W::B64])],
            &[&row("state", scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Fixed(W::U64))])).access(Access::Write).when(&[NotIn(F::Space, &[W::SharedCluster])]), &row("state", scalar(&[K::SINK], &[])).access(Access::Write).when(&[In(F::Space, &[W::SharedCluster])]), &row("mbarrier", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("count", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 1, max: 4294967295, step: 1 })).optional(), &row("blocks", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).when(&[Filled(F::Multicast)])], &[
            clause(&[With("count")], Gated(Gate::Since(Version::new(7, 8), 90)))]),
        form(&[slot(F::ExpectTx, &[W::ExpectTx]).leading(), slot(F::Semantics, &[W::Release, W::Relaxed]).optional(), slot(F::Scope, &[W::Cta, W::Cluster]).optional(), slot(F::Space, &[W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::Multicast, &[W::MulticastCluster32b]).optional(), slot(F::Ty, &[W::B64])],
            &[&row("state", scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Fixed(W::U64))])).access(Access::Write).when(&[NotIn(F::Space, &[W::SharedCluster])]), &row("state", scalar(&[K::SINK], &[])).access(Access::Write).when(&[In(F::Space, &[W::SharedCluster])]), &row("mbarrier", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("bytes", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])), &row("blocks", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).when(&[Filled(F::Multicast)])], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 0), 90)))]),
        form(&[slot(F::Nocomplete, &[W::NoComplete]), slot(F::Semantics, &[W::Release]).optional(), slot(F::Scope, &[W::Cta]).optional(), slot(F::Space, &[W::Shared, W::SharedCta]).optional(), slot(F::Ty, &[W::B64])],
            &[&row("state", scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Fixed(W::U64))])).access(Access::Write), &row("mbarrier", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("count", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 1, max: 4294967295, step: 1 }))], &[]),]),
    opcode("mbarrier.check_layout", View::MbarrierCheckLayout, Group::Barrier, "Tells whether an mbarrier has a given layout.", &[
            clause(&[], Gated(Gate::Since(Version::new(9, 3), 90)))], &[
        form(&[slot(F::BarrierLayout, &[W::LayoutV0, W::LayoutV1]), slot(F::Space, &[W::Shared, W::SharedCta]).optional(), slot(F::Ty, &[W::B64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])).access(Access::Write), &row("mbarrier", scalar(&[], &[])).or(Address(Some(InSlot(F::Space))))], &[]),]),
    opcode("mbarrier.complete_tx", View::MbarrierCompleteTx, Group::Barrier, "Subtracts from the bytes that an mbarrier waits for.", &[
            clause(&[], Gated(Gate::Since(Version::new(8, 0), 90))),
            clause(&[], Needs(&[&[Filled(F::Semantics), Filled(F::Scope)], &[Empty(F::Semantics), Empty(F::Scope)]])),
            clause(&[Filled(F::Multicast)], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])]))),
            clause(&[Filled(F::Multicast)], Needs(&[&[NotIn(F::Space, &[W::Shared, W::SharedCta])]]))], &[
        form(&[slot(F::Semantics, &[W::Relaxed]).optional(), slot(F::Scope, &[W::Cta, W::Cluster]).optional(), slot(F::Space, &[W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::Multicast, &[W::MulticastCluster32b]).optional(), slot(F::Ty, &[W::B64])],
            &[&row("mbarrier", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("bytes", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])), &row("blocks", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).when(&[Filled(F::Multicast)])], &[]),]),
    opcode("mbarrier.expect_tx", View::MbarrierExpectTx, Group::Barrier, "Adds to the bytes that an mbarrier waits for.", &[
            clause(&[], Gated(Gate::Since(Version::new(8, 0), 90))),
            clause(&[], Needs(&[&[Filled(F::Semantics), Filled(F::Scope)], &[Empty(F::Semantics), Empty(F::Scope)]])),
            clause(&[Filled(F::Multicast)], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])]))),
            clause(&[Filled(F::Multicast)], Needs(&[&[NotIn(F::Space, &[W::Shared, W::SharedCta])]]))], &[
        form(&[slot(F::Semantics, &[W::Relaxed]).optional(), slot(F::Scope, &[W::Cta, W::Cluster]).optional(), slot(F::Space, &[W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::Multicast, &[W::MulticastCluster32b]).optional(), slot(F::Ty, &[W::B64])],
            &[&row("mbarrier", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("bytes", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])), &row("blocks", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).when(&[Filled(F::Multicast)])], &[]),]),
    opcode("mbarrier.init", View::MbarrierInit, Group::Barrier, "Sets up an mbarrier that expects a number of arrivals.", &[
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 80))),
            clause(&[Filled(F::BarrierLayout)], Gated(Gate::Since(Version::new(9, 3), 90)))], &[
        form(&[slot(F::BarrierLayout, &[W::LayoutV0, W::LayoutV1]).optional(), slot(F::Space, &[W::Shared, W::SharedCta]).optional(), slot(F::Ty, &[W::B64])],
            &[&row("mbarrier", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("count", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 1, max: 1048575, step: 1 }))], &[]),]),
    opcode("mbarrier.inval", View::MbarrierInval, Group::Barrier, "Ends the use of some memory as an mbarrier.", &[
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 80)))], &[
        form(&[slot(F::Space, &[W::Shared, W::SharedCta]).optional(), slot(F::Ty, &[W::B64])],
            &[&row("mbarrier", scalar(&[], &[])).or(Address(Some(InSlot(F::Space))))], &[]),]),
    opcode("mbarrier.pending_count", View::MbarrierPendingCount, Group::Barrier, "Reads the number of missing arrivals from an mbarrier's state.", &[
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 80))),
            clause(&[Filled(F::BarrierLayout)], Gated(Gate::Since(Version::new(9, 3), 90)))], &[
        form(&[slot(F::BarrierLayout, &[W::LayoutV0]).optional(), slot(F::Ty, &[W::B64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).access(Access::Write), &row("state", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))]))], &[]),]),
    opcode("mbarrier.test_wait", View::MbarrierTestWait, Group::Barrier, "Tells whether a phase of an mbarrier has completed.", &[
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 80))),
            clause(&[], Needs(&[&[Filled(F::Semantics), Filled(F::Scope)], &[Empty(F::Semantics), Empty(F::Scope)]])),
            clause(&[In(F::PhaseType, &[W::PhaseTypeConditional])], Needs(&[&[Filled(F::Parity)]])),
            clause(&[Filled(F::Parity)], Gated(Gate::Since(Version::new(7, 1), 0))),
            clause(&[Filled(F::Semantics)], Gated(Gate::Since(Version::new(8, 0), 0))),
            clause(&[In(F::Semantics, &[W::Relaxed])], Gated(Gate::Since(Version::new(8, 6), 90))),
            clause(&[Filled(F::PhaseType)], Gated(Gate::Since(Version::new(9, 3), 90)))], &[
        form(&[slot(F::Parity, &[W::Parity]).optional().leading(), slot(F::PhaseType, &[W::PhaseTypePrimary, W::PhaseTypeConditional]).optional(), slot(F::Semantics, &[W::Acquire, W::Relaxed]).optional(), slot(F::Scope, &[W::Cta, W::Cluster]).optional(), slot(F::Space, &[W::Shared, W::SharedCta]).optional(), slot(F::Ty, &[W::B64])],
            &[&row("result", scalar(&[], &[])).access(Access::Write).or(Pair(&[&row("complete", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])), &row("reported", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])).optional().when(&[In(F::PhaseType, &[W::PhaseTypePrimary])])])), &row("report_value", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B8))])).access(Access::Write).optional().when(&[In(F::PhaseType, &[W::PhaseTypePrimary])]), &row("mbarrier", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("state", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Empty(F::Parity)]), &row("phase", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 1, step: 1 })).when(&[Filled(F::Parity)])], &[]),]),
    opcode("mbarrier.try_wait", View::MbarrierTryWait, Group::Barrier, "Waits a while for a phase of an mbarrier, and tells if it completed.", &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 90))),
            clause(&[], Needs(&[&[Filled(F::Semantics), Filled(F::Scope)], &[Empty(F::Semantics), Empty(F::Scope)]])),
            clause(&[In(F::PhaseType, &[W::PhaseTypeConditional])], Needs(&[&[Filled(F::Parity)]])),
            clause(&[Filled(F::Semantics)], Gated(Gate::Since(Version::new(8, 0), 0))),
            clause(&[In(F::Semantics, &[W::Relaxed])], Gated(Gate::Since(Version::new(8, 6), 0))),
            clause(&[Filled(F::PhaseType)], Gated(Gate::Since(Version::new(9, 3), 0)))], &[
        form(&[slot(F::Parity, &[W::Parity]).optional().leading(), slot(F::PhaseType, &[W::PhaseTypePrimary, W::PhaseTypeConditional]).optional(), slot(F::Semantics, &[W::Acquire, W::Relaxed]).optional(), slot(F::Scope, &[W::Cta, W::Cluster]).optional(), slot(F::Space, &[W::Shared, W::SharedCta]).optional(), slot(F::Ty, &[W::B64])],
            &[&row("result", scalar(&[], &[])).access(Access::Write).or(Pair(&[&row("complete", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])), &row("reported", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])).optional().when(&[In(F::PhaseType, &[W::PhaseTypePrimary])])])), &row("report_value", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B8))])).access(Access::Write).optional().when(&[In(F::PhaseType, &[W::PhaseTypePrimary])]), &row("mbarrier", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("state", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Empty(F::Parity)]), &row("phase", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 1, step: 1 })).when(&[Filled(F::Parity)]), &row("time_limit", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).optional()], &[]),]),
    opcode("membar", View::Membar, Group::Barrier, "Orders the thread's accesses to memory.", &[], &[
        form(&[slot(F::MembarLevel, &[W::Cta, W::Gl, W::Sys])],
            &[], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 4), 0))),
            clause(&[In(F::MembarLevel, &[W::Sys])], Gated(Gate::Since(Version::new(2, 0), 20)))]),]),
    opcode("membar.proxy", View::MembarProxy, Group::Barrier, "Orders accesses that reach memory in different ways.", &[], &[
        form(&[slot(F::Alias, &[W::Alias])],
            &[], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 5), 60)))]),
        form(&[slot(F::Proxy, &[W::Async])],
            &[], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 0), 90)))]),]),
    opcode("min", View::Min, Group::Arithmetic, "Takes the least of two or three values.", &[
            clause(&[Filled(F::Relu)], Needs(&[&[In(F::Ty, &[W::S32, W::S16x2, W::S8x4])]])),
            clause(&[Filled(F::Relu)], Gated(Gate::Since(Version::new(8, 0), 90))),
            clause(&[Filled(F::Nan)], Gated(Gate::Since(Version::new(7, 0), 80))),
            clause(&[Filled(F::Xorsign)], Needs(&[&[Filled(F::Abs)]])),
            clause(&[Filled(F::Xorsign)], Gated(Gate::Since(Version::new(7, 2), 86)))], &[
        form(&[slot(F::Relu, &[W::Relu]).optional(), slot(F::Ty, &[W::U16, W::U32, W::U64, W::S16, W::S32, W::S64, W::U16x2, W::S16x2, W::U8x4, W::S8x4])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[In(F::Ty, &[W::U16x2, W::S16x2])], Gated(Gate::Since(Version::new(8, 0), 90))),
            clause(&[In(F::Ty, &[W::U8x4, W::S8x4])], Gated(Gate::AnyOf(&[available(9, 2, &[Family(107), Family(120)])])))]),
        form(&[slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Nan, &[W::NaN]).optional(), slot(F::Xorsign, &[W::Xorsign]).optional(), slot(F::Abs, &[W::Abs]).optional(), slot(F::Ty, &[W::F32, W::F16, W::F16x2, W::Bf16, W::Bf16x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[Filled(F::Abs)], Needs(&[&[Filled(F::Xorsign)]])),
            clause(&[Filled(F::Ftz)], Needs(&[&[In(F::Ty, &[W::F32, W::F16, W::F16x2])]])),
            clause(&[In(F::Ty, &[W::F16, W::F16x2, W::Bf16, W::Bf16x2])], Gated(Gate::Since(Version::new(7, 0), 80)))]),
        form(&[slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Nan, &[W::NaN]).optional(), slot(F::Abs, &[W::Abs]).optional(), slot(F::Ty, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 8), 100)))]),
        form(&[slot(F::Ty, &[W::F64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),]),
    opcode("mma", View::Mma, Group::Tensor, "Multiplies two matrices spread over a warp's registers, and adds a third.", &[
            clause(&[Filled(F::Sparsity)], Gated(Gate::Since(Version::new(7, 1), 80))),
            clause(&[In(F::Sparsity, &[W::SpOrderedMetadata])], Gated(Gate::Since(Version::new(8, 5), 0))),
            clause(&[NotIn(F::Shape, &[W::M8n8k4])], Needs(&[&[In(F::Dtype, &[W::F16]), In(F::Ctype, &[W::F16])], &[NotIn(F::Dtype, &[W::F16]), NotIn(F::Ctype, &[W::F16])]])),
            clause(&[In(F::Atype, &[W::E4m3, W::E5m2])], Gated(Gate::Since(Version::new(8, 4), 89))),
            clause(&[Filled(F::Kind)], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110), Family(120)])]))),
            clause(&[In(F::Atype, &[W::E3m2, W::E2m3, W::E2m1])], Gated(Gate::AnyOf(&[available(1, 0, &[Family(120)])]))),
            clause(&[In(F::Btype, &[W::E3m2, W::E2m3, W::E2m1])], Gated(Gate::AnyOf(&[available(1, 0, &[Family(120)])]))),
            clause(&[Filled(F::BlockScale)], Gated(Gate::AnyOf(&[available(1, 0, &[Family(120)])]))),
            clause(&[Filled(F::BlockScale)], Check(OperandRule::ScaleSelectors)),
            clause(&[In(F::Kind, &[W::KindMxf4])], Needs(&[&[In(F::Stype, &[W::Ue8m0]), NotIn(F::ScaleVec, &[W::ScaleVec4X])]])),
            clause(&[In(F::Kind, &[W::KindMxf4nvf4])], Needs(&[&[In(F::ScaleVec, &[W::ScaleVec4X])], &[In(F::ScaleVec, &[W::ScaleVec2X]), In(F::Stype, &[W::Ue8m0])]])),
            clause(&[In(F::ScaleVec, &[W::ScaleVec4X]), In(F::Stype, &[W::Ue8m0])], Gated(Gate::Since(Version::new(9, 1), 0)))], &[
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::Shape, &[W::M8n8k4]), slot(F::ALayout, &[W::Row, W::Col]), slot(F::BLayout, &[W::Row, W::Col]), slot(F::Dtype, &[W::F16, W::F32]), slot(F::Atype, &[W::F16]), slot(F::Btype, &[W::F16]), slot(F::Ctype, &[W::F16, W::F32])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::mma_d))])), &row("a", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_a))])), &row("b", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_b))])), &row("c", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::c_fragment_type))]), &[just(Computed(rules::mma_c))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(6, 4), 70))),
            clause(&[In(F::Ctype, &[W::F32])], Needs(&[&[In(F::Dtype, &[W::F32])]]))]),
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::ALayout, &[W::Row]), slot(F::BLayout, &[W::Col]), slot(F::Shape, &[W::M16n8k8, W::M16n8k16]), slot(F::Dtype, &[W::F16, W::F32]), slot(F::Atype, &[W::F16]), slot(F::Btype, &[W::F16]), slot(F::Ctype, &[W::F16, W::F32])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::mma_d))])), &row("a", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_a))])), &row("b", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_b))])), &row("c", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::c_fragment_type))]), &[just(Computed(rules::mma_c))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(6, 5), 75))),
            clause(&[In(F::Shape, &[W::M16n8k16])], Gated(Gate::Since(Version::new(7, 0), 80)))]),
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::ALayout, &[W::Row]), slot(F::BLayout, &[W::Col]), slot(F::Shape, &[W::M16n8k8, W::M16n8k16]), slot(F::Dtype, &[W::F32]), slot(F::Atype, &[W::Bf16]), slot(F::Btype, &[W::Bf16]), slot(F::Ctype, &[W::F32])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::mma_d))])), &row("a", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_a))])), &row("b", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_b))])), &row("c", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::c_fragment_type))]), &[just(Computed(rules::mma_c))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 80)))]),
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::ALayout, &[W::Row]), slot(F::BLayout, &[W::Col]), slot(F::Shape, &[W::M16n8k4, W::M16n8k8]), slot(F::Dtype, &[W::F32]), slot(F::Atype, &[W::Tf32]), slot(F::Btype, &[W::Tf32]), slot(F::Ctype, &[W::F32])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::mma_d))])), &row("a", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_a))])), &row("b", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_b))])), &row("c", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::c_fragment_type))]), &[just(Computed(rules::mma_c))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 80)))]),
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::ALayout, &[W::Row]), slot(F::BLayout, &[W::Col]), slot(F::Shape, &[W::M8n8k4, W::M16n8k4, W::M16n8k8, W::M16n8k16]), slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::Dtype, &[W::F64]), slot(F::Atype, &[W::F64]), slot(F::Btype, &[W::F64]), slot(F::Ctype, &[W::F64])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::mma_d))])), &row("a", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_a))])), &row("b", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_b))])), &row("c", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::c_fragment_type))]), &[just(Computed(rules::mma_c))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 80))),
            clause(&[NotIn(F::Shape, &[W::M8n8k4])], Gated(Gate::Since(Version::new(7, 8), 90)))]),
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::ALayout, &[W::Row]), slot(F::BLayout, &[W::Col]), slot(F::Shape, &[W::M16n8k16, W::M16n8k32]), slot(F::Dtype, &[W::F16, W::F32]), slot(F::Atype, &[W::E4m3, W::E5m2]), slot(F::Btype, &[W::E4m3, W::E5m2]), slot(F::Ctype, &[W::F16, W::F32])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::mma_d))])), &row("a", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_a))])), &row("b", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_b))])), &row("c", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::c_fragment_type))]), &[just(Computed(rules::mma_c))]))], &[
            clause(&[In(F::Shape, &[W::M16n8k16])], Gated(Gate::Since(Version::new(8, 7), 0))),
            clause(&[In(F::Dtype, &[W::F16])], Gated(Gate::Since(Version::new(8, 7), 0)))]),
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::ALayout, &[W::Row]), slot(F::BLayout, &[W::Col]), slot(F::Shape, &[W::M16n8k32]), slot(F::Kind, &[W::KindF8f6f4]), slot(F::Dtype, &[W::F16, W::F32]), slot(F::Atype, &[W::E4m3, W::E5m2, W::E3m2, W::E2m3, W::E2m1]), slot(F::Btype, &[W::E4m3, W::E5m2, W::E3m2, W::E2m3, W::E2m1]), slot(F::Ctype, &[W::F16, W::F32])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::mma_d))])), &row("a", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_a))])), &row("b", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_b))])), &row("c", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::c_fragment_type))]), &[just(Computed(rules::mma_c))]))], &[
            clause(&[In(F::Dtype, &[W::F16])], Gated(Gate::Since(Version::new(8, 7), 0)))]),
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::ALayout, &[W::Row]), slot(F::BLayout, &[W::Col]), slot(F::Shape, &[W::M8n8k16, W::M16n8k16, W::M16n8k32]), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Dtype, &[W::S32]), slot(F::Atype, &[W::S8, W::U8]), slot(F::Btype, &[W::S8, W::U8]), slot(F::Ctype, &[W::S32])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::mma_d))])), &row("a", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_a))])), &row("b", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_b))])), &row("c", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::c_fragment_type))]), &[just(Computed(rules::mma_c))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(6, 5), 75))),
            clause(&[NotIn(F::Shape, &[W::M8n8k16])], Gated(Gate::Since(Version::new(7, 0), 80)))]),
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::ALayout, &[W::Row]), slot(F::BLayout, &[W::Col]), slot(F::Shape, &[W::M8n8k32, W::M16n8k32, W::M16n8k64]), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Dtype, &[W::S32]), slot(F::Atype, &[W::S4, W::U4]), slot(F::Btype, &[W::S4, W::U4]), slot(F::Ctype, &[W::S32])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::mma_d))])), &row("a", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_a))])), &row("b", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_b))])), &row("c", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::c_fragment_type))]), &[just(Computed(rules::mma_c))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(6, 5), 75))),
            clause(&[NotIn(F::Shape, &[W::M8n8k32])], Gated(Gate::Since(Version::new(7, 0), 80)))]),
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::ALayout, &[W::Row]), slot(F::BLayout, &[W::Col]), slot(F::Shape, &[W::M8n8k128, W::M16n8k128, W::M16n8k256]), slot(F::Dtype, &[W::S32]), slot(F::Atype, &[W::B1]), slot(F::Btype, &[W::B1]), slot(F::Ctype, &[W::S32]), slot(F::BitOp, &[W::Xor, W::And]), slot(F::Reduction, &[W::Popc])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::mma_d))])), &row("a", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_a))])), &row("b", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_b))])), &row("c", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::c_fragment_type))]), &[just(Computed(rules::mma_c))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 75))),
            clause(&[NotIn(F::Shape, &[W::M8n8k128])], Gated(Gate::Since(Version::new(1, 0), 80))),
            clause(&[In(F::BitOp, &[W::And])], Gated(Gate::Since(Version::new(7, 1), 80)))]),
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::ALayout, &[W::Row]), slot(F::BLayout, &[W::Col]), slot(F::Shape, &[W::M16n8k32]), slot(F::Kind, &[W::KindMxf8f6f4]), slot(F::BlockScale, &[W::BlockScale]), slot(F::ScaleVec, &[W::ScaleVec1X]).optional(), slot(F::Dtype, &[W::F32]), slot(F::Atype, &[W::E4m3, W::E5m2, W::E3m2, W::E2m3, W::E2m1]), slot(F::Btype, &[W::E4m3, W::E5m2, W::E3m2, W::E2m3, W::E2m1]), slot(F::Ctype, &[W::F32]), slot(F::Stype, &[W::Ue8m0])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::mma_d))])), &row("a", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_a))])), &row("b", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_b))])), &row("c", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::c_fragment_type))]), &[just(Computed(rules::mma_c))])), &row("scale_a", scalar(&[K::REGISTER], &[just(Fixed(W::B32))])), &row("scale_a_selector", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U16))]), &[just(Fixed(2))])), &row("scale_b", scalar(&[K::REGISTER], &[just(Fixed(W::B32))])), &row("scale_b_selector", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U16))]), &[just(Fixed(2))]))], &[]),
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::ALayout, &[W::Row]), slot(F::BLayout, &[W::Col]), slot(F::Shape, &[W::M16n8k64]), slot(F::Kind, &[W::KindMxf4, W::KindMxf4nvf4]), slot(F::BlockScale, &[W::BlockScale]), slot(F::ScaleVec, &[W::ScaleVec2X, W::ScaleVec4X]).optional(), slot(F::Dtype, &[W::F32]), slot(F::Atype, &[W::E2m1]), slot(F::Btype, &[W::E2m1]), slot(F::Ctype, &[W::F32]), slot(F::Stype, &[W::Ue8m0, W::Ue4m3])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::mma_d))])), &row("a", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_a))])), &row("b", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_b))])), &row("c", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::c_fragment_type))]), &[just(Computed(rules::mma_c))])), &row("scale_a", scalar(&[K::REGISTER], &[just(Fixed(W::B32))])), &row("scale_a_selector", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U16))]), &[just(Fixed(2))])), &row("scale_b", scalar(&[K::REGISTER], &[just(Fixed(W::B32))])), &row("scale_b_selector", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U16))]), &[just(Fixed(2))]))], &[]),
        form(&[slot(F::Sparsity, &[W::Sp, W::SpOrderedMetadata]), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::ALayout, &[W::Row]), slot(F::BLayout, &[W::Col]), slot(F::Shape, &[W::M16n8k16]), slot(F::Dtype, &[W::F16, W::F32]), slot(F::Atype, &[W::F16]), slot(F::Btype, &[W::F16]), slot(F::Ctype, &[W::F16, W::F32])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::mma_d))])), &row("a", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_a))])), &row("b", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_b))])), &row("c", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::c_fragment_type))]), &[just(Computed(rules::mma_c))])), &row("metadata", scalar(&[K::REGISTER], &[just(Fixed(W::B32))])), &row("selector", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 0, max: 3, step: 1 }))], &[]),
        form(&[slot(F::Sparsity, &[W::Sp, W::SpOrderedMetadata]), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::ALayout, &[W::Row]), slot(F::BLayout, &[W::Col]), slot(F::Shape, &[W::M16n8k32]), slot(F::Dtype, &[W::F16, W::F32]), slot(F::Atype, &[W::F16]), slot(F::Btype, &[W::F16]), slot(F::Ctype, &[W::F16, W::F32])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::mma_d))])), &row("a", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_a))])), &row("b", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_b))])), &row("c", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::c_fragment_type))]), &[just(Computed(rules::mma_c))])), &row("metadata", scalar(&[K::REGISTER], &[just(Fixed(W::B32))])), &row("selector", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 0, max: 1, step: 1 }))], &[]),
        form(&[slot(F::Sparsity, &[W::Sp, W::SpOrderedMetadata]), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::ALayout, &[W::Row]), slot(F::BLayout, &[W::Col]), slot(F::Shape, &[W::M16n8k16]), slot(F::Dtype, &[W::F32]), slot(F::Atype, &[W::Bf16]), slot(F::Btype, &[W::Bf16]), slot(F::Ctype, &[W::F32])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::mma_d))])), &row("a", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_a))])), &row("b", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_b))])), &row("c", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::c_fragment_type))]), &[just(Computed(rules::mma_c))])), &row("metadata", scalar(&[K::REGISTER], &[just(Fixed(W::B32))])), &row("selector", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 0, max: 3, step: 1 }))], &[]),
        form(&[slot(F::Sparsity, &[W::Sp, W::SpOrderedMetadata]), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::ALayout, &[W::Row]), slot(F::BLayout, &[W::Col]), slot(F::Shape, &[W::M16n8k32]), slot(F::Dtype, &[W::F32]), slot(F::Atype, &[W::Bf16]), slot(F::Btype, &[W::Bf16]), slot(F::Ctype, &[W::F32])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::mma_d))])), &row("a", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_a))])), &row("b", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_b))])), &row("c", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::c_fragment_type))]), &[just(Computed(rules::mma_c))])), &row("metadata", scalar(&[K::REGISTER], &[just(Fixed(W::B32))])), &row("selector", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 0, max: 1, step: 1 }))], &[]),
        form(&[slot(F::Sparsity, &[W::Sp, W::SpOrderedMetadata]), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::ALayout, &[W::Row]), slot(F::BLayout, &[W::Col]), slot(F::Shape, &[W::M16n8k8]), slot(F::Dtype, &[W::F32]), slot(F::Atype, &[W::Tf32]), slot(F::Btype, &[W::Tf32]), slot(F::Ctype, &[W::F32])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::mma_d))])), &row("a", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_a))])), &row("b", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_b))])), &row("c", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::c_fragment_type))]), &[just(Computed(rules::mma_c))])), &row("metadata", scalar(&[K::REGISTER], &[just(Fixed(W::B32))])), &row("selector", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 0, max: 3, step: 1 }))], &[]),
        form(&[slot(F::Sparsity, &[W::Sp, W::SpOrderedMetadata]), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::ALayout, &[W::Row]), slot(F::BLayout, &[W::Col]), slot(F::Shape, &[W::M16n8k16]), slot(F::Dtype, &[W::F32]), slot(F::Atype, &[W::Tf32]), slot(F::Btype, &[W::Tf32]), slot(F::Ctype, &[W::F32])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::mma_d))])), &row("a", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_a))])), &row("b", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_b))])), &row("c", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::c_fragment_type))]), &[just(Computed(rules::mma_c))])), &row("metadata", scalar(&[K::REGISTER], &[just(Fixed(W::B32))])), &row("selector", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 0, max: 1, step: 1 }))], &[]),
        form(&[slot(F::Sparsity, &[W::Sp, W::SpOrderedMetadata]), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::ALayout, &[W::Row]), slot(F::BLayout, &[W::Col]), slot(F::Shape, &[W::M16n8k64]), slot(F::Dtype, &[W::F16, W::F32]), slot(F::Atype, &[W::E4m3, W::E5m2]), slot(F::Btype, &[W::E4m3, W::E5m2]), slot(F::Ctype, &[W::F16, W::F32])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::mma_d))])), &row("a", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_a))])), &row("b", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_b))])), &row("c", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::c_fragment_type))]), &[just(Computed(rules::mma_c))])), &row("metadata", scalar(&[K::REGISTER], &[just(Fixed(W::B32))])), &row("selector", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[0])))], &[
            clause(&[In(F::Dtype, &[W::F16])], Needs(&[&[In(F::Sparsity, &[W::SpOrderedMetadata])]])),
            clause(&[In(F::Dtype, &[W::F16])], Gated(Gate::AnyOf(&[available(1, 0, &[Family(120)])])))]),
        form(&[slot(F::Sparsity, &[W::SpOrderedMetadata]), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::ALayout, &[W::Row]), slot(F::BLayout, &[W::Col]), slot(F::Shape, &[W::M16n8k64]), slot(F::Kind, &[W::KindF8f6f4]), slot(F::Dtype, &[W::F16, W::F32]), slot(F::Atype, &[W::E4m3, W::E5m2, W::E3m2, W::E2m3, W::E2m1]), slot(F::Btype, &[W::E4m3, W::E5m2, W::E3m2, W::E2m3, W::E2m1]), slot(F::Ctype, &[W::F16, W::F32])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::mma_d))])), &row("a", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_a))])), &row("b", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_b))])), &row("c", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::c_fragment_type))]), &[just(Computed(rules::mma_c))])), &row("metadata", scalar(&[K::REGISTER], &[just(Fixed(W::B32))])), &row("selector", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[0])))], &[
            clause(&[In(F::Dtype, &[W::F16])], Gated(Gate::AnyOf(&[available(1, 0, &[Family(120)])])))]),
        form(&[slot(F::Sparsity, &[W::Sp, W::SpOrderedMetadata]), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::ALayout, &[W::Row]), slot(F::BLayout, &[W::Col]), slot(F::Shape, &[W::M16n8k32]), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Dtype, &[W::S32]), slot(F::Atype, &[W::S8, W::U8]), slot(F::Btype, &[W::S8, W::U8]), slot(F::Ctype, &[W::S32])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::mma_d))])), &row("a", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_a))])), &row("b", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_b))])), &row("c", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::c_fragment_type))]), &[just(Computed(rules::mma_c))])), &row("metadata", scalar(&[K::REGISTER], &[just(Fixed(W::B32))])), &row("selector", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 0, max: 1, step: 1 }))], &[]),
        form(&[slot(F::Sparsity, &[W::Sp, W::SpOrderedMetadata]), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::ALayout, &[W::Row]), slot(F::BLayout, &[W::Col]), slot(F::Shape, &[W::M16n8k64]), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Dtype, &[W::S32]), slot(F::Atype, &[W::S8, W::U8]), slot(F::Btype, &[W::S8, W::U8]), slot(F::Ctype, &[W::S32])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::mma_d))])), &row("a", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_a))])), &row("b", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_b))])), &row("c", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::c_fragment_type))]), &[just(Computed(rules::mma_c))])), &row("metadata", scalar(&[K::REGISTER], &[just(Fixed(W::B32))])), &row("selector", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[0])))], &[]),
        form(&[slot(F::Sparsity, &[W::Sp, W::SpOrderedMetadata]), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::ALayout, &[W::Row]), slot(F::BLayout, &[W::Col]), slot(F::Shape, &[W::M16n8k64]), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Dtype, &[W::S32]), slot(F::Atype, &[W::S4, W::U4]), slot(F::Btype, &[W::S4, W::U4]), slot(F::Ctype, &[W::S32])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::mma_d))])), &row("a", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_a))])), &row("b", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_b))])), &row("c", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::c_fragment_type))]), &[just(Computed(rules::mma_c))])), &row("metadata", scalar(&[K::REGISTER], &[just(Fixed(W::B32))])), &row("selector", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 0, max: 1, step: 1 }))], &[]),
        form(&[slot(F::Sparsity, &[W::Sp, W::SpOrderedMetadata]), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::ALayout, &[W::Row]), slot(F::BLayout, &[W::Col]), slot(F::Shape, &[W::M16n8k128]), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Dtype, &[W::S32]), slot(F::Atype, &[W::S4, W::U4]), slot(F::Btype, &[W::S4, W::U4]), slot(F::Ctype, &[W::S32])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::mma_d))])), &row("a", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_a))])), &row("b", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_b))])), &row("c", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::c_fragment_type))]), &[just(Computed(rules::mma_c))])), &row("metadata", scalar(&[K::REGISTER], &[just(Fixed(W::B32))])), &row("selector", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[0])))], &[]),
        form(&[slot(F::Sparsity, &[W::SpOrderedMetadata]), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::ALayout, &[W::Row]), slot(F::BLayout, &[W::Col]), slot(F::Shape, &[W::M16n8k64]), slot(F::Kind, &[W::KindMxf8f6f4]), slot(F::BlockScale, &[W::BlockScale]), slot(F::ScaleVec, &[W::ScaleVec1X]).optional(), slot(F::Dtype, &[W::F32]), slot(F::Atype, &[W::E4m3, W::E5m2, W::E3m2, W::E2m3, W::E2m1]), slot(F::Btype, &[W::E4m3, W::E5m2, W::E3m2, W::E2m3, W::E2m1]), slot(F::Ctype, &[W::F32]), slot(F::Stype, &[W::Ue8m0])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::mma_d))])), &row("a", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_a))])), &row("b", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_b))])), &row("c", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::c_fragment_type))]), &[just(Computed(rules::mma_c))])), &row("metadata", scalar(&[K::REGISTER], &[just(Fixed(W::B32))])), &row("selector", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[0]))), &row("scale_a", scalar(&[K::REGISTER], &[just(Fixed(W::B32))])), &row("scale_a_selector", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U16))]), &[just(Fixed(2))])), &row("scale_b", scalar(&[K::REGISTER], &[just(Fixed(W::B32))])), &row("scale_b_selector", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U16))]), &[just(Fixed(2))]))], &[]),
        form(&[slot(F::Sparsity, &[W::SpOrderedMetadata]), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::ALayout, &[W::Row]), slot(F::BLayout, &[W::Col]), slot(F::Shape, &[W::M16n8k128]), slot(F::Kind, &[W::KindMxf4, W::KindMxf4nvf4]), slot(F::BlockScale, &[W::BlockScale]), slot(F::ScaleVec, &[W::ScaleVec2X, W::ScaleVec4X]).optional(), slot(F::Dtype, &[W::F32]), slot(F::Atype, &[W::E2m1]), slot(F::Btype, &[W::E2m1]), slot(F::Ctype, &[W::F32]), slot(F::Stype, &[W::Ue8m0, W::Ue4m3])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::mma_d))])), &row("a", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_a))])), &row("b", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::mma_b))])), &row("c", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::c_fragment_type))]), &[just(Computed(rules::mma_c))])), &row("metadata", scalar(&[K::REGISTER], &[just(Fixed(W::B32))])), &row("selector", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[0]))), &row("scale_a", scalar(&[K::REGISTER], &[just(Fixed(W::B32))])), &row("scale_a_selector", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U16))]), &[just(Fixed(2))])), &row("scale_b", scalar(&[K::REGISTER], &[just(Fixed(W::B32))])), &row("scale_b_selector", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U16))]), &[just(Fixed(2))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(1, 0, &[Only(120), Only(121)])])))]),]),
    opcode("mov", View::Mov, Group::Move, "Copies a value or an address into a register, or packs or unpacks a vector.", &[], &[
        form(&[slot(F::Ty, &[W::B16, W::B32, W::B64, W::U16, W::U32, W::U64, W::S16, W::S32, W::S64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("src", scalar(&[K::CONSTANT, K::REGISTER, K::SPECIAL, K::SYMBOL], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Ty, &[W::Pred])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("src", scalar(&[K::CONSTANT, K::REGISTER, K::SPECIAL], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Ty, &[W::F32, W::F64, W::B128])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("src", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Ty, &[W::B16, W::B32, W::B64, W::B128])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("src", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[scaled(InSlot(F::Ty), 1, 2)]), &[just(Fixed(2))]))], &[]),
        form(&[slot(F::Ty, &[W::B16, W::B32, W::B64, W::B128])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[scaled(InSlot(F::Ty), 1, 2)]), &[just(Fixed(2))])), &row("src", scalar(&[K::CONSTANT, K::REGISTER, K::SPECIAL], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Ty, &[W::B32, W::B64, W::B128])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("src", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[scaled(InSlot(F::Ty), 1, 4)]), &[just(Fixed(4))]))], &[]),
        form(&[slot(F::Ty, &[W::B32, W::B64, W::B128])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[scaled(InSlot(F::Ty), 1, 4)]), &[just(Fixed(4))])), &row("src", scalar(&[K::CONSTANT, K::REGISTER, K::SPECIAL], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Ty, &[W::B16, W::B32, W::B64, W::B128])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("src", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]), &[just(Fixed(1))]))], &[]),
        form(&[slot(F::Ty, &[W::B16, W::B32, W::B64, W::B128])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]), &[just(Fixed(1))])), &row("src", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Vec, &[W::V2, W::V4]), slot(F::Ty, &[W::B16, W::B32, W::B64, W::U16, W::U32, W::U64, W::S16, W::S32, W::S64, W::F32, W::F64])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])), &row("src", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SPECIAL], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))]))], &[
            clause(&[In(F::Vec, &[W::V4])], Needs(&[&[NotIn(F::Ty, &[W::B64, W::U64, W::S64, W::F64])]]))]),]),
    opcode("movmatrix", View::Movmatrix, Group::Warp, "Transposes a small matrix spread over a warp's registers.", &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 75)))], &[
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::Shape, &[W::M8n8]), slot(F::Trans, &[W::Trans]), slot(F::Ty, &[W::B16])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B32))])).access(Access::Write), &row("a", scalar(&[K::REGISTER], &[just(Fixed(W::B32))]))], &[]),]),
    opcode("mul", View::Mul, Group::Arithmetic, "Multiplies two values.", &[], &[
        form(&[slot(F::Mode, &[W::Lo, W::Hi]).leading(), slot(F::Ty, &[W::U16, W::U32, W::U64, W::S16, W::S32, W::S64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Mode, &[W::Wide]).leading(), slot(F::Ty, &[W::U16, W::U32, W::S16, W::S32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[scaled(InSlot(F::Ty), 2, 1)])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Sat, &[W::Sat]).optional(), slot(F::Ty, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[In(F::Rounding, &[W::Rm, W::Rp])], Gated(Gate::Since(Version::new(1, 0), 20)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::Ty, &[W::F64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[In(F::Rounding, &[W::Rm, W::Rp])], Gated(Gate::Since(Version::new(1, 0), 13)))]),
        form(&[slot(F::Rounding, &[W::Rn]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Sat, &[W::Sat]).optional(), slot(F::Ty, &[W::F16, W::F16x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(4, 2), 53)))]),
        form(&[slot(F::Rounding, &[W::Rn]).optional(), slot(F::Ty, &[W::Bf16, W::Bf16x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F32x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 6), 100)))]),
        form(&[slot(F::Rounding, &[W::Rz]), slot(F::Ftz, &[W::Ftz]), slot(F::Ty, &[W::F16x2]), slot(F::Atype, &[W::F32x2]), slot(F::Btype, &[W::F32x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Btype))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))]),
        form(&[slot(F::Rounding, &[W::Rz]), slot(F::Ty, &[W::Bf16x2]), slot(F::Atype, &[W::F32x2]), slot(F::Btype, &[W::F32x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Btype))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))]),
        form(&[slot(F::Ty, &[W::F16x2]), slot(F::Atype, &[W::F16x2]), slot(F::Btype, &[W::Bf16x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Btype))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))]),
        form(&[slot(F::Ty, &[W::Bf16x2]), slot(F::Atype, &[W::Bf16x2]), slot(F::Btype, &[W::F16x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Btype))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))]),
        form(&[slot(F::Rounding, &[W::Rn]).optional(), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Ty, &[W::E4m3x4, W::E5m2x4]), slot(F::Atype, &[W::E4m3x4, W::E5m2x4, W::E3m2x4, W::E2m3x4, W::E2m1x4, W::E2m1p4x4, W::Ue8m0x4]), slot(F::Btype, &[W::E4m3x4, W::E5m2x4, W::E3m2x4, W::E2m3x4, W::E2m1x4, W::E2m1p4x4, W::Ue8m0x4])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Btype))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Only(100), Only(103)])])))]),]),
    opcode("mul24", View::Mul24, Group::Arithmetic, "Multiplies two 24-bit integers.", &[], &[
        form(&[slot(F::Mode, &[W::Lo, W::Hi]).leading(), slot(F::Ty, &[W::U32, W::S32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),]),
    opcode("multimem.cp.async.bulk", View::MultimemCpAsyncBulk, Group::Memory, "Starts a copy of a range of shared memory to each device.", &[
            clause(&[], Gated(Gate::Since(Version::new(9, 1), 90))),
            clause(&[Filled(F::Semantics)], Gated(Gate::Since(Version::new(9, 3), 0))),
            clause(&[], Needs(&[&[In(F::Semantics, &[W::Relaxed]), Filled(F::Scope), Filled(F::Ty)], &[In(F::Semantics, &[W::Weak]), Empty(F::Scope), Empty(F::Ty)], &[Empty(F::Semantics), Empty(F::Scope)]])),
            clause(&[Filled(F::CpMask)], Gated(Gate::Since(Version::new(1, 0), 100)))], &[
        form(&[slot(F::Semantics, &[W::Weak, W::Relaxed]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::DstSpace, &[W::Global]), slot(F::SrcSpace, &[W::SharedCta]), slot(F::Completion, &[W::BulkGroup]), slot(F::CpMask, &[W::CpMask]).optional(), slot(F::Ty, &[W::B128]).optional()],
            &[&row("dst", scalar(&[], &[])).or(Address(Some(InSlot(F::DstSpace)))), &row("src", scalar(&[], &[])).or(Address(Some(InSlot(F::SrcSpace)))), &row("size", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 1048560, step: 16 })), &row("byte_mask", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U16))])).when(&[Filled(F::CpMask)])], &[]),]),
    opcode("multimem.cp.reduce.async.bulk", View::MultimemCpReduceAsyncBulk, Group::Atomic, "Starts to combine an array in shared memory into an array on each device.", &[
            clause(&[], Gated(Gate::Since(Version::new(9, 1), 90))),
            clause(&[Filled(F::Semantics)], Gated(Gate::Since(Version::new(9, 3), 0))),
            clause(&[], Needs(&[&[Filled(F::Semantics), Filled(F::Scope)], &[Empty(F::Semantics), Empty(F::Scope)]]))], &[
        form(&[slot(F::Semantics, &[W::Relaxed]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::DstSpace, &[W::Global]), slot(F::SrcSpace, &[W::SharedCta]), slot(F::Completion, &[W::BulkGroup]), slot(F::Reduction, &[W::And, W::Or, W::Xor, W::Add, W::Inc, W::Dec, W::Min, W::Max]), slot(F::Noftz, &[W::Noftz]).optional(), slot(F::Ty, &[W::F16, W::Bf16, W::B32, W::U32, W::S32, W::B64, W::U64, W::S64, W::F32, W::F64])],
            &[&row("dst", scalar(&[], &[])).or(Address(Some(InSlot(F::DstSpace)))), &row("src", scalar(&[], &[])).or(Address(Some(InSlot(F::SrcSpace)))), &row("size", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 1048560, step: 16 }))], &[
            clause(&[], Rule(rules::bulk_reduction)),
            clause(&[Filled(F::Noftz), In(F::Ty, &[W::F32])], Gated(Gate::Since(Version::new(9, 4), 0)))]),]),
    opcode("multimem.ld_reduce", View::MultimemLdReduce, Group::Atomic, "Loads a value from each device and combines them.", &[
            clause(&[], Gated(Gate::Since(Version::new(8, 1), 90))),
            clause(&[], Needs(&[&[In(F::Semantics, &[W::Relaxed, W::Acquire]), Filled(F::Scope)], &[NotIn(F::Semantics, &[W::Relaxed, W::Acquire]), Empty(F::Scope)]]))], &[
        form(&[slot(F::Semantics, &[W::Weak, W::Relaxed, W::Acquire]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global]).optional(), slot(F::Reduction, &[W::And, W::Or, W::Xor, W::Add, W::Min, W::Max]), slot(F::Ty, &[W::B32, W::U32, W::S32, W::B64, W::U64, W::S64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space))))], &[
            clause(&[], Rule(rules::multimem_integer_reduction))]),
        form(&[slot(F::Semantics, &[W::Weak, W::Relaxed, W::Acquire]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global]).optional(), slot(F::Reduction, &[W::Add, W::Min, W::Max]), slot(F::Accumulation, &[W::AccF16, W::AccF32]).optional(), slot(F::Vec, &[W::V2, W::V4, W::V8]).optional(), slot(F::Ty, &[W::F16, W::Bf16, W::F16x2, W::Bf16x2, W::E5m2, W::E4m3, W::E5m2x2, W::E4m3x2, W::E5m2x4, W::E4m3x4, W::F32, W::F64])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])), &row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space))))], &[
            clause(&[], Rule(rules::multimem_width)),
            clause(&[In(F::Ty, &[W::F32, W::F64])], Needs(&[&[In(F::Reduction, &[W::Add])]])),
            clause(&[In(F::Accumulation, &[W::AccF32])], Needs(&[&[In(F::Reduction, &[W::Add]), In(F::Ty, &[W::F16, W::Bf16, W::F16x2, W::Bf16x2])]])),
            clause(&[In(F::Accumulation, &[W::AccF16])], Needs(&[&[In(F::Reduction, &[W::Add]), In(F::Ty, &[W::E5m2, W::E4m3, W::E5m2x2, W::E4m3x2, W::E5m2x4, W::E4m3x4])]])),
            clause(&[Filled(F::Accumulation)], Gated(Gate::Since(Version::new(8, 2), 0))),
            clause(&[In(F::Ty, &[W::E5m2, W::E4m3, W::E5m2x2, W::E4m3x2, W::E5m2x4, W::E4m3x4])], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110), Only(120), Only(121)])])))]),]),
    opcode("multimem.red", View::MultimemRed, Group::Atomic, "Combines a value into memory on each device.", &[
            clause(&[], Gated(Gate::Since(Version::new(8, 1), 90))),
            clause(&[], Needs(&[&[Filled(F::Semantics), Filled(F::Scope)], &[Empty(F::Semantics), Empty(F::Scope)]]))], &[
        form(&[slot(F::Semantics, &[W::Relaxed, W::Release]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global]).optional(), slot(F::Reduction, &[W::And, W::Or, W::Xor, W::Add, W::Min, W::Max]), slot(F::Ty, &[W::B32, W::U32, W::S32, W::B64, W::U64, W::S64])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Rule(rules::multimem_integer_reduction))]),
        form(&[slot(F::Semantics, &[W::Relaxed, W::Release]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global]).optional(), slot(F::Reduction, &[W::Add, W::Min, W::Max]), slot(F::Vec, &[W::V2, W::V4, W::V8]).optional(), slot(F::Ty, &[W::F16, W::Bf16, W::F16x2, W::Bf16x2, W::F32, W::F64])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])).when(&[Filled(F::Vec)]), &row("value", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).when(&[Empty(F::Vec)])], &[
            clause(&[], Rule(rules::multimem_width)),
            clause(&[NotIn(F::Reduction, &[W::Add])], Needs(&[&[Filled(F::Vec), In(F::Ty, &[W::F16, W::Bf16, W::F16x2, W::Bf16x2])]]))]),]),
    opcode("multimem.red.async", View::MultimemRedAsync, Group::Atomic, "Starts to add a value to memory on each device.", &[
            clause(&[], Gated(Gate::Since(Version::new(9, 3), 100)))], &[
        form(&[slot(F::Semantics, &[W::Release]), slot(F::Scope, &[W::Gpu, W::Sys]), slot(F::Space, &[W::Global]).optional(), slot(F::Reduction, &[W::Add]), slot(F::Ty, &[W::U32, W::S32, W::U64])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),]),
    opcode("multimem.st", View::MultimemSt, Group::Memory, "Stores a value on each device.", &[
            clause(&[], Gated(Gate::Since(Version::new(8, 1), 90))),
            clause(&[], Needs(&[&[In(F::Semantics, &[W::Relaxed, W::Release]), Filled(F::Scope)], &[NotIn(F::Semantics, &[W::Relaxed, W::Release]), Empty(F::Scope)]]))], &[
        form(&[slot(F::Semantics, &[W::Weak, W::Relaxed, W::Release]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global]).optional(), slot(F::Ty, &[W::B32, W::U32, W::S32, W::B64, W::U64, W::S64])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Semantics, &[W::Weak, W::Relaxed, W::Release]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global]).optional(), slot(F::Vec, &[W::V2, W::V4, W::V8]).optional(), slot(F::Ty, &[W::F16, W::Bf16, W::F16x2, W::Bf16x2, W::E5m2, W::E4m3, W::E5m2x2, W::E4m3x2, W::E5m2x4, W::E4m3x4, W::F32, W::F64])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))]))], &[
            clause(&[], Rule(rules::multimem_width)),
            clause(&[In(F::Ty, &[W::E5m2, W::E4m3, W::E5m2x2, W::E4m3x2, W::E5m2x4, W::E4m3x4])], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110), Only(120), Only(121)])])))]),]),
    opcode("multimem.st.async", View::MultimemStAsync, Group::Memory, "Starts a store of a value on each device.", &[
            clause(&[], Gated(Gate::Since(Version::new(9, 3), 100)))], &[
        form(&[slot(F::Semantics, &[W::Release]), slot(F::Scope, &[W::Gpu, W::Sys]), slot(F::Space, &[W::Global]).optional(), slot(F::Ty, &[W::B8, W::U8, W::S8, W::B16, W::U16, W::S16, W::B32, W::U32, W::S32, W::F32, W::B64, W::U64, W::S64, W::F64])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Ty))]))], &[]),]),
    opcode("nanosleep", View::Nanosleep, Group::Other, "Suspends the thread for about this many nanoseconds.", &[], &[
        form(&[slot(F::Ty, &[W::U32])],
            &[&row("duration", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(6, 2), 70)))]),]),
    opcode("neg", View::Neg, Group::Arithmetic, "Changes the sign.", &[], &[
        form(&[slot(F::Ty, &[W::S16, W::S32, W::S64, W::F64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Ty, &[W::S8x4])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 2, &[Family(107), Family(120)])])))]),
        form(&[slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F16, W::F16x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(5, 1), 53)))]),
        form(&[slot(F::Ty, &[W::Bf16, W::Bf16x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 80)))]),]),
    opcode("not", View::Not, Group::Logic, "Inverts every bit.", &[], &[
        form(&[slot(F::Ty, &[W::Pred, W::B16, W::B32, W::B64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),]),
    opcode("or", View::Or, Group::Logic, "Takes the bitwise OR.", &[], &[
        form(&[slot(F::Ty, &[W::Pred, W::B16, W::B32, W::B64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),]),
    opcode("pmevent", View::Pmevent, Group::Other, "Triggers performance-monitor events.", &[
            clause(&[], Gated(Gate::Since(Version::new(1, 4), 0)))], &[
        form(&[],
            &[&row("event", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 0, max: 15, step: 1 }))], &[]),
        form(&[slot(F::Mask, &[W::Mask])],
            &[&row("event", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 0, max: 65535, step: 1 }))], &[
            clause(&[], Gated(Gate::Since(Version::new(3, 0), 20)))]),]),
    opcode("popc", View::Popc, Group::Logic, "Counts the bits that are set.", &[], &[
        form(&[slot(F::Ty, &[W::B32, W::B64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),]),
    opcode("prefetch", View::Prefetch, Group::Memory, "Brings a line of memory into a cache.", &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))], &[
        form(&[slot(F::Space, &[W::Global, W::Local]).optional(), slot(F::CacheLevel, &[W::L1, W::L2])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space))))], &[]),
        form(&[slot(F::Space, &[W::Global]).optional(), slot(F::L2Eviction, &[W::L2EvictLast, W::L2EvictNormal])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space))))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 4), 80)))]),
        form(&[slot(F::Space, &[W::Global]).optional(), slot(F::CacheLevel, &[W::L1_32B]), slot(F::ValidAddr, &[W::ValidAddr])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space))))], &[
            clause(&[], Gated(Gate::Since(Version::new(9, 4), 90)))]),
        form(&[slot(F::Space, &[W::Const, W::Param]).optional(), slot(F::Tensormap, &[W::Tensormap])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space))))], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 0), 90)))]),]),
    opcode("prefetchu", View::Prefetchu, Group::Memory, "Brings a line of memory into the uniform cache.", &[], &[
        form(&[slot(F::CacheLevel, &[W::L1])],
            &[&row("address", scalar(&[], &[])).or(Address(None))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),]),
    opcode("prmt", View::Prmt, Group::Logic, "Picks four bytes out of two words.", &[], &[
        form(&[slot(F::Ty, &[W::B32]), slot(F::PermuteMode, &[W::F4e, W::B4e, W::Rc8, W::Ecl, W::Ecr, W::Rc16]).optional()],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("selector", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),]),
    opcode("rcp", View::Rcp, Group::Arithmetic, "Takes the reciprocal.", &[], &[
        form(&[slot(F::Approximation, &[W::Approx]), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 4), 0)))]),
        form(&[slot(F::Ty, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Removed(Version::new(1, 4), 0)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 4), 0))),
            clause(&[In(F::Rounding, &[W::Rz, W::Rm, W::Rp])], Gated(Gate::Since(Version::new(2, 0), 20)))]),
        form(&[slot(F::Approximation, &[W::Approx]), slot(F::Ftz, &[W::Ftz]), slot(F::Ty, &[W::F64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 1), 20)))]),]),
    opcode("red", View::Red, Group::Atomic, "Updates a value in memory in one step.", &[
            clause(&[], Gated(Gate::Since(Version::new(1, 2), 0))),
            clause(&[Empty(F::Space)], Gated(Gate::Since(Version::new(2, 0), 20))),
            clause(&[In(F::Space, &[W::Global])], Gated(Gate::Since(Version::new(1, 1), 11))),
            clause(&[In(F::Space, &[W::Shared, W::SharedCta, W::SharedCluster])], Gated(Gate::Since(Version::new(1, 2), 12))),
            clause(&[Filled(F::Semantics)], Gated(Gate::Since(Version::new(5, 1), 70))),
            clause(&[Filled(F::Scope)], Gated(Gate::Since(Version::new(5, 0), 60))),
            clause(&[Filled(F::L2CacheHint)], Needs(&[&[Empty(F::Space)], &[In(F::Space, &[W::Global])]])),
            clause(&[Filled(F::Vec)], Gated(Gate::Since(Version::new(8, 1), 90))),
            clause(&[Filled(F::Vec)], Needs(&[&[Empty(F::Space)], &[In(F::Space, &[W::Global])]])),
            clause(&[In(F::Vec, &[W::V8])], Needs(&[&[In(F::Ty, &[W::F16, W::Bf16])]])),
            clause(&[In(F::Ty, &[W::B64, W::U64, W::S64])], Gated(Gate::Since(Version::new(1, 2), 12))),
            clause(&[In(F::Ty, &[W::B64, W::U64, W::S64]), In(F::Space, &[W::Shared, W::SharedCta, W::SharedCluster])], Gated(Gate::Since(Version::new(2, 0), 20))),
            clause(&[In(F::Ty, &[W::B64, W::U64, W::S64]), In(F::Reduction, &[W::And, W::Or, W::Xor, W::Min, W::Max])], Gated(Gate::Since(Version::new(3, 1), 32))),
            clause(&[In(F::Ty, &[W::F32])], Gated(Gate::Since(Version::new(2, 0), 20))),
            clause(&[In(F::Ty, &[W::F32]), Filled(F::Noftz)], Gated(Gate::Since(Version::new(9, 4), 90))),
            clause(&[In(F::Ty, &[W::F64])], Gated(Gate::Since(Version::new(5, 0), 60))),
            clause(&[In(F::Ty, &[W::F16x2])], Gated(Gate::Since(Version::new(6, 2), 60))),
            clause(&[In(F::Ty, &[W::F16])], Gated(Gate::Since(Version::new(6, 3), 70))),
            clause(&[In(F::Ty, &[W::Bf16, W::Bf16x2])], Gated(Gate::Since(Version::new(7, 8), 90)))], &[
        form(&[slot(F::Semantics, &[W::Relaxed, W::Release]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::Reduction, &[W::Add]), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Ty, &[W::U32, W::S32, W::U64, W::F64])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),
        form(&[slot(F::Semantics, &[W::Relaxed, W::Release]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::Reduction, &[W::Min, W::Max]), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Ty, &[W::U32, W::S32, W::U64, W::S64])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),
        form(&[slot(F::Semantics, &[W::Relaxed, W::Release]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::Reduction, &[W::Inc, W::Dec]), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Ty, &[W::U32])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),
        form(&[slot(F::Semantics, &[W::Relaxed, W::Release]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::Reduction, &[W::And, W::Or, W::Xor]), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Ty, &[W::B32, W::B64])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),
        form(&[slot(F::Semantics, &[W::Relaxed, W::Release]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::Reduction, &[W::Add]), slot(F::Noftz, &[W::Noftz]).optional(), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Ty, &[W::F32])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),
        form(&[slot(F::Semantics, &[W::Relaxed, W::Release]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::Reduction, &[W::Add]), slot(F::Noftz, &[W::Noftz]), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Ty, &[W::F16, W::F16x2, W::Bf16, W::Bf16x2])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),
        form(&[slot(F::Semantics, &[W::Relaxed, W::Release]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::Reduction, &[W::Add]), slot(F::Noftz, &[W::Noftz]).optional(), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Vec, &[W::V2, W::V4]), slot(F::Ty, &[W::F32])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])), &row("policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),
        form(&[slot(F::Semantics, &[W::Relaxed, W::Release]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::Reduction, &[W::Add, W::Min, W::Max]), slot(F::Noftz, &[W::Noftz]), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Vec, &[W::V2, W::V4, W::V8]), slot(F::Ty, &[W::F16, W::F16x2, W::Bf16, W::Bf16x2])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])), &row("policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),]),
    opcode("red.async", View::RedAsync, Group::Atomic, "Starts to combine a value into another block's shared memory, or global memory.", &[
            clause(&[], Gated(Gate::Since(Version::new(8, 1), 90))),
            clause(&[In(F::Reduction, &[W::And, W::Or, W::Xor])], Needs(&[&[In(F::Ty, &[W::B32])]])),
            clause(&[In(F::Reduction, &[W::Inc, W::Dec])], Needs(&[&[In(F::Ty, &[W::U32])]])),
            clause(&[In(F::Reduction, &[W::Min, W::Max])], Needs(&[&[In(F::Ty, &[W::U32, W::S32])]])),
            clause(&[In(F::Reduction, &[W::Add])], Needs(&[&[NotIn(F::Ty, &[W::B32])]]))], &[
        form(&[slot(F::Semantics, &[W::Relaxed]), slot(F::Scope, &[W::Cluster]), slot(F::Space, &[W::SharedCluster]).optional(), slot(F::Completion, &[W::MbarrierCompleteTxBytes]), slot(F::Reduction, &[W::And, W::Or, W::Xor, W::Add, W::Inc, W::Dec, W::Min, W::Max]), slot(F::Ty, &[W::B32, W::U32, W::S32, W::U64, W::S64])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("mbarrier", scalar(&[], &[])).or(Address(Some(InSlot(F::Space))))], &[]),
        form(&[slot(F::Mmio, &[W::Mmio]).optional(), slot(F::Semantics, &[W::Release]), slot(F::Scope, &[W::Gpu, W::Sys]), slot(F::Space, &[W::Global]).optional(), slot(F::Reduction, &[W::And, W::Or, W::Xor, W::Add, W::Inc, W::Dec, W::Min, W::Max]), slot(F::Ty, &[W::B32, W::U32, W::S32, W::U64, W::S64])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 7), 100))),
            clause(&[Filled(F::Mmio)], Needs(&[&[In(F::Scope, &[W::Sys])]]))]),]),
    opcode("redux", View::Redux, Group::Warp, "Combines a value from each thread in the warp.", &[
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 80)))], &[
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Reduction, &[W::Add, W::Min, W::Max]), slot(F::Ty, &[W::U32, W::S32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])), &row("members", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[]),
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Reduction, &[W::And, W::Or, W::Xor]), slot(F::Ty, &[W::B32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])), &row("members", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[]),
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Reduction, &[W::Min, W::Max]), slot(F::Abs, &[W::Abs]).optional(), slot(F::Nan, &[W::NaN]).optional(), slot(F::Ty, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("members", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100)])])))]),]),
    opcode("rem", View::Rem, Group::Arithmetic, "Takes the remainder of a division.", &[], &[
        form(&[slot(F::Ty, &[W::U16, W::U32, W::U64, W::S16, W::S32, W::S64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),]),
    opcode("ret", View::Ret, Group::Branch, "Returns to the caller, or ends the thread in a kernel.", &[], &[
        form(&[slot(F::Uni, &[W::Uni]).optional()],
            &[], &[]),]),
    opcode("rsqrt", View::Rsqrt, Group::Arithmetic, "Approximates the reciprocal of the square root.", &[], &[
        form(&[slot(F::Approximation, &[W::Approx]), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 4), 0)))]),
        form(&[slot(F::Ty, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Removed(Version::new(1, 4), 0)))]),
        form(&[slot(F::Approximation, &[W::Approx]), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 4), 0))),
            clause(&[Filled(F::Ftz)], Gated(Gate::Since(Version::new(4, 0), 20)))]),
        form(&[slot(F::Ty, &[W::F64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Removed(Version::new(1, 4), 0)))]),]),
    opcode("sad", View::Sad, Group::Arithmetic, "Adds the absolute difference of two integers to a third.", &[], &[
        form(&[slot(F::Ty, &[W::U16, W::U32, W::U64, W::S16, W::S32, W::S64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),]),
    opcode("selp", View::Selp, Group::Compare, "Picks the first value if a predicate is true, and the second if not.", &[], &[
        form(&[slot(F::Ty, &[W::B16, W::B32, W::B64, W::U16, W::U32, W::U64, W::S16, W::S32, W::S64, W::F32, W::F64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))]))], &[]),]),
    opcode("set", View::Set, Group::Compare, "Compares two values, and gives all ones or 1.0 if the result is true and zero if not.", &[
            clause(&[In(F::Ty, &[W::B16, W::B32, W::B64])], Needs(&[&[In(F::Comparison, &[W::Eq, W::Ne])]])),
            clause(&[In(F::Comparison, &[W::Lo, W::Ls, W::Hi, W::Hs])], Needs(&[&[In(F::Ty, &[W::U16, W::U32, W::U64, W::U16x2, W::U8x4])]])),
            clause(&[In(F::Comparison, &[W::Equ, W::Neu, W::Ltu, W::Leu, W::Gtu, W::Geu, W::Num, W::Nan])], Needs(&[&[In(F::Ty, &[W::F32, W::F64, W::F16, W::F16x2, W::Bf16, W::Bf16x2])]])),
            clause(&[Filled(F::Ftz)], Needs(&[&[In(F::Ty, &[W::F32, W::F16, W::F16x2])]]))], &[
        form(&[slot(F::Comparison, &[W::Eq, W::Ne, W::Lt, W::Le, W::Gt, W::Ge, W::Lo, W::Ls, W::Hi, W::Hs, W::Equ, W::Neu, W::Ltu, W::Leu, W::Gtu, W::Geu, W::Num, W::Nan]), slot(F::BoolOp, &[W::And, W::Or, W::Xor]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Dtype, &[W::U32, W::S32, W::F32]), slot(F::Ty, &[W::B16, W::B32, W::B64, W::U16, W::U32, W::U64, W::S16, W::S32, W::S64, W::F32, W::F64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])).when(&[Filled(F::BoolOp)])], &[]),
        form(&[slot(F::Comparison, &[W::Eq, W::Ne, W::Lt, W::Le, W::Gt, W::Ge, W::Lo, W::Ls, W::Hi, W::Hs, W::Equ, W::Neu, W::Ltu, W::Leu, W::Gtu, W::Geu, W::Num, W::Nan]), slot(F::BoolOp, &[W::And, W::Or, W::Xor]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Dtype, &[W::F16]), slot(F::Ty, &[W::B16, W::B32, W::B64, W::U16, W::U32, W::U64, W::S16, W::S32, W::S64, W::F32, W::F64, W::F16])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])).when(&[Filled(F::BoolOp)])], &[
            clause(&[], Gated(Gate::Since(Version::new(4, 2), 53)))]),
        form(&[slot(F::Comparison, &[W::Eq, W::Ne, W::Lt, W::Le, W::Gt, W::Ge, W::Lo, W::Ls, W::Hi, W::Hs, W::Equ, W::Neu, W::Ltu, W::Leu, W::Gtu, W::Geu, W::Num, W::Nan]), slot(F::BoolOp, &[W::And, W::Or, W::Xor]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Dtype, &[W::U16, W::S16, W::U32, W::S32]), slot(F::Ty, &[W::F16])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])).when(&[Filled(F::BoolOp)])], &[
            clause(&[], Gated(Gate::Since(Version::new(6, 5), 53)))]),
        form(&[slot(F::Comparison, &[W::Eq, W::Ne, W::Lt, W::Le, W::Gt, W::Ge, W::Lo, W::Ls, W::Hi, W::Hs, W::Equ, W::Neu, W::Ltu, W::Leu, W::Gtu, W::Geu, W::Num, W::Nan]), slot(F::BoolOp, &[W::And, W::Or, W::Xor]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Dtype, &[W::F16x2, W::U32, W::S32]), slot(F::Ty, &[W::F16x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])).when(&[Filled(F::BoolOp)])], &[
            clause(&[], Gated(Gate::Since(Version::new(4, 2), 53))),
            clause(&[In(F::Dtype, &[W::U32, W::S32])], Gated(Gate::Since(Version::new(6, 5), 0)))]),
        form(&[slot(F::Comparison, &[W::Eq, W::Ne, W::Lt, W::Le, W::Gt, W::Ge, W::Lo, W::Ls, W::Hi, W::Hs, W::Equ, W::Neu, W::Ltu, W::Leu, W::Gtu, W::Geu, W::Num, W::Nan]), slot(F::BoolOp, &[W::And, W::Or, W::Xor]).optional(), slot(F::Dtype, &[W::Bf16]), slot(F::Ty, &[W::B16, W::B32, W::B64, W::U16, W::U32, W::U64, W::S16, W::S32, W::S64, W::F32, W::F64, W::F16, W::Bf16])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])).when(&[Filled(F::BoolOp)])], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))]),
        form(&[slot(F::Comparison, &[W::Eq, W::Ne, W::Lt, W::Le, W::Gt, W::Ge, W::Lo, W::Ls, W::Hi, W::Hs, W::Equ, W::Neu, W::Ltu, W::Leu, W::Gtu, W::Geu, W::Num, W::Nan]), slot(F::BoolOp, &[W::And, W::Or, W::Xor]).optional(), slot(F::Dtype, &[W::U16, W::S16, W::U32, W::S32]), slot(F::Ty, &[W::Bf16])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])).when(&[Filled(F::BoolOp)])], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))]),
        form(&[slot(F::Comparison, &[W::Eq, W::Ne, W::Lt, W::Le, W::Gt, W::Ge, W::Lo, W::Ls, W::Hi, W::Hs, W::Equ, W::Neu, W::Ltu, W::Leu, W::Gtu, W::Geu, W::Num, W::Nan]), slot(F::BoolOp, &[W::And, W::Or, W::Xor]).optional(), slot(F::Dtype, &[W::Bf16x2, W::U32, W::S32]), slot(F::Ty, &[W::Bf16x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])).when(&[Filled(F::BoolOp)])], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))]),
        form(&[slot(F::Comparison, &[W::Eq, W::Ne, W::Lt, W::Le, W::Gt, W::Ge, W::Lo, W::Ls, W::Hi, W::Hs]), slot(F::Ty, &[W::U8x4, W::S8x4, W::U16x2, W::S16x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))]),]),
    opcode("setmaxnreg.dec", View::SetmaxnregDec, Group::Other, "Lowers the number of registers that each thread of the warp owns.", &[], &[
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::Ty, &[W::U32])],
            &[&row("count", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 24, max: 256, step: 8 }))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(8, 0, &[Only(90), Family(100), Family(110), Family(120)])])))]),]),
    opcode("setmaxnreg.inc", View::SetmaxnregInc, Group::Other, "Raises the number of registers that each thread of the warp owns.", &[], &[
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::Ty, &[W::U32])],
            &[&row("count", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 24, max: 256, step: 8 }))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(8, 0, &[Only(90), Family(100), Family(110), Family(120)])])))]),]),
    opcode("setp", View::Setp, Group::Compare, "Compares two values into a predicate, and optionally its opposite into another.", &[
            clause(&[In(F::Ty, &[W::B16, W::B32, W::B64])], Needs(&[&[In(F::Comparison, &[W::Eq, W::Ne])]])),
            clause(&[In(F::Comparison, &[W::Lo, W::Ls, W::Hi, W::Hs])], Needs(&[&[In(F::Ty, &[W::U16, W::U32, W::U64, W::U16x2, W::U8x4])]])),
            clause(&[In(F::Comparison, &[W::Equ, W::Neu, W::Ltu, W::Leu, W::Gtu, W::Geu, W::Num, W::Nan])], Needs(&[&[In(F::Ty, &[W::F32, W::F64, W::F16, W::F16x2, W::Bf16, W::Bf16x2])]])),
            clause(&[Filled(F::Ftz)], Needs(&[&[In(F::Ty, &[W::F32, W::F16, W::F16x2])]])),
            clause(&[In(F::Ty, &[W::F16, W::F16x2])], Gated(Gate::Since(Version::new(4, 2), 53))),
            clause(&[In(F::Ty, &[W::Bf16, W::Bf16x2])], Gated(Gate::Since(Version::new(7, 8), 90)))], &[
        form(&[slot(F::Comparison, &[W::Eq, W::Ne, W::Lt, W::Le, W::Gt, W::Ge, W::Lo, W::Ls, W::Hi, W::Hs, W::Equ, W::Neu, W::Ltu, W::Leu, W::Gtu, W::Geu, W::Num, W::Nan]), slot(F::BoolOp, &[W::And, W::Or, W::Xor]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::B16, W::B32, W::B64, W::U16, W::U32, W::U64, W::S16, W::S32, W::S64, W::F32, W::F64, W::F16x2, W::Bf16x2])],
            &[&row("", scalar(&[], &[])).access(Access::Write).or(Pair(&[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Fixed(W::Pred))])), &row("second", scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Fixed(W::Pred))])).optional()])), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])).when(&[Filled(F::BoolOp)])], &[]),
        form(&[slot(F::Comparison, &[W::Eq, W::Ne, W::Lt, W::Le, W::Gt, W::Ge, W::Lo, W::Ls, W::Hi, W::Hs, W::Equ, W::Neu, W::Ltu, W::Leu, W::Gtu, W::Geu, W::Num, W::Nan]), slot(F::BoolOp, &[W::And, W::Or, W::Xor]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F16, W::Bf16])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])).when(&[Filled(F::BoolOp)])], &[]),]),
    opcode("shf", View::Shf, Group::Logic, "Shifts two words as one 64-bit value, and keeps one word.", &[], &[
        form(&[slot(F::Direction, &[W::L, W::R]).leading(), slot(F::ShiftMode, &[W::Clamp, W::Wrap]), slot(F::Ty, &[W::B32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("low", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("high", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("amount", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(3, 1), 32)))]),]),
    opcode("shfl", View::Shfl, Group::Warp, "Reads a register of another thread in the warp.", &[
            clause(&[Filled(F::Sync)], Gated(Gate::Since(Version::new(5, 1), 30))),
            clause(&[Empty(F::Sync)], Gated(Gate::Since(Version::new(3, 0), 30))),
            clause(&[Empty(F::Sync)], Gated(Gate::Removed(Version::new(6, 4), 70)))], &[
        form(&[slot(F::Sync, &[W::Sync]).optional(), slot(F::ShuffleMode, &[W::Up, W::Down, W::Bfly, W::Idx]), slot(F::Ty, &[W::B32])],
            &[&row("", scalar(&[], &[])).access(Access::Write).or(Pair(&[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("in_range", scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Fixed(W::Pred))])).optional()])), &row("value", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("lane", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("bounds", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("members", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).when(&[Filled(F::Sync)])], &[]),]),
    opcode("shl", View::Shl, Group::Logic, "Shifts left.", &[], &[
        form(&[slot(F::Ty, &[W::B16, W::B32, W::B64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("amount", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[]),]),
    opcode("shr", View::Shr, Group::Logic, "Shifts right, filling with the sign if the type is signed.", &[], &[
        form(&[slot(F::Ty, &[W::B16, W::B32, W::B64, W::U16, W::U32, W::U64, W::S16, W::S32, W::S64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("amount", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[]),]),
    opcode("sin", View::Sin, Group::Arithmetic, "Approximates the sine.", &[], &[
        form(&[slot(F::Approximation, &[W::Approx]), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 4), 0)))]),
        form(&[slot(F::Ty, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Removed(Version::new(1, 4), 0)))]),
        form(&[slot(F::Approximation, &[W::Approx]), slot(F::N2pi, &[W::N2pi]), slot(F::Ftz, &[W::Ftz]), slot(F::Ty, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(9, 5), 0)))]),]),
    opcode("slct", View::Slct, Group::Compare, "Picks the first value if a third is at least zero, and the second if not.", &[], &[
        form(&[slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::B16, W::B32, W::B64, W::U16, W::U32, W::U64, W::S16, W::S32, W::S64, W::F32, W::F64]), slot(F::Ctype, &[W::S32, W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ctype))]))], &[
            clause(&[Filled(F::Ftz)], Needs(&[&[In(F::Ctype, &[W::F32])]]))]),]),
    opcode("spcompress", View::Spcompress, Group::Convert, "Keeps two of each four elements of a vector, and records which.", &[
            clause(&[], Gated(Gate::AnyOf(&[available(1, 0, &[Only(107)])])))], &[
        form(&[slot(F::Ty, &[W::B8, W::B16]), slot(F::IndexType, &[W::B2, W::B4]), slot(F::Ratio, &[W::Sp2_4]), slot(F::Num, &[W::X1, W::X2, W::X4, W::X8, W::X16, W::X32, W::X64])],
            &[&row("metadata", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B32))]), &[just(Computed(rules::compressed_metadata))])), &row("sparse", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B32))]), &[just(InSlot(F::Num))])), &row("dense", scalar(&[], &[])).or(Vector(scalar(&[K::REGISTER], &[just(Fixed(W::B32))]), &[scaled(InSlot(F::Num), 2, 1)])), &row("descriptor", scalar(&[K::REGISTER], &[just(Fixed(W::B32))]))], &[]),]),
    opcode("spdecompress", View::Spdecompress, Group::Convert, "Spreads the elements of a sparse vector over a dense one.", &[
            clause(&[], Gated(Gate::AnyOf(&[available(1, 0, &[Only(107)])])))], &[
        form(&[slot(F::Ty, &[W::B8, W::B16]), slot(F::IndexType, &[W::B2, W::B4]), slot(F::Ratio, &[W::Sp1_2, W::Sp1_4, W::Sp1_8, W::Sp1_16, W::Sp2_4, W::Sp2_8, W::Sp2_16, W::Sp4_8, W::Sp4_16]), slot(F::Num, &[W::X1, W::X2, W::X4, W::X8, W::X16, W::X32, W::X64])],
            &[&row("dense", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B32))]), &[just(Computed(rules::decompressed_dense))])), &row("metadata", scalar(&[], &[])).or(Vector(scalar(&[K::REGISTER], &[just(Fixed(W::B32))]), &[just(Computed(rules::decompressed_metadata))])), &row("sparse", scalar(&[], &[])).or(Vector(scalar(&[K::REGISTER], &[just(Fixed(W::B32))]), &[just(Computed(rules::decompressed_sparse))]))], &[
            clause(&[], Rule(rules::decompression_fits))]),]),
    opcode("sqrt", View::Sqrt, Group::Arithmetic, "Takes the square root.", &[], &[
        form(&[slot(F::Approximation, &[W::Approx]), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 4), 0)))]),
        form(&[slot(F::Ty, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Removed(Version::new(1, 4), 0)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]), slot(F::Ty, &[W::F64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[In(F::Rounding, &[W::Rz, W::Rm, W::Rp])], Gated(Gate::Since(Version::new(2, 0), 20)))]),
        form(&[slot(F::Ty, &[W::F64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Removed(Version::new(1, 4), 0)))]),]),
    opcode("st", View::St, Group::Memory, "Stores to memory.", &[
            clause(&[Empty(F::Space)], Gated(Gate::Since(Version::new(2, 0), 20))),
            clause(&[In(F::Semantics, &[W::Volatile])], Gated(Gate::Since(Version::new(1, 1), 0))),
            clause(&[In(F::Semantics, &[W::Volatile])], Needs(&[&[Empty(F::Space)], &[In(F::Space, &[W::Global, W::Local, W::Shared, W::SharedCta, W::SharedCluster])]])),
            clause(&[In(F::Semantics, &[W::Volatile])], Needs(&[&[Empty(F::CacheOp), Empty(F::L1Eviction), Empty(F::L2CacheHint)]])),
            clause(&[In(F::Semantics, &[W::Volatile]), In(F::Space, &[W::Local])], Gated(Gate::Since(Version::new(9, 1), 0))),
            clause(&[In(F::Semantics, &[W::Weak, W::Relaxed, W::Acquire, W::Release])], Gated(Gate::Since(Version::new(5, 1), 70))),
            clause(&[In(F::Semantics, &[W::Relaxed, W::Acquire, W::Release])], Needs(&[&[Filled(F::Scope), Empty(F::CacheOp)]])),
            clause(&[Filled(F::Scope)], Needs(&[&[In(F::Semantics, &[W::Relaxed, W::Acquire, W::Release])]])),
            clause(&[Filled(F::Scope)], Needs(&[&[Empty(F::Space)], &[In(F::Space, &[W::Global, W::Shared, W::SharedCta, W::SharedCluster])]])),
            clause(&[In(F::Scope, &[W::Sys]), In(F::Ty, &[W::B128])], Gated(Gate::Since(Version::new(8, 4), 0))),
            clause(&[Filled(F::Mmio)], Gated(Gate::Since(Version::new(8, 2), 70))),
            clause(&[Filled(F::Mmio)], Needs(&[&[In(F::Scope, &[W::Sys]), Empty(F::Vec), Empty(F::L1Eviction), Empty(F::L2CacheHint)]])),
            clause(&[Filled(F::Mmio)], Needs(&[&[Empty(F::Space)], &[In(F::Space, &[W::Global])]])),
            clause(&[Filled(F::Mmio), In(F::Semantics, &[W::Acquire, W::Release])], Gated(Gate::Since(Version::new(9, 3), 75))),
            clause(&[Filled(F::CacheOp)], Gated(Gate::Since(Version::new(2, 0), 20))),
            clause(&[Filled(F::CacheOp)], Needs(&[&[Empty(F::L1Eviction)]])),
            clause(&[Filled(F::L1Eviction)], Gated(Gate::Since(Version::new(7, 4), 70))),
            clause(&[Filled(F::L1Eviction)], Needs(&[&[Empty(F::Space)], &[In(F::Space, &[W::Global])]])),
            clause(&[Filled(F::L2CacheHint)], Needs(&[&[Empty(F::Space)], &[In(F::Space, &[W::Global])]])),
            clause(&[Filled(F::L2Eviction)], Needs(&[&[In(F::Vec, &[W::V8]), In(F::Ty, &[W::B32, W::U32, W::S32, W::F32])], &[In(F::Vec, &[W::V4]), In(F::Ty, &[W::B64, W::U64, W::S64, W::F64])]])),
            clause(&[Filled(F::Vec)], Needs(&[&[NotIn(F::Ty, &[W::B128])]])),
            clause(&[In(F::Vec, &[W::V8])], Needs(&[&[NotIn(F::Ty, &[W::B64, W::U64, W::S64, W::F64])]])),
            clause(&[In(F::Vec, &[W::V8]), In(F::Ty, &[W::B32, W::U32, W::S32, W::F32])], Gated(Gate::Since(Version::new(8, 8), 100))),
            clause(&[In(F::Vec, &[W::V4]), In(F::Ty, &[W::B64, W::U64, W::S64, W::F64])], Gated(Gate::Since(Version::new(8, 8), 100))),
            clause(&[In(F::Vec, &[W::V8]), In(F::Ty, &[W::B32, W::U32, W::S32, W::F32])], Needs(&[&[Empty(F::Space)], &[In(F::Space, &[W::Global])]])),
            clause(&[In(F::Vec, &[W::V4]), In(F::Ty, &[W::B64, W::U64, W::S64, W::F64])], Needs(&[&[Empty(F::Space)], &[In(F::Space, &[W::Global])]])),
            clause(&[In(F::Space, &[W::Param, W::ParamFunc])], Gated(Gate::Since(Version::new(1, 0), 20))),
            clause(&[In(F::Space, &[W::Param, W::ParamFunc])], Check(OperandRule::ParameterStore))], &[
        form(&[slot(F::Mmio, &[W::Mmio]).optional(), slot(F::Semantics, &[W::Weak, W::Volatile, W::Relaxed, W::Release]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global, W::Local, W::Param, W::ParamFunc, W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::CacheOp, &[W::Wb, W::Cg, W::Cs, W::Wt]).optional(), slot(F::L1Eviction, &[W::L1EvictNormal, W::L1EvictUnchanged, W::L1EvictFirst, W::L1EvictLast, W::L1NoAllocate]).optional(), slot(F::L2Eviction, &[W::L2EvictNormal, W::L2EvictFirst, W::L2EvictLast]).optional(), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Vec, &[W::V2, W::V4, W::V8]).optional(), slot(F::Ty, &[W::B8, W::B16, W::B32, W::B64, W::B128, W::U8, W::S8, W::U16, W::U32, W::U64, W::S16, W::S32, W::S64, W::F32, W::F64])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])), &row("policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),]),
    opcode("st.async", View::StAsync, Group::Memory, "Starts a store to another block's shared memory, or to global memory.", &[
            clause(&[], Gated(Gate::Since(Version::new(8, 1), 90)))], &[
        form(&[slot(F::Semantics, &[W::Weak]).optional(), slot(F::Scope, &[W::Cluster]).optional(), slot(F::Space, &[W::SharedCluster]).optional(), slot(F::Completion, &[W::MbarrierCompleteTxBytes]), slot(F::Vec, &[W::V2, W::V4]).optional(), slot(F::Ty, &[W::B32, W::U32, W::S32, W::F32, W::B64, W::U64, W::S64, W::F64, W::B128])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])).when(&[Filled(F::Vec)]), &row("value", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).when(&[Empty(F::Vec)]), &row("mbarrier", scalar(&[], &[])).or(Address(Some(InSlot(F::Space))))], &[
            clause(&[], Needs(&[&[Empty(F::Semantics)], &[Empty(F::Scope)]])),
            clause(&[In(F::Vec, &[W::V4])], Needs(&[&[In(F::Ty, &[W::B32, W::U32, W::S32, W::F32])]])),
            clause(&[In(F::Ty, &[W::B128])], Needs(&[&[Empty(F::Vec)]])),
            clause(&[In(F::Ty, &[W::B128])], Gated(Gate::Since(Version::new(9, 2), 0)))]),
        form(&[slot(F::Mmio, &[W::Mmio]).optional(), slot(F::Semantics, &[W::Release]), slot(F::Scope, &[W::Gpu, W::Sys]), slot(F::Space, &[W::Global]).optional(), slot(F::Ty, &[W::B8, W::U8, W::S8, W::B16, W::U16, W::S16, W::B32, W::U32, W::S32, W::F32, W::B64, W::U64, W::S64, W::F64])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 7), 100))),
            clause(&[Filled(F::Mmio)], Needs(&[&[In(F::Scope, &[W::Sys])]]))]),]),
    opcode("st.bulk", View::StBulk, Group::Memory, "Fills a range of shared memory with zeros.", &[], &[
        form(&[slot(F::Semantics, &[W::Weak]).optional(), slot(F::Space, &[W::SharedCta]).optional()],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("size", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))]).values(Values::Range { min: 0, max: 16777216, step: 8 })), &row("value", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[0])))], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 6), 100)))]),
        form(&[slot(F::Semantics, &[W::Weak]).optional(), slot(F::Space, &[W::SharedCta]).optional()],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("size", scalar(&[K::REGISTER], &[just(Fixed(W::U32))])), &row("value", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[0])))], &[
            clause(&[], Gated(Gate::Since(Version::new(9, 0), 100)))]),]),
    opcode("stackrestore", View::Stackrestore, Group::Other, "Sets the stack pointer to a saved value.", &[], &[
        form(&[slot(F::Ty, &[W::U32, W::U64])],
            &[&row("pointer", scalar(&[K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 3), 52)))]),]),
    opcode("stacksave", View::Stacksave, Group::Other, "Reads the stack pointer.", &[], &[
        form(&[slot(F::Ty, &[W::U32, W::U64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write)], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 3), 52)))]),]),
    opcode("stmatrix", View::Stmatrix, Group::Memory, "Stores small matrices from `mma` fragments to shared memory.", &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))], &[
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::Shape, &[W::M8n8]), slot(F::Num, &[W::X1, W::X2, W::X4]), slot(F::Trans, &[W::Trans]).optional(), slot(F::Space, &[W::Shared, W::SharedCta]).optional(), slot(F::Ty, &[W::B16])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[], &[])).or(Vector(scalar(&[K::REGISTER], &[just(Fixed(W::B32))]), &[just(InSlot(F::Num))]))], &[]),
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::Shape, &[W::M16n8]), slot(F::Num, &[W::X1, W::X2, W::X4]), slot(F::Trans, &[W::Trans]), slot(F::Space, &[W::Shared, W::SharedCta]).optional(), slot(F::Ty, &[W::B8])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[], &[])).or(Vector(scalar(&[K::REGISTER], &[just(Fixed(W::B32))]), &[just(InSlot(F::Num))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110), Family(120)])])))]),]),
    opcode("sub", View::Sub, Group::Arithmetic, "Subtracts one value from another.", &[
            clause(&[Filled(F::Cc)], Gated(Gate::Since(Version::new(1, 3), 0)))], &[
        form(&[slot(F::Ty, &[W::U16, W::U32, W::U64, W::S16, W::S32, W::S64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Sat, &[W::Sat]), slot(F::Ty, &[W::S32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Cc, &[W::Cc]), slot(F::Ty, &[W::U32, W::S32, W::U64, W::S64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 2), 0))),
            clause(&[In(F::Ty, &[W::U64, W::S64])], Gated(Gate::Since(Version::new(4, 3), 20)))]),
        form(&[slot(F::Sat, &[W::Sat]).optional(), slot(F::Ty, &[W::U8x4, W::S8x4])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 2, &[Family(107), Family(120)])])))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Sat, &[W::Sat]).optional(), slot(F::Ty, &[W::F32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[In(F::Rounding, &[W::Rm, W::Rp])], Gated(Gate::Since(Version::new(1, 0), 20)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::Ty, &[W::F64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[In(F::Rounding, &[W::Rm, W::Rp])], Gated(Gate::Since(Version::new(1, 0), 13)))]),
        form(&[slot(F::Rounding, &[W::Rn]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Sat, &[W::Sat]).optional(), slot(F::Ty, &[W::F16, W::F16x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(4, 2), 53)))]),
        form(&[slot(F::Rounding, &[W::Rn]).optional(), slot(F::Ty, &[W::Bf16, W::Bf16x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F32x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 6), 100)))]),
        form(&[slot(F::Rounding, &[W::Rz]), slot(F::Ftz, &[W::Ftz]), slot(F::Ty, &[W::F16x2]), slot(F::Atype, &[W::F32x2]), slot(F::Btype, &[W::F32x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Btype))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))]),
        form(&[slot(F::Rounding, &[W::Rz]), slot(F::Ty, &[W::Bf16x2]), slot(F::Atype, &[W::F32x2]), slot(F::Btype, &[W::F32x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Btype))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::Sat, &[W::Sat]).optional(), slot(F::Ty, &[W::F32]), slot(F::Atype, &[W::F16, W::Bf16])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 6), 100)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::Ty, &[W::F32x2]), slot(F::Atype, &[W::F16x2, W::Bf16x2]), slot(F::Btype, &[W::F32x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Btype))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))]),
        form(&[slot(F::Rounding, &[W::Rn]).optional(), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Ty, &[W::E4m3x4, W::E5m2x4]), slot(F::Atype, &[W::E4m3x4, W::E5m2x4, W::E3m2x4, W::E2m3x4, W::E2m1x4, W::E2m1p4x4, W::Ue8m0x4])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Only(100), Only(103)])])))]),]),
    opcode("subc", View::Subc, Group::Arithmetic, "Subtracts an integer and the borrow in the carry flag from another.", &[
            clause(&[], Gated(Gate::Since(Version::new(1, 3), 0)))], &[
        form(&[slot(F::Cc, &[W::Cc]).optional(), slot(F::Ty, &[W::U32, W::S32, W::U64, W::S64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 2), 0))),
            clause(&[Filled(F::Cc), In(F::Ty, &[W::U64, W::S64])], Gated(Gate::Since(Version::new(4, 3), 20)))]),]),
    opcode("suld", View::Suld, Group::Texture, "Loads from a surface.", &[
            clause(&[], Gated(Gate::Since(Version::new(1, 5), 0))),
            clause(&[Is("surface", K::REGISTER)], Gated(Gate::Since(Version::new(3, 1), 20))),
            clause(&[NotIn(F::OutOfBounds, &[W::Trap])], Gated(Gate::Since(Version::new(2, 0), 0))),
            clause(&[Filled(F::CacheOp)], Gated(Gate::Since(Version::new(2, 0), 20))),
            clause(&[In(F::Geometry, &[W::N3d, W::A1d, W::A2d])], Gated(Gate::Since(Version::new(3, 0), 20))),
            clause(&[In(F::Vec, &[W::V4])], Needs(&[&[NotIn(F::Ty, &[W::B64])]]))], &[
        form(&[slot(F::Format, &[W::B]).leading(), slot(F::Geometry, &[W::N1d, W::N2d, W::N3d, W::A1d, W::A2d]), slot(F::CacheOp, &[W::Ca, W::Cg, W::Cs, W::Cv]).optional(), slot(F::Vec, &[W::V2, W::V4]).optional(), slot(F::Ty, &[W::B8, W::B16, W::B32, W::B64]), slot(F::OutOfBounds, &[W::Trap, W::Clamp, W::Zero])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK, K::WIDER], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])), &row("point", scalar(&[], &[])).or(Tuple(&[&row("surface", scalar(&[K::REGISTER, K::SURFREF], &[just(Fixed(W::U64))])), &row("coordinates", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::S32))])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::S32))]), &[just(Fixed(1)), just(Fixed(2)), just(Fixed(4))])).when(&[In(F::Geometry, &[W::N1d])]), &row("coordinates", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::S32))]), &[just(Computed(rules::coordinates)), just(Fixed(4))])).when(&[NotIn(F::Geometry, &[W::N1d])])]))], &[]),]),
    opcode("suq", View::Suq, Group::Texture, "Reads a property of a surface.", &[
            clause(&[], Gated(Gate::Since(Version::new(1, 5), 0))),
            clause(&[Is("handle", K::REGISTER)], Gated(Gate::Since(Version::new(3, 1), 20))),
            clause(&[In(F::Attribute, &[W::ChannelDataType, W::ChannelOrder])], Gated(Gate::Since(Version::new(2, 1), 0))),
            clause(&[In(F::Attribute, &[W::ArraySize])], Gated(Gate::Since(Version::new(4, 1), 0))),
            clause(&[In(F::Attribute, &[W::MemoryLayout])], Gated(Gate::Since(Version::new(4, 2), 0)))], &[
        form(&[slot(F::Attribute, &[W::Width, W::Height, W::Depth, W::ChannelDataType, W::ChannelOrder, W::ArraySize, W::MemoryLayout]), slot(F::Ty, &[W::B32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("object", scalar(&[], &[])).or(Tuple(&[&row("handle", scalar(&[K::REGISTER, K::SURFREF], &[just(Fixed(W::U64))]))]))], &[]),]),
    opcode("sured", View::Sured, Group::Texture, "Combines a value into a surface atomically.", &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20))),
            clause(&[Is("surface", K::REGISTER)], Gated(Gate::Since(Version::new(3, 1), 0))),
            clause(&[In(F::Reduction, &[W::Min, W::Max]), In(F::Ty, &[W::U64, W::S64, W::B64])], Gated(Gate::Since(Version::new(8, 1), 50)))], &[
        form(&[slot(F::Format, &[W::B]).leading(), slot(F::Reduction, &[W::Add, W::Min, W::Max, W::And, W::Or]), slot(F::Geometry, &[W::N1d, W::N2d, W::N3d]), slot(F::Ty, &[W::U32, W::S32, W::B32, W::U64, W::S64]), slot(F::OutOfBounds, &[W::Trap, W::Clamp, W::Zero])],
            &[&row("point", scalar(&[], &[])).or(Tuple(&[&row("surface", scalar(&[K::REGISTER, K::SURFREF], &[just(Fixed(W::U64))])), &row("coordinates", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::S32))])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::S32))]), &[just(Fixed(1)), just(Fixed(2)), just(Fixed(4))])).when(&[In(F::Geometry, &[W::N1d])]), &row("coordinates", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::S32))]), &[just(Computed(rules::coordinates)), just(Fixed(4))])).when(&[NotIn(F::Geometry, &[W::N1d])])])), &row("value", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Needs(&[&[In(F::Reduction, &[W::And, W::Or]), In(F::Ty, &[W::B32])], &[In(F::Reduction, &[W::Add, W::Min, W::Max]), NotIn(F::Ty, &[W::B32])]])),
            clause(&[In(F::Ty, &[W::S64])], Needs(&[&[In(F::Reduction, &[W::Min, W::Max])]]))]),
        form(&[slot(F::Format, &[W::P]).leading(), slot(F::Reduction, &[W::Add, W::Min, W::Max, W::And, W::Or]), slot(F::Geometry, &[W::N1d, W::N2d, W::N3d]), slot(F::Ty, &[W::B32, W::B64]), slot(F::OutOfBounds, &[W::Trap, W::Clamp, W::Zero])],
            &[&row("point", scalar(&[], &[])).or(Tuple(&[&row("surface", scalar(&[K::REGISTER, K::SURFREF], &[just(Fixed(W::U64))])), &row("coordinates", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::S32))])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::S32))]), &[just(Fixed(1)), just(Fixed(2)), just(Fixed(4))])).when(&[In(F::Geometry, &[W::N1d])]), &row("coordinates", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::S32))]), &[just(Computed(rules::coordinates)), just(Fixed(4))])).when(&[NotIn(F::Geometry, &[W::N1d])])])), &row("value", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Ty))]))], &[
            clause(&[In(F::Ty, &[W::B64])], Needs(&[&[In(F::Reduction, &[W::Min, W::Max])]]))]),]),
    opcode("sust", View::Sust, Group::Texture, "Stores to a surface.", &[
            clause(&[], Gated(Gate::Since(Version::new(1, 5), 0))),
            clause(&[Is("surface", K::REGISTER)], Gated(Gate::Since(Version::new(3, 1), 20))),
            clause(&[NotIn(F::OutOfBounds, &[W::Trap])], Gated(Gate::Since(Version::new(2, 0), 0))),
            clause(&[Filled(F::CacheOp)], Gated(Gate::Since(Version::new(2, 0), 20))),
            clause(&[In(F::Format, &[W::P])], Gated(Gate::Since(Version::new(2, 0), 20))),
            clause(&[In(F::Geometry, &[W::N3d, W::A1d, W::A2d])], Gated(Gate::Since(Version::new(3, 0), 20))),
            clause(&[In(F::Format, &[W::P]), In(F::Geometry, &[W::A1d, W::A2d])], Gated(Gate::Since(Version::new(4, 1), 30))),
            clause(&[In(F::Format, &[W::P])], Needs(&[&[In(F::Ty, &[W::B32])]])),
            clause(&[In(F::Vec, &[W::V4])], Needs(&[&[NotIn(F::Ty, &[W::B64])]]))], &[
        form(&[slot(F::Format, &[W::B, W::P]).leading(), slot(F::Geometry, &[W::N1d, W::N2d, W::N3d, W::A1d, W::A2d]), slot(F::CacheOp, &[W::Wb, W::Cg, W::Cs, W::Wt]).optional(), slot(F::Vec, &[W::V2, W::V4]).optional(), slot(F::Ty, &[W::B8, W::B16, W::B32, W::B64]), slot(F::OutOfBounds, &[W::Trap, W::Clamp, W::Zero])],
            &[&row("point", scalar(&[], &[])).or(Tuple(&[&row("surface", scalar(&[K::REGISTER, K::SURFREF], &[just(Fixed(W::U64))])), &row("coordinates", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::S32))])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::S32))]), &[just(Fixed(1)), just(Fixed(2)), just(Fixed(4))])).when(&[In(F::Geometry, &[W::N1d])]), &row("coordinates", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::S32))]), &[just(Computed(rules::coordinates)), just(Fixed(4))])).when(&[NotIn(F::Geometry, &[W::N1d])])])), &row("value", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))]))], &[]),]),
    opcode("szext", View::Szext, Group::Logic, "Extends the low bits of a value with their sign or with zeros.", &[], &[
        form(&[slot(F::ShiftMode, &[W::Clamp, W::Wrap]), slot(F::Ty, &[W::U32, W::S32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("length", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 6), 70)))]),]),
    opcode("tanh", View::Tanh, Group::Arithmetic, "Approximates the hyperbolic tangent.", &[], &[
        form(&[slot(F::Approximation, &[W::Approx]), slot(F::Ty, &[W::F32, W::F16, W::F16x2, W::Bf16, W::Bf16x2])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 75))),
            clause(&[In(F::Ty, &[W::Bf16, W::Bf16x2])], Gated(Gate::Since(Version::new(7, 8), 90)))]),]),
    opcode("tcgen05.alloc", View::Tcgen05Alloc, Group::Tensor, "Reserves columns of tensor memory, and stores their address.", &[
            clause(&[], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110)])])))], &[
        form(&[slot(F::CtaGroup, &[W::CtaGroup1, W::CtaGroup2]), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::Space, &[W::SharedCta]).optional(), slot(F::Ty, &[W::B32])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("columns", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::OneOf(&[32, 64, 128, 256, 512])))], &[]),
        form(&[slot(F::Exclusive, &[W::Exclusive]), slot(F::CtaGroup, &[W::CtaGroup1, W::CtaGroup2]), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::Space, &[W::SharedCta]).optional(), slot(F::Ty, &[W::B32])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("columns", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 32, max: 4294967264, step: 32 }))], &[
            clause(&[], Gated(Gate::Since(Version::new(9, 4), 0)))]),]),
    opcode("tcgen05.commit", View::Tcgen05Commit, Group::Barrier, "Has an mbarrier signalled when the thread's tensor operations finish.", &[
            clause(&[], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110)])]))),
            clause(&[In(F::Multicast, &[W::MulticastCluster16b])], Gated(Gate::Since(Version::new(9, 4), 0))),
            clause(&[In(F::Multicast, &[W::MulticastCluster32b])], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])]))),
            clause(&[Filled(F::SyncRestrictSharedReadMmaA)], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))], &[
        form(&[slot(F::CtaGroup, &[W::CtaGroup1, W::CtaGroup2]), slot(F::MbarrierArriveOne, &[W::MbarrierArriveOne]), slot(F::SyncRestrictSharedReadMmaA, &[W::SyncRestrictSharedReadMmaA]).optional(), slot(F::Space, &[W::SharedCluster]).optional(), slot(F::Multicast, &[W::MulticastCluster, W::MulticastCluster16b, W::MulticastCluster32b]).optional(), slot(F::Ty, &[W::B64])],
            &[&row("mbarrier", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("blocks", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U16))])).when(&[In(F::Multicast, &[W::MulticastCluster, W::MulticastCluster16b])]), &row("blocks", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).when(&[In(F::Multicast, &[W::MulticastCluster32b])])], &[]),]),
    opcode("tcgen05.cp", View::Tcgen05Cp, Group::Tensor, "Starts a copy from shared memory to tensor memory.", &[
            clause(&[], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110)])]))),
            clause(&[], Needs(&[&[Filled(F::DstFormat), Filled(F::SrcFormat)], &[Empty(F::DstFormat), Empty(F::SrcFormat)]]))], &[
        form(&[slot(F::CtaGroup, &[W::CtaGroup1, W::CtaGroup2]), slot(F::Tile, &[W::N128x256b, W::N4x256b, W::N128x128b, W::N64x128b, W::N32x128b]), slot(F::Warps, &[W::Warpx2_02_13, W::Warpx2_01_23, W::Warpx4]).optional(), slot(F::DstFormat, &[W::B8x16]).optional(), slot(F::SrcFormat, &[W::B6x16P32, W::B4x16P64]).optional()],
            &[&row("address", scalar(&[], &[])).or(TensorAddress), &row("descriptor", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))]))], &[
            clause(&[In(F::Tile, &[W::N64x128b])], Needs(&[&[In(F::Warps, &[W::Warpx2_02_13, W::Warpx2_01_23])]])),
            clause(&[In(F::Tile, &[W::N32x128b])], Needs(&[&[In(F::Warps, &[W::Warpx4])]])),
            clause(&[Filled(F::Warps)], Needs(&[&[In(F::Tile, &[W::N64x128b, W::N32x128b])]]))]),]),
    opcode("tcgen05.dealloc", View::Tcgen05Dealloc, Group::Tensor, "Frees columns of tensor memory.", &[
            clause(&[], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110)])])))], &[
        form(&[slot(F::CtaGroup, &[W::CtaGroup1, W::CtaGroup2]), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::Ty, &[W::B32])],
            &[&row("base", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])), &row("columns", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::OneOf(&[32, 64, 128, 256, 512])))], &[]),
        form(&[slot(F::Exclusive, &[W::Exclusive]), slot(F::CtaGroup, &[W::CtaGroup1, W::CtaGroup2]), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::Ty, &[W::B32])],
            &[&row("base", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])), &row("columns", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 32, max: 4294967264, step: 32 }))], &[
            clause(&[], Gated(Gate::Since(Version::new(9, 4), 0)))]),]),
    opcode("tcgen05.fence::after_thread_sync", View::Tcgen05FenceAfterThreadSync, Group::Barrier, "Orders later tensor operations after the last synchronization of threads.", &[
            clause(&[], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110)])])))], &[
        form(&[],
            &[], &[]),]),
    opcode("tcgen05.fence::before_thread_sync", View::Tcgen05FenceBeforeThreadSync, Group::Barrier, "Orders earlier tensor operations before the next synchronization of threads.", &[
            clause(&[], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110)])])))], &[
        form(&[],
            &[], &[]),]),
    opcode("tcgen05.ld", View::Tcgen05Ld, Group::Tensor, "Starts a load from tensor memory into a warp's registers.", &[
            clause(&[], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110)])]))),
            clause(&[Filled(F::Red)], Gated(Gate::AnyOf(&[available(8, 8, &[Family(103), Family(110)])]))),
            clause(&[Filled(F::Spcompress)], Gated(Gate::AnyOf(&[available(1, 0, &[Only(107)])])))], &[
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::Tile, &[W::N16x32bx2, W::N16x64b, W::N16x128b, W::N16x256b, W::N32x32b]), slot(F::Num, &[W::X1, W::X2, W::X4, W::X8, W::X16, W::X32, W::X64, W::X128]), slot(F::Pack16b, &[W::Pack16b]).optional(), slot(F::Ty, &[W::B32])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B32))]), &[just(Computed(rules::tensor_memory_registers))])), &row("address", scalar(&[], &[])).or(TensorAddress), &row("split_offset", scalar(&[K::CONSTANT], &[])).when(&[In(F::Tile, &[W::N16x32bx2])])], &[
            clause(&[], Rule(rules::tensor_memory_access_fits))]),
        form(&[slot(F::Red, &[W::Red]).leading(), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::Tile, &[W::N32x32b, W::N16x32bx2]), slot(F::Num, &[W::X2, W::X4, W::X8, W::X16, W::X32, W::X64, W::X128]), slot(F::Reduction, &[W::Min, W::Max]), slot(F::Abs, &[W::Abs]).optional(), slot(F::Nan, &[W::NaN]).optional(), slot(F::Ty, &[W::F32, W::U32, W::S32])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B32))]), &[just(InSlot(F::Num))])), &row("reduced", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B32))])).access(Access::Write), &row("address", scalar(&[], &[])).or(TensorAddress), &row("split_offset", scalar(&[K::CONSTANT], &[])).when(&[In(F::Tile, &[W::N16x32bx2])])], &[
            clause(&[NotIn(F::Ty, &[W::F32])], Needs(&[&[Empty(F::Abs), Empty(F::Nan)]]))]),
        form(&[slot(F::Red, &[W::Red]).optional().leading(), slot(F::Spcompress, &[W::Spcompress]).leading(), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::Tile, &[W::N32x32b]), slot(F::Num, &[W::X4, W::X8, W::X16, W::X32, W::X64, W::X128]), slot(F::Reduction, &[W::Min, W::Max]), slot(F::Ratio, &[W::Sp2_4]), slot(F::Abs, &[W::Abs]).optional(), slot(F::Nan, &[W::NaN]).optional(), slot(F::Ty, &[W::F32]), slot(F::IndexType, &[W::B2])],
            &[&row("metadata", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B32))]), &[just(Computed(rules::tensor_memory_metadata))])), &row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B32))]), &[scaled(InSlot(F::Num), 1, 2)])), &row("reduced", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B32))])).access(Access::Write).when(&[Filled(F::Red)]), &row("address", scalar(&[], &[])).or(TensorAddress)], &[
            clause(&[Filled(F::Nan)], Needs(&[&[Filled(F::Red)]]))]),]),
    opcode("tcgen05.mma", View::Tcgen05Mma, Group::Tensor, "Starts a matrix product that accumulates in tensor memory.", &[
            clause(&[], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110)])]))),
            clause(&[In(F::Kind, &[W::KindI8])], Gated(Gate::AnyOf(&[available(1, 0, &[Only(100), Only(110)])]))),
            clause(&[In(F::Kind, &[W::KindTi16])], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])]))),
            clause(&[In(F::CollectorB, &[W::CollectorBFill, W::CollectorBUse, W::CollectorBLastuse, W::CollectorBDiscard])], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])]))),
            clause(&[Filled(F::DecompressLutB)], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])]))),
            clause(&[Filled(F::DecompressLutB)], Needs(&[&[Empty(F::Sparsity), In(F::Kind, &[W::KindF8f6f4, W::KindMxf8f6f4])]])),
            clause(&[With("scale_d")], Gated(Gate::AnyOf(&[available(1, 0, &[Family(100)])])))], &[
        form(&[slot(F::Sparsity, &[W::Sp]).optional(), slot(F::CtaGroup, &[W::CtaGroup1, W::CtaGroup2]), slot(F::Kind, &[W::KindF16, W::KindTf32, W::KindF8f6f4, W::KindI8, W::KindTi16]), slot(F::DecompressLutB, &[W::DecompressLutB]).optional(), slot(F::CollectorA, &[W::CollectorAFill, W::CollectorAUse, W::CollectorALastuse, W::CollectorADiscard]).optional(), slot(F::CollectorB, &[W::CollectorBFill, W::CollectorBUse, W::CollectorBLastuse, W::CollectorBDiscard]).optional()],
            &[&row("address", scalar(&[], &[])).or(TensorAddress), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).or(TensorAddress), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])), &row("metadata", scalar(&[], &[])).or(TensorAddress).when(&[Filled(F::Sparsity)]), &row("table", scalar(&[], &[])).or(TensorAddress).when(&[Filled(F::DecompressLutB)]), &row("descriptor", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])), &row("disabled_lanes", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B32))]), &[scaled(InSlot(F::CtaGroup), 4, 1)])).optional(), &row("accumulate", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])), &row("scale_d", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 0, max: 15, step: 1 })).optional().when(&[In(F::Kind, &[W::KindF16, W::KindTf32])])], &[]),
        form(&[slot(F::Sparsity, &[W::Sp]).optional(), slot(F::CtaGroup, &[W::CtaGroup1, W::CtaGroup2]), slot(F::Kind, &[W::KindF16, W::KindTf32, W::KindF8f6f4, W::KindI8, W::KindTi16]), slot(F::Ashift, &[W::Ashift]), slot(F::CollectorA, &[W::CollectorALastuse, W::CollectorADiscard]).optional(), slot(F::CollectorB, &[W::CollectorBFill, W::CollectorBUse, W::CollectorBLastuse, W::CollectorBDiscard]).optional()],
            &[&row("address", scalar(&[], &[])).or(TensorAddress), &row("a", scalar(&[], &[])).or(TensorAddress), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])), &row("metadata", scalar(&[], &[])).or(TensorAddress).when(&[Filled(F::Sparsity)]), &row("descriptor", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])), &row("disabled_lanes", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B32))]), &[scaled(InSlot(F::CtaGroup), 4, 1)])).optional(), &row("accumulate", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])), &row("scale_d", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 0, max: 15, step: 1 })).optional().when(&[In(F::Kind, &[W::KindF16, W::KindTf32])])], &[]),
        form(&[slot(F::Sparsity, &[W::Sp]).optional(), slot(F::CtaGroup, &[W::CtaGroup1, W::CtaGroup2]), slot(F::Kind, &[W::KindMxf8f6f4, W::KindMxf4, W::KindMxf4nvf4]), slot(F::BlockScale, &[W::BlockScale]), slot(F::ScaleVec, &[W::ScaleVec1X, W::ScaleVec2X, W::ScaleVec4X, W::Block16, W::Block32]).optional(), slot(F::DecompressLutB, &[W::DecompressLutB]).optional(), slot(F::CollectorA, &[W::CollectorAFill, W::CollectorAUse, W::CollectorALastuse, W::CollectorADiscard]).optional(), slot(F::CollectorB, &[W::CollectorBFill, W::CollectorBUse, W::CollectorBLastuse, W::CollectorBDiscard]).optional()],
            &[&row("address", scalar(&[], &[])).or(TensorAddress), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).or(TensorAddress), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])), &row("metadata", scalar(&[], &[])).or(TensorAddress).when(&[Filled(F::Sparsity)]), &row("table", scalar(&[], &[])).or(TensorAddress).when(&[Filled(F::DecompressLutB)]), &row("descriptor", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])), &row("scale_a", scalar(&[], &[])).or(TensorAddress), &row("scale_b", scalar(&[], &[])).or(TensorAddress), &row("accumulate", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))]))], &[
            clause(&[In(F::Kind, &[W::KindMxf8f6f4]), Filled(F::ScaleVec)], Needs(&[&[In(F::ScaleVec, &[W::ScaleVec1X, W::Block32])]])),
            clause(&[In(F::Kind, &[W::KindMxf4]), Filled(F::ScaleVec)], Needs(&[&[In(F::ScaleVec, &[W::ScaleVec2X, W::Block32])]])),
            clause(&[In(F::Kind, &[W::KindMxf4nvf4])], Needs(&[&[In(F::ScaleVec, &[W::ScaleVec2X, W::ScaleVec4X, W::Block16, W::Block32])]])),
            clause(&[In(F::Kind, &[W::KindMxf4nvf4])], Gated(Gate::Since(Version::new(8, 7), 0))),
            clause(&[In(F::ScaleVec, &[W::Block16, W::Block32])], Gated(Gate::Since(Version::new(8, 8), 0))),
            clause(&[In(F::ScaleVec, &[W::ScaleVec1X, W::ScaleVec2X, W::ScaleVec4X])], Gated(Gate::AnyOf(&[available(1, 0, &[Only(100), Only(103), Only(107), Only(110)])]))),
            clause(&[Filled(F::Sparsity), NotIn(F::Kind, &[W::KindMxf8f6f4])], Gated(Gate::AnyOf(&[available(1, 0, &[Only(100), Only(103), Only(107), Only(110)])])))]),
        form(&[slot(F::Ws, &[W::Ws]).leading(), slot(F::Sparsity, &[W::Sp]).optional(), slot(F::CtaGroup, &[W::CtaGroup1]), slot(F::Kind, &[W::KindF16, W::KindTf32, W::KindF8f6f4, W::KindI8, W::KindTi16]), slot(F::CollectorB, &[W::CollectorB0Fill, W::CollectorB0Use, W::CollectorB0Lastuse, W::CollectorB0Discard, W::CollectorB1Fill, W::CollectorB1Use, W::CollectorB1Lastuse, W::CollectorB1Discard, W::CollectorB2Fill, W::CollectorB2Use, W::CollectorB2Lastuse, W::CollectorB2Discard, W::CollectorB3Fill, W::CollectorB3Use, W::CollectorB3Lastuse, W::CollectorB3Discard]).optional()],
            &[&row("address", scalar(&[], &[])).or(TensorAddress), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).or(TensorAddress), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])), &row("metadata", scalar(&[], &[])).or(TensorAddress).when(&[Filled(F::Sparsity)]), &row("descriptor", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])), &row("accumulate", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])), &row("zero_columns", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).optional()], &[]),]),
    opcode("tcgen05.relinquish_alloc_permit", View::Tcgen05RelinquishAllocPermit, Group::Tensor, "Promises that the block reserves no more tensor memory.", &[
            clause(&[], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110)])])))], &[
        form(&[slot(F::CtaGroup, &[W::CtaGroup1, W::CtaGroup2]), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned])],
            &[], &[]),]),
    opcode("tcgen05.shift", View::Tcgen05Shift, Group::Tensor, "Starts to move the rows of a matrix in tensor memory down by one.", &[
            clause(&[], Gated(Gate::AnyOf(&[available(1, 0, &[Only(100), Only(103), Only(107), Only(110)])])))], &[
        form(&[slot(F::CtaGroup, &[W::CtaGroup1, W::CtaGroup2]), slot(F::Down, &[W::Down])],
            &[&row("address", scalar(&[], &[])).or(TensorAddress)], &[]),]),
    opcode("tcgen05.st", View::Tcgen05St, Group::Tensor, "Starts a store from a warp's registers to tensor memory.", &[
            clause(&[], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110)])])))], &[
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::Tile, &[W::N16x32bx2, W::N16x64b, W::N16x128b, W::N16x256b, W::N32x32b]), slot(F::Num, &[W::X1, W::X2, W::X4, W::X8, W::X16, W::X32, W::X64, W::X128]), slot(F::Unpack16b, &[W::Unpack16b]).optional(), slot(F::Ty, &[W::B32])],
            &[&row("address", scalar(&[], &[])).or(TensorAddress), &row("split_offset", scalar(&[K::CONSTANT], &[])).when(&[In(F::Tile, &[W::N16x32bx2])]), &row("value", scalar(&[], &[])).or(Vector(scalar(&[K::REGISTER], &[just(Fixed(W::B32))]), &[just(Computed(rules::tensor_memory_registers))]))], &[
            clause(&[], Rule(rules::tensor_memory_access_fits))]),]),
    opcode("tcgen05.wait::ld", View::Tcgen05WaitLd, Group::Barrier, "Waits for the thread's loads from tensor memory.", &[
            clause(&[], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110)])])))], &[
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned])],
            &[], &[]),]),
    opcode("tcgen05.wait::st", View::Tcgen05WaitSt, Group::Barrier, "Waits for the thread's stores to tensor memory.", &[
            clause(&[], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110)])])))], &[
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned])],
            &[], &[]),]),
    opcode("tensormap.cp_fenceproxy", View::TensormapCpFenceproxy, Group::Memory, "Copies a tensor map to global memory, ready for tensor copies.", &[
            clause(&[], Gated(Gate::Since(Version::new(8, 3), 90)))], &[
        form(&[slot(F::DstSpace, &[W::Global]), slot(F::SrcSpace, &[W::SharedCta]), slot(F::Proxy, &[W::TensormapGeneric]), slot(F::Semantics, &[W::Release]), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned])],
            &[&row("dst", scalar(&[], &[])).or(Address(Some(InSlot(F::DstSpace)))), &row("src", scalar(&[], &[])).or(Address(Some(InSlot(F::SrcSpace)))), &row("size", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[128])))], &[]),]),
    opcode("tensormap.query", View::TensormapQuery, Group::Memory, "Reads a property of a tensor map.", &[
            clause(&[], Gated(Gate::Since(Version::new(9, 5), 0))),
            clause(&[], Gated(Gate::AnyOf(&[available(1, 0, &[Only(90), Family(100), Family(110), Family(120)])])))], &[
        form(&[slot(F::Field, &[W::AllocClassLarge]).leading(), slot(F::Space, &[W::Global, W::SharedCta, W::Const, W::Param]).optional(), slot(F::B1024, &[W::B1024])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])).access(Access::Write), &row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space))))], &[]),]),
    opcode("tensormap.replace", View::TensormapReplace, Group::Memory, "Changes one field of a tensor map.", &[
            clause(&[], Gated(Gate::Since(Version::new(8, 3), 0))),
            clause(&[], Gated(Gate::AnyOf(&[available(1, 0, &[Only(90), Family(100), Family(110), Family(120)])])))], &[
        form(&[slot(F::TensorMode, &[W::Tile]), slot(F::Field, &[W::GlobalAddress]), slot(F::Space, &[W::Global, W::SharedCta]).optional(), slot(F::B1024, &[W::B1024]), slot(F::Ty, &[W::B64])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::TensorMode, &[W::Tile]), slot(F::Field, &[W::Rank]), slot(F::Space, &[W::Global, W::SharedCta]).optional(), slot(F::B1024, &[W::B1024]), slot(F::Ty, &[W::B32])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::TensorMode, &[W::Tile]), slot(F::Field, &[W::BoxDim, W::GlobalDim, W::ElementStride]), slot(F::Space, &[W::Global, W::SharedCta]).optional(), slot(F::B1024, &[W::B1024]), slot(F::Ty, &[W::B32])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("dimension", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 0, max: 4, step: 1 })), &row("value", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[]),
        form(&[slot(F::TensorMode, &[W::Tile]), slot(F::Field, &[W::GlobalStride]), slot(F::Space, &[W::Global, W::SharedCta]).optional(), slot(F::B1024, &[W::B1024]), slot(F::Ty, &[W::B64])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("dimension", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 0, max: 4, step: 1 })), &row("value", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::TensorMode, &[W::Tile]), slot(F::Field, &[W::Elemtype]), slot(F::Space, &[W::Global, W::SharedCta]).optional(), slot(F::B1024, &[W::B1024]), slot(F::Ty, &[W::B32])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 0, max: 12, step: 1 }))], &[]),
        form(&[slot(F::TensorMode, &[W::Tile]), slot(F::Field, &[W::Elemtype]), slot(F::Space, &[W::Global, W::SharedCta]).optional(), slot(F::B1024, &[W::B1024]), slot(F::Ty, &[W::B32])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 13, max: 15, step: 1 }))], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 7), 0))),
            clause(&[], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110), Family(120)])])))]),
        form(&[slot(F::TensorMode, &[W::Tile]), slot(F::Field, &[W::InterleaveLayout]), slot(F::Space, &[W::Global, W::SharedCta]).optional(), slot(F::B1024, &[W::B1024]), slot(F::Ty, &[W::B32])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 0, max: 2, step: 1 }))], &[]),
        form(&[slot(F::TensorMode, &[W::Tile]), slot(F::Field, &[W::SwizzleMode]), slot(F::Space, &[W::Global, W::SharedCta]).optional(), slot(F::B1024, &[W::B1024]), slot(F::Ty, &[W::B32])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 0, max: 3, step: 1 }))], &[]),
        form(&[slot(F::TensorMode, &[W::Tile]), slot(F::Field, &[W::SwizzleMode]), slot(F::Space, &[W::Global, W::SharedCta]).optional(), slot(F::B1024, &[W::B1024]), slot(F::Ty, &[W::B32])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[4])))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(1, 0, &[Only(103), Only(107)])])))]),
        form(&[slot(F::TensorMode, &[W::Tile]), slot(F::Field, &[W::SwizzleAtomicity]), slot(F::Space, &[W::Global, W::SharedCta]).optional(), slot(F::B1024, &[W::B1024]), slot(F::Ty, &[W::B32])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 0, max: 3, step: 1 }))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110), Family(120)])])))]),
        form(&[slot(F::TensorMode, &[W::Tile]), slot(F::Field, &[W::FillMode]), slot(F::Space, &[W::Global, W::SharedCta]).optional(), slot(F::B1024, &[W::B1024]), slot(F::Ty, &[W::B32])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 0, max: 1, step: 1 }))], &[]),]),
    opcode("testp", View::Testp, Group::Compare, "Tests what kind of value a float is.", &[], &[
        form(&[slot(F::FloatClass, &[W::Finite, W::Infinite, W::Number, W::Notanumber, W::Normal, W::Subnormal]), slot(F::Ty, &[W::F32, W::F64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),]),
    opcode("tex", View::Tex, Group::Texture, "Samples a texture at a point.", &[
            clause(&[Is("texture", K::REGISTER)], Gated(Gate::Since(Version::new(3, 1), 20))),
            clause(&[Filled(F::Mipmap)], Gated(Gate::Since(Version::new(3, 1), 20))),
            clause(&[In(F::Geometry, &[W::A1d, W::A2d])], Gated(Gate::Since(Version::new(2, 3), 0))),
            clause(&[In(F::Geometry, &[W::Cube])], Gated(Gate::Since(Version::new(3, 0), 0))),
            clause(&[In(F::Geometry, &[W::Acube])], Gated(Gate::Since(Version::new(3, 0), 20))),
            clause(&[In(F::Geometry, &[W::N2dms, W::A2dms])], Gated(Gate::Since(Version::new(3, 2), 30))),
            clause(&[In(F::Mipmap, &[W::Grad]), In(F::Geometry, &[W::Cube, W::Acube])], Gated(Gate::Since(Version::new(4, 3), 0))),
            clause(&[In(F::Dtype, &[W::F16, W::F16x2])], Gated(Gate::Since(Version::new(4, 2), 53))),
            clause(&[With("offset")], Gated(Gate::Since(Version::new(4, 3), 30))),
            clause(&[With("depth")], Gated(Gate::Since(Version::new(4, 3), 30))),
            clause(&[With("resident")], Gated(Gate::Since(Version::new(7, 1), 60))),
            clause(&[], Check(OperandRule::TextureMode)),
            clause(&[In(F::Geometry, &[W::A1d, W::A2d, W::Acube, W::N2dms, W::A2dms])], Check(OperandRule::TextureIndex)),
            clause(&[In(F::Geometry, &[W::Cube, W::Acube])], Needs(&[&[In(F::Ctype, &[W::F32])]])),
            clause(&[In(F::Geometry, &[W::N2dms, W::A2dms])], Needs(&[&[In(F::Ctype, &[W::S32]), NotIn(F::Mipmap, &[W::Level, W::Grad])]])),
            clause(&[], Needs(&[&[In(F::Vec, &[W::V4]), NotIn(F::Dtype, &[W::F16x2])], &[In(F::Vec, &[W::V2]), In(F::Dtype, &[W::F16x2])]]))], &[
        form(&[slot(F::Mipmap, &[W::Base, W::Level, W::Grad]).optional().leading(), slot(F::Geometry, &[W::N1d, W::N2d, W::N3d, W::A1d, W::A2d, W::Cube, W::Acube, W::N2dms, W::A2dms]), slot(F::Vec, &[W::V2, W::V4]), slot(F::Dtype, &[W::U32, W::S32, W::F32, W::F16, W::F16x2]), slot(F::Ctype, &[W::S32, W::F32])],
            &[&row("result", scalar(&[], &[])).access(Access::Write).or(Pair(&[&row("dst", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(InSlot(F::Dtype))]), &[just(InSlot(F::Vec))])), &row("resident", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])).optional()])), &row("point", scalar(&[], &[])).or(Tuple(&[&row("texture", scalar(&[K::REGISTER, K::TEXREF], &[just(Fixed(W::U64))])), &row("sampler", scalar(&[K::REGISTER, K::SAMPLERREF], &[just(Fixed(W::U64))])).optional(), &row("coordinates", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ctype))])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ctype))]), &[just(Fixed(1)), just(Fixed(2)), just(Fixed(4))])).when(&[In(F::Geometry, &[W::N1d])]), &row("coordinates", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ctype))]), &[just(Computed(rules::coordinates)), just(Fixed(4))])).when(&[In(F::Geometry, &[W::N2d, W::N3d, W::Cube])]), &row("coordinates", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::MIXED, K::REGISTER], &[just(Fixed(W::B32))]), &[just(Computed(rules::coordinates)), just(Fixed(4))])).when(&[In(F::Geometry, &[W::A1d, W::A2d, W::Acube, W::N2dms, W::A2dms])])])), &row("level", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ctype))])).when(&[In(F::Mipmap, &[W::Level])]), &row("gradient_x", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::F32))]), &[just(Computed(rules::spatial_coordinates))])).when(&[In(F::Mipmap, &[W::Grad])]), &row("gradient_y", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::F32))]), &[just(Computed(rules::spatial_coordinates))])).when(&[In(F::Mipmap, &[W::Grad])]), &row("offset", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::S32))])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::S32))]), &[just(Fixed(1)), just(Fixed(2)), just(Fixed(4))])).optional().when(&[In(F::Geometry, &[W::N1d, W::A1d])]), &row("offset", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::S32))]), &[just(Computed(rules::spatial_coordinates)), just(Fixed(4))])).optional().when(&[NotIn(F::Geometry, &[W::N1d, W::A1d, W::Cube, W::Acube])]), &row("depth", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::F32))])).optional().when(&[In(F::Ctype, &[W::F32]), NotIn(F::Geometry, &[W::N3d])])], &[]),]),
    opcode("tld4", View::Tld4, Group::Texture, "Fetches one component of the four texels around a point.", &[
            clause(&[], Gated(Gate::Since(Version::new(2, 2), 20))),
            clause(&[Is("texture", K::REGISTER)], Gated(Gate::Since(Version::new(3, 1), 0))),
            clause(&[NotIn(F::Geometry, &[W::N2d])], Gated(Gate::Since(Version::new(4, 3), 30))),
            clause(&[With("offset")], Gated(Gate::Since(Version::new(4, 3), 30))),
            clause(&[With("depth")], Gated(Gate::Since(Version::new(4, 3), 30))),
            clause(&[With("resident")], Gated(Gate::Since(Version::new(7, 1), 60))),
            clause(&[], Check(OperandRule::TextureMode)),
            clause(&[In(F::Geometry, &[W::A1d, W::A2d, W::Acube, W::N2dms, W::A2dms])], Check(OperandRule::TextureIndex))], &[
        form(&[slot(F::Component, &[W::R, W::G, W::B, W::A]), slot(F::Geometry, &[W::N2d, W::A2d, W::Cube, W::Acube]), slot(F::Vec, &[W::V4]), slot(F::Dtype, &[W::U32, W::S32, W::F32]), slot(F::Ctype, &[W::F32])],
            &[&row("result", scalar(&[], &[])).access(Access::Write).or(Pair(&[&row("dst", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(InSlot(F::Dtype))]), &[just(InSlot(F::Vec))])), &row("resident", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])).optional()])), &row("point", scalar(&[], &[])).or(Tuple(&[&row("texture", scalar(&[K::REGISTER, K::TEXREF], &[just(Fixed(W::U64))])), &row("sampler", scalar(&[K::REGISTER, K::SAMPLERREF], &[just(Fixed(W::U64))])).optional(), &row("coordinates", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ctype))])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ctype))]), &[just(Fixed(1)), just(Fixed(2)), just(Fixed(4))])).when(&[In(F::Geometry, &[W::N1d])]), &row("coordinates", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ctype))]), &[just(Computed(rules::coordinates)), just(Fixed(4))])).when(&[In(F::Geometry, &[W::N2d, W::N3d, W::Cube])]), &row("coordinates", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::MIXED, K::REGISTER], &[just(Fixed(W::B32))]), &[just(Computed(rules::coordinates)), just(Fixed(4))])).when(&[In(F::Geometry, &[W::A1d, W::A2d, W::Acube, W::N2dms, W::A2dms])])])), &row("offset", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::S32))])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::S32))]), &[just(Fixed(1)), just(Fixed(2)), just(Fixed(4))])).optional().when(&[In(F::Geometry, &[W::N1d, W::A1d])]), &row("offset", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::S32))]), &[just(Computed(rules::spatial_coordinates)), just(Fixed(4))])).optional().when(&[NotIn(F::Geometry, &[W::N1d, W::A1d, W::Cube, W::Acube])]), &row("depth", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::F32))])).optional()], &[]),]),
    opcode("trace.mark", View::TraceMark, Group::Other, "Puts a marker in the hardware's trace.", &[], &[
        form(&[],
            &[&row("marker", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 0, max: 4095, step: 1 }))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 5, &[Family(107)])])))]),]),
    opcode("trap", View::Trap, Group::Other, "Aborts the kernel and tells the host.", &[], &[
        form(&[],
            &[], &[]),]),
    opcode("txq", View::Txq, Group::Texture, "Reads a property of a texture or sampler.", &[
            clause(&[], Gated(Gate::Since(Version::new(1, 5), 0))),
            clause(&[Is("handle", K::REGISTER)], Gated(Gate::Since(Version::new(3, 1), 20))),
            clause(&[In(F::Attribute, &[W::ChannelDataType, W::ChannelOrder])], Gated(Gate::Since(Version::new(2, 1), 0))),
            clause(&[In(F::Attribute, &[W::ForceUnnormalizedCoords])], Gated(Gate::Since(Version::new(2, 2), 0))),
            clause(&[In(F::Attribute, &[W::ArraySize])], Gated(Gate::Since(Version::new(4, 1), 0))),
            clause(&[In(F::Attribute, &[W::NumMipmapLevels])], Gated(Gate::Since(Version::new(4, 1), 20))),
            clause(&[In(F::Attribute, &[W::NumSamples])], Gated(Gate::Since(Version::new(4, 1), 30)))], &[
        form(&[slot(F::Attribute, &[W::Width, W::Height, W::Depth, W::ChannelDataType, W::ChannelOrder, W::NormalizedCoords, W::ArraySize, W::NumMipmapLevels, W::NumSamples]), slot(F::Ty, &[W::B32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("object", scalar(&[], &[])).or(Tuple(&[&row("handle", scalar(&[K::REGISTER, K::TEXREF], &[just(Fixed(W::U64))]))]))], &[]),
        form(&[slot(F::Attribute, &[W::ForceUnnormalizedCoords]), slot(F::Ty, &[W::B32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("object", scalar(&[], &[])).or(Tuple(&[&row("handle", scalar(&[K::REGISTER, K::SAMPLERREF], &[just(Fixed(W::U64))]))]))], &[]),
        form(&[slot(F::Attribute, &[W::FilterMode, W::AddrMode0, W::AddrMode1, W::AddrMode2]), slot(F::Ty, &[W::B32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("object", scalar(&[], &[])).or(Tuple(&[&row("handle", scalar(&[K::REGISTER, K::SAMPLERREF, K::TEXREF], &[just(Fixed(W::U64))]))]))], &[]),
        form(&[slot(F::Mipmap, &[W::Level]).leading(), slot(F::Attribute, &[W::Width, W::Height, W::Depth]), slot(F::Ty, &[W::B32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("object", scalar(&[], &[])).or(Tuple(&[&row("handle", scalar(&[K::REGISTER, K::TEXREF], &[just(Fixed(W::U64))]))])), &row("level", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::S32))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(4, 3), 30)))]),]),
    opcode("vabsdiff", View::Vabsdiff, Group::Arithmetic, "Gives the distance between selected parts of two registers.", &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))], &[
        form(&[slot(F::Dtype, &[W::U32, W::S32]), slot(F::Atype, &[W::U32, W::S32]), slot(F::Btype, &[W::U32, W::S32]), slot(F::Sat, &[W::Sat]).optional(), slot(F::Reduction, &[W::Add, W::Min, W::Max]).optional()],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(Fixed(W::U32))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(InSlot(F::Btype))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).optional().when(&[Empty(F::Reduction)]), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).when(&[Filled(F::Reduction)])], &[
            clause(&[], Check(OperandRule::ScalarSelectors))]),]),
    opcode("vabsdiff2", View::Vabsdiff2, Group::Arithmetic, "Gives the distances between the halves of two registers.", &[
            clause(&[], Gated(Gate::Since(Version::new(3, 0), 30)))], &[
        form(&[slot(F::Dtype, &[W::U32, W::S32]), slot(F::Atype, &[W::U32, W::S32]), slot(F::Btype, &[W::U32, W::S32]), slot(F::Sat, &[W::Sat]).optional(), slot(F::Reduction, &[W::Add]).optional()],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(Fixed(W::U32))])).access(Access::Write), &row("a", scalar(&[K::REGISTER, K::SELECTOR], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::REGISTER, K::SELECTOR], &[just(InSlot(F::Btype))])), &row("c", scalar(&[K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Needs(&[&[Empty(F::Sat)], &[Empty(F::Reduction)]])),
            clause(&[], Check(OperandRule::HalfSelectors))]),]),
    opcode("vabsdiff4", View::Vabsdiff4, Group::Arithmetic, "Gives the distances between the bytes of two registers.", &[
            clause(&[], Gated(Gate::Since(Version::new(3, 0), 30)))], &[
        form(&[slot(F::Dtype, &[W::U32, W::S32]), slot(F::Atype, &[W::U32, W::S32]), slot(F::Btype, &[W::U32, W::S32]), slot(F::Sat, &[W::Sat]).optional(), slot(F::Reduction, &[W::Add]).optional()],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(Fixed(W::U32))])).access(Access::Write), &row("a", scalar(&[K::REGISTER, K::SELECTOR], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::REGISTER, K::SELECTOR], &[just(InSlot(F::Btype))])), &row("c", scalar(&[K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Needs(&[&[Empty(F::Sat)], &[Empty(F::Reduction)]])),
            clause(&[], Check(OperandRule::ByteSelectors))]),]),
    opcode("vadd", View::Vadd, Group::Arithmetic, "Adds selected parts of two registers.", &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))], &[
        form(&[slot(F::Dtype, &[W::U32, W::S32]), slot(F::Atype, &[W::U32, W::S32]), slot(F::Btype, &[W::U32, W::S32]), slot(F::Sat, &[W::Sat]).optional(), slot(F::Reduction, &[W::Add, W::Min, W::Max]).optional()],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(Fixed(W::U32))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(InSlot(F::Btype))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).optional().when(&[Empty(F::Reduction)]), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).when(&[Filled(F::Reduction)])], &[
            clause(&[], Check(OperandRule::ScalarSelectors))]),]),
    opcode("vadd2", View::Vadd2, Group::Arithmetic, "Adds the halves of two registers.", &[
            clause(&[], Gated(Gate::Since(Version::new(3, 0), 30)))], &[
        form(&[slot(F::Dtype, &[W::U32, W::S32]), slot(F::Atype, &[W::U32, W::S32]), slot(F::Btype, &[W::U32, W::S32]), slot(F::Sat, &[W::Sat]).optional(), slot(F::Reduction, &[W::Add]).optional()],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(Fixed(W::U32))])).access(Access::Write), &row("a", scalar(&[K::REGISTER, K::SELECTOR], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::REGISTER, K::SELECTOR], &[just(InSlot(F::Btype))])), &row("c", scalar(&[K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Needs(&[&[Empty(F::Sat)], &[Empty(F::Reduction)]])),
            clause(&[], Check(OperandRule::HalfSelectors))]),]),
    opcode("vadd4", View::Vadd4, Group::Arithmetic, "Adds the bytes of two registers.", &[
            clause(&[], Gated(Gate::Since(Version::new(3, 0), 30)))], &[
        form(&[slot(F::Dtype, &[W::U32, W::S32]), slot(F::Atype, &[W::U32, W::S32]), slot(F::Btype, &[W::U32, W::S32]), slot(F::Sat, &[W::Sat]).optional(), slot(F::Reduction, &[W::Add]).optional()],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(Fixed(W::U32))])).access(Access::Write), &row("a", scalar(&[K::REGISTER, K::SELECTOR], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::REGISTER, K::SELECTOR], &[just(InSlot(F::Btype))])), &row("c", scalar(&[K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Needs(&[&[Empty(F::Sat)], &[Empty(F::Reduction)]])),
            clause(&[], Check(OperandRule::ByteSelectors))]),]),
    opcode("vavrg2", View::Vavrg2, Group::Arithmetic, "Averages the halves of two registers.", &[
            clause(&[], Gated(Gate::Since(Version::new(3, 0), 30)))], &[
        form(&[slot(F::Dtype, &[W::U32, W::S32]), slot(F::Atype, &[W::U32, W::S32]), slot(F::Btype, &[W::U32, W::S32]), slot(F::Sat, &[W::Sat]).optional(), slot(F::Reduction, &[W::Add]).optional()],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(Fixed(W::U32))])).access(Access::Write), &row("a", scalar(&[K::REGISTER, K::SELECTOR], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::REGISTER, K::SELECTOR], &[just(InSlot(F::Btype))])), &row("c", scalar(&[K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Needs(&[&[Empty(F::Sat)], &[Empty(F::Reduction)]])),
            clause(&[], Check(OperandRule::HalfSelectors))]),]),
    opcode("vavrg4", View::Vavrg4, Group::Arithmetic, "Averages the bytes of two registers.", &[
            clause(&[], Gated(Gate::Since(Version::new(3, 0), 30)))], &[
        form(&[slot(F::Dtype, &[W::U32, W::S32]), slot(F::Atype, &[W::U32, W::S32]), slot(F::Btype, &[W::U32, W::S32]), slot(F::Sat, &[W::Sat]).optional(), slot(F::Reduction, &[W::Add]).optional()],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(Fixed(W::U32))])).access(Access::Write), &row("a", scalar(&[K::REGISTER, K::SELECTOR], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::REGISTER, K::SELECTOR], &[just(InSlot(F::Btype))])), &row("c", scalar(&[K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Needs(&[&[Empty(F::Sat)], &[Empty(F::Reduction)]])),
            clause(&[], Check(OperandRule::ByteSelectors))]),]),
    opcode("vmad", View::Vmad, Group::Arithmetic, "Multiplies selected parts of two registers, and adds a third value.", &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20))),
            clause(&[], Check(OperandRule::ScalarSelectors))], &[
        form(&[slot(F::Dtype, &[W::U32, W::S32]), slot(F::Atype, &[W::U32, W::S32]), slot(F::Btype, &[W::U32, W::S32]), slot(F::Sat, &[W::Sat]).optional(), slot(F::Scale, &[W::Shr7, W::Shr15]).optional()],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::NEGATED, K::REGISTER, K::SELECTOR], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::NEGATED, K::REGISTER, K::SELECTOR], &[just(InSlot(F::Btype))])), &row("c", scalar(&[K::CONSTANT, K::NEGATED, K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Check(OperandRule::OneNegation))]),
        form(&[slot(F::Dtype, &[W::U32, W::S32]), slot(F::Atype, &[W::U32, W::S32]), slot(F::Btype, &[W::U32, W::S32]), slot(F::Po, &[W::Po]), slot(F::Sat, &[W::Sat]).optional(), slot(F::Scale, &[W::Shr7, W::Shr15]).optional()],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(InSlot(F::Btype))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[]),]),
    opcode("vmax", View::Vmax, Group::Arithmetic, "Gives the larger of selected parts of two registers.", &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))], &[
        form(&[slot(F::Dtype, &[W::U32, W::S32]), slot(F::Atype, &[W::U32, W::S32]), slot(F::Btype, &[W::U32, W::S32]), slot(F::Sat, &[W::Sat]).optional(), slot(F::Reduction, &[W::Add, W::Min, W::Max]).optional()],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(Fixed(W::U32))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(InSlot(F::Btype))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).optional().when(&[Empty(F::Reduction)]), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).when(&[Filled(F::Reduction)])], &[
            clause(&[], Check(OperandRule::ScalarSelectors))]),]),
    opcode("vmax2", View::Vmax2, Group::Arithmetic, "Gives the larger of each pair of halves of two registers.", &[
            clause(&[], Gated(Gate::Since(Version::new(3, 0), 30)))], &[
        form(&[slot(F::Dtype, &[W::U32, W::S32]), slot(F::Atype, &[W::U32, W::S32]), slot(F::Btype, &[W::U32, W::S32]), slot(F::Sat, &[W::Sat]).optional(), slot(F::Reduction, &[W::Add]).optional()],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(Fixed(W::U32))])).access(Access::Write), &row("a", scalar(&[K::REGISTER, K::SELECTOR], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::REGISTER, K::SELECTOR], &[just(InSlot(F::Btype))])), &row("c", scalar(&[K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Needs(&[&[Empty(F::Sat)], &[Empty(F::Reduction)]])),
            clause(&[], Check(OperandRule::HalfSelectors))]),]),
    opcode("vmax4", View::Vmax4, Group::Arithmetic, "Gives the larger of each pair of bytes of two registers.", &[
            clause(&[], Gated(Gate::Since(Version::new(3, 0), 30)))], &[
        form(&[slot(F::Dtype, &[W::U32, W::S32]), slot(F::Atype, &[W::U32, W::S32]), slot(F::Btype, &[W::U32, W::S32]), slot(F::Sat, &[W::Sat]).optional(), slot(F::Reduction, &[W::Add]).optional()],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(Fixed(W::U32))])).access(Access::Write), &row("a", scalar(&[K::REGISTER, K::SELECTOR], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::REGISTER, K::SELECTOR], &[just(InSlot(F::Btype))])), &row("c", scalar(&[K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Needs(&[&[Empty(F::Sat)], &[Empty(F::Reduction)]])),
            clause(&[], Check(OperandRule::ByteSelectors))]),]),
    opcode("vmin", View::Vmin, Group::Arithmetic, "Gives the smaller of selected parts of two registers.", &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))], &[
        form(&[slot(F::Dtype, &[W::U32, W::S32]), slot(F::Atype, &[W::U32, W::S32]), slot(F::Btype, &[W::U32, W::S32]), slot(F::Sat, &[W::Sat]).optional(), slot(F::Reduction, &[W::Add, W::Min, W::Max]).optional()],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(Fixed(W::U32))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(InSlot(F::Btype))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).optional().when(&[Empty(F::Reduction)]), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).when(&[Filled(F::Reduction)])], &[
            clause(&[], Check(OperandRule::ScalarSelectors))]),]),
    opcode("vmin2", View::Vmin2, Group::Arithmetic, "Gives the smaller of each pair of halves of two registers.", &[
            clause(&[], Gated(Gate::Since(Version::new(3, 0), 30)))], &[
        form(&[slot(F::Dtype, &[W::U32, W::S32]), slot(F::Atype, &[W::U32, W::S32]), slot(F::Btype, &[W::U32, W::S32]), slot(F::Sat, &[W::Sat]).optional(), slot(F::Reduction, &[W::Add]).optional()],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(Fixed(W::U32))])).access(Access::Write), &row("a", scalar(&[K::REGISTER, K::SELECTOR], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::REGISTER, K::SELECTOR], &[just(InSlot(F::Btype))])), &row("c", scalar(&[K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Needs(&[&[Empty(F::Sat)], &[Empty(F::Reduction)]])),
            clause(&[], Check(OperandRule::HalfSelectors))]),]),
    opcode("vmin4", View::Vmin4, Group::Arithmetic, "Gives the smaller of each pair of bytes of two registers.", &[
            clause(&[], Gated(Gate::Since(Version::new(3, 0), 30)))], &[
        form(&[slot(F::Dtype, &[W::U32, W::S32]), slot(F::Atype, &[W::U32, W::S32]), slot(F::Btype, &[W::U32, W::S32]), slot(F::Sat, &[W::Sat]).optional(), slot(F::Reduction, &[W::Add]).optional()],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(Fixed(W::U32))])).access(Access::Write), &row("a", scalar(&[K::REGISTER, K::SELECTOR], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::REGISTER, K::SELECTOR], &[just(InSlot(F::Btype))])), &row("c", scalar(&[K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Needs(&[&[Empty(F::Sat)], &[Empty(F::Reduction)]])),
            clause(&[], Check(OperandRule::ByteSelectors))]),]),
    opcode("vote", View::Vote, Group::Warp, "Combines a predicate from each thread in the warp.", &[
            clause(&[Filled(F::Sync)], Gated(Gate::Since(Version::new(5, 1), 30))),
            clause(&[Empty(F::Sync)], Gated(Gate::Since(Version::new(1, 2), 12))),
            clause(&[Empty(F::Sync)], Gated(Gate::Removed(Version::new(6, 4), 70)))], &[
        form(&[slot(F::Sync, &[W::Sync]).optional(), slot(F::VoteMode, &[W::All, W::Any, W::Uni]), slot(F::Ty, &[W::Pred])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])), &row("members", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).when(&[Filled(F::Sync)])], &[]),
        form(&[slot(F::Sync, &[W::Sync]).optional(), slot(F::VoteMode, &[W::Ballot]), slot(F::Ty, &[W::B32])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])), &row("members", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).when(&[Filled(F::Sync)])], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),]),
    opcode("vset", View::Vset, Group::Compare, "Compares selected parts of two registers, giving 1 or 0.", &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))], &[
        form(&[slot(F::Atype, &[W::U32, W::S32]), slot(F::Btype, &[W::U32, W::S32]), slot(F::Comparison, &[W::Eq, W::Ne, W::Lt, W::Le, W::Gt, W::Ge]), slot(F::Reduction, &[W::Add, W::Min, W::Max]).optional()],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(Fixed(W::U32))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(InSlot(F::Btype))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).optional().when(&[Empty(F::Reduction)]), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).when(&[Filled(F::Reduction)])], &[
            clause(&[], Check(OperandRule::ScalarSelectors))]),]),
    opcode("vset2", View::Vset2, Group::Compare, "Compares the halves of two registers, giving 1 or 0 for each.", &[
            clause(&[], Gated(Gate::Since(Version::new(3, 0), 30)))], &[
        form(&[slot(F::Atype, &[W::U32, W::S32]), slot(F::Btype, &[W::U32, W::S32]), slot(F::Comparison, &[W::Eq, W::Ne, W::Lt, W::Le, W::Gt, W::Ge]), slot(F::Reduction, &[W::Add]).optional()],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(Fixed(W::U32))])).access(Access::Write), &row("a", scalar(&[K::REGISTER, K::SELECTOR], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::REGISTER, K::SELECTOR], &[just(InSlot(F::Btype))])), &row("c", scalar(&[K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Check(OperandRule::HalfSelectors))]),]),
    opcode("vset4", View::Vset4, Group::Compare, "Compares the bytes of two registers, giving 1 or 0 for each.", &[
            clause(&[], Gated(Gate::Since(Version::new(3, 0), 30)))], &[
        form(&[slot(F::Atype, &[W::U32, W::S32]), slot(F::Btype, &[W::U32, W::S32]), slot(F::Comparison, &[W::Eq, W::Ne, W::Lt, W::Le, W::Gt, W::Ge]), slot(F::Reduction, &[W::Add]).optional()],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(Fixed(W::U32))])).access(Access::Write), &row("a", scalar(&[K::REGISTER, K::SELECTOR], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::REGISTER, K::SELECTOR], &[just(InSlot(F::Btype))])), &row("c", scalar(&[K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Check(OperandRule::ByteSelectors))]),]),
    opcode("vshl", View::Vshl, Group::Logic, "Shifts a selected part of a register left.", &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))], &[
        form(&[slot(F::Dtype, &[W::U32, W::S32]), slot(F::Atype, &[W::U32, W::S32]), slot(F::Btype, &[W::U32]), slot(F::Sat, &[W::Sat]).optional(), slot(F::ShiftMode, &[W::Clamp, W::Wrap]), slot(F::Reduction, &[W::Add, W::Min, W::Max]).optional()],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(Fixed(W::U32))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(InSlot(F::Btype))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).optional().when(&[Empty(F::Reduction)]), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).when(&[Filled(F::Reduction)])], &[
            clause(&[], Check(OperandRule::ScalarSelectors))]),]),
    opcode("vshr", View::Vshr, Group::Logic, "Shifts a selected part of a register right.", &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))], &[
        form(&[slot(F::Dtype, &[W::U32, W::S32]), slot(F::Atype, &[W::U32, W::S32]), slot(F::Btype, &[W::U32]), slot(F::Sat, &[W::Sat]).optional(), slot(F::ShiftMode, &[W::Clamp, W::Wrap]), slot(F::Reduction, &[W::Add, W::Min, W::Max]).optional()],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(Fixed(W::U32))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(InSlot(F::Btype))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).optional().when(&[Empty(F::Reduction)]), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).when(&[Filled(F::Reduction)])], &[
            clause(&[], Check(OperandRule::ScalarSelectors))]),]),
    opcode("vsub", View::Vsub, Group::Arithmetic, "Subtracts selected parts of two registers.", &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))], &[
        form(&[slot(F::Dtype, &[W::U32, W::S32]), slot(F::Atype, &[W::U32, W::S32]), slot(F::Btype, &[W::U32, W::S32]), slot(F::Sat, &[W::Sat]).optional(), slot(F::Reduction, &[W::Add, W::Min, W::Max]).optional()],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(Fixed(W::U32))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(InSlot(F::Btype))])), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).optional().when(&[Empty(F::Reduction)]), &row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).when(&[Filled(F::Reduction)])], &[
            clause(&[], Check(OperandRule::ScalarSelectors))]),]),
    opcode("vsub2", View::Vsub2, Group::Arithmetic, "Subtracts the halves of two registers.", &[
            clause(&[], Gated(Gate::Since(Version::new(3, 0), 30)))], &[
        form(&[slot(F::Dtype, &[W::U32, W::S32]), slot(F::Atype, &[W::U32, W::S32]), slot(F::Btype, &[W::U32, W::S32]), slot(F::Sat, &[W::Sat]).optional(), slot(F::Reduction, &[W::Add]).optional()],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(Fixed(W::U32))])).access(Access::Write), &row("a", scalar(&[K::REGISTER, K::SELECTOR], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::REGISTER, K::SELECTOR], &[just(InSlot(F::Btype))])), &row("c", scalar(&[K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Needs(&[&[Empty(F::Sat)], &[Empty(F::Reduction)]])),
            clause(&[], Check(OperandRule::HalfSelectors))]),]),
    opcode("vsub4", View::Vsub4, Group::Arithmetic, "Subtracts the bytes of two registers.", &[
            clause(&[], Gated(Gate::Since(Version::new(3, 0), 30)))], &[
        form(&[slot(F::Dtype, &[W::U32, W::S32]), slot(F::Atype, &[W::U32, W::S32]), slot(F::Btype, &[W::U32, W::S32]), slot(F::Sat, &[W::Sat]).optional(), slot(F::Reduction, &[W::Add]).optional()],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SELECTOR], &[just(Fixed(W::U32))])).access(Access::Write), &row("a", scalar(&[K::REGISTER, K::SELECTOR], &[just(InSlot(F::Atype))])), &row("b", scalar(&[K::REGISTER, K::SELECTOR], &[just(InSlot(F::Btype))])), &row("c", scalar(&[K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Needs(&[&[Empty(F::Sat)], &[Empty(F::Reduction)]])),
            clause(&[], Check(OperandRule::ByteSelectors))]),]),
    opcode("wgmma.commit_group", View::WgmmaCommitGroup, Group::Barrier, "Gathers the products started so far into a group to wait for.", &[
            clause(&[], Gated(Gate::AnyOf(&[available(1, 0, &[Only(90)])])))], &[
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]).optional()],
            &[], &[]),]),
    opcode("wgmma.fence", View::WgmmaFence, Group::Barrier, "Orders earlier register accesses before the warpgroup's next products.", &[
            clause(&[], Gated(Gate::AnyOf(&[available(1, 0, &[Only(90)])])))], &[
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]).optional()],
            &[], &[]),]),
    opcode("wgmma.mma_async", View::WgmmaMmaAsync, Group::Tensor, "Starts a warpgroup's matrix product, which adds to its accumulator.", &[
            clause(&[], Gated(Gate::AnyOf(&[available(1, 0, &[Only(90)])]))),
            clause(&[Filled(F::Sparsity)], Gated(Gate::Since(Version::new(8, 2), 0))),
            clause(&[In(F::Atype, &[W::F16])], Needs(&[&[In(F::Btype, &[W::F16])]])),
            clause(&[In(F::Atype, &[W::Bf16])], Needs(&[&[In(F::Btype, &[W::Bf16]), In(F::Dtype, &[W::F32])]])),
            clause(&[In(F::Atype, &[W::S8]), In(F::Btype, &[W::U8])], Gated(Gate::Since(Version::new(8, 4), 0))),
            clause(&[In(F::Atype, &[W::U8]), In(F::Btype, &[W::S8])], Gated(Gate::Since(Version::new(8, 4), 0)))], &[
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::Shape, &[W::M64n8k16, W::M64n16k16, W::M64n24k16, W::M64n32k16, W::M64n40k16, W::M64n48k16, W::M64n56k16, W::M64n64k16, W::M64n72k16, W::M64n80k16, W::M64n88k16, W::M64n96k16, W::M64n104k16, W::M64n112k16, W::M64n120k16, W::M64n128k16, W::M64n136k16, W::M64n144k16, W::M64n152k16, W::M64n160k16, W::M64n168k16, W::M64n176k16, W::M64n184k16, W::M64n192k16, W::M64n200k16, W::M64n208k16, W::M64n216k16, W::M64n224k16, W::M64n232k16, W::M64n240k16, W::M64n248k16, W::M64n256k16]), slot(F::Dtype, &[W::F16, W::F32]), slot(F::Atype, &[W::F16, W::Bf16]), slot(F::Btype, &[W::F16, W::Bf16])],
            &[&row("dst", scalar(&[], &[])).access(Access::ReadWrite).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::wgmma_d))])), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])), &row("accumulate", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))]).values(Values::Range { min: 0, max: 1, step: 1 })), &row("scale_a", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[-1, 1]))), &row("scale_b", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[-1, 1]))), &row("transpose_a", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 0, max: 1, step: 1 })), &row("transpose_b", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 0, max: 1, step: 1 }))], &[]),
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::Shape, &[W::M64n8k16, W::M64n16k16, W::M64n24k16, W::M64n32k16, W::M64n40k16, W::M64n48k16, W::M64n56k16, W::M64n64k16, W::M64n72k16, W::M64n80k16, W::M64n88k16, W::M64n96k16, W::M64n104k16, W::M64n112k16, W::M64n120k16, W::M64n128k16, W::M64n136k16, W::M64n144k16, W::M64n152k16, W::M64n160k16, W::M64n168k16, W::M64n176k16, W::M64n184k16, W::M64n192k16, W::M64n200k16, W::M64n208k16, W::M64n216k16, W::M64n224k16, W::M64n232k16, W::M64n240k16, W::M64n248k16, W::M64n256k16]), slot(F::Dtype, &[W::F16, W::F32]), slot(F::Atype, &[W::F16, W::Bf16]), slot(F::Btype, &[W::F16, W::Bf16])],
            &[&row("dst", scalar(&[], &[])).access(Access::ReadWrite).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::wgmma_d))])), &row("a", scalar(&[], &[])).or(Vector(scalar(&[K::REGISTER], &[just(Fixed(W::F16x2))]), &[just(Fixed(4))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])), &row("accumulate", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))]).values(Values::Range { min: 0, max: 1, step: 1 })), &row("scale_a", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[-1, 1]))), &row("scale_b", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[-1, 1]))), &row("transpose_b", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 0, max: 1, step: 1 }))], &[]),
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::Shape, &[W::M64n8k8, W::M64n16k8, W::M64n24k8, W::M64n32k8, W::M64n40k8, W::M64n48k8, W::M64n56k8, W::M64n64k8, W::M64n72k8, W::M64n80k8, W::M64n88k8, W::M64n96k8, W::M64n104k8, W::M64n112k8, W::M64n120k8, W::M64n128k8, W::M64n136k8, W::M64n144k8, W::M64n152k8, W::M64n160k8, W::M64n168k8, W::M64n176k8, W::M64n184k8, W::M64n192k8, W::M64n200k8, W::M64n208k8, W::M64n216k8, W::M64n224k8, W::M64n232k8, W::M64n240k8, W::M64n248k8, W::M64n256k8]), slot(F::Dtype, &[W::F32]), slot(F::Atype, &[W::Tf32]), slot(F::Btype, &[W::Tf32])],
            &[&row("dst", scalar(&[], &[])).access(Access::ReadWrite).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::wgmma_d))])), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).or(Vector(scalar(&[K::REGISTER], &[just(Fixed(W::F16x2))]), &[just(Fixed(4))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])), &row("accumulate", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))]).values(Values::Range { min: 0, max: 1, step: 1 })), &row("scale_a", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[-1, 1]))), &row("scale_b", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[-1, 1])))], &[]),
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::Shape, &[W::M64n8k32, W::M64n16k32, W::M64n24k32, W::M64n32k32, W::M64n40k32, W::M64n48k32, W::M64n56k32, W::M64n64k32, W::M64n72k32, W::M64n80k32, W::M64n88k32, W::M64n96k32, W::M64n104k32, W::M64n112k32, W::M64n120k32, W::M64n128k32, W::M64n136k32, W::M64n144k32, W::M64n152k32, W::M64n160k32, W::M64n168k32, W::M64n176k32, W::M64n184k32, W::M64n192k32, W::M64n200k32, W::M64n208k32, W::M64n216k32, W::M64n224k32, W::M64n232k32, W::M64n240k32, W::M64n248k32, W::M64n256k32]), slot(F::Dtype, &[W::F16, W::F32]), slot(F::Atype, &[W::E4m3, W::E5m2]), slot(F::Btype, &[W::E4m3, W::E5m2])],
            &[&row("dst", scalar(&[], &[])).access(Access::ReadWrite).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::wgmma_d))])), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).or(Vector(scalar(&[K::REGISTER], &[just(Fixed(W::F16x2))]), &[just(Fixed(4))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])), &row("accumulate", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))]).values(Values::Range { min: 0, max: 1, step: 1 })), &row("scale_a", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[-1, 1]))), &row("scale_b", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[-1, 1])))], &[]),
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::Shape, &[W::M64n8k32, W::M64n24k32, W::M64n16k32, W::M64n32k32, W::M64n48k32, W::M64n64k32, W::M64n80k32, W::M64n96k32, W::M64n112k32, W::M64n128k32, W::M64n144k32, W::M64n160k32, W::M64n176k32, W::M64n192k32, W::M64n208k32, W::M64n224k32, W::M64n240k32, W::M64n256k32]), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Dtype, &[W::S32]), slot(F::Atype, &[W::S8, W::U8]), slot(F::Btype, &[W::S8, W::U8])],
            &[&row("dst", scalar(&[], &[])).access(Access::ReadWrite).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::wgmma_d))])), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).or(Vector(scalar(&[K::REGISTER], &[just(Fixed(W::B32))]), &[just(Fixed(4))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])), &row("accumulate", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))]).values(Values::Range { min: 0, max: 1, step: 1 }))], &[]),
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::Shape, &[W::M64n8k256, W::M64n24k256, W::M64n16k256, W::M64n32k256, W::M64n48k256, W::M64n64k256, W::M64n80k256, W::M64n96k256, W::M64n112k256, W::M64n128k256, W::M64n144k256, W::M64n160k256, W::M64n176k256, W::M64n192k256, W::M64n208k256, W::M64n224k256, W::M64n240k256, W::M64n256k256]), slot(F::Dtype, &[W::S32]), slot(F::Atype, &[W::B1]), slot(F::Btype, &[W::B1]), slot(F::BitOp, &[W::And]), slot(F::Reduction, &[W::Popc])],
            &[&row("dst", scalar(&[], &[])).access(Access::ReadWrite).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::wgmma_d))])), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).or(Vector(scalar(&[K::REGISTER], &[just(Fixed(W::B32))]), &[just(Fixed(4))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])), &row("accumulate", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))]).values(Values::Range { min: 0, max: 1, step: 1 }))], &[]),
        form(&[slot(F::Sparsity, &[W::Sp]), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::Shape, &[W::M64n8k32, W::M64n16k32, W::M64n24k32, W::M64n32k32, W::M64n40k32, W::M64n48k32, W::M64n56k32, W::M64n64k32, W::M64n72k32, W::M64n80k32, W::M64n88k32, W::M64n96k32, W::M64n104k32, W::M64n112k32, W::M64n120k32, W::M64n128k32, W::M64n136k32, W::M64n144k32, W::M64n152k32, W::M64n160k32, W::M64n168k32, W::M64n176k32, W::M64n184k32, W::M64n192k32, W::M64n200k32, W::M64n208k32, W::M64n216k32, W::M64n224k32, W::M64n232k32, W::M64n240k32, W::M64n248k32, W::M64n256k32]), slot(F::Dtype, &[W::F16, W::F32]), slot(F::Atype, &[W::F16, W::Bf16]), slot(F::Btype, &[W::F16, W::Bf16])],
            &[&row("dst", scalar(&[], &[])).access(Access::ReadWrite).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::wgmma_d))])), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])), &row("metadata", scalar(&[K::REGISTER], &[just(Fixed(W::B32))])), &row("selector", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 0, max: 1, step: 1 })), &row("accumulate", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))]).values(Values::Range { min: 0, max: 1, step: 1 })), &row("scale_a", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[-1, 1]))), &row("scale_b", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[-1, 1]))), &row("transpose_a", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 0, max: 1, step: 1 })), &row("transpose_b", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 0, max: 1, step: 1 }))], &[]),
        form(&[slot(F::Sparsity, &[W::Sp]), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::Shape, &[W::M64n8k32, W::M64n16k32, W::M64n24k32, W::M64n32k32, W::M64n40k32, W::M64n48k32, W::M64n56k32, W::M64n64k32, W::M64n72k32, W::M64n80k32, W::M64n88k32, W::M64n96k32, W::M64n104k32, W::M64n112k32, W::M64n120k32, W::M64n128k32, W::M64n136k32, W::M64n144k32, W::M64n152k32, W::M64n160k32, W::M64n168k32, W::M64n176k32, W::M64n184k32, W::M64n192k32, W::M64n200k32, W::M64n208k32, W::M64n216k32, W::M64n224k32, W::M64n232k32, W::M64n240k32, W::M64n248k32, W::M64n256k32]), slot(F::Dtype, &[W::F16, W::F32]), slot(F::Atype, &[W::F16, W::Bf16]), slot(F::Btype, &[W::F16, W::Bf16])],
            &[&row("dst", scalar(&[], &[])).access(Access::ReadWrite).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::wgmma_d))])), &row("a", scalar(&[], &[])).or(Vector(scalar(&[K::REGISTER], &[just(Fixed(W::F16x2))]), &[just(Fixed(4))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])), &row("metadata", scalar(&[K::REGISTER], &[just(Fixed(W::B32))])), &row("selector", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 0, max: 1, step: 1 })), &row("accumulate", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))]).values(Values::Range { min: 0, max: 1, step: 1 })), &row("scale_a", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[-1, 1]))), &row("scale_b", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[-1, 1]))), &row("transpose_b", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 0, max: 1, step: 1 }))], &[]),
        form(&[slot(F::Sparsity, &[W::Sp]), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::Shape, &[W::M64n8k16, W::M64n16k16, W::M64n24k16, W::M64n32k16, W::M64n40k16, W::M64n48k16, W::M64n56k16, W::M64n64k16, W::M64n72k16, W::M64n80k16, W::M64n88k16, W::M64n96k16, W::M64n104k16, W::M64n112k16, W::M64n120k16, W::M64n128k16, W::M64n136k16, W::M64n144k16, W::M64n152k16, W::M64n160k16, W::M64n168k16, W::M64n176k16, W::M64n184k16, W::M64n192k16, W::M64n200k16, W::M64n208k16, W::M64n216k16, W::M64n224k16, W::M64n232k16, W::M64n240k16, W::M64n248k16, W::M64n256k16]), slot(F::Dtype, &[W::F32]), slot(F::Atype, &[W::Tf32]), slot(F::Btype, &[W::Tf32])],
            &[&row("dst", scalar(&[], &[])).access(Access::ReadWrite).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::wgmma_d))])), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).or(Vector(scalar(&[K::REGISTER], &[just(Fixed(W::F16x2))]), &[just(Fixed(4))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])), &row("metadata", scalar(&[K::REGISTER], &[just(Fixed(W::B32))])), &row("selector", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 0, max: 1, step: 1 })), &row("accumulate", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))]).values(Values::Range { min: 0, max: 1, step: 1 })), &row("scale_a", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[-1, 1]))), &row("scale_b", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[-1, 1])))], &[]),
        form(&[slot(F::Sparsity, &[W::Sp]), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::Shape, &[W::M64n8k64, W::M64n16k64, W::M64n24k64, W::M64n32k64, W::M64n40k64, W::M64n48k64, W::M64n56k64, W::M64n64k64, W::M64n72k64, W::M64n80k64, W::M64n88k64, W::M64n96k64, W::M64n104k64, W::M64n112k64, W::M64n120k64, W::M64n128k64, W::M64n136k64, W::M64n144k64, W::M64n152k64, W::M64n160k64, W::M64n168k64, W::M64n176k64, W::M64n184k64, W::M64n192k64, W::M64n200k64, W::M64n208k64, W::M64n216k64, W::M64n224k64, W::M64n232k64, W::M64n240k64, W::M64n248k64, W::M64n256k64]), slot(F::Dtype, &[W::F16, W::F32]), slot(F::Atype, &[W::E4m3, W::E5m2]), slot(F::Btype, &[W::E4m3, W::E5m2])],
            &[&row("dst", scalar(&[], &[])).access(Access::ReadWrite).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::wgmma_d))])), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).or(Vector(scalar(&[K::REGISTER], &[just(Fixed(W::F16x2))]), &[just(Fixed(4))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])), &row("metadata", scalar(&[K::REGISTER], &[just(Fixed(W::B32))])), &row("selector", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[0]))), &row("accumulate", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))]).values(Values::Range { min: 0, max: 1, step: 1 })), &row("scale_a", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[-1, 1]))), &row("scale_b", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[-1, 1])))], &[]),
        form(&[slot(F::Sparsity, &[W::Sp]), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::Shape, &[W::M64n8k64, W::M64n24k64, W::M64n16k64, W::M64n32k64, W::M64n48k64, W::M64n64k64, W::M64n80k64, W::M64n96k64, W::M64n112k64, W::M64n128k64, W::M64n144k64, W::M64n160k64, W::M64n176k64, W::M64n192k64, W::M64n208k64, W::M64n224k64, W::M64n240k64, W::M64n256k64]), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Dtype, &[W::S32]), slot(F::Atype, &[W::S8, W::U8]), slot(F::Btype, &[W::S8, W::U8])],
            &[&row("dst", scalar(&[], &[])).access(Access::ReadWrite).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::wgmma_d))])), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).or(Vector(scalar(&[K::REGISTER], &[just(Fixed(W::B32))]), &[just(Fixed(4))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])), &row("metadata", scalar(&[K::REGISTER], &[just(Fixed(W::B32))])), &row("selector", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[0]))), &row("accumulate", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))]).values(Values::Range { min: 0, max: 1, step: 1 }))], &[]),]),
    opcode("wgmma.wait_group", View::WgmmaWaitGroup, Group::Barrier, "Waits until at most a given number of groups of products are pending.", &[
            clause(&[], Gated(Gate::AnyOf(&[available(1, 0, &[Only(90)])])))], &[
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]).optional()],
            &[&row("pending", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 0, max: 2147483647, step: 1 }))], &[]),]),
    opcode("wmma.load", View::WmmaLoad, Group::Tensor, "Loads a warp's fragments of a matrix from memory.", &[
            clause(&[], Gated(Gate::Since(Version::new(5, 1), 70))),
            clause(&[Filled(F::Aligned)], Gated(Gate::Since(Version::new(6, 3), 0))),
            clause(&[Empty(F::Aligned)], Gated(Gate::Removed(Version::new(6, 3), 0))),
            clause(&[In(F::Shape, &[W::M8n32k16, W::M32n8k16])], Gated(Gate::Since(Version::new(6, 1), 0))),
            clause(&[In(F::Shape, &[W::M8n8k32, W::M8n8k128])], Gated(Gate::Since(Version::new(6, 3), 75))),
            clause(&[In(F::Shape, &[W::M16n16k8, W::M8n8k4])], Gated(Gate::Since(Version::new(7, 0), 80))),
            clause(&[In(F::Ty, &[W::S8, W::U8, W::S32])], Gated(Gate::Since(Version::new(6, 3), 72))),
            clause(&[In(F::Ty, &[W::Bf16])], Gated(Gate::Since(Version::new(7, 0), 80)))], &[
        form(&[slot(F::Matrix, &[W::A, W::B]).leading(), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta]).optional(), slot(F::Layout, &[W::Row, W::Col]), slot(F::Shape, &[W::M16n16k16, W::M8n32k16, W::M32n8k16]), slot(F::Ty, &[W::F16, W::Bf16, W::S8, W::U8])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::fragment_type))]), &[just(Computed(rules::wmma_fragment))])), &row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("stride", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).optional()], &[]),
        form(&[slot(F::Matrix, &[W::A, W::B]).leading(), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta]).optional(), slot(F::Layout, &[W::Row, W::Col]), slot(F::Shape, &[W::M16n16k8]), slot(F::Ty, &[W::Tf32])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::fragment_type))]), &[just(Computed(rules::wmma_fragment))])), &row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("stride", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).optional()], &[]),
        form(&[slot(F::Matrix, &[W::A, W::B]).leading(), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta]).optional(), slot(F::Layout, &[W::Row, W::Col]), slot(F::Shape, &[W::M8n8k32]), slot(F::Ty, &[W::S4, W::U4])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::fragment_type))]), &[just(Computed(rules::wmma_fragment))])), &row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("stride", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).optional()], &[
            clause(&[], Needs(&[&[In(F::Matrix, &[W::A]), In(F::Layout, &[W::Row])], &[In(F::Matrix, &[W::B]), In(F::Layout, &[W::Col])]]))]),
        form(&[slot(F::Matrix, &[W::A, W::B]).leading(), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta]).optional(), slot(F::Layout, &[W::Row, W::Col]), slot(F::Shape, &[W::M8n8k128]), slot(F::Ty, &[W::B1])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::fragment_type))]), &[just(Computed(rules::wmma_fragment))])), &row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("stride", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).optional()], &[
            clause(&[], Needs(&[&[In(F::Matrix, &[W::A]), In(F::Layout, &[W::Row])], &[In(F::Matrix, &[W::B]), In(F::Layout, &[W::Col])]]))]),
        form(&[slot(F::Matrix, &[W::C]).leading(), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta]).optional(), slot(F::Layout, &[W::Row, W::Col]), slot(F::Shape, &[W::M16n16k16, W::M8n32k16, W::M32n8k16]), slot(F::Ty, &[W::F16, W::F32, W::S32])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::fragment_type))]), &[just(Computed(rules::wmma_fragment))])), &row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("stride", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).optional()], &[]),
        form(&[slot(F::Matrix, &[W::C]).leading(), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta]).optional(), slot(F::Layout, &[W::Row, W::Col]), slot(F::Shape, &[W::M16n16k8]), slot(F::Ty, &[W::F32])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::fragment_type))]), &[just(Computed(rules::wmma_fragment))])), &row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("stride", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).optional()], &[]),
        form(&[slot(F::Matrix, &[W::C]).leading(), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta]).optional(), slot(F::Layout, &[W::Row, W::Col]), slot(F::Shape, &[W::M8n8k32, W::M8n8k128]), slot(F::Ty, &[W::S32])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::fragment_type))]), &[just(Computed(rules::wmma_fragment))])), &row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("stride", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).optional()], &[]),
        form(&[slot(F::Matrix, &[W::A, W::B, W::C]).leading(), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta]).optional(), slot(F::Layout, &[W::Row, W::Col]), slot(F::Shape, &[W::M8n8k4]), slot(F::Ty, &[W::F64])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::fragment_type))]), &[just(Computed(rules::wmma_fragment))])), &row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("stride", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).optional()], &[]),]),
    opcode("wmma.mma", View::WmmaMma, Group::Tensor, "Multiplies two matrices held as a warp's opaque fragments, and adds a third.", &[
            clause(&[], Gated(Gate::Since(Version::new(5, 1), 70))),
            clause(&[Filled(F::Aligned)], Gated(Gate::Since(Version::new(6, 3), 0))),
            clause(&[Empty(F::Aligned)], Gated(Gate::Removed(Version::new(6, 3), 0))),
            clause(&[In(F::Shape, &[W::M8n32k16, W::M32n8k16])], Gated(Gate::Since(Version::new(6, 1), 0))),
            clause(&[In(F::Shape, &[W::M8n8k32, W::M8n8k128])], Gated(Gate::Since(Version::new(6, 3), 75))),
            clause(&[In(F::Shape, &[W::M16n16k8, W::M8n8k4])], Gated(Gate::Since(Version::new(7, 0), 80)))], &[
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::ALayout, &[W::Row, W::Col]), slot(F::BLayout, &[W::Row, W::Col]), slot(F::Shape, &[W::M16n16k16, W::M8n32k16, W::M32n8k16]), slot(F::Dtype, &[W::F16, W::F32]), slot(F::Ctype, &[W::F16, W::F32]), slot(F::Satfinite, &[W::Satfinite]).optional()],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::wmma_d))])), &row("a", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::wmma_a))])), &row("b", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::wmma_b))])), &row("c", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::c_fragment_type))]), &[just(Computed(rules::wmma_c))]))], &[
            clause(&[Filled(F::Satfinite)], Gated(Gate::Removed(Version::new(6, 5), 0)))]),
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::ALayout, &[W::Row, W::Col]), slot(F::BLayout, &[W::Row, W::Col]), slot(F::Shape, &[W::M16n16k16, W::M8n32k16, W::M32n8k16]), slot(F::Dtype, &[W::F32]), slot(F::Atype, &[W::Bf16]), slot(F::Btype, &[W::Bf16]), slot(F::Ctype, &[W::F32])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::wmma_d))])), &row("a", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::wmma_a))])), &row("b", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::wmma_b))])), &row("c", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::c_fragment_type))]), &[just(Computed(rules::wmma_c))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 80)))]),
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::ALayout, &[W::Row, W::Col]), slot(F::BLayout, &[W::Row, W::Col]), slot(F::Shape, &[W::M16n16k8]), slot(F::Dtype, &[W::F32]), slot(F::Atype, &[W::Tf32]), slot(F::Btype, &[W::Tf32]), slot(F::Ctype, &[W::F32])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::wmma_d))])), &row("a", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::wmma_a))])), &row("b", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::wmma_b))])), &row("c", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::c_fragment_type))]), &[just(Computed(rules::wmma_c))]))], &[]),
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::ALayout, &[W::Row, W::Col]), slot(F::BLayout, &[W::Row, W::Col]), slot(F::Shape, &[W::M8n8k4]), slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::Dtype, &[W::F64]), slot(F::Atype, &[W::F64]), slot(F::Btype, &[W::F64]), slot(F::Ctype, &[W::F64])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::wmma_d))])), &row("a", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::wmma_a))])), &row("b", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::wmma_b))])), &row("c", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::c_fragment_type))]), &[just(Computed(rules::wmma_c))]))], &[]),
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::ALayout, &[W::Row, W::Col]), slot(F::BLayout, &[W::Row, W::Col]), slot(F::Shape, &[W::M16n16k16, W::M8n32k16, W::M32n8k16]), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Dtype, &[W::S32]), slot(F::Atype, &[W::S8, W::U8]), slot(F::Btype, &[W::S8, W::U8]), slot(F::Ctype, &[W::S32])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::wmma_d))])), &row("a", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::wmma_a))])), &row("b", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::wmma_b))])), &row("c", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::c_fragment_type))]), &[just(Computed(rules::wmma_c))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(6, 3), 72))),
            clause(&[], Needs(&[&[In(F::Atype, &[W::S8]), In(F::Btype, &[W::S8])], &[In(F::Atype, &[W::U8]), In(F::Btype, &[W::U8])]]))]),
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::ALayout, &[W::Row]), slot(F::BLayout, &[W::Col]), slot(F::Shape, &[W::M8n8k32]), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Dtype, &[W::S32]), slot(F::Atype, &[W::S4, W::U4]), slot(F::Btype, &[W::S4, W::U4]), slot(F::Ctype, &[W::S32])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::wmma_d))])), &row("a", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::wmma_a))])), &row("b", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::wmma_b))])), &row("c", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::c_fragment_type))]), &[just(Computed(rules::wmma_c))]))], &[
            clause(&[], Needs(&[&[In(F::Atype, &[W::S4]), In(F::Btype, &[W::S4])], &[In(F::Atype, &[W::U4]), In(F::Btype, &[W::U4])]]))]),
        form(&[slot(F::BitOp, &[W::Xor, W::And]), slot(F::Reduction, &[W::Popc]), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::ALayout, &[W::Row]), slot(F::BLayout, &[W::Col]), slot(F::Shape, &[W::M8n8k128]), slot(F::Dtype, &[W::S32]), slot(F::Atype, &[W::B1]), slot(F::Btype, &[W::B1]), slot(F::Ctype, &[W::S32])],
            &[&row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Computed(rules::d_fragment_type))]), &[just(Computed(rules::wmma_d))])), &row("a", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::wmma_a))])), &row("b", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::a_fragment_type))]), &[just(Computed(rules::wmma_b))])), &row("c", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::c_fragment_type))]), &[just(Computed(rules::wmma_c))]))], &[
            clause(&[In(F::BitOp, &[W::And])], Gated(Gate::Since(Version::new(7, 1), 80)))]),]),
    opcode("wmma.store", View::WmmaStore, Group::Tensor, "Stores a warp's fragments of a result matrix to memory.", &[
            clause(&[], Gated(Gate::Since(Version::new(5, 1), 70))),
            clause(&[Filled(F::Aligned)], Gated(Gate::Since(Version::new(6, 3), 0))),
            clause(&[Empty(F::Aligned)], Gated(Gate::Removed(Version::new(6, 3), 0))),
            clause(&[In(F::Shape, &[W::M8n32k16, W::M32n8k16])], Gated(Gate::Since(Version::new(6, 1), 0))),
            clause(&[In(F::Shape, &[W::M8n8k32, W::M8n8k128])], Gated(Gate::Since(Version::new(6, 3), 75))),
            clause(&[In(F::Shape, &[W::M16n16k8, W::M8n8k4])], Gated(Gate::Since(Version::new(7, 0), 80))),
            clause(&[In(F::Ty, &[W::S32])], Gated(Gate::Since(Version::new(6, 3), 72)))], &[
        form(&[slot(F::Matrix, &[W::D]).leading(), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta]).optional(), slot(F::Layout, &[W::Row, W::Col]), slot(F::Shape, &[W::M16n16k16, W::M8n32k16, W::M32n8k16]), slot(F::Ty, &[W::F16, W::F32, W::S32])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::fragment_type))]), &[just(Computed(rules::wmma_fragment))])), &row("stride", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).optional()], &[]),
        form(&[slot(F::Matrix, &[W::D]).leading(), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta]).optional(), slot(F::Layout, &[W::Row, W::Col]), slot(F::Shape, &[W::M16n16k8]), slot(F::Ty, &[W::F32])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::fragment_type))]), &[just(Computed(rules::wmma_fragment))])), &row("stride", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).optional()], &[]),
        form(&[slot(F::Matrix, &[W::D]).leading(), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta]).optional(), slot(F::Layout, &[W::Row, W::Col]), slot(F::Shape, &[W::M8n8k32, W::M8n8k128]), slot(F::Ty, &[W::S32])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::fragment_type))]), &[just(Computed(rules::wmma_fragment))])), &row("stride", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).optional()], &[]),
        form(&[slot(F::Matrix, &[W::D]).leading(), slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta]).optional(), slot(F::Layout, &[W::Row, W::Col]), slot(F::Shape, &[W::M8n8k4]), slot(F::Ty, &[W::F64])],
            &[&row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), &row("value", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(Computed(rules::fragment_type))]), &[just(Computed(rules::wmma_fragment))])), &row("stride", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).optional()], &[]),]),
    opcode("xor", View::Xor, Group::Logic, "Takes the bitwise exclusive OR.", &[], &[
        form(&[slot(F::Ty, &[W::Pred, W::B16, W::B32, W::B64])],
            &[&row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), &row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), &row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),]),
];

pub(in crate::ptx::isa) static SPECIAL_REGISTERS: &[SpecialRegister] = &[
    register("%aggr_smem_size", ScalarType::U32, false, false, "The block's shared memory with the reserved part, in bytes.", &[clause(&[], Gated(Gate::Since(Version::new(8, 1), 90)))]),
    register("%clock", ScalarType::U32, false, false, "The low half of the cycle counter.", &[]),
    register("%clock64", ScalarType::U64, false, false, "The cycle counter.", &[clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),
    register("%clock_hi", ScalarType::U32, false, false, "The high half of the cycle counter.", &[clause(&[], Gated(Gate::Since(Version::new(5, 0), 20)))]),
    register("%cluster_ctaid", ScalarType::U32, true, false, "The block's index in its cluster.", &[clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))]),
    register("%cluster_ctarank", ScalarType::U32, false, false, "The block's index in its cluster, as one number.", &[clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))]),
    register("%cluster_nctaid", ScalarType::U32, true, false, "The size of a cluster, in blocks.", &[clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))]),
    register("%cluster_nctarank", ScalarType::U32, false, false, "The number of blocks in a cluster.", &[clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))]),
    register("%clusterid", ScalarType::U32, true, false, "The cluster's index in the grid.", &[clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))]),
    register("%ctaid", ScalarType::U32, true, true, "The block's index in the grid.", &[]),
    register("%current_graph_exec", ScalarType::U64, false, false, "The device graph that is running, or zero.", &[clause(&[], Gated(Gate::Since(Version::new(8, 0), 50)))]),
    register("%dynamic_smem_size", ScalarType::U32, false, false, "The shared memory that the launch asked for, in bytes.", &[clause(&[], Gated(Gate::Since(Version::new(4, 1), 20)))]),
    register("%envreg0", ScalarType::B32, false, false, "A value that the driver sets before the launch.", &[]),
    register("%envreg1", ScalarType::B32, false, false, "A value that the driver sets before the launch.", &[]),
    register("%envreg10", ScalarType::B32, false, false, "A value that the driver sets before the launch.", &[]),
    register("%envreg11", ScalarType::B32, false, false, "A value that the driver sets before the launch.", &[]),
    register("%envreg12", ScalarType::B32, false, false, "A value that the driver sets before the launch.", &[]),
    register("%envreg13", ScalarType::B32, false, false, "A value that the driver sets before the launch.", &[]),
    register("%envreg14", ScalarType::B32, false, false, "A value that the driver sets before the launch.", &[]),
    register("%envreg15", ScalarType::B32, false, false, "A value that the driver sets before the launch.", &[]),
    register("%envreg16", ScalarType::B32, false, false, "A value that the driver sets before the launch.", &[]),
    register("%envreg17", ScalarType::B32, false, false, "A value that the driver sets before the launch.", &[]),
    register("%envreg18", ScalarType::B32, false, false, "A value that the driver sets before the launch.", &[]),
    register("%envreg19", ScalarType::B32, false, false, "A value that the driver sets before the launch.", &[]),
    register("%envreg2", ScalarType::B32, false, false, "A value that the driver sets before the launch.", &[]),
    register("%envreg20", ScalarType::B32, false, false, "A value that the driver sets before the launch.", &[]),
    register("%envreg21", ScalarType::B32, false, false, "A value that the driver sets before the launch.", &[]),
    register("%envreg22", ScalarType::B32, false, false, "A value that the driver sets before the launch.", &[]),
    register("%envreg23", ScalarType::B32, false, false, "A value that the driver sets before the launch.", &[]),
    register("%envreg24", ScalarType::B32, false, false, "A value that the driver sets before the launch.", &[]),
    register("%envreg25", ScalarType::B32, false, false, "A value that the driver sets before the launch.", &[]),
    register("%envreg26", ScalarType::B32, false, false, "A value that the driver sets before the launch.", &[]),
    register("%envreg27", ScalarType::B32, false, false, "A value that the driver sets before the launch.", &[]),
    register("%envreg28", ScalarType::B32, false, false, "A value that the driver sets before the launch.", &[]),
    register("%envreg29", ScalarType::B32, false, false, "A value that the driver sets before the launch.", &[]),
    register("%envreg3", ScalarType::B32, false, false, "A value that the driver sets before the launch.", &[]),
    register("%envreg30", ScalarType::B32, false, false, "A value that the driver sets before the launch.", &[]),
    register("%envreg31", ScalarType::B32, false, false, "A value that the driver sets before the launch.", &[]),
    register("%envreg4", ScalarType::B32, false, false, "A value that the driver sets before the launch.", &[]),
    register("%envreg5", ScalarType::B32, false, false, "A value that the driver sets before the launch.", &[]),
    register("%envreg6", ScalarType::B32, false, false, "A value that the driver sets before the launch.", &[]),
    register("%envreg7", ScalarType::B32, false, false, "A value that the driver sets before the launch.", &[]),
    register("%envreg8", ScalarType::B32, false, false, "A value that the driver sets before the launch.", &[]),
    register("%envreg9", ScalarType::B32, false, false, "A value that the driver sets before the launch.", &[]),
    register("%globaltimer", ScalarType::U64, false, false, "A timer in nanoseconds.", &[clause(&[], Gated(Gate::Since(Version::new(3, 1), 30)))]),
    register("%globaltimer_hi", ScalarType::U32, false, false, "One half of `%globaltimer`.", &[clause(&[], Gated(Gate::Since(Version::new(3, 1), 30)))]),
    register("%globaltimer_lo", ScalarType::U32, false, false, "One half of `%globaltimer`.", &[clause(&[], Gated(Gate::Since(Version::new(3, 1), 30)))]),
    register("%gridid", ScalarType::U64, false, true, "The number of this launch in its context.", &[]),
    register("%is_explicit_cluster", ScalarType::Pred, false, false, "Whether the launch asked for clusters.", &[clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))]),
    register("%laneid", ScalarType::U32, false, false, "The thread's index in its warp.", &[clause(&[], Gated(Gate::Since(Version::new(1, 3), 0)))]),
    register("%lanemask_eq", ScalarType::U32, false, false, "A bit for each lane whose index compares so with the thread's.", &[clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),
    register("%lanemask_ge", ScalarType::U32, false, false, "A bit for each lane whose index compares so with the thread's.", &[clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),
    register("%lanemask_gt", ScalarType::U32, false, false, "A bit for each lane whose index compares so with the thread's.", &[clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),
    register("%lanemask_le", ScalarType::U32, false, false, "A bit for each lane whose index compares so with the thread's.", &[clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),
    register("%lanemask_lt", ScalarType::U32, false, false, "A bit for each lane whose index compares so with the thread's.", &[clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),
    register("%locality_domain_id", ScalarType::U32, false, false, "The locality domain of the thread's multiprocessor.", &[clause(&[], Gated(Gate::Since(Version::new(9, 5), 100)))]),
    register("%locality_domain_supplemental_sm", ScalarType::U32, false, false, "Whether the multiprocessor supplements its locality domain.", &[clause(&[], Gated(Gate::Since(Version::new(9, 5), 100)))]),
    register("%nclusterid", ScalarType::U32, true, false, "The size of the grid, in clusters.", &[clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))]),
    register("%nctaid", ScalarType::U32, true, true, "The size of the grid, in blocks.", &[]),
    register("%nsmid", ScalarType::U32, false, false, "The bound on `%smid`.", &[clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),
    register("%ntid", ScalarType::U32, true, true, "The size of a block, in threads.", &[]),
    register("%nwarpid", ScalarType::U32, false, false, "The bound on `%warpid`.", &[clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),
    register("%perctamemoryoffset", ScalarType::U64, false, false, "Where the block's own global memory starts.", &[clause(&[], Gated(Gate::Since(Version::new(9, 4), 90)))]),
    register("%perctamemorysize", ScalarType::U32, false, false, "The size of the block's own global memory, in bytes.", &[clause(&[], Gated(Gate::Since(Version::new(9, 4), 90)))]),
    register("%pm0", ScalarType::U32, false, false, "A performance counter.", &[clause(&[], Gated(Gate::Since(Version::new(1, 3), 0)))]),
    register("%pm0_64", ScalarType::U64, false, false, "A performance counter, in 64 bits.", &[clause(&[], Gated(Gate::Since(Version::new(4, 0), 50)))]),
    register("%pm1", ScalarType::U32, false, false, "A performance counter.", &[clause(&[], Gated(Gate::Since(Version::new(1, 3), 0)))]),
    register("%pm1_64", ScalarType::U64, false, false, "A performance counter, in 64 bits.", &[clause(&[], Gated(Gate::Since(Version::new(4, 0), 50)))]),
    register("%pm2", ScalarType::U32, false, false, "A performance counter.", &[clause(&[], Gated(Gate::Since(Version::new(1, 3), 0)))]),
    register("%pm2_64", ScalarType::U64, false, false, "A performance counter, in 64 bits.", &[clause(&[], Gated(Gate::Since(Version::new(4, 0), 50)))]),
    register("%pm3", ScalarType::U32, false, false, "A performance counter.", &[clause(&[], Gated(Gate::Since(Version::new(1, 3), 0)))]),
    register("%pm3_64", ScalarType::U64, false, false, "A performance counter, in 64 bits.", &[clause(&[], Gated(Gate::Since(Version::new(4, 0), 50)))]),
    register("%pm4", ScalarType::U32, false, false, "A performance counter.", &[clause(&[], Gated(Gate::Since(Version::new(3, 0), 20)))]),
    register("%pm4_64", ScalarType::U64, false, false, "A performance counter, in 64 bits.", &[clause(&[], Gated(Gate::Since(Version::new(4, 0), 50)))]),
    register("%pm5", ScalarType::U32, false, false, "A performance counter.", &[clause(&[], Gated(Gate::Since(Version::new(3, 0), 20)))]),
    register("%pm5_64", ScalarType::U64, false, false, "A performance counter, in 64 bits.", &[clause(&[], Gated(Gate::Since(Version::new(4, 0), 50)))]),
    register("%pm6", ScalarType::U32, false, false, "A performance counter.", &[clause(&[], Gated(Gate::Since(Version::new(3, 0), 20)))]),
    register("%pm6_64", ScalarType::U64, false, false, "A performance counter, in 64 bits.", &[clause(&[], Gated(Gate::Since(Version::new(4, 0), 50)))]),
    register("%pm7", ScalarType::U32, false, false, "A performance counter.", &[clause(&[], Gated(Gate::Since(Version::new(3, 0), 20)))]),
    register("%pm7_64", ScalarType::U64, false, false, "A performance counter, in 64 bits.", &[clause(&[], Gated(Gate::Since(Version::new(4, 0), 50)))]),
    register("%reserved_smem_offset_0", ScalarType::U32, false, false, "A bound of the shared memory that the system reserves.", &[clause(&[], Gated(Gate::Since(Version::new(7, 6), 80)))]),
    register("%reserved_smem_offset_1", ScalarType::U32, false, false, "A bound of the shared memory that the system reserves.", &[clause(&[], Gated(Gate::Since(Version::new(7, 6), 80)))]),
    register("%reserved_smem_offset_begin", ScalarType::U32, false, false, "A bound of the shared memory that the system reserves.", &[clause(&[], Gated(Gate::Since(Version::new(7, 6), 80)))]),
    register("%reserved_smem_offset_cap", ScalarType::U32, false, false, "A bound of the shared memory that the system reserves.", &[clause(&[], Gated(Gate::Since(Version::new(7, 6), 80)))]),
    register("%reserved_smem_offset_end", ScalarType::U32, false, false, "A bound of the shared memory that the system reserves.", &[clause(&[], Gated(Gate::Since(Version::new(7, 6), 80)))]),
    register("%smid", ScalarType::U32, false, false, "The multiprocessor that runs the thread, which may change.", &[clause(&[], Gated(Gate::Since(Version::new(1, 3), 0)))]),
    register("%tid", ScalarType::U32, true, true, "The thread's index in its block.", &[]),
    register("%total_smem_size", ScalarType::U32, false, false, "The block's static and dynamic shared memory, in bytes.", &[clause(&[], Gated(Gate::Since(Version::new(4, 1), 20)))]),
    register("%warpid", ScalarType::U32, false, false, "The place of the thread's warp on its multiprocessor, which may change.", &[clause(&[], Gated(Gate::Since(Version::new(1, 3), 0)))]),
];

pub(in crate::ptx::isa) static DIRECTIVES: &[DirectiveInfo] = &[
    directive(".abi_preserve", "COUNT", "Gives the number of general registers that a call leaves as they were.", &[clause(&[], Gated(Gate::Since(Version::new(9, 0), 80)))]),
    directive(".abi_preserve_control", "COUNT", "Gives the number of control registers that a call leaves as they were.", &[clause(&[], Gated(Gate::Since(Version::new(9, 0), 80)))]),
    directive(".address_size", "32|64", "Gives the width of an address.", &[clause(&[], Gated(Gate::Since(Version::new(2, 3), 0)))]),
    directive(".alias", "NAME, FUNCTION;", "Makes a declared function another name for a defined one.", &[clause(&[], Gated(Gate::Since(Version::new(6, 3), 30)))]),
    directive(".align", "BYTES", "Sets the alignment of a variable.", &[]),
    directive(".blocksareclusters", "", "Makes the launch count clusters in place of blocks.", &[clause(&[], Gated(Gate::Since(Version::new(9, 0), 90)))]),
    directive(".branchtargets", "LABEL, …;", "Lists the labels that a `brx.idx` may reach. It follows a label.", &[clause(&[], Gated(Gate::Since(Version::new(5, 1), 30)))]),
    directive(".callprototype", "{(RESULTS)} _ {(PARAMETERS)};", "Gives the signature of an indirect call. It follows a label.", &[clause(&[], Gated(Gate::Since(Version::new(2, 1), 20)))]),
    directive(".calltargets", "FUNCTION, …;", "Lists the functions that an indirect call may reach. It follows a label.", &[clause(&[], Gated(Gate::Since(Version::new(2, 1), 20)))]),
    directive(".common", "DECLARATION", "Merges a variable with those of its name in other modules.", &[clause(&[], Gated(Gate::Since(Version::new(5, 0), 0)))]),
    directive(".const", "TYPE NAME {= VALUE};", "Declares memory that kernels only read.", &[]),
    directive(".entry", "NAME(PARAMETERS) { … }", "Defines a kernel, which the host launches.", &[]),
    directive(".explicitcluster", "", "Makes the launch give a cluster shape.", &[clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))]),
    directive(".extern", "DECLARATION", "Declares a symbol that another module defines.", &[]),
    directive(".file", "INDEX PATH{, TIME, SIZE}", "Numbers a source file for `.loc`.", &[]),
    directive(".func", "{(RESULTS)} NAME{(PARAMETERS)} { … }", "Defines a function, which device code calls.", &[]),
    directive(".global", "TYPE NAME {= VALUE};", "Declares memory that all threads share.", &[]),
    directive(".language", "NAME, …", "Says what language a function was written in.", &[clause(&[], Gated(Gate::Since(Version::new(9, 2), 0)))]),
    directive(".loc", "FILE LINE COLUMN", "Gives the place in the source of the instructions that follow.", &[]),
    directive(".loc_intermediate", "BLOCK LINE COLUMN", "Gives the place in an intermediate source of the instructions that follow.", &[clause(&[], Gated(Gate::Since(Version::new(9, 4), 0)))]),
    directive(".local", "TYPE NAME;", "Declares memory that each thread has to itself.", &[]),
    directive(".local_maxnreg", "COUNT", "Limits the registers of one function.", &[clause(&[], Gated(Gate::Since(Version::new(8, 8), 0)))]),
    directive(".maxclusterrank", "COUNT", "Limits the blocks in a cluster.", &[clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))]),
    directive(".maxnctapersm", "COUNT", "Limits the blocks on a multiprocessor.", &[clause(&[], Gated(Gate::Since(Version::new(1, 3), 0))), clause(&[], Gated(Gate::Removed(Version::new(2, 1), 0)))]),
    directive(".maxnreg", "COUNT", "Limits the registers that each thread of a kernel uses.", &[clause(&[], Gated(Gate::Since(Version::new(1, 3), 0)))]),
    directive(".maxntid", "X{, Y{, Z}}", "Limits the number of threads in a block to the product of the extents.", &[clause(&[], Gated(Gate::Since(Version::new(1, 3), 0)))]),
    directive(".minnctapersm", "COUNT", "Asks that this many blocks fit on a multiprocessor.", &[clause(&[], Gated(Gate::Since(Version::new(2, 0), 0)))]),
    directive(".minperctamemory", "BYTES", "Asks for global memory that each block has to itself.", &[clause(&[], Gated(Gate::Since(Version::new(9, 4), 80)))]),
    directive(".noreturn", "", "Promises that a function never returns.", &[clause(&[], Gated(Gate::Since(Version::new(6, 4), 30)))]),
    directive(".nv_intermediate_source_section", "{ … }", "Holds the text of intermediate sources.", &[clause(&[], Gated(Gate::Since(Version::new(9, 4), 0)))]),
    directive(".param", "TYPE NAME", "Declares a parameter, or an argument or result of a call.", &[]),
    directive(".pragma", "STRING, …;", "Passes hints to the assembler, such as `nounroll`.", &[clause(&[], Gated(Gate::Since(Version::new(2, 0), 0)))]),
    directive(".reg", "TYPE NAME{<COUNT>}, …;", "Declares registers.", &[]),
    directive(".reqnctapercluster", "X{, Y{, Z}}", "Fixes the shape of a cluster.", &[clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))]),
    directive(".reqntid", "X{, Y{, Z}}", "Fixes the shape of a block.", &[clause(&[], Gated(Gate::Since(Version::new(2, 1), 0)))]),
    directive(".section", "NAME { DATA }", "Holds debug information in DWARF.", &[clause(&[], Gated(Gate::Since(Version::new(2, 0), 0)))]),
    directive(".shared", "TYPE NAME;", "Declares memory that the threads of a block share.", &[]),
    directive(".target", "sm_NN{, OPTION}", "Gives the architecture that the module is written for.", &[]),
    directive(".version", "MAJOR.MINOR", "Gives the version of PTX. It comes first in a module.", &[]),
    directive(".visible", "DECLARATION", "Lets other modules use a symbol.", &[]),
    directive(".weak", "DECLARATION", "Lets other modules use a symbol, or replace it.", &[clause(&[], Gated(Gate::Since(Version::new(3, 1), 0)))]),
];
