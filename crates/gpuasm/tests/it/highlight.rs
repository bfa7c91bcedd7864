use gpuasm::summary::Isa;
use gpuasm::text::TokenClass;
use gpuasm::{Module, ReadOptions, highlight};

/// The tokens but for punctuation, each with the start of its class's name.
fn classes(text: &str, isa: Isa) -> String {
    let tokens = highlight::tokens(text, isa).into_iter();
    let shown = tokens.filter(|token| token.class != TokenClass::Punctuation);
    let shown = shown.map(|token| format!("{}={}", &text[token.span], &token.class.name()[..3]));
    shown.collect::<Vec<_>>().join(" ")
}

#[test]
fn ptx_instructions() {
    assert_eq!(
        classes("L1: @!%p1 ld.global.v2.bf16x2 {%r1,_}, [g+0x4]; // c", Isa::Ptx),
        "L1=lab %p1=reg ld=opc .global=mod .v2=mod .bf16x2=typ %r1=reg g=sym 0x4=num // c=com"
    );
    assert_eq!(
        classes("mov.u32 %r1, %tid.x\nbra done;\nadd.s32 %r2, 09, `", Isa::Ptx),
        "mov=opc .u32=typ %r1=reg %tid=spe .x=mod bra=opc done=lab add=opc .s32=typ %r2=reg 09=err `=err"
    );
}

#[test]
fn ptx_declarations() {
    assert_eq!(
        classes(
            ".target sm_80\n.func (.reg .b32 out)\nadd() { .reg .pred p<2>; not.pred p1, out; }",
            Isa::Ptx
        ),
        ".target=dir sm_80=sym .func=dir .reg=dir .b32=typ out=reg add=sym .reg=dir .pred=typ p=reg \
         2=num not=opc .pred=typ p1=reg out=reg"
    );
}

#[test]
fn ptx_directives_may_share_a_line() {
    assert_eq!(
        classes(".version 9.5 .section .debug_info { .b8 1 .b32 .debug_str }", Isa::Ptx),
        ".version=dir 9.5=num .section=dir .debug_info=sym .b8=dir 1=num .b32=dir .debug_str=sym"
    );
}

#[test]
fn amdgpu_instructions() {
    assert_eq!(
        classes(
            "done: buffer_load_dword v[n], off, s[0:3], m0 offset:4 glc\ns_branch done ; c",
            Isa::Amdgpu
        ),
        "done=lab buffer_load_dword=opc v=reg n=sym off=mod s[0:3]=reg m0=spe offset=mod 4=num \
         glc=mod s_branch=opc done=lab ; c=com"
    );
    assert_eq!(
        classes("v_nop 0x, abs(a0) :: v_nop f@rel32 dim:2D \"open", Isa::Amdgpu),
        "v_nop=opc 0x=err abs=mod a0=reg v_nop=opc f=sym @rel32=typ dim=mod 2D=sym \"open=err"
    );
}

#[test]
fn amdgpu_macros_metadata_and_listings() {
    assert_eq!(
        classes(
            "top\\@: v_\\op v\\n\n.amdgpu_metadata\n.name: it's\n.end_amdgpu_metadata",
            Isa::Amdgpu
        ),
        "top\\@=lab v_\\op=opc v\\n=sym .amdgpu_metadata=dir .name=mod it=str s=str \
         .end_amdgpu_metadata=dir"
    );
    assert_eq!(classes("0010 <main>:\n\t\t...", Isa::Amdgpu), "0010=num <main>:=lab ...=com");
}

#[test]
fn html_keeps_text_as_text() {
    let html = highlight::html("s_nop 1<2 ; </pre><script>&", Isa::Amdgpu);
    assert!(html.contains("&lt;/pre&gt;&lt;script&gt;&amp;") && html.contains("</span>&lt;<span"));
}

fn stripped(text: &str) -> String {
    highlight::strip(&Module::read(text, &ReadOptions::default()).unwrap()[0]).text
}

#[test]
fn stripping_ptx_keeps_what_is_used() {
    let text = ".version 8.0\n.target sm_80, debug // c\n\n\n.file 1 \"a.cu\"
.entry _Z1fi(.param .u32 _Z1fi_param_0) {
$L0:
  .loc 1 2 3
$L1: ret;
  @%p bra/**/$L2;
$L2:
}
.section .debug_info {\n.b64 $L0\n}\n";
    let expected = ".version 8.0\n.target sm_80\n
.entry f(int)(.param .u32 f(int)_param_0) {
 ret;
  @%p bra $L2;
$L2:
}\n";
    assert_eq!(stripped(text), expected);
}

#[test]
fn stripping_amdgpu_keeps_what_is_used() {
    let text = "k:\n.Ltmp0:\n\t.cfi_startproc\n1:\n\ts_branch 1b ; loop\n\t.section .debug_info\n\t.long .Ltmp0\n";
    assert_eq!(stripped(text), "k:\n1:\n\ts_branch 1b\n");
    let listing = "<k>:\n\ts_branch 1 // 00000000: BF820001\n\ts_nop 0 // 00000004: BF800000\n\ts_endpgm // 00000008: BF810000\n";
    assert_eq!(stripped(listing), listing.replace(" // 00000004: BF800000", ""));
}
