//! What an instruction reads and writes.

use smallvec::SmallVec;

use super::Access;
use crate::ptx::{Instruction, Name, Names, Operand, OperandKind, Symbol};
use crate::text::Span;

/// One mention of a name in an instruction.
#[derive(Clone, Copy, Debug)]
pub struct Use<'m> {
    /// The register, variable, label or function.
    pub name: Name<'m>,
    /// What the instruction does with it.
    pub access: Access,
    /// Whether only a part is meant, as in `%v.x`. A write then leaves the rest as it was.
    pub is_partial: bool,
}

pub(super) type PlacedUses = SmallVec<PlacedUse, 4>;

/// A [`Use`] in the operands of a template, placed from the start of the mnemonic.
pub(super) struct PlacedUse {
    span: Span,
    access: Access,
    is_partial: bool,
}

impl<'m> Instruction<'m> {
    /// Calls `visit` with each name in its guard and operands, in source order.
    ///
    /// An instruction that fits no form is taken to read and write all that its operands name.
    pub fn for_each_use(self, mut visit: impl FnMut(Use<'m>)) {
        if let Some(guard) = self.guard() {
            visit(Use { name: guard.predicate, access: Access::Read, is_partial: false });
        }
        let (code, origin) = (self.statement().module().code(), self.mnemonic_start() as u32);
        for &PlacedUse { span, access, is_partial } in self.placed_uses() {
            let span = Span { start: origin + span.start, end: origin + span.end };
            visit(Use { name: Name::new(code, span), access, is_partial });
        }
    }

    /// The declarations of what it reads, its guard included. Special registers have none.
    ///
    /// ```
    /// use gpuasm::ptx::Module;
    ///
    /// let module = Module::parse(".func f() { .reg .b32 a, b; .reg .pred p; @p add.u32 a, b, 1; }");
    /// let function = module.functions().next().unwrap();
    /// let (add, names) = (function.instructions().next().unwrap(), function.names());
    /// assert!(add.reads(&names).map(|it| it.declared_name()).eq(["p", "b"]));
    /// assert!(add.writes(&names).map(|it| it.declared_name()).eq(["a"]));
    /// ```
    pub fn reads(self, names: &Names<'m>) -> impl Iterator<Item = Symbol<'m>> + use<'m> {
        self.symbols_unless(Access::Write, names)
    }

    /// The declarations of the registers that it writes, and of the results of a call.
    pub fn writes(self, names: &Names<'m>) -> impl Iterator<Item = Symbol<'m>> + use<'m> {
        self.symbols_unless(Access::Read, names)
    }

    fn symbols_unless(self, unwanted: Access, names: &Names<'m>) -> std::vec::IntoIter<Symbol<'m>> {
        let mut symbols = Vec::new();
        self.for_each_use(|it| {
            if it.access != unwanted {
                symbols.extend(names.resolve(it.name, self.statement()));
            }
        });
        symbols.into_iter()
    }
}

#[cold]
pub(super) fn placed_uses(instruction: Instruction) -> PlacedUses {
    let (origin, operands) = (instruction.mnemonic_start() as u32, instruction.operands());
    let mut uses = PlacedUses::new();
    let parameters = instruction.spelling().ok().and_then(|it| it.accesses(operands.len()));
    let parameters = parameters.or_else(|| Some(instruction.signature()?.parameters()));
    for (index, operand) in operands.enumerate() {
        let access = parameters.map_or(Access::ReadWrite, |parameters| parameters[index].access);
        visit_operand(&operand, access, &mut |Use { name, access, is_partial }| {
            let span = Span { start: name.span().start - origin, end: name.span().end - origin };
            uses.push(PlacedUse { span, access, is_partial });
        });
    }
    uses
}

fn visit_operand<'m>(operand: &Operand<'m>, access: Access, visit: &mut impl FnMut(Use<'m>)) {
    match operand.kind() {
        OperandKind::Name(name) => visit(Use { name, access, is_partial: false }),
        OperandKind::Component { base: name, .. } => visit(Use { name, access, is_partial: true }),
        OperandKind::Vector(parts) | OperandKind::Pair(parts) | OperandKind::List(parts) => {
            for part in parts {
                visit_operand(&part, access, visit);
            }
        }
        _ => operand.for_each_name(&mut |name| {
            visit(Use { name, access: Access::Read, is_partial: false })
        }),
    }
}
