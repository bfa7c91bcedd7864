//! Rules for the selectors and signs of the video instructions' operands.

use super::{Checked, Fitted};
use crate::ptx::isa::Field;
use crate::ptx::{Name, OperandKind};
use crate::text::codes::{OPERAND_COUNT, OPERAND_KIND};
use crate::text::{Diagnostic, quoted};

/// How a register is cut into lanes.
struct Lanes {
    /// The start of a selector.
    prefix: &'static str,
    count: u8,
}

const HALVES: Lanes = Lanes { prefix: ".h", count: 2 };
const BYTES: Lanes = Lanes { prefix: ".b", count: 4 };

impl Lanes {
    /// The lanes that `selector` names, if they are all below `limit`.
    fn named<'s>(&self, selector: &'s str, limit: u8) -> Option<&'s [u8]> {
        let digits = selector.strip_prefix(self.prefix)?.as_bytes();
        let is_lane = |digit| (b'0'..b'0' + limit).contains(digit);
        (!digits.is_empty() && digits.iter().all(is_lane)).then_some(digits)
    }

    fn is_single(&self, selector: &str) -> bool {
        self.named(selector, self.count).is_some_and(|lanes| lanes.len() == 1)
    }

    /// Some of the result's lanes, the highest first.
    fn is_mask(&self, selector: &str) -> bool {
        self.named(selector, self.count).is_some_and(|lanes| lanes.is_sorted_by(|a, b| a > b))
    }

    /// For each lane, one of the lanes of both sources.
    fn is_shuffle(&self, selector: &str) -> bool {
        self.named(selector, 2 * self.count)
            .is_some_and(|lanes| lanes.len() == usize::from(self.count))
    }
}

impl<'m> Fitted<'_, '_, 'm> {
    fn selector(&self, operand: &str) -> Option<Name<'m>> {
        match self.operand(operand)?.kind() {
            OperandKind::Component { selector, .. } => Some(selector),
            OperandKind::Negated { selector, .. } => selector,
            _ => None,
        }
    }

    fn selects(&self, operands: &[&str], fits: impl Fn(&str) -> bool, expected: &str) -> Checked {
        let mut selectors = operands.iter().filter_map(|operand| self.selector(operand));
        let Some(wrong) = selectors.find(|selector| !fits(selector.as_str())) else {
            return Ok(());
        };
        let message = format!("{} is not a selector of this operand", quoted(wrong.as_str()));
        let error = Diagnostic::new(OPERAND_KIND, wrong.span(), message);
        Err(Box::new(error.with_label(format!("expected {expected}"))))
    }
}

pub(super) fn scalar_selectors(it: &Fitted) -> Checked {
    let is_single = |selector: &str| BYTES.is_single(selector) || HALVES.is_single(selector);
    it.selects(&["dst", "a", "b"], is_single, "`.b0` to `.b3`, `.h0` or `.h1`")?;
    let Some(part) = it.selector("dst") else { return Ok(()) };
    let (code, message) = match (it.signature.modifiers().has(Field::Reduction), it.operand("c")) {
        (true, _) => (OPERAND_KIND, "a result that is combined with c fills the whole register"),
        (_, None) => (OPERAND_COUNT, "a fourth operand must give the rest of the register"),
        _ => return Ok(()),
    };
    Err(Box::new(Diagnostic::new(code, part.span(), message)))
}

pub(super) fn half_selectors(it: &Fitted) -> Checked {
    it.selects(&["dst"], |selector| HALVES.is_mask(selector), "`.h0`, `.h1` or `.h10`")?;
    let expected = "`.h` and two digits from 0 to 3";
    it.selects(&["a", "b"], |selector| HALVES.is_shuffle(selector), expected)
}

pub(super) fn byte_selectors(it: &Fitted) -> Checked {
    let expected = "`.b` and descending digits from 3 to 0";
    it.selects(&["dst"], |selector| BYTES.is_mask(selector), expected)?;
    let expected = "`.b` and four digits from 0 to 7";
    it.selects(&["a", "b"], |selector| BYTES.is_shuffle(selector), expected)
}

/// `vmad` negates its product or its addend, but not both.
pub(super) fn one_negation(it: &Fitted) -> Checked {
    let negated =
        |name| it.operand(name).filter(|it| matches!(it.kind(), OperandKind::Negated { .. }));
    match negated("c") {
        Some(addend) if negated("a").is_some() != negated("b").is_some() => {
            let message = "the product and the addend cannot both be negated";
            Err(Box::new(Diagnostic::new(OPERAND_KIND, addend.span(), message)))
        }
        _ => Ok(()),
    }
}
