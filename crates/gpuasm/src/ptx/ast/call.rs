use super::storage::Mentions;
use super::{Instruction, Name, OperandKind, Operands};

/// The operands of a `call`, by their meaning.
#[derive(Clone, Copy, Debug)]
pub struct Call<'m> {
    /// Where the results go.
    pub results: Operands<'m>,
    /// The function, or the register that holds its address.
    pub callee: Name<'m>,
    /// The arguments.
    pub arguments: Operands<'m>,
    /// For an indirect call, its prototype, list of targets or table of addresses.
    pub candidates: Option<Name<'m>>,
}

impl<'m> Instruction<'m> {
    /// Whether its opcode is `call`.
    #[inline]
    pub fn is_call(self) -> bool {
        self.mentions() == Mentions::Callee
    }

    /// Its operands as those of a call, if it is a well-formed one.
    pub fn as_call(self) -> Option<Call<'m>> {
        if !self.is_call() {
            return None;
        }
        let mut operands = self.operands().map(|operand| operand.kind()).peekable();
        let list = |kind: Option<_>| match kind {
            Some(OperandKind::List(list)) => list,
            _ => Operands::parts("", 0, 0),
        };
        let is_list = |kind: &_| matches!(kind, OperandKind::List(_));
        let results = list(operands.next_if(is_list));
        let OperandKind::Name(callee) = operands.next()? else { return None };
        let arguments = list(operands.next_if(is_list));
        let candidates = match (operands.next(), operands.next()) {
            (None, _) => None,
            (Some(OperandKind::Name(name)), None) => Some(name),
            _ => return None,
        };
        Some(Call { results, callee, arguments, candidates })
    }
}
