//! The topics of PTX.

use anyhow::{Context, Result, bail};
use gpuasm::ptx::isa::{self, DirectiveInfo, Explanation, Gate, Opcode, SpecialRegister};

use super::{Entry, Topic, form, instruction};
use crate::render::Palette;

/// The instructions by group, the special registers and the directives.
pub fn lists() -> Vec<Topic> {
    let mut opcodes: Vec<_> = isa::opcodes().iter().collect();
    opcodes.sort_by_key(|opcode| opcode.group());
    let groups = opcodes.chunk_by(|one, other| one.group() == other.group()).map(|group| {
        Topic::list(
            format!("PTX instructions: {}", group[0].group()),
            group.iter().copied().map(opcode),
        )
    });
    let registers = isa::special_registers().iter().map(register);
    let directives = isa::directives().iter().map(directive);
    groups
        .chain([
            Topic::list("PTX special registers", registers),
            Topic::list("PTX directives", directives),
        ])
        .collect()
}

pub fn find(name: &str) -> Result<Vec<Topic>> {
    let unknown = |kind| format!("PTX has no {kind} `{name}`; `gpuasm explain` lists them");
    if name.starts_with('%') {
        let base = name.split('.').next().unwrap_or(name);
        let found = SpecialRegister::named(base).with_context(|| unknown("special register"))?;
        return Ok(vec![Topic::Register(register(found))]);
    }
    if name.starts_with('.') {
        let found = DirectiveInfo::named(name).with_context(|| unknown("directive"))?;
        return Ok(vec![Topic::Directive(directive(found))]);
    }
    let is_longer =
        |other: &&Opcode| other.name().strip_prefix(name).is_some_and(|rest| rest.starts_with('.'));
    let longer: Vec<_> = Opcode::family(name).iter().filter(is_longer).map(opcode).collect();
    let family = (!longer.is_empty())
        .then(|| Topic::list(format!("Instructions that start with {name}"), longer));
    match (Explanation::of(name), family) {
        (Ok(explanation), family) => {
            Ok([Topic::Instruction(explanation)].into_iter().chain(family).collect())
        }
        (Err(_), Some(family)) => Ok(vec![family]),
        (Err(mismatch), None) => bail!(
            "{mismatch}; {}",
            mismatch.help().unwrap_or("`gpuasm explain` lists the instructions")
        ),
    }
}

fn opcode(opcode: &Opcode) -> Entry {
    Entry::new(opcode.name(), opcode.summary())
}

fn register(register: &SpecialRegister) -> Entry {
    Entry {
        syntax: Some(register.syntax()),
        notes: register.gates().map(Gate::note).collect(),
        ..Entry::new(register.name(), register.summary())
    }
}

fn directive(directive: &DirectiveInfo) -> Entry {
    Entry {
        syntax: Some(directive.syntax()),
        notes: directive.gates().map(Gate::note).collect(),
        ..Entry::new(directive.name(), directive.summary())
    }
}

pub fn render(explanation: &Explanation, palette: Palette) -> String {
    let explained = explanation.modifiers.iter().filter(|modifier| !modifier.meaning.is_empty());
    let words: Vec<_> =
        explained.map(|modifier| (format!(".{}", modifier.word), modifier.meaning)).collect();
    let facts: Vec<_> = words.iter().map(|(word, meaning)| (word.as_str(), meaning)).collect();
    let forms = (explanation.forms.iter())
        .map(|it| form(&it.syntax, it.slots.iter().chain(&it.operands), &it.notes, palette));
    instruction([explanation.name, explanation.summary], &facts, forms, palette)
}
