//! The words, the slots' names and the enum of each class.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail};

use super::{camel, join, lines, method};
use crate::codegen::model::{Class, Member, Op, Slot, Spec};

pub fn words(spec: &Spec) -> Result<String> {
    let members = spec.classes.iter().flat_map(|class| &class.members).map(|member| &member.word);
    let words: BTreeSet<_> = members.chain(flags(spec).map(|slot| &slot.words[0])).collect();
    let mut variants = BTreeMap::new();
    for word in &words {
        if let Some(other) = variants.insert(camel(word), word) {
            bail!("`.{word}` and `.{other}` would have the same name in Rust");
        }
    }
    let words = words.iter().map(|word| format!("{} {word:?}", camel(word)));
    let slots = spec.classes.iter().flat_map(|class| {
        let line =
            |slot: &String| format!("{} {} {slot:?} {}", camel(slot), method(slot), class.name);
        class.slots.iter().map(line)
    });
    let flags: BTreeSet<_> = flags(spec)
        .map(|slot| {
            let meaning = spec.flags.get(&slot.words[0]).map_or("", String::as_str);
            format!("{} {:?} {meaning:?}", camel(&slot.name), slot.name)
        })
        .collect();
    Ok(format!(
        "words! {{\n{}}}\n\nfields! {{\n{}    ;\n{}}}\n",
        lines(words),
        lines(slots),
        lines(flags)
    ))
}

/// The slots that are a single word of no class.
fn flags(spec: &Spec) -> impl Iterator<Item = &Slot> {
    spec.ops.iter().flat_map(Op::slots).filter(|slot| spec.class_of(&slot.name).is_none())
}

pub fn classes(spec: &Spec) -> String {
    join(spec.classes.iter().map(class), "\n")
}

fn class(class: &Class) -> String {
    let members = class.members.iter().map(|member| {
        let Member { word, meaning, .. } = member;
        let meaning = meaning.as_deref().unwrap_or_default();
        format!("{} {} {word:?} {meaning:?}", variant(class, member), camel(word))
    });
    let keyword = if class.is_extern { "impl" } else { "enum" };
    let Class { name, summary, .. } = class;
    let mut text = format!("class! {{ {keyword} {name} {summary:?}\n{}}}\n", lines(members));
    if class.members.iter().any(|member| member.storage.is_some()) {
        let storage = class.members.iter().map(|member| {
            let storage = member.storage.as_ref().unwrap_or(&member.word);
            format!("{} {}", variant(class, member), camel(storage))
        });
        text += &format!("\nstorage! {{ {name}\n{}}}\n", lines(storage));
    }
    text
}

fn variant(class: &Class, member: &Member) -> String {
    let is_shared = |prefix| class.members.iter().all(|other| other.word.starts_with(prefix));
    let prefixes = member.word.rmatch_indices("::").map(|(at, _)| member.word.split_at(at + 2));
    let own = prefixes.filter(|&(prefix, _)| is_shared(prefix)).map(|(_, own)| own).next();
    member.variant.clone().unwrap_or_else(|| camel(own.unwrap_or(&member.word)))
}
