//! Makes a part of each function and variable.

use std::borrow::Cow;

use super::lowering::Lowering;
use crate::diff::{Aliases, Code, Contents, ItemKind, Part, Parts};
use crate::ptx::ast::storage::Tag;
use crate::ptx::lexer::Cursor;
use crate::ptx::summary::Summariser;
use crate::ptx::{Directive, Function, Module, Statement, StatementKind, Variable};
use crate::summary::FunctionSummary;
use crate::text::Span;

/// How the names start that compilers give to string literals and other constants.
const ANONYMOUS: [&str; 4] = ["$str", "_$_str", "__unnamed_", "__const_$_"];

struct Division<'m> {
    module: &'m Module,
    members: Vec<Member<'m>>,
    rest: Vec<Statement<'m>>,
}

#[derive(Clone, Copy)]
enum Member<'m> {
    Rest,
    Function(Function<'m>),
    /// A variable, after its declaration.
    Variable(Statement<'m>, Variable<'m>),
}

pub(super) fn parts(module: &Module) -> Parts<'_> {
    let mut list = vec![Part::new(ItemKind::Module, "")];
    let mut division = Division { module, members: vec![Member::Rest], rest: Vec::new() };
    for statement in module.statements() {
        match statement.kind() {
            StatementKind::Function(function) => {
                let kind =
                    function.body().map_or(ItemKind::Declaration, |_| function.kind().into());
                list.push(Part::new(kind, function.name().as_str()));
                division.members.push(Member::Function(function));
            }
            StatementKind::Declaration(declaration) => {
                for variable in declaration.variables() {
                    list.push(variable_part(variable));
                    division.members.push(Member::Variable(statement, variable));
                }
            }
            _ if is_debug_information(statement) => {}
            _ => division.rest.push(statement),
        }
    }
    let surroundings = surroundings(module);
    Parts { source: module.source(), list, surroundings, contents: Box::new(division) }
}

/// Any callee or variable may add to a function's memory. Another kernel does so only by taking the
/// address of a function, which a call through a prototype may then reach.
fn surroundings(module: &Module) -> Cow<'_, [u8]> {
    if module.descendants().any(|it| matches!(it.record().tag, Tag::CallPrototype { .. })) {
        return module.code().as_bytes().into();
    }
    let is_shared = |statement: &Statement| match statement.record().tag {
        Tag::Function { id } => !module.function_at(id as usize).is_kernel(),
        tag => matches!(tag, Tag::Declaration { .. }),
    };
    let texts: Vec<_> = module.statements().filter(is_shared).map(Statement::text).collect();
    texts.concat().into_bytes().into()
}

fn variable_part(variable: Variable<'_>) -> Part<'_> {
    let name = variable.name().as_str();
    let is_anonymous =
        variable.linkage().is_none() && ANONYMOUS.iter().any(|prefix| name.starts_with(prefix));
    let anonymous_value = is_anonymous.then(|| &variable.text()[name.len()..]);
    Part { anonymous_value, ..Part::new(ItemKind::Variable, name) }
}

#[inline]
pub(super) fn is_debug_information(statement: Statement<'_>) -> bool {
    if statement.record().tag != Tag::Directive {
        return statement.record().tag == Tag::Banner;
    }
    // The words tell without decoding, which for a section takes as long as parsing it did.
    let mut cursor = Cursor::new(statement.text(), 0);
    match cursor.peek_word() {
        ".loc" | ".loc_intermediate" | ".file" | ".nv_intermediate_source_section" => true,
        ".section" => {
            cursor.word();
            [".debug_", ".nv_debug_"].iter().any(|prefix| cursor.peek_word().starts_with(prefix))
        }
        _ => matches!(statement.as_directive(), Some(Directive::Dwarf)),
    }
}

impl<'m> Contents<'m> for Division<'m> {
    fn lower(&self, _: &[Part<'m>], index: usize, aliases: &Aliases, code: &mut Code) {
        let (member, is_verbatim) = (self.members[index], code.is_verbatim());
        let mut lowering = Lowering::new(self.module.code(), aliases, code);
        match member {
            // Without macros, equal texts are the same code.
            Member::Function(function) if is_verbatim => code.word(function.statement().text()),
            Member::Variable(declaration, _) if is_verbatim && declaration.inside().len() == 1 => {
                code.word(declaration.text());
            }
            Member::Rest => self.rest.iter().for_each(|&it| lowering.wrapped(it.span(), it)),
            Member::Function(function) => lowering.function(function),
            Member::Variable(declaration, variable) => lowering.variable(declaration, variable),
        }
    }

    fn quote(&self, span: Span) -> (&'m str, u32) {
        (self.module.code().get(span.range()).unwrap_or_default(), span.start)
    }

    fn summariser(&self) -> Box<dyn FnMut(usize) -> FunctionSummary + '_> {
        let mut summariser = None;
        Box::new(move |function| {
            summariser.get_or_insert_with(|| Summariser::new(self.module)).function(function)
        })
    }
}
