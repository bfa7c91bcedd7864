use gpuasm::text::RewriteError;
use gpuasm::{Module, ReadOptions};

fn extracted(text: &str, name: &str) -> Result<String, RewriteError> {
    let module = &Module::read(text, &ReadOptions::default()).unwrap()[0];
    Ok(module.extract(|symbol| symbol == name)?.to_string())
}

/// Lines that start with `-` must go, and the others must stay.
#[track_caller]
fn assert_extracts(marked: &str, name: &str) {
    let whole: String = marked.split_inclusive('\n').map(|it| it.trim_start_matches('-')).collect();
    let kept: String = marked.split_inclusive('\n').filter(|it| !it.starts_with('-')).collect();
    assert_eq!(extracted(&whole, name).unwrap(), kept);
}

#[test]
fn ptx_follows_every_kind_of_reference() {
    let marked = "\
.version 8.0
.target sm_80
.func in_table();
.func aliasee() {}
.func alias();
.alias alias, aliasee;
.func listed() {}
-// Its comment goes with it.
-.func unused() { call in_table; } // So does this one.
.global .u64 table[1] = {in_table}, inner = generic(table)+8;
.global .u32 range<4>;
-.global .u32 hidden;
.func in_table() { call in_table; }
.entry k() {
  .local .u32 hidden;
  list: .calltargets listed;
  ld.u32 %r1, [hidden]; ld.u64 %rd1, [inner]; ld.u32 %r1, [range3]; call alias;
}
";
    assert_extracts(marked, "k");
}

#[test]
fn ptx_keeps_the_line_information_that_it_uses() {
    let marked = "\
.version 8.0
.target sm_80
.entry k() { .loc 1 1 1
.loc 3 1 1, function_name second, inlined_at 1 1 1
}
.file 1 \"a\"
-.file 2 \"b\"
.file 3 \"c\"
-.section .debug_info { .b64 k }
.section .debug_str {
-first: .b8 0
second: .b8 0
-third: .b8 0
}
";
    assert_extracts(marked, "k");
    for target in ["sm_80, debug", "debug, sm_80"] {
        let module = extracted(&format!(".version 8.0 .target {target}\n.entry k {{}}"), "k");
        assert_eq!(module.unwrap(), ".version 8.0 .target sm_80\n.entry k {}\n");
    }
}

#[test]
fn amdgpu_follows_symbols_and_keeps_sections_right() {
    let marked = "\
.set WIDTH, 4
.macro kernel name
  .text
  .globl \\name
  \\name: s_endpgm
  .rodata
.endm
-kernel unused
\t.rodata
-.p2align 2
-other: .long 0
-.size other, 4
.p2align 3
table: .quad callee
.text
.type callee, @function
callee: s_setpc_b64 s[30:31]
.set callee.num_vgpr, 0
.globl k
k: s_add_u32 s0, s0, table@rel32@lo
s_endpgm
-.section .debug_info
-.quad unused
";
    let whole = marked.replace("\t.rodata\n", "").replace("\n-", "\n");
    let kept: String = marked.split_inclusive('\n').filter(|it| !it.starts_with('-')).collect();
    assert_eq!(extracted(&whole, "k").unwrap(), kept);
}

#[test]
fn a_function_without_kernels_has_an_empty_list_of_them() {
    let text = ".globl f\nf: s_nop 0\n.globl k\nk: s_endpgm\n\
                .amdgpu_metadata\namdhsa.kernels:\n- .symbol: k.kd\nx: 1\n.end_amdgpu_metadata\n";
    assert_eq!(
        extracted(text, "f").unwrap(),
        ".globl f\nf: s_nop 0\n.amdgpu_metadata\namdhsa.kernels: []\nx: 1\n.end_amdgpu_metadata\n"
    );
}

#[test]
fn nothing_is_extracted_in_doubt() {
    let text = ".version 8.0 .target sm_80 .entry k {}";
    assert!(matches!(extracted(text, "j"), Err(RewriteError::NoFunction)));
    assert!(matches!(extracted(&format!("{text} .global ;"), "k"), Err(RewriteError::Syntax(..))));
}
