//! Joins an instruction in the tree to its place in the instruction set.

use super::{Parameter, Signature};
use crate::ptx::{Instruction, Op, Operand};

impl<'m> Instruction<'m> {
    /// The typed view of the instruction, to match on.
    ///
    /// ```
    /// use gpuasm::ptx::{Module, Op, StateSpace};
    ///
    /// let module = Module::parse(".entry k() { ld.global.nc.f32 %f1, [%rd1+4]; }");
    /// let Op::Ld(load) = module.instructions().next().unwrap().op() else { panic!() };
    /// assert_eq!(load.space(), Some(StateSpace::Global));
    /// assert!(load.nc());
    /// assert_eq!(load.address().to_string(), "[%rd1+4]");
    /// ```
    pub fn op(self) -> Op<'m> {
        match (self.spelling(), self.signature()) {
            (Ok(spelling), Some(signature)) => {
                spelling.opcode().view.of(Typed { instruction: self, signature })
            }
            _ => Op::Unknown(self),
        }
    }
}

impl Signature {
    /// The operand of `instruction` that has this name here, or the part of one.
    pub fn operand<'m>(&self, instruction: Instruction<'m>, name: &str) -> Option<Operand<'m>> {
        let (index, part) = Parameter::locate(self.parameters(), name)?;
        let whole = instruction.operands().get(index)?;
        Some(part.and_then(|part| whole.parts().get(part)).unwrap_or(whole))
    }
}

/// What every typed view holds.
#[derive(Clone, Copy)]
pub(super) struct Typed<'m> {
    pub instruction: Instruction<'m>,
    pub signature: &'m Signature,
}

impl std::fmt::Debug for Typed<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.instruction.text().fmt(f)
    }
}

macro_rules! views {
    ($($view:ident $name:literal $summary:literal { $($accessor:tt)* })*) => {
        use $crate::ptx::isa::modifier::*;
        use $crate::ptx::isa::view::{Typed, accessor};
        use $crate::ptx::isa::Field;
        use $crate::ptx::{Instruction, Operand, StateSpace, VectorSize};

        /// An instruction by its opcode. [`Instruction::op`] gives it.
        #[derive(Clone, Copy, Debug)]
        #[non_exhaustive]
        pub enum Op<'m> {
            $(#[doc = concat!("`", $name, "`: ", $summary)] $view($view<'m>),)*
            /// One whose mnemonic or operands fit no form, such as one of a future version of PTX.
            Unknown(Instruction<'m>),
        }

        #[derive(Clone, Copy)]
        pub(in $crate::ptx::isa) enum View { $($view),* }

        impl View {
            pub(in $crate::ptx::isa) fn of(self, typed: Typed<'_>) -> Op<'_> {
                match self { $(Self::$view => Op::$view($view(typed))),* }
            }
        }

        $(
            #[doc = concat!("`", $name, "`: ", $summary)]
            #[derive(Clone, Copy, Debug)]
            pub struct $view<'m>(Typed<'m>);

            impl<'m> $view<'m> {
                /// The instruction that this is a view of.
                #[inline]
                pub fn instruction(self) -> Instruction<'m> {
                    self.0.instruction
                }

                $(accessor!('m $accessor);)*
            }
        )*
    };
}

macro_rules! accessor {
    ($m:lifetime [slot $method:ident $field:ident $class:ident]) => {
        #[doc = concat!("Its [`", stringify!($class), "`].")]
        #[inline]
        pub fn $method(self) -> $class {
            self.0.signature.modifiers().$method().expect("every form has it")
        }
    };
    ($m:lifetime [optional_slot $method:ident $field:ident $class:ident]) => {
        #[doc = concat!("Its [`", stringify!($class), "`], if that is written.")]
        #[inline]
        pub fn $method(self) -> Option<$class> {
            self.0.signature.modifiers().$method()
        }
    };
    ($m:lifetime [flag $method:ident $field:ident $word:literal]) => {
        #[doc = concat!("Whether `.", $word, "` is written.")]
        #[inline]
        pub fn $method(self) -> bool {
            self.0.signature.modifiers().has(Field::$field)
        }
    };
    ($m:lifetime [operand $method:ident $name:literal]) => {
        #[doc = concat!("The operand `", $name, "`.")]
        #[inline]
        pub fn $method(self) -> Operand<$m> {
            self.0.signature.operand(self.0.instruction, $name).expect("every form has it")
        }
    };
    ($m:lifetime [optional_operand $method:ident $name:literal]) => {
        #[doc = concat!("The operand `", $name, "`, if it is there.")]
        #[inline]
        pub fn $method(self) -> Option<Operand<$m>> {
            self.0.signature.operand(self.0.instruction, $name)
        }
    };
}

pub(super) use {accessor, views};
