//! Patterns, hits and source lines.

use gpuasm::find::{Pattern, PatternError};
use gpuasm::{Module, amdgpu, ptx};

const PTX: &str = "
    .func first() {
        ld.global.nc.v4.f32 {a, b, c, d}, [p];
        ld.shared::cta.b32 a, [p];
        ld .local.b32 a, [p];
        ldu.global.f32 a, [p];
    }
    .entry second() {
        @p st.local.b32 [p], a;
        cvt.rn.f32.s32 a, b;
        cvt.rzi.f32.f32 a, b;
        cp.async.ca.shared.global [p], [q], 16;
        ret;
    }";

const AMDGPU: &str = "
    .macro LOAD at
        buffer_load_dword v0, v1, s[0:3], 0 offen offset:\\at glc
    .endm
    LOAD 0x10
    buffer_load_dword v0, v1, s[0:3], 0 offen noglc
    s_waitcnt vmcnt(0) & lgkmcnt(1)
    V_ADD_F32_e64 v0, v1, v2 clamp
    v_add_f32_e32 v0, v1, v2
    v_dual_mul_f32 v0, v1, v2 :: v_dual_mov_b32 v3, v4
    s_endpgm";

fn found(module: &Module, pattern: &str) -> String {
    let hits = module.find(&pattern.parse().unwrap());
    hits.iter().map(|hit| hit.mnemonic).collect::<Vec<_>>().join(", ")
}

#[test]
fn ptx_patterns() {
    let module = Module::Ptx(ptx::Module::parse(PTX));
    for (pattern, expected) in [
        ("ld.v4.global", "ld.global.nc.v4.f32"),
        ("ld.global.v2", ""),
        ("ld*.global.f??", "ld.global.nc.v4.f32, ldu.global.f32"),
        ("ld.shared", "ld.shared::cta.b32"),
        ("ld.shared::cluster", ""),
        (".local", "ld .local.b32, st.local.b32"),
        ("*local*", "ld .local.b32, st.local.b32"),
        ("st.local | ret.*", "st.local.b32, ret"),
        ("cvt.f32.f32", "cvt.rzi.f32.f32"),
        ("cvt.?32.f32", "cvt.rn.f32.s32, cvt.rzi.f32.f32"),
        ("cp.async global", "cp.async.ca.shared.global"),
    ] {
        assert_eq!(found(&module, pattern), expected, "{pattern}");
    }
    let hits = module.find(&".local".parse().unwrap());
    assert_eq!([hits[0].function, hits[1].function], ["first", "second"]);
    assert_eq!(hits[1].text, "@p st.local.b32 [p], a;");
}

#[test]
fn amdgpu_patterns() {
    let module = Module::Amdgpu(amdgpu::Module::parse(AMDGPU));
    for (pattern, expected) in [
        ("v_add_f32", "v_add_f32_e64, v_add_f32_e32"),
        ("v_add_f32_e32", "v_add_f32_e32"),
        ("v_add_f32.clamp", "v_add_f32_e64"),
        ("v_add", ""),
        ("buffer_* glc offen", "buffer_load_dword"),
        ("* offset:16", "buffer_load_dword"),
        ("* offset:1", ""),
        ("s_waitcnt vmcnt(0) lgkmcnt", "s_waitcnt"),
        ("s_waitcnt lgkmcnt(0)", ""),
        ("v_dual_mov*", "v_dual_mov_b32"),
    ] {
        assert_eq!(found(&module, pattern), expected, "{pattern}");
    }
    let hit = module.find(&"* glc".parse().unwrap())[0];
    assert_eq!(&AMDGPU[hit.span], "LOAD 0x10");
    assert!(hit.text.ends_with("offset:0x10 glc"));
}

#[test]
fn bad_patterns_are_refused_and_misspelt_ones_explained() {
    for empty in ["", " ", ".", "ld|"] {
        assert_eq!(empty.parse::<Pattern>().unwrap_err(), PatternError::Empty);
    }
    assert_eq!(".a".repeat(65).parse::<Pattern>().unwrap_err(), PatternError::TooLong);

    let hint = |module: &Module, pattern: &str| module.find_hint(&pattern.parse().unwrap());
    let ptx = Module::Ptx(ptx::Module::parse(PTX));
    assert!(hint(&ptx, "ld.locl").unwrap().ends_with("did you mean `local`?"));
    assert_eq!(hint(&ptx, "cp.async.bulk.shared::cluster|st*.L2::evict_last|.f16"), None);
    let amdgpu = Module::Amdgpu(amdgpu::Module::parse(AMDGPU));
    assert!(hint(&amdgpu, "scratch_lod_dword").unwrap().contains("`scratch_load_dword`"));
    assert_eq!(hint(&amdgpu, "v_mul_f32_e64 mul:2|scratch_*"), None);
}

/// The chain of source lines of each instruction.
fn origins(module: &Module) -> Vec<String> {
    let table = module.line_table();
    let chain = |index| table.at(index).into_iter().flat_map(|origin| origin.chain());
    let show = |index| chain(index).map(|it| it.to_string()).collect::<Vec<_>>().join(" < ");
    module.find(&"*".parse().unwrap()).iter().map(|hit| show(hit.index)).collect()
}

#[test]
fn ptx_lines_follow_inlining_and_end_with_their_function() {
    let module = Module::Ptx(ptx::Module::parse(
        r#".entry a() {
            mov.b32 x, 0;
            .loc 1 10 3
            .loc 2 20 0, function_name f, inlined_at 1 10 3
            .loc 3 30 7, function_name g, inlined_at 2 20 0
            mov.b32 x, 1;
            .loc 1 11 3
            .loc 2 20 0, function_name f, inlined_at 1 11 3
            .loc 3 0 0, function_name g, inlined_at 2 20 0
            mov.b32 x, 2;
            .loc 1 0 0
            mov.b32 x, 3;
            .loc 1 12 1
        }
        .entry b() { ret; }
        .file 1 "k.cu" .file 2 "f.h""#,
    ));
    let expected = ["", "(file 3):30:7 < f.h:20 < k.cu:10:3", "f.h:20 < k.cu:11:3", "", ""];
    assert_eq!(origins(&module), expected);
}

#[test]
fn amdgpu_lines_come_from_directives_and_comments() {
    let module = Module::Amdgpu(amdgpu::Module::parse(
        r#".globl a, b
        a:  .file 1 "/src" "f.h"
            .loc 1 4 2 ; f.h:4:2 @[ C:\g.h:7:1 @[ k.cl:9 ] ]
            s_endpgm
        b:  s_endpgm"#,
    ));
    assert_eq!(origins(&module), [r"/src/f.h:4:2 < C:\g.h:7:1 < k.cl:9", ""]);

    let listing = "0000000000000000 <k>:\n; k():\n; /src/k.cl:11\n; x = a ? b:1\n\
                   \ts_nop 0 // 000000000000: BF800000\n\ts_endpgm // 000000000004: BF810000\n";
    assert_eq!(origins(&Module::Amdgpu(amdgpu::Module::parse(listing))), ["/src/k.cl:11"; 2]);
}
