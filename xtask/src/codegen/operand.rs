//! Reads the operands of a form.

use anyhow::{Result, ensure};

use super::cursor::Cursor;
use super::model::*;
use super::parse::condition;

/// The kinds that are a single keyword.
const KEYWORDS: [&str; 12] = [
    "label",
    "texref",
    "samplerref",
    "surfref",
    "special",
    "symbol",
    "selector",
    "negated",
    "mixed",
    "list",
    "unified",
    "any",
];

pub fn list(spec: &Spec, cursor: &mut Cursor) -> Result<Vec<Operand>> {
    cursor.separated(",", |cursor| operand(spec, cursor))
}

fn operand(spec: &Spec, cursor: &mut Cursor) -> Result<Operand> {
    let roles = [("w ", "Write"), ("rw ", "ReadWrite")];
    let role = roles.iter().find(|(word, _)| cursor.eat(word)).map_or("Read", |role| role.1);
    let mut name = String::new();
    if !cursor.at("pair(") && !cursor.at("tuple(") {
        name = cursor.name()?.into();
        cursor.expect(":")?;
    }
    let (mut scalar, mut compound) = (Scalar::default(), None);
    cursor.separated("|", |cursor| {
        let Some(found) = self::compound(spec, cursor)? else {
            return scalar_kind(spec, cursor, &mut scalar);
        };
        ensure!(compound.replace(found).is_none(), "`{name}` has two compound kinds");
        Ok(())
    })?;
    let optional = cursor.eat("?");
    let when = if cursor.eat_keyword("if") { condition(spec, cursor)? } else { Vec::new() };
    Ok(Operand { name, role, optional, when, scalar, compound })
}

fn compound(spec: &Spec, cursor: &mut Cursor) -> Result<Option<Compound>> {
    let (compound, close) = if cursor.eat("{") {
        let mut element = Scalar::default();
        cursor.separated("|", |cursor| scalar_kind(spec, cursor, &mut element))?;
        cursor.expect("x")?;
        let is_number = |word: &str| word.parse::<u16>().is_ok();
        let lengths = cursor.separated("|", |cursor| scaled(spec, cursor, is_number))?;
        (Compound::Vector { element, lengths }, "}")
    } else if cursor.eat("[tmem") {
        (Compound::TensorAddress, "]")
    } else if cursor.eat("[") {
        let is_space = |word: &str| spec.is_member("StateSpace", word);
        let space = if cursor.at("]") { None } else { Some(source(spec, cursor, is_space)?) };
        (Compound::Address(space), "]")
    } else if cursor.eat("tuple(") {
        (Compound::Tuple(list(spec, cursor)?), ")")
    } else if cursor.eat("pair(") {
        (Compound::Pair(list(spec, cursor)?), ")")
    } else {
        return Ok(None);
    };
    cursor.expect(close)?;
    Ok(Some(compound))
}

/// Adds the next kind to `scalar`.
fn scalar_kind(spec: &Spec, cursor: &mut Cursor, scalar: &mut Scalar) -> Result<()> {
    let mut add = |kind: &str| scalar.kinds.push(kind.to_uppercase());
    if cursor.eat_keyword("_") {
        add("sink");
    } else if let Some(keyword) = KEYWORDS.iter().find(|keyword| cursor.eat_keyword(keyword)) {
        add(keyword);
    } else if cursor.eat_keyword("imm") {
        add("constant");
    } else {
        let is_register = cursor.eat("reg(");
        scalar.types.push(scaled(spec, cursor, |word| spec.is_member("DataType", word))?);
        add("register");
        if cursor.eat("+") {
            add("wider");
        }
        if is_register { cursor.expect(")")? } else { add("constant") }
    }
    if cursor.eat("(") {
        scalar.values = Some(values(cursor)?);
        cursor.expect(")")?;
    }
    ensure!(scalar.types.len() <= 2, "an operand has at most two types");
    Ok(())
}

fn values(cursor: &mut Cursor) -> Result<Values> {
    let listed = cursor.separated("|", Cursor::number)?;
    Ok(match cursor.range_tail()? {
        Some((max, step)) => Values::Range { min: listed[0], max, step },
        None => Values::OneOf(listed),
    })
}

fn scaled(spec: &Spec, cursor: &mut Cursor, is_fixed: impl Fn(&str) -> bool) -> Result<Scaled> {
    let source = source(spec, cursor, is_fixed)?;
    let mut factor = |sign| if cursor.eat(sign) { cursor.number() } else { Ok(1) };
    Ok(Scaled { source, times: factor("*")?, over: factor("/")? })
}

fn source(spec: &Spec, cursor: &mut Cursor, is_fixed: impl Fn(&str) -> bool) -> Result<Source> {
    let word = cursor.words()?.concat();
    Ok(if cursor.eat("()") {
        Source::Function(word)
    } else if is_fixed(&word) {
        Source::Fixed(word)
    } else {
        ensure!(spec.class_of(&word).is_some(), "`{word}` means nothing here");
        Source::Slot(word)
    })
}
