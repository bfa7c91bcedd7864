//! The checks of PTX that go beyond one instruction, and the memory that functions reach.

use gpuasm::ptx::Module;

fn module(items: &str) -> Module {
    Module::parse(format!(".version 9.5 .target sm_90 .address_size 64 {items}"))
}

fn errors(module: &Module) -> Vec<&'static str> {
    module.check().iter().filter(|it| it.is_error()).map(|it| it.code.name).collect()
}

#[test]
fn accepts_what_ptxas_accepts() {
    for items in [
        ".extern .global .u32 x[]; .visible .global .u32 x[4];",
        ".visible .func f(); .func f() { ret; } .func g(); .alias g, f;",
        ".global .u64 itself = itself; .global .b32 bits = 1.0;",
        ".entry k() { .reg .b32 %r<9>; mov.b32 %r01, 1; { .reg .b64 %r<2>; mov.b64 %r1, 1; mov.b32 %r5, 1; } }",
        ".entry k() { .reg .b32 %q<2000000000>, %q; mov.b32 %q1999999999, 1; }",
        ".entry k() { { L: bra L; } { bra L; L: } { bra M; } M: }",
        ".func g(.param .align 4 .b8 x[]) { ret; } .func f() { .param .align 4 .b8 a[12]; call g, (a); }",
        ".func g() { ret; } .global .u64 t[] = {g}; .func f(.reg .u64 a) { call a, t; T: .calltargets g; call a, T; }",
    ] {
        assert_eq!(errors(&module(items)), [""; 0], "{items}");
    }
}

#[test]
fn gives_one_error_for_each_fault() {
    for (items, code) in [
        (".address_size 64", "invalid-header"),
        (".global .u32 x; .func x() { ret; }", "duplicate"),
        (".entry k() { .reg .b32 %r<9>; .reg .b32 %r1; }", "duplicate"),
        (".entry k(.param .u32 a) { a: }", "duplicate"),
        (".entry k() { mov.b32 x, 1; .reg .b32 x; }", "undeclared"),
        (".entry k() { call f; } .func f() { ret; }", "undeclared"),
        (".entry k() { .reg .b33 x; mov.b32 x, 1; mov.b32 x, 2; }", "syntax"),
        (".global .u32 x[];", "invalid-declaration"),
        (".global .v4 .f64 x;", "invalid-declaration"),
        (".func f(); .func f(.param .u32 a) { ret; }", "invalid-declaration"),
        (".entry k() .maxntid 4 .reqntid 4 {}", "invalid-declaration"),
        (".entry k(.param .b8 big[40000]) {}", "invalid-declaration"),
        (".global .f32 x = 1;", "invalid-initializer"),
        (".shared .u32 y; .global .u64 x = y;", "invalid-initializer"),
        (".func g(.param .u32 x) { ret; } .func f(.reg .u64 a) { call g, (a); }", "invalid-call"),
        (".section .debug_info { .b8 256 }", "out-of-range"),
        (".tex .u32 t;", "unsupported-version"),
    ] {
        assert_eq!(errors(&module(items)), [code], "{items}");
    }
}

#[test]
fn a_large_module_gets_the_same_errors_from_all_threads() {
    let kernel = |index| format!(".entry k{index}() {{ {} bra missing; }}\n", "ret; ".repeat(100));
    let large = module(&(0..300).map(kernel).collect::<String>());
    let lines: Vec<_> =
        large.check().iter().map(|it| large.source().position(it.span().start).line).collect();
    assert_eq!(lines, (1..=300).collect::<Vec<_>>());
}

#[test]
fn requires_names_what_sets_the_header() {
    let module =
        module(".entry k() { .reg .b32 r; redux.sync.add.u32 r, 1, -1; } .global .u8 b = 0xFF(1);");
    let oldest = module.requires().unwrap();
    assert_eq!(format!("{} {}", oldest.target, oldest.version), "sm_80 7.2");
    assert!(module.text()[oldest.target_need.unwrap().span].starts_with("redux"));
    assert_eq!(&module.text()[oldest.version_need.unwrap().span], "0xFF(1)");
}

#[test]
fn requires_fails_where_no_header_fits() {
    let errors = module(".tex .u32 t; .func f() .noreturn { trap; }").requires().unwrap_err();
    assert!(errors[0].message.starts_with("no header allows"), "{}", errors[0]);
}

#[test]
fn memory_is_followed_through_every_kind_of_call() {
    let summary = module(
        ".shared .align 8 .b8 a[9]; .shared .u32 b;
         .func uses_a() { .local .b8 depot[16]; st.shared.u8 [a], 0; }
         .func uses_b(.param .u32 x) { st.shared.u32 [b], 0; }
         .func alias(); .alias alias, uses_a;
         .global .u64 taken[] = {uses_b};
         .entry direct() { .local .b8 depot[8]; call alias; call uses_b, (1); }
         .entry indirect() { .reg .u64 f; P: .callprototype _ (.param .u32 _); call f, (1), P; }
         .entry hidden() { .reg .u32 b; mov.u32 b, 0; }
         .func recursive() { call recursive; }",
    )
    .summary();
    let memory: Vec<_> = summary
        .functions
        .iter()
        .map(|it| (it.resources.shared_bytes, it.resources.stack_bytes))
        .collect();
    assert_eq!(
        memory[2..],
        [(Some(16), Some(24)), (Some(4), Some(0)), (Some(0), Some(0)), (Some(0), None)]
    );
}

#[test]
fn an_error_in_a_long_call_is_on_its_first_line_and_marks_the_operand() {
    let module =
        module(".func g(.param .u32 x) { ret; } .func f(.reg .u64 wide) {\ncall\ng,\n(wide);\n}");
    let error = &module.check()[0];
    assert_eq!(
        [error.span(), error.related[0].span].map(|span| &module.text()[span]),
        ["call", "wide"]
    );
}
