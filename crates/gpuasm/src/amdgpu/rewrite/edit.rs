use std::collections::BTreeMap;

use super::ParameterKind;
use super::resources::{Growth, entries_by_name};
use crate::amdgpu::{
    Descriptor, DescriptorField, Directive, Function, Instruction, Modifier, Module, Operand,
    Register, RegisterFile, Statement, StatementKind,
};
use crate::text::{Patches, Place, RewriteError, Shape, deref_to_patches};

/// Changes to a module, which [`apply`](Self::apply) makes all at once. It has the methods of
/// [`Patches`] to insert, replace and delete.
///
/// ```
/// use gpuasm::amdgpu::{Module, RegisterFile};
///
/// let module = Module::parse("k:\n  v_mov_b32 v2, 0\n  s_endpgm\n");
/// let (kernel, end) = (module.kernels().next().unwrap(), module.instructions().last().unwrap());
/// let mut edit = module.edit();
/// let pair = edit.fresh_register(kernel, RegisterFile::Vector, 2)?;
/// edit.insert_before(end, format!("ds_read_b64 {pair}, v2"));
/// assert_eq!(
///     edit.apply()?.to_string(),
///     "k:\n  v_mov_b32 v2, 0\n  ds_read_b64 v[4:5], v2\n  s_endpgm\n"
/// );
/// # Ok::<(), gpuasm::text::RewriteError>(())
/// ```
#[derive(Clone)]
#[must_use = "nothing changes until it is applied"]
pub struct Edit<'m> {
    module: &'m Module,
    patches: Patches<'m>,
    /// What each kernel was given, by its index.
    kernels: BTreeMap<usize, Growth<'m>>,
}

impl Module {
    /// Starts an edit. The module itself never changes.
    pub fn edit(&self) -> Edit<'_> {
        let patches = Patches::new(self.source(), self.lines(), 0);
        Edit { module: self, patches, kernels: BTreeMap::new() }
    }
}

impl<'m> Edit<'m> {
    /// Gives `count` vector or scalar registers, aligned for use as one operand, above all that a
    /// kernel has. Its descriptor and metadata grow to cover them.
    ///
    /// # Errors
    /// If no such registers are left or none are known to be free, as in a function that is called.
    pub fn fresh_register(
        &mut self,
        kernel: Function<'m>,
        file: RegisterFile,
        count: u16,
    ) -> Result<Register, RewriteError> {
        self.growth(kernel)?.add_registers(file, count)
    }

    /// A name for a label that nothing else has.
    pub fn fresh_label(&mut self) -> String {
        self.patches.fresh_name(".L")
    }

    /// Adds a variable in global memory that starts as zeros and that the host can look up.
    pub fn add_variable(&mut self, name: &str, bytes: u64, align: u64) {
        let declaration = format!(".protected {name}\n.comm {name}, {bytes}, {align}");
        match self.module.functions().next() {
            Some(first) => {
                let place = Place::from(first.span()).with(first.span(), Shape::Statement);
                self.patches.insert_before(place, declaration);
            }
            None => self.patches.append(&declaration),
        }
    }

    /// Adds an argument after all the others, the hidden ones included, and gives its offset
    /// among the kernel's arguments.
    ///
    /// # Errors
    /// If the kernel has no metadata.
    pub fn add_parameter(
        &mut self,
        kernel: Function<'m>,
        name: &str,
        kind: ParameterKind,
    ) -> Result<u64, RewriteError> {
        self.growth(kernel)?.add_argument(name, kind)
    }

    /// Makes the changes and parses the result. Bytes that no change touches stay as they are.
    ///
    /// # Errors
    /// If two changes overlap, a node comes from a macro or from another module, or the result has
    /// a new syntax error.
    pub fn apply(mut self) -> Result<Module, RewriteError> {
        if !self.kernels.is_empty() {
            let entries = entries_by_name(self.module);
            for growth in self.kernels.values() {
                growth.write(&entries, &mut self.patches)?;
            }
        }
        self.module.parse_rewritten(self.patches.finish()?)
    }

    fn growth(&mut self, kernel: Function<'m>) -> Result<&mut Growth<'m>, RewriteError> {
        if !std::ptr::eq(kernel.module(), self.module) {
            return Err(RewriteError::NotInSource(kernel.span()));
        }
        Ok(self.kernels.entry(kernel.index()).or_insert_with(|| Growth::new(kernel)))
    }
}

deref_to_patches!(Edit);

impl From<Statement<'_>> for Place {
    fn from(statement: Statement<'_>) -> Self {
        let shape = if matches!(statement.kind(), StatementKind::Label(_)) {
            Shape::Heading
        } else {
            Shape::Statement
        };
        Self::new(statement.span(), statement.text(), shape)
    }
}

impl From<Instruction<'_>> for Place {
    fn from(instruction: Instruction<'_>) -> Self {
        let (span, whole) = (instruction.span(), instruction.statement().span());
        let shape = if span == whole { Shape::Statement } else { Shape::Half(whole) };
        Self::new(span, instruction.text(), shape)
    }
}

impl From<Function<'_>> for Place {
    fn from(function: Function<'_>) -> Self {
        let first = function.statements().next().expect("a function has a statement");
        Self::from(first).with(function.span(), Shape::Statement)
    }
}

macro_rules! places {
    ($($view:ident: $shape:ident),*) => {$(
        impl From<$view<'_>> for Place {
            fn from(view: $view<'_>) -> Self {
                Self::new(view.span(), view.text(), Shape::$shape)
            }
        }
    )*};
}
places!(Descriptor: Statement, DescriptorField: Statement, Directive: Statement);
places!(Modifier: Word, Operand: Item);
