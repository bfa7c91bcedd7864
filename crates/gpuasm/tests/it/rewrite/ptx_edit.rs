use gpuasm::ptx::{Edit, Instruction, Module, ScalarType};
use gpuasm::text::{Place, RewriteError, Span};

#[allow(dead_code)]
#[path = "../../../examples/count_loads.rs"]
mod example;

fn edited(text: &str, change: impl Fn(&Module, &mut Edit)) -> Result<String, RewriteError> {
    let module = Module::parse(text);
    let mut edit = module.edit();
    change(&module, &mut edit);
    Ok(edit.apply()?.to_string())
}

fn nth(module: &Module, index: usize) -> Instruction<'_> {
    module.instructions().nth(index).unwrap()
}

#[test]
fn statements_get_lines_like_their_neighbours() {
    let text = ".entry k()\r\n{\r\nL:\r\n\ta; // why\r\n\tb;\r\n\tc;\r\n}";
    let result = edited(text, |module, edit| {
        edit.insert_before(nth(module, 1), "x;\ny;");
        edit.insert_after(nth(module, 0), "w;");
        edit.delete(nth(module, 1));
        edit.replace(nth(module, 2), "d;\ne;");
        edit.insert_after(module.kernels().next().unwrap().statements().next().unwrap(), "v;");
    });
    let lines = "L:\n\tv;\n\ta; // why\n\tw;\n\tx;\n\ty;\n\td;\n\te;\n";
    assert_eq!(result.unwrap(), format!(".entry k()\n{{\n{lines}}}").replace('\n', "\r\n"));
}

#[test]
fn a_new_comment_never_swallows_code() {
    let result = edited(".entry k(){a;b;c;}", |module, edit| {
        edit.insert_after(nth(module, 0), "x; // 1");
        edit.replace(nth(module, 1), "y; // 2");
        edit.insert_before(nth(module, 2), "z; // 3");
    });
    assert_eq!(result.unwrap(), ".entry k(){a;\nx; // 1\ny; // 2\nz; // 3\nc;}");
}

#[test]
fn items_gain_and_lose_their_commas() {
    let text = ".global .b8 a, b;\n.global .b8 c;\n.entry k() { @p f x, y, z; g {x, y}; }";
    let result = edited(text, |module, edit| {
        module.variables().filter(|it| it.name() != "b").for_each(|it| edit.delete(it));
        edit.delete(nth(module, 0).guard().unwrap());
        nth(module, 0).operands().skip(1).for_each(|operand| edit.delete(operand));
        let vector = nth(module, 1).operands().get(0).unwrap();
        edit.insert_before(vector, "d");
        edit.insert_after(vector.parts().last().unwrap(), "z");
    });
    assert_eq!(result.unwrap(), ".global .b8 b;\n.entry k() { f x; g d, {x, y, z}; }");
}

#[test]
fn parameters_reach_every_declaration() {
    let text = ".func f;\n.func f() {}\n.entry k(\n  .param .u8 a // first\n) {}";
    let result = edited(text, |module, edit| {
        for function in module.functions() {
            edit.add_parameter(function, ".param .u8 x");
            edit.add_parameter(function, ".param .u8 y");
        }
    });
    assert_eq!(
        result.unwrap(),
        ".func f(.param .u8 x, .param .u8 y);\n.func f(.param .u8 x, .param .u8 y) {}\n\
         .entry k(\n  .param .u8 a,\n  .param .u8 x,\n  .param .u8 y // first\n) {}"
    );
}

#[test]
fn fresh_names_avoid_names_and_ranges() {
    let module = Module::parse(".entry k() { .reg .b32 %new<8>; $L__new3: ret; }");
    let mut edit = module.edit();
    let register = edit.fresh_register(module.kernels().next().unwrap(), ScalarType::B32);
    assert_eq!([register, edit.fresh_label()], ["%new9", "$L__new10"]);
}

#[test]
fn faulty_edits_are_refused() {
    let (text, other) = (".entry k() { mov.b32 é, 1; a; }", Module::parse(".entry k() { b; }"));
    let refusal = |change: &dyn Fn(&Module, &mut Edit)| edited(text, change).unwrap_err();
    let overlap = refusal(&|module, edit| {
        edit.delete(module.kernels().next().unwrap());
        edit.insert_before(nth(module, 0), "b;");
    });
    assert_eq!(overlap.to_string(), "the edits at 1:1 and 1:28 overlap");
    let broken = refusal(&|module, edit| edit.replace(nth(module, 0), "a b c;"));
    assert!(matches!(broken, RewriteError::Broken(..)), "{broken}");
    for place in [Place::from(nth(&other, 0)), Span::new(22, 23).into(), Span::new(0, 99).into()] {
        let error = refusal(&|_, edit| edit.delete(place));
        assert!(matches!(error, RewriteError::NotInSource(_)), "{error}");
    }
    assert_eq!(edited(text, |_, _| {}).unwrap(), text, "an old error is no reason to refuse");
}

#[test]
fn the_example_counts_global_loads_under_their_guards() {
    let module = Module::parse(
        ".version 8.0\n.target sm_80\n.address_size 64\n.entry k()\n{\n  .reg .pred p;\n  \
         .reg .b64 a;\n  ld.shared.b64 a, [a];\n  @!p ld.global.b64 a, [a];\n}",
    );
    let counted = example::count_loads(&module).unwrap();
    assert!(!counted.check().iter().any(|diagnostic| diagnostic.is_error()));
    let counter = nth(&counted, 1).text();
    assert_eq!(counter, "@!p red.global.add.u64 [__new0+0], 1;");
    assert_eq!(counted.instructions().count(), 3);
}
