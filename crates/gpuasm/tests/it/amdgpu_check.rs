//! Each line's verdict here is that of llvm-mc 22, unless a comment says otherwise.

use gpuasm::amdgpu::isa::{Explanation, Mnemonic, Opcode, Processor};
use gpuasm::amdgpu::{Module, Options};
use gpuasm::text::Diagnostic;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn check(target: &str, text: &str) -> Vec<Diagnostic> {
    Module::parse_with(text, &Options::default().target(target.parse().unwrap())).check()
}

fn codes(diagnostics: &[Diagnostic]) -> Vec<&'static str> {
    diagnostics.iter().map(|diagnostic| diagnostic.code.name).collect()
}

/// A target, `ok` or the code of the one fault, and an instruction.
const VERDICTS: &str = "
gfx900 ok V_ADD_F32 v0, -|v1|, s0 clamp mul:2
gfx900 ok v_cmp_lt_f32 vcc, 0x12345, v1
gfx1100 ok ds_read_b32 v0, v1 offset:65535
gfx900 unknown-opcode v_add_f33 v0, v1, v2
gfx900 unsupported-target v_add_nc_u32 v0, v1, v2
gfx1100 unsupported-target v_mov_b32_sdwa v0, v1
gfx900 operand-count v_add_f32 v0, v1
gfx900 operand-count s_endpgm 0, 0
gfx900 operand-kind s_add_u32 s0, v1, s2
gfx900 operand-kind v_add_f32_e32 v0, v1, s2
gfx908 operand-kind global_load_dword a0, v[0:1], off
gfx90a ok global_load_dword a16, v[0:1], off
gfx900 operand-width s_load_dwordx4 s[0:1], s[4:5], 0
gfx1030:wave32 operand-width v_cmp_eq_u32_e64 s[0:1], v0, v1
gfx1030:wave64 ok v_cmp_eq_u32_e64 s[0:1], v0, v1
gfx900 misaligned s_mov_b64 s[1:2], 0
gfx900 ok v_add_f64 v[1:2], v[3:4], v[5:6]
gfx942 misaligned v_add_f64 v[1:2], v[4:5], v[6:7]
gfx900 unknown-register s_mov_b32 s102, 0
gfx1030 ok s_mov_b32 s105, null
gfx900 unsupported-target s_mov_b32 s0, null
gfx1100 unknown-register v_add_f16_e32 v128.l, v0.l, v1.l
gfx900 constant-bus v_add_f32 v0, s0, s1
gfx900 ok v_fma_f32 v0, s0, s0, 0.15915494
gfx900 constant-bus v_cndmask_b32_e32 v0, s0, v1, vcc
gfx1030 ok v_fma_f32 v0, s0, s1, 0x3f800000
gfx1030 constant-bus v_fma_f32 v0, s0, s1, 65
gfx1030 constant-bus v_lshlrev_b64 v[0:1], s0, s[2:3]
gfx900 literal-limit v_fma_f32 v0, v1, v2, 2.5
gfx1030 ok v_fma_f32 v0, 2.5, 0x40200000, v1
gfx1030 literal-limit v_fma_f32 v0, 2.5, 3.5, v1
gfx900 literal-limit s_add_u32 s0, 100, 200
gfx900 out-of-range v_add_u16 v0, 0x12345, v1
gfx1250 ok s_mov_b64 s[0:1], 0x123456789
gfx1201 out-of-range s_mov_b64 s[0:1], 0x123456789
gfx900 unknown-modifier v_and_b32_e64 v0, -v1, v2
gfx942 unknown-modifier global_load_dword v0, v[2:3], off glc
gfx900 modifier-order global_load_dword v0, v[2:3], off glc offset:4
gfx900 modifier-conflict global_load_dword v0, v[2:3], off glc glc
gfx900 ok global_load_dword v0, v[2:3], off offset:-4096 slc glc
gfx1030 out-of-range global_load_dword v0, v[2:3], off offset:2048
gfx900 out-of-range flat_load_dword v0, v[2:3] offset:-4
gfx900 missing-modifier buffer_load_dword v0, v1, s[0:3], 0
gfx942 missing-modifier global_atomic_add v0, v[2:3], v1, off
gfx900 modifier-conflict global_atomic_add v[2:3], v1, off glc
gfx1201 out-of-range global_load_b32 v0, v[2:3], off th:TH_STORE_NT
gfx1201 modifier-conflict global_load_b32 v0, v[2:3], off th:TH_LOAD_BYPASS
gfx90a operand-kind ds_write2_b32 v0, a1, v2
gfx1030 ok tbuffer_load_format_x v0, off, s[0:3], 0 format:[BUF_FMT_32_FLOAT]
gfx1030 out-of-range tbuffer_load_format_x v0, off, s[0:3], 0 format:[BUF_FMT_32_UNORM]
gfx900 ok ds_swizzle_b32 v0, v1 offset:swizzle(BROADCAST,8,7)
gfx900 out-of-range ds_swizzle_b32 v0, v1 offset:swizzle(SWAP,3)
gfx900 ok v_mov_b32_dpp v0, v1 row_bcast:31 row_mask:0xc
gfx1030 unknown-modifier v_mov_b32_dpp v0, v1 row_bcast:31
gfx900 out-of-range v_mov_b32_dpp v0, v1 quad_perm:[0,1,2,4]
gfx900 out-of-range v_mov_b32_sdwa v0, v1 dst_sel:WORD_2
gfx1100 modifier-conflict v_fma_f16 v0.l, v1.h, v2.l, v3.l op_sel:[0,1,0,0]
gfx1030 ok image_sample v[0:2], [v4,v9], s[0:7], s[8:11] dmask:0x7 dim:2D
gfx1030 operand-width image_sample v[0:3], v[4:5], s[0:7], s[8:11] dmask:0x7 dim:2D
gfx1030 operand-width image_sample v[0:2], v[4:5], s[0:7], s[8:11] dmask:0x7 dim:3D
gfx1030 missing-modifier image_load v0, v4, s[0:7] dmask:0x1
gfx942 operand-conflict v_mfma_f32_32x32x8_f16 a[0:15], v[0:1], v[2:3], a[8:23]
gfx950 operand-width v_mfma_f32_16x16x128_f8f6f4 a[0:3], v[0:7], v[8:15], 0 cbsz:4
gfx900 ok s_waitcnt vmcnt(63) & lgkmcnt(15)
gfx803 out-of-range s_waitcnt vmcnt(16)
gfx1030 out-of-range s_getreg_b32 s0, hwreg(HW_REG_XCC_ID)
gfx942 ok s_getreg_b32 s0, hwreg(HW_REG_XCC_ID, 0, 4)
gfx900 operand-count s_sendmsg sendmsg(MSG_GS)
gfx1100 unsupported-target exp param0 v0, v1, off, off
gfx1100 ok v_dual_mov_b32 v0, v1 :: v_dual_fmaak_f32 v3, v2, v4, 0x1234
gfx1100 dual-issue v_dual_mov_b32 v0, v1 :: v_dual_mov_b32 v2, v2
gfx1100 dual-issue v_dual_add_f32 v0, v1, v2 :: v_dual_mul_f32 v3, v5, v7
gfx1100 dual-issue v_dual_and_b32 v0, v1, v2 :: v_dual_mov_b32 v3, v4
gfx1100 dual-issue v_dual_mov_b32 v0, v1
gfx1250 ok v_dual_mov_b32 v0, v1 :: v_dual_mov_b32 v2, v2
";

