//! Puts what is wrong with an operand into words.

use super::Site;
use crate::ptx::check::undeclared;
use crate::ptx::codes::{OPERAND_TYPE, STATE_SPACE, VECTOR_LENGTH};
use crate::ptx::isa::{
    Compound, Kinds, Parameter, Scalar, SpecialRegister, Spelling, Values, alternatives,
};
use crate::ptx::{Name, Operand, OperandKind, Symbol};
use crate::text::codes::{OPERAND_COUNT, OPERAND_KIND, OUT_OF_RANGE};
use crate::text::{Code, Diagnostic, Span, quoted};

/// An operand, or a part of one, that does not fit its parameter.
#[derive(Clone, Copy)]
pub(super) struct Fault<'p> {
    reason: Reason,
    span: Span,
    parameter: &'p Parameter,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reason {
    Undeclared,
    Kind,
    Type,
    Range,
    Selector,
    /// A vector has this many elements.
    Length(u32),
    ElementKind,
    ElementType,
    UnevenElements,
    MixedElements,
    OnlySinks,
    Space,
    AddressBase,
    Absolute,
    Unified,
    NotArray,
    CallParameter,
}

impl<'p> Fault<'p> {
    #[inline(always)]
    pub(super) fn new(reason: Reason, span: Span, parameter: &'p Parameter) -> Self {
        Self { reason, span, parameter }
    }

    /// How far the operands fitted. The signature that gets furthest is taken to be the one meant.
    #[inline]
    pub(super) fn progress(self) -> (u32, bool) {
        (self.span.start, self.reason != Reason::Kind)
    }
}

/// The pieces that a message is made of.
struct Terms {
    /// The source text at fault.
    text: String,
    /// What that is.
    found: String,
    /// Which operand it is.
    place: String,
    /// What should be there.
    wanted: String,
}

impl Reason {
    fn code(self) -> &'static Code {
        use Reason::*;
        match self {
            Type | ElementType | UnevenElements | MixedElements | AddressBase => OPERAND_TYPE,
            Range => OUT_OF_RANGE,
            Length(_) => VECTOR_LENGTH,
            Space => STATE_SPACE,
            _ => OPERAND_KIND,
        }
    }

    fn message(self, Terms { text, found, place, wanted }: &Terms) -> String {
        use Reason::*;
        match self {
            Kind | Type | Space | Undeclared => {
                [place, " must be ", wanted, ", but ", text, " is ", found].concat()
            }
            ElementKind | ElementType => {
                format!("each element of {place} must be {wanted}, but {text} is {found}")
            }
            Range => format!("{text} is out of range for {place}"),
            Length(length) => format!(
                "{place} must be {wanted}, but it has {}",
                count(length as usize, "element")
            ),
            Selector => format!("{text} selects a part that {found} does not have here"),
            UnevenElements => {
                format!("{text} is {found}, and not of the size of the elements before it")
            }
            MixedElements => format!("{text} is {found}, unlike the element before it"),
            OnlySinks => format!("{place} needs at least one register"),
            AddressBase => format!("{text} is {found}, which cannot be part of an address"),
            Absolute => format!("{place} needs a register or a variable"),
            Unified => "only a global or generic `ld` takes `.unified`".into(),
            NotArray => format!("{text} is {found}, and not an array"),
            CallParameter => format!("{text} is part of a call, and has no address or value"),
        }
    }

    fn label(self, terms: &Terms) -> String {
        use Reason::*;
        let label = match self {
            Selector | OnlySinks | Unified | NotArray => "",
            UnevenElements => "a vector's elements have one size",
            MixedElements => "a vector holds integers or floats, not both",
            AddressBase => "expected an integer register of the address's size",
            Absolute => "only a `.local` address may be a constant",
            CallParameter => "use `ld.param`",
            _ => return ["expected ", &terms.wanted].concat(),
        };
        label.into()
    }
}

