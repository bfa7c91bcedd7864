//! The sizes of the vectors of `spcompress` and `spdecompress`.

use super::{Violation, numbers};
use crate::ptx::isa::{Field, Modifiers};

const MAX_DENSE_REGISTERS: u16 = 128;
const MAX_TOTAL_REGISTERS: u16 = 253;

/// The figures that the modifiers give.
struct Sizes {
    element_bits: u16,
    index_bits: u16,
    kept: u16,
    group: u16,
    repeats: u16,
}

impl Sizes {
    fn of(modifiers: &Modifiers) -> Self {
        let [element_bits] = numbers(modifiers, Field::Ty);
        let [index_bits] = numbers(modifiers, Field::IndexType);
        let [kept, group] = numbers(modifiers, Field::Ratio);
        let [repeats] = numbers(modifiers, Field::Num);
        Self { element_bits, index_bits, kept, group, repeats }
    }

    fn registers(&self, bits_per_repeat: u16) -> u16 {
        (bits_per_repeat * self.repeats).div_ceil(32)
    }
}

/// Each repeat fills one register with kept elements, and each of those has an index.
pub(crate) fn compressed_metadata(modifiers: &Modifiers) -> u16 {
    let sizes = Sizes::of(modifiers);
    sizes.registers(32 / sizes.element_bits * sizes.index_bits)
}

pub(crate) fn decompressed_dense(modifiers: &Modifiers) -> u16 {
    let sizes = Sizes::of(modifiers);
    sizes.registers(sizes.group * sizes.element_bits)
}

pub(crate) fn decompressed_sparse(modifiers: &Modifiers) -> u16 {
    let sizes = Sizes::of(modifiers);
    sizes.registers(sizes.kept * sizes.element_bits)
}

pub(crate) fn decompressed_metadata(modifiers: &Modifiers) -> u16 {
    let sizes = Sizes::of(modifiers);
    sizes.registers(sizes.kept * sizes.index_bits)
}

pub(crate) fn decompression_fits(modifiers: &Modifiers) -> Result<(), Violation> {
    let Sizes { element_bits, index_bits, kept, group, repeats } = Sizes::of(modifiers);
    let dense = decompressed_dense(modifiers);
    let total = dense + decompressed_sparse(modifiers) + decompressed_metadata(modifiers);
    Violation::unless(kept * element_bits <= 32, Field::Ratio, || {
        format!("{kept} elements of {element_bits} bits don't fit in one register")
    })?;
    Violation::unless(group <= 1 << index_bits, Field::IndexType, || {
        format!("an index of {index_bits} bits cannot pick one of {group} elements")
    })?;
    Violation::unless(group * element_bits * repeats >= 32, Field::Num, || {
        "the dense vector must fill at least one register".into()
    })?;
    Violation::unless(dense <= MAX_DENSE_REGISTERS, Field::Num, || {
        format!("the dense vector takes {dense} registers, and the most is {MAX_DENSE_REGISTERS}")
    })?;
    Violation::unless(total <= MAX_TOTAL_REGISTERS, Field::Num, || {
        format!("the vectors take {total} registers, and the most is {MAX_TOTAL_REGISTERS}")
    })
}
