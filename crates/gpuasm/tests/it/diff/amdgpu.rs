use super::{assert_each, changed_lines, compare, edited, exchanged};

const MODULE: &str = r#"
    .amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
    .text
    .globl scale
    .p2align 8
    .type scale,@function
scale:
    s_load_dwordx2 s[10:11], s[4:5], 0x0
    s_getpc_b64 s[12:13]
    s_add_u32 s12, s12, table@rel32@lo+4
    v_lshlrev_b32_e32 v4, 2, v0
    v_mov_b32_e32 v5, 1.0
    s_waitcnt lgkmcnt(0)
.Lloop:
    global_load_dwordx2 v[6:7], v4, s[10:11] offset:16 glc
    s_waitcnt vmcnt(0)
    v_sub_f32_e64 v5, -v6, v7
    s_cbranch_vccnz .Lloop
.Lstore:
    global_store_dword v4, v5, s[10:11]
    s_endpgm
    .section .rodata,"a",@progbits
    .p2align 6
    .amdhsa_kernel scale
        .amdhsa_user_sgpr_count 6
        .amdhsa_next_free_vgpr 12
        .amdhsa_next_free_sgpr 16
        .amdhsa_accum_offset 12
        .amdhsa_ieee_mode 1
    .end_amdhsa_kernel
    .text
.Lend:
    .size scale, .Lend-scale
    .type table,@object
    .section .rodata,"a",@progbits
table:
    .set STEP, 3
    .long STEP, .Lstore-scale
    .set STEP, 9
    .size table, 8
    .amdgpu_metadata
---
amdhsa.kernels:
  - .name: scale
    .symbol: scale.kd
    .uniform_work_group_size: 1
amdhsa.version: [1, 2]
...
    .end_amdgpu_metadata
"#;

#[test]
fn names_macros_and_debug_information_do_not_count() {
    assert_each(
        MODULE,
        true,
        &[
            &[
                ("v4", "v9"),
                ("v[6:7]", "v[2:3]"),
                ("v6", "v2"),
                ("v7", "v3"),
                ("s[10:11]", "s[0:1]"),
            ],
            &[(".Lloop", "again"), (".Lend", ".Lfunc_end7"), (".Lstore", ".LBB0_2")],
            &[(".Lloop:", "1:"), (".Lloop", "1b")],
            &[("\n", " ; comment\r\n")],
            &[("offset:16", "offset:0x4*4"), ("v_mov_b32", "V_MOV_B32"), ("-v6", "neg(v6)")],
            &[
                (
                    "    .text\n    .globl",
                    ".macro WAIT c\ns_waitcnt \\c(0)\n.endm\n.set T, 4\n.globl",
                ),
                ("s_waitcnt vmcnt(0)", "WAIT vmcnt"),
                ("v4", "v[T]"),
            ],
            &[
                (".Lloop:", ".Lloop:\n.file 1 \"k.cl\"\n.loc 1 2 3\n.Ltmp0:\n.cfi_undefined 16"),
                (
                    "    .amdgpu_metadata",
                    ".section .debug_str\n.Ls: .asciz \"k\"\n.text\n.Lsec_end0:\n.ident \"clang\"\n.amdgpu_metadata",
                ),
            ],
        ],
    );
    assert!(compare(MODULE, &exchanged(MODULE, "v4", "v5")).is_same());
}

#[test]
fn all_else_counts() {
    assert_each(
        MODULE,
        false,
        &[
            &[("-v6, v7", "-v7, v6")],
            &[("-v6", "v6")],
            &[("-v6", "|v6|")],
            &[("1.0", "1")],
            &[("offset:16", "offset:20")],
            &[(" glc", "")],
            &[("vmcnt(0)", "vmcnt(1)")],
            &[("vmcnt(0)", "expcnt(0)")],
            &[("@rel32@lo", "@rel32@hi")],
            &[("lo+4", "lo+8")],
            &[("vccnz .Lloop", "vccnz .Lstore")],
            &[(".Lstore-scale", ".Lloop-scale")],
            &[("STEP, 3", "STEP, 4")],
            &[("ieee_mode 1", "ieee_mode 0")],
            &[("uniform_work_group_size: 1", "uniform_work_group_size: 0")],
            &[("[1, 2]", "[1, 1]")],
            &[(".p2align 8", ".p2align 2")],
            &[(".globl", ".weak")],
            &[("\"a\",@progbits\ntable", "\"aw\",@progbits\ntable")],
            &[("gfx90a", "gfx90a:xnack+")],
        ],
    );
}

