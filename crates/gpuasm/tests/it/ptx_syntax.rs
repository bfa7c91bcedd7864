//! The PTX parser and its views.

use gpuasm::ptx::{
    Constant, Directive, InitializerKind, Linkage, Module, OperandKind, ScalarType, StateSpace,
    StatementKind, VectorSize,
};

const HEADER: &str = ".version 9.5\n.target sm_90\n";

fn in_kernel(body: &str) -> Module {
    Module::parse(format!("{HEADER}.entry k() {{\n{body}\n}}\n.entry after() {{ ret; }}\n"))
}

fn error_lines(module: &Module) -> Vec<u32> {
    module
        .diagnostics()
        .iter()
        .map(|error| module.source().position(error.span().start).line)
        .collect()
}

#[test]
fn reads_the_corners_of_the_grammar() {
    for body in [
        ".reg.b32%x;mov.b32%x,1;",
        "add .s32 a, b, c; ld/* c */.global\n.u32 a, [b];",
        "add: bra add; L : @ ! p bra L;",
        "mov.f64 a, .5e-3; mov.f64 a, 1.; mov.f64 a, -0d3FF0000000000000;",
        "tex.2d.v4.f32.f32 {a, b, c, d}|p, [t, s, {x, y}];",
        "spcompress.b8.b2.sp::2:4.x1 {a}, {b}, {c, d}, e;",
        "p: .callprototype (.param .b8 _[4]) _ (.reg .u32 _) .abi_preserve 4;\ncall (r),\nf,\n(\na\n)\n, p;",
        "t: .branchtargets L<4>, M;",
        ".loc 1 2 3\n.loc 1 4 5, function_name .debug_str+4, inlined_at 1 2 3",
        "#line 3 \"x.ptx\"\n.func inner();",
    ] {
        assert_eq!(error_lines(&in_kernel(body)), [0; 0], "{body}");
    }
    for item in [
        ".extern .func f()\n.extern .func g();",
        ".align 4 .global .attribute(.managed) .u32 a, b[2] = {}, c<4>;",
        ".global .u8 bytes[] = {0xFF(generic(a)+4), 0xFF00(1000 + 2)};",
        ".global .texref t = {width = 4, filter_mode = nearest};",
        ".entry k(.param .u64 .ptr.global.align 16 p) .maxntid 1, 2 .pragma \"nounroll\"; .language \"ptx\", 7 {}",
        ".section .debug_info { a: .b8 1, -2 .b32 a-a .b64 .debug_str+4 }",
        ".metadata_section { .metadata 0 { \"name\", .b32 1 } }",
        ".nv_intermediate_source_section { .code_block { .ir_name: \"IR\" .sourceFileName: 1 .source_begin\n} \" /*\n.source_end } }",
    ] {
        assert_eq!(error_lines(&Module::parse(format!("{HEADER}{item}"))), [0; 0], "{item}");
    }
}

#[test]
fn one_bad_statement_costs_that_statement_alone() {
    for bad in [
        "mov.b64 {a, b, c;",
        "mov.b64 a, b}, c;",
        "ld.u32 a, [b-4];",
        "mov.b32 a b;",
        ".reg .b33 a;",
        ".loc 1 x 3",
        "@p { nop; }",
        "call (r),\nf,\n(\na b,\nc\n);",
        "é;",
    ] {
        let module = in_kernel(&format!("first;\n{bad}\nsecond;\n{bad}\nthird;"));
        assert_eq!(module.diagnostics().len(), 2, "{bad}");
        let opcodes: Vec<_> =
            module.instructions().map(|it| it.opcode()).filter(|&it| it != "nop").collect();
        assert_eq!(opcodes, ["first", "second", "third", "ret"], "{bad}");
        assert_eq!(module.kernels().count(), 2, "{bad}");
    }
}

#[test]
fn a_lost_brace_or_a_bad_header_gives_one_error() {
    for (first, line) in [
        (".entry k() {\n ret;\n", 5),
        (".entry k() {\n ret; }\n mov.b32 a, 1;\n ret;\n}\n", 5),
        (".entry k(.param .u33 a,\n.param .u32 b) {\n ret;\n}\n", 3),
        (".entry k() .maxntd 4 {\n ret;\n}\n", 3),
        (".entyr k(.param .u32 a)\n{\n ret;\n}\n", 3),
        (".entry k()\n mov.b32 a, 1;\n ret;\n}\n", 4),
    ] {
        let module = Module::parse(format!("{HEADER}{first}.entry after() {{ ret; }}"));
        assert_eq!(error_lines(&module), [line], "{first}");
        assert_eq!(module.function("after").unwrap().instructions().count(), 1, "{first}");
    }
}

