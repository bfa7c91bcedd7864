use std::fmt;

use super::operand::Context;
use super::{Name, Operand, OperandKind, reread};
use crate::ptx::lexer::Cursor;

/// A row of operands, each decoded as the iterator reaches it.
#[derive(Clone, Copy)]
pub struct Operands<'m> {
    source: &'m str,
    at: u32,
    len: u32,
    context: Context,
}

impl<'m> Operands<'m> {
    /// The `len` operands at `at`, which are known to be valid.
    #[inline]
    pub(crate) fn new(source: &'m str, at: usize, len: u32, context: Context) -> Self {
        Self { source, at: at as u32, len, context }
    }

    #[inline]
    pub(super) fn parts(source: &'m str, at: usize, len: u32) -> Self {
        Self::new(source, at, len, Context::Part)
    }

    /// The next operand, if it is a plain name.
    #[inline(always)]
    fn next_name(&mut self) -> Option<Name<'m>> {
        let rest = self.len.checked_sub(1)?;
        let mut cursor = Cursor::new(self.source, self.at as usize);
        let name = Operand::read_name(&mut cursor)?;
        (self.at, self.len) = (cursor.at() as u32 + 1, rest);
        Some(name)
    }

    /// The next operand, of any kind.
    #[inline(always)]
    fn next_any(&mut self) -> Option<Operand<'m>> {
        self.len = self.len.checked_sub(1)?;
        let mut at = self.at;
        let operand = decode(self.source, &mut at, self.context);
        self.at = at;
        operand
    }

    pub(super) fn for_each_name(self, visit: &mut impl FnMut(Name<'m>)) {
        self.for_each(
            #[inline(always)]
            |operand| match operand.kind() {
                OperandKind::Name(name) => visit(name),
                _ => operand.for_each_name(visit),
            },
        );
    }

    /// The operand at `index`, found by decoding those before it.
    pub fn get(mut self, index: usize) -> Option<Operand<'m>> {
        self.nth(index)
    }
}

impl<'m> Iterator for Operands<'m> {
    type Item = Operand<'m>;

    #[inline(always)]
    fn next(&mut self) -> Option<Operand<'m>> {
        if self.len == 0 {
            return None;
        }
        self.next_name().map(Operand::of_name).or_else(|| self.next_any())
    }

    /// Plain names get a call of their own, in which they stay in registers.
    #[inline(always)]
    fn fold<B, F: FnMut(B, Operand<'m>) -> B>(mut self, mut value: B, mut step: F) -> B {
        loop {
            if let Some(name) = self.next_name() {
                value = step(value, Operand::of_name(name));
            } else if let Some(operand) = self.next_any() {
                value = step(value, operand);
            } else {
                return value;
            }
        }
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len as usize, Some(self.len as usize))
    }
}

/// Decodes the operand at `at`, and moves `at` past the separator after it.
#[inline(never)]
fn decode<'m>(source: &'m str, at: &mut u32, context: Context) -> Option<Operand<'m>> {
    let mut cursor = Cursor::new(source, *at as usize);
    let operand = reread(Operand::read(&mut cursor, context));
    *at = cursor.at() as u32 + 1;
    Some(operand)
}

impl ExactSizeIterator for Operands<'_> {}

impl fmt::Debug for Operands<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(*self).finish()
    }
}
