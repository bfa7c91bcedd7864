//! Writes the spec as Rust: data for the types and macros of `gpuasm::ptx::isa`.

mod forms;
mod modifiers;
mod pools;
mod views;

use std::fmt::Display;

use anyhow::Result;

use super::model::Spec;

const HEADER: &str = "// Generated from `isa/ptx` by `cargo xtask codegen`. Do not edit.\n\n";

/// The name and contents of each generated file.
pub fn files(spec: &Spec) -> Result<Vec<(&'static str, String)>> {
    let files = [
        ("words.rs", modifiers::words(spec)?),
        ("classes.rs", modifiers::classes(spec)),
        ("forms.rs", forms::file(spec)),
        ("views.rs", views::file(spec)),
    ];
    Ok(files.map(|(name, text)| (name, format!("{HEADER}{text}"))).into())
}

/// A Rust type or variant name for a word: `L1::evict_last` gives `L1EvictLast`.
fn camel(word: &str) -> String {
    let mut name = String::new();
    for piece in word.split([':', '_', '.']).filter(|piece| !piece.is_empty()) {
        if piece.starts_with(|c: char| c.is_ascii_digit()) {
            match name.chars().last() {
                None => name.push('N'),
                Some('0'..='9') => name.push('_'),
                Some(_) => {}
            }
        }
        name.extend([&piece[..1].to_uppercase(), &piece[1..]]);
    }
    name
}

/// A Rust method name for a slot or an operand.
fn method(name: &str) -> String {
    let is_keyword = ["async", "const", "in", "loop", "match", "move", "override", "type", "use"];
    if is_keyword.contains(&name) || name.starts_with(|c: char| c.is_ascii_digit()) {
        format!("is_{name}")
    } else {
        name.into()
    }
}

fn join<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

fn slice<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    format!("&[{}]", join(items, ", "))
}

/// Each item on an indented line of its own.
fn lines<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    join(items.into_iter().map(|item| format!("    {item}\n")), "")
}
