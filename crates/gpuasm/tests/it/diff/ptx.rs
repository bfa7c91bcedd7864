use gpuasm::diff::{ItemKind, Status};

use super::{assert_each, changed_lines, compare, edited, exchanged};

const MODULE: &str = r#"
.version 8.1
.target sm_80
.address_size 64
.const .align 4 .f32 weights[2] = {0f3F800000, 0f7FC00000};
.global .u32 left, right;
.extern .func (.param .b32 result) outside(.param .b32 input);
.visible .entry scale(.param .u64 from, .param .u64 into) .maxntid 128
{
    .reg .pred %p<2>;
    .reg .b32 %r<5>;
    .reg .b64 %rd<3>;
    .shared .align 4 .b8 tile[64];
    ld.param.u64 %rd1, [from];
    ld.param.u64 %rd2, [into];
    mov.u32 %r1, %tid.x;
    ld.global.u32 %r2, [left];
top:
    sub.s32 %r3, %r1, %r2;
    { .reg .b32 %r1; mov.u32 %r1, 16; st.shared.u32 [tile], %r1; }
    setp.lt.s32 %p1, %r3, 16;
    .pragma "nounroll";
    @%p1 bra top;
ways: .branchtargets way<2>;
    brx.idx %r3, ways;
way0:
    st.global.u32 [%rd2], %r3;
way1:
    ret;
}"#;

#[test]
fn names_layout_and_debug_information_do_not_count() {
    assert_each(
        MODULE,
        true,
        &[
            &[("%rd", "%wide"), ("top", "$L__BB0_7"), ("tile", "t"), ("from", "scale_param_0")],
            &[("%r<5>", "%r<90>"), ("%r3", "%r77")],
            &[
                (".reg .b64 %rd<3>;", ".reg .b64 a; .reg .f64 unused; .reg .b64 b;"),
                ("%rd1", "b"),
                ("%rd2", "a"),
            ],
            &[(
                "%r1; mov.u32 %r1, 16; st.shared.u32 [tile], %r1",
                "t; mov.u32 t, 16; st.shared.u32 [tile], t",
            )],
            &[("way<2>", "one, two"), ("way0", "one"), ("way1", "two")],
            &[("\n", " /* ; */\r\n"), (", ", " ,\t")],
            &[
                ("top:", "top: .loc 1 2 3\n$L__tmp0:"),
                ("ret;\n}", "ret; } .file 1 \"k.cu\" .section .debug_str { .b8 0 }"),
            ],
            &[("16;", "0x10;"), ("[%rd2]", "[%rd2+0]"), ("0f3F8", "0F3f8")],
        ],
    );
}

#[test]
fn all_else_counts() {
    assert_each(
        MODULE,
        false,
        &[
            &[("%r1, %r2;", "%r2, %r1;")],
            &[("%r3, 16", "%r3, 17")],
            &[("@%p1", "@!%p1")],
            &[("@%p1", "")],
            &[("ld.global.u32", "ld.global.nc.u32")],
            &[("%tid.x", "%tid.y")],
            &[("%tid.x", "%ctaid.x")],
            &[("[left]", "[right]")],
            &[("%rd1, [from]", "%rd1, [into]")],
            &[("bra top", "bra way0")],
            &[("way<2>", "way1, way0")],
            &[("top:\n    sub.s32 %r3, %r1, %r2;", "sub.s32 %r3, %r1, %r2; top:")],
            &[("{ .reg .b32 %r1;", "{")],
            &[(".reg .b32 %r<5>", ".reg .f32 %r<5>")],
            &[("%r<5>", "%r<3>")],
            &[("tile[64]", "tile[65]")],
            &[(".shared .align 4", ".shared .align 8")],
            &[(".u64 into", ".u32 into")],
            &[("from, .param .u64 into", "into, .param .u64 from")],
            &[(".maxntid 128", ".maxntid 256")],
            &[(".visible .entry", ".entry")],
            &[("nounroll", "unroll")],
            &[("0f7FC00000", "0f7FC00001")],
            &[(".const .align", ".global .align")],
            &[(".b32 input", ".b64 input")],
            &[("(.param .b32 result) outside(", "outside(.param .b32 result, ")],
            &[("8.1", "8.10")],
            &[("sm_80", "sm_86")],
        ],
    );
}

