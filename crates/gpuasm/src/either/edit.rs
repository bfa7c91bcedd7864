//! Edits, formatting and extraction for a module of either instruction set.

use std::ops::{Deref, DerefMut};

use crate::text::{Patches, RewriteError};
use crate::{Module, amdgpu, ptx};

/// Changes to a module of either instruction set. It has the methods of [`Patches`] to insert,
/// replace and delete. New registers, parameters and variables come from its variants.
///
/// ```
/// use gpuasm::{Module, ReadOptions};
///
/// let module = &Module::read("s_nop 0\ns_endpgm\n", &ReadOptions::default())?[0];
/// let mut edit = module.edit();
/// edit.replace(gpuasm::text::Span::new(6, 7), "3");
/// assert_eq!(edit.apply()?.to_string(), "s_nop 3\ns_endpgm\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
#[must_use = "nothing changes until it is applied"]
pub enum Edit<'m> {
    /// One of PTX.
    Ptx(ptx::Edit<'m>),
    /// One of AMDGPU.
    Amdgpu(amdgpu::Edit<'m>),
}

impl Module {
    /// Starts an edit. The module itself never changes.
    pub fn edit(&self) -> Edit<'_> {
        match self {
            Self::Ptx(module) => Edit::Ptx(module.edit()),
            Self::Amdgpu(module) => Edit::Amdgpu(module.edit()),
        }
    }

    /// Its text in the canonical layout. Only white space changes.
    ///
    /// # Errors
    /// If it has a syntax error.
    pub fn format(&self) -> Result<String, RewriteError> {
        match self {
            Self::Ptx(module) => module.format(),
            Self::Amdgpu(module) => module.format(),
        }
    }

    /// A module with the functions whose symbols `picks` picks, and all that they need.
    ///
    /// # Errors
    /// If no function is picked, or a syntax error may hide what they need.
    pub fn extract(&self, mut picks: impl FnMut(&str) -> bool) -> Result<Self, RewriteError> {
        match self {
            Self::Ptx(module) => module.extract(|it| picks(it.name().as_str())).map(Self::Ptx),
            Self::Amdgpu(module) => module.extract(|it| picks(it.name())).map(Self::Amdgpu),
        }
    }
}

impl Edit<'_> {
    /// A name for a label that nothing else has.
    pub fn fresh_label(&mut self) -> String {
        match self {
            Self::Ptx(edit) => edit.fresh_label(),
            Self::Amdgpu(edit) => edit.fresh_label(),
        }
    }

    /// Makes the changes and parses the result. Bytes that no change touches stay as they are.
    ///
    /// # Errors
    /// If two changes overlap, a node is not in the module's text, or the result has a new syntax
    /// error.
    pub fn apply(self) -> Result<Module, RewriteError> {
        match self {
            Self::Ptx(edit) => edit.apply().map(Module::Ptx),
            Self::Amdgpu(edit) => edit.apply().map(Module::Amdgpu),
        }
    }
}

impl<'m> Deref for Edit<'m> {
    type Target = Patches<'m>;

    fn deref(&self) -> &Patches<'m> {
        match self {
            Self::Ptx(edit) => edit,
            Self::Amdgpu(edit) => edit,
        }
    }
}

impl DerefMut for Edit<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Ptx(edit) => edit,
            Self::Amdgpu(edit) => edit,
        }
    }
}
