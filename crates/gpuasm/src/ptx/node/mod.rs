//! The tree as uniform nodes, for printers and for serde.

mod directive;
mod operand;
mod statement;

use serde::{Serialize, Serializer};

use super::isa::{Access, Parameter};
use super::{
    CodeBlock, Function, Guard, Initializer, Instruction, Metadata, Module, Operand, Statement,
    StatementKind,
};
use crate::text::{Field, Place, Shape, Source, Span, SyntaxNode, Tree};

/// Any node of the tree. To work with one kind of node, use its typed view.
#[derive(Clone, Copy)]
pub struct Node<'m> {
    module: &'m Module,
    part: Part<'m>,
}

#[derive(Clone, Copy)]
enum Part<'m> {
    Module,
    Statement(Statement<'m>),
    Guard(Guard<'m>),
    /// With what the instruction set says of it.
    Operand(Operand<'m>, Option<&'m Parameter>),
    Initializer(Initializer<'m>),
    CodeBlock(CodeBlock<'m>, Span),
    Metadata(Metadata<'m>, Span),
}

/// Reports a node's fields, leaving out those that it lacks.
trait Fields: FnMut(&'static str, Field<'_>) {
    fn text(&mut self, name: &'static str, value: impl std::fmt::Display) {
        self(name, Field::Text(&value));
    }

    #[inline(always)]
    fn word(&mut self, name: &'static str, word: &str) {
        self(name, Field::Word(word));
    }

    fn optional_text(&mut self, name: &'static str, value: Option<impl std::fmt::Display>) {
        value.into_iter().for_each(|value| self.text(name, value));
    }

    fn texts(&mut self, name: &'static str, values: impl IntoIterator<Item: std::fmt::Display>) {
        let values: Vec<_> = values.into_iter().collect();
        self.list(name, values.iter().map(|value| Field::Text(value)));
    }

    fn integer(&mut self, name: &'static str, value: impl Into<i128>) {
        self(name, Field::Integer(value.into()));
    }

    fn optional_integer(&mut self, name: &'static str, value: Option<impl Into<i128>>) {
        value.into_iter().for_each(|value| self.integer(name, value));
    }

    #[inline(always)]
    fn flag(&mut self, name: &'static str, holds: bool) {
        if holds {
            self(name, Field::Flag);
        }
    }

    fn list<'f>(&mut self, name: &'static str, values: impl IntoIterator<Item = Field<'f>>) {
        let values: Vec<_> = values.into_iter().collect();
        if !values.is_empty() {
            self(name, Field::List(&values));
        }
    }
}

impl<F: FnMut(&'static str, Field<'_>)> Fields for F {}

impl<'m> Node<'m> {
    /// Its typed view, if it is an instruction.
    pub fn as_instruction(self) -> Option<Instruction<'m>> {
        let Part::Statement(statement) = self.part else { return None };
        statement.as_instruction()
    }

    /// Its typed view, if it is a function.
    pub fn as_function(self) -> Option<Function<'m>> {
        match self.part {
            Part::Statement(it) if let StatementKind::Function(function) = it.kind() => {
                Some(function)
            }
            _ => None,
        }
    }
}

impl SyntaxNode for Node<'_> {
    #[inline]
    fn kind(&self) -> &'static str {
        match self.part {
            Part::Module => "module",
            Part::Statement(statement) => statement::kind(statement),
            Part::Guard(_) => "guard",
            Part::Operand(operand, _) => operand::kind(&operand),
            Part::Initializer(_) => "initializer",
            Part::CodeBlock(..) => "code_block",
            Part::Metadata(..) => "metadata",
        }
    }

    #[inline]
    fn span(&self) -> Span {
        match self.part {
            Part::Module => self.module.span(),
            Part::Statement(statement) => statement.span(),
            Part::Guard(guard) => guard.span,
            Part::Operand(operand, _) => operand.span(),
            Part::Initializer(initializer) => initializer.span(),
            Part::CodeBlock(_, span) | Part::Metadata(_, span) => span,
        }
    }

    fn source(&self) -> &Source {
        self.module.source()
    }

    #[inline]
    fn fields(&self, mut visit: impl FnMut(&'static str, Field<'_>)) {
        let fields = &mut visit;
        match self.part {
            Part::Module => {
                fields.optional_text("version", self.module.version());
                fields.optional_text("target", self.module.target());
            }
            Part::Statement(statement) => statement::fields(statement, fields),
            Part::Guard(guard) => {
                fields.word("predicate", guard.predicate.as_str());
                fields.flag("negated", guard.negated);
            }
            Part::Operand(operand, parameter) => {
                if let Some(parameter) = parameter {
                    if !parameter.name.is_empty() {
                        fields.word("role", parameter.name);
                    }
                    fields.flag("written", parameter.access != Access::Read);
                }
                operand::fields(&operand, fields);
            }
            Part::Initializer(initializer) => operand::initializer_fields(initializer, fields),
            Part::CodeBlock(block, _) => {
                fields.text("language", block.language);
                fields.integer("file", block.file);
            }
            Part::Metadata(metadata, _) => directive::metadata_fields(metadata, fields),
        }
    }

    #[inline]
    fn children(&self, mut visit: impl FnMut(Self)) {
        let mut visit = |part| visit(Self { part, ..*self });
        match self.part {
            Part::Module => self.module.statements().map(Part::Statement).for_each(visit),
            Part::Statement(statement) => statement::children(statement, &mut visit),
            Part::Operand(operand, _) if operand.parts().len() == 0 => {}
            Part::Operand(operand, parameter) => {
                let mut parameters = parameter.into_iter().flat_map(Parameter::parts);
                operand.parts().for_each(|part| visit(Part::Operand(part, parameters.next())));
            }
            Part::Initializer(initializer) => {
                operand::initializer_children(initializer, &mut visit)
            }
            Part::Guard(_) | Part::CodeBlock(..) | Part::Metadata(..) => {}
        }
    }
}

impl<'m> From<&'m Module> for Node<'m> {
    fn from(module: &'m Module) -> Self {
        Self { module, part: Part::Module }
    }
}

impl<'m> From<Statement<'m>> for Node<'m> {
    fn from(statement: Statement<'m>) -> Self {
        Self { module: statement.module(), part: Part::Statement(statement) }
    }
}

impl<'m> From<Function<'m>> for Node<'m> {
    fn from(function: Function<'m>) -> Self {
        function.statement().into()
    }
}

impl From<Node<'_>> for Place {
    fn from(node: Node<'_>) -> Self {
        match node.part {
            Part::Statement(statement) => statement.into(),
            Part::Guard(guard) => guard.into(),
            Part::Operand(operand, _) => operand.into(),
            Part::Initializer(initializer) => initializer.into(),
            Part::Module | Part::CodeBlock(..) | Part::Metadata(..) => {
                Self::new(node.span(), &node.source().text()[node.span()], Shape::Text)
            }
        }
    }
}

/// As the nodes of `gpuasm tree --format json`.
impl Serialize for Module {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Tree(Node::from(self)).serialize(serializer)
    }
}

/// As the nodes of `gpuasm tree --format json`.
impl Serialize for Statement<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Tree(Node::from(*self)).serialize(serializer)
    }
}
