//! What instructions and modifiers do, put together from the parts of their names.

use std::sync::LazyLock;

use hashbrown::HashMap;

use super::Opcode;
use crate::amdgpu::ModifierKind;

/// A stem and its meaning.
type Entry = (&'static str, &'static str);

/// It is read once, since one completion asks about every opcode.
static SECTIONS: LazyLock<HashMap<&str, Vec<Entry>>> = LazyLock::new(|| {
    let sections = include_str!("glossary.txt").split("\n[").filter_map(|it| it.split_once(']'));
    sections.map(|(name, body)| (name, read_section(body))).collect()
});

impl Opcode {
    /// What the instruction does, in a sentence or two.
    ///
    /// ```
    /// let opcode = gpuasm::amdgpu::isa::Opcode::from_name("global_atomic_add_f32").unwrap();
    /// assert_eq!(opcode.summary(), "Atomically adds to a value in global memory.");
    /// ```
    pub fn summary(self) -> String {
        let own = [self].into_iter().chain(self.other_names()).find_map(|it| action(it.name()));
        let has_word = |word| self.name().split('_').skip(1).any(|own| own == word);
        let notes =
            entries("notes").filter(|&(word, _)| has_word(word)).map(|(_, note)| note.to_owned());
        own.into_iter().chain(notes).map(|sentence| sentence + ".").collect::<Vec<_>>().join(" ")
    }
}

impl ModifierKind {
    /// What the modifier means, unless no processor from gfx8 on has it.
    pub fn meaning(self) -> Option<&'static str> {
        entries("modifiers").find(|&(name, _)| name == self.name()).map(|(_, meaning)| meaning)
    }
}

fn action(name: &str) -> Option<String> {
    let Some((family, rest)) = name.split_once('_') else {
        return Some("Exports up to four values from a graphics shader".to_owned());
    };
    let (sections, place): (&[_], _) = match family {
        "v" => (&["v", "alu"], ""),
        "s" if rest.starts_with("buffer_") => (&["memory"], "a buffer, through the scalar cache"),
        "s" if rest.starts_with("scratch_") => {
            (&["memory"], "private memory, through the scalar cache")
        }
        "s" => (&["s", "alu", "memory"], "memory, through the scalar cache"),
        "ds" | "lds" => (&["ds", "atomic"], "LDS"),
        "image" => (&["image"], "an image"),
        "tensor" => (&["tensor"], ""),
        "buffer" | "tbuffer" => (&["memory"], "a buffer"),
        "scratch" => (&["memory"], "private memory"),
        "flat" => (&["memory"], "any address space"),
        _ => (&["memory"], "global memory"),
    };
    let qualifiers = ["buffer_", "scratch_", "dual_", "s_", "atomic_", "pk_"];
    let stem = qualifiers.iter().fold(rest, |rest, word| rest.trim_prefix(word));
    let is_atomic = rest.contains("atomic_") && family != "ds";
    let meaning = match is_atomic {
        true => look_up("atomic", stem),
        false => [rest, stem]
            .into_iter()
            .find_map(|stem| sections.iter().find_map(|it| look_up(it, stem))),
    };
    Some(meaning?.replace('@', place))
}

/// The meaning of the longest stem in `section` that `name` starts with.
fn look_up(section: &str, name: &str) -> Option<&'static str> {
    let stems = SECTIONS.get(section)?;
    let mut ends = [name.len()].into_iter().chain(name.rmatch_indices('_').map(|(at, _)| at));
    ends.find_map(|end| stems.iter().rfind(|&&(stem, _)| stem == &name[..end])).map(|it| it.1)
}

fn entries(section: &str) -> impl Iterator<Item = Entry> {
    SECTIONS.get(section).into_iter().flatten().copied()
}

fn read_section(body: &'static str) -> Vec<Entry> {
    let lines = body.lines().filter_map(|line| line.split_once(": "));
    lines.flat_map(|(stems, meaning)| stems.split(' ').map(move |stem| (stem, meaning))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_opcode_and_modifier_has_a_meaning() {
        let has_forms = Opcode::all().filter(|opcode| !opcode.forms().is_empty());
        let unexplained: Vec<_> = has_forms.filter(|it| action(it.name()).is_none()).collect();
        assert_eq!(unexplained, []);
        let unexplained: Vec<_> =
            ModifierKind::ALL.iter().filter(|it| it.meaning().is_none()).collect();
        assert_eq!(unexplained, [&ModifierKind::Addr64]);
    }
}
