//! Joins an instruction in the tree to its place in the instruction set.

use std::sync::OnceLock;

use super::{Compound, Kinds, Mismatch, Parameter, Signature, Spelling};
use crate::ptx::{Instruction, Module, Op, Operand, OperandKind, Operands};

type Matched = Result<Spelling, Box<Mismatch>>;

/// What each of a module's mnemonics matches, worked out when it is first asked for.
#[derive(Default)]
pub(crate) struct Spellings(OnceLock<Box<[OnceLock<Matched>]>>);

/// A copy of a module works them out again.
impl Clone for Spellings {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Spellings {
    #[inline]
    fn of<'m>(module: &'m Module, instruction: Instruction<'m>) -> &'m Matched {
        let all = module
            .spellings
            .0
            .get_or_init(|| module.mnemonics().map(|_| OnceLock::new()).collect());
        all[instruction.mnemonic_id().index()]
            .get_or_init(|| Spelling::parse(instruction.mnemonic()).map_err(Box::new))
    }
}

impl<'m> Instruction<'m> {
    /// Its mnemonic, matched against the instruction set once for the whole module.
    ///
    /// # Errors
    ///
    /// Says why, if no instruction is written so.
    #[inline]
    pub fn spelling(self) -> Result<&'m Spelling, &'m Mismatch> {
        Spellings::of(self.statement().module(), self).as_ref().map_err(Box::as_ref)
    }

    /// The list of operands that it is written with. It is told from their shapes, not their types.
    pub fn signature(self) -> Option<&'m Signature> {
        let (signatures, operands) = (self.spelling().ok()?.signatures(), self.operands());
        let find =
            |names| signatures.iter().find(|it| have_shapes(operands, it.parameters(), names));
        find(Names::AreScalars).or_else(|| find(Names::MayBeVectors))
    }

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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Names {
    AreScalars,
    MayBeVectors,
}

fn have_shapes(operands: Operands, parameters: &[Parameter], names: Names) -> bool {
    operands.len() == parameters.len()
        && operands
            .zip(parameters)
            .all(|(operand, parameter)| has_shape(&operand, parameter, names))
}

#[inline]
fn has_shape(operand: &Operand, parameter: &Parameter, names: Names) -> bool {
    use {Kinds as K, OperandKind as O};
    const NAMED: Kinds =
        K::union(&[K::REGISTER, K::LABEL, K::TEXREF, K::SAMPLERREF, K::SURFREF, K::ANY]);
    let kinds = parameter.scalar.kinds();
    match (operand.kind(), &parameter.compound) {
        (O::Vector(elements), Some(Compound::Vector { length, .. })) => {
            elements.len() == usize::from(*length)
        }
        (O::Tuple(operands), Some(Compound::Tuple(parts)))
        | (O::Pair(operands), Some(Compound::Pair(parts))) => have_shapes(operands, parts, names),
        (O::Address(_), Some(Compound::Tuple(parts))) => parts.len() == 1,
        (
            O::Address(_) | O::Element { .. },
            Some(Compound::Address(_) | Compound::TensorAddress),
        ) => true,
        (O::Name(_), Some(Compound::Vector { .. })) if names == Names::MayBeVectors => true,
        (O::Vector(_) | O::Tuple(_) | O::Pair(_) | O::Address(_), _) => false,
        (O::List(_), _) => kinds.contains(K::LIST),
        (O::Sink, _) => kinds.contains(K::SINK),
        (O::Constant(_), _) => kinds.contains(K::CONSTANT),
        _ => kinds.contains(NAMED),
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