impl<'m> Site<'_, 'm> {
    #[cold]
    pub(super) fn describe(&self, Fault { reason, span, parameter }: Fault) -> Diagnostic {
        let (operand, name) = self.at(span);
        if let (Reason::Undeclared, Some(name)) = (reason, name) {
            return undeclared(name.as_str(), name.span());
        }
        let is_of_element = matches!(reason, Reason::ElementKind | Reason::ElementType);
        let is_of_register =
            matches!(reason, Reason::Type | Reason::ElementType | Reason::Selector);
        let about = name.filter(|name| {
            name.span() == span || is_of_register && name.span().start == span.start
        });
        let terms = Terms {
            text: quoted(&self.instruction.statement().module().source().text()[span]),
            found: about.map_or_else(|| kind_of(&operand).into(), |name| self.what_is(name)),
            place: self.place(parameter, span),
            wanted: match &parameter.compound {
                _ if reason == Reason::Range => values_of(parameter).to_string(),
                Some(Compound::Vector { element, .. }) if is_of_element => {
                    alternatives(scalar_choices(element))
                }
                _ => wanted(parameter),
            },
        };
        let (code, message, label) = (reason.code(), reason.message(&terms), reason.label(&terms));
        self.with_declaration(Diagnostic::new(code, span, message).with_label(label), name)
    }

    #[cold]
    pub(super) fn wrong_guard(&self, predicate: Name<'m>) -> Diagnostic {
        if self.resolve(predicate).is_none() && SpecialRegister::named(predicate.as_str()).is_none()
        {
            return undeclared(predicate.as_str(), predicate.span());
        }
        let message = format!(
            "a guard must be a `.pred` register, but {} is {}",
            quoted(predicate.as_str()),
            self.what_is(predicate)
        );
        self.with_declaration(
            Diagnostic::new(OPERAND_TYPE, predicate.span(), message),
            Some(predicate),
        )
    }

    #[cold]
    pub(super) fn wrong_count(&self, spelling: &Spelling) -> Diagnostic {
        let operands = self.instruction.operands();
        let mut counts: Vec<_> =
            spelling.signatures().iter().map(|it| it.parameters().len()).collect();
        counts.sort_unstable();
        counts.dedup();
        let most = counts[counts.len() - 1];
        let takes = if counts.len() == 1 {
            count(most, "operand")
        } else {
            format!("{} operands", alternatives(&counts))
        };
        let message = format!(
            "{} takes {takes}, but has {}",
            quoted(self.instruction.mnemonic()),
            operands.len()
        );
        let nearest = spelling
            .signatures()
            .iter()
            .min_by_key(|it| it.parameters().len().abs_diff(operands.len()));
        let parameters = nearest.map_or(&[][..], |signature| signature.parameters());
        let last = operands.last().map_or(self.instruction.mnemonic_span(), |last| last.span());
        let (span, label) = match (operands.get(parameters.len()), parameters.get(operands.len())) {
            (Some(extra), _) => (extra.span().to(last), "not expected".into()),
            (_, lacking) => {
                (last, lacking.map_or_default(|it| format!("expected {} after this", wanted(it))))
            }
        };
        let error = Diagnostic::new(OPERAND_COUNT, span, message).with_label(label);
        match nearest.filter(|_| !parameters.is_empty()) {
            Some(signature) => error.with_help(format!("the operands are {signature}")),
            None => error,
        }
    }

    /// Adds the place where `name` is declared.
    pub(super) fn with_declaration(&self, error: Diagnostic, name: Option<Name<'m>>) -> Diagnostic {
        match name.and_then(|name| self.resolve(name)).map(Symbol::declared_name) {
            Some(declared) => error.with_related(declared.span(), "declared here"),
            None => error,
        }
    }

    /// The innermost operand around `span`, and the name that `span` is about.
    fn at(&self, span: Span) -> (Operand<'m>, Option<Name<'m>>) {
        let holds = |operand: &Operand| {
            operand.span().start <= span.start && span.end <= operand.span().end
        };
        let outer = self.instruction.operands().find(holds);
        let nested = std::iter::successors(outer, |operand| operand.parts().find(holds));
        let operand = nested.last().expect("a fault lies in an operand");
        let mut first = None;
        if operand.parts().len() == 0 {
            operand.for_each_name(&mut |name| {
                first = first.or(span.contains(name.span().start).then_some(name))
            });
        }
        (operand, first)
    }

    /// The operand at `span`, for a message.
    fn place(&self, parameter: &Parameter, span: Span) -> String {
        let number =
            self.instruction.operands().take_while(|it| it.span().start <= span.start).count();
        let name = if parameter.name.is_empty() {
            String::new()
        } else {
            format!(" ({})", parameter.name)
        };
        format!("operand {number}{name} of {}", quoted(self.instruction.mnemonic()))
    }

    pub(super) fn what_is(&self, name: Name<'m>) -> String {
        if let Some(symbol) = self.resolve(name) {
            return symbol.describe();
        }
        match SpecialRegister::named(name.as_str()) {
            Some(register) if register.is_vector() => {
                format!("a special `.v4 {}` register", register.ty())
            }
            Some(register) => format!("a special `{}` register", register.ty()),
            None => "not declared".into(),
        }
    }
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

