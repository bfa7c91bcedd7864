//! Blocks, liveness, calls and drawings of real text.

use gpuasm::flow::{Analyser, Drawing, Flow, RegisterClass};
use gpuasm::summary::Isa;
use gpuasm::{Module, ReadOptions};

fn read(text: &str, isa: Isa) -> Module {
    let mut options = ReadOptions::default();
    options.isa = Some(isa);
    let module = Module::read(text, &options).unwrap().remove(0);
    assert!(module.diagnostics().is_empty(), "{:?}", module.diagnostics());
    module
}

fn ptx(body: &str) -> Module {
    let registers = ".reg .pred p; .reg .b32 a, b, c; .reg .b64 wide;";
    read(&format!(".extern .func stop() .noreturn; .func f() {{ {registers} {body} }}"), Isa::Ptx)
}

fn amdgpu(text: &str) -> Module {
    read(text, Isa::Amdgpu)
}

/// Each block's ways out, where `x` leaves the function.
fn shape(module: &Module) -> String {
    let flow: Flow = module.functions()[0].flow();
    let ways = flow.blocks().map(|block| {
        let edges = block.successors().map(|edge| edge.to.index().to_string());
        edges.chain(block.is_exit().then(|| "x".into())).collect::<Vec<_>>().join(",")
    });
    ways.collect::<Vec<_>>().join(" ")
}

/// The positions at which `name` is live.
fn live(module: &Module, name: &str) -> Vec<usize> {
    let function = module.functions()[0];
    let liveness = function.liveness(&function.flow()).unwrap();
    let (_, ranges) = liveness.ranges().find(|(it, _)| it.to_string() == name).unwrap();
    ranges.flatten().collect()
}

#[test]
fn ptx_branches_make_edges() {
    for (body, expected) in [
        ("", ""),
        ("mov.b32 a, 0; unused: mov.b32 b, 0;", "x"),
        ("@p bra end; mov.b32 a, 0; end:", "1,x x"),
        ("@p ret; @!p exit; trap; ret;", "1,x 2,x x x"),
        ("@p bra next; next: ret;", "1 x"),
        ("call stop; ret;", "x x"),
        ("{ l: @p bra l; } { l: @p bra l; } ret;", "1,0 2,1 x"),
        (
            "t: .branchtargets l<2>, z, z; brx.idx a, t; l0: ret; l1: ret; ret; z: ret;",
            "1,2,4 x x x x",
        ),
    ] {
        assert_eq!(shape(&ptx(body)), expected, "{body}");
    }
}

#[test]
fn amdgpu_branches_make_edges() {
    let long = "s_getpc_b64 s[0:1]\n.Lpost:\n s_add_u32 s0, s0, (.Lfar-.Lpost)&4294967295
        s_addc_u32 s1, s1, (.Lfar-.Lpost)>>32\n s_setpc_b64 s[0:1]\n s_endpgm\n.Lfar:\n s_endpgm";
    let table = "s_mov_b32 s0, .La\n s_cselect_b32 s0, s0, .Lb\n s_setpc_b64 s[0:1]
        .La:\n s_endpgm\n.Lb:\n s_setpc_b64 s[30:31]";
    let listing = "0000000000000100 <k>:
        s_cbranch_execz 2   // 000000000100: BF880002
        s_nop 0             // 000000000104: BF800000
        s_cbranch_scc1 65534 // 000000000108: BF85FFFE
        s_getpc_b64 s[0:1]  // 00000000010C: BE801C00
        s_add_u32 s0, s0, 16 // 000000000110: 80009000
        s_addc_u32 s1, s1, 0 // 000000000114: 82018001
        s_setpc_b64 s[0:1]  // 000000000118: BE801D00
        s_nop 0             // 00000000011C: BF800000
        s_endpgm            // 000000000120: BF810000";
    for (text, expected) in [
        (long, "2 x x"),
        (table, "1,2 x x"),
        (listing, "1,2 2,1 4 4 x"),
        ("s_swappc_b64 s[30:31], s[0:1]\n s_setpc_b64 s[30:31]", "x"),
    ] {
        assert_eq!(shape(&amdgpu(text)), expected, "{text}");
    }
}

#[test]
fn a_guarded_or_partial_write_keeps_the_old_value() {
    assert_eq!(live(&ptx("mov.b32 a, 0; mov.b32 a, 1; mov.b32 b, a;"), "a"), [2]);
    assert_eq!(live(&ptx("mov.b32 a, 0; @p mov.b32 a, 1; mov.b32 b, a;"), "a"), [1, 2]);
    assert_eq!(live(&ptx("mov.b32 b, 0; @p mov.b32 a, 1; mov.b32 b, a;"), "a"), [2]);
    let vector = ptx(".reg .v2 .b32 v; mov.b32 v.x, 0; mov.b32 v.y, 1; mov.b32 a, v.x;");
    assert_eq!(live(&vector, "v"), [1, 2]);
}

#[test]
fn parameters_and_results_in_registers_are_live_at_the_ends() {
    let text =
        ".func (.reg .b32 out) f(.reg .b32 in) { membar.gl; mov.b32 out, in; membar.gl; ret; }";
    let module = read(text, Isa::Ptx);
    assert_eq!((live(&module, "in"), live(&module, "out")), (vec![0, 1], vec![2, 3]));
}

