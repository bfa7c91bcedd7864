//! The fast way to resolve `%r12`, which is what nearly all names in compiled code look like.

use hashbrown::HashMap;

use super::scopes::{Binding, Scopes, split_number};
use crate::ptx::lexer::decimal;
use crate::ptx::{Module, ScalarType, Statement, Variable};
use crate::text::Span;

const SLOTS: usize = 32;

/// The scalar registers, and ranges of them, whose short name means nothing else in the function.
#[derive(Clone, Default)]
pub(super) struct PlainRanges {
    /// A table without probing.
    slots: Box<[Option<Slot>; SLOTS]>,
    /// The single registers whose names end in a number, by that name. GCC has no others.
    singles: HashMap<u64, Slot>,
}

#[derive(Clone, Copy)]
pub(super) struct Slot {
    prefix: u64,
    from: u32,
    end: u32,
    count: u32,
    pub(super) record: u32,
    pub(super) ty: ScalarType,
}

/// How a short name divides into a prefix and a number. One without a number is the only member of
/// a range whose prefix has its bits inverted.
///
/// The name is taken apart as one word, since loops over its digits and its prefix would each
/// mispredict.
#[derive(Clone, Copy)]
pub(crate) struct Numbered {
    prefix: u64,
    /// The bits of the number's digits, in the word that ends where the name does.
    digits: u64,
}

impl Numbered {
    #[inline(always)]
    pub(crate) fn of(text: &[u8], span: Span) -> Option<Self> {
        const ONES: u64 = u64::MAX / 0xFF;
        let word = word_before(text, span.end)?;
        // Of the bytes of a name, only digits have bit 4 without bit 6.
        let digits = (!(word & !(word >> 2)) & (ONES << 4)).leading_zeros() / 8;
        let length = span.len() as u32;
        if !(1..=8).contains(&length) || digits >= length {
            return None;
        }
        let prefix = word << (8 * digits) >> (64 - 8 * (length - digits));
        Some(match digits {
            0 => Self { prefix: !prefix, digits: 0 },
            _ => Self { prefix, digits: (ONES * 0x0F) & (u64::MAX << (64 - 8 * digits)) },
        })
    }

    /// Whether it holds for every name that differs from this one only in its digits.
    pub(crate) fn is_general(self) -> bool {
        let prefix = if self.digits == 0 { !self.prefix } else { self.prefix };
        !prefix.to_le_bytes().iter().any(u8::is_ascii_digit)
    }

    /// The number of such a name, which ends at `end`.
    #[inline(always)]
    pub(super) fn number(self, text: &[u8], end: u32) -> Option<u32> {
        Some(decimal(word_before(text, end)? & self.digits))
    }
}

#[inline(always)]
fn word_before(text: &[u8], end: u32) -> Option<u64> {
    Some(u64::from_le_bytes(*text.get(..end as usize)?.last_chunk()?))
}

impl PlainRanges {
    pub(super) fn reset(&mut self, module: &Module, scopes: &Scopes) {
        let Self { slots, singles } = self;
        slots.fill(None);
        if !singles.is_empty() {
            *singles = HashMap::new();
        }
        let slot = |word: &str, is_range, &Binding { from, end, count, record, .. }| {
            let prefix = packed(word.as_bytes())?;
            let ty = Variable { statement: Statement { module, index: record } }.register_type()?;
            let (prefix, count) = if is_range { (prefix, count) } else { (!prefix, 1) };
            Some(Slot { prefix, from, end, count, record, ty })
        };
        let mut numbered = Vec::new();
        for (word, is_range, binding) in scopes.sole_variables(module) {
            let Some(slot) = slot(word, is_range, binding) else { continue };
            let place = &mut slots[slot_of(slot.prefix)];
            if !is_range && word.ends_with(|last: char| last.is_ascii_digit()) {
                numbered.extend((!scopes.has_range_like(word)).then_some((!slot.prefix, slot)));
            // A range takes the place of a single register, since it stands for more.
            } else if place.is_none_or(|other| is_range && other.count <= 1) {
                *place = Some(slot);
            }
        }
        singles.extend(numbered);
        // A name such as `%r1`, declared on its own, may hide a member of `%r<9>`.
        for (word, ..) in scopes.iter().filter(|&(_, is_range, _)| !is_range) {
            if scopes.may_have_range(word)
                && let Some((prefix, number)) = split_number(word)
                && let Some(prefix) = packed(prefix.as_bytes())
            {
                slots[slot_of(prefix)].take_if(|slot| slot.prefix == prefix && number < slot.count);
            }
        }
    }

