//! Inputs that the fuzzers found, cut down to their cause.

use gpuasm::summary::Isa;

use crate::invariants;

const AMDGPU: &[&str] = &[
    ".amdgpu_metadata\na: /*\n\t.end_amdgpu_metadata\n",
    "s_nop 0 ; a page break follows\x0C\n# here too\x0C\n",
    "k.o: file format elf64-amdgpu\x0C\n0000000000000018 <k>:\ns_endpgm\n",
    ".ident '  '",
    ".type f,@function\nf: s_nop 0\n.size other, 4\ns_endpgm\n",
    ".ident a:: #b;c",
    ".if 0\n:#;\n.endif\n",
    ".if 0\n$\r\x0C\n.endif\n",
    ".if 0\n'\r'\n.endif\n",
    ".macro m\n5  1\n.endm\nasic(VI)",
    ".macro m\n.endif\n5  1\n.endm\nasic(VI)",
    ".macro m\nasic(VI)\nn:r 0\n.endm",
    "asic(VI)\nn:r 0\n",
    "asic(VI)\n.if 0\n  5  1\n.endif\n",
];

fn assert_all(text: &str, isa: Isa) {
    for module in invariants::read(text, isa) {
        invariants::diagnostics_lie_in_the_text(&module);
        invariants::formatting_changes_no_token(&module);
        invariants::ANALYSES.iter().for_each(|invariant| invariant(&module));
    }
}

#[test]
fn amdgpu_keeps_every_invariant() {
    AMDGPU.iter().for_each(|text| assert_all(text, Isa::Amdgpu));
}

#[test]
fn a_listing_stays_one_when_its_lines_grow() {
    let code = "s_nop 0;a\n".repeat(190);
    assert_all(&format!("a heading\n{code}0000000000000018 <k>:\n"), Isa::Amdgpu);
}

#[test]
fn a_listing_is_formatted_unless_it_has_a_macro() {
    let format = |text: &str| gpuasm::amdgpu::Module::parse(text).format().unwrap();
    let listing = "0000000000000000 <k>:\n s_nop   0\n.amdhsa_kernel k\n.amdhsa_next_free_vgpr 1\n\
        .amdhsa_next_free_sgpr 1\n.end_amdhsa_kernel\n";
    assert!(format(listing).contains("s_nop 0"));
    let with_macro = format!("{listing}.macro m\n.endm\n");
    assert_eq!(format(&with_macro), with_macro);
}
