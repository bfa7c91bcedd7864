//! Finds where each instruction sends control.

use std::ops::RangeInclusive;

use crate::amdgpu::isa::Control;
use crate::amdgpu::{
    DirectiveKind, Function, Instruction, Operand, OperandKind, RegisterFile, Statement,
    StatementKind,
};
use crate::analysis::flow::{Builder, Flow, TableId, Target, Transfer};

/// How many statements before a long branch its address may be computed.
const LONG_BRANCH_STATEMENTS: usize = 16;

/// The first of the two SGPRs in which the calling convention passes the return address.
const RETURN_ADDRESS: u16 = 30;

pub(super) fn flow(function: Function<'_>) -> Flow<'_> {
    let index = |statement: Option<Statement>| statement.map_or(0, Statement::index);
    let extent = index(function.statements().next())..=index(function.statements().next_back());
    let builder = Builder::new(function.indices().len());
    let mut finder = Finder { function, extent, builder, table: None };
    for instruction in function.instructions() {
        finder.builder.instruction(instruction.index());
        let control = instruction.control();
        if control != Control::Next
            && let Some(transfer) = finder.transfer(instruction, control)
        {
            let goes_on = matches!(control, Control::ConditionalBranch | Control::Call);
            finder.builder.branch(transfer, goes_on);
        }
    }
    finder.builder.finish()
}

struct Finder<'m> {
    function: Function<'m>,
    extent: RangeInclusive<usize>,
    builder: Builder<'m>,
    /// The labels whose address is taken, if there are any, once a branch has needed them.
    table: Option<Option<TableId>>,
}

impl<'m> Finder<'m> {
    fn transfer(&mut self, instruction: Instruction<'m>, control: Control) -> Option<Transfer<'m>> {
        let direct = instruction.branch_target().and_then(|it| self.target(it));
        match control {
            // A call to a label of the same function is a way into that code.
            Control::Call => {
                direct.filter(|it| it.statement > *self.extent.start()).map(Transfer::To)
            }
            Control::IndirectBranch => Some(self.indirect(instruction).unwrap_or(Transfer::Out)),
            _ => Some(direct.map_or(Transfer::Out, Transfer::To)),
        }
    }

    fn indirect(&mut self, branch: Instruction<'m>) -> Option<Transfer<'m>> {
        if let Some(statement) = self.computed_target(branch) {
            return self.target(statement).map(Transfer::To);
        }
        let source = branch.operands().next()?.register()?;
        if (source.file, source.first) == (RegisterFile::Scalar, RETURN_ADDRESS) {
            return None;
        }
        if self.table.is_none() {
            let labels = self.taken_labels();
            self.table = Some((!labels.is_empty()).then(|| self.builder.table(labels)));
        }
        self.table?.map(Transfer::OneOf)
    }

    /// A long branch adds a label's distance, or in a listing a number, to the program counter.
    fn computed_target(&self, branch: Instruction<'m>) -> Option<Statement<'m>> {
        let operand = branch.operands().next()?;
        let Some(address) = operand.register() else {
            let after = i64::from(branch.size()?);
            let at_number = || branch.at_distance(after.checked_add(operand.integer()?)?);
            return label_in(operand).or_else(at_number);
        };
        let start = branch.index().saturating_sub(LONG_BRANCH_STATEMENTS).max(*self.extent.start());
        let before = Instruction::all_in(branch.module(), start as u32..branch.index() as u32);
        let (mut label, mut distance) = (None, None);
        for instruction in before.rev().take_while(|it| it.control() == Control::Next) {
            let destination = instruction.operands().next().and_then(Operand::register);
            let mnemonic = instruction.mnemonic();
            if mnemonic.starts_with("s_getpc") || mnemonic.starts_with("s_get_pc") {
                // In an object that is not linked yet, the distance to another function is 0.
                let at_number = || instruction.at_distance(4 + distance.filter(|&it| it != 0)?);
                return label.or_else(at_number).filter(|_| destination == Some(address));
            }
            label = instruction.operands().find_map(label_in).or(label);
            if mnemonic.starts_with("s_add")
                && destination.is_some_and(|it| it.first == address.first)
            {
                distance =
                    instruction.operands().find_map(Operand::integer).map(|it| it as i32 as i64);
            }
        }
        None
    }

    /// The labels that the function's code or data mention other than by branching to them.
    fn taken_labels(&self) -> Vec<Target<'m>> {
        let module = self.function.module();
        let plain = self.function.instructions().filter(|it| it.control() == Control::Next);
        let mut labels: Vec<_> =
            plain.flat_map(Instruction::operands).filter_map(label_in).collect();
        for statement in self.function.statements() {
            if let StatementKind::Directive(directive) = statement.kind()
                && directive.kind() == DirectiveKind::Data
            {
                let names = directive.arguments().filter_map(|it| it.split(['-', '+', '@']).next());
                labels.extend(names.filter_map(|name| module.symbol(name.trim())?.label()));
            }
        }
        labels.retain(|label| label.index() > *self.extent.start());
        labels.into_iter().filter_map(|label| self.target(label)).collect()
    }

    fn target(&self, statement: Statement<'m>) -> Option<Target<'m>> {
        let label = match statement.kind() {
            StatementKind::Label(symbol) => Some(symbol.name()),
            _ => None,
        };
        let statement = statement.index();
        self.extent.contains(&statement).then_some(Target { statement, label })
    }
}

/// The label that an operand is, or that its expression starts with.
fn label_in(operand: Operand<'_>) -> Option<Statement<'_>> {
    match operand.kind() {
        OperandKind::Symbol(symbol) => symbol.label(),
        OperandKind::Expression(expression) => expression.symbols().next()?.label(),
        _ => None,
    }
}