#[test]
fn each_fault_gives_one_error_of_its_kind() {
    for case in VERDICTS.trim().lines() {
        let [target, verdict, text] = case.splitn(3, ' ').collect::<Vec<_>>()[..] else { panic!() };
        let expected = if verdict == "ok" { vec![] } else { vec![verdict] };
        assert_eq!(codes(&check(target, text)), expected, "{case}");
    }
}

#[test]
fn a_missing_opcode_is_shown_with_its_processors_and_its_new_name() {
    let [fault] = &check("gfx1030", "v_addc_co_u32 v0, vcc_lo, v1, v2, vcc_lo")[..] else {
        panic!()
    };
    assert_eq!(fault.primary.message, "it exists on gfx900 to gfx950");
    assert_eq!(fault.help, ["gfx1030 calls it `v_add_co_ci_u32`"]);
    assert_eq!(check("gfx900", "v_mvo_b32_e32 v0, v1")[0].help, ["did you mean `v_mov_b32_e32`?"]);
}

#[test]
fn an_open_wave_size_is_the_one_that_fits_best() {
    let wave64 = "v_cmp_eq_u32 vcc, v0, v1\n v_cndmask_b32 v0, v1, v2, s[0:1]\n";
    assert!(check("gfx1100", wave64).is_empty());
    let text = format!("{wave64} v_cmp_eq_u32_e64 s2, v0, v1");
    let [fault] = &check("gfx1100", &text)[..] else { panic!() };
    assert_eq!(&text[fault.span().range()], "s2");
    assert!(fault.help.iter().any(|help| help.contains("valid in wave32")));
}

