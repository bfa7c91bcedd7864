//! How many registers each thread holds of a matrix, and of which type.

use super::{Violation, numbers};
use crate::ptx::isa::modifier::{DataType, Matrix, MatrixKind, Shape, TensorMemoryShape};
use crate::ptx::isa::{Field, Modifiers};

const WARP: u16 = 32;
const WARPGROUP: u16 = 4 * WARP;
/// The most registers that one access to tensor memory moves.
const MAX_TENSOR_MEMORY_REGISTERS: u16 = 128;

/// The elements of one matrix of the product `m × k` by `k × n`.
fn elements(modifiers: &Modifiers, matrix: Matrix) -> u16 {
    let [m, n, k] = numbers(modifiers, Field::Shape);
    match matrix {
        Matrix::A => m * k,
        Matrix::B => k * n,
        Matrix::C | Matrix::D => m * n,
    }
}

fn element_type(modifiers: &Modifiers, matrix: Matrix) -> DataType {
    let stated = match matrix {
        Matrix::A => modifiers.atype(),
        Matrix::B => modifiers.btype(),
        Matrix::C => modifiers.ctype(),
        Matrix::D => modifiers.dtype(),
    };
    // Loads and stores name one type, and `wmma.mma` leaves out `.f16` factors.
    stated.or(modifiers.ty()).unwrap_or(DataType::F16)
}

fn elements_per_register(modifiers: &Modifiers, matrix: Matrix) -> u16 {
    use DataType::*;
    let is_packed = matches!(modifiers.kind(), Some(MatrixKind::Mxf4 | MatrixKind::Mxf4nvf4));
    match element_type(modifiers, matrix) {
        B1 => 32,
        S4 | U4 => 8,
        E2m1 if is_packed => 8,
        S8 | U8 | E4m3 | E5m2 | E3m2 | E2m3 | E2m1 => 4,
        F16 | Bf16 => 2,
        _ => 1,
    }
}

/// Each thread's even share of a matrix.
fn registers(modifiers: &Modifiers, matrix: Matrix, threads: u16) -> u16 {
    elements(modifiers, matrix) / threads / elements_per_register(modifiers, matrix)
}

fn register_type(modifiers: &Modifiers, matrix: Matrix) -> DataType {
    use DataType::*;
    match element_type(modifiers, matrix) {
        F16 => F16x2,
        Bf16 => Bf16x2,
        whole @ (Tf32 | F32 | F64) => whole,
        S32 | S8 | U8 | S4 | U4 | B1 => S32,
        _ => B32,
    }
}

pub(crate) fn fragment_type(modifiers: &Modifiers) -> DataType {
    register_type(modifiers, modifiers.matrix().unwrap_or(Matrix::D))
}

/// The factors always agree in the type of their registers.
pub(crate) fn a_fragment_type(modifiers: &Modifiers) -> DataType {
    register_type(modifiers, Matrix::A)
}

pub(crate) fn c_fragment_type(modifiers: &Modifiers) -> DataType {
    register_type(modifiers, Matrix::C)
}

pub(crate) fn d_fragment_type(modifiers: &Modifiers) -> DataType {
    register_type(modifiers, Matrix::D)
}

fn wmma(modifiers: &Modifiers, matrix: Matrix) -> u16 {
    match (matrix, element_type(modifiers, matrix)) {
        // Threads hold copies of these, whatever the shape.
        (Matrix::A | Matrix::B, DataType::F16) => 8,
        _ => registers(modifiers, matrix, WARP),
    }
}

pub(crate) fn wmma_fragment(modifiers: &Modifiers) -> u16 {
    wmma(modifiers, modifiers.matrix().unwrap_or(Matrix::D))
}

pub(crate) fn wmma_a(modifiers: &Modifiers) -> u16 {
    wmma(modifiers, Matrix::A)
}

pub(crate) fn wmma_b(modifiers: &Modifiers) -> u16 {
    wmma(modifiers, Matrix::B)
}

pub(crate) fn wmma_c(modifiers: &Modifiers) -> u16 {
    wmma(modifiers, Matrix::C)
}

pub(crate) fn wmma_d(modifiers: &Modifiers) -> u16 {
    wmma(modifiers, Matrix::D)
}

fn mma(modifiers: &Modifiers, matrix: Matrix) -> u16 {
    // With this shape and type, each quarter of the warp computes a product of its own.
    let by_quarters =
        modifiers.shape() == Some(Shape::M8n8k4) && modifiers.atype() == Some(DataType::F16);
    registers(modifiers, matrix, if by_quarters { WARP / 4 } else { WARP })
}

pub(crate) fn mma_a(modifiers: &Modifiers) -> u16 {
    mma(modifiers, Matrix::A) / if modifiers.has(Field::Sparsity) { 2 } else { 1 }
}

pub(crate) fn mma_b(modifiers: &Modifiers) -> u16 {
    mma(modifiers, Matrix::B)
}

pub(crate) fn mma_c(modifiers: &Modifiers) -> u16 {
    mma(modifiers, Matrix::C)
}

pub(crate) fn mma_d(modifiers: &Modifiers) -> u16 {
    mma(modifiers, Matrix::D)
}

pub(crate) fn wgmma_d(modifiers: &Modifiers) -> u16 {
    registers(modifiers, Matrix::D, WARPGROUP)
}

pub(crate) fn tensor_memory_registers(modifiers: &Modifiers) -> u16 {
    let [repeats] = numbers(modifiers, Field::Num);
    match modifiers.tile() {
        Some(TensorMemoryShape::Lanes16x128) => 2 * repeats,
        Some(TensorMemoryShape::Lanes16x256) => 4 * repeats,
        _ => repeats,
    }
}

pub(crate) fn tensor_memory_access_fits(modifiers: &Modifiers) -> Result<(), Violation> {
    let registers = tensor_memory_registers(modifiers);
    Violation::unless(registers <= MAX_TENSOR_MEMORY_REGISTERS, Field::Num, || {
        format!("this moves {registers} registers, and the most is {MAX_TENSOR_MEMORY_REGISTERS}")
    })
}

/// Half of the elements are kept, each with an index of two bits.
pub(crate) fn tensor_memory_metadata(modifiers: &Modifiers) -> u16 {
    tensor_memory_registers(modifiers).div_ceil(32)
}
