use gpuasm::amdgpu::{self, Module, Operand, OperandKind, StatementKind};

/// Each instruction with its operands and modifiers as they were evaluated.
pub fn evaluated(module: &Module) -> Vec<String> {
    let line = |instruction: amdgpu::Instruction| {
        let modifiers = instruction.modifiers().map(|modifier| match modifier.value() {
            Some(value) => format!("{}:{}", modifier.kind(), shown(value)),
            None => format!("{}{}", if modifier.is_negated() { "!" } else { "+" }, modifier.kind()),
        });
        let parts = instruction.operands().map(operand).chain(modifiers);
        parts.fold(instruction.mnemonic().to_owned(), |line, part| line + " " + &part)
    };
    module.instructions().map(line).collect()
}

fn operand(operand: Operand) -> String {
    let it = operand.modifiers();
    let marks = [(it.neg(), "neg "), (it.abs(), "abs "), (it.sext(), "sext "), (it.lit(), "lit ")];
    let marks: String = marks.iter().filter(|(is_set, _)| *is_set).map(|(_, mark)| *mark).collect();
    let value = shown(operand.kind());
    if marks.is_empty() { value } else { format!("({marks}{value})") }
}

fn shown(kind: OperandKind) -> String {
    let joined = |items: amdgpu::Operands| items.map(operand).collect::<Vec<_>>().join(",");
    match kind {
        OperandKind::Register(register) => register.to_string(),
        OperandKind::Integer(value) => value.to_string(),
        OperandKind::Float(value) => format!("{value:?}"),
        OperandKind::Symbol(symbol) => format!("${symbol}"),
        OperandKind::Expression(expression) => format!("?{:?}", expression.value()),
        OperandKind::List(items) => format!("[{}]", joined(items)),
        OperandKind::Call(call) => format!("{}({})", call.builtin(), joined(call.arguments())),
        other => format!("{other:?}"),
    }
}

/// Each diagnostic as its line and code.
pub fn faults(module: &Module) -> Vec<(u32, &'static str)> {
    let line = |fault: &gpuasm::text::Diagnostic| module.source().position(fault.span().start).line;
    module.diagnostics().iter().map(|fault| (line(fault), fault.code.name)).collect()
}

#[track_caller]
pub fn reads_as(text: &str, expected: &[&str]) {
    let module = Module::parse(text);
    assert!(module.diagnostics().is_empty(), "{:?}", module.diagnostics());
    assert_eq!(evaluated(&module), expected);
}

#[test]
fn registers_in_every_spelling() {
    reads_as("V_MOV_B16 v17.h, v[2 + 1].l", &["v_mov_b16 v17.h v3.l"]);
    reads_as("s_mov_b64 [s0,s1] [vcc_lo, vcc_hi]", &["s_mov_b64 s[0:1] vcc"]);
    reads_as("v_nop acc3, a16, ttmp[4:7], scc, V1", &["v_nop a3 a16 ttmp[4:7] src_scc $V1"]);
    reads_as("image_load a16, [v1,v2], s[0:7] a16", &["image_load a16 [v1,v2] s[0:7] +a16"]);
}

#[test]
fn source_modifiers_are_told_from_expressions() {
    reads_as(
        "v_fma_f32 -|v1|, neg(abs(v2)), sext(v5), lit(1), -1, neg(1), -abs(-0.5), |(1|2)|, -s[0]",
        &["v_fma_f32 (neg abs v1) (neg abs v2) (sext v5) (lit 1) -1 (neg 1) (neg abs -0.5) \
           (abs 3) (neg s0)"],
    );
}

#[test]
fn modifiers_and_calls() {
    reads_as(
        "ds_swizzle_b32 v0, v1 offset:swizzle(SWAP, 1) noglc op_sel:[0,1] dim:2D th : TH_LOAD_NT",
        &["ds_swizzle_b32 v0 v1 offset:swizzle($SWAP,1) !glc op_sel:[0,1] dim:$2D th:$TH_LOAD_NT"],
    );
    reads_as(
        "s_waitcnt vmcnt(0) & lgkmcnt(1), expcnt(2)\ns_getreg_b32 s0, {id: 1, size: 4}",
        &["s_waitcnt vmcnt(0) lgkmcnt(1) expcnt(2)", "s_getreg_b32 s0 hwreg(1,0,4)"],
    );
    reads_as(
        "exp mrt0 v0, off done\nv_interp_mov_f32 v0, p10, attr3.z",
        &[
            "exp ExportTarget(Mrt(0)) v0 Off +done",
            "v_interp_mov_f32 v0 Slot(P10) Attribute { index: 3, channel: Z }",
        ],
    );
}

#[test]
fn flags_are_not_reserved_words() {
    reads_as(
        "lds = 8\ndone: s_branch done\ns_mov_b32 m0, lds\nbuffer_load_dword off, s[0:3], 0 lds scc",
        &["s_branch $done", "s_mov_b32 m0 8", "buffer_load_dword Off s[0:3] 0 +lds +scc"],
    );
}

