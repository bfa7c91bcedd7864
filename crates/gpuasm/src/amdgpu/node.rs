//! The tree as nodes of one type, for printers and serde.

use serde::{Serialize, Serializer};

use super::{
    DescriptorField, Function, Instruction, Modifier, Module, Operand, OperandKind, Statement,
    StatementKind,
};
use crate::text::{Field, Place, Shape, Source, Span, SyntaxNode, Tree};

/// Any node of the tree.
#[derive(Clone, Copy, Debug)]
pub struct Node<'m> {
    module: &'m Module,
    view: View<'m>,
}

#[derive(Clone, Copy, Debug)]
enum View<'m> {
    Module,
    Function(Function<'m>),
    Statement(Statement<'m>),
    Instruction(Instruction<'m>),
    Operand(Operand<'m>),
    Modifier(Modifier<'m>),
    Field(DescriptorField<'m>),
}

trait Visit: FnMut(&'static str, Field<'_>) {}

impl<F: FnMut(&'static str, Field<'_>)> Visit for F {}

impl<'m> Node<'m> {
    /// Its typed view, if it is an instruction or one half of a dual issue.
    pub fn as_instruction(self) -> Option<Instruction<'m>> {
        let View::Instruction(instruction) = self.view else { return None };
        Some(instruction)
    }

    /// Its typed view, if it is a function.
    pub fn as_function(self) -> Option<Function<'m>> {
        let View::Function(function) = self.view else { return None };
        Some(function)
    }

    /// Its text. That of a statement or a part of one is after any macro expansion.
    pub fn text(self) -> &'m str {
        match self.view {
            View::Module | View::Function(_) => &self.module.source().text()[self.span()],
            View::Statement(statement) => statement.text(),
            View::Instruction(instruction) => instruction.text(),
            View::Operand(operand) => operand.text(),
            View::Modifier(modifier) => modifier.text(),
            View::Field(field) => field.text(),
        }
    }
}

impl<'m> From<&'m Module> for Node<'m> {
    fn from(module: &'m Module) -> Self {
        Self { module, view: View::Module }
    }
}

impl<'m> From<Function<'m>> for Node<'m> {
    fn from(function: Function<'m>) -> Self {
        Self { module: function.module(), view: View::Function(function) }
    }
}

impl<'m> From<Statement<'m>> for Node<'m> {
    fn from(statement: Statement<'m>) -> Self {
        Self { module: statement.module(), view: statement_view(statement) }
    }
}

impl<'m> From<Instruction<'m>> for Node<'m> {
    fn from(instruction: Instruction<'m>) -> Self {
        Self { module: instruction.module(), view: View::Instruction(instruction) }
    }
}

impl From<Node<'_>> for Place {
    fn from(node: Node<'_>) -> Self {
        match node.view {
            View::Module => Self::new(node.span(), node.text(), Shape::Text),
            View::Function(function) => function.into(),
            View::Statement(statement) => statement.into(),
            View::Instruction(instruction) => instruction.into(),
            View::Operand(operand) => operand.into(),
            View::Modifier(modifier) => modifier.into(),
            View::Field(field) => field.into(),
        }
    }
}

impl Serialize for Module {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Tree(Node::from(self)).serialize(serializer)
    }
}

impl SyntaxNode for Node<'_> {
    #[inline]
    fn kind(&self) -> &'static str {
        match self.view {
            View::Module => "module",
            View::Function(function) if function.is_kernel() => "kernel",
            View::Function(_) => "function",
            View::Statement(statement) => statement_kind(statement),
            View::Instruction(_) => "instruction",
            View::Operand(operand) => operand_kind(&operand.kind()),
            View::Modifier(_) => "modifier",
            View::Field(_) => "field",
        }
    }

    #[inline]
    fn span(&self) -> Span {
        match self.view {
            View::Module => self.module.span(),
            View::Function(function) => function.span(),
            View::Statement(statement) => statement.span(),
            View::Instruction(instruction) => instruction.span(),
            View::Operand(operand) => operand.span(),
            View::Modifier(modifier) => modifier.span(),
            View::Field(field) => field.span(),
        }
    }

    fn source(&self) -> &Source {
        self.module.source()
    }

    fn fields(&self, mut visit: impl FnMut(&'static str, Field<'_>)) {
        let visit = &mut visit;
        match self.view {
            View::Module => {
                if let Some(processor) = self.module.processor() {
                    visit("target", Field::Text(&processor));
                }
            }
            View::Function(function) => visit("name", Field::Word(function.name())),
            View::Statement(statement) => statement_fields(statement, visit),
            View::Instruction(instruction) => {
                visit("opcode", Field::Word(instruction.mnemonic()));
                if let Some(address) = instruction.address() {
                    visit("address", Field::Integer(address.into()));
                }
                if instruction.statement().is_expanded() {
                    visit("expanded", Field::Text(&instruction));
                }
            }
            View::Operand(operand) => operand_fields(operand, visit),
            View::Modifier(modifier) => {
                visit("name", Field::Word(modifier.kind().name()));
                if modifier.is_negated() {
                    visit("negated", Field::Flag);
                }
                match modifier.value() {
                    Some(OperandKind::Symbol(name)) => visit("value", Field::Text(&name)),
                    Some(OperandKind::Call(call)) => {
                        visit("value", Field::Word(call.builtin().name()))
                    }
                    value => integer_field(value.and_then(|it| it.final_value()), visit),
                }
            }
            View::Field(field) => {
                visit("name", Field::Word(field.name()));
                integer_field(field.value(), visit);
            }
        }
    }

    #[inline]
    fn children(&self, mut visit: impl FnMut(Self)) {
        let mut visit = |view| visit(Self { view, ..*self });
        let mut parts = |kind| match kind {
            OperandKind::List(items) => items.map(View::Operand).for_each(&mut visit),
            OperandKind::Call(call) => call.arguments().map(View::Operand).for_each(&mut visit),
            _ => {}
        };
        match self.view {
            View::Operand(operand) => parts(operand.kind()),
            View::Modifier(modifier) => modifier.value().into_iter().for_each(parts),
            View::Module => module_children(self.module, visit),
            View::Function(function) => function.statements().map(statement_view).for_each(visit),
            View::Statement(statement) => match statement.kind() {
                StatementKind::DualIssue(x, y) => {
                    [x, y].into_iter().map(View::Instruction).for_each(visit)
                }
                StatementKind::Assignment(_, value) => visit(View::Operand(value)),
                StatementKind::Descriptor(block) => block.fields().map(View::Field).for_each(visit),
                _ => {}
            },
            View::Instruction(instruction) => {
                instruction.operands().map(View::Operand).for_each(&mut visit);
                instruction.modifiers().map(View::Modifier).for_each(visit);
            }
            View::Field(_) => {}
        }
    }
}