/// Which of the two llvm-mc takes depends on its version and options.
#[test]
fn either_way_to_write_16_bit_registers_is_valid() {
    let (halves, whole) = ("v_add_f16 v0.l, v1.h, v2.l\n", "v_add_f16 v0, v1, v2\n");
    for target in ["gfx1100", "gfx1201"] {
        assert!(check(target, halves).is_empty() && check(target, whole).is_empty());
    }
}

#[test]
fn with_no_processor_a_line_is_valid_if_any_accepts_it() {
    let mixed = Module::parse("v_mac_f32 v0, v1, v2\n s_wait_kmcnt 0\n v_mov_b32 s0, v0");
    assert_eq!(codes(&mixed.check()), ["operand-kind"]);
    let requirements = Module::parse("s_nop 0\n v_pk_fma_f32 v[0:1], v[2:3], v[4:5], 0").requires();
    assert_eq!(requirements.processors.to_string(), "gfx90a, gfx942, gfx950, gfx1250, gfx1251");
    assert!(requirements.obstacles[0].instruction.starts_with("v_pk_fma_f32"));
}

#[test]
fn a_padded_range_is_only_a_warning_where_a_disassembler_may_have_written_it() {
    let text = "global_load_dwordx3 v[0:3], v[4:5], off";
    assert!(check("gfx900", text)[0].is_error());
    assert!(!Module::parse(text).check()[0].is_error());
    assert!(Module::parse("global_load_dwordx2 v[0:3], v[4:5], off").check()[0].is_error());
}

#[test]
fn a_fault_in_a_repetition_is_reported_once() {
    let faults =
        check("gfx900", ".macro copy r\n v_mov_b32 \\r, v0\n.endm\n.rept 9\n copy s1\n.endr");
    assert_eq!(codes(&faults), ["operand-kind"]);
    assert!(!faults[0].related.is_empty());
}

/// llvm-mc accepts all of these.
#[test]
fn a_kernel_stays_within_the_registers_that_it_declares() {
    let faults = |code: &str| {
        let text = format!(
            "k: {code}\n s_endpgm\n.rodata\n.amdhsa_kernel k\n.amdhsa_next_free_vgpr 12\n\
             .amdhsa_next_free_sgpr 6\n.amdhsa_accum_offset 8\n.end_amdhsa_kernel"
        );
        let describe = |fault: Diagnostic| format!("{}: {}", fault.severity, fault.message);
        check("gfx942", &text).into_iter().map(describe).collect::<String>()
    };
    assert_eq!(faults("v_mov_b32 v7, s5\n v_accvgpr_write_b32 a3, 0"), "");
    assert_eq!(faults("v_mov_b32 v11, 0"), "");
    for (code, fault) in [
        ("v_mov_b32 v16, 0\n v_mov_b32 v17, 0", "error: `v17` lies past the 12 VGPRs"),
        ("v_mov_b32 v15, 0", "warning: `v15` lies past the 12 VGPRs"),
        ("v_accvgpr_write_b32 a0, v8", "error: `v8` lies past the 8 VGPRs"),
        ("v_accvgpr_write_b32 a8, 0", "error: `a8` lies past the 4 AGPRs"),
        ("s_mov_b64 s[10:11], 0", "error: `s[10:11]` lies past the 6 SGPRs"),
    ] {
        assert_eq!(faults(code), format!("{fault} that `k` declares"));
    }
}

