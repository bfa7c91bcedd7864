//! Passes an instruction that is like one that has passed.
//!
//! Instructions of one template differ only in their digits. Unless a value mattered, the next one
//! fits too if its names stand for the same kinds of things.

use std::ops::Range;

use crate::ptx::flow::Watch;
use crate::ptx::isa::Access;
use crate::ptx::names::Numbered;
use crate::ptx::{Instruction, Name, Names, ScalarType, Symbol};
use crate::text::Span;

#[derive(Default)]
pub(in crate::ptx::check) struct Precedents {
    by_template: Vec<Option<Range<u32>>>,
    /// Those of all precedents, and after them those of the instruction under check.
    mentions: Vec<Mention>,
    kept: usize,
    /// Whether the instruction under check can be a precedent.
    is_general: bool,
    is_closed: bool,
}

/// A name in the operands, placed from the start of the mnemonic.
#[derive(Clone, Copy)]
struct Mention {
    start: u16,
    end: u16,
    /// The type of a scalar register. A label has none.
    ty: Option<ScalarType>,
    access: Access,
    numbered: Option<Numbered>,
}

impl Precedents {
    /// Whether the operands of `instruction` follow a precedent. It tells `watch` of their registers.
    #[inline(always)]
    pub(super) fn follow<'m>(
        &self,
        instruction: Instruction<'m>,
        names: &Names<'m>,
        watch: &mut Watch<'m>,
    ) -> bool {
        let Some(Some(range)) = self.by_template.get(instruction.template_id()) else {
            return false;
        };
        let (at, origin) = (instruction.statement(), instruction.mnemonic_start());
        let code = at.module().code();
        for &Mention { start, end, ty, access, numbered } in
            &self.mentions[range.start as usize..range.end as usize]
        {
            let span = Span::new(origin + usize::from(start), origin + usize::from(end));
            let name = Name::new(code, span);
            let register = match numbered.and_then(|it| names.plain_register(name, it, at)) {
                Some((variable, number, found)) if Some(found) == ty => (variable, number),
                _ => match names.lookup(name.as_str(), at) {
                    Some(Symbol::Variable { variable, number })
                        if ty.is_some() && variable.register_type() == ty =>
                    {
                        (variable, number)
                    }
                    Some(Symbol::Label(_)) if ty.is_none() => continue,
                    _ => return false,
                },
            };
            watch.note(instruction, name, register, access);
        }
        true
    }

    /// Starts on the operands of another instruction.
    pub(super) fn begin(&mut self) {
        self.mentions.truncate(self.kept);
        self.is_general = !self.is_closed;
    }

    /// Forgets them all and takes no more.
    pub(in crate::ptx::check) fn close(&mut self) {
        *self = Self { is_closed: true, ..Self::default() };
    }

    /// Notes a scalar register, or without a type a label.
    #[inline]
    pub(super) fn note(
        &mut self,
        instruction: Instruction,
        name: Name,
        ty: Option<ScalarType>,
        access: Access,
    ) {
        let place = |offset| u16::try_from(offset as usize - instruction.mnemonic_start());
        let numbered =
            Numbered::of(name.source().as_bytes(), name.span()).filter(|it| it.is_general());
        match (place(name.span().start), place(name.span().end)) {
            (Ok(start), Ok(end)) => {
                self.mentions.push(Mention { start, end, ty, access, numbered })
            }
            _ => self.rule_out(),
        }
    }

    /// Notes that more than the kinds of its names decides whether this instruction fits.
    #[inline]
    pub(super) fn rule_out(&mut self) {
        self.is_general = false;
    }

    /// Keeps `instruction`, which has passed.
    pub(super) fn keep(&mut self, instruction: Instruction) {
        if self.is_general {
            let template = instruction.template_id();
            if self.by_template.len() <= template {
                self.by_template.resize(template + 1, None);
            }
            self.by_template[template] = Some(self.kept as u32..self.mentions.len() as u32);
            self.kept = self.mentions.len();
        }
    }
}
