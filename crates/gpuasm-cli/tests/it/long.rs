//! Output that is made in pieces once it is long.

use std::path::Path;

use gpuasm::highlight;
use gpuasm::summary::Isa;
use serde_json::{Value, json};

use crate::run::gpuasm;

fn printed(args: &[&str], text: &str) -> String {
    gpuasm(Path::new("."), args, text.as_bytes()).stdout
}

#[test]
fn every_token_of_a_long_text_has_its_place_in_json() {
    let text = format!(".entry k() {{\n{}}}", "@%p1 add.s32 %r1, %r22, 333; // c\n".repeat(3500));
    let printed = printed(&["highlight", "-", "--format", "json"], &text);
    let tokens = highlight::tokens(&text, Isa::Ptx).into_iter();
    let expected: Vec<_> = tokens
        .map(|it| json!({"class": it.class, "start": it.span.start, "end": it.span.end}))
        .collect();
    assert!(serde_json::from_str::<Value>(&printed).unwrap() == json!({"tokens": expected}));
}

#[test]
fn one_function_of_many_gives_a_column_to_all() {
    let body = |number| if number == 400 { ".reg .b32 %r<7>;" } else { "" };
    let kernels = (0..700).map(|number| format!(".entry k{number}() {{ {} }}\n", body(number)));
    let text = format!(".version 8.0\n.target sm_80\n{}", kernels.collect::<String>());
    let printed = printed(&["info", "-", "--format", "markdown"], &text);
    let rows = printed.lines().filter(|line| line.starts_with("| "));
    let rows: Vec<Vec<_>> = rows.map(|row| row.split('|').map(str::trim).collect()).collect();
    let column = rows[0].iter().position(|&title| title == "virtual regs").unwrap();
    let cells: Vec<_> = rows[1..].iter().map(|row| row[column]).collect();
    assert_eq!(cells, [&["0"; 400][..], &["7"], &["0"; 299]].concat());
}