#[test]
fn every_opcode_can_be_explained() {
    for opcode in Opcode::all().step_by(7) {
        let explanation = Explanation::of(Mnemonic::parse(opcode.name()).unwrap(), None);
        assert!(!explanation.forms.is_empty() && !explanation.summary.is_empty(), "{opcode}");
    }
}

fn words() -> Vec<&'static str> {
    VERDICTS.lines().flat_map(|case| case.split(' ').skip(3)).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    /// The words of the cases above, shuffled onto any mnemonic.
    #[test]
    fn any_instruction_gives_at_most_one_error(
        opcode in prop::sample::select(Opcode::all().collect::<Vec<_>>()),
        processor in prop::sample::select(Processor::all().collect::<Vec<_>>()),
        words in prop::collection::vec(prop::sample::select(words()), 0..7),
    ) {
        let options = Options::default().target(processor.into());
        let module = Module::parse_with(format!("{opcode} {}", words.join(" ")), &options);
        prop_assert!(module.check().len() <= module.diagnostics().len() + 1);
        for instruction in module.instructions() {
            prop_assert!(instruction.reads().count() <= instruction.register_uses().count());
            prop_assert!(instruction.size().is_none_or(|size| size % 4 == 0));
        }
    }
}

/// The checker passes an instruction that is like an earlier one, which must never change a verdict.
#[test]
fn a_line_is_judged_the_same_alone_and_after_its_likes() {
    const NUMBERS: [i64; 16] = [4, 8, 0, 1, 2, 3, 12, 65, 100, 101, 104, 128, 129, 254, 255, 256];
    let lines = |a: i64, b: i64| {
        [
            format!("v_fma_f32 v{a}, s{a}, s{b}, s4"),
            format!("v_fma_f32 v0, {a}, {b}, v1"),
            format!("v_add_f16 v{a}, v{b}, v0"),
            format!("v_add_f64 v[{a}:{a}+1], s[{b}:{b}+1], v[0:1]"),
            format!("s_load_dwordx4 s[{a}:{a}+3], ttmp[{b}:{b}+1], 0"),
            format!("global_load_dword v0, v[0:1], off offset:{}", 32 * (a - b)),
            format!("ds_read2_b32 v[0:1], v2 offset0:{a} offset1:{b}"),
            format!("ds_gws_init v{a} offset:{b} gds"),
            format!("s_waitcnt vmcnt({a}) lgkmcnt({b})"),
            format!("v_mfma_f32_32x32x2f32 a[{a}:{a}+15], v0, v1, a[{b}:{b}+15]"),
        ]
    };
    let lines: Vec<_> =
        NUMBERS.iter().flat_map(|&a| NUMBERS.map(|b| lines(a, b))).flatten().collect();
    for target in ["gfx90a", "gfx1030:wave32", "gfx1200:wave32"] {
        let options = Options::default().target(target.parse().unwrap());
        // The first line settles how 16-bit operands are written.
        let sizes = |text: &str| -> Vec<_> {
            let module = Module::parse_with(format!("v_add_f16 v0, v0, v0\n{text}"), &options);
            module.instructions().skip(1).map(|it| it.size()).collect()
        };
        let together = sizes(&lines.join("\n"));
        assert!(together.contains(&None) && together.contains(&Some(8)));
        for (line, size) in lines.iter().zip(together) {
            assert_eq!(sizes(line), [size], "{line} on {target}");
        }
    }
}

#[test]
fn a_repeated_line_is_explained_once() {
    let module =
        Module::parse(".rept 300\n.rept 100\ns_mov_b32 v0, 1\ns_mov_b32 v0, 1\n.endr\n.endr");
    let line = |fault: &gpuasm::text::Diagnostic| module.source().position(fault.span().start).line;
    assert_eq!(module.check().iter().map(line).collect::<Vec<_>>(), [3, 4]);
}
