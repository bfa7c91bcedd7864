//! AMDGPU assembly, from gfx8 to gfx12.5: compiler output, sources with macros, and listings.
//!
//! ```
//! use gpuasm::amdgpu::{Category, Module, ModifierKind};
//!
//! let module = Module::parse(
//!     ".irp i, 0, 1
//!         global_load_dword v[\\i], v2, s[0:1] offset:4*\\i
//!      .endr
//!      s_endpgm",
//! );
//! let offsets: Vec<_> = module
//!     .instructions()
//!     .filter(|instruction| instruction.category() == Some(Category::VectorMemory))
//!     .filter_map(|load| load.modifier(ModifierKind::Offset)?.value()?.integer())
//!     .collect();
//! assert_eq!(offsets, [0, 4]);
//! ```

mod ast;
mod check;
pub mod codes;
mod detect;
mod diff;
pub(crate) mod editor;
pub(crate) mod find;
pub(crate) mod flow;
pub(crate) mod highlight;
pub mod isa;
mod lexer;
mod line_table;
mod metadata;
mod module;
mod names;
mod node;
mod options;
mod parser;
mod rewrite;
pub(crate) mod summary;

pub use ast::{
    Builtin, Call, Category, Channel, Descriptor, DescriptorField, Directive, DirectiveKind,
    ExportTarget, Expression, Function, Half, Instruction, InterpolationSlot, Modifier,
    ModifierKind, Modifiers, Operand, OperandKind, Operands, Register, RegisterFile,
    SourceLocation, SourceModifiers, SpecialRegister, Statement, StatementKind, Symbol,
};
pub use check::{Obstacle, Requirements};
pub use detect::is_amdgpu;
pub use isa::occupancy::{Demand, Occupancy, OccupancyLimit};
pub use isa::{Processor, WaveSize};
pub use lexer::layout::Layout;
pub use metadata::{ArgumentMetadata, KernelMetadata, Metadata};
pub use module::Module;
pub use node::Node;
pub use options::{Options, Target, UnknownTarget};
pub use parser::evaluate;
pub use rewrite::{Edit, ParameterKind};