#[test]
fn pressure_counts_words_and_takes_a_huge_range() {
    let module = ptx(".reg .b16 %q<2000000000>; mov.b16 %q1999999999, 0; mov.b64 wide, 0;
         st.b16 [wide], %q1999999999;");
    let function = module.functions()[0];
    let liveness = function.liveness(&function.flow()).unwrap();
    assert_eq!(liveness.pressure().collect::<Vec<_>>(), [(RegisterClass::Data, &[0, 1, 3][..])]);
}

#[test]
fn a_masked_write_keeps_the_other_lanes() {
    let module = amdgpu(
        "v_mov_b32 v1, 0
         s_and_saveexec_b64 s[0:1], vcc
         v_mov_b32 v2, 1
         v_mov_b32 v1, v2
         s_mov_b32 s5, 0
         s_or_b64 exec, exec, s[0:1]
         v_mov_b32 v3, s5
         v_mov_b32 v3, v1
         v_mov_b32 v4, v3",
    );
    assert_eq!(live(&module, "v1"), [1, 2, 3, 4, 5, 6, 7]);
    assert_eq!((live(&module, "v2"), live(&module, "s5")), (vec![3], vec![5, 6]));
    assert_eq!(live(&module, "v3"), [8]);
}

#[test]
fn a_divergent_loop_keeps_the_lanes_that_have_left() {
    let module = amdgpu(
        "s_mov_b64 s[0:1], 0
         .Lagain:
         v_mov_b32 v2, 0
         v_mov_b32 v1, v2
         s_or_b64 s[0:1], vcc, s[0:1]
         s_andn2_b64 exec, exec, s[0:1]
         s_cbranch_execnz .Lagain
         s_or_b64 exec, exec, s[0:1]
         v_mov_b32 v3, v1",
    );
    assert_eq!((live(&module, "v1"), live(&module, "v2")), ((0..8).collect(), vec![2]));
}

#[test]
fn accumulators_are_read_and_both_halves_read_first() {
    assert_eq!(live(&amdgpu("v_mov_b32 v0, 0\n v_fmac_f32 v0, v1, v2\n s_endpgm"), "v0"), [1]);
    let swap = amdgpu("v_mov_b32 v0, 0\n v_dual_mov_b32 v0, v1 :: v_dual_mov_b32 v1, v0");
    assert_eq!(live(&swap, "v0"), [1]);
}

#[test]
fn an_indirect_call_reaches_the_functions_whose_address_is_taken() {
    let text = ".func taken() { ret; } .func other() { ret; } .global .u64 table = taken;
        .entry k() { .reg .b64 f; shape: .callprototype _ (); call f, shape; }";
    let module = read(text, Isa::Ptx);
    let graph = module.call_graph();
    assert_eq!((graph.callees(2), graph.callers(0), graph.callers(1)), (vec![0], vec![2], vec![]));
    assert!(graph.has_indirect_calls(2) && !graph.has_indirect_calls(0));
}

#[test]
fn an_amdgpu_call_is_followed_through_its_registers() {
    let call = |name| {
        format!(
            "s_getpc_b64 s[4:5]\n s_add_u32 s4, s4, {name}@rel32@lo+4
             s_addc_u32 s5, s5, {name}@rel32@hi+12\n s_swappc_b64 s[30:31], s[4:5]\n"
        )
    };
    let module =
        amdgpu(&format!(".globl f\nf:\n{}{} s_setpc_b64 s[30:31]", call("f"), call("log")));
    let graph = module.call_graph();
    assert_eq!((graph.is_recursive(0), graph.external_callees(0)), (true, &["log"][..]));
}

#[test]
fn text_in_a_drawing_stays_text() {
    let module = ptx("mov.b32 /* <b a=\"\\\"> & \u{1} */ a, 0;");
    let (function, link) =
        (module.functions()[0], |block: gpuasm::flow::Block| format!("#\"{block}"));
    let flow = function.flow();
    let drawing = Drawing::new(function, &flow).with_code().with_links(&link);
    let svg = drawing.inline_svg();
    assert!(svg.contains("/* &lt;b a=&quot;\\&quot;&gt; &amp; */ a, 0;"), "{svg}");
    assert!(svg.contains(r##"<a href="#&quot;B0">"##) && !svg.contains("<style>"));
    assert!(drawing.dot().contains(r#"/* <b a=\"\\\"> &amp; */ a, 0;\l"#));
}

#[test]
fn an_analyser_keeps_nothing_of_earlier_functions() {
    let modules = [
        ptx("mov.b32 a, 0; again: add.s32 a, a, b; @p bra again; mov.b64 wide, {a, c};"),
        amdgpu("f: s_and_saveexec_b64 s[0:1], vcc\nv_mov_b32 v0, v1\nv_mov_b32 v2, v0"),
        read(".func g(.reg .b64 a) { .reg .b64 b; mov.b64 b, a; add.s64 a, a, b; }", Isa::Ptx),
        amdgpu("g: v_mov_b32 v2, v3\nv_mov_b32 v1, v2"),
    ];
    let mut analyser = Analyser::default();
    for function in modules.iter().chain(&modules).flat_map(Module::functions) {
        let (kept, fresh) = (analyser.flow_and_liveness(function), function.flow_and_liveness());
        assert_eq!(format!("{kept:?}"), format!("{fresh:?}"));
        assert!(kept.1.unwrap().ranges().count() > 1);
    }
}
