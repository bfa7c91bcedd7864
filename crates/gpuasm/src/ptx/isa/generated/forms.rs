// Generated from `isa/ptx` by `cargo xtask codegen`. Do not edit.

#[derive(Clone, Copy, Debug)]
pub(crate) enum OperandRule {
    Alignment,
    BranchTargets,
    Fraction,
    Store,
    SymbolInSpace,
}

pub(in crate::ptx::isa) static ALWAYS: &[Clause] = &[
    clause(&[In(F::Space, &[W::SharedCta])], Gated(Gate::Since(Version::new(7, 8), 30))),
    clause(&[In(F::Space, &[W::SharedCluster])], Gated(Gate::Since(Version::new(7, 8), 90))),
    clause(&[In(F::Space, &[W::ParamEntry, W::ParamFunc])], Gated(Gate::Since(Version::new(8, 3), 0))),
    clause(&[In(F::Scope, &[W::Cluster])], Gated(Gate::Since(Version::new(7, 8), 90))),
    clause(&[Filled(F::L2CacheHint)], Gated(Gate::Since(Version::new(7, 4), 80))),
    clause(&[In(F::Ty, &[W::B128])], Gated(Gate::Since(Version::new(8, 3), 70))),
];

pub(in crate::ptx::isa) static OPCODES: &[Opcode] = &[
    opcode("abs", View::Abs, Group::Arithmetic, "Takes the absolute value.", &[], &[
        form(&[slot(F::Ty, &[W::S16, W::S32, W::S64, W::F64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F16, W::F16x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(6, 5), 53)))]),
        form(&[slot(F::Ty, &[W::Bf16, W::Bf16x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 80)))]),]),
    opcode("activemask", View::Activemask, Group::Warp, "Gives a bit for each thread of the warp that is active.", &[], &[
        form(&[slot(F::Ty, &[W::B32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write)], &[
            clause(&[], Gated(Gate::Since(Version::new(6, 2), 30)))]),]),
    opcode("add", View::Add, Group::Arithmetic, "Adds two values.", &[], &[
        form(&[slot(F::Ty, &[W::U16, W::U32, W::U64, W::S16, W::S32, W::S64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Sat, &[W::Sat]), slot(F::Ty, &[W::S32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Cc, &[W::Cc]), slot(F::Ty, &[W::U32, W::S32, W::U64, W::S64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 2), 0))),
            clause(&[In(F::Ty, &[W::U64, W::S64])], Gated(Gate::Since(Version::new(4, 3), 20)))]),
        form(&[slot(F::Sat, &[W::Sat]).optional(), slot(F::Ty, &[W::U8x4, W::S8x4])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 2, &[Family(107), Family(120)])])))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Sat, &[W::Sat]).optional(), slot(F::Ty, &[W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[In(F::Rounding, &[W::Rm, W::Rp])], Gated(Gate::Since(Version::new(1, 0), 20)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::Ty, &[W::F64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Rounding, &[W::Rn]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Sat, &[W::Sat]).optional(), slot(F::Ty, &[W::F16, W::F16x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(4, 2), 53)))]),
        form(&[slot(F::Rounding, &[W::Rn]).optional(), slot(F::Ty, &[W::Bf16, W::Bf16x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F32x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 6), 100)))]),
        form(&[slot(F::Rounding, &[W::Rz]), slot(F::Ftz, &[W::Ftz]), slot(F::Ty, &[W::F16x2]), slot(F::Atype, &[W::F32x2]), slot(F::Btype, &[W::F32x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Btype))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))]),
        form(&[slot(F::Rounding, &[W::Rz]), slot(F::Ty, &[W::Bf16x2]), slot(F::Atype, &[W::F32x2]), slot(F::Btype, &[W::F32x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Btype))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::Sat, &[W::Sat]).optional(), slot(F::Ty, &[W::F32]), slot(F::Atype, &[W::F16, W::Bf16])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 6), 100)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::Ty, &[W::F32x2]), slot(F::Atype, &[W::F16x2, W::Bf16x2]), slot(F::Btype, &[W::F32x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Btype))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))]),
        form(&[slot(F::Rounding, &[W::Rn]).optional(), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Ty, &[W::E4m3x4, W::E5m2x4]), slot(F::Atype, &[W::E4m3x4, W::E5m2x4, W::E3m2x4, W::E2m3x4, W::E2m1x4, W::E2m1p4x4, W::Ue8m0x4])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Only(100), Only(103)])])))]),
        form(&[slot(F::Sat, &[W::Sat]).optional(), slot(F::Ty, &[W::U16x2, W::S16x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 0), 90))),
            clause(&[Filled(F::Sat)], Gated(Gate::AnyOf(&[available(9, 2, &[Family(107), Family(120)])])))]),
        form(&[slot(F::Sat, &[W::Sat]), slot(F::Ty, &[W::U32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 2, &[Family(107), Family(120)])])))]),]),
    opcode("addc", View::Addc, Group::Arithmetic, "Adds two integers and the carry flag.", &[], &[
        form(&[slot(F::Cc, &[W::Cc]).optional(), slot(F::Ty, &[W::U32, W::S32, W::U64, W::S64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 2), 0))),
            clause(&[In(F::Ty, &[W::U64, W::S64])], Gated(Gate::Since(Version::new(4, 3), 20)))]),]),
    opcode("alloca", View::Alloca, Group::Other, "Allocates local memory on the stack.", &[], &[
        form(&[slot(F::Ty, &[W::U32, W::U64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("size", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("align", scalar(&[K::CONSTANT], &[])).optional()], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 3), 52))),
            clause(&[With("align")], Check(OperandRule::Alignment))]),]),
    opcode("and", View::And, Group::Logic, "Takes the bitwise AND.", &[], &[
        form(&[slot(F::Ty, &[W::Pred, W::B16, W::B32, W::B64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),]),
    opcode("applypriority", View::Applypriority, Group::Memory, "Sets how soon the L2 cache gives up a line.", &[], &[
        form(&[slot(F::Space, &[W::Global]).optional(), slot(F::L2Eviction, &[W::L2EvictNormal])],
            &[row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), row("size", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[128])))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 4), 80)))]),]),
    opcode("atom", View::Atom, Group::Atomic, "Updates a value in memory in one step, and gives the old value.", &[
            clause(&[In(F::Ty, &[W::B128])], Gated(Gate::Since(Version::new(1, 0), 90))),
            clause(&[In(F::Ty, &[W::B128]), In(F::Scope, &[W::Sys])], Gated(Gate::Since(Version::new(8, 4), 0))),
            clause(&[Empty(F::Space)], Gated(Gate::Since(Version::new(2, 0), 20))),
            clause(&[In(F::Space, &[W::Global])], Gated(Gate::Since(Version::new(1, 1), 11))),
            clause(&[In(F::Space, &[W::Shared, W::SharedCta, W::SharedCluster])], Gated(Gate::Since(Version::new(1, 2), 12))),
            clause(&[Filled(F::Semantics)], Gated(Gate::Since(Version::new(6, 0), 70))),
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
            &[row("dst", scalar(&[K::SINK], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])), row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), row("value", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])), row("policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),
        form(&[slot(F::Semantics, &[W::Relaxed, W::Acquire, W::Release, W::AcqRel]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::Reduction, &[W::Min, W::Max]), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Ty, &[W::U32, W::S32, W::U64, W::S64])],
            &[row("dst", scalar(&[K::SINK], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])), row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), row("value", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])), row("policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),
        form(&[slot(F::Semantics, &[W::Relaxed, W::Acquire, W::Release, W::AcqRel]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::Reduction, &[W::Inc, W::Dec]), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Ty, &[W::U32])],
            &[row("dst", scalar(&[K::SINK], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])), row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), row("value", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])), row("policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),
        form(&[slot(F::Semantics, &[W::Relaxed, W::Acquire, W::Release, W::AcqRel]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::Reduction, &[W::And, W::Or, W::Xor]), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Ty, &[W::B32, W::B64])],
            &[row("dst", scalar(&[K::SINK], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])), row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), row("value", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])), row("policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),
        form(&[slot(F::Semantics, &[W::Relaxed, W::Acquire, W::Release, W::AcqRel]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::Reduction, &[W::Add]), slot(F::Noftz, &[W::Noftz]).optional(), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Vec, &[W::V2, W::V4]).optional(), slot(F::Ty, &[W::F32])],
            &[row("dst", scalar(&[K::SINK], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])), row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), row("value", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])), row("policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),
        form(&[slot(F::Semantics, &[W::Relaxed, W::Acquire, W::Release, W::AcqRel]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::Reduction, &[W::Add, W::Min, W::Max]), slot(F::Noftz, &[W::Noftz]), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Vec, &[W::V2, W::V4, W::V8]).optional(), slot(F::Ty, &[W::F16, W::F16x2, W::Bf16, W::Bf16x2])],
            &[row("dst", scalar(&[K::SINK], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])), row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), row("value", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])), row("policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[
            clause(&[In(F::Reduction, &[W::Min, W::Max])], Needs(&[&[Filled(F::Vec)]]))]),
        form(&[slot(F::Semantics, &[W::Relaxed, W::Acquire, W::Release, W::AcqRel]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::Reduction, &[W::Exch]), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Ty, &[W::B32, W::B64, W::B128])],
            &[row("dst", scalar(&[K::SINK], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])), row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), row("value", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])), row("policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),
        form(&[slot(F::Semantics, &[W::Relaxed, W::Acquire, W::Release, W::AcqRel]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::Reduction, &[W::Cas]), slot(F::Ty, &[W::B16, W::B32, W::B64, W::B128])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(InSlot(F::Ty))])).access(Access::Write), row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), row("expected", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("value", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[In(F::Ty, &[W::B16])], Gated(Gate::Since(Version::new(6, 3), 70)))]),]),
    opcode("bar.arrive", View::BarArrive, Group::Barrier, "Arrives at a barrier of the block without waiting.", &[], &[
        form(&[],
            &[row("barrier", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 15, step: 1 })), row("threads", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 1024, step: 32 }))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),]),
    opcode("bar.cta.arrive", View::BarCtaArrive, Group::Barrier, "The same as `bar.arrive`.", &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 0)))], &[
        form(&[],
            &[row("barrier", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 15, step: 1 })), row("threads", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 1024, step: 32 }))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),]),
    opcode("bar.cta.red", View::BarCtaRed, Group::Barrier, "The same as `bar.red`.", &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20))),
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 0)))], &[
        form(&[slot(F::Reduction, &[W::Popc]), slot(F::Ty, &[W::U32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("barrier", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 15, step: 1 })), row("threads", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 1024, step: 32 })).optional(), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))]))], &[]),
        form(&[slot(F::Reduction, &[W::And, W::Or]), slot(F::Ty, &[W::Pred])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("barrier", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 15, step: 1 })), row("threads", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 1024, step: 32 })).optional(), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))]))], &[]),]),
    opcode("bar.cta.sync", View::BarCtaSync, Group::Barrier, "The same as `bar.sync`.", &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 20)))], &[
        form(&[],
            &[row("barrier", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 15, step: 1 })), row("threads", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 1024, step: 32 })).optional()], &[
            clause(&[With("threads")], Gated(Gate::Since(Version::new(2, 0), 20))),
            clause(&[Is("barrier", K::REGISTER)], Gated(Gate::Since(Version::new(2, 0), 20)))]),]),
    opcode("bar.red", View::BarRed, Group::Barrier, "Waits at a barrier of the block, and combines a predicate from each thread.", &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))], &[
        form(&[slot(F::Reduction, &[W::Popc]), slot(F::Ty, &[W::U32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("barrier", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 15, step: 1 })), row("threads", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 1024, step: 32 })).optional(), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))]))], &[]),
        form(&[slot(F::Reduction, &[W::And, W::Or]), slot(F::Ty, &[W::Pred])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("barrier", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 15, step: 1 })), row("threads", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 1024, step: 32 })).optional(), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))]))], &[]),]),
    opcode("bar.sync", View::BarSync, Group::Barrier, "Waits until all the threads that take part reach a barrier of the block.", &[], &[
        form(&[],
            &[row("barrier", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 15, step: 1 })), row("threads", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 1024, step: 32 })).optional()], &[
            clause(&[With("threads")], Gated(Gate::Since(Version::new(2, 0), 20))),
            clause(&[Is("barrier", K::REGISTER)], Gated(Gate::Since(Version::new(2, 0), 20)))]),]),
    opcode("bar.warp", View::BarWarp, Group::Barrier, "Waits for the given threads of the warp.", &[], &[
        form(&[slot(F::Sync, &[W::Sync])],
            &[row("members", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(6, 0), 30)))]),]),
    opcode("barrier.arrive", View::BarrierArrive, Group::Barrier, "Arrives at a barrier of the block, where a warp's threads may arrive apart.", &[
            clause(&[], Gated(Gate::Since(Version::new(6, 0), 30)))], &[
        form(&[slot(F::Aligned, &[W::Aligned]).optional()],
            &[row("barrier", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 15, step: 1 })), row("threads", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 1024, step: 32 }))], &[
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
            clause(&[], Gated(Gate::Since(Version::new(6, 0), 30))),
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 0)))], &[
        form(&[slot(F::Aligned, &[W::Aligned]).optional()],
            &[row("barrier", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 15, step: 1 })), row("threads", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 1024, step: 32 }))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),]),
    opcode("barrier.cta.red", View::BarrierCtaRed, Group::Barrier, "The same as `barrier.red`.", &[
            clause(&[], Gated(Gate::Since(Version::new(6, 0), 30))),
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20))),
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 0)))], &[
        form(&[slot(F::Reduction, &[W::Popc]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::Ty, &[W::U32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("barrier", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 15, step: 1 })), row("threads", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 1024, step: 32 })).optional(), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))]))], &[]),
        form(&[slot(F::Reduction, &[W::And, W::Or]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::Ty, &[W::Pred])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("barrier", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 15, step: 1 })), row("threads", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 1024, step: 32 })).optional(), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))]))], &[]),]),
    opcode("barrier.cta.sync", View::BarrierCtaSync, Group::Barrier, "The same as `barrier.sync`.", &[
            clause(&[], Gated(Gate::Since(Version::new(6, 0), 30))),
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 0)))], &[
        form(&[slot(F::Aligned, &[W::Aligned]).optional()],
            &[row("barrier", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 15, step: 1 })), row("threads", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 1024, step: 32 })).optional()], &[
            clause(&[With("threads")], Gated(Gate::Since(Version::new(2, 0), 20))),
            clause(&[Is("barrier", K::REGISTER)], Gated(Gate::Since(Version::new(2, 0), 20)))]),]),
    opcode("barrier.red", View::BarrierRed, Group::Barrier, "Combines a predicate from each thread at a barrier, where a warp's threads may arrive apart.", &[
            clause(&[], Gated(Gate::Since(Version::new(6, 0), 30))),
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))], &[
        form(&[slot(F::Reduction, &[W::Popc]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::Ty, &[W::U32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("barrier", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 15, step: 1 })), row("threads", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 1024, step: 32 })).optional(), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))]))], &[]),
        form(&[slot(F::Reduction, &[W::And, W::Or]), slot(F::Aligned, &[W::Aligned]).optional(), slot(F::Ty, &[W::Pred])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("barrier", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 15, step: 1 })), row("threads", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 1024, step: 32 })).optional(), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))]))], &[]),]),
    opcode("barrier.sync", View::BarrierSync, Group::Barrier, "Waits at a barrier of the block, where a warp's threads may arrive apart.", &[
            clause(&[], Gated(Gate::Since(Version::new(6, 0), 30)))], &[
        form(&[slot(F::Aligned, &[W::Aligned]).optional()],
            &[row("barrier", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 15, step: 1 })), row("threads", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]).values(Values::Range { min: 0, max: 1024, step: 32 })).optional()], &[
            clause(&[With("threads")], Gated(Gate::Since(Version::new(2, 0), 20))),
            clause(&[Is("barrier", K::REGISTER)], Gated(Gate::Since(Version::new(2, 0), 20)))]),]),
    opcode("bfe", View::Bfe, Group::Logic, "Extracts a bit field.", &[], &[
        form(&[slot(F::Ty, &[W::U32, W::U64, W::S32, W::S64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("start", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])), row("length", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),]),
    opcode("bfi", View::Bfi, Group::Logic, "Inserts a bit field into a value.", &[], &[
        form(&[slot(F::Ty, &[W::B32, W::B64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("field", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("base", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("start", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])), row("length", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),]),
    opcode("bfind", View::Bfind, Group::Logic, "Finds the highest bit that differs from the sign.", &[], &[
        form(&[slot(F::Shiftamt, &[W::Shiftamt]).optional(), slot(F::Ty, &[W::U32, W::U64, W::S32, W::S64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),]),
    opcode("bmsk", View::Bmsk, Group::Logic, "Makes a mask of consecutive bits.", &[], &[
        form(&[slot(F::ShiftMode, &[W::Clamp, W::Wrap]), slot(F::Ty, &[W::B32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).access(Access::Write), row("start", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])), row("length", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 6), 70)))]),]),
    opcode("bra", View::Bra, Group::Branch, "Jumps to a label.", &[], &[
        form(&[slot(F::Uni, &[W::Uni]).optional()],
            &[row("target", scalar(&[K::LABEL], &[]))], &[]),]),
    opcode("brev", View::Brev, Group::Logic, "Reverses the order of the bits.", &[], &[
        form(&[slot(F::Ty, &[W::B32, W::B64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),]),
    opcode("brkpt", View::Brkpt, Group::Other, "Stops for the debugger.", &[], &[
        form(&[],
            &[], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 0), 11)))]),]),
    opcode("brx.idx", View::BrxIdx, Group::Branch, "Jumps to the label at an index in a `.branchtargets` list.", &[], &[
        form(&[slot(F::Uni, &[W::Uni]).optional()],
            &[row("index", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])), row("targets", scalar(&[K::ANY], &[]))], &[
            clause(&[], Gated(Gate::Since(Version::new(6, 0), 30))),
            clause(&[], Check(OperandRule::BranchTargets))]),]),
    opcode("call", View::Call, Group::Branch, "Calls a function, by name or through a pointer.", &[], &[
        form(&[slot(F::Uni, &[W::Uni]).optional()],
            &[row("results", scalar(&[K::LIST], &[])).access(Access::Write).optional(), row("callee", scalar(&[K::ANY], &[])), row("arguments", scalar(&[K::LIST], &[])).optional()], &[]),
        form(&[slot(F::Uni, &[W::Uni]).optional()],
            &[row("results", scalar(&[K::LIST], &[])).access(Access::Write).optional(), row("callee", scalar(&[K::ANY], &[])), row("arguments", scalar(&[K::LIST], &[])).optional(), row("prototype", scalar(&[K::ANY], &[]))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 1), 20)))]),]),
    opcode("clmad", View::Clmad, Group::Arithmetic, "Multiplies two integers without carries, and XORs a third into the product.", &[], &[
        form(&[slot(F::Mode, &[W::Lo, W::Hi]).leading(), slot(F::Ty, &[W::U64, W::S64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(9, 3), 80)))]),]),
    opcode("clz", View::Clz, Group::Logic, "Counts the leading zeros.", &[], &[
        form(&[slot(F::Ty, &[W::B32, W::B64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),]),
    opcode("cnot", View::Cnot, Group::Logic, "Gives 1 for zero, and 0 for anything else.", &[], &[
        form(&[slot(F::Ty, &[W::B16, W::B32, W::B64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),]),
    opcode("copysign", View::Copysign, Group::Arithmetic, "Gives the second float with the sign of the first.", &[], &[
        form(&[slot(F::Ty, &[W::F32, W::F64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),]),
    opcode("cos", View::Cos, Group::Arithmetic, "Approximates the cosine.", &[], &[
        form(&[slot(F::Approximation, &[W::Approx]), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 4), 0)))]),
        form(&[slot(F::Ty, &[W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Removed(Version::new(1, 4), 0)))]),
        form(&[slot(F::Approximation, &[W::Approx]), slot(F::N2pi, &[W::N2pi]), slot(F::Ftz, &[W::Ftz]), slot(F::Ty, &[W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 5, &[Family(107)])])))]),]),
    opcode("createpolicy.cvt", View::CreatepolicyCvt, Group::Other, "Makes a cache policy from an access property of the CUDA API.", &[], &[
        form(&[slot(F::CacheLevel, &[W::L2]), slot(F::Ty, &[W::B64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).access(Access::Write), row("property", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 4), 80)))]),]),
    opcode("createpolicy.fractional", View::CreatepolicyFractional, Group::Other, "Makes a cache policy that treats a fraction of the accesses apart.", &[], &[
        form(&[slot(F::L2Eviction, &[W::L2EvictNormal, W::L2EvictUnchanged, W::L2EvictFirst, W::L2EvictLast]), slot(F::SecondaryEviction, &[W::L2EvictFirst, W::L2EvictUnchanged]).optional(), slot(F::Ty, &[W::B64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).access(Access::Write), row("fraction", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::F32))])).optional()], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 4), 80))),
            clause(&[With("fraction")], Check(OperandRule::Fraction))]),]),
    opcode("createpolicy.range", View::CreatepolicyRange, Group::Other, "Makes a cache policy that treats a range of addresses apart.", &[], &[
        form(&[slot(F::Space, &[W::Global]).optional(), slot(F::L2Eviction, &[W::L2EvictNormal, W::L2EvictUnchanged, W::L2EvictFirst, W::L2EvictLast]), slot(F::SecondaryEviction, &[W::L2EvictFirst, W::L2EvictUnchanged]).optional(), slot(F::Ty, &[W::B64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).access(Access::Write), row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), row("primary_size", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])), row("total_size", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 4), 80)))]),]),
    opcode("cvt", View::Cvt, Group::Convert, "Converts a value to another type.", &[
            clause(&[Filled(F::Ftz)], Needs(&[&[In(F::Dtype, &[W::F32])], &[In(F::Atype, &[W::F32])]])),
            clause(&[Filled(F::Sat)], Needs(&[&[NotIn(F::Dtype, &[W::Bf16]), NotIn(F::Atype, &[W::Bf16])]])),
            clause(&[Filled(F::Pzo)], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])]))),
            clause(&[In(F::Scaling, &[W::ScaledN1Ue8m0])], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])]))),
            clause(&[In(F::Rounding, &[W::Rs])], Gated(Gate::AnyOf(&[available(8, 7, &[Only(100), Only(103), Only(107)])])))], &[
        form(&[slot(F::Sat, &[W::Sat]).optional(), slot(F::Dtype, &[W::U8, W::S8, W::U16, W::U32, W::U64, W::S16, W::S32, W::S64]), slot(F::Atype, &[W::U8, W::S8, W::U16, W::U32, W::U64, W::S16, W::S32, W::S64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Dtype))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER, K::SPECIAL, K::WIDER], &[just(InSlot(F::Atype))]))], &[
            clause(&[Filled(F::Sat)], Rule(rules::can_overflow))]),
        form(&[slot(F::IntegerRounding, &[W::Rni, W::Rzi, W::Rmi, W::Rpi]), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Sat, &[W::Sat]).optional(), slot(F::Dtype, &[W::U8, W::S8, W::U16, W::U32, W::U64, W::S16, W::S32, W::S64]), slot(F::Atype, &[W::F16, W::F32, W::F64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Dtype))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Atype))]))], &[]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Sat, &[W::Sat]).optional(), slot(F::Dtype, &[W::F16, W::F32, W::F64]), slot(F::Atype, &[W::U8, W::S8, W::U16, W::U32, W::U64, W::S16, W::S32, W::S64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Dtype))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Atype))]))], &[]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::IntegerRounding, &[W::Rni, W::Rzi, W::Rmi, W::Rpi]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Sat, &[W::Sat]).optional(), slot(F::Dtype, &[W::F16, W::F32, W::F64]), slot(F::Atype, &[W::F16, W::F32, W::F64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Dtype))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Atype))]))], &[
            clause(&[], Rule(rules::float_rounding))]),
        form(&[slot(F::IntegerRounding, &[W::Rni, W::Rzi, W::Rmi, W::Rpi]), slot(F::Dtype, &[W::U8, W::S8, W::U16, W::U32, W::U64, W::S16, W::S32, W::S64]), slot(F::Atype, &[W::Bf16])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]), slot(F::Dtype, &[W::Bf16]), slot(F::Atype, &[W::U8, W::S8, W::U16, W::U32, W::U64, W::S16, W::S32, W::S64, W::F64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Dtype, &[W::Bf16]), slot(F::Atype, &[W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 80))),
            clause(&[In(F::Rounding, &[W::Rm, W::Rp])], Gated(Gate::Since(Version::new(7, 8), 90))),
            clause(&[Filled(F::Ftz)], Gated(Gate::Since(Version::new(7, 8), 90)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Dtype, &[W::F16, W::F32, W::F64]), slot(F::Atype, &[W::Bf16])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 1), 80))),
            clause(&[In(F::Dtype, &[W::F16, W::F64])], Gated(Gate::Since(Version::new(7, 8), 90))),
            clause(&[Filled(F::Ftz)], Gated(Gate::Since(Version::new(7, 8), 90)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::Dtype, &[W::Bf16]), slot(F::Atype, &[W::F16])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))]),
        form(&[slot(F::IntegerRounding, &[W::Rni, W::Rzi, W::Rmi, W::Rpi]).optional(), slot(F::Dtype, &[W::Bf16]), slot(F::Atype, &[W::Bf16])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz]), slot(F::Relu, &[W::Relu]).optional(), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Pzo, &[W::Pzo]).optional(), slot(F::Dtype, &[W::F16]), slot(F::Atype, &[W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Dtype))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Atype))]))], &[
            clause(&[], Needs(&[&[Filled(F::Relu)], &[Filled(F::Satfinite)], &[Filled(F::Pzo)]])),
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 80))),
            clause(&[Filled(F::Satfinite)], Gated(Gate::Since(Version::new(8, 1), 0)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz]), slot(F::Relu, &[W::Relu]).optional(), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Pzo, &[W::Pzo]).optional(), slot(F::Dtype, &[W::Bf16]), slot(F::Atype, &[W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))]))], &[
            clause(&[], Needs(&[&[Filled(F::Relu)], &[Filled(F::Satfinite)], &[Filled(F::Pzo)]])),
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 80))),
            clause(&[Filled(F::Satfinite)], Gated(Gate::Since(Version::new(8, 1), 0)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rs]), slot(F::Relu, &[W::Relu]).optional(), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Pzo, &[W::Pzo]).optional(), slot(F::Dtype, &[W::F16x2]), slot(F::Atype, &[W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Dtype))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Atype))])), row("b", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Atype))])), row("random", scalar(&[K::REGISTER], &[just(Fixed(W::B32))])).when(&[In(F::Rounding, &[W::Rs])])], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 80))),
            clause(&[Filled(F::Satfinite)], Gated(Gate::Since(Version::new(8, 1), 0)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rs]), slot(F::Relu, &[W::Relu]).optional(), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Pzo, &[W::Pzo]).optional(), slot(F::Dtype, &[W::Bf16x2]), slot(F::Atype, &[W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), row("random", scalar(&[K::REGISTER], &[just(Fixed(W::B32))])).when(&[In(F::Rounding, &[W::Rs])])], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 80))),
            clause(&[Filled(F::Satfinite)], Gated(Gate::Since(Version::new(8, 1), 0)))]),
        form(&[slot(F::Rounding, &[W::Rna]), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Dtype, &[W::Tf32]), slot(F::Atype, &[W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 80))),
            clause(&[Filled(F::Satfinite)], Gated(Gate::Since(Version::new(8, 1), 0)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz]), slot(F::Relu, &[W::Relu]).optional(), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Pzo, &[W::Pzo]).optional(), slot(F::Dtype, &[W::Tf32]), slot(F::Atype, &[W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 90))),
            clause(&[Filled(F::Satfinite)], Gated(Gate::Since(Version::new(8, 6), 100)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz]), slot(F::Satfinite, &[W::Satfinite]), slot(F::Relu, &[W::Relu]).optional(), slot(F::Pzo, &[W::Pzo]).optional(), slot(F::Scaling, &[W::ScaledN1Ue8m0]).optional(), slot(F::Dtype, &[W::E4m3x2, W::E5m2x2, W::E2m1x2, W::E2m3x2, W::E3m2x2]), slot(F::Atype, &[W::F32, W::F16x2, W::Bf16x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])).when(&[In(F::Atype, &[W::F32])]), row("scale", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B8))])).when(&[In(F::Scaling, &[W::ScaledN1Ue8m0])]), row("scale", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B16))])).when(&[In(F::Scaling, &[W::ScaledN2Ue8m0])])], &[
            clause(&[], Gated(Gate::AnyOf(&[available(7, 8, &[AtLeast(90)]), available(8, 1, &[AtLeast(89)])]))),
            clause(&[In(F::Dtype, &[W::E2m1x2, W::E2m3x2, W::E3m2x2])], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110), Family(120)])]))),
            clause(&[In(F::Dtype, &[W::E2m1x2, W::E2m3x2, W::E3m2x2]), In(F::Atype, &[W::F16x2])], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110), Family(120)])]))),
            clause(&[In(F::Atype, &[W::Bf16x2])], Gated(Gate::AnyOf(&[available(9, 1, &[Family(100), Family(110), Family(120)])]))),
            clause(&[In(F::Rounding, &[W::Rz])], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))]),
        form(&[slot(F::Rounding, &[W::Rs]), slot(F::Satfinite, &[W::Satfinite]), slot(F::Relu, &[W::Relu]).optional(), slot(F::Pzo, &[W::Pzo]).optional(), slot(F::Dtype, &[W::E4m3x4, W::E5m2x4, W::E2m1x4, W::E2m3x4, W::E3m2x4]), slot(F::Atype, &[W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), row("a", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))]), &[just(Fixed(4))])), row("random", scalar(&[K::REGISTER], &[just(Fixed(W::B32))]))], &[]),
        form(&[slot(F::Rounding, &[W::Rz, W::Rp]), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Dtype, &[W::Ue8m0x2]), slot(F::Atype, &[W::F32, W::Bf16x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])).when(&[In(F::Atype, &[W::F32])])], &[
            clause(&[], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110), Family(120)])])))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rp]), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Scaling, &[W::ScaledN1Ue8m0]).optional(), slot(F::Dtype, &[W::Ue5m3x2]), slot(F::Atype, &[W::F32, W::F16x2, W::Bf16x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])).when(&[In(F::Atype, &[W::F32])]), row("scale", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B8))])).when(&[In(F::Scaling, &[W::ScaledN1Ue8m0])]), row("scale", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B16))])).when(&[In(F::Scaling, &[W::ScaledN2Ue8m0])])], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])]))),
            clause(&[Filled(F::Scaling)], Needs(&[&[In(F::Rounding, &[W::Rn, W::Rz])]]))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz]), slot(F::Satfinite, &[W::Satfinite]), slot(F::Relu, &[W::Relu]).optional(), slot(F::Scaling, &[W::ScaledN2Ue8m0]).optional(), slot(F::Dtype, &[W::S2f6x2]), slot(F::Atype, &[W::F32, W::Bf16x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])).when(&[In(F::Atype, &[W::F32])]), row("scale", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B8))])).when(&[In(F::Scaling, &[W::ScaledN1Ue8m0])]), row("scale", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B16))])).when(&[In(F::Scaling, &[W::ScaledN2Ue8m0])])], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 1, &[Only(100), Only(103), Only(110), Only(120), Only(121)])])))]),
        form(&[slot(F::Rounding, &[W::Rn]), slot(F::Relu, &[W::Relu]).optional(), slot(F::Dtype, &[W::F16x2]), slot(F::Atype, &[W::E4m3x2, W::E5m2x2, W::E2m1x2, W::E2m3x2, W::E3m2x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(7, 8, &[AtLeast(90)]), available(8, 1, &[AtLeast(89)])]))),
            clause(&[In(F::Atype, &[W::E2m1x2, W::E2m3x2, W::E3m2x2])], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110), Family(120)])])))]),
        form(&[slot(F::Rounding, &[W::Rn]), slot(F::Relu, &[W::Relu]).optional(), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Scaling, &[W::ScaledN2Ue8m0]).optional(), slot(F::Dtype, &[W::Bf16x2]), slot(F::Atype, &[W::E4m3x2, W::E5m2x2, W::E2m1x2, W::E2m3x2, W::E3m2x2, W::S2f6x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), row("scale", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B8))])).when(&[In(F::Scaling, &[W::ScaledN1Ue8m0])]), row("scale", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B16))])).when(&[In(F::Scaling, &[W::ScaledN2Ue8m0])])], &[
            clause(&[In(F::Atype, &[W::S2f6x2])], Gated(Gate::AnyOf(&[available(9, 1, &[Only(100), Only(103), Only(110), Only(120), Only(121)])]))),
            clause(&[In(F::Atype, &[W::E4m3x2, W::E5m2x2, W::E2m1x2, W::E2m3x2, W::E3m2x2])], Gated(Gate::AnyOf(&[available(9, 2, &[Family(100), Family(110), Family(120)])])))]),
        form(&[slot(F::Rounding, &[W::Rn]), slot(F::Dtype, &[W::Bf16x2]), slot(F::Atype, &[W::Ue8m0x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100), Family(110), Family(120)])])))]),
        form(&[slot(F::Rounding, &[W::Rn]), slot(F::Dtype, &[W::F16x2]), slot(F::Atype, &[W::Ue5m3x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))]),
        form(&[slot(F::Rounding, &[W::Rn]), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Scaling, &[W::ScaledN2Ue8m0]).optional(), slot(F::Dtype, &[W::Bf16x2]), slot(F::Atype, &[W::Ue5m3x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), row("scale", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B8))])).when(&[In(F::Scaling, &[W::ScaledN1Ue8m0])]), row("scale", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::B16))])).when(&[In(F::Scaling, &[W::ScaledN2Ue8m0])])], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))]),]),
    opcode("cvt.pack", View::CvtPack, Group::Convert, "Clamps two integers to a narrow type, and packs them into one word.", &[
            clause(&[], Gated(Gate::Since(Version::new(6, 5), 72)))], &[
        form(&[slot(F::Sat, &[W::Sat]), slot(F::Dtype, &[W::U16, W::S16]), slot(F::Atype, &[W::S32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(Fixed(W::U32))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Atype))])), row("b", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Atype))]))], &[]),
        form(&[slot(F::Sat, &[W::Sat]), slot(F::Dtype, &[W::U8, W::S8, W::U4, W::S4, W::U2, W::S2]), slot(F::Atype, &[W::S32]), slot(F::Ctype, &[W::B32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(Fixed(W::U32))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Atype))])), row("b", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Atype))])), row("c", scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Ctype))]))], &[
            clause(&[In(F::Dtype, &[W::U4, W::S4, W::U2, W::S2])], Gated(Gate::Since(Version::new(1, 0), 75)))]),]),
    opcode("cvta", View::Cvta, Group::Convert, "Turns an address in a state space into a generic one.", &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20))),
            clause(&[In(F::Space, &[W::Const])], Gated(Gate::Since(Version::new(3, 1), 0))),
            clause(&[In(F::Space, &[W::Param, W::ParamEntry])], Gated(Gate::Since(Version::new(7, 7), 70)))], &[
        form(&[slot(F::Space, &[W::Const, W::Global, W::Local, W::Param, W::ParamEntry, W::Shared, W::SharedCta, W::SharedCluster]), slot(F::Ty, &[W::U32, W::U64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("address", scalar(&[K::CONSTANT, K::REGISTER, K::SYMBOL], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Check(OperandRule::SymbolInSpace))]),]),
    opcode("cvta.to", View::CvtaTo, Group::Convert, "Turns a generic address into one in a state space.", &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20))),
            clause(&[In(F::Space, &[W::Const])], Gated(Gate::Since(Version::new(3, 1), 0))),
            clause(&[In(F::Space, &[W::Param, W::ParamEntry])], Gated(Gate::Since(Version::new(7, 7), 70)))], &[
        form(&[slot(F::Space, &[W::Const, W::Global, W::Local, W::Param, W::ParamEntry, W::Shared, W::SharedCta, W::SharedCluster]), slot(F::Ty, &[W::U32, W::U64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("address", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),]),
    opcode("discard", View::Discard, Group::Memory, "Drops a line from the L2 cache without writing it back.", &[], &[
        form(&[slot(F::Space, &[W::Global]).optional(), slot(F::CacheLevel, &[W::L2])],
            &[row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), row("size", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[128])))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 4), 80)))]),]),
    opcode("div", View::Div, Group::Arithmetic, "Divides one value by another.", &[], &[
        form(&[slot(F::Ty, &[W::U16, W::U32, W::U64, W::S16, W::S32, W::S64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Approximation, &[W::Approx, W::Full]), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 4), 0)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 4), 20)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]), slot(F::Ty, &[W::F64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 4), 0))),
            clause(&[In(F::Rounding, &[W::Rz, W::Rm, W::Rp])], Gated(Gate::Since(Version::new(1, 0), 20)))]),
        form(&[slot(F::Ty, &[W::F32, W::F64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Removed(Version::new(1, 4), 0)))]),]),
    opcode("dp2a", View::Dp2a, Group::Arithmetic, "Adds the dot product of two 16-bit values and two bytes to an integer.", &[], &[
        form(&[slot(F::Mode, &[W::Lo, W::Hi]).leading(), slot(F::Atype, &[W::U32, W::S32]), slot(F::Btype, &[W::U32, W::S32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Btype))])), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(5, 0), 61)))]),]),
    opcode("dp4a", View::Dp4a, Group::Arithmetic, "Adds the dot product of two sets of four bytes to an integer.", &[], &[
        form(&[slot(F::Atype, &[W::U32, W::S32]), slot(F::Btype, &[W::U32, W::S32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Btype))])), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(5, 0), 61)))]),]),
    opcode("elect", View::Elect, Group::Warp, "Picks one of the given threads of the warp.", &[], &[
        form(&[slot(F::Sync, &[W::Sync])],
            &[row("", scalar(&[], &[])).access(Access::Write).or(Pair(&[row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Fixed(W::U32))])), row("elected", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))]))])), row("members", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 0), 90)))]),]),
    opcode("ex2", View::Ex2, Group::Arithmetic, "Approximates 2 to the given power.", &[], &[
        form(&[slot(F::Approximation, &[W::Approx]), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 4), 0)))]),
        form(&[slot(F::Ty, &[W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Removed(Version::new(1, 4), 0)))]),
        form(&[slot(F::Approximation, &[W::Approx]), slot(F::Ty, &[W::F16, W::F16x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 75)))]),
        form(&[slot(F::Approximation, &[W::Approx]), slot(F::Ftz, &[W::Ftz]), slot(F::Ty, &[W::Bf16, W::Bf16x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))]),]),
    opcode("exit", View::Exit, Group::Branch, "Ends the thread.", &[], &[
        form(&[],
            &[], &[]),]),
    opcode("fence", View::Fence, Group::Barrier, "Orders the thread's accesses to memory, as the threads of a scope see them.", &[
            clause(&[], Gated(Gate::Since(Version::new(6, 0), 70)))], &[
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
            &[row("address", scalar(&[], &[])).or(Address(None)), row("size", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[128])))], &[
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
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]), slot(F::Ty, &[W::F64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 4), 0)))]),
        form(&[slot(F::Rounding, &[W::Rn]), slot(F::Oob, &[W::Oob]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Sat, &[W::Sat]).optional(), slot(F::Relu, &[W::Relu]).optional(), slot(F::Ty, &[W::F16, W::F16x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(4, 2), 53))),
            clause(&[Filled(F::Relu)], Needs(&[&[Empty(F::Sat)]])),
            clause(&[Filled(F::Relu)], Gated(Gate::Since(Version::new(7, 0), 80))),
            clause(&[Filled(F::Oob)], Needs(&[&[Empty(F::Ftz)]])),
            clause(&[Filled(F::Oob)], Gated(Gate::Since(Version::new(8, 1), 90)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]), slot(F::Oob, &[W::Oob]).optional(), slot(F::Relu, &[W::Relu]).optional(), slot(F::Ty, &[W::Bf16, W::Bf16x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 80))),
            clause(&[Filled(F::Oob)], Gated(Gate::Since(Version::new(8, 1), 90)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F32x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 6), 100)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]), slot(F::Sat, &[W::Sat]).optional(), slot(F::Ty, &[W::F32]), slot(F::Atype, &[W::F16, W::Bf16])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 6), 100)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]), slot(F::Ty, &[W::F32x2]), slot(F::Atype, &[W::F16x2, W::Bf16x2]), slot(F::Btype, &[W::F32x2]), slot(F::Ctype, &[W::F32x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Btype))])), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ctype))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))]),
        form(&[slot(F::Rounding, &[W::Rn]).optional(), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Ty, &[W::E4m3x4, W::E5m2x4]), slot(F::Atype, &[W::E4m3x4, W::E5m2x4, W::E3m2x4, W::E2m3x4, W::E2m1x4, W::E2m1p4x4, W::Ue8m0x4]), slot(F::Btype, &[W::E4m3x4, W::E5m2x4, W::E3m2x4, W::E2m3x4, W::E2m1x4, W::E2m1p4x4, W::Ue8m0x4])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Btype))])), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Only(100), Only(103)])])))]),]),
    opcode("fns", View::Fns, Group::Logic, "Finds the n-th set bit, counting from a given one.", &[], &[
        form(&[slot(F::Ty, &[W::B32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("mask", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("base", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("offset", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(6, 0), 30)))]),]),
    opcode("getctarank", View::Getctarank, Group::Other, "Gives the rank of the block whose shared memory holds an address.", &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))], &[
        form(&[slot(F::Ty, &[W::U32, W::U64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).access(Access::Write), row("address", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Space, &[W::SharedCluster]), slot(F::Ty, &[W::U32, W::U64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).access(Access::Write), row("address", scalar(&[K::CONSTANT, K::REGISTER, K::SYMBOL], &[just(InSlot(F::Ty))]))], &[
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
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])).access(Access::Write), row("address", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64)), just(Fixed(W::U32))]))], &[]),]),
    opcode("ld", View::Ld, Group::Memory, "Loads from memory.", &[
            clause(&[Empty(F::Space)], Gated(Gate::Since(Version::new(2, 0), 20))),
            clause(&[In(F::Semantics, &[W::Volatile])], Gated(Gate::Since(Version::new(1, 1), 0))),
            clause(&[In(F::Semantics, &[W::Volatile])], Needs(&[&[Empty(F::Space)], &[In(F::Space, &[W::Global, W::Local, W::Shared, W::SharedCta, W::SharedCluster])]])),
            clause(&[In(F::Semantics, &[W::Volatile])], Needs(&[&[Empty(F::CacheOp), Empty(F::L1Eviction), Empty(F::L2CacheHint)]])),
            clause(&[In(F::Semantics, &[W::Volatile]), In(F::Space, &[W::Local])], Gated(Gate::Since(Version::new(9, 1), 0))),
            clause(&[In(F::Semantics, &[W::Weak, W::Relaxed, W::Acquire, W::Release])], Gated(Gate::Since(Version::new(6, 0), 70))),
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
            clause(&[In(F::Vec, &[W::V8])], Gated(Gate::Since(Version::new(8, 8), 100))),
            clause(&[In(F::Vec, &[W::V4]), In(F::Ty, &[W::B64, W::U64, W::S64, W::F64])], Gated(Gate::Since(Version::new(8, 8), 100))),
            clause(&[In(F::Vec, &[W::V8]), In(F::Ty, &[W::B32, W::U32, W::S32, W::F32])], Needs(&[&[Empty(F::Space)], &[In(F::Space, &[W::Global])]])),
            clause(&[In(F::Vec, &[W::V4]), In(F::Ty, &[W::B64, W::U64, W::S64, W::F64])], Needs(&[&[Empty(F::Space)], &[In(F::Space, &[W::Global])]])),
            clause(&[Filled(F::PrefetchSize)], Gated(Gate::Since(Version::new(7, 4), 75))),
            clause(&[In(F::PrefetchSize, &[W::L2_256B])], Gated(Gate::Since(Version::new(1, 0), 80))),
            clause(&[Filled(F::PrefetchSize)], Needs(&[&[Empty(F::Space)], &[In(F::Space, &[W::Global])]])),
            clause(&[Filled(F::PrefetchSize)], Needs(&[&[Empty(F::Mmio)]])),
            clause(&[Filled(F::Nc)], Gated(Gate::Since(Version::new(3, 1), 32))),
            clause(&[Filled(F::Nc)], Needs(&[&[In(F::Space, &[W::Global]), Empty(F::Semantics), NotIn(F::CacheOp, &[W::Lu, W::Cv])]])),
            clause(&[Filled(F::ProxyReadonly)], Gated(Gate::Since(Version::new(9, 4), 90))),
            clause(&[Filled(F::ProxyReadonly)], Needs(&[&[Empty(F::Space)], &[In(F::Space, &[W::Global])]])),
            clause(&[Filled(F::ProxyReadonly)], Needs(&[&[Empty(F::Semantics), Empty(F::CacheOp), Empty(F::L1Eviction)]]))], &[
        form(&[slot(F::Mmio, &[W::Mmio]).optional(), slot(F::Semantics, &[W::Weak, W::Volatile, W::Relaxed, W::Acquire]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Const, W::Global, W::Local, W::Param, W::ParamEntry, W::ParamFunc, W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::CacheOp, &[W::Ca, W::Cg, W::Cs, W::Lu, W::Cv]).optional(), slot(F::Nc, &[W::Nc]).optional(), slot(F::ProxyReadonly, &[W::ProxyReadonly]).optional(), slot(F::L1Eviction, &[W::L1EvictNormal, W::L1EvictUnchanged, W::L1EvictFirst, W::L1EvictLast, W::L1NoAllocate]).optional(), slot(F::L2Eviction, &[W::L2EvictNormal, W::L2EvictFirst, W::L2EvictLast]).optional(), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::PrefetchSize, &[W::L2_64B, W::L2_128B, W::L2_256B]).optional(), slot(F::Vec, &[W::V2, W::V4, W::V8]).optional(), slot(F::Ty, &[W::B8, W::B16, W::B32, W::B64, W::B128, W::U8, W::S8, W::U16, W::U32, W::U64, W::S16, W::S32, W::S64, W::F32, W::F64])],
            &[row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK, K::WIDER], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])), row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), row("policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),]),
    opcode("ldu", View::Ldu, Group::Memory, "Loads read-only data from an address that the whole warp shares.", &[], &[
        form(&[slot(F::Space, &[W::Global]).optional(), slot(F::Vec, &[W::V2, W::V4]).optional(), slot(F::Ty, &[W::B8, W::B16, W::B32, W::B64, W::B128, W::U8, W::S8, W::U16, W::U32, W::U64, W::S16, W::S32, W::S64, W::F32, W::F64])],
            &[row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK, K::WIDER], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])), row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space))))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 0))),
            clause(&[Empty(F::Space)], Gated(Gate::Since(Version::new(2, 0), 20))),
            clause(&[Filled(F::Vec)], Needs(&[&[NotIn(F::Ty, &[W::B128])]])),
            clause(&[In(F::Vec, &[W::V4])], Needs(&[&[NotIn(F::Ty, &[W::B64, W::U64, W::S64, W::F64])]]))]),]),
    opcode("lg2", View::Lg2, Group::Arithmetic, "Approximates the logarithm to base 2.", &[], &[
        form(&[slot(F::Approximation, &[W::Approx]), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 4), 0)))]),
        form(&[slot(F::Ty, &[W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Removed(Version::new(1, 4), 0)))]),]),
    opcode("lop3", View::Lop3, Group::Logic, "Applies any bitwise function of three inputs, given as a truth table.", &[
            clause(&[], Gated(Gate::Since(Version::new(4, 3), 50)))], &[
        form(&[slot(F::Ty, &[W::B32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("table", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 0, max: 255, step: 1 }))], &[]),
        form(&[slot(F::BoolOp, &[W::And, W::Or]), slot(F::Ty, &[W::B32])],
            &[row("", scalar(&[], &[])).access(Access::Write).or(Pair(&[row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(InSlot(F::Ty))])), row("p", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))]))])), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("table", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 0, max: 255, step: 1 })), row("q", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 2), 70)))]),]),
    opcode("mad", View::Mad, Group::Arithmetic, "Multiplies two values and adds a third.", &[], &[
        form(&[slot(F::Mode, &[W::Lo, W::Hi]).leading(), slot(F::Ty, &[W::U16, W::U32, W::U64, W::S16, W::S32, W::S64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Mode, &[W::Wide]).leading(), slot(F::Ty, &[W::U16, W::U32, W::S16, W::S32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[scaled(InSlot(F::Ty), 2, 1)])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[scaled(InSlot(F::Ty), 2, 1)]))], &[]),
        form(&[slot(F::Mode, &[W::Hi]).leading(), slot(F::Sat, &[W::Sat]), slot(F::Ty, &[W::S32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Mode, &[W::Lo, W::Hi]).leading(), slot(F::Cc, &[W::Cc]), slot(F::Ty, &[W::U32, W::S32, W::U64, W::S64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(3, 0), 20))),
            clause(&[In(F::Ty, &[W::U64, W::S64])], Gated(Gate::Since(Version::new(4, 3), 0)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Sat, &[W::Sat]).optional(), slot(F::Ty, &[W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[Filled(F::Rounding)], Gated(Gate::Since(Version::new(2, 0), 20))),
            clause(&[Empty(F::Rounding)], Gated(Gate::Removed(Version::new(3, 2), 20)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::Ty, &[W::F64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[Empty(F::Rounding)], Gated(Gate::Removed(Version::new(1, 4), 0)))]),]),
    opcode("mad24", View::Mad24, Group::Arithmetic, "Multiplies two 24-bit integers and adds a third.", &[], &[
        form(&[slot(F::Mode, &[W::Lo, W::Hi]).leading(), slot(F::Ty, &[W::U32, W::S32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Mode, &[W::Hi]).leading(), slot(F::Sat, &[W::Sat]), slot(F::Ty, &[W::S32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),]),
    opcode("madc", View::Madc, Group::Arithmetic, "Multiplies two integers, and adds a third and the carry flag.", &[], &[
        form(&[slot(F::Mode, &[W::Lo, W::Hi]).leading(), slot(F::Cc, &[W::Cc]).optional(), slot(F::Ty, &[W::U32, W::S32, W::U64, W::S64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(3, 0), 20))),
            clause(&[In(F::Ty, &[W::U64, W::S64])], Gated(Gate::Since(Version::new(4, 3), 0)))]),]),
    opcode("mapa", View::Mapa, Group::Convert, "Gives the address of the same shared variable in another block of the cluster.", &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))], &[
        form(&[slot(F::Ty, &[W::U32, W::U64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("address", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("rank", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[]),
        form(&[slot(F::Space, &[W::SharedCluster]), slot(F::Ty, &[W::U32, W::U64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("address", scalar(&[K::CONSTANT, K::REGISTER, K::SYMBOL], &[just(InSlot(F::Ty))])), row("rank", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Check(OperandRule::SymbolInSpace))]),]),
    opcode("match", View::Match, Group::Warp, "Finds the threads in the warp that hold the same value.", &[
            clause(&[], Gated(Gate::Since(Version::new(6, 0), 70)))], &[
        form(&[slot(F::VoteMode, &[W::Any]), slot(F::Sync, &[W::Sync]), slot(F::Ty, &[W::B32, W::B64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("members", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[]),
        form(&[slot(F::VoteMode, &[W::All]), slot(F::Sync, &[W::Sync]), slot(F::Ty, &[W::B32, W::B64])],
            &[row("", scalar(&[], &[])).access(Access::Write).or(Pair(&[row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Fixed(W::U32))])), row("all_equal", scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Fixed(W::Pred))])).optional()])), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("members", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[]),]),
    opcode("max", View::Max, Group::Arithmetic, "Takes the greatest of two or three values.", &[
            clause(&[Filled(F::Relu)], Needs(&[&[In(F::Ty, &[W::S32, W::S16x2, W::S8x4])]])),
            clause(&[Filled(F::Relu)], Gated(Gate::Since(Version::new(8, 0), 90))),
            clause(&[Filled(F::Nan)], Gated(Gate::Since(Version::new(7, 0), 80))),
            clause(&[Filled(F::Xorsign)], Needs(&[&[Filled(F::Abs)]])),
            clause(&[Filled(F::Xorsign)], Gated(Gate::Since(Version::new(7, 2), 86)))], &[
        form(&[slot(F::Relu, &[W::Relu]).optional(), slot(F::Ty, &[W::U16, W::U32, W::U64, W::S16, W::S32, W::S64, W::U16x2, W::S16x2, W::U8x4, W::S8x4])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[In(F::Ty, &[W::U16x2, W::S16x2])], Gated(Gate::Since(Version::new(8, 0), 90))),
            clause(&[In(F::Ty, &[W::U8x4, W::S8x4])], Gated(Gate::AnyOf(&[available(9, 2, &[Family(107), Family(120)])])))]),
        form(&[slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Nan, &[W::NaN]).optional(), slot(F::Xorsign, &[W::Xorsign]).optional(), slot(F::Abs, &[W::Abs]).optional(), slot(F::Ty, &[W::F32, W::F16, W::F16x2, W::Bf16, W::Bf16x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[Filled(F::Abs)], Needs(&[&[Filled(F::Xorsign)]])),
            clause(&[Filled(F::Ftz)], Needs(&[&[In(F::Ty, &[W::F32, W::F16, W::F16x2])]])),
            clause(&[In(F::Ty, &[W::F16, W::F16x2, W::Bf16, W::Bf16x2])], Gated(Gate::Since(Version::new(7, 0), 80)))]),
        form(&[slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Nan, &[W::NaN]).optional(), slot(F::Abs, &[W::Abs]).optional(), slot(F::Ty, &[W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 8), 100)))]),
        form(&[slot(F::Ty, &[W::F64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),]),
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
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[In(F::Ty, &[W::U16x2, W::S16x2])], Gated(Gate::Since(Version::new(8, 0), 90))),
            clause(&[In(F::Ty, &[W::U8x4, W::S8x4])], Gated(Gate::AnyOf(&[available(9, 2, &[Family(107), Family(120)])])))]),
        form(&[slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Nan, &[W::NaN]).optional(), slot(F::Xorsign, &[W::Xorsign]).optional(), slot(F::Abs, &[W::Abs]).optional(), slot(F::Ty, &[W::F32, W::F16, W::F16x2, W::Bf16, W::Bf16x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[Filled(F::Abs)], Needs(&[&[Filled(F::Xorsign)]])),
            clause(&[Filled(F::Ftz)], Needs(&[&[In(F::Ty, &[W::F32, W::F16, W::F16x2])]])),
            clause(&[In(F::Ty, &[W::F16, W::F16x2, W::Bf16, W::Bf16x2])], Gated(Gate::Since(Version::new(7, 0), 80)))]),
        form(&[slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Nan, &[W::NaN]).optional(), slot(F::Abs, &[W::Abs]).optional(), slot(F::Ty, &[W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 8), 100)))]),
        form(&[slot(F::Ty, &[W::F64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),]),
    opcode("mov", View::Mov, Group::Move, "Copies a value or an address into a register, or packs or unpacks a vector.", &[], &[
        form(&[slot(F::Ty, &[W::B16, W::B32, W::B64, W::U16, W::U32, W::U64, W::S16, W::S32, W::S64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("src", scalar(&[K::CONSTANT, K::REGISTER, K::SPECIAL, K::SYMBOL], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Ty, &[W::Pred, W::F32, W::F64, W::B128])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("src", scalar(&[K::CONSTANT, K::REGISTER, K::SPECIAL], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Ty, &[W::B16, W::B32, W::B64, W::B128])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("src", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[scaled(InSlot(F::Ty), 1, 2)]), &[just(Fixed(2))]))], &[]),
        form(&[slot(F::Ty, &[W::B16, W::B32, W::B64, W::B128])],
            &[row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[scaled(InSlot(F::Ty), 1, 2)]), &[just(Fixed(2))])), row("src", scalar(&[K::CONSTANT, K::REGISTER, K::SPECIAL], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Ty, &[W::B32, W::B64, W::B128])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("src", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[scaled(InSlot(F::Ty), 1, 4)]), &[just(Fixed(4))]))], &[]),
        form(&[slot(F::Ty, &[W::B32, W::B64, W::B128])],
            &[row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[scaled(InSlot(F::Ty), 1, 4)]), &[just(Fixed(4))])), row("src", scalar(&[K::CONSTANT, K::REGISTER, K::SPECIAL], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Vec, &[W::V2, W::V4]), slot(F::Ty, &[W::B16, W::B32, W::B64, W::U16, W::U32, W::U64, W::S16, W::S32, W::S64, W::F32, W::F64])],
            &[row("dst", scalar(&[], &[])).access(Access::Write).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])), row("src", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::SPECIAL], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))]))], &[
            clause(&[In(F::Vec, &[W::V4])], Needs(&[&[NotIn(F::Ty, &[W::B64, W::U64, W::S64, W::F64])]]))]),]),
    opcode("mul", View::Mul, Group::Arithmetic, "Multiplies two values.", &[], &[
        form(&[slot(F::Mode, &[W::Lo, W::Hi]).leading(), slot(F::Ty, &[W::U16, W::U32, W::U64, W::S16, W::S32, W::S64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Mode, &[W::Wide]).leading(), slot(F::Ty, &[W::U16, W::U32, W::S16, W::S32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[scaled(InSlot(F::Ty), 2, 1)])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Sat, &[W::Sat]).optional(), slot(F::Ty, &[W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[In(F::Rounding, &[W::Rm, W::Rp])], Gated(Gate::Since(Version::new(1, 0), 20)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::Ty, &[W::F64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Rounding, &[W::Rn]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Sat, &[W::Sat]).optional(), slot(F::Ty, &[W::F16, W::F16x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(4, 2), 53)))]),
        form(&[slot(F::Rounding, &[W::Rn]).optional(), slot(F::Ty, &[W::Bf16, W::Bf16x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F32x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 6), 100)))]),
        form(&[slot(F::Rounding, &[W::Rz]), slot(F::Ftz, &[W::Ftz]), slot(F::Ty, &[W::F16x2]), slot(F::Atype, &[W::F32x2]), slot(F::Btype, &[W::F32x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Btype))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))]),
        form(&[slot(F::Rounding, &[W::Rz]), slot(F::Ty, &[W::Bf16x2]), slot(F::Atype, &[W::F32x2]), slot(F::Btype, &[W::F32x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Btype))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))]),
        form(&[slot(F::Ty, &[W::F16x2]), slot(F::Atype, &[W::F16x2]), slot(F::Btype, &[W::Bf16x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Btype))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))]),
        form(&[slot(F::Ty, &[W::Bf16x2]), slot(F::Atype, &[W::Bf16x2]), slot(F::Btype, &[W::F16x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Btype))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))]),
        form(&[slot(F::Rounding, &[W::Rn]).optional(), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Ty, &[W::E4m3x4, W::E5m2x4]), slot(F::Atype, &[W::E4m3x4, W::E5m2x4, W::E3m2x4, W::E2m3x4, W::E2m1x4, W::E2m1p4x4, W::Ue8m0x4]), slot(F::Btype, &[W::E4m3x4, W::E5m2x4, W::E3m2x4, W::E2m3x4, W::E2m1x4, W::E2m1p4x4, W::Ue8m0x4])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Btype))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Only(100), Only(103)])])))]),]),
    opcode("mul24", View::Mul24, Group::Arithmetic, "Multiplies two 24-bit integers.", &[], &[
        form(&[slot(F::Mode, &[W::Lo, W::Hi]).leading(), slot(F::Ty, &[W::U32, W::S32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),]),
    opcode("nanosleep", View::Nanosleep, Group::Other, "Suspends the thread for about this many nanoseconds.", &[], &[
        form(&[slot(F::Ty, &[W::U32])],
            &[row("duration", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(6, 3), 70)))]),]),
    opcode("neg", View::Neg, Group::Arithmetic, "Changes the sign.", &[], &[
        form(&[slot(F::Ty, &[W::S16, W::S32, W::S64, W::F64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Ty, &[W::S8x4])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 2, &[Family(107), Family(120)])])))]),
        form(&[slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F16, W::F16x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(6, 0), 53)))]),
        form(&[slot(F::Ty, &[W::Bf16, W::Bf16x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 80)))]),]),
    opcode("not", View::Not, Group::Logic, "Inverts every bit.", &[], &[
        form(&[slot(F::Ty, &[W::Pred, W::B16, W::B32, W::B64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),]),
    opcode("or", View::Or, Group::Logic, "Takes the bitwise OR.", &[], &[
        form(&[slot(F::Ty, &[W::Pred, W::B16, W::B32, W::B64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),]),
    opcode("pmevent", View::Pmevent, Group::Other, "Triggers performance-monitor events.", &[
            clause(&[], Gated(Gate::Since(Version::new(1, 4), 0)))], &[
        form(&[],
            &[row("event", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 0, max: 15, step: 1 }))], &[]),
        form(&[slot(F::Mask, &[W::Mask])],
            &[row("event", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 0, max: 65535, step: 1 }))], &[
            clause(&[], Gated(Gate::Since(Version::new(3, 0), 20)))]),]),
    opcode("popc", View::Popc, Group::Logic, "Counts the bits that are set.", &[], &[
        form(&[slot(F::Ty, &[W::B32, W::B64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),]),
    opcode("prefetch", View::Prefetch, Group::Memory, "Brings a line of memory into a cache.", &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))], &[
        form(&[slot(F::Space, &[W::Global, W::Local]).optional(), slot(F::CacheLevel, &[W::L1, W::L2])],
            &[row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space))))], &[]),
        form(&[slot(F::Space, &[W::Global]).optional(), slot(F::L2Eviction, &[W::L2EvictLast, W::L2EvictNormal])],
            &[row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space))))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 4), 80)))]),
        form(&[slot(F::Space, &[W::Global]).optional(), slot(F::CacheLevel, &[W::L1_32B]), slot(F::ValidAddr, &[W::ValidAddr])],
            &[row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space))))], &[
            clause(&[], Gated(Gate::Since(Version::new(9, 4), 90)))]),
        form(&[slot(F::Space, &[W::Const, W::Param]).optional(), slot(F::Tensormap, &[W::Tensormap])],
            &[row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space))))], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 0), 90)))]),]),
    opcode("prefetchu", View::Prefetchu, Group::Memory, "Brings a line of memory into the uniform cache.", &[], &[
        form(&[slot(F::CacheLevel, &[W::L1])],
            &[row("address", scalar(&[], &[])).or(Address(None))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),]),
    opcode("prmt", View::Prmt, Group::Logic, "Picks four bytes out of two words.", &[], &[
        form(&[slot(F::Ty, &[W::B32]), slot(F::PermuteMode, &[W::F4e, W::B4e, W::Rc8, W::Ecl, W::Ecr, W::Rc16]).optional()],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("selector", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),]),
    opcode("rcp", View::Rcp, Group::Arithmetic, "Takes the reciprocal.", &[], &[
        form(&[slot(F::Approximation, &[W::Approx]), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 4), 0)))]),
        form(&[slot(F::Ty, &[W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Removed(Version::new(1, 4), 0)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 4), 0))),
            clause(&[In(F::Rounding, &[W::Rz, W::Rm, W::Rp])], Gated(Gate::Since(Version::new(2, 0), 20)))]),
        form(&[slot(F::Approximation, &[W::Approx]), slot(F::Ftz, &[W::Ftz]), slot(F::Ty, &[W::F64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 1), 20)))]),
        form(&[slot(F::Ty, &[W::F64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Removed(Version::new(1, 4), 0)))]),]),
    opcode("red", View::Red, Group::Atomic, "Updates a value in memory in one step.", &[
            clause(&[], Gated(Gate::Since(Version::new(1, 2), 0))),
            clause(&[Empty(F::Space)], Gated(Gate::Since(Version::new(2, 0), 20))),
            clause(&[In(F::Space, &[W::Global])], Gated(Gate::Since(Version::new(1, 1), 11))),
            clause(&[In(F::Space, &[W::Shared, W::SharedCta, W::SharedCluster])], Gated(Gate::Since(Version::new(1, 2), 12))),
            clause(&[Filled(F::Semantics)], Gated(Gate::Since(Version::new(6, 0), 70))),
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
            &[row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), row("value", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])), row("policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),
        form(&[slot(F::Semantics, &[W::Relaxed, W::Release]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::Reduction, &[W::Min, W::Max]), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Ty, &[W::U32, W::S32, W::U64, W::S64])],
            &[row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), row("value", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])), row("policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),
        form(&[slot(F::Semantics, &[W::Relaxed, W::Release]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::Reduction, &[W::Inc, W::Dec]), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Ty, &[W::U32])],
            &[row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), row("value", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])), row("policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),
        form(&[slot(F::Semantics, &[W::Relaxed, W::Release]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::Reduction, &[W::And, W::Or, W::Xor]), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Ty, &[W::B32, W::B64])],
            &[row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), row("value", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])), row("policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),
        form(&[slot(F::Semantics, &[W::Relaxed, W::Release]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::Reduction, &[W::Add]), slot(F::Noftz, &[W::Noftz]).optional(), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Vec, &[W::V2, W::V4]).optional(), slot(F::Ty, &[W::F32])],
            &[row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), row("value", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])), row("policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),
        form(&[slot(F::Semantics, &[W::Relaxed, W::Release]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global, W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::Reduction, &[W::Add, W::Min, W::Max]), slot(F::Noftz, &[W::Noftz]), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Vec, &[W::V2, W::V4, W::V8]).optional(), slot(F::Ty, &[W::F16, W::F16x2, W::Bf16, W::Bf16x2])],
            &[row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), row("value", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])), row("policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[
            clause(&[In(F::Reduction, &[W::Min, W::Max])], Needs(&[&[Filled(F::Vec)]]))]),]),
    opcode("redux", View::Redux, Group::Warp, "Combines a value from each thread in the warp.", &[
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 80)))], &[
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Reduction, &[W::Add, W::Min, W::Max]), slot(F::Ty, &[W::U32, W::S32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("members", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[]),
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Reduction, &[W::And, W::Or, W::Xor]), slot(F::Ty, &[W::B32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("members", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[]),
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Reduction, &[W::Min, W::Max]), slot(F::Abs, &[W::Abs]).optional(), slot(F::Nan, &[W::NaN]).optional(), slot(F::Ty, &[W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("members", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(8, 6, &[Family(100)])])))]),]),
    opcode("rem", View::Rem, Group::Arithmetic, "Takes the remainder of a division.", &[], &[
        form(&[slot(F::Ty, &[W::U16, W::U32, W::U64, W::S16, W::S32, W::S64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),]),
    opcode("ret", View::Ret, Group::Branch, "Returns to the caller, or ends the thread in a kernel.", &[], &[
        form(&[slot(F::Uni, &[W::Uni]).optional()],
            &[], &[]),]),
    opcode("rsqrt", View::Rsqrt, Group::Arithmetic, "Approximates the reciprocal of the square root.", &[], &[
        form(&[slot(F::Approximation, &[W::Approx]), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 4), 0)))]),
        form(&[slot(F::Ty, &[W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Removed(Version::new(1, 4), 0)))]),
        form(&[slot(F::Approximation, &[W::Approx]), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 4), 0))),
            clause(&[Filled(F::Ftz)], Gated(Gate::Since(Version::new(4, 0), 20)))]),
        form(&[slot(F::Ty, &[W::F64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Removed(Version::new(1, 4), 0)))]),]),
    opcode("sad", View::Sad, Group::Arithmetic, "Adds the absolute difference of two integers to a third.", &[], &[
        form(&[slot(F::Ty, &[W::U16, W::U32, W::U64, W::S16, W::S32, W::S64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),]),
    opcode("selp", View::Selp, Group::Compare, "Picks the first value if a predicate is true, and the second if not.", &[], &[
        form(&[slot(F::Ty, &[W::B16, W::B32, W::B64, W::U16, W::U32, W::U64, W::S16, W::S32, W::S64, W::F32, W::F64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))]))], &[]),]),
    opcode("set", View::Set, Group::Compare, "Compares two values, and gives all ones or 1.0 if the result is true and zero if not.", &[
            clause(&[In(F::Ty, &[W::B16, W::B32, W::B64])], Needs(&[&[In(F::Comparison, &[W::Eq, W::Ne])]])),
            clause(&[In(F::Comparison, &[W::Lo, W::Ls, W::Hi, W::Hs])], Needs(&[&[In(F::Ty, &[W::U16, W::U32, W::U64, W::U16x2, W::U8x4])]])),
            clause(&[In(F::Comparison, &[W::Equ, W::Neu, W::Ltu, W::Leu, W::Gtu, W::Geu, W::Num, W::Nan])], Needs(&[&[In(F::Ty, &[W::F32, W::F64, W::F16, W::F16x2, W::Bf16, W::Bf16x2])]])),
            clause(&[Filled(F::Ftz)], Needs(&[&[In(F::Ty, &[W::F32, W::F16, W::F16x2])]]))], &[
        form(&[slot(F::Comparison, &[W::Eq, W::Ne, W::Lt, W::Le, W::Gt, W::Ge, W::Lo, W::Ls, W::Hi, W::Hs, W::Equ, W::Neu, W::Ltu, W::Leu, W::Gtu, W::Geu, W::Num, W::Nan]), slot(F::BoolOp, &[W::And, W::Or, W::Xor]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Dtype, &[W::U32, W::S32, W::F32]), slot(F::Ty, &[W::B16, W::B32, W::B64, W::U16, W::U32, W::U64, W::S16, W::S32, W::S64, W::F32, W::F64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])).when(&[Filled(F::BoolOp)])], &[]),
        form(&[slot(F::Comparison, &[W::Eq, W::Ne, W::Lt, W::Le, W::Gt, W::Ge, W::Lo, W::Ls, W::Hi, W::Hs, W::Equ, W::Neu, W::Ltu, W::Leu, W::Gtu, W::Geu, W::Num, W::Nan]), slot(F::BoolOp, &[W::And, W::Or, W::Xor]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Dtype, &[W::F16]), slot(F::Ty, &[W::B16, W::B32, W::B64, W::U16, W::U32, W::U64, W::S16, W::S32, W::S64, W::F32, W::F64, W::F16])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])).when(&[Filled(F::BoolOp)])], &[
            clause(&[], Gated(Gate::Since(Version::new(4, 2), 53)))]),
        form(&[slot(F::Comparison, &[W::Eq, W::Ne, W::Lt, W::Le, W::Gt, W::Ge, W::Lo, W::Ls, W::Hi, W::Hs, W::Equ, W::Neu, W::Ltu, W::Leu, W::Gtu, W::Geu, W::Num, W::Nan]), slot(F::BoolOp, &[W::And, W::Or, W::Xor]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Dtype, &[W::U16, W::S16, W::U32, W::S32]), slot(F::Ty, &[W::F16])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])).when(&[Filled(F::BoolOp)])], &[
            clause(&[], Gated(Gate::Since(Version::new(6, 5), 53)))]),
        form(&[slot(F::Comparison, &[W::Eq, W::Ne, W::Lt, W::Le, W::Gt, W::Ge, W::Lo, W::Ls, W::Hi, W::Hs, W::Equ, W::Neu, W::Ltu, W::Leu, W::Gtu, W::Geu, W::Num, W::Nan]), slot(F::BoolOp, &[W::And, W::Or, W::Xor]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Dtype, &[W::F16x2, W::U32, W::S32]), slot(F::Ty, &[W::F16x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])).when(&[Filled(F::BoolOp)])], &[
            clause(&[], Gated(Gate::Since(Version::new(4, 2), 53))),
            clause(&[In(F::Dtype, &[W::U32, W::S32])], Gated(Gate::Since(Version::new(6, 5), 0)))]),
        form(&[slot(F::Comparison, &[W::Eq, W::Ne, W::Lt, W::Le, W::Gt, W::Ge, W::Lo, W::Ls, W::Hi, W::Hs, W::Equ, W::Neu, W::Ltu, W::Leu, W::Gtu, W::Geu, W::Num, W::Nan]), slot(F::BoolOp, &[W::And, W::Or, W::Xor]).optional(), slot(F::Dtype, &[W::Bf16]), slot(F::Ty, &[W::B16, W::B32, W::B64, W::U16, W::U32, W::U64, W::S16, W::S32, W::S64, W::F32, W::F64, W::F16, W::Bf16])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])).when(&[Filled(F::BoolOp)])], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))]),
        form(&[slot(F::Comparison, &[W::Eq, W::Ne, W::Lt, W::Le, W::Gt, W::Ge, W::Lo, W::Ls, W::Hi, W::Hs, W::Equ, W::Neu, W::Ltu, W::Leu, W::Gtu, W::Geu, W::Num, W::Nan]), slot(F::BoolOp, &[W::And, W::Or, W::Xor]).optional(), slot(F::Dtype, &[W::U16, W::S16, W::U32, W::S32]), slot(F::Ty, &[W::Bf16])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])).when(&[Filled(F::BoolOp)])], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))]),
        form(&[slot(F::Comparison, &[W::Eq, W::Ne, W::Lt, W::Le, W::Gt, W::Ge, W::Lo, W::Ls, W::Hi, W::Hs, W::Equ, W::Neu, W::Ltu, W::Leu, W::Gtu, W::Geu, W::Num, W::Nan]), slot(F::BoolOp, &[W::And, W::Or, W::Xor]).optional(), slot(F::Dtype, &[W::Bf16x2, W::U32, W::S32]), slot(F::Ty, &[W::Bf16x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Dtype))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])).when(&[Filled(F::BoolOp)])], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))]),
        form(&[slot(F::Comparison, &[W::Eq, W::Ne, W::Lt, W::Le, W::Gt, W::Ge, W::Lo, W::Ls, W::Hi, W::Hs]), slot(F::Ty, &[W::U8x4, W::S8x4, W::U16x2, W::S16x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))]),]),
    opcode("setmaxnreg.dec", View::SetmaxnregDec, Group::Other, "Lowers the number of registers that each thread of the warp owns.", &[], &[
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::Ty, &[W::U32])],
            &[row("count", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 24, max: 256, step: 8 }))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(8, 0, &[Only(90), Family(100), Family(110), Family(120)])])))]),]),
    opcode("setmaxnreg.inc", View::SetmaxnregInc, Group::Other, "Raises the number of registers that each thread of the warp owns.", &[], &[
        form(&[slot(F::Sync, &[W::Sync]), slot(F::Aligned, &[W::Aligned]), slot(F::Ty, &[W::U32])],
            &[row("count", scalar(&[K::CONSTANT], &[]).values(Values::Range { min: 24, max: 256, step: 8 }))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(8, 0, &[Only(90), Family(100), Family(110), Family(120)])])))]),]),
    opcode("setp", View::Setp, Group::Compare, "Compares two values into a predicate, and optionally its opposite into another.", &[
            clause(&[In(F::Ty, &[W::B16, W::B32, W::B64])], Needs(&[&[In(F::Comparison, &[W::Eq, W::Ne])]])),
            clause(&[In(F::Comparison, &[W::Lo, W::Ls, W::Hi, W::Hs])], Needs(&[&[In(F::Ty, &[W::U16, W::U32, W::U64, W::U16x2, W::U8x4])]])),
            clause(&[In(F::Comparison, &[W::Equ, W::Neu, W::Ltu, W::Leu, W::Gtu, W::Geu, W::Num, W::Nan])], Needs(&[&[In(F::Ty, &[W::F32, W::F64, W::F16, W::F16x2, W::Bf16, W::Bf16x2])]])),
            clause(&[Filled(F::Ftz)], Needs(&[&[In(F::Ty, &[W::F32, W::F16, W::F16x2])]])),
            clause(&[In(F::Ty, &[W::F16, W::F16x2])], Gated(Gate::Since(Version::new(4, 2), 53))),
            clause(&[In(F::Ty, &[W::Bf16, W::Bf16x2])], Gated(Gate::Since(Version::new(7, 8), 90)))], &[
        form(&[slot(F::Comparison, &[W::Eq, W::Ne, W::Lt, W::Le, W::Gt, W::Ge, W::Lo, W::Ls, W::Hi, W::Hs, W::Equ, W::Neu, W::Ltu, W::Leu, W::Gtu, W::Geu, W::Num, W::Nan]), slot(F::BoolOp, &[W::And, W::Or, W::Xor]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::B16, W::B32, W::B64, W::U16, W::U32, W::U64, W::S16, W::S32, W::S64, W::F32, W::F64, W::F16x2, W::Bf16x2])],
            &[row("", scalar(&[], &[])).access(Access::Write).or(Pair(&[row("dst", scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Fixed(W::Pred))])), row("second", scalar(&[K::CONSTANT, K::REGISTER, K::SINK], &[just(Fixed(W::Pred))])).optional()])), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])).when(&[Filled(F::BoolOp)])], &[]),
        form(&[slot(F::Comparison, &[W::Eq, W::Ne, W::Lt, W::Le, W::Gt, W::Ge, W::Lo, W::Ls, W::Hi, W::Hs, W::Equ, W::Neu, W::Ltu, W::Leu, W::Gtu, W::Geu, W::Num, W::Nan]), slot(F::BoolOp, &[W::And, W::Or, W::Xor]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F16, W::Bf16])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])).when(&[Filled(F::BoolOp)])], &[]),]),
    opcode("shf", View::Shf, Group::Logic, "Shifts two words as one 64-bit value, and keeps one word.", &[], &[
        form(&[slot(F::Direction, &[W::L, W::R]).leading(), slot(F::ShiftMode, &[W::Clamp, W::Wrap]), slot(F::Ty, &[W::B32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("low", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("high", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("amount", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(3, 1), 32)))]),]),
    opcode("shfl", View::Shfl, Group::Warp, "Reads a register of another thread in the warp.", &[
            clause(&[Filled(F::Sync)], Gated(Gate::Since(Version::new(6, 0), 30))),
            clause(&[Empty(F::Sync)], Gated(Gate::Since(Version::new(3, 0), 30))),
            clause(&[Empty(F::Sync)], Gated(Gate::Removed(Version::new(6, 4), 70)))], &[
        form(&[slot(F::Sync, &[W::Sync]).optional(), slot(F::ShuffleMode, &[W::Up, W::Down, W::Bfly, W::Idx]), slot(F::Ty, &[W::B32])],
            &[row("", scalar(&[], &[])).access(Access::Write).or(Pair(&[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("in_range", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])).optional()])), row("value", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("lane", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("bounds", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("members", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).when(&[Filled(F::Sync)])], &[]),]),
    opcode("shl", View::Shl, Group::Logic, "Shifts left.", &[], &[
        form(&[slot(F::Ty, &[W::B16, W::B32, W::B64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("amount", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[]),]),
    opcode("shr", View::Shr, Group::Logic, "Shifts right, filling with the sign if the type is signed.", &[], &[
        form(&[slot(F::Ty, &[W::B16, W::B32, W::B64, W::U16, W::U32, W::U64, W::S16, W::S32, W::S64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("amount", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[]),]),
    opcode("sin", View::Sin, Group::Arithmetic, "Approximates the sine.", &[], &[
        form(&[slot(F::Approximation, &[W::Approx]), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 4), 0)))]),
        form(&[slot(F::Ty, &[W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Removed(Version::new(1, 4), 0)))]),
        form(&[slot(F::Approximation, &[W::Approx]), slot(F::N2pi, &[W::N2pi]), slot(F::Ftz, &[W::Ftz]), slot(F::Ty, &[W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 5, &[Family(107)])])))]),]),
    opcode("slct", View::Slct, Group::Compare, "Picks the first value if a third is at least zero, and the second if not.", &[], &[
        form(&[slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::B16, W::B32, W::B64, W::U16, W::U32, W::U64, W::S16, W::S32, W::S64, W::F32, W::F64]), slot(F::Ctype, &[W::S32, W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("c", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ctype))]))], &[
            clause(&[Filled(F::Ftz)], Needs(&[&[In(F::Ctype, &[W::F32])]]))]),]),
    opcode("sqrt", View::Sqrt, Group::Arithmetic, "Takes the square root.", &[], &[
        form(&[slot(F::Approximation, &[W::Approx]), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 4), 0)))]),
        form(&[slot(F::Ty, &[W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Removed(Version::new(1, 4), 0)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]), slot(F::Ty, &[W::F64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 4), 0))),
            clause(&[In(F::Rounding, &[W::Rz, W::Rm, W::Rp])], Gated(Gate::Since(Version::new(2, 0), 20)))]),
        form(&[slot(F::Ty, &[W::F64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Removed(Version::new(1, 4), 0)))]),]),
    opcode("st", View::St, Group::Memory, "Stores to memory.", &[
            clause(&[Empty(F::Space)], Gated(Gate::Since(Version::new(2, 0), 20))),
            clause(&[In(F::Semantics, &[W::Volatile])], Gated(Gate::Since(Version::new(1, 1), 0))),
            clause(&[In(F::Semantics, &[W::Volatile])], Needs(&[&[Empty(F::Space)], &[In(F::Space, &[W::Global, W::Local, W::Shared, W::SharedCta, W::SharedCluster])]])),
            clause(&[In(F::Semantics, &[W::Volatile])], Needs(&[&[Empty(F::CacheOp), Empty(F::L1Eviction), Empty(F::L2CacheHint)]])),
            clause(&[In(F::Semantics, &[W::Volatile]), In(F::Space, &[W::Local])], Gated(Gate::Since(Version::new(9, 1), 0))),
            clause(&[In(F::Semantics, &[W::Weak, W::Relaxed, W::Acquire, W::Release])], Gated(Gate::Since(Version::new(6, 0), 70))),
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
            clause(&[In(F::Vec, &[W::V8])], Gated(Gate::Since(Version::new(8, 8), 100))),
            clause(&[In(F::Vec, &[W::V4]), In(F::Ty, &[W::B64, W::U64, W::S64, W::F64])], Gated(Gate::Since(Version::new(8, 8), 100))),
            clause(&[In(F::Vec, &[W::V8]), In(F::Ty, &[W::B32, W::U32, W::S32, W::F32])], Needs(&[&[Empty(F::Space)], &[In(F::Space, &[W::Global])]])),
            clause(&[In(F::Vec, &[W::V4]), In(F::Ty, &[W::B64, W::U64, W::S64, W::F64])], Needs(&[&[Empty(F::Space)], &[In(F::Space, &[W::Global])]])),
            clause(&[], Check(OperandRule::Store))], &[
        form(&[slot(F::Mmio, &[W::Mmio]).optional(), slot(F::Semantics, &[W::Weak, W::Volatile, W::Relaxed, W::Release]).optional(), slot(F::Scope, &[W::Cta, W::Cluster, W::Gpu, W::Sys]).optional(), slot(F::Space, &[W::Global, W::Local, W::Param, W::ParamFunc, W::Shared, W::SharedCta, W::SharedCluster]).optional(), slot(F::CacheOp, &[W::Wb, W::Cg, W::Cs, W::Wt]).optional(), slot(F::L1Eviction, &[W::L1EvictNormal, W::L1EvictUnchanged, W::L1EvictFirst, W::L1EvictLast, W::L1NoAllocate]).optional(), slot(F::L2Eviction, &[W::L2EvictNormal, W::L2EvictFirst, W::L2EvictLast]).optional(), slot(F::L2CacheHint, &[W::L2CacheHint]).optional(), slot(F::Vec, &[W::V2, W::V4, W::V8]).optional(), slot(F::Ty, &[W::B8, W::B16, W::B32, W::B64, W::B128, W::U8, W::S8, W::U16, W::U32, W::U64, W::S16, W::S32, W::S64, W::F32, W::F64])],
            &[row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), row("value", scalar(&[], &[])).or(Vector(scalar(&[K::CONSTANT, K::REGISTER, K::WIDER], &[just(InSlot(F::Ty))]), &[just(InSlot(F::Vec))])), row("policy", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))])).when(&[Filled(F::L2CacheHint)])], &[]),]),
    opcode("st.bulk", View::StBulk, Group::Memory, "Fills a range of shared memory with zeros.", &[], &[
        form(&[slot(F::Semantics, &[W::Weak]).optional(), slot(F::Space, &[W::SharedCta]).optional()],
            &[row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), row("size", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U64))]).values(Values::Range { min: 0, max: 16777216, step: 8 })), row("value", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[0])))], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 6), 100)))]),
        form(&[slot(F::Semantics, &[W::Weak]).optional(), slot(F::Space, &[W::SharedCta]).optional()],
            &[row("address", scalar(&[], &[])).or(Address(Some(InSlot(F::Space)))), row("size", scalar(&[K::REGISTER], &[just(Fixed(W::U32))])), row("value", scalar(&[K::CONSTANT], &[]).values(Values::OneOf(&[0])))], &[
            clause(&[], Gated(Gate::Since(Version::new(9, 0), 100)))]),]),
    opcode("stackrestore", View::Stackrestore, Group::Other, "Sets the stack pointer to a saved value.", &[], &[
        form(&[slot(F::Ty, &[W::U32, W::U64])],
            &[row("pointer", scalar(&[K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 3), 52)))]),]),
    opcode("stacksave", View::Stacksave, Group::Other, "Reads the stack pointer.", &[], &[
        form(&[slot(F::Ty, &[W::U32, W::U64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write)], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 3), 52)))]),]),
    opcode("sub", View::Sub, Group::Arithmetic, "Subtracts one value from another.", &[], &[
        form(&[slot(F::Ty, &[W::U16, W::U32, W::U64, W::S16, W::S32, W::S64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Sat, &[W::Sat]), slot(F::Ty, &[W::S32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Cc, &[W::Cc]), slot(F::Ty, &[W::U32, W::S32, W::U64, W::S64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 2), 0))),
            clause(&[In(F::Ty, &[W::U64, W::S64])], Gated(Gate::Since(Version::new(4, 3), 20)))]),
        form(&[slot(F::Sat, &[W::Sat]).optional(), slot(F::Ty, &[W::U8x4, W::S8x4])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 2, &[Family(107), Family(120)])])))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Sat, &[W::Sat]).optional(), slot(F::Ty, &[W::F32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[In(F::Rounding, &[W::Rm, W::Rp])], Gated(Gate::Since(Version::new(1, 0), 20)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::Ty, &[W::F64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),
        form(&[slot(F::Rounding, &[W::Rn]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Sat, &[W::Sat]).optional(), slot(F::Ty, &[W::F16, W::F16x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(4, 2), 53)))]),
        form(&[slot(F::Rounding, &[W::Rn]).optional(), slot(F::Ty, &[W::Bf16, W::Bf16x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 8), 90)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::Ftz, &[W::Ftz]).optional(), slot(F::Ty, &[W::F32x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 6), 100)))]),
        form(&[slot(F::Rounding, &[W::Rz]), slot(F::Ftz, &[W::Ftz]), slot(F::Ty, &[W::F16x2]), slot(F::Atype, &[W::F32x2]), slot(F::Btype, &[W::F32x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Btype))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))]),
        form(&[slot(F::Rounding, &[W::Rz]), slot(F::Ty, &[W::Bf16x2]), slot(F::Atype, &[W::F32x2]), slot(F::Btype, &[W::F32x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Btype))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::Sat, &[W::Sat]).optional(), slot(F::Ty, &[W::F32]), slot(F::Atype, &[W::F16, W::Bf16])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(8, 6), 100)))]),
        form(&[slot(F::Rounding, &[W::Rn, W::Rz, W::Rm, W::Rp]).optional(), slot(F::Ty, &[W::F32x2]), slot(F::Atype, &[W::F16x2, W::Bf16x2]), slot(F::Btype, &[W::F32x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Btype))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Family(107)])])))]),
        form(&[slot(F::Rounding, &[W::Rn]).optional(), slot(F::Satfinite, &[W::Satfinite]).optional(), slot(F::Ty, &[W::E4m3x4, W::E5m2x4]), slot(F::Atype, &[W::E4m3x4, W::E5m2x4, W::E3m2x4, W::E2m3x4, W::E2m1x4, W::E2m1p4x4, W::Ue8m0x4])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Atype))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 4, &[Only(100), Only(103)])])))]),]),
    opcode("subc", View::Subc, Group::Arithmetic, "Subtracts an integer and the borrow in the carry flag from another.", &[], &[
        form(&[slot(F::Cc, &[W::Cc]).optional(), slot(F::Ty, &[W::U32, W::S32, W::U64, W::S64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(1, 2), 0))),
            clause(&[In(F::Ty, &[W::U64, W::S64])], Gated(Gate::Since(Version::new(4, 3), 20)))]),]),
    opcode("szext", View::Szext, Group::Logic, "Extends the low bits of a value with their sign or with zeros.", &[], &[
        form(&[slot(F::ShiftMode, &[W::Clamp, W::Wrap]), slot(F::Ty, &[W::U32, W::S32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("length", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 6), 70)))]),]),
    opcode("tanh", View::Tanh, Group::Arithmetic, "Approximates the hyperbolic tangent.", &[], &[
        form(&[slot(F::Approximation, &[W::Approx]), slot(F::Ty, &[W::F32, W::F16, W::F16x2, W::Bf16, W::Bf16x2])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(7, 0), 75))),
            clause(&[In(F::Ty, &[W::Bf16, W::Bf16x2])], Gated(Gate::Since(Version::new(7, 8), 90)))]),]),
    opcode("testp", View::Testp, Group::Compare, "Tests what kind of value a float is.", &[], &[
        form(&[slot(F::FloatClass, &[W::Finite, W::Infinite, W::Number, W::Notanumber, W::Normal, W::Subnormal]), slot(F::Ty, &[W::F32, W::F64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),]),
    opcode("trace.mark", View::TraceMark, Group::Other, "Puts a marker in the hardware's trace.", &[], &[
        form(&[],
            &[row("marker", scalar(&[K::CONSTANT], &[]))], &[
            clause(&[], Gated(Gate::AnyOf(&[available(9, 5, &[Family(107)])])))]),]),
    opcode("trap", View::Trap, Group::Other, "Aborts the kernel and tells the host.", &[], &[
        form(&[],
            &[], &[]),]),
    opcode("vote", View::Vote, Group::Warp, "Combines a predicate from each thread in the warp.", &[
            clause(&[Filled(F::Sync)], Gated(Gate::Since(Version::new(6, 0), 30))),
            clause(&[Empty(F::Sync)], Gated(Gate::Since(Version::new(1, 2), 12))),
            clause(&[Empty(F::Sync)], Gated(Gate::Removed(Version::new(6, 4), 70)))], &[
        form(&[slot(F::Sync, &[W::Sync]).optional(), slot(F::VoteMode, &[W::All, W::Any, W::Uni]), slot(F::Ty, &[W::Pred])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])), row("members", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).when(&[Filled(F::Sync)])], &[]),
        form(&[slot(F::Sync, &[W::Sync]).optional(), slot(F::VoteMode, &[W::Ballot]), slot(F::Ty, &[W::B32])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::Pred))])), row("members", scalar(&[K::CONSTANT, K::REGISTER], &[just(Fixed(W::U32))])).when(&[Filled(F::Sync)])], &[
            clause(&[], Gated(Gate::Since(Version::new(2, 0), 20)))]),]),
    opcode("xor", View::Xor, Group::Logic, "Takes the bitwise exclusive OR.", &[], &[
        form(&[slot(F::Ty, &[W::Pred, W::B16, W::B32, W::B64])],
            &[row("dst", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])).access(Access::Write), row("a", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))])), row("b", scalar(&[K::CONSTANT, K::REGISTER], &[just(InSlot(F::Ty))]))], &[]),]),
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
    register("%perctamemorysize", ScalarType::U64, false, false, "The size of the block's own global memory, in bytes.", &[clause(&[], Gated(Gate::Since(Version::new(9, 4), 90)))]),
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
