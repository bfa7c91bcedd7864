use serde_json::json;

use crate::editor::Editor;

pub const MODULE: &str = r#".amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.set base, 4
.macro clear first, count=2
    v_mov_b32 v[\first], base
.endm
.type scale,@function
scale:
    clear base
.Lagain: /* é😀 */ s_mov_b64 s[base:base+1], exec
1:  s_cbranch_scc0 1f
.if base > 8
    s_branch .Lagain
.else
1:  s_cbranch_scc1 1b
.endif
    s_cbranch_execz .Lagain
    s_endpgm
.amdhsa_kernel scale
    .amdhsa_next_free_vgpr 8
    .amdhsa_next_free_sgpr 8
    .amdhsa_accum_offset 8
.end_amdhsa_kernel
.amdgpu_metadata
amdhsa.kernels:
  - .args:
      - .name: scale
        .offset: 0
        .size: 4
        .value_kind: by_value
    .name: scale
    .symbol: 'scale.kd'
.end_amdgpu_metadata
"#;

fn open(text: &str) -> Editor {
    Editor::open("file:///a.s", text)
}

fn with_line(line: &str) -> Editor {
    open(&MODULE.replace("    s_endpgm", &format!("    {line}\n    s_endpgm")))
}

#[test]
fn hover_explains_instructions_and_names() {
    let mut editor = open(MODULE);
    let mov = editor.hover("s_m‸ov_b64");
    assert!(mov.starts_with("`s_mov_b64`: ") && mov.contains("SOP1, 4 bytes"), "{mov}");
    assert!(
        editor.hover("clear ‸base").contains(".set base, 4\n```\n\nA symbol that is last set to 4")
    );
    assert!(editor.hover("‸clear base").contains(".macro clear first, count=2"));
    assert!(editor.hover("‸s[base").contains("s[4:5]"));
    assert!(with_line("ds_read_b32 v0, v1 offset:4").hover("‸offset:4").starts_with("`offset`: "));
}

#[test]
fn names_resolve_in_macros_and_in_code_that_is_left_out() {
    let mut editor = open(MODULE);
    assert_eq!(editor.definition("‸clear base"), ".macro «clear» first, count=2");
    assert_eq!(editor.definition(r"\‸first"), ".macro clear «first», count=2");
    assert_eq!(editor.definition("‸1f"), "«1»:  s_cbranch_scc1 1b");
    assert_eq!(
        editor.references("‸.Lagain:")[1..],
        ["s_branch «.Lagain»", "s_cbranch_execz «.Lagain»"]
    );
    assert_eq!(editor.references("‸base").len(), 6);
}

#[test]
fn completion_offers_what_is_legal() {
    let after =
        |line: &str| with_line(&format!("{line} ; here")).completions(&format!("{line}‸ ; here"));
    after("v_").assert("v_mfma_f32_16x16x16_f16 clear", "v_dual_mov_b32 base");
    after("global_load_dword v0, v[0:1], off sc0 ").assert("offset sc1 nt", "sc0 clamp base");
    after("v_add_f32 v0, v1, v2 row_shl:1 ").assert("row_mask", "dst_sel");
    after("s_mov_b32 s0, ").assert("base vcc_lo", "clear clamp");
    after("ds_load_b32 ").assert("base", "offset");
    after("buffer_wbl2 ").assert("sc1", "base");
    after("s_branch .L").assert(".Lagain", "base");
    after(".p").assert(".p2align", ".amdhsa_accum_offset");
    open(MODULE).completions(".amdhsa_a‸").assert(".amdhsa_accum_offset", ".p2align");
}

#[test]
fn rename_changes_all_that_means_the_same() {
    let mut editor = open(MODULE);
    for (pattern, old) in
        [("‸base", "base"), ("‸clear", "clear"), ("‸first", "first"), ("‸.Lagain", ".Lagain")]
    {
        assert_eq!(editor.rename(pattern, "fresh"), Ok(MODULE.replace(old, "fresh")));
    }
    let kernel = MODULE.replace("scale", "shift").replace("- .name: shift", "- .name: scale");
    assert_eq!(editor.rename("‸scale:", "shift"), Ok(kernel));
}

#[test]
fn rename_never_changes_meaning() {
    for name in ["scale", "v1", "vcc", "1", "a+b", ".amdgcn.next_free_vgpr"] {
        assert!(open(MODULE).rename("‸base", name).is_err(), "{name}");
    }
    assert!(open(MODULE).rename("‸clear", "s_endpgm").is_err());
    assert!(open(MODULE).rename("‸first", "count").is_err());
    let mut joined = with_line(".irp end, se\n .long ba\\end\n .endr");
    assert!(joined.rename("‸base", "fresh").unwrap_err().contains("a macro joins"));
}

#[test]
fn outline_and_folds_show_the_structure() {
    let mut editor = open(MODULE);
    assert_eq!(editor.outline(), "base clear scale(.Lagain 1 1)");
    assert_eq!(editor.folds(), [(2, 4), (6, 16), (10, 11), (12, 14), (17, 21), (22, 31)]);
}

#[test]
fn included_files_are_read_beside_the_file_and_again_when_saved() {
    let folder = tempfile::Builder::new().prefix("a é").tempdir().unwrap();
    let included = folder.path().join("b.inc");
    std::fs::write(&included, "\n  s_mov_b32 v0, size\n").unwrap();
    let path = folder.path().to_str().unwrap().trim_start_matches('/').replace("a é", "a%20%C3%A9");
    let text = "size = 1\n.include \"b.inc\"\ns_endpgm\n";
    let mut editor = Editor::open(&format!("file:///{path}/a.s"), text);
    let [fault] = &editor.diagnostics(1)[..] else { panic!("not one fault") };
    assert_eq!(fault["range"]["start"]["line"], 1);
    let origin = &fault["relatedInformation"][0]["location"];
    assert!(origin["uri"].as_str().unwrap().ends_with("/b.inc"));
    assert_eq!(origin["range"]["start"], json!({"line": 1, "character": 2}));

    std::fs::write(&included, "s_mov_b32 s0, size\n").unwrap();
    editor.notify("textDocument/didSave", json!({"textDocument": {"uri": origin["uri"]}}));
    assert!(editor.diagnostics(1).is_empty());
    assert!(editor.rename("‸size", "count").unwrap_err().contains("included file"));
}

#[test]
fn a_listing_may_use_a_label_in_each_function() {
    let function = |name| {
        format!(
            "0000000000000000 <{name}>:\n0000000000000000 <L0>:\n\ts_branch L0 // 000000000000: BF82FFFF {name}\n"
        )
    };
    let heading = "a.o:\tfile format elf64-amdgpu\n\nDisassembly of section .text:\n\n";
    let mut editor = open(&format!("{heading}{}{}", function("one"), function("two")));
    assert_eq!(editor.outline(), "one(L0) two(L0)");
    let jump = editor.ask_at("definition", "‸L0 // 000000000000: BF82FFFF one");
    assert_eq!(jump["range"]["start"], json!({"line": 5, "character": 18}));
}
