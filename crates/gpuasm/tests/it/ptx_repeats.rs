//! The parser, the checker and the highlighter take shortcuts through code that repeats itself. None
//! may change a result.

use gpuasm::highlight;
use gpuasm::ptx::Module;
use gpuasm::summary::Isa;
use gpuasm::text::TokenClass;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const HEADER: &str = ".version 8.0 .target sm_80 .address_size 64\n";
const REGISTERS: &str =
    ".reg .pred %p<5>; .reg .b32 %r<50>, %a1b<5>; .reg .b64 %rd<5>; .reg .f64 %x1; .reg .b32 %x2;";

/// Each `#` is a digit.
const INSTRUCTIONS: &[&str] = &[
    "add.s## %r#, %r##, ##;",
    "@%p# add.u32 %r#, %a#b#, 0#;",
    "mov.b32 %x#, 0x#F;",
    "mov.b32 %r1, 0b##;",
    "mov.b32 %r1, 1/0#;",
    "mov.b32 %r1, 7 % 0x#;",
    "mov.f64 %x1, 1e###;",
    "mov.u64 %rd1, ####################;",
    "mov.b64 %rd#, {##,##};",
    "mov.b64 %rd#, {#f3F800000, %r#};",
    "mov.u32 %r1, %envreg##;",
    "ld.local.u32 %r#, [##];",
    "ld.global.v#.u32 {%r#, %r##}, [%rd#+##];",
    "ld.shared.u32 %r#, [tile+##];",
    "bar.sync ##;",
    "bra L#;",
    "{ .reg .f64 %r<5>; add.f64 %r#, %r#, %r#; }",
    "add.f64 %r#, %r#, %r#;",
    "add.u32 %r1, /* ; */ %r#, ##;",
    "vadd.u32.u32.u32 %r1, %r2.b#, %r3;",
];

fn errors(code: &str) -> Vec<String> {
    // The shortcuts look ahead, so they stop short of the end of a file.
    let padding = " ".repeat(200);
    let text = format!(
        "{HEADER}.shared .b8 tile[50]; .entry k() {{ {REGISTERS} L1: L2:\n{code}\n}}{padding}"
    );
    let diagnostics = Module::parse(text).check().into_iter();
    diagnostics.filter(|it| it.code.name != "unwritten-register").map(|it| it.message).collect()
}

fn tokens(code: &str) -> Vec<(String, TokenClass)> {
    let text = format!("\n{code}{}", " ".repeat(200));
    let tokens = highlight::tokens(&text, Isa::Ptx).into_iter();
    tokens.map(|token| (text[token.span.range()].to_owned(), token.class)).collect()
}

/// Lines of one of the [`INSTRUCTIONS`], each with other digits.
fn repeats() -> impl Strategy<Value = Vec<String>> {
    let digit = prop::sample::select(&['0', '1', '2', '3', '4', '9']);
    let parts = (prop::sample::select(INSTRUCTIONS), prop::collection::vec(digit, 400));
    parts.prop_map(|(pattern, mut digits)| {
        let mut fill = |c| if c == '#' { digits.pop().unwrap() } else { c };
        (0..20).map(|_| pattern.chars().map(&mut fill).collect()).collect()
    })
}

fn config() -> Config {
    Config {
        cases: 40,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn an_instruction_gets_the_same_verdict_after_its_like(lines in repeats()) {
        let alone: Vec<_> = lines.iter().flat_map(|line| errors(line)).collect();
        prop_assert_eq!(errors(&lines.join("\n")), alone);
    }

    #[test]
    fn an_instruction_gets_the_same_colours_after_its_like(lines in repeats()) {
        let alone: Vec<_> = lines.iter().flat_map(|line| tokens(line)).collect();
        prop_assert_eq!(tokens(&lines.join("\n")), alone);
    }

    #[test]
    fn a_line_of_data_gets_the_same_colours_after_others(
        lines in prop::collection::vec("\\.b(8|32|64) (7|42|09|0x1F|1e3|\\.debug_str)(, ?(0|255|017|-1|2x)){0,3}", 1..20),
    ) {
        // A comment after each token keeps every shortcut from applying.
        let spaced = lines.join("\n").replace(',', "/**/,/**/").replace(' ', " /**/");
        let mut slow = tokens(&spaced);
        slow.retain(|(_, class)| *class != TokenClass::Comment);
        prop_assert_eq!(tokens(&lines.join("\n")), slow);
    }

    #[test]
    fn a_table_has_as_many_values_as_it_lists(
        entries in prop::collection::vec("(0|[1-9][0-9]{0,17}|-7|0x1F|017|1\\+1)(, |,|,\n\t| ,|,/\\*\\*/)", 1..200),
    ) {
        let (values, count) = (entries.concat(), entries.len() as u64 + 1);
        let module = Module::parse(format!("{HEADER}.global .u64 t[] = {{{values}0}};"));
        prop_assert_eq!(module.variables().next().unwrap().size(), Some(8 * count));
        prop_assert!(module.check().is_empty());
    }
}

#[test]
fn a_fault_deep_in_a_table_is_found_at_its_place() {
    let ones = "1, ".repeat(100);
    for (length, odd, message) in
        [(100, "77", "too many values"), (999, "08", "octal"), (999, "", "expected")]
    {
        let text = format!("{HEADER}.global .u32 t[{length}] = {{{ones}{odd}, {ones}1}};");
        let errors = Module::parse(&text).check();
        assert!(errors[0].message.contains(message), "{}", errors[0]);
        assert_eq!(errors[0].span().start as usize, text.find(&ones).unwrap() + ones.len());
    }
}

#[test]
fn a_target_in_a_body_judges_a_repeated_instruction_anew() {
    let sum = "redux.sync.add.u32 %r1, %r2, 1;";
    assert_eq!(errors(&format!("{sum}\n{sum}\n.target sm_70\n{sum}")).len(), 1);
}

#[test]
fn a_declaration_recolours_a_repeated_instruction() {
    let copies = "mov.b32 %r1, t1;\n".repeat(3);
    let tokens = tokens(&format!("{copies}.reg .b32 t<2>;\n{copies}"));
    let classes: Vec<_> = tokens.iter().filter(|it| it.0 == "t1").map(|it| it.1).collect();
    assert_eq!(classes, [[TokenClass::Symbol; 3], [TokenClass::Register; 3]].concat());
}
