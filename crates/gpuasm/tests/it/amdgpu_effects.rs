use gpuasm::amdgpu::isa::Control;
use gpuasm::amdgpu::{Instruction, Module, Options};

/// What `ask` says of the last instruction of `text`.
fn of_last<T>(target: &str, text: &str, ask: impl Fn(Instruction<'_>) -> T) -> T {
    let module = Module::parse_with(text, &Options::default().target(target.parse().unwrap()));
    assert!(module.check().is_empty(), "{text}");
    ask(module.instructions().last().unwrap())
}

fn joined(items: impl Iterator<Item = impl ToString>) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn reads_and_writes_include_tied_and_implicit_registers() {
    #[rustfmt::skip]
    let cases = [
        ("gfx900", "s_addc_u32 s0, s1, 4", "s1 src_scc", "s0 src_scc"),
        ("gfx900", "s_cmov_b32 s0, s1", "s0 s1 src_scc", "s0"),
        ("gfx900", "s_bitset1_b32 s0, 3", "s0", "s0"),
        ("gfx900", "s_and_saveexec_b64 s[0:1], vcc", "vcc exec", "s[0:1] exec src_scc"),
        ("gfx1030", "v_fmac_f32 v0, v1, v2", "v0 v1 v2 exec_lo", "v0"),
        ("gfx1030", "v_cmp_eq_u32 v0, v1", "v0 v1 exec_lo", "vcc_lo"),
        ("gfx1030", "v_cmpx_eq_u32 v0, v1", "v0 v1 exec_lo", "exec_lo"),
        ("gfx900", "v_addc_co_u32 v0, vcc, v1, v2, vcc", "v1 v2 vcc exec", "v0 vcc"),
        ("gfx1030", "v_add_co_u32 v0, null, v1, v2", "v1 v2 exec_lo", "v0"),
        ("gfx900", "v_swap_b32 v0, v1", "v0 v1 exec", "v0 v1"),
        ("gfx900", "v_writelane_b32 v0, s1, 2", "v0 s1", "v0"),
        ("gfx900", "v_mov_b32_sdwa v0, v1 dst_sel:WORD_1", "v0 v1 exec", "v0"),
        ("gfx900", "v_mov_b32_sdwa v0, v1 dst_sel:WORD_1 dst_unused:UNUSED_PAD", "v1 exec", "v0"),
        ("gfx803", "ds_read_b32 v0, v1", "v1 exec m0", "v0"),
        ("gfx900", "ds_read_b32 v0, v1", "v1 exec", "v0"),
        ("gfx900", "global_load_short_d16_hi v0, v[2:3], off", "v0 v[2:3] exec", "v0"),
        ("gfx900", "buffer_atomic_add v0, off, s[0:3], 0", "v0 s[0:3] exec", ""),
        ("gfx900", "buffer_atomic_add v0, off, s[0:3], 0 glc", "v0 s[0:3] exec", "v0"),
        ("gfx900", "image_atomic_add v0, v1, s[0:7] dmask:1", "v0 v1 s[0:7] exec", ""),
        ("gfx1030", "image_load v0, [v4,v2], s[0:7] dmask:1 dim:2D", "v4 v2 s[0:7] exec_lo", "v0"),
        ("gfx942", "v_mfma_f32_4x4x4_16b_f16 a[0:3], v[0:1], v[2:3], 0", "v[0:1] v[2:3] exec", "a[0:3]"),
        ("gfx1100", "v_dual_mov_b32 v0, 0 :: v_dual_fmac_f32 v1, v2, v3", "v1 v2 v3 exec_lo", "v1"),
        ("gfx1250", "s_set_vgpr_msb 0x84\n v_add_f32 v0, v1, v2", "v1 v258 exec_lo", "v512"),
    ];
    for (target, text, reads, writes) in cases {
        let found = of_last(target, text, |it| (joined(it.reads()), joined(it.writes())));
        assert_eq!(found, (reads.into(), writes.into()), "{text}");
    }
}

#[test]
fn memory_instructions_raise_their_generations_counters() {
    let cases = [
        ("gfx900", "global_store_dword v[0:1], v2, off", "vmcnt"),
        ("gfx1030", "global_store_dword v[0:1], v2, off", "vscnt"),
        ("gfx1030", "global_atomic_add v3, v[0:1], v2, off glc", "vmcnt"),
        ("gfx900", "flat_load_dword v0, v[0:1]", "vmcnt lgkmcnt"),
        ("gfx1201", "flat_load_b32 v0, v[0:1]", "loadcnt dscnt"),
        ("gfx1201", "s_load_b32 s0, s[0:1], 0", "kmcnt"),
        ("gfx1201", "image_sample v0, v1, s[0:7], s[8:11] dmask:1 dim:1D", "samplecnt"),
        ("gfx1250", "global_load_async_to_lds_b32 v0, v[2:3], off", "asynccnt"),
        ("gfx1100", "s_sendmsg_rtn_b32 s0, sendmsg(MSG_RTN_GET_DOORBELL)", "lgkmcnt"),
        ("gfx900", "v_mov_b32 v0, v1", ""),
    ];
    for (target, text, counters) in cases {
        assert_eq!(of_last(target, text, |it| joined(it.counters())), counters, "{text}");
    }
}

#[test]
fn waits_are_decoded() {
    let cases = [
        ("gfx900", "s_waitcnt 0xc07f", "lgkmcnt=0"),
        ("gfx900", "s_waitcnt 0x4f71", "vmcnt=17"),
        ("gfx1100", "s_waitcnt 0", "vmcnt=0 lgkmcnt=0 expcnt=0"),
        ("gfx1100", "s_waitcnt_vscnt null, 2", "vscnt=2"),
        ("gfx1201", "s_wait_loadcnt_dscnt 0x301", "loadcnt=3 dscnt=1"),
        ("gfx1201", "s_wait_kmcnt 0", "kmcnt=0"),
        ("gfx1201", "s_wait_alu 0xfffe", ""),
    ];
    for (target, text, waits) in cases {
        let found =
            of_last(target, text, |it| joined(it.waits().map(|(to, n)| format!("{to}={n}"))));
        assert_eq!(found, waits, "{text}");
    }
}

#[test]
fn control_and_size_follow_the_form() {
    let cases = [
        ("l: s_branch l", Control::Branch, 4),
        ("l: s_cbranch_execz l", Control::ConditionalBranch, 4),
        ("s_setpc_b64 s[30:31]", Control::IndirectBranch, 4),
        ("s_swappc_b64 s[30:31], s[4:5]", Control::Call, 4),
        ("s_endpgm", Control::End, 4),
        ("v_mov_b32 v0, 65", Control::Next, 8),
        ("v_fmaak_f32 v0, v1, v2, 1.0", Control::Next, 8),
        ("v_fma_f32 v0, v1, 65, 65", Control::Next, 12),
        ("image_load v0, [v4,v2], s[0:7] dmask:1 dim:2D", Control::Next, 12),
    ];
    for (text, control, size) in cases {
        assert_eq!(
            of_last("gfx1030", text, |it| (it.control(), it.size())),
            (control, Some(size)),
            "{text}"
        );
    }
}
