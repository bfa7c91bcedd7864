// Generated from `isa/ptx` by `cargo xtask codegen`. Do not edit.

class! { enum MulMode "The part of the product that is kept."
    Lo Lo "lo" "The low half."
    Hi Hi "hi" "The high half."
    Wide Wide "wide" "All of it, at twice the width."
}

class! { enum Approximation "How far the result may be from the exact one."
    Approx Approx "approx" "A fast approximation."
    Full Full "full" "An approximation that holds over the full range."
}

class! { enum IntegerRounding "How a float is rounded to a whole number."
    Rni Rni "rni" "To the nearest, with ties to even."
    Rzi Rzi "rzi" "Towards zero."
    Rmi Rmi "rmi" "Towards minus infinity."
    Rpi Rpi "rpi" "Towards plus infinity."
}

class! { enum Scaling "The scale factors that the last operand holds."
    One ScaledN1Ue8m0 "scaled::n1::ue8m0" "One for both values."
    Two ScaledN2Ue8m0 "scaled::n2::ue8m0" "One for each value."
}

class! { enum FloatClass "The kind of value to test for."
    Finite Finite "finite" ""
    Infinite Infinite "infinite" ""
    Number Number "number" ""
    NotANumber Notanumber "notanumber" ""
    Normal Normal "normal" ""
    Subnormal Subnormal "subnormal" ""
}

class! { enum Direction "The way that the bits move."
    Left L "l" ""
    Right R "r" ""
}

class! { enum PermuteMode "A fixed pattern of bytes, which the selector's low two bits shift."
    F4e F4e "f4e" "Four bytes in a row, forwards."
    B4e B4e "b4e" "Four bytes in a row, backwards."
    Rc8 Rc8 "rc8" "One byte, four times."
    Ecl Ecl "ecl" "Clamped at the left edge."
    Ecr Ecr "ecr" "Clamped at the right edge."
    Rc16 Rc16 "rc16" "One half, twice."
}

class! { enum CacheLevel "The cache to act on."
    L1 L1 "L1" ""
    L2 L2 "L2" ""
    L1Sector L1_32B "L1::32B" "One sector of the L1 cache."
}

class! { enum DataType "The type of the values that an instruction works on."
    Pred Pred "pred" ""
    B8 B8 "b8" ""
    B16 B16 "b16" ""
    B32 B32 "b32" ""
    B64 B64 "b64" ""
    B128 B128 "b128" ""
    U8 U8 "u8" ""
    U16 U16 "u16" ""
    U32 U32 "u32" ""
    U64 U64 "u64" ""
    S8 S8 "s8" ""
    S16 S16 "s16" ""
    S32 S32 "s32" ""
    S64 S64 "s64" ""
    F16 F16 "f16" ""
    F32 F32 "f32" ""
    F64 F64 "f64" ""
    F16x2 F16x2 "f16x2" "Two half-precision values."
    F32x2 F32x2 "f32x2" "Two single-precision values."
    Bf16 Bf16 "bf16" "16 bits with the exponent range of `.f32`."
    Bf16x2 Bf16x2 "bf16x2" "Two `.bf16` values."
    Tf32 Tf32 "tf32" "The range of `.f32` with a mantissa of 10 bits."
    U16x2 U16x2 "u16x2" "Two 16-bit integers."
    S16x2 S16x2 "s16x2" "Two 16-bit integers."
    U8x4 U8x4 "u8x4" "Four 8-bit integers."
    S8x4 S8x4 "s8x4" "Four 8-bit integers."
    B1 B1 "b1" "Bit fields packed in a word."
    B2 B2 "b2" "Bit fields packed in a word."
    B4 B4 "b4" "Bit fields packed in a word."
    U2 U2 "u2" "Small integers packed in a word."
    U4 U4 "u4" "Small integers packed in a word."
    S2 S2 "s2" "Small integers packed in a word."
    S4 S4 "s4" "Small integers packed in a word."
    B1024 B1024 "b1024" "A tensor map."
    E4m3 E4m3 "e4m3" "An 8-bit float, named by its exponent and mantissa bits."
    E5m2 E5m2 "e5m2" "An 8-bit float, named by its exponent and mantissa bits."
    E2m3 E2m3 "e2m3" "A 6-bit float, named by its exponent and mantissa bits."
    E3m2 E3m2 "e3m2" "A 6-bit float, named by its exponent and mantissa bits."
    E2m1 E2m1 "e2m1" "A 4-bit float."
    Ue8m0 Ue8m0 "ue8m0" "An unsigned 8-bit scale factor."
    Ue4m3 Ue4m3 "ue4m3" "An unsigned 8-bit scale factor."
    E4m3x2 E4m3x2 "e4m3x2" "Two small floats, a byte each."
    E5m2x2 E5m2x2 "e5m2x2" "Two small floats, a byte each."
    E2m3x2 E2m3x2 "e2m3x2" "Two small floats, a byte each."
    E3m2x2 E3m2x2 "e3m2x2" "Two small floats, a byte each."
    Ue8m0x2 Ue8m0x2 "ue8m0x2" "Two small floats, a byte each."
    Ue5m3x2 Ue5m3x2 "ue5m3x2" "Two small floats, a byte each."
    E4m3x4 E4m3x4 "e4m3x4" "Four small floats, a byte each."
    E5m2x4 E5m2x4 "e5m2x4" "Four small floats, a byte each."
    E2m3x4 E2m3x4 "e2m3x4" "Four small floats, a byte each."
    E3m2x4 E3m2x4 "e3m2x4" "Four small floats, a byte each."
    E2m1p4x4 E2m1p4x4 "e2m1p4x4" "Four small floats, a byte each."
    Ue8m0x4 Ue8m0x4 "ue8m0x4" "Four small floats, a byte each."
    E2m1x2 E2m1x2 "e2m1x2" "Two 4-bit floats."
    E2m1x4 E2m1x4 "e2m1x4" "Four 4-bit floats."
    S2f6x2 S2f6x2 "s2f6x2" "Two fixed-point values with 6 bits of fraction."
}

