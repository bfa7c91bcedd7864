//! Fits vectors. As in ptxas, the elements first agree on a type, and that type must then fit.

use super::operand::Value;
use super::{Fault, Fit, Reason, Site};
use crate::ptx::isa::{Access, Compound, Kinds, Parameter, Scalar};
use crate::ptx::{Constant, Operand, OperandKind, Operands, ScalarType, VectorSize};
use crate::text::Span;

#[derive(Clone, Copy)]
enum Element {
    Register(ScalarType),
    Constant(Constant),
}

impl Element {
    fn ty(self) -> ScalarType {
        match self {
            Self::Register(ty) => ty,
            Self::Constant(Constant::Signed(_)) => ScalarType::S64,
            Self::Constant(Constant::Unsigned(_)) => ScalarType::U64,
            Self::Constant(Constant::F32(_)) => ScalarType::F32,
            Self::Constant(Constant::F64(_)) => ScalarType::F64,
        }
    }
}

/// What the elements so far have in common.
#[derive(Default)]
struct Agreement {
    /// The first register, or until there is one the first constant.
    leader: Option<(Element, Span)>,
    previous: Option<ScalarType>,
    /// Whether the types differ, which makes the vector untyped bits.
    is_untyped: bool,
}

impl Agreement {
    #[inline]
    fn add(&mut self, element: Element, span: Span, may_mix: bool) -> Result<(), Reason> {
        let ty = element.ty();
        match (self.leader, element) {
            (None, _) | (Some((Element::Constant(_), _)), Element::Register(_)) => {
                self.leader = Some((element, span))
            }
            (Some((Element::Register(first), _)), Element::Register(_))
                if first.size() != ty.size() =>
            {
                return Err(Reason::UnevenElements);
            }
            _ => {}
        }
        if let Some(previous) = self.previous.replace(ty).filter(|&previous| previous != ty) {
            self.is_untyped = true;
            if !may_mix
                && (previous.is_integer() && ty.is_float()
                    || previous.is_float() && ty.is_integer())
            {
                return Err(Reason::MixedElements);
            }
        }
        Ok(())
    }
}

fn element_of<'p>(
    value: Value,
    span: Span,
    parameter: &'p Parameter,
) -> Result<Element, Fault<'p>> {
    match value {
        Value::Register(ty, None) => Ok(Element::Register(ty)),
        Value::Special(register, false) if parameter.access == Access::Read => {
            Ok(Element::Register(register.ty()))
        }
        _ => Err(Fault::new(Reason::ElementKind, span, parameter)),
    }
}

fn bits_like(ty: ScalarType) -> ScalarType {
    ScalarType::ALL
        .iter()
        .copied()
        .find(|bits| bits.is_bits() && bits.size() == ty.size())
        .unwrap_or(ty)
}

impl<'m> Site<'_, 'm> {
    pub(super) fn vector<'p>(
        &mut self,
        elements: Operands<'m>,
        wanted: &Scalar,
        length: u16,
        span: Span,
        parameter: &'p Parameter,
    ) -> Fit<'p> {
        if elements.len() != usize::from(length) {
            return Err(Fault::new(Reason::Length(elements.len() as u32), span, parameter));
        }
        let mut agreement = Agreement::default();
        let may_mix = wanted.kinds().contains(Kinds::MIXED);
        for operand in elements {
            let span = operand.span();
            if let Some(element) = self.vector_element(&operand, wanted, parameter)? {
                agreement
                    .add(element, span, may_mix)
                    .map_err(|reason| Fault::new(reason, span, parameter))?;
            }
        }
        let (leader, span) =
            agreement.leader.ok_or(Fault::new(Reason::OnlySinks, span, parameter))?;
        let fits = match leader {
            Element::Register(ty) if agreement.is_untyped => wanted.takes_register(bits_like(ty)),
            Element::Register(ty) => wanted.takes_register(ty),
            Element::Constant(constant) => wanted.takes_constant(constant),
        };
        if fits { Ok(()) } else { Err(Fault::new(Reason::ElementType, span, parameter)) }
    }

    /// What one element is. A sink is nothing.
    fn vector_element<'p>(
        &mut self,
        operand: &Operand<'m>,
        wanted: &Scalar,
        parameter: &'p Parameter,
    ) -> Result<Option<Element>, Fault<'p>> {
        let fault = |reason| Err(Fault::new(reason, operand.span(), parameter));
        let value = match operand.kind() {
            OperandKind::Name(name) => self.value(name, parameter)?,
            OperandKind::Component { base, selector } => {
                self.component(base, selector, parameter)?
            }
            OperandKind::Sink if wanted.kinds().contains(Kinds::SINK) => return Ok(None),
            // Beside a register, a constant of any type will do.
            OperandKind::Constant(constant) if parameter.access == Access::Read => {
                return match self.is_in_range(constant, wanted) {
                    true => Ok(Some(Element::Constant(constant))),
                    false => fault(Reason::Range),
                };
            }
            _ => return fault(Reason::ElementKind),
        };
        element_of(value, operand.span(), parameter).map(Some)
    }
}

/// Fits a register of this `kind` that is a whole vector.
pub(super) fn fit_whole(
    ty: ScalarType,
    size: VectorSize,
    kind: Kinds,
    span: Span,
    parameter: &Parameter,
) -> Fit<'_> {
    let reason = match &parameter.compound {
        Some(Compound::Vector { element, length }) if element.kinds().contains(kind) => {
            match (u32::from(*length) == size.lanes(), element.takes_register(ty)) {
                (true, true) => return Ok(()),
                (true, false) => Reason::Type,
                (false, _) => Reason::Length(size.lanes()),
            }
        }
        _ => Reason::Kind,
    };
    Err(Fault::new(reason, span, parameter))
}
