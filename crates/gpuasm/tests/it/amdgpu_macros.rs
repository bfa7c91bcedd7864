use std::fs;

use gpuasm::amdgpu::{Module, Options};
use gpuasm::text::Label;

use crate::amdgpu_syntax::{evaluated, faults, reads_as};

#[test]
fn arguments_by_place_by_name_and_by_default() {
    reads_as(
        r#".macro m a:req, b=7 c, rest:vararg
             s_nop \a, \b, 1\c\()0 \rest
           .endm
           m 1 + 2 4
           m b=5, a=(1 + 1)
           m "8, 9",, 2, 3, 4"#,
        &["s_nop 3 4 10", "s_nop 2 5 10", "s_nop 8 9 7 120 3 4"],
    );
}

#[test]
fn a_macro_may_take_the_name_of_an_instruction_until_it_is_purged() {
    reads_as(
        ".macro s_nop n\n s_sleep \\n\n.endm\ns_nop 1\n.purgem s_nop\ns_nop 2",
        &["s_sleep 1", "s_nop 2"],
    );
}

#[test]
fn counters_recursion_and_early_exit() {
    reads_as(
        r".macro down n
            .if \n == 0
              .exitm
            .endif
            again\@: s_cbranch_scc0 again\@
            down \n-1
          .endm
          down 2",
        &["s_cbranch_scc0 $again0", "s_cbranch_scc0 $again1"],
    );
}

#[test]
fn repetitions_nest() {
    reads_as(
        r"i = 0
          .rept 2
            .irp r, s, v
              s_nop \r\()[i]
            .endr
            i = i + 1
          .endr
          .irpc c, 45
            s_sleep \c+\+
          .endr
          .rept 0
            nonsense
          .endr",
        &["s_nop s0", "s_nop v0", "s_nop s1", "s_nop v1", "s_sleep 4", "s_sleep 6"],
    );
}

#[test]
fn alternate_mode_evaluates_arguments_and_needs_no_backslash() {
    reads_as(
        ".altmacro\n.macro m n, text\n s_nop v\\n, n&0, text\n.endm\nm %2*3, <1, 2>",
        &["s_nop v6 60 1 2"],
    );
}

#[test]
fn only_the_branch_that_holds_is_read() {
    reads_as(
        r#".ifdef missing
             .if whatever
               not code, it's prose
             .else
             .endif
           .elseif 2 > 1
             .ifnb
               s_nop 1
             .else
               s_nop 2
             .endif
           .elseif missing
           .else
             s_nop 3
           .endif
           .ifc a b, a b
             .ifnes "x", "y"
               s_nop 4
             .endif
           .endif
           .end
           s_nop 5"#,
        &["s_nop 2", "s_nop 4"],
    );
}

#[test]
fn blocks_must_close() {
    for (text, line) in [(".if 1\ns_nop 0", 1), ("\n.macro m", 2), (".rept 2", 1), ("\n.endr", 2)] {
        assert_eq!(faults(&Module::parse(text)), [(line, "syntax")], "{text}");
    }
}

fn place(module: &Module, label: &Label) -> String {
    let file = label.file.as_ref().unwrap_or(module.source());
    format!("{} {}", file.position(label.span.start), &file.text()[label.span])
}

#[test]
fn a_fault_points_at_the_line_of_the_macro_and_at_each_use() {
    let module = Module::parse(
        ".macro inner r\n s_nop 0\n v_mov_b32 \\r, 0\n.endm\n.macro outer\n inner s0\n.endm\nouter",
    );
    let [fault] = &module.check()[..] else { panic!("{:?}", module.check()) };
    assert_eq!(place(&module, &fault.primary), r"3:2 v_mov_b32 \r, 0");
    let uses: Vec<_> = fault.related.iter().map(|label| place(&module, label)).collect();
    assert_eq!(uses, ["6:2 inner s0", "8:1 outer"]);
    assert!(fault.help.contains(&"the line expands to `v_mov_b32 s0, 0`".to_owned()));
}

#[test]
fn a_repetition_reports_a_fault_once() {
    assert_eq!(faults(&Module::parse(".rept 50\n s_nop (\n.endr")), [(2, "syntax")]);
}

#[test]
fn files_are_included_only_where_that_is_allowed() {
    let directory = tempfile::tempdir().unwrap();
    fs::write(
        directory.path().join("a.inc"),
        "\u{FEFF}.macro idle\r\n s_nop N\r\n.endm\r\n.oops\r\n",
    )
    .unwrap();
    let text = ".include \"a.inc\"\nidle";
    assert_eq!(faults(&Module::parse(text)), [(1, "include")]);

    let options = Options::default().include_directory(directory.path()).define("N", 3);
    let module = Module::parse_with(text, &options);
    assert_eq!(evaluated(&module), ["s_nop 3"]);
    let [fault] = module.diagnostics() else { panic!() };
    assert_eq!(place(&module, &fault.primary), "4:1 .oops");
    assert_eq!(place(&module, &fault.related[0]), "1:1 .include \"a.inc\"");
    assert_eq!(module.to_string(), text);
}

#[test]
fn runaway_expansion_stops_at_a_limit_and_the_rest_is_read() {
    let directory = tempfile::tempdir().unwrap();
    fs::write(directory.path().join("self.inc"), ".include \"self.inc\"").unwrap();
    let options = Options::default().include_directory(directory.path());
    for text in [
        ".macro m\n m\n m\n.endm\nm",
        ".rept 1<<62\n.endr",
        ".rept 2000\n.rept 2000\n.endr\n.endr",
        ".include \"self.inc\"",
        &format!("s_nop {}1", "(".repeat(5000)),
    ] {
        let module = Module::parse_with(format!("{text}\ns_endpgm"), &options);
        let codes: Vec<_> = module.diagnostics().iter().map(|fault| fault.code.name).collect();
        assert_eq!((codes, evaluated(&module)), (vec!["limit"], vec!["s_endpgm".to_owned()]));
    }
}