storage! { DataType
    Pred Pred
    B8 B8
    B16 B16
    B32 B32
    B64 B64
    B128 B128
    U8 U8
    U16 U16
    U32 U32
    U64 U64
    S8 S8
    S16 S16
    S32 S32
    S64 S64
    F16 F16
    F32 F32
    F64 F64
    F16x2 F16x2
    F32x2 B64
    Bf16 B16
    Bf16x2 B32
    Tf32 B32
    U16x2 B32
    S16x2 B32
    U8x4 B32
    S8x4 B32
    B1 B32
    B2 B32
    B4 B32
    U2 B32
    U4 B32
    S2 B32
    S4 B32
    B1024 B128
    E4m3 B8
    E5m2 B8
    E2m3 B8
    E3m2 B8
    E2m1 B8
    Ue8m0 B8
    Ue4m3 B8
    E4m3x2 B16
    E5m2x2 B16
    E2m3x2 B16
    E3m2x2 B16
    Ue8m0x2 B16
    Ue5m3x2 B16
    E4m3x4 B32
    E5m2x4 B32
    E2m3x4 B32
    E3m2x4 B32
    E2m1p4x4 B32
    Ue8m0x4 B32
    E2m1x2 B8
    E2m1x4 B16
    S2f6x2 B16
}

class! { impl StateSpace "The memory that an address points into."
    Const Const "const" "Read-only memory."
    Global Global "global" "Memory that all threads share."
    Local Local "local" "The thread's own memory."
    Param Param "param" "Parameters."
    ParamEntry ParamEntry "param::entry" "The kernel's parameters."
    ParamFunc ParamFunc "param::func" "A device function's parameters."
    Shared Shared "shared" "The block's shared memory."
    SharedCta SharedCta "shared::cta" "The block's shared memory."
    SharedCluster SharedCluster "shared::cluster" "The shared memory of any block in the cluster."
}

class! { impl VectorSize "The number of values in a vector."
    V2 V2 "v2" ""
    V4 V4 "v4" ""
    V8 V8 "v8" ""
}

class! { enum Rounding "How a floating-point result is rounded."
    Rn Rn "rn" "To the nearest value, with ties to even."
    Rz Rz "rz" "Towards zero."
    Rm Rm "rm" "Towards minus infinity."
    Rp Rp "rp" "Towards plus infinity."
    Rna Rna "rna" "To the nearest value, with ties away from zero."
    Rs Rs "rs" "Up or down, as the given random bits decide."
}

class! { enum Scope "The threads that the operation is ordered with."
    Cta Cta "cta" "The block."
    Cluster Cluster "cluster" "The cluster."
    Gpu Gpu "gpu" "The device."
    Sys Sys "sys" "All devices and the host."
}

class! { enum Semantics "How the operation is ordered with other accesses to memory."
    Weak Weak "weak" "No synchronisation."
    Volatile Volatile "volatile" "Never removed or merged."
    Relaxed Relaxed "relaxed" "Coherent in its scope, but orders nothing else."
    Acquire Acquire "acquire" "Later accesses stay after it."
    Release Release "release" "Earlier accesses stay before it."
    AcqRel AcqRel "acq_rel" "Both acquires and releases."
    Sc Sc "sc" "Sequentially consistent."
}

class! { enum Comparison "How two values are compared."
    Eq Eq "eq" "Equal."
    Ne Ne "ne" "Not equal."
    Lt Lt "lt" "Less."
    Le Le "le" "Less or equal."
    Gt Gt "gt" "Greater."
    Ge Ge "ge" "Greater or equal."
    Lo Lo "lo" "Unsigned less."
    Ls Ls "ls" "Unsigned less or equal."
    Hi Hi "hi" "Unsigned greater."
    Hs Hs "hs" "Unsigned greater or equal."
    Equ Equ "equ" "Equal, or either is NaN."
    Neu Neu "neu" "Not equal, or either is NaN."
    Ltu Ltu "ltu" "Less, or either is NaN."
    Leu Leu "leu" "Less or equal, or either is NaN."
    Gtu Gtu "gtu" "Greater, or either is NaN."
    Geu Geu "geu" "Greater or equal, or either is NaN."
    Num Num "num" "Neither is NaN."
    Nan Nan "nan" "Either is NaN."
}

