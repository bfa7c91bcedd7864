//! Any text: no panic, nothing lost, and every span within its file.

use gpuasm::amdgpu::Module;
use gpuasm::highlight;
use gpuasm::summary::Isa;
use gpuasm::text::{Source, Span};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "\n", "\n", "\n", "\n", "\r\n", " ", " ", "\t", ",", ", ", ":", "::", "(", ")", "[", "]", "{", "}",
    "|", "-", "+", "&", "=", "<", ">", "%", "@", "\"", "'", "\\", "\\a", "\\()", "\\@", ";", "//", "/*",
    "*/", "#", "é", "\0", ".", "0", "1", "3", "1b", "1f", "0x", "1.5", "65533", "99999999999999999999",
    "a", "m", "v", "v1", "v[", "s[0:1]", "vcc", "off", "glc", "offset:", "dim:", "neg(", "max(",
    "vmcnt(", "@rel32@lo", ".L1", "\nv_add_f32 ", "\ns_branch ", "\nimage_load ", "\nexp ", "\ns_endpgm",
    "v_dual_mov_b32 ", "\n.macro m a\n", "\n.endm\n", "\nm ", "\n.rept 3\n", "\n.irp a, ", "\n.irpc a, ",
    "\n.endr\n", "\n.if ", "\n.ifc ", "\n.else\n", "\n.endif\n", "\n.exitm\n", "\n.altmacro\n", "\n.end",
    "\n.set a, ", "\n.long ", "\n.section ", "\n.globl a\n", "\n.size a, 1\n", "\n.type a,@object\n",
    "\n.loc 1 ", "\n.amdhsa_kernel a\n", "\n.amdhsa_next_free_vgpr ", "\n.end_amdhsa_kernel\n",
    "\n.amdgpu_metadata\n", "amdhsa.kernels", "\n.end_amdgpu_metadata\n", "\n.include \"x\"\n",
    "\n.amdgcn_target \"gfx942\"\n", "\n00 <a>:\n", "\nBB0:\n", "\ndisasm:\n", "\nshader main\n",
    "\nDisassembly of section .text:\n", "// 000000000004: BF820000", "\n...\n", "\na: ",
];

fn config() -> Config {
    Config { rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() }
}

fn text_of_pieces() -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(PIECES), 0..60).prop_map(|pieces| pieces.concat())
}

fn exercise(source: Source) {
    let text = source.text();
    let module = Module::parse(source.clone());
    assert_eq!(module.to_string(), text);
    for fault in module.check() {
        for label in [&fault.primary].into_iter().chain(&fault.related) {
            assert!(text.get(label.span.range()).is_some(), "{fault:?}");
        }
    }
    for statement in module.statements() {
        assert!(statement.is_expanded() || statement.text() == &text[statement.span()]);
    }
    for function in module.functions() {
        assert!(text.contains(&function.to_string()));
    }
    module.instructions().for_each(|instruction| _ = instruction.branch_target());
    assert_eq!(module.summary().functions.len(), module.functions().len());
    assert!(serde_json::to_string(&module).is_ok());
    highlight::strip(&gpuasm::Module::Amdgpu(module));
    highlight::strip(&gpuasm::Module::Ptx(gpuasm::ptx::Module::parse(source.clone())));
    gpuasm::amdgpu::is_amdgpu(text);
    for isa in [Isa::Amdgpu, Isa::Ptx] {
        assert_only_blanks_between_tokens(text, isa);
    }
}

fn assert_only_blanks_between_tokens(text: &str, isa: Isa) {
    let is_blank = |gap: &str| gap.bytes().all(|byte| byte <= b' ');
    let mut at = 0;
    for token in highlight::tokens(text, isa) {
        assert!(
            !token.span.is_empty() && is_blank(&text[Span { start: at, end: token.span.start }])
        );
        at = token.span.end;
    }
    assert!(is_blank(&text[at as usize..]));
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn any_bytes_are_read(bytes in prop::collection::vec(any::<u8>(), 0..200)) {
        exercise(Source::decode(bytes));
    }

    #[test]
    fn any_mixture_of_syntax_is_read(text in text_of_pieces()) {
        exercise(text.into());
    }

    #[test]
    fn any_body_of_a_macro_is_read(text in text_of_pieces()) {
        exercise(format!(".macro outer a\n{text}\n.endm\nouter é\nouter").into());
    }

    #[test]
    fn line_ends_make_no_difference(text in text_of_pieces()) {
        let reading = |text: &str| {
            let module = Module::parse(text);
            (module.statement_count(), crate::amdgpu_syntax::faults(&module))
        };
        let unix = text.replace('\r', "");
        prop_assert_eq!(reading(&unix), reading(&unix.replace('\n', "\r\n")));
    }
}
