//! Fits addresses and the elements of arrays.

use super::operand::{Value, fit_value};
use super::{Fault, Fit, Place, Reason, Site};
use crate::ptx::isa::{Compound, Kinds, Parameter};
use crate::ptx::{Address, Name, Role, ScalarType, StateSpace, Symbol, Variable, Version};
use crate::text::Span;

pub(super) fn holds_address(ty: ScalarType) -> bool {
    ty.is_integer() || ty.is_bits() && ty != ScalarType::B128
}

/// Whether an access to `space`, or a generic one, may name `variable`.
pub(super) fn reaches(space: Option<StateSpace>, variable: Variable) -> bool {
    use StateSpace::*;
    match space {
        None => matches!(variable.space(), Global | Shared | Local),
        Some(ParamFunc) => variable.space() == Param && variable.role() != Role::KernelParameter,
        Some(space) => space.unqualified() == variable.space().unqualified(),
    }
}

/// Whether `variable` carries an argument or a result of a call, and so has no address. Before
/// PTX 1.4 there were no such calls, and a kernel declared its own parameters in this way.
pub(super) fn is_for_calls(variable: Variable) -> bool {
    variable.space() == StateSpace::Param
        && variable.role() == Role::Plain
        && variable.statement().module().version() >= Some(Version::new(1, 4))
}

impl<'m> Site<'_, 'm> {
    pub(super) fn address<'p>(
        &mut self,
        address: Address<'m>,
        space: Option<StateSpace>,
        span: Span,
        parameter: &'p Parameter,
    ) -> Fit<'p> {
        if address.unified {
            self.has_gated_operand = true;
            let is_global = space.is_none_or(|space| space == StateSpace::Global);
            if !is_global || !parameter.scalar.kinds().contains(Kinds::UNIFIED) {
                return Err(Fault::new(Reason::Unified, span, parameter));
            }
        }
        let Some(base) = address.base else {
            return match space {
                Some(StateSpace::Local) => Ok(()),
                _ => Err(Fault::new(Reason::Absolute, span, parameter)),
            };
        };
        let reason = match self.value(base, parameter)? {
            Value::Register(ty, None) if holds_address(ty) => return Ok(()),
            Value::Special(_, false) => return Ok(()),
            Value::Memory(variable) if reaches(space, variable) => {
                self.place = Some(Place { variable, offset: address.offset, span });
                return Ok(());
            }
            Value::Memory(_) => Reason::Space,
            _ => Reason::AddressBase,
        };
        Err(Fault::new(reason, base.span(), parameter))
    }

    pub(super) fn tensor_address<'p>(
        &mut self,
        address: Address<'m>,
        span: Span,
        parameter: &'p Parameter,
    ) -> Fit<'p> {
        let base = address.base.ok_or(Fault::new(Reason::Absolute, span, parameter))?;
        match self.value(base, parameter)? {
            Value::Register(ty, None) if holds_address(ty) && ty.size() == Some(4) => Ok(()),
            _ => Err(Fault::new(Reason::AddressBase, base.span(), parameter)),
        }
    }

    /// Fits `array[index]`, which is a place in memory, its address, or a register of an array.
    pub(super) fn element<'p>(
        &mut self,
        array: Name<'m>,
        (index, offset): (Option<Name<'m>>, i64),
        span: Span,
        parameter: &'p Parameter,
    ) -> Fit<'p> {
        let value = self.value(array, parameter)?;
        if !matches!(self.resolve(array), Some(Symbol::Variable { variable, .. }) if variable.is_array())
        {
            return Err(Fault::new(Reason::NotArray, array.span(), parameter));
        }
        if let Some(index) = index
            && !matches!(self.value(index, parameter)?, Value::Register(ty, None) if holds_address(ty))
        {
            return Err(Fault::new(Reason::AddressBase, index.span(), parameter));
        }
        match (value, &parameter.compound) {
            (Value::Memory(variable), &Some(Compound::Address(space))) => {
                let offset = variable.element_size().map(|it| offset.saturating_mul(it.into()));
                self.place = offset.filter(|_| index.is_none()).map(|offset| Place {
                    variable,
                    offset,
                    span,
                });
                match reaches(space, variable) {
                    true => Ok(()),
                    false => Err(Fault::new(Reason::Space, array.span(), parameter)),
                }
            }
            _ => fit_value(value, span, parameter),
        }
    }
}