/// The functions, and the statements between them.
fn module_children<'m>(module: &'m Module, mut visit: impl FnMut(View<'m>)) {
    let mut functions = module.functions().zip(&module.storage.functions).peekable();
    let mut covered = 0;
    for statement in module.statements() {
        let index = statement.index() as u32;
        while let Some((function, record)) =
            functions.next_if(|(_, it)| it.statements.start <= index)
        {
            visit(View::Function(function));
            covered = covered.max(record.statements.end);
        }
        if index >= covered {
            visit(statement_view(statement));
        }
    }
}

#[inline]
fn statement_view(statement: Statement<'_>) -> View<'_> {
    match statement.kind() {
        StatementKind::Instruction(instruction) => View::Instruction(instruction),
        _ => View::Statement(statement),
    }
}

fn statement_kind(statement: Statement<'_>) -> &'static str {
    match statement.kind() {
        StatementKind::Instruction(_) => "instruction",
        StatementKind::DualIssue(..) => "dual_issue",
        StatementKind::Label(_) => "label",
        StatementKind::Assignment(..) => "assignment",
        StatementKind::Directive(_) => "directive",
        StatementKind::Descriptor(_) => "descriptor",
        StatementKind::Metadata => "metadata",
        StatementKind::MacroDefinition(_) => "macro",
        StatementKind::MacroCall(_) => "macro_call",
        StatementKind::Inactive => "inactive",
        StatementKind::Listing => "listing",
        StatementKind::Invalid => "error",
    }
}

fn statement_fields(statement: Statement<'_>, visit: &mut impl Visit) {
    let name = match statement.kind() {
        StatementKind::Label(symbol) | StatementKind::Assignment(symbol, _) => symbol.name(),
        StatementKind::Directive(directive) => directive.name(),
        StatementKind::Descriptor(descriptor) => descriptor.kernel().name(),
        StatementKind::MacroDefinition(name) | StatementKind::MacroCall(name) => name,
        _ => return,
    };
    visit("name", Field::Word(name));
}

#[inline]
fn operand_kind(kind: &OperandKind<'_>) -> &'static str {
    match kind {
        OperandKind::Register(_) => "register",
        OperandKind::Integer(_) => "integer",
        OperandKind::Float(_) => "float",
        OperandKind::Symbol(_) => "symbol",
        OperandKind::Expression(_) => "expression",
        OperandKind::List(_) => "list",
        OperandKind::Call(_) => "call",
        OperandKind::String(_) => "string",
        OperandKind::Off => "off",
        OperandKind::Attribute { .. } => "attribute",
        OperandKind::Slot(_) => "slot",
        OperandKind::ExportTarget(_) => "export_target",
    }
}

fn operand_fields(operand: Operand<'_>, visit: &mut impl Visit) {
    let kind = operand.kind();
    match kind {
        OperandKind::Register(register) => {
            match operand.text() {
                text if is_plain_name(text) => visit("name", Field::Word(text)),
                _ => visit("name", Field::Text(&register)),
            }
            if register.count > 1 {
                visit("count", Field::Integer(register.count.into()));
            }
        }
        OperandKind::Float(value) => visit("value", Field::Float(value)),
        OperandKind::Symbol(symbol) => visit("name", Field::Word(symbol.name())),
        OperandKind::Call(call) => visit("name", Field::Word(call.builtin().name())),
        OperandKind::String(text) => visit("value", Field::Text(&text)),
        OperandKind::Attribute { index, channel } => {
            visit("index", Field::Integer(index.into()));
            visit("channel", Field::Text(&channel));
        }
        OperandKind::Slot(_) | OperandKind::ExportTarget(_) => visit("name", Field::Text(&operand)),
        _ => {}
    }
    integer_field(kind.final_value(), visit);
    let it = operand.modifiers();
    let flags = [
        ("neg", it.neg()),
        ("abs", it.abs()),
        ("sext", it.sext()),
        ("lit", it.lit()),
        ("lit64", it.lit64()),
    ];
    flags.into_iter().filter(|&(_, is_set)| is_set).for_each(|(name, _)| visit(name, Field::Flag));
}

/// Whether a register is written as it displays, as nearly all are. Formatting it is far slower.
#[inline]
fn is_plain_name(text: &str) -> bool {
    matches!(
        text.as_bytes(),
        [b'v' | b's' | b'a', rest @ ..] if matches!(
            rest,
            [b'0'..=b'9'] | [b'1'..=b'9', b'0'..=b'9'] | [b'1' | b'2', b'0'..=b'9', b'0'..=b'9']
        )
    )
}

fn integer_field(value: Option<i64>, visit: &mut impl Visit) {
    if let Some(value) = value {
        visit("value", Field::Integer(value.into()));
    }
}
