use super::{Error, Result};

/// Bounds-checked access to the little-endian fields of a header.
pub(super) trait Fields {
    /// The `size` bytes at `offset`, where both came from the file. `what` names them in the error.
    fn part(&self, offset: u64, size: u64, what: &str) -> Result<&[u8]>;

    fn array_at<const N: usize>(&self, offset: usize) -> Result<[u8; N]>;

    fn u16_at(&self, offset: usize) -> Result<u16> {
        self.array_at(offset).map(u16::from_le_bytes)
    }

    fn u32_at(&self, offset: usize) -> Result<u32> {
        self.array_at(offset).map(u32::from_le_bytes)
    }

    fn u64_at(&self, offset: usize) -> Result<u64> {
        self.array_at(offset).map(u64::from_le_bytes)
    }
}

impl Fields for [u8] {
    fn part(&self, offset: u64, size: u64, what: &str) -> Result<&[u8]> {
        match (self.len() as u64).checked_sub(offset) {
            Some(left) if size <= left => Ok(&self[offset as usize..][..size as usize]),
            Some(left) => {
                Err(Error::damaged(format!("{what} needs {size} bytes, but only {left} are left")))
            }
            None => Err(Error::damaged(format!("{what} starts past the end"))),
        }
    }

    fn array_at<const N: usize>(&self, offset: usize) -> Result<[u8; N]> {
        let field = self.get(offset..).and_then(<[u8]>::first_chunk);
        field.copied().ok_or_else(|| Error::damaged("a header ends too early"))
    }
}
