use std::fmt;

use super::reread;
use crate::ptx::lexer::{Cursor, Parsed};

/// Items between commas, each decoded as the iterator reaches it.
pub struct List<'m, T> {
    source: &'m str,
    at: u32,
    len: u32,
    read: fn(&mut Cursor<'m>) -> Parsed<T>,
}

impl<'m, T> List<'m, T> {
    /// Reads one or more items.
    #[inline]
    pub(crate) fn read(
        cursor: &mut Cursor<'m>,
        read: fn(&mut Cursor<'m>) -> Parsed<T>,
    ) -> Parsed<Self> {
        let at = cursor.at();
        let len = count_items(cursor, |cursor| read(cursor).map(drop))?;
        Ok(Self::new(cursor.text(), at, len, read))
    }

    /// The `len` items at `at`, which are known to be valid.
    pub(crate) fn new(
        source: &'m str,
        at: usize,
        len: u32,
        read: fn(&mut Cursor<'m>) -> Parsed<T>,
    ) -> Self {
        Self { source, at: at as u32, len, read }
    }
}

/// Calls `read` for each of one or more items between commas.
#[inline(always)]
pub(crate) fn count_items<'m>(
    cursor: &mut Cursor<'m>,
    mut read: impl FnMut(&mut Cursor<'m>) -> Parsed<()>,
) -> Parsed<u32> {
    let mut count = 0;
    loop {
        read(cursor)?;
        count += 1;
        if !cursor.eat(b',') {
            return Ok(count);
        }
    }
}

impl<T> Iterator for List<'_, T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        self.len = self.len.checked_sub(1)?;
        let mut cursor = Cursor::new(self.source, self.at as usize);
        let item = reread((self.read)(&mut cursor));
        self.at = cursor.at() as u32 + 1;
        Some(item)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len as usize, Some(self.len as usize))
    }
}

impl<T> ExactSizeIterator for List<'_, T> {}

impl<T> Clone for List<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for List<'_, T> {}

impl<T: fmt::Debug> fmt::Debug for List<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(*self).finish()
    }
}
