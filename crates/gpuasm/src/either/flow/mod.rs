//! Control flow, liveness and calls, in the same terms for both instruction sets.
//!
//! ```
//! use gpuasm::flow::RegisterClass;
//!
//! let module = gpuasm::ptx::Module::parse(
//!     ".func count() {
//!          .reg .u64 n;
//!          .reg .pred more;
//!          mov.u64 n, 0;
//!      again:
//!          add.u64 n, n, 1;
//!          setp.lt.u64 more, n, 10;
//!          @more bra again;
//!          ret;
//!      }",
//! );
//! let function = module.functions().next().unwrap();
//! let flow = function.flow();
//! let header = flow.loops().next().unwrap().header();
//! assert_eq!((header.label(), header.instructions()), (Some("again"), 1..4));
//!
//! let liveness = function.liveness(&flow).unwrap();
//! assert!(liveness.live_at(3).map(|register| register.to_string()).eq(["n", "more"]));
//! assert_eq!(liveness.pressure().next(), Some((RegisterClass::Data, &[0, 2, 2, 2, 0][..])));
//! ```

mod analyser;
mod drawing;

pub use analyser::Analyser;
pub use drawing::Drawing;

pub use crate::analysis::flow::*;
