//! The warnings that rest on flow. `!` at the end of a line expects one there.

use gpuasm::text::Diagnostic;
use gpuasm::{amdgpu, ptx};

#[track_caller]
fn assert_marked(text: &str, check: impl Fn(String) -> Vec<Diagnostic>) {
    let clean = text.replace("!\n", " \n");
    let found = check(clean.clone());
    assert!(!found.iter().any(Diagnostic::is_error), "{found:?}");
    let line = |it: &Diagnostic| clean[..it.span().start as usize].matches('\n').count();
    let marked = text.lines().enumerate().filter(|(_, line)| line.ends_with('!'));
    assert!(found.iter().map(line).eq(marked.map(|(number, _)| number)), "{text}\n{found:#?}");
}

fn check_for(processor: &str, text: String) -> Vec<Diagnostic> {
    let options = amdgpu::Options::default().target(processor.parse().unwrap());
    amdgpu::Module::parse_with(text, &options).check()
}

/// `;` separates the lines.
#[track_caller]
fn waits(processor: &str, code: &str) {
    assert_marked(&(code.replace(';', "\n") + "\n"), |text| check_for(processor, text));
}

#[track_caller]
fn kernel(body: &str) {
    let head = ".version 8.0 .target sm_80 .address_size 64 .extern .shared .b8 dynamic[];
        .func (.reg .b32 out) g() { mov.b32 out, 0; ret; }
        .entry k(.param .u32 n) { .reg .pred p; .reg .b32 %r<9>; .reg .b64 w; .shared .b32 tile[4];
        ld.param.u32 %r0, [n]; setp.eq.u32 p, %r0, 0;";
    assert_marked(&format!("{head}\n{body}\n}}"), |text| ptx::Module::parse(text).check());
}

const TWO_LOADS: &str = "global_load_dword v1, v0, s[0:1]; global_load_dword v2, v0, s[0:1]";

#[test]
fn a_count_above_zero_covers_the_older_loads() {
    waits(
        "gfx90a",
        &format!("{TWO_LOADS}; s_waitcnt vmcnt(1); v_mov_b32 v3, v1; v_mov_b32 v3, v2!"),
    );
    waits("gfx90a", &format!("{TWO_LOADS}; s_waitcnt lgkmcnt(0); v_add_f32 v3, v1, v2!"));
    waits("gfx90a", &format!("{TWO_LOADS}; s_waitcnt 0; v_add_f32 v3, v1, v2"));
}

#[test]
fn a_store_counts_with_the_loads_before_gfx10() {
    let code = "global_load_dword v1, v0, s[0:1]; global_store_dword v0, v0, s[0:1]
        s_waitcnt vmcnt(1); v_mov_b32 v3, v1";
    waits("gfx900", code);
    waits("gfx1030", &format!("{code}!"));
}

#[test]
fn scalar_loads_finish_in_any_order() {
    let loads = "s_load_dword s4, s[0:1], 0; s_load_dword s5, s[0:1], 4";
    waits("gfx900", &format!("{loads}; s_waitcnt lgkmcnt(1); s_mov_b32 s6, s4!"));
    waits(
        "gfx900",
        &format!("ds_read_b32 v1, v0; {loads}; s_waitcnt lgkmcnt(1); v_mov_b32 v2, v1!"),
    );
    waits(
        "gfx900",
        &format!(
            "ds_read_b32 v1, v0; ds_read_b32 v2, v0; {loads}; s_waitcnt lgkmcnt(1); v_mov_b32 v3, v1"
        ),
    );
    waits("gfx900", "s_load_dwordx2 vcc, s[0:1], 0; s_cbranch_vccz .Lend!; .Lend:; s_endpgm");
}

#[test]
fn a_flat_load_needs_both_counters_after_gfx8() {
    let code = "flat_load_dword v2, v[0:1]; s_waitcnt vmcnt(0); v_mov_b32 v3, v2";
    waits("gfx803", code);
    waits("gfx900", &format!("{code}!"));
}

#[test]
fn gfx12_has_a_counter_for_each_kind() {
    let loads = "global_load_b32 v1, v0, s[0:1]; ds_load_b32 v2, v0; s_load_b32 s4, s[0:1], 0";
    let uses = |marks: [&str; 3]| {
        format!(
            "v_mov_b32 v3, v1{}; v_mov_b32 v3, v2{}; v_mov_b32 v3, s4{}",
            marks[0], marks[1], marks[2]
        )
    };
    waits("gfx1201", &format!("{loads}; s_wait_loadcnt 0; {}", uses(["", "!", "!"])));
    waits("gfx1201", &format!("{loads}; s_wait_kmcnt 0; {}", uses(["!", "!", ""])));
    waits("gfx1201", &format!("{loads}; s_wait_loadcnt_dscnt 0x100; {}", uses(["!", "", "!"])));
}

#[test]
fn loads_are_followed_along_every_path() {
    let load = "global_load_dword v1, v0, s[0:1]";
    waits(
        "gfx90a",
        &format!("{load}; s_cbranch_scc1 .Lskip; s_waitcnt vmcnt(0); .Lskip:; v_mov_b32 v2, v1!"),
    );
    waits("gfx90a", &format!(".Lagain:; v_mov_b32 v2, v1!; {load}; s_cbranch_scc1 .Lagain"));
    waits("gfx90a", &format!("s_cbranch_scc1 .Lelse; {load}; s_endpgm; .Lelse:; v_mov_b32 v2, v1"));
    waits("gfx90a", &format!("{load}; s_trap 2; v_mov_b32 v2, v1"));
    waits("gfx90a", &format!("{load}; s_swappc_b64 s[30:31], s[4:5]; v_mov_b32 v2, v1"));
}

#[test]
fn two_branches_on_one_comparison_go_the_same_way() {
    let code = |between: &str, second: &str, mark: &str| {
        format!(
            "s_cmp_eq_u32 s4, 0; s_cbranch_scc1 .Lnone; global_load_dword v1, v0, s[0:1]; .Lnone:
             {between}; s_cmp_eq_u32 s4, 0; {second} .Lend; s_waitcnt vmcnt(0); .Lend:
             v_mov_b32 v1, 0{mark}"
        )
    };
    waits("gfx90a", &code("s_nop 0", "s_cbranch_scc1", ""));
    waits("gfx90a", &code("s_nop 0", "s_cbranch_scc0", "!"));
    waits("gfx90a", &code("s_mov_b64 s[4:5], s[6:7]", "s_cbranch_scc1", "!"));
}

#[test]
fn only_a_load_behind_it_may_overwrite_a_loaded_register() {
    let load = "global_load_dword v1, v0, s[0:1]";
    waits("gfx90a", &format!("{load}; v_mov_b32 v1, 0!"));
    waits("gfx90a", &format!("{load}; ds_read_b32 v1, v0!"));
    waits("gfx90a", &format!("{load}; {load}"));
    waits("gfx900", "ds_read_u16_d16 v1, v0; ds_read_u16_d16_hi v1, v0");
}

#[test]
fn a_full_counter_has_let_the_oldest_finish() {
    let code = |later| {
        format!("ds_read_b32 v1, v0; .rept {later}; ds_write_b32 v0, v0; .endr; v_mov_b32 v2, v1")
    };
    waits("gfx900", &code(15));
    waits("gfx900", &(code(14) + "!"));
}

#[test]
fn the_help_gives_the_weakest_wait() {
    let found = check_for("gfx90a", format!("{TWO_LOADS}; v_mov_b32 v3, v1").replace(';', "\n"));
    assert_eq!(found[0].help, ["add `s_waitcnt vmcnt(1)` before it"]);
}

#[test]
fn a_function_with_an_error_gets_no_warning() {
    let found = check_for(
        "gfx90a",
        format!("{TWO_LOADS}; s_wiatcnt 0; v_mov_b32 v3, v1").replace(';', "\n"),
    );
    assert!(found.len() == 1 && found[0].is_error());
}

#[test]
fn a_read_needs_a_write_on_some_path() {
    kernel("add.u32 %r2, %r1, %r1; !\n add.u32 %r3, %r1, %r2;");
    kernel("add.u32 %r1, %r1, 1; !");
    kernel("@p mov.u32 %r1, 0;\n add.u32 %r2, %r1, 1;");
    kernel("again: add.u32 %r2, %r1, 1;\n mov.u32 %r1, 0; @p bra again;");
    kernel(
        "@p bra other; mov.u32 %r1, 0; bra end;\n other: add.u32 %r2, %r1, 1; !\n end: add.u32 %r2, %r1, 1;",
    );
    kernel("bra late; early: add.u32 %r2, %r1, 1; ret; late: mov.u32 %r1, 0; bra early;");
    kernel("@p bra one; mov.u32 %r1, 0; bra end; one: mov.u32 %r2, 0; end: add.u32 %r3, %r1, %r2;");
    kernel("call (%r1), g; add.u32 %r2, %r1, 1;");
    kernel("ret; add.u32 %r2, %r1, 1;");
}

#[test]
fn an_undefined_value_may_be_passed_on() {
    kernel("mov.b64 w, {%r0, %r1}; st.shared.v2.b32 [tile], {%r0, %r2};");
    kernel("// implicit-def: %r1\n add.u32 %r2, %r1, 1; prmt.b32 %r2, %r0, %r3, 0x3340;");
    kernel("mov.b32 %r2, %r1; @p mov.b32 %r2, 0;");
    kernel("mov.b32 %r2, %r1; !\n st.shared.b32 [tile], %r3; !");
}

#[test]
fn a_constant_offset_stays_inside_its_variable() {
    kernel(
        "ld.shared.b32 %r1, [tile+12]; ld.shared.b32 %r1, tile[3]; ld.shared.b32 %r1, [dynamic+99];",
    );
    kernel(
        "ld.shared.b32 %r1, [tile+16]; !\n ld.shared.b32 %r1, [tile+-4]; !\n ld.shared.b32 %r1, tile[4]; !",
    );
    kernel(
        "st.shared.v2.b32 [tile+12], {%r0, %r0}; !\n ld.param.u64 w, [n]; !\n mov.u64 w, tile+16;",
    );
}
