//! Operands that fit the spec's parameters, and the declarations of the names in them.

use std::fmt;

use fastrand::Rng;
use gpuasm::ptx::isa::{Compound, Kinds, Parameter, Scalar, Values};
use gpuasm::ptx::{Constant, ScalarType, StateSpace, Version};

use super::{Header, one_in, pick};

/// The first version with `.address_size`.
pub const OLDEST_VERSION: Version = Version::new(2, 3);

/// The register types, each with the version and target that it needs.
const REGISTERS: &[(&[ScalarType], Version, u16)] = {
    use ScalarType::*;
    &[
        (&[Pred, B8, B16, B32, B64, U16, U32, U64, S16, S32, S64, F16, F32], OLDEST_VERSION, 0),
        (&[F64], OLDEST_VERSION, 13),
        (&[F16x2], Version::new(4, 2), 53),
        (&[B128], Version::new(8, 3), 70),
    ]
};
const REGISTERS_PER_TYPE: usize = 200;
const SELECTORS: &[&str] =
    &[".b0", ".b3", ".h0", ".h1", ".h10", ".h32", ".b20", ".b3210", ".b7654"];

#[derive(Clone)]
pub enum Operand {
    Single(String),
    Vector(Vec<Operand>),
    Brackets(Vec<Operand>),
    Pair(Vec<Operand>),
}

impl fmt::Display for Operand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Single(text) => f.write_str(text),
            Self::Vector(parts) => write!(f, "{{{}}}", joined(parts, ", ")),
            Self::Brackets(parts) => write!(f, "[{}]", joined(parts, ", ")),
            Self::Pair(parts) => f.write_str(&joined(parts, "|")),
        }
    }
}

pub fn joined(operands: &[Operand], separator: &str) -> String {
    operands.iter().map(Operand::to_string).collect::<Vec<_>>().join(separator)
}

/// A module up to the first instruction of its kernel.
pub fn opening(Header { version, target }: Header) -> String {
    let types = REGISTERS.iter().filter(|&&(_, since, on)| version >= since && target.number >= on);
    let registers: String = types
        .flat_map(|(types, ..)| *types)
        .map(|ty| format!(".reg {ty} %{}_<{REGISTERS_PER_TYPE}>;\n", &ty.name()[1..]))
        .collect();
    format!(
        ".version {version}\n.target {target}\n.address_size 64\n\
         .global .texref texture;\n.global .surfref surface;\n\
         .global .b64 in_global[32];\n.shared .b64 in_shared[32];\n.const .b64 in_const[32];\n\
         .entry lines()\n{{\n{registers}.local .b64 in_local[32]; place:\n"
    )
}

/// `None` if one of the operands is of a kind that only a whole module can give, as a callee is.
pub fn list(rng: &mut Rng, parameters: &[Parameter]) -> Option<Vec<Operand>> {
    parameters.iter().map(|parameter| fitting(rng, parameter)).collect()
}

fn fitting(rng: &mut Rng, parameter: &Parameter) -> Option<Operand> {
    let single = single(rng, &parameter.scalar).map(Operand::Single);
    let Some(compound) = parameter.compound.as_ref().filter(|_| single.is_none() || rng.bool())
    else {
        return single;
    };
    Some(match compound {
        Compound::Vector { element, length } => {
            let ty = register_type(rng, element)?;
            Operand::Vector((0..*length).map(|_| Operand::Single(register(rng, ty))).collect())
        }
        Compound::Address(space) => address(rng, *space),
        Compound::TensorAddress => displaced(register(rng, ScalarType::B32), rng),
        Compound::Tuple(parts) => Operand::Brackets(list(rng, parts)?),
        Compound::Pair(parts) => Operand::Pair(list(rng, parts)?),
    })
}

fn single(rng: &mut Rng, scalar: &Scalar) -> Option<String> {
    let kinds = scalar.kinds();
    let named = [
        (Kinds::SINK, "_"),
        (Kinds::LABEL, "place"),
        (Kinds::TEXREF, "texture"),
        (Kinds::SURFREF, "surface"),
        (Kinds::SYMBOL, "in_global"),
    ];
    let named = named.iter().filter(|(kind, _)| kinds.contains(*kind));
    let others: Vec<_> =
        named.map(|(_, name)| name.to_string()).chain(constant(rng, scalar)).collect();
    let Some(ty) = register_type(rng, scalar).filter(|_| others.is_empty() || !one_in(rng, 4))
    else {
        return rng.choice(others);
    };
    let sign = if kinds.contains(Kinds::NEGATED) && one_in(rng, 3) { "-" } else { "" };
    let selects = kinds.contains(Kinds::SELECTOR) && one_in(rng, 4);
    let selector = if selects { pick(rng, SELECTORS) } else { "" };
    Some(format!("{sign}{}{selector}", register(rng, ty)))
}

fn constant(rng: &mut Rng, scalar: &Scalar) -> Option<String> {
    if !scalar.takes_constant(Constant::Signed(1)) {
        return scalar.takes_constant(Constant::F64(1.5)).then(|| "1.5".into());
    }
    let value = match scalar.values() {
        Values::Any => rng.i64(0..33),
        Values::Range { min, max, step } => *pick(rng, &[min, max, max.min(min + step)]),
        Values::OneOf(values) => *pick(rng, values),
    };
    Some(value.to_string())
}

fn register_types() -> impl Iterator<Item = ScalarType> {
    REGISTERS.iter().flat_map(|(types, ..)| *types).copied()
}

fn register_type(rng: &mut Rng, scalar: &Scalar) -> Option<ScalarType> {
    let takes =
        |ty: &ScalarType| scalar.kinds().contains(Kinds::REGISTER) && scalar.takes_register(*ty);
    rng.choice(register_types().filter(takes).collect::<Vec<_>>())
}

fn register(rng: &mut Rng, ty: ScalarType) -> String {
    format!("%{}_{}", &ty.name()[1..], rng.usize(..REGISTERS_PER_TYPE))
}

fn address(rng: &mut Rng, space: Option<StateSpace>) -> Operand {
    let base = match space.map(StateSpace::unqualified) {
        Some(space) if space != StateSpace::Param && one_in(rng, 4) => {
            format!("in_{}", &space.name()[1..])
        }
        Some(StateSpace::Shared) if rng.bool() => register(rng, ScalarType::B32),
        _ => register(rng, ScalarType::B64),
    };
    displaced(base, rng)
}

fn displaced(base: String, rng: &mut Rng) -> Operand {
    Operand::Brackets(vec![Operand::Single(if one_in(rng, 4) { base + "+16" } else { base })])
}

/// A register of any type, or a constant.
pub fn any(rng: &mut Rng) -> Operand {
    let ty = *pick(rng, &register_types().collect::<Vec<_>>());
    let constant = pick(rng, &["0", "1", "2", "-1", "16", "300", "1.5", "0f3F800000"]);
    Operand::Single(if one_in(rng, 4) { constant.to_string() } else { register(rng, ty) })
}
