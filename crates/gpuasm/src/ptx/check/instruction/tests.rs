use crate::ptx::Module;

const DECLARATIONS: &str = ".global .u32 g[4]; .shared .u32 s;
    .func (.param .u32 out) f(.param .u32 in) {
    .reg .pred %p<4>; .reg .b16 %h<4>; .reg .b32 %r<4>; .reg .u32 %u<4>; .reg .f32 %f<4>;
    .reg .b64 %rd<4>; .reg .v2 .b32 %v; .param .u32 arg; top:";

/// Each diagnostic's code, the text that it underlines, and its message.
fn check_under(header: &str, instruction: &str) -> Vec<(&'static str, String, String)> {
    let module = Module::parse(format!("{header} {DECLARATIONS} {instruction}; }}"));
    let diagnostics =
        module.check().into_iter().filter(|it| it.code != crate::ptx::codes::UNWRITTEN_REGISTER);
    diagnostics.map(|it| (it.code.name, module.text()[it.span()].to_owned(), it.message)).collect()
}

fn check(instruction: &str) -> Vec<(&'static str, String, String)> {
    check_under(".version 8.3 .target sm_90a", instruction)
}

#[test]
fn valid_instructions_pass() {
    for instruction in [
        "@!%p1 add.u32 %r1, %u1, -1",
        "add.f32 %f1, %r1, 1.5",
        "and.b32 %r1, %f1, 0f3F800000",
        "add.u32 %v.x, %v.y, %r1+4",
        "mul.wide.u32 %rd1, %r1, %r2",
        "ld.global.u8 %rd1, [g+4]",
        "ld.u32 %r1, g[%r2+1]",
        "ld.shared.v2.f32 {%f1, _}, [%r1]",
        "ld.global.v2.u32 %v, [%rd1].unified",
        "st.local.v2.u32 [16], {%f1, %r1}",
        "mov.b64 {%r1, _}, %rd1",
        "mov.b32 %r1, {%h1, 0}",
        "mov.u16 %h1, %tid.x",
        "mov.u64 %rd1, f",
        "cvta.shared.u64 %rd1, s",
        "setp.lt.and.s32 _|%p1, %r1, 0, !%p2",
        "bar.red.popc.u32 %r1, 0, 64, %p1",
        "barrier.cta.aligned.sync 0",
        "bar .sync 0",
        "st.param.u32 [out], %r1",
        "bra.uni top",
    ] {
        assert_eq!(check(instruction), [], "{instruction}");
    }
}

#[test]
fn one_fault_gives_one_error_at_its_place() {
    for (instruction, code, place) in [
        ("addd.u32 %x, %y", "unknown-opcode", "addd"),
        ("ld.globl.u32 %r1, [%rd1]", "unknown-modifier", ".globl"),
        ("ld.shared.nc.u32 %r1, [%r2]", "invalid-modifiers", ".shared"),
        ("fma.f32 %f1, %f1, %f1, %f1", "missing-modifier", "fma.f32"),
        ("sin.approx.approx.f32 %f1, %f1", "repeated-modifier", ".approx"),
        ("@%r1 ret", "operand-type", "%r1"),
        ("not.b32 %r1, %r2, %r3, 1", "operand-count", "%r3, 1"),
        ("add.u32 1, %r1, %r2", "operand-kind", "1"),
        ("add.u32 %r1, %tid.x, %r2", "operand-kind", "%tid.x"),
        ("add.u32 %r1, %r2, %r9", "undeclared", "%r9"),
        ("add.f32 %f1, %f2, 1", "operand-type", "1"),
        ("add.u32 %r1, %r2, %v.z", "operand-kind", "%v.z"),
        ("bar.sync 16", "out-of-range", "16"),
        ("bra %r1", "operand-kind", "%r1"),
        ("alloca.u64 %rd1, 8, 3", "out-of-range", "3"),
        ("ld.v4.u32 {%r1, %r2}, [%rd1]", "vector-length", "{%r1, %r2}"),
        ("ld.v2.u32 {%r1, %rd1}, [%rd2]", "operand-type", "%rd1"),
        ("ld.v2.b32 {%u1, %f1}, [%rd2]", "operand-type", "%f1"),
        ("ld.v2.u32 {_, _}, [%rd2]", "operand-kind", "{_, _}"),
        ("mov.b64 %rd1, {%h1, %h2}", "operand-type", "%h1"),
        ("ld.global.u32 %r1, [s]", "state-space", "s"),
        ("ld.global.u32 %r1, [%f1]", "operand-type", "%f1"),
        ("ld.global.u32 %r1, [16]", "operand-kind", "[16]"),
        ("ld.u32 %r1, s[1]", "operand-kind", "s"),
        ("cvta.global.u64 %rd1, s", "state-space", "s"),
        ("st.param.u32 [in], %r1", "state-space", "in"),
        ("ld.param.u32 %r1, [out]", "state-space", "out"),
        ("@%p1 st.param.u32 [arg], %r1", "state-space", "arg"),
        ("mov.u64 %rd1, arg", "operand-kind", "arg"),
        ("add.f32x2 %rd1, %rd2, %rd3", "unsupported-target", "add.f32x2"),
        ("fence.acquire.gpu", "unsupported-version", ".acquire"),
        ("mov.u32 %r1, %locality_domain_id", "unsupported-target", "%locality_domain_id"),
    ] {
        let found: Vec<_> =
            check(instruction).into_iter().map(|(code, place, _)| (code, place)).collect();
        assert_eq!(found, [(code, place.to_owned())], "{instruction}");
    }
}

#[test]
fn messages_say_what_was_expected() {
    let message = |instruction| check(instruction).remove(0).2;
    assert_eq!(
        message("add.f32 %f1, %u1, %f2"),
        "operand 2 (a) of `add.f32` must be a `.f32` value, but `%u1` is a `.u32` register"
    );
    assert_eq!(message("bar.sync"), "`bar.sync` takes 1 or 2 operands, but has 0");
    assert_eq!(
        message("ld.v4.u32 %v, [%rd1]"),
        "operand 1 (dst) of `ld.v4.u32` must be a vector of 4 elements, but it has 2 elements"
    );
}

#[test]
fn the_gate_that_asks_for_most_is_reported() {
    let errors = check_under(".version 6.0 .target sm_60", "ld.relaxed.cluster.u32 %r1, [%rd1]");
    let [(_, place, message)] = &errors[..] else { panic!("{errors:?}") };
    assert_eq!(place, ".cluster");
    assert_eq!(message, "`.cluster` in `ld.relaxed.cluster.u32` needs PTX 7.8 and sm_90 or later");
}

#[test]
fn a_removed_feature_stays_valid_for_old_targets() {
    let vote = "vote.all.pred %p1, %p2";
    assert_eq!(check_under(".version 7.0 .target sm_60", vote), []);
    assert_eq!(check_under(".version 6.3 .target sm_70", vote), []);
    assert_eq!(check_under(".version 6.4 .target sm_70", vote)[0].0, "unsupported-version");
}
