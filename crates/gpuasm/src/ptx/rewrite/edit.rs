use std::collections::BTreeMap;

use crate::ptx::ast::storage::Tag;
use crate::ptx::lexer::Cursor;
use crate::ptx::{
    Block, CallPrototype, Declaration, Function, Guard, Initializer, Instruction, Label, Module,
    Name, Operand, ScalarType, Statement, TargetList, Variable,
};
use crate::text::{Patches, Place, RewriteError, Shape, Span, deref_to_patches, quoted};

/// Changes to a module, which [`apply`](Self::apply) makes all at once. It has the methods of
/// [`Patches`] to insert, replace and delete.
///
/// ```
/// use gpuasm::ptx::{Module, ScalarType};
///
/// let module = Module::parse(".entry k()\n{\n  ret;\n}");
/// let (kernel, ret) = (module.kernels().next().unwrap(), module.instructions().next().unwrap());
/// let mut edit = module.edit();
/// let time = edit.fresh_register(kernel, ScalarType::U32);
/// edit.insert_before(ret, format!("mov.u32 {time}, %clock;"));
/// assert_eq!(
///     edit.apply()?.text(),
///     ".entry k()\n{\n  .reg .u32 %new0;\n  mov.u32 %new0, %clock;\n  ret;\n}"
/// );
/// # Ok::<(), gpuasm::text::RewriteError>(())
/// ```
#[derive(Clone)]
#[must_use = "nothing changes until it is applied"]
pub struct Edit<'m> {
    module: &'m Module,
    patches: Patches<'m>,
    /// The new parameters of the functions that had none, by where their names end.
    first_parameters: BTreeMap<u32, Vec<String>>,
}

impl Module {
    /// Starts an edit. The module itself never changes.
    pub fn edit(&self) -> Edit<'_> {
        let patches = Patches::new(self.source(), self.lines(), self.span().start as usize);
        Edit { module: self, patches, first_parameters: BTreeMap::new() }
    }
}

impl Edit<'_> {
    /// Declares a register at the start of a function's body, and gives its name.
    pub fn fresh_register(&mut self, function: Function<'_>, ty: ScalarType) -> String {
        let name = self.patches.fresh_name("%");
        self.add_local(function, format!(".reg {ty} {name};"));
        name
    }

    /// A name for a label that nothing else has.
    pub fn fresh_label(&mut self) -> String {
        self.patches.fresh_name("$L__")
    }

    /// Adds a declaration such as `.global .u64 hits;` where every function can see it.
    pub fn add_variable(&mut self, declaration: impl AsRef<str>) {
        match self.module.declared_functions().next() {
            Some(first) => self.patches.insert_before(first, declaration),
            None => self.patches.append(declaration.as_ref()),
        }
    }

    /// Adds a declaration such as `.shared .b32 sum;` at the start of a function's body.
    pub fn add_local(&mut self, function: Function<'_>, declaration: impl AsRef<str>) {
        let Some(body) = function.body() else {
            let reason = format!("{} has no body", quoted(function.name().as_str()));
            return self.patches.fail(RewriteError::Unsupported(reason));
        };
        let brace = Span { end: body.span().start + 1, ..body.span() };
        self.patches.insert_after(Place::from(body).with(brace, Shape::Heading), declaration);
    }

    /// Adds a parameter such as `.param .u64 log` after the others, in the function's definition
    /// and in each of its declarations. Calls to it stay as they are.
    pub fn add_parameter(&mut self, function: Function<'_>, declaration: impl AsRef<str>) {
        let module = self.module;
        if !std::ptr::eq(function.statement().module(), module) {
            return self.patches.fail(RewriteError::NotInSource(function.span()));
        }
        for header in module.declarations_of(function.name().as_str()) {
            match header.parameters().last() {
                Some(last) => self.patches.insert_after(last, &declaration),
                None => {
                    let list = self.first_parameters.entry(header.name().span().end).or_default();
                    list.push(declaration.as_ref().to_owned());
                }
            }
        }
    }

    /// Makes the changes and parses the result. Bytes that no change touches stay as they are.
    ///
    /// # Errors
    /// If two changes overlap, a node is from another module, or the result has a new syntax error.
    pub fn apply(mut self) -> Result<Module, RewriteError> {
        for (&name_end, parameters) in &self.first_parameters {
            let mut cursor = Cursor::new(self.module.code(), name_end as usize);
            let list = parameters.join(", ");
            let list = if cursor.eat(b'(') { list } else { format!("({list})") };
            self.patches.insert_after(cursor.since(name_end as usize), list);
        }
        self.module.parse_rewritten(self.patches.finish()?)
    }
}

deref_to_patches!(Edit);

impl From<Statement<'_>> for Place {
    fn from(statement: Statement<'_>) -> Self {
        let shape = match statement.record().tag {
            Tag::Label => Shape::Heading,
            Tag::Variable { .. } => {
                let before = Statement { index: statement.index - 1, ..statement };
                let is_sole = before.record().tag == Tag::Declaration { end: statement.index + 1 };
                if is_sole { Shape::SoleItem(before.span()) } else { Shape::Item }
            }
            _ => Shape::Statement,
        };
        Self::new(statement.span(), statement.text(), shape)
    }
}

macro_rules! statement_places {
    ($($view:ident)*) => {$(
        impl From<$view<'_>> for Place {
            fn from(view: $view<'_>) -> Self {
                view.statement().into()
            }
        }
    )*};
}
statement_places!(Block CallPrototype Declaration Function Instruction Label TargetList Variable);

impl From<Operand<'_>> for Place {
    fn from(operand: Operand<'_>) -> Self {
        Self::new(operand.span(), operand.text(), Shape::Item)
    }
}

impl From<Initializer<'_>> for Place {
    fn from(value: Initializer<'_>) -> Self {
        Self::new(value.span(), value.text(), Shape::Item)
    }
}

impl From<Name<'_>> for Place {
    fn from(name: Name<'_>) -> Self {
        Self::new(name.span(), name.as_str(), Shape::Text)
    }
}

impl From<Guard<'_>> for Place {
    fn from(guard: Guard<'_>) -> Self {
        Self::from(guard.predicate).with(guard.span, Shape::Word)
    }
}
