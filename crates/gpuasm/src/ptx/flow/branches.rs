//! Finds where each instruction sends control.

use hashbrown::HashMap;

use crate::analysis::flow::{Builder, Flow, TableId, Target, Transfer};
use crate::ptx::ast::storage::Departure;
use crate::ptx::{
    Function, FunctionDirective, Instruction, Names, OperandKind, Symbol, TargetList,
};

pub(super) fn flow<'m>(function: Function<'m>, names: &Names<'m>) -> Flow<'m> {
    let builder = Builder::new(function.statement().descendants().len());
    let mut finder = Finder { names, builder, tables: HashMap::new() };
    for instruction in function.instructions() {
        finder.builder.instruction(instruction.statement().index());
        if let Some(transfer) = finder.transfer(instruction) {
            finder.builder.branch(transfer, instruction.is_guarded());
        }
    }
    finder.builder.finish()
}

struct Finder<'n, 'm> {
    names: &'n Names<'m>,
    builder: Builder<'m>,
    tables: HashMap<TargetList<'m>, TableId>,
}

impl<'m> Finder<'_, 'm> {
    #[inline]
    fn transfer(&mut self, instruction: Instruction<'m>) -> Option<Transfer<'m>> {
        match instruction.departure()? {
            Departure::Branch => Some(self.destination(instruction).unwrap_or(Transfer::Out)),
            Departure::Call => self.never_returns(instruction)?.then_some(Transfer::Out),
            Departure::Exit => Some(Transfer::Out),
        }
    }

    /// The last operand is a label, or a list of them for an indirect branch.
    fn destination(&mut self, branch: Instruction<'m>) -> Option<Transfer<'m>> {
        let OperandKind::Name(name) = branch.operands().last()?.kind() else { return None };
        match self.names.resolve(name, branch.statement())? {
            Symbol::BranchTargets(list) => Some(Transfer::OneOf(self.table(list))),
            symbol => target(symbol).map(Transfer::To),
        }
    }

    fn table(&mut self, list: TargetList<'m>) -> TableId {
        let entry = self.tables.entry(list);
        *entry.or_insert_with(|| self.builder.table(targets(list, self.names)))
    }

    fn never_returns(&self, instruction: Instruction<'m>) -> Option<bool> {
        let (call, at) = (instruction.as_call()?, instruction.statement());
        let name = call.candidates.unwrap_or(call.callee);
        let signature = match self.names.resolve(name, at)? {
            Symbol::Function(callee) => callee.signature(),
            Symbol::CallPrototype(prototype) => prototype.signature(),
            _ => return None,
        };
        Some(signature.directives().any(|(it, _)| matches!(it, FunctionDirective::NoReturn)))
    }
}

fn targets<'m>(list: TargetList<'m>, names: &Names<'m>) -> Vec<Target<'m>> {
    let find = |name: &str| target(names.lookup(name, list.statement())?);
    let mut targets = Vec::new();
    for entry in list.targets() {
        match entry.count {
            Some(count) => {
                targets.extend((0..count).map_while(|n| find(&format!("{}{n}", entry.name))));
            }
            None => targets.extend(find(entry.name.as_str())),
        }
    }
    targets
}

fn target(symbol: Symbol<'_>) -> Option<Target<'_>> {
    let Symbol::Label(label) = symbol else { return None };
    Some(Target { statement: label.statement().index(), label: Some(label.name().as_str()) })
}