    /// The range that declares a name for the record `at`. `None` only means that the scopes must
    /// decide.
    #[inline(always)]
    pub(super) fn find(&self, name: Numbered, number: u32, at: u32) -> Option<&Slot> {
        let slot = self.slots[slot_of(name.prefix)].as_ref()?;
        let is_member = slot.prefix == name.prefix && number < slot.count;
        (is_member && (slot.from..slot.end).contains(&at)).then_some(slot)
    }

    /// As [`find`](Self::find), for a register that is declared on its own with its number.
    #[inline(never)]
    pub(super) fn find_single(&self, text: &[u8], name: Span, at: u32) -> Option<&Slot> {
        let unused_bytes = 8_usize.checked_sub(name.len()).filter(|_| !self.singles.is_empty())?;
        let slot = self.singles.get(&(word_before(text, name.end)? >> (8 * unused_bytes)))?;
        (slot.from..slot.end).contains(&at).then_some(slot)
    }
}

fn packed(prefix: &[u8]) -> Option<u64> {
    (prefix.len() <= 8)
        .then(|| prefix.iter().rfold(0, |packed, &byte| packed << 8 | u64::from(byte)))
}

#[inline(always)]
fn slot_of(prefix: u64) -> usize {
    // The factor gives the prefixes that compilers use a slot each; a test holds it to that.
    (prefix.wrapping_mul(FACTOR) >> (u64::BITS - SLOTS.ilog2())) as usize
}

const FACTOR: u64 = 0x442E_3D43_7204_E52D;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn takes_names_apart_as_the_scopes_do() {
        let module = crate::ptx::Module::parse(
            ".func f() { .reg .b32 %r<2000000>, _a$Z<10>, %r, a1b; ret; }",
        );
        let (function, at) = (module.functions().next().unwrap(), 7);
        let names = function.names();
        for name in ["%r0", "%r07", "%r123456", "_a$Z9", "_a$Z10", "%r", "a1b", "a2b", "%rd1", "r1"]
        {
            let text = format!("12345678{name}");
            let span = Span::new(8, text.len());
            let found = Numbered::of(text.as_bytes(), span).and_then(|numbered| {
                let number = numbered.number(text.as_bytes(), span.end)?;
                Some((names.ranges.find(numbered, number, at)?.record, number))
            });
            assert_eq!(found, names.search(name, at), "{name}");
        }
    }

    #[test]
    fn finds_single_registers_as_the_scopes_do() {
        let module = crate::ptx::Module::parse(
            ".func f() { .reg .b32 %r7, %r07, %q1, a1; .reg .b64 %q<4>; { .reg .b16 a1; ret; } }",
        );
        let function = module.functions().next().unwrap();
        let at = function.instructions().next().unwrap().statement().index;
        let names = function.names();
        let single = |name: &str| {
            let text = format!("12345678{name}");
            let slot = names.ranges.find_single(text.as_bytes(), Span::new(8, text.len()), at);
            slot.map(|slot| (slot.record, 0))
        };
        for name in ["%r7", "%r07", "%r007", "%r8"] {
            assert_eq!(single(name), names.search(name, at), "{name}");
        }
        assert_eq!([single("%q1"), single("a1")], [None; 2], "the scopes must decide");
    }

    #[test]
    fn common_prefixes_have_a_slot_each() {
        let prefixes =
            ["%p", "%r", "%rd", "%rs", "%rq", "%f", "%fd", "%h", "%hh", "%rh", "%rl", "%fl"];
        let slots: std::collections::HashSet<_> =
            prefixes.iter().map(|prefix| slot_of(packed(prefix.as_bytes()).unwrap())).collect();
        assert_eq!(slots.len(), prefixes.len());
    }
}
