//! The topics of AMDGPU.

use anyhow::{Result, bail};
use gpuasm::amdgpu::isa::{Explanation, Mnemonic, Opcode};
use gpuasm::amdgpu::{Category, Processor};

use super::{Entry, Topic, form, instruction};
use crate::render::Palette;

const FAMILIES: &[(&str, &str)] = &[
    ("s_", "Scalar arithmetic and memory, branches and waits."),
    ("v_", "Vector and matrix arithmetic."),
    ("ds_", "The local data share."),
    ("global_", "Global memory."),
    ("flat_", "Memory in any address space."),
    ("scratch_", "Private memory."),
    ("buffer_", "Buffers."),
    ("tbuffer_", "Typed buffers."),
    ("image_", "Images."),
    ("tensor_", "The tensor data mover."),
];

/// Whether `name` has the shape of an AMDGPU mnemonic, or of the start of one.
pub fn owns(name: &str) -> bool {
    Category::of(&format!("{}x", name.to_ascii_lowercase())).is_some()
        || Mnemonic::parse(name).is_some()
}

/// There are thousands of instructions, so they are listed only for one processor.
pub fn list(processor: Option<Processor>) -> Topic {
    match processor {
        Some(processor) => {
            Topic::list(format!("Instructions of {processor}"), starting("", Some(processor)))
        }
        None => Topic::list(
            "AMDGPU instructions, listed by `gpuasm explain PREFIX`",
            FAMILIES.iter().map(|&(prefix, summary)| Entry::new(prefix, summary)),
        ),
    }
}

pub fn find(name: &str, processor: Option<Processor>) -> Result<Topic> {
    if let Some(mnemonic) = Mnemonic::parse(name) {
        let explanation = Explanation::of(mnemonic, processor);
        return match (explanation.forms.is_empty(), processor) {
            (false, _) => Ok(Topic::AmdgpuInstruction(explanation)),
            (true, Some(processor)) if !explanation.processors.contains(processor) => {
                bail!("{processor} has no `{name}`, which exists on {}", explanation.processors)
            }
            (true, _) => bail!("`{}` has no such encoding", explanation.name),
        };
    }
    let prefix = name.trim_end_matches('*');
    let entries: Vec<_> = starting(prefix, processor).collect();
    if entries.is_empty() {
        let help = Opcode::nearest_to(name, processor).map(|it| format!("; did you mean `{it}`?"));
        bail!("AMDGPU has no instruction `{name}`{}", help.unwrap_or_default());
    }
    Ok(Topic::list(format!("Instructions that start with {prefix}"), entries))
}

/// Aliases are left out.
fn starting(prefix: &str, processor: Option<Processor>) -> impl Iterator<Item = Entry> {
    let is_own_name = move |opcode: &Opcode| match processor {
        Some(processor) => opcode.on(processor) == Some(*opcode),
        None => !opcode.forms().is_empty(),
    };
    let opcodes = Opcode::all().filter(move |it| it.name().starts_with(prefix)).filter(is_own_name);
    opcodes.map(|opcode| Entry::new(opcode.name(), opcode.summary()))
}

pub fn render(explanation: &Explanation, palette: Palette) -> String {
    let mut facts = vec![("processors", explanation.processors.to_string())];
    if !explanation.other_names.is_empty() {
        facts.push(("also named", explanation.other_names.join(", ")));
    }
    facts.extend(explanation.modifiers.iter().map(|modifier| {
        let values = modifier.values.as_ref().map(|values| format!(": {values}"));
        (modifier.word, format!("{}{}", modifier.meaning, values.unwrap_or_default()))
    }));
    let forms = (explanation.forms.iter())
        .map(|it| form(&it.syntax, &it.operand_lines(), &[it.note()], palette));
    instruction([explanation.name, &explanation.summary], &facts, forms, palette)
}
