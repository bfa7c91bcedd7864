//! The fast way to resolve `%r12`, which is what nearly all names in compiled code look like.

use super::scopes::{Binding, Scopes, split_number};

const SLOTS: usize = 32;

/// The ranges whose short prefix means nothing else in the function, in a table without probing.
#[derive(Clone)]
pub(super) struct PlainRanges([Option<Slot>; SLOTS]);

#[derive(Clone, Copy)]
struct Slot {
    prefix: u64,
    from: u32,
    end: u32,
    count: u32,
    record: u32,
}

impl PlainRanges {
    pub(super) fn new(scopes: &Scopes) -> Self {
        let mut slots = [None; SLOTS];
        for (word, _, &Binding { from, end, count, record, .. }) in
            scopes.iter().filter(|&(_, is_range, _)| is_range)
        {
            if let Some(prefix) = packed(word.as_bytes())
                && scopes.all(word, true).len() == 1
            {
                slots[slot_of(prefix)].get_or_insert(Slot { prefix, from, end, count, record });
            }
        }
        // A name such as `%r1`, declared on its own, may hide a member of `%r<9>`.
        for (word, ..) in scopes.iter().filter(|&(_, is_range, _)| !is_range) {
            if let Some((prefix, number)) = split_number(word)
                && let Some(prefix) = packed(prefix.as_bytes())
            {
                slots[slot_of(prefix)].take_if(|slot| slot.prefix == prefix && number < slot.count);
            }
        }
        Self(slots)
    }

    /// The record of the range that declares `name`, and the number in it. `None` only means that
    /// the scopes must decide.
    #[inline(always)]
    pub(super) fn find(&self, name: &[u8], at: u32) -> Option<(u32, u32)> {
        let (mut number, mut scale, mut prefix) = (0, 1, name);
        while let [rest @ .., digit @ b'0'..=b'9'] = prefix {
            if scale == 1_000_000_000 {
                return None;
            }
            number += u32::from(digit - b'0') * scale;
            (scale, prefix) = (scale * 10, rest);
        }
        let prefix = packed(prefix)?;
        let slot = self.0[slot_of(prefix)].as_ref()?;
        let is_member = slot.prefix == prefix && scale > 1 && number < slot.count;
        (is_member && (slot.from..slot.end).contains(&at)).then_some((slot.record, number))
    }
}

#[inline(always)]
fn packed(prefix: &[u8]) -> Option<u64> {
    (prefix.len() <= 8)
        .then(|| prefix.iter().fold(0, |packed, &byte| packed << 8 | u64::from(byte)))
}

#[inline(always)]
fn slot_of(prefix: u64) -> usize {
    // The factor gives the prefixes that compilers use a slot each; a test holds it to that.
    (prefix.wrapping_mul(FACTOR) >> (u64::BITS - SLOTS.ilog2())) as usize
}

const FACTOR: u64 = 0x78E5_1061_7311_D8A3;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn common_prefixes_have_a_slot_each() {
        let prefixes =
            ["%p", "%r", "%rd", "%rs", "%rq", "%f", "%fd", "%h", "%hh", "%rh", "%rl", "%fl"];
        let slots: std::collections::HashSet<_> =
            prefixes.iter().map(|prefix| slot_of(packed(prefix.as_bytes()).unwrap())).collect();
        assert_eq!(slots.len(), prefixes.len());
    }
}
