//! The records in a cubin's `.nv.info` and `.nv.compat` sections.

use crate::binary::fields::Fields;
use crate::binary::{Error, Result};

/// The identifiers that are read. `cuobjdump -elf` prints them with the prefix `EIATTR_`.
pub(super) mod id {
    pub const MAX_THREADS: u8 = 0x05;
    pub const REQNTID: u8 = 0x10;
    pub const FRAME_SIZE: u8 = 0x11;
    pub const MIN_STACK_SIZE: u8 = 0x12;
    pub const KPARAM_INFO: u8 = 0x17;
    pub const MAXREG_COUNT: u8 = 0x1B;
    pub const REGCOUNT: u8 = 0x2F;
    pub const CTA_PER_CLUSTER: u8 = 0x3D;
    pub const MAX_CLUSTER_RANK: u8 = 0x3F;
    pub const KPARAM_INFO_V2: u8 = 0x45;
    pub const NUM_BARRIERS: u8 = 0x4C;
    /// In `.nv.compat`: whether the target ends in `a`.
    pub const ACCELERATOR_TARGET: u8 = 0x09;
}

/// The format of a record whose 16-bit value is the size of the data that follows.
const SIZED: u8 = 4;

pub(super) struct Attribute<'d> {
    pub id: u8,
    pub value: u16,
    pub data: &'d [u8],
}

impl Attribute<'_> {
    pub fn word(&self, index: usize) -> Result<u64> {
        self.data.u32_at(4 * index).map(u64::from)
    }

    pub fn dimensions(&self) -> Result<[u64; 3]> {
        Ok([self.word(0)?, self.word(1)?, self.word(2)?])
    }
}

/// The records of a section. It ends after an error.
pub(super) fn attributes(mut section: &[u8]) -> impl Iterator<Item = Result<Attribute<'_>>> {
    std::iter::from_fn(move || {
        let (&[format, id, low, high], rest) = section.split_first_chunk()?;
        let value = u16::from_le_bytes([low, high]);
        let size = if format == SIZED { value.into() } else { 0 };
        let parts = rest.split_at_checked(size);
        section = parts.unwrap_or_default().1;
        let attribute = parts.map(|(data, _)| Attribute { id, value, data });
        Some(attribute.ok_or_else(|| Error::damaged("an attribute runs past its section")))
    })
}
