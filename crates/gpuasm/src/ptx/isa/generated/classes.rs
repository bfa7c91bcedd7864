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

class! { enum Completion "How an asynchronous operation tells that it has finished."
    MbarrierBytes MbarrierCompleteTxBytes "mbarrier::complete_tx::bytes" "An mbarrier counts the bytes."
    MbarrierChunks MbarrierCompleteTx16B "mbarrier::complete_tx::16B" "An mbarrier counts chunks of 16 bytes."
    BulkGroup BulkGroup "bulk_group" "The thread waits for a group of operations."
}

class! { enum Multicast "Which blocks of the cluster receive the same data or signal."
    Mask MulticastCluster "multicast::cluster" "Those in a mask of 16 bits."
    Mask16 MulticastCluster16b "multicast::cluster::16b" "Those in a mask of 16 bits, said explicitly."
    Mask32 MulticastCluster32b "multicast::cluster::32b" "Those in a mask of 32 bits."
    All MulticastClusterAll "multicast::cluster::all" "All of them."
}

class! { enum Report "What an operation reports through its mbarrier."
    Disabled MbarrierReportDisabled "mbarrier::report::disabled" "Nothing."
    Fabric MbarrierReportFabric "mbarrier::report::fabric" "Errors on the fabric."
    ValidityPer16bytes8 MbarrierReportValidityPer16bytes8 "mbarrier::report::validity::per_16bytes::8" ""
    ValidityPer16bytes80 MbarrierReportValidityPer16bytes80 "mbarrier::report::validity::per_16bytes::80" ""
    ValidityPer16bytes8000 MbarrierReportValidityPer16bytes8000 "mbarrier::report::validity::per_16bytes::8000" ""
    ValidityPer16bytes80000000 MbarrierReportValidityPer16bytes80000000 "mbarrier::report::validity::per_16bytes::80000000" ""
    ValidityPerElementFf MbarrierReportValidityPerElementFf "mbarrier::report::validity::per_element::ff" ""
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

class! { enum BarrierLayout "How the bits of an mbarrier are divided."
    V0 LayoutV0 "layout::v0" ""
    V1 LayoutV1 "layout::v1" ""
}

class! { enum PhaseType "Which phase of an mbarrier a thread waits for."
    Primary PhaseTypePrimary "phase_type::primary" ""
    Conditional PhaseTypeConditional "phase_type::conditional" ""
}

class! { enum CancelQuery "What to read from the answer to a request to cancel a cluster."
    IsCanceled IsCanceled "is_canceled" ""
    GetFirstCtaid GetFirstCtaid "get_first_ctaid" ""
    GetFirstCtaidX GetFirstCtaidX "get_first_ctaid::x" ""
    GetFirstCtaidY GetFirstCtaidY "get_first_ctaid::y" ""
    GetFirstCtaidZ GetFirstCtaidZ "get_first_ctaid::z" ""
}

class! { enum CacheLevel "The cache to act on."
    L1 L1 "L1" ""
    L2 L2 "L2" ""
    L1Sector L1_32B "L1::32B" "One sector of the L1 cache."
}

class! { enum Shape "The dimensions of a matrix, or of a matrix product."
    M8n8 M8n8 "m8n8" ""
    M8n16 M8n16 "m8n16" ""
    M16n8 M16n8 "m16n8" ""
    M16n16 M16n16 "m16n16" ""
    M8n8k4 M8n8k4 "m8n8k4" ""
    M8n8k16 M8n8k16 "m8n8k16" ""
    M8n8k32 M8n8k32 "m8n8k32" ""
    M8n8k128 M8n8k128 "m8n8k128" ""
    M16n8k4 M16n8k4 "m16n8k4" ""
    M16n8k8 M16n8k8 "m16n8k8" ""
    M16n8k16 M16n8k16 "m16n8k16" ""
    M16n8k32 M16n8k32 "m16n8k32" ""
    M16n8k64 M16n8k64 "m16n8k64" ""
    M16n8k128 M16n8k128 "m16n8k128" ""
    M16n8k256 M16n8k256 "m16n8k256" ""
    M16n16k8 M16n16k8 "m16n16k8" ""
    M16n16k16 M16n16k16 "m16n16k16" ""
    M8n32k16 M8n32k16 "m8n32k16" ""
    M32n8k16 M32n8k16 "m32n8k16" ""
    M64n8k8 M64n8k8 "m64n8k8" ""
    M64n8k16 M64n8k16 "m64n8k16" ""
    M64n8k32 M64n8k32 "m64n8k32" ""
    M64n8k64 M64n8k64 "m64n8k64" ""
    M64n16k8 M64n16k8 "m64n16k8" ""
    M64n16k16 M64n16k16 "m64n16k16" ""
    M64n16k32 M64n16k32 "m64n16k32" ""
    M64n16k64 M64n16k64 "m64n16k64" ""
    M64n24k8 M64n24k8 "m64n24k8" ""
    M64n24k16 M64n24k16 "m64n24k16" ""
    M64n24k32 M64n24k32 "m64n24k32" ""
    M64n24k64 M64n24k64 "m64n24k64" ""
    M64n32k8 M64n32k8 "m64n32k8" ""
    M64n32k16 M64n32k16 "m64n32k16" ""
    M64n32k32 M64n32k32 "m64n32k32" ""
    M64n32k64 M64n32k64 "m64n32k64" ""
    M64n40k8 M64n40k8 "m64n40k8" ""
    M64n40k16 M64n40k16 "m64n40k16" ""
    M64n40k32 M64n40k32 "m64n40k32" ""
    M64n40k64 M64n40k64 "m64n40k64" ""
    M64n48k8 M64n48k8 "m64n48k8" ""
    M64n48k16 M64n48k16 "m64n48k16" ""
    M64n48k32 M64n48k32 "m64n48k32" ""
    M64n48k64 M64n48k64 "m64n48k64" ""
    M64n56k8 M64n56k8 "m64n56k8" ""
    M64n56k16 M64n56k16 "m64n56k16" ""
    M64n56k32 M64n56k32 "m64n56k32" ""
    M64n56k64 M64n56k64 "m64n56k64" ""
    M64n64k8 M64n64k8 "m64n64k8" ""
    M64n64k16 M64n64k16 "m64n64k16" ""
    M64n64k32 M64n64k32 "m64n64k32" ""
    M64n64k64 M64n64k64 "m64n64k64" ""
    M64n72k8 M64n72k8 "m64n72k8" ""
    M64n72k16 M64n72k16 "m64n72k16" ""
    M64n72k32 M64n72k32 "m64n72k32" ""
    M64n72k64 M64n72k64 "m64n72k64" ""
    M64n80k8 M64n80k8 "m64n80k8" ""
    M64n80k16 M64n80k16 "m64n80k16" ""
    M64n80k32 M64n80k32 "m64n80k32" ""
    M64n80k64 M64n80k64 "m64n80k64" ""
    M64n88k8 M64n88k8 "m64n88k8" ""
    M64n88k16 M64n88k16 "m64n88k16" ""
    M64n88k32 M64n88k32 "m64n88k32" ""
    M64n88k64 M64n88k64 "m64n88k64" ""
    M64n96k8 M64n96k8 "m64n96k8" ""
    M64n96k16 M64n96k16 "m64n96k16" ""
    M64n96k32 M64n96k32 "m64n96k32" ""
    M64n96k64 M64n96k64 "m64n96k64" ""
    M64n104k8 M64n104k8 "m64n104k8" ""
    M64n104k16 M64n104k16 "m64n104k16" ""
    M64n104k32 M64n104k32 "m64n104k32" ""
    M64n104k64 M64n104k64 "m64n104k64" ""
    M64n112k8 M64n112k8 "m64n112k8" ""
    M64n112k16 M64n112k16 "m64n112k16" ""
    M64n112k32 M64n112k32 "m64n112k32" ""
    M64n112k64 M64n112k64 "m64n112k64" ""
    M64n120k8 M64n120k8 "m64n120k8" ""
    M64n120k16 M64n120k16 "m64n120k16" ""
    M64n120k32 M64n120k32 "m64n120k32" ""
    M64n120k64 M64n120k64 "m64n120k64" ""
    M64n128k8 M64n128k8 "m64n128k8" ""
    M64n128k16 M64n128k16 "m64n128k16" ""
    M64n128k32 M64n128k32 "m64n128k32" ""
    M64n128k64 M64n128k64 "m64n128k64" ""
    M64n136k8 M64n136k8 "m64n136k8" ""
    M64n136k16 M64n136k16 "m64n136k16" ""
    M64n136k32 M64n136k32 "m64n136k32" ""
    M64n136k64 M64n136k64 "m64n136k64" ""
    M64n144k8 M64n144k8 "m64n144k8" ""
    M64n144k16 M64n144k16 "m64n144k16" ""
    M64n144k32 M64n144k32 "m64n144k32" ""
    M64n144k64 M64n144k64 "m64n144k64" ""
    M64n152k8 M64n152k8 "m64n152k8" ""
    M64n152k16 M64n152k16 "m64n152k16" ""
    M64n152k32 M64n152k32 "m64n152k32" ""
    M64n152k64 M64n152k64 "m64n152k64" ""
    M64n160k8 M64n160k8 "m64n160k8" ""
    M64n160k16 M64n160k16 "m64n160k16" ""
    M64n160k32 M64n160k32 "m64n160k32" ""
    M64n160k64 M64n160k64 "m64n160k64" ""
    M64n168k8 M64n168k8 "m64n168k8" ""
    M64n168k16 M64n168k16 "m64n168k16" ""
    M64n168k32 M64n168k32 "m64n168k32" ""
    M64n168k64 M64n168k64 "m64n168k64" ""
    M64n176k8 M64n176k8 "m64n176k8" ""
    M64n176k16 M64n176k16 "m64n176k16" ""
    M64n176k32 M64n176k32 "m64n176k32" ""
    M64n176k64 M64n176k64 "m64n176k64" ""
    M64n184k8 M64n184k8 "m64n184k8" ""
    M64n184k16 M64n184k16 "m64n184k16" ""
    M64n184k32 M64n184k32 "m64n184k32" ""
    M64n184k64 M64n184k64 "m64n184k64" ""
    M64n192k8 M64n192k8 "m64n192k8" ""
    M64n192k16 M64n192k16 "m64n192k16" ""
    M64n192k32 M64n192k32 "m64n192k32" ""
    M64n192k64 M64n192k64 "m64n192k64" ""
    M64n200k8 M64n200k8 "m64n200k8" ""
    M64n200k16 M64n200k16 "m64n200k16" ""
    M64n200k32 M64n200k32 "m64n200k32" ""
    M64n200k64 M64n200k64 "m64n200k64" ""
    M64n208k8 M64n208k8 "m64n208k8" ""
    M64n208k16 M64n208k16 "m64n208k16" ""
    M64n208k32 M64n208k32 "m64n208k32" ""
    M64n208k64 M64n208k64 "m64n208k64" ""
    M64n216k8 M64n216k8 "m64n216k8" ""
    M64n216k16 M64n216k16 "m64n216k16" ""
    M64n216k32 M64n216k32 "m64n216k32" ""
    M64n216k64 M64n216k64 "m64n216k64" ""
    M64n224k8 M64n224k8 "m64n224k8" ""
    M64n224k16 M64n224k16 "m64n224k16" ""
    M64n224k32 M64n224k32 "m64n224k32" ""
    M64n224k64 M64n224k64 "m64n224k64" ""
    M64n232k8 M64n232k8 "m64n232k8" ""
    M64n232k16 M64n232k16 "m64n232k16" ""
    M64n232k32 M64n232k32 "m64n232k32" ""
    M64n232k64 M64n232k64 "m64n232k64" ""
    M64n240k8 M64n240k8 "m64n240k8" ""
    M64n240k16 M64n240k16 "m64n240k16" ""
    M64n240k32 M64n240k32 "m64n240k32" ""
    M64n240k64 M64n240k64 "m64n240k64" ""
    M64n248k8 M64n248k8 "m64n248k8" ""
    M64n248k16 M64n248k16 "m64n248k16" ""
    M64n248k32 M64n248k32 "m64n248k32" ""
    M64n248k64 M64n248k64 "m64n248k64" ""
    M64n256k8 M64n256k8 "m64n256k8" ""
    M64n256k16 M64n256k16 "m64n256k16" ""
    M64n256k32 M64n256k32 "m64n256k32" ""
    M64n256k64 M64n256k64 "m64n256k64" ""
    M64n8k256 M64n8k256 "m64n8k256" ""
    M64n24k256 M64n24k256 "m64n24k256" ""
    M64n16k256 M64n16k256 "m64n16k256" ""
    M64n32k256 M64n32k256 "m64n32k256" ""
    M64n48k256 M64n48k256 "m64n48k256" ""
    M64n64k256 M64n64k256 "m64n64k256" ""
    M64n80k256 M64n80k256 "m64n80k256" ""
    M64n96k256 M64n96k256 "m64n96k256" ""
    M64n112k256 M64n112k256 "m64n112k256" ""
    M64n128k256 M64n128k256 "m64n128k256" ""
    M64n144k256 M64n144k256 "m64n144k256" ""
    M64n160k256 M64n160k256 "m64n160k256" ""
    M64n176k256 M64n176k256 "m64n176k256" ""
    M64n192k256 M64n192k256 "m64n192k256" ""
    M64n208k256 M64n208k256 "m64n208k256" ""
    M64n224k256 M64n224k256 "m64n224k256" ""
    M64n240k256 M64n240k256 "m64n240k256" ""
    M64n256k256 M64n256k256 "m64n256k256" ""
}

class! { enum Layout "Whether a matrix is laid out by rows or by columns."
    Row Row "row" ""
    Col Col "col" ""
}

class! { enum Sparsity "How the metadata of a sparse matrix is ordered."
    Unordered Sp "sp" "The indices of a group may come in any order."
    Ordered SpOrderedMetadata "sp::ordered_metadata" "The indices of a group ascend."
}

class! { enum MatrixKind "The family of element types of a matrix product."
    F16 KindF16 "kind::f16" ""
    Tf32 KindTf32 "kind::tf32" ""
    I8 KindI8 "kind::i8" ""
    Ti16 KindTi16 "kind::ti16" ""
    F8f6f4 KindF8f6f4 "kind::f8f6f4" ""
    Mxf8f6f4 KindMxf8f6f4 "kind::mxf8f6f4" ""
    Mxf4 KindMxf4 "kind::mxf4" ""
    Mxf4nvf4 KindMxf4nvf4 "kind::mxf4nvf4" ""
}

class! { enum ScaleVector "How many scale factors a row has, or how many elements share one."
    X1 ScaleVec1X "scale_vec::1X" ""
    X2 ScaleVec2X "scale_vec::2X" ""
    X4 ScaleVec4X "scale_vec::4X" ""
    Block16 Block16 "block16" ""
    Block32 Block32 "block32" ""
}

class! { enum Repeat "How many times an operation is repeated on successive registers."
    X1 X1 "x1" ""
    X2 X2 "x2" ""
    X4 X4 "x4" ""
    X8 X8 "x8" ""
    X16 X16 "x16" ""
    X32 X32 "x32" ""
    X64 X64 "x64" ""
    X128 X128 "x128" ""
}

class! { enum PackedFormat "Sixteen narrow elements, with padding up to 128 bits."
    B8x16 B8x16 "b8x16" ""
    B6x16P32 B6x16P32 "b6x16_p32" ""
    B4x16P64 B4x16P64 "b4x16_p64" ""
}

class! { enum DataType "The type of the values that an instruction works on."
    Pred Pred "pred" "True or false."
    B8 B8 "b8" "Untyped bits."
    B16 B16 "b16" "Untyped bits."
    B32 B32 "b32" "Untyped bits."
    B64 B64 "b64" "Untyped bits."
    B128 B128 "b128" "Untyped bits."
    U8 U8 "u8" "An unsigned integer."
    U16 U16 "u16" "An unsigned integer."
    U32 U32 "u32" "An unsigned integer."
    U64 U64 "u64" "An unsigned integer."
    S8 S8 "s8" "A signed integer."
    S16 S16 "s16" "A signed integer."
    S32 S32 "s32" "A signed integer."
    S64 S64 "s64" "A signed integer."
    F16 F16 "f16" "A half-precision float."
    F32 F32 "f32" "A single-precision float."
    F64 F64 "f64" "A double-precision float."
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
    V2 V2 "v2" "Two values."
    V4 V4 "v4" "Four values."
    V8 V8 "v8" "Eight values."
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

class! { enum Accumulation "The precision in which a sum is accumulated."
    F16 AccF16 "acc::f16" ""
    F32 AccF32 "acc::f32" ""
}

class! { enum SparseRatio "How many elements are kept of each group, and the size of a group."
    OneOf2 Sp1_2 "sp::1:2" ""
    OneOf4 Sp1_4 "sp::1:4" ""
    OneOf8 Sp1_8 "sp::1:8" ""
    OneOf16 Sp1_16 "sp::1:16" ""
    TwoOf4 Sp2_4 "sp::2:4" ""
    TwoOf8 Sp2_8 "sp::2:8" ""
    TwoOf16 Sp2_16 "sp::2:16" ""
    FourOf8 Sp4_8 "sp::4:8" ""
    FourOf16 Sp4_16 "sp::4:16" ""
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

class! { enum CtaGroup "Whether one block takes part in an operation, or a pair."
    One CtaGroup1 "cta_group::1" ""
    Two CtaGroup2 "cta_group::2" ""
}

class! { enum TensorMemoryShape "The lanes and bits of tensor memory that one access covers."
    Split16x32 N16x32bx2 "16x32bx2" ""
    Lanes16x64 N16x64b "16x64b" ""
    Lanes16x128 N16x128b "16x128b" ""
    Lanes16x256 N16x256b "16x256b" ""
    Lanes32x32 N32x32b "32x32b" ""
    Lanes4x256 N4x256b "4x256b" ""
    Lanes32x128 N32x128b "32x128b" ""
    Lanes64x128 N64x128b "64x128b" ""
    Lanes128x128 N128x128b "128x128b" ""
    Lanes128x256 N128x256b "128x256b" ""
}

class! { enum WarpMulticast "Which warps receive the same part of a copy to tensor memory."
    Alternate Warpx2_02_13 "warpx2::02_13" "Warps 0 and 2 share a part, and so do warps 1 and 3."
    Adjacent Warpx2_01_23 "warpx2::01_23" "Warps 0 and 1 share a part, and so do warps 2 and 3."
    All Warpx4 "warpx4" "All four warps receive the same data."
}

class! { enum CollectorA "How a product uses the buffer that keeps matrix A."
    Fill CollectorAFill "collector::a::fill" ""
    Use CollectorAUse "collector::a::use" ""
    Lastuse CollectorALastuse "collector::a::lastuse" ""
    Discard CollectorADiscard "collector::a::discard" ""
}

class! { enum CollectorB "How a product uses a buffer that keeps matrix B."
    BFill CollectorBFill "collector::b::fill" ""
    BUse CollectorBUse "collector::b::use" ""
    BLastuse CollectorBLastuse "collector::b::lastuse" ""
    BDiscard CollectorBDiscard "collector::b::discard" ""
    B0Fill CollectorB0Fill "collector::b0::fill" ""
    B0Use CollectorB0Use "collector::b0::use" ""
    B0Lastuse CollectorB0Lastuse "collector::b0::lastuse" ""
    B0Discard CollectorB0Discard "collector::b0::discard" ""
    B1Fill CollectorB1Fill "collector::b1::fill" ""
    B1Use CollectorB1Use "collector::b1::use" ""
    B1Lastuse CollectorB1Lastuse "collector::b1::lastuse" ""
    B1Discard CollectorB1Discard "collector::b1::discard" ""
    B2Fill CollectorB2Fill "collector::b2::fill" ""
    B2Use CollectorB2Use "collector::b2::use" ""
    B2Lastuse CollectorB2Lastuse "collector::b2::lastuse" ""
    B2Discard CollectorB2Discard "collector::b2::discard" ""
    B3Fill CollectorB3Fill "collector::b3::fill" ""
    B3Use CollectorB3Use "collector::b3::use" ""
    B3Lastuse CollectorB3Lastuse "collector::b3::lastuse" ""
    B3Discard CollectorB3Discard "collector::b3::discard" ""
}

class! { enum Dimensions "How many dimensions a tensor has."
    D1 N1d "1d" ""
    D2 N2d "2d" ""
    D3 N3d "3d" ""
    D4 N4d "4d" ""
    D5 N5d "5d" ""
}

class! { enum TensorMode "How a box of a tensor is laid out in shared memory."
    Tile Tile "tile" "As it is in the tensor."
    Gather4 TileGather4 "tile::gather4" "Four rows of the tensor, side by side."
    Scatter4 TileScatter4 "tile::scatter4" "Four rows that go to different places in the tensor."
    Im2col Im2col "im2col" "Unrolled into columns, with an offset in each spatial dimension."
    Im2colWide Im2colW "im2col::w" "Unrolled into columns along the width alone."
    Im2colWide128 Im2colW128 "im2col::w::128" "Unrolled along the width, 128 elements at a time."
    Im2colNoOffsets Im2colNoOffs "im2col_no_offs" "Unrolled into columns, without offsets."
    Im2colWideNoOffsets Im2colNoOffsW "im2col_no_offs::w" "Unrolled along the width, without offsets."
}

class! { enum ExtentOverride "Which extents an instruction gives in place of its tensor map's."
    Size OverrideGlobalDim "override::global_dim" ""
    SizesAndStrides OverrideGlobalDimStride "override::global_dim_stride" ""
}

class! { enum TensorMapField "A field of a tensor map."
    GlobalAddress GlobalAddress "global_address" ""
    Rank Rank "rank" ""
    BoxDim BoxDim "box_dim" ""
    GlobalDim GlobalDim "global_dim" ""
    GlobalStride GlobalStride "global_stride" ""
    ElementStride ElementStride "element_stride" ""
    Elemtype Elemtype "elemtype" ""
    InterleaveLayout InterleaveLayout "interleave_layout" ""
    SwizzleMode SwizzleMode "swizzle_mode" ""
    SwizzleAtomicity SwizzleAtomicity "swizzle_atomicity" ""
    FillMode FillMode "fill_mode" ""
    AllocClassLarge AllocClassLarge "alloc_class_large" ""
}

class! { enum Geometry "The shape of a texture or surface."
    D1 N1d "1d" "One dimension."
    D2 N2d "2d" "Two dimensions."
    D3 N3d "3d" "Three dimensions."
    Array1D A1d "a1d" "Layers of one dimension."
    Array2D A2d "a2d" "Layers of two dimensions."
    Cube Cube "cube" "The six faces of a cube."
    CubeArray Acube "acube" "Layers of cubes."
    Multisample N2dms "2dms" "Two dimensions, with several samples for each point."
    MultisampleArray A2dms "a2dms" "Layers of two dimensions, with several samples for each point."
}

class! { enum Mipmap "How a texture's level of detail is chosen."
    Base Base "base" "The most detailed level."
    Level Level "level" "An operand gives the level."
    Grad Grad "grad" "It follows from the gradients of the coordinates."
}

class! { enum Component "A colour component of a texel."
    Red R "r" ""
    Green G "g" ""
    Blue B "b" ""
    Alpha A "a" ""
}

class! { enum Attribute "A property of a texture, sampler or surface."
    Width Width "width" ""
    Height Height "height" ""
    Depth Depth "depth" ""
    ChannelDataType ChannelDataType "channel_data_type" ""
    ChannelOrder ChannelOrder "channel_order" ""
    ArraySize ArraySize "array_size" ""
    MemoryLayout MemoryLayout "memory_layout" ""
    NormalizedCoords NormalizedCoords "normalized_coords" ""
    NumMipmapLevels NumMipmapLevels "num_mipmap_levels" ""
    NumSamples NumSamples "num_samples" ""
    ForceUnnormalizedCoords ForceUnnormalizedCoords "force_unnormalized_coords" ""
    FilterMode FilterMode "filter_mode" ""
    AddrMode0 AddrMode0 "addr_mode_0" ""
    AddrMode1 AddrMode1 "addr_mode_1" ""
    AddrMode2 AddrMode2 "addr_mode_2" ""
}

class! { enum HandleKind "What an opaque handle refers to."
    Texref Texref "texref" ""
    Samplerref Samplerref "samplerref" ""
    Surfref Surfref "surfref" ""
}

class! { enum SurfaceFormat "How a surface access is addressed."
    Bytes B "b" "By bytes, without conversion."
    Samples P "p" "By samples, converted to the surface's format."
}

class! { enum OutOfBounds "What a surface access outside the surface does."
    Trap Trap "trap" "It stops the kernel."
    Clamp Clamp "clamp" "It goes to the nearest element."
    Zero Zero "zero" "It reads zero, or writes nothing."
}

class! { enum VideoScale "How far a product is shifted right."
    Shr7 Shr7 "shr7" ""
    Shr15 Shr15 "shr15" ""
}

class! { enum Matrix "Which matrix of `D = A * B + C` a fragment belongs to."
    A A "a" ""
    B B "b" ""
    C C "c" ""
    D D "d" ""
}
