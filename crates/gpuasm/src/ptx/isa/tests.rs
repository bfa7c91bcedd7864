use super::*;
use crate::ptx::modifier::{DataType, MulMode};
use crate::ptx::{Module, Op, Target, Version};

fn fault(mnemonic: &str) -> String {
    let mismatch = Spelling::parse(mnemonic).unwrap_err();
    mismatch.help().map_or(mismatch.to_string(), |help| format!("{mismatch}; {help}"))
}

#[test]
fn tables_are_sorted_for_binary_search() {
    assert!(opcodes().is_sorted_by_key(Opcode::name));
    assert!(special_registers().is_sorted_by_key(SpecialRegister::name));
    assert!(Target::ALL.is_sorted() && Version::ALL.is_sorted());
    assert!(
        opcodes()
            .iter()
            .all(|it| Opcode::of(it.name()).is_some_and(|found| found.name() == it.name()))
    );
}

#[test]
fn modifiers_come_in_any_order_but_types_keep_theirs() {
    assert!(Spelling::parse("atom.u32.add.global.gpu.acq_rel").is_ok());
    assert!(Spelling::parse("add .s32").is_ok());
    let convert = Spelling::parse("cvt.f32.f64.rz").unwrap();
    assert_eq!(convert.modifiers().dtype(), Some(DataType::F32));
    assert_eq!(convert.modifiers().atype(), Some(DataType::F64));
}

#[test]
fn a_mismatch_says_what_to_change() {
    assert_eq!(fault("addd.s32"), "unknown instruction `addd`; did you mean `add`?");
    assert_eq!(fault("bar.synk"), "unknown instruction `bar.synk`; did you mean `bar.sync`?");
    assert_eq!(fault("ld.globl.u32"), "`ld` has no modifier `.globl`; did you mean `.global`?");
    assert_eq!(fault("popc.u32"), "`popc` has no modifier `.u32`; `popc` takes `.b32` or `.b64`");
    assert_eq!(fault("popc"), "`popc` lacks a type; add `.b32` or `.b64`");
    assert_eq!(fault("add.ftz.ftz.f32"), "`.ftz` is repeated");
    assert_eq!(fault("mul.s32.lo"), "`.lo` is out of order; did you mean `mul.lo.s32`?");
    assert_eq!(fault("mul .wide.s32"), "no space may follow `mul` in this instruction's name");
    assert_eq!(fault("ld.acquire.u32"), "`.acquire` needs `.cta`, `.cluster`, `.gpu` or `.sys`");
    assert_eq!(
        fault("ld.shared.nc.u32"),
        "`.shared` cannot be combined with `.nc`; `.nc` needs `.global`"
    );
    assert_eq!(
        fault("cvt.rn.f64.f32"),
        "a conversion from `.f32` to `.f64` is exact, and takes no rounding"
    );
}

#[test]
fn targets_are_a_set_and_not_a_scale() {
    let spelling = Spelling::parse("setmaxnreg.inc.sync.aligned.u32").unwrap();
    let gate = spelling.signatures()[0].requirements()[0].gate();
    let allows = |target: &&str| gate.allows(Version::new(9, 5), target.parse().unwrap());
    let targets = ["sm_90", "sm_90a", "sm_100", "sm_101a", "sm_103f", "sm_120"];
    assert!(targets.into_iter().filter(allows).eq(["sm_90a", "sm_101a", "sm_103f"]));
}

#[test]
fn views_name_the_operands_of_each_form() {
    let module = Module::parse(
        ".entry k() { mul.wide.u32 d, a, 4; setp.lt.and.s32 p|q, a, b, !c; bar.red.or.pred p, 0, q;
                      call (r), f, (x, y); warp.speed d; add.u32 d; }",
    );
    let ops: Vec<_> = module.instructions().map(|instruction| instruction.op()).collect();
    let [
        Op::Mul(mul),
        Op::Setp(setp),
        Op::BarRed(bar),
        Op::Call(call),
        Op::Unknown(_),
        Op::Unknown(_),
    ] = ops[..]
    else {
        panic!("{ops:?}");
    };
    assert_eq!((mul.mode(), mul.ty(), mul.b().text()), (Some(MulMode::Wide), DataType::U32, "4"));
    assert_eq!(
        [setp.dst(), setp.second().unwrap(), setp.c().unwrap()].map(|it| it.text()),
        ["p", "q", "!c"]
    );
    assert_eq!((bar.threads().is_none(), bar.c().text()), (true, "q"));
    assert_eq!((call.callee().text(), call.arguments().unwrap().parts().len()), ("f", 2));
}

#[test]
fn uses_tell_reads_from_writes() {
    let module = Module::parse(
        ".entry k() { @p ld.v2.u32 {a, _}, [b]; st.u32 [a], b; call (r), f, (x); call f, (x); future a; }",
    );
    let uses = module.instructions().map(|instruction| {
        let mut uses = Vec::new();
        instruction.for_each_use(|it| uses.push(format!("{} {:?}", it.name, it.access)));
        uses.join(", ")
    });
    let expected = [
        "p Read, a Write, b Read",
        "a Read, b Read",
        "r Write, f Read, x Read",
        "f Read, x Read",
        "a ReadWrite",
    ];
    assert_eq!(uses.collect::<Vec<_>>(), expected);
}

#[test]
fn completions_leave_out_what_the_modifiers_rule_out() {
    let offers = |mnemonic, word| completions(mnemonic).iter().any(|it| it.word == word);
    assert!(offers("ld.global", "nc") && offers("ld.global", "v4"));
    assert!(!offers("ld.shared", "nc") && !offers("ld.global", "shared"));
    assert!(!offers("ld.global.nc", "mmio"));
}

#[test]
fn every_instruction_can_be_explained() {
    for opcode in opcodes() {
        assert_eq!(
            Explanation::of(opcode.name()).unwrap().forms.len(),
            opcode.forms().len(),
            "{opcode:?}"
        );
    }
}