fn kind_of(operand: &Operand) -> &'static str {
    match operand.kind() {
        OperandKind::Constant(constant) if constant.integer().is_some() => "an integer constant",
        OperandKind::Constant(crate::ptx::Constant::F32(_)) => "a single-precision constant",
        OperandKind::Constant(_) => "a double-precision constant",
        OperandKind::Name(_) => "a name",
        OperandKind::Component { .. } => "a part of a register",
        OperandKind::Offset { .. } => "a sum",
        OperandKind::Not(_) | OperandKind::Negated { .. } => "negated",
        OperandKind::Sink => "a sink",
        OperandKind::Address(_) => "an address",
        OperandKind::Element { .. } => "an element of an array",
        OperandKind::Tuple(_) => "a tuple of other parts",
        OperandKind::Vector(_) => "a vector",
        OperandKind::Pair(_) => "a pair",
        OperandKind::List(_) => "a list",
    }
}

fn values_of(parameter: &Parameter) -> Values {
    match &parameter.compound {
        Some(Compound::Vector { element, .. }) => element.values(),
        _ => parameter.scalar.values(),
    }
}

/// What `parameter` takes, in words.
fn wanted(parameter: &Parameter) -> String {
    let mut choices = scalar_choices(&parameter.scalar);
    let part_names = || parameter.parts().iter().map(|part| part.name).collect::<Vec<_>>();
    choices.extend(parameter.compound.iter().filter_map(|compound| match compound {
        Compound::Vector { length: 1, .. }
            if parameter.scalar.kinds().contains(Kinds::REGISTER) =>
        {
            None
        }
        Compound::Vector { length, .. } => {
            Some(format!("a vector of {}", count(usize::from(*length), "element")))
        }
        Compound::Address(Some(space)) => Some(format!("a `{space}` address")),
        Compound::Address(None) => Some("a generic address".into()),
        Compound::TensorAddress => Some("a 32-bit tensor-memory address".into()),
        Compound::Tuple(_) => Some(format!("`[{}]`", part_names().join(", "))),
        Compound::Pair(_) => Some(format!("`{}`", part_names().join("|"))),
    }));
    alternatives(choices)
}

fn scalar_choices(scalar: &Scalar) -> Vec<String> {
    let kinds = scalar.kinds();
    let types = alternatives(scalar.types().map(|ty| format!("`{ty}`")));
    let wider = if kinds.contains(Kinds::WIDER) { " or wider" } else { "" };
    let basic = match (kinds.contains(Kinds::REGISTER), kinds.contains(Kinds::CONSTANT)) {
        (true, true) => Some(format!("a {types}{wider} value")),
        (true, false) => Some(format!("a {types}{wider} register")),
        (false, true) => Some("an integer constant".into()),
        (false, false) => None,
    };
    basic.into_iter().chain(kinds.unusual().map(String::from)).collect()
}