#[test]
fn operands_are_typed_and_evaluated() {
    let module = in_kernel(
        "@!p op.a::b .c %tid.x, g+2*4, !q, -r.h0, (1<<4), _, [b+-4].unified, g[i+1], {x, 1}, s|t;",
    );
    let instruction = module.instructions().next().unwrap();
    let guard = instruction.guard().unwrap();
    assert_eq!((guard.predicate.as_str(), guard.negated), ("p", true));
    assert_eq!((instruction.opcode(), instruction.mnemonic()), ("op", "op.a::b .c"));
    assert_eq!(instruction.modifiers().collect::<Vec<_>>(), [".a::b", ".c"]);
    let kinds: Vec<_> = instruction.operands().map(|operand| operand.kind()).collect();
    use OperandKind as K;
    assert!(
        matches!(kinds[0], K::Component { base, selector } if base == "%tid" && selector == ".x")
    );
    assert!(matches!(kinds[1], K::Offset { base, offset: 8 } if base == "g"));
    assert!(matches!(kinds[2..4], [K::Not(_), K::Negated { selector: Some(_), .. }]));
    assert!(matches!(kinds[4..6], [K::Constant(Constant::Signed(16)), K::Sink]));
    assert!(matches!(kinds[6], K::Address(address) if address.offset == -4 && address.unified));
    assert!(matches!(kinds[7], K::Element { index: Some(_), offset: 1, .. }));
    assert!(
        matches!(kinds[8..], [K::Vector(parts), K::Pair(pair)] if parts.len() == 2 && pair.get(1).unwrap().text() == "t")
    );
}

#[test]
fn long_instructions_keep_all_their_operands() {
    let module = in_kernel(&format!("@{} op {}last;", "p".repeat(300), "a, ".repeat(300)));
    let operands = module.instructions().next().unwrap().operands();
    assert_eq!((operands.len(), operands.last().unwrap().text()), (301, "last"));
}

#[test]
fn variables_know_their_layout() {
    let module =
        Module::parse(".visible .const .align 32 .v2 .f32 grid[][3] = {{{1.0, 2.0}}, {}};");
    let grid = module.variables().next().unwrap();
    assert_eq!((grid.linkage(), grid.space()), (Some(Linkage::Visible), StateSpace::Const));
    assert_eq!((grid.ty(), grid.vector()), (ScalarType::F32, Some(VectorSize::V2)));
    assert_eq!((grid.size(), grid.align()), (Some(48), Some(32)));
    assert!(
        matches!(grid.initializer().unwrap().kind(), InitializerKind::List(rows) if rows.len() == 2)
    );
}

#[test]
fn modules_of_a_dump_add_up_to_the_file() {
    let dump =
        format!("\nFatbin ptx code:\n====\narch = sm_90\n{HEADER}\nFatbin elf code:\n====\n")
            .repeat(3);
    let modules = Module::parse_all(&dump);
    assert_eq!(modules.iter().map(Module::to_string).collect::<String>(), dump);
    assert_eq!(modules.len(), 3);
    let second = modules[1].statements().nth(1).unwrap();
    assert!(matches!(second.kind(), StatementKind::Directive(Directive::Version(_))));
    assert_eq!(modules[1].source().position(second.span().start).line, 14);
}

#[test]
fn a_module_can_be_shared_between_threads() {
    let module = in_kernel("ret;");
    assert_eq!(
        std::thread::scope(|scope| scope.spawn(|| module.instructions().count()).join().unwrap()),
        2
    );
}

#[test]
fn a_range_has_its_count_in_any_base() {
    let module =
        Module::parse(".reg .b32 a<0>, b<7>, c<100>, d<010>, e<0x10>, f< 12 >, g<2000000000>;");
    let counts = module.variables().map(|variable| variable.count().unwrap());
    assert_eq!(Vec::from_iter(counts), [0, 7, 100, 8, 16, 12, 2_000_000_000]);
}
