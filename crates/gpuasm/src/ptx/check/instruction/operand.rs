//! Fits a register, a constant or a name to what an operand must be.

use super::{Fault, Fit, Reason, Site};
use crate::ptx::isa::{Access, Compound, Kinds, Parameter, Scalar, SpecialRegister, Values};
use crate::ptx::{
    Constant, Name, Operand, OperandKind, ScalarType, StateSpace, Symbol, Variable, VectorSize,
};
use crate::text::Span;

/// What a name in an operand stands for.
#[derive(Clone, Copy)]
pub(super) enum Value<'m> {
    Register(ScalarType, Option<VectorSize>),
    /// A special register, and whether it is a whole vector.
    Special(&'static SpecialRegister, bool),
    Memory(Variable<'m>),
    Function,
    Label,
    /// A prototype or a list of targets.
    Other,
}

/// The names of a vector's elements, in order.
const COMPONENTS: [[&str; 2]; 4] = [[".x", ".r"], [".y", ".g"], [".z", ".b"], [".w", ".a"]];

impl<'m> Site<'_, 'm> {
    #[inline]
    pub(super) fn resolve(&self, name: Name<'m>) -> Option<Symbol<'m>> {
        self.names.resolve(name, self.instruction.statement())
    }

    pub(super) fn value<'p>(
        &mut self,
        name: Name<'m>,
        parameter: &'p Parameter,
    ) -> Result<Value<'m>, Fault<'p>> {
        let undeclared = Fault::new(Reason::Undeclared, name.span(), parameter);
        self.lookup(name, parameter.access).ok_or(undeclared)
    }

    /// What a name in an operand stands for.
    fn lookup(&mut self, name: Name<'m>, access: Access) -> Option<Value<'m>> {
        let value = self.meaning(name, access);
        match value {
            Some(Value::Register(ty, None)) => {
                self.precedents.note(self.instruction, name, Some(ty), access)
            }
            Some(Value::Label) => self.precedents.note(self.instruction, name, None, access),
            _ => self.precedents.rule_out(),
        }
        value
    }

    fn meaning(&mut self, name: Name<'m>, access: Access) -> Option<Value<'m>> {
        Some(match self.resolve(name) {
            Some(Symbol::Variable { variable, number }) if variable.space() == StateSpace::Reg => {
                self.watch.note(self.instruction, name, (variable, number), access);
                Value::Register(variable.ty(), variable.vector())
            }
            Some(Symbol::Variable { variable, .. }) => Value::Memory(variable),
            Some(Symbol::Label(_)) => Value::Label,
            Some(Symbol::Function(_)) => {
                self.has_gated_operand |= !self.instruction.is_call();
                Value::Function
            }
            Some(_) => Value::Other,
            None => {
                let register = SpecialRegister::named(name.as_str())?;
                self.has_gated_operand |= register.gates().next().is_some();
                Value::Special(register, register.is_vector())
            }
        })
    }

    /// The element of a vector register that `selector` picks.
    pub(super) fn component<'p>(
        &mut self,
        base: Name<'m>,
        selector: Name<'m>,
        parameter: &'p Parameter,
    ) -> Result<Value<'m>, Fault<'p>> {
        let lane = COMPONENTS.iter().position(|names| names.contains(&selector.as_str()));
        match (self.value(base, parameter)?, lane) {
            (Value::Register(ty, Some(size)), Some(lane)) if lane < size.lanes() as usize => {
                Ok(Value::Register(ty, None))
            }
            (Value::Special(register, true), Some(_)) => Ok(Value::Special(register, false)),
            (value @ Value::Register(_, None), None)
                if parameter.scalar.kinds().contains(Kinds::SELECTOR) =>
            {
                Ok(value)
            }
            (Value::Register(..) | Value::Special(..), _) => {
                Err(Fault::new(Reason::Selector, base.span().to(selector.span()), parameter))
            }
            _ => Err(Fault::new(Reason::Kind, base.span(), parameter)),
        }
    }

    pub(super) fn is_predicate(&mut self, guard: Name<'m>) -> bool {
        match self.meaning(guard, Access::Read) {
            Some(Value::Register(ty, None)) => ty == ScalarType::Pred,
            Some(Value::Special(register, _)) => register.ty() == ScalarType::Pred,
            _ => false,
        }
    }

    /// Whether an integer is among those that `scalar` takes.
    pub(super) fn is_in_range(&mut self, constant: Constant, scalar: &Scalar) -> bool {
        if scalar.values() != Values::Any {
            self.precedents.rule_out();
        }
        constant.integer().is_none_or(|value| scalar.values().contains(value))
    }

    fn constant<'p>(
        &mut self,
        constant: Constant,
        span: Span,
        parameter: &'p Parameter,
    ) -> Fit<'p> {
        let scalar = &parameter.scalar;
        let reason = if !scalar.kinds().contains(Kinds::CONSTANT) {
            Reason::Kind
        } else if !scalar.takes_constant(constant) {
            Reason::Type
        } else if !self.is_in_range(constant, scalar) {
            Reason::Range
        } else {
            return Ok(());
        };
        Err(Fault::new(reason, span, parameter))
    }

    pub(super) fn name<'p>(&mut self, name: Name<'m>, parameter: &'p Parameter) -> Fit<'p> {
        match self.lookup(name, parameter.access) {
            Some(Value::Register(ty, None)) if parameter.scalar.takes_register(ty) => Ok(()),
            Some(value) => fit_value(value, name.span(), parameter),
            None if parameter.scalar.kinds().contains(Kinds::ANY) => Ok(()),
            None => Err(Fault::new(Reason::Undeclared, name.span(), parameter)),
        }
    }

    pub(super) fn operand<'p>(
        &mut self,
        operand: &Operand<'m>,
        parameter: &'p Parameter,
    ) -> Fit<'p> {
        use OperandKind as O;
        let (span, kinds) = (operand.span(), parameter.scalar.kinds());
        let is_read = parameter.access == Access::Read;
        match (operand.kind(), &parameter.compound) {
            (O::Name(name), _) => self.name(name, parameter),
            (O::Constant(constant), _) => self.constant(constant, span, parameter),
            (O::Address(address), &Some(Compound::Address(space))) => {
                self.address(address, space, span, parameter)
            }
            (O::Vector(elements), Some(Compound::Vector { element, length })) => {
                self.vector(elements, element, *length, span, parameter)
            }
            (O::Tuple(operands), Some(Compound::Tuple(parts)))
            | (O::Pair(operands), Some(Compound::Pair(parts))) => {
                self.has_gated_operand |=
                    parts.iter().any(|part| part.scalar.kinds().contains(Kinds::SAMPLERREF));
                match operands.len() == parts.len() {
                    true => self.operands(operands, parts),
                    false => Err(Fault::new(Reason::Kind, span, parameter)),
                }
            }
            (O::Address(address), Some(Compound::Tuple(parts))) => match (address.base, &parts[..])
            {
                (Some(base), [only]) => self.name(base, only),
                _ => Err(Fault::new(Reason::Kind, span, parameter)),
            },
            (O::Address(address), Some(Compound::TensorAddress)) => {
                self.tensor_address(address, span, parameter)
            }
            (O::Element { array, index, offset }, _) => {
                self.element(array, (index, offset), span, parameter)
            }
            (O::Component { base, selector }, _) => {
                fit_value(self.component(base, selector, parameter)?, span, parameter)
            }
            (O::Negated { base, selector }, _) if kinds.contains(Kinds::NEGATED) => {
                match selector {
                    Some(selector) => {
                        fit_value(self.component(base, selector, parameter)?, span, parameter)
                    }
                    None => self.name(base, parameter),
                }
            }
            (O::Not(base), _) if is_read && parameter.scalar.takes_register(ScalarType::Pred) => {
                self.name(base, parameter)
            }
            (O::Offset { base, .. }, _) if is_read => {
                fit_sum(self.value(base, parameter)?, span, parameter)
            }
            (O::Sink, _) if kinds.contains(Kinds::SINK) => Ok(()),
            (O::List(_), _) if kinds.contains(Kinds::LIST) => Ok(()),
            _ => Err(Fault::new(Reason::Kind, span, parameter)),
        }
    }
}

