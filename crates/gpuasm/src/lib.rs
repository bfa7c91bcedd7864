//! Read, check, compare and rewrite GPU assembly: NVIDIA PTX and AMDGPU ISA. It needs no GPU and
//! no vendor's toolkit.
//!
//! # Any file
//!
//! [`Module::read`] tells the instruction set from the content. A syntax error costs only its
//! statement, so there is always a module to ask.
//!
//! ```
//! use gpuasm::text::Source;
//! use gpuasm::{CheckOptions, Module, ReadOptions};
//!
//! let bytes = b".version 8.0\n.target sm_80\n.entry k() {\n  bra done;\n}"; // or fs::read(path)?
//! for module in Module::read(Source::decode(bytes), &ReadOptions::default())? {
//!     assert_eq!(module.summary().functions[0].name, "k");
//!     for fault in module.check(&CheckOptions::default()) {
//!         let place = module.source().position(fault.span().start);
//!         assert_eq!(format!("{place}: {fault}"), "4:7: error[undeclared]: `done` is not declared");
//!     }
//! }
//! # Ok::<(), gpuasm::ReadError>(())
//! ```
//!
//! # The typed trees
//!
//! A [`ptx::Module`] or an [`amdgpu::Module`] owns its text and never changes. Its functions,
//! instructions and operands are small `Copy` views, and an edit gives a new module.
//!
//! ```
//! use gpuasm::ptx::{Module, Op, StateSpace};
//!
//! let module = Module::parse(".entry k() { ld.global.f32 %f1, [%rd1+8]; ld.shared.f32 %f2, [%r1]; }");
//! let mut edit = module.edit();
//! for instruction in module.instructions() {
//!     if let Op::Ld(load) = instruction.op()
//!         && load.space() == Some(StateSpace::Global)
//!     {
//!         edit.insert_before(instruction, format!("prefetch.global.L2 {};", load.address()));
//!     }
//! }
//! assert!(edit.apply()?.text().contains("prefetch.global.L2 [%rd1+8];"));
//! # Ok::<(), gpuasm::text::RewriteError>(())
//! ```
//!
//! # Where to look
//!
//! | To | Start at |
//! |---|---|
//! | List kernels, parameters and resources | [`Module::summary`], [`summary`] |
//! | Find errors and likely bugs | [`Module::check`], [`text::Diagnostic`], [`codes`] |
//! | Match on instructions and operands | [`ptx::Op`], [`ptx::StatementKind`], [`amdgpu::Instruction`] |
//! | Look an instruction up | [`ptx::isa`], [`amdgpu::isa`] |
//! | Get blocks, loops and live registers | [`Function::flow`], [`flow`] |
//! | Compare two builds, or search one | [`diff`], [`find`] |
//! | Edit, format, or cut out a kernel | [`Module::edit`], [`Module::format`], [`Module::extract`] |
//! | Colour code, or answer an editor | [`highlight`], [`editor`] |
//! | Read libraries, cubins and code objects | The module `binary`, with the feature of that name |

// Imports run one way: `text`, `analysis`, `ptx` and `amdgpu`, `either`, `binary`.
pub mod amdgpu;
mod analysis;
#[cfg(feature = "binary")]
pub mod binary;
mod either;
pub mod ptx;
pub mod text;

pub use analysis::{diff, find, summary};
pub use either::{
    CheckOptions, Edit, Function, Level, Levels, Module, ReadError, ReadOptions, codes, editor,
    flow, highlight,
};
