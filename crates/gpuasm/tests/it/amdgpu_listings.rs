use gpuasm::amdgpu::{Layout, Module};

/// Each function as its name and the lines that its branches go to.
#[track_caller]
fn outline(text: &str, layout: Layout) -> Vec<(String, Vec<u32>)> {
    let module = Module::parse(text);
    assert!(module.diagnostics().is_empty(), "{:?}", module.diagnostics());
    assert_eq!(module.layout(), layout);
    let functions = module.functions().map(|function| {
        let targets = function.instructions().filter_map(|branch| branch.branch_target());
        let lines = targets.map(|target| module.source().position(target.span().start).line);
        (function.name().to_owned(), lines.collect())
    });
    functions.collect()
}

#[test]
fn objdump_branches_go_by_address() {
    let text = "k.o:\tfile format elf64-amdgpu

Disassembly of section .text:

0000000000000000 <first>:
\ts_mov_b32 s0, lit(0x0)     // 000000000000: BE8000FF 00000000
\t\t0000000000000004:  R_AMDGPU_REL32_LO\ttable+0x4
\ts_cbranch_scc0 2           // 000000000008: BF840002 <first+0x14>
\t.long 0x7f2c3909           // 00000000000C: 7F2C3909
\ts_branch 65531             // 000000000010: BF82FFFB <first>
\ts_branch L0                // 000000000014: BF820000

0000000000000018 <L0>:
\ts_endpgm                   // 000000000018: BF810000
\t\t...

<second>:
\ts_setpc_b64 s[30:31]       // 000000000100: BE801D1E
";
    let expected = [("first".into(), vec![11, 6, 13]), ("second".into(), vec![])];
    assert_eq!(outline(text, Layout::Objdump), expected);
    assert_eq!(Module::parse(text).kernels().count(), 1);
}

#[test]
fn a_source_without_addresses_branches_by_size() {
    let text = "s_cbranch_scc0 3\ns_mov_b32 s0, 0x12345\n.long 0\ns_branch -5\ns_branch 1\n.p2align 4\ns_endpgm";
    assert_eq!(outline(text, Layout::Assembly), [("(unnamed)".into(), vec![4, 1])]);
}

#[test]
fn each_mesa_shader_has_its_own_labels() {
    let shader = "BB0:\n\ts_branch BB1 ; bf820000\nBB1:\n\ts_endpgm ; bf810000\n";
    let plain = format!("{shader}/* constant data */\n[000000] 3f800000\n{shader}");
    let expected = [("(unnamed)".into(), vec![3]), ("(unnamed)".into(), vec![9])];
    assert_eq!(outline(&plain, Layout::Mesa), expected);

    let dump = format!(
        "After RA:\nBB0\n\t s1: %1:s[0] = p_startpgm\n\ts_endpgm\n\nPixel Shader\ndisasm:\n{shader}SGPRs: 8\n"
    );
    assert_eq!(outline(&dump, Layout::MesaDump), [("Pixel Shader".into(), vec![10])]);
    assert_eq!(Module::parse(dump).instructions().count(), 2);
}

#[test]
fn rga_names_its_shader() {
    let text = "shader main\n  asic(VI)\n  type(CS)\nlabel_0000:\n  s_branch  label_0000 // 000000000000: BF82FFFF\nend\n";
    assert_eq!(outline(text, Layout::Rga), [("main".into(), vec![4])]);
}

#[test]
fn directives_tell_functions_from_labels() {
    let text = ".type helper,@function
                helper: s_setpc_b64 s[30:31]
                .size helper, 4
                stray: s_nop 0
                .globl main
                main: s_branch inner
                inner: s_endpgm";
    let expected = [("helper".into(), vec![]), ("stray".into(), vec![]), ("main".into(), vec![7])];
    assert_eq!(outline(text, Layout::Assembly), expected);
}