class! { enum BoolOp "How the result is combined with a predicate."
    And And "and" ""
    Or Or "or" ""
    Xor Xor "xor" ""
}

class! { enum Reduction "How values are combined."
    Add Add "add" ""
    Min Min "min" ""
    Max Max "max" ""
    And And "and" ""
    Or Or "or" ""
    Xor Xor "xor" ""
    Inc Inc "inc" "Adds one, or wraps to zero at the given limit."
    Dec Dec "dec" "Subtracts one, or wraps to the given limit at zero."
    Exch Exch "exch" "Replaces the value."
    Cas Cas "cas" "Replaces the value if it is the expected one."
    Popc Popc "popc" "Counts the ones."
}

class! { enum CacheOp "How the caches treat the access."
    Ca Ca "ca" "Caches at all levels."
    Cg Cg "cg" "Caches in L2 but not in L1."
    Cs Cs "cs" "Streams: the data is likely to be used once."
    Lu Lu "lu" "The last use of the data."
    Cv Cv "cv" "Fetches again, whatever is cached."
    Wb Wb "wb" "Writes back."
    Wt Wt "wt" "Writes through to system memory."
}

class! { enum L1Eviction "How soon the L1 cache gives the data up."
    EvictNormal L1EvictNormal "L1::evict_normal" ""
    EvictUnchanged L1EvictUnchanged "L1::evict_unchanged" ""
    EvictFirst L1EvictFirst "L1::evict_first" ""
    EvictLast L1EvictLast "L1::evict_last" ""
    NoAllocate L1NoAllocate "L1::no_allocate" ""
}

class! { enum L2Eviction "How soon the L2 cache gives the data up."
    EvictNormal L2EvictNormal "L2::evict_normal" ""
    EvictUnchanged L2EvictUnchanged "L2::evict_unchanged" ""
    EvictFirst L2EvictFirst "L2::evict_first" ""
    EvictLast L2EvictLast "L2::evict_last" ""
}

class! { enum PrefetchSize "How much to fetch into the L2 cache with the data."
    Bytes64 L2_64B "L2::64B" ""
    Bytes128 L2_128B "L2::128B" ""
    Bytes256 L2_256B "L2::256B" ""
}

class! { enum ShiftMode "What happens to an amount past the width."
    Clamp Clamp "clamp" "It is limited to the width."
    Wrap Wrap "wrap" "It is taken modulo the width."
}

class! { enum ShuffleMode "How the lane to read from is found."
    Up Up "up" "So many lanes lower."
    Down Down "down" "So many lanes higher."
    Bfly Bfly "bfly" "The lane's own number, XORed with the operand."
    Idx Idx "idx" "By its number."
}

class! { enum VoteMode "What is asked of the threads."
    All All "all" "Whether it holds for all."
    Any Any "any" "Whether it holds for any."
    Uni Uni "uni" "Whether all agree."
    Ballot Ballot "ballot" "A bit for each thread."
}

class! { enum MembarLevel "The threads that see the order."
    Cta Cta "cta" "The block."
    Gl Gl "gl" "The device."
    Sys Sys "sys" "All devices and the host."
}

class! { enum Proxy "The ways of reaching memory that are ordered."
    Async Async "async" "Asynchronous and ordinary accesses, both ways."
    AsyncGeneric AsyncGeneric "async::generic" "Ordinary accesses before asynchronous ones."
    TensormapGeneric TensormapGeneric "tensormap::generic" "Ordinary accesses before the use of a tensor map."
    GenericFabric GenericFabric "generic::fabric" "Fabric accesses before ordinary ones."
    FabricGeneric FabricGeneric "fabric::generic" "Ordinary accesses before fabric ones."
    FabricFabric FabricFabric "fabric::fabric" "Fabric accesses before later ones."
}

class! { enum SyncRestriction "The only accesses that are ordered."
    SharedCta SyncRestrictSharedCta "sync_restrict::shared::cta" ""
    SharedCluster SyncRestrictSharedCluster "sync_restrict::shared::cluster" ""
    SharedClusterRead SyncRestrictSharedClusterRead "sync_restrict::shared::cluster::read" ""
    Read SyncRestrictRead "sync_restrict::read" ""
}

class! { enum GridAction "What to do about the grids that depend on each other."
    LaunchDependents LaunchDependents "launch_dependents" "Lets the grids that wait for this one start."
    Wait Wait "wait" "Waits until the grids that this one needs are done."
}
