//! The matrix, asynchronous, texture and video instructions of PTX.

use gpuasm::ptx::Module;

const DECLARATIONS: &str = ".global .texref image; .global .surfref canvas; .shared .b64 barrier;
    .entry k() {
    .reg .pred %p; .reg .b8 %b; .reg .b16 %h; .reg .b32 %r; .reg .u32 %u; .reg .f32 %f;
    .reg .b64 %d;";

/// Writes out `{%r*3}` as a vector of three registers.
fn expand(instruction: &str) -> String {
    let Some((before, after)) = instruction.split_once('*') else { return instruction.into() };
    let (count, rest) = after.split_once('}').unwrap();
    let more =
        format!(", {}", &before[before.len() - 2..]).repeat(count.parse::<usize>().unwrap() - 1);
    format!("{before}{more}}}{}", expand(rest))
}

/// Each diagnostic's code and the text that it underlines, under a header such as `8.0 sm_90`.
fn faults(header: &str, instruction: &str) -> Vec<(&'static str, String)> {
    let (version, target) = header.split_once(' ').unwrap();
    let text =
        format!(".version {version} .target {target} {DECLARATIONS} {}; }}", expand(instruction));
    let module = Module::parse(text);
    let errors = module.check().into_iter().filter(|it| it.is_error());
    errors.map(|it| (it.code.name, module.text()[it.span()].to_owned())).collect()
}

#[track_caller]
fn passes(header: &str, instruction: &str) {
    assert_eq!(faults(header, instruction), [], "{instruction}");
}

#[track_caller]
fn fails(header: &str, instruction: &str, code: &str, place: &str) {
    assert_eq!(faults(header, instruction), [(code, expand(place))], "{instruction}");
}

/// The instruction passes under `oldest`, and meets only a gate under each of `others`.
#[track_caller]
fn gated(instruction: &str, oldest: &str, others: &[&str]) {
    passes(oldest, instruction);
    for header in others {
        let faults = faults(header, instruction);
        assert!(
            matches!(faults[..], [(code, _)] if code.starts_with("unsupported-")),
            "{header}: {faults:?}"
        );
    }
}

#[test]
fn fragments_follow_shape_and_type() {
    for instruction in [
        "m8n8k4.col.row.f32.f16.f16.f16 {%f*8}, {%r*2}, {%r*2}, {%r*4}",
        "m16n8k16.row.col.f32.bf16.bf16.f32 {%f*4}, {%r*4}, {%r*2}, {%f*4}",
        "m16n8k16.row.col.f64.f64.f64.f64 {%d*4}, {%d*8}, {%d*4}, {%d*4}",
        "m8n8k128.row.col.s32.b1.b1.s32.and.popc {%r*2}, {%r}, {%r}, {0, 0}",
        "sp.m16n8k64.row.col.s32.u4.s4.s32 {%r*4}, {%r*2}, {%r*2}, {%r*4}, %r, 1",
        "m16n8k64.row.col.kind::mxf4.block_scale.f32.e2m1.e2m1.f32.ue8m0
            {%f*4}, {%r*4}, {%r*2}, {%f*4}, %r, {0, 1}, %r, {%h, %h}",
    ] {
        passes("8.7 sm_120a", &format!("mma.sync.aligned.{instruction}"));
    }
    let short = "mma.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32 {%f*4}, {%r*3}, {%r*2}, {%f*4}";
    fails("7.0 sm_80", short, "vector-length", "{%r*3}");
    passes("7.0 sm_80", "wmma.load.a.sync.aligned.row.m8n32k16.f16 {%r*8}, [%d], 16");
    passes("7.0 sm_80", "wmma.load.a.sync.aligned.row.m8n32k16.bf16 {%r*2}, [%d]");
    fails(
        "7.0 sm_80",
        "wmma.store.d.sync.aligned.row.m16n16k16.s32 [%d], {%f*8}",
        "operand-type",
        "%f",
    );
    passes("8.6 sm_100a", "ldmatrix.sync.aligned.m16n16.x2.trans.b8 {%r*4}, [%d]");
}

#[test]
fn scale_selectors_pick_whole_vectors() {
    let product = "mma.sync.aligned.m16n8k64.row.col.kind::mxf4.block_scale.f32.e2m1.e2m1.f32.ue8m0 \
        {%f*4}, {%r*4}, {%r*2}, {%f*4}";
    passes("8.7 sm_120a", &format!("{product}, %r, {{2, 1}}, %r, {{0, 3}}"));
    fails("8.7 sm_120a", &format!("{product}, %r, {{1, 0}}, %r, {{0, 0}}"), "out-of-range", "1");
    fails("8.7 sm_120a", &format!("{product}, %r, {{0, 3}}, %r, {{0, 0}}"), "out-of-range", "3");
}

#[test]
fn wmma_gains_aligned_and_loses_satfinite() {
    let product = "row.col.m16n16k16.f32.f32.satfinite {%f*8}, {%r*8}, {%r*8}, {%f*8}";
    gated(&format!("wmma.mma.sync.{product}"), "6.2 sm_70", &["6.3 sm_70", "6.2 sm_62"]);
    gated(&format!("wmma.mma.sync.aligned.{product}"), "6.4 sm_70", &["6.2 sm_70", "6.5 sm_70"]);
}

#[test]
fn warpgroup_products_take_a_from_either_place() {
    let product = "wgmma.mma_async.sync.aligned.m64n24k16.f32.f16.f16 {%f*12}";
    gated(
        &format!("{product}, %d, %d, %p, 1, -1, 0, 1"),
        "8.0 sm_90a",
        &["8.0 sm_90", "8.6 sm_100a"],
    );
    passes("8.0 sm_90a", &format!("{product}, {{%r*4}}, %d, 1, 1, 1, 0"));
    fails("8.0 sm_90a", &format!("{product}, %d, %d, %p, 2, 1, 0, 0"), "out-of-range", "2");
}

#[test]
fn tensor_memory_is_for_some_families() {
    let load = "tcgen05.ld.sync.aligned.16x256b.x2.b32 {%r*8}, [%r+4]";
    gated(load, "8.8 sm_103f", &["8.8 sm_103", "8.8 sm_120a"]);
    let too_many = "tcgen05.ld.sync.aligned.16x256b.x64.b32 {%r}, [%r]";
    fails("8.6 sm_100a", too_many, "invalid-modifiers", ".x64");
    let integers = "tcgen05.mma.cta_group::2.kind::i8 [%r], [%r], %d, %r, {%r*8}, %p";
    gated(integers, "8.6 sm_101a", &["8.8 sm_103a"]);
    let scaled = "tcgen05.mma.cta_group::1.kind::f16 [%r], %d, %d, %r, %p, 3";
    gated(scaled, "8.6 sm_100a", &["9.0 sm_110a"]);
}

#[test]
fn sparse_vectors_have_computed_sizes() {
    passes("9.4 sm_107a", "spcompress.b8.b4.sp::2:4.x8 {%r*4}, {%r*8}, {%r*16}, %r");
    passes("9.4 sm_107a", "spdecompress.b8.b4.sp::4:8.x2 {%r*4}, {%r}, {%r*2}");
    fails(
        "9.4 sm_107a",
        "spdecompress.b8.b2.sp::1:8.x1 {%r*2}, {%r}, {%r}",
        "invalid-modifiers",
        ".b2",
    );
}

#[test]
fn copies_take_the_operands_that_their_modifiers_call_for() {
    gated("cp.async.cg.shared.global [%r], [%d], 16, %p", "7.5 sm_80", &["7.4 sm_80"]);
    fails("7.0 sm_80", "cp.async.ca.shared.global [%r], [%d], 4, 8", "out-of-range", "8");
    let load = "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes";
    let with_all =
        ".im2col.multicast::cluster.L2::cache_hint [%r], [%d, {%r*4}], [barrier], {%h*2}, %h, %d";
    passes("8.0 sm_90", &format!("{load}{with_all}"));
    fails("8.0 sm_90", &format!("{load} [%r], [%d, {{%r*3}}], [%r]"), "vector-length", "{%r*3}");
    fails(
        "8.6 sm_100a",
        &format!("{load}.tile::gather4 [%r], [%d, {{%r*5}}], [%r]"),
        "invalid-modifiers",
        ".4d",
    );
    let overridden = "cp.async.bulk.prefetch.tensor.2d.L2.global.override::global_address\
        .override::global_dim_stride [%d, %d, {%h*2}, {%r}, %h, {%r*2}]";
    gated(overridden, "9.4 sm_107f", &["9.4 sm_103a"]);
    let sum = "cp.reduce.async.bulk.global.shared::cta.bulk_group.add.f16 [%d], [%r], 32";
    fails("8.0 sm_90", sum, "invalid-modifiers", ".f16");
}

#[test]
fn a_constant_can_bring_in_a_gate() {
    let replace = "tensormap.replace.tile.elemtype.global.b1024.b32 [%d]";
    passes("8.3 sm_90a", &format!("{replace}, 12"));
    gated(&format!("{replace}, 13"), "8.7 sm_100a", &["8.6 sm_100a", "8.7 sm_90a"]);
}

#[test]
fn barriers_gate_their_operands() {
    gated("mbarrier.arrive.shared.b64 _, [barrier]", "7.1 sm_80", &["7.0 sm_80"]);
    gated("mbarrier.arrive.b64 %d, [%d], 2", "7.8 sm_90", &["7.8 sm_89"]);
    fails("8.0 sm_90", "mbarrier.arrive.shared::cluster.b64 %d, [%r]", "operand-kind", "%d");
    passes("9.3 sm_90", "mbarrier.try_wait.parity.phase_type::primary.b64 %p|%p, %b, [%d], 1, %r");
    passes(
        "8.6 sm_100",
        ".reg .b128 %q; clusterlaunchcontrol.query_cancel.get_first_ctaid.v4.b32.b128 {%r, _, _, _}, %q",
    );
}

#[test]
fn other_devices_are_reached_by_multimem_and_fabric() {
    passes("8.2 sm_90", "multimem.ld_reduce.add.acc::f32.v8.bf16 {%h*8}, [%d]");
    fails("8.1 sm_90", "multimem.st.v8.f32 [%d], {%f*8}", "invalid-modifiers", ".v8");
    fails("8.1 sm_90", "multimem.red.add.s64 [%d], %d", "invalid-modifiers", ".s64");
    let put = "fabric.try_put.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric\
        .counted::bytes.b128 [%r, %d, %d], [%r], 32, [barrier]";
    gated(put, "9.3 sm_100", &["9.2 sm_100", "9.3 sm_90a"]);
}

#[test]
fn textures_follow_their_geometry_and_mode() {
    passes("1.5 sm_10", "suq.width.b32 %r, [canvas]");
    gated("tex.2d.v4.f32.f32 {%f*4}, [%d, {%f*2}]", "3.1 sm_20", &["3.0 sm_20"]);
    passes("3.0 sm_20", "tex.a1d.v4.f32.f32 {%f*4}, [image, {%u, %f}]");
    fails("3.0 sm_20", "tex.a1d.v4.u32.f32 {%r*4}, [image, {%f, %r}]", "operand-type", "%f");
    passes(
        "7.1 sm_60",
        "tex.grad.a2d.v4.s32.f32 {%r*4}|%p, [%d, {%r*4}], {%f*2}, {%f*2}, {1, -1}, %f",
    );
    let sampled = "tex.cube.v4.f32.f32 {%f*4}, [image, %d, {%f*4}]";
    passes("3.1 sm_20, texmode_independent", sampled);
    fails("4.3 sm_30", sampled, "operand-count", "%d");
    fails("3.1 sm_20", "sust.b.3d.b32.trap [canvas, {%r*2}], %r", "vector-length", "{%r*2}");
}

#[test]
fn video_selectors_fit_their_lanes() {
    passes("3.0 sm_30", "vadd.u32.s32.u32.sat %r.h1, %r.b3, %r.h0, %r");
    passes("3.0 sm_30", "vmax4.u32.u32.u32 %r.b310, %r.b7700, %r, %r");
    passes("3.0 sm_30", "vmad.s32.s32.s32 %r, -%r.h0, -%r, -%u");
    for (instruction, code, place) in [
        ("vadd.u32.u32.u32 %r, %r.h2, %r", "operand-kind", ".h2"),
        ("vadd.u32.u32.u32 %r.b1, %r, %r", "operand-count", ".b1"),
        ("vadd2.u32.u32.u32 %r.h01, %r, %r, %r", "operand-kind", ".h01"),
        ("vset4.u32.u32.lt %r, %r.b10, %r, %r", "operand-kind", ".b10"),
        ("vmad.s32.s32.s32 %r, -%r, %r, -%u", "operand-kind", "-%u"),
    ] {
        fails("3.0 sm_30", instruction, code, place);
    }
}
