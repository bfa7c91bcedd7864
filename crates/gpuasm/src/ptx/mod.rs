//! NVIDIA's PTX, versions 1.4 to 9.5.
//!
//! [`Module::parse`] reads any text into a lossless tree. Everything else here is a small `Copy`
//! view of that tree, with a span.
//!
//! ```
//! use gpuasm::ptx::{Module, OperandKind};
//!
//! let module = Module::parse(
//!     ".version 8.0
//!      .target sm_80
//!      .entry copy(.param .u64 from) {
//!          .reg .b64 %rd<2>;
//!          ld.param.u64 %rd1, [from+4*2];
//!      }",
//! );
//! let load = module.instructions().next().unwrap();
//! let OperandKind::Address(address) = load.operands().get(1).unwrap().kind() else { panic!() };
//! assert_eq!((address.base.unwrap().as_str(), address.offset), ("from", 8));
//! assert_eq!(module.source().position(load.span().start).line, 5);
//! ```

mod ast;
mod call_graph;
mod check;
pub mod codes;
mod detect;
mod diff;
pub(crate) mod editor;
pub(crate) mod find;
pub(crate) mod flow;
mod header;
pub(crate) mod highlight;
pub mod isa;
mod keywords;
mod lexer;
mod line_table;
mod module;
mod names;
mod node;
mod parser;
mod rewrite;
mod summary;

pub use ast::*;
pub use check::{CheckOptions, Need, Requirements};
pub(crate) use detect::is_ptx;
pub use header::{FeatureSet, HeaderError, Target, Version};
pub use isa::op::Op;
pub use isa::{modifier, op};
pub use keywords::{Linkage, ScalarType, StateSpace, TargetOption, VectorSize};
pub use module::Module;
pub use names::{Names, Symbol};
pub use node::Node;
pub use rewrite::Edit;