/// Whether the operand may be an integer that the linker works out, such as an address.
fn takes_address(parameter: &Parameter) -> bool {
    parameter.scalar.kinds().contains(Kinds::REGISTER)
        && parameter.scalar.takes_constant(Constant::Signed(0))
}

pub(super) fn fit_value<'p>(value: Value, span: Span, parameter: &'p Parameter) -> Fit<'p> {
    let (scalar, kinds) = (&parameter.scalar, parameter.scalar.kinds());
    let typed = |fits| if fits { Ok(()) } else { Err(Fault::new(Reason::Type, span, parameter)) };
    match value {
        _ if kinds.contains(Kinds::ANY) => Ok(()),
        Value::Memory(variable) if super::address::is_for_calls(variable) => {
            Err(Fault::new(Reason::CallParameter, span, parameter))
        }
        Value::Register(ty, None) if kinds.contains(Kinds::REGISTER) => {
            typed(scalar.takes_register(ty))
        }
        Value::Register(ty, Some(size)) => {
            super::vector::fit_whole(ty, size, Kinds::REGISTER, span, parameter)
        }
        Value::Special(register, true) => {
            super::vector::fit_whole(register.ty(), VectorSize::V4, Kinds::SPECIAL, span, parameter)
        }
        Value::Special(register, false) if kinds.contains(Kinds::SPECIAL) => {
            let narrower =
                [ScalarType::U16, ScalarType::U32].into_iter().filter(|_| register.narrows());
            typed(narrower.chain([register.ty()]).any(|ty| scalar.takes_register(ty)))
        }
        Value::Memory(variable)
            if kinds.contains(Kinds::SYMBOL) || kinds.contains(opaque_kind(variable)) =>
        {
            Ok(())
        }
        Value::Function if takes_address(parameter) => Ok(()),
        Value::Label if kinds.contains(Kinds::LABEL) => Ok(()),
        _ => Err(Fault::new(Reason::Kind, span, parameter)),
    }
}

fn opaque_kind(variable: Variable) -> Kinds {
    match (variable.ty(), variable.space()) {
        (ScalarType::TexRef, _) | (_, StateSpace::Tex) => Kinds::TEXREF,
        (ScalarType::SamplerRef, _) => Kinds::SAMPLERREF,
        (ScalarType::SurfRef, _) => Kinds::SURFREF,
        _ => Kinds::SYMBOL,
    }
}

/// Fits `value+constant`.
fn fit_sum<'p>(value: Value, span: Span, parameter: &'p Parameter) -> Fit<'p> {
    match value {
        Value::Memory(_) if takes_address(parameter) => Ok(()),
        Value::Register(ty, None)
            if super::address::holds_address(ty) && takes_address(parameter) =>
        {
            Ok(())
        }
        Value::Label => Err(Fault::new(Reason::Kind, span, parameter)),
        _ => fit_value(value, span, parameter),
    }
}
