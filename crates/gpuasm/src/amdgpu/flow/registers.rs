//! Lists what each instruction reads and writes, for liveness.

use crate::amdgpu::{Function, Register, RegisterFile};
use crate::flow::{self, Effect, RegisterClass, Usage};

/// More than any file has.
const REGISTERS_PER_FILE: u32 = 1024;

pub(super) fn usage(function: Function<'_>) -> Usage<'_> {
    let mut lister = Lister::default();
    for (position, first) in function.instructions().enumerate() {
        let Some(second) = first.dual() else {
            if !first.is_second_half() {
                first.register_uses().for_each(|it| {
                    lister.add(it.register, position, it.access.reads(), it.access.writes());
                });
            }
            continue;
        };
        // Both halves read before either writes.
        first.reads().chain(second.reads()).for_each(|it| lister.add(it, position, true, false));
        first
            .writes()
            .chain(second.writes())
            .for_each(|it| lister.add(it, position + 1, false, true));
    }
    lister.usage
}

#[derive(Default)]
struct Lister<'m> {
    usage: Usage<'m>,
    /// By file and number.
    ids: [Vec<Option<u32>>; 3],
}

impl Lister<'_> {
    #[inline]
    fn add(&mut self, register: Register, position: usize, reads: bool, writes: bool) {
        let (ids, class, stem) = match register.file {
            RegisterFile::Vector => (&mut self.ids[0], RegisterClass::Vgpr, "v"),
            RegisterFile::Accumulator => (&mut self.ids[1], RegisterClass::Agpr, "a"),
            RegisterFile::Scalar => (&mut self.ids[2], RegisterClass::Sgpr, "s"),
            _ => return,
        };
        let end = register.numbers().end.min(REGISTERS_PER_FILE);
        ids.resize(ids.len().max(end as usize), None);
        for number in register.numbers().start..end {
            // The hardware or the caller may have set any register.
            let new =
                flow::Register { stem, number: Some(number), is_input: true, class, words: 1 };
            let id = *ids[number as usize].get_or_insert_with(|| self.usage.declare(new));
            if reads {
                self.usage.add(id, position, Effect::Read);
            }
            if writes {
                let is_partial = register.half.is_some();
                self.usage.add(
                    id,
                    position,
                    if is_partial { Effect::PartialWrite } else { Effect::Write },
                );
            }
        }
    }
}