#[test]
fn expressions_follow_gnu_as() {
    for (expression, value) in [
        ("010", 8),
        ("1|2+1", 4),
        ("1==1", -1),
        ("2&&3", 1),
        ("-1>>60", 15),
        ("0b101 + 0ffh + 'a'", 357),
        ("max(1, 7, 3) % 4 /* c */ * !0", 3),
        ("alignto(5, 4) ! ~1", 9),
    ] {
        assert_eq!(amdgpu::evaluate(expression), Some(value), "{expression}");
    }
    assert_eq!(amdgpu::evaluate("1/0"), None);
    reads_as("v_nop 1e3, .5, 0x1.8p1, 0xffffffff", &["v_nop 1000.0 0.5 3.0 4294967295"]);
}

#[test]
fn a_symbol_has_the_value_that_it_has_where_it_is_used() {
    reads_as(
        ".set a, b+1\nn = 1\ns_nop n, a*2, f@rel32@lo+4\n.set n, n+1\nb = 4\ns_nop n, a",
        &["s_nop 1 ?Some(10) ?None", "s_nop 2 5"],
    );
    let cycle = Module::parse(".set a, b\n.set b, a\nv_nop v[a]");
    assert_eq!(faults(&cycle), [(3, "not-constant")]);
}

#[test]
fn the_assembler_sets_some_symbols_itself() {
    reads_as(
        ".amdgcn_target \"amdgpu9.42-amd-amdhsa-unknown-gfx942\"
         v_nop v[8:9]
         s_nop .amdgcn.next_free_vgpr, .amdgcn.gfx_generation_minor, .option.machine_version_major
         .ifdef .option.machine_version_major\n .err\n .endif",
        &["v_nop v[8:9]", "s_nop 10 4 9"],
    );
}

#[test]
fn a_dual_issue_is_one_statement_of_two_instructions() {
    let module = Module::parse("v_dual_mov_b32 v0, 1 :: v_dual_mov_b32 v1, v2 ; both");
    let [statement] = module.statements().collect::<Vec<_>>()[..] else { panic!() };
    let StatementKind::DualIssue(x, y) = statement.kind() else { panic!() };
    assert_eq!((x.text(), y.text()), ("v_dual_mov_b32 v0, 1", "v_dual_mov_b32 v1, v2"));
    assert_eq!(y.statement().span(), x.span().to(y.span()));
    assert_eq!(module.summary().functions[0].instructions, Some(1));
}

#[test]
fn each_bad_statement_costs_only_itself() {
    let module = Module::parse(
        "v_mov_b32 v[3:1], 0
         s_nop 1
         v_add_f32 v0, |v1, v2
         .p2algin 8
         v_dual_mov_b32 v0, 1 :: v_dual_mov_b32 v1, (
         buffer_load_dword v0 glc, off
         ds_read_b32 v0, v1 ofset:4
         again: again: s_branch .Lnowhere
         s_nop 2 /* open",
    );
    assert_eq!(evaluated(&module), ["s_nop 1", "s_branch $.Lnowhere", "s_nop 2"]);
    let expected = [
        (1, "out-of-range"),
        (3, "syntax"),
        (4, "unknown-directive"),
        (5, "syntax"),
        (6, "syntax"),
        (7, "unknown-modifier"),
        (8, "duplicate"),
        (8, "undefined-label"),
        (9, "syntax"),
    ];
    assert_eq!(faults(&module), expected);
}

#[test]
fn a_visibility_takes_only_names() {
    let module = Module::parse(".hidden a, \"b c\"\n.protected k\u{a0}\u{a0}; pasted\n.local a b");
    assert_eq!(faults(&module), [(2, "syntax"), (3, "syntax")]);
}

#[test]
fn numbered_labels_resolve_by_direction() {
    let module = Module::parse("1: s_branch 1f\n1: s_branch 1b\n1: s_endpgm");
    let targets = module.instructions().filter_map(|it| Some(it.branch_target()?.index()));
    assert_eq!(targets.collect::<Vec<_>>(), [2, 2]);
}

#[test]
fn descriptors_are_checked_for_their_processor() {
    let module = Module::parse(
        ".amdgcn_target \"amdgcn-amd-amdhsa--gfx90a\"
         .amdhsa_kernel k
           .amdhsa_next_free_vgpr 8
           .amdhsa_next_free_sgpr 103
           .amdhsa_accum_offset 12
           .amdhsa_wavefront_size32 1
           .amhsa_ieee_mode 1
           .amdhsa_accum_offset 4
         .end_amdhsa_kernel",
    );
    let codes: Vec<_> = module.check().iter().map(|fault| fault.code.name).collect();
    assert_eq!(
        codes,
        ["out-of-range", "out-of-range", "unsupported-target", "unknown-directive", "duplicate"]
    );
}

#[test]
fn amdgpu_is_told_from_other_text() {
    for text in ["# 1\n/* a\n b */ k: S_ENDPGM", "v_mvo_b32 v0, v1", ".include \"a.inc\"\nKERNEL 4"]
    {
        assert!(amdgpu::is_amdgpu(text), "{text}");
    }
    for text in ["Notes\n```\ns_endpgm\n```", ".set n, 1\nf: movl $1, %eax", "s_count = 4", "exp x"]
    {
        assert!(!amdgpu::is_amdgpu(text), "{text}");
    }
}
