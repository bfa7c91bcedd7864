//! Any text: no panic, nothing lost, and every span within its file.

use gpuasm::amdgpu::Module;
use gpuasm::summary::Isa;
use gpuasm::text::Source;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::invariants::assert_whole;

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

proptest! {
    #![proptest_config(config())]

    #[test]
    fn any_bytes_are_read(bytes in prop::collection::vec(any::<u8>(), 0..200)) {
        assert_whole(Source::decode(bytes), Isa::Amdgpu);
    }

    #[test]
    fn any_mixture_of_syntax_is_read(text in text_of_pieces()) {
        assert_whole(text.as_str(), Isa::Amdgpu);
        assert_whole(text, Isa::Ptx);
    }

    #[test]
    fn any_body_of_a_macro_is_read(text in text_of_pieces()) {
        assert_whole(format!(".macro outer a\n{text}\n.endm\nouter é\nouter"), Isa::Amdgpu);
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
