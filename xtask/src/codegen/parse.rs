//! Reads the spec's statements. `isa/ptx/README.md` gives their grammar.

use anyhow::{Context, Result, bail, ensure};

use super::cursor::{Cursor, expand};
use super::model::*;
use super::operand;
use super::statement::{self, PASSES, Statement};

/// What the next clause belongs to.
#[derive(Clone, Copy)]
enum Owner {
    Always,
    Op,
    Form,
    Register,
    Directive,
}

/// Reads the spec from the name and text of each of its files.
pub fn spec(files: &[(String, String)]) -> Result<Spec> {
    let statements = statement::split(files)?;
    let mut spec = Spec::default();
    let mut owner = Owner::Always;
    for pass in PASSES {
        for statement in statements.iter().filter(|statement| pass.contains(&&*statement.keyword)) {
            read(&mut spec, &mut owner, statement).with_context(|| statement.place.clone())?;
        }
    }
    spec.ops.sort_by(|a, b| a.name.cmp(&b.name));
    for op in &spec.ops {
        validate(&spec, op).with_context(|| op.place.clone())?;
    }
    Ok(spec)
}

fn read(spec: &mut Spec, owner: &mut Owner, statement: &Statement) -> Result<()> {
    let cursor = &mut Cursor(&statement.text);
    match cursor.name()? {
        "class" => spec.classes.push(class(cursor, false)?),
        "extern" => {
            cursor.expect("class")?;
            spec.classes.push(class(cursor, true)?);
        }
        "flag" => {
            for member in members(cursor)? {
                spec.flags.insert(member.word, member.meaning.context("a flag needs a meaning")?);
            }
        }
        "set" => {
            let (name, words) = (cursor.defined_name()?, listed(cursor)?);
            ensure!(spec.sets.insert(name, words).is_none(), "the set is defined twice");
        }
        "gate" => {
            let (name, gate) = (cursor.defined_name()?, gate(spec, cursor)?);
            ensure!(spec.gates.insert(name, gate).is_none(), "the gate is defined twice");
        }
        "always" => *owner = Owner::Always,
        "op" => {
            spec.ops.push(op(cursor, &statement.place)?);
            *owner = Owner::Op;
        }
        "like" => {
            let name = cursor.chunk()?;
            let (op, earlier) =
                spec.ops.split_last_mut().context("`like` needs an `op` above it")?;
            let model = earlier.iter().find(|other| other.name == name);
            let model = model.with_context(|| format!("no earlier op is named `{name}`"))?;
            op.clauses.extend(model.clauses.iter().cloned());
            op.forms.extend(model.forms.iter().cloned());
            *owner = Owner::Op;
        }
        "form" => {
            let form = form(spec, cursor)?;
            spec.ops.last_mut().context("a form needs an `op` above it")?.forms.push(form);
            *owner = Owner::Form;
        }
        "directive" => {
            let (name, arguments) = (cursor.chunk()?.into(), cursor.summary()?);
            spec.directives.push(Directive {
                name,
                arguments,
                summary: cursor.summary()?,
                clauses: Vec::new(),
            });
            *owner = Owner::Directive;
        }
        "register" => {
            spec.registers.push(registers(cursor)?);
            *owner = Owner::Register;
        }
        _ => {
            *cursor = Cursor(&statement.text);
            let clause = clause(spec, cursor)?;
            clauses_of(spec, *owner).context("the clause has no owner")?.push(clause);
        }
    }
    cursor.expect_end()
}

fn clauses_of(spec: &mut Spec, owner: Owner) -> Option<&mut Vec<Clause>> {
    Some(match owner {
        Owner::Always => &mut spec.always,
        Owner::Register => &mut spec.registers.last_mut()?.clauses,
        Owner::Directive => &mut spec.directives.last_mut()?.clauses,
        Owner::Op => &mut spec.ops.last_mut()?.clauses,
        Owner::Form => &mut spec.ops.last_mut()?.forms.last_mut()?.clauses,
    })
}