#[test]
fn registers_that_others_know_by_number_keep_it() {
    let renamed = |text: &str| compare(text, &exchanged(text, "v4", "v5")).is_same();
    let with = |line: &str| edited(MODULE, &[(".Lstore:", &format!("{line}\n.Lstore:"))]);
    assert!(renamed(&with("s_nop 0")));
    for line in [
        "s_swappc_b64 s[14:15], s[12:13]",
        "s_setpc_b64 s[12:13]",
        "s_set_gpr_idx_on s12, gpr_idx(SRC0)",
        "image_load v8, v3, s[0:7] dmask:1",
        ".long 0x7e080305",
    ] {
        assert!(!renamed(&with(line)), "{line}");
    }
    assert_each(
        MODULE,
        false,
        &[
            // The work-item's id, and the pointer to the arguments.
            &[("2, v0", "2, v1")],
            &[("s[4:5]", "s[8:9]")],
            // Half of a pair, another file, and a register that the wave is not given.
            &[("v[6:7]", "v[8:9]"), ("v6", "v8")],
            &[("v4", "a4")],
            &[("v4", "v12")],
            &[("s[10:11]", "vcc")],
        ],
    );
}

#[test]
fn a_write_that_may_not_happen_does_not_free_an_input() {
    let renamed = |before: &str, after: &str| {
        let code = format!("{before}\nv_mov_b32 v0, 7\n{after}\nds_write_b32 v0, v0\ns_endpgm");
        compare(&code, &code.replace("v0", "v9")).is_same()
    };
    assert!(renamed("", ""));
    assert!(renamed("s_and_saveexec_b64 s[30:31], vcc", ""));
    assert!(!renamed("s_and_saveexec_b64 s[30:31], vcc", "s_mov_b64 exec, s[30:31]"));
    assert!(!renamed("s_cbranch_scc0 .Lskip", ".Lskip:"));
}

fn listing(base: u32, name: &str, lines: &[&str]) -> String {
    let line = |(line, at): (&&str, u32)| format!("\t{line} // {:012X}: BF800000\n", base + 4 * at);
    let code: String = lines.iter().zip(0..).map(line).collect();
    format!("{name}.o:\tfile format elf64-amdgpu\n\n{base:016x} <k>:\n{code}")
}

#[test]
fn listings_are_compared_without_addresses_and_padding() {
    let old = listing(0, "a", &["s_cbranch_scc0 1", "s_barrier", "s_endpgm", "s_nop 0"]);
    assert!(
        compare(&old, &listing(256, "b", &["s_cbranch_scc0 1", "s_barrier", "s_endpgm"])).is_same()
    );
    assert!(
        !compare(&old, &listing(0, "a", &["s_cbranch_scc0 0", "s_barrier", "s_endpgm"])).is_same()
    );
    let longer = listing(0, "a", &["s_cbranch_scc0 2", "s_barrier", "s_sleep 1", "s_endpgm"]);
    assert_eq!(changed_lines(&compare(&old, &longer)), ["+ s_sleep 1"]);

    let relocated = |row: &str| edited(&old, &[("\ts_endpgm", &format!("\t\t{row}\n\ts_endpgm"))]);
    let table = relocated("04:  R_AMDGPU_REL32_LO\ttable+0x4");
    assert!(compare(&table, &relocated("84:  R_AMDGPU_REL32_LO\ttable+0x4")).is_same());
    assert!(!compare(&table, &relocated("04:  R_AMDGPU_REL32_LO\tother+0x4")).is_same());
}

#[test]
fn another_allocation_is_a_change_that_does_not_bury_the_others() {
    let kernel = |period: usize, extra: &str| {
        let step = |at: usize| {
            let (to, from) = (4 + (at + 1) % period, 4 + at % period);
            format!("v_add_u32 v{to}, {at}, v{from}\n")
        };
        format!("v_mov_b32 v4, v0\n{extra}\n{}s_endpgm", (0..40).map(step).collect::<String>())
    };
    let diff = compare(&kernel(3, ""), &kernel(5, "s_barrier"));
    assert_eq!(changed_lines(&diff), ["+ s_barrier"]);
    assert!(diff.changes().next().unwrap().reallocated_lines > 20);
    assert!(changed_lines(&compare(&kernel(3, ""), &kernel(5, ""))).len() > 40);
}

#[test]
fn a_change_that_pins_registers_shows_alone() {
    let renamed = exchanged(MODULE, "v4", "v5");
    let diff = compare(MODULE, &edited(&renamed, &[(".Lstore:", ".Lstore:\ns_trap 2")]));
    assert_eq!(changed_lines(&diff), ["+ s_trap 2"]);
    assert_eq!(diff.changes().next().unwrap().reallocated_lines, 5);
}

#[test]
fn an_untouched_function_keeps_figures_that_changed_around_it() {
    let module = |vgprs| {
        let text = format!(".type f,@function\nf:\ns_setpc_b64 s[30:31]\n.set f.num_vgpr, {vgprs}");
        gpuasm::amdgpu::Module::parse(text)
    };
    let mut options = gpuasm::diff::Options::default();
    options.describes_untouched = false;
    let vgprs = |diff: gpuasm::diff::Diff| {
        assert!(diff.is_same());
        [&diff.items[1].old, &diff.items[1].new].map(|it| it.as_ref()?.resources.vgprs)
    };
    assert_eq!(vgprs(module(8).diff(&module(9), &options)), [Some(8), Some(9)]);
    assert_eq!(vgprs(module(8).diff(&module(8), &options)), [None, None]);
    assert_eq!(vgprs(module(8).diff(&module(8), &Default::default())), [Some(8), Some(8)]);
}
