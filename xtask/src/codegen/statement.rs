//! Splits the spec's files into statements, with their phrases spliced in.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};

use super::cursor::Cursor;

/// The keywords, by the pass that reads them: a later pass uses the names of an earlier one.
pub const PASSES: [&[&str]; 3] = [
    &["class", "extern", "flag"],
    &["set", "gate"],
    &[
        "always",
        "op",
        "like",
        "form",
        "register",
        "directive",
        "if",
        "since",
        "removed",
        "needs",
        "rule",
        "check",
    ],
];

const MAX_PHRASE_DEPTH: usize = 8;

pub struct Statement {
    /// The file and line where it starts.
    pub place: String,
    pub keyword: String,
    pub text: String,
}

struct Line<'a> {
    place: String,
    text: &'a str,
}

/// Splits the spec, given the name and text of each of its files.
pub fn split(files: &[(String, String)]) -> Result<Vec<Statement>> {
    let lines = files.iter().flat_map(|(path, text)| {
        text.lines().enumerate().map(move |(index, line)| Line {
            place: format!("{path}:{}", index + 1),
            text: line.split('#').next().unwrap_or_default(),
        })
    });
    let lines: Vec<_> = lines.collect();
    // A first walk makes every phrase known. In the second, the nearest definition above wins.
    let mut phrases = BTreeMap::new();
    walk(&lines, &mut phrases, |_, _| Ok(()))?;
    let mut statements = Vec::new();
    walk(&lines, &mut phrases, |line, phrases| {
        let text = splice(line.text, phrases, 0).with_context(|| line.place.clone())?;
        text.lines().try_for_each(|text| add(&mut statements, &line.place, text))
    })?;
    Ok(statements)
}

/// Records the phrases, and visits the lines outside them.
fn walk(
    mut lines: &[Line],
    phrases: &mut BTreeMap<String, String>,
    mut visit: impl FnMut(&Line, &BTreeMap<String, String>) -> Result<()>,
) -> Result<()> {
    while let [line, rest @ ..] = lines {
        lines = rest;
        let mut cursor = Cursor(line.text);
        if !cursor.eat_keyword("phrase") {
            visit(line, phrases)?;
            continue;
        }
        let name = cursor.defined_name().with_context(|| line.place.clone())?;
        let is_block =
            cursor.at_end() && rest.first().is_some_and(|next| starts_statement(next.text));
        let ends = |line: &Line| match is_block {
            true => line.text.trim() == "end",
            false => starts_statement(line.text) || line.text.trim().is_empty(),
        };
        let (body, after) = rest.split_at(rest.iter().position(ends).unwrap_or(rest.len()));
        let text = [cursor.0].into_iter().chain(body.iter().map(|line| line.text));
        phrases.insert(name, text.collect::<Vec<_>>().join("\n").trim().into());
        lines = after.get(usize::from(is_block)..).unwrap_or_default();
    }
    Ok(())
}

fn starts_statement(line: &str) -> bool {
    let first = line.split_whitespace().next().unwrap_or_default();
    first == "phrase" || PASSES.iter().any(|pass| pass.contains(&first))
}

fn splice(text: &str, phrases: &BTreeMap<String, String>, depth: usize) -> Result<String> {
    ensure!(depth < MAX_PHRASE_DEPTH, "a phrase holds itself");
    let Some((before, rest)) = text.split_once('@') else { return Ok(text.into()) };
    let mut cursor = Cursor(rest);
    let name = cursor.name()?;
    let phrase = phrases.get(name).with_context(|| format!("no phrase is named `{name}`"))?;
    Ok([before, &splice(phrase, phrases, depth + 1)?, &splice(cursor.0, phrases, depth)?].concat())
}

fn add(statements: &mut Vec<Statement>, place: &str, line: &str) -> Result<()> {
    let Some(first) = line.split_whitespace().next() else { return Ok(()) };
    let open = statements.last_mut();
    let in_string = open.as_ref().is_some_and(|open| open.text.matches('"').count() % 2 == 1);
    if !in_string && starts_statement(line) {
        statements.push(Statement {
            place: place.into(),
            keyword: first.into(),
            text: line.into(),
        });
    } else {
        open.with_context(|| format!("{place}: expected a keyword"))?.text.extend([" ", line]);
    }
    Ok(())
}