fn class(cursor: &mut Cursor, is_extern: bool) -> Result<Class> {
    let (name, summary) = (cursor.name()?.into(), cursor.summary()?);
    cursor.expect("for")?;
    let mut slots = Vec::new();
    while !cursor.at(".") {
        slots.push(cursor.name()?.into());
    }
    Ok(Class { name, summary, is_extern, slots, members: members(cursor)? })
}

fn members(cursor: &mut Cursor) -> Result<Vec<Member>> {
    let mut members = Vec::new();
    while cursor.eat(".") {
        let words = cursor.words()?;
        let mut name_after = |keyword| {
            cursor.eat_keyword(keyword).then(|| cursor.name().map(String::from)).transpose()
        };
        let (variant, storage) = (name_after("as")?, name_after("in")?);
        let meaning = cursor.string()?;
        members.extend(words.into_iter().map(|word| Member {
            word,
            variant: variant.clone(),
            storage: storage.clone(),
            meaning: meaning.clone(),
        }));
    }
    Ok(members)
}

/// Words, sets and classes, joined by `|`.
fn listed(cursor: &mut Cursor) -> Result<Words> {
    Ok(cursor.separated("|", Cursor::words)?.concat())
}

/// The words that a word, a set or a class stands for.
fn members_of(spec: &Spec, word: &String) -> Words {
    match (spec.sets.get(word), spec.classes.iter().find(|class| class.name == *word)) {
        (Some(set), _) => set.iter().flat_map(|word| members_of(spec, word)).collect(),
        (_, Some(class)) => class.members.iter().map(|member| member.word.clone()).collect(),
        _ => vec![word.clone()],
    }
}

fn words_of_slot(spec: &Spec, cursor: &mut Cursor, slot: &str) -> Result<Words> {
    let class = spec.class_of(slot).with_context(|| format!("no class is `for {slot}`"))?;
    let words: Words = listed(cursor)?.iter().flat_map(|word| members_of(spec, word)).collect();
    match words.iter().find(|word| !class.has(word)) {
        Some(word) => bail!("`{word}` is not in the class `{}`", class.name),
        None => Ok(words),
    }
}

fn op(cursor: &mut Cursor, place: &str) -> Result<Op> {
    Ok(Op {
        place: place.into(),
        name: cursor.chunk()?.into(),
        group: cursor.name()?.into(),
        summary: cursor.summary()?,
        clauses: Vec::new(),
        forms: Vec::new(),
    })
}

fn form(spec: &Spec, cursor: &mut Cursor) -> Result<Form> {
    let mut slots = Vec::new();
    while cursor.at(".") || cursor.at("^") {
        slots.push(slot(spec, cursor)?);
    }
    let has_operands = cursor.eat("=>") && !cursor.at_end();
    let operands = if has_operands { operand::list(spec, cursor)? } else { Vec::new() };
    Ok(Form { slots, operands, clauses: Vec::new() })
}

fn slot(spec: &Spec, cursor: &mut Cursor) -> Result<Slot> {
    let leading = cursor.eat("^");
    cursor.expect(".")?;
    let word = cursor.words()?.concat();
    let (name, words) = if !cursor.at("=>") && cursor.eat("=") {
        let words = words_of_slot(spec, cursor, &word)?;
        (word, words)
    } else {
        let name = flag_name(&word);
        ensure!(!spec.is_member("DataType", &word), "write `.{word}` as a slot: `.ty={word}`");
        ensure!(spec.class_of(&name).is_none(), "`.{word}` is the name of a class's slot");
        (name, vec![word])
    };
    Ok(Slot { name, words, optional: cursor.eat("?"), leading })
}

fn flag_name(word: &str) -> String {
    word.to_lowercase().replace("::", "_").replace(':', "_")
}

fn registers(cursor: &mut Cursor) -> Result<Registers> {
    Ok(Registers {
        names: expand(cursor.chunk()?)?,
        is_vector: cursor.eat_keyword("v4"),
        ty: cursor.name()?.into(),
        narrows: cursor.eat_keyword("narrows"),
        summary: cursor.summary()?,
        clauses: Vec::new(),
    })
}

