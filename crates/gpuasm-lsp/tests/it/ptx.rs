use serde_json::json;

use crate::editor::Editor;

pub const MODULE: &str = "\
.version 8.0
.target sm_80
.address_size 64
// Two lines
// of comment.
.extern .func outside();
.func (.reg .b32 out) _Z5twicei(.reg .b32 in);
.global .u32 table[4];
.func (.reg .b32 out) _Z5twicei(.reg .b32 in) {
    add.s32 out, in, in;
}
.entry k(.param .u64 p) {
    .reg .b32 %r<9>, sum;
    mov.u32 /* é😀 */ %r1, %tid.x;
    ld.global.u32 %r2, [table];
again:
    {
        .reg .b32 %r1, inner;
        add.s32 %r1, %r2, sum;
    }
    call (%r2), _Z5twicei, (%r1);
    bra again;
}
.section .debug_info { .b64 again }
";

fn open(text: &str) -> Editor {
    Editor::open("file:///a.ptx", text)
}

fn with_line(line: &str) -> Editor {
    open(&MODULE.replace("    bra again;", &format!("    {line}\n    bra again;")))
}

#[test]
fn hover_explains_instructions_and_names() {
    let mut editor = open(MODULE);
    assert!(editor.diagnostics(1).iter().all(|it| it["severity"] != 1));
    let load = editor.hover("ld.glo‸bal");
    assert!(load.starts_with("`ld`: ") && load.contains("```text\nld.global.u32 "), "{load}");
    assert!(with_line("popc.b32 %r1, %r1;").hover("‸popc").contains("needs PTX 2.0 and sm_20"));
    assert!(with_line("popc.b3").hover("‸popc").contains("popc.b32|b64"));
    assert!(editor.hover("%t‸id").contains(".sreg .v4 .u32 %tid"));
    assert_eq!(
        editor.hover("%r‸2, ["),
        "```text\n.reg .b32 %r<9>, sum;\n```\n\nA `.b32` register."
    );
    assert!(editor.hover("[‸table").ends_with("variable of 16 bytes."));
    let callee = editor.hover("‸_Z5twicei, (");
    assert!(callee.contains("twice(int)") && !callee.contains("add.s32"), "{callee}");
}

#[test]
fn hover_keeps_the_users_text_as_text() {
    let text = ".global /*\n```\n![x](y) <b>\u{1b} */ .u32 x;";
    assert!(
        open(text)
            .hover("‸x;")
            .starts_with("````text\n.global /*\n```\n![x](y) <b>\u{FFFD} */ .u32 x;\n````")
    );
    assert!(
        Editor::open_with(json!({}), "file:///a.ptx", text).hover("‸x;").starts_with(".global")
    );
}

#[test]
fn names_resolve_through_scopes() {
    let mut editor = open(MODULE);
    assert_eq!(editor.definition("add.s32 %r1‸"), ".reg .b32 «%r1», inner;");
    assert_eq!(editor.definition("(‸%r1)"), ".reg .b32 «%r»<9>, sum;");
    assert_eq!(
        editor.definition("‸_Z5twicei, ("),
        ".func (.reg .b32 out) «_Z5twicei»(.reg .b32 in) {"
    );
    assert_eq!(
        editor.references("(‸%r1)"),
        [
            ".reg .b32 «%r»<9>, sum;",
            "mov.u32 /* é😀 */ «%r1», %tid.x;",
            "call (%r2), _Z5twicei, («%r1»);"
        ]
    );
    assert_eq!(editor.references("‸%r<9>").len(), 6);
    assert_eq!(with_line("add.s32 sum, ,").definition("s32 ‸sum"), ".reg .b32 %r<9>, «sum»;");
}

#[test]
fn completion_offers_what_is_legal() {
    let after =
        |line: &str| with_line(&format!("{line} // here")).completions(&format!("{line}‸ // here"));
    after("").assert("ld cp.async", "sum");
    after("@sum ").assert("ld", "sum");
    assert_eq!(after("mul.wide.").0, [".u16", ".u32", ".s16", ".s32"]);
    after("ld.global.n").assert(".nc .f32", ".global .shared");
    after("cp.").assert(".async .async.bulk", "");
    after("add.s32 ").assert("sum %r8 table p %laneid", "%r9 inner again out");
    after("mov.u32 sum, %tid.").assert(".x", ".u32");
    assert_eq!(after("bra a").0, ["again"]);
    after(".reg .").assert(".pred .v4", "");
    assert!(after("// ld.").0.is_empty());
    after(".reg .b32 %q<4000000000>; mov.b32 %q123").assert("%q123 %q1239", "%q0");
    open("").completions("‸").assert("ld", "");
}

#[test]
fn completion_narrows_a_long_list() {
    let labels: String = (0..5000).map(|number| format!("L{number}:")).collect();
    let mut editor = open(&format!(".entry k() {{ {labels}\n bra L499 }}"));
    let offered = editor.completions("bra L499‸");
    offered.assert("L499 L4999", "L0");
}

#[test]
fn rename_changes_all_that_means_the_same() {
    let mut editor = open(MODULE);
    assert_eq!(editor.rename("‸again:", "$L1"), Ok(MODULE.replace("again", "$L1")));
    assert_eq!(editor.rename("‸_Z5twicei", "twice"), Ok(MODULE.replace("_Z5twicei", "twice")));
    let keep_inner =
        |text: String| text.replace("%n1, inner", "%r1, inner").replace("s32 %n1", "s32 %r1");
    assert_eq!(editor.rename("‸%r<9>", "%n"), Ok(keep_inner(MODULE.replace("%r", "%n"))));
    let one = keep_inner(MODULE.replace("%r1", "%n1")).replace("<9>", "<9>, %n1");
    assert_eq!(editor.rename("(‸%r1)", "%n1"), Ok(one));
}

#[test]
fn rename_never_changes_meaning() {
    let mut editor = open(MODULE);
    let refusals = [
        ("‸sum;", "inner", "clash"),
        ("‸sum;", "table", "clash"),
        ("‸sum;", "%r5", "clash"),
        ("‸sum;", "%tid", "clash"),
        ("‸inner", "%r2", "clash"),
        ("(‸%r2)", "%r1", "clash"),
        ("‸%r<9>", "%r1", "clash"),
        ("‸sum;", "a b", "not a valid name"),
        ("‸sum;", "", "not a valid name"),
        ("‸outside", "other", "another module"),
        ("‸%tid", "other", "no name"),
    ];
    for (pattern, name, reason) in refusals {
        let refusal = editor.rename(pattern, name).expect_err(name);
        assert!(refusal.contains(reason), "{name}: {refusal}");
    }
    assert!(with_line("mov.b32 ,").rename("‸sum;", "total").unwrap_err().contains("error at 22:"));
}

#[test]
fn outline_and_folds_show_the_structure() {
    let mut editor = open(MODULE);
    assert_eq!(editor.outline(), "outside _Z5twicei(out in) table _Z5twicei(out in) k(p again)");
    assert_eq!(editor.folds(), [(3, 4), (8, 10), (11, 22), (16, 19)]);
}
