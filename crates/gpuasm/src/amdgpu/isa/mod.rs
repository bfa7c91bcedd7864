//! The AMDGPU instruction set: processors, opcodes, and the forms that each is written in.
//!
//! The table is derived from LLVM's TableGen records, which are under the Apache License v2.0 with
//! LLVM Exceptions.
//!
//! ```
//! use gpuasm::amdgpu::isa::{Opcode, Processor};
//!
//! let gfx1100 = Processor::from_name("gfx1100").unwrap();
//! let old_name = Opcode::from_name("ds_read_b32").unwrap();
//! assert_eq!(old_name.on(gfx1100).unwrap().name(), "ds_load_b32");
//! ```

pub(crate) mod constants;
mod counters;
mod describe;
pub(crate) mod descriptor;
mod effects;
mod explain;
pub(crate) mod form;
mod glossary;
pub(crate) mod modifiers;
pub(crate) mod names;
pub(crate) mod occupancy;
mod opcode;
mod processor;
mod registers;
pub(crate) mod table;

#[rustfmt::skip]
mod generated {
    pub(super) mod instructions;
    pub(super) mod processors;
}

pub use counters::Counter;
pub use effects::{Control, RegisterUse};
pub use explain::{Explanation, FormExplanation, ModifierExplanation, OperandExplanation};
pub use form::{Access, Encoding, Form};
pub use opcode::{Mnemonic, Opcode};
pub(crate) use processor::{Feature, Machine};
pub use processor::{Generation, Processor, ProcessorSet, WaveSize};
