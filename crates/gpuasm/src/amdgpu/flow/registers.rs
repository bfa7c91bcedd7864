//! Lists what each instruction reads and writes, for liveness.

use super::masks;
use crate::amdgpu::{Function, Register, RegisterFile};
use crate::analysis::flow::{self, Effect, Flow, Liveness, RegisterClass, Usage};

/// More than any file has.
const REGISTERS_PER_FILE: u32 = 1024;

pub(super) fn liveness<'m>(
    function: Function<'m>,
    flow: &Flow<'_>,
    lister: &mut Lister<'m>,
) -> Option<Liveness<'m>> {
    lister.ids.clear();
    lister.changes_mask = false;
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
    if lister.changes_mask {
        lister.usage.mask_depths = masks::depths(function.module(), flow);
    }
    Liveness::new(flow, &mut lister.usage)
}

#[derive(Default)]
pub(super) struct Lister<'m> {
    usage: Usage<'m>,
    /// One more than each register's id, by number and file.
    ids: Vec<[u16; 3]>,
    changes_mask: bool,
}

impl Lister<'_> {
    #[inline]
    fn add(&mut self, register: Register, position: usize, reads: bool, writes: bool) {
        let (file, class, stem) = match register.file {
            RegisterFile::Vector => (0, RegisterClass::Vgpr, "v"),
            RegisterFile::Accumulator => (1, RegisterClass::Agpr, "a"),
            RegisterFile::Scalar => (2, RegisterClass::Sgpr, "s"),
            _ => return self.changes_mask |= writes && masks::is_exec(register),
        };
        let end = register.numbers().end.min(REGISTERS_PER_FILE);
        if self.ids.len() < end as usize {
            self.ids.resize(end.next_multiple_of(32) as usize, [0; 3]);
        }
        let write = if register.half.is_some() { Effect::PartialWrite } else { Effect::Write };
        for number in register.numbers().start..end {
            let entry = &mut self.ids[number as usize][file];
            if *entry == 0 {
                // The hardware or the caller may have set any register.
                let new =
                    flow::Register { stem, number: Some(number), is_input: true, class, words: 1 };
                *entry = self.usage.declare(new) as u16 + 1;
            }
            let id = u32::from(*entry - 1);
            if reads {
                self.usage.add(id, position, Effect::Read);
            }
            if writes {
                self.usage.add(id, position, write);
            }
        }
    }
}