fn clause(spec: &Spec, cursor: &mut Cursor) -> Result<Clause> {
    let mut when = Vec::new();
    if cursor.eat_keyword("if") {
        when = condition(spec, cursor)?;
        cursor.expect(":")?;
    }
    let effect = match cursor.name()? {
        "since" => Effect::Since(gate(spec, cursor)?),
        "removed" => {
            let Availability { version, targets } = availability(cursor)?;
            Effect::Removed { version, target: targets.first().map_or(0, |target| target.0) }
        }
        "needs" => Effect::Needs(cursor.separated("or", |cursor| condition(spec, cursor))?),
        "rule" => Effect::Rule(cursor.name()?.into()),
        "check" => Effect::Check(cursor.name()?.into()),
        other => bail!("`{other}` is not a clause"),
    };
    Ok(Clause { when, effect })
}

pub fn condition(spec: &Spec, cursor: &mut Cursor) -> Result<Vec<Test>> {
    let mut tests = vec![test(spec, cursor)?];
    while !(cursor.at_end()
        || cursor.at_keyword("or")
        || [":", ",", ")"].iter().any(|end| cursor.at(end)))
    {
        tests.push(test(spec, cursor)?);
    }
    Ok(tests)
}

fn test(spec: &Spec, cursor: &mut Cursor) -> Result<Test> {
    let negated = cursor.eat("!");
    let is_operand = cursor.eat("$");
    let name = cursor.name()?.to_owned();
    Ok(if is_operand && cursor.eat("=") {
        Test::OperandIs { name, kind: cursor.name()?.into() }
    } else if is_operand {
        ensure!(!negated, "no test is for an absent operand");
        Test::Operand { name }
    } else if cursor.at("=") || cursor.at("!=") {
        let negated = cursor.eat("!");
        cursor.expect("=")?;
        Test::Slot { words: Some(words_of_slot(spec, cursor, &name)?), name, negated }
    } else {
        Test::Slot { name, words: None, negated }
    })
}

fn gate(spec: &Spec, cursor: &mut Cursor) -> Result<Vec<Availability>> {
    let alternatives = cursor.separated("or", |cursor| {
        if cursor.at_digit() || cursor.at("sm_") {
            return Ok(vec![availability(cursor)?]);
        }
        let name = cursor.name()?;
        spec.gates.get(name).cloned().with_context(|| format!("no gate is named `{name}`"))
    })?;
    Ok(alternatives.concat())
}

fn availability(cursor: &mut Cursor) -> Result<Availability> {
    let mut version = (1, 0);
    if cursor.at_digit() {
        let major = cursor.number()?;
        cursor.expect(".")?;
        version = (major, cursor.number()?);
    }
    let mut targets = Vec::new();
    while cursor.eat("sm_") {
        let name = cursor.name()?;
        let number = name.trim_end_matches(['a', 'f']);
        targets.push((number.parse()?, name[number.len()..].into()));
    }
    Ok(Availability { version, targets })
}

/// Finds the slips that would otherwise pass in silence, such as a test that can never hold.
fn validate(spec: &Spec, op: &Op) -> Result<()> {
    let name = &op.name;
    ensure!(!op.forms.is_empty(), "`{name}` has no form");
    ensure!(
        spec.ops.iter().filter(|other| other.name == *name).count() == 1,
        "`{name}` is defined twice"
    );
    let operands: Vec<_> = op.forms.iter().flat_map(Form::named_operands).collect();
    let has_slot = |name: &str| op.slots().any(|slot| slot.name == name);
    if let Some(operand) = operands.iter().find(|operand| has_slot(&operand.name)) {
        bail!("`{}` names both a slot and an operand of `{name}`", operand.name);
    }
    let needed = op.all_clauses().flat_map(|clause| match &clause.effect {
        Effect::Needs(alternatives) => alternatives.as_slice(),
        _ => &[],
    });
    let conditions = op.all_clauses().map(|clause| &clause.when).chain(needed);
    for test in conditions.chain(operands.iter().map(|operand| &operand.when)).flatten() {
        let (tested, found) = match test {
            Test::Slot { name, .. } => (name, has_slot(name)),
            Test::Operand { name } | Test::OperandIs { name, .. } => {
                (name, operands.iter().any(|operand| operand.name == *name))
            }
        };
        ensure!(found, "`{name}` has no slot or operand `{tested}`");
    }
    Ok(())
}
