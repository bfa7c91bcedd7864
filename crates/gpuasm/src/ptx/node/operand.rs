//! The nodes of values: operands and initialisers.

use super::{Fields, Part};
use crate::ptx::{Constant, Initializer, InitializerKind, Operand, OperandKind};
use crate::text::Field;

#[inline]
pub(super) fn kind(operand: &Operand) -> &'static str {
    match operand.kind() {
        OperandKind::Name(_)
        | OperandKind::Component { .. }
        | OperandKind::Offset { .. }
        | OperandKind::Not(_)
        | OperandKind::Negated { .. } => "name",
        OperandKind::Constant(_) => "constant",
        OperandKind::Sink => "sink",
        OperandKind::Address(_) => "address",
        OperandKind::Element { .. } => "element",
        OperandKind::Tuple(_) => "tuple",
        OperandKind::Vector(_) => "vector",
        OperandKind::Pair(_) => "pair",
        OperandKind::List(_) => "list",
    }
}

#[inline]
pub(super) fn fields(operand: &Operand, fields: &mut impl Fields) {
    match operand.kind() {
        OperandKind::Name(name) => fields.word("name", name.as_str()),
        OperandKind::Component { base, selector } => {
            fields.text("name", base);
            fields.text("selector", selector);
        }
        OperandKind::Offset { base, offset } => {
            fields.text("name", base);
            fields.integer("offset", offset);
        }
        OperandKind::Not(name) => {
            fields.text("name", name);
            fields.flag("not", true);
        }
        OperandKind::Negated { base, selector } => {
            fields.text("name", base);
            fields.optional_text("selector", selector);
            fields.flag("negated", true);
        }
        OperandKind::Constant(value) => constant_fields(value, fields),
        OperandKind::Address(address) => {
            address.base.into_iter().for_each(|base| fields.word("base", base.as_str()));
            fields.integer("offset", address.offset);
            fields.flag("unified", address.unified);
        }
        OperandKind::Element { array, index, offset } => {
            fields.text("array", array);
            fields.optional_text("index", index);
            fields.integer("offset", offset);
        }
        OperandKind::Sink
        | OperandKind::Tuple(_)
        | OperandKind::Vector(_)
        | OperandKind::Pair(_)
        | OperandKind::List(_) => {}
    }
}

fn constant_fields(constant: Constant, fields: &mut impl Fields) {
    let value = match constant {
        Constant::Signed(value) => Field::Integer(value.into()),
        Constant::Unsigned(value) => Field::Integer(value.into()),
        Constant::F32(value) => Field::Float(value.into()),
        Constant::F64(value) => Field::Float(value),
    };
    fields("value", value);
}

pub(super) fn initializer_fields(initializer: Initializer, fields: &mut impl Fields) {
    match initializer.kind() {
        InitializerKind::Constant(value) => constant_fields(value, fields),
        InitializerKind::Symbol(symbol) => {
            fields.text("symbol", symbol.name);
            fields.flag("generic", symbol.generic);
            fields.optional_integer("offset", Some(symbol.offset).filter(|&offset| offset != 0));
        }
        InitializerKind::Masked { mask, .. } => fields.integer("mask", mask),
        InitializerKind::Field { name, .. } => fields.text("field", name),
        InitializerKind::List(items) => fields.integer("count", items.len() as u64),
    }
}

/// A table of plain numbers is one node. Any other list has a node for each item.
pub(super) fn initializer_children<'m>(
    initializer: Initializer<'m>,
    visit: &mut impl FnMut(Part<'m>),
) {
    match initializer.kind() {
        InitializerKind::Masked { value, .. } | InitializerKind::Field { value, .. } => {
            visit(Part::Initializer(value))
        }
        InitializerKind::List(items) if !initializer.is_numeric() => {
            items.map(Part::Initializer).for_each(visit)
        }
        _ => {}
    }
}