#[test]
fn functions_are_paired_by_name_in_any_order_and_hashes_aside() {
    let module = |hash: &str, first: &str, second: &str| {
        let callee = format!("_ZN37_GLOBAL__N__{hash}_4_a_cu_{hash}4leafEv");
        format!(
            ".version 8.0 .target sm_80 .func {callee}() {{ ret; }}
             .entry {first}() {{ call {callee}; }} .entry {second}() {{ call {callee}; }}"
        )
    };
    let old = module("0123abcd", "a", "b");
    assert!(compare(&old, &module("fedc9876", "b", "a")).is_same());
    let diff = compare(&old, &module("fedc9876", "c", "a"));
    let changes: Vec<_> = diff.changes().map(|it| (it.kind, it.name.as_str(), it.status)).collect();
    assert_eq!(
        changes,
        [(ItemKind::Kernel, "c", Status::Added), (ItemKind::Kernel, "b", Status::Removed)]
    );
}

#[test]
fn symbols_that_differ_only_in_their_hashes_stay_apart() {
    let old = ".version 8.0 .target sm_80
        .func f__intern__aaaaaaaa() { ret; } .func f__intern__bbbbbbbb() { exit; }
        .entry k() { call f__intern__aaaaaaaa; }";
    let new = edited(old, &[("aaaaaaaa", "cccccccc"), ("bbbbbbbb", "dddddddd")]);
    assert!(compare(old, &new).is_same());
    assert!(
        !compare(old, &edited(&new, &[("call f__intern__cccccccc", "call f__intern__dddddddd")]))
            .is_same()
    );
}

#[test]
fn string_literals_are_known_by_their_contents() {
    let old = ".version 8.0 .target sm_80
        .global .b8 $str$1[2] = {65, 0}; .global .b8 $str$2[2] = {66, 0};
        .entry k() { .reg .b64 a; mov.u64 a, $str$1; }";
    assert!(compare(old, &exchanged(old, "$str$1", "$str$2")).is_same());
    let other_text = compare(old, &exchanged(old, "65", "66"));
    assert_eq!(other_text.changes().map(|it| it.name.as_str()).collect::<Vec<_>>(), ["k"]);
    let new_text = compare(old, &edited(old, &[("65", "67")]));
    assert_eq!(new_text.changes().map(|it| it.name.as_str()).collect::<Vec<_>>(), ["$str$1"]);
}

#[test]
fn a_change_in_a_long_table_shows_alone() {
    let table = |changed| {
        let values: Vec<_> =
            (0..1000).map(|at| if at == changed { -1 } else { at }.to_string()).collect();
        format!(".version 8.0 .target sm_80 .global .s32 t[] = {{{}}};", values.join(", "))
    };
    let lines = changed_lines(&compare(&table(1000), &table(500)));
    assert_eq!(lines.len(), 2);
    assert!(lines[1].starts_with("+ 496, 497, 498, 499, -1, ") && lines[1].ends_with(" 511,"));
}

#[test]
fn a_change_of_type_shows_the_declaration() {
    let new = edited(MODULE, &[(".reg .b64", ".reg .u64")]);
    let lines = changed_lines(&compare(MODULE, &new));
    assert!(lines.contains(&"+ .reg .u64 %rd<3>;".to_owned()), "{lines:?}");
}

#[test]
fn figures_and_mix_are_given_for_each_function() {
    let new = edited(MODULE, &[("tile[64]", "tile[128]"), ("way1:", "way1: bar.sync 0;")]);
    let diff = compare(MODULE, &new);
    let kernel = diff.changes().next().unwrap();
    let figures: Vec<_> =
        kernel.changed_figures().map(|it| (it.metric.key(), it.old, it.new)).collect();
    assert_eq!(
        figures,
        [("shared_bytes", Some(64), Some(128)), ("instructions", Some(12), Some(13))]
    );
    assert_eq!(kernel.opcode_changes(), [("bar", 1)]);
}

#[test]
fn an_untouched_kernel_keeps_figures_that_its_callee_changed() {
    let module = |callee_bytes: u32, other_bytes: u32| {
        gpuasm::ptx::Module::parse(format!(
            ".func f() {{ .local .b8 a[{callee_bytes}]; ret; }}
             .entry k() {{ call f; }}
             .entry other() {{ .local .b8 b[{other_bytes}]; }}"
        ))
    };
    let mut options = gpuasm::diff::Options::default();
    options.describes_untouched = false;
    let stacks = |new| {
        let diff = module(8, 8).diff(&new, &options);
        [&diff.items[2].old, &diff.items[2].new].map(|it| it.as_ref()?.resources.stack_bytes)
    };
    assert_eq!(stacks(module(16, 8)), [Some(8), Some(16)]);
    assert_eq!(stacks(module(8, 16)), [None, None]);
}
